//! Inputs that are small enough to work out on paper.

use std::collections::HashSet;

use crate::format::Format;
use crate::format::generate::{Generator, Recipe, Size};
use crate::judge::tokens;

const DRAWS: u64 = 500;
const MOST_VALUES: usize = 20;
const MOST_BYTES: usize = 70;
const MOST_DIGITS: usize = 7;
/// Where there is no count, a cap limits the values, so some are large.
const CAPS: [u64; 13] = [3, 4, 2, 5, 3, 6, 4, 9, 5, 30, 200, 2000, 100_000];
const MAGNITUDES: [u64; 7] = [3, 9, 5, 30, 9, 300, 5000];

pub(crate) fn fits(text: &[u8]) -> bool {
    tokens(text).count() <= MOST_VALUES && text.trim_ascii().len() <= MOST_BYTES
}

/// How much work it is, in values. A large number is much more than its digits.
pub(super) fn effort(text: &[u8]) -> f64 {
    let of_token = |token: &[u8]| match token.iter().filter(|byte| byte.is_ascii_digit()).count() {
        0 => 1.0 + token.len() as f64 / 3.0,
        digits => 1.0 + (digits as f64 - 1.0).powi(2) / 2.0,
    };
    tokens(text).map(of_token).sum()
}

/// Different ones, in no order of size.
pub(in crate::judge) fn inputs(format: &Format, seed: u64) -> Vec<Vec<u8>> {
    let generator = Generator::new(format);
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    let mut too_large = u64::MAX;
    for nth in 0..DRAWS {
        let cap = CAPS[nth as usize % CAPS.len()];
        let mut recipe = Recipe::of_seed(seed.wrapping_mul(DRAWS).wrapping_add(nth)).capped(cap);
        recipe.size = [Size::Greatest, Size::Tiny, Size::Middling, Size::Greatest, Size::Least]
            [nth as usize % 5];
        recipe.magnitude = Some(MAGNITUDES[nth as usize % MAGNITUDES.len()].max(cap));
        let made = (cap < too_large).then(|| generator.generate(&recipe, &|_| true).ok()).flatten();
        let Some(text) = made.map(|made| made.text.into_bytes()) else { continue };
        // Higher caps would only take long to make.
        if text.len() > 10 * MOST_BYTES {
            too_large = cap.max(30);
        }
        let is_short =
            |token: &[u8]| token.iter().filter(|byte| byte.is_ascii_digit()).count() <= MOST_DIGITS;
        if fits(&text) && tokens(&text).all(is_short) && seen.insert(text.clone()) {
            found.push(text);
        }
    }
    found
}
