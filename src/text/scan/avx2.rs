//! The block scanner for AVX2.
//!
//! A strip of text is read in two passes. The first finds where numbers end, 64 bytes at a time,
//! and copies the 8, 16 or 24 bytes before each end into planes of 8-byte words. The second turns
//! four numbers at a time from digits into values. Neither branches on a number's length.

use std::arch::x86_64::*;

use crate::text::blocks::{Block, MARGIN};

const CHUNK: usize = 64;
const STRIP: usize = 2048;
/// A number that ends in a chunk may start this far before it.
const LOOK_BACK: usize = 24;
/// A strip's numbers, and room for the extra words that the first pass copies.
const PLANE: usize = STRIP / 2 + CHUNK;

/// Plane 0 has the last eight bytes of each number, plane 1 the eight before those.
type Planes = [[u64; PLANE]; 3];

enum Declined {
    NotPlain,
    /// A number fills all its planes, so it may be longer.
    NeedsMorePlanes,
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
pub(super) fn scan(block: &Block, least: u64, values: &mut Vec<u64>) -> Option<u64> {
    let text = block.with_margins();
    let mut planes = [[0; PLANE]; 3];
    let (mut width, mut count, mut line_ends) = (1, 0, 0);
    // One byte past the text, so that its last number ends.
    let end = MARGIN + block.text().len() + 1;
    for start in (MARGIN..end).step_by(STRIP) {
        let chunks = (end - start).min(STRIP).div_ceil(CHUNK);
        let strip = &text[start - LOOK_BACK..start + chunks * CHUNK];
        if values.len() < count + PLANE {
            values.resize(count + PLANE, 0);
        }
        let (found, ends) = loop {
            let output = &mut values[count..];
            match match width {
                1 => scan_strip::<1, 6>(strip, least, &mut planes, output),
                2 => scan_strip::<2, 4>(strip, least, &mut planes, output),
                _ => scan_strip::<3, 4>(strip, least, &mut planes, output),
            } {
                Ok(counts) => break counts,
                Err(Declined::NeedsMorePlanes) if width < 3 => width += 1,
                Err(_) => return None,
            }
        };
        count += found;
        line_ends += ends;
    }
    values.truncate(count);
    Some(line_ends)
}

/// Returns how many numbers and how many lines end in `strip`.
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn scan_strip<const WIDTH: usize, const BATCH: usize>(
    strip: &[u8],
    least: u64,
    planes: &mut Planes,
    output: &mut [u64],
) -> Result<(usize, u64), Declined> {
    let (count, line_ends) = collect::<WIDTH, BATCH>(strip, planes).ok_or(Declined::NotPlain)?;
    // Fill the last group of four with a number that passes every check.
    for plane in &mut planes[..WIDTH] {
        let first = plane[0];
        plane[count..count + 3].fill(first);
    }
    convert::<WIDTH>(planes, least, &mut output[..count.next_multiple_of(4)])?;
    Ok((count, line_ends))
}

/// The first pass. Words are copied `BATCH` at a time, even past the chunk's last number,
/// because a loop of predictable length costs less than the wasted copies.
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn collect<const WIDTH: usize, const BATCH: usize>(
    strip: &[u8],
    planes: &mut Planes,
) -> Option<(usize, u64)> {
    let (mut count, mut line_ends) = (0, 0);
    let mut after_digit = u64::from(strip[LOOK_BACK - 1].is_ascii_digit());
    let mut rest = strip;
    while let Some(window) = rest.first_chunk::<{ LOOK_BACK + CHUNK }>() {
        rest = &rest[CHUNK..];
        let halves = [load(&window[LOOK_BACK..]), load(&window[LOOK_BACK + 32..])];
        let equal = |byte: u8| bits(halves, |half| _mm256_cmpeq_epi8(half, bytes(byte)));
        // The addition moves the digits to the ten largest signed bytes.
        let digits =
            bits(halves, |half| _mm256_cmpgt_epi8(_mm256_add_epi8(half, bytes(70)), bytes(117)));
        let others = !(digits | equal(b' '));
        if others != 0 {
            let (lf, cr) = (equal(b'\n'), equal(b'\r'));
            if others != lf | cr | equal(b'\t') {
                return None;
            }
            let after_cr = cr << 1 | u64::from(window[LOOK_BACK - 1] == b'\r');
            line_ends += u64::from((cr | lf & !after_cr).count_ones());
        }
        let mut ends = !digits & (digits << 1 | after_digit);
        after_digit = digits >> 63;
        let mut slot = count;
        count += ends.count_ones() as usize;
        while slot < count.min(PLANE - BATCH) {
            for index in 0..BATCH {
                let end = LOOK_BACK + ends.trailing_zeros() as usize;
                ends &= ends.wrapping_sub(1);
                for (depth, plane) in planes[..WIDTH].iter_mut().enumerate() {
                    let word = window[end - 8 * (depth + 1)..].first_chunk()?;
                    plane[slot + index] = u64::from_le_bytes(*word);
                }
            }
            slot += BATCH;
        }
    }
    Some((count, line_ends))
}

/// The second pass.
#[target_feature(enable = "avx2")]
fn convert<const WIDTH: usize>(
    planes: &Planes,
    least: u64,
    output: &mut [u64],
) -> Result<(), Declined> {
    let zero = _mm256_setzero_si256();
    // Only the sign bit of each lane of these two matters.
    let (mut out_of_range, mut all_ended) = (zero, lanes(u64::MAX));
    for (group, output) in output.as_chunks_mut::<4>().0.iter_mut().enumerate().take(PLANE / 4) {
        let (mut value, mut ended) = (zero, zero);
        for (depth, plane) in planes[..WIDTH].iter().enumerate() {
            let word = load(&plane[4 * group..]);
            // Blank out the last separator and all that comes before it.
            let mut blank = _mm256_cmpgt_epi8(bytes(b'0'), word);
            blank = _mm256_or_si256(blank, _mm256_srli_epi64(blank, 8));
            blank = _mm256_or_si256(blank, _mm256_srli_epi64(blank, 16));
            blank = _mm256_or_si256(blank, _mm256_srli_epi64(blank, 32));
            blank = _mm256_or_si256(blank, ended);
            ended = _mm256_cmpgt_epi64(_mm256_and_si256(blank, lanes(1)), zero);
            let part = eight_digits(_mm256_andnot_si256(blank, _mm256_sub_epi8(word, bytes(b'0'))));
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
        all_ended = _mm256_and_si256(all_ended, ended);
        // SAFETY: `output` is four 64-bit numbers, which is the 32 bytes stored.
        unsafe { _mm256_storeu_si256(output.as_mut_ptr().cast(), value) };
    }
    let signs = |vector| _mm256_movemask_pd(_mm256_castsi256_pd(vector));
    match (signs(all_ended), signs(out_of_range)) {
        (0b1111, 0) => Ok(()),
        (0b1111, _) => Err(Declined::NotPlain),
        _ => Err(Declined::NeedsMorePlanes),
    }
}

/// Joins the eight digits of each lane into pairs, fours, then one number.
#[inline]
#[target_feature(enable = "avx2")]
fn eight_digits(digits: __m256i) -> __m256i {
    let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 | 1 << 8));
    let fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 | 1 << 16));
    let packed = _mm256_shuffle_epi8(
        fours,
        _mm256_setr_epi32(0x0504_0100, -1, 0x0d0c_0908, -1, 0x0504_0100, -1, 0x0d0c_0908, -1),
    );
    _mm256_madd_epi16(packed, lanes(10_000 | 1 << 16))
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
