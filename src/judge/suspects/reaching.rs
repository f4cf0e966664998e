//! The lines that a trace of the program points at.

use std::collections::BTreeSet;

use super::{Evidence, Known, Suspect};
use crate::judge::{Arena, JudgeError, Submission, parallel};
use crate::run::Purpose;
use crate::source::tracing::Trace;

const MOST_RUNS: usize = 40;
/// With fewer right runs, most lines are reached by none.
const LEAST_PASSING: usize = 10;
/// No loop that ends takes so many steps on a tiny input.
const ENDLESS_STEPS: u64 = 20_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    NoTurns(u32),
    Reached(u32),
}

fn marks(trace: &Trace) -> BTreeSet<Mark> {
    let turns = |line| {
        trace
            .steps
            .iter()
            .any(|it| it.line == line && it.looping.is_some() && it.truth != Some(false))
    };
    let tests = trace
        .steps
        .iter()
        .filter(|it| it.looping.as_ref().is_some_and(|lines| *lines.start() == it.line));
    let loops: BTreeSet<u32> = tests.map(|it| it.line).collect();
    let idle = loops.into_iter().filter(|&line| !turns(line)).map(Mark::NoTurns);
    idle.chain(trace.steps.iter().map(|it| Mark::Reached(it.line))).collect()
}

pub(super) fn suspects(
    arena: &Arena,
    submission: &Submission,
    known: &[Known],
) -> Result<Vec<Suspect>, JudgeError> {
    let cases = &known[..known.len().min(MOST_RUNS)];
    if cases.iter().filter(|it| it.is_passed).count() < LEAST_PASSING {
        return Ok(Vec::new());
    }
    let runs = parallel::map(cases, parallel::cores(), |case| {
        let trace = arena
            .trace(submission, Purpose::Judging, 0, &case.input)?
            .filter(|(trace, _)| !trace.cut);
        Ok::<_, JudgeError>(trace.map(|(trace, _)| (case.is_passed, marks(&trace))))
    })?;
    let Some(Some((_, own))) = runs.first() else { return Ok(Vec::new()) };
    let passing = runs.iter().flatten().filter(|(is_passed, _)| *is_passed).count();
    let tells = |mark: &&Mark| {
        runs.iter().flatten().all(|(is_passed, marks)| marks.contains(mark) != *is_passed)
    };
    let suspect = |mark: &Mark| match *mark {
        Mark::NoTurns(line) => Suspect { line, evidence: Evidence::NoTurns { passing } },
        Mark::Reached(line) => Suspect { line, evidence: Evidence::OnlyFailing { passing } },
    };
    Ok(own
        .iter()
        .find(tells)
        .filter(|_| passing >= LEAST_PASSING)
        .map(suspect)
        .into_iter()
        .collect())
}

/// The line of the outermost loop that is still turning long after the program should have ended.
pub(crate) fn endless_loop(
    arena: &Arena,
    submission: &Submission,
    input: &[u8],
) -> Result<Option<u32>, JudgeError> {
    let Some((trace, _)) = arena.trace(submission, Purpose::Judging, ENDLESS_STEPS, input)? else {
        return Ok(None);
    };
    let running = trace
        .loops()
        .into_iter()
        .filter(|(tests, end)| tests.len() > 1 && *end == trace.steps.len());
    Ok(running.map(|(tests, _)| tests[0]).min().map(|place| trace.steps[place].line))
}
