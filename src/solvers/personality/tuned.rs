//! personality for long lists: most scores are dismissed without being factorised.
//!
//! A score that was seen before changes nothing. And to beat a score of strength (e, p), another
//! needs a factor q^e with q ≥ p or a factor q^(e+1); once e is a few, such factors are few.

use num_prime::nt_funcs::{is_prime64, primes};

use super::Strength;
use crate::solvers::{Error, divisor::Divisor};
use crate::text::list::Fold;

/// Scores below this are remembered, which covers all that the statement allows.
const REMEMBERED: usize = 1 << 17;
/// Listing the winning factors pays while their primes stay below this.
const LARGEST_LISTED_PRIME: u64 = 1 << 16;

/// The `PLACES` strongest different scores so far, strongest first.
pub(crate) struct Podium<const PLACES: usize> {
    pub(super) best: Vec<Strength>,
    seen: Box<[bool; REMEMBERED]>,
    /// The least factor that would give a score a place, so also the least such score.
    least_factor: u64,
    /// Every such factor up to `listed_up_to`, smallest first.
    factors: Vec<(u64, Divisor)>,
    listed_up_to: u64,
}

impl<const PLACES: usize> Default for Podium<PLACES> {
    fn default() -> Self {
        let seen = vec![false; REMEMBERED].try_into().expect("the length is the array's");
        Self { best: vec![], seen, least_factor: 0, factors: vec![], listed_up_to: 0 }
    }
}

impl<const PLACES: usize> Podium<PLACES> {
    pub(super) fn offer(&mut self, scores: &[u64]) {
        for &score in scores {
            match usize::try_from(score).ok().and_then(|index| self.seen.get_mut(index)) {
                Some(true) => continue,
                Some(seen) => *seen = true,
                None => {}
            }
            if score >= self.least_factor && self.may_place(score) {
                self.place(Strength::of(score));
            }
        }
    }

    fn may_place(&mut self, score: u64) -> bool {
        let Some(&last) = self.best.get(PLACES - 1) else { return true };
        if score > self.listed_up_to {
            let root = num_integer::nth_root(score, last.exponent);
            if last.exponent == 1 || root > LARGEST_LISTED_PRIME {
                return true;
            }
            self.list_factors(last, (2 * root + 1).min(LARGEST_LISTED_PRIME));
        }
        let mut small_enough = self.factors.iter().take_while(|(factor, _)| *factor <= score);
        small_enough.any(|(_, factor)| factor.divides(score))
    }

    fn list_factors(&mut self, last: Strength, largest_prime: u64) {
        let factor = |prime: u64| prime.checked_pow(last.exponent + u32::from(prime < last.prime));
        // The crate's table is for long lists; a short one is quicker made by testing.
        let primes = match largest_prime {
            ..1000 => (2..=largest_prime).filter(|&number| is_prime64(number)).collect(),
            _ => primes(largest_prime + 1),
        };
        let factors = primes.into_iter().filter_map(factor);
        self.factors = factors.map(|factor| (factor, Divisor::new(factor))).collect();
        self.factors.sort_unstable_by_key(|&(factor, _)| factor);
        self.listed_up_to = (largest_prime + 1).saturating_pow(last.exponent) - 1;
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
            self.listed_up_to = 0;
        }
    }
}

#[derive(Default)]
pub(crate) struct Strongest(Option<Strength>);

impl Strongest {
    pub(crate) fn answer(self) -> Result<u64, Error> {
        self.0.map(|best| best.score).ok_or(Error::NoValues)
    }
}

impl Fold for Strongest {
    type Digest = Podium<1>;

    fn digest(podium: &mut Podium<1>, scores: &[u64]) {
        podium.offer(scores);
    }

    fn absorb(&mut self, podium: &Podium<1>, _scores: &[u64]) {
        self.0 = self.0.max(podium.best.first().copied());
    }
}
