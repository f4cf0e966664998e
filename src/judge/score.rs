//! Runs a solution on every test, and adds up its points.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard};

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
/// Among inputs of up to this many bytes, the length says nothing of the work.
const SHORT_INPUT: usize = 200;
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

impl Patience {
    /// For one solution, which someone may be waiting for.
    pub(crate) fn for_one(runs_all: bool) -> Self {
        if runs_all { Self::AllTests } else { Self::Little }
    }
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
    let (ran, glanced) = (Mutex::default(), Mutex::default());
    let scoring = Scoring { arena, suite, submission, patience, progress, order, ran, glanced };

    let is_idle = scoring.run_first()?;
    let workers = if is_idle { IDLE_WORKERS } else { parallel::cores() };
    // Twice, since a larger test that ends in time shows that those stopped early may do so too.
    for _ in 0..2 {
        parallel::map(&scoring.order, workers, |&test| scoring.run_if_wanted(test))?;
    }
    scoring.confirm_times(!is_idle)?;
    // What a test was skipped for may have passed on its second run.
    scoring.order.iter().try_for_each(|&test| scoring.run_if_wanted(test))?;
    Ok(scoring.card())
}

struct Scoring<'a> {
    arena: &'a Arena<'a>,
    suite: &'a Suite,
    submission: &'a Submission,
    patience: Patience,
    progress: &'a (dyn Fn() + Sync),
    order: Vec<usize>,
    ran: Mutex<BTreeMap<usize, Outcome>>,
    glanced: Mutex<BTreeSet<usize>>,
}

impl Scoring<'_> {
    fn ran(&self) -> MutexGuard<'_, BTreeMap<usize, Outcome>> {
        self.ran.lock().expect("inserting cannot panic")
    }

    fn note(&self, test: usize, outcome: Outcome) {
        self.ran().insert(test, outcome);
        (self.progress)();
    }

    fn trial(&self, test: usize, cut: Option<f64>) -> Result<Outcome, JudgeError> {
        trial(self.arena, self.submission, &self.suite.tests[test], cut)
    }

    fn run(&self, test: usize) -> Result<Outcome, JudgeError> {
        let size = |test: usize| self.suite.tests[test].size.max(SHORT_INPUT);
        let is_slow =
            self.ran().iter().any(|(&other, it)| it.is_hopeless() && size(other) <= size(test));
        self.trial(test, is_slow.then_some(LEEWAY))
    }

    /// Alone, and again if it stalls: an antivirus can hold up a new program's first start.
    /// Returns whether the program only waits.
    fn run_first(&self) -> Result<bool, JudgeError> {
        let test = self.order[0];
        let outcome = self.run(test)?;
        let outcome = if outcome.is_idle() { self.run(test)? } else { outcome };
        let is_idle = outcome.is_idle();
        self.note(test, outcome);
        Ok(is_idle)
    }

    fn is_wanted(&self, test: usize) -> bool {
        self.patience == Patience::AllTests || !is_lost(self.suite, test, &self.ran())
    }

    fn run_if_wanted(&self, test: usize) -> Result<(), JudgeError> {
        if self.ran().contains_key(&test) || !self.is_wanted(test) {
            return Ok(());
        }
        let is_given_up = self.patience == Patience::Little
            && self.suite.subtasks.is_empty()
            && !self.suite.tests[test].is_example
            && ends_in_time_outs(&self.order, &self.ran());
        if let Some(outcome) = if is_given_up { self.glance(test)? } else { Some(self.run(test)?) }
        {
            self.note(test, outcome);
        }
        Ok(())
    }

    /// The outcome, if the test ends almost at once. Each gets one glance.
    fn glance(&self, test: usize) -> Result<Option<Outcome>, JudgeError> {
        let is_first = self.glanced.lock().expect("inserting cannot panic").insert(test);
        let outcome = is_first.then(|| self.trial(test, Some(GLANCE))).transpose()?;
        Ok(outcome.filter(|it| !matches!(it.execution.ending, Ending::TimeLimit { .. })))
    }

    /// Tests side by side slow one another down, so close times are taken again alone. So are
    /// hopeless ones, if `doubts_hopeless`, for as long as that helps.
    fn confirm_times(&self, mut doubts_hopeless: bool) -> Result<(), JudgeError> {
        for &test in &self.order {
            let Some(mut outcome) = self.ran().remove(&test) else { continue };
            if outcome.is_hopeless() && doubts_hopeless {
                outcome = self.trial(test, Some(LEEWAY))?;
                doubts_hopeless = !outcome.is_hopeless();
            }
            for _ in 0..BORDERLINE_RERUNS {
                if outcome.is_borderline() && self.is_wanted(test) {
                    outcome = self.run(test)?;
                }
            }
            self.ran().insert(test, outcome);
        }
        Ok(())
    }

    fn card(self) -> Card {
        let Self { suite, order, ran, .. } = self;
        let mut ran = ran.into_inner().expect("inserting cannot panic");
        let skipped: Vec<usize> =
            order.iter().copied().filter(|test| !ran.contains_key(test)).collect();
        if let Some(slow) = ran.values().find(|it| it.is_hopeless()).cloned() {
            ran.extend(skipped.iter().map(|&test| (test, slow.clone())));
        }
        let outcomes: Vec<Outcome> = ran.into_values().collect();
        let worst =
            |tests: &[usize]| tests.iter().map(|&test| outcomes[test].fraction).fold(1.0, f64::min);
        let subtasks: Vec<f64> =
            suite.subtasks.iter().map(|subtask| subtask.points * worst(&subtask.tests)).collect();
        let of_tests =
            suite.tests.iter().zip(&outcomes).map(|(test, outcome)| test.points * outcome.fraction);
        let score =
            rounded(subtasks.iter().copied().chain(of_tests).chain([suite.free_points]).sum());
        Card {
            outcomes,
            order,
            skipped,
            subtasks: subtasks.into_iter().map(rounded).collect(),
            score,
        }
    }
}

fn ends_in_time_outs(order: &[usize], ran: &BTreeMap<usize, Outcome>) -> bool {
    let largest_first = order.iter().rev().filter_map(|test| ran.get(test));
    largest_first.take_while(|it| it.is_hopeless()).count() >= SLOW_STREAK
}

fn is_lost(suite: &Suite, test: usize, ran: &BTreeMap<usize, Outcome>) -> bool {
    let mut own = suite.subtasks.iter().filter(|subtask| subtask.tests.contains(&test)).peekable();
    own.peek().is_some()
        && own.all(|subtask| {
            subtask.tests.iter().filter_map(|it| ran.get(it)).any(Outcome::is_hopeless)
        })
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
