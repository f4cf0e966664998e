//! All that ciur has to know of a language.

use std::io;
use std::path::{Path, PathBuf};

use super::fault::{Fault, LastWords};
use crate::run::dialect::Dialect;
use crate::run::execution::Ending;

/// The file that a compiler is asked to make, on every system.
pub(in crate::run) const EXECUTABLE: &str = "program.exe";

pub(in crate::run) struct Definition {
    pub(super) name: &'static str,
    pub(super) extensions: &'static [&'static str],
    /// The name that the compiler sees: MinGW cannot open one such as `Ștefan.cpp`.
    pub(super) plain_name: &'static str,
    pub(super) compiler: Option<Compiler>,
    pub(super) habits: Habits,
    /// Finds the first error in the compiler's log, given the source's plain name.
    pub(in crate::run) first_complaint: fn(&str, &str) -> Option<FirstError>,
    pub(in crate::run) fault: fn(&LastWords) -> Option<Fault>,
    /// What the stderr of a program that failed shows to have really happened.
    pub(super) named_cause: fn(&str) -> Option<Ending>,
}

/// One line such as `program.cpp:4:5: error: …`, and the line of the source that it is about.
pub(super) type FirstError = (String, Option<u32>);

/// What judging has to allow for.
pub(crate) struct Habits {
    /// A program gets so many times the problem's time, and at least so much memory.
    pub(crate) time_factor: f64,
    pub(crate) least_megabytes: f64,
    /// It has C's headers, types and compiler warnings.
    pub(crate) is_c_family: bool,
    pub(crate) is_traceable: bool,
    /// A source without a function called `main` is not a whole program.
    pub(crate) needs_main: bool,
    pub(crate) has_unbounded_integers: bool,
    /// What opens each kind of comment, and what closes it.
    pub(crate) comments: &'static [(&'static str, &'static str)],
    /// What it calls an integer of 64 bits.
    pub(crate) wide_integer: &'static str,
    /// Its usual build lets a fault such as an overflow pass unnoticed, and its checking one does not.
    pub(crate) is_unchecked: bool,
    /// Right programs let integers wrap round, and have no other way to say so.
    pub(crate) wraps_on_purpose: bool,
    /// Its checking build tests every index, with no need for a sanitizer.
    pub(in crate::run) checks_indices: bool,
}

impl Habits {
    /// Those of a language that is compiled to machine code.
    pub(super) const COMPILED: Self = Self {
        time_factor: 1.0,
        least_megabytes: 0.0,
        is_c_family: false,
        is_traceable: false,
        needs_main: true,
        has_unbounded_integers: false,
        comments: &[("//", "\n"), ("/*", "*/")],
        wide_integer: "long long",
        is_unchecked: true,
        wraps_on_purpose: false,
        checks_indices: false,
    };
}

pub(crate) struct Compiler {
    /// The usual command, and those that are looked for after it.
    pub(crate) command: &'static str,
    pub(in crate::run) other_commands: &'static [&'static str],
    /// The environment variable in which the user can name another.
    pub(crate) variable: &'static str,
    /// `None` where Debian's is too old to recommend.
    pub(crate) debian_package: Option<&'static str>,
    /// Where to get it otherwise, as on Windows.
    pub(crate) website: &'static str,
    /// Below a folder of programs or the root of a drive. A final `*` stands for any ending.
    pub(in crate::run) windows_folders: &'static [&'static str],
    /// Files outside its installation that it must be able to read.
    pub(in crate::run) settings: &'static [&'static str],
    pub(in crate::run) shim: Option<Shim>,
    /// For trying whether it takes a flag.
    pub(in crate::run) empty_program: &'static str,
    /// Does no more than start up and read a number, to show what memory that alone takes.
    pub(crate) idle_program: &'static str,
    pub(in crate::run) steps: fn(&BuildOrder) -> io::Result<BuildSteps>,
}

/// How to ask a version manager's stand-in for the real program.
pub(in crate::run) struct Shim {
    pub(in crate::run) question: &'static [&'static str],
    /// From the path that it prints.
    pub(in crate::run) real_program: fn(&Path) -> PathBuf,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// As the judges build it.
    Judging,
    /// Slow, but stops at the first fault that it can detect, and says where on stderr.
    Checking,
}

/// What is to be built, and by which compiler.
pub(in crate::run) struct BuildOrder<'a> {
    pub(in crate::run) purpose: Purpose,
    pub(in crate::run) stack_bytes: u64,
    pub(in crate::run) dialect: &'a Dialect,
    /// Of the main source.
    pub(in crate::run) text: &'a [u8],
    /// Further sources to link with it.
    pub(in crate::run) linked: Vec<&'a str>,
    pub(in crate::run) command: &'a Path,
    /// Whether the compiler takes these flags.
    pub(in crate::run) accepts: &'a dyn Fn(&[&str]) -> io::Result<bool>,
}

impl BuildOrder<'_> {
    /// `flags` if the compiler takes them, and otherwise nothing.
    pub(super) fn optional<'f>(&self, flags: &'f [&'f str]) -> io::Result<&'f [&'f str]> {
        Ok(if (self.accepts)(flags)? { flags } else { &[] })
    }
}

#[derive(Default, PartialEq, Hash)]
pub(in crate::run) struct BuildSteps {
    /// Alternatives, the preferred one first. Each is the arguments of one or more compiler runs.
    pub(in crate::run) attempts: Vec<Vec<Vec<String>>>,
    /// What each attempt's standard is called, if there are several.
    pub(in crate::run) standards: Vec<String>,
    /// The first attempt is for a judge's older standard, so even a plain error may be due to that.
    pub(in crate::run) starts_older: bool,
    /// The name and text of a source of ours that the attempts need.
    pub(in crate::run) own_source: Option<(&'static str, Vec<u8>)>,
    pub(in crate::run) is_sanitized: bool,
    /// The program loads the toolchain's libraries when it runs.
    pub(in crate::run) needs_toolchain: bool,
    /// If the source itself is run: the interpreter's arguments, before the source's path.
    pub(in crate::run) interpreted_with: Option<Vec<String>>,
}

impl BuildSteps {
    pub(in crate::run) fn first_run(&self) -> &[String] {
        self.attempts.first().and_then(|runs| runs.first()).map_or(&[], Vec::as_slice)
    }

    pub(super) fn single(arguments: Vec<String>) -> Self {
        Self { attempts: vec![vec![arguments]], ..Self::default() }
    }
}

pub(super) fn owned(parts: &[&[&str]]) -> Vec<String> {
    parts.concat().into_iter().map(str::to_owned).collect()
}
