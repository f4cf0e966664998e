//! Writes a long list of numbers fast.

use std::io::{self, Write};

use super::pipeline;

const VALUES_PER_PIECE: usize = 16 * 1024;
/// Twenty digits and a space.
const LONGEST: usize = 21;
const EIGHT_DIGITS: u64 = 100_000_000;
const ASCII_ZEROS: u64 = 0x3030_3030_3030_3030;

/// The four digits of each number below 10,000, first digit in the lowest byte.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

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
    for &value in values {
        len += match value.into() {
            short @ ..EIGHT_DIGITS => put_short(short, &mut text[len..]),
            long => put_long(long, &mut text[len..]),
        };
    }
    len
}

fn eight_digits(value: u64) -> u64 {
    let (high, low) = (value as u32 / 10_000, value as u32 % 10_000);
    u64::from(FOUR_DIGITS[high as usize]) | u64::from(FOUR_DIGITS[low as usize]) << 32
}

/// Puts a number below 10^8 and a space at the start of `text`, and returns their length.
#[inline(always)]
fn put_short(value: u64, text: &mut [u8]) -> usize {
    let digits = eight_digits(value);
    // The extra bit keeps the only digit of 0.
    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    let room = &mut text[..9];
    room[..8].copy_from_slice(&((digits | ASCII_ZEROS) >> (8 * zeros)).to_le_bytes());
    room[8 - zeros] = b' ';
    9 - zeros
}

fn put_long(value: u64, text: &mut [u8]) -> usize {
    let start = match value / EIGHT_DIGITS {
        short @ ..EIGHT_DIGITS => put_short(short, text),
        long => put_long(long, text),
    } - 1;
    let digits = eight_digits(value % EIGHT_DIGITS) | ASCII_ZEROS;
    text[start..][..8].copy_from_slice(&digits.to_le_bytes());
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
        let all: Vec<u64> =
            edges.chain([u64::MAX]).chain((0..100_000).map(|_| random.of_bits_up_to(64))).collect();
        for count in [1, 41, VALUES_PER_PIECE, VALUES_PER_PIECE + 1, all.len()] {
            let mut text = Vec::new();
            line(&all[..count], &mut text).unwrap();
            let words: Vec<String> = all[..count].iter().map(u64::to_string).collect();
            assert!(text == (words.join(" ") + "\n").into_bytes());
        }
    }
}
