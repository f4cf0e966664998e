//! Sets of integers too sparse to find by chance, whose next member can be worked out.

use dashu_base::{SquareRoot, UnsignedAbs};
use dashu_int::IBig;

use crate::format::number::power_of_ten;
use crate::format::spelling::digits;

#[derive(Debug, Clone, PartialEq)]
pub(in crate::format) enum Sieve {
    Square,
    Palindrome,
    /// Written with these digits alone. They are sorted.
    Digits(Vec<char>),
}

impl Sieve {
    pub(super) fn contains(&self, value: &IBig) -> bool {
        self.up_from(value).as_ref() == Some(value)
    }

    /// The least member that is at least `start`.
    pub(super) fn up_from(&self, start: &IBig) -> Option<IBig> {
        match self {
            Self::Square if *start < IBig::ZERO => Some(IBig::ZERO),
            _ if *start < IBig::ZERO => {
                self.inward(&-start).map(|size| -size).or_else(|| self.outward(&IBig::ZERO))
            }
            _ => self.outward(start),
        }
    }

    /// The greatest member that is at most `start`.
    pub(super) fn down_from(&self, start: &IBig) -> Option<IBig> {
        match self {
            Self::Square => (*start >= IBig::ZERO).then(|| self.inward(start))?,
            _ => self.up_from(&-start).map(|member| -member),
        }
    }

    /// The first member from `start` away from zero. `start` is not negative.
    fn outward(&self, start: &IBig) -> Option<IBig> {
        let spelt = digits(start);
        match self {
            Self::Square => {
                let root = IBig::from(start.unsigned_abs().sqrt());
                Some(if root.pow(2) == *start { start.clone() } else { (root + IBig::ONE).pow(2) })
            }
            Self::Palindrome => {
                let half = first_half(&spelt);
                let level = mirrored(&half, spelt.len());
                // A half of nines mirrors to the greatest of its length, so it is never raised.
                Some(if level >= *start { level } else { mirrored(&(half + 1), spelt.len()) })
            }
            Self::Digits(allowed) => {
                let Some(odd) = spelt.iter().position(|digit| !allowed.contains(digit)) else {
                    return Some(start.clone());
                };
                let above = |digit: char| allowed.iter().copied().find(|&it| it > digit);
                Some(match (0..=odd).rev().find_map(|at| Some((at, above(spelt[at])?))) {
                    Some((at, digit)) => padded(&spelt[..at], digit, allowed[0], spelt.len()),
                    None => padded(&[], above('0')?, allowed[0], spelt.len() + 1),
                })
            }
        }
    }

    /// The first member from `start` towards zero. `start` is not negative.
    fn inward(&self, start: &IBig) -> Option<IBig> {
        let spelt = digits(start);
        match self {
            Self::Square => Some(IBig::from(start.unsigned_abs().sqrt()).pow(2)),
            Self::Palindrome => {
                let half = first_half(&spelt);
                let level = mirrored(&half, spelt.len());
                Some(match level <= *start {
                    true => level,
                    false if *start == power_of_ten(spelt.len() - 1) => start - 1,
                    false => mirrored(&(half - 1), spelt.len()),
                })
            }
            Self::Digits(allowed) => {
                let Some(odd) = spelt.iter().position(|digit| !allowed.contains(digit)) else {
                    return Some(start.clone());
                };
                let top = *allowed.last()?;
                let below = |digit: char| allowed.iter().copied().rfind(|&it| it < digit);
                match (0..=odd).rev().find_map(|at| Some((at, below(spelt[at])?))) {
                    Some((at, digit)) => Some(padded(&spelt[..at], digit, top, spelt.len())),
                    None => (spelt.len() > 1).then(|| padded(&[], top, top, spelt.len() - 1)),
                }
            }
        }
    }

    /// A number that goes up by 1 from each `member` to the next, on either side of zero.
    pub(super) fn rank(&self, member: &IBig) -> IBig {
        let spelt = digits(member);
        let rank = match self {
            Self::Square => member.unsigned_abs().sqrt().into(),
            Self::Palindrome => first_half(&spelt) + power_of_ten(spelt.len() / 2) - 1,
            Self::Digits(allowed) => spelt.iter().fold(IBig::ZERO, |rank, digit| {
                let place = allowed.partition_point(|it| it < digit);
                rank * allowed.len() + place + usize::from(allowed[0] != '0')
            }),
        };
        rank * member.signum()
    }
}

pub(in crate::format) fn number_of(digits: impl IntoIterator<Item = char>) -> IBig {
    String::from_iter(digits).parse().unwrap_or_default()
}

/// With the middle digit, if there is one.
fn first_half(digits: &[char]) -> IBig {
    number_of(digits[..digits.len().div_ceil(2)].iter().copied())
}

fn mirrored(half: &IBig, length: usize) -> IBig {
    let half = digits(half);
    number_of(half.iter().chain(half.iter().rev().skip(length % 2)).copied())
}

/// `start`, then `next`, then `filler` up to `length` digits.
fn padded(start: &[char], next: char, filler: char, length: usize) -> IBig {
    number_of(start.iter().copied().chain([next]).chain(std::iter::repeat(filler)).take(length))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_and_ranks_agree_with_a_list() {
        let spelt = |value: i32| value.abs().to_string();
        type Twin<'a> = Box<dyn Fn(i32) -> bool + 'a>;
        let mut cases: Vec<(Sieve, Twin)> = vec![
            (Sieve::Square, Box::new(|value| value >= 0 && value.isqrt().pow(2) == value)),
            (Sieve::Palindrome, Box::new(|it| spelt(it).chars().rev().eq(spelt(it).chars()))),
        ];
        for set in ["0", "01", "7", "123456789", "02468", "39"] {
            let has = move |value| spelt(value).chars().all(|digit| set.contains(digit));
            cases.push((Sieve::Digits(set.chars().collect()), Box::new(has)));
        }
        for (sieve, has) in cases {
            let all: Vec<IBig> = (-10_000..=10_000).filter(|&it| has(it)).map(IBig::from).collect();
            for start in (-1200..1200).map(IBig::from) {
                let next = all.get(all.partition_point(|it| *it < start));
                assert_eq!(sieve.up_from(&start).as_ref(), next, "{sieve:?} {start}");
                let last = all[..all.partition_point(|it| *it <= start)].last();
                assert_eq!(sieve.down_from(&start).as_ref(), last, "{sieve:?} {start}");
            }
            for pair in all.windows(2).filter(|pair| pair[0] >= IBig::ZERO) {
                assert_eq!(sieve.rank(&pair[1]) - sieve.rank(&pair[0]), IBig::ONE, "{sieve:?}");
            }
        }
    }
}
