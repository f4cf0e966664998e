//! What the vector scanners share: a block is read in strips, each in chunks of 64 bytes.
//!
//! A strip is read in two passes. The first finds where numbers end, and copies the 8, 16 or 24
//! bytes before each end into one, two or three planes of 8-byte words. The second turns several
//! numbers at a time from digits into values. Neither branches on a number's length.

use crate::text::blocks::{Chunk, MARGIN};

pub(super) const CHUNK: usize = 64;
const STRIP: usize = 2048;
/// A strip's numbers, and room for the extra ones that a scanner writes after them.
pub(super) const ROOM: usize = STRIP / 2 + CHUNK;

/// Digits have this bit, and no separator does.
pub(super) const DIGIT_BIT: u8 = 0x10;

/// Plane 0 has the last eight bytes of each number, plane 1 the eight before those.
pub(super) type Planes = [[u64; ROOM]; 3];

pub(super) enum Declined {
    NotPlain,
    /// A number fills all its planes, so it may be longer.
    NeedsMorePlanes,
}

/// What ends in a strip.
#[derive(Default)]
pub(super) struct Counts {
    pub(super) numbers: usize,
    pub(super) lines: u64,
}

/// Scans `block` by the two passes. Both are told how many planes to use. `collect` gets a strip
/// with the chunk before it, and `convert` must fill a slice whose length is a multiple of eight.
#[inline(always)]
pub(super) fn scan(
    block: &Chunk,
    values: &mut Vec<u64>,
    collect: impl Fn(usize, &[u8], &mut Planes) -> Option<Counts>,
    convert: impl Fn(usize, &Planes, &mut [u64]) -> Result<(), Declined>,
) -> Option<u64> {
    let mut planes = [[0; ROOM]; 3];
    let text = block.with_margins();
    let mut width = 1;
    let mut total = Counts::default();
    // Room that is never written costs nothing, and growing would copy.
    values.reserve((text.len() / 2).saturating_sub(values.len()));
    // One byte past the text, so that its last number ends.
    let end = MARGIN + block.text().len() + 1;
    for start in (MARGIN..end).step_by(STRIP) {
        let strip = &text[start - CHUNK..start + (end - start).min(STRIP).next_multiple_of(CHUNK)];
        let counts = loop {
            let counts = collect(width, strip, &mut planes)?;
            // Fill the last group of eight with a number that passes every check.
            for plane in &mut planes[..width] {
                let first = plane[0];
                plane[counts.numbers..][..8].fill(first);
            }
            let filled = total.numbers..total.numbers + counts.numbers.next_multiple_of(8);
            if values.len() < filled.end {
                values.resize(filled.end, 0);
            }
            match convert(width, &planes, &mut values[filled]) {
                Ok(()) => break counts,
                Err(Declined::NeedsMorePlanes) if width < 3 => width += 1,
                Err(_) => return None,
            }
        };
        total.numbers += counts.numbers;
        total.lines += counts.lines;
    }
    values.truncate(total.numbers);
    Some(total.lines)
}

/// How many lines end in a chunk that follows the byte `before`, or `None` if it is not plain.
/// `equal` gives a bit for each place that holds a byte, as `digits` has one for each digit.
#[inline(always)]
pub(super) fn line_ends(digits: u64, before: u8, equal: impl Fn(u8) -> u64) -> Option<u64> {
    let others = !(digits | equal(b' '));
    if others == 0 {
        return Some(0);
    }
    let (lf, cr) = (equal(b'\n'), equal(b'\r'));
    let after_cr = cr << 1 | u64::from(before == b'\r');
    (others == lf | cr | equal(b'\t')).then_some((cr | lf & !after_cr).count_ones().into())
}
