//! Undoes what pasting does to restrictions.

mod items;
mod powers;

pub(super) use items::unglued;
pub(crate) use powers::Repair;
pub(super) use powers::{Certainty, with_powers};
