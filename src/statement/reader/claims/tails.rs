//! Whether the words that are left of a sentence may be passed over, given what they follow.

use super::asides::{is_remark, only_permits};
use super::fields::Fields;
use crate::statement::reader::engine::Chart;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Cue};
use crate::statement::reader::passage::Passage;
use crate::statement::reader::token::{Token, any};

/// What was read of a sentence so far.
#[derive(Clone, Copy)]
pub(super) enum Lead {
    Nothing,
    /// Only such words as "pentru toate testele".
    Promise,
    Claim,
}

impl Lead {
    /// Whether `tail` is a rule though it has no word that shows one, as "an bisect" is after `n ≤ 3000`.
    pub(super) fn leads_to_a_rule(
        self,
        passage: &Passage,
        tail: &[Token],
        fields: &Fields,
    ) -> bool {
        let start = tail.iter().take_while(|it| it.is(Tag::Seam) || it.key == ")").count();
        let (seams, words) = tail.split_at(start);
        if words.is_empty() || is_remark(passage, words, fields) || only_permits(passage, words) {
            return false;
        }
        match self {
            Self::Nothing => false,
            Self::Promise => !any(words, Tag::If) && !any(words, Tag::Describes),
            Self::Claim => {
                let turns = seams.iter().any(|it| ["iar", "unde", "atentie"].contains(&&*it.key));
                // After "și", a word that ends as a noun does is a verb: "și formează un munte".
                let shares_subject = seams.iter().any(|it| it.key == "si")
                    && !any(words, Tag::Verb)
                    && !words[0].is(Tag::Describes);
                !turns && (shares_subject || !is_gloss(passage, words, fields))
            }
        }
    }
}

/// Whether `words` say what a value means, or its bound once more, or have a subject of their own.
fn is_gloss(passage: &Passage, words: &[Token], fields: &Fields) -> bool {
    let first = &words[0];
    // "Numărul de elevi" names the value, and "numărul de divizori ai lui n" is taken from it.
    let has_article = first.is(Tag::Definite) && first.is(Tag::Telling)
        || first.is(Tag::TheNumbers)
        || first.is(Tag::Word) && ["le", "ii"].iter().any(|it| first.key.ends_with(it));
    let explains = words.iter().take(3).any(|it| it.is(Tag::Describes) && it.key != "astfel");
    explains
        || has_article && !fields.are_named_in(words)
        || Chart::new(words).longest::<()>(Category::Gloss, 0).is_some()
        || passage.find(words, &Cue::Definition) == Some(0) && any(words, Tag::Verb)
        || words.len() < 4 && any(words, Tag::Unit)
}

/// Whether a formula goes on into `rest`, as `k ≤ n` does into "- sqrt(n)".
pub(super) fn goes_on(rest: &[Token]) -> bool {
    match rest {
        [dash, _, open, ..] if dash.key == "-" => open.key == "(",
        [sign, ..] => ["+", "*", "/", "^", "%", "÷", "∪", "\\"].contains(&&*sign.key),
        [] => false,
    }
}

/// The whole of the formula that has the word at `at`, for quoting it.
pub(super) fn formula_at(words: &[Token], at: usize) -> &[Token] {
    let is_in_it =
        |word: &&Token| !word.is(Tag::Stop) && !word.is(Tag::Particle) && word.key != ";";
    let before = words[..at].iter().rev().take_while(|it| is_in_it(it) && it.key != "(").count();
    &words[at - before..at + words[at..].iter().take_while(is_in_it).count().max(1)]
}

impl Fields<'_> {
    /// Whether the word at `at` is a sign that puts a named value of the input in some relation.
    pub(super) fn is_compared_at(&self, words: &[Token], at: usize) -> bool {
        let sign = &words[at];
        let is_value = |word: &Token| word.is(Tag::Name) && self.is_named(&word.text);
        (sign.is(Tag::Comparison) && sign.key != "=" || ["∉", "≡", "⋮"].contains(&&*sign.key))
            && words[..at].last().is_some_and(is_value)
    }
}
