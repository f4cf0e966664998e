//! Turns the constraints into rules, each of which bounds or restricts a single quantity.
//!
//! `x + y <= n` gives three: x is at most n − y, y is at most n − x, and n is at least x + y.

use std::collections::BTreeMap;

use super::facts::{Atom, Structure};
use super::patterns::{self, Quantity};
use crate::format::Format;
use crate::format::expression::{
    CharClass, Comparison, Expr, Function, IndexId, LoopId, Ref, VarId,
};
use crate::format::number::Operator;

/// One of several alternatives is at least their least, and at most their greatest.
pub(in crate::format) const HULL: [(Comparison, Function); 2] =
    [(Comparison::AtLeast, Function::Min), (Comparison::AtMost, Function::Max)];

/// `target`, put through some arithmetic, stands in `comparison` to `source`.
#[derive(Debug, Clone)]
pub(in crate::format) struct Bound {
    /// `None` for [`Quantity::Rows`].
    pub(in crate::format) target: Option<Ref>,
    pub(in crate::format) comparison: Comparison,
    pub(in crate::format) source: Limiter,
    /// Undo that arithmetic, outermost first.
    pub(in crate::format) steps: Vec<Inverse>,
    /// Both sides are whole numbers, so "less" means less by 1.
    pub(in crate::format) is_whole: bool,
    pub(in crate::format) guards: Vec<Expr>,
    pub(in crate::format) constraint: Option<usize>,
    /// It limits a count by the way, as `distinct` does, and says nothing of the size intended.
    pub(in crate::format) is_incidental: bool,
    /// Every valid input obeys it, and it has no steps. Others may only be a way to build one.
    pub(in crate::format) is_certain: bool,
}

impl Bound {
    pub(in crate::format) fn new(atom: &Atom, comparison: Comparison, source: Limiter) -> Self {
        Self {
            target: None,
            comparison,
            is_incidental: matches!(source, Limiter::Capacity(_)),
            source,
            steps: vec![],
            is_whole: true,
            is_certain: false,
            guards: atom.guards.clone(),
            constraint: atom.constraint,
        }
    }

    /// Its source and the operands of its steps.
    pub(in crate::format) fn exprs(&self) -> Vec<&Expr> {
        let source = if let Limiter::Expr(source) = &self.source { Some(source) } else { None };
        let operands = self.steps.iter().filter_map(|step| match step {
            Inverse::Apply(_, operand) | Inverse::SubtractFrom(operand) => Some(operand),
            Inverse::Unfloor | Inverse::Root(_) => None,
        });
        source.into_iter().chain(operands).collect()
    }
}

#[derive(Debug, Clone)]
pub(in crate::format) enum Limiter {
    Expr(Expr),
    /// This row's share of a [`Budget`].
    Budget(usize),
    /// How many rows a [`Structure`] has room for.
    Capacity(usize),
}

#[derive(Debug, Clone)]
pub(in crate::format) enum Inverse {
    Apply(Operator, Expr),
    SubtractFrom(Expr),
    /// Undoes a division whose quotient is rounded down.
    Unfloor,
    /// Undoes a power; `abs` is the first.
    Root(usize),
}

/// `sum(term)` over the rows of `repeat` stands in `comparison` to `total`.
#[derive(Debug, Clone)]
pub(in crate::format) struct Budget {
    pub(in crate::format) repeat: LoopId,
    pub(in crate::format) term: Expr,
    pub(in crate::format) index: Option<IndexId>,
    pub(in crate::format) comparison: Comparison,
    pub(in crate::format) total: Expr,
}

/// An atom that is no bound, and the place in it of the variable that it restricts.
#[derive(Debug, Clone)]
pub(in crate::format) struct Restriction {
    pub(in crate::format) target: Ref,
    pub(in crate::format) atom: Atom,
}

/// What a restriction asks of its target, in the forms that can be met without trying values.
#[derive(Clone, Copy)]
pub(in crate::format) enum Demand<'a> {
    /// Without a `rest`, a multiple.
    Residue {
        modulus: &'a Expr,
        rest: Option<&'a Expr>,
    },
    DivisorOf(&'a Expr),
    Prime,
    OneOf(&'a [Expr]),
    /// Of an integer, its digits.
    Letters(&'a CharClass),
    Square,
    Palindrome,
    Balanced,
    Spaced,
}

impl Restriction {
    pub(in crate::format) fn demand(&self) -> Option<Demand<'_>> {
        let test = &self.atom.test;
        let is_target = |expr: &Expr| expr.as_ref() == Some(&self.target);
        Some(match (test, patterns::as_congruence(test), patterns::as_division(test)) {
            (_, Some((value, modulus, rest)), _) if is_target(value) => {
                Demand::Residue { modulus, rest: Some(rest) }
            }
            (.., Some((modulus, multiple))) if is_target(multiple) => {
                Demand::Residue { modulus, rest: None }
            }
            (.., Some((divisor, multiple))) if is_target(divisor) => Demand::DivisorOf(multiple),
            (Expr::Call(function, value), ..) if is_target(&value[0]) => match function {
                Function::Prime => Demand::Prime,
                Function::Square => Demand::Square,
                Function::Palindrome => Demand::Palindrome,
                Function::Balanced => Demand::Balanced,
                Function::Spaced => Demand::Spaced,
                _ => return None,
            },
            (Expr::InSet(value, members), ..) if is_target(value) => Demand::OneOf(members),
            (Expr::InClass(text, class), ..) if is_target(text) => Demand::Letters(class),
            _ => return None,
        })
    }
}

#[derive(Default)]
pub(in crate::format) struct Rules {
    pub(in crate::format) bounds: BTreeMap<Quantity, Vec<Bound>>,
    pub(in crate::format) restrictions: Vec<Vec<Restriction>>,
    pub(in crate::format) structures: Vec<Structure>,
    pub(in crate::format) budgets: Vec<Budget>,
    pub(in crate::format) atoms: Vec<Atom>,
    /// The variables that counts and lengths are made of.
    pub(in crate::format) counts: Vec<VarId>,
    /// The single values that bound repeated ones.
    pub(in crate::format) limits: Vec<VarId>,
    /// The counts of the loops, to be kept from going below 0.
    pub(in crate::format) not_negative: Vec<(Atom, Expr)>,
}

impl Rules {
    pub(in crate::format) fn of(format: &Format) -> Self {
        let mut rules = Self::before_structures(format);
        (0..rules.structures.len()).for_each(|at| _ = rules.add_structure(format, at));
        rules
    }

    /// For a caller that adds each structure itself, with bounds of its own in between.
    pub(in crate::format) fn before_structures(format: &Format) -> Self {
        let mut rules = Self { restrictions: vec![vec![]; format.vars.len()], ..Self::default() };
        format.atoms().into_iter().for_each(|atom| rules.add(format, atom));
        format.loop_ids().for_each(|repeat| rules.add_extent(format, repeat));
        rules
    }

    pub(in crate::format) fn bounds(&self, quantity: Quantity) -> &[Bound] {
        self.bounds.get(&quantity).map_or(&[], Vec::as_slice)
    }

    pub(in crate::format) fn has_lower_bound(&self, quantity: Quantity) -> bool {
        let is_upper = |bound: &Bound| {
            let comparison = match bound.source {
                Limiter::Budget(budget) => self.budgets[budget].comparison,
                _ => bound.comparison,
            };
            matches!(comparison, Comparison::Less | Comparison::AtMost)
        };
        !self.bounds(quantity).iter().all(is_upper)
    }

    pub(in crate::format) fn is_count(&self, quantity: Quantity) -> bool {
        match quantity {
            Quantity::Value(var) => self.counts.contains(&var),
            Quantity::Decimals(_) | Quantity::Longest(_) | Quantity::Shortest(_) => false,
            Quantity::Length(_) | Quantity::Rows(_) | Quantity::Digits(_) | Quantity::Words(_) => {
                true
            }
        }
    }

    pub(in crate::format) fn is_size(&self, quantity: Quantity) -> bool {
        self.is_count(quantity)
            || matches!(quantity, Quantity::Value(var) if self.limits.contains(&var))
    }

    pub(in crate::format) fn add(&mut self, format: &Format, atom: Atom) {
        self.atoms.push(atom.clone());
        if let Some(structure) = format.structure(&atom) {
            return self.structures.push(structure);
        }
        let mut bounded = Vec::new();
        match &atom.test {
            Expr::Compare(comparison, _) if *comparison != Comparison::Unequal => {
                for (side, comparison, other) in patterns::sides(&atom.test) {
                    self.note_sizes(format, side, other);
                    bounded.extend(self.add_certain(format, &atom, side, comparison, other));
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
                self.add_certain(format, &atom, &value[0], Comparison::AtLeast, &Expr::integer(2));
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
