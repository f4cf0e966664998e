//! **posta**: a postman stops at houses 1, x + 1, 2x + 1, … Find the largest x with which he stops
//! at every listed house.
//!
//! He stops at house `a` exactly when x divides its distance from house 1, `a - 1`. So x must
//! divide every distance, and the largest such number is their greatest common divisor. House 1
//! has distance 0, which every x divides.

pub(crate) mod steps;
pub(crate) mod tuned;

use num_integer::gcd;

use super::{Bounds, Error, require_at_least};

pub(super) const LIMITS: Bounds = Bounds {
    least_count: 2,
    most_count: 100_000,
    least_value: 1,
    most_value: 10u64.pow(18),
    increasing: true,
};

/// The largest step that reaches all `houses` from house 1. They may come in any order.
///
/// Takes one gcd a house: O(n log a) time for n houses up to a, and no extra memory.
///
/// # Errors
///
/// If there are no houses, if one is 0, or if all are 1.
///
/// ```
/// assert_eq!(ciur::posta::largest_step(&[7, 16]), Ok(3));
/// assert_eq!(ciur::posta::largest_step(&[1, 1]), Err(ciur::Error::NoLargestStep));
/// ```
pub fn largest_step(houses: &[u64]) -> Result<u64, Error> {
    require_at_least(LIMITS.least_value, houses)?;
    let divisor = houses.iter().fold(0, |divisor, house| gcd(divisor, house - 1));
    step_from((!houses.is_empty()).then_some(divisor))
}

/// The answer, given the gcd of the distances if there were any.
fn step_from(divisor: Option<u64>) -> Result<u64, Error> {
    match divisor {
        None => Err(Error::NoValues),
        Some(0) => Err(Error::NoLargestStep),
        Some(step) => Ok(step),
    }
}
