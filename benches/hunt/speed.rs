//! ciur's speed against the loops that contestants write, and against the compiler's.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{array, fs};

use crate::Bench;
use crate::corpus::{ROOT, Solution};
use crate::table::{print_header, print_row};

const ROUNDS: usize = 3;
const HUNTED_INPUTS: u32 = 10_000;
const LOOPED_INPUTS: u32 = 500;
const FIXED_TESTS: u32 = 200;
/// The problems that `loop/generator.cpp` knows.
const GENERATED: [&str; 4] = ["personality", "posta", "codsecret", "roads"];
/// An input of more values than this is not small.
const SMALL: u128 = 20;

pub(crate) fn timed(command: &mut Command) -> io::Result<Duration> {
    let started = Instant::now();
    let output = command.output()?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        return Err(io::Error::other(format!("{command:?} failed: {said}")));
    }
    Ok(started.elapsed())
}

/// The median of each time that `round` gives. Taking turns, the rivals share any busy moment.
pub(crate) fn medians<const RIVALS: usize>(
    mut round: impl FnMut() -> io::Result<[Duration; RIVALS]>,
) -> io::Result<[f64; RIVALS]> {
    let rounds = (0..ROUNDS).map(|_| round()).collect::<io::Result<Vec<_>>>()?;
    Ok(array::from_fn(|rival| {
        let mut times: Vec<Duration> = rounds.iter().map(|times| times[rival]).collect();
        times.sort();
        times[ROUNDS / 2].as_secs_f64()
    }))
}

pub(crate) fn compile(bench: &Bench, source: &Path, name: &str) -> io::Result<Duration> {
    timed(Command::new("g++").arg("-O2").arg(source).args(["-o", name]).current_dir(bench.scratch))
}

fn bash(bench: &Bench, script: &str) -> io::Result<Duration> {
    timed(Command::new("bash").args(["-c", script]).current_dir(bench.scratch))
}

pub(crate) fn rate(bench: &Bench) -> io::Result<()> {
    print_header(
        "Inputs a second",
        &format!(
            "`ciur hunt --max-size 20 --runs {HUNTED_INPUTS}` with its builds cached, against a bash \
             loop of a C++ generator, the solution, the reference and diff. Median of {ROUNDS}. \
             Targets: 30x for a built-in problem, 20x for a folder."
        ),
        &["Solution", "ciur", "Bash loop", "Speed"],
    );
    compile(bench, &Path::new(ROOT).join("benches/hunt/loop/generator.cpp"), "generator")?;
    let is_measured = |it: &&Solution| it.is_right() && GENERATED.contains(&it.problem.as_str());
    for solution in bench.solutions.iter().filter(is_measured) {
        let (name, reference) = (&solution.problem, fs::read_to_string(solution.reference())?);
        let (to_out, to_ok) = match reference.contains(".out\"") {
            true => Default::default(),
            false => (format!("< {name}.in > {name}.out"), format!("< {name}.in > {name}.ok")),
        };
        fs::write(bench.scratch.join("reference.cpp"), reference.replace(".out\"", ".ok\""))?;
        compile(bench, Path::new("reference.cpp"), "reference")?;
        compile(bench, &solution.path, "solution")?;
        let script = format!(
            "for ((i = 1; i <= {LOOPED_INPUTS}; i++)); do ./generator {name} $i > {name}.in; \
             ./solution {to_out}; ./reference {to_ok}; diff -w {name}.out {name}.ok || exit 1; done"
        );
        let hunt = |runs: u32| {
            let flags = ["--max-size", "20", "--seed", bench.seed, "--runs", &runs.to_string()];
            timed(bench.ciur("hunt", solution).args(flags))
        };
        hunt(1)?;
        let [ours, theirs] = medians(|| Ok([hunt(HUNTED_INPUTS)?, bash(bench, &script)?]))?;
        let (ours, theirs) = (f64::from(HUNTED_INPUTS) / ours, f64::from(LOOPED_INPUTS) / theirs);
        print_row(&[
            &solution.name,
            &format!("{ours:.0}"),
            &format!("{theirs:.0}"),
            &format!("{:.1}x", ours / theirs),
        ]);
    }
    Ok(())
}

pub(crate) fn latency(bench: &Bench) -> io::Result<()> {
    print_header(
        "Time until the shrunk input is shown",
        &format!(
            "Wrong answers that show on small inputs, against `g++ -O2` on the solution: with an \
             empty build cache, and again after an edit, when the reference is already built. \
             Median of {ROUNDS}. Target: under 3x."
        ),
        &["Solution", "g++", "First hunt", "Ratio", "After an edit", "Ratio"],
    );
    let is_measured = |it: &&Solution| {
        it.verdict == "wrong-answer"
            && it.count.is_some_and(|count| count <= SMALL)
            && it.name.ends_with(".cpp")
    };
    for solution in bench.solutions.iter().filter(is_measured) {
        let edited = Solution { path: bench.scratch.join("edited.cpp"), ..solution.clone() };
        fs::write(&edited.path, fs::read_to_string(&solution.path)? + "\n// edited\n")?;
        let [first, again, compiler] = medians(|| {
            let cache = tempfile::tempdir()?;
            Ok([
                until_shown(bench, solution, cache.path())?,
                until_shown(bench, &edited, cache.path())?,
                compile(bench, &solution.path, "solution")?,
            ])
        })?;
        print_row(&[
            &solution.name,
            &format!("{compiler:.2} s"),
            &format!("{first:.2} s"),
            &format!("{:.2}x", first / compiler),
            &format!("{again:.2} s"),
            &format!("{:.2}x", again / compiler),
        ]);
    }
    Ok(())
}

/// The shrunk input is the first thing that a hunt prints; its hints come later.
fn until_shown(bench: &Bench, solution: &Solution, cache: &Path) -> io::Result<Duration> {
    let mut command = bench.ciur("hunt", solution);
    command.args(["--seed", bench.seed]).env("CIUR_CACHE", cache);
    Ok(until_failure(&mut command, |_| true)?[0])
}

/// How long `command`, which must find a failure, takes to print a line that `is_awaited`, and to end.
pub(crate) fn until_failure(
    command: &mut Command,
    is_awaited: fn(&str) -> bool,
) -> io::Result<[Duration; 2]> {
    until_each(command, [is_awaited]).map(|([time], end)| [time, end])
}

/// The same for several lines.
pub(crate) fn until_each<const N: usize>(
    command: &mut Command,
    awaited: [fn(&str) -> bool; N],
) -> io::Result<([Duration; N], Duration)> {
    let started = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut times = [None; N];
    for line in BufReader::new(child.stdout.take().expect("stdout is piped")).lines() {
        let line = line?;
        for (time, _) in times.iter_mut().zip(awaited).filter(|(_, is_awaited)| is_awaited(&line)) {
            time.get_or_insert(started.elapsed());
        }
    }
    match child.wait()?.code() {
        Some(1) if !times.contains(&None) => {
            Ok((times.map(Option::unwrap_or_default), started.elapsed()))
        }
        _ => Err(io::Error::other(format!("{command:?} found no failure"))),
    }
}

pub(crate) fn fixed_tests(bench: &Bench) -> io::Result<()> {
    print_header(
        &format!("{FIXED_TESTS} tiny tests"),
        &format!(
            "`ciur judge` with the build cached, against a bash loop that runs and diffs each test. \
             Median of {ROUNDS}. Target: under 0.5x."
        ),
        &["ciur", "Bash loop", "Ratio"],
    );
    let (problem, path) = (bench.scratch.join("sum"), bench.scratch.join("sum.cpp"));
    fs::create_dir_all(problem.join("tests"))?;
    fs::write(problem.join("problem.toml"), "version = 1\nname = \"sum\"\n")?;
    for test in 0..FIXED_TESTS {
        fs::write(problem.join(format!("tests/{test}.in")), format!("{test} 7\n"))?;
        fs::write(problem.join(format!("tests/{test}.ok")), format!("{}\n", test + 7))?;
    }
    fs::write(&path, include_str!("loop/sum.cpp"))?;
    compile(bench, &path, "solution")?;
    let script = "for test in sum/tests/*.in; do ./solution < $test > out; \
                  diff -w out ${test%.in}.ok || exit 1; done";
    let judge = || timed(bench.command().arg("judge").args([&problem, &path]));
    judge()?;
    let [ours, theirs] = medians(|| Ok([judge()?, bash(bench, script)?]))?;
    print_row(&[
        &format!("{:.0} ms", ours * 1e3),
        &format!("{:.0} ms", theirs * 1e3),
        &format!("{:.2}x", ours / theirs),
    ]);
    Ok(())
}
