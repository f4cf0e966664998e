//! Reads a count and then that many natural numbers, in flat memory and on several cores.
//!
//! Plain blocks take the fast scanner. Any other block is read again word by word when its turn
//! comes, and by then its line and column are known.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;

use super::blocks::{Blocks, Chunk};
use super::number::{self, NumberFault};
use super::{Position, pipeline, scan::scan, words};

pub(crate) const MOST_VALUES: u64 = 100_000_000;
/// How much of an offending word an error keeps.
const EXCERPT_BYTES: usize = 160;

/// Where a list comes from.
pub(crate) enum Supply<'a> {
    Memory(&'a [u8]),
    /// A file on disk, or a pipe.
    File(File),
    /// A person is typing, so the list ends with its last value and not with the stream.
    Typed(Box<dyn Read + Send + 'a>),
}

impl<'a> From<&'a [u8]> for Supply<'a> {
    fn from(text: &'a [u8]) -> Self {
        Self::Memory(text)
    }
}

/// Consumes a list a run of values at a time.
pub(crate) trait Fold: Send {
    /// What is worked out about runs ahead of their turn. A new one is cloned a few times, and
    /// all are reused.
    type Digest: Default + Clone + Send;

    /// Called once, before any value.
    fn expect(&mut self, _count: u64) {}

    /// The part of the work that can be done in any order. `values` may yet prove surplus.
    fn digest(_digest: &mut Self::Digest, _values: &[u64]) {}

    /// Takes in the next run, right after `digest` has seen it.
    fn absorb(&mut self, digest: &Self::Digest, values: &[u64]);
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ListError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{fault:?} at {at:?}: {found}")]
    Content { fault: ListFault, at: Position, found: String },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListFault {
    Empty,
    Binary,
    Number(NumberFault),
    CountTooLarge,
    TooFew { count: u64, read: u64 },
    TooMany { count: u64 },
    ValueTooSmall,
}

/// Reads the list in `source`, whose values must be at least `least`, into `fold`.
/// Returns where its first value stands, or its count if it has none.
pub(crate) fn read<F: Fold>(
    source: Supply,
    least: u64,
    fold: &mut F,
) -> Result<Position, ListError> {
    let is_typed = matches!(source, Supply::Typed(_));
    let mut blocks = match source {
        Supply::Memory(text) => Blocks::of_stream(text)?,
        Supply::File(file) => Blocks::of_file(file)?,
        Supply::Typed(keyboard) => Blocks::of_typing(keyboard),
    };
    let mut piece = Piece::<F::Digest>::default();
    let mut list =
        Progress { at: Position::START, first: Position::START, least, count: 0, read: 0 };
    list.read_count(&mut blocks, &mut piece.block)?;
    fold.expect(list.count);
    if is_typed {
        while list.read < list.count && blocks.next(&mut piece.block)? {
            list.commit(&mut piece, fold)?;
        }
    } else {
        let is_long = list.count >= pipeline::LONG_LIST as u64;
        if is_long {
            blocks.enlarge();
        }
        let work = |piece: &mut Piece<_>| {
            // If loading fails, the commit tries again and reports it.
            piece.line_ends =
                piece.block.load().ok().and_then(|()| scan(&piece.block, least, &mut piece.values));
            if piece.line_ends.is_some() {
                F::digest(&mut piece.digest, &piece.values);
            }
        };
        let fetch = |piece: &mut Piece<_>| Ok(blocks.next(&mut piece.block)?);
        pipeline::run(is_long, piece, fetch, work, |piece| list.commit(piece, fold))?;
    }
    if list.read < list.count {
        return Err(list.error(
            ListFault::TooFew { count: list.count, read: list.read },
            &[],
            0..0,
        ));
    }
    Ok(list.first)
}

#[derive(Default, Clone)]
struct Piece<Digest> {
    block: Chunk,
    values: Vec<u64>,
    /// `None` if the fast scanner declined the block.
    line_ends: Option<u64>,
    digest: Digest,
}

struct Progress {
    /// Where the next block starts.
    at: Position,
    /// Where the first value stands; until then, the count.
    first: Position,
    least: u64,
    count: u64,
    read: u64,
}

impl Progress {
    fn read_count(&mut self, blocks: &mut Blocks, block: &mut Chunk) -> Result<(), ListError> {
        while blocks.next(block)? {
            block.load()?;
            let text = block.text();
            let Some(word) = words::next_number(text, 0) else {
                self.at = self.at.after(text);
                continue;
            };
            self.count = match number::natural(&text[word.clone()]) {
                Ok(count) if count <= MOST_VALUES => count,
                Ok(_) | Err(NumberFault::TooLarge) => {
                    return Err(self.error(ListFault::CountTooLarge, text, word));
                }
                Err(fault) => return Err(self.error(ListFault::Number(fault), text, word)),
            };
            self.first = self.at.after(&text[..word.start]);
            self.at = self.at.after(&text[..word.end]);
            blocks.unread(&text[word.end..]);
            return Ok(());
        }
        self.at = Position::START;
        Err(self.error(ListFault::Empty, &[], 0..0))
    }

    fn commit<F: Fold>(
        &mut self,
        piece: &mut Piece<F::Digest>,
        fold: &mut F,
    ) -> Result<(), ListError> {
        piece.block.load()?;
        let text = piece.block.text();
        if self.read == 0
            && let Some(word) = words::next_number(text, 0)
        {
            self.first = self.at.after(&text[..word.start]);
        }
        self.at = match piece.line_ends {
            Some(line_ends) if self.read + piece.values.len() as u64 <= self.count => {
                self.at.after_ascii(text, line_ends)
            }
            _ => {
                self.read_words(text, &mut piece.values)?;
                F::digest(&mut piece.digest, &piece.values);
                self.at.after(text)
            }
        };
        self.read += piece.values.len() as u64;
        fold.absorb(&piece.digest, &piece.values);
        Ok(())
    }

    fn read_words(&self, text: &[u8], values: &mut Vec<u64>) -> Result<(), ListError> {
        values.clear();
        let mut from = 0;
        while let Some(word) = words::next_number(text, from) {
            from = word.end;
            let fault = match number::natural(&text[word.clone()]) {
                _ if self.read + values.len() as u64 == self.count => {
                    ListFault::TooMany { count: self.count }
                }
                Err(fault) => ListFault::Number(fault),
                Ok(value) if value < self.least => ListFault::ValueTooSmall,
                Ok(value) => {
                    values.push(value);
                    continue;
                }
            };
            return Err(self.error(fault, text, word));
        }
        Ok(())
    }

    fn error(&self, fault: ListFault, text: &[u8], word: Range<usize>) -> ListError {
        let excerpt = &text[word.start..word.end.min(word.start + EXCERPT_BYTES)];
        ListError::Content {
            fault: if text.contains(&0) { ListFault::Binary } else { fault },
            at: self.at.after(&text[..word.start]),
            found: String::from_utf8_lossy(excerpt).into_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Fold for Vec<u64> {
        type Digest = ();
        fn absorb(&mut self, (): &(), values: &[u64]) {
            self.extend(values);
        }
    }

    /// Reads `text` from memory and from a file, which must agree.
    fn values(text: &str) -> Result<Vec<u64>, ListError> {
        let mut file = tempfile::tempfile().unwrap();
        io::Write::write_all(&mut file, format!("\u{feff}{text}").as_bytes()).unwrap();
        io::Seek::rewind(&mut file).unwrap();
        let [streamed, from_file] = [text.as_bytes().into(), Supply::File(file)].map(|source| {
            let mut values = Vec::new();
            read(source, 1, &mut values).map(|_| values)
        });
        assert!(
            streamed.as_ref().map_err(ToString::to_string)
                == from_file.as_ref().map_err(ToString::to_string)
        );
        streamed
    }

    #[test]
    fn a_block_may_end_anywhere() {
        let gaps = [" ", "\r\n", ",", ", ", "\u{a0}"];
        for (gap, count) in gaps.into_iter().flat_map(|gap| [(gap, 40_000), (gap, 300_000)]) {
            let expected: Vec<u64> = (100..999).cycle().take(count).collect();
            let body: String = expected.iter().map(|value| format!("{gap}{value}")).collect();
            for shift in 1..=6 {
                let text = format!("{}{}{body}", expected.len(), " ".repeat(shift));
                assert!(values(&text).unwrap() == expected, "{gap:?} shifted by {shift}");
            }
        }
    }

    #[test]
    fn an_error_far_into_the_file_has_its_line_and_column() {
        for (gap, line, column) in [(" ", 1, 1_200_007), ("\r\n", 200_002, 1), ("\r", 200_002, 1)] {
            for shift in 0..7 {
                let body = format!("{gap}12345").repeat(200_000);
                let text = format!("{}200001{body}{gap}x", " ".repeat(shift));
                let Err(ListError::Content { at, found, .. }) = values(&text) else { panic!() };
                let column = if line == 1 { column + 1 + shift as u64 } else { column };
                assert_eq!((at.line, at.column, found.as_str()), (line, column, "x"));
            }
        }
    }

    #[test]
    fn a_typed_list_ends_with_its_last_value() {
        let typed = b"2\n".chain(&b"7\n"[..]).chain(&b"16\n"[..]).chain(&b"not read\n"[..]);
        let mut values = Vec::new();
        read(Supply::Typed(Box::new(typed)), 1, &mut values).unwrap();
        assert_eq!(values, [7, 16]);
    }
}
