//! Turns a file as Notepad or PowerShell saved it into UTF-8.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Enough of a file's start to recognise its encoding.
pub(super) const SNIFFED_BYTES: usize = 4;

/// The encoding that a file's first bytes announce, and the length of its byte order mark.
fn sniff(start: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(start).unwrap_or(match start {
        [1..0x7f, 0, 1..=255, 0, ..] => (UTF_16LE, 0),
        [0, 1..0x7f, 0, 1..=255, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    })
}

/// Where the text begins, if a file that starts with `start` needs no decoding.
pub(super) fn utf8_start(start: &[u8]) -> Option<usize> {
    let (encoding, mark) = sniff(start);
    (encoding == UTF_8).then_some(mark)
}

/// Wraps `source` so that it yields neither a byte order mark nor UTF-16.
pub(crate) fn reader<'a>(
    mut source: impl Read + Send + 'a,
) -> io::Result<Box<dyn Read + Send + 'a>> {
    let mut start = Vec::new();
    source.by_ref().take(SNIFFED_BYTES as u64).read_to_end(&mut start)?;
    let (encoding, mark) = sniff(&start);
    let rest = Cursor::new(start.split_off(mark)).chain(source);
    Ok(if encoding == UTF_8 {
        Box::new(rest)
    } else {
        Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(rest))
    })
}

/// A whole file as text; `None` if it is binary. What is neither UTF-8 nor UTF-16 is taken to be
/// in the code page of a Romanian Windows.
pub(crate) fn text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (encoding, mark) = sniff(bytes);
    let text = encoding
        .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
        .unwrap_or_else(|| WINDOWS_1250.decode_without_bom_handling(bytes).0);
    (!text.contains('\0')).then_some(text)
}

/// A file as a judge has it: without the byte order mark, UTF-16 or CRLF that Windows gave it.
pub(crate) fn plain(bytes: Cow<[u8]>) -> Cow<[u8]> {
    if bytes.is_ascii() && !bytes.contains(&b'\r') && !bytes.contains(&0) {
        return bytes;
    }
    let plain = text(&bytes).map(|text| text.replace("\r\n", "\n").replace('\r', "\n"));
    plain.map_or(bytes, |text| text.into_bytes().into())
}
