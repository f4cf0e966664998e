//! Writes a long list of numbers fast.

mod aligned;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;

use std::io::{self, Write};

use aligned::Aligned;

use super::pipeline;
use super::system::{Instructions, Vectors};

const VALUES_PER_PIECE: usize = 64 * 1024;
/// In a short list, every page of the buffer is touched for the first time, which is slow.
const VALUES_PER_SHORT_PIECE: usize = 4 * 1024;
/// Twenty digits and a space.
const LONGEST: usize = 21;

/// Writes `values` with a space between them and a line end after the last.
pub(crate) fn line<T: Copy + Into<u64> + Sync>(
    values: &[T],
    output: &mut (dyn Write + Send),
) -> io::Result<()> {
    #[derive(Default, Clone)]
    struct Batch {
        values: std::ops::Range<usize>,
        text: Vec<u8>,
        len: usize,
    }
    let is_long = values.len() >= pipeline::LONG_LIST;
    let step = if is_long { VALUES_PER_PIECE } else { VALUES_PER_SHORT_PIECE };
    let mut starts = (0..values.len()).step_by(step);
    let fetch = |piece: &mut Batch| {
        let start = starts.next();
        piece.values = start.map_or(0..0, |at| at..values.len().min(at + step));
        Ok(start.is_some())
    };
    let work = |piece: &mut Batch| {
        if piece.text.is_empty() {
            piece.text = vec![0; (piece.values.len() + 1) * LONGEST];
        }
        piece.len = put_all(Vectors::best(), &values[piece.values.clone()], &mut piece.text);
        if piece.values.end == values.len() {
            piece.text[piece.len - 1] = b'\n';
        }
    };
    let mut output = Aligned::new(output);
    let commit = |piece: &mut Batch| output.put(&piece.text[..piece.len]);
    pipeline::run(is_long, Batch::default(), fetch, work, commit)?;
    output.finish()
}

/// Puts each number and a space at the start of `text`, and returns their length.
fn put_all<T: Copy + Into<u64>>(vectors: Vectors, values: &[T], text: &mut [u8]) -> usize {
    match vectors.instructions() {
        Instructions::Portable => put_each(values, text),
        // SAFETY: `vectors` proves that the processor has what the function is compiled for.
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx2 => unsafe { avx2::put_all(values, text) },
        // SAFETY: as above.
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx512 => unsafe { avx512::put_all(values, text) },
    }
}

fn put_each<T: Copy + Into<u64>>(values: &[T], text: &mut [u8]) -> usize {
    let mut len = 0;
    let mut buffer = itoa::Buffer::new();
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
    fn all_paths_agree_on_every_length_at_every_place_in_a_batch() {
        for edge in (0..10).flat_map(|power| [10u64.pow(power) - 1, 10u64.pow(power)]) {
            for place in 0..130 {
                let mut values = [907; 130];
                values[place] = edge;
                let expected: String = values.iter().map(|value| format!("{value} ")).collect();
                for vectors in Vectors::usable() {
                    let mut text = [0; 131 * LONGEST];
                    let len = put_all(vectors, &values, &mut text);
                    assert_eq!(&text[..len], expected.as_bytes(), "{vectors:?}");
                }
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
        for count in [
            1,
            41,
            VALUES_PER_SHORT_PIECE,
            VALUES_PER_SHORT_PIECE + 1,
            3 * VALUES_PER_PIECE,
            all.len(),
        ] {
            let mut text = Vec::new();
            line(&all[..count], &mut text).unwrap();
            let words: Vec<String> = all[..count].iter().map(u64::to_string).collect();
            assert!(text == (words.join(" ") + "\n").into_bytes());
        }
    }
}
