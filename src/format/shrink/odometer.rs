//! Builds every input within some limits, each cell taking its simplest values first.

use dashu_int::IBig;

use super::guide::{Allowance, Guide};
use super::places::Owner;
use super::shape::Sequence;
use super::walk::{DeadEnd, Filler, walk};
use crate::format::analysis::interval::Interval;
use crate::format::expression::{Expr, VarId};
use crate::format::layout::{Kind, LayoutItem};
use crate::format::number::{Number, Operator, power_of_ten};
use crate::format::values::{Cell, Decimal, Table};

/// No input with more tokens, or more letters, is built.
pub(super) const LONGEST: usize = 24;
/// For a word whose letters the format leaves open.
const SOME_LETTERS: [char; 4] = ['a', 'b', 'c', 'd'];

/// Which inputs to build.
#[derive(Clone)]
pub(super) struct Region {
    pub(super) tokens: usize,
    pub(super) letters: usize,
    pub(super) largest: Option<Number>,
    /// How many of its simplest values a cell takes, unless it is a count.
    pub(super) choices: usize,
}

/// Counts through all the choices that a walk can make, the last one fastest.
pub(super) struct Odometer<'a> {
    guide: &'a Guide<'a>,
    limits: Region,
    wheels: Vec<Wheel>,
    /// How many wheels this walk has read.
    used: usize,
    letters_left: usize,
    is_done: bool,
    /// Some cell had more values than [`Region::choices`].
    pub(super) left_some_out: bool,
    /// Some word was spelt with [`SOME_LETTERS`] only.
    pub(super) guessed_letters: bool,
}

struct Wheel {
    at: usize,
    has_next: bool,
    /// The number of tokens may depend on it.
    steers: bool,
}

impl Iterator for Odometer<'_> {
    type Item = Result<Table, DeadEnd>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let mut input = Table::with_rows(self.guide.format.width, 1);
        (self.used, self.letters_left) = (0, self.limits.letters);
        let walked = walk(self.guide, &mut input, self.limits.tokens, self);
        self.wheels.truncate(self.used);
        if walked == Err(DeadEnd::TooManyTokens) {
            while self.wheels.pop_if(|wheel| !wheel.steers).is_some() {}
        }
        while self.wheels.pop_if(|wheel| !wheel.has_next).is_some() {}
        match self.wheels.last_mut() {
            Some(wheel) => wheel.at += 1,
            None => self.is_done = true,
        }
        Some(walked.map(|()| input))
    }
}

impl<'a> Odometer<'a> {
    pub(super) fn new(guide: &'a Guide<'a>, limits: Region) -> Self {
        Self {
            guide,
            limits,
            wheels: vec![],
            used: 0,
            letters_left: 0,
            is_done: false,
            left_some_out: false,
            guessed_letters: false,
        }
    }

    /// One of the first `choices` things that `nth` gives.
    fn pick<T>(
        &mut self,
        choices: usize,
        steers: bool,
        nth: impl Fn(usize) -> Option<T>,
    ) -> Result<T, DeadEnd> {
        if self.used == self.wheels.len() {
            self.wheels.push(Wheel { at: 0, has_next: false, steers });
        }
        let wheel = &mut self.wheels[self.used];
        self.used += 1;
        let has_more = nth(wheel.at + 1).is_some();
        wheel.has_next = has_more && wheel.at + 1 < choices;
        self.left_some_out |= has_more && !wheel.has_next;
        nth(wheel.at).ok_or(DeadEnd::Impossible)
    }

    fn pick_length(&mut self, allowed: &Interval, steers: bool) -> Result<usize, DeadEnd> {
        let (shortest, longest) = allowed.lengths();
        let lengths = shortest..=longest.min(self.letters_left);
        let length = self.pick(usize::MAX, steers, |nth| lengths.clone().nth(nth))?;
        self.letters_left -= length;
        if length > LONGEST { Err(DeadEnd::TooCostly) } else { Ok(length) }
    }

    fn pick_digits(
        &mut self,
        var: VarId,
        allowed: &Interval,
        decimals: usize,
    ) -> Result<IBig, DeadEnd> {
        let (mut low, mut high) = allowed.digits(decimals);
        let shape = &self.guide.shape;
        let mut choices = self.limits.choices;
        if shape.is_count(var) {
            choices = choices.max(self.limits.tokens.max(self.limits.letters).saturating_add(1));
            high = high.into_iter().chain(self.greatest_count(var).map(IBig::from)).min();
        } else if let Some(largest) = &self.limits.largest {
            let largest = largest.ceil() * power_of_ten(decimals);
            low = low.max(Some(-&largest));
            high = high.into_iter().chain([largest]).min();
        }
        self.pick(choices, shape.steers(var), |nth| nth_simplest(low.as_ref(), high.as_ref(), nth))
    }

    /// Past this, `count` is sure to break the limits, if a sequence has `count` or `count - 1`
    /// parts.
    fn greatest_count(&self, count: VarId) -> Option<usize> {
        let format = self.guide.format;
        let is_count = |expr: &Expr| {
            expr.as_ref().is_some_and(|at| at.var == count && at.subscripts.is_empty())
        };
        let room = |sequence: &Sequence| {
            let (is_always_read, room) = match sequence.owner {
                Owner::Loop(id) => {
                    let has_value =
                        format[id].body.iter().any(|item| matches!(item, LayoutItem::Value(_)));
                    (has_value && format[id].guards.is_empty(), self.limits.tokens)
                }
                Owner::Var(word) => {
                    let is_unguarded =
                        self.guide.rules.atoms.iter().all(|atom| atom.guards.is_empty());
                    (is_unguarded && format[word].guards.is_empty(), self.limits.letters)
                }
            };
            let spare = match sequence.length.as_ref()? {
                Expr::Arithmetic(Operator::Subtract, pair) => {
                    (is_count(&pair[0]) && pair[1] == Expr::integer(1)).then_some(1)
                }
                length => is_count(length).then_some(0),
            };
            let is_beside = sequence.owner.scope(format) == format[count].scope;
            room.checked_add(spare.filter(|_| is_always_read && is_beside)?)
        };
        self.guide.shape.sequences.iter().filter_map(room).min()
    }
}

impl Filler for Odometer<'_> {
    fn fill(&mut self, var: VarId, cell: &mut Cell, allowance: &Allowance) -> Result<(), DeadEnd> {
        let choices = self.limits.choices;
        let steers = self.guide.shape.steers(var);
        *cell = match (self.guide.format[var].kind, allowance.members) {
            (Kind::Real, _) => {
                let decimals = self.pick_length(&allowance.decimals, steers)?;
                let digits = self.pick_digits(var, &allowance.value, decimals)?;
                Cell::Real(Box::new(Decimal { digits, decimals }))
            }
            (_, Some(members)) => self.pick(choices, steers, |nth| members.get(nth))?.clone(),
            (Kind::Integer, None) => Cell::Integer(self.pick_digits(var, &allowance.value, 0)?),
            (Kind::Word | Kind::Char | Kind::Line, None) => {
                let length = self.pick_length(&allowance.length, steers)?;
                self.guessed_letters |= allowance.letters.is_none();
                let letters = allowance.letters.unwrap_or(&SOME_LETTERS);
                let text = (0..length)
                    .map(|_| self.pick(choices, steers, |nth| letters.get(nth).copied()));
                Cell::Text(text.collect::<Result<_, _>>()?)
            }
        };
        Ok(())
    }

    fn rows(&mut self, _: usize) -> Result<usize, DeadEnd> {
        // A row that could be read holds a token.
        let most = self.limits.tokens;
        self.pick(usize::MAX, true, |rows| (rows <= most).then_some(rows))
    }
}

/// Number `nth` of 0, 1, -1, 2, … among those from `low` to `high`.
fn nth_simplest(low: Option<&IBig>, high: Option<&IBig>, nth: usize) -> Option<IBig> {
    let nth = IBig::from(nth);
    let value = match (low, high) {
        (Some(low), _) if *low >= IBig::ZERO => low + nth,
        (_, Some(high)) if *high <= IBig::ZERO => high - nth,
        // Past the nearer end, only the other side is left.
        (Some(low), _) if nth > low * -2 && high.is_none_or(|high| *high > -low) => low + nth,
        (_, Some(high)) if nth > high * 2 => high - nth,
        _ if &nth % 2 == 1 => (nth + 1) / 2,
        _ => -nth / 2,
    };
    (low.is_none_or(|low| *low <= value) && high.is_none_or(|high| value <= *high)).then_some(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_interval_is_listed_simplest_first() {
        for (low, high) in (-5..=5i32).flat_map(|low| (-5..=5).map(move |high| (low, high))) {
            let mut expected: Vec<i32> = (low..=high).collect();
            expected.sort_by_key(|&value| (value.abs(), value < 0));
            let listed =
                (0..).map_while(|nth| nth_simplest(Some(&low.into()), Some(&high.into()), nth));
            assert!(listed.eq(expected.into_iter().map(IBig::from)), "{low} to {high}");
        }
    }
}
