//! Every message, in both languages. A typed report and a [`Locale`] become a [`Document`], which
//! is rendered for a terminal or as HTML, or become JSON with their messages in it.

pub(crate) mod check;
pub(crate) mod class;
mod code;
mod compiling;
pub(crate) mod document;
mod doubts;
pub(crate) mod errors;
pub(crate) mod events;
pub(crate) mod explain;
pub(crate) mod export;
pub(crate) mod failing;
mod flaws;
pub(crate) mod help;
pub(crate) mod hints;
mod html;
pub(crate) mod hunt;
pub(crate) mod import;
pub(crate) mod inputs;
pub(crate) mod judge;
mod locale;
pub(crate) mod new;
mod numbers;
pub(crate) mod page;
pub(crate) mod pin;
pub(crate) mod presumptions;
pub(crate) mod questions;
mod quoting;
pub(crate) mod scorecard;
pub(crate) mod show;
mod suspects;
pub(crate) mod terminal;
pub(crate) mod trace;
pub(crate) mod usage;
mod verdicts;
pub(crate) mod verify;

pub(crate) use document::Document;
pub(crate) use locale::Locale;
