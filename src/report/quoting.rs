//! Users' text inside a message: cut short, and with nothing in it that could drive a terminal.

use std::fmt::Display;
use std::path::Path;

use super::document::{Block, code, list};
use super::locale::{Locale, tr};
use crate::run::Language;
use crate::solvers::Solver;
use crate::text::Position;

const SHOWN_LINES: usize = 12;
const SHOWN_COLUMNS: usize = 100;
const MOST_LISTED: usize = 20;

/// With control characters and invisible ones spelt out. Line ends are kept.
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
pub(super) fn quoted(locale: Locale, text: &str) -> String {
    tr!(locale, "\"{}\"", "„{}”", clipped(text, 40))
}

pub(super) fn path_text(path: &Path) -> String {
    clipped(&path.to_string_lossy(), 300)
}

/// How to type `folder` as a `PROBLEM`.
pub(super) fn as_argument(folder: &Path) -> String {
    match path_text(folder) {
        text if Solver::named(&text).is_some() => format!("./{text}"),
        text if text.contains(' ') => format!("\"{text}\""),
        text => text,
    }
}

pub(super) fn place(locale: Locale, path: &Path, at: Position) -> String {
    let name = path_text(path);
    tr!(locale, "{name}, line {}, column {}", "{name}, linia {}, coloana {}", at.line, at.column)
}

pub(super) fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// The start of an input or of a program's output.
pub(super) fn start_of(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes.trim_ascii_end());
    let lines = text.lines().take(SHOWN_LINES).map(|line| clipped(line, SHOWN_COLUMNS));
    joined(lines.chain(text.lines().nth(SHOWN_LINES).map(|_| "…".to_owned())), "\n")
}

pub(super) fn shown(bytes: &[u8]) -> Block {
    code(start_of(bytes))
}

pub(super) fn sample(label: String, bytes: &[u8]) -> Block {
    Block::Sample { label, text: start_of(bytes) }
}

/// The first of `items`, and how many more there are.
pub(super) fn some_of(locale: Locale, items: impl IntoIterator<Item = impl AsRef<str>>) -> Block {
    let mut items = items.into_iter().map(|item| clipped(item.as_ref(), 300));
    let mut shown: Vec<String> = items.by_ref().take(MOST_LISTED).collect();
    if let more @ 1.. = items.count() {
        shown.push(tr!(locale, "and {more} more", "și încă {more}"));
    }
    list(shown)
}

/// `.cpp, .c or .py`, of all the languages.
pub(super) fn extensions(locale: Locale) -> String {
    let [others @ .., last] =
        Language::WRITTEN.map(|it| format!(".{}", it.extension().unwrap_or_default()));
    tr!(locale, "{} or {last}", "{} sau {last}", others.join(", "))
}

/// A sentence with a space before it, or nothing.
pub(super) fn did_you_mean(locale: Locale, suggestion: &Option<String>) -> String {
    let meant = suggestion.as_deref().map(|meant| quoted(locale, meant));
    let sentence = |meant| tr!(locale, " Did you mean {meant}?", " Ai vrut să scrii {meant}?");
    meant.map(sentence).unwrap_or_default()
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
