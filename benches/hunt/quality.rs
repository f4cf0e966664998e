//! What hunts find, and the verdicts that judging gives.

use std::io;
use std::time::Instant;

use serde_json::Value;

use crate::corpus::Solution;
use crate::table::{print_header, print_row};
use crate::{Bench, report};

/// What one hunt reported.
struct Found {
    is_found: bool,
    count: u128,
    largest: u128,
    hints: Vec<String>,
}

impl Found {
    fn of(report: &Value) -> Self {
        let lines = report["input"].as_str().unwrap_or_default().lines().skip(1);
        let size = |value: &str| value.parse().map_or(value.len() as u128, i128::unsigned_abs);
        let sizes: Vec<u128> = lines.flat_map(str::split_whitespace).map(size).collect();
        let hints = report["hints"].as_array().into_iter().flatten();
        Self {
            is_found: report["found"] == true,
            count: sizes.len() as u128,
            largest: sizes.into_iter().max().unwrap_or(0),
            hints: hints.filter_map(|hint| Some(hint["code"].as_str()?.to_owned())).collect(),
        }
    }

    fn has_least_count(&self, solution: &Solution) -> Option<bool> {
        solution.count.map(|least| self.is_found && self.count <= least)
    }
}

/// Whether a hunt met a goal; `None` if the goal does not apply to the solution.
type Goal = fn(&Solution, &Found) -> Option<bool>;

const GOALS: [(&str, Goal); 5] = [
    ("Caught", |it, found| (!it.is_right()).then_some(found.is_found)),
    ("Right, and not accused", |it, found| it.is_right().then_some(!found.is_found)),
    ("Least count", |it, found| found.has_least_count(it)),
    ("Least largest value too", |it, found| {
        Some(found.largest <= it.largest? && found.has_least_count(it)?)
    }),
    ("Expected hint given", |it, found| Some(found.hints.contains(it.hint.as_ref()?))),
];

fn beside(found: impl ToString, expected: Option<impl ToString>) -> String {
    let found = found.to_string();
    match expected.map(|expected| expected.to_string()) {
        Some(expected) if expected != found => format!("{found} (expected {expected})"),
        _ => found,
    }
}

pub(crate) fn hunts(bench: &Bench) -> io::Result<()> {
    print_header(
        "Hunts",
        &format!("`ciur hunt --seed {}`. The time includes compiling.", bench.seed),
        &["Solution", "Verdict", "Inputs", "Count", "Largest", "Hints", "Time"],
    );
    let mut results = Vec::new();
    for solution in &bench.solutions {
        let started = Instant::now();
        let report = report(bench.ciur("hunt", solution).args(["--seed", bench.seed]))?;
        let found = Found::of(&report);
        print_row(&[
            &solution.name,
            &beside(report["verdict"].as_str().unwrap_or("accepted"), Some(&solution.verdict)),
            &report["runs"].to_string(),
            &beside(found.count, solution.count),
            &beside(found.largest, solution.largest),
            &beside(found.hints.join(", "), solution.hint.as_ref()),
            &format!("{:.1} s", started.elapsed().as_secs_f64()),
        ]);
        results.push((solution, found));
    }
    summarise(&results);
    Ok(())
}

fn summarise(results: &[(&Solution, Found)]) {
    print_header(
        "Quality",
        "Targets: all caught, none accused, 90% least count, 80% least value, 80% of the hints.",
        &[&["Problem"], &GOALS.map(|(name, _)| name)[..], &["Other hints"]].concat(),
    );
    for group in results.chunk_by(|(one, _), (next, _)| one.problem == next.problem) {
        print_shares(&group[0].0.problem, group);
    }
    print_shares("All", results);
}

fn print_shares(label: &str, results: &[(&Solution, Found)]) {
    let shares = GOALS.map(|(_, goal)| {
        let met: Vec<bool> = results.iter().filter_map(|(it, found)| goal(it, found)).collect();
        format!("{}/{}", met.iter().filter(|&&met| met).count(), met.len())
    });
    let others = results.iter().flat_map(|(solution, found)| {
        let others = found.hints.iter().filter(|&hint| Some(hint) != solution.hint.as_ref());
        others.map(|hint| format!("{hint} for {}", solution.name))
    });
    let others = others.collect::<Vec<_>>().join(", ");
    print_row(&[&[label], &shares.each_ref().map(String::as_str)[..], &[&others]].concat());
}

pub(crate) fn verdicts(bench: &Bench) -> io::Result<()> {
    print_header(
        "Verdicts",
        "`ciur judge`. The time includes compiling, unless an earlier table did that.",
        &["Solution", "Verdict", "Score", "Hints", "Time"],
    );
    let mut as_expected = 0;
    for solution in &bench.solutions {
        let started = Instant::now();
        let report = report(&mut bench.ciur("judge", solution))?;
        as_expected += usize::from(report["verdict"] == solution.verdict);
        print_row(&[
            &solution.name,
            &beside(report["verdict"].as_str().unwrap_or_default(), Some(&solution.verdict)),
            &report["score"].to_string(),
            &beside(Found::of(&report).hints.join(", "), solution.hint.as_ref()),
            &format!("{:.1} s", started.elapsed().as_secs_f64()),
        ]);
    }
    println!("\n{as_expected} of {} verdicts are as expected.", bench.solutions.len());
    Ok(())
}
