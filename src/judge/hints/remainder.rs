//! In C++ and Rust, the remainder of a negative number is negative.

use super::boundary::first_wrong_value;
use super::{Failing, Hint};
use crate::judge::Submission;

/// A smaller difference could match some number in the source by chance.
const LEAST_MODULUS: i128 = 100;

pub(super) fn hint(submission: &Submission, failing: &Failing) -> Option<Hint> {
    let (got, answer) = first_wrong_value(failing)?;
    let modulus =
        answer.checked_sub(got).filter(|&it| got < 0 && answer >= 0 && it >= LEAST_MODULUS)?;
    let source = String::from_utf8_lossy(&submission.source.bytes).replace([' ', '\'', '_'], "");
    let spellings = [modulus.to_string(), format!("1e9+{}", modulus - 1_000_000_000)];
    let is_used = source.contains('%') && spellings.iter().any(|it| source.contains(it));
    is_used.then_some(Hint::NegativeRemainder { got, modulus })
}
