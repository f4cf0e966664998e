//! A quick first look at a small input, by forked runs. It can pass a solution, but never fail one.

use std::time::Duration;

use super::Arena;
use crate::judge::{JudgeError, Submission};
use crate::run::Program;

/// Beside a longer run, starting a process costs nothing.
const LONGEST_RUN: Duration = Duration::from_millis(30);

impl Arena<'_> {
    /// False if the reference or the solution is slow, or anything else is amiss.
    pub(in crate::judge) fn passes_at_a_glance(
        &self,
        submission: &Submission,
        input: &[u8],
    ) -> Result<bool, JudgeError> {
        let answer = match self.known_answer(input)? {
            Some(known) => Some(known.into()),
            None => match self.answer_within(input, LONGEST_RUN, Program::forked) {
                Ok(None) if self.can_answer() => return Ok(false),
                Err(JudgeError::Failed { .. }) => return Ok(false),
                answer => answer?,
            },
        };
        let program = submission.program.forked();
        Ok(self
            .trial_until(LONGEST_RUN, submission, &program, input, answer.as_deref())?
            .is_accepted())
    }
}
