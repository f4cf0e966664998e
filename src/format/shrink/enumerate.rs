//! Tries small inputs made from nothing. No edit of `8 24` that keeps it failing leads to `3 6`.

use super::odometer::{LONGEST, Odometer, Region};
use super::order::{Bulk, compare_tables};
use super::search::Search;
use super::walk::DeadEnd;
use crate::format::expression::VarId;
use crate::format::values::Table;

/// For one shrinking in all: inputs run, and inputs built, most of them repeats or invalid.
const MOST_CALLS: usize = 2000;
const MOST_WALKS: usize = 30_000;
/// Inputs run in vain before exploring ends. The pupil is waiting, and what it finds comes early.
const PATIENCE: usize = 700;
/// For one attempt at a proof.
const MOST_PROOF_WALKS: usize = 4000;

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

impl Enumeration {
    pub(super) fn new() -> Self {
        let fronts = (1..=LONGEST).map(|length| Front { length, choices: 2 }).collect();
        Self { calls_left: MOST_CALLS, walks_left: MOST_WALKS, fronts }
    }

    /// If the smaller inputs are few, tries them all in order, so that the best is then the
    /// smallest.
    pub(super) fn settles(&mut self, search: &mut Search) -> bool {
        let Some(mut smaller) = all_smaller(search).filter(|all| all.len() <= self.calls_left)
        else {
            return false;
        };
        smaller.sort_by(|(a, a_size), (b, b_size)| {
            a_size.cmp(b_size).then_with(|| compare_tables(a, b))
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
        let best = search.best();
        let size = search.size().clone();
        self.fronts.retain(|front| front.length <= size.tokens.max(size.letters));
        let last_call = search.calls() + PATIENCE.min(self.calls_left);
        // A count follows from the length, so it adds no inputs.
        let format = search.guide.format;
        let shape = &search.guide.shape;
        let is_count = |&var: &VarId| shape.is_count(var) && format[var].scope.is_empty();
        let counts = format.var_ids().filter(is_count).count();
        let cost = |front: &Front| {
            (front.choices as u64).saturating_pow(front.length.saturating_sub(counts).max(1) as u32)
        };
        while let Some(at) = (0..self.fronts.len()).min_by_key(|&at| cost(&self.fronts[at])) {
            let Front { length, choices } = self.fronts[at];
            let limits =
                Region { tokens: length.min(size.tokens), letters: length, largest: None, choices };
            let mut odometer = Odometer::new(search.guide, limits);
            let mut can_fit = false;
            for built in odometer.by_ref() {
                if search.calls() >= last_call || self.walks_left == 0 || search.is_stopped() {
                    return;
                }
                can_fit |= built != Err(DeadEnd::TooManyTokens);
                let calls = search.calls();
                if let Ok(input) = built {
                    search.offer(input);
                }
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
fn all_smaller(search: &Search) -> Option<Vec<(Table, Bulk)>> {
    let guide = search.guide;
    let best = search.size();
    if best.tokens.max(best.letters) > LONGEST || !guide.miss_nothing() {
        return None;
    }
    let limits =
        |tokens, letters, largest| Region { tokens, letters, largest, choices: usize::MAX };
    let regions = [
        best.tokens.checked_sub(1).map(|tokens| limits(tokens, usize::MAX, None)),
        best.letters.checked_sub(1).map(|letters| limits(best.tokens, letters, None)),
        Some(limits(best.tokens, best.letters, Some(best.largest.clone()))),
    ];
    let mut smaller = Vec::new();
    let mut walks = 0..MOST_PROOF_WALKS;
    for limits in regions.into_iter().flatten() {
        let mut odometer = Odometer::new(guide, limits);
        for built in odometer.by_ref() {
            if walks.next().is_none() || built == Err(DeadEnd::TooCostly) || search.is_stopped() {
                return None;
            }
            let Ok(input) = built else { continue };
            let size = Bulk::of(&guide.shape, &input);
            if search.compare(&input, &size).is_lt() {
                smaller.push((input, size));
            }
        }
        if odometer.guessed_letters {
            return None;
        }
    }
    smaller.retain(|(input, _)| guide.format.accept(&guide.format.write(input)).is_some());
    Some(smaller)
}
