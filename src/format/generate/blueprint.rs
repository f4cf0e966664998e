//! The rules of a format, with what the generator alone needs to know of it.

use std::collections::BTreeMap;

use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::Quantity;
use crate::format::analysis::rules::Rules;

#[derive(Default)]
pub(super) struct Blueprint {
    pub(super) rules: Rules,
    /// The ends that the format's author gave each count and length.
    pub(super) written_counts: BTreeMap<Quantity, Interval>,
    /// There is no count or length, so a cap applies to every value.
    pub(super) caps_everything: bool,
    /// About how many bytes each variable takes in the text.
    pub(super) bytes: Vec<f64>,
    pub(super) has_free_text: bool,
}

impl Blueprint {
    pub(super) fn is_capped(&self, quantity: Quantity) -> bool {
        self.rules.is_size(quantity)
            || self.caps_everything && matches!(quantity, Quantity::Value(_))
    }
}
