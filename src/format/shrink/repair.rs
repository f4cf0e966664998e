//! Mends an edited input with as little change as it can, so that a pass need not know the format.

use dashu_int::IBig;

use super::guide::{Allowance, Guide};
use super::order::{Bulk, compare_values, rank};
use super::places::{Owner, Site};
use super::walk::{DeadEnd, Filler, walk};
use super::{nodes, texts};
use crate::format::analysis::domain::Sweep::{Down, Up};
use crate::format::analysis::facts::Structure;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::sides;
use crate::format::evaluate::Evaluator;
use crate::format::expression::{AggregateKind, Comparison, Expr, Function, Property, Ref, VarId};
use crate::format::layout::Kind;
use crate::format::number::power_of_ten;
use crate::format::spelling::digit_count;
use crate::format::values::{Cell, Decimal, Table};
use crate::format::{Format, MOST_DIGITS};

/// In `x <= y <= n`, one walk brings `y` down to `n`, and the next brings `x` down to `y`.
const MOST_WALKS: usize = 3;

/// Gives up on an input that would outgrow `limit`.
pub(super) fn repair(guide: &Guide, input: &mut Table, limit: &Bulk) -> Result<(), DeadEnd> {
    for structure in &guide.rules.structures {
        restore_property(guide.format, structure, input);
    }
    follow_measures(guide, input);
    for _ in 0..MOST_WALKS {
        let mut nearest =
            Nearest { format: guide.format, longest: limit.weight(), has_moved: false };
        walk(guide, input, limit.tokens, &mut nearest)?;
        if !nearest.has_moved {
            break;
        }
    }
    restore_sums(guide, input);
    follow_measures(guide, input);
    Ok(())
}

/// Moves each value into its allowance; a new one starts from zero, or from no letters.
struct Nearest<'a> {
    format: &'a Format,
    longest: usize,
    /// A number has changed, on which the allowance of an earlier one may depend.
    has_moved: bool,
}

impl Filler for Nearest<'_> {
    fn fill(&mut self, var: VarId, cell: &mut Cell, allowance: &Allowance) -> Result<(), DeadEnd> {
        if *cell == Cell::Absent {
            *cell = match self.format[var].kind {
                Kind::Integer => Cell::Integer(IBig::ZERO),
                Kind::Real => {
                    let decimals = allowance.decimals.lengths().0.min(self.longest);
                    Cell::Real(Box::new(Decimal { digits: IBig::ZERO, decimals }))
                }
                Kind::Word | Kind::Char | Kind::Line => Cell::Text(Vec::new()),
            };
        }
        if let Some(members) = allowance.members.filter(|_| self.format[var].kind != Kind::Real) {
            *cell = last_where(members, |member| compare_values(member, cell).is_le()).clone();
        }
        match cell {
            Cell::Integer(value) => {
                let nearest = nearest_integer(value.clone(), allowance);
                self.has_moved |= nearest != *value;
                *value = nearest;
            }
            Cell::Real(real) => {
                real.digits = allowance.value.clamp(real.digits.clone(), real.decimals)
            }
            Cell::Text(text) => {
                let (shortest, longest) = allowance.length.lengths();
                if shortest > self.longest {
                    return Err(DeadEnd::TooCostly);
                }
                text.resize(text.len().max(shortest).min(longest), 'a');
                if let Some(letters) = allowance.letters {
                    for letter in text.iter_mut() {
                        *letter = *last_where(letters, |&allowed| rank(allowed) <= rank(*letter));
                    }
                }
                texts::mend(text, allowance);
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

/// Inside the bounds, and then towards zero if it can be.
fn nearest_integer(value: IBig, allowance: &Allowance) -> IBig {
    let value = allowance.value.clamp(with_digits(value, &allowance.digits), 0);
    let Some(domain) =
        allowance.domain.as_ref().filter(|domain| value <= domain.high && value >= domain.low)
    else {
        return value;
    };
    let ways = if value < IBig::ZERO { [Up, Down] } else { [Down, Up] };
    ways.into_iter().find_map(|way| domain.first_from(&value, way)).unwrap_or(value)
}

/// A number that is too long loses its last digits, and one too short is the least that is not.
fn with_digits(value: IBig, allowed: &Interval) -> IBig {
    if *allowed == Interval::default() {
        return value;
    }
    let (fewest, most) = allowed.lengths();
    match digit_count(&value) {
        digits if digits > most => value / power_of_ten(digits - most),
        digits if digits < fewest && fewest <= MOST_DIGITS => {
            if value < IBig::ZERO {
                -power_of_ten(fewest - 1)
            } else {
                power_of_ten(fewest - 1)
            }
        }
        _ => value,
    }
}

/// The k of `count(…) == k` or `words(s) == k` follows what it measures.
fn follow_measures(guide: &Guide, input: &mut Table) {
    use Function::{Digits, Longest, Shortest, Words};
    let format = guide.format;
    for atom in &guide.rules.atoms {
        for (measure, comparison, other) in sides(&atom.test) {
            let (Comparison::Equal, Some(Ref { var, subscripts, .. })) =
                (comparison, other.as_ref())
            else {
                continue;
            };
            let is_beside = measure.refs().all(|it| format[it.var].scope == format[*var].scope);
            // Lowering k takes digits and words away, so there it only ever follows downwards.
            let may_rise = match measure {
                Expr::Call(Digits | Words, _) if is_beside => false,
                Expr::Call(Longest | Shortest, _) if is_beside => true,
                Expr::Aggregate(over)
                    if over.kind == AggregateKind::Count
                        && over.arguments[0].as_ref().is_none() =>
                {
                    true
                }
                _ => continue,
            };
            if !subscripts.is_empty() || guide.shape.steers(*var) {
                continue;
            }
            for place in Owner::Var(*var).places(format, input) {
                let mut cursor = place.cursor(format);
                let mut evaluator = Evaluator::new(format, input, &mut cursor);
                if evaluator.decide(&atom.guards) == Some(true)
                    && let (Ok(measured), Ok(old)) =
                        (evaluator.number(measure), evaluator.number(other))
                    && (may_rise || measured < old)
                {
                    place.set(input, Cell::Integer(measured.floor()));
                }
            }
        }
    }
}

/// Sorts an ordered column, and parts the equal values of a distinct one. Edges are mended where
/// their labels change, in `cut`.
fn restore_property(format: &Format, structure: &Structure, input: &mut Table) {
    let [var] = structure.columns[..] else { return };
    if let Some(repeat) = nodes::loop_of_nodes(format, structure) {
        for place in Owner::Loop(repeat).places(format, input) {
            if holds(format, &structure.guards, input, &place) {
                nodes::mend(format, structure, input, &place);
            }
        }
        return;
    }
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
                Property::Permutation => (IBig::from(nth) + structure.first_label, at),
                _ => (before.into_iter().map(|before| before + 1).fold(value, IBig::max), at),
            };
            before = Some(value.clone());
            column[at].set(input, Cell::Integer(value));
        }
    }
}

/// Where `sum(a)` must equal something, the last element makes up the difference.
fn restore_sums(guide: &Guide, input: &mut Table) {
    let format = guide.format;
    for atom in &guide.rules.atoms {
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

fn holds(format: &Format, guards: &[Expr], input: &Table, place: &Site) -> bool {
    Evaluator::new(format, input, &mut place.cursor(format)).decide(guards) == Some(true)
}

fn integers(input: &Table, places: &[Site]) -> Option<Vec<IBig>> {
    let integer = |place: &Site| match &*input.at(&place.path) {
        Cell::Integer(value) => Some(value.clone()),
        _ => None,
    };
    places.iter().map(integer).collect()
}
