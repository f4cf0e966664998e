//! Writes a problem as another judge's package.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::searching::warn_of_guesses;
use super::{Activity, Job, TaskError, serialize};
use crate::judge::Arena;
use crate::judge::suite::Suite;
use crate::packages::export::{Caveat, SaveError, Target};
use crate::problem::Problem;

pub(crate) struct ExportRequest<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) target: Target,
    /// Made whole or not at all, and never over anything.
    pub(crate) out: &'a Path,
}

#[derive(Debug, Serialize)]
pub(crate) struct ExportReport {
    pub(crate) target: Target,
    #[serde(serialize_with = "serialize::path")]
    pub(crate) path: PathBuf,
    pub(crate) tests: usize,
    pub(crate) max_score: f64,
    pub(crate) caveats: Vec<Caveat>,
}

pub(crate) fn export(request: ExportRequest, job: Job) -> Result<ExportReport, TaskError> {
    let ExportRequest { problem, target, out } = request;
    job.carry_out(|| {
        let arena = Arena::new(problem, None, job.cancel);
        job.progress(Activity::PreparingTests);
        let suite = Suite::of(&arena)?;
        warn_of_guesses(problem, &suite, job)?;
        let package = target.package(&arena, &suite, out)?;
        package.save().map_err(|error| match error {
            SaveError::Cancelled => TaskError::Cancelled,
            SaveError::Reading(error) => error.into(),
            SaveError::Writing(error) => TaskError::Writing(out.into(), error),
        })?;
        Ok(ExportReport {
            target,
            path: out.into(),
            tests: suite.tests.len(),
            max_score: package.max_score,
            caveats: package.caveats,
        })
    })
}
