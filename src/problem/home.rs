//! What ciur remembers for a user, under `CIUR_HOME`: the problems that `check` has imported, which
//! problem each source is for, and each problem's history.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::history::History;
use super::names::hashed;
use super::{MANIFEST_FILE, Problem};
use crate::text::files;

const VERSION: u32 = 1;
const VERSION_FILE: &str = "version";
const NAME_BYTES: usize = 8;

#[derive(Debug, Clone)]
pub(crate) struct Home(PathBuf);

#[derive(Debug, thiserror::Error)]
pub(crate) enum HomeError {
    #[error("cannot write {0:?}")]
    Unwritable(PathBuf, #[source] io::Error),
    #[error("{0:?} is a newer ciur's")]
    Newer(PathBuf),
}

impl Home {
    /// Where it is, whether or not it has been made.
    pub(crate) fn find() -> Self {
        let named = env::var_os("CIUR_HOME").filter(|named| !named.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::BaseDirs::new()?.data_dir().join("ciur"));
        let folder = named.or_else(usual).unwrap_or_else(|| env::temp_dir().join("ciur-home"));
        Self(std::path::absolute(&folder).unwrap_or(folder))
    }

    /// Makes it if need be, and checks that it is of this version.
    pub(crate) fn open() -> Result<Self, HomeError> {
        let home = Self::find();
        let path = home.0.join(VERSION_FILE);
        match files::create_file(&path, |file| writeln!(file, "{VERSION}")) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists || !path.is_file() => {
                Err(HomeError::Unwritable(home.0, error))
            }
            _ if fs::read_to_string(&path)
                .is_ok_and(|it| it.trim().parse().is_ok_and(|it: u32| it > VERSION)) =>
            {
                Err(HomeError::Newer(home.0))
            }
            _ => Ok(home),
        }
    }

    /// The folder for the problem that is made from `statement`.
    pub(crate) fn place_for(&self, statement: &[u8]) -> PathBuf {
        self.0.join("problems").join(format!("problema-{}", hashed([statement], 3)))
    }

    pub(crate) fn page_folder(&self) -> PathBuf {
        self.0.join("page")
    }

    /// The newest first.
    pub(crate) fn problems(&self) -> Vec<Problem> {
        let entries = fs::read_dir(self.0.join("problems")).into_iter().flatten().flatten();
        let mut folders: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        folders.sort_by_cached_key(|folder| {
            std::cmp::Reverse(
                fs::metadata(folder.join(MANIFEST_FILE)).and_then(|it| it.modified()).ok(),
            )
        });
        folders.iter().filter_map(|folder| Problem::open(folder).ok()).collect()
    }

    /// The problem that `solution` was last checked on: a built-in name or a folder.
    pub(crate) fn problem_of(&self, solution: &Path) -> Option<String> {
        fs::read_to_string(self.note_for(solution)).ok()
    }

    pub(crate) fn remember(&self, solution: &Path, problem: &Problem) -> io::Result<()> {
        let note = self.note_for(solution);
        fs::create_dir_all(self.0.join("solutions"))?;
        files::replace(&note, |file| file.write_all(identity(problem).as_bytes()))
    }

    pub(crate) fn history(&self, problem: &Problem) -> History {
        History::new(self.0.join("history"), &hashed([identity(problem).as_bytes()], NAME_BYTES))
    }

    fn note_for(&self, solution: &Path) -> PathBuf {
        let path = fs::canonicalize(solution).unwrap_or_else(|_| solution.to_owned());
        self.0.join("solutions").join(hashed([path.as_os_str().as_encoded_bytes()], NAME_BYTES))
    }
}

fn identity(problem: &Problem) -> String {
    let folder = problem.folder();
    let absolute = problem.solver.is_none().then(|| std::path::absolute(&folder).ok()).flatten();
    absolute.unwrap_or(folder).to_string_lossy().into_owned()
}
