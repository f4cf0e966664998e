//! Looks for a far smaller place to shrink from. Cutting one sequence at a time is slow while the
//! others are long, and a failure met on a large input often shows on a small one too.

use std::time::Instant;

use super::{Reducer, Tried};
use crate::format::generate::{Generator, Recipe, Size};
use crate::format::shrink::{longest, thinned};
use crate::format::{Format, Table};
use crate::judge::failing::Failing;
use crate::judge::parallel;
use crate::problem::Verdict;

/// The lengths that are tried, each with how many new inputs are drawn at it.
const RUNGS: [(usize, usize); 5] = [(5, 80), (12, 80), (60, 30), (400, 6), (3000, 2)];

/// At each length, `input` is cut down to it, and then new inputs are drawn until `deadline`.
pub(super) fn smaller_start(
    reducer: &Reducer,
    format: &Format,
    input: &Table,
    deadline: Instant,
) -> Option<(Failing, Table)> {
    let original = reducer.original;
    let generator = Generator::new(format);
    let drawn = |cap: usize, nth: usize| {
        let mut recipe = Recipe::of_seed((cap * 1000 + nth) as u64).capped(cap as u64);
        if !nth.is_multiple_of(4) {
            recipe.size = Size::Greatest;
        }
        if let Some(own) = original.recipe.filter(|_| nth % 3 == 1) {
            (recipe.values, recipe.order) = (own.values, own.order);
        }
        Some(generator.generate(&recipe, &|_| true).ok()?.text)
    };
    let most = longest(format, input) / 4;
    // What is slow on a small input is slow on the cut one too, and each try costs a time-out.
    let draws_anew = original.outcome.verdict != Verdict::TimeLimit;
    RUNGS.into_iter().take_while(|&(cap, _)| cap <= most).find_map(|(cap, draws)| {
        parallel::first(if draws_anew { 1 + draws } else { 1 }, parallel::cores(), |nth| {
            reducer.arena.cancel.check().ok()?;
            let text = match nth {
                0 => thinned(format, input, cap)?,
                _ if Instant::now() < deadline => drawn(cap, nth)?,
                _ => return None,
            };
            let is_smaller = text.len() < original.input.len();
            let tried = is_smaller.then(|| reducer.on_candidate(text.as_bytes()))?.ok()?;
            let Tried::FailsAlike(failing) = tried else { return None };
            Some((*failing, format.accept(&text)?))
        })
    })
}
