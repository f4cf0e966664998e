//! End-to-end tests: each runs the binary in a scratch folder.

mod explain;
mod interface;
mod scratch;
mod solve;
