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
mod layout;
mod memory;
mod number;
mod properties;
mod read;
pub(crate) mod shrink;
mod strict;
pub(crate) mod syntax;
#[cfg(test)]
mod tests;
mod validator;
mod values;
mod write;

pub(crate) use ends::End;
pub(crate) use expression::Constraint;
pub(crate) use flaw::{Flaw, Invalid};
pub(crate) use layout::Kind;
pub(crate) use strict::Deviation;
pub(crate) use values::Table;

use expression::Clause;
use layout::{Item, Loop, Var};

pub(crate) const MOST_INPUT_BYTES: u64 = 256 << 20;
pub(crate) const MOST_FORMAT_BYTES: usize = 64 << 10;
pub(crate) const MOST_NESTING: usize = 32;
pub(crate) const MOST_DIGITS: usize = 100_000;

/// A parsed format, with every name resolved.
#[derive(Debug, Clone, Default)]
pub(crate) struct Format {
    /// The layout outside any loop.
    items: Vec<Item>,
    /// How many cells the outermost row has.
    width: usize,
    vars: Vec<Var>,
    loops: Vec<Loop>,
    /// The constraints as they were written.
    constraints: Vec<Constraint>,
    /// The constraints with their commas multiplied out.
    clauses: Vec<Clause>,
    /// How many free subscripts and how many aggregates all expressions have together.
    index_count: usize,
    aggregate_count: usize,
}
