//! What every reader of a package works with, and what it gives.
//!
//! Each reader takes out of the bundle what it understands, so what is left is what was skipped.

pub(super) mod bundle;
pub(super) mod importer;
pub(super) mod names;
pub(super) mod scores;
mod sheet;
pub(super) mod yaml;

use std::path::PathBuf;
use std::{io, mem};

use serde::Serialize;

use crate::problem::{Draft, FORMAT_FILE, Manifest};
use crate::run::Cancelled;
use crate::text::archive::ArchiveError;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PackageKind {
    Ciur,
    Kilonova,
    Cms,
    Kattis,
    Polygon,
    /// Tests as a committee published them.
    Official,
}

/// What decided the points.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case", tag = "from", content = "file")]
pub(crate) enum Scoring {
    Package,
    ScoreFile(String),
    /// The names show the subtasks, and ciur shares the points among them.
    Names,
    /// Nothing did, so all tests are worth the same.
    Equal,
}

/// Why a file, a test or a setting did not come over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Skip {
    NoAnswer,
    NoInput,
    /// A score file or a group names a test that is not there.
    UnknownTest,
    /// The score file leaves this test out.
    NoPoints,
    /// A score file that cannot be read, or whose groups do not fit the tests.
    UnfitScores,
    /// ciur has no such setting, or cannot use its value.
    Setting,
    /// A checker that is not a source which ciur can build.
    Checker,
    Unused,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Skipped {
    pub(crate) reason: Skip,
    pub(crate) name: String,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum PackageError {
    #[error("cannot unpack: {0:?}")]
    Archive(ArchiveError),
    #[error("cannot read {0}: {1}")]
    Unreadable(PathBuf, io::Error),
    /// The file of settings at this path cannot be parsed.
    #[error("cannot parse {0}")]
    Malformed(String),
    #[error("no tests")]
    NoTests,
    /// It lists tests that its generators have still to make.
    #[error("tests that are not generated yet")]
    Ungenerated,
    #[error("an interactive task")]
    Interactive,
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for PackageError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<ArchiveError> for PackageError {
    fn from(error: ArchiveError) -> Self {
        Self::Archive(error)
    }
}

pub(crate) struct Package {
    pub(crate) kind: PackageKind,
    pub(crate) draft: Draft,
    pub(crate) scoring: Scoring,
    pub(crate) skipped: Vec<Skipped>,
}

impl Package {
    /// Takes from a statement's `draft` what the package lacks, and leaves the whole there.
    pub(crate) fn merge_into(&mut self, draft: &mut Draft) {
        let (told, own) = (mem::take(&mut draft.manifest), mem::take(&mut self.draft.manifest));
        // Bare tests do not say which files a solution opens. A judge's package does.
        let files = if self.kind == PackageKind::Official { &told } else { &own };
        draft.manifest = Manifest {
            name: told.name.clone(),
            input: files.input.clone(),
            output: files.output.clone(),
            seconds: own.seconds.or(told.seconds),
            memory_mb: own.memory_mb.or(told.memory_mb),
            stack_mb: own.stack_mb.or(told.stack_mb),
            compare: own.compare.or(told.compare),
            tolerance: own.tolerance.or(told.tolerance),
            site: own.site.or(told.site),
            several_answers: own.several_answers || told.several_answers,
            ..own
        };
        if self.draft.inputs("examples").next().is_some() {
            draft.files.retain(|(path, _)| !path.starts_with("examples/"));
        }
        // A setter's own format is better than one read from prose.
        if self.draft.file(FORMAT_FILE).is_some() {
            draft.files.retain(|(path, _)| path != FORMAT_FILE);
        }
        self.draft.files.retain(|(path, _)| draft.file(path).is_none());
        draft.files.append(&mut self.draft.files);
    }
}
