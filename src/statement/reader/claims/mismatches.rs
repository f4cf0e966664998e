//! Phrases that fit a field only because no other is left: "numărul de insule" is no height on a
//! map, and "adâncimea unui nod" is no end of an edge.

use super::fields::Fields;
use crate::statement::reader::formula::Term;
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::token::{Token, any};

/// The things that `words` count: "numărul de insule", "cel mult 9 insule", or "insule" after its number.
fn things_counted(words: &[Token]) -> Option<&Token> {
    let things = match words {
        [number, of, things, ..] if number.key == "numarul" && of.key == "de" => things,
        [.., things]
            if words.iter().any(Token::is_number)
                && !(words[0].is(Tag::Plural) && words[0].is(Tag::Telling)) =>
        {
            things
        }
        [things, ..] if !["le", "lor", "ii"].iter().any(|it| things.key.ends_with(it)) => things,
        _ => return None,
    };
    (things.is(Tag::Telling) && things.is(Tag::Plural)).then_some(things)
}

impl Fields<'_> {
    pub(super) fn is_mismatch(&self, words: &[Token], field: &Field) -> bool {
        if !self.is_repeated(field) || self.is_count(field) || self.are_named_in(words) {
            return false;
        }
        let things = things_counted(words);
        if self.is_end_of_edge(field) {
            let is_a_trait = words.first().is_some_and(|head| {
                head.is(Tag::Telling)
                    && head.is(Tag::Definite)
                    && ![Tag::Node, Tag::Interval, Tag::Position].iter().any(|&tag| head.is(tag))
                    && !self.is_described_with(field, head)
            });
            return things.is_some() || is_a_trait;
        }
        things.is_some_and(|things| self.is_no_count_of(field, things))
    }

    fn is_end_of_edge(&self, field: &Field) -> bool {
        let is_of_tree = matches!(self.rows(field), Some(Term::Binary(_, '-', _)));
        let starts_its_row = |row: &Vec<&Field>| row.len() > 1 && row[..2].contains(&field);
        (is_of_tree || any(self.topic(field), Tag::Edge))
            && self.groups().iter().any(starts_its_row)
    }

    /// Whether the input section says what `field` is, and that is no number of `things`.
    fn is_no_count_of(&self, field: &Field, things: &Token) -> bool {
        let topic = self.topic(field);
        let is_measure = |word: &Token| {
            word.is(Tag::Size)
                || word.is(Tag::Weight)
                || word.is(Tag::Telling) && word.key.ends_with("le")
        };
        let is_amount = topic
            .iter()
            .any(|it| ["numarul", "cantitat"].iter().any(|how| it.key.starts_with(how)));
        topic.iter().any(is_measure)
            && !is_amount
            && !things.is(Tag::Unit)
            && !self.is_described_with(field, things)
    }
}
