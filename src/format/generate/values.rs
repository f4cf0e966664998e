//! Draws the values of a column in one of the [`Values`] shapes.

use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::IBig;

use super::digits;
use super::factors::{self, SMALL_PRIMES};
use super::random::Random;
use super::recipe::{Order, Values};
use crate::format::analysis::domain::{Domain, Sweep};
use crate::format::analysis::sieve::{Sieve, number_of};
use crate::format::spelling;

/// Ranges inside ±2^120 are worked on as `i128`, with room for a small multiple.
const NARROW_BITS: usize = 120;
/// The reach of a column that uses all of its range.
const FULL_REACH: u32 = 16;

/// Where C++ types give out, and where the squares of `int` and `long long` do.
const TYPE_LIMITS: [i128; 10] =
    [1 << 7, 1 << 15, 46_341, 1 << 16, 1 << 24, 1 << 31, 3_037_000_500, 1 << 32, 1 << 53, 1 << 63];

/// Numbers from so short a range are symbols.
pub(super) const FEW_VALUES: i128 = 10;

pub(super) struct Sampler {
    shape: Values,
    /// Decides the column's own parameters once its range is known, from 0 to 2^16.
    knob: i128,
    /// Out of [`FULL_REACH`]: how much of the range's bit length is used.
    reach: u32,
    /// A common factor or modulus, and the residue that goes with it.
    pub(super) lattice: Option<(i128, i128)>,
    /// How many different values the column needs room for.
    needed: i128,
    previous: Option<i128>,
    /// Primes are slow to find, so long columns draw again from the first ones.
    pool: Vec<i128>,
}

impl Domain {
    pub(super) fn draw(&self, sampler: &mut Sampler, random: &mut Random) -> Option<IBig> {
        let near = match &self.members {
            Some(members) if !members.is_empty() => {
                members[sampler.index(members.len(), random)].clone()
            }
            _ if self.low > self.high => return None,
            _ if self.is_spelt => sampler.spelt(self, random),
            _ if self.is_plain() => return Some(sampler.draw(&self.low, &self.high, random)),
            _ => sampler.draw(&self.low, &self.high, random),
        };
        self.first_from(&near, Sweep::Up).or_else(|| self.first_from(&near, Sweep::Down))
    }
}

impl Sampler {
    pub(super) fn new(shape: Values, needed: usize, random: &mut Random) -> Self {
        let is_about_ends = matches!(shape, Values::Bounds | Values::Top | Values::Overflow);
        let reach = if is_about_ends || random.chance(65) {
            FULL_REACH
        } else {
            1 + random.below(FULL_REACH as usize) as u32
        };
        let knob = random.between(0, 1 << 16);
        let needed = needed.max(1) as i128;
        Self { shape, knob, reach, lattice: None, needed, previous: None, pool: Vec::new() }
    }

    pub(super) fn uniform() -> Self {
        Self {
            shape: Values::Uniform,
            knob: 0,
            reach: FULL_REACH,
            lattice: None,
            needed: 1,
            previous: None,
            pool: Vec::new(),
        }
    }

    /// A place in a list of `count` choices. Arithmetic means nothing there.
    pub(super) fn index(&mut self, count: usize, random: &mut Random) -> usize {
        match self.shape {
            Values::Small => {
                (self.knob as usize / 4 + random.below(2 + self.knob as usize % 2)) % count
            }
            Values::Bounds => random.pick(&[0, count - 1]),
            Values::Top => count - 1,
            Values::Rare => self.rare_index(count, random),
            Values::Logarithmic | Values::Smooth => {
                random.logarithmic(0, count as i128 - 1) as usize
            }
            Values::Neighbours if random.chance(80) && self.previous.is_some() => {
                self.previous.unwrap_or(0) as usize % count
            }
            _ => *self.previous.insert(random.below(count) as i128) as usize,
        }
    }

    /// The knob fixes the common choice, and each other's share, from an even one down to 2,048 times less.
    pub(super) fn rare_index(&self, count: usize, random: &mut Random) -> usize {
        let mut shares = Random::new(self.knob as u64);
        let common = shares.below(count);
        let drawn = random.below(count);
        let rarity = Random::new((self.knob as u64) << 32 | drawn as u64)
            .pick(&[0, 0, 1, 1, 2, 3, 5, 7, 9, 11]);
        if random.below(1 << rarity) == 0 { drawn } else { common }
    }

    /// For the shapes in which all of a column's words are mostly one letter, as a grid with few
    /// walls is: that letter's place among `count`, and its share in a hundred.
    pub(super) fn common_letter(&self, order: Order, count: usize) -> Option<(usize, usize)> {
        let knob = self.knob as usize;
        let last = count - 1;
        match (self.shape, order) {
            (Values::Top, _) => Some((0, 100)),
            (Values::Bounds, Order::Random) => Some((0, 90)),
            (Values::Bounds, Order::Equal) => Some((last, 100)),
            (Values::CommonFactor, Order::Random) => Some((knob / 2 % count, [75, 97][knob % 2])),
            (Values::CommonFactor | Values::CommonResidue, Order::Equal) => {
                Some((knob % count, 100))
            }
            _ => None,
        }
    }

    pub(super) fn draw(&mut self, low: &IBig, high: &IBig, random: &mut Random) -> IBig {
        let narrow = |end: &IBig| {
            i128::try_from(end).ok().filter(|end| end.unsigned_abs() >> NARROW_BITS == 0)
        };
        let (Some(low), Some(high)) = (narrow(low), narrow(high)) else {
            return self.draw_wide(low, high, random);
        };
        self.draw_narrow(low, high, random).into()
    }

    pub(super) fn draw_narrow(&mut self, low: i128, high: i128, random: &mut Random) -> i128 {
        let shape =
            if self.shape == Values::Assorted { random.pick(Values::ALL) } else { self.shape };
        let (low, high) = self.reached(low, high);
        let shaped =
            self.shaped(shape, low, high, random).filter(|value| (low..=high).contains(value));
        let value = shaped.unwrap_or_else(|| spread(random, low, high));
        self.previous = Some(value);
        value
    }

    /// A value in or near `domain`, drawn as a row of digits.
    fn spelt(&mut self, domain: &Domain, random: &mut Random) -> IBig {
        let drawn = self.draw(&domain.low, &domain.high, random);
        let listed = domain.sieves.iter().find_map(|sieve| match sieve {
            Sieve::Digits(allowed) if !allowed.is_empty() => Some(allowed.clone()),
            _ => None,
        });
        let allowed = listed.unwrap_or_else(|| ('0'..='9').collect());
        let mut spelt = spelling::digits(&drawn);
        // A long number that is drawn by its size is mostly zeros, or far shorter than it may be.
        let is_long = domain.high.bit_len() > NARROW_BITS && domain.low >= IBig::ZERO;
        if is_long && !matches!(self.shape, Values::Bounds | Values::Top | Values::Smooth) {
            let [fewest, most] = [&domain.low, &domain.high].map(spelling::digit_count);
            let length =
                if random.chance(50) { most } else { fewest + random.below(most - fewest + 1) };
            spelt = (0..length).map(|_| allowed[self.index(allowed.len(), random)]).collect();
        }
        for (at, digit) in spelt.iter_mut().enumerate() {
            if !allowed.contains(digit) {
                *digit = random.pick(&allowed);
            }
            if at == 0 && *digit == '0' && !drawn.is_zero() {
                *digit = allowed.get(1).copied().unwrap_or('0');
            }
        }
        if drawn < IBig::ZERO { -number_of(spelt) } else { number_of(spelt) }
    }

    fn draw_wide(&mut self, low: &IBig, high: &IBig, random: &mut Random) -> IBig {
        let bits = low.unsigned_abs().max(high.unsigned_abs()).bit_len();
        let near_zero = |bits: usize| {
            let anchor = IBig::ZERO.clamp(low.clone(), high.clone());
            let reach = IBig::ONE << bits;
            ((&anchor - &reach).max(low.clone()), (anchor + reach).min(high.clone()))
        };
        let (from, to) = match self.shape {
            Values::Bounds => return if random.chance(50) { low.clone() } else { high.clone() },
            Values::Top => return high.clone(),
            Values::Uniform | Values::CommonResidue => (low.clone(), high.clone()),
            Values::Logarithmic | Values::Assorted | Values::Multiples => {
                near_zero(random.below(bits + 1))
            }
            Values::Smooth | Values::PrimePowers | Values::Neighbours | Values::Digits => {
                // 99…9 and 100…0 carry and borrow the furthest.
                let round = IBig::from(10).pow(random.below(bits * 3 / 10 + 1))
                    - IBig::from(random.below(2));
                return round.clamp(low.clone(), high.clone());
            }
            _ => near_zero(70),
        };
        if from.bit_len().max(to.bit_len()) < NARROW_BITS {
            self.draw(&from, &to, random)
        } else {
            random.between_big(&from, &to)
        }
    }

    /// The part of a range, nearest to 0, that this column uses.
    fn reached(&self, low: i128, high: i128) -> (i128, i128) {
        if self.reach == FULL_REACH {
            return (low, high);
        }
        let anchor = 0.clamp(low, high);
        let bits = 128 - (high - low).leading_zeros();
        let reach = (4i128 << (bits * self.reach / FULL_REACH)).max(2 * self.needed);
        (low.max(anchor - reach), high.min(anchor + reach))
    }

    fn shaped(
        &mut self,
        shape: Values,
        low: i128,
        high: i128,
        random: &mut Random,
    ) -> Option<i128> {
        let anchor = 0.clamp(low, high);
        match shape {
            Values::Uniform | Values::Assorted => Some(random.between(low, high)),
            Values::Logarithmic => None,
            Values::Rare if high - low < FEW_VALUES => {
                Some(low + self.rare_index((high - low + 1) as usize, random) as i128)
            }
            Values::Rare => Some(random.between(low, high)),
            Values::Small => {
                let width = [1, 2, 3, 5, 8, 12, 20, 60][self.knob as usize % 8]
                    .max(self.needed * (1 + self.knob % 3) - 1);
                Some(random.between(low.max(anchor - width), high.min(anchor + width)))
            }
            Values::Bounds => Some(self.near_an_end(low, high, random)),
            Values::Top => Some(high),
            Values::CommonFactor | Values::CommonResidue => {
                let (modulus, rest) = self.lattice(shape, low, high, random);
                let first = -(rest - low).div_euclid(modulus);
                let last = (high - rest).div_euclid(modulus);
                let draw = if self.knob % 2 == 0 { Random::between } else { spread };
                (first <= last).then(|| rest + modulus * draw(random, first, last))
            }
            Values::Neighbours => match self.previous {
                Some(previous) => {
                    Some((previous + random.between(-2, 2 + self.knob % 3)).clamp(low, high))
                }
                None => Some(random.between(low, high)),
            },
            Values::Multiples => self.multiple_or_divisor(high.max(-low), random),
            _ => {
                let is_negative = low < 0 && (high <= 0 || random.chance(50));
                let (least, most) =
                    if is_negative { ((-high).max(0), -low) } else { (anchor, high) };
                let size = match shape {
                    Values::Overflow => self.near_a_type_limit(least, most, random),
                    Values::Digits => digits::patterned(most, self.previous, random)?,
                    _ => self.by_factors(shape, most, random)?,
                };
                Some(if is_negative { -size } else { size })
            }
        }
    }

    fn near_an_end(&self, low: i128, high: i128, random: &mut Random) -> i128 {
        let furthest = (high - low).min(2 * self.needed);
        let inward = if random.chance(60) { 0 } else { random.between(0, furthest) };
        let at_top = random.chance([50, 50, 90, 100][self.knob as usize % 4]);
        if at_top { high - inward } else { low + inward }
    }

    /// Of the value before; `None` starts a new chain.
    fn multiple_or_divisor(&self, largest: i128, random: &mut Random) -> Option<i128> {
        let previous = self.previous.filter(|_| random.chance(85))?;
        let factor = random.pick(&[1, 2, 2, 3, 3, 5, 7]);
        let goes_up =
            previous % factor != 0 || random.chance(50) && (previous * factor).abs() <= largest;
        Some(if goes_up { previous * factor } else { previous / factor })
    }

    fn lattice(
        &mut self,
        shape: Values,
        low: i128,
        high: i128,
        random: &mut Random,
    ) -> (i128, i128) {
        let needed = self.needed;
        *self.lattice.get_or_insert_with(|| {
            let most = ((high - low) / needed).max(1);
            let modulus = if random.chance(25) {
                random.between(most / 8 + 1, most)
            } else {
                random.logarithmic(most.min(2), most)
            };
            let rest = match shape {
                Values::CommonFactor => 0,
                _ if random.chance(70) => low,
                _ => random.between(0, modulus - 1),
            };
            (modulus, rest.rem_euclid(modulus))
        })
    }

    /// `low` is not negative.
    fn near_a_type_limit(&self, low: i128, high: i128, random: &mut Random) -> i128 {
        let from_low = &TYPE_LIMITS[TYPE_LIMITS.partition_point(|&limit| limit < low)..];
        let limits = &from_low[..from_low.partition_point(|&limit| limit <= high + 1)];
        let which = if self.knob % 2 == 0 { self.knob as usize / 2 } else { random.below(60) };
        let limit = limits.get(which % limits.len().max(1)).unwrap_or(&high);
        (limit + random.between(-2 * self.needed, 2 * self.needed)).clamp(low, high)
    }

    /// A positive value in one of the shapes that are about a number's factors.
    fn by_factors(&mut self, shape: Values, high: i128, random: &mut Random) -> Option<i128> {
        let pool_size = [4, 60, 2000, 2000][self.knob as usize % 4];
        if self.pool.len() >= pool_size {
            return Some(random.pick(&self.pool));
        }
        let high = high.min(u64::MAX.into());
        let value = match shape {
            _ if high < 4 => return None,
            Values::Primes => factors::prime(high, random),
            Values::PrimeSquares => factors::prime_square(high, random),
            Values::PrimePowers => factors::prime_power(high, random),
            _ => {
                let primes = [2, 3, 4, 12][self.knob as usize / 4 % 4];
                factors::smooth(&SMALL_PRIMES[..primes], high, random)
            }
        };
        self.pool.push(value);
        Some(value)
    }
}

/// Every order of magnitude as likely as another, on both sides of 0.
fn spread(random: &mut Random, low: i128, high: i128) -> i128 {
    let anchor = 0.clamp(low, high);
    if low < anchor && (high == anchor || random.chance(50)) {
        -random.logarithmic(-anchor, -low)
    } else {
        random.logarithmic(anchor, high)
    }
}
