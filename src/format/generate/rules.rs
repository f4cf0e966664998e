//! Turns the constraints into rules, each of which bounds or restricts a single quantity.
//!
//! `x + y <= n` gives three: x is at most n − y, y is at most n − x, and n is at least x + y.

use std::collections::BTreeMap;

use super::ranges;
use crate::format::Format;
use crate::format::expression::{
    Aggregate, AggregateKind, Binder, Comparison, Expr, Function, IndexId, Operator, Property, Ref,
};
use crate::format::facts::{Atom, Structure};
use crate::format::layout::{Extent, Item, Kind, LoopId, VarId};
use crate::format::number::Number;
use crate::format::read;

/// A number that the generator chooses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Quantity {
    Value(VarId),
    Length(VarId),
    Decimals(VarId),
    /// Of a loop that has no count.
    Rows(LoopId),
}

/// `target`, put through some arithmetic, stands in `comparison` to `source`.
#[derive(Debug, Clone)]
pub(super) struct Bound {
    /// `None` for [`Quantity::Rows`].
    pub(super) target: Option<Ref>,
    pub(super) comparison: Comparison,
    pub(super) source: Source,
    /// Undo that arithmetic, outermost first.
    pub(super) steps: Vec<Step>,
    /// Both sides are whole numbers, so "less" means less by 1.
    pub(super) is_whole: bool,
    pub(super) guards: Vec<Expr>,
    pub(super) constraint: Option<usize>,
}

#[derive(Debug, Clone)]
pub(super) enum Source {
    Expr(Expr),
    /// This row's share of a [`Budget`].
    Budget(usize),
    /// How many rows a [`Structure`] has room for.
    Capacity(usize),
}

#[derive(Debug, Clone)]
pub(super) enum Step {
    Apply(Operator, Expr),
    SubtractFrom(Expr),
    /// Undoes a division whose quotient is rounded down.
    Unfloor,
    /// Undoes a power; `abs` is the first.
    Root(usize),
}

/// `sum(term)` over the rows of `repeat` stands in `comparison` to `total`.
#[derive(Debug, Clone)]
pub(super) struct Budget {
    pub(super) repeat: LoopId,
    pub(super) term: Expr,
    pub(super) index: Option<IndexId>,
    pub(super) comparison: Comparison,
    pub(super) total: Expr,
}

/// An atom that is no bound, and the place in it of the variable that it restricts.
#[derive(Debug, Clone)]
pub(super) struct Restriction {
    pub(super) target: Ref,
    pub(super) atom: Atom,
}

#[derive(Default)]
pub(super) struct Rules {
    bounds: BTreeMap<Quantity, Vec<Bound>>,
    pub(super) restrictions: Vec<Vec<Restriction>>,
    pub(super) structures: Vec<Structure>,
    pub(super) budgets: Vec<Budget>,
    pub(super) atoms: Vec<Atom>,
    /// The variables that counts and lengths are made of.
    counts: Vec<VarId>,
    /// The single values that bound repeated ones.
    limits: Vec<VarId>,
    /// The counts of the loops, to be kept from going below 0.
    not_negative: Vec<(Atom, Expr)>,
    /// There is no count or length, so a cap applies to every value.
    caps_everything: bool,
    /// About how many bytes each variable takes in the text.
    pub(super) bytes: Vec<f64>,
    pub(super) has_free_text: bool,
}

impl Rules {
    pub(super) fn of(format: &Format) -> Self {
        let mut rules = Self { restrictions: vec![vec![]; format.vars.len()], ..Self::default() };
        format.atoms().into_iter().for_each(|atom| rules.add(format, atom));
        format.loop_ids().for_each(|repeat| rules.add_extent(format, repeat));
        (0..rules.structures.len()).for_each(|structure| rules.add_structure(format, structure));
        rules.add_what_signs_imply(format);
        for (origin, count) in std::mem::take(&mut rules.not_negative) {
            // Only where it is needed, since a written bound would replace the default one.
            if !ranges::of_expr(format, &rules, &count).starts_at_or_above(0) {
                rules.derive(
                    format,
                    &origin,
                    count.compared(Comparison::AtLeast, Expr::integer(0)),
                );
            }
        }
        let has_text = format.vars.iter().any(|var| matches!(var.kind, Kind::Word | Kind::Line));
        rules.caps_everything = rules.counts.is_empty()
            && rules.limits.is_empty()
            && !has_text
            && format.loops.iter().all(|repeat| matches!(repeat.extent, Extent::Count(_)));
        rules.has_free_text = format.vars.iter().any(|var| var.kind == Kind::Line)
            || format.loops.iter().any(|repeat| !matches!(repeat.extent, Extent::Count(_)));
        rules.bytes =
            format.var_ids().map(|var| ranges::typical_bytes(format, &rules, var)).collect();
        rules
    }

    pub(super) fn bounds(&self, quantity: Quantity) -> &[Bound] {
        self.bounds.get(&quantity).map_or(&[], Vec::as_slice)
    }

    pub(super) fn has_lower_bound(&self, quantity: Quantity) -> bool {
        let is_upper =
            |bound: &Bound| matches!(bound.comparison, Comparison::Less | Comparison::AtMost);
        !self.bounds(quantity).iter().all(is_upper)
    }

    pub(super) fn is_count(&self, quantity: Quantity) -> bool {
        match quantity {
            Quantity::Value(var) => self.counts.contains(&var),
            Quantity::Decimals(_) => false,
            Quantity::Length(_) | Quantity::Rows(_) => true,
        }
    }

    pub(super) fn is_size(&self, quantity: Quantity) -> bool {
        self.is_count(quantity)
            || matches!(quantity, Quantity::Value(var) if self.limits.contains(&var))
    }

    pub(super) fn is_capped(&self, quantity: Quantity) -> bool {
        self.is_size(quantity) || self.caps_everything && matches!(quantity, Quantity::Value(_))
    }

    fn add(&mut self, format: &Format, atom: Atom) {
        self.atoms.push(atom.clone());
        if let Some(structure) = format.structure(&atom) {
            return self.structures.push(structure);
        }
        let mut bounded = Vec::new();
        match &atom.test {
            Expr::Compare(comparison, pair) if *comparison != Comparison::Unequal => {
                let [left, right] = &**pair;
                for (side, comparison, other) in
                    [(left, *comparison, right), (right, comparison.mirrored(), left)]
                {
                    self.note_sizes(format, side, other);
                    bounded.extend(self.add_comparison(format, &atom, side, comparison, other));
                }
            }
            Expr::InSet(value, members)
                if members.iter().all(|member| is_whole(format, member)) =>
            {
                for (comparison, end) in
                    [(Comparison::AtLeast, Function::Min), (Comparison::AtMost, Function::Max)]
                {
                    self.derive(
                        format,
                        &atom,
                        (**value).clone().compared(comparison, Expr::Call(end, members.clone())),
                    );
                }
            }
            Expr::Call(Function::Prime, value) => {
                self.derive(
                    format,
                    &atom,
                    value[0].clone().compared(Comparison::AtLeast, Expr::integer(2)),
                );
            }
            _ => {}
        }
        if !atom.test.has_aggregate() {
            let targets = atom.test.refs().chain(atom.guards.iter().flat_map(Expr::refs));
            for target in targets.filter(|&target| !bounded.contains(target)) {
                self.restrictions[target.var.0]
                    .push(Restriction { target: target.clone(), atom: atom.clone() });
            }
        }
    }

    /// Adds the bounds of `test`, which follows from `origin`.
    fn derive(&mut self, format: &Format, origin: &Atom, test: Expr) {
        let Expr::Compare(comparison, pair) = &test else { return };
        self.add_comparison(format, origin, &pair[0], *comparison, &pair[1]);
        self.add_comparison(format, origin, &pair[1], comparison.mirrored(), &pair[0]);
    }

    /// Bounds the quantities in `side`, and returns the one that needs no further check.
    fn add_comparison(
        &mut self,
        format: &Format,
        atom: &Atom,
        side: &Expr,
        comparison: Comparison,
        other: &Expr,
    ) -> Option<Ref> {
        let mut bound = bound_for(atom, comparison, Source::Expr(other.clone()));
        bound.is_whole = is_whole(format, side) && is_whole(format, other);
        match side {
            Expr::Aggregate(over) if over.kind == AggregateKind::Sum => {
                if let Some((repeat, index)) = only_loop(format, over) {
                    let term = over.arguments[0].clone();
                    let share =
                        bound_for(atom, Comparison::Equal, Source::Budget(self.budgets.len()));
                    self.isolate(format, &term, share);
                    self.budgets.push(Budget {
                        repeat,
                        term,
                        index,
                        comparison,
                        total: other.clone(),
                    });
                }
            }
            Expr::Aggregate(over)
                if matches!(over.kind, AggregateKind::Min | AggregateKind::Max) =>
            {
                let inward = if over.kind == AggregateKind::Max {
                    Comparison::AtMost
                } else {
                    Comparison::AtLeast
                };
                bound.comparison =
                    if comparison == Comparison::Equal { inward } else { comparison };
                self.isolate(format, &over.arguments[0], bound);
            }
            _ => self.isolate(format, side, bound),
        }
        let target = quantity(format, side).and_then(|(_, target)| target);
        target.filter(|&target| !other.refs().any(|again| again == target)).cloned()
    }

    /// Peels the arithmetic off each quantity in `side`.
    fn isolate(&mut self, format: &Format, side: &Expr, bound: Bound) {
        use Operator::*;
        if let Some((quantity, target)) = quantity(format, side) {
            return self
                .bounds
                .entry(quantity)
                .or_default()
                .push(Bound { target: target.cloned(), ..bound });
        }
        let inner: Vec<(&Expr, Step)> = match side {
            Expr::Call(Function::Abs, value) => vec![(&value[0], Step::Root(1))],
            Expr::Arithmetic(operator, pair) => {
                let [left, right] = &**pair;
                let undo = |operator, operand: &Expr| Step::Apply(operator, operand.clone());
                match (operator, right) {
                    (Add, _) => vec![(left, undo(Subtract, right)), (right, undo(Subtract, left))],
                    (Subtract, _) => {
                        vec![(left, undo(Add, right)), (right, Step::SubtractFrom(left.clone()))]
                    }
                    (Multiply, _) if left == right => vec![(left, Step::Root(2))],
                    (Multiply, _) => vec![(left, undo(Divide, right)), (right, undo(Divide, left))],
                    (Divide, _) => vec![(left, undo(Multiply, right))],
                    (Power, Expr::Number(exponent)) => {
                        let degree = exponent.to_i64().filter(|degree| (1..64).contains(degree));
                        degree
                            .map(|degree| (left, Step::Root(degree as usize)))
                            .into_iter()
                            .collect()
                    }
                    _ => vec![],
                }
            }
            _ => vec![],
        };
        for (part, step) in inner {
            let mut bound = bound.clone();
            bound.steps.push(step);
            self.isolate(format, part, bound);
        }
    }

    /// A single value is a size if it bounds a repeated one, or a length.
    fn note_sizes(&mut self, format: &Format, side: &Expr, other: &Expr) {
        let depth = |value: &Ref| {
            format[value.var].scope.len() + usize::from(format[value.var].kind.is_text())
        };
        let deepest = other.refs().map(depth).max().unwrap_or(0);
        let is_single =
            |value: &&Ref| format[value.var].kind == Kind::Integer && !format[value.var].is_array;
        let is_length =
            matches!(quantity(format, other), Some((Quantity::Length(_) | Quantity::Rows(_), _)));
        let sizes = if is_length { &mut self.counts } else { &mut self.limits };
        sizes.extend(
            side.refs()
                .filter(is_single)
                .filter(|value| depth(value) < deepest)
                .map(|value| value.var),
        );
    }

    fn add_extent(&mut self, format: &Format, id: LoopId) {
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
                let target = Ref { var, subscripts: vec![], character: None };
                let test = Expr::Ref(target.clone()).compared(Comparison::Unequal, end);
                self.restrictions[var.0]
                    .push(Restriction { target, atom: Atom { test, ..origin } });
            }
            _ => {}
        }
    }

    /// What a structure needs of its count, and a graph of its labels.
    fn add_structure(&mut self, format: &Format, at: usize) {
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
        let columns = structure
            .columns
            .iter()
            .map(|&var| Expr::Ref(Ref { var, subscripts: vec![], character: None }));
        let labels = (structure.property == Property::Permutation)
            .then(|| count.clone())
            .or(structure.nodes.clone());
        for (column, last) in columns.zip(labels.iter().cycle()) {
            self.note_sizes(format, last, &column);
            self.derive(format, &origin, column.clone().compared(AtLeast, Expr::integer(1)));
            self.derive(format, &origin, column.compared(AtMost, last.clone()));
        }
        if let Some(nodes) = &structure.nodes {
            let comparison = if structure.property == Property::Tree { Equal } else { AtLeast };
            let edges = nodes.clone().arithmetic(Subtract, Expr::integer(1));
            if edges != count {
                let bound = bound_for(&origin, comparison, Source::Expr(edges));
                self.isolate_count(format, &count, bound);
                self.derive(
                    format,
                    &origin,
                    nodes.clone().compared(AtMost, count.arithmetic(Add, Expr::integer(1))),
                );
            }
        } else if !matches!(
            structure.property,
            Property::Permutation | Property::Ordered(AtMost | AtLeast)
        ) {
            self.isolate_count(format, &count, bound_for(&origin, AtMost, Source::Capacity(at)));
            if let [column] = structure.columns[..] {
                self.need_room_for_distinct(format, &origin, column, &count);
            }
        }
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

    /// A term of a sum that is never negative is at most the total, and so is a divisor.
    fn add_what_signs_imply(&mut self, format: &Format) {
        for atom in self.atoms.clone() {
            let mut implied = Vec::new();
            if let Some((divisor, multiple)) = as_division(&atom.test)
                && ranges::of_expr(format, self, multiple).starts_at_or_above(1)
            {
                implied.push(divisor.clone().compared(Comparison::AtMost, multiple.clone()));
            }
            if let Some((over, comparison, total)) =
                as_aggregate_bound(&atom.test, AggregateKind::Sum)
            {
                let (term, each) =
                    (&over.arguments[0], ranges::of_expr(format, self, &over.arguments[0]));
                let rows = only_loop(format, over).map(|(repeat, _)| rows_of(format, repeat));
                let all = |each: Number| {
                    Some(rows.clone()?.arithmetic(Operator::Multiply, Expr::Number(each)))
                };
                if matches!(comparison, Comparison::Less | Comparison::AtMost | Comparison::Equal)
                    && each.starts_at_or_above(0)
                {
                    let parts = [Some(term.clone()), each.low.and_then(all)];
                    implied.extend(
                        parts
                            .into_iter()
                            .flatten()
                            .map(|part| part.compared(Comparison::AtMost, total.clone())),
                    );
                }
                if !matches!(comparison, Comparison::Less | Comparison::AtMost)
                    && self.is_bounded_above(format, term)
                {
                    implied.extend(
                        each.high
                            .and_then(all)
                            .map(|most| most.compared(Comparison::AtLeast, total.clone())),
                    );
                }
            }
            implied.into_iter().for_each(|test| self.derive(format, &atom, test));
        }
    }

    /// By the format itself, and not by a default.
    fn is_bounded_above(&self, format: &Format, term: &Expr) -> bool {
        term.refs()
            .all(|value| ranges::of_format(format, self, Quantity::Value(value.var)).high.is_some())
    }
}

fn bound_for(atom: &Atom, comparison: Comparison, source: Source) -> Bound {
    let (guards, constraint) = (atom.guards.clone(), atom.constraint);
    Bound { target: None, comparison, source, steps: vec![], is_whole: true, guards, constraint }
}

/// The quantity that `expr` is, if it is one.
pub(super) fn quantity<'e>(format: &Format, expr: &'e Expr) -> Option<(Quantity, Option<&'e Ref>)> {
    let whole_value = |expr: &'e Expr| expr.as_ref().filter(|value| value.character.is_none());
    match expr {
        Expr::Ref(value) if !format[value.var].kind.is_text() => {
            Some((Quantity::Value(value.var), Some(value)))
        }
        Expr::Call(Function::Length, text) => {
            whole_value(&text[0]).map(|text| (Quantity::Length(text.var), Some(text)))
        }
        Expr::Call(Function::Decimals, real) => {
            whole_value(&real[0]).map(|real| (Quantity::Decimals(real.var), Some(real)))
        }
        Expr::Aggregate(over)
            if over.kind == AggregateKind::Count && whole_value(&over.arguments[0]).is_some() =>
        {
            let (repeat, _) = only_loop(format, over)?;
            (!matches!(format[repeat].extent, Extent::Count(_)))
                .then_some((Quantity::Rows(repeat), None))
        }
        _ => None,
    }
}

/// The loop that an aggregate ranges over, if there is just one, and its subscript there.
fn only_loop(format: &Format, over: &Aggregate) -> Option<(LoopId, Option<IndexId>)> {
    match &over.binders[..] {
        [Binder::Loop(repeat)] => Some((*repeat, None)),
        [Binder::Index { index, anchor, dimension, offset: Some(0) }] => {
            Some((*format[anchor.var].scope.get(*dimension)?, Some(*index)))
        }
        _ => None,
    }
}

/// An expression for how many rows `repeat` has.
fn rows_of(format: &Format, repeat: LoopId) -> Expr {
    if let Extent::Count(count) = &format[repeat].extent {
        return count.clone();
    }
    let column =
        format.columns(repeat).next().map(|var| Ref { var, subscripts: vec![], character: None });
    Expr::Aggregate(Box::new(Aggregate {
        id: format.aggregate_count,
        kind: AggregateKind::Count,
        arguments: vec![column.map_or(Expr::Row(repeat), Expr::Ref)],
        nodes: None,
        binders: vec![Binder::Loop(repeat)],
        outer: vec![],
    }))
}

/// Whether `target` stands for any element, and not for one such as `a[1]` or `a[i][i]`.
pub(super) fn is_every_element(target: &Ref) -> bool {
    let indices: Vec<_> =
        target.subscripts.iter().map(|at| at.as_shifted_index().map(|(index, _)| index)).collect();
    indices.iter().enumerate().all(|(at, index)| index.is_some() && !indices[..at].contains(index))
}

/// The divisor and the multiple of `x divides y` or `y % x == 0`.
pub(super) fn as_division(test: &Expr) -> Option<(&Expr, &Expr)> {
    match test {
        Expr::Divides(pair) => Some((&pair[0], &pair[1])),
        _ => as_congruence(test)
            .filter(|(.., rest)| **rest == Expr::integer(0))
            .map(|(value, modulus, _)| (modulus, value)),
    }
}

/// The parts of `value % modulus == rest`.
pub(super) fn as_congruence(test: &Expr) -> Option<(&Expr, &Expr, &Expr)> {
    let Expr::Compare(Comparison::Equal, pair) = test else { return None };
    match &**pair {
        [Expr::Arithmetic(Operator::Remainder, division), rest]
        | [rest, Expr::Arithmetic(Operator::Remainder, division)] => {
            Some((&division[0], &division[1], rest))
        }
        _ => None,
    }
}

/// The parts of `sum(…) <= total` or the like, with the aggregate put on the left.
pub(super) fn as_aggregate_bound(
    test: &Expr,
    kind: AggregateKind,
) -> Option<(&Aggregate, Comparison, &Expr)> {
    let Expr::Compare(comparison, pair) = test else { return None };
    match &**pair {
        _ if *comparison == Comparison::Unequal => None,
        [Expr::Aggregate(over), total] if over.kind == kind => Some((over, *comparison, total)),
        [total, Expr::Aggregate(over)] if over.kind == kind => {
            Some((over, comparison.mirrored(), total))
        }
        _ => None,
    }
}

pub(super) fn is_whole(format: &Format, expr: &Expr) -> bool {
    match expr {
        Expr::Number(number) => number.as_whole().is_some(),
        Expr::Text(_) | Expr::Arithmetic(Operator::Divide, _) => false,
        Expr::Ref(value) => format[value.var].kind == Kind::Integer,
        Expr::Call(Function::Length | Function::Decimals, _) => true,
        Expr::Aggregate(over) if over.kind == AggregateKind::Count => true,
        _ => expr.parts().into_iter().all(|part| is_whole(format, part)),
    }
}
