//! What the parts of one attempt remember, and tell each other.

use std::collections::HashSet;

use super::columns::ColumnShape;
use super::pools::Planned;
use super::random::Random;
use super::values::Sampler;
use crate::format::Table;
use crate::format::expression::{LoopId, VarId};
use crate::format::number::Number;

#[derive(Clone, Default)]
pub(super) struct LoopState {
    pub(super) is_running: bool,
    pub(super) is_finished: bool,
    /// How often it has been started.
    pub(super) entries: u64,
}

pub(super) struct VarState {
    pub(super) shape: ColumnShape,
    pub(super) sampler: Sampler,
    pub(super) plan: ColumnPlan,
    pub(super) decimals: usize,
    /// The least and the greatest value in its latest column.
    pub(super) seen: Option<(Number, Number)>,
    pub(super) words_seen: HashSet<Vec<char>>,
    /// Known while a long loop of integers runs.
    pub(super) row_range: Option<RowRange>,
}

/// The least and the greatest value; the ends of `i64` where there is none.
pub(super) type Ends = (i64, i64);

/// The range of a column in any row of its loop.
#[derive(Clone, Copy)]
pub(super) struct RowRange {
    /// While its partner, if it has one, has no value.
    pub(super) alone: Ends,
    pub(super) partner: Option<Partner>,
}

/// The one other column of its row that bounds a column, as y does x in `x < y`.
#[derive(Clone, Copy)]
pub(super) struct Partner {
    pub(super) slot: usize,
    /// Of the column less its partner.
    pub(super) difference: Ends,
    /// What the column's other bounds allow.
    pub(super) steady: Ends,
}

impl VarState {
    pub(super) fn new(shape: ColumnShape, random: &mut Random) -> Self {
        Self {
            shape,
            sampler: Sampler::new(shape.values, 1, random),
            plan: ColumnPlan::default(),
            decimals: 0,
            seen: None,
            words_seen: HashSet::new(),
            row_range: None,
        }
    }
}

/// The values meant for a column. For a real, they are its digits.
#[derive(Default)]
pub(super) struct ColumnPlan {
    pub(super) values: Planned,
    /// They have a property that changing one would break.
    pub(super) is_structured: bool,
    /// They are known to meet every constraint that could be checked row by row.
    pub(super) is_final: bool,
    /// They are inside the bounds of every row, but a restriction may still refuse one.
    pub(super) is_in_range: bool,
    /// It spans the rows of the loop around its own, too.
    pub(super) spans_matrix: bool,
    /// Where each row's list starts, and the last ends, if the lists of a matrix differ in length.
    pub(super) starts: Vec<usize>,
    /// It was made before its own loop started.
    pub(super) is_early: bool,
}

/// Whether a quantity is wanted for the current row, or for any row at all.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum WhichRow {
    Here,
    Anywhere,
}

/// How the columns in which each row bounds the next share out their range.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub(super) rises: bool,
    /// Each value goes no further than it must.
    pub(super) is_tight: bool,
}

/// What a count ranges over.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Counted {
    Rows(LoopId),
    Letters(VarId),
}

/// What an attempt made.
pub(super) struct Built {
    pub(super) text: String,
    pub(super) input: Table,
    pub(super) assumed: Vec<String>,
}

/// Why one attempt failed.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("an attempt failed: {self:?}")]
pub(super) enum Stuck {
    Constraints(Vec<usize>),
    Filter,
    TooLarge,
}

impl Stuck {
    pub(super) fn on(constraints: impl IntoIterator<Item = Option<usize>>) -> Self {
        let mut constraints: Vec<usize> = constraints.into_iter().flatten().collect();
        constraints.sort_unstable();
        constraints.dedup();
        Self::Constraints(constraints)
    }
}
