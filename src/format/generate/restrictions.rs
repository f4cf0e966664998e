//! Applies the constraints that are no bounds: thins a range by them, or tests a value.

use super::build::Attempt;
use super::ranges::LookAhead;
use super::state::WhichRow;
use crate::format::analysis::domain::Domain;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns;
use crate::format::analysis::rules::Restriction;
use crate::format::evaluate::Gap;
use crate::format::expression::VarId;
use crate::format::number::{Number, Operator, power_of_ten};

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

    /// `domain`, less what sets, remainders, divisors and `prime` rule out.
    pub(super) fn thinned(&mut self, var: VarId, mut domain: Domain, place: WhichRow) -> Domain {
        for restriction in &self.rules.restrictions[var.0] {
            let applies = self.applies(restriction, place);
            let Some(demand) = restriction.demand().filter(|_| applies) else { continue };
            let scale = Interval::point(Number::Whole(power_of_ten(self.vars[var.0].decimals)));
            domain.keep(demand, |expr| {
                let range = match place {
                    WhichRow::Here => Interval::point(self.evaluator().number(expr).ok()?),
                    WhichRow::Anywhere => self.loosely(expr),
                };
                let range = range.apply(Operator::Multiply, &scale);
                range.low.filter(|low| Some(low) == range.high.as_ref())?.as_whole().cloned()
            });
        }
        domain
    }
}
