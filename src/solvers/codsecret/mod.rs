//! **codsecret**: on a card of numbers, find the leftmost one whose two neighbours each divide it
//! or are its multiple, delete all three, and start again until there is none.
//!
//! Read the card from the left onto a stack that never holds three such numbers in a row. When a
//! new number arrives, the only triple that can be new is the top three, and it is the leftmost
//! on the whole card. Deleting it leaves a shorter stack, which still has no triple.

mod links;
mod rehearsal;
pub(crate) mod steps;
pub(crate) mod tuned;

use super::{Bounds, Error, require_at_least};

pub(super) const LIMITS: Bounds = Bounds {
    least_count: 1,
    most_count: 100_000,
    least_value: 1,
    most_value: 10_000_000,
    increasing: false,
};

/// What the problem prints when nothing is left on the card.
pub const EMPTY_CARD_MESSAGE: &str = "Merry Christmas";

/// The numbers left on `card` once no three can be deleted.
///
/// Takes O(n) time for n numbers, and memory for what is left.
///
/// # Errors
///
/// If a number is 0.
///
/// ```
/// assert_eq!(ciur::codsecret::remaining(&[2, 12, 6, 3, 10, 2, 4, 8, 3]), Ok(vec![3, 8, 3]));
/// ```
pub fn remaining(card: &[u64]) -> Result<Vec<u64>, Error> {
    require_at_least(LIMITS.least_value, card)?;
    let mut stack = Vec::new();
    for &number in card {
        push(&mut stack, number);
    }
    Ok(stack)
}

/// Puts `number` on `stack`, and returns the triple that this deletes.
fn push(stack: &mut Vec<u64>, number: u64) -> Option<[u64; 3]> {
    if let [.., left, middle] = stack[..]
        && related(middle, number)
        && related(left, middle)
    {
        stack.truncate(stack.len() - 2);
        return Some([left, middle, number]);
    }
    stack.push(number);
    None
}

/// Whether one divides the other. Only the smaller can.
fn related(a: u64, b: u64) -> bool {
    a.max(b).is_multiple_of(a.min(b))
}
