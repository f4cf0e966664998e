//! **personality**: find the strongest of some scores.
//!
//! Scores are compared by the largest exponent in their prime factorisation, then by the largest
//! prime that has that exponent, then by their value. That is the dictionary order of the triples
//! (exponent, prime, score), so the answer is the score with the largest triple.

mod seen;
pub(crate) mod steps;
pub(crate) mod tuned;

use num_prime::nt_funcs::factorize64;

use super::{Bounds, Error, require_at_least};

pub(super) const LIMITS: Bounds = Bounds {
    least_count: 1,
    most_count: 10_000,
    least_value: 2,
    most_value: 100_000,
    increasing: false,
};

/// The strongest of `scores`.
///
/// Factorises each score once: about a^(1/4) steps for a score a, and no extra memory.
///
/// # Errors
///
/// If there are no scores, or if one is below 2 and so has no prime factor.
///
/// ```
/// // 864 = 2^5·3^3 and 972 = 2^2·3^5 tie on the exponent 5, and the prime 3 beats 2.
/// assert_eq!(ciur::personality::strongest(&[864, 972]), Ok(972));
/// ```
pub fn strongest(scores: &[u64]) -> Result<u64, Error> {
    require_at_least(LIMITS.least_value, scores)?;
    let best = scores.iter().map(|&score| Strength::of(score)).max();
    best.map(|best| best.score).ok_or(Error::NoValues)
}

/// The fields stand in the order in which they are compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub(crate) struct Strength {
    pub(crate) exponent: u32,
    pub(crate) prime: u64,
    pub(crate) score: u64,
}

impl Strength {
    fn of(score: u64) -> Self {
        let (exponent, prime) = factorise(score).map(|(p, e)| (e, p)).max().unwrap_or_default();
        Self { exponent, prime, score }
    }
}

/// The primes of `score` with their exponents, smallest first.
fn factorise(score: u64) -> impl Iterator<Item = (u64, u32)> {
    factorize64(score).into_iter().map(|(prime, exponent)| (prime, exponent as u32))
}
