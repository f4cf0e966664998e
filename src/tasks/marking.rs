//! The step that scores one solution and looks into its first failure, alone or in a class.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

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
use crate::judge::{JudgeError, Role};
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
    look_into(inquiry, &run_tests(inquiry, suite, effort)?, effort)
}

/// A score, and the failure that is worth looking into.
pub(super) struct Tested {
    card: Scorecard,
    failing: Option<Failing>,
}

/// It takes all the cores, and times must not be disturbed meanwhile.
pub(super) fn run_tests(
    inquiry: Inquiry,
    suite: &Suite,
    effort: Effort,
) -> Result<Tested, JudgeError> {
    let Inquiry { arena, submission, job, .. } = inquiry;
    let ended = AtomicUsize::new(0);
    let outcomes = score(arena, suite, submission, effort.patience, &|| {
        let done = ended.fetch_add(1, Relaxed) + 1;
        job.progress(Activity::Testing { done, all: suite.tests.len() });
    })?;
    warn_of_spare_blanks(inquiry, suite, &outcomes)?;
    let (mut first_sure, mut doubted) = (None, Vec::new());
    for test in outcomes.failures() {
        if arena.doubts(&Failing::of_test(arena, suite, &outcomes, test)?)?.is_empty() {
            first_sure.get_or_insert(test);
        } else {
            doubted.push(test);
        }
    }
    let card = Scorecard::new(suite, &outcomes, &doubted);
    job.tell(Event::Scored(&card));
    let failing = match (first_sure.or(outcomes.first_failure()), effort.last_hunt) {
        (Some(test), _) => Some(Failing::of_test(arena, suite, &outcomes, test)?),
        (None, Some(plan)) if suite.origin == Origin::Generated => hunt_on(inquiry, plan)?,
        (None, _) => None,
    };
    Ok(Tested { card, failing })
}

pub(super) fn look_into(
    inquiry: Inquiry,
    tested: &Tested,
    effort: Effort,
) -> Result<Marking, JudgeError> {
    let (Inquiry { submission, job, .. }, card) = (inquiry, tested.card.clone());
    let Some(failing) = &tested.failing else {
        return Ok(Marking { verdict: Verdict::Accepted, card, failure: None });
    };
    let verdict = failing.outcome.verdict;
    // Each smaller input that is still too slow takes two time limits to show it.
    let most = if verdict == Verdict::TimeLimit { submission.limits.cpu } else { Duration::MAX };
    let failure = match inquiry.diagnose(failing, effort.shrinking.min(most)) {
        Ok(failure) => failure,
        Err(error @ (JudgeError::Cancelled | JudgeError::Failed { role: Role::Checker, .. })) => {
            return Err(error);
        }
        // The score stands even if no smaller input can be tried.
        Err(_) => {
            let failure = inquiry.without_hints(failing.clone(), Reduction::Unchanged)?;
            job.tell(Event::Failing(&failure));
            failure
        }
    };
    Ok(Marking { verdict, card, failure: Some(failure) })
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
