//! Turns the constraints into rules, each of which bounds or restricts a single quantity.
//!
//! `x + y <= n` gives three: x is at most n − y, y is at most n − x, and n is at least x + y.

mod implied;
mod isolate;

use std::collections::BTreeMap;

use super::interval::Interval;
use super::{patterns, ranges};
use crate::format::Format;
use crate::format::expression::{Comparison, Expr, Function, IndexId, Operator, Ref};
use crate::format::facts::{Atom, Structure};
use crate::format::layout::{Extent, Kind, LoopId, VarId};

/// One of several alternatives is at least their least, and at most their greatest.
const HULL: [(Comparison, Function); 2] =
    [(Comparison::AtLeast, Function::Min), (Comparison::AtMost, Function::Max)];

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
    /// It limits a count by the way, as `distinct` does, and says nothing of the size intended.
    pub(super) is_incidental: bool,
}

impl Bound {
    fn new(atom: &Atom, comparison: Comparison, source: Source) -> Self {
        Self {
            target: None,
            comparison,
            is_incidental: matches!(source, Source::Capacity(_)),
            source,
            steps: vec![],
            is_whole: true,
            guards: atom.guards.clone(),
            constraint: atom.constraint,
        }
    }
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
    /// The ends that the format's author gave each count and length.
    pub(super) written_counts: BTreeMap<Quantity, Interval>,
    /// The single values that bound repeated ones.
    limits: Vec<VarId>,
    /// One for each structure: what its labels start from.
    first_labels: Vec<i64>,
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
        for (structure, first_label) in std::mem::take(&mut rules.first_labels).iter().enumerate() {
            rules.add_structure(format, structure, *first_label);
        }
        rules.add_what_signs_imply(format);
        for (origin, count) in std::mem::take(&mut rules.not_negative) {
            // Only where it is needed, since a written bound would replace the default one.
            if !ranges::of_expr(format, &rules, &count).starts_at_or_above(0) {
                let test = count.compared(Comparison::AtLeast, Expr::integer(0));
                rules.derive(format, &origin, test);
            }
        }
        let counts = rules.bounds.keys().copied().filter(|&quantity| rules.is_count(quantity));
        rules.written_counts =
            counts.map(|count| (count, ranges::as_written(format, &rules, count))).collect();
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
        let is_upper = |bound: &Bound| {
            let comparison = match bound.source {
                Source::Budget(budget) => self.budgets[budget].comparison,
                _ => bound.comparison,
            };
            matches!(comparison, Comparison::Less | Comparison::AtMost)
        };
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
        let (test, first_label) = patterns::unshifted(&atom.test);
        if let Some(structure) = format.structure(&Atom { test, ..atom.clone() }) {
            self.first_labels.push(first_label);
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
                if members.iter().all(|member| patterns::is_whole(format, member)) =>
            {
                for (comparison, end) in HULL {
                    let end = Expr::Call(end, members.clone());
                    self.derive(format, &atom, (**value).clone().compared(comparison, end));
                }
            }
            Expr::Call(Function::Prime, value) => {
                let at_least_two = value[0].clone().compared(Comparison::AtLeast, Expr::integer(2));
                self.derive(format, &atom, at_least_two);
            }
            Expr::Any(alternatives) => self.add_hull(format, &atom, alternatives),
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
}
