//! Phrases that fit a field only because no other is left: "numărul de insule" is no height on a
//! map, and "adâncimea unui nod" is no end of an edge.

use super::fields::Fields;
use super::phrases::Wanted;
use crate::statement::reader::formula::Term;
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::token::{Token, any};

/// The things that `words` count: "numărul de insule", "cel mult 9 insule", or "insule" after its number.
fn things_counted(words: &[Token]) -> Option<&Token> {
    let are_things = |word: &Token| word.is(Tag::Telling) && word.is(Tag::Plural);
    let things = match words {
        [number, of, things, ..] if number.key == "numarul" && of.key == "de" => things,
        [first, .., things] if words.iter().any(Token::is_number) && !are_things(first) => things,
        [things, ..] if !["le", "lor", "ii"].iter().any(|it| things.key.ends_with(it)) => things,
        _ => return None,
    };
    are_things(things).then_some(things)
}

impl Fields<'_> {
    pub(super) fn is_mismatch(&self, words: &[Token], wanted: Wanted, field: &Field) -> bool {
        if !self.is_repeated(field) || self.is_count(field) || self.are_named_in(words) {
            return false;
        }
        let is_a_place = self.is_half_of_a_place(field);
        // The elements of "o secvență" are not its two ends.
        let is_one_part = matches!(words, [article, part, ..] if ["o", "unei"].contains(&&*article.key) && part.key.contains("secvent"));
        if wanted != Wanted::Number || is_one_part {
            return is_a_place && is_one_part;
        }
        let things = things_counted(words);
        let head = words.first().filter(|it| it.is(Tag::Telling) && it.is(Tag::Definite));
        if is_a_place {
            let places = [Tag::Node, Tag::Interval, Tag::Position, Tag::Point];
            let is_a_trait = |head: &Token| {
                !places.iter().any(|&tag| head.is(tag))
                    && head.key != "capatul"
                    && !self.is_described_with(field, head)
            };
            return things.is_some() || head.is_some_and(is_a_trait);
        }
        let topic = self.topic(field);
        let is_measure = |word: &Token| {
            word.is(Tag::Size)
                || word.is(Tag::Weight)
                || word.is(Tag::Telling) && word.key.ends_with("le")
        };
        let is_amount =
            |word: &Token| ["numarul", "cantitat"].iter().any(|it| word.key.starts_with(it));
        let is_of_another_thing = head.is_some()
            && words
                .get(1)
                .is_some_and(|owner| owner.is(Tag::Telling) && owner.key.ends_with("lui"))
            && !words.iter().any(|word| self.is_announced(word));
        let is_another_count =
            things.is_some_and(|it| !it.is(Tag::Unit) && !self.is_described_with(field, it));
        topic.iter().any(is_measure)
            && (is_of_another_thing || is_another_count && !topic.iter().any(is_amount))
    }

    /// Whether it is an end of an edge or an interval, or a point's coordinate.
    fn is_half_of_a_place(&self, field: &Field) -> bool {
        let is_of_tree = matches!(self.rows(field), Some(Term::Binary(_, '-', _)));
        let is_said =
            [Tag::Edge, Tag::Interval, Tag::Point].iter().any(|&tag| any(self.topic(field), tag));
        let starts_its_row = |row: &Vec<&Field>| row.len() > 1 && row[..2].contains(&field);
        (is_of_tree || is_said) && self.groups().iter().any(starts_its_row)
    }
}
