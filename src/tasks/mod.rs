//! One file for each thing that a user does: a request and a [`Job`] in, a typed report out.
//!
//! A task never prints, words nothing, and writes only where its request says.

pub(crate) mod answer;
mod asking;
mod assigning;
mod building;
pub(crate) mod check;
pub(crate) mod counterexample;
mod diagnosing;
mod electing;
mod error;
mod event;
pub(crate) mod export;
pub(crate) mod generate;
pub(crate) mod grade;
mod grades;
pub(crate) mod hunt;
pub(crate) mod import;
mod job;
pub(crate) mod judge;
mod lessons;
pub(crate) mod locate;
mod marking;
pub(crate) mod new;
mod parts;
pub(crate) mod pin;
mod probing;
pub(crate) mod problem;
mod remembering;
mod reviewing;
pub(crate) mod scorecard;
mod searching;
mod serialize;
pub(crate) mod show;
pub(crate) mod solve;
#[cfg(test)]
mod tests;
pub(crate) mod trace;
pub(crate) mod understand;
pub(crate) mod validate;
pub(crate) mod verify;

pub(crate) use error::{BadReply, NotAStatement, TaskError};
pub(crate) use event::{Activity, Event, Warning};
pub(crate) use grades::Marking;
pub(crate) use job::Job;
pub(crate) use serialize::Points;
