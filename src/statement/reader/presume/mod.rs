//! Fills what the statement leaves open, from the examples and from how school problems go.
//!
//! A line is presumed only where there is a gap, if every example and test keeps it, and if the
//! statement does not provide for inputs that break it.

mod arithmetic;
mod bounds;
mod cells;
mod conventions;
mod described;
mod everyday;
mod intervals;
mod lists;
mod positions;
mod questions;
mod subtasks;
mod texts;

use std::collections::BTreeSet;

use super::Evidence;
use super::claims::Gathered;
use super::claims::ranges::{Ends, Ranges};
use super::formula::{Formula, Term};
use super::layout::sketch::Field;
use super::meaning::Cue;
use super::reason::Reason;
pub(super) use questions::Questions;

/// With this many official tests, what all of them keep is no accident.
const MANY_TESTS: usize = 5;

pub(super) struct Presumed {
    pub(super) formula: Formula,
    pub(super) reason: Reason,
}

struct Presumer<'a> {
    gathered: &'a Gathered<'a>,
    /// The examples, and the official tests that fit the layout.
    witnesses: Vec<&'a str>,
    has_tests: bool,
    questions: Questions,
    presumed: Vec<Presumed>,
}

pub(super) fn fill_gaps<'a>(
    gathered: &'a Gathered<'a>,
    questions: Questions,
    task_cues: &[Cue],
    evidence: Evidence<'a>,
) -> Vec<Presumed> {
    let Some(layout) = gathered.format_with([]) else { return Vec::new() };
    let fitting = |inputs: &'a [&'a str]| {
        inputs.iter().copied().filter(|input| layout.accept(input).is_some())
    };
    let tests: Vec<&str> = fitting(evidence.tests).collect();
    let has_tests = tests.len() >= MANY_TESTS;
    let witnesses = fitting(evidence.examples).chain(tests).collect();
    let mut presumer = Presumer { gathered, witnesses, has_tests, questions, presumed: Vec::new() };
    presumer.choices(task_cues);
    presumer.described_things();
    presumer.clocks();
    presumer.usual_ranges();
    presumer.graphs();
    presumer.cells();
    presumer.positions();
    presumer.counted_things();
    presumer.labels();
    presumer.some_of_the_things();
    presumer.placed_things();
    presumer.numbered_orders();
    presumer.intervals();
    presumer.corners();
    presumer.texts();
    presumer.marks();
    presumer.codes();
    presumer.part_of_a_number();
    presumer.operands();
    presumer.digits();
    presumer.denominators();
    presumer.triangle();
    presumer.different_things();
    presumer.parity();
    presumer.shapes();
    presumer.bounds();
    presumer.bounds_by_task();
    presumer.orders();
    presumer.presumed
}

impl Presumer<'_> {
    /// Returns whether the witnesses keep it, and the statement leaves it or a part of it unquestioned.
    fn presume(&mut self, formula: Formula, reason: Reason) -> bool {
        let parts = self.questions.unquestioned(&formula, reason);
        let is_kept = !parts.is_empty() && self.gathered.is_kept_by(&formula, &self.witnesses);
        for formula in parts {
            if is_kept && !self.formulas().any(|other| *other == formula) {
                self.presumed.push(Presumed { formula, reason });
            }
        }
        is_kept
    }

    /// As [`Self::presume`], or else for those operations that keep it: in `op x y`, the `y` may be
    /// a position in one and a value in another.
    fn presume_by_operation(&mut self, formula: Formula, reason: Reason) -> bool {
        if self.presume(formula.clone(), reason) {
            return true;
        }
        let fields = &self.gathered.fields;
        let is_beside = |kind: &&Field| {
            formula.names().iter().filter_map(|it| fields.called(it)).any(|it| {
                it != *kind && fields.rows(it).is_some() && fields.rows(it) == fields.rows(kind)
            })
        };
        let Some(kind) = fields.tag().or_else(|| fields.opener()).filter(is_beside) else {
            return false;
        };
        for value in BTreeSet::from_iter(self.values(kind)) {
            let case = Term::name(&kind.name).among(Term::word(&value));
            let in_case = |then: Formula| Formula::When(case.clone().into(), then.into());
            // An operation that does not read the value keeps the opposite just as well.
            if !self
                .gathered
                .is_kept_by(&in_case(Formula::Not(formula.clone().into())), &self.witnesses)
            {
                self.presume(in_case(formula.clone()), reason);
            }
        }
        false
    }

    /// No two rows are the same in all of `columns`.
    fn presume_apart(&mut self, columns: &[&Field], reason: Reason) {
        let names = columns.iter().map(|it| Term::name(&it.name)).collect();
        self.presume(Formula::Property("distinct", names), reason);
    }

    fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.gathered.formulas().chain(self.presumed.iter().map(|it| &it.formula))
    }

    fn is_presumed(&self, field: &Field, reason: Reason) -> bool {
        self.presumed
            .iter()
            .any(|it| it.reason == reason && it.formula.names().contains(&field.name))
    }

    fn is_promised(&self, reason: Reason) -> bool {
        self.gathered.presumable.iter().any(|promise| promise.0 == reason)
    }

    fn ends(&self, term: &Term) -> Ends {
        Ranges::of(self.formulas()).of_term(term)
    }

    /// Every value of `field` in the witnesses.
    fn values(&self, field: &Field) -> Vec<String> {
        self.gathered.values(field, &self.witnesses)
    }

    fn numbers(&self, field: &Field) -> Vec<f64> {
        self.values(field).iter().filter_map(|value| value.parse().ok()).collect()
    }
}
