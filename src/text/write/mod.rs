//! Writes a long list of numbers fast.

#[cfg(target_arch = "x86_64")]
mod avx2;

use std::io::{self, Write};

use super::pipeline;

const VALUES_PER_PIECE: usize = 16 * 1024;
/// Twenty digits and a space.
const LONGEST: usize = 21;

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

/// Puts each number and a space at the start of `text`, and returns their length.
fn put_all<T: Copy + Into<u64>>(values: &[T], text: &mut [u8]) -> usize {
    #[cfg(target_arch = "x86_64")]
    if super::system::has_avx2() {
        // SAFETY: the processor has the features that the function is compiled for.
        return unsafe { avx2::put_all(values, text) };
    }
    put_each(values, text)
}

fn put_each<T: Copy + Into<u64>>(values: &[T], text: &mut [u8]) -> usize {
    let (mut len, mut buffer) = (0, itoa::Buffer::new());
    for &value in values {
        let digits = buffer.format(value.into()).as_bytes();
        text[len..][..digits.len()].copy_from_slice(digits);
        text[len + digits.len()] = b' ';
        len += digits.len() + 1;
    }
    len
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_paths_agree_on_every_length_at_every_place_in_a_batch() {
        for edge in (0..10).flat_map(|power| [10u64.pow(power) - 1, 10u64.pow(power)]) {
            for place in 0..130 {
                let mut values = [907; 130];
                values[place] = edge;
                let (mut chosen, mut portable) = ([0; 131 * LONGEST], [0; 131 * LONGEST]);
                let lengths = (put_all(&values, &mut chosen), put_each(&values, &mut portable));
                assert_eq!(chosen[..lengths.0], portable[..lengths.1]);
            }
        }
    }

    #[test]
    fn agrees_with_the_standard_formatter() {
        let mut random = crate::testing::seeded(2);
        let edges = (0..20).flat_map(|power| [10u64.pow(power) - 1, 10u64.pow(power)]);
        let all: Vec<u64> = edges
            .chain([u64::MAX])
            .chain((0..200_000).map(|at| random.of_bits_up_to(1 + at / 3200)))
            .collect();
        for count in [1, 41, VALUES_PER_PIECE, VALUES_PER_PIECE + 1, all.len()] {
            let mut text = Vec::new();
            line(&all[..count], &mut text).unwrap();
            let words: Vec<String> = all[..count].iter().map(u64::to_string).collect();
            assert!(text == (words.join(" ") + "\n").into_bytes());
        }
    }
}
