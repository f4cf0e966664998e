//! The step that looks for a failing input, and the warnings that go with generated inputs.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::{Activity, Job, Warning};
use crate::judge::JudgeError;
use crate::judge::hints::Failing;
use crate::judge::hunt::Hunt;
use crate::judge::suite::{Origin, Suite};
use crate::problem::{Problem, ProblemError};

const CHECKING_TIME: Duration = Duration::from_secs(1);

/// Hunts with the usual build, and if that finds nothing, with the checking one.
pub(super) fn search(hunt: &Hunt, job: Job) -> Result<Option<Failing>, JudgeError> {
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
    if suite.origin == Origin::Generated {
        warn_of_doubts(problem, job)?;
        warn_of_assumptions(&suite.assumed, job);
    }
    Ok(())
}
