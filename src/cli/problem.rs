//! The `PROBLEM` argument, and what can be wrong with a problem's folder.

use std::path::Path;

use super::failure::{Failure, hidden_extension_advice};
use super::language::tr;
use super::list_errors::binary_file;
use super::mistakes::{self, did_you_mean};
use super::output::{joined, path_text, quoted};
use crate::format::syntax::closest;
use crate::problem::{MANIFEST_FILE, Problem, ProblemError};
use crate::solvers::Solver;

/// The argument's line in `--help`.
pub(super) fn help() -> String {
    tr!(
        "personality, posta, codsecret, or a problem's folder",
        "personality, posta, codsecret sau folderul unei probleme"
    )
}

/// A built-in name wins over a folder of that name, which `./posta` reaches.
pub(super) fn open(name: &str) -> Result<Problem, Failure> {
    let path = Path::new(name);
    match Solver::named(name) {
        Some(solver) => Ok(Problem::built_in(solver)),
        None if path.is_dir() => Ok(Problem::open(path)?),
        None if path.ends_with(MANIFEST_FILE) && path.is_file() => {
            Ok(Problem::open(path.parent().unwrap_or(path))?)
        }
        None => Err(Failure::new("unknown-problem", unknown(name))),
    }
}

fn unknown(name: &str) -> String {
    let built_in = Solver::ALL.map(Solver::name);
    let (shown, known) = (quoted(name), joined(built_in, ", "));
    if Path::new(name).is_file() {
        return tr!(
            "{shown} is a file, not a problem. Name the problem first: {known}, or a folder.",
            "{shown} este un fișier, nu o problemă. Scrie mai întâi problema: {known} sau un folder."
        );
    }
    let entries = std::fs::read_dir(".").into_iter().flatten().flatten();
    let folders: Vec<String> = (entries.filter(|entry| entry.path().join(MANIFEST_FILE).exists()))
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    let meant = closest(name, built_in.into_iter().chain(folders.iter().map(String::as_str)));
    tr!(
        "there is no problem {shown}, and no such folder.{} The built-in ones are {known}.",
        "nu există problema {shown} și niciun folder cu acest nume.{} Cele incluse sunt {known}.",
        did_you_mean(&meant)
    )
}

impl From<ProblemError> for Failure {
    fn from(error: ProblemError) -> Self {
        let missing = |code, path: &Path, advice: String| {
            Self::new(code, hidden_extension_advice(path).unwrap_or(advice))
        };
        match error {
            ProblemError::NoManifest(path) => {
                let advice = tr!(
                    "there is no {}, so this is not a problem's folder. `ciur new NAME` makes one.",
                    "nu există {}, deci acesta nu este folderul unei probleme. Poți crea unul cu \
                     `ciur new NUME`.",
                    path_text(&path)
                );
                missing("no-manifest", &path, advice)
            }
            ProblemError::NoFormat(path) => {
                let advice = tr!(
                    "this problem does not say what its input looks like. Add the file {}, with \
                     the layout and then the constraints, for example:",
                    "problema nu spune cum arată datele de intrare. Adaugă fișierul {}, cu \
                     structura datelor și apoi restricțiile, de exemplu:",
                    path_text(&path)
                );
                let example = "\n  n\n  a[n]\n  where\n  1 <= n <= 1000\n  0 <= a[i] <= 10^9";
                missing("no-format", &path, advice + example)
            }
            ProblemError::Unreadable(path, error) => Self::reading(&path, &error),
            ProblemError::Binary(path) => {
                Self::new("binary-file", format!("{}: {}", path_text(&path), binary_file()))
            }
            ProblemError::Mistake(mistake) => mistakes::failure(&mistake),
        }
    }
}
