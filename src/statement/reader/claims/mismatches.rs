//! Phrases that fit a field only because no other is left: "numărul de insule" is no height on a
//! map, and "adâncimea unui nod" is no end of an edge.

use super::counts::counted_in;
use super::fields::Fields;
use super::phrases::Wanted;
use crate::statement::reader::formula::Term;
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::token::{Token, any};

/// What an interval's end may be called.
const ENDS: &str = "limita marginea momentul anul ziua";

/// Nouns for how much a thing holds, whatever of.
const SIZES: [&str; 4] = ["capacit", "dimensiun", "efectiv", "marim"];

/// The things that `words` count: "numărul de insule", "cel mult 9 insule", or "insule" after its number.
fn things_counted(words: &[Token]) -> Option<&Token> {
    let are_things =
        |word: &Token| word.is(Tag::Telling) && word.is(Tag::Plural) && word.key != "nimeni";
    let has_article = |word: &Token| {
        word.key != "copii" && ["le", "lor", "ii"].iter().any(|it| word.key.ends_with(it))
    };
    let things = match words {
        _ if let Some(things) = counted_in(words.iter()) => things,
        [first, .., things] if words.iter().any(Token::is_number) && !are_things(first) => things,
        [things, ..] if !has_article(things) => things,
        _ => return None,
    };
    are_things(things).then_some(things)
}

/// As "dintr-un coș" and "fiecare grupă" do.
fn picks_one(words: &[Token]) -> bool {
    let is_article = |word: &Token| ["un", "o", "unui", "unei"].contains(&&*word.key);
    words
        .iter()
        .any(|it| is_article(it) || ["fiecar", "oric"].iter().any(|each| it.key.starts_with(each)))
}

impl Fields<'_> {
    pub(super) fn is_mismatch(&self, words: &[Token], wanted: Wanted, field: &Field) -> bool {
        let is_repeated = self.is_repeated(field);
        if self.are_named_in(words) || is_repeated && self.is_count(field) {
            return false;
        }
        if !is_repeated {
            // "O grupă are cel mult 30 de elevi" is not about all of them, who have their bound.
            return self.spoken_for.contains(&field.name)
                && things_counted(words).is_some()
                && picks_one(words)
                && !self.is_of_its_things(words, field);
        }
        let is_a_place = self.is_half_of_a_place(field);
        // The elements of "o secvență" are not its two ends, nor is the length of "o șosea".
        let is_one_part = matches!(words, [article, part, ..] if ["o", "unei"].contains(&&*article.key) && part.key.contains("secvent"))
            || wanted == Wanted::Number
                && matches!(words, [_, edge] if edge.is(Tag::Edge) && picks_one(words) && !words[0].is(Tag::Telling));
        if wanted != Wanted::Number || is_one_part {
            return is_a_place && is_one_part;
        }
        match (things_counted(words), words) {
            (Some(things), _) => is_a_place || !self.may_count(field, things, words),
            (None, [head, rest @ ..]) if head.is(Tag::Telling) && head.is(Tag::Definite) => {
                let is_of_a_place = [Tag::Node, Tag::Interval, Tag::Position, Tag::Point]
                    .iter()
                    .any(|&tag| head.is(tag))
                    || head.key == "capatul"
                    || any(self.topic(field), Tag::Interval)
                        && ENDS.split(' ').any(|noun| head.key == noun);
                is_a_place && !is_of_a_place && !self.is_described_with(field, head)
                    || !picks_one(rest)
                        && rest.first().is_some_and(|owner| self.is_another_owner(owner, field))
            }
            _ => false,
        }
    }

    /// Whether each value of `field` may be a number of `things`.
    fn may_count(&self, field: &Field, things: &Token, words: &[Token]) -> bool {
        let is_amount =
            |word: &Token| ["numarul", "cantitat"].iter().any(|it| word.key.starts_with(it));
        let holds_amounts = self.topic(field).iter().any(is_amount);
        let is_described = self.is_described_with(field, things);
        let is_a_size = |word: &Token| SIZES.iter().any(|it| word.key.starts_with(it));
        let holds_sizes = self.topic(field).iter().any(is_a_size);
        if holds_amounts && is_described || holds_sizes && self.is_of_its_things(words, field) {
            return true;
        }
        if things.key.ends_with("lor") {
            return picks_one(words);
        }
        // Without "dintr-un…", they may be what a count counts, under another name.
        let has_open_count = !picks_one(words)
            && !self
                .select(|it| self.is_count(it) && !self.spoken_for.contains(&it.name))
                .is_empty();
        let is_a_number = words[0].key == "numarul";
        if things.is(Tag::Unit) || is_described && !(has_open_count && is_a_number) {
            return true;
        }
        let is_of_all = has_open_count || words.len() == 3 && is_a_number;
        !is_of_all && (holds_amounts || !self.is_said_what(field))
    }

    /// Whether `words` count something in one of the things that `field` tells of, as "un autobuz
    /// are 60 de locuri" does after "capacitățile autobuzelor".
    fn is_of_its_things(&self, words: &[Token], field: &Field) -> bool {
        let is_owner = |[article, owner]: &[Token; 2]| {
            picks_one(std::slice::from_ref(article)) && self.is_described_with(field, owner)
        };
        words.array_windows().any(is_owner)
    }

    /// "Înălțimea gardului" is that of one thing, and not of each tree.
    fn is_another_owner(&self, owner: &Token, field: &Field) -> bool {
        owner.is(Tag::Telling)
            && ["lui", "ii"].iter().any(|it| owner.key.ends_with(it))
            && !self.is_announced(owner)
            && self.is_said_what(field)
    }

    /// Whether the input section has a noun for its values, as it has in "laturile cuburilor".
    fn is_said_what(&self, field: &Field) -> bool {
        let is_noun = |word: &Token| {
            word.is(Tag::Size)
                || word.is(Tag::Weight)
                || word.is(Tag::Telling) && word.key.ends_with("le")
        };
        self.topic(field).iter().any(is_noun)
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
