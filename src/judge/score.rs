//! Runs a solution on every test, and adds up its points.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use super::known::Test;
use super::suite::{Suite, rounded};
use super::{Arena, JudgeError, Outcome, Submission, parallel};
use crate::problem::Verdict;
use crate::run::{CLOCK_TICK, Ending};

/// Programs that only sleep do not compete for the cores.
const IDLE_WORKERS: usize = 16;
const BORDERLINE_RERUNS: usize = 2;
/// In time limits: when a test is cut short once a test no larger has shown the solution to be slow.
const LEEWAY: f64 = 1.2;
/// How many tests in a row must run out of time before the larger ones get only a glance.
const SLOW_STREAK: usize = 4;
/// In time limits.
const GLANCE: f64 = 0.1;
/// How much of each output a score card keeps.
const KEPT_BYTES: usize = 1 << 16;

/// How long the tests of a solution that is too slow are waited for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Patience {
    /// Every test gets its verdict.
    AllTests,
    /// A test is skipped once each subtask that has it is lost to time. The score is exact.
    ExactScore,
    /// And where each test pays, one is stopped early if the largest that were run all ran out of time.
    Little,
}

pub(crate) struct Card {
    /// One for each of the suite's tests.
    pub(crate) outcomes: Vec<Outcome>,
    /// The places of the tests in the order they ran: the examples, then the smallest first.
    pub(crate) order: Vec<usize>,
    /// The places of those that were not run to the end. Each has the outcome of one that ran out of time.
    pub(crate) skipped: Vec<usize>,
    /// The points earned in each subtask.
    pub(crate) subtasks: Vec<f64>,
    pub(crate) score: f64,
}

impl Card {
    /// The places of the tests that it fails, in the order they ran.
    pub(crate) fn failures(&self) -> impl Iterator<Item = usize> {
        self.order
            .iter()
            .copied()
            .filter(|test| !self.outcomes[*test].is_accepted() && !self.skipped.contains(test))
    }

    pub(crate) fn first_failure(&self) -> Option<usize> {
        self.failures().next()
    }

    pub(crate) fn verdict(&self) -> Verdict {
        self.first_failure().map_or(Verdict::Accepted, |test| self.outcomes[test].verdict)
    }
}

/// Scores `submission`, calling `progress` after each test.
pub(crate) fn score(
    arena: &Arena,
    suite: &Suite,
    submission: &Submission,
    patience: Patience,
    progress: &(dyn Fn() + Sync),
) -> Result<Card, JudgeError> {
    let mut order: Vec<usize> = (0..suite.tests.len()).collect();
    order.sort_by_key(|&test| (!suite.tests[test].is_example).then_some(suite.tests[test].size));
    let ran = Mutex::new(BTreeMap::<usize, Outcome>::new());
    let ran_so_far = || ran.lock().expect("inserting cannot panic");
    let run = |&test: &usize| {
        let is_no_larger = |other: usize| suite.tests[other].size <= suite.tests[test].size;
        let is_slow =
            ran_so_far().iter().any(|(&other, it)| is_hopeless(it) && is_no_larger(other));
        trial(arena, submission, &suite.tests[test], is_slow.then_some(LEEWAY))
    };
    let is_wanted = |test| patience == Patience::AllTests || !is_lost(suite, test, &ran_so_far());
    let may_glance = patience == Patience::Little && suite.subtasks.is_empty();
    let glanced = Mutex::new(BTreeSet::new());
    let counted = |&test: &usize| {
        if ran_so_far().contains_key(&test) || !is_wanted(test) {
            return Ok(());
        }
        let is_given_up =
            may_glance && !suite.tests[test].is_example && ends_in_time_outs(&order, &ran_so_far());
        let outcome = match is_given_up {
            false => Some(run(&test)?),
            true if glanced.lock().expect("inserting cannot panic").insert(test) => {
                let outcome = trial(arena, submission, &suite.tests[test], Some(GLANCE))?;
                Some(outcome).filter(|it| !matches!(it.execution.ending, Ending::TimeLimit { .. }))
            }
            true => None,
        };
        if let Some(outcome) = outcome {
            ran_so_far().insert(test, outcome);
            progress();
        }
        Ok::<_, JudgeError>(())
    };

    // Alone, and again if it stalls: an antivirus can hold up a new program's first start.
    let first = run(&order[0])
        .and_then(|first| if first.is_idle() { run(&order[0]) } else { Ok(first) })?;
    let workers = if first.is_idle() { IDLE_WORKERS } else { parallel::cores() };
    ran_so_far().insert(order[0], first);
    progress();
    parallel::map(&order, workers, counted)?;
    // A larger test that ended in time shows that those stopped early may do so too.
    parallel::map(&order, workers, counted)?;

    // Tests side by side slow one another down. Hopeless times are retried only while that helps.
    let mut doubts_hopeless = workers != IDLE_WORKERS;
    for test in &order {
        let Some(mut outcome) = ran_so_far().remove(test) else { continue };
        if is_hopeless(&outcome) && doubts_hopeless {
            outcome = trial(arena, submission, &suite.tests[*test], Some(LEEWAY))?;
            doubts_hopeless = !is_hopeless(&outcome);
        }
        for _ in 0..BORDERLINE_RERUNS {
            if outcome.is_borderline() && is_wanted(*test) {
                outcome = run(test)?;
            }
        }
        ran_so_far().insert(*test, outcome);
    }
    // What a test was skipped for may have passed on its second run.
    order.iter().try_for_each(counted)?;

    let mut ran = ran.into_inner().expect("inserting cannot panic");
    let skipped: Vec<usize> =
        order.iter().copied().filter(|test| !ran.contains_key(test)).collect();
    if let Some(slow) = ran.values().find(|it| is_hopeless(it)).cloned() {
        ran.extend(skipped.iter().map(|&test| (test, slow.clone())));
    }
    let outcomes: Vec<Outcome> = ran.into_values().collect();
    let worst =
        |tests: &[usize]| tests.iter().map(|&test| outcomes[test].fraction).fold(1.0, f64::min);
    let subtasks: Vec<f64> =
        suite.subtasks.iter().map(|subtask| subtask.points * worst(&subtask.tests)).collect();
    let of_tests =
        suite.tests.iter().zip(&outcomes).map(|(test, outcome)| test.points * outcome.fraction);
    let score = rounded(subtasks.iter().copied().chain(of_tests).chain([suite.free_points]).sum());
    Ok(Card {
        outcomes,
        order,
        skipped,
        subtasks: subtasks.into_iter().map(rounded).collect(),
        score,
    })
}

fn is_hopeless(outcome: &Outcome) -> bool {
    outcome.verdict == Verdict::TimeLimit && !outcome.is_borderline()
}

fn ends_in_time_outs(order: &[usize], ran: &BTreeMap<usize, Outcome>) -> bool {
    let largest_first = order.iter().rev().filter_map(|test| ran.get(test));
    largest_first.take_while(|it| is_hopeless(it)).count() >= SLOW_STREAK
}

fn is_lost(suite: &Suite, test: usize, ran: &BTreeMap<usize, Outcome>) -> bool {
    let mut own = suite.subtasks.iter().filter(|subtask| subtask.tests.contains(&test)).peekable();
    own.peek().is_some()
        && own.all(|subtask| subtask.tests.iter().filter_map(|it| ran.get(it)).any(is_hopeless))
}

/// `cut` is in time limits.
fn trial(
    arena: &Arena,
    submission: &Submission,
    test: &Test,
    cut: Option<f64>,
) -> Result<Outcome, JudgeError> {
    let (input, answer) = (test.input.bytes(arena.problem)?, test.answer.bytes(arena.problem)?);
    let mut outcome = match cut.map(|limits| submission.limits.cpu.mul_f64(limits) + CLOCK_TICK) {
        Some(cut) => {
            arena.trial_until(cut, submission, &submission.program, &input, Some(&answer))?
        }
        None => arena.trial(submission, &input, Some(&answer))?,
    };
    let files = outcome.execution.created.iter_mut().map(|(_, bytes)| bytes);
    for bytes in files.chain(&mut outcome.output).chain([&mut outcome.execution.stdout]) {
        bytes.truncate(KEPT_BYTES);
        bytes.shrink_to_fit();
    }
    Ok(outcome)
}
