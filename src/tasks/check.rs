//! A pupil's one command: the known tests, a hunt, and then questions.

use std::time::Duration;

use serde::Serialize;

use super::asking::with_questions;
use super::building::{build_beside, precompile};
use super::counterexample::Counterexample;
use super::diagnosing::Inquiry;
use super::hunt::{HuntReport, prepare};
use super::marking::{Effort, mark};
pub(crate) use super::parts::Part;
pub(crate) use super::probing::Quiz;
use super::probing::{against_slow_version, beyond_presumed, quizzes};
use super::remembering::{remember, replay_failures};
use super::scorecard::Scorecard;
use super::searching::search;
use super::{Activity, Job, TaskError, parts};
use crate::judge::compare::is_as_typed;
use crate::judge::failing::Failing;
use crate::judge::hunt::{Extent, Hunt, Plan};
use crate::judge::score::Patience;
use crate::judge::suite::{Origin, Suite};
use crate::judge::{Arena, JudgeError};
use crate::problem::{History, Problem, Question, Reply};
use crate::run::Source;

/// The same source gets the same questions, unless another seed is asked for.
const USUAL_SEED: u64 = 1;
const SEARCH_TIME: Duration = Duration::from_millis(600);
const SHRINK_TIME: Duration = Duration::from_secs(2);
const CHOOSING_TIME: Duration = Duration::from_millis(800);
/// With a number of runs given, the result should not depend on the computer's speed.
const UNHURRIED_CHOOSING: Duration = Duration::from_secs(6);

pub(crate) struct CheckRequest<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) history: &'a History,
    pub(crate) solution: Source,
    pub(crate) against: Option<Source>,
    pub(crate) seed: Option<u64>,
    pub(crate) runs: Option<usize>,
    /// This same source has just been hunted, and only replies have come since.
    pub(crate) skips_hunt: bool,
    /// Even the tests of a subtask that is already lost to time.
    pub(crate) runs_all: bool,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct CheckReport {
    #[serde(skip)]
    pub(crate) hunt: HuntReport,
    /// `None` if the problem has no tests, or the source did not compile.
    pub(crate) card: Option<Scorecard>,
    /// How many inputs that an earlier version failed on have just passed.
    pub(crate) mended: usize,
    pub(crate) parts: Vec<Part>,
    #[serde(skip)]
    pub(crate) quizzes: Vec<Quiz>,
    /// Whether anything but the user gives the answers.
    #[serde(skip)]
    pub(crate) has_reference: bool,
}

/// What a reply calls for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sequel {
    /// After this and the next, the other questions still stand.
    Skipped,
    /// It is what the program prints.
    Agrees,
    /// Only the known tests need to be run again.
    NewAnswer,
    /// Other inputs are now allowed or ruled out.
    NewRules,
}

impl CheckReport {
    pub(crate) fn after(&self, replied: &Question) -> Sequel {
        match (replied.reply(), self.quizzes.iter().find(|quiz| quiz.question.id == replied.id)) {
            (Some(Reply::Skipped), _) => Sequel::Skipped,
            (Some(Reply::Given(typed)), Some(quiz))
                if is_as_typed(&quiz.printed, typed.as_bytes()) =>
            {
                Sequel::Agrees
            }
            (Some(Reply::Given(_)), Some(_)) => Sequel::NewAnswer,
            _ => Sequel::NewRules,
        }
    }

    /// The most useful first.
    pub(crate) fn questions(&self) -> impl Iterator<Item = &Question> {
        let of_failure = self.hunt.failure.iter().flat_map(|found| &found.questions);
        of_failure.chain(self.quizzes.iter().map(|quiz| &quiz.question))
    }
}

pub(crate) fn check(request: CheckRequest, job: Job) -> Result<CheckReport, TaskError> {
    let CheckRequest { problem, history, solution, against, seed, runs, skips_hunt, runs_all } =
        request;
    job.carry_out(|| {
        let format = problem.format_if_any()?;
        // The tests' answers are the problem's own, and never a second program's.
        let (own, arena) =
            (Arena::new(problem, None, job.cancel), Arena::new(problem, against, job.cancel));
        let tests = || match prepare(&arena, job).and_then(|()| Suite::for_judging(&own)) {
            Err(JudgeError::NoTests) if format.is_some() => Ok(None),
            suite => suite.map(Some),
        };
        let (built, suite) = build_beside(solution, problem, job, tests)?;
        let seed = seed.unwrap_or(USUAL_SEED);
        let mut report =
            CheckReport { has_reference: arena.can_answer(), ..CheckReport::default() };
        report.hunt.seed = seed;
        let submission = match built {
            Ok(submission) => submission,
            Err(refused) => {
                report.hunt.compile_error = Some(refused);
                return Ok(report);
            }
        };
        let inquiry = Inquiry {
            arena: &arena,
            format: format.as_ref(),
            submission: &submission,
            job,
            seeks_line: true,
        };
        let mut checking = Checking { inquiry, history, seed, runs, report };
        let unmended;
        (checking.report.mended, unmended) = replay_failures(inquiry, history)?;
        if let Some(suite) = &suite {
            let patience = Patience::for_one(runs_all);
            let marking =
                mark(inquiry, suite, Effort { patience, shrinking: SHRINK_TIME, last_hunt: None })?;
            (checking.report.card, checking.report.hunt.failure) =
                (Some(marking.card), marking.failure);
        }
        checking.offer(unmended)?;
        if !skips_hunt {
            checking.hunt()?;
        }
        checking.ask()?;
        Ok(checking.concluded(suite.is_none_or(|it| it.origin == Origin::Examples))?)
    })
}

/// For while the user reads a check's result: the check after an edit will build sooner.
pub(crate) fn prepare_next(
    problem: &Problem,
    solution: &Source,
    job: Job,
) -> Result<(), TaskError> {
    job.carry_out(|| {
        job.progress(Activity::PreparingRebuilds);
        precompile(solution, problem, job);
        Ok(())
    })
}

struct Checking<'a> {
    inquiry: Inquiry<'a>,
    history: &'a History,
    seed: u64,
    runs: Option<usize>,
    report: CheckReport,
}

impl Checking<'_> {
    fn is_settled(&self) -> bool {
        self.report.hunt.is_sure()
    }

    /// Takes `failing` if there is no failure yet, or if only it is sure.
    fn offer(&mut self, failing: Option<Failing>) -> Result<(), JudgeError> {
        let Some(failing) = failing.filter(|_| !self.is_settled()) else { return Ok(()) };
        if self.report.hunt.failure.is_none() || self.inquiry.arena.doubts(&failing)?.is_empty() {
            self.report.hunt.failure = Some(self.inquiry.diagnose(&failing, SHRINK_TIME)?);
        }
        Ok(())
    }

    fn hunt(&mut self) -> Result<(), JudgeError> {
        let Inquiry { arena, submission, format, .. } = self.inquiry;
        let Some(format) = format.filter(|_| !self.is_settled()) else { return Ok(()) };
        let extent = self.runs.map_or(Extent::Time(SEARCH_TIME), Extent::Runs);
        let hunt =
            Hunt::new(arena, submission, format, Plan { seed: self.seed, extent, cap: None })?
                .without_pinned_tests();
        let found = search(self.inquiry, &hunt)?;
        self.report.hunt.count(&hunt.tally());
        self.offer(found)
    }

    fn ask(&mut self) -> Result<(), JudgeError> {
        let Self { inquiry, history, seed, .. } = *self;
        if !self.is_settled() && !inquiry.arena.can_answer() {
            let lead = against_slow_version(inquiry, history, seed)?;
            let time = if self.runs.is_some() { UNHURRIED_CHOOSING } else { CHOOSING_TIME };
            self.report.quizzes = quizzes(inquiry, history, lead, seed, time)?;
        }
        if self.report.hunt.failure.is_none() && self.report.quizzes.is_empty() {
            self.offer(beyond_presumed(inquiry, seed)?)?;
        }
        Ok(())
    }

    /// The parts are tried last, so that they hold up no question.
    fn concluded(mut self, lacks_tests: bool) -> Result<CheckReport, JudgeError> {
        let Self { inquiry, history, seed, .. } = self;
        let ask = |found: Counterexample| with_questions(found, inquiry.arena.problem, inquiry.job);
        self.report.hunt.failure = self.report.hunt.failure.take().map(ask);
        let failure = self.report.hunt.failure.as_ref();
        remember(inquiry, history, failure);
        if lacks_tests && self.report.questions().next().is_none() {
            self.report.parts = parts::try_each(inquiry, seed, failure)?;
        }
        Ok(self.report)
    }
}
