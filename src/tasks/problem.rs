//! Finds the problem that a user names.

use std::path::Path;

use super::TaskError;
use crate::format::syntax::closest;
use crate::problem::{Home, MANIFEST_FILE, Problem, is_plain_name};
use crate::solvers::Solver;

/// A built-in name wins over a folder of that name, which `./posta` reaches. A folder wins over
/// a problem that is kept in ciur's home.
pub(crate) fn open(name: &str) -> Result<Problem, TaskError> {
    let path = Path::new(name);
    match Solver::named(name) {
        Some(solver) => Ok(Problem::built_in(solver)),
        None if path.is_dir() => Ok(Problem::open(path)?),
        None if path.ends_with(MANIFEST_FILE) && path.is_file() => {
            Ok(Problem::open(path.parent().unwrap_or(path))?)
        }
        None if let Some(problem) = at_home(name) => Ok(problem),
        None => Err(TaskError::UnknownProblem {
            name: name.to_owned(),
            is_file: path.is_file(),
            meant: nearest(name),
        }),
    }
}

/// The newest of that name that `check` has imported.
fn at_home(name: &str) -> Option<Problem> {
    let mut problem =
        Home::find().problems().into_iter().find(|problem| problem.manifest.name == name)?;
    problem.goes_by_name = true;
    Some(problem)
}

fn nearest(name: &str) -> Option<String> {
    let entries = std::fs::read_dir(".").into_iter().flatten().flatten();
    let folders: Vec<String> = (entries.filter(|entry| entry.path().join(MANIFEST_FILE).exists()))
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    let built_in = Solver::ALL.into_iter().map(|solver| solver.name());
    closest(name, built_in.chain(folders.iter().map(String::as_str)))
}

/// The name for a problem that is made in `folder`. A plain name needs no escaping in TOML.
pub(super) fn name_for(folder: &Path) -> String {
    let folder = std::path::absolute(folder).unwrap_or_default();
    let name = folder.file_name().and_then(|name| name.to_str());
    name.filter(|name| is_plain_name(name)).unwrap_or("problem").to_owned()
}
