//! Cuts the input section where it moves on to another line or group of lines.

mod cases;
mod restatements;

use std::ops::Range;

use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::Term;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Cue, Scope, Whereabouts};
use crate::statement::reader::passage::Passage;
use crate::statement::reader::token::any;

const MOST_SEGMENTS: usize = 24;

#[derive(Debug, Clone)]
pub(super) struct Segment {
    pub(super) place: Whereabouts,
    /// All its tokens, and those after the words that place it.
    pub(super) span: Range<usize>,
    pub(super) content: Range<usize>,
    pub(super) condition: Option<Scope>,
    /// Its condition is that of an earlier sentence, which may not reach so far.
    pub(super) is_past_condition: bool,
    /// It is one more of the things that a sentence lists.
    pub(super) is_item: bool,
    /// It is such a thing, and the sentence has put them all on a line or in a row.
    pub(super) is_on_same_line: bool,
    /// It starts the description of one of several tests.
    pub(super) opens_test: bool,
    pub(super) spells_operations: bool,
    /// It may only announce the lines that the next segments describe.
    pub(super) is_heading: bool,
}

struct Segmenter<'a> {
    passage: &'a Passage,
    grain: Grain,
    chart: Chart<'a>,
    done: Vec<Segment>,
    current: Segment,
    /// Where the current clause starts.
    clause: usize,
    brackets: usize,
    condition: Option<Scope>,
    /// The condition ends with the clause.
    is_passing: bool,
    is_past_condition: bool,
    last_line: usize,
    last_line_before_branch: usize,
    /// Where the words for the current test, or else the section, start.
    test: usize,
}

/// Where to cut.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grain {
    /// At words such as "pe a doua linie" and "apoi".
    Places,
    /// Also between the things of one sentence: "n, vârstele copiilor și numărul k".
    Items,
}

pub(super) fn split(passage: &Passage, grain: Grain) -> Vec<Segment> {
    let mut segmenter = Segmenter {
        passage,
        grain,
        chart: Chart::new(&passage.tokens),
        done: vec![],
        current: Segment {
            place: Whereabouts::Next,
            span: 0..0,
            content: 0..0,
            condition: None,
            is_past_condition: false,
            is_item: false,
            is_on_same_line: false,
            opens_test: false,
            spells_operations: false,
            is_heading: false,
        },
        clause: 0,
        brackets: 0,
        condition: None,
        is_passing: false,
        is_past_condition: false,
        last_line: 0,
        last_line_before_branch: 0,
        test: 0,
    };
    let mut at = 0;
    while at < passage.tokens.len() {
        at = segmenter.step(at);
    }
    segmenter.close(passage.tokens.len(), None);
    segmenter.done.truncate(MOST_SEGMENTS);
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
            if self.starts_item(at) {
                let Segment { place, is_on_same_line, .. } = &self.current;
                let is_on_a_line = *is_on_same_line || *place != Whereabouts::Next;
                self.open(Whereabouts::Next, at..at + 1, false);
                (self.current.is_item, self.current.is_on_same_line) = (true, is_on_a_line);
            }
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
        if !self.looks_back(at)
            && !self.are_of_values(at..end)
            && !self.is_restated(&place, at, opens_test)
        {
            // They are the same rows, in another case.
            let place = self.rows().filter(|_| place == Whereabouts::SomeRows).unwrap_or(place);
            self.open(place, at..end, opens_test);
        }
        end
    }

    /// What follows "reprezentând" or a colon is listed again, and is no more input.
    fn starts_item(&self, at: usize) -> bool {
        let (before, after) = self.chart.tokens.split_at(at);
        let own = &before[self.current.content.start.min(at)..];
        self.grain == Grain::Items
            && self.brackets == 0
            && own.iter().any(|it| it.is(Tag::Word) || it.is(Tag::Name))
            && !own.iter().any(|it| it.is(Tag::Describes) || it.is(Tag::Stop) || it.key == ":")
            && self.passage.find(after, &Cue::NextItem) == Some(0)
    }

    /// The current place, if it is so many lines.
    fn rows(&self) -> Option<Whereabouts> {
        Some(self.current.place.clone()).filter(|it| matches!(it, Whereabouts::Rows(_)))
    }

    fn place(&self, at: usize) -> Option<(Whereabouts, usize)> {
        let before = &self.chart.tokens[..at];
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

    /// Starts a segment at the `words` that name its place.
    fn open(&mut self, mut place: Whereabouts, words: Range<usize>, opens_test: bool) {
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
            && matches!(
                (&self.current.place, &place),
                (Whereabouts::Line(_), Whereabouts::Line(_))
            )
            && self.passage.find(&self.chart.tokens[self.clause..words.start], &Cue::ValuesFirst)
                == Some(0);
        let start = if are_values_first { self.clause } else { start };
        self.close(start, Some(&place));
        let condition = self.condition.clone();
        self.current = Segment {
            place,
            span: start..words.end,
            content: if are_values_first { start } else { words.end }..words.end,
            is_past_condition: condition.is_some() && self.is_past_condition,
            condition,
            is_item: false,
            is_on_same_line: false,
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
