//! The least and the greatest that each value can be, as far as plain comparisons tell.

use std::collections::HashMap;

use crate::statement::reader::formula::{Formula, Relation, Term};

pub(in crate::statement::reader) type Ends = (f64, f64);

const ANY: Ends = (f64::NEG_INFINITY, f64::INFINITY);
/// Bounds pass along a chain one link a round, and real chains are short.
const ROUNDS: usize = 5;

/// By each value's spelling without subscripts, such as `a` or `len(s)`.
#[derive(Default)]
pub(in crate::statement::reader) struct Ranges(HashMap<String, Ends>);

fn key(term: &Term) -> String {
    let bare =
        term.mapped(&mut |leaf| Some(leaf.as_name().map_or_else(|| leaf.clone(), Term::name)));
    bare.map(|bare| bare.to_string()).unwrap_or_default()
}

/// What holds of `a[1]` or of `a[i][i]` says nothing of the other values.
fn picks_some(subscripts: &[String]) -> bool {
    subscripts.iter().zip(['i', 'j']).any(|(own, each)| own.chars().any(|letter| letter != each))
}

impl Ranges {
    pub(in crate::statement::reader) fn of<'f>(
        formulas: impl Iterator<Item = &'f Formula>,
    ) -> Self {
        let formulas: Vec<_> = formulas.collect();
        let mut ranges = Self::default();
        for formula in formulas.iter().cycle().take(ROUNDS * formulas.len()) {
            ranges.learn(formula);
        }
        ranges
    }

    fn learn(&mut self, formula: &Formula) {
        match formula {
            Formula::Among(term, choices) => self.narrow(term, self.hull(choices)),
            Formula::Property("tree" | "connected", terms) => {
                let nodes = (1.0, self.of_term(&terms[0]).1);
                terms[1..].iter().for_each(|end| self.narrow(end, nodes));
            }
            // These leave no gap that a bound could fill.
            Formula::Property("permutation" | "parents" | "adjacency" | "adjacent", terms) => {
                terms.last().into_iter().for_each(|list| self.narrow(list, (0.0, f64::MAX)));
            }
            Formula::Property("children", sides) => {
                sides.iter().for_each(|side| self.narrow(side, (0.0, f64::MAX)))
            }
            _ => {}
        }
        for (left, relation, right) in formula.links() {
            let step = f64::from(matches!(relation, Relation::Less | Relation::Greater));
            for (low, high, holds) in [(left, right, relation), (right, left, relation.mirrored())]
            {
                if holds.rises() || holds == Relation::Equal {
                    self.narrow(low, (f64::NEG_INFINITY, self.of_term(high).1 - step));
                    self.narrow(high, (self.of_term(low).0 + step, f64::INFINITY));
                }
            }
        }
    }

    fn narrow(&mut self, term: &Term, (least, most): Ends) {
        match term {
            Term::Name { subscripts, .. } if picks_some(subscripts) => return,
            Term::Each(terms) => terms.iter().for_each(|term| self.narrow(term, (least, most))),
            Term::Call("abs", inner) => self.narrow(&inner[0], (-most, most)),
            Term::Call("digits", inner) if most.is_finite() => {
                self.narrow(&inner[0], (ANY.0, f64::MAX))
            }
            // Of a sum or a product of sizes, neither part is more than the whole.
            Term::Call("sum", inner) => self.narrow(&inner[0], (ANY.0, most)),
            Term::Binary(left, '*' | '+', right) => {
                [left, right].into_iter().for_each(|part| self.narrow(part, (ANY.0, most)));
            }
            _ => {}
        }
        if matches!(term, Term::Name { .. } | Term::Call(..) | Term::Count(_)) {
            let ends = self.0.entry(key(term)).or_insert(ANY);
            *ends = (ends.0.max(least), ends.1.min(most));
        }
    }

    fn hull(&self, terms: &[Term]) -> Ends {
        let ends = terms.iter().map(|term| self.of_term(term));
        ends.fold((ANY.1, ANY.0), |all, one| (all.0.min(one.0), all.1.max(one.1)))
    }

    pub(in crate::statement::reader) fn of_term(&self, term: &Term) -> Ends {
        match term {
            Term::Number(digits) => digits.parse().map_or(ANY, |value| (value, value)),
            Term::Bracketed(inner) => self.of_term(inner),
            Term::Negated(inner) => (-self.of_term(inner).1, -self.of_term(inner).0),
            Term::Each(terms) => self.hull(terms),
            Term::Call("min", terms) => {
                let most = terms.iter().map(|term| self.of_term(term).1).fold(ANY.1, f64::min);
                (self.hull(terms).0, most)
            }
            Term::Call("max", terms) => self.hull(terms),
            Term::Binary(left, operator, right) => {
                let (left, right) = (self.of_term(left), self.of_term(right));
                let corners = [left.0, left.1].into_iter().flat_map(|a| {
                    [right.0, right.1].map(|b| match operator {
                        '+' => a + b,
                        '-' => a - b,
                        '*' => a * b,
                        '/' => a / b,
                        _ => a.powf(b),
                    })
                });
                corners.fold((ANY.1, ANY.0), |all, it| (all.0.min(it), all.1.max(it)))
            }
            _ => self.0.get(&key(term)).copied().unwrap_or(ANY),
        }
    }
}
