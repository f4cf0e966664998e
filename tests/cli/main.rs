//! End-to-end tests: each runs the binary in a scratch folder.

mod causes;
mod check;
mod class;
mod committees;
#[cfg(target_os = "linux")]
mod confinement;
mod corpus;
mod docs;
mod explain;
mod export;
mod generate;
mod grade;
mod hunt;
mod import;
mod interface;
mod judge;
mod languages;
mod new;
mod packages;
mod page;
mod programs;
mod questions;
mod scratch;
mod sites;
mod solve;
mod trace;
mod validate;
mod verify;
#[cfg(windows)]
mod windows;
