//! What the story tells of the input's shape.

use crate::statement::reader::engine::Chart;
use crate::statement::reader::meaning::{Category, Cue};
use crate::statement::reader::passage::Passage;
use crate::statement::reader::token::Token;

pub(super) struct Story {
    /// How many values the rows have that it writes out.
    pub(super) widths: Vec<usize>,
    pub(super) has_grid: bool,
}

impl Story {
    pub(super) fn new(story: &Passage, section: &Passage) -> Self {
        let rows = Chart::new(&story.tokens).scan::<Vec<Token>>(Category::Row);
        let is_of_grid = |cue: &Cue| matches!(cue, Cue::RowByRow | Cue::Grid(..) | Cue::Cell);
        Self {
            widths: rows.iter().map(|(names, _)| names.len()).collect(),
            has_grid: story.cues().chain(section.cues()).any(is_of_grid),
        }
    }
}
