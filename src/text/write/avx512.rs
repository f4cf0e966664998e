//! Turns numbers of up to seven digits into text, eight at a time.

use std::arch::x86_64::*;

#[target_feature(enable = "avx512dq,avx512vbmi2,popcnt")]
pub(super) fn put_all<T: Copy + Into<u64>>(values: &[T], text: &mut [u8]) -> usize {
    let (groups, rest) = values.as_chunks::<8>();
    let mut len = 0;
    for group in groups {
        let [a, b, c, d, e, f, g, h] = group.map(|value| value.into() as i64);
        let values = _mm512_setr_epi64(a, b, c, d, e, f, g, h);
        let long = _mm512_cmpge_epu64_mask(values, _mm512_set1_epi64(10_000_000));
        len += match text[len..].first_chunk_mut() {
            Some(room) if long == 0 => put_group(values, room),
            _ => super::put_each(group, &mut text[len..]),
        };
    }
    len + super::put_each(rest, &mut text[len..])
}

#[inline]
#[target_feature(enable = "avx512dq,avx512vbmi2,popcnt")]
fn put_group(values: __m512i, room: &mut [u8; 64]) -> usize {
    let lanes = _mm512_set1_epi64;
    let halves = _mm512_set1_epi16;
    // Split into fours, twos and ones, dividing by multiplying with a reciprocal.
    let high = _mm512_srli_epi64(_mm512_mul_epu32(values, lanes(0xd1b7_1759)), 45);
    let low = _mm512_sub_epi32(values, _mm512_mul_epu32(high, lanes(10_000)));
    let fours = _mm512_or_si512(high, _mm512_slli_epi64(low, 32));
    let high = _mm512_srli_epi16(_mm512_mulhi_epu16(fours, halves(5243)), 3);
    let low = _mm512_sub_epi16(fours, _mm512_mullo_epi16(high, halves(100)));
    let twos = _mm512_or_si512(high, _mm512_slli_epi32(low, 16));
    // tens + 256 × (two − 10 × tens)
    let tens = _mm512_mulhi_epu16(twos, halves(6554));
    let digits =
        _mm512_sub_epi16(_mm512_slli_epi16(twos, 8), _mm512_mullo_epi16(tens, halves(2559)));
    // The first of eight digits is 0, and dropping it leaves the last byte for the space.
    let digits = _mm512_srli_epi64(digits, 8);
    // Negating sets the bits above the lowest one. The extra bit keeps the only digit of 0.
    let marked = _mm512_or_si512(digits, lanes(1 << 48));
    let significant = _mm512_or_si512(marked, _mm512_sub_epi64(lanes(0), marked));
    let kept = _mm512_test_epi8_mask(significant, significant);
    let characters = _mm512_or_si512(digits, lanes(i64::from_le_bytes(*b"0000000 ")));
    // SAFETY: `room` has the 64 bytes stored, and this store needs no alignment.
    unsafe {
        _mm512_storeu_si512(room.as_mut_ptr().cast(), _mm512_maskz_compress_epi8(kept, characters))
    };
    kept.count_ones() as usize
}
