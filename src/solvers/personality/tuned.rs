//! personality for long lists: most scores are dismissed without being factorised.
//!
//! A score that was seen before changes nothing, so small ones are only ticked off, and each is
//! weighed once at the end. And to beat a score of strength (e, p), another needs a factor q^e with
//! q ≥ p or a factor q^(e+1); such factors are few.

use super::Strength;
use super::seen::Seen;
use crate::solvers::{Error, divisor::Divisor};
use crate::text::list::Fold;

/// Listing the winning factors pays while their primes have no more bits than this.
const LISTED_PRIME_BITS: u32 = 16;

/// The `PLACES` strongest different scores so far, strongest first.
#[derive(Default, Clone)]
pub(crate) struct Podium<const PLACES: usize> {
    best: Vec<Strength>,
    /// The small scores, which have yet to be weighed.
    seen: Seen,
    /// The least factor that would give a score a place, so also the least such score.
    least_factor: u64,
    /// Every such factor up to `listed_up_to`, smallest first, unless it is a prime.
    factors: Vec<(u64, Divisor)>,
    listed_up_to: u64,
}

impl<const PLACES: usize> Podium<PLACES> {
    pub(super) fn offer(&mut self, scores: &[u64]) {
        self.seen.tick(scores).into_iter().for_each(|large| self.weigh(large));
    }

    pub(super) fn finish(mut self) -> Vec<Strength> {
        // Large scores tend to be strong, and an early strong one dismisses more.
        self.seen.clone().descending().for_each(|score| self.weigh(score));
        self.best
    }

    fn weigh(&mut self, score: u64) {
        if score >= self.least_factor && self.may_place(score) {
            self.place(Strength::of(score));
        }
    }

    fn may_place(&mut self, score: u64) -> bool {
        let Some(&last) = self.best.get(PLACES - 1) else { return true };
        // The primes from `last.prime` on are too many to list, but a smaller score has none.
        let bar = match last.exponent {
            1 if score >= last.prime => return true,
            1 => (2, 2),
            exponent => (exponent, last.prime),
        };
        if score > self.listed_up_to {
            let reaching = |base: &u64| base.saturating_pow(bar.0) >= score;
            match (1..=LISTED_PRIME_BITS).map(|bits| 1 << bits).find(reaching) {
                Some(largest_prime) => self.list_factors(bar, largest_prime),
                None => return true,
            }
        }
        let mut small_enough = self.factors.iter().take_while(|(factor, _)| *factor <= score);
        small_enough.any(|(_, factor)| factor.divides(score))
    }

    fn list_factors(&mut self, (exponent, least_prime): (u32, u64), largest_prime: u64) {
        let factor = |prime: u64| prime.checked_pow(exponent + u32::from(prime < least_prime));
        let factors = primes_up_to(largest_prime as usize).filter_map(factor);
        self.factors = factors.map(|factor| (factor, Divisor::new(factor))).collect();
        self.factors.sort_unstable_by_key(|&(factor, _)| factor);
        self.listed_up_to = (largest_prime + 1).saturating_pow(exponent) - 1;
    }

    fn place(&mut self, strength: Strength) {
        let Err(place) = self.best.binary_search_by(|other| strength.cmp(other)) else { return };
        let bar = |best: &[Strength]| best.get(PLACES - 1).map(|last| (last.exponent, last.prime));
        let before = bar(&self.best);
        self.best.insert(place, strength);
        self.best.truncate(PLACES);
        if let after @ Some((exponent, prime)) = bar(&self.best)
            && after != before
        {
            self.least_factor = prime.pow(exponent).min(2u64.saturating_pow(exponent + 1));
            // With the exponent 1, the list is of squares whatever the prime.
            if exponent > 1 {
                self.listed_up_to = 0;
            }
        }
    }
}

/// The sieve of Eratosthenes.
fn primes_up_to(largest: usize) -> impl Iterator<Item = u64> {
    let mut is_composite = vec![false; largest + 1];
    (2..=largest).filter_map(move |number| {
        if is_composite[number] {
            return None;
        }
        is_composite.iter_mut().step_by(number).for_each(|multiple| *multiple = true);
        Some(number as u64)
    })
}

#[derive(Default)]
pub(crate) struct Strongest(Podium<1>);

impl Strongest {
    pub(crate) fn answer(self) -> Result<u64, Error> {
        self.0.finish().first().map(|best| best.score).ok_or(Error::NoValues)
    }
}

impl Fold for Strongest {
    type Digest = Podium<1>;

    fn digest(podium: &mut Podium<1>, scores: &[u64]) {
        podium.offer(scores);
    }

    fn absorb(&mut self, podium: &Podium<1>, _scores: &[u64]) {
        self.0.seen.add(&podium.seen);
        podium.best.iter().for_each(|&best| self.0.place(best));
    }
}
