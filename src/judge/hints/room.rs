//! A solution that is right once it has wider integers or longer arrays. No sanitizer objects when
//! a value is cut down to fit a variable, when an unsigned one wraps round, or when C++20 cuts a
//! word to fit its array.

use super::boundary::largest_value;
use super::{Failing, Hint};
use crate::judge::arena::Showing;
use crate::judge::{Arena, JudgeError, Submission, excerpt, tokens};
use crate::run::{Fault, FaultKind};
use crate::source::{Choice, Room};

/// With nothing past this, a wider build that passes more likely just moved some stray value.
const SHORT_MOST: usize = i16::MAX as usize;
/// No array for a shorter word is too short.
const SHORTEST_CUT: usize = 8;

/// `failing` was shrunk from `original`, and wider integers must mend both.
pub(super) fn hint(
    arena: &Arena,
    submission: &Submission,
    failing: &Failing,
    original: &Failing,
) -> Result<Option<Hint>, JudgeError> {
    let Some(answer) = &failing.answer else { return Ok(None) };
    let mends = |room, Failing { input, answer, .. }: &Failing| {
        let Some(((program, _), answer)) = submission.twins.roomier(room).zip(answer.as_ref())
        else {
            return Ok(answer.is_none());
        };
        match arena.showing(
            submission,
            program,
            Choice::default(),
            submission.checking_limits(),
            input,
        )? {
            Showing::Printed(output) => {
                Ok::<_, JudgeError>(arena.weigh(input, &output, answer)?.fraction == 1.0)
            }
            _ => Ok(false),
        }
    };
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
