//! The files that commands leave in the current folder. None replaces one of the user's unasked.

use std::io::Write;
use std::path::Path;

use super::console::Console;
use crate::judge::suite::Origin;
use crate::judge::verify::Issue;
use crate::problem::Problem;
use crate::report::verify::folder_for_missing_test;
use crate::tasks::TaskError;
use crate::text::files;

/// Saves `bytes` as `STEM.EXTENSION`, or `STEM-2.EXTENSION` and so on, and returns that name.
pub(super) fn save_as_new(stem: &str, extension: &str, bytes: &[u8]) -> Result<String, TaskError> {
    let name = |number: u32| match number {
        1 => format!("{stem}.{extension}"),
        _ => format!("{stem}-{number}.{extension}"),
    };
    files::save_as_new((1..).map(name), bytes)
        .map_err(|error| TaskError::Writing(name(1).into(), error))
}

/// For a path that the user chose, or a file that this command has just made.
pub(super) fn save_over(path: &Path, bytes: &[u8]) -> Result<String, TaskError> {
    files::replace(path, |file| file.write_all(bytes))
        .map_err(|error| TaskError::Writing(path.into(), error))?;
    Ok(path.to_string_lossy().into_owned())
}

/// Saves the test that `issue` offers, if it offers one.
pub(super) fn save_missing_test(
    issue: &Issue,
    problem: &Problem,
    origin: Option<Origin>,
    console: &Console,
) -> Option<String> {
    let Issue::Uncaught { missing: Some(failing), .. } = issue else { return None };
    let name = |number: u32| format!("{}-missing-{number}.in", problem.manifest.name);
    // The name must be free among the tests too, which is where the file is going.
    let folder = folder_for_missing_test(problem, origin);
    let names = (1..).map(name).filter(|name| !folder.join(name).exists());
    let saved = files::save_as_new(names, &failing.input);
    saved.map_err(|error| console.warn(&TaskError::Writing(name(1).into(), error))).ok()
}
