//! The range that a quantity may take, given the values chosen so far.
//!
//! A value that is still to come counts with its own range, worked out in the same way. So in
//! `1 <= x < y <= n`, x stops at n − 1 and leaves y a choice.

mod digits;
mod expressions;
mod rows;

use dashu_base::{BitTest, UnsignedAbs};

use super::blueprint::Blueprint;
use super::build::Attempt;
use super::random::Random;
use super::recipe::Recipe;
use super::state::WhichRow;
use crate::format::Format;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::{self, Quantity};
use crate::format::analysis::rules::{Bound, Inverse, Limiter};
use crate::format::expression::{Comparison, Expr, IndexId, Ref, VarId};
use crate::format::layout::Kind;
use crate::format::number::{Number, Operator};

/// How many quantities one range may look ahead to, so that dense constraints stay quick.
const LOOK_AHEAD: u32 = 60;

/// The state of one range being worked out.
pub(super) struct LookAhead {
    /// The quantities that are waiting for this one.
    waiting: Vec<Quantity>,
    steps_left: u32,
    place: WhichRow,
    /// The free subscripts that have a value.
    bound: Vec<IndexId>,
    /// Only what the author wrote counts, in any branch: no default for a value, and nothing
    /// that limits a count by the way.
    is_literal: bool,
    /// A count that lacks an upper end gets no default for it.
    is_open: bool,
    has_used_default: bool,
}

impl LookAhead {
    pub(super) fn new(place: WhichRow) -> Self {
        Self {
            waiting: Vec::new(),
            steps_left: LOOK_AHEAD,
            place,
            bound: Vec::new(),
            is_literal: false,
            is_open: false,
            has_used_default: false,
        }
    }
}

fn before_any_value<T>(
    format: &Format,
    blueprint: &Blueprint,
    ask: impl FnOnce(&mut Attempt) -> T,
) -> T {
    ask(&mut Attempt::new(format, blueprint, Recipe::of_seed(0), &mut Random::new(0)))
}

/// What the format says of `quantity` in every input.
pub(super) fn of_format(format: &Format, blueprint: &Blueprint, quantity: Quantity) -> Interval {
    before_any_value(format, blueprint, |building| {
        building.written_range(quantity, &mut LookAhead::new(WhichRow::Anywhere))
    })
}

/// Which ends of `quantity` its author gave, even if only for one case.
pub(super) fn as_written(format: &Format, blueprint: &Blueprint, quantity: Quantity) -> Interval {
    let mut search = LookAhead { is_literal: true, ..LookAhead::new(WhichRow::Anywhere) };
    before_any_value(format, blueprint, |building| building.written_range(quantity, &mut search))
}

/// Whether its author gave `quantity` an upper end, directly or through other values.
pub(super) fn has_top(format: &Format, blueprint: &Blueprint, quantity: Quantity) -> bool {
    let mut search =
        LookAhead { is_literal: true, is_open: true, ..LookAhead::new(WhichRow::Anywhere) };
    let range = before_any_value(format, blueprint, |it| it.written_range(quantity, &mut search));
    range.high.is_some()
}

pub(super) fn of_expr(format: &Format, blueprint: &Blueprint, expr: &Expr) -> Interval {
    Attempt::new(format, blueprint, Recipe::of_seed(0), &mut Random::new(0)).loosely(expr)
}

/// How many bytes a large value of `var` takes, with its separator; for text, the separator.
pub(super) fn typical_bytes(format: &Format, blueprint: &Blueprint, var: VarId) -> f64 {
    if format[var].kind.is_text() {
        return 1.0;
    }
    let largest = of_format(format, blueprint, Quantity::Value(var)).abs().high;
    let digits = largest.map_or(9, |largest| largest.floor().bit_len() * 3 / 10).max(1);
    (digits + if format[var].kind == Kind::Real { 5 } else { 1 }) as f64
}

impl<'a> Attempt<'a, '_> {
    /// The range of `expr` over every row that is still to come.
    pub(super) fn loosely(&mut self, expr: &'a Expr) -> Interval {
        self.interval(expr, &mut LookAhead::new(WhichRow::Anywhere)).unwrap_or_default()
    }

    /// The range of `quantity` by the constraints alone.
    pub(super) fn written_range(&mut self, quantity: Quantity, search: &mut LookAhead) -> Interval {
        let mut range = Interval::default();
        search.waiting.push(quantity);
        for bound in self.rules.bounds(quantity) {
            range.intersect(self.allowed_by(bound, search).unwrap_or_default());
        }
        if let Quantity::Value(var) = quantity {
            self.keep_digit_count(var, &mut range, search);
        }
        search.waiting.pop();
        if search.waiting.is_empty()
            && search.has_used_default
            && self.blueprint.bounded_sizes.contains(&quantity)
        {
            // In `len(s) == n`, the default for the length may not cut the bound written for n.
            let mut open = LookAhead {
                is_literal: search.is_literal,
                is_open: true,
                ..LookAhead::new(search.place)
            };
            range.high = self.written_range(quantity, &mut open).high.or(range.high);
        }
        match quantity {
            Quantity::Value(var) if self.format[var].kind == Kind::Real => range,
            _ => range.rounded(),
        }
    }

    /// The constraints behind the two ends of the range of `quantity`.
    pub(super) fn tightest(&mut self, quantity: Quantity, place: WhichRow) -> Vec<Option<usize>> {
        let mut search = LookAhead { waiting: vec![quantity], ..LookAhead::new(place) };
        let bounds = self.rules.bounds(quantity).iter();
        let all: Vec<_> = bounds
            .filter_map(|bound| Some((self.allowed_by(bound, &mut search)?, bound.constraint)))
            .collect();
        let low =
            all.iter().filter_map(|(range, origin)| Some((range.low.as_ref()?, *origin))).max();
        let high =
            all.iter().filter_map(|(range, origin)| Some((range.high.as_ref()?, *origin))).min();
        [low, high].into_iter().flatten().map(|(_, origin)| origin).collect()
    }

    /// What one bound allows; `None` if it does not apply here.
    fn allowed_by(&mut self, bound: &'a Bound, search: &mut LookAhead) -> Option<Interval> {
        let outer = search.bound.len();
        let applies = match (&bound.target, search.place) {
            (Some(target), WhichRow::Here) => self.points_here(target, &mut search.bound),
            (target, _) => target.as_ref().is_none_or(patterns::is_every_element),
        };
        let counts = if search.is_literal {
            !bound.is_incidental
        } else {
            applies && self.holds(&bound.guards, search) == Some(true)
        };
        let allowed = counts.then(|| self.undone(bound, search));
        search.bound.truncate(outer);
        allowed.flatten()
    }

    /// Gives the free subscripts of `target` the values that make it the current element.
    pub(super) fn points_here(&mut self, target: &'a Ref, bound: &mut Vec<IndexId>) -> bool {
        let loops = &self.format[target.var].scope[target.current_loops(self.format).len()..];
        for (subscript, repeat) in target.subscripts.iter().zip(loops) {
            if let Some((index, offset)) = subscript.as_shifted_index() {
                self.cursor.indices[index.0] = self.cursor.rows[repeat.0] as i64 + 1 - offset;
                bound.push(index);
            }
        }
        target.subscripts.iter().zip(loops).all(|(subscript, repeat)| {
            self.evaluator().subscript(subscript) == Ok(self.cursor.rows[repeat.0])
        })
    }

    /// Whether `guards` hold; `None` if that is not known yet.
    pub(super) fn holds(&mut self, guards: &'a [Expr], search: &LookAhead) -> Option<bool> {
        if guards.is_empty() {
            return Some(true);
        }
        let is_known = guards.iter().all(|guard| self.is_addressable(guard, search));
        is_known.then(|| self.evaluator().decide(guards))?
    }

    /// Whether every value in `expr` is one particular value, not one of a loop that is not
    /// running.
    fn is_addressable(&self, expr: &Expr, search: &LookAhead) -> bool {
        match expr {
            Expr::Index(index) => search.place == WhichRow::Here && search.bound.contains(index),
            Expr::Row(repeat) => self.loops[repeat.0].is_running,
            Expr::Aggregate(_) => false,
            Expr::Ref(value) => {
                value
                    .current_loops(self.format)
                    .iter()
                    .all(|repeat| self.loops[repeat.0].is_running)
                    && value.all_subscripts().all(|at| self.is_addressable(at, search))
            }
            _ => expr.parts().into_iter().all(|part| self.is_addressable(part, search)),
        }
    }

    /// The range of the bound's source, with the arithmetic around its target undone.
    fn undone(&mut self, bound: &'a Bound, search: &mut LookAhead) -> Option<Interval> {
        let source = match &bound.source {
            Limiter::Expr(expr) => self.interval(expr, search)?,
            Limiter::Budget(budget) if search.place == WhichRow::Here => {
                self.shares[*budget].clone()
            }
            Limiter::Budget(_) => return None,
            Limiter::Capacity(structure) => {
                let rows = self.capacity(&self.rules.structures[*structure], search)?;
                Interval::point(Number::Whole(rows))
            }
        };
        let mut range = Interval::compared(bound.comparison, source, bound.is_whole);
        for step in &bound.steps {
            range = match step {
                Inverse::Apply(operator, operand) => {
                    range.apply(*operator, &self.interval(operand, search)?)
                }
                Inverse::SubtractFrom(operand) => {
                    self.interval(operand, search)?.apply(Operator::Subtract, &range)
                }
                Inverse::Unfloor => {
                    let next = range.apply(Operator::Add, &Interval::point(1i64.into()));
                    Interval {
                        high: Interval::compared(Comparison::Less, next, false).high,
                        ..range
                    }
                }
                Inverse::Root(degree) => roots(range.high?, *degree),
            };
        }
        Some(range)
    }

    /// The range of a quantity that is still to be chosen.
    pub(super) fn possible(&mut self, quantity: Quantity, search: &mut LookAhead) -> Interval {
        if search.waiting.contains(&quantity) || search.steps_left == 0 {
            return Interval::default();
        }
        search.steps_left -= 1;
        let place = std::mem::replace(&mut search.place, WhichRow::Anywhere);
        let mut written = self.written_range(quantity, search);
        search.place = place;
        if search.is_literal && !self.rules.is_count(quantity) {
            return written;
        }
        // Its lower end may only be hidden behind a waiting quantity, so that gets no default.
        let is_hidden = written.low.is_none() && self.rules.has_lower_bound(quantity);
        self.drop_unwritten_ends(quantity, &mut written);
        let lacks_top = written.high.is_none() && self.rules.is_count(quantity);
        let mut completed = self.completed(quantity, written);
        if lacks_top && search.is_open {
            completed.high = self.cap.map(|cap| {
                Number::Whole(cap.into()).max(completed.low.clone().unwrap_or(0i64.into()))
            });
        }
        search.has_used_default |= lacks_top && !search.is_open;
        let low = if is_hidden { self.floor(quantity) } else { completed.low };
        Interval { low, ..completed }
    }
}

/// The values whose power of `degree` is at most `most`. The first power stands for `abs`.
fn roots(most: Number, degree: usize) -> Interval {
    let most = most.max(0i64.into());
    let root = Interval::point(match degree {
        1 => most,
        _ => Number::Whole(most.ceil().unsigned_abs().nth_root(degree).into()),
    });
    let is_symmetric = degree == 1 || degree.is_multiple_of(2);
    Interval { low: root.negated().low.filter(|_| is_symmetric), high: root.high }
}
