//! Times `ciur solve` against C++ solutions, as whole processes, and prints Markdown tables.
//!
//! `cargo bench --bench solve` prints every table. Names after `--` choose tables (`largest`,
//! `bulk`, `growth`) and problems: `cargo bench --bench solve -- bulk posta`. It needs `g++`,
//! and `growth` needs 2 GB in the temporary folder.
//!
//! Each problem has two peers in `peers/`. The *usual* one is an ordinary accepted solution with
//! streams. The *tuned* one has the best algorithm and reads and writes its digits by hand.
//! `any-reading.cpp` only reads the input.

mod inputs;
mod programs;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;
use std::process::ExitCode;
use std::{env, io};

use tempfile::{NamedTempFile, TempPath};

use inputs::{CASES, Case};
use programs::{check_agreement, ciur, peer};
use support::{Feed, print_header, print_row, race};

type Table = fn(cases: &[&Case], scratch: &Path) -> io::Result<()>;

const TABLES: [(&str, Table); 3] = [("largest", largest), ("bulk", bulk), ("growth", growth)];

// Runs of a millisecond are noisy and cheap, so they get the most rounds.
const LARGEST_ROUNDS: usize = 101;
const BULK_ROUNDS: usize = 21;
const GROWTH_ROUNDS: usize = 3;

/// The tuned `codsecret` peer has room for exactly this many values.
const BULK_COUNT: u64 = 10_000_000;

fn main() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|a| a.starts_with('-'));
    // `cargo test --all-targets` runs this too, but without `--bench`.
    if !flags.iter().any(|flag| flag == "--bench") {
        return ExitCode::SUCCESS;
    }
    match print_tables(&names) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn print_tables(names: &[String]) -> io::Result<()> {
    let (tables, problems): (Vec<&str>, Vec<&str>) = names
        .iter()
        .map(String::as_str)
        .partition(|name| TABLES.iter().any(|(table, _)| table == name));
    let is_problem = |name: &str| CASES.iter().any(|case| case.problem == name);
    if let Some(name) = problems.iter().find(|name| !is_problem(name)) {
        return Err(io::Error::other(format!(
            "`{name}` is neither a table (largest, bulk, growth) nor a built-in problem"
        )));
    }
    let cases: Vec<&Case> = CASES
        .iter()
        .filter(|case| problems.is_empty() || problems.contains(&case.problem))
        .collect();

    let scratch = tempfile::tempdir()?;
    for (name, table) in TABLES {
        if tables.is_empty() || tables.contains(&name) {
            table(&cases, scratch.path())?;
        }
    }
    Ok(())
}

/// Writes an input that is deleted when the result is dropped.
fn generate(case: &Case, count: u64, scratch: &Path) -> io::Result<TempPath> {
    let path = NamedTempFile::new_in(scratch)?.into_temp_path();
    case.write(count, &path)?;
    Ok(path)
}

fn largest(cases: &[&Case], scratch: &Path) -> io::Result<()> {
    print_header(
        "The statement's largest input",
        &format!("Median of {LARGEST_ROUNDS} runs. Targets: 1.5x the usual speed, and under 6 MB."),
        &[
            "Problem",
            "Input",
            "ciur",
            "Usual",
            "Tuned",
            "Speed against usual",
            "Speed against tuned",
            "ciur's memory",
        ],
    );
    for case in cases {
        let input = generate(case, case.largest_count, scratch)?;
        let mut programs = [
            ciur(case.problem, scratch),
            peer(case.problem, "usual", scratch)?,
            peer(case.problem, "tuned", scratch)?,
        ];
        let [ours, usual, tuned] = race(&mut programs, &input, Feed::File, LARGEST_ROUNDS)?;
        check_agreement(&programs[0], &programs[1])?;
        check_agreement(&programs[0], &programs[2])?;
        print_row(&[
            case.problem,
            case.shape,
            &ours.time(),
            &usual.time(),
            &tuned.time(),
            &ours.speed_against(usual),
            &ours.speed_against(tuned),
            &ours.memory(),
        ]);
    }
    Ok(())
}

fn bulk(cases: &[&Case], scratch: &Path) -> io::Result<()> {
    print_header(
        "10^7 values",
        &format!(
            "Median of {BULK_ROUNDS} runs; usual runs once. Target: 4x the tuned speed from a file."
        ),
        &[
            "Problem",
            "Input",
            "ciur, file",
            "Tuned, file",
            "Speed, file",
            "ciur, pipe",
            "Tuned, pipe",
            "Speed, pipe",
            "Usual, file",
            "Time against only reading",
        ],
    );
    for case in cases {
        let input = generate(case, BULK_COUNT, scratch)?;
        let mut programs = [
            ciur(case.problem, scratch),
            peer(case.problem, "tuned", scratch)?,
            peer("any", "reading", scratch)?,
        ];
        let [ours, tuned, reading] = race(&mut programs, &input, Feed::File, BULK_ROUNDS)?;
        check_agreement(&programs[0], &programs[1])?;
        let [ours_piped, tuned_piped, _] = race(&mut programs, &input, Feed::Pipe, BULK_ROUNDS)?;
        check_agreement(&programs[0], &programs[1])?;

        let mut usual_program = peer(case.problem, "usual", scratch)?;
        let usual = usual_program.run(&input, Feed::File)?;
        check_agreement(&programs[0], &usual_program)?;
        print_row(&[
            case.problem,
            case.shape,
            &ours.time(),
            &tuned.time(),
            &ours.speed_against(tuned),
            &ours_piped.time(),
            &tuned_piped.time(),
            &ours_piped.speed_against(tuned_piped),
            &usual.time(),
            &reading.speed_against(ours),
        ]);
    }
    Ok(())
}

fn growth(cases: &[&Case], scratch: &Path) -> io::Result<()> {
    print_header(
        "Growth",
        &format!("ciur's time and peak memory, from a file. Median time of {GROWTH_ROUNDS} runs."),
        &["Problem", "Input", "10^6 values", "10^7 values", "10^8 values"],
    );
    for case in cases {
        let measure = |count| -> io::Result<String> {
            let input = generate(case, count, scratch)?;
            let mut programs = [ciur(case.problem, scratch)];
            let [cost] = race(&mut programs, &input, Feed::File, GROWTH_ROUNDS)?;
            Ok(format!("{}, {}", cost.time(), cost.memory()))
        };
        print_row(&[
            case.problem,
            case.shape,
            &measure(1_000_000)?,
            &measure(10_000_000)?,
            &measure(100_000_000)?,
        ]);
    }
    Ok(())
}
