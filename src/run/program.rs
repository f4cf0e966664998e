//! Source files, and the programs built from them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::cache::Cache;
use super::execution::{Ending, Execution};
use super::languages::{Fault, Language, LastWords};

/// A program as it was handed in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Source {
    /// The file's own name, without its folder.
    pub(crate) name: String,
    pub(crate) language: Language,
    pub(crate) bytes: Vec<u8>,
    /// Headers that it may include and further sources to link with it, by relative path.
    pub(crate) companions: Vec<(String, Vec<u8>)>,
}

/// Something that can be run.
#[derive(Debug, Clone)]
pub(crate) struct Program {
    /// The executable or the interpreter.
    pub(super) command: PathBuf,
    /// What comes before a run's own arguments, such as the script.
    pub(super) arguments: Vec<OsString>,
    pub(super) environment: Vec<(OsString, OsString)>,
    /// The files and folders that it must be able to read, besides the system's libraries.
    pub(super) readable: Vec<PathBuf>,
    /// It reserves terabytes of address space, as the address sanitizer does.
    pub(super) is_sanitized: bool,
    pub(super) may_fork: bool,
    pub(crate) language: Language,
    pub(crate) fallback: Option<Fallback>,
    /// Of its main source, for reading the places that a fault names.
    pub(super) text: Arc<[u8]>,
    /// Keeps its file in place, if the cache is only a scratch folder.
    pub(super) _cache: Option<Arc<Cache>>,
}

/// A source did not build under the standard that was `wanted`, such as `C++20`, but under another.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Fallback {
    pub(crate) wanted: String,
    pub(crate) used: String,
}

impl Program {
    /// The same, but started by a fork server where there can be one. That is quicker for many short
    /// runs, but its memory figure is a little high, so a failure should be run again as usual.
    pub(crate) fn forked(&self) -> Self {
        Self { may_fork: true, ..self.clone() }
    }

    /// Whether it notices every write just outside an array.
    pub(crate) fn sees_stray_writes(&self) -> bool {
        self.is_sanitized || self.language.habits().checks_indices
    }

    /// The fault that ended `execution`, if there is evidence of one.
    pub(crate) fn fault(&self, execution: &Execution) -> Option<Fault> {
        let crash = match execution.ending {
            Ending::Crashed(crash) => Some(crash),
            Ending::Exited(code) if code != 0 => None,
            // An error in another thread leaves the program to end well.
            Ending::Exited(_) if execution.stderr.starts_with(b"Exception in thread") => None,
            _ => return None,
        };
        let report = String::from_utf8_lossy(&execution.stderr).replace("\r\n", "\n");
        // A script runs under its name in the cache.
        let script = self.arguments.last().and_then(|path| Path::new(path).file_name()?.to_str());
        let file = script.unwrap_or(self.language.plain_name());
        let words = LastWords { report: &report, file, text: &self.text };
        (self.language.definition().fault)(&words).or_else(|| Fault::of_crash(crash?))
    }
}
