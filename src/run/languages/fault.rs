//! Why a program stopped, as its runtime or the checking build reported it.

use crate::run::execution::Crash;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FaultKind {
    Overflow,
    OutOfBounds,
    DivisionByZero,
    /// A checking build's frames are several times larger than a judged build's.
    StackOverflow,
    MissingReturn,
    /// These three are shown by a twin of the program: its output depends on what a variable holds
    /// before it is set, or changes with wider integers, or with longer arrays.
    Unset,
    NarrowType,
    ShortArray,
    Other,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Fault {
    pub(crate) kind: FaultKind,
    /// Of the innermost frame in the main source.
    pub(crate) line: Option<u32>,
    /// The tool's own phrase, such as `index 1001 out of bounds for type 'int [1001]'`.
    /// From a twin, the unset variable's name, or else what the twin printed.
    pub(crate) evidence: String,
}

/// What each tool's phrases prove. The first that is found decides.
pub(super) type Phrases = &'static [(&'static str, FaultKind)];

/// What a program that failed left to go by.
pub(in crate::run) struct LastWords<'a> {
    /// Its stderr.
    pub(in crate::run) report: &'a str,
    /// The name under which it knows its main source, and that source's text.
    pub(in crate::run) file: &'a str,
    pub(in crate::run) text: &'a [u8],
}

impl Fault {
    pub(super) fn of(evidence: &str, line: Option<u32>, phrases: Phrases) -> Self {
        let known = phrases.iter().find(|(phrase, _)| evidence.contains(phrase));
        let kind = known.map_or(FaultKind::Other, |&(_, kind)| kind);
        Self { kind, line, evidence: evidence.trim().to_owned() }
    }

    /// A bad access or an illegal instruction has many causes, so it proves none of them.
    pub(in crate::run) fn of_crash(crash: Crash) -> Option<Self> {
        let (kind, evidence) = match crash {
            Crash::DivisionByZero => (FaultKind::DivisionByZero, "integer division by zero"),
            Crash::StackOverflow => (FaultKind::StackOverflow, "stack overflow"),
            Crash::BadAccess => (FaultKind::Other, "invalid memory access"),
            Crash::IllegalInstruction => (FaultKind::Other, "illegal instruction"),
            Crash::Abort => (FaultKind::Other, "abort"),
            Crash::MissingLibrary | Crash::Other(_) => return None,
        };
        Some(Self { kind, line: None, evidence: evidence.to_owned() })
    }
}

/// What follows `marker` on its line, and all the text from the start of that line.
pub(super) fn after<'a>(report: &'a str, marker: &str) -> Option<(&'a str, &'a str)> {
    let at = report.find(marker)?;
    let start = report[..at].rfind('\n').map_or(0, |newline| newline + 1);
    Some((report[at + marker.len()..].lines().next()?, &report[start..]))
}

/// Whether one of the last few lines of `report` is the one sought.
pub(super) fn ends_with(report: &str, is_sought: impl Fn(&str) -> bool) -> bool {
    report.lines().rev().take(6).any(is_sought)
}
