//! The words that say where in the file something is: "pe a doua linie", "următoarele n linii".

use super::maths::{Spelled, expression, small_number};
use super::symbols::Symbols;
use super::tokens::{Class, Token, ends, starts, starts_any};

const ORDINALS: [&str; 6] = [
    "prima|primul",
    "doua|doilea",
    "treia|treilea",
    "patra|patrulea",
    "cincea|cincilea",
    "sasea|saselea",
];
const NEXT_LINE: &[&str] =
    &["urmatoarea|urmatorul|ultima|ultimul|alta|alt linie|rand", "linia|randul urmato*"];
const TWO_LINES: &[&str] = &[
    "linia|liniile a? doua|2 si a? treia|3 se? va|vor? afla|gasesc|gasi|contin cate",
    "doua si a treia linie se? va|vor? afla|gasesc|gasi|contin cate",
];
const SOME_LINES: &[&str] =
    &["urmatoarele linii|randuri", "liniile|randurile urmatoare", "fiecare linie|rand"];
const MOVES_ON: &[&str] = &[
    "apoi",
    "urmeaza",
    "urmat|urmata|urmate|urmati de",
    "vor|va urma",
    "in continuare|final",
    "dupa care|aceea",
];

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Place {
    /// One line, with its number if that is given.
    Line(Option<usize>),
    /// So many lines.
    Rows(String),
    /// Lines, with no word on how many.
    SomeRows,
    /// "Then": it may be on the same line or on another.
    Next,
}

/// A place, and how many tokens name it.
pub(super) struct Named {
    pub(super) place: Place,
    pub(super) length: usize,
}

impl Place {
    fn named_by(self, length: usize) -> Named {
        Named { place: self, length }
    }
}

/// The place at the start of `tokens`, which follow `before`.
pub(super) fn at_start(before: &[Token], tokens: &[Token], symbols: &Symbols) -> Option<Named> {
    let by_words = |patterns, place: Place| Some(place.named_by(starts_any(tokens, patterns)?));
    by_words(TWO_LINES, Place::Rows("2".to_owned()))
        .or_else(|| numbered_line(before, tokens))
        .or_else(|| by_words(NEXT_LINE, Place::Line(None)))
        .or_else(|| line_then_number(tokens, symbols))
        .or_else(|| by_words(SOME_LINES, Place::SomeRows))
        .or_else(|| counted_rows(before, tokens, symbols))
        .or_else(|| by_words(MOVES_ON, Place::Next))
        .or_else(|| list_item(before, tokens, symbols))
}

fn ordinal(token: &Token) -> Option<usize> {
    ORDINALS.iter().position(|words| token.is(words)).map(|at| at + 1)
}

/// "prima linie", "a 3-a linie".
fn numbered_line(before: &[Token], tokens: &[Token]) -> Option<Named> {
    let (first, rest) = tokens.split_first()?;
    if starts_any(rest, &["linie|linia|rand|randul", "sa|ei linie"]).is_some()
        && let Some(number) = ordinal(first)
    {
        return Some(Place::Line(Some(number)).named_by(2));
    }
    let is_one_of_many = before.iter().rev().take(4).any(|token| token.is("i"));
    let length = starts_any(tokens, &[") -? a linie", "# - a linie"])?;
    (!is_one_of_many).then(|| Place::Line(first.key.parse().ok()).named_by(length))
}

/// "linia a doua", "linia 2", "linia n + 2", but not "linia i + 1", which is one of many.
fn line_then_number(tokens: &[Token], symbols: &Symbols) -> Option<Named> {
    let after_article = starts(tokens, "linia|randul a|al?")?;
    if let Some(number) = tokens.get(after_article).and_then(ordinal) {
        return Some(Place::Line(Some(number)).named_by(after_article + 1));
    }
    if let Some(length) = starts(tokens, "linia a # -? a?") {
        return Some(Place::Line(tokens[2].key.parse().ok()).named_by(length));
    }
    let number = expression(&tokens[1..], &|token| name(token, symbols))?;
    let is_fixed = !tokens[1].is("i|j|k") && (number.length > 1 || tokens[1].is_number());
    is_fixed.then(|| Place::Line(number.text.parse().ok()).named_by(1 + number.length))
}

fn name(token: &Token, symbols: &Symbols) -> Option<String> {
    symbols.is_name(token).then(|| token.text.clone())
}

/// "n linii", where n has been read before.
fn counted_rows(before: &[Token], tokens: &[Token], symbols: &Symbols) -> Option<Named> {
    // "Cu n linii și m coloane" is a size, and "aceste n linii" have been placed already.
    if ends(before, "cu|+|-|*|mult|numarul|aceste|acestor") {
        return None;
    }
    let first = tokens.first()?;
    let in_words = small_number(first).filter(|&count| count > 1 && first.class == Class::Word);
    let seen = |token: &Token| {
        name(token, symbols).filter(|_| before.iter().any(|earlier| earlier.key == token.key))
    };
    let count = match in_words {
        Some(count) => Spelled::new(count.to_string(), 1),
        None => expression(tokens, &seen)?,
    };
    let noun = if first.is_number() { "de? linii|randuri" } else { "linii|randuri" };
    let length = count.length + starts(&tokens[count.length..], noun)?;
    Some(Place::Rows(count.text).named_by(length))
}

/// The break before an item such as "numărul m de…" or "m numere…", in a list with no places.
fn list_item(before: &[Token], tokens: &[Token], symbols: &Symbols) -> Option<Named> {
    let [gap, first, second, ..] = tokens else { return None };
    let announces = first.is("numarul") && symbols.is_name(second)
        || symbols.is_name(first) && second.is("numere");
    let is_in_list = before.iter().any(|token| token.is(":"));
    (gap.class == Class::Break && announces && is_in_list).then(|| Place::Next.named_by(1))
}
