//! Draws the values of a column in one of the [`Values`] shapes.

use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::IBig;
use num_prime::nt_funcs::is_prime64;

use super::random::Random;
use super::recipe::{Order, Values};

/// Ranges inside ±2^120 are worked on as `i128`, with room for a small multiple.
const NARROW_BITS: usize = 120;
const SMALL_PRIMES: [i128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
/// Where C++ types give out, and where the squares of `int` and `long long` do.
const TYPE_LIMITS: [i128; 10] =
    [1 << 7, 1 << 15, 46_341, 1 << 16, 1 << 24, 1 << 31, 3_037_000_500, 1 << 32, 1 << 53, 1 << 63];

pub(super) struct Sampler {
    shape: Values,
    /// Decides the column's own parameters once its range is known, from 0 to 2^16.
    knob: i128,
    /// Out of 16: how much of the range's bit length is used.
    reach: u32,
    /// A common factor or modulus, and the residue that goes with it.
    pub(super) lattice: Option<(i128, i128)>,
    /// How many different values the column needs room for.
    needed: i128,
    previous: Option<i128>,
    /// Primes are slow to find, so long columns draw again from the first ones.
    pool: Vec<i128>,
}

impl Sampler {
    pub(super) fn new(shape: Values, needed: usize, random: &mut Random) -> Self {
        let is_about_ends = matches!(shape, Values::Bounds | Values::Overflow);
        let reach =
            if is_about_ends || random.chance(65) { 16 } else { 1 + random.below(16) as u32 };
        let (knob, needed) = (random.between(0, 1 << 16), needed.max(1) as i128);
        Self { shape, knob, reach, lattice: None, needed, previous: None, pool: Vec::new() }
    }

    pub(super) fn uniform() -> Self {
        Self {
            shape: Values::Uniform,
            knob: 0,
            reach: 16,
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
            Values::Logarithmic | Values::Smooth => {
                random.logarithmic(0, count as i128 - 1) as usize
            }
            Values::Neighbours if random.chance(80) && self.previous.is_some() => {
                self.previous.unwrap_or(0) as usize % count
            }
            _ => *self.previous.insert(random.below(count) as i128) as usize,
        }
    }

    /// For the shapes in which all of a column's words are mostly one letter, as a grid with few
    /// walls is: that letter's place among `count`, and its share in a hundred.
    pub(super) fn common_letter(&self, order: Order, count: usize) -> Option<(usize, usize)> {
        let (knob, last) = (self.knob as usize, count - 1);
        match (self.shape, order) {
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
        let shape =
            if self.shape == Values::Assorted { random.pick(Values::ALL) } else { self.shape };
        let (low, high) = self.reached(low, high);
        let value =
            self.shaped(shape, low, high, random).filter(|value| (low..=high).contains(value));
        (*self.previous.insert(value.unwrap_or_else(|| spread(low, high, random)))).into()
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
            Values::Uniform | Values::CommonResidue => (low.clone(), high.clone()),
            Values::Logarithmic | Values::Assorted | Values::Multiples => {
                near_zero(random.below(bits + 1))
            }
            Values::Smooth | Values::PrimePowers | Values::Neighbours => {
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
        if self.reach == 16 {
            return (low, high);
        }
        let (anchor, bits) = (0.clamp(low, high), 128 - (high - low).leading_zeros());
        let reach = (4i128 << (bits * self.reach / 16)).max(2 * self.needed);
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
            Values::Small => {
                let width = [1, 2, 3, 5, 8, 12, 20, 60][self.knob as usize % 8]
                    .max(self.needed * (1 + self.knob % 3) - 1);
                Some(random.between(low.max(anchor - width), high.min(anchor + width)))
            }
            Values::Bounds => {
                let inward = if random.chance(60) {
                    0
                } else {
                    random.between(0, (high - low).min(2 * self.needed))
                };
                let at_top = random.chance([50, 50, 90, 100][self.knob as usize % 4]);
                Some(if at_top { high - inward } else { low + inward })
            }
            Values::CommonFactor | Values::CommonResidue => {
                let (modulus, rest) = self.lattice(shape, low, high, random);
                let (first, last) =
                    (-(rest - low).div_euclid(modulus), (high - rest).div_euclid(modulus));
                let pick = |random: &mut Random| {
                    if self.knob % 2 == 0 {
                        random.between(first, last)
                    } else {
                        spread(first, last, random)
                    }
                };
                (first <= last).then(|| rest + modulus * pick(random))
            }
            Values::Neighbours => match self.previous {
                Some(previous) => {
                    Some((previous + random.between(-2, 2 + self.knob % 3)).clamp(low, high))
                }
                None => Some(random.between(low, high)),
            },
            Values::Multiples => {
                let (previous, factor) = (
                    self.previous.filter(|_| random.chance(85))?,
                    random.pick(&[1, 2, 2, 3, 3, 5, 7]),
                );
                let goes_up = previous % factor != 0
                    || random.chance(50) && (previous * factor).abs() <= high.max(-low);
                Some(if goes_up { previous * factor } else { previous / factor })
            }
            _ if low < 0 && (high <= 0 || random.chance(50)) => {
                Some(-self.magnitude(shape, (-high).max(0), -low, random)?)
            }
            _ => self.magnitude(shape, anchor, high, random),
        }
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

    /// The shapes that are about a number's size and factors. `low` is not negative.
    fn magnitude(
        &mut self,
        shape: Values,
        low: i128,
        high: i128,
        random: &mut Random,
    ) -> Option<i128> {
        if shape == Values::Overflow {
            let limits: Vec<i128> =
                TYPE_LIMITS.into_iter().filter(|limit| (low..=high + 1).contains(limit)).collect();
            let which = if self.knob % 2 == 0 { self.knob as usize / 2 } else { random.below(60) };
            let limit = limits.get(which % limits.len().max(1)).unwrap_or(&high);
            return Some(
                (limit + random.between(-2 * self.needed, 2 * self.needed)).clamp(low, high),
            );
        }
        if self.pool.len() >= [4, 60, 2000, 2000][self.knob as usize % 4] {
            return Some(random.pick(&self.pool));
        }
        let high = high.min(u64::MAX.into());
        let root = |degree: u32| num_integer::nth_root(high, degree);
        let value = match shape {
            _ if high < 4 => return None,
            Values::Primes => prime_up_to(if random.chance(50) {
                random.between(2, high)
            } else {
                random.logarithmic(2, high)
            }),
            Values::PrimeSquares => {
                let most = if random.chance(50) { root(2) } else { random.logarithmic(2, root(2)) };
                let square = prime_up_to(random.between((most / 2).max(2), most)).pow(2);
                square * if random.chance(70) { 1 } else { random.logarithmic(1, high / square) }
            }
            Values::PrimePowers => {
                let base = if random.chance(70) {
                    random.pick(&SMALL_PRIMES[..4])
                } else {
                    random.logarithmic(2, root(2))
                };
                let prime = prime_up_to(base.min(high));
                let most = high.ilog(prime);
                prime.pow(if random.chance(40) {
                    most
                } else {
                    1 + random.below(most as usize) as u32
                })
            }
            _ => smooth(&SMALL_PRIMES[..[2, 3, 4, 12][self.knob as usize / 4 % 4]], high, random),
        };
        self.pool.push(value);
        Some(value)
    }
}

/// Every order of magnitude as likely as another, on both sides of 0.
fn spread(low: i128, high: i128, random: &mut Random) -> i128 {
    let anchor = 0.clamp(low, high);
    if low < anchor && (high == anchor || random.chance(50)) {
        -random.logarithmic(-anchor, -low)
    } else {
        random.logarithmic(anchor, high)
    }
}

/// `most` is from 2 to 2^64 − 1.
fn prime_up_to(most: i128) -> i128 {
    (2..=most).rev().find(|&number| is_prime64(number as u64)).unwrap_or(2)
}

/// A product of `primes`; often of equal powers of them, so that exponents tie.
fn smooth(primes: &[i128], high: i128, random: &mut Random) -> i128 {
    let most = if random.chance(50) { high } else { random.logarithmic(2, high) };
    let (exponent, mut product) = (random.pick(&[1, 1, 1, 2, 3]), 1);
    while let Some(next) =
        Some(product * random.pick(primes).pow(exponent)).filter(|&next| next <= most)
    {
        product = next;
    }
    product
}
