//! Adds the bounds that help to build an input, and that take ranges to work out.

use super::blueprint::Blueprint;
use super::{links, ranges};
use crate::format::Format;
use crate::format::analysis::facts::Atom;
use crate::format::analysis::patterns::{
    Quantity, as_aggregate_bound, as_division, extent_of, is_every_element, only_loop, rows_of,
};
use crate::format::analysis::rules::{Bound, Demand, Limiter, Rules};
use crate::format::expression::{Aggregate, AggregateKind, Comparison, Expr, Property, Ref, VarId};
use crate::format::layout::{Kind, Repetition};
use crate::format::number::{Number, Operator};

impl Blueprint {
    pub(super) fn of(format: &Format, is_careful: bool) -> Self {
        let mut this =
            Self { rules: Rules::before_structures(format), is_careful, ..Self::default() };
        for at in 0..this.rules.structures.len() {
            if let Some((column, count, origin)) = this.rules.add_structure(format, at) {
                this.need_room_for_distinct(format, &origin, column, &count);
                if is_careful {
                    this.need_room_for_multiples(format, &origin, column, &count);
                }
            }
        }
        this.add_what_spelling_implies(format);
        this.add_degree_sums(format);
        if is_careful {
            this.add_room_for_counts(format);
            this.add_looked_up_bounds(format);
        }
        this.add_what_signs_imply(format);
        for (origin, count) in std::mem::take(&mut this.rules.not_negative) {
            // Only where it is needed, since a written bound would replace the default one.
            if !ranges::of_expr(format, &this, &count).starts_at_or_above(0) {
                let test = count.compared(Comparison::AtLeast, Expr::integer(0));
                this.rules.derive(format, &origin, test);
            }
        }
        let sizes = this.rules.bounds.keys().copied().filter(|&it| this.rules.is_size(it));
        this.bounded_sizes = sizes.filter(|&size| ranges::has_top(format, &this, size)).collect();
        this.held_counts = links::held_counts(format, &this.rules);
        this.chained = links::chained(format, &this.rules);
        let counts =
            this.rules.bounds.keys().copied().filter(|&quantity| this.rules.is_count(quantity));
        this.written_counts =
            counts.map(|count| (count, ranges::as_written(format, &this, count))).collect();
        let has_text = format.vars.iter().any(|var| matches!(var.kind, Kind::Word | Kind::Line));
        this.caps_everything = this.rules.counts.is_empty()
            && this.rules.limits.is_empty()
            && !has_text
            && format.var_ids().all(|var| this.rules.bounds(Quantity::Digits(var)).is_empty())
            && format.loops.iter().all(|repeat| matches!(repeat.extent, Repetition::Count(_)));
        // Free text can run into what follows it, and a count may be met by a value that steers.
        let steering = format.steering(&format.items);
        let steers =
            |value: &Ref| steering.iter().flat_map(|it| it.refs()).any(|it| it.var == value.var);
        let counts_steering = this.count_bounds().any(|over| over.arguments[0].refs().any(steers));
        this.must_read_back = counts_steering
            || format.vars.iter().any(|var| var.kind == Kind::Line)
            || format.loops.iter().any(|repeat| !matches!(repeat.extent, Repetition::Count(_)));
        this.bytes =
            format.var_ids().map(|var| ranges::typical_bytes(format, &this, var)).collect();
        this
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
        for bound in self.rules.bounds(Quantity::Value(column)).to_vec() {
            if let (Limiter::Expr(most), Comparison::Less | Comparison::AtMost, []) =
                (&bound.source, bound.comparison, &bound.steps[..])
                && bound.guards.is_empty()
                && bound.target.as_ref().is_some_and(is_every_element)
                && format[column].kind == Kind::Integer
                && most.refs().all(|value| {
                    format[value.var].scope.len() < format[column].scope.len()
                        && !count.refs().any(|own| own == value)
                })
            {
                self.rules.add_comparison(format, origin, most, bound.comparison.mirrored(), &last);
            }
        }
    }

    /// Each bounded count of the elements that meet a condition.
    pub(super) fn count_bounds(&self) -> impl Iterator<Item = &Aggregate> {
        let all = self
            .rules
            .atoms
            .iter()
            .filter_map(|it| as_aggregate_bound(&it.test, AggregateKind::Count));
        all.map(|(over, ..)| over).filter(|over| over.arguments[0].as_ref().is_none())
    }

    /// `count` different multiples of k reach k times `count`.
    fn need_room_for_multiples(
        &mut self,
        format: &Format,
        origin: &Atom,
        column: VarId,
        count: &Expr,
    ) {
        let Some(top) = ranges::of_format(format, self, Quantity::Value(column)).high else {
            return;
        };
        for restriction in self.rules.restrictions[column.0].clone() {
            if let Some(Demand::Residue { modulus, .. }) = restriction.demand() {
                let last = modulus.clone().arithmetic(Operator::Multiply, count.clone());
                self.rules.derive(
                    format,
                    origin,
                    last.compared(Comparison::AtMost, Expr::Number(top.clone())),
                );
            }
        }
    }

    /// `count(…) >= k` needs k elements.
    fn add_room_for_counts(&mut self, format: &Format) {
        for atom in self.rules.atoms.clone() {
            if let Some((over, comparison, total)) =
                as_aggregate_bound(&atom.test, AggregateKind::Count)
                && !matches!(comparison, Comparison::Less | Comparison::AtMost)
                && let Some(elements) = over
                    .binders
                    .iter()
                    .map(|it| extent_of(format, it))
                    .reduce(|outer, inner| outer.arithmetic(Operator::Multiply, inner))
            {
                let comparison =
                    if comparison == Comparison::Equal { Comparison::AtLeast } else { comparison };
                self.rules.derive(format, &atom, elements.compared(comparison, total.clone()));
            }
        }
    }

    /// Where i is a value of the input, `a[i] <= 9` is surest to hold if every element keeps it.
    fn add_looked_up_bounds(&mut self, format: &Format) {
        for var in format.var_ids() {
            let Some(bounds) = self.rules.bounds.get_mut(&Quantity::Value(var)) else { continue };
            let is_constant =
                |bound: &&mut Bound| bound.exprs().iter().all(|it| it.as_number().is_some());
            for target in bounds.iter_mut().filter(is_constant).filter_map(|it| it.target.as_mut())
            {
                if target.subscripts.iter().flat_map(Expr::refs).any(|at| at.var > var) {
                    *target = Ref::current(var);
                }
            }
        }
    }

    /// The lists of n nodes hold at most n (n - 1) neighbours.
    fn add_degree_sums(&mut self, format: &Format) {
        for lists in self.rules.structures.clone() {
            let (Property::AdjacencyLists, Some(nodes)) = (lists.property, &lists.nodes) else {
                continue;
            };
            let degree = format[lists.columns[0]].scope.last().map(|&inner| rows_of(format, inner));
            for atom in self.rules.atoms.clone() {
                if let Some((sum, Comparison::Equal, total)) =
                    as_aggregate_bound(&atom.test, AggregateKind::Sum)
                    && sum.arguments.first() == degree.as_ref()
                {
                    let others = nodes.clone().arithmetic(Operator::Subtract, Expr::integer(1));
                    let most = nodes.clone().arithmetic(Operator::Multiply, others);
                    self.rules.derive(
                        format,
                        &atom,
                        total.clone().compared(Comparison::AtMost, most),
                    );
                }
            }
        }
    }

    /// A divisor of a positive number is at most that number, and a sum bounds its terms.
    fn add_what_signs_imply(&mut self, format: &Format) {
        for atom in self.rules.atoms.clone() {
            if let Some((divisor, multiple)) = as_division(&atom.test)
                && ranges::of_expr(format, self, multiple).starts_at_or_above(1)
            {
                let test = divisor.clone().compared(Comparison::AtMost, multiple.clone());
                self.rules.derive(format, &atom, test);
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
            self.rules.derive(format, origin, term.clone().compared(AtMost, total.clone()));
            if let Some(least) = each.low.and_then(in_all_rows) {
                let mut bound = Bound::new(origin, AtMost, Limiter::Expr(total.clone()));
                bound.is_incidental = true;
                self.rules.isolate(format, &least, bound);
                self.rules.add_comparison(format, origin, total, AtLeast, &least);
            }
        }
        if !matches!(comparison, Less | AtMost)
            && self.is_bounded_above(format, term)
            && let Some(most) = each.high.and_then(in_all_rows)
        {
            self.rules.derive(format, origin, most.compared(AtLeast, total.clone()));
        }
    }

    /// By the format itself, and not by a default.
    fn is_bounded_above(&self, format: &Format, term: &Expr) -> bool {
        term.refs()
            .all(|value| ranges::of_format(format, self, Quantity::Value(value.var)).high.is_some())
    }
}
