//! Works out an expression for a block of rows at once, in machine integers.
//!
//! Whatever is unusual, such as an absent value or an overflow, gives `None`, and the block is then
//! taken a row at a time.

use std::ops::Range;

use super::{Evaluator, Gap, Value, Visit};
use crate::format::expression::{Binder, Expr, Function, Ref, Requirement};
use crate::format::number::Operator;

const BLOCK_ROWS: i64 = 1024;

/// Some neighbouring choices of the innermost binder.
pub(super) struct Block<'a> {
    binder: &'a Binder,
    choices: Range<i64>,
}

impl Block<'_> {
    pub(super) fn len(&self) -> usize {
        (self.choices.end - self.choices.start) as usize
    }
}

/// Says whether to go on to the next block.
type BlockVisit<'v, 'a> = &'v mut dyn FnMut(&mut Evaluator<'a>, &Block<'a>) -> Result<bool, Gap>;

impl<'a> Evaluator<'a> {
    /// [`Self::for_each`] choice of the clause's binders, less those for which it plainly holds.
    pub(in crate::format) fn for_each_doubtful(
        &mut self,
        clause: &'a Requirement,
        visit: Visit<'_, 'a>,
    ) -> Result<bool, Gap> {
        if clause.binders.is_empty() {
            return self.for_each(&[], visit);
        }
        self.for_each_block(&clause.binders, &mut |this, block| {
            if this.holds_throughout(clause, block) == Some(true) {
                this.pass(block);
                return Ok(true);
            }
            this.for_each_in(block, visit)
        })
    }

    /// There must be a binder.
    pub(super) fn for_each_block(
        &mut self,
        binders: &'a [Binder],
        visit: BlockVisit<'_, 'a>,
    ) -> Result<bool, Gap> {
        let (binder, outer) = binders.split_last().ok_or(Gap::Absent)?;
        self.for_each(outer, &mut |this| {
            let Range { start, end } = this.choices(binder);
            for first in (start..end).step_by(BLOCK_ROWS as usize) {
                if !visit(this, &Block { binder, choices: first..end.min(first + BLOCK_ROWS) })? {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }

    pub(super) fn for_each_in(
        &mut self,
        block: &Block<'a>,
        visit: Visit<'_, 'a>,
    ) -> Result<bool, Gap> {
        for choice in block.choices.clone() {
            self.choose(block.binder, choice);
            if !self.for_each(&[], visit)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Leaves the cursor and the fuel as visiting the block would.
    pub(super) fn pass(&mut self, block: &Block) {
        self.fuel -= block.len() as u64;
        self.choose(block.binder, block.choices.end - 1);
    }

    fn is_bulk(&self, block: &Block) -> bool {
        self.format.is_worth_bulk(block.len()) && self.fuel >= block.len() as u64
    }

    /// The values of each of `exprs` in the block.
    pub(super) fn columns(
        &mut self,
        exprs: &'a [Expr],
        block: &Block<'a>,
    ) -> Option<Vec<Vec<i64>>> {
        let is_plain = self.is_bulk(block) && !exprs.iter().any(Expr::has_aggregate);
        is_plain.then(|| exprs.iter().map(|expr| self.integers(expr, block)).collect())?
    }

    fn holds_throughout(&mut self, clause: &'a Requirement, block: &Block<'a>) -> Option<bool> {
        if !self.is_bulk(block)
            || clause.guards.iter().chain([&clause.test]).any(Expr::has_aggregate)
        {
            return None;
        }
        let mut holds = self.truths(&clause.test, block)?;
        for guard in &clause.guards {
            holds = paired(&holds, &self.truths(guard, block)?, |holds, applies| holds | !applies);
        }
        Some(!holds.contains(&false))
    }

    fn truths(&mut self, expr: &'a Expr, block: &Block<'a>) -> Option<Vec<bool>> {
        let all = |truth: bool| vec![truth; block.len()];
        match expr {
            _ if !self.varies(expr, block.binder) => self.truth(expr).ok().map(all),
            Expr::Compare(comparison, pair) => {
                let [less, equal, greater] = [-1, 0, 1].map(|it| comparison.holds(it.cmp(&0)));
                let (left, right) =
                    (self.integers(&pair[0], block)?, self.integers(&pair[1], block)?);
                Some(paired(&left, &right, |a, b| {
                    less & (a < b) | equal & (a == b) | greater & (a > b)
                }))
            }
            Expr::InSet(value, members) => {
                let values = self.integers(value, block)?;
                members.iter().try_fold(all(false), |found, member| {
                    let is_equal = paired(&values, &self.integers(member, block)?, |a, b| a == b);
                    Some(paired(&found, &is_equal, |a, b| a | b))
                })
            }
            Expr::Not(inner) => {
                Some(self.truths(inner, block)?.into_iter().map(|it| !it).collect())
            }
            Expr::All(parts) => parts.iter().try_fold(all(true), |so_far, part| {
                Some(paired(&so_far, &self.truths(part, block)?, |a, b| a & b))
            }),
            Expr::Any(parts) => parts.iter().try_fold(all(false), |so_far, part| {
                Some(paired(&so_far, &self.truths(part, block)?, |a, b| a | b))
            }),
            _ => None,
        }
    }

    fn integers(&mut self, expr: &'a Expr, block: &Block<'a>) -> Option<Vec<i64>> {
        match expr {
            _ if !self.varies(expr, block.binder) => match self.value(expr) {
                Ok(Value::Number(number)) => Some(vec![number.to_i64()?; block.len()]),
                _ => None,
            },
            Expr::Index(_) => Some(block.choices.clone().collect()),
            Expr::Row(_) => Some(block.choices.clone().map(|row| row + 1).collect()),
            Expr::Ref(reference) => self.stored(reference, block),
            Expr::Arithmetic(operator, pair) => {
                let apply = match operator {
                    Operator::Add => i64::checked_add,
                    Operator::Subtract => i64::checked_sub,
                    Operator::Multiply => i64::checked_mul,
                    Operator::Remainder => i64::checked_rem_euclid,
                    Operator::Divide | Operator::Power => return None,
                };
                let (left, right) =
                    (self.integers(&pair[0], block)?, self.integers(&pair[1], block)?);
                left.into_iter().zip(right).map(|(a, b)| apply(a, b)).collect()
            }
            Expr::Call(Function::Abs, value) => {
                self.integers(&value[0], block)?.into_iter().map(i64::checked_abs).collect()
            }
            _ => None,
        }
    }

    /// The cells that `reference` names, if they are neighbours in one column.
    fn stored(&mut self, reference: &'a Ref, block: &Block<'a>) -> Option<Vec<i64>> {
        let var = &self.format[reference.var];
        let steps_by_row = match (block.binder, reference.subscripts.split_last()) {
            (Binder::Loop(repeat), None) => var.scope.last() == Some(repeat),
            (Binder::Index { index, .. }, Some((last, outer))) => {
                last.as_shifted_index().is_some_and(|(own, _)| own == *index)
                    && !outer.iter().any(|it| self.varies(it, block.binder))
            }
            _ => false,
        };
        if !steps_by_row || reference.character.is_some() {
            return None;
        }
        self.choose(block.binder, block.choices.start);
        let (table, row) = self.descend(&var.scope, reference, None).ok()?;
        table.packed_rows(row..row + block.len(), var.slot)
    }

    fn varies(&self, expr: &Expr, binder: &Binder) -> bool {
        expr.descendants().into_iter().any(|part| match (part, binder) {
            (Expr::Index(own), Binder::Index { index, .. }) => own == index,
            (Expr::Row(own), Binder::Loop(repeat)) => own == repeat,
            (Expr::Ref(value), Binder::Loop(repeat)) => {
                value.current_loops(self.format).contains(repeat)
            }
            _ => false,
        })
    }
}

fn paired<T: Copy>(left: &[T], right: &[T], test: impl Fn(T, T) -> bool) -> Vec<bool> {
    left.iter().zip(right).map(|(&a, &b)| test(a, b)).collect()
}
