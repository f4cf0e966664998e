//! Checks a problem before a contest.

use std::time::Duration;

use serde::Serialize;

use super::{Activity, Job, TaskError, serialize};
use crate::judge::suite::Origin;
use crate::judge::verify::{self, Issue, Scored, Stage};
use crate::problem::{Problem, Verdict};

#[derive(Serialize)]
pub(crate) struct VerifyReport {
    pub(crate) ok: bool,
    pub(crate) errors: usize,
    pub(crate) warnings: usize,
    /// With the examples.
    pub(crate) tests: usize,
    /// `None` if the tests could not be made.
    pub(crate) origin: Option<Origin>,
    pub(crate) solutions: Vec<SolutionResult>,
    #[serde(skip)]
    pub(crate) issues: Vec<Issue>,
}

#[derive(Debug, Serialize)]
pub(crate) struct SolutionResult {
    pub(crate) file: String,
    pub(crate) verdict: Verdict,
    pub(crate) score: f64,
    #[serde(rename = "cpu_ms", serialize_with = "serialize::milliseconds")]
    pub(crate) slowest: Duration,
}

pub(crate) fn verify(problem: &Problem, job: Job) -> Result<VerifyReport, TaskError> {
    let progress = |stage: Stage| {
        job.progress(match stage {
            Stage::Testing => Activity::CheckingTests,
            Stage::Compiling(file) => Activity::Compiling { file },
            Stage::Scoring(file) => Activity::Judging { file },
            Stage::Hunting(file) => Activity::SearchingForTest { file },
        });
    };
    job.carry_out(|| {
        let found = verify::verify(problem, &progress, job.cancel)?;
        let errors = found.issues.iter().filter(|issue| issue.is_error()).count();
        let result = |Scored { file, verdict, score, slowest }| SolutionResult {
            file,
            verdict,
            score,
            slowest,
        };
        Ok(VerifyReport {
            ok: errors == 0,
            errors,
            warnings: found.issues.len() - errors,
            tests: found.tests,
            origin: found.origin,
            solutions: found.results.into_iter().map(result).collect(),
            issues: found.issues,
        })
    })
}
