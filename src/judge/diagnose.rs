//! From a failing input to the smallest one found, and its likely cause.

use std::time::Duration;

use super::failing::Failing;
use super::hints::{self, Hint};
use super::reduce::{Reduction, reduce};
use super::score::Card;
use super::suite::Suite;
use super::{Arena, JudgeError, Submission, parallel};
use crate::format::Format;
use crate::problem::Verdict;

#[derive(Debug, Clone)]
pub(crate) struct Diagnosis {
    pub(crate) failing: Failing,
    pub(crate) reduction: Reduction,
    pub(crate) hints: Vec<Hint>,
}

/// Shrinks for about `time`. `reduced` gets the result before the hints, which can take seconds,
/// and may get an input that looks final before that.
pub(crate) fn diagnose(
    arena: &Arena,
    submission: &Submission,
    format: Option<&Format>,
    original: &Failing,
    time: Duration,
    mut reduced: impl FnMut(&Failing, Reduction),
) -> Result<Diagnosis, JudgeError> {
    std::thread::scope(|scope| {
        // The hints will want the checking build. It is begun as soon as shrinking can spare a core.
        let begin_checking = || {
            if matches!(original.outcome.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
                scope.spawn(|| submission.checking());
            }
        };
        if parallel::cores() > 2 || !arena.runs_reference() {
            begin_checking();
        }
        let preview = |failing: &Failing| {
            reduced(failing, Reduction::Shrunk);
            begin_checking();
        };
        let (failing, reduction) =
            reduce(arena, submission, format, original.clone(), time, preview)?;
        reduced(&failing, reduction);
        let hints = hints::gather(arena, submission, format, &failing, original)?;
        Ok(Diagnosis { failing, reduction, hints })
    })
}

impl Failing {
    /// The suite's test at `place`, as `card` has it.
    pub(crate) fn of_test(
        arena: &Arena,
        suite: &Suite,
        card: &Card,
        place: usize,
    ) -> Result<Self, JudgeError> {
        let test = &suite.tests[place];
        let (input, answer) = (
            test.input.bytes(arena.problem)?.into_owned(),
            test.answer.bytes(arena.problem)?.into_owned(),
        );
        Ok(Self {
            input,
            is_vouched: test.recipe.is_none(),
            answer: Some(answer),
            outcome: card.outcomes[place].clone(),
            recipe: test.recipe,
            fault: None,
        })
    }
}
