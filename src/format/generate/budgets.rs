//! Shares a bounded sum out among the rows of its loop.

use super::build::Attempt;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns;
use crate::format::analysis::rules::Budget;
use crate::format::expression::LoopId;
use crate::format::number::Number;
use crate::format::number::Operator::{Add, Divide, Multiply, Subtract};

/// A budget while its loop runs.
pub(super) struct Account {
    budget: usize,
    /// What the rows still to come must add up to.
    left: Interval,
    /// What one row can add.
    each: Interval,
}

impl Attempt<'_, '_> {
    pub(super) fn open_accounts(&mut self, repeat: LoopId) -> Vec<Account> {
        let budgets =
            self.rules.budgets.iter().enumerate().filter(|(_, budget)| budget.repeat == repeat);
        budgets
            .map(|(budget, Budget { term, comparison, total, .. })| {
                let is_whole =
                    patterns::is_whole(self.format, term) && patterns::is_whole(self.format, total);
                Account {
                    budget,
                    left: Interval::compared(*comparison, self.loosely(total), is_whole),
                    each: self.loosely(term),
                }
            })
            .collect()
    }

    /// Sets what this row may add, so that the `later` rows can still make the sum right.
    pub(super) fn share_out(&mut self, accounts: &[Account], later: usize) {
        for Account { budget, left, each } in accounts {
            let by_others = each.apply(Multiply, &Interval::point(later.into()));
            let mut share =
                if later == 0 { left.clone() } else { left.apply(Subtract, &by_others) };
            let even = left.apply(Divide, &Interval::point((later + 1).into())).high;
            let least = share.low.iter().chain(&each.low).cloned();
            let fair = even
                .filter(|_| !self.is_greedy)
                .map(|even| least.fold(Number::Whole(even.ceil()), Number::max));
            share.intersect(Interval { low: None, high: fair });
            self.shares[*budget] = share;
        }
    }

    pub(super) fn charge(&mut self, accounts: &mut [Account], row: usize) {
        for account in accounts {
            let budget = &self.rules.budgets[account.budget];
            if let Some(index) = budget.index {
                self.cursor.indices[index.0] = row as i64 + 1;
            }
            if let Ok(spent) = self.evaluator().number(&budget.term) {
                account.left = account.left.apply(Add, &Interval::point(spent).negated());
            }
        }
    }
}
