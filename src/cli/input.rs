//! The `INPUT` argument: a file, standard input, or the problem's own input file.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::console::Console;
use crate::format::MOST_INPUT_BYTES;
use crate::report::inputs;
use crate::tasks::TaskError;
use crate::text::{files, list::Supply, system};

pub(super) enum Input {
    File(PathBuf),
    /// The file that the statement names, found in the current folder.
    ProblemFile(PathBuf),
    /// `missing` is the problem's file, if that was looked for first.
    Stdin {
        missing: Option<PathBuf>,
    },
}

impl Input {
    pub(super) fn named(path: &Path) -> Self {
        if path == "-" { Self::Stdin { missing: None } } else { Self::File(path.to_owned()) }
    }

    /// Without an argument, reads where a submitted solution would.
    pub(super) fn choose(argument: Option<&Path>, problem_file: Option<&str>) -> Self {
        match (argument, problem_file.map(PathBuf::from)) {
            (Some(path), _) => Self::named(path),
            (None, Some(path)) if path.exists() => Self::ProblemFile(path),
            (None, missing) => Self::Stdin { missing },
        }
    }

    pub(super) fn path(&self) -> &Path {
        match self {
            Self::File(path) | Self::ProblemFile(path) => path,
            Self::Stdin { .. } => Path::new("stdin"),
        }
    }

    pub(super) fn open(&self, console: &Console) -> Result<Supply<'static>, TaskError> {
        if !self.is_typed() {
            return self.file().map(Supply::File).map_err(|error| self.unreadable(error));
        }
        self.mention_missing_file(console);
        console.remark(&inputs::waiting(console.locale));
        Ok(Supply::Typed(Box::new(io::stdin())))
    }

    /// The whole input, for a command that cannot tell by itself where it ends.
    pub(super) fn read(&self, console: &Console) -> Result<Vec<u8>, TaskError> {
        let bytes = if self.is_typed() {
            console.remark(&inputs::waiting_for_end(console.locale));
            io::read_to_string(io::stdin()).map(String::into_bytes)
        } else {
            self.file().and_then(|file| files::read_at_most(file, MOST_INPUT_BYTES))
        };
        bytes.map_err(|error| self.unreadable(error))
    }

    fn is_typed(&self) -> bool {
        matches!(self, Self::Stdin { .. }) && io::stdin().is_terminal()
    }

    fn file(&self) -> io::Result<File> {
        match self {
            Self::File(path) | Self::ProblemFile(path) => File::open(path),
            Self::Stdin { .. } => {
                system::widen_stdin_pipe();
                system::stdin_file()
            }
        }
    }

    /// Says why standard input is being read, if the problem's file was expected.
    pub(super) fn mention_missing_file(&self, console: &Console) {
        if let Self::Stdin { missing: Some(path) } = self {
            console.remark(&inputs::missing_file(console.locale, path));
        }
    }

    fn unreadable(&self, error: io::Error) -> TaskError {
        TaskError::Reading(self.path().to_owned(), error)
    }
}
