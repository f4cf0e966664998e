//! Solves a comparison for each quantity in it.

use super::facts::Atom;
use super::patterns::{Quantity, is_whole, only_loop, quantity};
use super::rules::{Bound, Budget, Inverse, Limiter, Rules};
use crate::format::Format;
use crate::format::expression::{AggregateKind, Comparison, Expr, Function, Ref};
use crate::format::layout::Kind;
use crate::format::number::Operator;

impl Rules {
    /// Adds the bounds of `test`, which follows from `origin`.
    pub(in crate::format) fn derive(&mut self, format: &Format, origin: &Atom, test: Expr) {
        let Expr::Compare(comparison, pair) = &test else { return };
        self.add_comparison(format, origin, &pair[0], *comparison, &pair[1]);
        self.add_comparison(format, origin, &pair[1], comparison.mirrored(), &pair[0]);
    }

    /// Like [`Self::add_comparison`], for a comparison that no valid input breaks.
    pub(in crate::format) fn add_certain(
        &mut self,
        format: &Format,
        atom: &Atom,
        side: &Expr,
        comparison: Comparison,
        other: &Expr,
    ) -> Option<Ref> {
        let bounded = self.add_comparison(format, atom, side, comparison, other);
        if let Some((quantity, Some(_))) = quantity(format, side)
            && let Some(added) = self.bounds.get_mut(&quantity).and_then(|all| all.last_mut())
        {
            added.is_certain = true;
        }
        bounded
    }

    /// Bounds the quantities in `side`, and returns the one that needs no further check.
    pub(in crate::format) fn add_comparison(
        &mut self,
        format: &Format,
        atom: &Atom,
        side: &Expr,
        comparison: Comparison,
        other: &Expr,
    ) -> Option<Ref> {
        let mut bound = Bound::new(atom, comparison, Limiter::Expr(other.clone()));
        bound.is_whole = is_whole(format, side) && is_whole(format, other);
        match side {
            Expr::Aggregate(over) if over.kind == AggregateKind::Sum => {
                if let Some((repeat, index)) = only_loop(format, over) {
                    let term = over.arguments[0].clone();
                    let share =
                        Bound::new(atom, Comparison::Equal, Limiter::Budget(self.budgets.len()));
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
    pub(in crate::format) fn isolate(&mut self, format: &Format, side: &Expr, bound: Bound) {
        use Operator::*;
        if let Some((quantity, target)) = quantity(format, side) {
            let bound = Bound { target: target.cloned(), ..bound };
            self.bounds.entry(quantity).or_default().push(bound);
            return;
        }
        let inner: Vec<(&Expr, Inverse)> = match side {
            Expr::Call(Function::Abs, value) => vec![(&value[0], Inverse::Root(1))],
            Expr::Arithmetic(operator, pair) => {
                let [left, right] = &**pair;
                let undo = |operator, operand: &Expr| Inverse::Apply(operator, operand.clone());
                match (operator, right) {
                    (Add, _) => vec![(left, undo(Subtract, right)), (right, undo(Subtract, left))],
                    (Subtract, _) => {
                        vec![(left, undo(Add, right)), (right, Inverse::SubtractFrom(left.clone()))]
                    }
                    (Multiply, _) if left == right => vec![(left, Inverse::Root(2))],
                    (Multiply, _) => vec![(left, undo(Divide, right)), (right, undo(Divide, left))],
                    (Divide, _) => vec![(left, undo(Multiply, right))],
                    (Power, Expr::Number(exponent)) => match exponent.to_i64() {
                        Some(degree @ 1..64) => vec![(left, Inverse::Root(degree as usize))],
                        _ => vec![],
                    },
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
    pub(in crate::format) fn note_sizes(&mut self, format: &Format, side: &Expr, other: &Expr) {
        let depth = |value: &Ref| {
            format[value.var].scope.len() + usize::from(format[value.var].kind.is_text())
        };
        let is_digits = matches!(quantity(format, other), Some((Quantity::Digits(_), _)));
        let deepest = other.refs().map(depth).max().unwrap_or(0) + usize::from(is_digits);
        let is_single =
            |value: &&Ref| format[value.var].kind == Kind::Integer && !format[value.var].is_array;
        let is_length = is_digits
            || matches!(
                quantity(format, other),
                Some((Quantity::Length(_) | Quantity::Rows(_) | Quantity::Words(_), _))
            );
        let sizes = if is_length { &mut self.counts } else { &mut self.limits };
        sizes.extend(
            side.refs()
                .filter(is_single)
                .filter(|value| depth(value) < deepest)
                .map(|value| value.var),
        );
    }
}
