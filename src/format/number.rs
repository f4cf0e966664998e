//! Exact numbers of any size. Whole ones, which nearly all are, skip the fraction's cost.

use std::cmp::Ordering;
use std::fmt;

use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

/// Just enough for 10^100000, the bound of the longest number allowed.
const MOST_BITS: usize = 332_200;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Number {
    Whole(IBig),
    /// Never a whole number.
    Fraction(Box<RBig>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(super) enum ArithmeticError {
    /// A division by zero, or a power with a fraction for exponent.
    #[error("the result is undefined")]
    Undefined,
    #[error("the result is too large")]
    TooLarge,
}

impl From<i64> for Number {
    fn from(value: i64) -> Self {
        Self::Whole(value.into())
    }
}

impl From<usize> for Number {
    fn from(value: usize) -> Self {
        Self::Whole(value.into())
    }
}

impl From<RBig> for Number {
    fn from(ratio: RBig) -> Self {
        if ratio.denominator().is_one() {
            Self::Whole(ratio.into_parts().0)
        } else {
            Self::Fraction(Box::new(ratio))
        }
    }
}

pub(super) fn power_of_ten(exponent: usize) -> IBig {
    IBig::from(10).pow(exponent)
}

impl Number {
    /// `digits` with a point `decimals` places from the right.
    pub(super) fn decimal(digits: IBig, decimals: usize) -> Self {
        match decimals {
            0 => Self::Whole(digits),
            _ => RBig::from_parts(digits, UBig::from(10u8).pow(decimals)).into(),
        }
    }

    fn ratio(&self) -> RBig {
        match self {
            Self::Whole(whole) => whole.clone().into(),
            Self::Fraction(ratio) => (**ratio).clone(),
        }
    }

    pub(super) fn bits(&self) -> usize {
        match self {
            Self::Whole(whole) => whole.bit_len(),
            Self::Fraction(ratio) => ratio.numerator().bit_len().max(ratio.denominator().bit_len()),
        }
    }

    pub(super) fn as_whole(&self) -> Option<&IBig> {
        if let Self::Whole(whole) = self { Some(whole) } else { None }
    }

    pub(super) fn to_i64(&self) -> Option<i64> {
        self.as_whole()?.try_into().ok()
    }

    pub(super) fn floor(&self) -> IBig {
        self.as_whole().cloned().unwrap_or_else(|| self.ratio().floor())
    }

    pub(super) fn ceil(&self) -> IBig {
        self.as_whole().cloned().unwrap_or_else(|| self.ratio().ceil())
    }

    pub(super) fn is_zero(&self) -> bool {
        self.as_whole().is_some_and(IBig::is_zero)
    }

    pub(super) fn abs(&self) -> Self {
        match self {
            Self::Whole(whole) => Self::Whole(whole.unsigned_abs().into()),
            Self::Fraction(ratio) => dashu_base::Abs::abs((**ratio).clone()).into(),
        }
    }

    pub(super) fn apply(&self, operator: Operator, right: &Self) -> Result<Self, ArithmeticError> {
        use Operator::*;
        let result = match (operator, self, right) {
            (Divide | Remainder, ..) if right.is_zero() => return Err(ArithmeticError::Undefined),
            (Power, ..) => self.power(right)?,
            (Add, Self::Whole(a), Self::Whole(b)) => Self::Whole(a + b),
            (Subtract, Self::Whole(a), Self::Whole(b)) => Self::Whole(a - b),
            (Multiply, Self::Whole(a), Self::Whole(b)) => Self::Whole(a * b),
            (Remainder, Self::Whole(a), Self::Whole(b)) => Self::Whole(modulo(a, b)),
            (Add, ..) => (self.ratio() + right.ratio()).into(),
            (Subtract, ..) => (self.ratio() - right.ratio()).into(),
            (Multiply, ..) => (self.ratio() * right.ratio()).into(),
            (Divide, ..) => (self.ratio() / right.ratio()).into(),
            (Remainder, ..) => {
                let modulus = right.abs().ratio();
                (self.ratio() - RBig::from((self.ratio() / &modulus).floor()) * modulus).into()
            }
        };
        if result.bits() > MOST_BITS { Err(ArithmeticError::TooLarge) } else { Ok(result) }
    }

    fn power(&self, exponent: &Self) -> Result<Self, ArithmeticError> {
        let exponent = exponent.as_whole().ok_or(ArithmeticError::Undefined)?;
        let times = usize::try_from(exponent.unsigned_abs()).ok();
        let times =
            times.filter(|times| times.saturating_mul(self.bits().saturating_sub(1)) <= MOST_BITS);
        let times = times.ok_or(ArithmeticError::TooLarge)?;
        let (numerator, denominator) = self.ratio().into_parts();
        let power = RBig::from_parts(numerator.pow(times), denominator.pow(times)).into();
        if *exponent < IBig::ZERO {
            Self::from(1i64).apply(Operator::Divide, &power)
        } else {
            Ok(power)
        }
    }

    pub(super) fn divides(&self, multiple: &Self) -> bool {
        multiple.is_zero()
            || multiple.apply(Operator::Remainder, self).is_ok_and(|rest| rest.is_zero())
    }
}

/// The remainder that is never negative. `modulus` is not 0.
pub(super) fn modulo(value: &IBig, modulus: &IBig) -> IBig {
    dashu_base::RemEuclid::rem_euclid(value, modulus).into()
}

/// Exact up to 64 bits; beyond that, a strong test to twelve bases.
pub(super) fn is_prime(number: &IBig) -> bool {
    if let Ok(small) = u64::try_from(number) {
        return num_prime::nt_funcs::is_prime64(small);
    }
    let Some(number) = number.as_ubig().filter(|number| number.bit(0)) else { return false };
    let ring = dashu_int::fast_div::ConstDivisor::new(number.clone());
    let twos = (number - 1u8).trailing_zeros().unwrap_or(0);
    let one = ring.reduce(1u8);
    let odd = (number - 1u8) >> twos;
    [2u8, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].into_iter().all(|base| {
        let start = ring.reduce(base).pow(&odd);
        let mut squares = std::iter::successors(Some(start.clone()), |power| Some(power.sqr()));
        start == one || squares.by_ref().take(twos).any(|power| power == -one.clone())
    })
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Whole(a), Self::Whole(b)) => a.cmp(b),
            _ => self.ratio().cmp(&other.ratio()),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Whole(whole) => whole.fmt(formatter),
            Self::Fraction(ratio) => ratio.fmt(formatter),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn primes_past_64_bits() {
        let mersenne = |exponent| IBig::from(2).pow(exponent) - IBig::ONE;
        assert_eq!([61, 67, 89, 127].map(|e| is_prime(&mersenne(e))), [true, false, true, true]);
        assert!(!is_prime(&IBig::from(-7)));
    }
}
