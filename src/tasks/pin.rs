//! Chooses a problem's generated tests, and writes the choice into its manifest.

use std::path::PathBuf;

use serde::Serialize;

use super::{Activity, Job, TaskError, serialize};
use crate::judge::Arena;
use crate::judge::choosing::{self, Catch};
use crate::problem::{MANIFEST_FILE, Problem};

#[derive(Debug, Serialize)]
pub(crate) struct PinReport {
    #[serde(serialize_with = "serialize::path")]
    pub(crate) file: PathBuf,
    /// How many are pinned now, and how many of those were not before.
    pub(crate) cases: usize,
    pub(crate) added: usize,
    pub(crate) catches: Vec<Catch>,
}

/// Cases that are pinned already stay, unless it chooses `again`.
pub(crate) fn pin(problem: &Problem, again: bool, job: Job) -> Result<PinReport, TaskError> {
    job.carry_out(|| {
        let is_generated = problem.has_format() && problem.fixed_tests()?.is_empty();
        if problem.solver.is_some() || !is_generated {
            return Err(TaskError::NothingToPin);
        }
        if problem.manifest.reference.is_none() {
            return Err(TaskError::NoReference);
        }
        let (mut open, before) = (problem.clone(), problem.manifest.case_lists());
        (0..before.len())
            .filter(|_| again)
            .for_each(|place| open.manifest.cases_mut(place).clear());
        let arena = Arena::new(&open, None, job.cancel);
        job.progress(Activity::PreparingTests);
        let mut chosen = choosing::pinned(&arena)?;
        if chosen.case_lists().iter().any(|cases| cases.is_empty()) {
            return Err(TaskError::NothingToPin);
        }
        let catches = choosing::add_catchers(&arena, &mut chosen, &|file| {
            job.progress(Activity::SearchingForTest { file })
        })?;
        let file = problem.location(MANIFEST_FILE);
        problem.pin(&chosen).map_err(|error| TaskError::Writing(file.clone(), error))?;
        let after = chosen.case_lists();
        let added = after
            .iter()
            .zip(&before)
            .map(|(new, old)| new.iter().filter(|case| !old.contains(case)).count());
        Ok(PinReport {
            file,
            cases: after.iter().map(|cases| cases.len()).sum(),
            added: added.sum(),
            catches,
        })
    })
}
