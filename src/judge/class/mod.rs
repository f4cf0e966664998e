//! Finds each pupil's solution in what a class handed in.

mod pick;
mod roster;
mod upload;

use std::io;
use std::path::Path;

pub(crate) use roster::{Pupil, is_one_solution, roster, solution};

use super::JudgeError;
use crate::run::{CompileError, SourceError};
use crate::text::archive::ArchiveError;

/// Why one pupil's work was not run. It does not concern the others.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Trouble {
    #[error("no source")]
    NoSource,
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
