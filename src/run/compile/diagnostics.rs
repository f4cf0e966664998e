//! What a compiler said against a source, under the name that the user gave it.

use crate::run::languages::line_in;
use crate::run::{Ending, Execution, Source};

#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[error("{first_error}")]
pub(crate) struct CompileError {
    /// One line, such as `main.cpp:4:5: error: 'x' was not declared in this scope`.
    #[serde(rename = "message")]
    pub(crate) first_error: String,
    /// In the main source.
    pub(crate) line: Option<u32>,
    #[serde(skip)]
    pub(crate) log: String,
    #[serde(skip)]
    pub(crate) clues: Box<Clues>,
}

/// What the source shows of an error, beside the compiler's words.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Clues {
    pub(crate) is_c_family: bool,
    /// The whole source.
    pub(crate) text: String,
    /// A sign that is not of the language, with its line.
    pub(crate) stray: Option<(u32, char)>,
    /// The line of an array that no computer has room for.
    pub(crate) huge_array: Option<u32>,
}

impl CompileError {
    pub(super) fn read(execution: &Execution, source: &Source) -> Self {
        let plain = source.language.plain_name();
        let log = [&execution.stderr[..], &execution.stdout].concat();
        let log = String::from_utf8_lossy(&log).replace("\r\n", "\n");
        let stopped = |how| (format!("{plain}: error: the compiler {how}"), None);
        let (first_error, line) = match execution.ending {
            Ending::TimeLimit { .. } => stopped("ran out of time"),
            Ending::MemoryLimit => stopped("ran out of memory"),
            Ending::OutputLimit => stopped("wrote too large a file"),
            _ => (source.language.definition().first_complaint)(&log, plain)
                .unwrap_or_else(|| stopped("failed")),
        };
        let renamed = |text: &str| text.replace(plain, &source.name);
        Self { first_error: renamed(&first_error), line, log: renamed(&log), clues: Box::default() }
    }

    /// Every line of `file` that has an error.
    pub(crate) fn lines_in_error(&self, file: &str) -> impl Iterator<Item = u32> {
        self.log
            .lines()
            .filter(|text| text.contains(" error: "))
            .filter_map(move |text| line_in(text, file))
    }

    /// False for the usual slips, so that they are reported after one compilation and not four.
    /// A name that is unknown under an older standard may be in a newer one's library.
    pub(super) fn may_depend_on_standard(&self, is_older: bool) -> bool {
        let says = |phrase| self.first_error.contains(phrase);
        let is_slip = says("expected ';'")
            || says("or ';' before")
            || says("at end of input")
            || says("No such file")
            || says("was not declared") && !says("'gets'");
        self.line.is_some() && (!is_slip || is_older && !says("at end of input"))
    }
}
