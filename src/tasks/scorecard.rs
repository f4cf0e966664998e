//! How a solution did on a problem's tests.

use std::time::Duration;

use serde::Serialize;

use super::serialize::{self, Points};
use crate::judge::score::Card;
use crate::judge::suite::{Origin, Suite};
use crate::problem::Verdict;

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Scorecard {
    pub(crate) score: Points,
    pub(crate) max_score: Points,
    pub(crate) free_points: Points,
    pub(crate) origin: Origin,
    /// In the order they ran: the examples, then the smallest first.
    pub(crate) tests: Vec<TestResult>,
    pub(crate) subtasks: Vec<SubtaskResult>,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct TestResult {
    pub(crate) name: String,
    pub(crate) verdict: Verdict,
    pub(crate) fraction: Points,
    #[serde(rename = "cpu_ms", serialize_with = "serialize::milliseconds")]
    pub(crate) cpu: Duration,
    pub(crate) memory_kib: u64,
    pub(crate) is_example: bool,
    #[serde(skip)]
    pub(crate) is_reply: bool,
    /// It failed, but perhaps through no fault of the program's.
    #[serde(skip)]
    pub(crate) is_doubted: bool,
    #[serde(skip)]
    pub(crate) is_skipped: bool,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct SubtaskResult {
    pub(crate) score: Points,
    pub(crate) points: Points,
    pub(crate) tests: Vec<String>,
}

impl Scorecard {
    pub(super) fn new(suite: &Suite, card: &Card, doubted: &[usize]) -> Self {
        let test = |&place: &usize| TestResult {
            name: suite.tests[place].name.clone(),
            verdict: card.outcomes[place].verdict,
            fraction: Points(card.outcomes[place].fraction),
            cpu: card.outcomes[place].execution.cpu,
            memory_kib: card.outcomes[place].execution.memory_kib,
            is_example: suite.tests[place].is_example,
            is_reply: suite.tests[place].is_reply,
            is_skipped: card.skipped.contains(&place),
            is_doubted: doubted.contains(&place),
        };
        let subtasks = suite.subtasks.iter().zip(&card.subtasks);
        let subtasks = subtasks.map(|(subtask, &score)| SubtaskResult {
            score: Points(score),
            points: Points(subtask.points),
            tests: subtask.tests.iter().map(|&place| suite.tests[place].name.clone()).collect(),
        });
        Self {
            score: Points(card.score),
            max_score: Points(suite.total()),
            free_points: Points(suite.free_points),
            origin: suite.origin,
            tests: card.order.iter().map(test).collect(),
            subtasks: subtasks.collect(),
        }
    }

    pub(crate) fn passed(&self) -> usize {
        self.tests.iter().filter(|test| test.verdict == Verdict::Accepted).count()
    }
}
