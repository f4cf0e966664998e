//! The bounds that nobody wrote, but that follow from a layout, a property or alternatives.

use super::facts::{Atom, Structure};
use super::patterns::{end_of, is_whole, quantity, rows_of};
use super::rules::{Bound, HULL, Inverse, Limiter, Restriction, Rules};
use crate::format::expression::{Comparison, Expr, LoopId, Property, Ref, VarId};
use crate::format::layout::{LayoutItem, Repetition};
use crate::format::number::{Number, Operator};
use crate::format::{Format, read};

impl Rules {
    pub(in crate::format) fn add_extent(&mut self, format: &Format, id: LoopId) {
        let repeat = &format[id];
        let origin =
            Atom { guards: repeat.guards.clone(), test: Expr::All(vec![]), constraint: None };
        match (&repeat.extent, repeat.body.first()) {
            (Repetition::Count(count), _) => {
                self.counts.extend(
                    count.refs().map(|value| value.var).filter(|&var| !format[var].kind.is_text()),
                );
                self.not_negative.push((origin, count.clone()));
            }
            (Repetition::Until(end), Some(&LayoutItem::Value(var))) => {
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

    /// What a structure needs of its count, and a graph of its labels. If it is one column that
    /// may not repeat, returns it, with how many different values it needs and why.
    pub(in crate::format) fn add_structure(
        &mut self,
        format: &Format,
        at: usize,
    ) -> Option<(VarId, Expr, Atom)> {
        use {Comparison::*, Operator::*};
        let structure = self.structures[at].clone();
        let scope = &format[structure.columns[0]].scope;
        let counts =
            scope[scope.len() - structure.depth..].iter().map(|&repeat| rows_of(format, repeat));
        let count = counts.reduce(|outer, inner| outer.arithmetic(Multiply, inner))?;
        let guards = [&structure.guards[..], &format[scope[scope.len() - 1]].guards].concat();
        let origin = Atom { guards, test: Expr::All(vec![]), constraint: structure.constraint };
        if matches!(structure.property, Property::Parents | Property::Children) {
            self.add_relatives(format, &origin, &structure, count);
            return None;
        }
        if structure.property.is_adjacency() {
            self.add_adjacency(format, &origin, &structure);
            return None;
        }
        let labels = match structure.property {
            Property::Permutation => Some(&count),
            _ => structure.nodes.as_ref(),
        };
        if let Some(labels) = labels {
            for &column in &structure.columns {
                self.add_labels(format, &origin, &structure, column, labels);
            }
        }
        if let Some(nodes) = &structure.nodes {
            let comparison =
                if structure.property == Property::Connected { AtLeast } else { Equal };
            let edges = nodes.clone().arithmetic(Subtract, Expr::integer(1));
            if edges != count {
                let bound = Bound::new(&origin, comparison, Limiter::Expr(edges));
                self.isolate_count(format, &count, bound);
                let most_nodes = count.arithmetic(Add, Expr::integer(1));
                self.derive(format, &origin, nodes.clone().compared(AtMost, most_nodes));
            }
        } else if structure.property != Property::Permutation && structure.forbids_repeats() {
            self.isolate_count(format, &count, Bound::new(&origin, AtMost, Limiter::Capacity(at)));
            if let [column] = structure.columns[..] {
                return Some((column, count, origin));
            }
        }
        None
    }

    /// A parent or a child is a node, or the mark for none, which is one less than the first label.
    fn add_relatives(&mut self, format: &Format, origin: &Atom, tree: &Structure, count: Expr) {
        use Comparison::*;
        let mark = Expr::integer(tree.first_label - 1);
        let last = count.clone().arithmetic(Operator::Add, mark.clone());
        for &column in &tree.columns {
            let relative = Expr::Ref(Ref::current(column));
            self.add_certain(format, origin, &relative, AtLeast, &mark);
            self.add_certain(format, origin, &relative, AtMost, &last);
        }
        let mut has_root = Bound::new(origin, AtLeast, Limiter::Expr(Expr::integer(1)));
        has_root.is_incidental = true;
        self.isolate_count(format, &count, has_root);
    }

    /// There is a row for each node, which holds a bit for each node or a list of the others.
    fn add_adjacency(&mut self, format: &Format, origin: &Atom, structure: &Structure) {
        use Comparison::*;
        let column = structure.columns[0];
        let [.., outer, inner] = format[column].scope[..] else { return };
        let width = rows_of(format, inner);
        let nodes = structure.nodes.as_ref().unwrap_or(&width);
        if *nodes != rows_of(format, outer) {
            self.derive(format, origin, rows_of(format, outer).compared(Equal, nodes.clone()));
        }
        if structure.nodes.is_none() {
            let cell = Expr::Ref(Ref::current(column));
            self.add_certain(format, origin, &cell, AtLeast, &Expr::integer(0));
            self.add_certain(format, origin, &cell, AtMost, &Expr::integer(1));
            return;
        }
        self.add_labels(format, origin, structure, column, nodes);
        self.add_comparison(format, origin, &width, AtLeast, &Expr::integer(0));
        self.derive(format, origin, width.clone().compared(Less, nodes.clone()));
    }

    /// Keeps `column` among the `count` labels of `structure`.
    fn add_labels(
        &mut self,
        format: &Format,
        origin: &Atom,
        structure: &Structure,
        column: VarId,
        count: &Expr,
    ) {
        let first = structure.first_label;
        let label = Expr::Ref(Ref::current(column));
        let last = match first {
            1 => count.clone(),
            _ => count.clone().arithmetic(Operator::Add, Expr::integer(first - 1)),
        };
        self.note_sizes(format, count, &label);
        self.add_certain(format, origin, &label, Comparison::AtLeast, &Expr::integer(first));
        // The rows of a matrix may differ in length, and then its count is only a guess.
        let add = if structure.depth == 1 { Self::add_certain } else { Self::add_comparison };
        add(self, format, origin, &label, Comparison::AtMost, &last);
        self.add_comparison(format, origin, &last, Comparison::AtLeast, &label);
    }

    fn isolate_count(&mut self, format: &Format, count: &Expr, mut bound: Bound) {
        bound.steps.extend((!is_whole(format, count)).then_some(Inverse::Unfloor));
        self.isolate(format, count, bound);
    }

    /// `x == -1 or 1 <= x <= n` keeps x from -1 to the larger of -1 and n.
    pub(in crate::format) fn add_hull(
        &mut self,
        format: &Format,
        origin: &Atom,
        alternatives: &[Expr],
    ) {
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
}
