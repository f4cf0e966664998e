//! Makes one valid input.

use std::hash::BuildHasher;

use serde::Serialize;

use super::searching::warn_of_assumptions;
use super::{Job, TaskError, Warning};
use crate::format::generate::{Generator, Recipe};
use crate::judge::Arena;
use crate::problem::Problem;

/// After this many failed attempts, the user should know why generating is slow and lopsided.
const MANY_REJECTED: u32 = 30;

pub(crate) struct GenerateRequest<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) recipe: Recipe,
    /// From 1. Its bounds are kept too.
    pub(crate) subtask: Option<usize>,
}

#[derive(Debug, Serialize)]
pub(crate) struct GenerateReport {
    pub(crate) seed: u64,
    pub(crate) input: String,
    pub(crate) assumed: Vec<String>,
}

/// A seed short enough to type again.
pub(crate) fn fresh_seed() -> u64 {
    std::hash::RandomState::new().hash_one(0) % 1_000_000
}

pub(crate) fn generate(request: GenerateRequest, job: Job) -> Result<GenerateReport, TaskError> {
    let GenerateRequest { problem, recipe, subtask } = request;
    job.carry_out(|| {
        let count = problem.manifest.subtasks.len();
        let format = match subtask {
            None => problem.format()?,
            Some(number) if (1..=count).contains(&number) => problem.subtask_format(number - 1)?,
            Some(number) => return Err(TaskError::NoSubtask { number, count }),
        };
        let arena = Arena::new(problem, None, job.cancel);
        let made = arena.generate(&Generator::new(&format), &recipe)?;
        warn_of_assumptions(&made.assumed, job);
        if let Some((attempts @ MANY_REJECTED.., ref obstacle)) = made.rejected {
            job.warn(Warning::MostlyRejected { attempts, obstacle });
        }
        Ok(GenerateReport { seed: recipe.seed, input: made.text, assumed: made.assumed })
    })
}
