//! Source files, and the programs built from them.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use super::compile::Cache;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    Cpp,
    C,
    Rust,
    Python,
    /// Built already.
    Executable,
}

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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// As the judges build it.
    Judging,
    /// Slow, but stops at the first fault that it can detect, and says where on stderr.
    Checking,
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
    pub(crate) language: Language,
    /// Keeps its file in place, if the cache is only a scratch folder.
    pub(super) _cache: Option<Arc<Cache>>,
}

impl Language {
    /// Whether its usual build lets a fault such as an overflow pass unnoticed.
    pub(crate) fn is_unchecked(self) -> bool {
        matches!(self, Self::Cpp | Self::C | Self::Rust)
    }
}

impl Program {
    /// Whether it notices every write just outside an array.
    pub(crate) fn sees_stray_writes(&self) -> bool {
        self.is_sanitized || self.language == Language::Rust
    }
}
