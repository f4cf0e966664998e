//! End-to-end tests: each runs the binary in a scratch folder.

mod explain;
mod generate;
mod interface;
mod scratch;
mod solve;
