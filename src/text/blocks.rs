//! Cuts a stream into blocks that never split a value, so that each can be parsed alone.

use std::io::{self, Read};

use super::words::{blank_len, is_list_mark};

/// Small enough for a block and its numbers to stay in a core's own cache.
pub(super) const BLOCK_BYTES: usize = 128 * 1024;
/// How far from a block's end a cut is looked for. No number is this long.
const CUT_WINDOW: usize = 4096;
/// Spaces kept on both sides of the text, so that vector loads need no special cases.
pub(super) const MARGIN: usize = 128;

#[derive(Default)]
pub(super) struct Block {
    buffer: Vec<u8>,
    len: usize,
}

impl Block {
    #[cfg(test)]
    pub(super) fn of(text: &[u8]) -> Self {
        Self { buffer: [&[b' '; MARGIN], text, &[b' '; MARGIN]].concat(), len: text.len() }
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.buffer[MARGIN..][..self.len]
    }

    /// The text with [`MARGIN`] spaces before and after it.
    #[cfg(target_arch = "x86_64")]
    pub(super) fn with_margins(&self) -> &[u8] {
        &self.buffer[..self.len + 2 * MARGIN]
    }
}

pub(super) struct Blocks<'a> {
    source: Box<dyn Read + Send + 'a>,
    /// Someone is typing: hand over each line at once, without waiting for a full block.
    by_line: bool,
    /// Read already, and the start of the next block.
    carried: Vec<u8>,
    ended: bool,
}

impl<'a> Blocks<'a> {
    pub(super) fn new(source: Box<dyn Read + Send + 'a>, by_line: bool) -> Self {
        Self { source, by_line, carried: Vec::new(), ended: false }
    }

    /// Makes `text`, the end of the last block, the start of the next one.
    pub(super) fn unread(&mut self, text: &[u8]) {
        self.carried.splice(..0, text.iter().copied());
    }

    /// Fills `block` with the next text; false at the end of the stream.
    pub(super) fn next(&mut self, block: &mut Block) -> io::Result<bool> {
        if block.buffer.is_empty() {
            block.buffer = vec![0; BLOCK_BYTES + 2 * MARGIN];
            block.buffer[..MARGIN].fill(b' ');
        }
        let room = &mut block.buffer[MARGIN..][..BLOCK_BYTES];
        let mut filled = self.carried.len();
        room[..filled].copy_from_slice(&self.carried);
        while !self.ended && filled < BLOCK_BYTES {
            if self.by_line && room[..filled].ends_with(b"\n") {
                break;
            }
            match self.source.read(&mut room[filled..]) {
                Ok(0) => self.ended = true,
                Ok(read) => filled += read,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        block.len = if self.ended { filled } else { cut(&room[..filled]) };
        self.carried.clear();
        self.carried.extend_from_slice(&room[block.len..filled]);
        block.buffer[MARGIN + block.len..][..MARGIN].fill(b' ');
        Ok(block.len > 0)
    }
}

/// Where to end a block whose last value may be incomplete.
fn cut(text: &[u8]) -> usize {
    let window = text.len().saturating_sub(CUT_WINDOW)..text.len();
    let blank = |&at: &usize| text[at].is_ascii_whitespace() || blank_len(&text[at..]) > 1;
    // Among commas, cut early: a short leftover such as `123,456` would look ambiguous.
    let last_blank = window.clone().rfind(blank).map(|at| at + blank_len(&text[at..]));
    last_blank
        .or_else(|| window.clone().find(|&at| at > 0 && is_list_mark(&text[at])))
        .or_else(|| window.clone().rfind(|&at| at > 0 && text[at] == 0xa0))
        .unwrap_or(text.len())
}
