//! Free Pascal, in its default mode, where an `integer` has 16 bits.
//!
//! One run-time error, the range check, stands both for an index outside its array and for a value
//! too large for its variable. To tell them apart, the checking build is made from a copy of the
//! source in which every index has a line to itself.

use std::io;

use super::definition::{
    BuildOrder, BuildSteps, Compiler, Definition, EXECUTABLE, FirstError, Habits, Purpose, owned,
};
use super::fault::{Fault, FaultKind, LastWords};
use crate::run::execution::{Crash, Ending};

const PLAIN_NAME: &str = "program.pas";
const SPREAD_NAME: &str = "spread.pas";
/// The compiler refuses more. On Unix this bounds only the stack check, and not the stack.
const MOST_STACK_BYTES: u64 = 67_107_839;

pub(super) static DEFINITION: Definition = Definition {
    name: "Pascal",
    extensions: &["pas", "pp"],
    plain_name: PLAIN_NAME,
    compiler: Some(Compiler {
        command: "fpc",
        other_commands: &[],
        variable: "CIUR_FPC",
        debian_package: Some("fp-compiler"),
        website: "https://www.freepascal.org",
        windows_folders: &["FPC/*/bin/*", "OJI*/FPC*/*/bin/*", "lazarus/fpc/*/bin/*"],
        settings: &["/etc/fpc.cfg"],
        shim: None,
        empty_program: "begin end.",
        idle_program: "begin writeln end.",
        steps,
    }),
    habits: Habits {
        comments: &[("//", "\n"), ("{", "}"), ("(*", "*)")],
        wide_integer: "int64",
        needs_main: false,
        wraps_on_purpose: true,
        checks_indices: true,
        ..Habits::COMPILED
    },
    first_complaint,
    fault,
    named_cause,
};

fn steps(order: &BuildOrder) -> io::Result<BuildSteps> {
    let stack = format!("-Cs{}", order.stack_bytes.min(MOST_STACK_BYTES));
    let output = format!("-o{EXECUTABLE}");
    let dialect = order.dialect;
    let mode: &[&str] = if dialect.is_object_pascal { &["-Mobjfpc"] } else { &[] };
    let arguments = |own: &[&str], source: &str| {
        let mut all = owned(&[&["-l-", "-v0", &stack, &output], mode, own]);
        all.extend(
            dialect.definitions("-d").chain(dialect.flags.clone()).chain([source.to_owned()]),
        );
        BuildSteps::single(all)
    };
    Ok(match order.purpose {
        Purpose::Judging => arguments(&["-O2", "-Xs"], PLAIN_NAME),
        Purpose::Checking => BuildSteps {
            own_source: Some((SPREAD_NAME, Spread::of(order.text).text)),
            ..arguments(&["-O-", "-Cr", "-Co", "-Ct", "-gl"], SPREAD_NAME)
        },
    })
}

/// From `program.pas(2,13) Fatal: Syntax error`.
fn first_complaint(log: &str, file: &str) -> Option<FirstError> {
    log.lines().find_map(|text| {
        let (place, what) = text.split_once("Error: ").or_else(|| text.split_once("Fatal: "))?;
        let place = place.strip_prefix(file).unwrap_or_default().trim_matches(['(', ')', ' ']);
        let line = place.split(',').next()?.parse().ok();
        let place = line.map_or(String::new(), |_| format!(":{}", place.replace(',', ":")));
        Some((format!("{file}{place}: error: {what}"), line))
    })
}

const DIVISION_BY_ZERO: u32 = 200;
const RANGE_CHECK: u32 = 201;
const STACK_OVERFLOW: u32 = 202;
const HEAP_OVERFLOW: u32 = 203;
const ARITHMETIC_OVERFLOW: u32 = 215;
const ACCESS_VIOLATION: u32 = 216;

/// Each error's number, the exception that `SysUtils` makes of it, and its meaning.
const ERRORS: [(u32, &str, &str); 10] = [
    (2, "EInOutError: File not found", "file not found"),
    (106, "EInOutError: Invalid input", "invalid numeric format"),
    (DIVISION_BY_ZERO, "EDivByZero", "division by zero"),
    (RANGE_CHECK, "ERangeError", "range check error"),
    (STACK_OVERFLOW, "EStackOverflow", "stack overflow"),
    (HEAP_OVERFLOW, "EOutOfMemory", "heap overflow"),
    (207, "EInvalidOp", "invalid floating point operation"),
    (208, "EZeroDivide", "floating point division by zero"),
    (ARITHMETIC_OVERFLOW, "EIntOverflow", "arithmetic overflow"),
    (ACCESS_VIOLATION, "EAccessViolation", "access violation"),
];

/// The error that ended a program.
struct Halt<'a> {
    /// `None` for an exception that stands for no known error.
    number: Option<u32>,
    evidence: String,
    /// The innermost call first.
    calls: &'a str,
}

impl<'a> Halt<'a> {
    fn read(report: &'a str) -> Option<Self> {
        if let Some((_, rest)) = report.rsplit_once("An unhandled exception occurred at $") {
            let exception = rest.lines().nth(1)?;
            let known = ERRORS.iter().find(|(_, start, _)| exception.starts_with(start));
            let number = known.map(|&(number, ..)| number);
            return Some(Self { number, evidence: exception.to_owned(), calls: rest });
        }
        let (number, calls) = report.rsplit_once("Runtime error ")?.1.split_once(" at $")?;
        let number = number.parse().ok()?;
        let known = ERRORS.iter().find(|(known, ..)| *known == number);
        let meaning = known.map_or(String::new(), |(.., meaning)| format!(": {meaning}"));
        Some(Self {
            number: Some(number),
            evidence: format!("runtime error {number}{meaning}"),
            calls,
        })
    }

    /// In the spread source, counted from 1.
    fn line(&self) -> Option<usize> {
        self.calls.lines().find_map(|call| {
            let call = call.strip_suffix(SPREAD_NAME)?.strip_suffix(" of ")?;
            call.rsplit(' ').next()?.parse().ok()
        })
    }
}

fn named_cause(report: &str) -> Option<Ending> {
    Some(match Halt::read(report)?.number? {
        DIVISION_BY_ZERO => Ending::Crashed(Crash::DivisionByZero),
        STACK_OVERFLOW => Ending::Crashed(Crash::StackOverflow),
        HEAP_OVERFLOW => Ending::MemoryLimit,
        ACCESS_VIOLATION => Ending::Crashed(Crash::BadAccess),
        _ => return None,
    })
}

fn fault(&LastWords { report, text, .. }: &LastWords) -> Option<Fault> {
    let error = Halt::read(report)?;
    let spot =
        error.line().and_then(|line| Spread::of(text).spots.get(line.checked_sub(1)?).copied());
    let kind = match (error.number, spot) {
        (Some(DIVISION_BY_ZERO), _) => FaultKind::DivisionByZero,
        (Some(STACK_OVERFLOW), _) => FaultKind::StackOverflow,
        (Some(ARITHMETIC_OVERFLOW), _) => FaultKind::Overflow,
        (Some(RANGE_CHECK), Some(spot)) if spot.is_index => FaultKind::OutOfBounds,
        (Some(RANGE_CHECK), Some(spot)) if !may_index_unseen(text, spot.line) => {
            FaultKind::Overflow
        }
        _ => FaultKind::Other,
    };
    Some(Fault { kind, line: spot.map(|spot| spot.line), evidence: error.evidence })
}

/// An index into a dynamic array or a long string is checked outside its brackets.
fn may_index_unseen(text: &[u8], line: u32) -> bool {
    let text = String::from_utf8_lossy(text).to_ascii_lowercase();
    let signs = ["setlength", "array of", "ansistring", "$h+", "$longstrings", "$mode delphi"];
    signs.iter().any(|sign| text.contains(sign))
        && text.lines().nth(line as usize - 1).is_none_or(|line| line.contains('['))
}

/// A source with a line break after each outermost bracket.
struct Spread {
    text: Vec<u8>,
    /// One for each of its lines.
    spots: Vec<FaultPlace>,
}

#[derive(Clone, Copy)]
struct FaultPlace {
    /// In the real source.
    line: u32,
    is_index: bool,
}

impl Spread {
    fn of(mut rest: &[u8]) -> Self {
        let mut spread =
            Self { text: Vec::new(), spots: vec![FaultPlace { line: 1, is_index: false }] };
        let mut line = 1;
        let mut depth = 0_usize;
        while !rest.is_empty() {
            let (piece, later) = rest.split_at(first_piece(rest));
            rest = later;
            spread.text.extend(piece);
            for _ in piece.iter().filter(|&&byte| byte == b'\n') {
                line += 1;
                spread.spots.push(FaultPlace { line, is_index: depth > 0 });
            }
            let was_index = depth > 0;
            match piece {
                b"[" => depth += 1,
                b"]" => depth = depth.saturating_sub(1),
                _ => {}
            }
            if was_index != (depth > 0) {
                spread.text.push(b'\n');
                spread.spots.push(FaultPlace { line, is_index: depth > 0 });
            }
        }
        spread
    }
}

/// The length of the string or the comment that `text` starts with, or else 1.
fn first_piece(text: &[u8]) -> usize {
    let marks: [(&[u8], &[u8]); 4] = [(b"'", b"'"), (b"{", b"}"), (b"(*", b"*)"), (b"//", b"\n")];
    let Some((open, close)) = marks.into_iter().find(|(open, _)| text.starts_with(open)) else {
        return 1;
    };
    let inside = text[open.len()..].windows(close.len()).position(|window| window == close);
    inside.map_or(text.len(), |inside| open.len() + inside + close.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_brackets_of_code_break_a_line() {
        let spread = Spread::of(b"{ [\n} a[b[1]] := '[' // [\n(* ' *) [\n2]");
        assert_eq!(spread.text, b"{ [\n} a[\nb[1]]\n := '[' // [\n(* ' *) [\n\n2]\n");
        let spots: Vec<_> = spread.spots.iter().map(|spot| (spot.line, spot.is_index)).collect();
        let lines = [1, 2, 2, 2, 3, 3, 4, 4];
        let are_indices = [false, false, true, false, false, true, true, false];
        assert_eq!(spots, Vec::from_iter(lines.into_iter().zip(are_indices)));
    }

    #[test]
    fn an_error_is_the_same_with_and_without_sysutils() {
        for (number, exception, expected) in [
            (200, "EDivByZero: Division by zero", Some(Ending::Crashed(Crash::DivisionByZero))),
            (201, "ERangeError: Range check error", None),
            (202, "EStackOverflow: Stack overflow", Some(Ending::Crashed(Crash::StackOverflow))),
            (203, "EOutOfMemory: Out of memory", Some(Ending::MemoryLimit)),
            (216, "EAccessViolation: Access violation", Some(Ending::Crashed(Crash::BadAccess))),
        ] {
            assert_eq!(
                named_cause(&format!("Runtime error {number} at $4011\n  $4011\n")),
                expected
            );
            let report = format!("An unhandled exception occurred at $4011:\r\n{exception}\r\n");
            assert_eq!(named_cause(&report), expected);
        }
        assert_eq!(named_cause("Runtime error 203, says my program"), None);
    }
}
