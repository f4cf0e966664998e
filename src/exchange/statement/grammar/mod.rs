//! From a statement's prose to `input.format`.
//!
//! The layout: `segments` cuts the input section by lines, `mentions` finds the values in each,
//! `readings` lists what they may mean, and `layout` lets the examples choose. The constraints:
//! `items` cuts the restrictions apart, `chains` reads mathematics and `predicates` words,
//! `subjects` finds what they are about, and `constraints` keeps what the examples bear out.

mod announcements;
mod chains;
mod constraints;
mod items;
mod layout;
mod maths;
mod mentions;
mod predicates;
mod readings;
mod remarks;
mod segments;
mod sketch;
mod story;
mod subjects;
mod symbols;
#[cfg(test)]
mod tests;
mod tokens;

use super::Prose;
use crate::format::Format;
use crate::format::generate::{Generator, Obstacle, Recipe};
use crate::problem::DOUBT_MARK;
use constraints::{Findings, Gatherer};
use subjects::Subjects;
use symbols::Symbols;
use tokens::Section;

/// Each reading is tried on every example, so only a few short ones are used.
const MOST_EXAMPLES: usize = 6;
const LONGEST_EXAMPLE: usize = 4000;
const LONGEST_QUOTE: usize = 300;
/// Enough small inputs to enter every branch of a format.
const TRIAL_INPUTS: u64 = 12;

#[derive(Debug, Default)]
pub(crate) struct Description {
    /// The text of `input.format`; `None` if no layout fits the examples.
    pub(crate) source: Option<String>,
    /// In the statement's own words.
    pub(crate) not_understood: Vec<String>,
    /// For each bound that the statement does not give, a line to add.
    pub(crate) missing_bounds: Vec<String>,
    /// What was written, and what it was read as.
    pub(crate) repairs: Vec<(String, String)>,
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
    let Some(layout) = layout::choose(&input, &symbols, examples) else {
        return Description {
            not_understood: prose.input.iter().map(|words| shortened(words)).collect(),
            ..Description::default()
        };
    };
    let subjects = Subjects {
        fields: sketch::fields(&layout.parts),
        tokens: &input.tokens,
        aliases: vec![],
        named_outright: vec![],
    };
    let plain = sketch::text(&layout.parts, false);
    let mut gatherer = Gatherer {
        subjects,
        layout: plain,
        examples,
        is_pasted: prose.is_pasted,
        findings: Findings::default(),
        signs: vec![],
    };
    for (field, _) in sketch::fields(&layout.parts) {
        if let Some(length) = &field.length {
            gatherer.add(
                &format!("len({}) == {length}", field.name),
                &input.quote(&input.tokens[field.topic.clone()]),
            );
        }
    }
    gatherer.read_restrictions(&restrictions, &symbols);
    gatherer.read_input(&input);
    gatherer.read_story(&story, &input);
    gatherer.add_signs();
    let mut findings = gatherer.findings;
    let whole = input.quote(&input.tokens);
    findings.not_understood.splice(
        ..0,
        layout
            .doubts
            .iter()
            .map(|doubt| if doubt.is_empty() { whole.clone() } else { doubt.clone() }),
    );
    composed(&sketch::text(&layout.parts, true), findings)
}

fn shortened(words: &str) -> String {
    words
        .char_indices()
        .nth(LONGEST_QUOTE)
        .map_or_else(|| words.to_owned(), |(end, _)| format!("{}…", &words[..end]))
}

fn composed(layout: &str, mut findings: Findings) -> Description {
    let mut source: String = layout.lines().map(|line| if line.trim_start().starts_with('#') { shortened(line) } else { line.to_owned() } + "\n").collect();
    source += "\nwhere\n";
    for rule in &findings.rules {
        source.extend(
            rule.text.lines().map(|line| format!("{line:32} # {}\n", shortened(&rule.quote))),
        );
    }
    let Ok(format) = Format::parse(&source) else { return Description::default() };
    let (generator, mut missing_bounds) = (Generator::new(&format), Vec::<String>::new());
    for seed in 0..TRIAL_INPUTS {
        match generator.generate(&Recipe::of_seed(seed).capped(8), &|_| true) {
            Ok(made) => missing_bounds.extend(made.assumed),
            // Constraints that no input can meet were misread, or are past what can be built.
            Err(obstacle) => {
                let named =
                    if let Obstacle::Constraints(named) = obstacle { named } else { vec![] };
                let culprits = findings.rules.iter().filter(|rule| {
                    named.is_empty()
                        || named.iter().any(|constraint| rule.text.contains(&constraint.text))
                });
                findings.not_understood.extend(culprits.map(|rule| rule.quote.clone()));
                break;
            }
        }
    }
    // One line for each name is enough.
    let name = |line: &String| {
        line.split(' ').find(|word| word.contains(char::is_alphabetic)).map(str::to_owned)
    };
    missing_bounds.sort_by_key(name);
    missing_bounds.dedup_by_key(|line| name(line));
    let mut not_understood: Vec<String> = Vec::new();
    for words in findings.not_understood.iter().map(|words| shortened(words)) {
        not_understood.extend((!not_understood.contains(&words)).then_some(words.clone()));
    }
    for (mark, lines) in [(DOUBT_MARK, &not_understood), ("#", &findings.remarks)] {
        source.extend(lines.iter().take(40).enumerate().map(|(at, words)| {
            format!("{}{mark} {}\n", if at == 0 { "\n" } else { "" }, shortened(words))
        }));
    }
    let mut repairs: Vec<_> =
        findings.repairs.into_iter().map(|repair| (repair.written, repair.read)).collect();
    repairs.dedup();
    Description {
        source: Some(source),
        is_complete: not_understood.is_empty(),
        not_understood,
        missing_bounds,
        repairs,
    }
}
