//! What a bound on `digits(x)` says of x.

use dashu_int::IBig;

use super::LookAhead;
use crate::format::MOST_DIGITS;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::Quantity;
use crate::format::expression::VarId;
use crate::format::generate::build::Attempt;
use crate::format::number::{Number, power_of_ten};

impl Attempt<'_, '_> {
    /// Narrows `range` to numbers with an allowed count of digits. They are negative only where
    /// `range` has a lower end that says so.
    pub(super) fn keep_digit_count(
        &mut self,
        var: VarId,
        range: &mut Interval,
        search: &mut LookAhead,
    ) {
        let quantity = Quantity::Digits(var);
        if self.rules.bounds(quantity).is_empty() || search.waiting.contains(&quantity) {
            return;
        }
        let written = self.written_range(quantity, search);
        let has_top = written.high.is_some();
        let (fewest, most) = self.completed(quantity, written).lengths();
        let power = |digits: usize| power_of_ten(digits.min(MOST_DIGITS));
        let least = Number::Whole(if fewest > 1 { power(fewest - 1) } else { IBig::ZERO });
        let sizes = Interval {
            low: Some(least.clone()),
            high: has_top.then(|| Number::Whole(power(most) - 1)),
        };
        range.intersect(match (&range.low, &range.high) {
            (_, Some(high)) if *high < least => sizes.negated(),
            (Some(_), _) if least.is_zero() => Interval { low: sizes.negated().low, ..sizes },
            _ => sizes,
        });
    }
}
