//! Checks a problem as its setter should before a contest.

use std::time::Duration;

use super::hints::Failing;
use super::hunt::{Extent, Hunt, Plan};
use super::reduce::reduce;
use super::score::{Card, score};
use super::suite::{FULL_SCORE, Origin, Suite, rounded};
use super::{Arena, JudgeError, Role, Submission, parallel};
use crate::format::{End, Format, Invalid};
use crate::problem::{Problem, ProblemError, Solution, Verdict};
use crate::run::{BuildError, CompileError};

/// The seed is fixed, so that verifying again offers the same test.
const HUNT: Plan = Plan { seed: 1, extent: Extent::Time(Duration::from_secs(8)), cap: None };
const SHRINK_TIME: Duration = Duration::from_secs(6);

const JUNK: &[u8] = b"not-an-answer\n";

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
            // An answer file may hold only what the checker needs, such as the best cost.
            | Self::AnswersRefused { .. }
            | Self::ThinMargin { .. } => false,
            Self::Invalid { invalid, .. } => !invalid.flaw.is_past_limit(),
            _ => true,
        }
    }
}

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
) -> Result<Report, JudgeError> {
    let (arena, mut report) = (Arena::new(problem, None), Report::default());
    let format = problem.has_format().then(|| problem.format()).transpose()?;
    let doubts = problem.doubts()?;
    report.issues.extend(format.is_none().then_some(Issue::NoFormat));
    report.issues.extend((!doubts.is_empty()).then_some(Issue::PartialFormat(doubts)));
    report.issues.extend(problem.manifest.reference.is_none().then_some(Issue::NoReference));
    progress(Stage::Testing);
    let checked = arena.prepare().and_then(|()| Suite::of(&arena)).and_then(|suite| {
        (report.origin, report.tests) = (Some(suite.origin), suite.tests.len());
        let (arena, suite, format) = (&arena, &suite, format.as_ref());
        let mut verifier = Verifier { arena, suite, format, progress, report: &mut report };
        verifier.points();
        verifier.inputs()?;
        verifier.checker()?;
        verifier.solutions()
    });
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
        let (problem, suite) = (self.arena.problem, self.suite);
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
        let (problem, suite) = (self.arena.problem, self.suite);
        // A subtask answers only for the bounds that it adds.
        let mut ends = format.ends();
        ends.retain(|end| subtask.is_none() || end.constraint.line.is_none());
        let read = parallel::map(places, parallel::cores(), |&place| {
            let input = format.validate(&suite.tests[place].input.bytes(problem)?, false);
            let reached = |input| ends.iter().map(|end| format.reaches(&input, end)).collect();
            Ok::<Result<Vec<bool>, Invalid>, JudgeError>(input.map(reached))
        })?;
        let (mut valid, mut reached) = (Vec::new(), vec![false; ends.len()]);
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

    fn checker(&mut self) -> Result<(), JudgeError> {
        let (arena, suite) = (self.arena, self.suite);
        if arena.problem.manifest.checker.is_none() {
            return Ok(());
        }
        let (mut refused, mut accepts_junk) = (Vec::new(), true);
        for test in &suite.tests {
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
        if !refused.is_empty() {
            self.note(Issue::AnswersRefused { tests: refused });
        }
        Ok(())
    }

    /// Compiles them all at once, and scores them one by one so that their times are true.
    fn solutions(&mut self) -> Result<(), JudgeError> {
        let (arena, progress) = (self.arena, self.progress);
        let manifest = &arena.problem.manifest;
        let mut files: Vec<&String> = manifest.reference.iter().collect();
        for solution in &manifest.solutions {
            if !files.contains(&&solution.file) {
                files.push(&solution.file);
            }
        }
        let built = parallel::map(&files, parallel::cores(), |&file| {
            progress(Stage::Compiling(file));
            Ok::<_, JudgeError>(arena.source(file).and_then(|source| {
                Submission::build(source, manifest)
                    .map_err(|error| JudgeError::Unbuildable(Role::Solution, file.clone(), error))
            }))
        })?;
        for (file, built) in files.into_iter().zip(built) {
            let declared = manifest.solutions.iter().find(|solution| solution.file == *file);
            match built {
                Ok(submission) => self.solution(file, &submission, declared)?,
                Err(JudgeError::Unbuildable(_, file, BuildError::Rejected(error))) => {
                    if declared.is_none_or(|declared| declared.verdict != Verdict::CompileError) {
                        self.note(Issue::DoesNotCompile { file, error });
                    }
                }
                Err(error) => self.note(as_issue(error)?),
            }
        }
        Ok(())
    }

    fn solution(
        &mut self,
        file: &str,
        submission: &Submission,
        declared: Option<&Solution>,
    ) -> Result<(), JudgeError> {
        (self.progress)(Stage::Scoring(file));
        let card = score(self.arena, self.suite, submission, &|| {})?;
        let (file, verdict, score) = (file.to_owned(), card.verdict(), card.score);
        let times = card.outcomes.iter().map(|outcome| outcome.execution.cpu);
        let (slowest, place) = times.zip(0..).max().unwrap_or_default();
        self.report.results.push(Scored { file: file.clone(), verdict, score, slowest });

        if self.arena.problem.manifest.reference.as_ref() == Some(&file) {
            let limit = submission.limits.cpu;
            if verdict != Verdict::Accepted {
                self.reference_failures(&card);
                return Ok(());
            } else if slowest > limit / 2 {
                let test = self.suite.tests[place].name.clone();
                self.note(Issue::ThinMargin { test, cpu: slowest, limit });
            }
        }
        let Some(&Solution { verdict: declared, score: declared_score, .. }) = declared else {
            return Ok(());
        };
        // Failing only an example costs nothing, which is as bad unless it is what was declared.
        let is_meant = declared == verdict && declared_score.is_some();
        let should_lose = !matches!(declared, Verdict::Accepted | Verdict::CompileError);
        if should_lose && score == self.suite.total() && !is_meant {
            (self.progress)(Stage::Hunting(&file));
            let missing = self.missing_test(submission)?.map(Box::new);
            self.note(Issue::Uncaught { file, declared, missing });
        } else if verdict != declared {
            let test = card.first_failure().map(|place| self.suite.tests[place].name.clone());
            self.note(Issue::OtherVerdict { file, declared, verdict, test });
        } else if let Some(declared) = declared_score.filter(|&points| rounded(points) != score) {
            self.note(Issue::OtherScore { file, declared, score });
        }
        Ok(())
    }

    /// One issue for each way in which the reference fails.
    fn reference_failures(&mut self, card: &Card) {
        let mut failures: Vec<(Verdict, Vec<String>)> = Vec::new();
        for (test, outcome) in self.suite.tests.iter().zip(&card.outcomes) {
            match failures.iter_mut().find(|(verdict, _)| *verdict == outcome.verdict) {
                Some((_, tests)) => tests.push(test.name.clone()),
                None if outcome.is_accepted() => {}
                None => failures.push((outcome.verdict, vec![test.name.clone()])),
            }
        }
        for (verdict, tests) in failures {
            self.note(Issue::ReferenceFails { tests, verdict });
        }
    }

    fn missing_test(&self, submission: &Submission) -> Result<Option<Failing>, JudgeError> {
        let Some(format) = self.format else { return Ok(None) };
        let found = Hunt::new(self.arena, submission, format, HUNT)?.search(&|| {})?;
        let shrunk =
            |failing| reduce(self.arena, submission, self.format, failing, SHRINK_TIME, |_| ());
        Ok(found.map(shrunk).transpose()?.map(|(failing, _)| failing))
    }
}
