//! Runs a solution on every test, and adds up its points.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::suite::{Suite, Test, rounded};
use super::{Arena, JudgeError, Outcome, Submission, parallel};
use crate::problem::Verdict;
use crate::run::CLOCK_TICK;

/// Programs that only sleep do not compete for the cores.
const IDLE_WORKERS: usize = 16;
const BORDERLINE_RERUNS: usize = 2;
/// In time limits: when a test is cut short once a test no larger has shown the solution to be slow.
const LEEWAY: f64 = 1.2;
/// How much of each output a score card keeps.
const KEPT_BYTES: usize = 1 << 16;

pub(crate) struct Card {
    /// One for each of the suite's tests.
    pub(crate) outcomes: Vec<Outcome>,
    /// The places of the tests in the order they ran: the examples, then the smallest first.
    pub(crate) order: Vec<usize>,
    /// The places of those that were not run. Each has the outcome of one that ran out of time.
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

/// Scores `submission`, calling `progress` after each test. Unless it `runs_all`, a test is skipped
/// once each subtask that has it is lost to time.
pub(crate) fn score(
    arena: &Arena,
    suite: &Suite,
    submission: &Submission,
    runs_all: bool,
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
        trial(arena, submission, &suite.tests[test], is_slow)
    };
    let counted = |test: &usize| {
        let is_wanted = runs_all || !is_lost(suite, *test, &ran_so_far());
        if is_wanted {
            let outcome = run(test)?;
            ran_so_far().insert(*test, outcome);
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
    parallel::map(&order[1..], workers, counted)?;

    // Tests side by side slow one another down. Hopeless times are retried only while that helps.
    let mut doubts_hopeless = workers != IDLE_WORKERS;
    for test in &order {
        let Some(mut outcome) = ran_so_far().remove(test) else { continue };
        if is_hopeless(&outcome) && doubts_hopeless {
            outcome = trial(arena, submission, &suite.tests[*test], true)?;
            doubts_hopeless = !is_hopeless(&outcome);
        }
        for _ in 0..BORDERLINE_RERUNS {
            if outcome.is_borderline() && (runs_all || !is_lost(suite, *test, &ran_so_far())) {
                outcome = run(test)?;
            }
        }
        ran_so_far().insert(*test, outcome);
    }
    // What a test was skipped for may have passed on its second run.
    let unrun: Vec<_> = order.iter().filter(|test| !ran_so_far().contains_key(test)).collect();
    unrun.into_iter().try_for_each(counted)?;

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

fn is_lost(suite: &Suite, test: usize, ran: &BTreeMap<usize, Outcome>) -> bool {
    let mut own = suite.subtasks.iter().filter(|subtask| subtask.tests.contains(&test)).peekable();
    own.peek().is_some()
        && own.all(|subtask| subtask.tests.iter().filter_map(|it| ran.get(it)).any(is_hopeless))
}

fn trial(
    arena: &Arena,
    submission: &Submission,
    test: &Test,
    is_slow: bool,
) -> Result<Outcome, JudgeError> {
    let (input, answer) = (test.input.bytes(arena.problem)?, test.answer.bytes(arena.problem)?);
    let cut = submission.limits.cpu.mul_f64(LEEWAY) + CLOCK_TICK;
    let mut outcome = match is_slow {
        true => arena.trial_until(cut, submission, &submission.program, &input, Some(&answer))?,
        false => arena.trial(submission, &input, Some(&answer))?,
    };
    let files = outcome.execution.created.iter_mut().map(|(_, bytes)| bytes);
    for bytes in files.chain(&mut outcome.output).chain([&mut outcome.execution.stdout]) {
        bytes.truncate(KEPT_BYTES);
        bytes.shrink_to_fit();
    }
    Ok(outcome)
}
