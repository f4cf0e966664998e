//! Building and running other people's programs, within limits. Nothing here knows of problems.

mod execution;
mod program;

pub(crate) use execution::{Crash, Ending, Execution, Limits, Request};
pub(crate) use program::{Language, Program, Purpose, Source};
