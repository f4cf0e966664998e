//! An input that a solution fails on, and what is known of why.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::judge::failing::Failing;
use crate::judge::hints::Hint;
use crate::judge::reduce::Reduction;
use crate::judge::{Answerer, Doubt};
use crate::problem::Question;
use crate::run::{Language, Limits};
use crate::solvers::Explanation;

const LONGEST_TRACED: usize = 200;

#[derive(Debug)]
pub(crate) struct Counterexample {
    pub(crate) failing: Failing,
    /// None if the failure is surely the program's.
    pub(crate) doubts: Vec<Doubt>,
    /// What would settle them, the most useful first. Empty while the input is shown early.
    pub(crate) questions: Vec<Question>,
    pub(crate) answerer: Option<Answerer>,
    pub(crate) reduction: Reduction,
    pub(crate) language: Language,
    pub(crate) limits: Limits,
    /// How a built-in problem's answer is reached, for a short input.
    pub(crate) explanation: Option<Explanation>,
    /// Empty while the input is shown early.
    pub(crate) hints: Vec<Hint>,
    /// For each line that a hint names, the numbered lines of the source to show.
    pub(crate) suspect_lines: BTreeMap<u32, Vec<(u32, String)>>,
    /// The variables on the line of the first hint's fault, at that moment.
    pub(crate) values: Vec<(String, String)>,
}

impl Counterexample {
    pub(crate) fn is_sure(&self) -> bool {
        self.doubts.is_empty()
    }

    pub(crate) fn is_worth_tracing(&self) -> bool {
        self.is_sure()
            && self.language.habits().is_traceable
            && self.failing.input.len() <= LONGEST_TRACED
    }
}

impl Serialize for Counterexample {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Written<'a> {
            input: Cow<'a, str>,
            expected: Cow<'a, str>,
            got: Cow<'a, str>,
            verdict: crate::problem::Verdict,
            reduction: Reduction,
        }
        let Failing { input, answer, outcome, .. } = &self.failing;
        let written = Written {
            input: String::from_utf8_lossy(input),
            expected: String::from_utf8_lossy(answer.as_deref().unwrap_or_default()),
            got: String::from_utf8_lossy(outcome.output.as_deref().unwrap_or_default()),
            verdict: outcome.verdict,
            reduction: self.reduction,
        };
        written.serialize(out)
    }
}
