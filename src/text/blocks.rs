//! Cuts a stream into blocks that never split a value, so that each can be parsed alone.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::Range;
use std::sync::Arc;

use super::decode;
use super::system::read_exact_at;
use super::words::{blank_len, is_list_mark};

/// Small enough for a block and its numbers to stay in a core's own cache.
const LARGE_BLOCK_BYTES: usize = 128 * 1024;
/// For a short list, where touching a page for the first time costs more than parsing it.
const SMALL_BLOCK_BYTES: usize = 16 * 1024;
/// How far from a block's end a cut is looked for. No number is this long.
const CUT_WINDOW: usize = 1024;
/// Spaces kept on both sides of the text, so that vector loads need no special cases.
pub(super) const MARGIN: usize = 128;

#[derive(Default, Clone)]
pub(super) struct Chunk {
    buffer: Vec<u8>,
    len: usize,
    /// Where the text is, if it has yet to be loaded.
    unloaded: Option<(Arc<File>, u64)>,
}

impl Chunk {
    #[cfg(test)]
    pub(super) fn of(text: &[u8]) -> Self {
        Self {
            buffer: [&[b' '; MARGIN], text, &[b' '; MARGIN]].concat(),
            len: text.len(),
            unloaded: None,
        }
    }

    /// Reads the text if [`Blocks::next`] only marked it out, so that threads can read at once.
    pub(super) fn load(&mut self) -> io::Result<()> {
        if let Some((file, offset)) = &self.unloaded {
            read_exact_at(file, &mut self.buffer[MARGIN..][..self.len], *offset)?;
            self.unloaded = None;
        }
        Ok(())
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
    origin: Feed<'a>,
    block_bytes: usize,
}

enum Feed<'a> {
    Stream(Stream<'a>),
    /// A file on disk that needs no decoding, and the part of it not handed out yet.
    File(Arc<File>, Range<u64>),
}

impl<'a> Blocks<'a> {
    fn of(origin: Feed<'a>) -> Self {
        Self { origin, block_bytes: SMALL_BLOCK_BYTES }
    }

    pub(super) fn of_stream(source: impl Read + Send + 'a) -> io::Result<Self> {
        Ok(Self::of(Feed::Stream(Stream::new(decode::reader(source)?, false))))
    }

    pub(super) fn of_typing(source: Box<dyn Read + Send + 'a>) -> Self {
        Self::of(Feed::Stream(Stream::new(source, true)))
    }

    pub(super) fn of_file(mut file: File) -> io::Result<Self> {
        // On Windows a pipe may have no metadata.
        if let Ok(metadata) = file.metadata()
            && metadata.is_file()
            && metadata.len() > LARGE_BLOCK_BYTES as u64
        {
            let start = file.stream_position()?;
            let mut first = [0; decode::SNIFFED_BYTES];
            if read_exact_at(&file, &mut first, start).is_ok()
                && let Some(mark) = decode::utf8_start(&first)
            {
                let rest = start + mark as u64..metadata.len();
                return Ok(Self::of(Feed::File(Arc::new(file), rest)));
            }
            file.seek(io::SeekFrom::Start(start))?;
        }
        Self::of_stream(file)
    }

    /// Makes the later blocks as large as suits a long list.
    pub(super) fn enlarge(&mut self) {
        self.block_bytes = LARGE_BLOCK_BYTES;
    }

    /// Makes `text`, the end of the last block, the start of the next one.
    pub(super) fn unread(&mut self, text: &[u8]) {
        match &mut self.origin {
            Feed::Stream(stream) => stream.carried = [text, &stream.carried].concat(),
            Feed::File(_, rest) => rest.start -= text.len() as u64,
        }
    }

    /// Gives `block` the next text, to be had after [`Chunk::load`]; false at the end.
    pub(super) fn next(&mut self, block: &mut Chunk) -> io::Result<bool> {
        let most = self.block_bytes;
        block.buffer.resize(most + 2 * MARGIN, b' ');
        let room = &mut block.buffer[MARGIN..][..most];
        match &mut self.origin {
            Feed::Stream(stream) => block.len = stream.fill(room)?,
            Feed::File(file, rest) => {
                block.len = (rest.end - rest.start).min(most as u64 + 1) as usize;
                if block.len > most {
                    let (body, tail) = room.split_at_mut(most - CUT_WINDOW);
                    read_exact_at(file, tail, rest.start + body.len() as u64)?;
                    block.len = cut(room);
                }
                block.unloaded = Some((Arc::clone(file), rest.start));
                rest.start += block.len as u64;
            }
        }
        block.buffer[MARGIN + block.len..][..MARGIN].fill(b' ');
        Ok(block.len > 0)
    }
}

pub(super) struct Stream<'a> {
    source: Box<dyn Read + Send + 'a>,
    /// Someone is typing: hand over each line at once, without waiting for a full block.
    by_line: bool,
    /// Read already, and the start of the next block.
    carried: Vec<u8>,
    ended: bool,
}

impl<'a> Stream<'a> {
    fn new(source: Box<dyn Read + Send + 'a>, by_line: bool) -> Self {
        Self { source, by_line, carried: Vec::new(), ended: false }
    }

    /// Reads the next block into `room`, and returns its length.
    fn fill(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let mut filled = self.carried.len();
        room[..filled].copy_from_slice(&self.carried);
        while !self.ended && filled < room.len() {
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
        let len = if self.ended { filled } else { cut(&room[..filled]) };
        self.carried.clear();
        self.carried.extend_from_slice(&room[len..filled]);
        Ok(len)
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
