//! The step that tries each subtask and each task number apart, where no tests tell them apart.

use serde::Serialize;

use super::Points;
use super::counterexample::Counterexample;
use super::diagnosing::Inquiry;
use crate::format::Format;
use crate::judge::JudgeError;
use crate::judge::hunt::{Extent, Hunt, Plan};
use crate::problem::Verdict;

/// A few of the smallest inputs, one of the largest, and then small ones.
const RUNS: usize = 24;
const MOST_PARTS: usize = 10;

#[derive(Debug, Serialize)]
pub(crate) struct Part {
    /// Empty for a subtask with no constraints of its own.
    #[serde(rename = "where")]
    pub(crate) constraints: Vec<String>,
    /// `None` for a task whose points are not known.
    pub(crate) points: Option<Points>,
    /// `None` if no sure failure was found in it.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) runs: usize,
    /// How many of the examples and the user's answers are in it.
    pub(crate) answered: usize,
}

pub(super) fn try_each(
    inquiry: Inquiry,
    seed: u64,
    failure: Option<&Counterexample>,
) -> Result<Vec<Part>, JudgeError> {
    let Inquiry { arena, submission, format: Some(format), .. } = inquiry else {
        return Ok(Vec::new());
    };
    let problem = arena.problem;
    let subtasks = problem
        .manifest
        .subtasks
        .iter()
        .map(|it| (it.constraints.clone(), Some(Points(it.points))));
    let is_new =
        |task: &String| !problem.manifest.subtasks.iter().any(|it| it.constraints.contains(task));
    let tasks = format.tasks().into_iter().filter(is_new).map(|task| (vec![task], None));
    let known = problem.allowed_inputs();
    let mut parts = Vec::new();
    for (constraints, points) in subtasks.chain(tasks).take(MOST_PARTS) {
        let narrowed = |format: &Format| {
            constraints.iter().try_fold(format.clone(), |all, rule| all.with_constraint(rule).ok())
        };
        let Some(own) = narrowed(arena.sure_format()?.unwrap_or(format)) else { continue };
        let holds = |input: &[u8]| {
            constraints.iter().all(|rule| format.keeps(rule, &String::from_utf8_lossy(input)))
        };
        let shown = failure.filter(|found| found.is_sure() && holds(&found.failing.input));
        let plan = Plan { seed, extent: Extent::Runs(RUNS), cap: None };
        let hunt =
            Hunt::new(arena, submission, &own, plan)?.of_generated_inputs().for_sure_failures();
        let verdict = match shown {
            Some(found) => Some(found.failing.outcome.verdict),
            None => match hunt.search(&|| {}) {
                Err(JudgeError::Generating(_) | JudgeError::Failed { .. }) => None,
                found => found?.map(|failing| failing.outcome.verdict),
            },
        };
        let answered = known.iter().filter(|input| holds(input.as_bytes())).count();
        parts.push(Part { constraints, points, verdict, runs: hunt.tally().runs, answered });
    }
    Ok(parts)
}
