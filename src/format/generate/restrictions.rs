//! Applies the constraints that are no bounds: thins a range by them, or tests a value.

use super::build::Builder;
use super::ranges::{Place, Search};
use crate::format::analysis::domain::Domain;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns;
use crate::format::analysis::rules::Restriction;
use crate::format::evaluate::Gap;
use crate::format::expression::Operator;
use crate::format::layout::VarId;
use crate::format::number::{Number, power_of_ten};

impl<'a> Builder<'a, '_> {
    /// A restriction on the current value of `var` that can be judged already, and fails.
    pub(super) fn broken_restriction(&mut self, var: VarId) -> Option<&'a Restriction> {
        self.rules.restrictions[var.0]
            .iter()
            .find(|restriction| restriction.target.character.is_none() && self.breaks(restriction))
    }

    pub(super) fn breaks(&mut self, restriction: &'a Restriction) -> bool {
        self.applies(restriction, Place::Here)
            && matches!(
                self.evaluator().truth(&restriction.atom.test),
                Ok(false) | Err(Gap::Arithmetic(_))
            )
    }

    /// Whether `restriction` is known to apply to the value wanted.
    pub(super) fn applies(&mut self, restriction: &'a Restriction, place: Place) -> bool {
        match place {
            Place::Here => {
                self.points_here(&restriction.target, &mut Vec::new())
                    && self.evaluator().decide(&restriction.atom.guards) == Some(true)
            }
            Place::Anywhere => {
                patterns::is_every_element(&restriction.target)
                    && self.holds(&restriction.atom.guards, &Search::new(place)) == Some(true)
            }
        }
    }

    /// `domain`, less what sets, remainders, divisors and `prime` rule out.
    pub(super) fn thinned(&mut self, var: VarId, mut domain: Domain, place: Place) -> Domain {
        for restriction in &self.rules.restrictions[var.0] {
            let applies = self.applies(restriction, place);
            let Some(demand) = restriction.demand().filter(|_| applies) else { continue };
            let scale = Interval::point(Number::Whole(power_of_ten(self.vars[var.0].decimals)));
            domain.keep(demand, |expr| {
                let range = match place {
                    Place::Here => Interval::point(self.evaluator().number(expr).ok()?),
                    Place::Anywhere => self.loosely(expr),
                };
                let range = range.apply(Operator::Multiply, &scale);
                range.low.filter(|low| Some(low) == range.high.as_ref())?.as_whole().cloned()
            });
        }
        domain
    }
}
