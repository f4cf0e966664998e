//! Every phrase that the reader knows. To add one, add a rule to the list of its category.
//!
//! `pattern.rs` describes the patterns. A test runs each rule on its own examples.

mod chains;
mod clauses;
mod cues;
mod fillers;
mod given;
mod layout;
mod letters;
mod passing;
mod predicates;
mod presumable;
mod purposes;
mod questions;
mod scoring;
mod terms;

use std::sync::LazyLock;

use super::meaning::{Category, Meaning};
use super::rule::{Compiled, Rule};

pub(super) fn of_category(category: Category) -> &'static [Compiled] {
    static ALL: LazyLock<Vec<Vec<Compiled>>> =
        LazyLock::new(|| Category::ALL.iter().map(|&category| listed(category)).collect());
    &ALL[category as usize]
}

fn listed(category: Category) -> Vec<Compiled> {
    fn compiled<T: Into<Meaning> + 'static>(rules: &[Rule<T>]) -> Vec<Compiled> {
        rules.iter().map(Rule::compiled).collect()
    }
    match category {
        Category::Atom => compiled(terms::ATOMS),
        Category::Power => compiled(terms::POWERS),
        Category::Product => compiled(terms::PRODUCTS),
        Category::Sum => compiled(terms::SUMS),
        Category::Amount => compiled(terms::AMOUNTS),
        Category::Wording => compiled(terms::WORDINGS),
        Category::Phrase => compiled(terms::PHRASES),
        Category::Subject => compiled(terms::SUBJECTS),
        Category::Subjects => compiled(terms::SUBJECT_LISTS),
        Category::Derived => compiled(terms::DERIVED),
        Category::Side => compiled(terms::SIDES),
        Category::Relation => compiled(predicates::RELATIONS),
        Category::Unit => compiled(predicates::UNITS),
        Category::Set => compiled(predicates::SETS),
        Category::Letters => compiled(letters::LETTERS),
        Category::Alphabet => compiled(letters::ALPHABETS),
        Category::Predicate => compiled(predicates::PREDICATES),
        Category::Joint => compiled(predicates::JOINTS),
        Category::Choice => compiled(predicates::CHOICES),
        Category::Predicates => compiled(predicates::PREDICATE_LISTS),
        Category::Filler => compiled(fillers::FILLERS),
        Category::Scope => compiled(fillers::SCOPES),
        Category::Chain => compiled(chains::CHAINS),
        Category::Clause => compiled(clauses::CLAUSES),
        Category::Sentence => compiled(clauses::SENTENCES),
        Category::Introduction => compiled(given::INTRODUCTIONS),
        Category::Heading => compiled(given::HEADINGS),
        Category::Given => compiled(given::GIVEN),
        Category::Block => compiled(cues::BLOCKS),
        Category::Cases => compiled(cues::CASES),
        Category::Score => compiled(cues::SCORES),
        Category::Presumable => compiled(presumable::PROMISES),
        Category::Gloss => compiled(purposes::GLOSSES),
        Category::Condition => compiled(purposes::CONDITIONS),
        Category::Question => compiled(questions::QUESTIONS),
        Category::Permission => compiled(questions::PERMISSIONS),
        Category::Row => compiled(layout::ROWS),
        Category::Place => compiled(layout::PLACES),
        Category::Noun => compiled(layout::NOUNS),
        Category::Names => compiled(layout::NAMES),
        Category::Announcement => compiled(layout::ANNOUNCEMENTS),
        Category::Operation => compiled(layout::OPERATIONS),
        Category::Cue => [
            cues::OF_LAYOUT,
            purposes::OF_PURPOSE,
            scoring::POINTS,
            cues::OF_STRUCTURE,
            cues::OF_NARROWING,
            passing::DESCRIPTIONS,
        ]
        .into_iter()
        .flat_map(compiled)
        .collect(),
    }
}
