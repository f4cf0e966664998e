//! Adds a formula as far as the examples keep it.

use std::collections::BTreeSet;

use super::{Gathered, Known};
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch;
use crate::statement::reader::pasting::{self, Certainty};

impl Gathered<'_> {
    /// Adds those parts of `formula` that the examples keep. Returns whether all surely went in.
    pub(super) fn add(&mut self, formula: Formula, quote: &str) -> bool {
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
}
