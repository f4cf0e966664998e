//! How far the claims at the start of a sentence reach.

use crate::statement::reader::engine::Chart;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Claim};
use crate::statement::reader::token::Token;

/// The claims that `words` start with, and how many words they take, up to a seam.
pub(super) fn leading_claims(words: &[Token]) -> Option<(Vec<Claim>, usize)> {
    let is_cut_cleanly = |end: usize| {
        let rest = &words[end..];
        let qualifies = rest
            .iter()
            .take(3)
            .any(|word| word.is(Tag::If) || ["sau", "exceptia", "pentru"].contains(&&*word.key));
        rest.first()
            .is_none_or(|next| (next.is(Tag::Seam) || words[end - 1].is(Tag::Seam)) && !qualifies)
    };
    Chart::new(words).all(Category::Sentence, 0).into_iter().find(|&(_, end)| is_cut_cleanly(end))
}
