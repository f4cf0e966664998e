//! Writes a long list of numbers fast.

use std::io::{self, Write};

use super::pipeline;

const VALUES_PER_PIECE: usize = 16 * 1024;
/// Twenty digits and a space.
const LONGEST: usize = 21;
const EIGHT_DIGITS: u64 = 100_000_000;
const ASCII_ZEROS: u64 = 0x3030_3030_3030_3030;

/// How many numbers are turned into digits together.
const BATCH: usize = 64;

/// Writes `values` with a space between them and a line end after the last.
pub(crate) fn line<T: Copy + Into<u64> + Sync>(
    values: &[T],
    output: &mut (dyn Write + Send),
) -> io::Result<()> {
    #[derive(Default)]
    struct Piece {
        values: std::ops::Range<usize>,
        text: Vec<u8>,
        len: usize,
    }
    let mut starts = (0..values.len()).step_by(VALUES_PER_PIECE);
    let fetch = |piece: &mut Piece| {
        let start = starts.next();
        piece.values = start.map_or(0..0, |at| at..values.len().min(at + VALUES_PER_PIECE));
        Ok(start.is_some())
    };
    let work = |piece: &mut Piece| {
        if piece.text.is_empty() {
            piece.text = vec![0; (piece.values.len() + 1) * LONGEST];
        }
        piece.len = put_all(&values[piece.values.clone()], &mut piece.text);
        if piece.values.end == values.len() {
            piece.text[piece.len - 1] = b'\n';
        }
    };
    pipeline::run(Piece::default(), fetch, work, |piece| output.write_all(&piece.text[..piece.len]))
}

fn put_all<T: Copy + Into<u64>>(values: &[T], text: &mut [u8]) -> usize {
    let mut len = 0;
    let (batches, rest) = values.as_chunks::<BATCH>();
    for batch in batches {
        if batch.iter().fold(true, |short, &value| short & (value.into() < EIGHT_DIGITS)) {
            let digits = eight_digits(batch.map(|value| value.into() as u32));
            len += digits.iter().fold(0, |at, &word| at + put_short(word, &mut text[len + at..]));
        } else {
            len = batch.iter().fold(len, |at, &value| at + put(value.into(), &mut text[at..]));
        }
    }
    rest.iter().fold(len, |at, &value| at + put(value.into(), &mut text[at..]))
}

/// The eight digits of each number below 10^8, first digit in the lowest byte.
/// Every step is a loop over narrow lanes, which the compiler turns into vector code.
#[inline(always)]
fn eight_digits<const N: usize>(values: [u32; N]) -> [u64; N] {
    let (mut fours, mut twos, mut ones) = ([[0u16; 2]; N], [[[0u16; 2]; 2]; N], [[0u16; 4]; N]);
    for (halves, value) in fours.iter_mut().zip(values) {
        *halves = [(value / 10_000) as u16, (value % 10_000) as u16];
    }
    for (halves, four) in twos.as_flattened_mut().iter_mut().zip(fours.as_flattened()) {
        *halves = [four / 100, four % 100];
    }
    for (pair, two) in ones.as_flattened_mut().iter_mut().zip(twos.as_flattened().as_flattened()) {
        *pair = (two / 10) | (two % 10) << 8;
    }
    ones.map(|pairs| pairs.iter().rev().fold(0, |word, &pair| word << 16 | u64::from(pair)))
}

/// Puts `digits` without their leading zeros, then a space, and returns the length.
#[inline(always)]
fn put_short(digits: u64, text: &mut [u8]) -> usize {
    // The extra bit keeps the only digit of 0.
    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    let room = &mut text[..9];
    // The bytes shifted in become spaces, and the digits become characters.
    let word = (digits | 0x1010_1010_1010_1010) >> (8 * zeros) | 0x2020_2020_2020_2020;
    room[..8].copy_from_slice(&word.to_le_bytes());
    room[8] = b' ';
    9 - zeros
}

fn put(value: u64, text: &mut [u8]) -> usize {
    let [digits] = eight_digits([(value % EIGHT_DIGITS) as u32]);
    if value < EIGHT_DIGITS {
        return put_short(digits, text);
    }
    let start = put(value / EIGHT_DIGITS, text) - 1;
    text[start..][..8].copy_from_slice(&(digits | ASCII_ZEROS).to_le_bytes());
    text[start + 8] = b' ';
    start + 9
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_standard_formatter() {
        let mut random = crate::testing::seeded(2);
        let edges = (0..20).flat_map(|power| [10u64.pow(power) - 1, 10u64.pow(power)]);
        let all: Vec<u64> = edges
            .chain([u64::MAX])
            .chain((0..100_000).map(|at| random.of_bits_up_to(1 + at / 1600)))
            .collect();
        for count in [1, 41, VALUES_PER_PIECE, VALUES_PER_PIECE + 1, all.len()] {
            let mut text = Vec::new();
            line(&all[..count], &mut text).unwrap();
            let words: Vec<String> = all[..count].iter().map(u64::to_string).collect();
            assert!(text == (words.join(" ") + "\n").into_bytes());
        }
    }
}
