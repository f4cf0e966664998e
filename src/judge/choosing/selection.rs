//! Picks the tests of one subtask, or of a problem that has none, from its candidates.

use std::ops::RangeInclusive;

use super::candidates::{Candidate, MIDDLING_POWER, shares};
use crate::format::generate::{Recipe, Size};

/// Three of twenty tests are 15 points, which leaves room for a near miss under 20.
const MOST_REPEATS: usize = 3;
/// An input that is never longer than this holds a few numbers, and their size is its own.
const FEW_NUMBERS_BYTES: usize = 120;

/// Where each test pays, the middling ones climb through these shares of the largest's scale, as
/// committees' do. A slow solution then earns by how slow it is.
const RUNGS: RangeInclusive<f64> = 0.33..=0.72;

const ANY_SCALE: RangeInclusive<f64> = 0.0..=1.0;
/// Up to this many steps, one input is no more work than another.
const FEW_STEPS: u64 = 1000;
/// The places inside a rare one are rare too, and must not outweigh a test's size.
const MOST_RARITY: f64 = 2.0;

pub(super) fn select(pool: &[Candidate], pools: usize) -> Vec<Recipe> {
    let is_few_numbers = pool.iter().all(|it| it.length <= FEW_NUMBERS_BYTES);
    let widest = pool.iter().map(|it| it.width).max().filter(|&it| is_few_numbers && it > 3);
    let ends = |measure: &dyn Fn(&Candidate) -> f64| {
        let answered = || pool.iter().filter(|it| it.answer.is_some()).map(measure);
        let least = answered().fold(f64::MAX, f64::min);
        (least, answered().fold(least + 1.0, f64::max))
    };
    let mut selection = Selection {
        pool,
        most_work: greatest(pool, |it| &it.work),
        most_parameters: greatest(pool, |it| &it.parameters),
        most_answer: pool.iter().map(|it| it.answer_size).max().unwrap_or(0),
        widest,
        magnitudes: ends(&|it| magnitude(it, widest)),
        efforts: ends(&effort),
        reaching: Default::default(),
        chosen: Vec::new(),
    };
    selection.reaching = [0, 1, 2].map(|class| {
        let own: Vec<_> = pool.iter().filter(|it| selection.class(it) == class).collect();
        let share = |place| {
            own.iter().filter(|it| it.reaches(place)).count() as f64 / own.len().max(1) as f64
        };
        (0..selection.most_work.len()).map(share).collect()
    });
    // The first of these sizes reach the bounds.
    for kind in [(Size::Greatest, true), (Size::Greatest, false), (Size::Least, false)] {
        let is_of_kind = |it: &&Candidate| (it.recipe.size, it.recipe.has_one_case) == kind;
        selection.chosen.extend(pool.iter().filter(is_of_kind).find(|it| it.answer.is_some()));
    }
    // The longest answer is the one that does not fit a pupil's `int`.
    let chosen_width = selection.chosen.iter().map(|it| it.answer_width).max().unwrap_or(0);
    let wider = pool.iter().filter(|it| it.answer.is_some() && it.answer_width > chosen_width);
    selection.chosen.extend(wider.max_by_key(|it| (it.answer_width, it.steps())));
    for (wanted, count) in shares(pools).into_iter().enumerate().rev() {
        let have = selection.chosen.iter().filter(|it| selection.class(it) == wanted).count();
        for nth in have..count {
            let height = nth as f64 / (count - 1).max(1) as f64;
            let rung = RUNGS.start() + height * (RUNGS.end() - RUNGS.start());
            let scales = match wanted {
                _ if pools > 1 => ANY_SCALE,
                0 => 0.0..=*RUNGS.start(),
                1 => rung..=rung,
                _ => *RUNGS.end()..=1.0,
            };
            selection.add_best(wanted, &scales);
        }
    }
    // A size that has run out of new answers has borrowed from the next.
    (selection.chosen.len()..shares(pools).iter().sum())
        .for_each(|_| selection.add_best(1, &ANY_SCALE));
    // It is never scored, but `verify` must see that the reference crashes.
    selection.chosen.extend(pool.iter().find(|it| it.answer.is_none()));
    selection.chosen.sort_by_key(|it| (it.recipe.size, it.length));
    selection.chosen.iter().map(|it| it.recipe).collect()
}

fn magnitude(candidate: &Candidate, widest: Option<usize>) -> f64 {
    widest.map_or((candidate.length as f64).ln_1p(), |_| candidate.width as f64)
}

fn share(own: f64, (least, most): (f64, f64)) -> f64 {
    (own - least) / (most - least)
}

fn near(own: u64, most: u64) -> f64 {
    (own as f64).ln_1p() / (most.max(1) as f64).ln_1p()
}

/// The greatest at each place, over the pool's lists.
fn greatest(pool: &[Candidate], list: fn(&Candidate) -> &[u64]) -> Vec<u64> {
    let places = pool.iter().map(|it| list(it).len()).max().unwrap_or(0);
    let most = |place| pool.iter().filter_map(|it| list(it).get(place)).copied().max();
    (0..places).filter_map(most).collect()
}

fn effort(candidate: &Candidate) -> f64 {
    (candidate.steps().max(FEW_STEPS) as f64).ln()
}

struct Selection<'a> {
    pool: &'a [Candidate],
    /// At each place in the reference, over all candidates.
    most_work: Vec<u64>,
    most_parameters: Vec<u64>,
    most_answer: u64,
    /// The most digits in any value, where those are what makes an input large.
    widest: Option<usize>,
    /// The least and the greatest [`magnitude`] of any candidate.
    magnitudes: (f64, f64),
    /// Likewise for [`effort`].
    efforts: (f64, f64),
    /// For each [`Self::class`], the share of its candidates that reach each place in the reference.
    reaching: [Vec<f64>; 3],
    chosen: Vec<&'a Candidate>,
}

impl Selection<'_> {
    /// Small, middling or large, from 0.
    fn class(&self, candidate: &Candidate) -> usize {
        match (self.widest, candidate.recipe.size) {
            (Some(widest), _) => {
                3 * candidate.width.saturating_sub(1) / (widest - 1).max(candidate.width)
            }
            (None, Size::Least | Size::Tiny) => 0,
            (None, Size::Greatest) => 2,
            (None, _) => {
                1 + usize::from(share(magnitude(candidate, None), self.magnitudes) > MIDDLING_POWER)
            }
        }
    }

    /// From 0 for the least input to 1 for the greatest, by orders of magnitude. A short one is
    /// large if its values make much work.
    fn scale(&self, candidate: &Candidate) -> f64 {
        let by_work = share(effort(candidate), self.efforts);
        // Where even the largest input is short, a tiny one is still tiny.
        let is_tiny = self.class(candidate) == 0;
        if is_tiny {
            by_work
        } else {
            by_work.max(share(magnitude(candidate, self.widest), self.magnitudes))
        }
    }

    fn add_best(&mut self, wanted: usize, scales: &RangeInclusive<f64>) {
        let is_open = |it: &&Candidate| {
            it.answer.is_some() && self.chosen.iter().all(|own| own.input != it.input)
        };
        let rated = self.pool.iter().filter(is_open).map(|it| (self.worth(it, wanted, scales), it));
        let best = rated.reduce(|best, next| if next.0 > best.0 { next } else { best });
        self.chosen.extend(best.map(|(_, it)| it));
    }

    /// Each part outweighs those after it.
    fn worth(&self, candidate: &Candidate, wanted: usize, scales: &RangeInclusive<f64>) -> f64 {
        let alike = |is_alike: &dyn Fn(&Candidate) -> bool| {
            self.chosen.iter().filter(|it| is_alike(it)).count()
        };
        let repeats = alike(&|it| it.answer == candidate.answer);
        let of_answer = -1000.0 * (repeats + 1).saturating_sub(MOST_REPEATS) as f64
            - 2.0 * repeats as f64
            - f64::from(candidate.is_answer_bare);
        let of_size = -100.0 * self.class(candidate).abs_diff(wanted) as f64;
        let scale = self.scale(candidate);
        let of_rung = -40.0 * (scale - scale.clamp(*scales.start(), *scales.end())).abs();
        let is_new = |neighbour: &&usize| alike(&|it| it.caught.contains(neighbour)) == 0;
        let of_catches = candidate.caught.iter().filter(is_new).count() as f64;
        let of_shape = -0.15
            * alike(&|it| (it.recipe.values, self.class(it)) == (candidate.recipe.values, wanted))
                as f64;
        // A slow method often counts up to the answer, or searches that deep.
        let of_depth =
            if wanted > 0 { 4.0 * near(candidate.answer_size, self.most_answer) } else { 0.0 };
        let of_parameters = if wanted == 2 { 6.0 * self.fullness(candidate) } else { 0.0 };
        of_answer
            + of_size
            + of_rung
            + of_catches
            + 3.0 * self.rarity(candidate)
            + of_parameters
            + of_depth
            + 4.0 * self.hardness(candidate)
            + of_shape
    }

    /// It grows with the places in the reference that few other candidates of its size reach. Those
    /// are the cases that a solution forgets, which should cost it more than one test.
    fn rarity(&self, candidate: &Candidate) -> f64 {
        let class = self.class(candidate);
        let worth = |place: usize| {
            let chosen = self.chosen.iter().filter(|it| self.class(it) == class);
            let reaching = chosen.filter(|it| it.reaches(place)).count();
            (1.0 - self.reaching[class][place]).powi(2) / (1 + reaching) as f64
        };
        (0..candidate.work.len())
            .filter(|&place| candidate.reaches(place))
            .map(worth)
            .sum::<f64>()
            .min(MOST_RARITY)
    }

    /// From 0 to 1: how near its parameters come to the largest, by orders of magnitude. A slow
    /// method's time may grow with a `k` that costs the reference nothing.
    fn fullness(&self, candidate: &Candidate) -> f64 {
        let shares = candidate
            .parameters
            .iter()
            .zip(&self.most_parameters)
            .map(|(&own, &most)| near(own, most));
        shares.sum::<f64>() / candidate.parameters.len().max(1) as f64
    }

    /// From 0 to 2: how near it comes to the most work in all, and at each place on average.
    fn hardness(&self, candidate: &Candidate) -> f64 {
        let longest = self.pool.iter().map(|it| it.length).max().unwrap_or(1);
        let reached: Vec<f64> = candidate
            .work
            .iter()
            .zip(&self.most_work)
            .filter(|(_, most)| **most > 0)
            .map(|(&own, &most)| near(own, most).powi(3))
            .collect();
        match self.pool.iter().map(Candidate::steps).max() {
            Some(most @ 1..) => {
                reached.iter().sum::<f64>() / reached.len().max(1) as f64
                    + near(candidate.steps(), most).powi(3)
            }
            _ => near(candidate.length as u64, longest as u64),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::candidates::recipe;
    use super::*;

    /// With an input and an answer that no other has.
    fn plain(at: usize, recipe: Recipe) -> Candidate {
        Candidate {
            recipe,
            input: at as u64,
            length: 1,
            width: 1,
            parameters: vec![],
            short_input: None,
            answer: Some(at as u64),
            is_answer_bare: false,
            answer_width: 1,
            answer_size: 1,
            work: vec![],
            caught: vec![],
        }
    }

    #[test]
    fn a_common_answer_is_kept_rare_and_a_lone_catcher_is_taken() {
        let sizes = [Size::Least, Size::Tiny, Size::Middling, Size::Greatest];
        let candidate = |at: usize| Candidate {
            length: 1 + at,
            answer: Some(if at % 9 == 4 { at as u64 } else { 0 }),
            work: vec![at as u64],
            caught: if at == 58 { vec![1] } else { vec![] },
            ..plain(at, recipe(sizes[at / 50], at % 50, 0))
        };
        let pool: Vec<_> = (0..200).map(candidate).collect();
        let chosen = select(&pool, 1);
        let zeros = pool.iter().filter(|it| chosen.contains(&it.recipe) && it.answer == Some(0));
        assert_eq!((chosen.len(), zeros.count()), (20, MOST_REPEATS));
        assert!(chosen.contains(&pool[58].recipe));
    }

    #[test]
    fn a_place_that_few_inputs_reach_is_reached_at_each_size_and_more_than_once() {
        let sizes = [Size::Tiny, Size::Middling, Size::Greatest];
        let candidate = |at: usize| Candidate {
            length: [30, 2000, 100_000][at / 40],
            // The rare way is a short cut, so by its work alone it would never be taken.
            work: if at % 40 > 36 { vec![700, 1] } else { vec![900, 0] },
            ..plain(at, recipe(sizes[at / 40], at, 0))
        };
        let mut pool: Vec<_> = (0..120).map(candidate).collect();
        pool[0].work[1] = 1_000;
        let chosen = select(&pool, 1);
        for size in sizes {
            let rare = pool.iter().filter(|it| it.recipe.size == size && it.reaches(1));
            assert!(rare.filter(|it| chosen.contains(&it.recipe)).count() > 1, "{size:?}");
        }
    }

    #[test]
    fn of_large_inputs_that_are_alike_those_with_large_answers_are_taken() {
        let candidate = |at: usize| Candidate {
            answer_size: if at > 115 { 9000 } else { 1000 },
            ..plain(at, recipe([Size::Tiny, Size::Middling, Size::Greatest][at / 40], at, 0))
        };
        let pool: Vec<_> = (0..120).map(candidate).collect();
        let chosen = select(&pool, 1);
        assert!(pool[116..].iter().all(|it| chosen.contains(&it.recipe)));
    }

    #[test]
    fn the_longest_answer_is_taken() {
        let candidate = |at: usize| Candidate {
            answer_width: if at == 77 { 11 } else { 9 },
            ..plain(at, recipe([Size::Tiny, Size::Middling, Size::Greatest][at / 40], at, 0))
        };
        let pool: Vec<_> = (0..120).map(candidate).collect();
        let chosen = select(&pool, 1);
        assert_eq!((chosen.len(), chosen.contains(&pool[77].recipe)), (20, true));
    }

    #[test]
    fn the_middling_tests_climb_from_short_to_long() {
        let size = |at| match at {
            ..10 => Size::Tiny,
            10..90 => Size::Middling,
            _ => Size::Greatest,
        };
        let candidate = |at: usize| Candidate {
            length: (10.0 * 1.12f64.powi(at as i32)) as usize,
            work: vec![at as u64],
            ..plain(at, recipe(size(at), at, 0))
        };
        let pool: Vec<_> = (0..=100).map(candidate).collect();
        let chosen = select(&pool, 1);
        let middling: Vec<_> = (10..90).filter(|&at| chosen.contains(&pool[at].recipe)).collect();
        let rungs = [33, 41, 49, 56, 64, 72];
        assert_eq!(middling.len(), rungs.len());
        assert!(
            middling.iter().zip(rungs).all(|(at, rung)| at.abs_diff(rung) <= 1),
            "{middling:?}"
        );
    }

    #[test]
    fn a_small_test_has_values_that_make_little_work() {
        let candidate = |at: usize| Candidate {
            length: [30, 2000, 100_000][at / 40],
            work: vec![if at < 40 && at.is_multiple_of(2) { 50 } else { 10_000_000 }],
            ..plain(at, recipe([Size::Tiny, Size::Middling, Size::Greatest][at / 40], at, 0))
        };
        let pool: Vec<_> = (0..120).map(candidate).collect();
        let chosen = select(&pool, 1);
        let light = pool.iter().filter(|it| chosen.contains(&it.recipe) && it.steps() == 50);
        assert_eq!(light.count(), shares(1)[0]);
    }

    #[test]
    fn a_large_test_is_long_and_has_large_parameters() {
        let candidate = |at: usize| Candidate {
            length: [30, 200, 100_000][at / 40],
            parameters: vec![if at.is_multiple_of(3) { 1_000_000 } else { 7 }],
            work: vec![[10, 5000, 6000][at / 40]],
            ..plain(at, recipe([Size::Tiny, Size::Mixed, Size::Greatest][at / 40], at, 0))
        };
        let pool: Vec<_> = (0..120).map(candidate).collect();
        let chosen = select(&pool, 1);
        let large = pool.iter().filter(|it| chosen.contains(&it.recipe) && it.length == 100_000);
        let parameters: Vec<_> = large.map(|it| it.parameters[0]).collect();
        // The first is taken for reaching the bounds of the counts.
        assert_eq!(parameters, [&[7][..], &[1_000_000; 8]].concat());
    }

    #[test]
    fn an_input_of_one_number_is_as_large_as_that_number() {
        let candidate = |at: usize| Candidate {
            length: 2 + at % 7,
            width: 1 + at % 7,
            work: vec![10u64.pow(at as u32 % 7)],
            ..plain(at, recipe(Size::Tiny, at, 0))
        };
        let pool: Vec<_> = (0..99).map(candidate).collect();
        let chosen = select(&pool, 1);
        let of_width = |widths: &[usize]| {
            pool.iter()
                .filter(|it| chosen.contains(&it.recipe) && widths.contains(&it.width))
                .count()
        };
        assert_eq!([of_width(&[1, 2]), of_width(&[3, 4]), of_width(&[5, 6, 7])], shares(1));
    }
}
