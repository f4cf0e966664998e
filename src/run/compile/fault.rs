//! Reading why a program stopped, from what its runtime or the checking build reported.

use super::diagnostics::line_in;
use crate::run::{Crash, Ending, Execution, Language, Program};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FaultKind {
    Overflow,
    OutOfBounds,
    DivisionByZero,
    /// A checking build's frames are several times larger than a judged build's.
    StackOverflow,
    MissingReturn,
    Other,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Fault {
    pub(crate) kind: FaultKind,
    /// Of the innermost frame in the main source.
    pub(crate) line: Option<u32>,
    /// The tool's own phrase, such as `index 1001 out of bounds for type 'int [1001]'`.
    pub(crate) evidence: String,
}

/// What each tool's phrases prove. The first that is found decides.
type Phrases = &'static [(&'static str, FaultKind)];

const NATIVE: Phrases = &[
    ("signed integer overflow", FaultKind::Overflow),
    ("cannot be represented in type", FaultKind::Overflow),
    ("nan is outside the range", FaultKind::Other),
    ("inf is outside the range", FaultKind::Other),
    ("outside the range of representable values", FaultKind::Overflow),
    ("division by zero", FaultKind::DivisionByZero),
    (" out of bounds", FaultKind::OutOfBounds),
    ("-buffer-overflow", FaultKind::OutOfBounds),
    ("-buffer-underflow", FaultKind::OutOfBounds),
    ("out-of-bounds index", FaultKind::OutOfBounds),
    ("'__n < this->size()'", FaultKind::OutOfBounds),
    ("__n < this->size(), true)'", FaultKind::OutOfBounds),
    ("'__pos <= size()'", FaultKind::OutOfBounds),
    ("'__pos <= this->size()'", FaultKind::OutOfBounds),
    ("(which is", FaultKind::OutOfBounds),
    ("stack-overflow", FaultKind::StackOverflow),
    ("end of a value-returning function", FaultKind::MissingReturn),
];
const RUST: Phrases = &[
    ("with overflow", FaultKind::Overflow),
    ("PosOverflow", FaultKind::Overflow),
    ("NegOverflow", FaultKind::Overflow),
    ("index out of bounds", FaultKind::OutOfBounds),
    ("out of range for slice", FaultKind::OutOfBounds),
    ("attempt to divide by zero", FaultKind::DivisionByZero),
    ("a divisor of zero", FaultKind::DivisionByZero),
    ("has overflowed its stack", FaultKind::StackOverflow),
];
const PYTHON: Phrases = &[
    ("OverflowError", FaultKind::Overflow),
    ("IndexError", FaultKind::OutOfBounds),
    ("ZeroDivisionError", FaultKind::DivisionByZero),
    ("RecursionError", FaultKind::StackOverflow),
];

impl Fault {
    fn of(evidence: &str, line: Option<u32>, phrases: Phrases) -> Self {
        let known = phrases.iter().find(|(phrase, _)| evidence.contains(phrase));
        let kind = known.map_or(FaultKind::Other, |&(_, kind)| kind);
        Self { kind, line, evidence: evidence.trim().to_owned() }
    }
}

impl Program {
    /// The fault that ended `execution`, if there is evidence of one.
    pub(crate) fn fault(&self, execution: &Execution) -> Option<Fault> {
        let crash = match execution.ending {
            Ending::Crashed(crash) => Some(crash),
            Ending::Exited(code) if code != 0 => None,
            _ => return None,
        };
        let report = String::from_utf8_lossy(&execution.stderr).replace("\r\n", "\n");
        let file = self.language.plain_name();
        let reported = match self.language {
            Language::Python => traceback(&report, self.script_name()?),
            Language::Rust => panic(&report, file),
            _ => native(&report, file),
        };
        reported.or_else(|| plain(crash?))
    }

    fn script_name(&self) -> Option<&str> {
        std::path::Path::new(self.arguments.last()?).file_name()?.to_str()
    }
}

/// What follows `marker` on its line, and all the text from the start of that line.
fn after<'a>(report: &'a str, marker: &str) -> Option<(&'a str, &'a str)> {
    let at = report.find(marker)?;
    let start = report[..at].rfind('\n').map_or(0, |newline| newline + 1);
    Some((report[at + marker.len()..].lines().next()?, &report[start..]))
}

/// The line in the first stack of a sanitizer's report. Later stacks tell of other events.
fn innermost(report: &str, file: &str) -> Option<u32> {
    let is_frame = |text: &&str| text.trim_start().starts_with('#');
    let mut stack = report.lines().skip_while(|text| !is_frame(text)).take_while(is_frame);
    stack.find_map(|frame| line_in(frame, file))
}

fn native(report: &str, file: &str) -> Option<Fault> {
    let fault = |evidence: &str, from: &str| {
        let line = line_in(from.lines().next()?, file).or_else(|| innermost(from, file));
        Some(Fault::of(evidence, line, NATIVE))
    };
    if let Some((what, from)) = after(report, ": runtime error: ") {
        return fault(what, from);
    }
    // The library's own words come before the sanitizer's report of the abort.
    if let Some((what, from)) = after(report, "Assertion ") {
        return fault(&format!("Assertion {what}"), from);
    }
    if let Some((thrown, from)) = after(report, "terminate called after throwing an instance of ") {
        return fault(after(from, "what():").map_or(thrown, |(what, _)| what), from);
    }
    if let Some((_, from)) = after(report, "rror: attempt to ") {
        // The checked containers wrap their sentence.
        let sentence = from[from.find("attempt to ")?..].split('.').next()?;
        return fault(&sentence.split_whitespace().collect::<Vec<_>>().join(" "), from);
    }
    let (what, from) = after(report, "ERROR: AddressSanitizer: ")?;
    let name = what.split([' ', ':']).next()?;
    // Anything else is the sanitizer's own trouble, such as a lack of memory.
    let is_fault = matches!(name, "SEGV" | "BUS" | "FPE" | "ILL" | "ABRT")
        || ["flow", "use-after", "param"].iter().any(|part| name.contains(part));
    fault(name, from).filter(|_| is_fault)
}

fn panic(report: &str, file: &str) -> Option<Fault> {
    if report.contains("has overflowed its stack") {
        return Some(Fault::of("has overflowed its stack", None, RUST));
    }
    let (place, from) = after(report, " panicked at ")?;
    Some(Fault::of(from.lines().nth(1).unwrap_or(place), line_in(place, file), RUST))
}

fn traceback(report: &str, script: &str) -> Option<Fault> {
    let (_, last) = report.rsplit_once("Traceback (most recent call last):\n")?;
    let exception = last.lines().find(|text| !text.starts_with(' '))?;
    let frame = last.rsplit_once(&format!("{script}\", line "));
    let line = frame.and_then(|(_, rest)| rest.split([',', '\n']).next()?.parse().ok());
    let kind = Fault::of(exception.split(':').next()?, line, PYTHON).kind;
    Some(Fault { kind, line, evidence: exception.to_owned() })
}

/// A bad access or an illegal instruction has many causes, so it proves none of them.
fn plain(crash: Crash) -> Option<Fault> {
    let (kind, evidence) = match crash {
        Crash::DivisionByZero => (FaultKind::DivisionByZero, "integer division by zero"),
        Crash::StackOverflow => (FaultKind::StackOverflow, "stack overflow"),
        Crash::BadAccess => (FaultKind::Other, "invalid memory access"),
        Crash::IllegalInstruction => (FaultKind::Other, "illegal instruction"),
        Crash::Abort => (FaultKind::Other, "abort"),
        Crash::MissingLibrary | Crash::Other(_) => return None,
    };
    Some(Fault { kind, line: None, evidence: evidence.to_owned() })
}
