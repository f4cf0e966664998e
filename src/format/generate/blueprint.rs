//! The rules of a format, with what the generator alone needs to know of it.

use std::collections::{BTreeMap, BTreeSet};

use crate::format::Format;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::Quantity;
use crate::format::analysis::rules::Rules;
use crate::format::expression::VarId;
use crate::format::layout::{LayoutItem, Repetition};

#[derive(Default)]
pub(super) struct Blueprint {
    pub(super) rules: Rules,
    /// The ends that the format's author gave each count and length.
    pub(super) written_counts: BTreeMap<Quantity, Interval>,
    /// There is no count or length, so a cap applies to every value.
    pub(super) caps_everything: bool,
    /// About how many bytes each variable takes in the text.
    pub(super) bytes: Vec<f64>,
    /// Only reading an input back shows whether it keeps the layout.
    pub(super) must_read_back: bool,
    /// The sizes whose upper end follows from the format, with no default.
    pub(super) bounded_sizes: BTreeSet<Quantity>,
    /// For each value that is no size, the later counts that it may hold down.
    pub(super) held_counts: BTreeMap<VarId, Vec<Quantity>>,
    /// The columns in which each row bounds the next, as in `y[i] < x[i+1]`.
    pub(super) chained: BTreeSet<VarId>,
    /// It is for a rescue, and so has rules that would change what a seed has always given.
    pub(super) is_careful: bool,
}

impl Blueprint {
    /// Whether `var` counts blocks of several lines that share a bounded sum of their sizes. Single
    /// lines are more often the parts of one case, as words or lists of neighbours are.
    pub(super) fn counts_cases(&self, format: &Format, var: VarId) -> bool {
        self.rules.budgets.iter().any(|budget| {
            let repeat = &format[budget.repeat];
            let Repetition::Count(count) = &repeat.extent else { return false };
            let has_lines =
                repeat.body.iter().rev().skip(1).any(|item| matches!(item, LayoutItem::EndLine));
            let is_size =
                |of: VarId| format[of].kind.is_text() || self.rules.is_count(Quantity::Value(of));
            has_lines
                && count.refs().any(|it| it.var == var)
                && budget.term.refs().any(|it| is_size(it.var))
        })
    }

    pub(super) fn is_capped(&self, quantity: Quantity) -> bool {
        self.rules.is_size(quantity)
            || self.caps_everything && matches!(quantity, Quantity::Value(_))
    }
}
