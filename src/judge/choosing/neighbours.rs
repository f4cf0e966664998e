//! Which small candidates tell the reference from its neighbours.

use super::candidates::Candidate;
use crate::judge::arena::Showing;
use crate::judge::{Arena, JudgeError, Submission, parallel};
use crate::source::Choice;

const MOST_NEIGHBOURS: usize = 72;
const MOST_INPUTS: usize = 36;
/// Each input is run by every neighbour, unoptimised.
const MOST_STEPS: u64 = 200_000;
/// A neighbour that this many candidates catch will be caught by any choice.
const ENOUGH_CATCHERS: usize = 4;

pub(super) fn note_catches(
    arena: &Arena,
    reference: &Submission,
    pools: &mut [Vec<Candidate>],
) -> Result<(), JudgeError> {
    let Some((program, switched)) = reference.twins.switched() else { return Ok(()) };
    let each = MOST_INPUTS.div_ceil(pools.len());
    let is_tried = |it: &&mut Candidate| {
        it.short_input.is_some() && it.answer.is_some() && it.steps() <= MOST_STEPS
    };
    let mut tried: Vec<&mut Candidate> =
        pools.iter_mut().flat_map(|pool| pool.iter_mut().filter(is_tried).take(each)).collect();
    let unedited = parallel::map(&tried, parallel::cores(), |it| {
        arena.unedited(reference, program, it.short_input.as_deref().unwrap_or_default())
    })?;

    let likely = switched
        .neighbours
        .iter()
        .enumerate()
        .filter(|(_, it)| it.slip.is_common() || it.slip.is_probe());
    let likely: Vec<usize> = likely.map(|(place, _)| place).collect();
    let sample: Vec<usize> =
        likely.iter().copied().step_by(likely.len().div_ceil(MOST_NEIGHBOURS).max(1)).collect();
    let catchers = parallel::map(&sample, parallel::cores(), |&neighbour| {
        let mut catchers = Vec::new();
        // The last are the least plain, and end the search soonest.
        for (at, (candidate, (own, limits))) in tried.iter().zip(&unedited).enumerate().rev() {
            let choice = Choice { neighbour: Some(neighbour), ..Choice::default() };
            let shown = arena.showing(
                reference,
                program,
                choice,
                *limits,
                candidate.short_input.as_deref().unwrap_or_default(),
            )?;
            catchers.extend((shown != *own).then_some(at));
            // Whether a slow one is cut short depends on the computer.
            if shown == Showing::Cut || catchers.len() == ENOUGH_CATCHERS {
                return Ok(Vec::new());
            }
        }
        Ok::<_, JudgeError>(catchers)
    })?;
    for (neighbour, catchers) in sample.into_iter().zip(catchers) {
        catchers.into_iter().for_each(|at| tried[at].caught.push(neighbour));
    }
    Ok(())
}
