//! What the statement says of the values: each sentence ends as formulas, a remark or a doubt.

mod announcements;
mod asides;
pub(super) mod columns;
pub(super) mod fields;
mod measures;
mod naming;
mod phrases;
mod qualities;
pub(super) mod ranges;
mod restrictions;
mod seams;
mod spelling;
mod story;
pub(super) mod structures;
mod subtasks;

use std::collections::BTreeSet;

use super::formula::{Formula, Relation, Term};
use super::layout::{Chosen, sketch};
use super::lexicon::Tag;
use super::meaning::{Cue, Quality};
use super::passage::Passage;
use super::pasting::{self, Certainty, Repair};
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
    layout_text: String,
    pub(super) examples: &'a [&'a str],
    is_pasted: bool,
    pub(super) known: Vec<Known>,
    pub(super) unread: Vec<String>,
    /// Those of `unread` that every connected graph keeps.
    pub(super) ways: Vec<String>,
    /// Sentences taken to say nothing of the input.
    pub(super) remarks: Vec<String>,
    pub(super) repairs: Vec<Repair>,
    pub(super) portions: Vec<Portion>,
    pub(super) free_points: Option<f64>,
    pub(super) restriction_cues: Vec<Cue>,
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
            ways: Vec::new(),
            remarks: Vec::new(),
            repairs: Vec::new(),
            portions: Vec::new(),
            free_points: None,
            restriction_cues: Vec::new(),
            speaks_of_graph: any(&story.tokens, Tag::Graph),
            speaks_of_arcs: any(&story.tokens, Tag::Directed) || any(&input.tokens, Tag::Directed),
            qualities: Vec::new(),
        }
    }

    pub(super) fn read(&mut self, restrictions: Passage, compared: &Compared) {
        for field in self.fields.all() {
            if let Some(rule) = field.own_rule() {
                self.add(rule, &self.fields.quote(field));
            }
        }
        self.restriction_cues = restrictions.cues().cloned().collect();
        self.speaks_of_graph |= any(&restrictions.tokens, Tag::Graph);
        self.speaks_of_arcs |= any(&restrictions.tokens, Tag::Directed);
        self.read_restrictions(restrictions, compared);
        self.read_announcements();
        self.read_story();
        self.read_structures();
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

    pub(super) fn is_said(&self, name: &str, quality: Quality) -> bool {
        self.qualities.iter().any(|(of, said, _)| of == name && *said == quality)
    }

    /// Adds those parts of `formula` that the examples keep. Returns whether all surely went in.
    fn add(&mut self, formula: Formula, quote: &str) -> bool {
        let parts = formula.parts();
        // No statement bounds a value by itself, so the sentence was about something else.
        !parts.iter().any(Formula::compares_with_itself)
            && parts
                .iter()
                .filter(|part| !self.add_whole(part, quote) && !self.add_links(part, quote))
                .count()
                == 0
    }

    /// With any power that pasting flattened put back.
    fn add_whole(&mut self, formula: &Formula, quote: &str) -> bool {
        let damaged = if self.is_pasted { quote } else { "" };
        let [sure, bold] = [Certainty::Sure, Certainty::Possible]
            .map(|it| pasting::with_powers(formula, damaged, it));
        let may_be_either = sure.0 != bold.0;
        let readings = [sure, bold].into_iter().enumerate().take(1 + usize::from(may_be_either));
        let mut kept = readings.filter(|(_, (formula, _))| self.is_kept_by(formula, self.examples));
        let Some((place, (formula, repairs))) = kept.next() else { return false };
        if !self.formulas().any(|known| *known == formula) {
            self.known.push(Known { formula, quote: quote.to_owned() });
        }
        self.repairs.extend(repairs);
        !may_be_either || place == 1
    }

    /// Keeps what it can of a chain that an example breaks. Returns whether that is all of it.
    fn add_links(&mut self, chain: &Formula, quote: &str) -> bool {
        let links = chain.links();
        if let [(count, Relation::Equal, most)] = links[..] {
            // "Toate testele au T = 20", of an example with fewer.
            let is_count = self.fields.of_term(count).is_some_and(|it| self.fields.is_count(it));
            let from = self.lowered(most, Relation::AtMost, count).filter(|_| is_count);
            let up_to = count.clone().is(Relation::AtMost, most.clone());
            return from
                .is_some_and(|from| self.add_whole(&up_to, quote) && self.add_whole(&from, quote));
        }
        if links.len() < 2 || self.is_kept_by(chain, self.examples) {
            return false;
        }
        let lost = links.into_iter().filter(|&(left, relation, right)| {
            let link = left.clone().is(relation, right.clone());
            if self.add_whole(&link, quote) || self.add_by_operation(&link, quote) {
                return false;
            }
            let lost = right.members().iter().filter(|value| {
                !self.add_whole(&left.clone().is(relation, (*value).clone()), quote)
                    && !self
                        .lowered(left, relation, value)
                        .is_some_and(|it| self.add_whole(&it, quote))
            });
            lost.count() > 0
        });
        lost.count() == 0
    }

    /// In rows `t a b`, the statement's `a ≤ b` may be meant only where the two are an interval.
    fn add_by_operation(&mut self, link: &Formula, quote: &str) -> bool {
        let is_in_its_row = |kind: &&sketch::Field| {
            let names = link.names();
            names.len() > 1
                && names
                    .iter()
                    .all(|name| self.fields.called(name).is_some_and(|it| it.topic == kind.topic))
        };
        let Some(kind) = self.fields.opener().filter(is_in_its_row) else { return false };
        let values = BTreeSet::from_iter(self.values(kind, self.examples));
        let cases = values.iter().map(|value| Term::name(&kind.name).among(Term::word(value)));
        cases
            .filter(|case| {
                self.add_whole(&Formula::When(case.clone().into(), link.clone().into()), quote)
            })
            .count()
            > 0
    }

    /// An example is often smaller than the statement allows, and a right program solves it all the
    /// same. So the least of a single, named value comes down to the examples'.
    fn lowered(&self, least: &Term, relation: Relation, value: &Term) -> Option<Formula> {
        let field = self.fields.called(value.as_name()?)?;
        let is_plain =
            field.is_named && field.is_single_integer() && !self.fields.is_repeated(field);
        let seen = self
            .values(field, self.examples)
            .into_iter()
            .filter_map(|it| it.parse::<u64>().ok())
            .min()?;
        (is_plain && least.is_constant() && relation.rises() && self.layout.doubts.is_empty())
            .then(|| Term::number(seen).is(Relation::AtMost, value.clone()))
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
