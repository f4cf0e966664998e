//! posta for long lists. The gcd at least halves whenever it changes, so it changes at most 64
//! times; every other house needs only a divisibility test, and none once the gcd is 1.

use num_integer::gcd;

use crate::solvers::{Error, divisor::Divisor};
use crate::text::list::Fold;

#[derive(Default)]
pub(crate) struct Step(Option<u64>);

impl Step {
    pub(crate) fn answer(self) -> Result<u64, Error> {
        super::step_from(self.0)
    }
}

impl Fold for Step {
    /// The gcd of the distances in the runs that came this way.
    type Digest = u64;

    fn digest(step: &mut u64, mut houses: &[u64]) {
        while *step != 1 {
            let divisor = Divisor::new(*step);
            let Some(missed) = houses.iter().position(|house| !divisor.divides(house - 1)) else {
                return;
            };
            *step = gcd(*step, houses[missed] - 1);
            houses = &houses[missed + 1..];
        }
    }

    fn absorb(&mut self, step: &u64, houses: &[u64]) {
        if !houses.is_empty() {
            self.0 = Some(gcd(self.0.unwrap_or(0), *step));
        }
    }
}
