//! What the constraints say of each value, read once for both the generator and the shrinker.
//!
//! `facts` splits the constraints into atoms and finds the named properties. `rules` turns those
//! into bounds and restrictions on single quantities. A bound gives an `interval`, and a restriction
//! thins a `domain`.

pub(super) mod domain;
pub(super) mod facts;
mod implied;
pub(super) mod interval;
mod isolate;
pub(super) mod patterns;
pub(super) mod rules;
pub(super) mod sieve;
