//! Which small scores have come up, as one bit each.

use std::iter;

/// Enough for every score that the statement allows.
const WORDS: usize = (1 << 17) / 64;
/// So many scores are checked to be small with one branch.
const GROUP: usize = 64;

#[derive(Clone)]
pub(super) struct Seen(Box<[u64; WORDS]>);

impl Default for Seen {
    fn default() -> Self {
        Self(Box::new([0; WORDS]))
    }
}

impl Seen {
    /// Ticks off the small `scores`, and returns the others.
    pub(super) fn tick(&mut self, scores: &[u64]) -> Vec<u64> {
        let is_small = |score: u64| score < 64 * WORDS as u64;
        let words = &mut *self.0;
        // Asking first whether it is ticked already would cost more, in wrong guesses.
        let mut tick = |score: u64| words[(score / 64) as usize % WORDS] |= 1 << (score % 64);
        let mut large = Vec::new();
        for group in scores.chunks(GROUP) {
            if is_small(group.iter().fold(0, |all, score| all | score)) {
                group.iter().for_each(|&score| tick(score));
            } else {
                for &score in group {
                    if is_small(score) { tick(score) } else { large.push(score) }
                }
            }
        }
        large
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0.iter()).for_each(|(word, other)| *word |= other);
    }

    pub(super) fn descending(self) -> impl Iterator<Item = u64> {
        (0..WORDS).rev().flat_map(move |index| {
            let mut bits = self.0[index];
            iter::from_fn(move || {
                let top = bits.checked_ilog2()?;
                bits ^= 1 << top;
                Some(64 * index as u64 + u64::from(top))
            })
        })
    }
}
