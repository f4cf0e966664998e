//! A solution that passes once one well-known mistake is repaired all through it.

use super::{Failing, Hint};
use crate::judge::{Arena, JudgeError, Submission, known};
use crate::problem::Verdict;
use crate::run::Ending;
use crate::source::Repair;

/// Reading and writing less than this takes no time worth the name.
const MUCH_TEXT: usize = 20_000;

/// `failing` was shrunk from `original`, and the repair must mend both.
pub(super) fn hint(
    arena: &Arena,
    submission: &Submission,
    failing: &Failing,
    original: &Failing,
) -> Result<Option<Hint>, JudgeError> {
    let has_large_value = || {
        [&failing.answer, &original.answer].into_iter().flatten().any(|it| {
            super::boundary::largest_value(it).is_some_and(|it| i8::try_from(it).is_err())
        })
    };
    let repairs: &[Repair] = match failing.outcome.verdict {
        Verdict::TimeLimit
            if original.input.len() + original.answer.as_ref().map_or(0, Vec::len) > MUCH_TEXT =>
        {
            &[Repair::QuickStreams]
        }
        Verdict::WrongAnswer if has_large_value() => {
            &[Repair::StandardFormats, Repair::SyncedStreams, Repair::WideBytes]
        }
        _ => &[Repair::StandardFormats, Repair::SyncedStreams],
    };
    for &repair in repairs {
        let Some((program, line)) = submission.twins.repaired(repair) else { continue };
        let passes = |input: &[u8], answer: Option<&[u8]>| {
            let mut run = arena.execute(submission, &program, submission.limits, input)?;
            let output = arena.take_output(&mut run).unwrap_or_default();
            let weight = answer.map(|answer| arena.weigh(input, &output, answer)).transpose()?;
            let is_right = weight.is_none_or(|it| it.fraction == 1.0);
            Ok::<_, JudgeError>(
                is_right && run.ending == Ending::Exited(0) && run.cpu <= submission.limits.cpu,
            )
        };
        let mends = |it: &Failing| passes(&it.input, it.answer.as_deref());
        // A repair that wrecks the program can be right on one input by luck.
        let keeps_the_rest = || {
            for (input, answer) in known::short_tests(arena, MUCH_TEXT)? {
                if !passes(&input, Some(&answer))?
                    && arena.trial(submission, &input, Some(&answer))?.is_accepted()
                {
                    return Ok(false);
                }
            }
            Ok::<_, JudgeError>(true)
        };
        if mends(failing)? && mends(original)? && keeps_the_rest()? {
            return Ok(Some(Hint::Repaired { repair, line }));
        }
    }
    Ok(None)
}
