//! `ciur judge` and `ciur hunt`, which print a score and a failing input as soon as they have them.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::arguments::{HuntArguments, JudgeArguments};
use super::console::{Concluded, Console, Finding};
use super::saving::{save_as_new, save_over};
use crate::judge::class::is_one_solution;
use crate::judge::reduce::Reduction;
use crate::problem::Problem;
use crate::report::class::Saved;
use crate::report::{self, Document, failing};
use crate::tasks::counterexample::Counterexample;
use crate::tasks::grade::{Grade, GradeRequest};
use crate::tasks::hunt::HuntRequest;
use crate::tasks::judge::{JudgeRequest, read_solution};
use crate::tasks::{self, Event, Job, TaskError};

pub(super) fn judge(arguments: &JudgeArguments, console: &Console) -> Concluded {
    let locale = console.locale;
    let problem = &tasks::problem::open(&arguments.problem)?;
    let wants_report = arguments.csv.is_some() || arguments.html.is_some();
    let solution = match &arguments.solutions[..] {
        [path] if !wants_report && is_one_solution(path) => read_solution(path, problem)?,
        _ => return grade(problem, arguments, console),
    };
    let request = JudgeRequest { problem, solution };
    let (judged, saved_as) = run_live(problem, console, |job| tasks::judge::judge(request, job))?;
    let data = report::judge::json(locale, problem, &judged, saved_as.as_deref());
    console.result(&data, || report::judge::conclusion(locale, problem, &judged))?;
    Ok(Finding::fine_if(judged.passes()))
}

pub(super) fn hunt(arguments: &HuntArguments, console: &Console) -> Concluded {
    let locale = console.locale;
    let problem = &tasks::problem::open(&arguments.problem)?;
    let read = |path: &PathBuf| read_solution(path, problem);
    let request = HuntRequest {
        problem,
        solution: read(&arguments.solution)?,
        against: arguments.against.as_ref().map(read).transpose()?,
        seed: arguments.seed,
        runs: arguments.runs.map(|runs| runs as usize),
        max_size: arguments.max_size,
    };
    let (hunted, saved_as) = run_live(problem, console, |job| tasks::hunt::hunt(request, job))?;
    let data = report::hunt::json(locale, problem, &hunted, saved_as.as_deref());
    console.result(&data, || report::hunt::conclusion(locale, problem, &hunted))?;
    Ok(Finding::fine_if(!hunted.has_found()))
}

fn grade(problem: &Problem, arguments: &JudgeArguments, console: &Console) -> Concluded {
    let locale = console.locale;
    let request = GradeRequest { problem, handed_in: &arguments.solutions };
    let graded = console.run(|job| tasks::grade::grade(request, job))?;
    let save = |chosen: &Option<PathBuf>, extension, text: String| match chosen {
        Some(path) => save_over(path, text.as_bytes()),
        None => {
            save_as_new(&format!("{}-grades", problem.manifest.name), extension, text.as_bytes())
        }
    };
    let csv = save(&arguments.csv, "csv", report::class::csv(locale, problem, &graded));
    let html = save(&arguments.html, "html", report::class::html(locale, problem, &graded));
    // Shown even if a file could not be saved, since grading may have taken minutes.
    console.print(&report::class::document(locale, &graded))?;
    let saved = Saved { csv: csv?, html: html? };
    let data = report::class::json(locale, problem, &graded, &saved);
    console.result(&data, || report::class::conclusion(locale, &graded, &saved))?;
    Ok(Finding::fine_if(graded.grades.iter().all(Grade::passes)))
}

/// The failing input that the user has seen.
struct Shown {
    input: Vec<u8>,
    saved_as: Option<String>,
}

/// Runs a task and prints its early results. Also returns the file that holds its failing input.
fn run_live<T>(
    problem: &Problem,
    console: &Console,
    task: impl FnOnce(Job) -> Result<T, TaskError>,
) -> Result<(T, Option<String>), TaskError> {
    let shown = Mutex::new(None);
    let words = |event: Event| match event {
        Event::Scored(card) => report::scorecard::document(console.locale, card),
        Event::HuntedOn { found, sure } => report::judge::hunted_on(console.locale, found, sure),
        Event::Failing(found) => announce(
            found,
            &mut shown.lock().unwrap_or_else(PoisonError::into_inner),
            problem,
            console,
        ),
        Event::Progress(_) | Event::Warning(_) => Vec::new(),
    };
    let report = console.run_showing(&words, task)?;
    let shown = shown.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok((report, shown.and_then(|shown| shown.saved_as)))
}

/// Saves the input, and says what is new since the one that was `shown`.
fn announce(
    found: &Counterexample,
    shown: &mut Option<Shown>,
    problem: &Problem,
    console: &Console,
) -> Document {
    let locale = console.locale;
    let input = &found.failing.input;
    let (lead, saved) = match shown {
        Some(earlier) if earlier.input == *input => {
            let is_proved = found.reduction == Reduction::Smallest;
            return if is_proved { failing::proved_smallest(locale, found) } else { Vec::new() };
        }
        Some(earlier) => {
            let rewrite = |name: String| save_over(Path::new(&name), input);
            (failing::looked_further(locale), earlier.saved_as.take().map(rewrite))
        }
        None => (
            Vec::new(),
            Some(save_as_new(&format!("{}-failing", problem.manifest.name), "in", input)),
        ),
    };
    // The report is of use even if saving fails.
    let saved_as = saved.and_then(|saved| saved.map_err(|error| console.warn(&error)).ok());
    let words = failing::document(locale, problem, found, saved_as.as_deref());
    *shown = Some(Shown { input: input.clone(), saved_as });
    [lead, words].concat()
}
