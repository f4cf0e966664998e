//! The two passes for AVX2: words are copied one by one, and converted four at a time.

use std::arch::x86_64::*;

use super::strips::{self, CHUNK, Counts, DIGIT_BIT, Declined, Planes, ROOM};
use crate::text::blocks::Chunk;

#[target_feature(enable = "avx2,bmi1,popcnt")]
pub(super) fn scan(block: &Chunk, least: u64, values: &mut Vec<u64>) -> Option<u64> {
    strips::scan(
        block,
        values,
        |width, strip, planes| match width {
            1 => collect::<1, 6>(strip, planes),
            2 => collect::<2, 4>(strip, planes),
            _ => collect::<3, 4>(strip, planes),
        },
        |width, planes, output| match width {
            1 => convert::<1>(planes, least, output),
            2 => convert::<2>(planes, least, output),
            _ => convert::<3>(planes, least, output),
        },
    )
}

/// The first pass. Words are copied `BATCH` at a time, even past the chunk's last number,
/// because a loop of predictable length costs less than the wasted copies.
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn collect<const WIDTH: usize, const BATCH: usize>(
    strip: &[u8],
    planes: &mut Planes,
) -> Option<Counts> {
    let mut count = 0;
    let mut lines = 0;
    let mut after_digit = u64::from(strip[CHUNK - 1].is_ascii_digit());
    let mut rest = strip;
    while let Some(window) = rest.first_chunk::<{ 2 * CHUNK }>() {
        rest = &rest[CHUNK..];
        let halves = [load(&window[CHUNK..]), load(&window[CHUNK + 32..])];
        let equal = |byte: u8| bits(halves, |half| _mm256_cmpeq_epi8(half, bytes(byte)));
        // The addition moves the digits to the ten largest signed bytes.
        let digits =
            bits(halves, |half| _mm256_cmpgt_epi8(_mm256_add_epi8(half, bytes(70)), bytes(117)));
        lines += strips::line_ends(digits, window[CHUNK - 1], equal)?;
        let mut ends = !digits & (digits << 1 | after_digit);
        after_digit = digits >> 63;
        let mut slot = count;
        count += ends.count_ones() as usize;
        while slot < count.min(ROOM - BATCH) {
            for index in 0..BATCH {
                let end = CHUNK + ends.trailing_zeros() as usize;
                ends &= ends.wrapping_sub(1);
                for (depth, plane) in planes[..WIDTH].iter_mut().enumerate() {
                    let word = window[end - 8 * (depth + 1)..].first_chunk()?;
                    plane[slot + index] = u64::from_le_bytes(*word);
                }
            }
            slot += BATCH;
        }
    }
    Some(Counts { numbers: count, lines })
}

/// The second pass.
#[target_feature(enable = "avx2")]
fn convert<const WIDTH: usize>(
    planes: &Planes,
    least: u64,
    output: &mut [u64],
) -> Result<(), Declined> {
    let zero = _mm256_setzero_si256();
    let [low, high] = [0x0001_0203_0405_0607, 0x0809_0a0b_0c0d_0e0f];
    let reversing = _mm256_setr_epi64x(low, high, low, high);
    // Only the sign bit of each lane of these two matters.
    let mut out_of_range = zero;
    let mut any_unfinished = zero;
    for (group, output) in output.as_chunks_mut::<4>().0.iter_mut().enumerate().take(ROOM / 4) {
        let mut value = zero;
        let mut unfinished = lanes(u64::MAX);
        for (depth, plane) in planes[..WIDTH].iter().enumerate() {
            // With the last digit first, subtracting 1 sets the bits below the first separator.
            let word = _mm256_shuffle_epi8(load(&plane[4 * group..]), reversing);
            let separators = _mm256_andnot_si256(word, bytes(DIGIT_BIT));
            let kept = _mm256_and_si256(_mm256_sub_epi64(separators, lanes(1)), unfinished);
            unfinished = _mm256_and_si256(unfinished, _mm256_cmpeq_epi64(separators, zero));
            let part = eight_digits(_mm256_and_si256(_mm256_subs_epu8(word, bytes(b'0')), kept));
            value = _mm256_add_epi64(value, times(part, 10u64.pow(8 * depth as u32)));
            if depth == 2 {
                // 2^64 is 1844.67 × 10^16: from 1844 × 10^16 up, a value that fits has its top bit.
                let top_bit = _mm256_srli_epi64(value, 63);
                let room = _mm256_sub_epi64(_mm256_add_epi64(lanes(1843), top_bit), part);
                out_of_range = _mm256_or_si256(out_of_range, room);
            }
        }
        let below = _mm256_andnot_si256(value, _mm256_sub_epi64(value, lanes(least)));
        out_of_range = _mm256_or_si256(out_of_range, below);
        any_unfinished = _mm256_or_si256(any_unfinished, unfinished);
        // SAFETY: `output` is four 64-bit numbers, which is the 32 bytes stored.
        unsafe { _mm256_storeu_si256(output.as_mut_ptr().cast(), value) };
    }
    let signs = |vector| _mm256_movemask_pd(_mm256_castsi256_pd(vector));
    match (signs(any_unfinished), signs(out_of_range)) {
        (0, 0) => Ok(()),
        (0, _) => Err(Declined::NotPlain),
        _ => Err(Declined::NeedsMorePlanes),
    }
}

/// Joins the eight digits of each lane, the last one first, into pairs, fours, then one number.
#[inline]
#[target_feature(enable = "avx2")]
fn eight_digits(digits: __m256i) -> __m256i {
    let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 | 10 << 8));
    let fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 | 100 << 16));
    let packed = _mm256_or_si256(fours, _mm256_srli_epi64(fours, 16));
    _mm256_madd_epi16(packed, lanes(1 | 10_000 << 16))
}

/// Multiplies lanes of 32 bits by `factor`, wrapping at 64 bits.
#[inline]
#[target_feature(enable = "avx2")]
fn times(part: __m256i, factor: u64) -> __m256i {
    if factor == 1 {
        return part;
    }
    let high = _mm256_slli_epi64(_mm256_mul_epu32(part, lanes(factor >> 32)), 32);
    _mm256_add_epi64(_mm256_mul_epu32(part, lanes(factor)), high)
}

/// One bit for each byte of a chunk that passes `test`.
#[inline]
#[target_feature(enable = "avx2")]
fn bits([low, high]: [__m256i; 2], test: impl Fn(__m256i) -> __m256i) -> u64 {
    let half = |half| u64::from(_mm256_movemask_epi8(test(half)) as u32);
    half(low) | half(high) << 32
}

#[inline]
#[target_feature(enable = "avx2")]
fn load<Number: Into<u64>>(numbers: &[Number]) -> __m256i {
    assert!(size_of_val(numbers) >= 32);
    // SAFETY: the slice has 32 bytes of plain integers, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(numbers.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn bytes(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte as i8)
}

#[inline]
#[target_feature(enable = "avx2")]
fn lanes(lane: u64) -> __m256i {
    _mm256_set1_epi64x(lane as i64)
}
