//! A solution that is right once it has wider integers or longer arrays. No sanitizer objects when
//! a value is cut down to fit a variable, when an unsigned one wraps round, or when C++20 cuts a
//! word to fit its array.

use super::boundary::largest_value;
use super::{Failing, Hint};
use crate::judge::{Arena, JudgeError, Submission, excerpt, tokens};
use crate::problem::Verdict;
use crate::run::{Fault, FaultKind};
use crate::source::{Choice, Room};

/// With nothing past this, a wider build that passes more likely just moved some stray value.
const SHORT_MOST: usize = i16::MAX as usize;
/// No array for a shorter word is too short.
const SHORTEST_CUT: usize = 8;

fn mends(
    arena: &Arena,
    submission: &Submission,
    room: Room,
    failing: &Failing,
) -> Result<bool, JudgeError> {
    let Some(((program, _), answer)) = submission.twins.roomier(room).zip(failing.answer.as_ref())
    else {
        return Ok(failing.answer.is_none());
    };
    let mut limits = submission.checking_limits();
    // Room has mended a time-out only if the twin is well within the limit.
    if failing.outcome.verdict == Verdict::TimeLimit {
        limits.cpu = submission.limits.cpu / 2;
    }
    let shown = arena.showing(submission, program, Choice::default(), limits, &failing.input)?;
    arena.is_right(&shown, &failing.input, answer)
}

/// Whether the failure comes of `fault`. A crash does. A wrong output, or none in time, does if room mends it.
pub(super) fn proves(
    arena: &Arena,
    submission: &Submission,
    failing: &Failing,
    fault: &Fault,
) -> Result<bool, JudgeError> {
    let is_wrong = matches!(failing.outcome.verdict, Verdict::WrongAnswer | Verdict::NoOutput);
    match fault.kind {
        // A loop that never ends will overflow its counters too.
        FaultKind::Overflow if is_wrong || failing.outcome.verdict == Verdict::TimeLimit => {
            mends(arena, submission, Room::Integers, failing)
        }
        FaultKind::OutOfBounds if is_wrong => Ok(!fault.evidence.starts_with("index -")
            && mends(arena, submission, Room::Arrays, failing)?),
        _ => Ok(!is_wrong || !submission.source.language.habits().is_unchecked),
    }
}

/// `failing` was shrunk from `original`, and wider integers must mend both.
pub(super) fn hint(
    arena: &Arena,
    submission: &Submission,
    failing: &Failing,
    original: &Failing,
) -> Result<Option<Hint>, JudgeError> {
    let Some(answer) = &failing.answer else { return Ok(None) };
    let mends = |room, failing| mends(arena, submission, room, failing);
    let is_large = |text: &[u8]| {
        text.len() > SHORT_MOST
            || tokens(text).any(|it| largest_value(it).is_some_and(|it| i16::try_from(it).is_err()))
    };
    if (is_large(&failing.input) || is_large(answer))
        && mends(Room::Integers, failing)?
        && mends(Room::Integers, original)?
    {
        return Ok(Some(Hint::RightWhenWider));
    }
    if !tokens(&failing.input).any(|word| word.len() >= SHORTEST_CUT)
        || !mends(Room::Arrays, failing)?
    {
        return Ok(None);
    }
    let line = submission.twins.roomier(Room::Arrays).and_then(|(_, twin)| twin.array_line);
    Ok(Some(Hint::Fault(Fault { kind: FaultKind::ShortArray, line, evidence: excerpt(answer) })))
}
