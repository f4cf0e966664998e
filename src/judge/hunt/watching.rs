//! The end of a hunt in which every answer was right.

use std::time::{Duration, Instant};

use super::{Extent, Hunt, Tally, schedule, tally};
use crate::format::generate::Recipe;
use crate::judge::arena::Answered;
use crate::judge::failing::{Failing, verdict_of};
use crate::judge::{JudgeError, parallel};

/// How many inputs go through the checking build when the answers were all right.
const CHECKED_INPUTS: usize = 60;

impl Hunt<'_> {
    /// Runs the checking build and the twins on some inputs, the largest among them: a stray write can leave
    /// every answer right by luck.
    pub(crate) fn check(&self, time: Duration) -> Result<Option<Failing>, JudgeError> {
        if !self.submission.source.language.habits().is_unchecked
            || !self.arena.prepare_proofs(self.submission)?
        {
            return Ok(None);
        }
        let largest = schedule::largest_run;
        let small = |at: usize| at * 7 % largest(3);
        let runs = (0..CHECKED_INPUTS)
            .map(|at| if at % 3 == 1 && at < 18 { largest(at / 3) } else { small(at) });
        let count = if let Extent::Runs(runs) = self.plan.extent {
            (runs / 10).clamp(9, CHECKED_INPUTS)
        } else {
            CHECKED_INPUTS
        };
        let runs: Vec<usize> = runs.take(count).collect();
        let started = Instant::now();
        let attempt = |recipe: Recipe, tally: &mut Tally| {
            let Ok(input) = self.input(&self.generator, &recipe, tally) else { return Ok(None) };
            // After a time-out that is in doubt, each slower build would wait out its longer limit too.
            if self.wants_sure && self.arena.trial(self.submission, &input, None)?.is_hopeless() {
                return Ok(None);
            }
            tally.checked += 1;
            let Some(fault) = self.arena.proven_fault(self.submission, &input)? else {
                return Ok(None);
            };
            let answer = match self.arena.answer_in_time(&input)? {
                Answered::Refused(_) => return Ok(None),
                answered => answered.ok(),
            };
            let mut outcome = self.arena.trial(self.submission, &input, answer.as_deref())?;
            outcome.verdict = verdict_of(&fault);
            self.wanted(Failing {
                input,
                is_vouched: false,
                answer,
                outcome,
                recipe: Some(recipe),
                fault: Some(fault),
            })
        };
        let found = tally::first(&self.tally, runs.len(), parallel::cores(), |at, tally| {
            // The first two of the largest are always run.
            if at > 4 && started.elapsed() > time {
                Some(Ok(None))
            } else {
                attempt(self.recipe(runs[at], || 1), tally).transpose().map(|found| found.map(Some))
            }
        });
        self.arena.cancel.check()?;
        found.unwrap_or(Ok(None))
    }
}
