//! A C or C++ program as a syntax tree, and the programs that are made from it.
//!
//! Every change keeps each line's number. A part that the parser cannot follow is left as it is,
//! and the compiler has the last word on whether the result is a program.

mod neighbours;
mod rewriting;
mod roomy;
mod switched;
mod syntax;
mod unset;

pub(crate) use roomy::{Room, Roomier, roomier};
pub(crate) use switched::{CHOICE_FILE, Choice, Filling, Switched, switched};
