//! From a statement's prose to its `input.format`.

use super::Prose;

#[derive(Debug, Default)]
pub(super) struct Description {
    /// The text of `input.format`.
    pub source: Option<String>,
    pub not_understood: Vec<String>,
    /// The lines to add.
    pub missing_bounds: Vec<String>,
    /// As written, and as read.
    pub repairs: Vec<(String, String)>,
    pub is_complete: bool,
}

pub(super) fn describe(prose: &Prose, _examples: &[&str]) -> Description {
    Description { not_understood: prose.input.clone(), ..Description::default() }
}
