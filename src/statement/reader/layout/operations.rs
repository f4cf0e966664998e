//! Operations that a statement spells out by their lines: "1 x y – se adaugă…", "2 x – …".

use std::collections::BTreeMap;
use std::ops::Range;

use super::sketch::{Case, Field, Part};
use crate::format::Kind;
use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::Term;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Category;
use crate::statement::reader::token::{Token, any};

/// The names of each operation's values, by the word that its line starts with.
pub(super) struct Operations(BTreeMap<String, Vec<String>>);

impl Operations {
    /// The operations in `section`, if it numbers several without a gap, or else names several.
    pub(super) fn of(section: &[Token], examples: &[&str]) -> Option<Self> {
        let mut found = BTreeMap::<String, Vec<String>>::new();
        for (line, _) in Chart::new(section).scan::<Vec<Token>>(Category::Operation) {
            // A number alone may also be that of an item in some other list.
            let known = found.entry(line[0].text.clone()).or_default();
            if known.is_empty() {
                known.extend(line[1..].iter().map(|name| name.text.clone()));
            }
        }
        let (numbered, mut named): (BTreeMap<_, _>, BTreeMap<_, _>) =
            found.into_iter().partition(|(tag, _)| tag.parse::<u8>().is_ok());
        let first = u8::from(!numbered.contains_key("0"));
        let has_no_gap =
            (first..).take(numbered.len()).all(|tag| numbered.contains_key(&tag.to_string()));
        // A word alone may start any explanation, unless an example has it too.
        let is_seen =
            |tag: &str| examples.iter().any(|it| it.split_whitespace().any(|word| word == tag));
        named.retain(|tag, names| {
            (tag.len() == 1 || tag.len() > 2 && !tag.starts_with(char::is_numeric))
                && (!names.is_empty() || is_seen(tag))
        });
        let found = if numbered.len() > 1 && has_no_gap { numbered } else { named };
        (found.len() > 1 && found.values().any(|names| !names.is_empty())).then_some(Self(found))
    }

    pub(super) fn names(&self) -> impl Iterator<Item = String> {
        self.0.values().flatten().cloned()
    }

    /// One operation's line, if the tokens of `input` in `topic` announce operations.
    pub(super) fn line(&self, input: &[Token], topic: &Range<usize>) -> Option<Part> {
        let blank = Field::unnamed(Kind::Integer, topic.clone());
        let named = |name: &String| Field { name: name.clone(), is_named: true, ..blank.clone() };
        let with_values = self.0.iter().filter(|(_, names)| !names.is_empty());
        let cases = with_values.map(|(tag, names)| Case {
            value: Term::word(tag),
            fields: names.iter().map(named).collect(),
        });
        let tags: Vec<Term> = self.0.keys().map(|tag| Term::word(tag)).collect();
        let kind = if tags[0].is_constant() { Kind::Integer } else { Kind::Word };
        let tag = Field { tags, kind, ..blank.clone() };
        any(&input[topic.clone()], Tag::Operation).then(|| Part::Tagged(tag, cases.collect()))
    }
}
