//! Mends a text whose words, brackets or symmetry an edit has spoilt.

use super::guide::Allowance;
use crate::format::spelling::{self, BRACKETS, bracket_kind};

pub(super) fn mend(text: &mut Vec<char>, allowance: &Allowance) {
    let (_, most_words) = allowance.words.lengths();
    let (_, longest) = allowance.longest_word.lengths();
    let has_too_much = || {
        spelling::words(text)
            .enumerate()
            .any(|(nth, word)| nth >= most_words || word.len() > longest)
    };
    if allowance.is_spaced || most_words.min(longest) < usize::MAX && has_too_much() {
        let words =
            spelling::words(text).take(most_words).map(|word| &word[..word.len().min(longest)]);
        *text = words.collect::<Vec<_>>().join(&' ');
    }
    if allowance.is_palindrome {
        spelling::mirror(text);
    }
    if allowance.is_balanced {
        if allowance.letters.is_none() {
            let others = text.iter_mut().filter(|letter| bracket_kind(**letter).is_none());
            others.for_each(|letter| *letter = BRACKETS[0][0]);
        }
        balance(text);
    }
}

/// Turns round each bracket that cannot stand as it is. Of an odd number, the last goes.
fn balance(text: &mut Vec<char>) {
    let mut places: Vec<(usize, [char; 2])> =
        (0..text.len()).filter_map(|at| Some((at, bracket_kind(text[at])?))).collect();
    if places.len() % 2 == 1 {
        text.remove(places.pop().map_or(0, |(at, _)| at));
    }
    let mut awaited = Vec::new();
    for (nth, &(at, [opening, closing])) in places.iter().enumerate() {
        let may_open = text[at] == opening && awaited.len() < places.len() - nth;
        text[at] = awaited.pop_if(|_| !may_open).unwrap_or_else(|| {
            awaited.push(closing);
            opening
        });
    }
}
