//! Which input each run of a hunt gets. It depends on the seed alone, so that a hunt repeats.
//!
//! The smallest inputs go first. Then come rounds of mostly small ones, since those are cheap and
//! find the most, each opened by one of the largest size.

use crate::format::generate::{Order, Recipe, Size, Values};

/// Runs of the least size, and runs before the first input that is not small.
const LEAST_START: usize = 8;
const SMALL_START: usize = 160;
/// Most mistakes show within so many runs, and are then told without waiting for a large input.
const QUICK_START: usize = 40;
/// A round's largest input costs about as much as all its others.
const ROUND: usize = 64;
const UNSPACED_ROUNDS: usize = 2;
/// The largest inputs that come first, as they show the usual faults of size.
const FIRST_LARGEST: [(Values, Order); 7] = [
    (Values::Uniform, Order::Random),
    (Values::Top, Order::Sorted),
    (Values::Bounds, Order::Random),
    (Values::Small, Order::Random),
    (Values::Uniform, Order::Halves),
    (Values::Bounds, Order::Equal),
    (Values::CommonResidue, Order::Sorted),
];
/// Sizes that stay cheap, yet pass the limits that pupils give their arrays.
const CAPS: [u64; 4] = [20, 50, 150, 1200];

/// The round that `run` is in, and its place there.
fn place(run: usize) -> Option<(usize, usize)> {
    run.checked_sub(SMALL_START).map(|later| (later / ROUND, later % ROUND))
}

/// The run that has the largest input of `round`.
pub(super) fn largest_run(round: usize) -> usize {
    SMALL_START + round * ROUND
}

/// The run that tries the first round's largest input early, so that a short hunt of `runs` has one.
pub(super) fn early_largest(runs: usize) -> usize {
    (runs / 2).clamp(LEAST_START, QUICK_START)
}

/// Which of the problem's pinned tests `run` is kept for, should there be that many.
pub(super) fn pinned_test(run: usize) -> Option<usize> {
    place(run).filter(|(_, at)| at % 16 == 8).map(|(round, at)| round * ROUND / 16 + at / 16)
}

/// `spacing` says how many rounds, after the first two, share one large input.
pub(super) fn recipe(seed: u64, run: usize, spacing: impl FnOnce() -> usize) -> Recipe {
    let mut recipe =
        Recipe::of_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(run as u64) >> 1);
    let Some((round, at)) = place(run) else {
        (recipe.size, recipe.cap) = match run {
            ..LEAST_START => (Size::Least, None),
            _ if run % 4 == 1 => (Size::Greatest, Some(CAPS[run / 4 % 2])),
            _ => (Size::Tiny, None),
        };
        return recipe;
    };
    let large = match round.checked_sub(UNSPACED_ROUNDS) {
        _ if at % (ROUND / 2) != 0 => None,
        None => Some(round),
        Some(later) => {
            let spacing = spacing();
            (later % spacing == 0).then_some(UNSPACED_ROUNDS + later / spacing)
        }
    };
    match large {
        Some(nth) if at == 0 => {
            recipe.size = Size::Greatest;
            recipe.has_one_case = nth % 2 == 1;
            (recipe.values, recipe.order) = largest_shape(nth);
        }
        Some(_) => recipe.size = recipe.size.clamp(Size::Middling, Size::Mixed),
        None if at % 4 == 1 => recipe.cap = Some(CAPS[at / 4 % CAPS.len()]),
        None => recipe.size = recipe.size.min(Size::Tiny),
    }
    recipe
}

/// Large inputs are too few to leave to chance: all values and all orders soon come, then all pairs.
fn largest_shape(nth: usize) -> (Values, Order) {
    let Some(later) = nth.checked_sub(FIRST_LARGEST.len()) else { return FIRST_LARGEST[nth] };
    let (pass, at) = (later / Values::ALL.len(), later % Values::ALL.len());
    (Values::ALL[at], Order::ALL[(pass + at) % Order::ALL.len()])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_shape_comes_at_the_largest_size() {
        let shapes = Values::ALL.len() * Order::ALL.len();
        for spacing in [1, 3] {
            let runs = 0..largest_run((FIRST_LARGEST.len() + shapes) * spacing);
            let largest = runs
                .map(|run| recipe(7, run, || spacing))
                .filter(|recipe| recipe.size == Size::Greatest && recipe.cap.is_none());
            let seen: BTreeSet<_> = largest.map(|recipe| (recipe.values, recipe.order)).collect();
            assert_eq!(seen.len(), shapes);
        }
    }
}
