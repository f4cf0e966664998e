//! The step that scores one solution and looks into its first failure, alone or in a class.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::counterexample::Counterexample;
use super::diagnosing::Inquiry;
use super::grades::Marking;
use super::scorecard::Scorecard;
use super::searching::search;
use super::{Activity, Event, Warning};
use crate::judge::compare::has_spare_blanks;
use crate::judge::failing::Failing;
use crate::judge::hunt::{Hunt, Plan};
use crate::judge::reduce::Reduction;
use crate::judge::score::{Card, Patience, score};
use crate::judge::suite::{Origin, Suite};
use crate::judge::{JudgeError, Outcome, Role};
use crate::problem::{Site, Verdict};

/// How long one solution is looked into, beyond its tests.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub(super) patience: Patience,
    pub(super) shrinking: Duration,
    /// For after a full score on tests that are only ciur's own.
    pub(super) last_hunt: Option<Plan>,
}

pub(super) fn mark(inquiry: Inquiry, suite: &Suite, effort: Effort) -> Result<Marking, JudgeError> {
    let Tested { card, failed } = run_tests(inquiry, suite, effort.patience)?;
    let failing = match (failed, effort.last_hunt) {
        (Some((test, outcome)), _) => {
            Some(Failing::of_test(inquiry.arena, &suite.tests[test], outcome)?)
        }
        (None, Some(plan)) if suite.origin == Origin::Generated => hunt_on(inquiry, plan)?,
        (None, _) => None,
    };
    let verdict = failing.as_ref().map_or(Verdict::Accepted, |it| it.outcome.verdict);
    let failure = failing.map(|it| look_into(inquiry, &it, effort.shrinking)).transpose()?;
    Ok(Marking { verdict, card, failure })
}

pub(super) struct Tested {
    pub(super) card: Scorecard,
    /// The test that is worth looking into, by its place in the suite.
    pub(super) failed: Option<(usize, Outcome)>,
}

/// It takes all the cores, and times must not be disturbed meanwhile.
pub(super) fn run_tests(
    inquiry: Inquiry,
    suite: &Suite,
    patience: Patience,
) -> Result<Tested, JudgeError> {
    let Inquiry { arena, submission, job, .. } = inquiry;
    let ended = AtomicUsize::new(0);
    let scored = score(arena, suite, submission, patience, &|| {
        let done = ended.fetch_add(1, Relaxed) + 1;
        job.progress(Activity::Testing { done, all: suite.tests.len() });
    })?;
    warn_of_spare_blanks(inquiry, suite, &scored)?;
    let outcome = |test: usize| scored.outcomes[test].clone();
    let (mut first_sure, mut doubted) = (None, Vec::new());
    for test in scored.failures() {
        if arena.doubts(&Failing::of_test(arena, &suite.tests[test], outcome(test))?)?.is_empty() {
            first_sure.get_or_insert(test);
        } else {
            doubted.push(test);
        }
    }
    let card = Scorecard::new(suite, &scored, &doubted);
    job.tell(Event::Scored(&card));
    let failed = first_sure.or(scored.first_failure()).map(|test| (test, outcome(test)));
    Ok(Tested { card, failed })
}

pub(super) fn look_into(
    inquiry: Inquiry,
    failing: &Failing,
    shrinking: Duration,
) -> Result<Counterexample, JudgeError> {
    // Each smaller input that is still too slow takes two time limits to show it.
    let is_slow = failing.outcome.verdict == Verdict::TimeLimit;
    let most = if is_slow { inquiry.submission.limits.cpu } else { Duration::MAX };
    match inquiry.diagnose(failing, shrinking.min(most)) {
        found @ (Ok(_)
        | Err(JudgeError::Cancelled | JudgeError::Failed { role: Role::Checker, .. })) => found,
        // The score stands even if no smaller input can be tried.
        Err(_) => {
            let failure = inquiry.without_hints(failing.clone(), Reduction::Unchanged)?;
            inquiry.job.tell(Event::Failing(&failure));
            Ok(failure)
        }
    }
}

fn warn_of_spare_blanks(inquiry: Inquiry, suite: &Suite, card: &Card) -> Result<(), JudgeError> {
    let problem = inquiry.arena.problem;
    let is_plain =
        problem.manifest.site == Some(Site::Pbinfo) && problem.manifest.checker.is_none();
    let passed = suite
        .tests
        .iter()
        .zip(&card.outcomes)
        .filter(|(test, outcome)| is_plain && test.is_example && outcome.is_accepted());
    for (test, outcome) in passed {
        if has_spare_blanks(
            outcome.output.as_deref().unwrap_or_default(),
            &test.answer.bytes(problem)?,
        ) {
            inquiry.job.warn(Warning::SpareBlanks);
            break;
        }
    }
    Ok(())
}

/// Forty tests can miss a mistake that a thousand inputs show.
fn hunt_on(inquiry: Inquiry, plan: Plan) -> Result<Option<Failing>, JudgeError> {
    let Some(format) = inquiry.format else { return Ok(None) };
    let hunt = Hunt::new(inquiry.arena, inquiry.submission, format, plan)?.without_pinned_tests();
    let found = search(inquiry, &hunt)?;
    let is_sure = found
        .as_ref()
        .map(|it| inquiry.arena.doubts(it))
        .transpose()?
        .is_some_and(|it| it.is_empty());
    inquiry.job.tell(Event::HuntedOn { found: found.is_some(), sure: is_sure });
    Ok(found)
}
