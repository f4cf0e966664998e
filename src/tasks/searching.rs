//! The step that looks for a failing input, and the warnings that go with generated inputs.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::diagnosing::Inquiry;
use super::{Activity, Job, Warning};
use crate::judge::JudgeError;
use crate::judge::failing::Failing;
use crate::judge::hunt::Hunt;
use crate::judge::suite::{Origin, Suite};
use crate::problem::{Problem, ProblemError};

const CHECKING_TIME: Duration = Duration::from_secs(1);

/// Looks on for a sure failure before it settles for one in doubt. `hunt` keeps the tally.
pub(super) fn search(inquiry: Inquiry, hunt: &Hunt) -> Result<Option<Failing>, JudgeError> {
    let Inquiry { arena, submission, job, .. } = inquiry;
    let Some(found) = first_failure(hunt, job)? else { return Ok(None) };
    let format = if arena.doubts(&found)?.is_empty() { None } else { arena.sure_format()? };
    let Some(format) = format else { return Ok(Some(found)) };
    let further = Hunt::new(arena, submission, format, hunt.plan.halved())?;
    match first_failure(&further.of_generated_inputs().for_sure_failures(), job) {
        // The inputs that are surely allowed may be too few to make.
        Err(JudgeError::Generating(_) | JudgeError::Failed { .. }) => Ok(Some(found)),
        sure => Ok(sure?.or(Some(found))),
    }
}

/// Hunts with the usual build, and if that finds nothing, with the checking one.
fn first_failure(hunt: &Hunt, job: Job) -> Result<Option<Failing>, JudgeError> {
    let begun = AtomicUsize::new(0);
    let progress = || job.progress(Activity::Searching { done: begun.fetch_add(1, Relaxed) + 1 });
    if let Some(failing) = hunt.search(&progress)? {
        return Ok(Some(failing));
    }
    job.progress(Activity::Watching);
    hunt.check(CHECKING_TIME)
}

pub(super) fn warn_of_doubts(problem: &Problem, job: Job) -> Result<(), ProblemError> {
    let rules = problem.doubts()?;
    if !rules.is_empty() {
        job.warn(Warning::PartialFormat { rules: &rules });
    }
    Ok(())
}

pub(super) fn warn_of_assumptions(bounds: &[String], job: Job) {
    if !bounds.is_empty() {
        job.warn(Warning::AssumedBounds { bounds });
    }
}

pub(super) fn warn_of_guesses(
    problem: &Problem,
    suite: &Suite,
    job: Job,
) -> Result<(), ProblemError> {
    if matches!(suite.origin, Origin::Generated | Origin::Class) {
        warn_of_doubts(problem, job)?;
        warn_of_assumptions(&suite.assumed, job);
    }
    if let count @ 1.. = suite.refused() {
        let kept = suite.tests.iter().filter(|test| test.recipe.is_some()).count();
        job.warn(Warning::Refused { count, all: count + kept });
    }
    Ok(())
}
