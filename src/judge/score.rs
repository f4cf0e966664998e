//! Runs a solution on every test, and adds up its points.

use super::suite::{Suite, Test, rounded};
use super::{Arena, JudgeError, Outcome, Submission, parallel};
use crate::problem::Verdict;

/// Programs that only sleep do not compete for the cores.
const IDLE_WORKERS: usize = 16;
const BORDERLINE_RERUNS: usize = 2;
/// How much of each output a score card keeps.
const KEPT_BYTES: usize = 1 << 16;

pub(crate) struct Card {
    /// One for each of the suite's tests.
    pub(crate) outcomes: Vec<Outcome>,
    /// The places of the tests in the order they ran: the examples, then the smallest first.
    pub(crate) order: Vec<usize>,
    /// The points earned in each subtask.
    pub(crate) subtasks: Vec<f64>,
    pub(crate) score: f64,
}

impl Card {
    /// The places of the tests that it fails, in the order they ran.
    pub(crate) fn failures(&self) -> impl Iterator<Item = usize> {
        self.order.iter().copied().filter(|&test| !self.outcomes[test].is_accepted())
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
    progress: &(dyn Fn() + Sync),
) -> Result<Card, JudgeError> {
    let mut order: Vec<usize> = (0..suite.tests.len()).collect();
    order.sort_by_key(|&test| (!suite.tests[test].is_example).then_some(suite.tests[test].size));
    let run = |&test: &usize| trial(arena, submission, &suite.tests[test]);
    let counted = |test: &usize| run(test).inspect(|_| progress());

    // Alone, and again if it stalls: an antivirus can hold up a new program's first start.
    let first = counted(&order[0])
        .and_then(|first| if first.is_idle() { run(&order[0]) } else { Ok(first) })?;
    let workers = if first.is_idle() { IDLE_WORKERS } else { parallel::cores() };
    let mut ran = vec![first];
    ran.extend(parallel::map(&order[1..], workers, counted)?);

    // Tests side by side slow one another down. Hopeless times are retried only while that helps.
    let mut doubts_hopeless = workers != IDLE_WORKERS;
    for (test, outcome) in
        order.iter().zip(&mut ran).filter(|(_, outcome)| outcome.verdict == Verdict::TimeLimit)
    {
        if !outcome.is_borderline() && doubts_hopeless {
            *outcome = run(test)?;
            doubts_hopeless = outcome.verdict != Verdict::TimeLimit || outcome.is_borderline();
        }
        for _ in 0..BORDERLINE_RERUNS {
            if outcome.is_borderline() {
                *outcome = run(test)?;
            }
        }
    }

    let mut placed: Vec<_> = order.iter().zip(ran).collect();
    placed.sort_by_key(|(test, _)| **test);
    let outcomes: Vec<Outcome> = placed.into_iter().map(|(_, outcome)| outcome).collect();
    let worst =
        |tests: &[usize]| tests.iter().map(|&test| outcomes[test].fraction).fold(1.0, f64::min);
    let subtasks: Vec<f64> =
        suite.subtasks.iter().map(|subtask| subtask.points * worst(&subtask.tests)).collect();
    let of_tests =
        suite.tests.iter().zip(&outcomes).map(|(test, outcome)| test.points * outcome.fraction);
    let score = rounded(subtasks.iter().copied().chain(of_tests).chain([suite.free_points]).sum());
    Ok(Card { outcomes, order, subtasks: subtasks.into_iter().map(rounded).collect(), score })
}

fn trial(arena: &Arena, submission: &Submission, test: &Test) -> Result<Outcome, JudgeError> {
    let (input, answer) = (test.input.bytes(arena.problem)?, test.answer.bytes(arena.problem)?);
    let mut outcome = arena.trial(submission, &input, Some(&answer))?;
    let files = outcome.execution.created.iter_mut().map(|(_, bytes)| bytes);
    for bytes in files.chain(&mut outcome.output).chain([&mut outcome.execution.stdout]) {
        bytes.truncate(KEPT_BYTES);
        bytes.shrink_to_fit();
    }
    Ok(outcome)
}
