//! Measures `ciur hunt` and `ciur judge` on the solutions in `corpus/`, and prints Markdown tables.
//!
//! `cargo bench --bench hunt` prints every table. Names after `--` choose tables (`quality`,
//! `verdicts`, `rate`, `latency`, `check`, `edit`, `slow`, `class`, `tests`) and solutions, by any part of their path:
//! `cargo bench --bench hunt -- quality posta/int`. `--seed=S` picks the hunts' seed. It needs
//! `g++`, `python3`, `bash` and `diff`.

mod checking;
mod corpus;
mod grading;
mod quality;
mod speed;
#[path = "../support/table.rs"]
mod table;

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use corpus::Solution;

type Table = fn(bench: &Bench) -> io::Result<()>;

const TABLES: [(&str, Table); 9] = [
    ("quality", quality::hunts),
    ("verdicts", quality::verdicts),
    ("rate", speed::rate),
    ("latency", speed::latency),
    ("check", checking::waits),
    ("edit", checking::after_an_edit),
    ("slow", grading::slow_solutions),
    ("class", grading::class),
    ("tests", speed::fixed_tests),
];

struct Bench<'a> {
    solutions: Vec<Solution>,
    seed: &'a str,
    scratch: &'a Path,
}

impl Bench<'_> {
    /// `ciur`, with a build cache that lasts as long as the benchmark.
    fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ciur"));
        command.current_dir(self.scratch).env("CIUR_CACHE", self.scratch.join("cache"));
        command.env("CIUR_HOME", self.scratch.join("home"));
        command.env("CIUR_LANG", "en").stdin(Stdio::null());
        command
    }

    fn ciur(&self, action: &str, solution: &Solution) -> Command {
        let mut command = self.command();
        command.arg(action).arg(solution.problem_argument()).arg(&solution.path);
        command
    }
}

/// What `command` prints with `--json`, unless it could not do its job.
fn report(command: &mut Command) -> io::Result<serde_json::Value> {
    Ok(timed_report(command)?.0)
}

/// And how soon it came: after its report, `check` may go on to prepare for the next edit.
fn timed_report(command: &mut Command) -> io::Result<(serde_json::Value, Duration)> {
    let (started, errors) = (Instant::now(), tempfile::NamedTempFile::new()?);
    let mut child =
        command.arg("--json").stdout(Stdio::piped()).stderr(errors.reopen()?).spawn()?;
    let mut stdout = BufReader::new(child.stdout.take().expect("stdout is piped"));
    stdout.fill_buf()?;
    let time = started.elapsed();
    let report = serde_json::from_reader(stdout);
    if !matches!(child.wait()?.code(), Some(0 | 1)) {
        let said = fs::read_to_string(errors)?;
        return Err(io::Error::other(format!("{command:?} failed: {said}")));
    }
    Ok((report?, time))
}

fn main() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|a| a.starts_with('-'));
    // `cargo test --all-targets` runs this too, but without `--bench`.
    if !flags.iter().any(|flag| flag == "--bench") {
        return ExitCode::SUCCESS;
    }
    let seed = flags.iter().find_map(|flag| flag.strip_prefix("--seed=")).unwrap_or("1");
    match print_tables(&names, seed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn print_tables(names: &[String], seed: &str) -> io::Result<()> {
    let (tables, parts): (Vec<&str>, Vec<&str>) = names
        .iter()
        .map(String::as_str)
        .partition(|name| TABLES.iter().any(|(table, _)| table == name));
    let mut solutions = corpus::read()?;
    let is_known = |part: &str| solutions.iter().any(|solution| solution.name.contains(part));
    if let Some(part) = parts.iter().find(|part| !is_known(part)) {
        let message = format!("`{part}` is neither a table nor part of a solution's path");
        return Err(io::Error::other(message));
    }
    solutions.retain(|it| parts.is_empty() || parts.iter().any(|part| it.name.contains(part)));

    let scratch = tempfile::tempdir()?;
    let bench = Bench { solutions, seed, scratch: scratch.path() };
    let chosen = TABLES.iter().filter(|(name, _)| tables.is_empty() || tables.contains(name));
    chosen.into_iter().try_for_each(|(_, table)| table(&bench))
}
