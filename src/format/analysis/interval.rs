//! Arithmetic on ranges of numbers. Where a result is hard to bound, it is left unbounded.

use dashu_int::IBig;

use crate::format::expression::Comparison;
use crate::format::number::{Number, Operator, power_of_ten};

/// Between reals, "less" means less by 1 in this decimal place.
const GAP_DECIMALS: usize = 30;

/// Both ends are included; `None` is no bound.
#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::format) struct Interval {
    pub(in crate::format) low: Option<Number>,
    pub(in crate::format) high: Option<Number>,
}

fn combine(left: &Option<Number>, operator: Operator, right: &Option<Number>) -> Option<Number> {
    left.as_ref()?.apply(operator, right.as_ref()?).ok()
}

impl Interval {
    pub(in crate::format) fn point(number: Number) -> Self {
        Self { low: Some(number.clone()), high: Some(number) }
    }

    pub(in crate::format) fn at_least(low: i64) -> Self {
        Self { low: Some(low.into()), high: None }
    }

    /// The values that stand in `comparison` to some value of `other`.
    pub(in crate::format) fn compared(comparison: Comparison, other: Self, is_whole: bool) -> Self {
        let nudged = |operator| {
            let gap = if is_whole { 1i64.into() } else { Number::decimal(IBig::ONE, GAP_DECIMALS) };
            other.apply(operator, &Self::point(gap))
        };
        match comparison {
            Comparison::Less => Self { low: None, ..nudged(Operator::Subtract) },
            Comparison::Greater => Self { high: None, ..nudged(Operator::Add) },
            Comparison::AtMost => Self { low: None, ..other },
            Comparison::AtLeast => Self { high: None, ..other },
            Comparison::Equal => other,
            Comparison::Unequal => Self::default(),
        }
    }

    /// The range of the largest of `parts`.
    pub(in crate::format) fn largest(parts: Vec<Self>) -> Self {
        let highs: Option<Vec<_>> = parts.iter().map(|part| part.high.clone()).collect();
        Self {
            high: highs.and_then(|highs| highs.into_iter().max()),
            low: parts.into_iter().filter_map(|part| part.low).max(),
        }
    }

    pub(in crate::format) fn smallest(parts: Vec<Self>) -> Self {
        Self::largest(parts.iter().map(Self::negated).collect()).negated()
    }

    /// The least and the greatest digits that a number with so many decimals may have.
    pub(in crate::format) fn digits(&self, decimals: usize) -> (Option<IBig>, Option<IBig>) {
        if decimals == 0 {
            return (self.low.as_ref().map(Number::ceil), self.high.as_ref().map(Number::floor));
        }
        let scale = Some(Number::Whole(power_of_ten(decimals)));
        let scaled = |end| combine(end, Operator::Multiply, &scale);
        (scaled(&self.low).map(|low| low.ceil()), scaled(&self.high).map(|high| high.floor()))
    }

    /// [`Self::digits`], if it has both ends and something between them.
    pub(in crate::format) fn scaled_ends(&self, decimals: usize) -> Option<(IBig, IBig)> {
        let (low, high) = self.digits(decimals);
        low.zip(high).filter(|(low, high)| low <= high)
    }

    /// The nearest digits inside; where there are none, the upper end wins.
    pub(in crate::format) fn clamp(&self, digits: IBig, decimals: usize) -> IBig {
        let (low, high) = self.digits(decimals);
        high.into_iter().fold(low.into_iter().fold(digits, IBig::max), IBig::min)
    }

    /// Its ends as lengths.
    pub(in crate::format) fn lengths(&self) -> (usize, usize) {
        let length = |end: IBig| usize::try_from(end.max(IBig::ZERO)).unwrap_or(usize::MAX);
        let (low, high) = self.digits(0);
        (low.map_or(0, length), high.map_or(usize::MAX, length))
    }

    pub(in crate::format) fn is_empty(&self) -> bool {
        matches!((&self.low, &self.high), (Some(low), Some(high)) if low > high)
    }

    pub(in crate::format) fn starts_at_or_above(&self, least: i64) -> bool {
        self.low.as_ref().is_some_and(|low| *low >= least.into())
    }

    pub(in crate::format) fn intersect(&mut self, other: Self) {
        self.low = self.low.take().max(other.low);
        self.high = self.high.take().into_iter().chain(other.high).min();
    }

    /// Keeps what stands in `comparison` to `end`. Most bounds are not strict, and need no arithmetic.
    pub(in crate::format) fn narrow(
        &mut self,
        comparison: Comparison,
        end: Number,
        is_whole: bool,
    ) {
        match comparison {
            Comparison::AtLeast if self.low.as_ref().is_none_or(|low| *low < end) => {
                self.low = Some(end)
            }
            Comparison::AtMost if self.high.as_ref().is_none_or(|high| *high > end) => {
                self.high = Some(end)
            }
            Comparison::AtLeast | Comparison::AtMost => {}
            _ => self.intersect(Self::compared(comparison, Self::point(end), is_whole)),
        }
    }

    /// The whole numbers inside it.
    pub(in crate::format) fn rounded(self) -> Self {
        let whole = |end: Option<Number>, round: fn(&Number) -> IBig| {
            end.map(|end| Number::Whole(round(&end)))
        };
        Self { low: whole(self.low, Number::ceil), high: whole(self.high, Number::floor) }
    }

    pub(in crate::format) fn negated(&self) -> Self {
        Self::point(0i64.into()).apply(Operator::Subtract, self)
    }

    pub(in crate::format) fn abs(&self) -> Self {
        if self.starts_at_or_above(0) {
            return self.clone();
        }
        let ends = self.low.as_ref().zip(self.high.as_ref());
        let low = if self.low == self.high { self.low.as_ref().map(Number::abs) } else { None };
        Self {
            low: low.or(Some(0i64.into())),
            high: ends.map(|(low, high)| low.abs().max(high.abs())),
        }
    }

    pub(in crate::format) fn apply(&self, operator: Operator, right: &Self) -> Self {
        use Operator::*;
        let ends = |low: &Option<Number>, high: &Option<Number>| Self {
            low: combine(&self.low, operator, low),
            high: combine(&self.high, operator, high),
        };
        let is_point = |interval: &Self| interval.low.is_some() && interval.low == interval.high;
        let is_even = |number: &Number| Number::from(2i64).divides(number);
        let is_natural = self.starts_at_or_above(0);
        let is_positive =
            right.starts_at_or_above(0) && !right.low.as_ref().is_some_and(Number::is_zero);
        match operator {
            Add => ends(&right.low, &right.high),
            Subtract => ends(&right.high, &right.low),
            _ if is_point(self) && is_point(right) => ends(&right.low, &right.low),
            Multiply | Power if is_natural && right.starts_at_or_above(0) => {
                ends(&right.low, &right.high)
            }
            Multiply if is_point(right) && is_positive => ends(&right.low, &right.low),
            Multiply if is_point(self) && is_natural => Self {
                low: combine(&self.low, Multiply, &right.low),
                high: combine(&self.low, Multiply, &right.high),
            },
            Multiply => {
                let high = combine(&self.abs().high, Multiply, &right.abs().high);
                Self { low: combine(&Some(0i64.into()), Subtract, &high), high }
            }
            Divide if is_positive => {
                // Each end is furthest out when divided by the least divisor.
                let is_below_zero = self.high.as_ref().is_some_and(|high| *high < 0i64.into());
                ends(
                    if is_natural { &right.high } else { &right.low },
                    if is_below_zero { &right.high } else { &right.low },
                )
            }
            Power if is_point(right) && right.low.as_ref().is_some_and(is_even) => {
                self.abs().apply(Power, &right.abs())
            }
            Remainder => Self { low: Some(0i64.into()), high: right.abs().high },
            Divide | Power => Self::default(),
        }
    }
}
