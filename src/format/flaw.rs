//! What can be wrong with an input.

use super::expression::Constraint;
use super::layout::Kind;
use super::strict::Deviation;
use crate::text::Position;
use crate::text::number::NumberFault;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("invalid input at line {}, column {}: {flaw:?}", at.line, at.column)]
pub(crate) struct Invalid {
    pub(crate) flaw: Flaw,
    pub(crate) at: Position,
    /// The start of the text at fault; empty at the end of the input.
    pub(crate) found: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Flaw {
    Empty,
    Binary,
    /// The input ends where `name` should be.
    Missing {
        name: String,
    },
    /// The input ends without the words after `until`.
    MissingEnd {
        end: String,
    },
    Surplus,
    /// `NumberFault::TooLarge` here means more than [`super::MOST_DIGITS`] digits.
    WrongKind {
        name: String,
        kind: Kind,
        fault: NumberFault,
    },
    /// The count of `layout` is negative, or cannot be worked out.
    BadCount {
        layout: String,
        count: Option<String>,
    },
    /// `values` are the names that the constraint looked at, with what they hold.
    Broken {
        constraint: Constraint,
        values: Vec<(String, String)>,
    },
    NotExact(Deviation),
    /// Past a limit of ciur's, so not the input's fault: millions of rows that hold no values.
    TooManyRows {
        layout: String,
    },
    /// Past a limit of ciur's: the constraint needs too many steps, or too large a number.
    TooCostly {
        constraint: Constraint,
    },
    /// The machine refused the memory to hold or to check the input.
    OutOfMemory,
}

impl Flaw {
    /// Whether ciur gave up, so that the input may well be valid.
    pub(crate) fn is_past_limit(&self) -> bool {
        matches!(
            self,
            Self::TooManyRows { .. }
                | Self::TooCostly { .. }
                | Self::OutOfMemory
                | Self::WrongKind { fault: NumberFault::TooLarge, .. }
        )
    }
}
