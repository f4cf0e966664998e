//! Why a task could not be done. The texts here are for programmers; `report` words each for users.

use std::io;
use std::path::PathBuf;

use crate::format::Invalid;
use crate::judge::JudgeError;
use crate::judge::class::Trouble;
use crate::packages::import::PackageError;
use crate::problem::{HomeError, ProblemError};
use crate::solvers::{SolveError, Solver};

#[derive(Debug, thiserror::Error)]
pub(crate) enum TaskError {
    #[error("cancelled")]
    Cancelled,
    #[error("cannot read {0:?}")]
    Reading(PathBuf, #[source] io::Error),
    #[error("cannot write {0:?}")]
    Writing(PathBuf, #[source] io::Error),
    #[error("there is no problem {name:?}")]
    UnknownProblem { name: String, is_file: bool, meant: Option<String> },
    #[error(transparent)]
    Problem(#[from] ProblemError),
    #[error(transparent)]
    Judging(#[from] JudgeError),
    #[error(transparent)]
    Reply(#[from] BadReply),
    #[error(transparent)]
    Home(#[from] HomeError),
    #[error("nothing tells which problem {0:?} is for")]
    WhichProblem(String),
    #[error("cannot listen on port {0}")]
    Listening(u16, #[source] std::io::Error),
    #[error("{0:?} cannot be traced")]
    Untraceable(String),
    #[error("there is no subtask {number} of {count}")]
    NoSubtask { number: usize, count: usize },
    #[error("{0:?} is missing")]
    NoEditorial(PathBuf),
    #[error("only built-in problems are explained")]
    NoExplanation,
    #[error("the problem has no reference")]
    NoReference,
    #[error("{0:?} holds no inputs")]
    NoInputs(PathBuf),
    #[error("{0:?} does not fit the format")]
    InvalidInput(PathBuf, Box<Invalid>),
    #[error("{0:?} has no answer")]
    Unsolvable(PathBuf, Solver, #[source] SolveError),
    #[error("{0:?} holds no solutions")]
    NoSolutions(PathBuf),
    #[error("what was handed in as {0:?} cannot be used")]
    HandedIn(PathBuf, #[source] Trouble),
    #[error("{rule:?} does not name a file and a problem")]
    BadMatch { rule: String, files: Vec<String> },
    #[error("two problems are called {0:?}")]
    SameName(String),
    #[error("the problem has no tests to choose")]
    NothingToPin,
    #[error("more than one statement or package")]
    TooManySources,
    #[error("a web address in place of a file")]
    WebAddress,
    #[error("{0:?} is not a statement")]
    Statement(PathBuf, #[source] NotAStatement),
    #[error("{0:?} is not a usable package")]
    Package(PathBuf, #[source] PackageError),
}

#[derive(Debug, Clone, Copy, thiserror::Error)]
pub(crate) enum NotAStatement {
    #[error("a PDF")]
    Pdf,
    #[error("more than {most_mb} MB")]
    TooLarge { most_mb: usize },
    #[error("not text")]
    NotText,
    #[error("none of the usual headings")]
    NoHeadings,
    #[error("asks for a function, not a program")]
    FunctionOnly,
    #[error("an interactive task")]
    Interactive,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadReply {
    #[error("no question {0}")]
    UnknownQuestion(String),
    #[error("no flag {0}")]
    UnknownFlag(String),
    #[error("a built-in problem")]
    BuiltIn,
    #[error("not yes or no")]
    NotYesOrNo,
    #[error("empty")]
    Empty,
    #[error("not a bound")]
    NotABound,
    /// An input that is known to be allowed breaks this rule.
    #[error("against an example")]
    AgainstExample(String),
}
