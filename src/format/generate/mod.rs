//! Builds valid inputs from a format.
//!
//! `analysis` gives bounds on single quantities, `implied` adds more, and `ranges` works them out
//! from the values chosen so far, looking ahead to the ones still to come. `build` walks the
//! layout; `plans` and `tuples` lay out whole columns, in shapes from `values`, `columns` and
//! `graphs`, and `numbers` and `words` fill each place. What cannot be built for is checked at
//! the end, and a failed attempt is followed by another. Where those fail or give up the size,
//! `rescue` tries with more care. `echoes` may then make one part repeat another.

mod blueprint;
mod brackets;
mod budgets;
mod build;
mod bulk;
mod columns;
mod counts;
mod defaults;
mod digits;
mod echoes;
mod edges;
mod factors;
mod graphs;
mod implied;
mod links;
mod measures;
mod nodes;
mod numbers;
mod plans;
mod pools;
mod random;
mod ranges;
mod recipe;
mod rescue;
mod restrictions;
mod sentences;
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

use super::analysis::interval::Interval;
use super::analysis::patterns::Quantity;
use super::expression::VarId;
use super::layout::Kind;
use super::{Constraint, Format, Table};
use blueprint::Blueprint;
use build::Attempt;
use random::Random;
use recipe::AT_THE_SIZE;
use rescue::Rescue;
use state::{Built, Stuck};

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

impl From<Built> for Generated {
    fn from(Built { text, input, assumed }: Built) -> Self {
        Self { text, input, assumed, rejected: None }
    }
}

/// What keeps attempts from succeeding.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("no input could be generated: {self:?}")]
pub(crate) enum Obstacle {
    /// Constraints that could not be met together. None, if the input came out empty.
    Constraints(Vec<Constraint>),
    /// The caller's own test.
    Filter,
    /// The input would be larger than [`super::MOST_INPUT_BYTES`].
    TooLarge,
}

impl<'a> Generator<'a> {
    pub(crate) fn new(format: &'a Format) -> Self {
        Self { format, blueprint: Blueprint::of(format, false) }
    }

    /// What the format says of `quantity` in every input, and whether that is a count or a length.
    pub(super) fn range(&self, quantity: Quantity) -> (Interval, bool) {
        let mut range = ranges::of_format(self.format, &self.blueprint, quantity);
        let is_count = self.blueprint.rules.is_count(quantity);
        if is_count && !ranges::has_top(self.format, &self.blueprint, quantity) {
            range.high = None;
        }
        (range, is_count)
    }

    /// Whether it has text, or a column of numbers from so short a range that they are symbols.
    pub(crate) fn has_symbols(&self) -> bool {
        self.format.var_ids().any(|var| {
            let is_short = || {
                let Interval { low, high } = self.range(Quantity::Value(var)).0;
                low.zip(high).is_some_and(|(low, high)| {
                    high.floor() - low.ceil() < values::FEW_VALUES.into()
                })
            };
            self.format[var].kind.is_text() || !self.format[var].scope.is_empty() && is_short()
        })
    }

    /// Whether [`Recipe::has_one_case`] changes anything.
    pub(crate) fn has_cases(&self) -> bool {
        self.format.var_ids().any(|var| self.blueprint.counts_cases(self.format, var))
    }

    /// The size of the first value of each integer that is neither a count nor an array's element.
    pub(crate) fn parameters(&self, input: &Table) -> Vec<u64> {
        let format = self.format;
        let is_parameter = |&var: &VarId| {
            format[var].kind == Kind::Integer
                && !format[var].is_array
                && !self.blueprint.rules.is_count(Quantity::Value(var))
        };
        let first = |var: VarId| {
            let mut loops = format[var].scope.iter();
            let table = loops.try_fold(input, |table, &it| table.inner(0, format[it].slot))?;
            Some(table.packed(0, format[var].slot)?.unsigned_abs())
        };
        format.var_ids().filter(is_parameter).map(|var| first(var).unwrap_or(0)).collect()
    }

    /// The input that `recipe` describes, or the nearest that is valid and passes `filter`.
    pub(crate) fn generate(
        &self,
        recipe: &Recipe,
        filter: &dyn Fn(&str) -> bool,
    ) -> Result<Generated, Obstacle> {
        let rescue = || Rescue::new(self.format, *recipe, filter);
        let made = match self.usual(recipe, filter) {
            Ok((made, true)) if !matches!(made.rejected, Some((_, Obstacle::Filter))) => {
                let larger =
                    rescue().at_the_size().filter(|it| it.text.len() >= made.text.len() / 2);
                Ok(larger.map_or(made, Generated::from))
            }
            Err(obstacle @ Obstacle::Constraints(_)) => {
                rescue().at_any_size().map(Generated::from).ok_or(obstacle)
            }
            outcome => outcome.map(|(made, _)| made),
        }?;
        Ok(if recipe.has_echo { self.echoed(made, recipe.seed, filter) } else { made })
    }

    /// An input, and whether it lacks a size that a rescue may reach.
    fn usual(
        &self,
        recipe: &Recipe,
        filter: &dyn Fn(&str) -> bool,
    ) -> Result<(Generated, bool), Obstacle> {
        let asked = recipe;
        let mut random = Random::new(recipe.seed);
        let mut failures = BTreeMap::new();
        let (mut wasted, mut wasted_cheaply) = (0, 0);
        for attempt in 0..MOST_ATTEMPTS {
            let must_be_cheap = attempt >= COSTLY_ATTEMPTS && wasted > MOST_WASTED_VALUES;
            let recipe = asked.for_attempt(attempt, must_be_cheap, &mut random);
            let mut building = Attempt::new(self.format, &self.blueprint, recipe, &mut random);
            let outcome = building.build().and_then(|()| building.checked(filter));
            let work = building.values_made + building.rows_unfilled;
            if must_be_cheap {
                wasted_cheaply += work;
            } else {
                wasted += work;
            }
            match outcome {
                Ok(text) => {
                    let rejected = self.commonest(&failures).map(|obstacle| (attempt, obstacle));
                    let has_given_up = attempt > AT_THE_SIZE || must_be_cheap;
                    let falls_short = match asked.insists_on_size {
                        true => has_given_up || building.is_short,
                        false => has_given_up && self.has_remedy(asked.size),
                    };
                    return Ok((
                        Generated { rejected, ..building.finished(text).into() },
                        falls_short,
                    ));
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

    /// Whether a rescue builds for something that the usual attempts at `size` leave to chance.
    fn has_remedy(&self, size: Size) -> bool {
        self.blueprint.count_bounds().next().is_some()
            || size == Size::Greatest && !self.blueprint.chained.is_empty()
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
