//! Shrinks a failure, saves its input, and shows it with its explanation and hints.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use super::progress::Progress;
use super::{failing, hints, verdicts};
use crate::cli::explain;
use crate::cli::failure::Failure;
use crate::cli::language::{Noun, tr};
use crate::cli::output::{self, BOLD, Output, clipped, indented, paint, path_text};
use crate::format::Format;
use crate::judge::diagnose::diagnose;
use crate::judge::hints::Failing;
use crate::judge::reduce::Reduction;
use crate::judge::{Arena, Submission};
use crate::problem::{Problem, Verdict};
use crate::text::files;

pub(in crate::cli) const VALUES: Noun = Noun(["value", "values"], ["valoare", "valori"]);
/// A longer input is better opened in an editor than explained.
const LONGEST_EXPLAINED: usize = 400;

pub(in crate::cli) struct Case<'a> {
    pub(in crate::cli) arena: &'a Arena<'a>,
    pub(in crate::cli) submission: &'a Submission,
    pub(in crate::cli) format: Option<&'a Format>,
    pub(in crate::cli) progress: &'a Progress,
    pub(in crate::cli) output: Output,
}

/// The failing input that the user has seen.
struct Shown {
    input: Vec<u8>,
    saved_as: Option<String>,
}

impl Case<'_> {
    /// Prints the report unless JSON is wanted, and returns that JSON.
    pub(in crate::cli) fn report(
        &self,
        original: &Failing,
        time: Duration,
    ) -> Result<Value, Failure> {
        let (problem, progress) = (self.arena.problem, self.progress);
        progress
            .say(&tr!("Making the failing input smaller…", "Micșorez datele pe care greșește…"));
        let (mut shown, mut printed) = (None, Ok(()));
        let show = |failing: &Failing, reduction| {
            progress.clear();
            let words = self.announce(failing, reduction, &mut shown);
            if let Some(words) = words.filter(|_| !self.output.json && printed.is_ok()) {
                printed = output::print(&words);
            }
            progress.say(&tr!("Looking for the cause…", "Caut cauza…"));
        };
        let found = diagnose(self.arena, self.submission, self.format, original, time, show)?;
        progress.clear();
        printed?;
        if !self.output.json && !found.hints.is_empty() {
            output::print(&format!("\n{}", hints::words(problem, &found.hints)))?;
            if let Some(line) = found.hints.iter().find_map(|hint| self.quoted(hint.line()?)) {
                output::print(&line)?;
            }
        }
        let text = |bytes: Option<&Vec<u8>>| {
            bytes.map_or_else(String::new, |bytes| String::from_utf8_lossy(bytes).into_owned())
        };
        Ok(json!({
            "verdict": found.failing.outcome.verdict,
            "input": text(Some(&found.failing.input)),
            "expected": text(found.failing.answer.as_ref()),
            "got": text(found.failing.outcome.output.as_ref()),
            "reduction": found.reduction,
            "saved_as": shown.and_then(|shown| shown.saved_as),
            "hints": hints::data(problem, &found.hints),
        }))
    }

    /// Saves the input, and says what is new since the one that was `shown`.
    fn announce(
        &self,
        failing: &Failing,
        reduction: Reduction,
        shown: &mut Option<Shown>,
    ) -> Option<String> {
        let Some(earlier) = shown else {
            let saved_as = save(self.arena.problem, &failing.input);
            let shown = shown.insert(Shown { input: failing.input.clone(), saved_as });
            return Some(self.words(failing, reduction, shown.saved_as.as_deref()));
        };
        if earlier.input == failing.input {
            return (reduction == Reduction::Smallest).then(|| {
                tr!(
                    "\nThat is the smallest input that it fails on: ciur tried every smaller one.",
                    "\nAcestea sunt cele mai mici date pe care greșește: ciur le-a încercat pe toate cele mai mici."
                )
            });
        }
        // The file was made a moment ago, by this same report.
        let rewrite = |name: &String| {
            files::replace(Path::new(name), |file| file.write_all(&failing.input)).is_ok()
        };
        earlier.saved_as = earlier.saved_as.take().filter(rewrite);
        let lead = tr!(
            "ciur looked further, and found this.",
            "ciur a căutat mai departe și a găsit și asta."
        );
        Some(format!("\n{lead}\n{}", self.words(failing, reduction, earlier.saved_as.as_deref())))
    }

    /// The solution's line with this number.
    fn quoted(&self, number: u32) -> Option<String> {
        let source = String::from_utf8_lossy(&self.submission.source.bytes);
        let numbered: Vec<_> = (1..).zip(source.lines()).collect();
        let numbered = numbered.get(..number as usize)?;
        // A stack overflows at a function's opening brace, and its name is on the line above.
        let first = numbered.iter().rposition(|(_, line)| line.trim() != "{")?;
        let shown = |(number, line): &(u32, &str)| {
            format!("    {number} | {}", clipped(&line.trim().replace('\t', " "), 120))
        };
        Some(output::joined(numbered[first..].iter().map(shown), "\n"))
    }

    fn words(&self, failing: &Failing, reduction: Reduction, saved: Option<&str>) -> String {
        let (problem, verdict) = (self.arena.problem, verdicts::name(failing.outcome.verdict));
        let mut heading = match reduction {
            Reduction::Smallest => tr!(
                "The smallest input that your program fails on ({verdict})",
                "Cele mai mici date pe care programul tău greșește ({verdict})"
            ),
            _ => tr!(
                "Your program fails on this input ({verdict})",
                "Programul tău greșește pe aceste date ({verdict})"
            ),
        };
        heading = paint(BOLD, heading);
        if let Some(name) = saved.map(|name| path_text(Path::new(name))) {
            heading += &tr!(", saved as {name}", ", salvate în {name}");
        }
        let mut text =
            format!("{heading}:\n{}", failing::words(problem, self.submission.limits, failing));
        if reduction == Reduction::NotRepeated {
            text += &tr!(
                "\n\nThis failure did not repeat: run again on the same input, the program passed. That usually \
                 means a variable that is never given a value, an index outside an array, or random numbers.",
                "\n\nGreșeala nu s-a repetat: rulat din nou pe aceleași date, programul a trecut. De obicei, cauza este \
                 o variabilă neinițializată, un indice în afara unui vector sau folosirea numerelor aleatoare."
            );
        }
        let is_explained = failing.outcome.verdict == Verdict::WrongAnswer
            && failing.input.len() <= LONGEST_EXPLAINED;
        let steps = problem
            .solver
            .filter(|_| is_explained)
            .and_then(|solver| solver.explain(failing.input[..].into()).ok());
        if let Some((steps, _)) = steps {
            text += &format!(
                "\n\n{}\n{}",
                paint(BOLD, tr!("Why that is the answer:", "De ce acesta este răspunsul:")),
                indented(&explain::words(&steps), 2)
            );
        }
        text
    }
}

/// Saves `input` in the current folder under a free name. The report is of use even if that fails.
fn save(problem: &Problem, input: &[u8]) -> Option<String> {
    let name = |number: u32| match number {
        1 => format!("{}-failing.in", problem.manifest.name),
        _ => format!("{}-failing-{number}.in", problem.manifest.name),
    };
    let saved = files::save_as_new((1..).map(name), input);
    saved
        .inspect_err(|error| output::warn(Failure::writing(Path::new(&name(1)), error).message()))
        .ok()
}
