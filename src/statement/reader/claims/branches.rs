//! A constraint is skipped where one of its values is not read, so the others need their own.

use super::Gathered;
use super::ranges::Ranges;
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::{self, Case, Part};

/// Larger whole numbers are rounded as ranges are worked out.
const EXACT_BELOW: f64 = 9e15;

impl Gathered<'_> {
    /// After `1 ≤ x ≤ k ≤ 200`, k is at most 200 in the task that has no x too.
    pub(super) fn bound_in_every_branch(&mut self) {
        if !self.layout.parts.iter().any(|part| matches!(part, Part::If { .. })) {
            return;
        }
        for field in self.fields.select(|field| field.is_single_integer()) {
            let own = self.branches_with(&field.name);
            let may_be_skipped = |formula: &Formula| {
                let mut others = formula.names().into_iter().map(|it| self.branches_with(&it));
                others.any(|other| own.iter().zip(other).any(|(&own, other)| own && !other))
            };
            let each = self.fields.each(field);
            let chain = self
                .known
                .iter()
                .find(|it| may_be_skipped(&it.formula) && it.formula.names().contains(&field.name));
            let Some(quote) = chain.map(|it| it.quote.clone()) else { continue };
            let stated = Ranges::of(self.formulas()).of_term(&each);
            // `1 ≤ a[i] ≤ n` holds of an empty list too.
            let is_of_its_list = |formula: &Formula| {
                let mut lists =
                    self.fields.placed.iter().filter(|it| it.is_counted_by(&field.name));
                lists.any(|it| formula.names().contains(&it.field.name))
            };
            let sure =
                Ranges::of(self.formulas().filter(|it| !may_be_skipped(it) && !is_of_its_list(it)))
                    .of_term(&each);
            if stated.0 > sure.0 && stated.0 >= 0.0 {
                self.add(Term::number(stated.0).is(Relation::AtMost, each.clone()), &quote);
            }
            if stated.1 < sure.1 && (0.0..EXACT_BELOW).contains(&stated.1) {
                self.add(each.is(Relation::AtMost, Term::number(stated.1)), &quote);
            }
        }
    }

    /// After `1 ≤ x ≤ y ≤ n`, x is at most n in the operation that has no y too.
    pub(super) fn bound_in_every_operation(&mut self) {
        let mut shortened = Vec::new();
        for cases in sketch::cases(&self.layout.parts) {
            let has =
                |case: &Case, side: &Term| case.fields.iter().any(|it| side.mentions(&it.name));
            for (case, known) in
                cases.iter().flat_map(|case| self.known.iter().map(move |it| (case, it)))
            {
                let Formula::Chain(first, links) = &known.formula else { continue };
                let is_missing =
                    |side: &Term| !has(case, side) && cases.iter().any(|it| has(it, side));
                let sides = || [first].into_iter().chain(links.iter().map(|it| &it.1));
                if links.iter().all(|it| it.0.rises()) && sides().any(is_missing) {
                    let left: Vec<&Term> = sides().filter(|it| !is_missing(it)).collect();
                    let own =
                        left.array_windows().filter(|ends| ends.iter().any(|it| has(case, it)));
                    shortened.extend(own.map(|&[low, high]| {
                        (low.clone().is(Relation::AtMost, high.clone()), known.quote.clone())
                    }));
                }
            }
        }
        for (formula, quote) in shortened {
            self.add(formula, &quote);
        }
    }

    /// For each branch of the layout, and then for none of them, whether `name` is read there.
    fn branches_with(&self, name: &str) -> Vec<bool> {
        let has = |parts: &[Part]| sketch::fields(parts).iter().any(|it| it.field.name == name);
        let (branches, common): (Vec<_>, Vec<_>) =
            self.layout.parts.chunks(1).partition(|part| matches!(part, [Part::If { .. }]));
        let is_always_read = common.into_iter().any(has);
        let in_branches = branches.into_iter().map(|branch| is_always_read || has(branch));
        in_branches.chain([is_always_read]).collect()
    }
}
