//! The lines where one small edit makes the program right.

use std::cmp::Reverse;
use std::time::Instant;

use super::{Evidence, Known, Suspect};
use crate::judge::arena::Showing;
use crate::judge::{Arena, JudgeError, Submission, parallel};
use crate::run::Limits;
use crate::source::Choice;

/// With fewer answers known, a far-fetched edit fits them by chance.
const FEW_ANSWERS: usize = 8;
/// If edits on more lines than this fit, the answers say too little.
const MOST_FITTING_LINES: usize = 5;
/// A program may have a second mistake, so an edit may leave one in so many of its failures.
const LEFT_FAILING: usize = 3;

pub(super) fn suspects(
    arena: &Arena,
    submission: &Submission,
    known: &[Known],
    deadline: Instant,
) -> Result<Vec<Suspect>, JudgeError> {
    let Some(((program, switched), text)) =
        submission.twins.switched().zip(submission.twins.text())
    else {
        return Ok(Vec::new());
    };
    let mut cases: Vec<(&Known, Limits)> = Vec::new();
    for (nth, case) in known.iter().enumerate() {
        let (own, limits) = arena.unedited(submission, program, &case.input)?;
        // A failure that only optimising brings out would be mended by any edit at all.
        if own != Showing::Cut && arena.is_right(&own, &case.input, &case.answer)? == case.is_passed
        {
            cases.push((case, limits));
        } else if nth == 0 {
            return Ok(Vec::new());
        }
    }
    let failures = cases.iter().filter(|(case, _)| !case.is_passed).count();
    let left_failing = |&place: &usize| {
        let mut left = 0;
        for (nth, (case, limits)) in cases.iter().enumerate() {
            if nth == 0 && Instant::now() > deadline {
                return Ok(None);
            }
            let choice = Choice { neighbour: Some(place), ..Choice::default() };
            let shown = arena.showing(submission, program, choice, *limits, &case.input)?;
            if !arena.is_right(&shown, &case.input, &case.answer)? {
                left += 1;
                if nth == 0 || case.is_passed || left * LEFT_FAILING > failures {
                    return Ok(None);
                }
            }
        }
        Ok::<_, JudgeError>(Some((left, place)))
    };
    let neighbours = &switched.neighbours;
    let mut places: Vec<usize> = (0..neighbours.len()).collect();
    places.sort_by_key(|&place| neighbours[place].slip);
    let (common, rare) =
        places.split_at(places.partition_point(|&place| neighbours[place].slip.is_common()));
    let mut fitting = Vec::new();
    for places in [common, if cases.len() < FEW_ANSWERS { &[] } else { rare }] {
        if fitting.iter().all(|&(left, _)| left > 0) {
            fitting.extend(
                parallel::map(places, parallel::cores(), left_failing)?.into_iter().flatten(),
            );
        }
    }
    let least = fitting.iter().map(|&(left, _)| left).min();
    fitting.retain(|&(left, _)| Some(left) == least);
    let on_line =
        |line| fitting.iter().filter(|(_, place)| neighbours[*place].line == line).count();
    let mut best: Vec<_> = fitting.iter().map(|&(_, place)| &neighbours[place]).collect();
    best.sort_by_key(|it| (it.slip, Reverse(on_line(it.line))));
    let mut found: Vec<Suspect> = Vec::new();
    for neighbour in &best {
        let (right, all) = (cases.len() - least.unwrap_or(0), cases.len());
        let evidence =
            Evidence::Mends { slip: neighbour.slip, right, all, edit: neighbour.edited(text) };
        if found.iter().all(|it| it.line != neighbour.line) {
            found.push(Suspect { line: neighbour.line, evidence });
        }
    }
    if found.len() > MOST_FITTING_LINES {
        return Ok(Vec::new());
    }
    if let Some((first, line)) = best.first().and_then(|it| Some((it.line, it.other_line?)))
        && found.iter().all(|it| it.line != line)
    {
        found.insert(1, Suspect { line, evidence: Evidence::GoesWith(first) });
    }
    Ok(found)
}
