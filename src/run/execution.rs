//! What a run is asked to do, and what came of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub(crate) cpu: Duration,
    /// Resident memory.
    pub(crate) memory_bytes: u64,
    pub(crate) stack_bytes: u64,
    /// For stdout and for each file written.
    pub(crate) output_bytes: u64,
}

/// One run, in a folder that holds `files` and nothing else.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Request<'a> {
    pub(crate) arguments: &'a [&'a str],
    pub(crate) stdin: &'a [u8],
    /// Plain names and their contents. A name that ends in `/` is an empty folder.
    pub(crate) files: &'a [(&'a str, &'a [u8])],
    pub(crate) limits: Limits,
}

#[derive(Debug, Clone)]
pub(crate) struct Execution {
    pub(crate) ending: Ending,
    pub(crate) cpu: Duration,
    pub(crate) memory_kib: u64,
    pub(crate) stdout: Vec<u8>,
    /// Without its middle if it is long.
    pub(crate) stderr: Vec<u8>,
    /// The plain files that the program made, under the names it gave them, with `/` in paths.
    pub(crate) created: Vec<(String, Vec<u8>)>,
}

impl Execution {
    pub(crate) fn take_file(&mut self, name: &str) -> Option<Vec<u8>> {
        let at = self.created.iter().position(|(made, _)| made == name)?;
        Some(self.created.remove(at).1)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Exited(i32),
    Crashed(Crash),
    /// `is_idle` if it was waiting or sleeping, and not computing.
    TimeLimit {
        is_idle: bool,
    },
    MemoryLimit,
    OutputLimit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Crash {
    BadAccess,
    StackOverflow,
    DivisionByZero,
    /// `abort`, a failed `assert`, an exception that nothing caught.
    Abort,
    /// Also a function that ends without its `return`, and a trap of the checking build.
    IllegalInstruction,
    MissingLibrary,
    /// A signal, or a Windows status.
    Other(u32),
}

/// What this system keeps a program, and its compilation, from doing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Protections {
    /// Reading the user's files, and changing anything outside its folder.
    pub(crate) files: bool,
    pub(crate) network: bool,
    /// Starting processes that outlive it, and signalling or tracing others.
    pub(crate) processes: bool,
}
