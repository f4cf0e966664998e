//! Parses a whole block of plain text at once.
//!
//! Plain means digits, spaces, tabs and line ends, with every number in range. Anything else is
//! declined, and left to the slower reader that can forgive it or say what is wrong.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;
#[cfg(target_arch = "x86_64")]
mod strips;

use super::blocks::Chunk;
use super::system::{Instructions, Vectors};

/// Longer numbers, which only leading zeros can make, are declined.
const MOST_DIGITS: usize = 23;

/// Replaces `values` with the numbers in `block`, and returns how many lines end in it.
/// Declines a block that is not plain or has a number below `least`.
pub(super) fn scan(block: &Chunk, least: u64, values: &mut Vec<u64>) -> Option<u64> {
    scan_with(Vectors::best(), block, least, values)
}

fn scan_with(vectors: Vectors, block: &Chunk, least: u64, values: &mut Vec<u64>) -> Option<u64> {
    match vectors.instructions() {
        Instructions::Portable => portable::scan(block.text(), least, values),
        // SAFETY: `vectors` proves that the processor has what the function is compiled for.
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx2 => unsafe { avx2::scan(block, least, values) },
        // SAFETY: as above.
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx512 => unsafe { avx512::scan(block, least, values) },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Scans `text` by every path, and they must all agree.
    fn scanned(text: &str, least: u64) -> Option<(Vec<u64>, u64)> {
        let block = Chunk::of(text.as_bytes());
        let mut results = Vectors::usable().into_iter().map(|vectors| {
            let mut values = vec![7; 3];
            (vectors, scan_with(vectors, &block, least, &mut values).map(|ends| (values, ends)))
        });
        let (_, portable) = results.next().unwrap();
        results.for_each(|(vectors, result)| assert_eq!(result, portable, "{vectors:?}: {text:?}"));
        portable
    }

    /// Offsets on both sides of the first vector boundaries and of a strip's end.
    fn offsets() -> impl Iterator<Item = usize> {
        (0..140).chain(2048 - 40..2048 + 30)
    }

    #[test]
    fn numbers_of_every_length_at_every_offset() {
        for offset in offsets() {
            for length in 1..=20 {
                let number = &"18446744073709551615"[..length];
                let text = format!("{}{number}\r\n3\t{number}", " ".repeat(offset));
                let value = number.parse().unwrap();
                assert_eq!(scanned(&text, 1), Some((vec![value, 3, value], 1)));
            }
        }
    }

    #[test]
    fn what_is_not_plain_is_declined_at_every_offset() {
        let too_long = "0".repeat(MOST_DIGITS) + "5";
        let too_large = ["18446744073709551616", "18450000000000000000", "99999999999999999999999"];
        for offset in offsets() {
            let before = &"22 ".repeat(offset / 3 + 1)[..offset];
            for word in
                ["/", ":", "-5", "5,", "\0", "é", "1", "0", &too_long].iter().chain(&too_large)
            {
                assert_eq!(scanned(&format!("{before}2 {word} 4").replace(" 2 ", " 22 "), 2), None);
            }
        }
    }

    #[test]
    fn mixed_texts_agree_with_the_standard_parser() {
        let mut random = crate::testing::seeded(1);
        for round in 0..300 {
            let bits = 1 + round % 64;
            let values: Vec<u64> =
                (0..random.below(2500)).map(|_| random.of_bits_up_to(bits)).collect();
            let gaps = [" ", " ", "\n", "\r\n", "\r", "\t ", " 00"];
            let text: String =
                values.iter().map(|value| format!("{}{value}", random.pick(&gaps))).collect();
            let ends = text.replace("\r\n", "\n").matches(['\r', '\n']).count() as u64;
            assert_eq!(scanned(&text, 0), Some((values, ends)));
        }
    }
}
