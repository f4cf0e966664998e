//! Builds small inputs from nothing. No edit of `8 24` that keeps it failing leads to `3 6`.

use dashu_int::IBig;

use super::order::{Size, compare_cells};
use super::places::Owner;
use super::rules::{Domain, Interval, Rules};
use super::search::Search;
use super::shape::Sequence;
use super::walk::{DeadEnd, Filler, walk};
use crate::format::expression::{Expr, Operator};
use crate::format::layout::{Item, Kind, VarId};
use crate::format::number::{Number, power_of_ten};
use crate::format::values::{Cell, Decimal, Table};

/// For one shrinking in all: inputs run, and inputs built, most of them repeats or invalid.
const MOST_CALLS: usize = 2000;
const MOST_WALKS: usize = 30_000;
/// Inputs run in vain before exploring ends. The pupil is waiting, and what it finds comes early.
const PATIENCE: usize = 700;
/// For one attempt at a proof.
const MOST_PROOF_WALKS: usize = 4000;
/// No input with more tokens, or more letters, is built.
const LONGEST: usize = 24;
/// For a word whose letters the format leaves open.
const SOME_LETTERS: [char; 4] = ['a', 'b', 'c', 'd'];

pub(super) struct Enumeration {
    calls_left: usize,
    walks_left: usize,
    /// For each length that is still worth trying, how many values each cell takes next time.
    fronts: Vec<Front>,
}

struct Front {
    length: usize,
    choices: usize,
}

/// Which inputs to build.
#[derive(Clone)]
struct Limits {
    tokens: usize,
    letters: usize,
    largest: Option<Number>,
    /// How many of its simplest values a cell takes, unless it is a count.
    choices: usize,
}

impl Enumeration {
    pub(super) fn new() -> Self {
        let fronts = (1..=LONGEST).map(|length| Front { length, choices: 2 }).collect();
        Self { calls_left: MOST_CALLS, walks_left: MOST_WALKS, fronts }
    }

    /// If the smaller inputs are few, tries them all in order, so that the best is then the smallest.
    pub(super) fn settles(&mut self, search: &mut Search) -> bool {
        let Some(mut smaller) = all_smaller(search).filter(|all| all.len() <= self.calls_left)
        else {
            return false;
        };
        smaller.sort_by(|(a, a_size), (b, b_size)| {
            a_size.cmp(b_size).then_with(|| compare_cells(&a.cells, &b.cells))
        });
        for (input, _) in smaller {
            if search.offer(input) {
                return true;
            }
            if search.is_stopped() {
                return false;
            }
        }
        true
    }

    /// Tries short inputs with many values for each cell, and longer ones with few, always widening
    /// where that is cheapest. Returns at the first that fails, to let the passes at it.
    pub(super) fn explore(&mut self, search: &mut Search) {
        let (best, size) = (search.best(), search.size().clone());
        self.fronts.retain(|front| front.length <= size.tokens.max(size.letters));
        let last_call = search.calls() + PATIENCE.min(self.calls_left);
        let cost = |front: &Front| (front.choices as u64).saturating_pow(front.length as u32);
        while let Some(at) = (0..self.fronts.len()).min_by_key(|&at| cost(&self.fronts[at])) {
            let Front { length, choices } = self.fronts[at];
            let limits =
                Limits { tokens: length.min(size.tokens), letters: length, largest: None, choices };
            let (mut odometer, mut can_fit) = (Odometer::new(search.rules, limits), false);
            for built in odometer.by_ref() {
                if search.calls() >= last_call || self.walks_left == 0 || search.is_stopped() {
                    return;
                }
                can_fit |= built != Err(DeadEnd::TooManyTokens);
                let calls = search.calls();
                built.into_iter().for_each(|input| _ = search.offer(input));
                self.calls_left -= search.calls() - calls;
                self.walks_left -= 1;
                if search.has_left(&best) {
                    return;
                }
            }
            self.fronts[at].choices += (choices / 4).max(1);
            if !can_fit || !odometer.left_some_out {
                self.fronts.remove(at);
            }
        }
    }
}

/// Every valid input that is smaller than the best, if they are few and none can have been missed.
fn all_smaller(search: &Search) -> Option<Vec<(Table, Size)>> {
    let (rules, best) = (search.rules, search.size());
    if best.tokens.max(best.letters) > LONGEST || !rules.miss_nothing() {
        return None;
    }
    let limits =
        |tokens, letters, largest| Limits { tokens, letters, largest, choices: usize::MAX };
    let regions = [
        best.tokens.checked_sub(1).map(|tokens| limits(tokens, usize::MAX, None)),
        best.letters.checked_sub(1).map(|letters| limits(best.tokens, letters, None)),
        Some(limits(best.tokens, best.letters, Some(best.largest.clone()))),
    ];
    let (mut smaller, mut walks) = (Vec::new(), 0..MOST_PROOF_WALKS);
    for limits in regions.into_iter().flatten() {
        let mut odometer = Odometer::new(rules, limits);
        for built in odometer.by_ref() {
            walks.next().filter(|_| built != Err(DeadEnd::TooCostly) && !search.is_stopped())?;
            let Ok(input) = built else { continue };
            let size = Size::of(&rules.shape, &input);
            if search.compare(&input, &size).is_lt() {
                smaller.push((input, size));
            }
        }
        if odometer.guessed_letters {
            return None;
        }
    }
    smaller.retain(|(input, _)| rules.format.accept(&rules.format.write(input)).is_some());
    Some(smaller)
}

/// Counts through all the choices that a walk can make, the last one fastest.
struct Odometer<'a> {
    rules: &'a Rules<'a>,
    limits: Limits,
    wheels: Vec<Wheel>,
    /// How many wheels this walk has read.
    used: usize,
    letters_left: usize,
    is_done: bool,
    /// Some cell had more values than [`Limits::choices`].
    left_some_out: bool,
    /// Some word was spelt with [`SOME_LETTERS`] only.
    guessed_letters: bool,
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
        let mut input = Table::with_rows(self.rules.format.width, 1);
        (self.used, self.letters_left) = (0, self.limits.letters);
        let walked = walk(self.rules, &mut input, self.limits.tokens, self);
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
    fn new(rules: &'a Rules<'a>, limits: Limits) -> Self {
        Self {
            rules,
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
        let (shape, mut choices) = (&self.rules.shape, self.limits.choices);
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

    /// Past this, `count` is sure to break the limits, if a sequence has `count` or `count - 1` parts.
    fn greatest_count(&self, count: VarId) -> Option<usize> {
        let format = self.rules.format;
        let is_count = |expr: &Expr| {
            expr.as_ref().is_some_and(|at| at.var == count && at.subscripts.is_empty())
        };
        let room = |sequence: &Sequence| {
            let (is_always_read, room) = match sequence.owner {
                Owner::Loop(id) => {
                    let has_value =
                        format[id].body.iter().any(|item| matches!(item, Item::Value(_)));
                    (has_value && format[id].guards.is_empty(), self.limits.tokens)
                }
                Owner::Var(word) => {
                    let is_unguarded = self.rules.atoms.iter().all(|atom| atom.guards.is_empty());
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
        self.rules.shape.sequences.iter().filter_map(room).min()
    }
}

impl Filler for Odometer<'_> {
    fn fill(&mut self, var: VarId, cell: &mut Cell, domain: &Domain) -> Result<(), DeadEnd> {
        let (choices, steers) = (self.limits.choices, self.rules.shape.steers(var));
        *cell = match (self.rules.format[var].kind, domain.members) {
            (Kind::Real, _) => {
                let decimals = self.pick_length(&domain.decimals, steers)?;
                let digits = self.pick_digits(var, &domain.value, decimals)?;
                Cell::Real(Box::new(Decimal { digits, decimals }))
            }
            (_, Some(members)) => self.pick(choices, steers, |nth| members.get(nth))?.clone(),
            (Kind::Integer, None) => Cell::Integer(self.pick_digits(var, &domain.value, 0)?),
            (Kind::Word | Kind::Char | Kind::Line, None) => {
                let length = self.pick_length(&domain.length, steers)?;
                self.guessed_letters |= domain.letters.is_none();
                let letters = domain.letters.unwrap_or(&SOME_LETTERS);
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
