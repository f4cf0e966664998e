//! The solutions, and what is expected of each.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub(crate) const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Clone)]
pub(crate) struct Solution {
    /// Such as `posta/int.cpp`.
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    pub(crate) problem: String,
    pub(crate) verdict: String,
    pub(crate) hint: Option<String>,
    pub(crate) count: Option<u128>,
    pub(crate) largest: Option<u128>,
}

impl Solution {
    pub(crate) fn is_right(&self) -> bool {
        self.verdict == "accepted"
    }

    /// The corpus's folder for its problem, or else the built-in name.
    pub(crate) fn problem_argument(&self) -> PathBuf {
        let folder = folder().join(&self.problem);
        if folder.join("problem.toml").exists() { folder } else { self.problem.clone().into() }
    }

    pub(crate) fn reference(&self) -> PathBuf {
        // Joining leaves a folder's absolute path as it is.
        let problem = Path::new(ROOT).join("problems").join(self.problem_argument());
        problem.join("solutions/reference.cpp")
    }
}

fn folder() -> PathBuf {
    Path::new(ROOT).join("benches/hunt/corpus")
}

fn problems() -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder())? {
        let entry = entry?;
        if entry.path().join("expected.tsv").exists() {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();
    Ok(names)
}

/// Every solution, with those of one problem side by side.
pub(crate) fn read() -> io::Result<Vec<Solution>> {
    let mut solutions = Vec::new();
    for problem in problems()? {
        let home = folder().join(&problem);
        for row in fs::read_to_string(home.join("expected.tsv"))?.lines().skip(1) {
            let [file, verdict, hint, count, largest, _] = row.split('\t').collect::<Vec<_>>()[..]
            else {
                return Err(io::Error::other(format!("expected six columns in: {row}")));
            };
            solutions.push(Solution {
                name: format!("{problem}/{file}"),
                path: home.join("solutions").join(file),
                problem: problem.clone(),
                verdict: verdict.to_owned(),
                hint: (hint != "-").then(|| hint.to_owned()),
                count: count.parse().ok(),
                largest: largest.parse().ok(),
            });
        }
    }
    Ok(solutions)
}
