//! `ciur judge`, `ciur hunt` and `ciur trace`.

use std::path::{Path, PathBuf};

use super::arguments::{HuntArguments, JudgeArguments, TraceArguments};
use super::console::{Concluded, Console, Finding};
use super::input::Input;
use super::live::run_live;
use super::saving::{save_as_new, save_over};
use crate::judge::class::is_one_solution;
use crate::problem::Problem;
use crate::report::class::Saved;
use crate::tasks::grade::{Grade, GradeRequest};
use crate::tasks::hunt::HuntRequest;
use crate::tasks::judge::{JudgeRequest, read_solution};
use crate::tasks::trace::TraceRequest;
use crate::{report, tasks};

pub(super) fn judge(arguments: &JudgeArguments, console: &Console) -> Concluded {
    let locale = console.locale;
    let problem = &tasks::problem::open(&arguments.problem)?;
    let wants_report = arguments.csv.is_some() || arguments.html.is_some();
    let solution = match &arguments.solutions[..] {
        [] if !wants_report => read_solution(Path::new("."), &problem.manifest.name)?,
        [path] if !wants_report && is_one_solution(path) => {
            read_solution(path, &problem.manifest.name)?
        }
        _ => return grade(problem, arguments, console),
    };
    let request = JudgeRequest { problem, solution, runs_all: console.is_json };
    let (judged, saved_as) = run_live(problem, console, |job| tasks::judge::judge(request, job))?;
    let data = report::judge::json(locale, problem, &judged, saved_as.as_deref());
    console.result(&data, || report::judge::conclusion(locale, problem, &judged))?;
    Ok(Finding::fine_if(judged.passes()))
}

pub(super) fn hunt(arguments: &HuntArguments, console: &Console) -> Concluded {
    let locale = console.locale;
    let problem = &tasks::problem::open(&arguments.problem)?;
    let read = |path: &Path| read_solution(path, &problem.manifest.name);
    let request = HuntRequest {
        problem,
        solution: read(arguments.solution.as_deref().unwrap_or(Path::new(".")))?,
        against: arguments.against.as_deref().map(read).transpose()?,
        seed: arguments.seed,
        runs: arguments.runs.map(|runs| runs as usize),
        max_size: arguments.max_size,
    };
    let (hunted, saved_as) = run_live(problem, console, |job| tasks::hunt::hunt(request, job))?;
    let data = report::hunt::json(locale, problem, &hunted, saved_as.as_deref());
    console.result(&data, || report::hunt::conclusion(locale, problem, &hunted))?;
    if let Some(found) = hunted.failure.as_ref().filter(|_| arguments.show_edit) {
        console.print(&report::hints::edits(locale, found))?;
    }
    Ok(Finding::fine_if(!hunted.has_found()))
}

pub(super) fn trace(arguments: &TraceArguments, console: &Console) -> Concluded {
    let problem = &tasks::problem::open(&arguments.problem)?;
    let solution = read_solution(&arguments.solution, &problem.manifest.name)?;
    let input = &Input::named(&arguments.input).read(console)?;
    let traced =
        console.run(|job| tasks::trace::trace(TraceRequest { problem, solution, input }, job))?;
    console.result(&traced, || report::trace::document(console.locale, &traced))?;
    Ok(Finding::fine_if(traced.compile_error.is_none() && traced.bad_ending.is_none()))
}

fn grade(problem: &Problem, arguments: &JudgeArguments, console: &Console) -> Concluded {
    let locale = console.locale;
    let here = [PathBuf::from(".")];
    let handed_in = if arguments.solutions.is_empty() { &here[..] } else { &arguments.solutions };
    let request = GradeRequest { problem, handed_in };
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
