//! Kattis (ICPC) packages.

mod latex;
mod maths;
mod read;
mod write;

pub(super) use read::{SETTINGS, read};
pub(super) use write::write;
