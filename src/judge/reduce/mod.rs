//! Shrinks a failing input for as long as the solution fails on it in the same way.

mod restart;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::arena::Answered;
use super::hints::Failing;
use super::{Arena, JudgeError, Submission};
use crate::format::Format;
use crate::format::shrink::{Answer, shrink};
use crate::problem::Verdict;

/// How often a failure is run again before it is believed.
const REPEATS: usize = 3;
/// How many of the latest failures are kept, in case the last ones were luck.
const TRAIL: usize = 40;
const LONGEST_IN_TRAIL: usize = 1 << 20;
/// After this many smaller inputs in a row have passed, and one for each byte of the best, the
/// hundreds that follow seldom fail.
const MISSES_BEFORE_PREVIEW: usize = 80;
/// A longer input has too many smaller neighbours for that to hold.
const LONGEST_PREVIEW: usize = 400;

/// How far a failing input could be reduced.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reduction {
    /// Every smaller input was tried, and passed.
    Smallest,
    Shrunk,
    /// Nothing smaller was found, or the input does not fit the format.
    Unchanged,
    /// The solution passed when it was run again on the same input.
    NotRepeated,
}

/// `preview` gets a short input as soon as it looks final, while the search for a smaller one goes on.
pub(crate) fn reduce(
    arena: &Arena,
    submission: &Submission,
    format: Option<&Format>,
    failing: Failing,
    time: Duration,
    preview: impl FnOnce(&Failing),
) -> Result<(Failing, Reduction), JudgeError> {
    let deadline = Instant::now() + time;
    let reducer = Reducer { arena, submission, original: &failing };
    // A time-out is too slow to repeat, and has been run again if it was close. But a wait may have
    // been the system's doing, as when an antivirus holds up a new program.
    let is_slow = failing.outcome.verdict == Verdict::TimeLimit;
    if (!is_slow || failing.outcome.is_idle()) && !reducer.repeats(&failing)? {
        return Ok((failing, Reduction::NotRepeated));
    }
    let can_judge = !failing.outcome.is_idle() && (arena.can_answer() || !reducer.needs_answer());
    let input = format
        .filter(|_| can_judge)
        .and_then(|format| Some((format, format.validate(&failing.input, false).ok()?)));
    let Some((format, input)) = input else { return Ok((failing, Reduction::Unchanged)) };
    let (start, input) =
        match restart::smaller_start(&reducer, format, &input, deadline - time * 2 / 3) {
            Some((smaller, input)) => (Some(smaller), input),
            None => (None, input),
        };
    let (mut trail, mut error) = (VecDeque::from_iter(start), None);
    let (mut preview, mut misses) = (Some(preview).filter(|_| !is_slow), 0);
    let mut attempt = |candidate: &str| {
        if let Some(smaller) = reducer.on_candidate(candidate.as_bytes())? {
            trail.truncate(if smaller.input.len() > LONGEST_IN_TRAIL { 0 } else { TRAIL });
            trail.push_front(smaller);
            misses = 0;
            return Ok(Answer::Fails);
        }
        misses += 1;
        let best = trail.front().unwrap_or(&failing);
        let length = best.input.len();
        let looks_final = length <= LONGEST_PREVIEW && misses == MISSES_BEFORE_PREVIEW.max(length);
        if let Some(preview) = preview.take_if(|_| looks_final)
            && reducer.repeats(best)?
        {
            preview(best);
        }
        Ok(Answer::Passes)
    };
    let is_proved = shrink(format, input, Some(deadline), &mut |candidate| {
        attempt(candidate).unwrap_or_else(|failure| {
            error = Some(failure);
            Answer::Stop
        })
    });
    arena.cancel.check()?;
    // The failure that was found stands, even if the reference breaks on a smaller input.
    if let Some(error @ JudgeError::System(_)) = error {
        return Err(error);
    }
    // With no answers, or only long waits, "every smaller input passed" would claim too much.
    let mut is_smallest = is_proved && !is_slow && arena.can_answer();
    // At the very edge of a stack overflow, the same input fails on some runs only.
    for best in trail {
        if is_slow || reducer.repeats(&best)? {
            return Ok((best, if is_smallest { Reduction::Smallest } else { Reduction::Shrunk }));
        }
        is_smallest = false;
    }
    Ok((failing, if is_smallest { Reduction::Smallest } else { Reduction::Unchanged }))
}

struct Reducer<'a> {
    arena: &'a Arena<'a>,
    submission: &'a Submission,
    original: &'a Failing,
}

impl Reducer<'_> {
    /// A crash or a time-out shows without the answer, which is then wanted only for the report.
    fn needs_answer(&self) -> bool {
        matches!(self.original.outcome.verdict, Verdict::WrongAnswer | Verdict::NoOutput)
    }

    fn repeats(&self, failing: &Failing) -> Result<bool, JudgeError> {
        for _ in 0..if failing.outcome.is_idle() { 1 } else { REPEATS } {
            if failing.fault.is_none()
                && self
                    .arena
                    .trial(self.submission, &failing.input, failing.answer.as_deref())?
                    .is_accepted()
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn on_candidate(&self, input: &[u8]) -> Result<Option<Failing>, JudgeError> {
        let (arena, original) = (self.arena, self.original);
        if !arena.admits(input)? {
            return Ok(None);
        }
        let mut fault = None;
        if let Some(sought) = &original.fault {
            fault = arena
                .proven_fault(self.submission, input)?
                .filter(|fault| fault.kind == sought.kind);
            if fault.is_none() {
                return Ok(None);
            }
        }
        let needs_answer = self.needs_answer();
        let (mut outcome, mut answer) = if needs_answer {
            let Some((outcome, answer)) = arena.answered_trial(self.submission, input)? else {
                return Ok(None);
            };
            (outcome, Some(answer))
        } else {
            (arena.trial(self.submission, input, None)?, None)
        };
        if fault.is_some() {
            outcome.verdict = Verdict::RuntimeError;
        }
        if outcome.verdict != original.outcome.verdict || outcome.is_borderline() {
            return Ok(None);
        }
        if !needs_answer && original.answer.is_some() {
            answer = arena.answer_in_time(input).ok().and_then(Answered::ok);
        }
        Ok(Some(Failing { input: input.to_vec(), answer, outcome, recipe: original.recipe, fault }))
    }
}
