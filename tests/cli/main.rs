//! End-to-end tests: each runs the binary in a scratch folder.

mod docs;
mod explain;
mod generate;
mod interface;
mod new;
mod scratch;
mod solve;
mod validate;
