//! What the story tells of the input's shape. It decides where an example fits several layouts by
//! chance, as one with as many rows as columns does.

use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::Term;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Cue};
use crate::statement::reader::passage::Passage;
use crate::statement::reader::token::{Token, any};

pub(super) struct Story {
    /// The names in each row that it writes out.
    pub(super) rows: Vec<Vec<Token>>,
    pub(super) has_grid: bool,
    /// The value that ends a list, wherever the statement says so.
    pub(super) end_mark: Option<String>,
    /// Its own, and the input section's.
    cues: Vec<Cue>,
}

pub(super) fn end_mark(cue: &Cue) -> Option<String> {
    if let Cue::EndsWith(end) = cue { Some(end.to_string()) } else { None }
}

impl Story {
    pub(super) fn new(story: &Passage, section: &Passage, restrictions: &Passage) -> Self {
        let rows = Chart::new(&story.tokens).scan::<Vec<Token>>(Category::Row);
        let is_of_grid = |cue: &Cue| matches!(cue, Cue::RowByRow | Cue::Grid(..) | Cue::Cell);
        let cues: Vec<Cue> = story.cues().chain(section.cues()).cloned().collect();
        let end_mark = cues.iter().chain(restrictions.cues()).find_map(end_mark);
        Self {
            rows: rows.into_iter().map(|(names, _)| names).collect(),
            has_grid: cues.iter().any(is_of_grid),
            end_mark,
            cues,
        }
    }

    /// The rows and columns of each grid that it measures by two of `counts`.
    pub(super) fn grids<'c>(&self, counts: &'c [Term]) -> Vec<[&'c Term; 2]> {
        let read = |size: &Term| counts.iter().find(|count| *count == size);
        let sizes = |cue: &Cue| match cue {
            Cue::Grid(rows, columns) => Some([read(rows)?, read(columns)?]),
            _ => None,
        };
        self.cues.iter().filter_map(sizes).collect()
    }

    /// Whether `words` speak of all the things that `count` counts, as "vârstele copiilor" and
    /// "vârsta fiecărui copil" do after "n copii".
    pub(super) fn counts_these(&self, count: &Term, words: &[Token]) -> bool {
        let are_all = |things: &Token| {
            words.array_windows().any(|[before, word]| {
                let is_definite = ["le", "lor", "ii"].iter().any(|end| word.key.ends_with(end));
                word.is_form_of(things) && (is_definite || before.key.starts_with("fiecar"))
            })
        };
        self.cues.iter().any(|cue| match cue {
            Cue::Counted(name, things) => count.as_name() == Some(name) && are_all(things),
            Cue::ListOf(name) => count.as_name() == Some(name) && any(words, Tag::Elements),
            _ => false,
        })
    }

    pub(super) fn counts_tests(&self, count: &Term) -> bool {
        self.cues.iter().any(|cue| {
            matches!(cue, Cue::Counted(name, things) if count.as_name() == Some(name) && things.is(Tag::Tests))
        })
    }

    /// Whether `words` are about edges, and `count` is that of the nodes.
    pub(super) fn counts_nodes_instead(&self, count: &Term, words: &[Token]) -> bool {
        any(words, Tag::Edge) && self.cues.contains(&Cue::Nodes(count.clone()))
    }
}
