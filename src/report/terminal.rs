//! A document as lines of text.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::document::{Block, Text, Tone};
use super::quoting::{harmless, joined};

/// A longer sample goes under its label.
const SHORT_SAMPLE: usize = 56;

/// With colour codes, which the stream that it is printed to may drop again.
pub(crate) fn coloured(document: &[Block]) -> String {
    let mut lines = Vec::new();
    for block in document {
        if !lines.is_empty() && stands_apart(block) {
            lines.push(String::new());
        }
        lines.push(rendered(block));
    }
    lines.join("\n")
}

pub(crate) fn plain(document: &[Block]) -> String {
    without_colour(&coloured(document))
}

/// Whether a blank line goes before it.
pub(crate) fn stands_apart(block: &Block) -> bool {
    matches!(block, Block::Heading(_) | Block::Paragraph(_) | Block::Table { .. })
}

/// The columns that `text` takes on a screen.
pub(crate) fn width(text: &str) -> usize {
    without_colour(text).width()
}

fn without_colour(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

fn rendered(block: &Block) -> String {
    match block {
        Block::Heading(text) => painted(text, Style::new().bold()),
        Block::Paragraph(text) | Block::Line(text) => painted(text, Style::new()),
        Block::List(items) => indented(&harmless(&items.join("\n")), 2),
        Block::Code(text) => indented(&painted(text, Style::new()), 4),
        Block::Sample { label, text } if text.contains('\n') || text.len() > SHORT_SAMPLE => {
            format!("  {}\n{}", harmless(label), indented(&harmless(text), 4))
        }
        Block::Sample { label, text } => harmless(&format!("  {label} {}", text.trim_start())),
        Block::Excerpt { line, parts } => underlined(*line, parts),
        Block::Table { head, rows } => indented(&columns(head.iter().chain(rows)), 2),
        Block::Inset(document) => indented(&coloured(document), 2),
    }
}

fn painted(text: &Text, usual: Style) -> String {
    let piece = |(tone, piece): &(Tone, String)| {
        let style = match tone {
            Tone::Plain => usual,
            Tone::Strong => Style::new().bold(),
            Tone::Good => AnsiColor::Green.on_default().bold(),
            Tone::Bad => AnsiColor::Red.on_default().bold(),
            Tone::Caution => AnsiColor::Yellow.on_default().bold(),
        };
        format!("{style}{}{style:#}", harmless(piece))
    };
    text.0.iter().map(piece).collect()
}

fn indented(text: &str, spaces: usize) -> String {
    joined(text.lines().map(|line| format!("{:spaces$}{line}", "").trim_end().to_owned()), "\n")
}

/// A row's last cell sets no width, so one long remark does not push the others aside.
fn columns<'a>(rows: impl Iterator<Item = &'a Vec<Text>>) -> String {
    let rows: Vec<Vec<String>> =
        rows.map(|row| row.iter().map(|cell| painted(cell, Style::new())).collect()).collect();
    let widest = |column: usize| {
        let padded = rows.iter().filter(|row| column + 1 < row.len());
        padded.map(|row| width(&row[column])).max().unwrap_or(0)
    };
    let widths: Vec<usize> =
        (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(widest).collect();
    let pad = |(cell, most): (&String, &usize)| {
        format!("{cell}{}", " ".repeat(most.saturating_sub(width(cell))))
    };
    joined(rows.iter().map(|row| joined(row.iter().zip(&widths).map(pad), "   ")), "\n")
}

fn underlined(line: u64, parts: &[String; 3]) -> String {
    let [before, marked, after] = parts.each_ref().map(|part| harmless(part));
    let span = before.len()..before.len() + marked.len();
    let snippet = Snippet::source(before + &marked + &after)
        .line_start(line as usize)
        .annotation(AnnotationKind::Primary.span(span));
    Renderer::styled().render(&[Group::with_level(Level::ERROR).element(snippet)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::document::{cells, line, paragraph, table};

    #[test]
    fn columns_line_up_by_what_the_screen_shows() {
        let rows = [vec![Tone::Good.of("漢字"), "a".into()], cells(["s\u{326}", "b"])];
        assert_eq!(plain(&[table(None, rows)]), "  漢字   a\n  s\u{326}      b");
    }

    #[test]
    fn a_message_cannot_carry_its_own_escape_codes() {
        let document = [paragraph("a\u{1b}[31m"), line(Tone::Bad.of("b")), paragraph("c")];
        assert_eq!(plain(&document), "a\\u{1b}[31m\nb\n\nc");
        assert!(coloured(&document).contains("\u{1b}[31mb"));
    }
}
