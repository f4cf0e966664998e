//! A variable that is read before it is given a value.

use super::{Failing, Hint};
use crate::judge::{Arena, JudgeError, Submission};
use crate::run::{self, Ending, Language, Program};

/// The compiler's warning alone is often a false alarm, so the output must be seen to vary too:
/// from one run to the next, or from the usual build to the checking one.
pub(super) fn hint(
    arena: &Arena,
    submission: &Submission,
    failing: &Failing,
) -> Result<Option<Hint>, JudgeError> {
    if !matches!(submission.source.language, Language::Cpp | Language::C) {
        return Ok(None);
    }
    let written = |program: &Program| {
        let run =
            arena.execute(submission, program, submission.checking_limits(), &failing.input)?;
        Ok::<_, JudgeError>((run.ending == Ending::Exited(0)).then_some((run.stdout, run.created)))
    };
    let usual = &submission.program;
    let programs = [usual, usual, usual].into_iter().chain(submission.checking());
    let outputs = programs.map(written).collect::<Result<Vec<_>, _>>()?;
    let mut finished = outputs.iter().flatten();
    let first = finished.next();
    if finished.all(|output| Some(output) == first) {
        return Ok(None);
    }
    let variables = run::unset_variables(&submission.source).unwrap_or_default();
    let line = variables.first().map(|(line, _)| *line);
    let names = variables.into_iter().map(|(_, name)| name).collect();
    Ok(line.map(|line| Hint::Unset { names, line }))
}
