//! Building and running other people's programs, within limits. Nothing here knows of problems.

mod cache;
mod cancel;
mod compile;
mod dialect;
mod execution;
mod folder;
mod interrupt;
mod languages;
mod launch;
mod program;
mod runner;
mod scratch;
#[cfg(unix)]
mod unix;
mod watchdog;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

pub(crate) use cache::{memorise, recall};
pub(crate) use cancel::{Cancel, Cancelled};
pub(crate) use compile::{BuildError, Clues, CompileError, SourceError, build, prepare_rebuilds};
pub(crate) use dialect::Dialect;
pub(crate) use execution::{Crash, Ending, Execution, Limits, Protections, Request};
pub(crate) use interrupt::cancel_on_interrupt;
pub(crate) use languages::{Compiler, Fault, FaultKind, Language, Purpose};
pub(crate) use platform::{
    CLOCK_TICK, helper_main, is_alone_in_console, largest_stack, protections,
};
pub(crate) use program::{Fallback, Program, Source};
pub(crate) use runner::Runner;
use scratch::scratch_folder;
