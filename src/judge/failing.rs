//! An input that a solution fails on.

use super::Outcome;
use crate::format::generate::Recipe;
use crate::run::Fault;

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
    /// Set if it was the checking build that failed, and not the usual one.
    pub(crate) fault: Option<Fault>,
}
