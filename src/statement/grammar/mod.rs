//! From a statement's prose to `input.format`.
//!
//! The layout: `segments` cuts the input section at its `places`, `mentions` finds the values in
//! each, `readings`, `operations` and `guesses` list what they may mean, and `layout` lets the
//! examples choose among its `drafts`.
//!
//! The constraints come from the `restrictions`, which `pasting` repairs and `items` cuts apart,
//! from the input section's `announcements`, from the `story`, and from the `graphs` and other
//! `structures` that it describes. `chains` reads mathematics, and `clauses` words: `predicates`
//! for what is said, and `subjects` and `phrases` for what it is said of. `rules` keeps what the
//! examples bear out, `remarks` judges the rest, and `source` writes it all down.

mod alphabets;
mod announcements;
mod chains;
mod clauses;
mod descriptions;
mod drafts;
mod graphs;
mod guesses;
mod items;
mod layout;
mod maths;
mod mentions;
mod names;
mod operations;
mod pasting;
mod phrases;
mod places;
mod predicates;
mod readings;
mod remarks;
mod restrictions;
mod rules;
mod segments;
mod signs;
mod sketch;
mod source;
mod story;
mod structures;
mod subjects;
mod symbols;
#[cfg(test)]
mod tests;
mod tokens;
mod typos;
mod vocabulary;

use super::Prose;
use crate::format::Format;
pub(crate) use pasting::Repair;
use rules::{Findings, Gatherer};
use sketch::Placed;
use subjects::Subjects;
use symbols::Symbols;
use tokens::Section;

/// Each reading is tried on every example, so only a few short ones are used.
const MOST_EXAMPLES: usize = 6;
const LONGEST_EXAMPLE: usize = 4000;

#[derive(Debug, Default)]
pub(crate) struct Description {
    /// The text of `input.format`; `None` if no layout fits the examples.
    pub(crate) source: Option<String>,
    /// In the statement's own words.
    pub(crate) not_understood: Vec<String>,
    /// For each bound that the statement does not give, a line to add.
    pub(crate) missing_bounds: Vec<String>,
    pub(crate) repairs: Vec<Repair>,
    pub(crate) is_complete: bool,
}

pub(crate) fn describe(prose: &Prose, examples: &[&str]) -> Description {
    let usable: Vec<&str> = examples
        .iter()
        .copied()
        .filter(|example| example.len() <= LONGEST_EXAMPLE && !example.trim().is_empty())
        .take(MOST_EXAMPLES)
        .collect();
    let described = describe_by(prose, &usable);
    // A later example may be misprinted, or cut wrongly from the page.
    let mut description = if described.source.is_none() && usable.len() > 1 {
        describe_by(prose, &usable[..1])
    } else {
        described
    };
    let format = description.source.as_deref().and_then(|source| Format::parse(source).ok());
    description.is_complete &= format.is_some_and(|format| {
        examples.iter().all(|example| format.validate(example.as_bytes(), false).is_ok())
    });
    description
}

fn describe_by(prose: &Prose, examples: &[&str]) -> Description {
    let [story, input, restrictions] = [&prose.story, &prose.input, &prose.restrictions]
        .map(|paragraphs| Section::new(paragraphs));
    let symbols = Symbols::of([&input.tokens, &restrictions.tokens]);
    let Some(layout) = layout::choose(&input, &story, &symbols, examples) else {
        return Description {
            not_understood: prose.input.iter().map(|words| source::shortened(words)).collect(),
            ..Description::default()
        };
    };
    let placed = sketch::fields(&layout.parts);
    let mut gatherer = Gatherer {
        story: &story,
        input: &input,
        subjects: Subjects::new(placed.clone(), &input.tokens),
        layout: sketch::text(&layout.parts, false),
        examples,
        is_pasted: prose.is_pasted,
        findings: Findings { not_understood: layout.doubts.clone(), ..Findings::default() },
        signs: vec![],
    };
    for Placed { field, .. } in placed {
        if let Some(rule) = field.own_rule() {
            gatherer.add(&rule, &input.quote(&input.tokens[field.topic.clone()]).into());
        }
    }
    gatherer.read_restrictions(&restrictions, &symbols);
    gatherer.read_input();
    gatherer.read_story();
    gatherer.read_graphs();
    gatherer.read_structures();
    gatherer.add_signs();
    source::composed(&sketch::text(&layout.parts, true), gatherer.finish())
}
