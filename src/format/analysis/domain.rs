//! The whole numbers that a value may be: a range, thinned by what is known of it.

use dashu_base::{ExtendedGcd, UnsignedAbs};
use dashu_int::IBig;

use super::rules::Demand;
use super::sieve::Sieve;
use crate::format::expression::Expr;
use crate::format::number::{is_prime, modulo};
use Sweep::{Down, Up};

/// How many candidates a search for a prime may try.
const PRIME_SEARCH: usize = 5000;
/// Each longer prime would take seconds to find.
pub(in crate::format) const MOST_PRIME_BITS: usize = 512;
/// Primes are counted exactly below this, and estimated past it.
const COUNTED_PRIMES: u32 = 100_000_000;
/// More than the mean gap between primes of 64 bits, so that the estimate is on the low side.
const PRIME_GAP: u32 = 60;

#[derive(Clone, Copy)]
pub(in crate::format) enum Sweep {
    Up,
    Down,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::format) struct Domain {
    pub(in crate::format) low: IBig,
    pub(in crate::format) high: IBig,
    /// A positive modulus and the remainder that it must leave.
    pub(in crate::format) lattice: Option<(IBig, IBig)>,
    is_prime: bool,
    pub(in crate::format) sieves: Vec<Sieve>,
    /// The constraints are about its digits, so it is drawn digit by digit.
    pub(in crate::format) is_spelt: bool,
    /// Sorted.
    pub(in crate::format) members: Option<Vec<IBig>>,
}

impl Domain {
    pub(in crate::format) fn new(low: IBig, high: IBig) -> Self {
        Self {
            low,
            high,
            lattice: None,
            is_prime: false,
            sieves: vec![],
            is_spelt: false,
            members: None,
        }
    }

    /// Keeps what meets `demand`, as far as `known` can give the values in it.
    pub(in crate::format) fn keep<'a>(
        &mut self,
        demand: Demand<'a>,
        mut known: impl FnMut(&'a Expr) -> Option<IBig>,
    ) {
        match demand {
            Demand::Residue { modulus, rest } => {
                let both = known(modulus).zip(rest.map_or(Some(IBig::ZERO), known));
                if let Some((modulus, rest)) = both.filter(|(modulus, _)| *modulus > IBig::ZERO) {
                    self.keep_residue(modulus, &rest);
                }
            }
            Demand::DivisorOf(multiple) => {
                if let Some(multiple) = known(multiple) {
                    self.keep_divisors_of(&multiple);
                }
            }
            Demand::OneOf(members) => {
                if let Some(members) = members.iter().map(known).collect() {
                    self.keep_only(members);
                }
            }
            Demand::Prime => self.keep_primes(),
            Demand::Square => self.sieves.push(Sieve::Square),
            Demand::Palindrome => self.sieves.push(Sieve::Palindrome),
            Demand::Letters(class) => {
                self.sieves
                    .push(Sieve::Digits(('0'..='9').filter(|&it| class.contains(it)).collect()));
                self.is_spelt = true;
            }
            Demand::Balanced | Demand::Spaced => {}
        }
    }

    fn keep_only(&mut self, mut members: Vec<IBig>) {
        members.retain(|member| self.contains(member));
        members.sort_unstable();
        members.dedup();
        self.members = Some(members);
    }

    fn keep_primes(&mut self) {
        self.is_prime = true;
        self.high = self.high.clone().min(IBig::ONE << MOST_PRIME_BITS);
    }

    /// Keeps what leaves `rest` by a positive `modulus`, by the Chinese remainder theorem.
    fn keep_residue(&mut self, modulus: IBig, rest: &IBig) {
        let Some((step, first)) = self.lattice.take() else {
            self.lattice = Some((modulus.clone(), modulo(rest, &modulus)));
            return;
        };
        let (common, inverse, _) = (&step).gcd_ext(&modulus);
        let common = IBig::from(common);
        let gap = rest - &first;
        if !(&gap % &common).is_zero() {
            return self.keep_only(Vec::new());
        }
        let both = &step * (modulus / &common);
        let rest = modulo(&(first + step * inverse * (gap / common)), &both);
        self.lattice = Some((both, rest));
    }

    fn keep_divisors_of(&mut self, multiple: &IBig) {
        let Ok(size @ 1..) = u64::try_from(multiple.unsigned_abs()) else { return };
        let mut divisors = vec![1];
        for (prime, exponent) in num_prime::nt_funcs::factorize64(size) {
            let powers = (0..=exponent as u32).map(|exponent| prime.pow(exponent));
            divisors = powers
                .flat_map(|power| divisors.iter().map(move |divisor| divisor * power))
                .collect();
        }
        self.keep_only(
            divisors.into_iter().map(IBig::from).flat_map(|divisor| [-&divisor, divisor]).collect(),
        );
    }

    pub(in crate::format) fn contains(&self, value: &IBig) -> bool {
        (&self.low..=&self.high).contains(&value)
            && self.lattice.as_ref().is_none_or(|(modulus, rest)| modulo(value, modulus) == *rest)
            && self.members.as_ref().is_none_or(|members| members.binary_search(value).is_ok())
            && self.sieves.iter().all(|sieve| sieve.contains(value))
            && (!self.is_prime || is_prime(value))
    }

    /// Whether it has every number of its range.
    pub(in crate::format) fn is_plain(&self) -> bool {
        self.lattice.is_none() && !self.is_prime && self.members.is_none() && self.sieves.is_empty()
    }

    pub(in crate::format) fn least(&self) -> Option<IBig> {
        self.first_from(&self.low, Up)
    }

    pub(in crate::format) fn greatest(&self) -> Option<IBig> {
        self.first_from(&self.high, Down)
    }

    /// The first member from `start` on, going up or going down.
    pub(in crate::format) fn first_from(&self, start: &IBig, direction: Sweep) -> Option<IBig> {
        let start = match direction {
            Up => start.max(&self.low),
            Down => start.min(&self.high),
        };
        if self.is_plain() {
            return (&self.low..=&self.high).contains(&start).then(|| start.clone());
        }
        if let Some(members) = &self.members {
            let is_member = |member: &&IBig| self.contains(member);
            let found = match direction {
                Up => members[members.partition_point(|at| at < start)..].iter().find(is_member),
                Down => {
                    members[..members.partition_point(|at| at <= start)].iter().rfind(is_member)
                }
            };
            return found.cloned();
        }
        let (first, step) = match (&self.lattice, direction) {
            (None, Up) => (start.clone(), IBig::ONE),
            (None, Down) => (start.clone(), IBig::NEG_ONE),
            (Some((modulus, rest)), Up) => {
                (start + modulo(&(rest - start), modulus), modulus.clone())
            }
            (Some((modulus, rest)), Down) => (start - modulo(&(start - rest), modulus), -modulus),
        };
        // Each sieve skips what it refuses, and the step then returns to the lattice.
        let next = |value: &IBig| {
            let sieved = self.sieves.iter().try_fold(value + step.signum(), |value, sieve| {
                if step > IBig::ZERO { sieve.up_from(&value) } else { sieve.down_from(&value) }
            })?;
            Some(&sieved + modulo(&((value - &sieved) * step.signum()), &step) * step.signum())
        };
        std::iter::successors(Some(first), next)
            .take(PRIME_SEARCH)
            .take_while(|value| (&self.low..=&self.high).contains(&value))
            .filter(|value| self.sieves.iter().all(|sieve| sieve.contains(value)))
            .find(|value| !self.is_prime || is_prime(value))
    }

    /// The last member up to `value`, or else the first past it.
    pub(in crate::format) fn at_most_or_next(&self, value: &IBig) -> Option<IBig> {
        self.first_from(value, Down).or_else(|| self.first_from(value, Up))
    }

    fn step(&self) -> IBig {
        self.lattice.as_ref().map_or(IBig::ONE, |(modulus, _)| modulus.clone())
    }

    /// Its member at `index`, from 0. Among primes, two indices may give the same one.
    pub(in crate::format) fn nth(&self, index: usize) -> Option<IBig> {
        if let Some(members) = &self.members {
            return members.get(index).cloned();
        }
        let step = self.step();
        self.first_from(&(self.least()? + step * IBig::from(index)), Up)
    }

    /// How many members it has; for many primes, a little fewer, and with sieves, about as many.
    pub(in crate::format) fn size(&self) -> IBig {
        if let Some(members) = &self.members {
            return members.len().into();
        }
        let ends = self.least().zip(self.greatest());
        let Some((first, last)) = ends else { return IBig::ZERO };
        let sieved = self.sieves.iter().map(|sieve| sieve.rank(&last) - sieve.rank(&first)).min();
        if let Some(steps) = sieved {
            return steps / self.step() + IBig::ONE;
        }
        match (u32::try_from(&first), u32::try_from(&last)) {
            (Ok(first), Ok(last @ ..COUNTED_PRIMES)) if self.is_prime => {
                let up_to = |number: u32| num_prime::nt_funcs::prime_pi(number.into());
                (up_to(last) + 1 - up_to(first)).into()
            }
            _ if self.is_prime => (last - first) / IBig::from(PRIME_GAP) + IBig::ONE,
            _ => (last - first) / self.step() + IBig::ONE,
        }
    }
}
