//! Grades a class: finds each pupil's solution to each problem, and marks it as `judge` would.

use std::convert::Infallible;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

pub(crate) use super::assigning::NO_PROBLEM;
use super::assigning::{Assignment, Chosen, assign};
use super::building::{build, warn_of_small_stack};
use super::diagnosing::Inquiry;
use super::grades::GradedSource;
pub(crate) use super::grades::{ClassReport, Failure, Grade, GradeReport, HandedFile, Usage};
use super::lessons::{hard_tests, shared_failures};
use super::marking::{Effort, look_into, run_tests};
use super::searching::warn_of_guesses;
use super::{Activity, Event, Job, Marking, Points, TaskError};
use crate::format::Format;
use crate::judge::class::{self, Pupil, Split, Trouble};
use crate::judge::score::Patience;
use crate::judge::suite::{Origin, Suite};
use crate::judge::{Arena, JudgeError, Submission, parallel};
use crate::problem::Problem;
use crate::run;
use crate::text::decode;

const SHRINKING: Duration = Duration::from_millis(300);
/// So many pupils for each core are tested, and their failures then looked into side by side.
const PUPILS_A_CORE: usize = 4;

pub(crate) struct GradeRequest<'a> {
    pub(crate) problems: &'a [Problem],
    /// One path holds the whole class; of several, each is one pupil's.
    pub(crate) handed_in: &'a [PathBuf],
    /// The teacher's own matches, each as `FILE=PROBLEM`.
    pub(crate) overrules: &'a [String],
    /// Even the tests of a subtask that is already lost to time.
    pub(crate) runs_all: bool,
}

type Built = Result<Submission, Arc<Trouble>>;

/// Fails only if a problem, or all that was handed in, is at fault.
pub(crate) fn grade(request: GradeRequest, job: Job) -> Result<ClassReport, TaskError> {
    let GradeRequest { problems, handed_in, overrules, runs_all } = request;
    job.carry_out(|| {
        let names: Vec<&str> = problems.iter().map(|it| &it.manifest.name[..]).collect();
        if let Some(at) = (0..names.len()).find(|&at| names[..at].contains(&names[at])) {
            return Err(TaskError::SameName(names[at].to_owned()));
        }
        let first = || handed_in.first().cloned().unwrap_or_default();
        let roster = class::roster(handed_in, &names)
            .map_err(|trouble| TaskError::HandedIn(first(), trouble))?;
        if roster.pupils.is_empty() {
            return Err(TaskError::NoSolutions(first()));
        }
        let arenas: Vec<_> = problems.iter().map(|it| Arena::new(it, None, job.cancel)).collect();
        job.progress(Activity::PreparingTests);
        let suites = parallel::map(&arenas, parallel::cores(), Suite::for_judging)?;
        job.progress(Activity::MatchingFiles);
        let Assignment { chosen, files } =
            assign(&roster.pupils, &arenas.iter().zip(&suites).collect::<Vec<_>>(), overrules)?;

        let mut reports = Vec::new();
        for ((arena, suite), chosen) in arenas.iter().zip(suites).zip(&chosen) {
            reports.push(
                Grading { arena, pupils: &roster.pupils, chosen, runs_all, job }.report(suite)?,
            );
        }
        Ok(ClassReport { problems: reports, pupils: files, bystanders: roster.bystanders })
    })
}

/// A program that the system cannot run is its pupil's trouble, and does not stop the rest.
fn of_one_pupil<T>(result: Result<T, JudgeError>) -> Result<Result<T, Arc<Trouble>>, JudgeError> {
    match result {
        Err(error @ JudgeError::System(_)) => Ok(Err(Trouble::Unusable(Box::new(error)).into())),
        result => result.map(Ok),
    }
}

/// The class on one problem.
struct Grading<'a> {
    arena: &'a Arena<'a>,
    pupils: &'a [Pupil],
    chosen: &'a [Chosen<'a>],
    runs_all: bool,
    job: Job<'a>,
}

impl Grading<'_> {
    fn report(&self, suite: Suite) -> Result<GradeReport, TaskError> {
        let Self { arena, job, .. } = *self;
        let problem = arena.problem;
        warn_of_small_stack(problem, job);
        let built = self.build_all();
        let (suite, splits) = self.with_the_class_as_reference(suite, &built)?;
        warn_of_guesses(problem, &suite, job)?;
        let format = problem.format_if_any()?;
        let batch = PUPILS_A_CORE * parallel::cores();
        let mut grades = Vec::new();
        for first in (0..built.len()).step_by(batch) {
            let places = first..built.len().min(first + batch);
            for (place, marking) in
                places.clone().zip(self.mark(places, &built, &suite, format.as_ref())?)
            {
                let grade = Grade {
                    pupil: self.pupils[place].name.clone(),
                    source: self.source(place),
                    marking,
                };
                job.tell(Event::Graded { problem, grade: &grade });
                grades.push(grade);
            }
        }
        Ok(GradeReport {
            problem: problem.clone(),
            max_score: Points(suite.total()),
            origin: suite.origin,
            subtask_points: suite.subtasks.iter().map(|subtask| Points(subtask.points)).collect(),
            test_count: suite.tests.len(),
            hard_tests: hard_tests(&suite, &grades),
            shared_failures: shared_failures(&grades),
            similar: self.similar(),
            splits,
            grades,
            confinement: run::protections(),
        })
    }

    fn mark(
        &self,
        places: Range<usize>,
        built: &[Built],
        suite: &Suite,
        format: Option<&Format>,
    ) -> Result<Vec<Result<Marking, Arc<Trouble>>>, JudgeError> {
        let patience = if self.runs_all { Patience::AllTests } else { Patience::ExactScore };
        let effort = Effort { patience, shrinking: SHRINKING, last_hunt: None };
        let job = Job::new(self.job.cancel, &|_| ());
        let inquiry =
            |submission| Inquiry { arena: self.arena, format, submission, job, seeks_line: false };
        let mut tested = Vec::new();
        // One at a time, so that no pupil's program slows another's.
        for place in places {
            let pupil = &self.pupils[place].name;
            self.job.progress(Activity::Grading { pupil, done: place + 1, all: self.pupils.len() });
            tested.push(match &built[place] {
                Ok(submission) => of_one_pupil(run_tests(inquiry(submission), suite, effort))?
                    .map(|it| (submission, it)),
                Err(trouble) => Err(trouble.clone()),
            });
        }
        parallel::map(&tested, parallel::cores(), |tested| match tested {
            Ok((submission, tested)) => {
                of_one_pupil(look_into(inquiry(submission), tested, effort))
            }
            Err(trouble) => Ok(Err(trouble.clone())),
        })
    }

    fn source(&self, place: usize) -> Option<GradedSource> {
        let &(work, basis) = self.chosen[place].as_ref().ok()?;
        let text = work.source.language.compiler().and(decode::text(&work.source.bytes));
        Some(GradedSource { path: work.path.clone(), basis, text: text.map(String::from) })
    }

    fn build_all(&self) -> Vec<Built> {
        let begun = AtomicUsize::new(0);
        let Ok(built) = parallel::map(self.chosen, parallel::cores(), |chosen| {
            let done = begun.fetch_add(1, Relaxed) + 1;
            self.job.progress(Activity::CompilingClass { done, all: self.chosen.len() });
            Ok::<_, Infallible>(chosen.clone().and_then(|(work, _)| {
                match build(work.source.clone(), self.arena.problem, self.job) {
                    Ok(built) => built.map_err(|refused| Trouble::Rejected(refused.error).into()),
                    Err(error) => Err(Trouble::Unusable(Box::new(error)).into()),
                }
            }))
        });
        built
    }

    /// Where `suite` has only the examples.
    fn with_the_class_as_reference(
        &self,
        suite: Suite,
        built: &[Built],
    ) -> Result<(Suite, Vec<Split>), JudgeError> {
        if suite.origin != Origin::Examples || !self.arena.problem.has_format() {
            return Ok((suite, Vec::new()));
        }
        self.job.progress(Activity::PreparingTests);
        let programs = self
            .pupils
            .iter()
            .zip(built)
            .filter_map(|(pupil, built)| Some((&pupil.name[..], built.as_ref().ok()?)));
        match class::by_agreement(self.arena, &suite, &programs.collect::<Vec<_>>()) {
            Ok((agreed, splits)) => Ok((agreed.unwrap_or(suite), splits)),
            Err(JudgeError::Generating(_)) => Ok((suite, Vec::new())),
            Err(error) => Err(error),
        }
    }

    fn similar(&self) -> Vec<Vec<usize>> {
        let handed = self
            .chosen
            .iter()
            .enumerate()
            .filter_map(|(place, it)| Some((place, &it.as_ref().ok()?.0.source)));
        let (places, sources): (Vec<usize>, Vec<_>) = handed.unzip();
        class::alike(&sources)
            .iter()
            .map(|group| group.iter().map(|&at| places[at]).collect())
            .collect()
    }
}
