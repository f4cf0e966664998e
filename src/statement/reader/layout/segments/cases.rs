//! The case that some of the input is there for: "dacă c = 2", "altfel".

use super::Segmenter;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Cue, Scope, Whereabouts};
use crate::statement::reader::token::until;

impl Segmenter<'_> {
    pub(super) fn start_clause(&mut self, at: usize) {
        self.clause = at;
        self.brackets = 0;
        if std::mem::take(&mut self.is_passing) {
            self.condition = None;
        }
        let tokens = self.chart.tokens;
        let starts_paragraph = matches!(&tokens[..at], [.., last, gap] if gap.is(Tag::Break) && !":,;".contains(&last.key) || last.is(Tag::Break) && gap.is(Tag::Break));
        // "Dacă c = 2, atunci k = 0." placed nothing, so it is not about the lines after it.
        let starts_sentence = tokens[..at].last().is_some_and(|last| last.key == ".");
        let was_aside = starts_sentence && self.condition != self.current.condition;
        self.is_past_condition |=
            starts_sentence && !self.passage.has(until(&tokens[at..], Tag::Stop), &Cue::SameCase);
        let scope = self.chart.longest(Category::Scope, at + usize::from(tokens[at].key == "iar"));
        let is_otherwise =
            tokens[at..].iter().take(3).any(|it| ["altfel", "contrar"].contains(&&*it.key));
        let otherwise = self.condition.as_ref().filter(|_| is_otherwise).and_then(Scope::other);
        if self.passage.find(&tokens[at..], &Cue::EveryCase) == Some(0) {
            self.condition = None;
            return;
        }
        match scope.or(otherwise.map(|other| (other, at))) {
            Some((Scope::Operation(_), _)) | None if starts_paragraph || was_aside => {
                self.condition = None
            }
            Some((Scope::Operation(_), _)) | None => {}
            Some((scope, _)) => {
                (self.condition, self.is_past_condition) = (Some(scope), false);
                self.last_line = self.last_line_before_branch;
            }
        }
    }

    /// Reads a condition on only some of a line's values, and returns where it ends.
    pub(super) fn case_in_line(&mut self, at: usize) -> Option<usize> {
        let tokens = self.chart.tokens;
        let is_cued = |cue| self.passage.find(&tokens[at..], &cue) == Some(0);
        let is_before_values = is_cued(Cue::ValuesInCase);
        if !is_before_values && !is_cued(Cue::CaseOfValues) {
            return None;
        }
        let (scope, end) = (at..at + 3).find_map(|at| self.chart.longest(Category::Scope, at))?;
        if matches!(scope, Scope::Operation(_)) {
            return None;
        }
        if is_before_values {
            // Beside the values of another case, it is one more branch, and the later lines may be too.
            self.is_passing = self.current.condition.is_none() && self.clause != at;
            (self.condition, self.is_past_condition) = (Some(scope), false);
            self.open(Whereabouts::Next, at..end, false);
            return Some(end);
        }
        let comes_next = |cue| self.passage.find(&tokens[end..], &cue).filter(|&it| it < 2);
        let is_second =
            self.passage.find(&tokens[self.current.span.start..], &Cue::Instead) == Some(0);
        // Far from any name, it may be about what the values mean, and not about which they are.
        if !tokens[at - 1].is(Tag::Name) && comes_next(Cue::OtherValues).is_none() && !is_second {
            return None;
        }
        if self.current.condition.is_none() {
            self.current.condition = Some(scope);
            if let Some(other) = comes_next(Cue::Instead) {
                let is_on_each = tokens.get(end + other + 1).is_some_and(|it| it.key == "cate");
                let place = self.rows().filter(|_| is_on_each).unwrap_or(Whereabouts::Next);
                self.open(place, end + other..end + other + 1, false);
                return Some(end + other + 1);
            }
        }
        Some(end)
    }
}
