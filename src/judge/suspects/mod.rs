//! From a failing input to the line that is wrong.

mod mending;
mod reaching;

use std::time::{Duration, Instant};

use super::arena::LONGEST_UNOPTIMISED;
use super::failing::Failing;
use super::probing::paper;
use super::{Arena, JudgeError, Submission, known, parallel};
use crate::format::Format;
use crate::format::generate::{Generator, Recipe};
use crate::source::Slip;

pub(crate) use reaching::endless_loop;

const TIME: Duration = Duration::from_secs(5);
const MOST_LINES: usize = 2;
/// With a reference, a guess is tried on so many new inputs: tiny ones, and ones with up to
/// `FRESH_COUNT` values of any size.
const FRESH_TINY: usize = 50;
const FRESH_OTHERS: u64 = 30;
const FRESH_COUNT: u64 = 40;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Suspect {
    pub(crate) line: u32,
    pub(crate) evidence: Evidence,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Evidence {
    /// An edit there is right on `right` of `all` the inputs whose answer is known, and wherever the
    /// program was. `edit` has the edited lines, and the number of the first.
    Mends { slip: Slip, right: usize, all: usize, edit: (u32, String) },
    /// The edit on this other line has to do with it.
    GoesWith(u32),
    /// Every failing run gets there, and none of so many right ones.
    OnlyFailing { passing: usize },
    /// Its loop makes no turn in any failing run, and does in each of so many right ones.
    NoTurns { passing: usize },
}

struct Known {
    input: Vec<u8>,
    answer: Vec<u8>,
    /// By the program as it is.
    is_passed: bool,
}

/// At most two, the likelier first. `failing` was shrunk from `original`.
pub(crate) fn suspects(
    arena: &Arena,
    submission: &Submission,
    format: Option<&Format>,
    failing: &Failing,
    original: &Failing,
) -> Result<Vec<Suspect>, JudgeError> {
    if !submission.source.language.habits().is_traceable
        || failing.input.len() > LONGEST_UNOPTIMISED
        || failing.answer.is_none()
    {
        return Ok(Vec::new());
    }
    let known = std::thread::scope(|scope| {
        scope.spawn(|| submission.twins.switched());
        known(arena, submission, format, [failing, original])
    })?;
    let mut found = mending::suspects(arena, submission, &known, Instant::now() + TIME)?;
    if found.is_empty() {
        found = reaching::suspects(arena, submission, &known)?;
    }
    found.truncate(MOST_LINES);
    Ok(found)
}

/// The failing input is first.
fn known(
    arena: &Arena,
    submission: &Submission,
    format: Option<&Format>,
    failures: [&Failing; 2],
) -> Result<Vec<Known>, JudgeError> {
    let mut cases: Vec<_> =
        failures.into_iter().map(|it| (it.input.clone(), it.answer.clone())).collect();
    let tests = known::short_tests(arena, LONGEST_UNOPTIMISED)?;
    cases.extend(tests.into_iter().map(|(input, answer)| (input, Some(answer))));
    if let Some(format) = format.filter(|_| arena.can_answer()) {
        let format = arena.sure_format()?.unwrap_or(format);
        let generator = Generator::new(format);
        let made = (0..FRESH_OTHERS).filter_map(|seed| {
            generator.generate(&Recipe::of_seed(seed).capped(FRESH_COUNT), &|_| true).ok()
        });
        let tiny = paper::inputs(format, 0).into_iter().take(FRESH_TINY);
        cases.extend(tiny.chain(made.map(|it| it.text.into_bytes())).map(|input| (input, None)));
    }
    let mut seen = std::collections::HashSet::new();
    cases.retain(|(input, _)| input.len() <= LONGEST_UNOPTIMISED && seen.insert(input.clone()));
    let deadline = Instant::now() + TIME / 3;
    let known = parallel::map(&cases, parallel::cores(), |(input, answer)| {
        let answer = match answer {
            None if Instant::now() < deadline && arena.admits(input)? => {
                arena.answer_in_time(input)?.ok()
            }
            answer => answer.clone(),
        };
        let Some(answer) = answer else { return Ok(None) };
        let outcome = arena.trial(submission, input, Some(&answer))?;
        // Being slow is another mistake, which the edit need not mend.
        let is_quick = outcome.execution.cpu < submission.limits.cpu / 2;
        let is_passed = outcome.is_accepted() && *input != failures[0].input;
        Ok::<_, JudgeError>((is_quick || *input == failures[0].input).then(|| Known {
            input: input.clone(),
            answer,
            is_passed,
        }))
    })?;
    Ok(known.into_iter().flatten().collect())
}
