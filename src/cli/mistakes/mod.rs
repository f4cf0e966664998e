//! Mistakes in a problem's own files, each shown in its source line.

mod format;
mod manifest;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::failure::Failure;
use super::language::tr;
use super::output::{harmless, path_text, place, quoted};
use crate::problem::{Fault, SourceMistake};
use crate::text::Position;

/// How many bytes of a long line are shown on each side of a mistake, and of the mistake itself.
const CONTEXT: usize = 100;

pub(super) fn failure(mistake: &SourceMistake) -> Failure {
    let SourceMistake { fault, path, source, span } = mistake;
    let start = source.floor_char_boundary(span.start);
    let line_start = source[..start].rfind('\n').map_or(0, |end| end + 1);
    let line_end = source[start..].find('\n').map_or(source.len(), |length| start + length);
    let end = source.ceil_char_boundary(span.end.clamp(start, line_end).min(start + CONTEXT));
    let found = &source[start..end];
    let (code, what) = match fault {
        Fault::Format(kind) => ("bad-format", format::words(kind, found)),
        Fault::Manifest(fault) => {
            ("bad-manifest", manifest::words(fault, found, &source[line_start..line_end]))
        }
    };
    let (name, at) = (path_text(path), Position::START.after(&source.as_bytes()[..start]));
    // An empty span at the very start stands for the whole file.
    let message = if span.end == 0 {
        format!("{name}: {what}")
    } else {
        let from = source.floor_char_boundary(start.saturating_sub(CONTEXT)).max(line_start);
        let to = source.ceil_char_boundary(end + CONTEXT).min(line_end);
        let excerpt = underlined([&source[from..start], found, &source[end..to]], at.line);
        format!("{}: {what}\n{excerpt}", place(path, at))
    };
    Failure::new(code, message).with("file", name).with("line", at.line).with("column", at.column)
}

/// A numbered line in three parts, with the middle one underlined.
fn underlined(parts: [&str; 3], line: u64) -> String {
    let [before, marked, after] = parts.map(harmless);
    let span = before.len()..before.len() + marked.len();
    let snippet = Snippet::source(before + &marked + &after)
        .line_start(line as usize)
        .annotation(AnnotationKind::Primary.span(span));
    Renderer::styled().render(&[Group::with_level(Level::ERROR).element(snippet)])
}

/// A sentence with a space before it, or nothing.
pub(super) fn did_you_mean(suggestion: &Option<String>) -> String {
    let sentence = |meant: &str| tr!(" Did you mean {}?", " Ai vrut să scrii {}?", quoted(meant));
    suggestion.as_deref().map(sentence).unwrap_or_default()
}
