//! Applies the constraints that are no bounds: thins a range by them, or tests a value.

use super::build::Attempt;
use super::ranges::LookAhead;
use super::state::WhichRow;
use crate::format::analysis::domain::Domain;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::{self, Quantity};
use crate::format::analysis::rules::Restriction;
use crate::format::evaluate::Gap;
use crate::format::expression::VarId;
use crate::format::number::{Number, Operator, power_of_ten};

/// How many domains may wait for each other.
const MOST_THINNING: usize = 2;

impl<'a> Attempt<'a, '_> {
    /// A restriction on the current value of `var` that can be judged already, and fails.
    pub(super) fn broken_restriction(&mut self, var: VarId) -> Option<&'a Restriction> {
        self.rules.restrictions[var.0]
            .iter()
            .find(|restriction| restriction.target.character.is_none() && self.breaks(restriction))
    }

    pub(super) fn breaks(&mut self, restriction: &'a Restriction) -> bool {
        self.applies(restriction, WhichRow::Here)
            && matches!(
                self.evaluator().truth(&restriction.atom.test),
                Ok(false) | Err(Gap::Arithmetic(_))
            )
    }

    /// Whether `restriction` is known to apply to the value wanted.
    pub(super) fn applies(&mut self, restriction: &'a Restriction, place: WhichRow) -> bool {
        match place {
            WhichRow::Here => {
                self.points_here(&restriction.target, &mut Vec::new())
                    && self.evaluator().decide(&restriction.atom.guards) == Some(true)
            }
            WhichRow::Anywhere => {
                patterns::is_every_element(&restriction.target)
                    && self.holds(&restriction.atom.guards, &LookAhead::new(place)) == Some(true)
            }
        }
    }

    /// `domain`, less what sets, remainders, divisors, `prime` and the like rule out.
    pub(super) fn thinned(&mut self, var: VarId, mut domain: Domain, place: WhichRow) -> Domain {
        // With `k divides a[i]` and `distinct(a)`, the range of k may hang on how many values a has.
        let may_look_ahead = self.thinning.len() < MOST_THINNING && !self.thinning.contains(&var);
        self.thinning.push(var);
        domain.is_spelt = !self.rules.bounds(Quantity::Digits(var)).is_empty();
        for restriction in &self.rules.restrictions[var.0] {
            let applies = self.applies(restriction, place);
            let Some(demand) = restriction.demand().filter(|_| applies) else { continue };
            let scale = Interval::point(Number::Whole(power_of_ten(self.vars[var.0].decimals)));
            domain.keep(demand, |expr| {
                let range = match place {
                    WhichRow::Here => Interval::point(self.evaluator().number(expr).ok()?),
                    WhichRow::Anywhere if may_look_ahead => self.loosely(expr),
                    WhichRow::Anywhere => Interval::point(expr.as_number()?.clone()),
                };
                let range = range.apply(Operator::Multiply, &scale);
                range.low.filter(|low| Some(low) == range.high.as_ref())?.as_whole().cloned()
            });
        }
        self.thinning.pop();
        domain
    }
}
