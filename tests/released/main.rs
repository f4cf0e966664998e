//! What version 0.1.0 promised: its commands, flags, variables, exit codes and JSON, the bytes of
//! `gen`, and the problem folders that it wrote. These tests stay for good. README.md says what may
//! change in them.

mod environment;
mod generated;
mod scratch;
mod shape;
mod transcripts;
mod written;
