//! Cuts the input section where it moves on to another line or group of lines.

use std::ops::Range;

use super::places::{self, Named, Place};
use super::symbols::Symbols;
use super::tokens::{Class, Token, ends, has, starts, starts_any};

const TESTS: &str = "teste|testele|seturi|seturile|scenarii|cazuri|jocuri";
/// Words before a place that belong to its quote.
const LEADS: &str = "pe|a|al|cea|cel|de|-|din|dintre|fiecare|cele|urmatoarele|iar|si";

/// "Dacă c = 1".
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Condition {
    /// `None` for the number of the task, whatever it is called.
    pub(super) name: Option<String>,
    pub(super) value: String,
}

#[derive(Debug, Clone)]
pub(super) struct Segment {
    pub(super) place: Place,
    /// All its tokens, and those after the words that place it.
    pub(super) span: Range<usize>,
    pub(super) content: Range<usize>,
    pub(super) condition: Option<Condition>,
    /// It starts the description of one of several tests.
    pub(super) opens_test: bool,
}

struct Splitter<'a> {
    tokens: &'a [Token],
    symbols: &'a Symbols,
    done: Vec<Segment>,
    current: Segment,
    /// Where the current clause starts.
    clause: usize,
    brackets: usize,
    condition: Option<Condition>,
    last_line: usize,
    last_line_before_branch: usize,
    /// The words have spoken of "each test", so its first line is to come.
    awaits_test: bool,
}

pub(super) fn split(tokens: &[Token], symbols: &Symbols) -> Vec<Segment> {
    let opening = Segment {
        place: Place::Next,
        span: 0..0,
        content: 0..0,
        condition: None,
        opens_test: false,
    };
    let mut splitter = Splitter {
        tokens,
        symbols,
        done: vec![],
        current: opening,
        clause: 0,
        brackets: 0,
        condition: None,
        last_line: 0,
        last_line_before_branch: 0,
        awaits_test: false,
    };
    let mut at = 0;
    while at < tokens.len() {
        at += splitter.step(at);
    }
    splitter.close(tokens.len());
    splitter.done
}

/// `dacă c = 1` or `pentru cerința 1` at the start of `tokens`.
fn condition(tokens: &[Token], symbols: &Symbols) -> Option<Condition> {
    let at = starts_any(tokens, &["iar? daca|pentru valoarea? lui?", "in cazul in? care?"])?;
    let subject = tokens.get(at)?;
    let verb = starts(&tokens[at + 1..], "=|este|e|are? egal*? cu? valoarea? #")?;
    let name = symbols.is_name(subject).then(|| subject.text.clone());
    (name.is_some() || subject.is("cerint*"))
        .then(|| Condition { name, value: tokens[at + verb].key.clone() })
}

fn speaks_of_one_test(tokens: &[Token]) -> bool {
    let counts_tests = starts(tokens, "cele|urmeaza").is_some()
        && tokens.get(2).is_some_and(|noun| noun.is(TESTS));
    counts_tests || starts_any(tokens, &["fiecar* test*|set*|caz*", "un|unui test|set"]).is_some()
}

/// Whether the lines just counted are now taken in turn: "are două linii. Pe prima linie…".
fn goes_line_by_line(after: &[Token]) -> bool {
    let Some(end) = starts(after, "succesive|consecutive? .|:") else { return false };
    let next = after[end..].iter().position(|token| token.class != Class::Break);
    next.is_some_and(|next| starts(&after[end + next..], "pe? prima linie").is_some())
}

impl Splitter<'_> {
    /// Reads what starts at `at`, and returns how many tokens that takes.
    fn step(&mut self, at: usize) -> usize {
        let (before, rest) = self.tokens.split_at(at);
        if before.last().is_none_or(|last| last.ends_sentence() || last.is(";"))
            || rest[0].is("iar")
        {
            self.start_clause(at);
        }
        self.brackets += usize::from(rest[0].is("("));
        self.brackets = self.brackets.saturating_sub(usize::from(rest[0].is(")")));
        self.awaits_test |= speaks_of_one_test(rest);
        let named = places::at_start(before, rest, self.symbols).filter(|_| self.brackets == 0);
        let Some(Named { place, length }) = named else { return 1 };
        if matches!(place, Place::Rows(_)) && goes_line_by_line(&rest[length..]) {
            return length;
        }
        let is_of_test =
            rest[length..].iter().take(5).any(|word| word.is("test*|set|setului|caz*"));
        let opens_test =
            self.last_line > 0 && self.condition.is_none() && (self.awaits_test || is_of_test);
        if !self.looks_back(at) && !self.is_restated(&place, at, opens_test) {
            self.open(place, at..at + length, opens_test);
        }
        length
    }

    fn start_clause(&mut self, at: usize) {
        (self.clause, self.brackets) = (at, 0);
        let starts_paragraph = matches!(
            &self.tokens[..at],
            [.., last, gap] if gap.class == Class::Break && !last.is(":|,|;")
        );
        // "Dacă c = 2, atunci k = 0." placed nothing, so it is not about the lines after it.
        let was_aside = ends(&self.tokens[..at], ".") && self.condition != self.current.condition;
        if let Some(condition) = condition(&self.tokens[at..], self.symbols) {
            (self.condition, self.last_line) = (Some(condition), self.last_line_before_branch);
        } else if starts_paragraph || was_aside {
            self.condition = None;
        }
    }

    /// Whether the place at `at` only points at values, as in "numerele de pe a doua linie".
    fn looks_back(&self, at: usize) -> bool {
        let clause = &self.tokens[self.clause..at];
        if has(clause, "cites*|citi*") {
            return false;
        }
        let is_attribute =
            clause.len() > 2 && ends(clause, "de pe") && !ends(clause, "iar|si|, de pe");
        is_attribute || clause.len() > 4 && ends(clause, "de pe a|cea") && !has(clause, "iar")
    }

    /// Whether `place` is one that the section has been to already.
    fn is_restated(&self, place: &Place, at: usize, opens_test: bool) -> bool {
        let is_each = self.tokens[at].is("fiecare");
        match (place, &self.current.place) {
            (Place::Line(Some(number)), _) => *number <= self.last_line && !opens_test,
            (Place::SomeRows, Place::Rows(_)) => true,
            (Place::SomeRows, Place::SomeRows) => is_each,
            (Place::SomeRows, Place::Line(_)) => {
                is_each && !has(&self.tokens[self.clause..at], "iar|pe")
            }
            _ => false,
        }
    }

    /// Starts a segment at the `words` that name its place.
    fn open(&mut self, place: Place, words: Range<usize>, opens_test: bool) {
        if let Place::Line(number) = place {
            self.last_line = number.unwrap_or(self.last_line + 1);
        }
        self.last_line = self.last_line.max(1);
        if self.condition.is_none() {
            self.last_line_before_branch = self.last_line;
        }
        self.awaits_test &= !opens_test;
        let lead =
            self.tokens[..words.start].iter().rev().take_while(|word| word.is(LEADS)).count();
        let start = (words.start - lead).max(self.current.content.start);
        self.close(start);
        let (span, content) = (start..words.end, words.end..words.end);
        self.current =
            Segment { place, span, content, condition: self.condition.clone(), opens_test };
    }

    fn close(&mut self, end: usize) {
        (self.current.span.end, self.current.content.end) = (end, end);
        self.done.push(self.current.clone());
    }
}
