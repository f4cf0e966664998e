//! The range of a column, worked out once for all the rows of its loop.

use super::LookAhead;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::Quantity;
use crate::format::analysis::rules::{Bound, Limiter};
use crate::format::expression::{Expr, Ref, VarId};
use crate::format::generate::build::Attempt;
use crate::format::generate::pools::short;
use crate::format::generate::state::{Ends, Partner, RowRange, WhichRow};

fn ends(range: &Interval) -> Option<Ends> {
    let (low, high) = range.digits(0);
    Some((
        low.as_ref().map_or(Some(i64::MIN), short)?,
        high.as_ref().map_or(Some(i64::MAX), short)?,
    ))
}

impl Attempt<'_, '_> {
    /// `None` unless a value of `var` needs only to be in that range. Its first row must be empty.
    pub(in crate::format::generate) fn row_range(&mut self, var: VarId) -> Option<RowRange> {
        let quantity = Quantity::Value(var);
        let is_plain = self.rules.restrictions[var.0].is_empty()
            && !self.rules.is_size(quantity)
            && !self.is_under_cap(quantity)
            && !self.blueprint.held_counts.contains_key(&var)
            && self.recipe.magnitude.is_none();
        let partner = self.partner(var).filter(|_| is_plain)?;
        let here = || LookAhead::new(WhichRow::Here);
        let alone = ends(&self.written_range(quantity, &mut here()))?;
        let Some(partner) = partner else { return Some(RowRange { alone, partner: None }) };
        // Through a third column, the partner's own range would differ from row to row.
        self.partner(partner)?.filter(|&back| back == var)?;
        let (mut steady, mut difference) = (Interval::default(), Interval::default());
        for bound in self.rules.bounds(quantity) {
            if self.is_steady(var, bound) {
                steady.intersect(self.allowed_by(bound, &mut here()).unwrap_or_default());
            } else {
                difference.narrow(bound.comparison, 0i64.into(), true);
            }
        }
        let (steady, difference) = (ends(&steady)?, ends(&difference)?);
        let partner = Some(Partner { slot: self.format[partner].slot, difference, steady });
        Some(RowRange { alone, partner })
    }

    /// The one column that `var` is compared with, if any; `None` if it has other unsteady bounds.
    fn partner(&self, var: VarId) -> Option<Option<VarId>> {
        let compared = |bound: &Bound| match &bound.source {
            Limiter::Expr(Expr::Ref(other))
                if *other == Ref::current(other.var)
                    && other.var != var
                    && self.format[other.var].scope == self.format[var].scope
                    && bound.target == Some(Ref::current(var))
                    && bound.is_whole
                    && bound.steps.is_empty()
                    && bound.guards.is_empty() =>
            {
                Some(other.var)
            }
            _ => None,
        };
        let bounds = self.rules.bounds(Quantity::Value(var)).iter();
        let mut others = bounds
            .filter(|it| !self.is_steady(var, it))
            .map(compared)
            .collect::<Option<Vec<_>>>()?;
        others.dedup();
        (others.len() <= 1 && self.rules.bounds(Quantity::Digits(var)).is_empty())
            .then(|| others.pop())
    }
}
