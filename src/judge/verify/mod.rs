//! Checks a problem as its setter should before a contest.

mod issue;
mod solutions;

use std::time::Duration;

pub(crate) use issue::Issue;

use super::suite::{FULL_SCORE, Origin, Suite};
use super::{Arena, JudgeError, excerpt, parallel, tokens};
use crate::format::{Format, Invalid};
use crate::problem::{Problem, ProblemError, Verdict};
use crate::run::{BuildError, Cancel};

const MOST_FOR_CONSTANT: f64 = 20.0;
const JUNK: &[u8] = b"not-an-answer\n";

#[derive(Default)]
pub(crate) struct Report {
    pub(crate) issues: Vec<Issue>,
    /// `None` if the tests could not be made.
    pub(crate) origin: Option<Origin>,
    /// With the examples.
    pub(crate) tests: usize,
    pub(crate) results: Vec<Scored>,
}

/// How one of the problem's solutions did.
pub(crate) struct Scored {
    pub(crate) file: String,
    pub(crate) verdict: Verdict,
    pub(crate) score: f64,
    pub(crate) slowest: Duration,
}

#[derive(Clone, Copy)]
pub(crate) enum Stage<'a> {
    Testing,
    Compiling(&'a str),
    Scoring(&'a str),
    Hunting(&'a str),
}

pub(crate) fn verify(
    problem: &Problem,
    progress: &(dyn Fn(Stage) + Sync),
    cancel: &Cancel,
) -> Result<Report, JudgeError> {
    let arena = Arena::new(problem, None, cancel);
    let mut report = Report::default();
    let format = problem.has_format().then(|| problem.format()).transpose()?;
    let doubts = problem.doubts()?;
    report.issues.extend(format.is_none().then_some(Issue::NoFormat));
    report.issues.extend((!doubts.is_empty()).then_some(Issue::PartialFormat(doubts)));
    report.issues.extend(problem.manifest.reference.is_none().then_some(Issue::NoReference));
    progress(Stage::Testing);
    let checked = arena.prepare().and_then(|()| Suite::of(&arena)).and_then(|suite| {
        (report.origin, report.tests) = (Some(suite.origin), suite.tests.len());
        let arena = &arena;
        let suite = &suite;
        let format = format.as_ref();
        let mut verifier = Verifier { arena, suite, format, progress, report: &mut report };
        verifier.points();
        verifier.inputs()?;
        verifier.constant()?;
        verifier.tolerance()?;
        verifier.checker()?;
        verifier.solutions()
    });
    cancel.check()?;
    if let Err(error) = checked {
        report.issues.push(as_issue(error)?);
    }
    Ok(report)
}

/// A fault of the problem's is an issue. One of the computer's, or of syntax, stops the check.
fn as_issue(error: JudgeError) -> Result<Issue, JudgeError> {
    match error {
        JudgeError::Unbuildable(_, _, BuildError::Rejected(_)) => Ok(Issue::Broken(error)),
        JudgeError::Unbuildable(..)
        | JudgeError::Cancelled
        | JudgeError::System(_)
        | JudgeError::Problem(ProblemError::Mistake(_)) => Err(error),
        _ => Ok(Issue::Broken(error)),
    }
}

struct Verifier<'a> {
    arena: &'a Arena<'a>,
    suite: &'a Suite,
    format: Option<&'a Format>,
    progress: &'a (dyn Fn(Stage) + Sync),
    report: &'a mut Report,
}

impl Verifier<'_> {
    fn note(&mut self, issue: Issue) {
        self.report.issues.push(issue);
    }

    fn points(&mut self) {
        let suite = self.suite;
        if suite.origin == Origin::Examples {
            self.note(Issue::OnlyExamples);
        } else if suite.total() != FULL_SCORE {
            self.note(Issue::Total(suite.total()));
        }
        let is_grouped = |place| suite.subtasks.iter().any(|group| group.tests.contains(&place));
        let loose = suite.tests.iter().enumerate();
        let loose = loose.filter(|(place, test)| !test.is_example && !is_grouped(*place));
        let tests: Vec<_> = loose.map(|(_, test)| test.name.clone()).collect();
        if !suite.subtasks.is_empty() && !tests.is_empty() {
            self.note(Issue::InNoSubtask { tests });
        }
    }

    fn inputs(&mut self) -> Result<(), JudgeError> {
        let problem = self.arena.problem;
        let suite = self.suite;
        let mut valid: Vec<usize> = (0..suite.tests.len()).collect();
        if let Some(format) = self.format {
            valid = self.fitting(format, None, &valid)?;
            for (at, group) in suite.subtasks.iter().enumerate() {
                if !problem.manifest.subtasks[at].constraints.is_empty() {
                    let mut tests = group.tests.clone();
                    tests.retain(|test| valid.contains(test));
                    self.fitting(&problem.subtask_format(at)?, Some(at), &tests)?;
                }
            }
        }
        for test in valid.into_iter().map(|place| &suite.tests[place]) {
            if !self.arena.admits(&test.input.bytes(problem)?)? {
                self.note(Issue::Filtered { test: test.name.clone() });
            }
        }
        Ok(())
    }

    /// Those of the tests at `places` that fit `format`. Notes the others, and unreached bounds.
    fn fitting(
        &mut self,
        format: &Format,
        subtask: Option<usize>,
        places: &[usize],
    ) -> Result<Vec<usize>, JudgeError> {
        let problem = self.arena.problem;
        let suite = self.suite;
        let format = &format.known();
        // A subtask answers only for the bounds that it adds.
        let mut ends = format.ends();
        ends.retain(|end| subtask.is_none() || end.constraint.line.is_none());
        let cancel = &self.arena.cancel;
        let read = parallel::map(places, parallel::cores(), |&place| {
            cancel.check()?;
            let input = format.validate(&suite.tests[place].input.bytes(problem)?, false);
            let reached = |input| ends.iter().map(|end| format.reaches(&input, end)).collect();
            Ok::<Result<Vec<bool>, Invalid>, JudgeError>(input.map(reached))
        })?;
        let mut valid = Vec::new();
        let mut reached = vec![false; ends.len()];
        for (&place, outcome) in places.iter().zip(read) {
            match outcome {
                Ok(here) => {
                    valid.push(place);
                    reached.iter_mut().zip(here).for_each(|(ever, here)| *ever |= here);
                }
                Err(invalid) => {
                    let test = suite.tests[place].name.clone();
                    self.note(Issue::Invalid { test, subtask, invalid });
                }
            }
        }
        if suite.origin != Origin::Examples && !valid.is_empty() {
            let missed = ends.into_iter().zip(reached).filter(|(_, is_reached)| !is_reached);
            missed.for_each(|(end, _)| self.note(Issue::Unreached { subtask, end }));
        }
        Ok(valid)
    }

    fn constant(&mut self) -> Result<(), JudgeError> {
        let problem = self.arena.problem;
        let best =
            self.suite.best_constant(problem)?.filter(|_| self.suite.origin != Origin::Examples);
        // With few tests any one answer earns much, and that is no news.
        let share = FULL_SCORE / self.suite.tests.iter().filter(|it| !it.is_example).count() as f64;
        if let Some((points, test)) =
            best.filter(|(points, _)| *points > MOST_FOR_CONSTANT.max(share + 0.01))
        {
            let answer = excerpt(test.answer.bytes(problem)?.trim_ascii());
            self.note(Issue::ConstantAnswer { test: test.name.clone(), answer, points });
        }
        Ok(())
    }

    fn tolerance(&mut self) -> Result<(), JudgeError> {
        let problem = self.arena.problem;
        let tolerance = problem.manifest.tolerance.filter(|_| problem.manifest.checker.is_none());
        let Some(tolerance) = tolerance else { return Ok(()) };
        for test in &self.suite.tests {
            let answer = test.answer.bytes(problem)?;
            let mut integers =
                tokens(&answer).filter_map(|token| str::from_utf8(token).ok()?.parse::<i64>().ok());
            if let Some(answer) = integers.find(|it| it.unsigned_abs() as f64 * tolerance >= 1.0) {
                self.note(Issue::LooseInteger { test: test.name.clone(), answer });
                break;
            }
        }
        Ok(())
    }

    fn checker(&mut self) -> Result<(), JudgeError> {
        let arena = self.arena;
        let suite = self.suite;
        if arena.problem.manifest.checker.is_none() {
            return Ok(());
        }
        let mut refused = Vec::new();
        let mut accepts_junk = true;
        for test in &suite.tests {
            arena.cancel.check()?;
            let input = test.input.bytes(arena.problem)?;
            let answer = test.answer.bytes(arena.problem)?;
            let accepts = |output: &[u8]| {
                let ruling = arena.ask_checker(&input, output, &answer)?;
                Ok::<_, JudgeError>(ruling.is_some_and(|ruling| ruling.fraction == 1.0))
            };
            accepts_junk = accepts_junk && accepts(JUNK)?;
            if !matches!(accepts(&answer), Ok(true)) {
                refused.push(test.name.clone());
            }
        }
        self.report.issues.extend(accepts_junk.then_some(Issue::CheckerAcceptsJunk));
        self.report.issues.extend(suite.has_loose_checker(arena).then_some(Issue::LooseChecker));
        if !refused.is_empty() {
            self.note(Issue::AnswersRefused { tests: refused });
        }
        Ok(())
    }
}
