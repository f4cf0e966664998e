//! Words for a place that do not move on to it.

use std::ops::Range;

use super::Segmenter;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Cue, Whereabouts};
use crate::statement::reader::token::{Token, until};

impl Segmenter<'_> {
    /// Whether the place at `at` only points at values, as in "numerele de pe a doua linie".
    pub(super) fn looks_back(&self, at: usize) -> bool {
        let clause = &self.chart.tokens[self.clause..at];
        let is_pointer =
            |(cue, start): (&Cue, usize)| *cue == Cue::Pointing && start + 3 >= clause.len();
        !clause.iter().any(|word| word.key.starts_with("cit"))
            && self.passage.cues_in(clause).any(is_pointer)
    }

    /// Whether `words` for a place are about the current line's values instead, as "a doua" is after
    /// "prima este x", and "fiecare dintre ele" after "a și b".
    pub(super) fn are_of_values(&self, words: Range<usize>) -> bool {
        let tokens = self.chart.tokens;
        let content = &tokens[self.current.content.start.min(words.start)..words.start];
        let values = &content[until(content, Tag::Numbers).len()..];
        let counts_values = values.array_windows().any(|[first, next]| {
            ["prima", "primul", "primele"].contains(&&*first.key)
                && !next.is(Tag::Telling)
                && !next.is(Tag::Line)
        });
        match &tokens[words] {
            [each, _, them]
                if each.key == "fiecare" && ["ele", "acestea"].contains(&&*them.key) =>
            {
                self.rows().is_none()
            }
            [article, _] => {
                ["a", "al"].contains(&&*article.key)
                    && counts_values
                    && content.last().is_some_and(|it| it.key != "pe")
            }
            _ => false,
        }
    }

    /// Whether `place` is one that the section has been to already.
    pub(super) fn is_restated(&self, place: &Whereabouts, at: usize, opens_test: bool) -> bool {
        let is_each = self.chart.tokens[at].key == "fiecare";
        let moves_on = |word: &Token| ["iar", "pe", "pentru"].contains(&&*word.key);
        match (place, &self.current.place) {
            // "Fișierul are trei linii. Prima linie conține…".
            (Whereabouts::Line(Some(1)), Whereabouts::Rows(count))
                if count.is_constant() && self.done.len() == 1 =>
            {
                !self.chart.tokens[at..].iter().take(8).any(|it| it.is(Tag::Name))
            }
            (Whereabouts::Line(Some(number)), _) => *number <= self.last_line && !opens_test,
            (Whereabouts::SomeRows, Whereabouts::Rows(_)) => {
                let is_bare = self.chart.tokens[self.current.content.start].is(Tag::Stop);
                self.condition.is_none()
                    || self.condition == self.current.condition
                    || self.current.condition.is_none() && !is_bare
            }
            // "Fiecare dintre cele n linii" and "linia i + 1, 1 ≤ i ≤ n" go on about the same rows.
            (Whereabouts::Rows(_), current) if place == current => {
                let around = || self.chart.tokens[at - 1..].iter().take(5);
                around().take(3).any(|it| ["cele", "linia"].contains(&&*it.key))
                    && !around().any(|it| it.key.starts_with("urm"))
                    && self.condition == self.current.condition
            }
            (Whereabouts::SomeRows, Whereabouts::SomeRows) => is_each,
            (Whereabouts::SomeRows, Whereabouts::Line(_)) => {
                let is_of_things = self
                    .chart
                    .tokens
                    .get(at + 1)
                    .is_some_and(|it| it.is(Tag::Telling) && !it.is(Tag::Line));
                is_each && !is_of_things && !self.chart.tokens[self.clause..at].iter().any(moves_on)
            }
            _ => false,
        }
    }
}
