//! Works out which problem a solution is for, and imports its statement if that is new.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::import::{ImportReport, ImportRequest, import};
use super::judge::folder_of;
use super::{Job, TaskError, problem};
use crate::judge::{JudgeError, file_names};
use crate::problem::{Home, MANIFEST_FILE, Problem};
use crate::run::Source;
use crate::solvers::Solver;
use crate::statement::{self, Reason};
use crate::text::{decode, files};

const STATEMENT_EXTENSIONS: [&str; 4] = ["html", "htm", "txt", "md"];
const LARGEST_STATEMENT: u64 = 5 << 20;
/// A folder with more than this is not one problem's.
const MOST_STATEMENTS: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct Locator<'a> {
    pub(crate) home: &'a Home,
    /// As in [`ImportRequest`].
    pub(crate) remarks: &'a dyn Fn(&ImportReport) -> Vec<String>,
    pub(crate) reasons: &'a dyn Fn(Reason) -> String,
}

/// How the problem was found.
#[derive(Debug, Clone)]
pub(crate) enum Clue {
    Named,
    /// The source opens this file.
    FileName(String),
    Beside(PathBuf),
    Remembered,
}

impl Locator<'_> {
    /// `None` if nothing tells. A problem whose input file the source names goes before the others.
    pub(crate) fn locate(
        self,
        path: &Path,
        solution: &Source,
        job: Job,
    ) -> Result<Option<(Problem, Clue)>, TaskError> {
        let names: Vec<String> = file_names(solution)
            .iter()
            .map(|name| name.rsplit(['/', '\\']).next().unwrap_or(name).to_owned())
            .collect();
        let opened = |problem: &Problem| {
            let input = problem.manifest.input.as_ref()?;
            names
                .iter()
                .any(|name| name.eq_ignore_ascii_case(input))
                .then(|| Clue::FileName(input.clone()))
        };
        let remembered = self.home.problem_of(path).and_then(|name| problem::open(&name).ok());
        let mut beside = Vec::new();
        for (file, statement) in candidates_in(&folder_of(path)) {
            let problem = match statement {
                Some(bytes) => self.import(&file, &bytes, job)?,
                None => Problem::open(&file)?,
            };
            beside.push((problem, Clue::Beside(file)));
        }
        let others = remembered
            .iter()
            .cloned()
            .chain(Solver::ALL.map(Problem::built_in))
            .chain(self.home.problems());
        let by_name = beside.iter().find(|(problem, _)| opened(problem).is_some()).cloned();
        let by_name = by_name
            .or_else(|| others.into_iter().find_map(|it| opened(&it).map(|clue| (it, clue))));
        // One source often serves for one problem after another, and a new file name shows that.
        let has_moved_on =
            |it: &Problem| names.iter().any(|name| name.ends_with(".in")) && opened(it).is_none();
        let remembered = remembered.filter(|it| !has_moved_on(it)).map(|it| (it, Clue::Remembered));
        Ok(by_name
            .or_else(|| beside.into_iter().next())
            .or(remembered)
            .map(|(it, clue)| (by_its_name(it), clue)))
    }

    /// Of a statement or a zip. The same bytes give the same folder, with the replies that are in it.
    pub(crate) fn import(self, file: &Path, bytes: &[u8], job: Job) -> Result<Problem, TaskError> {
        let Self { home, remarks, reasons } = self;
        let out = &home.place_for(bytes);
        let request =
            ImportRequest { statement: Some((file, bytes)), package: None, out, remarks, reasons };
        if out.join(MANIFEST_FILE).exists() {
            // It was imported before.
        } else if file.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) {
            let folder = tempfile::tempdir().map_err(JudgeError::System)?;
            let copy = folder.path().join(file.file_name().unwrap_or_default());
            fs::write(&copy, bytes).map_err(JudgeError::System)?;
            import(ImportRequest { statement: None, package: Some(&copy), ..request }, job)?;
        } else {
            import(request, job)?;
        }
        Ok(by_its_name(Problem::open(out)?))
    }
}

fn by_its_name(problem: Problem) -> Problem {
    let named = problem::open(&problem.manifest.name).ok();
    named
        .filter(|named| named.goes_by_name && named.folder() == problem.folder())
        .unwrap_or(problem)
}

/// Problems' folders, and statements with their bytes. The newest is first.
fn candidates_in(folder: &Path) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> =
        entries.map(|entry| entry.path()).chain([folder.to_owned()]).collect();
    paths.sort_by_cached_key(|path| {
        (Reverse(fs::metadata(path).and_then(|it| it.modified()).ok()), path.clone())
    });
    let candidate = |path: PathBuf| {
        let path = path
            .strip_prefix(".")
            .ok()
            .filter(|it| !it.as_os_str().is_empty())
            .map_or(path.clone(), Path::to_owned);
        if path.join(MANIFEST_FILE).is_file() {
            return Some((path, None));
        }
        let extension = path.extension()?.to_ascii_lowercase();
        let is_own = folder.join(MANIFEST_FILE).is_file();
        let file =
            (!is_own && path.is_file() && STATEMENT_EXTENSIONS.iter().any(|it| extension == *it))
                .then(|| File::open(&path).ok())??;
        let bytes = files::read_at_most(file, LARGEST_STATEMENT).ok()?;
        statement::read(&decode::text(&bytes)?).ok()?;
        Some((path, Some(bytes)))
    };
    paths.into_iter().filter_map(candidate).take(MOST_STATEMENTS).collect()
}
