//! Draws numbers by their prime factors. Each is at most `high`, which is from 4 to 2^64 − 1.

use num_prime::nt_funcs::is_prime64;

use super::random::Random;

pub(super) const SMALL_PRIMES: [i128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

pub(super) fn prime(high: i128, random: &mut Random) -> i128 {
    let most =
        if random.chance(50) { random.between(2, high) } else { random.logarithmic(2, high) };
    prime_up_to(most)
}

/// The square of a large prime, or now and then a multiple of one.
pub(super) fn prime_square(high: i128, random: &mut Random) -> i128 {
    let root = high.isqrt();
    let most = if random.chance(50) { root } else { random.logarithmic(2, root) };
    let square = prime_up_to(random.between((most / 2).max(2), most)).pow(2);
    square * if random.chance(70) { 1 } else { random.logarithmic(1, high / square) }
}

pub(super) fn prime_power(high: i128, random: &mut Random) -> i128 {
    let base = if random.chance(70) {
        random.pick(&SMALL_PRIMES[..4])
    } else {
        random.logarithmic(2, high.isqrt())
    };
    let prime = prime_up_to(base.min(high));
    let most = high.ilog(prime);
    let exponent = if random.chance(40) { most } else { 1 + random.below(most as usize) as u32 };
    prime.pow(exponent)
}

/// `most` is from 2 to 2^64 − 1.
fn prime_up_to(most: i128) -> i128 {
    (2..=most).rev().find(|&number| is_prime64(number as u64)).unwrap_or(2)
}

/// A product of `primes`; often of equal powers of them, so that exponents tie.
pub(super) fn smooth(primes: &[i128], high: i128, random: &mut Random) -> i128 {
    let most = if random.chance(50) { high } else { random.logarithmic(2, high) };
    let exponent = random.pick(&[1, 1, 1, 2, 3]);
    let mut product = 1;
    loop {
        let next = product * random.pick(primes).pow(exponent);
        if next > most {
            return product;
        }
        product = next;
    }
}
