//! The step from a failure to a small counterexample with its hints, which is shown on the way.

use std::collections::BTreeMap;
use std::time::Duration;

use super::counterexample::Counterexample;
use super::{Activity, Event, Job};
use crate::format::Format;
use crate::judge::diagnose::diagnose;
use crate::judge::failing::Failing;
use crate::judge::hints::Hint;
use crate::judge::reduce::Reduction;
use crate::judge::{Arena, Doubt, JudgeError, Submission};
use crate::problem::Verdict;

/// A longer input is better opened in an editor than explained.
const LONGEST_EXPLAINED: usize = 400;

/// One solution on one problem.
#[derive(Clone, Copy)]
pub(super) struct Inquiry<'a> {
    pub(super) arena: &'a Arena<'a>,
    pub(super) format: Option<&'a Format>,
    pub(super) submission: &'a Submission,
    pub(super) job: Job<'a>,
    /// False for each of a class, where that would take too long.
    pub(super) seeks_line: bool,
}

impl Inquiry<'_> {
    /// Shrinks for about `time`.
    pub(super) fn diagnose(
        self,
        original: &Failing,
        time: Duration,
    ) -> Result<Counterexample, JudgeError> {
        self.job.progress(Activity::Shrinking);
        let show = |failing: &Failing, reduction| {
            if let Ok(found) = self.without_hints(failing.clone(), reduction) {
                self.job.tell(Event::Failing(&found));
            }
            self.job.progress(Activity::SeekingCause);
        };
        let mut found = diagnose(self.arena, self.submission, self.format, original, time, show)?;
        let values = match self.seeks_line {
            true => found.seek_line(self.arena, self.submission, self.format, original)?,
            false => Vec::new(),
        };
        let is_unproved = !found.hints.iter().any(Hint::is_proof)
            && self.arena.is_word_against_word(&found.failing)?;
        let mut bare = self.without_hints(found.failing, found.reduction)?;
        if is_unproved && bare.is_sure() {
            bare.doubts.push(Doubt::EitherProgram);
        }
        let lines = found.hints.iter().filter_map(|hint| hint.line());
        Ok(Counterexample {
            suspect_lines: lines.map(|line| (line, self.source_lines(line))).collect(),
            values,
            hints: found.hints,
            ..bare
        })
    }

    pub(super) fn without_hints(
        self,
        failing: Failing,
        reduction: Reduction,
    ) -> Result<Counterexample, JudgeError> {
        let is_explained = failing.outcome.verdict == Verdict::WrongAnswer
            && failing.input.len() <= LONGEST_EXPLAINED;
        let solver = self.arena.problem.solver.filter(|_| is_explained);
        let explained = solver.and_then(|solver| solver.explain(failing.input[..].into()).ok());
        Ok(Counterexample {
            doubts: self.arena.doubts(&failing)?,
            questions: Vec::new(),
            answerer: self.arena.answerer(&failing.input)?,
            failing,
            reduction,
            language: self.submission.source.language,
            limits: self.submission.limits,
            explanation: explained.map(|(explanation, _)| explanation),
            hints: Vec::new(),
            suspect_lines: BTreeMap::new(),
            values: Vec::new(),
        })
    }

    fn source_lines(self, number: u32) -> Vec<(u32, String)> {
        let source = String::from_utf8_lossy(&self.submission.source.bytes);
        let numbered: Vec<_> = (1..).zip(source.lines().map(str::trim)).collect();
        let numbered = numbered.get(..number as usize).unwrap_or_default();
        // A stack overflows at a function's opening brace, and its name is on the line above.
        let first = numbered.iter().rposition(|(_, line)| *line != "{").unwrap_or(0);
        numbered[first..].iter().map(|&(number, line)| (number, line.to_owned())).collect()
    }
}
