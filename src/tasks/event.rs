//! What a task tells its front end while it works.

use std::path::Path;

use serde::Serialize;

use super::counterexample::Counterexample;
use super::grades::{ClassReport, Grade};
use super::scorecard::Scorecard;
use crate::format::Invalid;
use crate::format::generate::Obstacle;
use crate::problem::Problem;
use crate::run::Fallback;

#[derive(Serialize)]
#[serde(tag = "event", content = "of", rename_all = "kebab-case")]
pub(crate) enum Event<'a> {
    Progress(Activity<'a>),
    Warning(Warning<'a>),
    /// An earlier version failed on this input, and this one does not.
    Mended {
        input: &'a str,
    },
    /// This version fails on such an input too. It is known before any test has run.
    Unmended,
    /// Every test has run. Looking into a failure comes next, and takes longer.
    Scored(&'a Scorecard),
    /// A short hunt after a full score has ended.
    HuntedOn {
        found: bool,
        sure: bool,
    },
    /// A failing input, before its hints. A smaller one, or a proof that there is none, may follow.
    Failing(&'a Counterexample),
    /// One pupil of a class has a score.
    #[serde(skip)]
    Graded {
        problem: &'a Problem,
        grade: &'a Grade,
    },
    /// Every pupil has a score. Looking into their failures comes next.
    #[serde(skip)]
    ClassScored(&'a ClassReport),
}

/// What is being done just now. Counts include the one that has just begun or ended.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(tag = "doing", rename_all = "kebab-case")]
pub(crate) enum Activity<'a> {
    Compiling { file: &'a str },
    CompilingClass { done: usize, all: usize },
    PreparingTests,
    PreparingRebuilds,
    MatchingFiles,
    CheckingTests,
    Testing { done: usize, all: usize },
    Judging { file: &'a str },
    Grading { pupil: &'a str, done: usize, all: usize },
    Reviewing { done: usize, all: usize },
    Searching { done: usize },
    SearchingForTest { file: &'a str },
    Watching,
    Shrinking,
    SeekingCause,
    ChoosingQuestions,
}

/// The task goes on, but its result may be less than the user expects.
#[derive(Debug, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Warning<'a> {
    /// These rules are marked as not understood, so a generated input may break one.
    PartialFormat {
        rules: &'a [String],
    },
    AssumedBounds {
        bounds: &'a [String],
    },
    /// Nothing gives the right answers, so only crashes and time-outs can be found.
    NoAnswers,
    /// The program given with `--against` gets this example wrong.
    SecondFailsExample {
        file: &'a str,
        example: &'a str,
    },
    /// The reference failed on so many of all the generated inputs, which were left out.
    Refused {
        count: usize,
        all: usize,
    },
    OtherStandard {
        file: &'a str,
        #[serde(flatten)]
        fallback: &'a Fallback,
    },
    /// The output has more blanks than pbinfo is known to forgive.
    SpareBlanks,
    /// The solution and its failing input could not be kept for the next check.
    Forgetful,
    /// A question cannot be answered, since this file for it could not be written.
    Unasked {
        file: &'a Path,
    },
    SmallStack {
        allowed_mb: f64,
        possible_mb: u64,
    },
    MostlyRejected {
        attempts: u32,
        #[serde(skip)]
        obstacle: &'a Obstacle,
    },
    BrokenConstraint {
        file: &'a Path,
        #[serde(skip)]
        invalid: &'a Invalid,
    },
}
