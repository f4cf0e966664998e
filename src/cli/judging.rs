//! `ciur judge`, `ciur hunt` and `ciur trace`.

use std::path::Path;

use super::arguments::{HuntArguments, JudgeArguments, TraceArguments};
use super::console::{Concluded, Console, Finding};
use super::grading;
use super::input::Input;
use super::live::run_live;
use crate::judge::class::is_one_solution;
use crate::tasks::hunt::HuntRequest;
use crate::tasks::judge::{JudgeRequest, read_solution};
use crate::tasks::trace::TraceRequest;
use crate::{report, tasks};

pub(super) fn judge(arguments: &JudgeArguments, console: &Console) -> Concluded {
    let locale = console.locale;
    let problem = &tasks::problem::open(&arguments.problem)?;
    let wants_report = !arguments.class.is_empty();
    let solution = match &arguments.solutions[..] {
        [] if !wants_report => read_solution(Path::new("."), &problem.manifest.name)?,
        [path] if !wants_report && is_one_solution(path) => {
            read_solution(path, &problem.manifest.name)?
        }
        _ => return grading::judge_class(problem, arguments, console),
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
