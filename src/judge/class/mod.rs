//! Finds each pupil's solutions in what a class handed in, and compares them with one another.

mod agreement;
mod documents;
mod handin;
mod labels;
mod likeness;
mod matching;
mod pick;
mod roster;
mod upload;

use std::io;
use std::path::Path;

pub(crate) use agreement::{Camp, Split, by_agreement};
pub(crate) use handin::Work;
pub(crate) use likeness::alike;
pub(crate) use matching::{Basis, Candidate, Match, matches};
pub(crate) use pick::{is_one_solution, likeliest, newest, solution};
pub(crate) use roster::{Pupil, roster};

use super::JudgeError;
use crate::run::{CompileError, SourceError};
use crate::text::archive::ArchiveError;

/// Why one pupil's work was not run. It does not concern the others.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Trouble {
    #[error("no source")]
    NoSource,
    /// There are sources, but none is for this problem.
    #[error("not handed in")]
    NotHandedIn,
    /// Any of these could be the solution.
    #[error("several sources: {0:?}")]
    Several(Vec<String>),
    #[error("not a file")]
    NotAFile,
    /// Far more files or bytes than a solution has.
    #[error("too many files or bytes")]
    TooMuch,
    #[error("cannot unpack: {0:?}")]
    Zip(ArchiveError),
    #[error(transparent)]
    Rejected(CompileError),
    /// It cannot be read, built or started on this computer.
    #[error(transparent)]
    Unusable(Box<JudgeError>),
}

impl Trouble {
    fn reading(path: &Path, error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::FileTooLarge => Self::TooMuch,
            _ => Self::of_source(path, error.into()),
        }
    }

    fn of_source(path: &Path, error: SourceError) -> Self {
        Self::Unusable(Box::new(JudgeError::Unreadable(path.to_owned(), error)))
    }
}

impl From<ArchiveError> for Trouble {
    fn from(error: ArchiveError) -> Self {
        Self::Zip(error)
    }
}
