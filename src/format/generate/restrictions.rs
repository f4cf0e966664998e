//! Applies the constraints that are no bounds: thins a range by them, or tests a value.

use dashu_int::IBig;

use super::build::Builder;
use super::domain::Domain;
use super::interval::Interval;
use super::patterns;
use super::ranges::{Place, Search};
use super::rules::Restriction;
use crate::format::evaluate::Gap;
use crate::format::expression::{Expr, Function, Operator};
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
            if !self.applies(restriction, place) {
                continue;
            }
            let test = &restriction.atom.test;
            let is_target = |expr: &Expr| expr.as_ref() == Some(&restriction.target);
            let scale = Interval::point(Number::Whole(power_of_ten(self.vars[var.0].decimals)));
            let mut known = |expr: &'a Expr| {
                let range = match place {
                    Place::Here => Interval::point(self.evaluator().number(expr).ok()?),
                    Place::Anywhere => self.loosely(expr),
                };
                let range = range.apply(Operator::Multiply, &scale);
                range.low.filter(|low| Some(low) == range.high.as_ref())?.as_whole().cloned()
            };
            let congruence = match (patterns::as_congruence(test), patterns::as_division(test)) {
                (Some((value, modulus, rest)), _) if is_target(value) => {
                    known(modulus).zip(known(rest))
                }
                (_, Some((divisor, multiple))) if is_target(multiple) => {
                    known(divisor).zip(Some(IBig::ZERO))
                }
                (_, Some((divisor, multiple))) if is_target(divisor) => {
                    if let Some(multiple) = known(multiple) {
                        domain.keep_divisors_of(&multiple);
                    }
                    None
                }
                _ => None,
            };
            if let Some((modulus, rest)) = congruence.filter(|(modulus, _)| *modulus > IBig::ZERO) {
                domain.keep_residue(modulus, &rest);
            }
            match test {
                Expr::Call(Function::Prime, value) if is_target(&value[0]) => domain.keep_primes(),
                Expr::InSet(value, members) if is_target(value) => {
                    if let Some(members) = members.iter().map(known).collect() {
                        domain.keep_only(members);
                    }
                }
                _ => {}
            }
        }
        domain
    }
}
