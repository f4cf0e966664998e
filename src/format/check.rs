//! Validation: finds the first thing wrong with an input.

use std::ops::Range;

use super::cursor::Cursor;
use super::evaluate::{Evaluator, Gap, Witness, fuel_for};
use super::expression::{Expr, Requirement};
use super::flaw::{Flaw, Invalid};
use super::layout::Format;
use super::number::ArithmeticError;
use super::read::{self, Located};
use super::strict::{self, Deviation};
use super::values::{Cell, Table};
use crate::text::{Position, decode, words};

/// How many characters of a value an error keeps.
const EXCERPT: usize = 60;

/// A clause that does not hold.
pub(super) struct Violation {
    pub(super) constraint: usize,
    too_costly: bool,
    is_out_of_memory: bool,
    /// In the order of the file.
    pub(super) witnesses: Vec<Witness>,
}

impl Format {
    /// Reads a user's file and checks it. `strict` also demands the exact layout.
    pub(crate) fn validate(&self, bytes: &[u8], strict: bool) -> Result<Table, Invalid> {
        let whole_file = |flaw| Invalid { flaw, at: Position::START, found: String::new() };
        let text = decode::text(bytes).ok_or_else(|| whole_file(Flaw::Binary))?;
        if words::next_word(text.as_bytes(), 0).is_none() {
            return Err(whole_file(Flaw::Empty));
        }
        let invalid = |(flaw, span): Located| Invalid {
            flaw,
            at: Position::START.after(&text.as_bytes()[..span.start]),
            found: text[span].chars().take(EXCERPT).collect(),
        };
        let (input, unread) = read::read(self, &text);
        if matches!(unread, Some((Flaw::OutOfMemory, _))) {
            return Err(whole_file(Flaw::OutOfMemory));
        }
        let is_whole = matches!(unread, None | Some((Flaw::Surplus, _)));
        if let Some(breach) = self.first_breach(&input, is_whole) {
            let broken = self.located(&breach, input, &text);
            let earlier = unread.filter(|(_, span)| span.start < broken.1.start);
            return Err(invalid(earlier.unwrap_or(broken)));
        }
        if let Some(unread) = unread {
            return Err(invalid(unread));
        }
        if !strict {
            return Ok(input);
        }
        if text.as_bytes() != bytes {
            return Err(whole_file(Flaw::NotExact(Deviation::Encoding)));
        }
        let mut exact = String::new();
        exact.try_reserve_exact(text.len() + 1).map_err(|_| whole_file(Flaw::OutOfMemory))?;
        if let Some((deviation, at)) = strict::first_deviation(&text, &self.append(exact, &input)) {
            let character = at..text.ceil_char_boundary(at + 1);
            return Err(invalid((Flaw::NotExact(deviation), character)));
        }
        Ok(input)
    }

    /// The values of `text` if it is valid; quicker than asking why it is not.
    pub(crate) fn accept(&self, text: &str) -> Option<Table> {
        let (input, unread) = read::read(self, text);
        let is_valid = unread.is_none() && !text.trim_ascii().is_empty();
        (is_valid && self.breaches(&input, true).next().is_none()).then_some(input)
    }

    /// The breach whose last value comes first in the file.
    pub(super) fn first_breach(&self, input: &Table, is_whole: bool) -> Option<Violation> {
        let place = |breach: &Violation| {
            breach.witnesses.last().map(|last| (last.path.clone(), last.character))
        };
        self.breaches(input, is_whole).min_by_key(place)
    }

    /// Of an input that was cut short, only clauses about single values can be judged.
    fn breaches(&self, input: &Table, is_whole: bool) -> impl Iterator<Item = Violation> {
        let is_local = |clause: &Requirement| {
            !clause.guards.iter().chain([&clause.test]).any(Expr::has_aggregate)
        };
        let fuel = fuel_for(input);
        let judged = self.clauses.iter().filter(move |clause| is_whole || is_local(clause));
        judged.filter_map(move |clause| {
            let mut cursor = Cursor::new(self);
            let mut evaluator = Evaluator::new(self, input, &mut cursor);
            evaluator.fuel = fuel;
            breach_of(clause, evaluator)
        })
    }

    fn located(&self, breach: &Violation, input: Table, text: &str) -> Located {
        if breach.is_out_of_memory {
            return (Flaw::OutOfMemory, 0..0);
        }
        let mut values: Vec<_> =
            breach.witnesses.iter().map(|witness| shown(witness, &input)).collect();
        values.dedup();
        // Finding the span reads the text again, into the memory that this frees.
        drop(input);
        let span = breach.witnesses.last().map_or(0..0, |last| self.span_of(last, text));
        let constraint = self.constraints[breach.constraint].clone();
        if breach.too_costly {
            return (Flaw::TooCostly { constraint }, span);
        }
        (Flaw::Broken { constraint, values }, span)
    }

    fn span_of(&self, witness: &Witness, text: &str) -> Range<usize> {
        let span = read::locate(self, text, &witness.path);
        match witness.character.and_then(|at| text[span.clone()].char_indices().nth(at)) {
            Some((offset, letter)) => span.start + offset..span.start + offset + letter.len_utf8(),
            None => span,
        }
    }
}

/// The name of what `witness` looked at, and the start of what it holds.
fn shown(witness: &Witness, input: &Table) -> (String, String) {
    let cell = input.at(&witness.path);
    if let (Cell::Text(letters), Some(at)) = (&*cell, witness.character) {
        let letter = letters.get(at).into_iter().collect();
        return (format!("{}[{}]", witness.label, at + 1), letter);
    }
    let mut value = String::new();
    cell.write_to(&mut value);
    (witness.label.clone(), value.chars().take(EXCERPT).collect())
}

fn breach_of<'a>(clause: &'a Requirement, mut evaluator: Evaluator<'a>) -> Option<Violation> {
    let mut holds = |evaluator: &mut Evaluator<'a>| {
        if evaluator.decide(&clause.guards) != Some(true) {
            // A guard that ran out of fuel decides nothing.
            return if evaluator.fuel == 0 { Err(Gap::TooCostly) } else { Ok(true) };
        }
        match evaluator.truth(&clause.test) {
            Err(Gap::Absent) => Ok(true),
            Err(Gap::Arithmetic(ArithmeticError::Undefined)) => Ok(false),
            other => other,
        }
    };
    let outcome = evaluator.for_each_doubtful(clause, &mut holds);
    if outcome == Ok(true) {
        return None;
    }
    // The cursor still stands where the clause failed: once more, to see what it looks at.
    evaluator.witnesses = Some(Vec::new());
    let _ = evaluator.truth(&clause.test);
    let mut witnesses = evaluator.witnesses.unwrap_or_default();
    witnesses.sort_by(|a, b| (&a.path, a.character).cmp(&(&b.path, b.character)));
    Some(Violation {
        constraint: clause.constraint,
        too_costly: outcome.is_err(),
        is_out_of_memory: evaluator.is_out_of_memory,
        witnesses,
    })
}
