//! Grades a class: finds each pupil's solution, and marks it as `judge` would.

use std::cmp::Reverse;
use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use serde::Serialize;

use super::building::{build, warn_of_small_stack};
use super::diagnosing::Inquiry;
pub(crate) use super::grades::Grade;
use super::marking::{Effort, mark};
use super::searching::warn_of_guesses;
use super::{Activity, Event, Job, Points, TaskError};
use crate::judge::class::{self, Pupil, Trouble};
use crate::judge::suite::{Origin, Suite};
use crate::judge::{Arena, JudgeError, Submission, parallel};
use crate::problem::{Problem, Verdict};
use crate::run::{self, Protections};

const EFFORT: Effort =
    Effort { runs_all: true, shrinking: Duration::from_secs(1), last_hunt: None };
const HARD_TESTS: usize = 10;

pub(crate) struct GradeRequest<'a> {
    pub(crate) problem: &'a Problem,
    /// One path holds the whole class; of several, each is one pupil's.
    pub(crate) handed_in: &'a [PathBuf],
}

#[derive(Debug, Serialize)]
pub(crate) struct GradeReport {
    pub(crate) max_score: Points,
    pub(crate) origin: Origin,
    pub(crate) subtask_points: Vec<Points>,
    pub(crate) test_count: usize,
    #[serde(skip)]
    pub(crate) grades: Vec<Grade>,
    /// The tests that the most pupils fail.
    pub(crate) hard_tests: Vec<HardTest>,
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

/// Fails only if the problem, or all that was handed in, is at fault.
pub(crate) fn grade(request: GradeRequest, job: Job) -> Result<GradeReport, TaskError> {
    let GradeRequest { problem, handed_in } = request;
    job.carry_out(|| {
        let first = || handed_in.first().cloned().unwrap_or_default();
        let pupils = class::roster(handed_in, &problem.manifest.name)
            .map_err(|trouble| TaskError::HandedIn(first(), trouble))?;
        if pupils.is_empty() {
            return Err(TaskError::NoSolutions(first()));
        }
        let arena = Arena::new(problem, None, job.cancel);
        let format = problem.format_if_any()?;
        job.progress(Activity::PreparingTests);
        let suite = Suite::for_judging(&arena)?;
        warn_of_guesses(problem, &suite, job)?;
        warn_of_small_stack(problem, job);

        let mut built = build_all(&pupils, problem, job).into_iter();
        let all = pupils.len();
        let mut grades = Vec::new();
        // One at a time, so that no pupil's program slows another's.
        for (done, Pupil { name, work }) in (1..).zip(pupils) {
            job.progress(Activity::Grading { pupil: &name, done, all });
            let source = work.as_ref().ok().map(|work| work.path.clone());
            let submission = work.and_then(|_| built.next().expect("every source was built"));
            let marked = submission.map(|submission| {
                let format = format.as_ref();
                mark(
                    Inquiry {
                        arena: &arena,
                        format,
                        submission: &submission,
                        job: Job::new(job.cancel, &|_| ()),
                        seeks_line: false,
                    },
                    &suite,
                    EFFORT,
                )
            });
            let marking = match marked {
                Ok(Err(error @ JudgeError::System(_))) => Err(Trouble::Unusable(Box::new(error))),
                Ok(marking) => Ok(marking?),
                Err(trouble) => Err(trouble),
            };
            let grade = Grade { pupil: name, source, marking };
            job.tell(Event::Graded(&grade));
            grades.push(grade);
        }
        Ok(GradeReport {
            max_score: Points(suite.total()),
            origin: suite.origin,
            subtask_points: suite.subtasks.iter().map(|subtask| Points(subtask.points)).collect(),
            test_count: suite.tests.len(),
            hard_tests: hard_tests(&suite, &grades),
            grades,
            confinement: run::protections(),
        })
    })
}

/// One for each pupil who has a source.
fn build_all(pupils: &[Pupil], problem: &Problem, job: Job) -> Vec<Result<Submission, Trouble>> {
    let works: Vec<_> = pupils.iter().flat_map(|pupil| &pupil.work).collect();
    let begun = AtomicUsize::new(0);
    let Ok(built) = parallel::map(&works, parallel::cores(), |work| {
        let done = begun.fetch_add(1, Relaxed) + 1;
        job.progress(Activity::CompilingClass { done, all: works.len() });
        Ok::<_, Infallible>(match build(work.source.clone(), problem, job) {
            Ok(built) => built.map_err(|refused| Trouble::Rejected(refused.error)),
            Err(error) => Err(Trouble::Unusable(Box::new(error))),
        })
    });
    built
}

fn hard_tests(suite: &Suite, grades: &[Grade]) -> Vec<HardTest> {
    let results = grades.iter().flat_map(|grade| &grade.marking).flat_map(|it| &it.card.tests);
    let failed: Vec<_> = results.filter(|test| test.verdict != Verdict::Accepted).collect();
    let hard = |place: usize| {
        let name = &suite.tests[place].name;
        let faults: Vec<_> =
            failed.iter().filter(|test| test.name == *name).map(|test| test.verdict).collect();
        let count = |verdict: &&Verdict| faults.iter().filter(|fault| fault == verdict).count();
        let verdict = *faults.iter().max_by_key(count)?;
        let subtasks = (1..).zip(&suite.subtasks).filter(|(_, it)| it.tests.contains(&place));
        let subtasks = subtasks.map(|(number, _)| number).collect();
        Some(HardTest { name: name.clone(), subtasks, failed: faults.len(), verdict })
    };
    let mut tests: Vec<_> = (0..suite.tests.len()).filter_map(hard).collect();
    tests.sort_by_key(|test| Reverse(test.failed));
    tests.truncate(HARD_TESTS);
    tests
}
