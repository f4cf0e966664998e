//! An input that a solution fails on.

use super::Outcome;
use crate::format::generate::Recipe;
use crate::problem::Verdict;
use crate::run::{Fault, FaultKind};

#[derive(Debug, Clone)]
pub(crate) struct Failing {
    pub(crate) input: Vec<u8>,
    /// The problem's own files or programs gave it, so it is allowed whatever the format knows.
    pub(crate) is_vouched: bool,
    /// `None` if nothing can give it.
    pub(crate) answer: Option<Vec<u8>>,
    pub(crate) outcome: Outcome,
    /// What it was generated from, before any shrinking.
    pub(crate) recipe: Option<Recipe>,
    /// Set if it was the checking build or a twin that showed it, and not the usual build.
    pub(crate) fault: Option<Fault>,
}

/// What a program with this fault is said to get, whatever its usual build did.
pub(super) fn verdict_of(fault: &Fault) -> Verdict {
    match fault.kind {
        FaultKind::NarrowType | FaultKind::ShortArray => Verdict::WrongAnswer,
        _ => Verdict::RuntimeError,
    }
}
