//! What a compiler said against a source, under the name that the user gave it.

use crate::run::{Ending, Execution, Source};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct CompileError {
    /// One line, such as `main.cpp:4:5: error: 'x' was not declared in this scope`.
    pub(crate) first_error: String,
    /// In the main source.
    pub(crate) line: Option<u32>,
    pub(crate) log: String,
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
            _ => first_complaint(&log, plain).unwrap_or_else(|| stopped("failed")),
        };
        let renamed = |text: &str| text.replace(plain, &source.name);
        Self { first_error: renamed(&first_error), line, log: renamed(&log) }
    }

    /// False for the usual slips, so that they are reported after one compilation and not four.
    pub(super) fn may_depend_on_standard(&self) -> bool {
        let says = |phrase| self.first_error.contains(phrase);
        let is_slip = says("expected ';'")
            || says("or ';' before")
            || says("at end of input")
            || says("No such file")
            || says("was not declared") && !says("'gets'");
        self.line.is_some() && !is_slip
    }
}

/// The number after `file:` in `text`, where `file` is a whole name.
pub(super) fn line_in(text: &str, file: &str) -> Option<u32> {
    text.match_indices(file).find_map(|(at, _)| {
        let is_whole = at == 0 || text[..at].ends_with([' ', '/', '\\']);
        let rest = text[at + file.len()..].strip_prefix(':').filter(|_| is_whole)?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|&line| line > 0)
    })
}

fn first_complaint(log: &str, file: &str) -> Option<(String, Option<u32>)> {
    const LINKERS: [&str; 5] = [
        "undefined reference to",
        "multiple definition of",
        "relocation truncated",
        "cannot find -l",
        "undefined symbol",
    ];
    let lines: Vec<_> = log.lines().collect();
    for (index, text) in lines.iter().enumerate() {
        // Quoted source is indented, and may say anything.
        if text.starts_with(' ') {
            continue;
        }
        if let Some(at) = LINKERS.iter().find_map(|phrase| text.find(phrase)) {
            let what = text[at..].split(';').next()?;
            return Some((format!("{file}: error: {what}"), None));
        }
        if text.starts_with("error") {
            // Rust gives the place on the next line.
            let line = lines.get(index + 1).and_then(|next| line_in(next, file));
            let place = line.map_or(file.to_owned(), |line| format!("{file}:{line}"));
            return Some((format!("{place}: {text}"), line));
        }
        if text.contains(" error: ") && !text.starts_with("collect2") {
            // An error in a header follows the line of the source that led to it.
            let line = lines[..=index].iter().rev().find_map(|text| line_in(text, file));
            return Some((text.to_string(), line));
        }
    }
    lines.iter().find(|text| !text.trim().is_empty()).map(|text| (text.to_string(), None))
}
