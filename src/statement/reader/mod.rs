//! From a statement's prose to `input.format`.
//!
//! `passage` cuts the prose into tokens, which `tagging` tags once from the `lexicon`. The `engine`
//! composes the named `rules` into typed meanings. From those, `layout` lists costed readings of the
//! input section and lets the examples choose; `claims` turns what is said of the values into
//! formulas, and lists what it cannot; `presume` fills the gaps; and `source` writes it all down.

mod claims;
mod engine;
mod formula;
mod layout;
mod lexicon;
mod meaning;
mod numerals;
mod passage;
mod pasting;
mod pattern;
mod presume;
mod reason;
mod rule;
mod rules;
mod source;
mod tagging;
#[cfg(test)]
mod tests;
mod token;

pub(crate) use pasting::Repair;
pub(crate) use reason::Reason;
pub(crate) use source::Description;

use super::Prose;
use crate::format::Format;
use meaning::Cue;
use passage::Passage;
use tagging::Compared;
use token::{Token, sentences};

/// Each reading is tried on every example, so only a few short ones are used.
const MOST_EXAMPLES: usize = 6;
const LONGEST_EXAMPLE: usize = 4000;

/// What the reader has to go by, besides the prose.
#[derive(Clone, Copy)]
pub(crate) struct Evidence<'a> {
    pub(crate) examples: &'a [&'a str],
    /// Official inputs, if there are any.
    pub(crate) tests: &'a [&'a str],
    /// Words why a line is presumed.
    pub(crate) reasons: &'a dyn Fn(Reason) -> String,
}

/// Stands in for a missing input section: the words from each "se dau" up to the question.
fn given_in(story: &[String]) -> Vec<String> {
    let passage = Passage::new(story).analysed(&Compared::default());
    let given = |sentence: &[Token]| {
        let rest = &sentence[passage.find(sentence, &Cue::Given)?..];
        Some(passage.quote(&rest[..passage.find(rest, &Cue::Asked).unwrap_or(rest.len())]) + ".")
    };
    let lines: Vec<String> = sentences(&passage.tokens).filter_map(given).collect();
    if lines.is_empty() { story.to_vec() } else { lines }
}

pub(super) fn describe(prose: &Prose, evidence: Evidence) -> Description {
    let is_usable = |example: &&str| example.len() <= LONGEST_EXAMPLE && !example.trim().is_empty();
    let usable: Vec<&str> =
        evidence.examples.iter().copied().filter(is_usable).take(MOST_EXAMPLES).collect();
    let section = if prose.input.is_empty() { &given_in(&prose.story) } else { &prose.input };
    let passages = [&prose.story, section, &prose.restrictions].map(|it| Passage::new(it));
    let compared = Compared::among([&passages[1].tokens, &passages[2].tokens]);
    let [story, input, restrictions] = passages.map(|passage| passage.analysed(&compared));
    let chosen = |examples| {
        Some((
            layout::choose(&input, &story, &restrictions, &compared, examples, prose.is_pasted)?,
            examples,
        ))
    };
    // A later example may be misprinted, or cut wrongly from the page.
    let Some((mut layout, examples)) =
        chosen(&usable).or_else(|| chosen(usable.get(..1).filter(|_| usable.len() > 1)?))
    else {
        return Description::without_format(section);
    };
    let output = Passage::new(&prose.output).analysed(&compared);
    let task_cues = layout::task::cues(
        story.cues().chain(input.cues()),
        restrictions.cues().chain(output.cues()),
    );
    layout::task::mark(&mut layout.parts, &task_cues, examples);
    let mut gathered = claims::Gathered::new(&layout, &story, &input, examples, prose.is_pasted);
    gathered.read(restrictions, &output, &compared);
    let restrictions = Passage::new(&prose.restrictions).tagged(&compared);
    let questions = presume::Questions::of(&gathered.fields, &output, &restrictions);
    let presumed = presume::fill_gaps(&gathered, questions, &task_cues, evidence);
    let mut description = source::composed(gathered, presumed, evidence.reasons);
    let format = description.source.as_deref().and_then(|source| Format::parse(source).ok());
    description.is_complete &= format.is_some_and(|format| {
        evidence.examples.iter().all(|example| format.validate(example.as_bytes(), false).is_ok())
    });
    description
}
