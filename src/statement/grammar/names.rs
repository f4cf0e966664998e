//! Lists of names in the input section: "n, m și k", "a[1], a[2], ..., a[n]".

use super::symbols::{NUMBERS, Symbols};
use super::tokens::{Class, Token};

/// Words that can follow the name `a`, and not the article.
const AFTER_NAME: &str = "si|separat*|despartit*|reprez*|cu|respectiv|unde|care|ce|avand|iar";

pub(super) struct NameList<'a> {
    /// With any `...` among them.
    pub(super) names: Vec<&'a Token>,
    pub(super) length: usize,
}

/// An array that is written out by its elements.
pub(super) struct Elements<'a> {
    pub(super) name: &'a str,
    pub(super) count: Option<String>,
}

impl<'a> NameList<'a> {
    /// The names from `start` on, with commas or "și" between them.
    pub(super) fn at(tokens: &'a [Token], start: usize, symbols: &Symbols) -> Option<Self> {
        let (mut names, mut end) = (Vec::<&Token>::new(), start);
        for (at, token) in tokens.iter().enumerate().skip(start) {
            let is_name = symbols.is_name(token)
                && !is_word(token, tokens.get(at + 1), names.is_empty(), symbols)
                && !is_ending(&tokens[..at], token)
                && !is_count(&tokens[at..], &names);
            if is_name || token.is("...") && !names.is_empty() {
                names.push(token);
                end = at + 1;
            } else if names.is_empty() || !token.is(",|si|respectiv|;") || at > end + 1 {
                break;
            }
        }
        (!names.is_empty()).then_some(Self { names, length: end - start })
    }

    /// The array in "a[1], a[2], ..., a[n]", or in the same as it is pasted: "a1, a2, ..., an".
    pub(super) fn elements(&self) -> Option<Elements<'a>> {
        self.names.iter().find(|token| token.is("..."))?;
        let (first, last) = (self.names[0], self.names[self.names.len() - 1]);
        let name = match first.subscripts[..] {
            [] => {
                first.text.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '_')
            }
            _ => &first.text,
        };
        let index = |token: &'a Token| {
            token.subscripts.last().map(String::as_str).or(token.text.strip_prefix(name))
        };
        let count = index(last).filter(|to| !to.is_empty()).map(|to| {
            match (index(first), to.strip_suffix("-1")) {
                (Some("0"), Some(count)) => count.to_owned(),
                (Some("0"), None) => format!("{to} + 1"),
                _ => to.trim_start_matches('_').to_owned(),
            }
        });
        Some(Elements { name, count })
    }
}

/// What a field is called in the format: `x[1]` alone is `x1`.
pub(super) fn declared(token: &Token) -> String {
    match &token.subscripts[..] {
        [digit] if digit.parse::<u8>().is_ok() => format!("{}{digit}", token.text),
        _ => token.text.clone(),
    }
}

/// Whether `token` is the article "a", or an index as in "linia i".
fn is_word(token: &Token, next: Option<&Token>, is_first: bool, symbols: &Symbols) -> bool {
    let is_prose =
        |next: &Token| next.class == Class::Word && !symbols.is_name(next) && !next.is(AFTER_NAME);
    let is_article = token.text == "a" && next.is_some_and(|next| is_prose(next) || next.is("i|-"));
    let starts_list = next.is_some_and(|next| next.is(",|si") || symbols.is_name(next));
    token.subscripts.is_empty() && (is_article || token.is("i|j") && is_first && !starts_list)
}

/// Whether `words` go on to count by one of the `names`, as in "m și m numere".
fn is_count(words: &[Token], names: &[&Token]) -> bool {
    names.iter().any(|name| name.text == words[0].text)
        && words.get(1).is_some_and(|noun| noun.is(NUMBERS))
}

/// Whether `token` is the end of a word such as "într-o" or "i-a".
fn is_ending(before: &[Token], token: &Token) -> bool {
    before.last().is_some_and(|dash| dash.is("-") && dash.touches(token))
}
