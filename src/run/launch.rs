//! What the runner asks of a platform, and what it gets back.
//!
//! A platform has a `Launcher`, made by `Launcher::new(scratch)`, whose `launch` runs one [`Launch`]
//! under a watchdog, to its end or until it is cancelled. It also has `protections`,
//! `largest_stack`, `is_alone_in_console`, `helper_main`, `fast_temporary_folder`, `can_run_from`, `CLOCK_TICK`, and an `interrupt` module.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::folder::Capacity;
use super::{Ending, Limits};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Launch {
    pub(super) kind: ProcessKind,
    pub(super) command: OsString,
    pub(super) arguments: Vec<OsString>,
    /// All of it: nothing is inherited.
    pub(super) environment: Vec<(OsString, OsString)>,
    pub(super) readable: Vec<OsString>,
    /// Where it starts, and the only place where it may write.
    pub(super) folder: OsString,
    /// The most that `folder` may come to hold.
    pub(super) room: Capacity,
    pub(super) limits: Limits,
    /// See [`Program::forked`](super::Program::forked).
    pub(super) may_fork: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum ProcessKind {
    Program,
    /// A program whose address space cannot be limited.
    Sanitized,
    /// A compiler, which may start processes. The limits are for all of them together.
    Tool,
}

/// How a launch ended, as far as can be told without reading what it wrote.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Exit {
    pub(super) ending: Ending,
    pub(super) cpu: Duration,
    pub(super) memory_bytes: u64,
}

/// The files behind a program's standard streams. Unlike pipes, they never make it wait.
#[derive(Debug, Clone)]
pub(super) struct Streams {
    pub(super) stdin: PathBuf,
    pub(super) stdout: PathBuf,
    pub(super) stderr: PathBuf,
}

impl Streams {
    pub(super) fn inside(scratch: &Path) -> Self {
        let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| scratch.join(name));
        Self { stdin, stdout, stderr }
    }

    /// Opens them for a new run, which empties the two outputs.
    pub(super) fn open(&self) -> io::Result<[File; 3]> {
        Ok([File::open(&self.stdin)?, File::create(&self.stdout)?, File::create(&self.stderr)?])
    }
}
