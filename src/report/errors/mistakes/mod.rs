//! Mistakes in a problem's own files, each shown in its source line.

mod format;
mod manifest;

use super::complaint::{Complaint, Location};
use crate::problem::{FolderFault, SourceMistake};
use crate::report::code::Code;
use crate::report::document::Block;
use crate::report::locale::Locale;
use crate::report::quoting::{path_text, place};
use crate::text::Position;

/// How many bytes of a long line are shown on each side of a mistake, and of the mistake itself.
const CONTEXT: usize = 100;

pub(super) fn complaint(locale: Locale, mistake: &SourceMistake) -> Complaint {
    let SourceMistake { fault, path, source, span } = mistake;
    let start = source.floor_char_boundary(span.start);
    let line_start = source[..start].rfind('\n').map_or(0, |end| end + 1);
    let line_end = source[start..].find('\n').map_or(source.len(), |length| start + length);
    let end = source.ceil_char_boundary(span.end.clamp(start, line_end).min(start + CONTEXT));
    let found = &source[start..end];
    let (code, what) = match fault {
        FolderFault::Format(kind) => (Code::BadFormat, format::words(locale, kind, found)),
        FolderFault::Manifest(fault) => (
            Code::BadManifest,
            manifest::words(locale, fault, found, &source[line_start..line_end]),
        ),
    };
    let at = Position::START.after(&source.as_bytes()[..start]);
    // An empty span at the very start stands for the whole file.
    let complaint = if span.end == 0 {
        Complaint::new(code, format!("{}: {what}", path_text(path)))
    } else {
        let from = source.floor_char_boundary(start.saturating_sub(CONTEXT)).max(line_start);
        let to = source.ceil_char_boundary(end + CONTEXT).min(line_end);
        let parts = [&source[from..start], found, &source[end..to]].map(str::to_owned);
        Complaint::new(code, format!("{}: {what}", place(locale, path, at)))
            .and([Block::Excerpt { line: at.line, parts }])
    };
    complaint.at(Location { file: path_text(path), line: at.line, column: at.column, found: None })
}
