//! Exact solvers for three Romanian informatics-olympiad problems.
//!
//! ```
//! assert_eq!(ciur::personality::strongest(&[45, 81, 27, 50]), Ok(81));
//! assert_eq!(ciur::posta::largest_step(&[5, 9, 17, 29, 101]), Ok(4));
//! assert_eq!(ciur::codsecret::remaining(&[1, 2, 4]), Ok(vec![]));
//! ```
//!
//! Everything else that ciur does is reached through the `ciur` command.

mod cli;
mod format;
mod judge;
mod packages;
mod problem;
mod report;
mod run;
mod solvers;
mod source;
mod statement;
mod tasks;
#[cfg(test)]
mod testing;
mod text;
mod ui;

pub use solvers::{Error, codsecret, personality, posta};

// For the binary alone: not part of the API.
#[doc(hidden)]
pub use cli::run_command_line;
