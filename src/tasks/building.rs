//! The step that builds a solution. Not compiling is a verdict, and no failure of ciur's.

use std::panic::resume_unwind;

use serde::Serialize;

use super::{Activity, Job, Warning};
use crate::judge::{JudgeError, Role, Submission};
use crate::problem::Problem;
use crate::run::{self, BuildError, CompileError, Source};

/// A source that the compiler refused.
#[derive(Debug, Serialize)]
pub(crate) struct Refused {
    pub(crate) file: String,
    #[serde(flatten)]
    pub(crate) error: CompileError,
}

pub(super) type Built = Result<Submission, Refused>;

pub(super) fn build(source: Source, problem: &Problem, job: Job) -> Result<Built, JudgeError> {
    let file = source.name.clone();
    match Submission::build(source, problem, job.cancel) {
        Ok(submission) => {
            if let Some(fallback) = submission.fallback() {
                job.warn(Warning::OtherStandard { file: &file, fallback });
            }
            Ok(Ok(submission))
        }
        Err(BuildError::Rejected(error)) => Ok(Err(Refused { file, error })),
        Err(error) => Err(JudgeError::building(Role::Solution, &file, error)),
    }
}

/// Builds `source` while `meanwhile` runs.
pub(super) fn build_beside<T>(
    source: Source,
    problem: &Problem,
    job: Job,
    meanwhile: impl FnOnce() -> Result<T, JudgeError>,
) -> Result<(Built, T), JudgeError> {
    warn_of_small_stack(problem, job);
    job.progress(Activity::Compiling { file: &source.name });
    std::thread::scope(|scope| {
        let building = scope.spawn(|| build(source, problem, job));
        let made = meanwhile();
        Ok((building.join().unwrap_or_else(|panic| resume_unwind(panic))?, made?))
    })
}

pub(super) fn warn_of_small_stack(problem: &Problem, job: Job) {
    let allowed_mb = problem.manifest.stack_mb();
    let possible_mb = run::largest_stack() >> 20;
    if allowed_mb > possible_mb as f64 {
        job.warn(Warning::SmallStack { allowed_mb, possible_mb });
    }
}

/// Makes later builds of sources that start like this one quicker.
pub(super) fn precompile(source: &Source, problem: &Problem, job: Job) {
    let source = problem.with_grader(source.clone());
    // Without it, builds are only slower.
    _ = run::prepare_rebuilds(&source, &problem.manifest.dialect(source.language), job.cancel);
}
