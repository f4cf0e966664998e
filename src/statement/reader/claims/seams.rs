//! How far the claims at the start of a sentence reach.

use crate::statement::reader::engine::Chart;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Claim, Scope};
use crate::statement::reader::token::Token;

/// As "iar pentru c = 2, n ≤ 100" does, which leaves the claims before it as they are.
fn opens_a_case(words: &[Token]) -> bool {
    let chart = Chart::new(words);
    let start = words.iter().take_while(|word| word.is(Tag::Seam)).count();
    let has_claims = |(claims, _): &(Vec<Claim>, usize)| !claims.is_empty();
    chart.longest::<Scope>(Category::Scope, start).is_some()
        && chart.all(Category::Sentence, start).iter().any(has_claims)
}

/// The claims that `words` start with, and how many words they take, up to a seam.
pub(super) fn leading_claims(words: &[Token]) -> Option<(Vec<Claim>, usize)> {
    claims_before(words, |_| false)
}

/// The same, short of any words that are about something else.
pub(super) fn claims_before(
    words: &[Token],
    is_aside: impl Fn(&[Token]) -> bool,
) -> Option<(Vec<Claim>, usize)> {
    let is_cut_cleanly = |end: usize| {
        let rest = &words[end..];
        let qualifies = rest
            .iter()
            .take(3)
            .any(|word| word.is(Tag::If) || ["sau", "exceptia", "pentru"].contains(&&*word.key));
        // The dash in `n - k` is no seam.
        let is_minus = |at: usize| {
            words[at].key == "-"
                && words.get(at + 1).is_some_and(|it| it.is(Tag::Name) || it.is_number())
        };
        let is_seam = |at: usize| words[at].is(Tag::Seam) && !is_minus(at);
        rest.is_empty() || (is_seam(end) || is_seam(end - 1)) && (!qualifies || opens_a_case(rest))
    };
    Chart::new(words)
        .all(Category::Sentence, 0)
        .into_iter()
        .find(|&(_, end)| is_cut_cleanly(end) && !is_aside(&words[..end]))
}
