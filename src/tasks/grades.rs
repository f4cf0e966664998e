//! How one solution did, alone or as a pupil's in a class, and how a class did.

use std::sync::Arc;

use serde::Serialize;

use super::counterexample::Counterexample;
use super::scorecard::Scorecard;
use super::serialize::Points;
use crate::judge::class::{Basis, Split, Trouble};
use crate::judge::suite::Origin;
use crate::problem::{Problem, Verdict};
use crate::run::Protections;

#[derive(Debug, Serialize)]
pub(crate) struct Marking {
    pub(crate) verdict: Verdict,
    #[serde(flatten)]
    pub(crate) card: Scorecard,
    #[serde(skip)]
    pub(crate) failure: Option<Counterexample>,
}

#[derive(Debug)]
pub(crate) struct ClassReport {
    pub(crate) problems: Vec<GradeReport>,
    pub(crate) pupils: Vec<PupilsFiles>,
    /// The files that are nobody's.
    pub(crate) bystanders: Vec<String>,
}

/// The class on one problem.
#[derive(Debug, Serialize)]
pub(crate) struct GradeReport {
    #[serde(skip)]
    pub(crate) problem: Problem,
    pub(crate) max_score: Points,
    pub(crate) origin: Origin,
    pub(crate) subtask_points: Vec<Points>,
    pub(crate) test_count: usize,
    /// One for each of the class's pupils, in their order.
    #[serde(skip)]
    pub(crate) grades: Vec<Grade>,
    /// The tests that the most pupils fail.
    pub(crate) hard_tests: Vec<HardTest>,
    /// The largest first.
    pub(crate) shared_failures: Vec<SharedFailure>,
    /// Groups of places in `grades`, whose sources are alike.
    #[serde(skip)]
    pub(crate) similar: Vec<Vec<usize>>,
    pub(crate) splits: Vec<Split>,
    pub(crate) confinement: Protections,
}

#[derive(Debug, Serialize)]
pub(crate) struct HardTest {
    pub(crate) name: String,
    /// From 1.
    pub(crate) subtasks: Vec<usize>,
    pub(crate) failed: usize,
    /// The commonest one.
    pub(crate) verdict: Verdict,
}

#[derive(Debug, Serialize)]
pub(crate) struct SharedFailure {
    #[serde(flatten)]
    pub(crate) likeness: Failure,
    pub(crate) pupils: Vec<String>,
}

/// As much as is known of how a solution fails.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Failure {
    /// The code of a hint.
    Cause { cause: &'static str },
    /// No `tests` are named where the verdict says enough.
    Tests { verdict: Verdict, tests: Vec<String> },
}

#[derive(Debug)]
pub(crate) struct Grade {
    pub(crate) pupil: String,
    pub(crate) source: Option<GradedSource>,
    pub(crate) marking: Result<Marking, Arc<Trouble>>,
}

#[derive(Debug)]
pub(crate) struct GradedSource {
    /// In what the pupil handed in.
    pub(crate) path: String,
    pub(crate) basis: Basis,
    /// `None` for an executable.
    pub(crate) text: Option<String>,
}

#[derive(Debug)]
pub(crate) struct PupilsFiles {
    pub(crate) name: String,
    pub(crate) files: Vec<HandedFile>,
}

#[derive(Debug, Serialize)]
pub(crate) struct HandedFile {
    pub(crate) file: String,
    #[serde(rename = "why")]
    pub(crate) usage: Usage,
    /// Its place among those graded.
    #[serde(skip)]
    pub(crate) problem: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Usage {
    Graded,
    /// Another of the pupil's for its problem is newer or likelier.
    OtherVersion,
    /// Nothing tells it from another of the pupil's for its problem.
    Tied,
    Unmatched,
    /// By the teacher.
    LeftOut,
    NotASource,
}

impl Grade {
    /// `None` if there was nothing to score, which is for the teacher to weigh.
    pub(crate) fn score(&self) -> Option<Points> {
        match &self.marking {
            Ok(marking) => Some(marking.card.score),
            Err(trouble) => matches!(**trouble, Trouble::Rejected(_)).then_some(Points(0.0)),
        }
    }

    pub(crate) fn passes(&self) -> bool {
        self.marking.as_ref().is_ok_and(|marking| marking.verdict == Verdict::Accepted)
    }

    pub(crate) fn path(&self) -> Option<&str> {
        self.source.as_ref().map(|source| &source.path[..])
    }
}

impl PupilsFiles {
    pub(crate) fn unused(&self) -> impl Iterator<Item = &HandedFile> {
        self.files.iter().filter(|file| file.usage != Usage::Graded)
    }

    /// How a teacher names one of the pupil's files.
    pub(crate) fn id_of(&self, file: &HandedFile) -> String {
        format!("{}/{}", self.name, file.file)
    }
}

impl ClassReport {
    /// Of the pupil at `place`.
    pub(crate) fn total(&self, place: usize) -> Points {
        Points::sum(self.problems.iter().filter_map(|it| it.grades[place].score()))
    }

    pub(crate) fn max_total(&self) -> Points {
        Points::sum(self.problems.iter().map(|it| it.max_score))
    }

    pub(crate) fn all_pass(&self) -> bool {
        self.problems.iter().flat_map(|it| &it.grades).all(Grade::passes)
    }
}
