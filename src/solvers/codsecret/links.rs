//! Which neighbours in a run of numbers divide one another, as one bit each.

use super::related;
use crate::text::system::{Instructions, Vectors};

/// Bit i says that numbers i and i + 1 of the run are related.
#[derive(Default, Clone)]
pub(crate) struct Links {
    words: Vec<u64>,
    /// Every number's bits, or-ed: an upper bound on them all.
    pub(super) bound: u64,
}

impl Links {
    pub(super) fn compute(&mut self, numbers: &[u64]) -> &Self {
        match Vectors::best().instructions() {
            Instructions::Portable => self.compute_by(numbers, |_, window| portable_word(window)),
            // SAFETY: the processor has AVX2, which the larger set includes.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 | Instructions::Avx512 => unsafe { self.compute_with_avx2(numbers) },
        }
        self
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn compute_with_avx2(&mut self, numbers: &[u64]) {
        self.compute_by(numbers, |bound, window| match window.try_into() {
            Ok(full) if bound < 1 << f32::MANTISSA_DIGITS => avx2_word(full),
            _ => portable_word(window),
        });
    }

    #[inline(always)]
    fn compute_by(&mut self, numbers: &[u64], word: impl Fn(u64, &[u64]) -> u64) {
        self.bound = numbers.iter().fold(0, |bound, number| bound | number);
        self.words.clear();
        for start in (0..numbers.len()).step_by(64) {
            self.words.push(word(self.bound, &numbers[start..numbers.len().min(start + 65)]));
        }
        self.words.push(0);
    }

    /// The 64 links from number `start` on; those past the end are 0.
    #[inline]
    pub(super) fn starting_at(&self, start: usize) -> u64 {
        let pair = &self.words[start / 64..][..2];
        ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (start % 64)) as u64
    }
}

fn portable_word(window: &[u64]) -> u64 {
    window.windows(2).rev().fold(0, |word, pair| word << 1 | u64::from(related(pair[0], pair[1])))
}

/// For numbers that an `f32` holds exactly. If one divides the other, the quotient is exact too;
/// if not, no whole quotient multiplies back to the larger one.
#[cfg(target_arch = "x86_64")]
#[inline]
#[target_feature(enable = "avx2")]
fn avx2_word(window: &[u64; 65]) -> u64 {
    use std::arch::x86_64::*;
    let narrow: [i32; 65] = std::array::from_fn(|index| window[index] as i32);
    let load = |start: usize| {
        // SAFETY: the slice has the eight numbers read, and this load needs no alignment.
        _mm256_cvtepi32_ps(unsafe { _mm256_loadu_si256(narrow[start..][..8].as_ptr().cast()) })
    };
    (0..8).fold(0, |word, group| {
        let (left, right) = (load(8 * group), load(8 * group + 1));
        let (small, large) = (_mm256_min_ps(left, right), _mm256_max_ps(left, right));
        let back = _mm256_mul_ps(_mm256_floor_ps(_mm256_div_ps(large, small)), small);
        word | (_mm256_movemask_ps(_mm256_cmp_ps(back, large, _CMP_EQ_OQ)) as u64) << (8 * group)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_paths_agree_with_division_at_every_length() {
        let mut random = crate::testing::seeded(3);
        for length in (1..200).chain([20_000]) {
            for most in [9, (1 << 24) - 1, 1 << 25, u64::MAX] {
                let mut numbers = vec![1];
                while numbers.len() < length {
                    // A multiple near the top or its neighbour, where rounding would show.
                    let small = random.of_bits_up_to(24).clamp(1, most);
                    numbers.extend([small, (most / small * small - random.below(2)).max(1)]);
                }
                numbers.truncate(length);
                let mut chosen = Links::default();
                let mut portable = Links::default();
                chosen.compute(&numbers);
                portable.compute_by(&numbers, |_, window| portable_word(window));
                assert_eq!(chosen.words, portable.words);
                for (index, pair) in numbers.windows(2).enumerate() {
                    let divides = pair[0] % pair[1] == 0 || pair[1] % pair[0] == 0;
                    assert_eq!(chosen.starting_at(index) & 1 == 1, divides, "{pair:?}");
                }
            }
        }
    }
}
