//! The `SOLUTION` argument: reading and building it.

use std::path::Path;

use super::failure::Failure;
use super::language::tr;
use super::output::{self, clipped};
use super::report::progress::Progress;
use crate::judge::{JudgeError, Role, Submission};
use crate::problem::Problem;
use crate::run::{self, BuildError, CompileError, Source};

/// The argument's line in `--help`.
pub(super) fn help() -> String {
    tr!(
        "A .cpp, .c, .rs or .py source, or an executable",
        "O sursă .cpp, .c, .rs sau .py, ori un executabil"
    )
}

pub(super) fn read(path: &Path) -> Result<Source, Failure> {
    Ok(Source::read(path).map_err(|error| JudgeError::Unreadable(path.to_owned(), error))?)
}

/// Says so if programs get less stack than the problem allows them.
pub(super) fn warn_of_small_stack(problem: &Problem) {
    let (allowed, possible) = (problem.manifest.stack_mb(), run::largest_stack() >> 20);
    if allowed > possible as f64 {
        output::warn(&tr!(
            "the problem allows {allowed} MB of stack, but this system gives only {possible} MB. A deep recursion may crash here and still pass on the judge.",
            "problema permite {allowed} MB de stivă, dar acest sistem dă doar {possible} MB. O recursivitate adâncă se poate opri aici cu eroare, deși pe evaluator ar trece."
        ));
    }
}

/// Builds `source` while `meanwhile` runs. Not compiling is a verdict, and no failure of ciur's.
pub(super) fn build_beside<T>(
    source: Source,
    problem: &Problem,
    progress: &Progress,
    meanwhile: impl FnOnce() -> Result<T, JudgeError>,
) -> Result<(Result<Submission, CompileError>, T), Failure> {
    warn_of_small_stack(problem);
    let name = source.name.clone();
    progress.say(&tr!("Compiling {}…", "Compilez {}…", clipped(&name, 60)));
    let (built, made) = std::thread::scope(|scope| {
        let building =
            scope.spawn(|| Submission::build(source, &problem.manifest, crate::cli::cancel()));
        let made = meanwhile();
        (building.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), made)
    });
    progress.clear();
    let built = match built {
        Ok(submission) => Ok(submission),
        Err(BuildError::Rejected(error)) => Err(error),
        Err(error) => return Err(JudgeError::Unbuildable(Role::Solution, name, error).into()),
    };
    Ok((built, made?))
}
