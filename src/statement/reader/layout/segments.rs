//! Cuts the input section where it moves on to another line or group of lines.

use std::ops::Range;

use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::Term;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Cue, Scope, Whereabouts};
use crate::statement::reader::passage::Passage;
use crate::statement::reader::token::{Token, any};

#[derive(Debug, Clone)]
pub(super) struct Segment {
    pub(super) place: Whereabouts,
    /// All its tokens, and those after the words that place it.
    pub(super) span: Range<usize>,
    pub(super) content: Range<usize>,
    pub(super) condition: Option<Scope>,
    /// It starts the description of one of several tests.
    pub(super) opens_test: bool,
    pub(super) spells_operations: bool,
    /// It may only announce the lines that the next segments describe.
    pub(super) is_heading: bool,
}

struct Segmenter<'a> {
    passage: &'a Passage,
    chart: Chart<'a>,
    done: Vec<Segment>,
    current: Segment,
    /// Where the current clause starts.
    clause: usize,
    brackets: usize,
    condition: Option<Scope>,
    /// The condition ends with the clause.
    is_passing: bool,
    last_line: usize,
    last_line_before_branch: usize,
    /// Where the words for the current test, or else the section, start.
    test: usize,
}

pub(super) fn split(passage: &Passage) -> Vec<Segment> {
    let mut segmenter = Segmenter {
        passage,
        chart: Chart::new(&passage.tokens),
        done: vec![],
        current: Segment {
            place: Whereabouts::Next,
            span: 0..0,
            content: 0..0,
            condition: None,
            opens_test: false,
            spells_operations: false,
            is_heading: false,
        },
        clause: 0,
        brackets: 0,
        condition: None,
        is_passing: false,
        last_line: 0,
        last_line_before_branch: 0,
        test: 0,
    };
    let mut at = 0;
    while at < passage.tokens.len() {
        at = segmenter.step(at);
    }
    segmenter.close(passage.tokens.len(), None);
    segmenter.done
}

impl Segmenter<'_> {
    /// Reads what starts at `at`, and returns where that ends.
    fn step(&mut self, at: usize) -> usize {
        let tokens = self.chart.tokens;
        let key = &*tokens[at].key;
        if tokens[..at].last().is_none_or(|last| last.is(Tag::Stop) || last.key == ";")
            || key == "iar"
        {
            self.start_clause(at);
        }
        self.brackets =
            (self.brackets + usize::from(key == "(")).saturating_sub(usize::from(key == ")"));
        if let Some(end) = self.case_in_line(at) {
            return end;
        }
        let Some((place, end)) = self.place(at).filter(|_| self.brackets == 0) else {
            return at + 1;
        };
        let after = &tokens[end - 1..];
        if self.passage.find(after, &Cue::LineByLine) == Some(0) {
            return end;
        }
        let near = &tokens[self.test.min(end)..tokens.len().min(end + 5)];
        let is_of_test = self.passage.has(near, &Cue::OneTest)
            || after
                .iter()
                .take(6)
                .any(|word| ["test", "set", "caz"].iter().any(|it| word.key.starts_with(it)));
        let is_after_values = self.last_line > 0 || place == Whereabouts::Next;
        let opens_test = is_after_values && self.condition.is_none() && is_of_test;
        if !self.looks_back(at) && !self.is_restated(&place, at, opens_test) {
            let place =
                if place == Whereabouts::SomeRows { self.same_rows_or(place) } else { place };
            self.open(place, at..end, opens_test);
        }
        end
    }

    /// Reads a condition on only some of a line's values, and returns where it ends.
    fn case_in_line(&mut self, at: usize) -> Option<usize> {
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
            self.condition = Some(scope);
            self.open(Whereabouts::Next, at..end, false);
            return Some(end);
        }
        let other = self.passage.find(&tokens[end..], &Cue::Instead).filter(|&it| it < 2);
        let is_second = self.passage.find(&tokens[self.current.span.start..], &Cue::Instead);
        // Far from any name, it is about the values only if they have an alternative.
        if !tokens[at - 1].is(Tag::Name) && other.is_none() && is_second != Some(0) {
            return None;
        }
        if self.current.condition.is_none() {
            self.current.condition = Some(scope);
            if let Some(other) = other {
                self.open(
                    self.same_rows_or(Whereabouts::Next),
                    end + other..end + other + 1,
                    false,
                );
                return Some(end + other + 1);
            }
        }
        Some(end)
    }

    /// The current rows, for what they hold in another case.
    fn same_rows_or(&self, place: Whereabouts) -> Whereabouts {
        if let rows @ Whereabouts::Rows(_) = &self.current.place { rows.clone() } else { place }
    }

    fn place(&self, at: usize) -> Option<(Whereabouts, usize)> {
        let before = &self.chart.tokens[..at];
        // "Iar al doilea" is a number, unless the lines are called "rânduri".
        if before.last().is_some_and(|it| it.key == "iar")
            && self.chart.tokens[at].key == "al"
            && !before.iter().any(|it| it.key.starts_with("rand"))
        {
            return None;
        }
        // The `n` that was read may be written `N` here.
        let mut as_read = |leaf: &Term| {
            let Some(name) = leaf.as_name() else { return Some(leaf.clone()) };
            let in_any_case = || before.iter().find(|it| it.key.eq_ignore_ascii_case(name));
            let read = before.iter().find(|it| it.text == name).or_else(in_any_case)?;
            Some(Term::name(&read.text))
        };
        self.chart.all(Category::Place, at).into_iter().find_map(|(place, end)| match place {
            Whereabouts::Rows(count) => Some((Whereabouts::Rows(count.mapped(&mut as_read)?), end)),
            // Only under a colon is a new paragraph the next item of a list.
            _ => (!self.chart.tokens[at].is(Tag::Break) || before.iter().any(|it| it.key == ":"))
                .then_some((place, end)),
        })
    }

    fn start_clause(&mut self, at: usize) {
        self.clause = at;
        self.brackets = 0;
        if std::mem::take(&mut self.is_passing) {
            self.condition = None;
        }
        let tokens = self.chart.tokens;
        let starts_paragraph = matches!(&tokens[..at], [.., last, gap] if gap.is(Tag::Break) && !":,;".contains(&last.key) || last.is(Tag::Break) && gap.is(Tag::Break));
        // "Dacă c = 2, atunci k = 0." placed nothing, so it is not about the lines after it.
        let was_aside = tokens[..at].last().is_some_and(|last| last.key == ".")
            && self.condition != self.current.condition;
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
                self.condition = Some(scope);
                self.last_line = self.last_line_before_branch;
            }
        }
    }

    /// Whether the place at `at` only points at values, as in "numerele de pe a doua linie".
    fn looks_back(&self, at: usize) -> bool {
        let clause = &self.chart.tokens[self.clause..at];
        let is_pointer =
            |(cue, start): (&Cue, usize)| *cue == Cue::Pointing && start + 3 >= clause.len();
        !clause.iter().any(|word| word.key.starts_with("cit"))
            && self.passage.cues_in(clause).any(is_pointer)
    }

    /// Whether `place` is one that the section has been to already.
    fn is_restated(&self, place: &Whereabouts, at: usize, opens_test: bool) -> bool {
        let is_each = self.chart.tokens[at].key == "fiecare";
        let moves_on = |word: &Token| ["iar", "pe", "pentru"].contains(&&*word.key);
        match (place, &self.current.place) {
            // "Fișierul are trei linii. Prima linie conține…".
            (Whereabouts::Line(Some(1)), Whereabouts::Rows(count))
                if count.is_constant() && self.done.len() == 1 =>
            {
                false
            }
            (Whereabouts::Line(Some(number)), _) => *number <= self.last_line && !opens_test,
            (Whereabouts::SomeRows, Whereabouts::Rows(_)) => {
                self.condition.is_none() || self.condition == self.current.condition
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

    /// Starts a segment at the `words` that name its place.
    fn open(&mut self, place: Whereabouts, words: Range<usize>, opens_test: bool) {
        /// Words before a place that belong to its quote.
        const LEADS: [&str; 13] = [
            "pe",
            "a",
            "al",
            "cea",
            "cel",
            "de",
            "-",
            "din",
            "dintre",
            "fiecare",
            "cele",
            "urmatoarele",
            "iar",
        ];
        let mut place = place;
        if let Whereabouts::Line(number) = &mut place {
            self.last_line = number.unwrap_or(self.last_line + 1);
            // After lines that are all numbered, "linia următoare" has a number too.
            if self.current.place == Whereabouts::Line(Some(self.last_line.saturating_sub(1))) {
                *number = Some(self.last_line);
            }
        }
        self.last_line = self.last_line.max(1);
        if self.condition.is_none() {
            self.last_line_before_branch = self.last_line;
        }
        if opens_test {
            self.test = words.end + 5;
        }
        let before = self.chart.tokens[..words.start].iter().rev();
        let lead = before
            .take_while(|word| {
                LEADS.contains(&&*word.key) && !word.is(Tag::Name) || word.key == "si"
            })
            .count();
        let start = (words.start - lead).max(self.current.content.start);
        // In "vârstele sunt scrise pe a doua linie", the values come before their place.
        let are_values_first = self.clause > self.current.content.start
            && self.chart.tokens[self.clause - 1].is(Tag::Stop)
            && self.passage.find(&self.chart.tokens[self.clause..words.start], &Cue::ValuesFirst)
                == Some(0);
        let start = if are_values_first { self.clause } else { start };
        self.close(start, Some(&place));
        let condition = self.condition.clone();
        self.current = Segment {
            place,
            span: start..words.end,
            content: if are_values_first { start } else { words.end }..words.end,
            condition,
            opens_test,
            spells_operations: false,
            is_heading: false,
        };
    }

    fn close(&mut self, end: usize, next: Option<&Whereabouts>) {
        self.current.span.end = end;
        self.current.content.end = end;
        let words = &self.chart.tokens[self.current.content.clone()];
        let is_spelt_out = match (&self.current.place, next) {
            (Whereabouts::Rows(count), Some(Whereabouts::Line(_))) => count.is_constant(),
            (rows @ Whereabouts::Rows(_), Some(next)) => {
                rows == next && self.condition != self.current.condition
            }
            _ => false,
        };
        self.current.is_heading = is_spelt_out
            && !any(words, Tag::Restrictive)
            && (words.first().is_none_or(|it| it.is(Tag::Stop))
                || next == Some(&Whereabouts::Line(Some(1)))
                || words.iter().rfind(|it| !it.is(Tag::Break)).is_some_and(|it| it.key == ":"));
        self.done.push(self.current.clone());
    }
}
