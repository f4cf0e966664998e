//! Writes in whole multiples of a large unit. Linux then keeps a file's contents in a few large
//! pieces of memory and not in many small ones, which takes a third less time.

use std::io::{self, Write};

const UNIT: usize = 64 * 1024;

pub(super) struct Aligned<W> {
    output: W,
    /// Less than a unit, not written yet.
    pending: Vec<u8>,
}

impl<W: Write> Aligned<W> {
    pub(super) fn new(output: W) -> Self {
        Self { output, pending: Vec::new() }
    }

    pub(super) fn put(&mut self, text: &[u8]) -> io::Result<()> {
        let Some((filling, later)) = text.split_at_checked(UNIT - self.pending.len()) else {
            self.pending.extend_from_slice(text);
            return Ok(());
        };
        let (units, rest) = later.split_at(later.len() / UNIT * UNIT);
        self.pending.extend_from_slice(filling);
        self.output.write_all(&self.pending)?;
        self.output.write_all(units)?;
        self.pending.clear();
        self.pending.extend_from_slice(rest);
        Ok(())
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.output.write_all(&self.pending)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_is_written_and_only_the_end_is_not_a_whole_unit() {
        let text: Vec<u8> = (0..=250).cycle().take(7 * UNIT + 3).collect();
        for piece in [1000, UNIT - 1, UNIT, UNIT + 1, 3 * UNIT + 5] {
            let mut written = Vec::new();
            let mut aligned = Aligned::new(&mut written);
            for piece in text.chunks(piece) {
                aligned.put(piece).unwrap();
                assert_eq!(aligned.output.len() % UNIT, 0);
            }
            aligned.finish().unwrap();
            assert!(written == text);
        }
    }
}
