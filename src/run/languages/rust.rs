//! Rust, as one file for `rustc`.

use std::{env, io};

use super::complaints::{self, line_in};
use super::definition::{
    BuildOrder, BuildSteps, Compiler, Definition, EXECUTABLE, Habits, Purpose, Shim, owned,
};
use super::fault::{Fault, FaultKind, LastWords, Phrases, after, ends_with};
use crate::run::execution::{Crash, Ending};

const PLAIN_NAME: &str = "program.rs";

pub(super) static DEFINITION: Definition = Definition {
    name: "Rust",
    extensions: &["rs"],
    plain_name: PLAIN_NAME,
    compiler: Some(Compiler {
        command: "rustc",
        other_commands: &[],
        variable: "CIUR_RUSTC",
        debian_package: None,
        website: "https://rustup.rs",
        windows_folders: &[],
        settings: &[],
        shim: Some(Shim {
            question: &["--print", "sysroot"],
            real_program: |root| {
                root.join("bin").join("rustc").with_extension(env::consts::EXE_EXTENSION)
            },
        }),
        empty_program: "fn main() {}",
        idle_program: "fn main() { println!(\"{:?}\", std::io::stdin().lines().next()); }",
        steps,
    }),
    habits: Habits { wide_integer: "i64", checks_indices: true, ..Habits::COMPILED },
    first_complaint: complaints::first_complaint,
    fault,
    named_cause,
};

const PHRASES: Phrases = &[
    ("with overflow", FaultKind::Overflow),
    ("PosOverflow", FaultKind::Overflow),
    ("NegOverflow", FaultKind::Overflow),
    ("index out of bounds", FaultKind::OutOfBounds),
    ("out of range for slice", FaultKind::OutOfBounds),
    ("attempt to divide by zero", FaultKind::DivisionByZero),
    ("a divisor of zero", FaultKind::DivisionByZero),
    ("has overflowed its stack", FaultKind::StackOverflow),
];

fn steps(order: &BuildOrder) -> io::Result<BuildSteps> {
    let common = [PLAIN_NAME, "-o", EXECUTABLE, "--edition=2021", "-Awarnings"];
    let checks = if order.purpose == Purpose::Checking { "-Coverflow-checks" } else { "-O" };
    let linking = order.optional(&["-Ctarget-feature=+crt-static"])?;
    let mut arguments = owned(&[&common, &[checks, "-Cstrip=symbols"], linking]);
    if cfg!(windows) {
        let is_gnu = (order.accepts)(&["-Clink-arg=-Wl,--stack,1048576"])?
            && !order.command.to_string_lossy().contains("msvc");
        let flag = if is_gnu { "-Wl,--stack," } else { "/STACK:" };
        arguments.push(format!("-Clink-arg={flag}{}", order.stack_bytes));
    }
    arguments.extend(order.dialect.flags.iter().cloned());
    Ok(BuildSteps::single(arguments))
}

fn fault(&LastWords { report, file, .. }: &LastWords) -> Option<Fault> {
    if report.contains("has overflowed its stack") {
        return Some(Fault::of("has overflowed its stack", None, PHRASES));
    }
    let (place, from) = after(report, " panicked at ")?;
    Some(Fault::of(from.lines().nth(1).unwrap_or(place), line_in(place, file), PHRASES))
}

fn named_cause(report: &str) -> Option<Ending> {
    if ends_with(report, |line| line.starts_with("memory allocation of ")) {
        return Some(Ending::MemoryLimit);
    }
    let has_overflowed = ends_with(report, |line| line.ends_with("has overflowed its stack"));
    has_overflowed.then_some(Ending::Crashed(Crash::StackOverflow))
}
