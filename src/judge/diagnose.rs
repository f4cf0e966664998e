//! From a failing input to the smallest one found, and its likely cause.

use std::time::Duration;

use super::failing::Failing;
use super::hints::{self, Hint};
use super::known::Test;
use super::reduce::{Reduction, reduce};
use super::suspects::{endless_loop, suspects};
use super::{Arena, JudgeError, Outcome, Submission, parallel};
use crate::format::Format;
use crate::problem::Verdict;
use crate::run::{Ending, FaultKind, Purpose};
use crate::source::traps;

const MOST_TRAPS: usize = 2;
/// A longer input takes more steps than a trace has.
const LONGEST_WATCHED: usize = 400;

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
        let (mut failing, mut reduction) =
            reduce(arena, submission, format, original.clone(), time, preview)?;
        reduced(&failing, reduction);
        // A stray index crashes only when it strays far, so smaller inputs may have the same fault.
        if failing.outcome.verdict == Verdict::RuntimeError
            && failing.fault.is_none()
            && submission.source.language.habits().is_unchecked
            && let Some(fault) = arena.checked_run(submission, &failing.input, false)?
            && fault.kind == FaultKind::OutOfBounds
        {
            let faulty = Failing { fault: Some(fault), ..failing.clone() };
            let smaller = reduce(arena, submission, format, faulty, time / 2, |_| ())?;
            if smaller.0.input != failing.input {
                (failing, reduction) = smaller;
                reduced(&failing, reduction);
            }
        }
        let hints = hints::gather(arena, submission, format, &failing, original)?;
        Ok(Diagnosis { failing, reduction, hints })
    })
}

impl Diagnosis {
    /// Adds the hints that name a line, which take some more builds. Returns the values that a
    /// fault's line had, if they could be seen.
    pub(crate) fn seek_line(
        &mut self,
        arena: &Arena,
        submission: &Submission,
        format: Option<&Format>,
        original: &Failing,
    ) -> Result<Vec<(String, String)>, JudgeError> {
        let Self { failing, hints, .. } = self;
        if let Some(Hint::EndlessLoop { line }) = hints.first_mut() {
            *line = endless_loop(arena, submission, &failing.input)?;
        }
        let is_wrong = matches!(failing.outcome.verdict, Verdict::WrongAnswer | Verdict::NoOutput);
        if !hints.iter().any(Hint::is_cause) && is_wrong {
            let found = suspects(arena, submission, format, failing, original)?;
            hints.splice(..0, found.into_iter().map(Hint::Suspect));
        }
        if hints.iter().all(|hint| {
            !hint.is_cause() || matches!(hint, Hint::Suspect(_) | Hint::EndlessLoop { .. })
        }) {
            let found = submission.twins.text().map(traps).unwrap_or_default();
            hints.extend(
                found.into_iter().take(MOST_TRAPS).map(|(trap, line)| Hint::Trap { trap, line }),
            );
        }
        let Some(Hint::Fault(fault)) =
            hints.first().filter(|_| failing.input.len() <= LONGEST_WATCHED)
        else {
            return Ok(Vec::new());
        };
        if !matches!(
            fault.kind,
            FaultKind::Overflow | FaultKind::OutOfBounds | FaultKind::DivisionByZero
        ) {
            return Ok(Vec::new());
        }
        let watched = arena.trace(submission, Purpose::Checking, 0, &failing.input)?;
        let last = watched
            .filter(|(trace, ending)| !trace.cut && *ending != Ending::Exited(0))
            .and_then(|(mut trace, _)| trace.steps.pop());
        Ok(last
            .filter(|step| Some(step.line) == fault.line)
            .map(|step| step.before)
            .unwrap_or_default())
    }
}

impl Failing {
    pub(crate) fn of_test(
        arena: &Arena,
        test: &Test,
        outcome: Outcome,
    ) -> Result<Self, JudgeError> {
        let (input, answer) = (
            test.input.bytes(arena.problem)?.into_owned(),
            test.answer.bytes(arena.problem)?.into_owned(),
        );
        Ok(Self {
            input,
            is_vouched: test.recipe.is_none(),
            answer: Some(answer),
            outcome,
            recipe: test.recipe,
            fault: None,
        })
    }
}
