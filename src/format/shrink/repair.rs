//! Mends an edited input with as little change as it can, so that a pass need not know the format.

use dashu_int::IBig;
use num_prime::nt_funcs::is_prime64;

use super::domain::Domain;
use super::order::{Size, compare_values, rank};
use super::places::{Owner, Place};
use super::rules::Rules;
use super::shape::sides;
use super::walk::{DeadEnd, Filler, walk};
use crate::format::Format;
use crate::format::evaluate::Evaluator;
use crate::format::expression::{AggregateKind, Comparison, Expr, Property};
use crate::format::facts::Structure;
use crate::format::layout::{Kind, VarId};
use crate::format::values::{Cell, Decimal, Table};

/// In `x <= y <= n`, one walk brings `y` down to `n`, and the next brings `x` down to `y`.
const MOST_WALKS: usize = 3;

/// Gives up on an input that would outgrow `limit`.
pub(super) fn repair(rules: &Rules, input: &mut Table, limit: &Size) -> Result<(), DeadEnd> {
    for structure in &rules.shape.structures {
        restore_property(rules.format, structure, input);
    }
    for _ in 0..MOST_WALKS {
        let mut nearest =
            Nearest { format: rules.format, longest: limit.weight(), has_moved: false };
        walk(rules, input, limit.tokens, &mut nearest)?;
        if !nearest.has_moved {
            break;
        }
    }
    restore_sums(rules, input);
    Ok(())
}

/// The largest prime up to `limit`.
pub(super) fn prime_up_to(limit: &IBig) -> Option<IBig> {
    (2..=u64::try_from(limit).ok()?).rev().find(|&number| is_prime64(number)).map(IBig::from)
}

/// Moves each value into its domain; a new one starts from zero, or from no letters.
struct Nearest<'a> {
    format: &'a Format,
    longest: usize,
    /// A number has changed, on which the domain of an earlier one may depend.
    has_moved: bool,
}

impl Filler for Nearest<'_> {
    fn fill(&mut self, var: VarId, cell: &mut Cell, domain: &Domain) -> Result<(), DeadEnd> {
        if *cell == Cell::Absent {
            *cell = match self.format[var].kind {
                Kind::Integer => Cell::Integer(IBig::ZERO),
                Kind::Real => {
                    let decimals = domain.decimals.lengths().0.min(self.longest);
                    Cell::Real(Box::new(Decimal { digits: IBig::ZERO, decimals }))
                }
                Kind::Word | Kind::Char | Kind::Line => Cell::Text(Vec::new()),
            };
        }
        if let Some(members) = domain.members.filter(|_| self.format[var].kind != Kind::Real) {
            *cell = last_where(members, |member| compare_values(member, cell).is_le()).clone();
        }
        match cell {
            Cell::Integer(value) => {
                let nearest = nearest_integer(value.clone(), domain);
                self.has_moved |= nearest != *value;
                *value = nearest;
            }
            Cell::Real(real) => {
                real.digits = domain.value.clamp(real.digits.clone(), real.decimals)
            }
            Cell::Text(text) => {
                let (shortest, longest) = domain.length.lengths();
                if shortest > self.longest {
                    return Err(DeadEnd::TooCostly);
                }
                text.resize(text.len().max(shortest).min(longest), 'a');
                if let Some(letters) = domain.letters {
                    for letter in text {
                        *letter = *last_where(letters, |&allowed| rank(allowed) <= rank(*letter));
                    }
                }
            }
            Cell::Absent | Cell::Table(_) => {}
        }
        Ok(())
    }

    fn rows(&mut self, present: usize) -> Result<usize, DeadEnd> {
        Ok(present)
    }
}

/// The last of the leading `items` that are small enough, or else the first.
fn last_where<T>(items: &[T], is_small_enough: impl FnMut(&T) -> bool) -> &T {
    &items[items.partition_point(is_small_enough).saturating_sub(1)]
}

fn nearest_integer(value: IBig, domain: &Domain) -> IBig {
    let mut value = domain.value.clamp(value, 0);
    if let Some(divisor) = &domain.divisor {
        value -= &value % divisor;
        if domain.value.clamp(value.clone(), 0) > value {
            value += divisor;
        }
    }
    if domain.is_prime {
        value = prime_up_to(&value).unwrap_or(value.max(2.into()));
    }
    value
}

/// Sorts an ordered column, and parts the equal values of a distinct one. Graphs are mended where
/// their labels change, in `cut`.
fn restore_property(format: &Format, structure: &Structure, input: &mut Table) {
    let [var] = structure.columns[..] else { return };
    let shared = format[var].scope.len() + 1 - structure.depth;
    let places = Owner::Var(var).places(format, input);
    for column in places.chunk_by(|a, b| a.path[..shared] == b.path[..shared]) {
        let Some(values) = integers(input, column) else { continue };
        if !holds(format, &structure.guards, input, &column[0]) {
            continue;
        }
        let mut ascending: Vec<(IBig, usize)> = values.into_iter().zip(0..).collect();
        ascending.sort();
        let mut before: Option<IBig> = None;
        for (nth, (value, at)) in ascending.into_iter().enumerate() {
            let (value, at) = match structure.property {
                Property::Ordered(Comparison::Less | Comparison::AtMost) => (value, nth),
                Property::Ordered(_) => (value, column.len() - 1 - nth),
                Property::Permutation => (IBig::from(nth + 1), at),
                _ => (before.into_iter().map(|before| before + 1).fold(value, IBig::max), at),
            };
            before = Some(value.clone());
            column[at].set(input, Cell::Integer(value));
        }
    }
}

/// Where `sum(a)` must equal something, the last element makes up the difference.
fn restore_sums(rules: &Rules, input: &mut Table) {
    let format = rules.format;
    for atom in &rules.atoms {
        for (sum, comparison, total) in sides(&atom.test) {
            let (Expr::Aggregate(over), Comparison::Equal) = (sum, comparison) else { continue };
            let (AggregateKind::Sum, Some(term)) = (over.kind, over.arguments[0].as_ref()) else {
                continue;
            };
            let shared = (format[term.var].scope.len() + 1).saturating_sub(over.binders.len());
            let places = Owner::Var(term.var).places(format, input);
            for column in places.chunk_by(|a, b| a.path[..shared] == b.path[..shared]) {
                let last = &column[column.len() - 1];
                let mut cursor = last.cursor(format);
                let mut evaluator = Evaluator::new(format, input, &mut cursor);
                if evaluator.decide(&atom.guards) == Some(true)
                    && let (Ok(sum), Ok(total)) = (evaluator.number(sum), evaluator.number(total))
                    && let Cell::Integer(value) = input.at(&last.path).into_owned()
                {
                    last.set(input, Cell::Integer(value + total.floor() - sum.floor()));
                }
            }
        }
    }
}

fn holds(format: &Format, guards: &[Expr], input: &Table, place: &Place) -> bool {
    Evaluator::new(format, input, &mut place.cursor(format)).decide(guards) == Some(true)
}

fn integers(input: &Table, places: &[Place]) -> Option<Vec<IBig>> {
    let integer = |place: &Place| match &*input.at(&place.path) {
        Cell::Integer(value) => Some(value.clone()),
        _ => None,
    };
    places.iter().map(integer).collect()
}
