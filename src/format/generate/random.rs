//! Seeded randomness that is the same on every platform: integers only, reduced by our own code.

use dashu_base::BitTest;
use dashu_int::IBig;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::format::number::modulo;

pub(super) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// From 0 to `end - 1`; 0 if `end` is 0.
    pub(super) fn below(&mut self, end: usize) -> usize {
        ((u128::from(self.0.next_u64()) * end as u128) >> 64) as usize
    }

    pub(super) fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// From `low` to `high`, both included.
    pub(super) fn between(&mut self, low: i128, high: i128) -> i128 {
        let width = high.abs_diff(low) + 1;
        let first = u128::from(self.0.next_u64());
        let offset = if width >> 62 == 0 {
            (first * width) >> 64
        } else {
            (first << 64 | u128::from(self.0.next_u64())) % width
        };
        low + offset as i128
    }

    /// From `low` to `high`, with every order of magnitude above `low` as likely as another.
    pub(super) fn logarithmic(&mut self, low: i128, high: i128) -> i128 {
        let width = high - low;
        let bits = self.below(129 - width.leading_zeros() as usize);
        low + self.between(1 << bits >> 1, width.min((1 << bits) - 1))
    }

    pub(super) fn between_big(&mut self, low: &IBig, high: &IBig) -> IBig {
        let width = high - low + IBig::ONE;
        let bytes: Vec<u8> =
            (0..width.bit_len() / 64 + 2).flat_map(|_| self.0.next_u64().to_le_bytes()).collect();
        low + modulo(&IBig::from_le_bytes(&bytes), &width)
    }
}
