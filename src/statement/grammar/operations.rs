//! Operations that a statement spells out by their lines: "1 x y – se adaugă…", "2 x – …".

use std::collections::BTreeMap;
use std::ops::Range;
use std::slice;

use super::sketch::{Case, Field, Part};
use super::symbols::Symbols;
use super::tokens::{Token, ends, find, has, starts};
use crate::format::Kind;

const OPERATIONS: &str =
    "operati*|interogar*|query*|intrebar*|comenzi*|comanda|instructiun*|eveniment*|actualizar*";
/// What stands between an operation's line and its meaning.
const EXPLAINS: &str = ":|-|(|)|,|cu|reprez*|semnific*|unde";

/// The names of each operation's values, by the number that its line starts with.
pub(super) struct Operations(BTreeMap<u8, Vec<String>>);

impl Operations {
    /// The operations in `section`, if it numbers several of them without a gap.
    pub(super) fn of(section: &[Token], symbols: &Symbols) -> Option<Self> {
        let mut found = BTreeMap::<u8, Vec<String>>::new();
        for (tag, names) in (1..section.len()).filter_map(|at| line_at(section, at, symbols)) {
            // A number alone may also be that of an item in some other list.
            let known = found.entry(tag).or_default();
            if known.is_empty() {
                *known = names;
            }
        }
        let (first, last) = (*found.keys().next()?, *found.keys().next_back()?);
        let has_no_gap = first <= 1 && usize::from(last - first) + 1 == found.len();
        let has_values = found.values().any(|names| !names.is_empty());
        (found.len() > 1 && has_no_gap && has_values).then_some(Self(found))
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
            value: tag.to_string(),
            fields: names.iter().map(named).collect(),
        });
        let tag = Field { tags: self.0.keys().map(u8::to_string).collect(), ..blank.clone() };
        has(&input[topic.clone()], OPERATIONS).then(|| Part::Tagged(tag, cases.collect()))
    }
}

/// The constraints for "există cel puțin o operație de tipul 2", or "de fiecare tip".
pub(super) fn occurrence(words: &[Token], tag: &Field) -> Option<String> {
    let promise = format!("cel putin o|un {OPERATIONS} de");
    let at = find(words, &[&promise])?;
    let is_of_input = |word: &Token| word.is("in|fisier*|de|intrare|se|garanteaza|ca|va|exista");
    let wanted = match &words[at + starts(&words[at..], &promise)?..] {
        _ if !words[..at].iter().all(is_of_input) => return None,
        [each, _] if each.is("fiecare") => &tag.tags[..],
        [kind, number] if kind.is("tip*") && number.is_number() => slice::from_ref(&number.key),
        _ => return None,
    };
    let rules = wanted.iter().map(|value| format!("count({} == {value}) >= 1", tag.name));
    Some(rules.collect::<Vec<_>>().join("\n"))
}

/// The number and the names of the operation that is spelled out from `at` on.
fn line_at(section: &[Token], at: usize, symbols: &Symbols) -> Option<(u8, Vec<String>)> {
    let (before, rest) = section.split_at(at);
    let tag = rest[0].key.parse().ok()?;
    let is_name = |word: &&Token| symbols.is_name(word) && word.subscripts.is_empty();
    let names: Vec<String> =
        rest[1..].iter().take_while(is_name).map(|name| name.text.clone()).collect();
    let after = &rest[1 + names.len()..];
    let opens_item = before[at - 1].ends_sentence() || ends(before, ":|;");
    let is_line = match names[..] {
        [] => opens_item && starts(after, ":|-").is_some(),
        _ => {
            (opens_item || ends(before, "forma"))
                && after.first().is_none_or(|next| next.is(EXPLAINS) || next.ends_sentence())
        }
    };
    is_line.then_some((tag, names))
}
