//! `input.format`: one description of an input, from which it is read, checked, generated and
//! shrunk. Nothing here knows of any one problem, or of processes.

mod analysis;
mod check;
mod cursor;

mod ends;
mod evaluate;
mod expression;
mod flaw;
pub(crate) mod generate;
mod inquiries;
mod layout;
mod likeness;
mod memory;
mod number;
mod outline;
mod properties;
mod read;
pub(crate) mod shrink;
mod spelling;
mod strict;
pub(crate) mod syntax;
#[cfg(test)]
mod tests;
mod ties;
mod validator;
mod values;
mod variants;
mod write;

pub(crate) use ends::End;
pub(crate) use expression::Constraint;
pub(crate) use flaw::{Flaw, Invalid};
pub(crate) use layout::{Format, Kind};
pub(crate) use likeness::Caution;
pub(crate) use outline::{Figure, Piece};
pub(crate) use strict::Deviation;
pub(crate) use values::Table;

pub(crate) const MOST_INPUT_BYTES: u64 = 256 << 20;
pub(crate) const MOST_FORMAT_BYTES: usize = 64 << 10;
pub(crate) const MOST_NESTING: usize = 32;
pub(crate) const MOST_DIGITS: usize = 100_000;
