//! Which small scores have come up, as one bit each that any core can set.

use std::iter;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Enough for every score that the statement allows.
const WORDS: usize = (1 << 17) / 64;
const GROUP: usize = 8;

/// A clone is the same set.
#[derive(Clone)]
pub(super) struct Seen(Arc<[AtomicU64]>);

impl Default for Seen {
    fn default() -> Self {
        Self((0..WORDS).map(|_| AtomicU64::new(0)).collect())
    }
}

impl Seen {
    /// Ticks off the small `scores`, and hands the others to `large`.
    pub(super) fn tick(&self, scores: &[u64], mut large: impl FnMut(u64)) {
        let words = &self.0[..WORDS];
        // In a long list nearly all are ticked already, and a group shows that with one branch.
        let is_ticked = |group: &[u64; GROUP]| {
            let bit =
                |score: u64| words[(score / 64) as usize % WORDS].load(Relaxed) >> (score % 64);
            group.iter().fold(0, |all, score| all | score) < 64 * WORDS as u64
                && group.iter().fold(1, |all, &score| all & bit(score)) == 1
        };
        let mut tick_one = |&score: &u64| {
            let bit = 1 << (score % 64);
            match usize::try_from(score / 64).ok().and_then(|index| words.get(index)) {
                // Only a change is written, so that the cores can all keep the words in cache.
                Some(word) if word.load(Relaxed) & bit == 0 => _ = word.fetch_or(bit, Relaxed),
                Some(_) => {}
                None => large(score),
            }
        };
        let (groups, rest) = scores.as_chunks();
        for group in groups {
            if !is_ticked(group) {
                group.iter().for_each(&mut tick_one);
            }
        }
        rest.iter().for_each(tick_one);
    }

    pub(super) fn descending(&self) -> impl Iterator<Item = u64> {
        self.0.iter().enumerate().rev().flat_map(|(index, word)| {
            let mut bits = word.load(Relaxed);
            iter::from_fn(move || {
                let top = bits.checked_ilog2()?;
                bits ^= 1 << top;
                Some(64 * index as u64 + u64::from(top))
            })
        })
    }
}
