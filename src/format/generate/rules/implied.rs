//! The bounds that nobody wrote, but that follow from a layout, a property or a sum.

use super::{Bound, HULL, Quantity, Restriction, Rules, Source, Step};
use crate::format::expression::{
    Aggregate, AggregateKind, Comparison, Expr, Operator, Property, Ref,
};
use crate::format::facts::Atom;
use crate::format::generate::patterns::{
    as_aggregate_bound, as_division, end_of, is_every_element, is_whole, only_loop, quantity,
    rows_of,
};
use crate::format::generate::plans::forbids_repeats;
use crate::format::generate::ranges;
use crate::format::layout::{Extent, Item, Kind, LoopId, VarId};
use crate::format::number::Number;
use crate::format::{Format, read};

impl Rules {
    pub(super) fn add_extent(&mut self, format: &Format, id: LoopId) {
        let repeat = &format[id];
        let origin =
            Atom { guards: repeat.guards.clone(), test: Expr::All(vec![]), constraint: None };
        match (&repeat.extent, repeat.body.first()) {
            (Extent::Count(count), _) => {
                self.counts.extend(
                    count.refs().map(|value| value.var).filter(|&var| !format[var].kind.is_text()),
                );
                self.not_negative.push((origin, count.clone()));
            }
            (Extent::Until(end), Some(&Item::Value(var))) => {
                let as_number = read::integer(&end[0]).ok().filter(|_| !format[var].kind.is_text());
                let end = as_number.map_or_else(
                    || Expr::Text(end[0].chars().collect()),
                    |end| Expr::Number(Number::Whole(end)),
                );
                let target = Ref::current(var);
                let test = Expr::Ref(target.clone()).compared(Comparison::Unequal, end);
                self.restrictions[var.0]
                    .push(Restriction { target, atom: Atom { test, ..origin } });
            }
            _ => {}
        }
    }

    /// What a structure needs of its count, and a graph of its labels.
    pub(super) fn add_structure(&mut self, format: &Format, at: usize, first_label: i64) {
        use {Comparison::*, Operator::*};
        let structure = self.structures[at].clone();
        let scope = &format[structure.columns[0]].scope;
        let counts =
            scope[scope.len() - structure.depth..].iter().map(|&repeat| rows_of(format, repeat));
        let Some(count) = counts.reduce(|outer, inner| outer.arithmetic(Multiply, inner)) else {
            return;
        };
        let guards = [&structure.guards[..], &format[scope[scope.len() - 1]].guards].concat();
        let origin = Atom { guards, test: Expr::All(vec![]), constraint: structure.constraint };
        let labels = match structure.property {
            Property::Permutation => Some(&count),
            _ => structure.nodes.as_ref(),
        };
        if let Some(labels) = labels {
            for &column in &structure.columns {
                self.add_labels(format, &origin, column, first_label, labels);
            }
        }
        if let Some(nodes) = &structure.nodes {
            let comparison = if structure.property == Property::Tree { Equal } else { AtLeast };
            let edges = nodes.clone().arithmetic(Subtract, Expr::integer(1));
            if edges != count {
                let bound = Bound::new(&origin, comparison, Source::Expr(edges));
                self.isolate_count(format, &count, bound);
                let most_nodes = count.arithmetic(Add, Expr::integer(1));
                self.derive(format, &origin, nodes.clone().compared(AtMost, most_nodes));
            }
        } else if structure.property != Property::Permutation && forbids_repeats(&structure) {
            self.isolate_count(format, &count, Bound::new(&origin, AtMost, Source::Capacity(at)));
            if let [column] = structure.columns[..] {
                self.need_room_for_distinct(format, &origin, column, &count);
            }
        }
    }

    /// Keeps `column` among the `count` labels that start at `first`.
    fn add_labels(
        &mut self,
        format: &Format,
        origin: &Atom,
        column: VarId,
        first: i64,
        count: &Expr,
    ) {
        let label = Expr::Ref(Ref::current(column));
        let last = match first {
            1 => count.clone(),
            _ => count.clone().arithmetic(Operator::Add, Expr::integer(first - 1)),
        };
        self.note_sizes(format, count, &label);
        self.derive(
            format,
            origin,
            label.clone().compared(Comparison::AtLeast, Expr::integer(first)),
        );
        self.derive(format, origin, label.compared(Comparison::AtMost, last));
    }

    fn isolate_count(&mut self, format: &Format, count: &Expr, mut bound: Bound) {
        bound.steps.extend((!is_whole(format, count)).then_some(Step::Unfloor));
        self.isolate(format, count, bound);
    }

    /// `distinct(a)` with `1 <= a[i] <= m` needs an m of at least n, should m be chosen later.
    fn need_room_for_distinct(
        &mut self,
        format: &Format,
        origin: &Atom,
        column: VarId,
        count: &Expr,
    ) {
        let Some(least) = ranges::of_format(format, self, Quantity::Value(column)).low else {
            return;
        };
        let last = count
            .clone()
            .arithmetic(Operator::Add, Expr::Number(least))
            .arithmetic(Operator::Subtract, Expr::integer(1));
        for bound in self.bounds(Quantity::Value(column)).to_vec() {
            if let (Source::Expr(most), Comparison::Less | Comparison::AtMost, []) =
                (&bound.source, bound.comparison, &bound.steps[..])
                && bound.guards.is_empty()
                && bound.target.as_ref().is_some_and(is_every_element)
                && format[column].kind == Kind::Integer
                && most.refs().all(|value| {
                    format[value.var].scope.len() < format[column].scope.len()
                        && !count.refs().any(|own| own == value)
                })
            {
                self.add_comparison(format, origin, most, bound.comparison.mirrored(), &last);
            }
        }
    }

    /// A divisor of a positive number is at most that number, and a sum bounds its terms.
    pub(super) fn add_what_signs_imply(&mut self, format: &Format) {
        for atom in self.atoms.clone() {
            if let Some((divisor, multiple)) = as_division(&atom.test)
                && ranges::of_expr(format, self, multiple).starts_at_or_above(1)
            {
                let test = divisor.clone().compared(Comparison::AtMost, multiple.clone());
                self.derive(format, &atom, test);
            }
            if let Some((sum, comparison, total)) =
                as_aggregate_bound(&atom.test, AggregateKind::Sum)
            {
                self.add_sum(format, &atom, sum, comparison, total);
            }
        }
    }

    /// A term that is never negative is at most the total, and the rows must be able to make it.
    fn add_sum(
        &mut self,
        format: &Format,
        origin: &Atom,
        sum: &Aggregate,
        comparison: Comparison,
        total: &Expr,
    ) {
        use Comparison::*;
        let term = &sum.arguments[0];
        let each = ranges::of_expr(format, self, term);
        let rows = only_loop(format, sum).map(|(repeat, _)| rows_of(format, repeat));
        let in_all_rows =
            |each: Number| Some(rows.clone()?.arithmetic(Operator::Multiply, Expr::Number(each)));
        if matches!(comparison, Less | AtMost | Equal) && each.starts_at_or_above(0) {
            self.derive(format, origin, term.clone().compared(AtMost, total.clone()));
            if let Some(least) = each.low.and_then(in_all_rows) {
                let mut bound = Bound::new(origin, AtMost, Source::Expr(total.clone()));
                bound.is_incidental = true;
                self.isolate(format, &least, bound);
                self.add_comparison(format, origin, total, AtLeast, &least);
            }
        }
        if !matches!(comparison, Less | AtMost)
            && self.is_bounded_above(format, term)
            && let Some(most) = each.high.and_then(in_all_rows)
        {
            self.derive(format, origin, most.compared(AtLeast, total.clone()));
        }
    }

    /// `x == -1 or 1 <= x <= n` keeps x from -1 to the larger of -1 and n.
    pub(super) fn add_hull(&mut self, format: &Format, origin: &Atom, alternatives: &[Expr]) {
        let mut values: Vec<&Expr> = alternatives[0].descendants();
        values.retain(|value| quantity(format, value).is_some());
        values.dedup();
        for value in values {
            for (side, outermost) in HULL {
                let ends = alternatives.iter().map(|test| end_of(test, value, side).cloned());
                if let Some(ends) = ends.collect() {
                    let hull = Expr::Call(outermost, ends);
                    self.add_comparison(format, origin, value, side, &hull);
                }
            }
        }
    }

    /// By the format itself, and not by a default.
    fn is_bounded_above(&self, format: &Format, term: &Expr) -> bool {
        term.refs()
            .all(|value| ranges::of_format(format, self, Quantity::Value(value.var)).high.is_some())
    }
}
