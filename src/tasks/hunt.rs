//! Finds a small input that breaks a solution.

use std::time::Duration;

use serde::Serialize;

use super::asking::with_questions;
use super::building::{Refused, build_beside};
use super::counterexample::Counterexample;
use super::diagnosing::Inquiry;
use super::generate::fresh_seed;
use super::searching::{search, warn_of_assumptions, warn_of_doubts};
use super::{Job, TaskError, Warning};
use crate::judge::hunt::{Extent, Hunt, Plan, Tally};
use crate::judge::{Arena, JudgeError};
use crate::problem::Problem;
use crate::run::Source;

const SEARCH_TIME: Duration = Duration::from_secs(8);
const SHRINK_TIME: Duration = Duration::from_secs(6);
/// Fewer than this say nothing of the format, even if they are most.
const MANY_REFUSED: usize = 5;

pub(crate) struct HuntRequest<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) solution: Source,
    /// Gives the answers in place of the problem's own solver or reference.
    pub(crate) against: Option<Source>,
    pub(crate) seed: Option<u64>,
    /// How many inputs to try; by default, some seconds' worth.
    pub(crate) runs: Option<usize>,
    /// The most that any count may be.
    pub(crate) max_size: Option<u64>,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct HuntReport {
    pub(crate) seed: u64,
    pub(crate) runs: usize,
    /// Inputs whose answer the reference could not give.
    pub(crate) unanswered: usize,
    /// Inputs that were left out, since the reference failed on them.
    pub(crate) refused: usize,
    /// Inputs that went through the checking build.
    pub(crate) checked: usize,
    /// The most values in one input.
    pub(crate) largest: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) compile_error: Option<Refused>,
    #[serde(flatten)]
    pub(crate) failure: Option<Counterexample>,
}

impl HuntReport {
    pub(crate) fn has_found(&self) -> bool {
        self.compile_error.is_some() || self.failure.is_some()
    }

    pub(super) fn count(&mut self, tally: &Tally) {
        self.runs = tally.runs;
        self.unanswered = tally.unanswered;
        self.refused = tally.refused;
        self.checked = tally.checked;
        self.largest = tally.largest;
    }

    pub(crate) fn is_sure(&self) -> bool {
        self.compile_error.is_some() || self.failure.as_ref().is_some_and(Counterexample::is_sure)
    }
}

pub(crate) fn hunt(request: HuntRequest, job: Job) -> Result<HuntReport, TaskError> {
    let HuntRequest { problem, solution, against, seed, runs, max_size } = request;
    job.carry_out(|| {
        let format = problem.format()?;
        let arena = Arena::new(problem, against, job.cancel);
        warn_of_doubts(problem, job)?;
        if !arena.can_answer() {
            job.warn(Warning::NoAnswers);
        }
        let seed = seed.unwrap_or_else(fresh_seed);
        let submission = match build_beside(solution, problem, job, || prepare(&arena, job))?.0 {
            Ok(submission) => submission,
            Err(refused) => {
                return Ok(HuntReport { seed, compile_error: Some(refused), ..Default::default() });
            }
        };
        let extent = runs.map_or(Extent::Time(SEARCH_TIME), Extent::Runs);
        let hunt = Hunt::new(&arena, &submission, &format, Plan { seed, extent, cap: max_size })?;
        let inquiry = Inquiry {
            arena: &arena,
            format: Some(&format),
            submission: &submission,
            job,
            seeks_line: true,
        };
        let found = search(inquiry, &hunt)?;
        warn_of_assumptions(&hunt.tally().assumed, job);
        let mut report = HuntReport { seed, ..HuntReport::default() };
        report.count(&hunt.tally());
        let HuntReport { runs, refused, .. } = report;
        // After a failure, `runs` counts the refused ones too.
        let all = if found.is_some() { runs.max(refused) } else { runs + refused };
        if 2 * refused > all && refused >= MANY_REFUSED {
            job.warn(Warning::Refused { count: refused, all });
        }
        let failure = found.map(|failing| inquiry.diagnose(&failing, SHRINK_TIME)).transpose()?;
        Ok(HuntReport {
            failure: failure.map(|found| with_questions(found, problem, job)),
            ..report
        })
    })
}

pub(super) fn prepare(arena: &Arena, job: Job) -> Result<(), JudgeError> {
    arena.prepare()?;
    if let Some((file, example)) = arena.try_second_on_examples()? {
        job.warn(Warning::SecondFailsExample { file, example });
    }
    Ok(())
}
