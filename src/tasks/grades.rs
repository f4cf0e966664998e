//! How one solution did, alone or as a pupil's in a class.

use serde::Serialize;

use super::counterexample::Counterexample;
use super::scorecard::Scorecard;
use super::serialize::Points;
use crate::judge::class::Trouble;
use crate::problem::Verdict;

#[derive(Debug, Serialize)]
pub(crate) struct Marking {
    pub(crate) verdict: Verdict,
    #[serde(flatten)]
    pub(crate) card: Scorecard,
    #[serde(skip)]
    pub(crate) failure: Option<Counterexample>,
}

#[derive(Debug)]
pub(crate) struct Grade {
    pub(crate) pupil: String,
    /// The source that was chosen, in what the pupil handed in.
    pub(crate) source: Option<String>,
    pub(crate) marking: Result<Marking, Trouble>,
}

impl Grade {
    /// `None` if there was nothing to score, which is for the teacher to weigh.
    pub(crate) fn score(&self) -> Option<Points> {
        match &self.marking {
            Ok(marking) => Some(marking.card.score),
            Err(trouble) => matches!(trouble, Trouble::Rejected(_)).then_some(Points(0.0)),
        }
    }

    pub(crate) fn passes(&self) -> bool {
        self.marking.as_ref().is_ok_and(|marking| marking.failure.is_none())
    }
}
