//! A C or C++ program as a syntax tree, and the programs that are made from it.
//!
//! Every change keeps each line's number. A part that the parser cannot follow is left as it is,
//! and the compiler has the last word on whether the result is a program.

pub(crate) mod clues;
mod counted;
mod neighbours;
mod phrases;
mod repairs;
mod rewriting;
mod roomy;
mod scope;
mod switched;
mod syntax;
mod tokens;
pub(crate) mod tracing;
mod traps;
mod unset;

pub(crate) use counted::{COUNTS_FILE, counted};
pub(crate) use neighbours::Slip;
pub(crate) use phrases::{Phrase, phrases};
pub(crate) use repairs::{Repair, repaired};
pub(crate) use roomy::{Room, Roomier, roomier};
pub(crate) use switched::{CHOICE_FILE, Choice, Filling, Switched, switched};
pub(crate) use tokens::{Token, tokens};
pub(crate) use traps::{Trap, traps};
