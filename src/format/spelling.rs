//! What is asked of how one value is spelt: its digits, its words and its brackets.

use dashu_base::{SquareRootRem, UnsignedAbs};
use dashu_int::{IBig, UBig};

/// Each opening bracket with its closing one.
pub(super) const BRACKETS: [[char; 2]; 3] = [['(', ')'], ['[', ']'], ['{', '}']];

/// Without its sign.
pub(super) fn digits(number: &IBig) -> Vec<char> {
    number.unsigned_abs().to_string().chars().collect()
}

pub(super) fn digit_count(number: &IBig) -> usize {
    if number.is_zero() { 1 } else { number.ilog(&UBig::from(10u8)) + 1 }
}

pub(super) fn is_square(number: &IBig) -> bool {
    number.as_ubig().is_some_and(|number| number.sqrt_rem().1.is_zero())
}

pub(super) fn is_palindrome(letters: &[char]) -> bool {
    letters.iter().eq(letters.iter().rev())
}

/// Makes the second half of `letters` the first one backwards.
pub(super) fn mirror(letters: &mut [char]) {
    for at in 0..letters.len() / 2 {
        letters[letters.len() - 1 - at] = letters[at];
    }
}

pub(super) fn words(line: &[char]) -> impl Iterator<Item = &[char]> {
    line.split(|&letter| letter == ' ').filter(|word| !word.is_empty())
}

pub(super) fn is_spaced(line: &[char]) -> bool {
    line.is_empty() || line.split(|&letter| letter == ' ').all(|word| !word.is_empty())
}

/// The opening and the closing bracket of the kind that `letter` is.
pub(super) fn bracket_kind(letter: char) -> Option<[char; 2]> {
    BRACKETS.into_iter().find(|pair| pair.contains(&letter))
}

pub(super) fn is_balanced(text: &[char]) -> bool {
    let mut awaited = Vec::new();
    for &letter in text {
        match bracket_kind(letter) {
            Some([opening, closing]) if opening == letter => awaited.push(closing),
            Some(_) if awaited.pop() != Some(letter) => return false,
            _ => {}
        }
    }
    awaited.is_empty()
}
