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

pub(super) fn words(line: &[char]) -> impl Iterator<Item = &[char]> {
    line.split(|&letter| letter == ' ').filter(|word| !word.is_empty())
}

pub(super) fn is_spaced(line: &[char]) -> bool {
    line.is_empty() || line.split(|&letter| letter == ' ').all(|word| !word.is_empty())
}

/// The places of the brackets that match, by their closing one; `None` if some bracket has no match.
pub(super) fn bracket_pairs(text: &[char]) -> Option<Vec<[usize; 2]>> {
    let mut open = Vec::new();
    let mut pairs = Vec::new();
    for (at, letter) in text.iter().enumerate() {
        match BRACKETS.iter().find(|pair| pair.contains(letter)) {
            Some([opening, _]) if opening == letter => open.push(at),
            Some([opening, _]) => pairs.push([open.pop().filter(|&it| text[it] == *opening)?, at]),
            None => {}
        }
    }
    open.is_empty().then_some(pairs)
}
