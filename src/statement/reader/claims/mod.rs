//! What the statement says of the values: each sentence ends as formulas, a remark or a doubt.

mod adding;
mod aliases;
mod announcements;
mod asides;
mod bearers;
mod branches;
pub(super) mod columns;
mod counts;
mod descriptions;
mod elimination;
pub(super) mod fields;
mod guarantees;
mod headings;
mod items;
mod measures;
mod mismatches;
mod naming;
pub(super) mod phrases;
mod places;
mod qualities;
pub(super) mod ranges;
mod restrictions;
mod seams;
pub(super) mod spelling;
mod story;
mod strays;
pub(super) mod structures;
mod subjects;
mod subtasks;
mod tails;
mod units;

use super::formula::{Formula, Relation, Term};
use super::layout::{Chosen, sketch};
use super::lexicon::Tag;
use super::meaning::{Cue, Quality, Scope};
use super::passage::Passage;
use super::pasting::Repair;
use super::reason::Reason;
use super::tagging::Compared;
use super::token::any;
use crate::format::Format;
use fields::Fields;
use ranges::Ranges;
pub(super) use subtasks::Portion;

/// A line of the format's `where`, and the statement's words for it.
pub(super) struct Known {
    pub(super) formula: Formula,
    pub(super) quote: String,
}

pub(super) struct Gathered<'a> {
    pub(super) fields: Fields<'a>,
    pub(super) layout: &'a Chosen,
    pub(super) layout_text: String,
    pub(super) examples: &'a [&'a str],
    is_pasted: bool,
    pub(super) known: Vec<Known>,
    pub(super) unread: Vec<String>,
    /// Those of `unread` that hold if something is presumed for that reason.
    pub(super) presumable: Vec<(Reason, String)>,
    /// Sentences taken to say nothing of the input.
    pub(super) remarks: Vec<String>,
    /// Sentences outside the restrictions that were read as restrictions.
    settled: Vec<String>,
    pub(super) repairs: Vec<Repair>,
    pub(super) portions: Vec<Portion>,
    pub(super) free_points: Option<f64>,
    pub(super) restriction_cues: Vec<Cue>,
    /// The names in the restrictions, in lower case.
    pub(super) restricted: Vec<String>,
    /// The case that the restriction being read stands under.
    heading: Option<Scope>,
    speaks_of_graph: bool,
    speaks_of_arcs: bool,
    /// What is said of a field without being a formula by itself, such as that it is natural.
    qualities: Vec<(String, Quality, String)>,
}

impl<'a> Gathered<'a> {
    pub(super) fn new(
        layout: &'a Chosen,
        story: &'a Passage,
        input: &'a Passage,
        examples: &'a [&'a str],
        is_pasted: bool,
    ) -> Self {
        Self {
            fields: Fields::new(sketch::fields(&layout.parts), story, input),
            layout,
            layout_text: sketch::text(&layout.parts, false),
            examples,
            is_pasted,
            known: Vec::new(),
            unread: layout.doubts.clone(),
            presumable: Vec::new(),
            remarks: Vec::new(),
            settled: Vec::new(),
            repairs: Vec::new(),
            portions: Vec::new(),
            free_points: None,
            restriction_cues: Vec::new(),
            restricted: Vec::new(),
            heading: None,
            speaks_of_graph: any(&story.tokens, Tag::Graph),
            speaks_of_arcs: any(&story.tokens, Tag::Directed) || any(&input.tokens, Tag::Directed),
            qualities: Vec::new(),
        }
    }

    pub(super) fn read(&mut self, restrictions: Passage, output: &Passage, compared: &Compared) {
        for field in self.fields.all() {
            if let Some(rule) = field.own_rule() {
                self.add(rule, &self.fields.quote(field));
            }
        }
        self.restriction_cues = restrictions.cues().cloned().collect();
        self.restricted = restrictions
            .tokens
            .iter()
            .filter(|it| it.is(Tag::Name))
            .map(|it| it.key.clone())
            .collect();
        self.speaks_of_graph |= restrictions
            .tokens
            .iter()
            .any(|it| it.is(Tag::Graph) || ["conexa", "dependente"].contains(&&*it.key));
        self.speaks_of_arcs |= any(&restrictions.tokens, Tag::Directed);
        self.read_restrictions(restrictions, compared);
        self.read_headings();
        self.read_announcements();
        self.read_guarantees(output);
        self.read_story();
        self.read_conditions();
        self.read_structures();
        self.bound_in_every_branch();
        self.bound_in_every_operation();
        self.add_signs();
    }

    /// The layout with `formulas` as its constraints, if that is a format.
    pub(super) fn format_with<'f>(
        &self,
        formulas: impl IntoIterator<Item = &'f Formula>,
    ) -> Option<Format> {
        let lines: String = formulas.into_iter().map(|formula| format!("{formula}\n")).collect();
        Format::parse(&format!("{}where\n{lines}", self.layout_text)).ok()
    }

    pub(super) fn is_kept_by(&self, formula: &Formula, inputs: &[&str]) -> bool {
        let keeps =
            |format: Format| inputs.iter().all(|it| format.validate(it.as_bytes(), false).is_ok());
        self.format_with([formula]).is_some_and(keeps)
    }

    pub(super) fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.known.iter().map(|known| &known.formula)
    }

    /// Grows whenever something is read of the input.
    fn learnt(&self) -> usize {
        self.known.len() + self.qualities.len()
    }

    pub(super) fn is_said(&self, name: &str, quality: Quality) -> bool {
        self.qualities.iter().any(|(of, said, _)| of == name && *said == quality)
    }

    /// Every value of `field` in `inputs`.
    pub(super) fn values(&self, field: &sketch::Field, inputs: &[&str]) -> Vec<String> {
        let Some(layout) = self.format_with([]) else { return Vec::new() };
        let inputs = inputs.iter().filter_map(|input| layout.accept(input));
        inputs.flat_map(|input| layout.values_of(&input, &field.name)).collect()
    }

    /// "Natural" and "nenul" become bounds only where the other bounds do not say as much.
    fn add_signs(&mut self) {
        let ranges = Ranges::of(self.formulas());
        for field in
            self.fields.all().into_iter().filter(|field| field.is_number() && !field.is_task)
        {
            let said = |wanted| {
                let mut qualities = self.qualities.iter();
                qualities
                    .find(|(of, quality, _)| *of == field.name && *quality == wanted)
                    .map(|it| it.2.clone())
            };
            let each = self.fields.each(field);
            let least = ranges.of_term(&each).0;
            // "De tip int, pozitive" narrows the type down.
            let is_stated = least > f64::from(i32::MIN);
            let (formula, quote) = match (said(Quality::Natural), said(Quality::Nonzero)) {
                (_, Some(quote)) if least == 0.0 => {
                    (each.is(Relation::Unequal, Term::number(0)), quote)
                }
                (Some(_), Some(quote)) if !is_stated => {
                    (Term::number(0).is(Relation::Less, each), quote)
                }
                (Some(quote), None) if !is_stated => {
                    (Term::number(0).is(Relation::AtMost, each), quote)
                }
                (_, Some(quote)) if least < 0.0 => {
                    (each.is(Relation::Unequal, Term::number(0)), quote)
                }
                _ => continue,
            };
            self.add(formula, &quote);
        }
    }
}
