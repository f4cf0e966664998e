//! Problem folders. The built-in ones are embedded in the binary, and read like any other.

mod amending;
mod draft;
mod files;
mod generated;
mod history;
mod home;
mod keys;
mod manifest;
mod names;
mod pinning;
mod questions;
mod rules;
mod site;
mod test_files;
#[cfg(test)]
mod tests;
mod verdict;
mod version;

use std::borrow::Cow;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub(crate) use amending::Amendment;
pub(crate) use draft::Draft;
pub(crate) use history::{History, PastFailure};
pub(crate) use home::{Home, HomeError};
pub(crate) use keys::{ManifestFault, Shape};
pub(crate) use manifest::{
    Compare, FIRST_VERSION, Manifest, Protocol, Solution, Subtask, VERSION, is_plain_name,
};
pub(crate) use names::portable;
pub(crate) use questions::{Question, QuestionKind, Questions, Reply, are_alike};
pub(crate) use rules::Rule;
pub(crate) use site::Site;
pub(crate) use test_files::{TestFile, natural_order};
pub(crate) use verdict::Verdict;

use crate::format::Format;
use crate::format::syntax::{MistakeKind, closest};
use crate::run::{Language, Source};
use crate::solvers::Solver;
use crate::text::decode;
use files::Files;
use keys::KeyPart;
use questions::{QUESTION_VERSION, QUESTIONS_FOLDER};

pub(crate) const MANIFEST_FILE: &str = "problem.toml";
pub(crate) const FORMAT_FILE: &str = "input.format";
/// Holds tests that are scored beside the generated ones.
pub(crate) const EXTRA_TESTS_FOLDER: &str = "extra-tests";
/// Starts a comment that holds a rule which the format does not express.
pub(crate) const DOUBT_MARK: &str = "#?";
const MOST_ALLOWED_BYTES: usize = 2 << 20;

#[derive(Debug, Clone)]
pub(crate) struct Problem {
    pub(crate) manifest: Manifest,
    /// Only a built-in problem has one.
    pub(crate) solver: Option<Solver>,
    pub(crate) questions: Questions,
    /// It is kept in ciur's home, where its name is enough to find it.
    pub(crate) goes_by_name: bool,
    /// The name and the bytes of each of the grader's files.
    grader: Vec<(String, Vec<u8>)>,
    files: Files,
    manifest_source: String,
}

/// Each path is the one to show to the user.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ProblemError {
    #[error("{0:?} is missing")]
    NoManifest(PathBuf),
    #[error("{0:?} is missing")]
    NoFormat(PathBuf),
    #[error("cannot read {0:?}")]
    Unreadable(PathBuf, #[source] io::Error),
    #[error("{0:?} is not text")]
    Binary(PathBuf),
    #[error("a mistake in {:?}", .0.path)]
    Mistake(Box<SourceMistake>),
}

/// A mistake in one of a problem's files, and the bytes of `source` that show it.
#[derive(Debug)]
pub(crate) struct SourceMistake {
    pub(crate) fault: FolderFault,
    pub(crate) path: PathBuf,
    pub(crate) source: String,
    pub(crate) span: Range<usize>,
}

#[derive(Debug)]
pub(crate) enum FolderFault {
    Format(MistakeKind),
    Manifest(ManifestFault),
}

impl FolderFault {
    fn at(self, path: PathBuf, source: &str, span: Range<usize>) -> ProblemError {
        let source = source.to_owned();
        ProblemError::Mistake(Box::new(SourceMistake { fault: self, path, source, span }))
    }
}

impl Problem {
    pub(crate) fn open(folder: &Path) -> Result<Self, ProblemError> {
        Self::load(Files::Disk(folder.to_owned()), None)
    }

    pub(crate) fn built_in(solver: Solver) -> Self {
        Self::load(Files::Embedded(solver.name()), Some(solver))
            .expect("the embedded manifests are tested")
    }

    fn load(files: Files, solver: Option<Solver>) -> Result<Self, ProblemError> {
        let path = || files.location(MANIFEST_FILE);
        let source =
            text(&files, MANIFEST_FILE)?.ok_or_else(|| ProblemError::NoManifest(path()))?;
        let manifest = Manifest::parse(&source)
            .map_err(|(fault, span)| FolderFault::Manifest(fault).at(path(), &source, span))?;
        let questions = questions_in(&files)?;
        let read = |path: &String| match files.read(path) {
            Ok(bytes) => {
                Ok((path.rsplit('/').next().unwrap_or(path).to_owned(), bytes.into_owned()))
            }
            Err(error) => Err(ProblemError::Unreadable(files.location(path), error)),
        };
        Ok(Self {
            grader: manifest.grader.iter().map(read).collect::<Result<_, _>>()?,
            manifest,
            solver,
            questions,
            goes_by_name: false,
            files,
            manifest_source: source,
        })
    }

    /// With the replies that have come since it was opened.
    pub(crate) fn reopened(&self) -> Result<Self, ProblemError> {
        Ok(Self { goes_by_name: self.goes_by_name, ..Self::load(self.files.clone(), self.solver)? })
    }

    /// `solution` with the grader's headers, and its sources in that language if it has any.
    pub(crate) fn with_grader(&self, mut solution: Source) -> Source {
        let own = Some(solution.language);
        let has_own = self.grader.iter().any(|(name, _)| Language::of_file(name) == own);
        let is_for_it = |(name, _): &&(String, _)| {
            Language::of_file(name).is_none_or(|it| Some(it) == own || !has_own)
        };
        for file in
            self.grader.iter().filter(is_for_it).filter(|_| solution.language.habits().is_c_family)
        {
            solution.companions.retain(|(name, _)| *name != file.0);
            solution.companions.push(file.clone());
        }
        solution
    }

    pub(crate) fn has_answers_of_several_lines(&self) -> bool {
        let mut answers =
            self.examples().into_iter().flatten().filter_map(|it| self.text(&it.answer?).ok()?);
        answers.any(|answer| answer.trim().contains('\n'))
    }

    /// How to name it on a command line.
    pub(crate) fn argument(&self) -> PathBuf {
        if self.goes_by_name { self.manifest.name.clone().into() } else { self.folder() }
    }

    pub(crate) fn folder(&self) -> PathBuf {
        self.files.location("").components().collect()
    }

    /// How to name the file at `path` in the folder to the user.
    pub(crate) fn location(&self, path: &str) -> PathBuf {
        self.files.location(path)
    }

    pub(crate) fn read(&self, path: &str) -> Result<Cow<'static, [u8]>, ProblemError> {
        self.files.read(path).map_err(|error| ProblemError::Unreadable(self.location(path), error))
    }

    /// A text file, decoded and with plain line ends; `None` if it is not there.
    pub(crate) fn text(&self, path: &str) -> Result<Option<String>, ProblemError> {
        text(&self.files, path)
    }

    pub(crate) fn has_format(&self) -> bool {
        !matches!(self.text(FORMAT_FILE), Ok(None))
    }

    /// What the format marks as not understood. A format with any such line is partial.
    pub(crate) fn doubts(&self) -> Result<Vec<String>, ProblemError> {
        Ok(doubts_in(&self.text(FORMAT_FILE)?.unwrap_or_default()))
    }

    pub(crate) fn format_if_any(&self) -> Result<Option<Format>, ProblemError> {
        self.has_format().then(|| self.format()).transpose()
    }

    /// Parses `input.format`, anew at each call.
    pub(crate) fn format(&self) -> Result<Format, ProblemError> {
        let path = || self.location(FORMAT_FILE);
        let source = self.text(FORMAT_FILE)?.ok_or_else(|| ProblemError::NoFormat(path()))?;
        Format::parse(&source)
            .map_err(|mistake| FolderFault::Format(mistake.kind).at(path(), &source, mistake.span))
    }

    /// The format with the constraints of the subtask at `index`, from 0, added.
    pub(crate) fn subtask_format(&self, index: usize) -> Result<Format, ProblemError> {
        let mut constraints = self.manifest.subtasks[index].constraints.iter().enumerate();
        constraints.try_fold(self.format()?, |format, (item, constraint)| {
            format.with_constraint(constraint).map_err(|mistake| {
                let key = subtask_key(index, "where", item);
                let string = keys::span_of(&self.manifest_source, &key);
                // A string with escapes is not in the source as it reads, so all of it is shown.
                let span = match self.manifest_source[string.clone()].find(constraint) {
                    Some(quote) => {
                        let start = string.start + quote;
                        start + mistake.span.start..start + mistake.span.end
                    }
                    None => string,
                };
                self.manifest_mistake(FolderFault::Format(mistake.kind), span)
            })
        })
    }

    /// One for each subtask, or else the whole problem's.
    pub(crate) fn formats_of_tests(&self) -> Result<Vec<Format>, ProblemError> {
        match self.manifest.subtasks.len() {
            0 => Ok(vec![self.format()?]),
            count => (0..count).map(|at| self.subtask_format(at)).collect(),
        }
    }

    pub(crate) fn examples(&self) -> Result<Vec<TestFile>, ProblemError> {
        self.tests_in("examples")
    }

    /// The examples, the inputs that the user has allowed, and as many fixed tests as are quick to check.
    pub(crate) fn allowed_inputs(&self) -> Vec<String> {
        let tests = [self.examples(), self.fixed_tests()].into_iter().flatten().flatten();
        let mut room = MOST_ALLOWED_BYTES;
        let texts = tests.filter_map(|test| self.text(&test.input).ok()?).take_while(|text| {
            let has_room = room > 0;
            room = room.saturating_sub(text.len());
            has_room
        });
        let allowed = self.questions.0.iter().filter(|it| it.allows_input() == Some(true));
        texts.chain(allowed.map(|it| it.input.clone())).collect()
    }

    pub(crate) fn extra_tests(&self) -> Result<Vec<TestFile>, ProblemError> {
        self.tests_in(EXTRA_TESTS_FOLDER)
    }

    /// The files at the top of the folder, in natural order, without hidden ones.
    pub(crate) fn loose_files(&self) -> Result<Vec<String>, ProblemError> {
        let unreadable = |error| ProblemError::Unreadable(self.location(""), error);
        let mut names = self.files.list(".").map_err(unreadable)?;
        names.retain(|name| !name.starts_with('.'));
        names.sort_by(|a, b| natural_order(a, b));
        Ok(names)
    }

    /// The tests in `tests/`. Every test that the manifest names is among them.
    pub(crate) fn fixed_tests(&self) -> Result<Vec<TestFile>, ProblemError> {
        let tests = self.tests_in("tests")?;
        let in_subtasks = self.manifest.subtasks.iter().enumerate().flat_map(|(index, subtask)| {
            let names = subtask.tests.iter().enumerate();
            names.map(move |(item, name)| (name, subtask_key(index, "tests", item)))
        });
        let in_points = (self.manifest.points.keys())
            .map(|name| (name, vec![KeyPart::Name("points"), KeyPart::Name(name)]));
        let known = || tests.iter().map(|test| test.name.as_str());
        match in_subtasks.chain(in_points).find(|(name, _)| !known().any(|known| known == *name)) {
            None => Ok(tests),
            Some((name, key)) => {
                let suggestion = closest(name.trim_end_matches(".in"), known());
                let fault = FolderFault::Manifest(ManifestFault::UnknownTest { suggestion });
                Err(self.manifest_mistake(fault, keys::span_of(&self.manifest_source, &key)))
            }
        }
    }

    fn tests_in(&self, folder: &str) -> Result<Vec<TestFile>, ProblemError> {
        let unreadable = |error| ProblemError::Unreadable(self.location(folder), error);
        Ok(test_files::paired(folder, &self.files.list(folder).map_err(unreadable)?))
    }

    fn manifest_mistake(&self, fault: FolderFault, span: Range<usize>) -> ProblemError {
        fault.at(self.location(MANIFEST_FILE), &self.manifest_source, span)
    }
}

fn questions_in(files: &Files) -> Result<Questions, ProblemError> {
    let unreadable = |error| ProblemError::Unreadable(files.location(QUESTIONS_FOLDER), error);
    let mut names = files.list(QUESTIONS_FOLDER).map_err(unreadable)?;
    names.sort();
    let ids = names
        .iter()
        .filter(|name| !name.starts_with('.'))
        .filter_map(|name| name.strip_suffix(".toml"));
    let read = ids.map(|id| {
        let path = format!("{QUESTIONS_FOLDER}/{id}.toml");
        let source = text(files, &path)?.unwrap_or_default();
        let mut question: Question =
            keys::deserialize(&source, QUESTION_VERSION).map_err(|(fault, span)| {
                FolderFault::Manifest(fault).at(files.location(&path), &source, span)
            })?;
        question.id = id.to_owned();
        Ok(question)
    });
    read.collect::<Result<_, _>>().map(Questions)
}

/// The rules that the source of a format marks as not understood.
pub(crate) fn doubts_in(format: &str) -> Vec<String> {
    let marked = format.lines().filter_map(|line| line.trim_start().strip_prefix(DOUBT_MARK));
    marked.map(|doubt| doubt.trim().to_owned()).collect()
}

/// The `.in` files of any folder on disk, in natural order.
pub(crate) fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>, ProblemError> {
    let files = Files::Disk(folder.to_owned());
    let names = files.list("").map_err(|error| ProblemError::Unreadable(folder.into(), error))?;
    Ok(test_files::paired("", &names).iter().map(|test| files.location(&test.input)).collect())
}

fn subtask_key(index: usize, list: &str, item: usize) -> keys::Key<'_> {
    vec![KeyPart::Name("subtask"), KeyPart::Item(index), KeyPart::Name(list), KeyPart::Item(item)]
}

fn text(files: &Files, path: &str) -> Result<Option<String>, ProblemError> {
    let bytes = match files.read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        bytes => bytes.map_err(|error| ProblemError::Unreadable(files.location(path), error))?,
    };
    let text = decode::text(&bytes).ok_or_else(|| ProblemError::Binary(files.location(path)))?;
    Ok(Some(text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n")))
}
