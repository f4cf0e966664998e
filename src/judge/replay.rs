//! Runs a solution again on an input that an earlier version failed on.

use super::failing::{Failing, verdict_of};
use super::{Arena, JudgeError, Submission};
use crate::problem::{PastFailure, Verdict};

pub(crate) enum Replayed {
    Fails(Box<Failing>),
    Passes,
    /// The input is no longer allowed, or its answer is no longer known.
    Unknown,
}

pub(crate) fn replay(
    arena: &Arena,
    submission: &Submission,
    past: &PastFailure,
) -> Result<Replayed, JudgeError> {
    let input = past.input.as_bytes();
    let is_vouched = past.vouched_answer.is_some();
    if !is_vouched && (!arena.admits(input)? || !arena.doubts_of_input(input)?.is_empty()) {
        return Ok(Replayed::Unknown);
    }
    let answer =
        arena.answer_in_time(input)?.ok().or_else(|| past.vouched_answer.clone().map(Into::into));
    let mut outcome = arena.trial(submission, input, answer.as_deref())?;
    let fault = if past.is_proved && outcome.is_accepted() {
        arena.proven_fault(submission, input)?
    } else {
        None
    };
    if let Some(fault) = &fault {
        outcome.verdict = verdict_of(fault);
    }
    let needs_answer =
        !past.is_proved && matches!(past.verdict, Verdict::WrongAnswer | Verdict::NoOutput);
    Ok(match outcome.is_accepted() {
        true if needs_answer && answer.is_none() => Replayed::Unknown,
        true => Replayed::Passes,
        false => Replayed::Fails(Box::new(Failing {
            input: input.into(),
            is_vouched,
            answer,
            outcome,
            recipe: None,
            fault,
        })),
    })
}
