//! A word, a number or a symbol of a statement, with what the lexicon says of it.

use std::ops::Range;
use std::rc::Rc;

use super::lexicon::{Tag, Tags};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Word,
    Number,
    Symbol,
    /// The end of a paragraph, or a place where two were run together.
    Break,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Token {
    pub(super) class: Class,
    /// Without diacritics; a number is without its thousands marks.
    pub(super) text: String,
    /// The same in lower case, with a misspelt key word put right.
    pub(super) key: String,
    pub(super) subscripts: Vec<String>,
    /// Where it stands in its section's text.
    pub(super) span: Range<usize>,
    pub(super) tags: Tags,
    /// What its forms have in common, if it is `Telling`.
    pub(super) stem: Option<Rc<str>>,
}

/// How many letters two words must share to be forms of one.
const STEM: usize = 5;
const ENDINGS: [&str; 5] = ["urilor", "urile", "ului", "uri", "ul"];
/// How a word starts, and the stem of the noun that it stands for.
const SYNONYMS: [(&str, &str); 5] = [
    ("cantar", "greut"),
    ("dureaz", "durat"),
    ("pretu", "cost"),
    ("costa", "cost"),
    ("cuvin", "cuvan"),
];

impl Token {
    pub(super) fn new(class: Class, text: String, span: Range<usize>) -> Self {
        Self {
            class,
            key: text.to_lowercase(),
            text,
            subscripts: vec![],
            span,
            tags: Tags::default(),
            stem: None,
        }
    }

    pub(super) fn is(&self, tag: Tag) -> bool {
        self.tags.has(tag)
    }

    pub(super) fn is_number(&self) -> bool {
        self.class == Class::Number
    }

    /// Whether `next` follows it without a space.
    pub(super) fn touches(&self, next: &Self) -> bool {
        self.span.end == next.span.start
    }

    /// A small number, in digits or in words.
    pub(super) fn count(&self) -> Option<usize> {
        super::lexicon::number_word(&self.key).or_else(|| self.key.parse().ok())
    }

    /// Whether both tell one value from another, and are forms of one word.
    pub(super) fn is_form_of(&self, other: &Self) -> bool {
        let stems = self.stem.as_deref().zip(other.stem.as_deref());
        stems.is_some_and(|(own, other)| own.starts_with(other) || other.starts_with(own))
    }
}

pub(super) fn stem(key: &str) -> Option<Rc<str>> {
    // "Culoare" and "culori" differ in a vowel, as "grămadă" and "grămezi" do, and "stradă" and "străzi" in a consonant.
    let key = key.replace("oa", "o").replace("zi", "di").replace("me", "ma").replace("ie", "ia");
    if let Some(&(_, stem)) = SYNONYMS.iter().find(|(start, _)| key.starts_with(start)) {
        return Some(stem.into());
    }
    let bare = ENDINGS.iter().find_map(|ending| key.strip_suffix(ending));
    let length = bare.map(str::len).filter(|&length| length >= 3);
    key.get(..STEM.min(length.unwrap_or(key.len() - 1))).map(Rc::from)
}

pub(super) fn any(tokens: &[Token], tag: Tag) -> bool {
    tokens.iter().any(|token| token.is(tag))
}

/// `tokens` up to the first with `tag`.
pub(super) fn until(tokens: &[Token], tag: Tag) -> &[Token] {
    &tokens[..tokens.iter().position(|token| token.is(tag)).unwrap_or(tokens.len())]
}

pub(super) fn sentences(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.split(|token| token.is(Tag::Stop)).filter(|sentence| !sentence.is_empty())
}
