//! Turns numbers of up to eight digits into text, four at a time.

use std::arch::x86_64::*;

const BATCH: usize = 64;
/// Eight digits and a space.
const LONGEST: usize = 9;

#[target_feature(enable = "avx2,bmi1,bmi2")]
pub(super) fn put_all<T: Copy + Into<u64>>(values: &[T], text: &mut [u8]) -> usize {
    let (batches, rest) = values.as_chunks::<BATCH>();
    let mut len = 0;
    for batch in batches {
        let short = batch.iter().fold(true, |short, &value| short & (value.into() < 100_000_000));
        len += match text[len..].first_chunk_mut() {
            Some(room) if short => put_batch(batch, room),
            _ => super::put_each(batch, &mut text[len..]),
        };
    }
    len + super::put_each(rest, &mut text[len..])
}

#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn put_batch<T: Copy + Into<u64>>(batch: &[T; BATCH], room: &mut [u8; BATCH * LONGEST]) -> usize {
    let lanes = _mm256_set1_epi64x;
    let halves = _mm256_set1_epi16;
    let mut vectors = [lanes(0); BATCH / 4];
    // Split into fours, twos and ones, dividing by multiplying with a reciprocal. Each split has
    // a loop of its own, so that its slow multiplications overlap with the next vector's.
    for (fours, values) in vectors.iter_mut().zip(batch.as_chunks::<4>().0) {
        let [a, b, c, d] = values.map(|value| value.into() as i64);
        let values = _mm256_setr_epi64x(a, b, c, d);
        let high = _mm256_srli_epi64(_mm256_mul_epu32(values, lanes(0xd1b7_1759)), 45);
        let low = _mm256_sub_epi32(values, _mm256_mul_epu32(high, lanes(10_000)));
        *fours = _mm256_or_si256(high, _mm256_slli_epi64(low, 32));
    }
    for fours in std::hint::black_box(&mut vectors) {
        let high = _mm256_srli_epi16(_mm256_mulhi_epu16(*fours, halves(5243)), 3);
        let low = _mm256_sub_epi16(*fours, _mm256_mullo_epi16(high, halves(100)));
        *fours = _mm256_or_si256(high, _mm256_slli_epi32(low, 16));
    }
    for twos in std::hint::black_box(&mut vectors) {
        // tens + 256 × (two − 10 × tens)
        let tens = _mm256_mulhi_epu16(*twos, halves(6554));
        *twos =
            _mm256_sub_epi16(_mm256_slli_epi16(*twos, 8), _mm256_mullo_epi16(tens, halves(2559)));
    }
    // SAFETY: both arrays are 512 bytes of plain integers.
    let words: &[u64; BATCH] = unsafe { std::mem::transmute(std::hint::black_box(&vectors)) };
    let mut len = 0;
    for digits in words {
        // The extra bit keeps the only digit of 0.
        let zero_bits = (digits | 1 << 56).trailing_zeros() & !7;
        // 0x10 | 0x20 makes a digit a character, and 0x20 alone makes what is shifted in a space.
        let word = (digits | 0x1010_1010_1010_1010) >> zero_bits | 0x2020_2020_2020_2020;
        room[len..len + LONGEST][..8].copy_from_slice(&word.to_le_bytes());
        room[len + 8] = b' ';
        len += LONGEST - zero_bits as usize / 8;
    }
    len
}
