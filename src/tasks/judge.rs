//! Scores one solution.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;

use super::asking::with_questions;
pub(crate) use super::building::Refused;
use super::building::build_beside;
use super::diagnosing::Inquiry;
use super::marking::{Effort, mark};
use super::searching::warn_of_guesses;
use super::{Job, Marking, Points, TaskError};
use crate::judge::hunt::{Extent, Plan};
use crate::judge::score::Patience;
use crate::judge::suite::Suite;
use crate::judge::{Arena, JudgeError, class};
use crate::problem::Problem;
use crate::run::{self, Language, Limits, Protections, Source};

const SHRINK_TIME: Duration = Duration::from_secs(2);
/// Its seed is fixed, as the tests are.
const LAST_HUNT: Plan = Plan { seed: 1, extent: Extent::Time(Duration::from_secs(1)), cap: None };

pub(crate) struct JudgeRequest<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) solution: Source,
    /// Even the tests of a subtask that is already lost to time.
    pub(crate) runs_all: bool,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum JudgeReport {
    Refused { compile_error: Refused, max_score: Points },
    Ran(Box<Judged>),
}

#[derive(Debug, Serialize)]
pub(crate) struct Judged {
    #[serde(flatten)]
    pub(crate) marking: Marking,
    pub(crate) confinement: Protections,
    /// Set where the solution's language gets more than the problem gives.
    #[serde(skip)]
    pub(crate) widened: Option<(Language, Limits)>,
}

impl JudgeReport {
    pub(crate) fn passes(&self) -> bool {
        matches!(self, Self::Ran(judged) if judged.marking.failure.is_none())
    }
}

pub(crate) fn judge(request: JudgeRequest, job: Job) -> Result<JudgeReport, TaskError> {
    let JudgeRequest { problem, solution, runs_all } = request;
    job.carry_out(|| {
        let arena = Arena::new(problem, None, job.cancel);
        let format = problem.format_if_any()?;
        let (built, suite) = build_beside(solution, problem, job, || Suite::for_judging(&arena))?;
        warn_of_guesses(problem, &suite, job)?;
        let submission = match built {
            Ok(submission) => submission,
            Err(compile_error) => {
                let max_score = Points(suite.total());
                return Ok(JudgeReport::Refused { compile_error, max_score });
            }
        };
        let language = submission.source.language;
        let inquiry = Inquiry {
            arena: &arena,
            format: format.as_ref(),
            submission: &submission,
            job,
            seeks_line: true,
        };
        let patience = Patience::for_one(runs_all);
        let effort = Effort { patience, shrinking: SHRINK_TIME, last_hunt: Some(LAST_HUNT) };
        let mut marking = mark(inquiry, &suite, effort)?;
        marking.failure = marking.failure.map(|found| with_questions(found, problem, job));
        Ok(JudgeReport::Ran(Box::new(Judged {
            marking,
            confinement: run::protections(),
            widened: (language.habits().time_factor > 1.0).then_some((language, submission.limits)),
        })))
    })
}

/// Reads a source, an executable, a Code::Blocks project or its folder. In a folder, a source that
/// is named after `problem` is preferred.
pub(crate) fn read_solution(path: &Path, problem: &str) -> Result<Source, TaskError> {
    let in_folder = |folder: &Path, name: &str| {
        Ok(class::solution(folder, name)
            .map_err(|trouble| TaskError::HandedIn(path.to_owned(), trouble))?
            .source)
    };
    if path.is_dir() {
        return in_folder(path, problem);
    }
    if path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("cbp")) {
        return in_folder(
            &folder_of(path),
            &path.file_stem().unwrap_or_default().to_string_lossy(),
        );
    }
    Ok(Source::read(path).map_err(|error| JudgeError::Unreadable(path.to_owned(), error))?)
}

/// The folder that a solution is, or is in.
pub(super) fn folder_of(path: &Path) -> PathBuf {
    let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    if path.is_dir() { path } else { parent.unwrap_or(Path::new(".")) }.to_owned()
}
