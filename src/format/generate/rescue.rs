//! A second round of attempts, for when the usual ones fail or give up the size.
//!
//! It builds for more: counts of elements, rows that bound the next, a cap that is too low. The
//! usual attempts cannot do so without changing the bytes that their seeds are known to give.

use super::blueprint::Blueprint;
use super::build::Attempt;
use super::random::Random;
use super::recipe::{AT_THE_SIZE, Recipe, Size};
use super::state::{Built, Pace};
use crate::format::Format;

const PACES: [Pace; 4] = [
    Pace { rises: true, is_tight: false },
    Pace { rises: false, is_tight: false },
    Pace { rises: true, is_tight: true },
    Pace { rises: false, is_tight: true },
];
/// Each recipe gets so many attempts, and more while they have made few values.
const FEWEST_ATTEMPTS: u32 = 4;
const MOST_ATTEMPTS: u32 = 60;
const FEW_VALUES: u64 = 20_000;
/// No recipe is started once attempts have made this many values.
const MOST_VALUES: u64 = 4_000_000;
/// A cap is raised no further.
const HIGHEST_CAP: u64 = 1 << 20;

pub(super) struct Rescue<'a> {
    format: &'a Format,
    blueprint: Blueprint,
    asked: Recipe,
    filter: &'a dyn Fn(&str) -> bool,
    random: Random,
    values_made: u64,
    largest_size: u64,
}

impl<'a> Rescue<'a> {
    pub(super) fn new(format: &'a Format, asked: Recipe, filter: &'a dyn Fn(&str) -> bool) -> Self {
        let blueprint = Blueprint::of(format, true);
        let random = Random::new(asked.seed);
        Self { format, blueprint, asked, filter, random, values_made: 0, largest_size: 0 }
    }

    /// An input of the size asked for. A largest one whose counts cannot reach their bounds has
    /// the highest that work, as far as bisecting finds them.
    pub(super) fn at_the_size(&mut self) -> Option<Built> {
        let mut best = self.attempts(self.asked, true);
        if best.is_some() || self.asked.size != Size::Greatest {
            return best;
        }
        let (mut works, mut fails) = (0, self.largest_size);
        while fails - works > 1 && self.values_made < MOST_VALUES {
            let cap = works.midpoint(fails);
            match self.attempts(self.asked.capped(cap), true) {
                Some(built) => (best, works) = (Some(built), cap),
                None => fails = cap,
            }
        }
        best
    }

    /// Any input, with a cap that is raised no further than it has to be.
    pub(super) fn at_any_size(&mut self) -> Option<Built> {
        let built = self.at_the_size().or_else(|| self.attempts(self.asked, false));
        built.or_else(|| {
            let raised = |cap: &u64| Some(cap.saturating_add(1 + cap / 4));
            let caps = std::iter::successors(self.asked.cap, raised).skip(1);
            // A format that has no input at all would be tried at every cap.
            self.asked
                .cap
                .and_then(|_| self.attempts(Recipe { cap: None, ..self.asked }, false))?;
            caps.take_while(|&cap| cap <= HIGHEST_CAP)
                .find_map(|cap| self.attempts(self.asked.capped(cap), false))
        })
    }

    fn attempts(&mut self, recipe: Recipe, keeps_size: bool) -> Option<Built> {
        let before = self.values_made;
        for attempt in (0..MOST_ATTEMPTS).filter(|_| before < MOST_VALUES) {
            let is_costly = attempt >= FEWEST_ATTEMPTS && self.values_made - before > FEW_VALUES;
            if is_costly && (keeps_size || self.values_made > MOST_VALUES) {
                break;
            }
            let nth = if keeps_size { attempt.min(AT_THE_SIZE) } else { attempt };
            let mut next = recipe.for_attempt(nth, is_costly, &mut self.random);
            if keeps_size && next.size == Size::Greatest {
                next.slack = 0;
            }
            let mut building = Attempt::new(self.format, &self.blueprint, next, &mut self.random);
            building.pace = Some(PACES[attempt as usize % PACES.len()]);
            let outcome = building.build().and_then(|()| building.checked(self.filter));
            self.values_made += building.values_made + building.rows_unfilled;
            self.largest_size = self.largest_size.max(building.largest_size);
            if let Ok(text) = outcome {
                return Some(building.finished(text));
            }
        }
        None
    }
}
