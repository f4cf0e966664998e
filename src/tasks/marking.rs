//! The step that scores one solution and looks into its first failure, alone or in a class.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use serde::Serialize;

use super::counterexample::Counterexample;
use super::diagnosing::Inquiry;
use super::scorecard::Scorecard;
use super::searching::search;
use super::{Activity, Event};
use crate::judge::hints::Failing;
use crate::judge::hunt::{Hunt, Plan};
use crate::judge::reduce::Reduction;
use crate::judge::score::score;
use crate::judge::suite::{Origin, Suite};
use crate::judge::{JudgeError, Role};
use crate::problem::Verdict;

/// How long one solution is looked into, beyond its tests.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub(super) shrinking: Duration,
    /// For after a full score on tests that are only ciur's own.
    pub(super) last_hunt: Option<Plan>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Marking {
    pub(crate) verdict: Verdict,
    #[serde(flatten)]
    pub(crate) card: Scorecard,
    #[serde(skip)]
    pub(crate) failure: Option<Counterexample>,
}

pub(super) fn mark(inquiry: Inquiry, suite: &Suite, effort: Effort) -> Result<Marking, JudgeError> {
    let Inquiry { arena, submission, job, .. } = inquiry;
    let ended = AtomicUsize::new(0);
    let outcomes = score(arena, suite, submission, &|| {
        let done = ended.fetch_add(1, Relaxed) + 1;
        job.progress(Activity::Testing { done, all: suite.tests.len() });
    })?;
    let card = Scorecard::new(suite, &outcomes);
    job.tell(Event::Scored(&card));
    let failing = match (outcomes.first_failure(), effort.last_hunt) {
        (Some(test), _) => Some(Failing::of_test(arena, suite, &outcomes, test)?),
        (None, Some(plan)) if suite.origin == Origin::Generated => hunt_on(inquiry, plan)?,
        (None, _) => None,
    };
    let Some(failing) = failing else {
        return Ok(Marking { verdict: Verdict::Accepted, card, failure: None });
    };
    let verdict = failing.outcome.verdict;
    let failure = match inquiry.diagnose(&failing, effort.shrinking) {
        Ok(failure) => failure,
        Err(error @ (JudgeError::Cancelled | JudgeError::Failed { role: Role::Checker, .. })) => {
            return Err(error);
        }
        // The score stands even if no smaller input can be tried.
        Err(_) => {
            let failure = inquiry.without_hints(failing, Reduction::Unchanged);
            job.tell(Event::Failing(&failure));
            failure
        }
    };
    Ok(Marking { verdict, card, failure: Some(failure) })
}

/// Forty tests can miss a mistake that a thousand inputs show.
fn hunt_on(inquiry: Inquiry, plan: Plan) -> Result<Option<Failing>, JudgeError> {
    let Some(format) = inquiry.format else { return Ok(None) };
    let hunt = Hunt::new(inquiry.arena, inquiry.submission, format, plan)?.without_pinned_tests();
    let found = search(&hunt, inquiry.job)?;
    inquiry.job.tell(Event::HuntedOn { found: found.is_some() });
    Ok(found)
}
