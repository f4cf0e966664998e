//! What a column's values are drawn from: any [`Domain`], or its quick twin in machine integers.

use std::ops::{Add, Sub};

use dashu_int::IBig;

use super::random::Random;
use super::values::Sampler;
use crate::format::analysis::domain::{Domain, Sweep};

/// Leaves room for the sum or the difference of a few values.
const SPAN_BITS: u32 = 60;

pub(super) trait Pool: Clone {
    type Value: Ord + Clone + From<bool> + Add<Output = Self::Value> + Sub<Output = Self::Value>;

    fn drawn(&self, sampler: &mut Sampler, random: &mut Random) -> Option<Self::Value>;
    /// The first member from `start` on.
    fn nearest(&self, start: &Self::Value, direction: Sweep) -> Option<Self::Value>;
    /// With this modulus and remainder, unless it has its own.
    fn on_lattice(&self, lattice: Option<(i128, i128)>) -> Self;
    fn ends_mut(&mut self) -> (&mut Self::Value, &mut Self::Value);
}

impl Pool for Domain {
    type Value = IBig;

    fn drawn(&self, sampler: &mut Sampler, random: &mut Random) -> Option<IBig> {
        self.draw(sampler, random)
    }

    fn nearest(&self, start: &IBig, direction: Sweep) -> Option<IBig> {
        self.first_from(start, direction)
    }

    fn on_lattice(&self, lattice: Option<(i128, i128)>) -> Self {
        let mut domain = self.clone();
        domain.lattice =
            domain.lattice.or(lattice.map(|(modulus, rest)| (modulus.into(), rest.into())));
        domain
    }

    fn ends_mut(&mut self) -> (&mut IBig, &mut IBig) {
        (&mut self.low, &mut self.high)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Span {
    low: i64,
    high: i64,
    /// Only ever searched, and not drawn from.
    lattice: Option<(i64, i64)>,
}

pub(super) fn short(number: &IBig) -> Option<i64> {
    i64::try_from(number).ok().filter(|it| it.unsigned_abs() >> SPAN_BITS == 0)
}

impl Span {
    pub(super) fn of(domain: &Domain) -> Option<Self> {
        let (low, high) = (short(&domain.low)?, short(&domain.high)?);
        (domain.is_plain() && !domain.is_spelt).then_some(Self { low, high, lattice: None })
    }

    pub(super) fn nth(&self, index: usize) -> Option<i64> {
        self.low.checked_add_unsigned(index as u64).filter(|&it| it <= self.high)
    }
}

impl Pool for Span {
    type Value = i64;

    fn drawn(&self, sampler: &mut Sampler, random: &mut Random) -> Option<i64> {
        (self.low <= self.high)
            .then(|| sampler.draw_narrow(self.low.into(), self.high.into(), random) as i64)
    }

    fn nearest(&self, &start: &i64, direction: Sweep) -> Option<i64> {
        let (up, down) = (start.max(self.low), start.min(self.high));
        let first = match (direction, self.lattice) {
            (Sweep::Up, None) => up,
            (Sweep::Down, None) => down,
            (Sweep::Up, Some((modulus, rest))) => up + (rest - up).rem_euclid(modulus),
            (Sweep::Down, Some((modulus, rest))) => down - (down - rest).rem_euclid(modulus),
        };
        (self.low..=self.high).contains(&first).then_some(first)
    }

    fn on_lattice(&self, lattice: Option<(i128, i128)>) -> Self {
        // A sampler's modulus is no wider than the range that it has drawn from.
        Self { lattice: lattice.map(|(modulus, rest)| (modulus as i64, rest as i64)), ..*self }
    }

    fn ends_mut(&mut self) -> (&mut i64, &mut i64) {
        (&mut self.low, &mut self.high)
    }
}

/// The values of a column.
pub(super) enum Planned {
    Short(Vec<i64>),
    Any(Vec<IBig>),
}

impl Default for Planned {
    fn default() -> Self {
        Self::Any(Vec::new())
    }
}

impl Planned {
    pub(super) fn get(&self, row: usize) -> Option<IBig> {
        match self {
            Self::Short(all) => all.get(row).map(|&it| it.into()),
            Self::Any(all) => all.get(row).cloned(),
        }
    }

    pub(super) fn reverse(&mut self) {
        match self {
            Self::Short(all) => all.reverse(),
            Self::Any(all) => all.reverse(),
        }
    }
}
