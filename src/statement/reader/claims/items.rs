//! Cuts the restrictions into items, and tells those about points from those for every test.

use std::ops::Range;

use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Cue;
use crate::statement::reader::passage::Passage;
use crate::statement::reader::token::{Token, any};

pub(super) const FULL_SCORE: f64 = 100.0;
const AWARDING: [&str; 10] = [
    "pentru", "acord", "subtask", "test", "obtin", "oficiu", "valor", "rezolv", "punctaj", "cerint",
];

/// The place of each number in `words` that gives points to some of the tests.
fn worths(passage: &Passage, words: &[Token]) -> Vec<usize> {
    let is_amount = |word: &Token| word.is_number() || word.key == "jumatate";
    let some = passage.cues_in(words).filter_map(|(cue, at)| match cue {
        Cue::Worth { points, .. } if is_amount(&words[at]) && *points <= FULL_SCORE => Some(at),
        _ => None,
    });
    let mut places: Vec<usize> = some.collect();
    // "40%" and "40% din teste" start at the same word.
    places.dedup();
    places
}

/// `words` cut so that each part gives points once, as "… se acordă 40 de puncte, iar pentru…" is.
pub(super) fn shares<'w>(passage: &Passage, words: &'w [Token]) -> Vec<&'w [Token]> {
    let places = worths(passage, words);
    // "Din care 5 puncte" and "(50% dintre acestea" share out the same points again.
    let is_nested = |at: &&usize| ["care", "("].contains(&&*words[**at - 1].key);
    let mut rest = &words[..places.iter().skip(1).find(is_nested).map_or(words.len(), |at| at - 1)];
    let mut parts = Vec::new();
    for &[one, next] in places.array_windows().rev() {
        if next < rest.len() {
            let (before, part) = rest.split_at(seam(words, one..next));
            parts.insert(0, part);
            rest = before;
        }
    }
    parts.splice(..0, (!places.is_empty()).then_some(rest));
    parts
}

/// Where the words for the number that ends `between` start.
fn seam(words: &[Token], between: Range<usize>) -> usize {
    let is_seam = |at: &usize| words[*at].is(Tag::Seam) && words[*at].key != "-";
    let opens = |at: &usize| ["pentru", "la"].contains(&&*words[at + 1].key);
    let seams = || between.clone().filter(is_seam);
    seams().find(opens).or(seams().next_back()).unwrap_or(between.end)
}

/// The items that hold for every test, and each one about points with those that go on from it.
pub(super) fn sorted_items(passage: &Passage) -> (Vec<&[Token]>, Vec<Vec<&[Token]>>) {
    let mut general = Vec::new();
    let mut scored: Vec<Vec<&[Token]>> = Vec::new();
    let mut is_under_heading = false;
    let mut is_in_scoring_line = false;
    for (words, starts_line) in items(&passage.tokens) {
        let is_for_all = words.iter().take(2).any(|it| it.key == "toate");
        is_in_scoring_line &= !starts_line && !is_for_all && !passage.has(words, &Cue::Guarantee);
        let is_bound = any(words, Tag::Comparison);
        let is_scoring = |cue: &Cue| {
            matches!(cue, Cue::Scoring | Cue::FreePoints(_))
                || matches!(cue, Cue::Worth { points, .. } if *points < FULL_SCORE)
        };
        // The plane's points are not the contestant's.
        let awards = words.iter().any(|it| AWARDING.iter().any(|stem| it.key.starts_with(stem)));
        let scoring = passage.cues_in(words).find(|(cue, _)| is_scoring(cue)).filter(|_| {
            awards
                || words[0].is_number() && words.len() < 4
                || worths(passage, words)
                    .iter()
                    .any(|&at| words[..at].last().is_some_and(|it| ["(", "-"].contains(&&*it.key)))
                || !worths(passage, &words[..words.len().min(3)]).is_empty()
        });
        if let Some((_, at)) = scoring {
            // In "n ≤ 1000, dar pentru 50% din teste n ≤ 10", the first part is for all.
            let (before, after) = words.split_at(at);
            let turns = before.last().is_some_and(|it| ["iar", "dar"].contains(&&*it.key));
            let has_own_start = (any(before, Tag::Comparison) && any(after, Tag::Comparison)
                || turns && before.iter().any(Token::is_number))
                && !any(before, Tag::If)
                && (words[0].key != "pentru" || is_for_all);
            let start = if has_own_start { at } else { 0 };
            general.extend(has_own_start.then(|| &words[..at]));
            scored.push(vec![&words[start..]]);
            is_under_heading = !is_bound
                && (words.last().is_some_and(|last| last.key == ":")
                    || words[0].key.starts_with("subtask")
                        && words.get(1).is_some_and(|it| it.key != ":"));
            is_in_scoring_line = !has_own_start;
            continue;
        }
        is_under_heading &= is_bound;
        match scored.last_mut().filter(|_| is_under_heading || is_in_scoring_line && is_bound) {
            Some(portion) => portion.push(words),
            None => general.push(words),
        }
    }
    (general, scored)
}

/// Each sentence or part between semicolons, and whether it starts a line.
fn items(tokens: &[Token]) -> Vec<(&[Token], bool)> {
    let mut items = Vec::new();
    let mut start = 0;
    let mut brackets = 0;
    for (at, token) in tokens.iter().enumerate() {
        brackets = match &*token.key {
            "" => 0,
            "[" | "(" | "{" => brackets + 1,
            "]" | ")" | "}" => brackets - 1,
            _ => brackets,
        };
        let is_quoted =
            tokens.get(at + 1).is_some_and(|next| next.is(Tag::Quote) && token.touches(next));
        if token.is(Tag::Stop) && !is_quoted || token.key == ";" && brackets <= 0 {
            items.extend(
                (start < at)
                    .then(|| (&tokens[start..at], start == 0 || tokens[start - 1].key != ";")),
            );
            start = at + 1;
        }
    }
    items
}
