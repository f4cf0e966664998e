//! What one cell may hold: its bounds, its listed values and its letters.

use dashu_int::IBig;

use crate::format::expression::{Comparison, Operator};
use crate::format::number::{Number, power_of_ten};
use crate::format::values::Cell;

/// Lists have their simplest member first.
#[derive(Default)]
pub(super) struct Domain<'a> {
    pub(super) value: Interval,
    pub(super) length: Interval,
    pub(super) decimals: Interval,
    pub(super) members: Option<&'a [Cell]>,
    pub(super) letters: Option<&'a [char]>,
    pub(super) is_prime: bool,
    pub(super) divisor: Option<IBig>,
}

#[derive(Default)]
pub(super) struct Interval {
    low: Option<End>,
    high: Option<End>,
}

struct End {
    at: Number,
    /// `at` itself is left out.
    is_open: bool,
}

impl Interval {
    pub(super) fn narrow(&mut self, comparison: Comparison, end: Number) {
        use Comparison::*;
        if matches!(comparison, Greater | AtLeast | Equal)
            && self.low.as_ref().is_none_or(|low| end > low.at)
        {
            self.low = Some(End { at: end.clone(), is_open: comparison == Greater });
        }
        if matches!(comparison, Less | AtMost | Equal)
            && self.high.as_ref().is_none_or(|high| end < high.at)
        {
            self.high = Some(End { at: end, is_open: comparison == Less });
        }
    }

    /// The least and the greatest digits that a number with so many decimals may have.
    pub(super) fn digits(&self, decimals: usize) -> (Option<IBig>, Option<IBig>) {
        let scaled = |end: &Number| match decimals {
            0 => Some(end.clone()),
            _ => end.apply(Operator::Multiply, &Number::Whole(power_of_ten(decimals))).ok(),
        };
        let low = self.low.as_ref().and_then(|End { at, is_open }| {
            scaled(at).map(|end| if *is_open { end.floor() + 1 } else { end.ceil() })
        });
        let high = self.high.as_ref().and_then(|End { at, is_open }| {
            scaled(at).map(|end| if *is_open { end.ceil() - 1 } else { end.floor() })
        });
        (low, high)
    }

    /// The nearest digits inside; where there are none, the upper end wins.
    pub(super) fn clamp(&self, digits: IBig, decimals: usize) -> IBig {
        let (low, high) = self.digits(decimals);
        high.into_iter().fold(low.into_iter().fold(digits, IBig::max), IBig::min)
    }

    /// Its ends as lengths.
    pub(super) fn lengths(&self) -> (usize, usize) {
        let length = |end: IBig| usize::try_from(end.max(IBig::ZERO)).unwrap_or(usize::MAX);
        let (low, high) = self.digits(0);
        (low.map_or(0, length), high.map_or(usize::MAX, length))
    }
}
