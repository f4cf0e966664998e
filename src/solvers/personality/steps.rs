//! How personality's answer is reached, as data.

use serde::Serialize;

use super::{Strength, factorise, tuned::Podium};
use crate::solvers::Error;
use crate::text::list::Fold;

/// Up to this many scores, every one is shown.
const SHOWN_SCORES: u64 = 12;
const SUMMARY_PLACES: usize = 5;

#[derive(Debug, Serialize)]
pub(crate) struct Steps {
    pub(crate) count: u64,
    /// True if `scores` has only the strongest few, in place of all in their order.
    pub(crate) summarised: bool,
    pub(crate) scores: Vec<Score>,
    pub(crate) winner: Strength,
    /// The strongest of the other scores.
    pub(crate) runner_up: Option<Strength>,
    pub(crate) decided_by: Rule,
    pub(crate) answer: u64,
}

#[derive(Debug, Serialize)]
pub(crate) struct Score {
    #[serde(flatten)]
    pub(crate) strength: Strength,
    /// Each prime with its exponent.
    pub(crate) factors: Vec<(u64, u32)>,
}

/// What separates the winner from the runner-up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rule {
    OnlyScore,
    Exponent,
    Prime,
    Score,
}

#[derive(Default)]
pub(crate) struct Recorder {
    count: u64,
    all: Vec<u64>,
    podium: Podium<SUMMARY_PLACES>,
}

impl Recorder {
    pub(crate) fn finish(self) -> Result<Steps, Error> {
        let best = self.podium.finish();
        let (winner, runner_up) = (*best.first().ok_or(Error::NoValues)?, best.get(1).copied());
        let decided_by = match runner_up {
            None => Rule::OnlyScore,
            Some(other) if other.exponent != winner.exponent => Rule::Exponent,
            Some(other) if other.prime != winner.prime => Rule::Prime,
            Some(_) => Rule::Score,
        };
        let summarised = self.count > SHOWN_SCORES;
        let shown =
            if summarised { best } else { self.all.into_iter().map(Strength::of).collect() };
        let with_factors =
            |strength: Strength| Score { strength, factors: factorise(strength.score).collect() };
        let scores = shown.into_iter().map(with_factors).collect();
        let count = self.count;
        let answer = winner.score;
        Ok(Steps { count, summarised, scores, winner, runner_up, decided_by, answer })
    }
}

impl Fold for Recorder {
    type Digest = ();

    fn expect(&mut self, count: u64) {
        self.count = count;
    }

    fn absorb(&mut self, (): &(), scores: &[u64]) {
        if self.count <= SHOWN_SCORES {
            self.all.extend(scores);
        }
        self.podium.offer(scores);
    }
}
