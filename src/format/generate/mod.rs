//! Builds valid inputs from a format.
//!
//! `analysis` gives bounds on single quantities, `implied` adds more, and `ranges` works them out
//! from the values chosen so far, looking ahead to the ones still to come. `build` walks the
//! layout; `plans` and `tuples` lay out whole columns, in shapes from `values`, `columns` and
//! `graphs`, and `numbers` and `words` fill each place. What cannot be built for is checked at
//! the end, and a failed attempt is followed by another.

mod blueprint;
mod budgets;
mod build;
mod columns;
mod counts;
mod defaults;
mod digits;
mod factors;
mod graphs;
mod implied;
mod numbers;
mod plans;
mod random;
mod ranges;
mod recipe;
mod restrictions;
mod sizes;
mod state;
#[cfg(test)]
pub(super) mod tests;
mod tuples;
mod values;
mod vocabulary;
mod words;

use std::collections::BTreeMap;

pub(crate) use recipe::{Order, Recipe, Size, Values};

use super::{Constraint, Format, MOST_INPUT_BYTES, Table};
use blueprint::Blueprint;
use build::Attempt;
use random::Random;
use state::Stuck;

const MOST_ATTEMPTS: u32 = 2000;
/// Once attempts have made this many values in vain, the next are small; those may waste as
/// many again.
const MOST_WASTED_VALUES: u64 = 500_000;
/// How many attempts keep their size, however costly.
const COSTLY_ATTEMPTS: u32 = 4;
/// Past this attempt, which is well into the smaller sizes, an input that is too large is final.
const LAST_OVERSIZED_ATTEMPT: u32 = 20;

pub(crate) struct Generator<'a> {
    format: &'a Format,
    blueprint: Blueprint,
}

#[derive(Debug)]
pub(crate) struct Generated {
    pub(crate) text: String,
    pub(crate) input: Table,
    /// For each bound that the format lacks, the line that says what was assumed.
    pub(crate) assumed: Vec<String>,
    /// How many attempts came before this one, and what stopped most of them.
    pub(crate) rejected: Option<(u32, Obstacle)>,
}

/// What keeps attempts from succeeding.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("no input could be generated: {self:?}")]
pub(crate) enum Obstacle {
    /// Constraints that could not be met together. None, if the input came out empty.
    Constraints(Vec<Constraint>),
    /// The caller's own test.
    Filter,
    /// The input would be larger than [`MOST_INPUT_BYTES`].
    TooLarge,
}

impl<'a> Generator<'a> {
    pub(crate) fn new(format: &'a Format) -> Self {
        Self { format, blueprint: Blueprint::of(format) }
    }

    /// The input that `recipe` describes, or the nearest that is valid and passes `filter`.
    pub(crate) fn generate(
        &self,
        recipe: &Recipe,
        filter: &dyn Fn(&str) -> bool,
    ) -> Result<Generated, Obstacle> {
        let mut random = Random::new(recipe.seed);
        let mut failures = BTreeMap::new();
        let (mut wasted, mut wasted_cheaply) = (0, 0);
        for attempt in 0..MOST_ATTEMPTS {
            let must_be_cheap = attempt >= COSTLY_ATTEMPTS && wasted > MOST_WASTED_VALUES;
            let recipe = recipe.for_attempt(attempt, must_be_cheap, &mut random);
            let mut building = Attempt::new(self.format, &self.blueprint, recipe, &mut random);
            let outcome = building.build().and_then(|()| self.checked(&building.input, filter));
            let work = building.values_made + building.rows_unfilled;
            if must_be_cheap {
                wasted_cheaply += work;
            } else {
                wasted += work;
            }
            match outcome {
                Ok(text) => {
                    let rejected = self.commonest(&failures).map(|obstacle| (attempt, obstacle));
                    let assumed = building.assumed.into_values().collect();
                    return Ok(Generated { text, input: building.input, assumed, rejected });
                }
                Err(Stuck::TooLarge)
                    if recipe.insists_on_size || attempt > LAST_OVERSIZED_ATTEMPT =>
                {
                    return Err(Obstacle::TooLarge);
                }
                Err(stuck) => *failures.entry(stuck).or_insert(0u32) += 1,
            }
            if wasted_cheaply > MOST_WASTED_VALUES {
                break;
            }
        }
        Err(self.commonest(&failures).unwrap_or(Obstacle::Filter))
    }

    fn checked(&self, input: &Table, filter: &dyn Fn(&str) -> bool) -> Result<String, Stuck> {
        if let Some(breach) = self.format.first_breach(input, true) {
            return Err(Stuck::on([Some(breach.constraint)]));
        }
        let text = self.format.write(input);
        if text.len() as u64 > MOST_INPUT_BYTES {
            return Err(Stuck::TooLarge);
        }
        // Free text can run into what follows it, which only reading it back shows.
        let is_misread =
            || self.blueprint.has_free_text && self.format.accept(&text).as_ref() != Some(input);
        if text.trim_ascii().is_empty() || is_misread() {
            return Err(Stuck::on([]));
        }
        if filter(&text) { Ok(text) } else { Err(Stuck::Filter) }
    }

    fn commonest(&self, failures: &BTreeMap<Stuck, u32>) -> Option<Obstacle> {
        Some(match failures.iter().max_by_key(|&(_, &count)| count)?.0 {
            Stuck::Constraints(all) => Obstacle::Constraints(
                all.iter().map(|&at| self.format.constraints[at].clone()).collect(),
            ),
            Stuck::Filter => Obstacle::Filter,
            Stuck::TooLarge => Obstacle::TooLarge,
        })
    }
}
