//! Python 3, with its standard library alone. Building only checks the syntax.

use std::io;
use std::path::Path;

use super::complaints;
use super::definition::{BuildOrder, BuildSteps, Compiler, Definition, Habits, Shim, owned};
use super::fault::{Fault, FaultKind, LastWords, Phrases, ends_with};
use crate::run::execution::Ending;

const PLAIN_NAME: &str = "program.py";
/// Isolated from the user's settings and packages, and leaving no `__pycache__`.
const FLAGS: [&str; 4] = ["-I", "-S", "-B", "-Xutf8"];
const WHERE_IS_PYTHON: &str =
    "import os, sys; sys.stdout.buffer.write(os.fsencode(os.path.realpath(sys.executable)))";

pub(super) static DEFINITION: Definition = Definition {
    name: "Python",
    extensions: &["py"],
    plain_name: PLAIN_NAME,
    compiler: Some(Compiler {
        command: "python3",
        other_commands: &["python", "py"],
        variable: "CIUR_PYTHON",
        debian_package: Some("python3"),
        website: "https://www.python.org",
        windows_folders: &[
            "Python/Launcher",
            "Python/Python3*",
            "Python3*",
            "Python/pythoncore-3*",
            "Microsoft/WindowsApps",
        ],
        settings: &[],
        shim: Some(Shim { question: &["-I", "-c", WHERE_IS_PYTHON], real_program: Path::to_owned }),
        empty_program: "",
        idle_program: "",
        steps,
    }),
    habits: Habits {
        // The interpreter alone takes more memory and time than some olympiad limits allow.
        time_factor: 3.0,
        least_megabytes: 64.0,
        is_traceable: true,
        needs_main: false,
        comments: &[("#", "\n")],
        has_unbounded_integers: true,
        is_unchecked: false,
        ..Habits::COMPILED
    },
    first_complaint: complaints::first_complaint,
    fault,
    named_cause,
};

const PHRASES: Phrases = &[
    ("OverflowError", FaultKind::Overflow),
    ("IndexError", FaultKind::OutOfBounds),
    ("ZeroDivisionError", FaultKind::DivisionByZero),
    ("RecursionError", FaultKind::StackOverflow),
];

fn steps(_: &BuildOrder) -> io::Result<BuildSteps> {
    let check = owned(&[&FLAGS, &["-c", include_str!("check_syntax.py"), PLAIN_NAME]]);
    let start = owned(&[&FLAGS, &["-c", include_str!("start.py")]]);
    Ok(BuildSteps {
        needs_toolchain: true,
        interpreted_with: Some(start),
        ..BuildSteps::single(check)
    })
}

fn fault(&LastWords { report, file, .. }: &LastWords) -> Option<Fault> {
    let (_, last) = report.rsplit_once("Traceback (most recent call last):\n")?;
    let exception = last.lines().find(|text| !text.starts_with(' '))?;
    let frame = last.rsplit_once(&format!("{file}\", line "));
    let line = frame.and_then(|(_, rest)| rest.split([',', '\n']).next()?.parse().ok());
    let kind = Fault::of(exception.split(':').next()?, line, PHRASES).kind;
    Some(Fault { kind, line, evidence: exception.to_owned() })
}

fn named_cause(report: &str) -> Option<Ending> {
    ends_with(report, |line| line.starts_with("MemoryError")).then_some(Ending::MemoryLimit)
}
