//! A variable that is read before it is given a value.

use super::{Failing, Hint};
use crate::judge::{Arena, JudgeError, Submission, excerpt};
use crate::run::{self, Ending};

/// The compiler's warning alone is often a false alarm, so the output must be seen to vary too:
/// from one run to the next, or from the usual build to the checking one.
pub(super) fn hint(
    arena: &Arena,
    submission: &Submission,
    failing: &Failing,
) -> Result<Option<Hint>, JudgeError> {
    if !submission.source.language.habits().is_c_family {
        return Ok(None);
    }
    // A score card keeps only the start of an output.
    let failed_with = failing.outcome.output.as_deref().map(excerpt);
    let mut has_varied = false;
    for program in [&submission.program; 2].into_iter().chain(submission.checking()?) {
        let limits = submission.checking_limits();
        let mut run = arena.execute(submission, program, limits, &failing.input)?;
        let output = arena.take_output(&mut run).as_deref().map(excerpt);
        has_varied |= run.ending == Ending::Exited(0) && output != failed_with;
    }
    if !has_varied {
        return Ok(None);
    }
    let variables = run::unset_variables(&submission.source, &submission.dialect, &arena.cancel)
        .unwrap_or_default();
    let line = variables.first().map(|(line, _)| *line);
    let names = variables.into_iter().map(|(_, name)| name).collect();
    Ok(line.map(|line| Hint::Unset { names, line }))
}
