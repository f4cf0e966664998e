//! Shrinks a failing input for as long as the solution fails on it in the same way, and as surely.

mod restart;
#[cfg(test)]
mod tests;

use std::collections::{HashSet, VecDeque};
use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::arena::Answered;
use super::failing::{Failing, verdict_of};
use super::{Arena, Doubt, JudgeError, Submission};
use crate::format::Format;
use crate::format::shrink::{Reply, shrink};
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
/// A longer input that passed is run again if the proof needs it.
const LONGEST_REMEMBERED: usize = 400;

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
    let reducer =
        Reducer { arena, submission, original: &failing, doubts: arena.doubts(&failing)? };
    // A time-out is too slow to repeat, and has been run again if it was close. But a wait may have
    // been the system's doing, as when an antivirus holds up a new program.
    let is_slow = failing.outcome.verdict == Verdict::TimeLimit;
    if (!is_slow || failing.outcome.is_idle()) && !reducer.repeats(&failing)? {
        return Ok((failing, Reduction::NotRepeated));
    }
    let can_judge = !failing.outcome.is_idle() && (arena.can_answer() || !reducer.needs_answer());
    // Where a rule is unread, any other input would be in doubt.
    let is_only_sure_one =
        !reducer.doubts.iter().any(Doubt::is_of_input) && !arena.problem.doubts()?.is_empty();
    let input = format
        .filter(|_| can_judge && !is_only_sure_one)
        .and_then(|format| Some((format, format.validate(&failing.input, false).ok()?)));
    let Some((format, input)) = input else { return Ok((failing, Reduction::Unchanged)) };
    let (start, input) =
        match restart::smaller_start(&reducer, format, &input, deadline - time * 2 / 3) {
            Some((smaller, input)) => (Some(smaller), input),
            None => (None, input),
        };
    let mut trail = VecDeque::from_iter(start);
    let mut error = None;
    let mut preview = Some(preview).filter(|_| !is_slow);
    let mut misses = 0;
    let mut passed = HashSet::new();
    let mut have_all_passed = true;
    let mut attempt = |candidate: &str| {
        match reducer.on_candidate(candidate.as_bytes())? {
            Tried::FailsAlike(smaller) => {
                trail.truncate(if smaller.input.len() > LONGEST_IN_TRAIL { 0 } else { TRAIL });
                trail.push_front(*smaller);
                misses = 0;
                return Ok(Reply::Fails);
            }
            Tried::Passes if candidate.len() <= LONGEST_REMEMBERED => {
                passed.insert(candidate.to_owned());
            }
            Tried::Passes => {}
            Tried::Unsettled => have_all_passed = false,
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
        Ok(Reply::Passes)
    };
    let is_proved = shrink(format, input, Some(deadline), &mut |candidate| {
        attempt(candidate).unwrap_or_else(|failure| {
            error = Some(failure);
            Reply::Stop
        })
    });
    arena.cancel.check()?;
    // The failure that was found stands, even if the reference breaks on a smaller input.
    if let Some(error @ JudgeError::System(_)) = error {
        return Err(error);
    }
    // With no answers, or only long waits, "every smaller input passed" would claim too much.
    let mut is_smallest = is_proved && !is_slow && arena.can_answer();
    if is_smallest && !have_all_passed {
        let best = trail.front().unwrap_or(&failing);
        let deadline = deadline.max(Instant::now() + time / 4);
        is_smallest = reducer.smaller_ones_pass(format, best, &passed, deadline);
        arena.cancel.check()?;
    }
    // At the very edge of a stack overflow, the same input fails on some runs only.
    for best in trail {
        if is_slow || reducer.repeats(&best)? {
            return Ok((best, if is_smallest { Reduction::Smallest } else { Reduction::Shrunk }));
        }
        is_smallest = false;
    }
    Ok((failing, if is_smallest { Reduction::Smallest } else { Reduction::Unchanged }))
}

/// What running a candidate showed.
enum Tried {
    FailsAlike(Box<Failing>),
    /// Or the problem's filter refuses it.
    Passes,
    /// It fails in another way or less surely, or its answer was not checked.
    Unsettled,
}

struct Reducer<'a> {
    arena: &'a Arena<'a>,
    submission: &'a Submission,
    original: &'a Failing,
    doubts: Vec<Doubt>,
}

impl Reducer<'_> {
    /// A crash or a time-out shows without the answer, which is then wanted only for the report.
    fn needs_answer(&self) -> bool {
        self.original.fault.is_none()
            && matches!(self.original.outcome.verdict, Verdict::WrongAnswer | Verdict::NoOutput)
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

    /// Goes through the inputs below `best` once more. A candidate that was left unsettled may have
    /// been larger than `best`, or may only have lacked the check of its answer.
    fn smaller_ones_pass(
        &self,
        format: &Format,
        best: &Failing,
        passed: &HashSet<String>,
        deadline: Instant,
    ) -> bool {
        let Ok(best) = format.validate(&best.input, false) else { return false };
        let mut have_all_passed = true;
        let is_proved = shrink(format, best, Some(deadline), &mut |candidate| {
            have_all_passed &=
                passed.contains(candidate) || self.passes(candidate.as_bytes()).unwrap_or(false);
            if have_all_passed { Reply::Passes } else { Reply::Stop }
        });
        is_proved && have_all_passed
    }

    fn passes(&self, input: &[u8]) -> Result<bool, JudgeError> {
        let Self { arena, submission, original, .. } = self;
        if !arena.admits(input)? {
            return Ok(true);
        }
        if let Some(fault) = &original.fault
            && arena.fault_like(fault.kind, submission, input)?.is_some()
        {
            return Ok(false);
        }
        Ok(arena
            .answered_trial(submission, input)?
            .is_some_and(|(outcome, _)| outcome.is_accepted()))
    }

    fn on_candidate(&self, input: &[u8]) -> Result<Tried, JudgeError> {
        let arena = self.arena;
        let original = self.original;
        if !arena.admits(input)? {
            return Ok(Tried::Passes);
        }
        let mut fault = None;
        if let Some(sought) = &original.fault {
            fault = arena
                .fault_like(sought.kind, self.submission, input)?
                .filter(|fault| fault.kind == sought.kind);
            if fault.is_none() {
                return Ok(Tried::Unsettled);
            }
        }
        let needs_answer = self.needs_answer();
        let (mut outcome, mut answer) = if needs_answer {
            let Some((outcome, answer)) = arena.answered_trial(self.submission, input)? else {
                return Ok(Tried::Unsettled);
            };
            (outcome, Some(answer))
        } else {
            (arena.trial(self.submission, input, None)?, None)
        };
        if let Some(fault) = &fault {
            outcome.verdict = verdict_of(fault);
        }
        if outcome.is_accepted() && answer.is_some() {
            return Ok(Tried::Passes);
        }
        if outcome.verdict != original.outcome.verdict || outcome.is_borderline() {
            return Ok(Tried::Unsettled);
        }
        if !needs_answer && original.answer.is_some() {
            answer = match arena.answer_in_time(input)? {
                Answered::Refused(_) => return Ok(Tried::Unsettled),
                answered => answered.ok(),
            };
        }
        let failing = Failing {
            input: input.to_vec(),
            is_vouched: false,
            answer,
            outcome,
            recipe: original.recipe,
            fault,
        };
        let is_known = |doubt: &Doubt| {
            self.doubts.iter().any(|known| discriminant(known) == discriminant(doubt))
        };
        let is_as_sure = arena.doubts(&failing)?.iter().all(is_known);
        Ok(if is_as_sure { Tried::FailsAlike(Box::new(failing)) } else { Tried::Unsettled })
    }
}
