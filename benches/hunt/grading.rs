//! How long scoring takes: of a slow solution, and of a whole class.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{fs, io, thread};

use crate::corpus::{ROOT, Solution};
use crate::speed::{medians, timed, until_failure};
use crate::table::{print_header, print_row};
use crate::{Bench, report};

const PUPILS: usize = 30;
const TESTS: [[&str; 3]; 2] = [["personality", "posta", "codsecret"], ["oglinda", "fraza", "drum"]];

pub(crate) fn slow_solutions(bench: &Bench) -> io::Result<()> {
    print_header(
        "A solution that is too slow",
        "`ciur judge` with its builds cached, in time limits: until the score, and until it has also \
         shrunk the input and named the cause. Target: 12x.",
        &["Solution", "Tests out of time", "Limit", "Score", "End"],
    );
    let endless = Path::new(ROOT).join("benches/hunt/loop/endless.cpp");
    let of_problem = |problem: &str| {
        let any = bench.solutions.iter().find(|it| it.problem == problem)?;
        Some(Solution {
            name: format!("{problem}/endless.cpp"),
            path: endless.clone(),
            ..any.clone()
        })
    };
    let slow = bench.solutions.iter().filter(|it| it.verdict == "time-limit").cloned();
    for solution in slow.chain(TESTS[0].into_iter().filter_map(of_problem)) {
        let judged = report(&mut bench.ciur("judge", &solution))?;
        let tests = judged["tests"].as_array().map_or(&[][..], Vec::as_slice);
        let late = tests.iter().filter(|test| test["verdict"] == "time-limit").count();
        let manifest = fs::read_to_string(solution.reference().with_file_name("../problem.toml"))?;
        let limit = manifest
            .lines()
            .find_map(|line| line.strip_prefix("seconds = ")?.parse().ok())
            .unwrap_or(1.0);
        let [score, end] = medians(|| {
            until_failure(&mut bench.ciur("judge", &solution), |line| line.contains(" out of 100"))
        })?;
        print_row(&[
            &solution.name,
            &format!("{late} of {}", tests.len()),
            &format!("{limit} s"),
            &format!("{:.1}x", score / limit),
            &format!("{:.1}x", end / limit),
        ]);
    }
    Ok(())
}

pub(crate) fn class(bench: &Bench) -> io::Result<()> {
    print_header(
        &format!("{PUPILS} pupils, three problems"),
        "`ciur grade` with an empty cache, against `g++ -O2` on every source, on all cores. Half of \
         the sources are right, and the rest are the corpus's wrong ones in turn. One run: until the table of \
         scores, and until the report, with each failure shrunk and its cause named. Target: 2x.",
        &["Problems", "g++", "Scores", "Report"],
    );
    for problems in TESTS {
        let place = tempfile::tempdir()?;
        let mut command = bench.command();
        command
            .env("CIUR_CACHE", place.path().join("cache"))
            .arg("grade")
            .arg(place.path().join("class"));
        let mut sources = Vec::new();
        for problem in problems {
            let own = bench
                .solutions
                .iter()
                .filter(|it| it.problem == problem && it.name.ends_with(".cpp"));
            let wrong: Vec<_> = own.filter(|it| !it.is_right()).collect();
            let first =
                wrong.first().ok_or_else(|| io::Error::other("this table needs every solution"))?;
            command.arg(first.problem_argument());
            for pupil in 0..PUPILS {
                let original = if pupil % 2 == 0 {
                    first.reference()
                } else {
                    wrong[pupil / 2 % wrong.len()].path.clone()
                };
                let folder = place.path().join(format!("class/pupil {pupil}"));
                fs::create_dir_all(&folder)?;
                sources.push(folder.join(format!("{problem}.cpp")));
                fs::write(
                    &sources[sources.len() - 1],
                    format!("{}\nint pupil{pupil};\n", fs::read_to_string(original)?),
                )?;
            }
        }
        let sheet = place.path().join("grades.csv");
        command.arg("--csv").arg(&sheet).arg("--html").arg(sheet.with_extension("html"));
        let waits = until_failure(&mut command, |line| line.contains("Total (300)"))?;
        let is_graded =
            |row: &&str| row.split(';').skip(1).take(3).all(|it| it.starts_with(char::is_numeric));
        if fs::read_to_string(sheet)?.lines().filter(is_graded).count() != PUPILS {
            return Err(io::Error::other("some sources were not graded"));
        }
        let cores = thread::available_parallelism()?.get();
        let compile_share = |core: usize| {
            let mut own = sources.iter().skip(core).step_by(cores);
            own.try_for_each(|it| {
                timed(
                    Command::new("g++").arg("-O2").arg(it).arg("-o").arg(it.with_extension("exe")),
                )
                .map(drop)
            })
        };
        let started = Instant::now();
        thread::scope(|scope| {
            let shares: Vec<_> =
                (0..cores).map(|core| scope.spawn(move || compile_share(core))).collect();
            shares.into_iter().try_for_each(|it| it.join().expect("compiling does not panic"))
        })?;
        let theirs = started.elapsed().as_secs_f64();
        let [scores, end] = waits.map(|it| format!("{:.2}x", it.as_secs_f64() / theirs));
        print_row(&[&problems.join(", "), &format!("{theirs:.1} s"), &scores, &end]);
    }
    Ok(())
}
