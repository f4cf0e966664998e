//! Printing: results on stdout, remarks on stderr, and users' text made harmless.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};

use super::failure::Failure;
use super::language::tr;
use crate::text::Position;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const CAUTION: Style = AnsiColor::Yellow.on_default().bold();

/// The colour is dropped again when the text is printed to anything but a terminal.
pub(super) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Whether results are for a person or for a program.
#[derive(Clone, Copy)]
pub(super) struct Output {
    pub(super) json: bool,
}

impl Output {
    /// Prints a command's result: `data` under `--json`, else what `words` returns.
    pub(super) fn result(
        self,
        data: &impl serde::Serialize,
        words: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        if self.json {
            let text = serde_json::to_string(data).map_err(io::Error::from);
            text.and_then(|text| writeln!(io::stdout(), "{text}")).map_err(Failure::printing)
        } else {
            print(&words())
        }
    }
}

/// Prints `text` and one line end on stdout.
pub(super) fn print(text: &str) -> Result<(), Failure> {
    writeln!(anstream::stdout(), "{}", text.trim_end_matches('\n')).map_err(Failure::printing)
}

/// Prints a line on stderr. If even that fails, there is nowhere left to say so.
pub(super) fn remark(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub(super) fn warn(text: &str) {
    remark(&format!("{} {text}", paint(CAUTION, tr!("warning:", "atenție:"))));
}

/// Stdout without the standard library's search for line ends, for long answers.
pub(super) fn bulk_stdout() -> Box<dyn Write + Send> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    Box::new(io::stdout())
}

/// A user's text with everything that could drive a terminal spelt out. Line ends are kept.
pub(super) fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        let hides = matches!(character, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
            || matches!(character, '\u{2066}'..='\u{2069}' | '\u{feff}');
        if hides || character.is_control() && !matches!(character, '\n' | '\t') {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// One harmless line of at most `most` characters.
pub(super) fn clipped(text: &str, most: usize) -> String {
    let (kept, mark) = match text.char_indices().nth(most) {
        Some((cut, _)) => (&text[..cut], "…"),
        None => (text, ""),
    };
    harmless(kept).replace('\n', "\\n") + mark
}

/// A short piece of a user's text, in the language's quotation marks.
pub(super) fn quoted(text: &str) -> String {
    tr!("\"{}\"", "„{}”", clipped(text, 40))
}

pub(super) fn path_text(path: &Path) -> String {
    clipped(&path.to_string_lossy(), 300)
}

pub(super) fn place(path: &Path, at: Position) -> String {
    let name = path_text(path);
    tr!("{name}, line {}, column {}", "{name}, linia {}, coloana {}", at.line, at.column)
}

pub(super) fn indented(text: &str, spaces: usize) -> String {
    joined(text.lines().map(|line| format!("{:spaces$}{line}", "").trim_end().to_owned()), "\n")
}

pub(super) fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// Indented rows whose columns line up. Only a row's last cell may be painted.
pub(super) fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        let padded = rows.iter().filter(|row| column + 1 < row.len());
        padded.map(|row| row[column].chars().count()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let line = |row: &Vec<String>| {
        joined(row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")), "   ")
    };
    indented(&joined(rows.iter().map(line), "\n"), 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_are_spelt_out() {
        assert_eq!(harmless("a\u{1b}[2J\r\nș\r\u{202e}"), "a\\u{1b}[2J\nș\\r\\u{202e}");
        assert_eq!(clipped("ab\ncdef", 4), "ab\\nc…");
    }
}
