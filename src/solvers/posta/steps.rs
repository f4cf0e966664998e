//! How posta's answer is reached, as data.

use num_integer::gcd;
use serde::Serialize;

use crate::solvers::Error;
use crate::text::list::Fold;

/// Up to this many houses, every one is shown.
const SHOWN_HOUSES: u64 = 12;

#[derive(Debug, Serialize)]
pub(crate) struct Steps {
    pub(crate) count: u64,
    /// True if `houses` has only those that changed the gcd.
    pub(crate) summarised: bool,
    pub(crate) houses: Vec<House>,
    pub(crate) answer: u64,
}

#[derive(Debug, Serialize)]
pub(crate) struct House {
    /// Its place in the input, from 1.
    pub(crate) place: u64,
    pub(crate) house: u64,
    pub(crate) distance: u64,
    /// The gcd of the distances up to and including this one.
    pub(crate) gcd: u64,
}

#[derive(Default)]
pub(crate) struct Recorder {
    summarised: bool,
    read: u64,
    houses: Vec<House>,
}

impl Recorder {
    pub(crate) fn finish(self) -> Result<Steps, Error> {
        let answer = super::step_from(self.houses.last().map(|last| last.gcd))?;
        Ok(Steps { count: self.read, summarised: self.summarised, houses: self.houses, answer })
    }
}

impl Fold for Recorder {
    type Digest = ();

    fn expect(&mut self, count: u64) {
        self.summarised = count > SHOWN_HOUSES;
    }

    fn absorb(&mut self, (): &(), houses: &[u64]) {
        for &house in houses {
            self.read += 1;
            let distance = house - 1;
            let before = self.houses.last().map(|last| last.gcd);
            if !self.summarised || before.is_none_or(|before| !distance.is_multiple_of(before)) {
                let gcd = gcd(before.unwrap_or(0), distance);
                self.houses.push(House { place: self.read, house, distance, gcd });
            }
        }
    }
}
