//! The two passes for AVX-512: words are copied eight at a time, and converted likewise.

use std::arch::x86_64::*;

use super::strips::{self, CHUNK, Counts, DIGIT_BIT, Declined, Planes, ROOM};
use crate::text::blocks::Chunk;

#[target_feature(enable = "avx512dq,avx512vbmi,avx512vbmi2,bmi1,popcnt")]
pub(super) fn scan(block: &Chunk, least: u64, values: &mut Vec<u64>) -> Option<u64> {
    strips::scan(
        block,
        values,
        |width, strip, planes| match width {
            1 => collect::<1, 2>(strip, planes),
            2 => collect::<2, 1>(strip, planes),
            _ => collect::<3, 1>(strip, planes),
        },
        |width, planes, output| match width {
            1 => convert::<1>(planes, least, output),
            2 => convert::<2>(planes, least, output),
            _ => convert::<3>(planes, least, output),
        },
    )
}

/// The first pass, which stores each word with its last byte first. Groups of eight are copied
/// `BATCH` at a time, even past the chunk's last number, because a loop of predictable length
/// costs less than the wasted copies.
#[target_feature(enable = "avx512vbmi,avx512vbmi2,bmi1,popcnt")]
fn collect<const WIDTH: usize, const BATCH: usize>(
    strip: &[u8],
    planes: &mut Planes,
) -> Option<Counts> {
    let mut counts = Counts::default();
    let mut after_digit = u64::from(strip[CHUNK - 1].is_ascii_digit());
    for [before, chunk] in strip.as_chunks::<CHUNK>().0.array_windows() {
        let previous = load(before);
        let text = load(chunk);
        let digits = _mm512_cmplt_epu8_mask(_mm512_sub_epi8(text, bytes(b'0')), bytes(10));
        let equal = |byte| _mm512_cmpeq_epi8_mask(text, bytes(byte));
        counts.lines += strips::line_ends(digits, before[CHUNK - 1], equal)?;
        let ends = !digits & (digits << 1 | after_digit);
        after_digit = digits >> 63;
        // Places count from the start of the previous chunk, where a number may begin.
        let places = _mm512_maskz_compress_epi8(ends, table(|at| CHUNK + at));
        let slot = counts.numbers.min(ROOM - CHUNK);
        let found = ends.count_ones() as usize;
        for first in (0..CHUNK / 2).step_by(8) {
            if first > 0 && first % (8 * BATCH) == 0 && first >= found {
                break;
            }
            let ends = _mm512_permutexvar_epi8(table(|at| first + at / 8), places);
            for (depth, plane) in planes[..WIDTH].iter_mut().enumerate() {
                let places = _mm512_sub_epi8(ends, table(|at| 1 + at % 8 + 8 * depth));
                let words = _mm512_permutex2var_epi8(previous, places, text);
                store(plane[slot + first..].first_chunk_mut()?, words);
            }
        }
        counts.numbers += found;
    }
    Some(counts)
}

/// The second pass.
#[target_feature(enable = "avx512dq,avx512bw")]
fn convert<const WIDTH: usize>(
    planes: &Planes,
    least: u64,
    output: &mut [u64],
) -> Result<(), Declined> {
    let mut any_unfinished = 0;
    let mut out_of_range = 0;
    for (group, output) in output.as_chunks_mut::<8>().0.iter_mut().enumerate().take(ROOM / 8) {
        let mut value = lanes(0);
        let mut unfinished = u8::MAX;
        for (depth, plane) in planes[..WIDTH].iter().enumerate() {
            // Subtracting 1 sets the bits below the first separator.
            let word = load(&plane[8 * group..]);
            let separators = _mm512_andnot_si512(word, bytes(DIGIT_BIT));
            let kept = _mm512_maskz_sub_epi64(unfinished, separators, lanes(1));
            unfinished = _mm512_mask_testn_epi64_mask(unfinished, separators, separators);
            let part = eight_digits(_mm512_and_si512(_mm512_subs_epu8(word, bytes(b'0')), kept));
            let weight = lanes(10u64.pow(8 * depth as u32));
            value = _mm512_add_epi64(value, _mm512_mullo_epi64(part, weight));
            if depth == 2 {
                // 2^64 is 1844.67 × 10^16: from 1844 × 10^16 up, a value that fits has its top bit.
                let most = _mm512_add_epi64(lanes(1843), _mm512_srli_epi64(value, 63));
                out_of_range |= _mm512_cmpgt_epu64_mask(part, most);
            }
        }
        out_of_range |= _mm512_cmplt_epu64_mask(value, lanes(least));
        any_unfinished |= unfinished;
        store(output, value);
    }
    match (any_unfinished, out_of_range) {
        (0, 0) => Ok(()),
        (0, _) => Err(Declined::NotPlain),
        _ => Err(Declined::NeedsMorePlanes),
    }
}

/// Joins the eight digits of each lane, the last one first, into pairs, fours, then one number.
#[inline]
#[target_feature(enable = "avx512bw")]
fn eight_digits(digits: __m512i) -> __m512i {
    let pairs = _mm512_maddubs_epi16(digits, _mm512_set1_epi16(1 | 10 << 8));
    let fours = _mm512_madd_epi16(pairs, _mm512_set1_epi32(1 | 100 << 16));
    let packed = _mm512_or_si512(fours, _mm512_srli_epi64(fours, 16));
    _mm512_madd_epi16(packed, lanes(1 | 10_000 << 16))
}

/// A constant, given by what its byte at each place is.
#[inline]
#[target_feature(enable = "avx512f")]
fn table(byte: impl Fn(usize) -> usize) -> __m512i {
    let mut bytes = [0; CHUNK];
    for (at, place) in bytes.iter_mut().enumerate() {
        *place = byte(at) as u8;
    }
    load(&bytes)
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load<Number: Into<u64>>(numbers: &[Number]) -> __m512i {
    assert!(size_of_val(numbers) >= 64);
    // SAFETY: the slice has 64 bytes of plain integers, and this load needs no alignment.
    unsafe { _mm512_loadu_si512(numbers.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn store(numbers: &mut [u64; 8], vector: __m512i) {
    // SAFETY: the array has the 64 bytes stored, and this store needs no alignment.
    unsafe { _mm512_storeu_si512(numbers.as_mut_ptr().cast(), vector) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn bytes(byte: u8) -> __m512i {
    _mm512_set1_epi8(byte as i8)
}

#[inline]
#[target_feature(enable = "avx512f")]
fn lanes(lane: u64) -> __m512i {
    _mm512_set1_epi64(lane as i64)
}
