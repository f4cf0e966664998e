//! Grades a class: finds each pupil's solution, scores it, and says why it loses points.

mod pick;
mod roster;
mod upload;

use std::io;
use std::path::Path;
use std::time::Duration;

pub(crate) use roster::{Pupil, is_one_solution, roster, solution};

use super::diagnose::{Diagnosis, diagnose};
use super::hints::Failing;
use super::reduce::Reduction;
use super::score::{Card, score};
use super::suite::Suite;
use super::{Arena, JudgeError, Role, Submission, parallel};
use crate::format::Format;
use crate::run::{BuildError, CompileError, SourceError};
use crate::text::archive::ArchiveError;

const SHRINK_TIME: Duration = Duration::from_secs(1);

/// Why one pupil's work was not run. It does not concern the others.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Trouble {
    #[error("no source")]
    NoSource,
    /// Any of these could be the solution.
    #[error("several sources: {0:?}")]
    Several(Vec<String>),
    #[error("not a file")]
    NotAFile,
    /// Far more files or bytes than a solution has.
    #[error("too many files or bytes")]
    TooMuch,
    #[error("cannot unpack: {0:?}")]
    Zip(ArchiveError),
    #[error(transparent)]
    Rejected(CompileError),
    /// It cannot be read, built or started on this computer.
    #[error(transparent)]
    Unusable(Box<JudgeError>),
}

impl Trouble {
    fn reading(path: &Path, error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::FileTooLarge => Self::TooMuch,
            _ => Self::of_source(path, error.into()),
        }
    }

    fn of_source(path: &Path, error: SourceError) -> Self {
        Self::Unusable(Box::new(JudgeError::Unreadable(path.to_owned(), error)))
    }
}

impl From<ArchiveError> for Trouble {
    fn from(error: ArchiveError) -> Self {
        Self::Zip(error)
    }
}

pub(crate) struct Grade {
    pub(crate) pupil: String,
    /// The source that was chosen, in what the pupil handed in.
    pub(crate) path: Option<String>,
    pub(crate) judged: Result<Judged, Trouble>,
}

pub(crate) struct Judged {
    pub(crate) card: Card,
    /// Of its first failure.
    pub(crate) diagnosis: Option<Diagnosis>,
}

/// What has just begun, for showing progress.
pub(crate) enum Step<'a> {
    Compiling,
    /// The pupil at this place, from 0.
    Scoring(usize, &'a str),
}

/// Fails only if the problem itself is at fault, or the job is cancelled.
pub(crate) fn grade(
    arena: &Arena,
    suite: &Suite,
    format: Option<&Format>,
    pupils: Vec<Pupil>,
    progress: &(dyn Fn(Step) + Sync),
) -> Result<Vec<Grade>, JudgeError> {
    let sources: Vec<_> = pupils.iter().flat_map(|pupil| &pupil.work).collect();
    let built = parallel::map(&sources, parallel::cores(), |work| {
        progress(Step::Compiling);
        let built = build(arena, work);
        arena.cancel.check().map(|()| built)
    })?;
    let mut built = built.into_iter();
    let mut grades = Vec::new();
    // One at a time, so that no pupil's program slows another's.
    for (place, Pupil { name, work }) in pupils.into_iter().enumerate() {
        progress(Step::Scoring(place, &name));
        let path = work.as_ref().ok().map(|work| work.path.clone());
        let submission = work.and_then(|_| built.next().expect("every source was built"));
        let judged = match submission.map(|built| judge(arena, suite, format, &built)) {
            Ok(Err(error @ JudgeError::System(_))) => Err(Trouble::Unusable(Box::new(error))),
            Ok(judged) => Ok(judged?),
            Err(trouble) => Err(trouble),
        };
        grades.push(Grade { pupil: name, path, judged });
    }
    Ok(grades)
}

fn build(arena: &Arena, work: &pick::Work) -> Result<Submission, Trouble> {
    Submission::build(work.source.clone(), &arena.problem.manifest, &arena.cancel).map_err(
        |error| match error {
            BuildError::Rejected(error) => Trouble::Rejected(error),
            _ => {
                let name = work.source.name.clone();
                Trouble::Unusable(Box::new(JudgeError::Unbuildable(Role::Solution, name, error)))
            }
        },
    )
}

fn judge(
    arena: &Arena,
    suite: &Suite,
    format: Option<&Format>,
    submission: &Submission,
) -> Result<Judged, JudgeError> {
    let card = score(arena, suite, submission, &|| ())?;
    let Some(test) = card.first_failure() else { return Ok(Judged { card, diagnosis: None }) };
    let failing = Failing::of_test(arena, suite, &card, test)?;
    let diagnosis = match diagnose(arena, submission, format, &failing, SHRINK_TIME, |_, _| ()) {
        Ok(diagnosis) => diagnosis,
        Err(error @ (JudgeError::Cancelled | JudgeError::Failed { role: Role::Checker, .. })) => {
            return Err(error);
        }
        // The score stands even if no smaller input can be tried.
        Err(_) => Diagnosis { failing, reduction: Reduction::Unchanged, hints: Vec::new() },
    };
    Ok(Judged { card, diagnosis: Some(diagnosis) })
}
