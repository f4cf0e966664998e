//! Grades a class: finds each pupil's solution to each problem, and marks it as `judge` would.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub(crate) use super::assigning::NO_PROBLEM;
use super::assigning::{Assignment, Chosen, assign};
use super::building::{build, precompile, warn_of_small_stack};
use super::grades::GradedSource;
pub(crate) use super::grades::{ClassReport, Failure, Grade, GradeReport, HandedFile, Usage};
use super::lessons::hard_tests;
use super::marking::{Tested, run_tests};
use super::reviewing::{Failed, Failures, review};
use super::searching::warn_of_guesses;
use super::{Activity, Event, Job, Marking, Points, TaskError};

use crate::judge::class::{self, Pupil, Split, Trouble};
use crate::judge::score::Patience;
use crate::judge::suite::{LazySuite, Origin, Suite};
use crate::judge::{Arena, JudgeError, Submission, parallel};
use crate::problem::{Problem, Verdict};
use crate::run;
use crate::text::decode;

/// So many sources repay a precompiled header from the first one on.
const MANY_BUILDS: usize = 10;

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
        let suites: Vec<_> = arenas.iter().map(LazySuite::new).collect();
        // Neither making tests nor compiling is timed, so each uses the cores that the other leaves.
        let handed = std::thread::scope(|scope| {
            scope.spawn(|| {
                parallel::map(&suites, parallel::cores(), |it| it.made().map(drop).ok_or(()))
            });
            job.progress(Activity::MatchingFiles);
            let assignment = assign(&roster.pupils, &suites, overrules)?;
            let built = build_all(&assignment.chosen, &suites, job);
            job.progress(Activity::PreparingTests);
            Ok::<_, TaskError>((assignment, built))
        });
        let suites = suites.into_iter().map(LazySuite::finished).collect::<Result<Vec<_>, _>>()?;
        let (Assignment { chosen, files }, built) = handed?;

        let (mut reports, mut failures) = (Vec::new(), Vec::new());
        for (((arena, suite), chosen), built) in arenas.iter().zip(suites).zip(&chosen).zip(built) {
            let (report, failed) = Grading { arena, pupils: &roster.pupils, chosen, runs_all, job }
                .report(suite, built)?;
            reports.push(report);
            failures.push(failed);
        }
        let mut class =
            ClassReport { problems: reports, pupils: files, bystanders: roster.bystanders };
        job.tell(Event::ClassScored(&class));
        review(&failures, &mut class.problems, job)?;
        Ok(class)
    })
}

/// For each problem, each pupil's. It stops, with none, once a problem proves to be at fault.
fn build_all(chosen: &[Vec<Chosen>], problems: &[LazySuite], job: Job) -> Vec<Vec<Built>> {
    let pupils = chosen.first().map_or(0, Vec::len);
    // In turns, so that one problem's precompiled header is made while another's sources are built.
    let all: Vec<_> = (0..pupils)
        .flat_map(|pupil| {
            problems
                .iter()
                .zip(chosen)
                .map(move |(problem, own)| (problem.arena.problem, &own[pupil]))
        })
        .collect();
    let begun = AtomicUsize::new(0);
    let built = parallel::map(&all, parallel::cores(), |&(problem, chosen)| {
        if problems.iter().any(LazySuite::has_failed) {
            return Err(());
        }
        job.progress(Activity::CompilingClass {
            done: begun.fetch_add(1, Relaxed) + 1,
            all: all.len(),
        });
        Ok(chosen.clone().and_then(|(work, _)| {
            if pupils >= MANY_BUILDS {
                precompile(&work.source, problem, job);
            }
            match build(work.source.clone(), problem, job) {
                Ok(built) => built.map_err(|refused| Trouble::Rejected(refused.error).into()),
                Err(error) => Err(Trouble::Unusable(Box::new(error)).into()),
            }
        }))
    });
    let mut by_problem: Vec<Vec<Built>> = problems.iter().map(|_| Vec::new()).collect();
    for (at, built) in built.into_iter().flatten().enumerate() {
        by_problem[at % problems.len()].push(built);
    }
    by_problem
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

impl<'a> Grading<'a> {
    /// The scores, and the failures that are still to be looked into.
    fn report(
        &self,
        suite: Suite,
        built: Vec<Built>,
    ) -> Result<(GradeReport, Failures<'a>), TaskError> {
        let Self { arena, job, .. } = *self;
        let problem = arena.problem;
        warn_of_small_stack(problem, job);

        let (suite, splits) = self.with_the_class_as_reference(suite, &built)?;
        warn_of_guesses(problem, &suite, job)?;
        let mut failures =
            Failures { arena, suite, format: problem.format_if_any()?, failed: Vec::new() };
        let mut grades = Vec::new();
        // One at a time, so that no pupil's program slows another's.
        for (place, built) in built.into_iter().enumerate() {
            let pupil = &self.pupils[place].name;
            job.progress(Activity::Grading { pupil, done: place + 1, all: self.pupils.len() });
            let marking = match built {
                Ok(submission) => of_one_pupil(self.mark(place, submission, &mut failures))?,
                Err(trouble) => Err(trouble),
            };
            let grade = Grade { pupil: pupil.clone(), source: self.source(place), marking };
            job.tell(Event::Graded { problem, grade: &grade });
            grades.push(grade);
        }
        let suite = &failures.suite;
        let report = GradeReport {
            problem: problem.clone(),
            max_score: Points(suite.total()),
            origin: suite.origin,
            subtask_points: suite.subtasks.iter().map(|subtask| Points(subtask.points)).collect(),
            test_count: suite.tests.len(),
            hard_tests: hard_tests(suite, &grades),
            shared_failures: Vec::new(),
            similar: self.similar(),
            splits,
            grades,
            confinement: run::protections(),
        };
        Ok((report, failures))
    }

    fn mark(
        &self,
        pupil: usize,
        submission: Submission,
        failures: &mut Failures,
    ) -> Result<Marking, JudgeError> {
        let patience = if self.runs_all { Patience::AllTests } else { Patience::ExactScore };
        let inquiry = failures.inquiry(&submission, self.job);
        let Tested { card, failed } = run_tests(inquiry, &failures.suite, patience)?;
        let verdict = failed.as_ref().map_or(Verdict::Accepted, |(_, outcome)| outcome.verdict);
        failures.failed.extend(failed.map(|(test, outcome)| Failed {
            pupil,
            submission,
            test,
            outcome,
        }));
        Ok(Marking { verdict, card, failure: None })
    }

    fn source(&self, place: usize) -> Option<GradedSource> {
        let &(work, basis) = self.chosen[place].as_ref().ok()?;
        let text = work.source.language.compiler().and(decode::text(&work.source.bytes));
        Some(GradedSource { path: work.path.clone(), basis, text: text.map(String::from) })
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
