//! Runs solutions on a problem: scoring them, hunting for inputs that break them, and saying why.

mod arena;
mod checker;
pub(crate) mod choosing;
pub(crate) mod class;
pub(crate) mod compare;
pub(crate) mod diagnose;
pub(crate) mod failing;
pub(crate) mod hints;
pub(crate) mod hunt;
mod kept_tests;
pub(crate) mod oddity;
pub(crate) mod parallel;
pub(crate) mod probing;
pub(crate) mod reduce;
pub(crate) mod replay;
pub(crate) mod score;
mod submission;
pub(crate) mod suite;
pub(crate) mod suspects;
mod twins;
pub(crate) mod verify;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::PathBuf;

pub(crate) use arena::{Answerer, Arena, Doubt, Outcome, known};
pub(crate) use submission::{Submission, file_names};

use crate::format::generate::Obstacle;
use crate::problem::ProblemError;
use crate::run::{BuildError, Cancelled, Ending, SourceError};

/// Why judging could not be done. None of these is the solution's fault.
#[derive(Debug, thiserror::Error)]
pub(crate) enum JudgeError {
    #[error("bad problem: {0:?}")]
    Problem(ProblemError),
    #[error("cannot generate: {0:?}")]
    Generating(Obstacle),
    /// Starting or watching a process failed.
    #[error(transparent)]
    System(io::Error),
    #[error("cannot read {0}: {1}")]
    Unreadable(PathBuf, SourceError),
    #[error("cannot build {1}: {2}")]
    Unbuildable(Role, String, BuildError),
    /// One of the problem's own programs did not do its job on `input`.
    #[error("{role:?} ended with {ending:?}")]
    Failed { role: Role, ending: Ending, said: String, input: String },
    /// This test has no answer, and nothing can make one.
    #[error("test {0} has no answer")]
    NoAnswer(String),
    /// No test keeps the bounds of this subtask, from 0.
    #[error("subtask {} has no tests", .0 + 1)]
    EmptySubtask(usize),
    #[error("no tests")]
    NoTests,
    #[error("cancelled")]
    Cancelled,
}

impl JudgeError {
    /// Why the program called `name` was not built. A cancellation is no fault of the program's.
    pub(crate) fn building(role: Role, name: &str, error: BuildError) -> Self {
        match error {
            BuildError::Cancelled => Self::Cancelled,
            _ => Self::Unbuildable(role, name.to_owned(), error),
        }
    }
}

impl From<Cancelled> for JudgeError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<io::Error> for JudgeError {
    fn from(error: io::Error) -> Self {
        if Cancelled::caused(&error) { Self::Cancelled } else { Self::System(error) }
    }
}

/// What a program is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Solution,
    Reference,
    Checker,
    Filter,
    Generator,
}

impl From<ProblemError> for JudgeError {
    fn from(error: ProblemError) -> Self {
        Self::Problem(error)
    }
}

impl From<Obstacle> for JudgeError {
    fn from(obstacle: Obstacle) -> Self {
        Self::Generating(obstacle)
    }
}

/// The start of a program's output or of an input, as text.
pub(crate) fn excerpt(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&bytes[..bytes.len().min(2000)]).into_owned()
}

/// The words of an input or an output.
fn tokens(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split(|&byte| compare::is_space(byte)).filter(|token| !token.is_empty())
}

/// The same for two texts with the same words.
fn fingerprint(text: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    tokens(text).for_each(|token| token.hash(&mut hasher));
    hasher.finish()
}
