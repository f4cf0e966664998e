//! Chooses a problem's generated tests among many candidates, so that they tell solutions apart.
//!
//! `candidates` makes the inputs and has the reference answer them, `neighbours` notes which of the
//! reference's near misses each small one catches, and `selection` picks. Nothing depends on a
//! clock, so the choice repeats.

mod candidates;
mod catching;
mod neighbours;
mod selection;

pub(crate) use catching::{Catch, add_catchers};

use super::{Arena, JudgeError, Role, Submission, kept_tests};
use crate::format::generate::Recipe;
use crate::problem::Manifest;
use crate::run;

/// The problem's manifest, with cases chosen wherever none are pinned.
pub(crate) fn pinned(arena: &Arena) -> Result<Manifest, JudgeError> {
    let problem = arena.problem;
    let mut manifest = problem.manifest.clone();
    if manifest.case_lists().iter().all(|cases| !cases.is_empty()) {
        return Ok(manifest);
    }
    for (place, chosen) in chosen(arena)?.into_iter().enumerate() {
        if manifest.cases_mut(place).is_empty() {
            *manifest.cases_mut(place) = chosen;
        }
    }
    Ok(manifest)
}

/// A list for each subtask, or one for the problem; none if the reference is of no use for choosing.
pub(crate) fn chosen(arena: &Arena) -> Result<Vec<Vec<Recipe>>, JudgeError> {
    let problem = arena.problem;
    let manifest = &problem.manifest;
    let Some(path) = &manifest.reference else { return Ok(Vec::new()) };
    let reference = problem.with_grader(arena.source(path)?);
    let grounds = ("cases", kept_tests::grounds(problem)?, &reference.bytes, &reference.companions);
    if let Some(known) = run::recall(&grounds).and_then(|note| serde_json::from_slice(&note).ok()) {
        return Ok(known);
    }
    let submission = Submission::build(arena.source(path)?, problem, &arena.cancel)
        .map_err(|error| JudgeError::building(Role::Reference, &reference.name, error))?;
    let Some(mut pools) = candidates::pools(arena, &submission)? else { return Ok(Vec::new()) };
    neighbours::note_catches(arena, &submission, &mut pools)?;
    let chosen: Vec<_> = pools.iter().map(|pool| selection::select(pool, pools.len())).collect();
    arena.cancel.check()?;
    run::memorise(&grounds, &serde_json::to_vec(&chosen).expect("recipes are plain data"));
    Ok(chosen)
}
