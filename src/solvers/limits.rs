//! Notices when an input goes past what its statement allows.

use crate::text::list::Fold;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) least_count: u64,
    pub(crate) most_count: u64,
    /// A smaller value has no meaning, so it is an error and not a breach.
    pub(crate) least_value: u64,
    pub(crate) most_value: u64,
    pub(crate) increasing: bool,
}

/// A limit broken by an input that still has one answer. Places count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Breach {
    Count(u64),
    TooLarge { place: u64, value: u64 },
    NotIncreasing { place: u64, value: u64, previous: u64 },
}

/// Passes a list on to `fold`, keeping the first breach of `limits`.
pub(super) struct Watched<F> {
    limits: Bounds,
    read: u64,
    previous: u64,
    pub(super) breach: Option<Breach>,
    pub(super) fold: F,
}

impl<F> Watched<F> {
    pub(super) fn new(limits: Bounds, fold: F) -> Self {
        Self { limits, read: 0, previous: 0, breach: None, fold }
    }

    fn first_breach(&mut self, values: &[u64]) -> Option<Breach> {
        let mut previous = self.previous;
        for (place, &value) in (self.read + 1..).zip(values) {
            if value > self.limits.most_value {
                return Some(Breach::TooLarge { place, value });
            }
            if self.limits.increasing && value <= previous {
                return Some(Breach::NotIncreasing { place, value, previous });
            }
            previous = value;
        }
        self.previous = previous;
        self.read += values.len() as u64;
        None
    }
}

impl<F: Fold> Fold for Watched<F> {
    type Digest = F::Digest;

    fn expect(&mut self, count: u64) {
        let allowed = self.limits.least_count..=self.limits.most_count;
        self.breach = (!allowed.contains(&count)).then_some(Breach::Count(count));
        self.fold.expect(count);
    }

    fn digest(digest: &mut F::Digest, values: &[u64]) {
        F::digest(digest, values);
    }

    fn absorb(&mut self, digest: &F::Digest, values: &[u64]) {
        self.breach = self.breach.or_else(|| self.first_breach(values));
        self.fold.absorb(digest, values);
    }
}
