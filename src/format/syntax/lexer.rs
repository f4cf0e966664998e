//! Splits a format into tokens, reading a statement's typography as its plain spelling.

use std::ops::Range;

use super::mistakes::{Mistake, MistakeKind};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Lexeme {
    Name(String),
    /// As written, less its underscores.
    Number(String),
    Text(Vec<char>),
    Symbol(&'static str),
    LineEnd,
    End,
}

/// Each spelling and the symbol it stands for; a longer one comes before its own start.
#[rustfmt::skip]
const SYMBOLS: &[(&str, &str)] = &[
    ("<=", "<="), ("≤", "<="), ("⩽", "<="), (">=", ">="), ("≥", ">="), ("⩾", ">="), ("!=", "!="),
    ("≠", "!="), ("==", "=="), ("=", "=="), ("<", "<"), (">", ">"), ("∈", "in"), ("&&", "and"),
    ("||", "or"), ("+", "+"), ("-", "-"), ("−", "-"), ("–", "-"), ("*", "*"), ("·", "*"),
    ("⋅", "*"), ("∙", "*"), ("×", "*"), ("/", "/"), ("%", "%"), ("^", "^"), ("(", "("), (")", ")"),
    ("[", "["), ("]", "]"), ("{", "{"), ("}", "}"), (",", ","), (":", ":"),
];
const KEYWORDS: [&str; 10] =
    ["repeat", "if", "else", "where", "until", "in", "divides", "not", "and", "or"];
/// It is no keyword, since a value may be called so.
pub(super) const PRESUME: &str = "presume";
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

pub(super) fn split(source: &str) -> Result<Vec<(Lexeme, Range<usize>)>, Mistake> {
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let here = at..at + first.len_utf8();
        let (token, length) = match first {
            '\n' | '\r' | ';' => (Some(Lexeme::LineEnd), 1),
            '#' => (None, leading(rest, |c| c != '\n' && c != '\r').len()),
            // A pasted list item has a bullet, and may end with a full stop.
            '•' | '\u{feff}' | '\u{1a}' | '\u{200b}' => (None, first.len_utf8()),
            '.' if is_at_line_end(&rest[1..]) => (None, 1),
            _ if first.is_whitespace() => (None, first.len_utf8()),
            '"' | '\'' | '„' | '“' | '‘' => {
                let (text, length) = text(rest, first).ok_or(MistakeKind::UnclosedText.at(here))?;
                (Some(Lexeme::Text(text)), length)
            }
            '0'..='9' => {
                let length = number_length(rest.as_bytes());
                (Some(Lexeme::Number(rest[..length].replace('_', ""))), length)
            }
            _ if SUPERSCRIPTS.contains(first) => {
                let raised = leading(rest, |c| SUPERSCRIPTS.contains(c));

                tokens.push((Lexeme::Symbol("^"), at..at));
                (Some(Lexeme::Number(plain_digits(raised))), raised.len())
            }
            _ if first.is_alphabetic() || first == '_' => {
                let name = leading(rest, |c| c.is_alphabetic() || c.is_ascii_digit() || c == '_');
                let keyword = KEYWORDS.into_iter().find(|&keyword| keyword == name);
                let token = keyword.map_or_else(|| Lexeme::Name(name.to_owned()), Lexeme::Symbol);
                (Some(token), name.len())
            }
            _ => match SYMBOLS.iter().find(|(spelling, _)| rest.starts_with(spelling)) {
                Some((spelling, symbol)) => (Some(Lexeme::Symbol(symbol)), spelling.len()),
                None => return Err(MistakeKind::StrayCharacter.at(here)),
            },
        };
        tokens.extend(token.map(|token| (token, at..at + length)));
        at += length;
    }
    tokens.push((Lexeme::End, source.len()..source.len()));
    Ok(tokens)
}

/// The longest start of `text` whose characters all pass `test`.
fn leading(text: &str, test: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !test(c)).unwrap_or(text.len())]
}

/// Whether only spaces and a comment are left on the line.
fn is_at_line_end(rest: &str) -> bool {
    rest.trim_start_matches(' ').chars().next().is_none_or(|c| "\r\n#".contains(c))
}

fn plain_digits(raised: &str) -> String {
    let digit = |c| SUPERSCRIPTS.chars().position(|digit| digit == c).unwrap_or(0);
    raised.chars().map(|c| digit(c).to_string()).collect()
}

/// Digits, and any `.`, `_` or `e` that has a digit after it.
fn number_length(text: &[u8]) -> usize {
    let mut length = 0;
    while let [b'0'..=b'9', ..] | [b'.' | b'_' | b'e', b'0'..=b'9', ..] = text[length..] {
        length += 1;
    }
    length
}

/// The quoted text that `rest` starts with, and its length with the quotes.
fn text(rest: &str, opening: char) -> Option<(Vec<char>, usize)> {
    let closing = match opening {
        '"' => "\"",
        '\'' => "'",
        '‘' => "’",
        _ => "”\"",
    };
    let mut letters = Vec::new();
    let mut characters = rest.char_indices().skip(1);
    loop {
        match characters.next()? {
            (_, '\n' | '\r') => return None,
            (at, end) if closing.contains(end) => return Some((letters, at + end.len_utf8())),
            (at, '\\') if rest[at + 1..].starts_with(['\\', opening]) => {
                letters.push(characters.next()?.1)
            }
            (_, letter) => letters.push(letter),
        }
    }
}
