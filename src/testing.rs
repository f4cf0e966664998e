//! Helpers for the unit tests.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

pub(crate) struct Seeded(TestRng);

pub(crate) fn seeded(seed: u8) -> Seeded {
    Seeded(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
}

impl Seeded {
    pub(crate) fn below(&mut self, end: u64) -> u64 {
        self.0.next_u64() % end
    }

    /// A number whose length in bits is uniform from 1 to `bits`.
    pub(crate) fn of_bits_up_to(&mut self, bits: u64) -> u64 {
        self.0.next_u64() >> (63 - self.below(bits))
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u64) as usize]
    }
}

/// Every list of 1 to `longest` values from `values`.
pub(crate) fn all_lists(values: std::ops::RangeInclusive<u64>, longest: usize) -> Vec<Vec<u64>> {
    let mut lists = vec![vec![]];
    let mut next = 0;
    while lists[next].len() < longest {
        let shorter = lists[next].clone();
        lists.extend(values.clone().map(|value| [&shorter[..], &[value]].concat()));
        next += 1;
    }
    lists.split_off(1)
}

/// `hash` continued over `text`, the same on every platform.
pub(crate) fn hashed(hash: u64, text: &str) -> u64 {
    text.bytes().fold(hash, |hash, byte| hash.wrapping_mul(1_000_003) ^ u64::from(byte))
}
