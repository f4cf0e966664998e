//! What can be wrong with a problem.

use std::time::Duration;

use crate::format::{End, Invalid};
use crate::judge::JudgeError;
use crate::judge::failing::Failing;
use crate::problem::Verdict;
use crate::run::CompileError;

/// Subtasks are counted from 0.
pub(crate) enum Issue {
    NoFormat,
    /// The rules that the format marks as not understood.
    PartialFormat(Vec<String>),
    NoReference,
    OnlyExamples,
    /// A part of the problem does not work, so what needs it was not checked.
    Broken(JudgeError),
    Invalid {
        test: String,
        subtask: Option<usize>,
        invalid: Invalid,
    },
    Filtered {
        test: String,
    },
    InNoSubtask {
        tests: Vec<String>,
    },
    Total(f64),
    Unreached {
        subtask: Option<usize>,
        end: End,
    },
    /// The tolerance lets another whole number pass for `answer`.
    LooseInteger {
        test: String,
        answer: i64,
    },
    /// Printing the answer of `test` for every input earns `points`.
    ConstantAnswer {
        test: String,
        answer: String,
        points: f64,
    },
    /// Kilonova would not understand the checker's reply.
    LooseChecker,
    /// The checker gives full points to a word that answers nothing.
    CheckerAcceptsJunk,
    /// The checker does not give full points to these tests' own answers.
    AnswersRefused {
        tests: Vec<String>,
    },
    ReferenceFails {
        tests: Vec<String>,
        verdict: Verdict,
    },
    ThinMargin {
        test: String,
        cpu: Duration,
        limit: Duration,
    },
    DoesNotCompile {
        file: String,
        error: CompileError,
    },
    OtherVerdict {
        file: String,
        declared: Verdict,
        verdict: Verdict,
        test: Option<String>,
    },
    OtherScore {
        file: String,
        declared: f64,
        score: f64,
    },
    /// Declared wrong, it loses no points. `missing` is one that it would fail.
    Uncaught {
        file: String,
        declared: Verdict,
        missing: Option<Box<Failing>>,
    },
}

impl Issue {
    /// An error would spoil a contest. The rest are warnings.
    pub(crate) fn is_error(&self) -> bool {
        match self {
            Self::NoFormat
            | Self::PartialFormat(_)
            | Self::NoReference
            | Self::OnlyExamples
            | Self::InNoSubtask { .. }
            | Self::Unreached { .. }
            | Self::LooseInteger { .. }
            | Self::ConstantAnswer { .. }
            | Self::LooseChecker
            // An answer file may hold only what the checker needs, such as the best cost.
            | Self::AnswersRefused { .. }
            | Self::ThinMargin { .. } => false,
            Self::Invalid { invalid, .. } => !invalid.flaw.is_past_limit(),
            _ => true,
        }
    }
}
