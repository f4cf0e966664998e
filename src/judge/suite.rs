//! The tests that a problem is scored on, with their answers and points.

use std::sync::OnceLock;

use super::known::{Data, Test, examples, known_tests, stored};
use super::{Arena, JudgeError, choosing, fingerprint, kept_tests, parallel};
use crate::format::Format;
use crate::format::generate::Generator;
use crate::problem::{Manifest, Problem, ProblemError, Protocol, TestFile};
use crate::run::Ending;

pub(crate) const FULL_SCORE: f64 = 100.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Origin {
    /// From the problem's `tests/`.
    Fixed,
    Generated,
    /// There is nothing but the examples.
    Examples,
    /// Generated, with the answers on which a class agrees.
    Class,
}

type Oracle<'a> = &'a (dyn Fn(&[u8]) -> Result<Option<Vec<u8>>, JudgeError> + Sync);

pub(crate) struct Suite {
    pub(crate) origin: Origin,
    /// The examples, and then the other tests in the problem's own order.
    pub(crate) tests: Vec<Test>,
    pub(crate) subtasks: Vec<Group>,
    pub(crate) free_points: f64,
    /// The bounds that generating had to assume.
    pub(crate) assumed: Vec<String>,
    /// Why the reference gave no answer for each generated test that was left out.
    refusals: Vec<JudgeError>,
}

/// Tests that pay by the worst of them.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Group {
    pub(crate) points: f64,
    /// Places in the list of tests.
    pub(crate) tests: Vec<usize>,
}

/// The suite for judging, made by the first thread that needs it.
pub(crate) struct LazySuite<'a> {
    pub(crate) arena: &'a Arena<'a>,
    made: OnceLock<Result<Suite, JudgeError>>,
}

impl<'a> LazySuite<'a> {
    pub(crate) fn new(arena: &'a Arena<'a>) -> Self {
        Self { arena, made: OnceLock::new() }
    }

    /// `None` if it cannot be made. [`Self::finished`] says why.
    pub(crate) fn made(&self) -> Option<&Suite> {
        self.made.get_or_init(|| Suite::for_judging(self.arena)).as_ref().ok()
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.made.get().is_some_and(Result::is_err)
    }

    pub(crate) fn finished(self) -> Result<Suite, JudgeError> {
        self.made.into_inner().unwrap_or_else(|| Suite::for_judging(self.arena))
    }
}

impl Suite {
    /// The problem's own tests. It is an error if the reference fails on one.
    pub(crate) fn of(arena: &Arena) -> Result<Self, JudgeError> {
        let mut suite = Self::starting_with(arena, examples(arena)?, &|input| arena.answer(input))?;
        if suite.refusals.is_empty() { Ok(suite) } else { Err(suite.refusals.swap_remove(0)) }
    }

    /// With the answers that the user has given, and without the generated tests on which the
    /// reference crashes, as long as each subtask keeps one.
    pub(crate) fn for_judging(arena: &Arena) -> Result<Self, JudgeError> {
        let mut suite =
            Self::starting_with(arena, known_tests(arena)?, &kept_tests::answers(arena))?;
        let is_bare = suite.tests.iter().all(|test| test.is_example)
            || suite.subtasks.iter().any(|it| it.tests.is_empty());
        if is_bare && !suite.refusals.is_empty() {
            Err(suite.refusals.swap_remove(0))
        } else {
            Ok(suite)
        }
    }

    /// With generated tests whose answers `oracle` gives, where it can. `None` if that leaves a subtask with none.
    pub(super) fn answered_by(arena: &Arena, oracle: Oracle) -> Result<Option<Self>, JudgeError> {
        let mut suite = Self::of_only(arena.problem, known_tests(arena)?);
        suite.add_generated(arena, &arena.problem.manifest, oracle)?;
        suite.origin = Origin::Class;
        suite.share_points(arena.problem);
        let is_whole = suite.tests.iter().any(|it| !it.is_example)
            && suite.subtasks.iter().all(|it| !it.tests.is_empty());
        Ok(is_whole.then_some(suite))
    }

    /// The points that always printing one of the answers earns at best, and a test with that answer.
    pub(super) fn best_constant(
        &self,
        problem: &Problem,
    ) -> Result<Option<(f64, &Test)>, ProblemError> {
        let answers = self.tests.iter().map(|test| Ok(fingerprint(&test.answer.bytes(problem)?)));
        let answers = answers.collect::<Result<Vec<_>, ProblemError>>()?;
        let earned = |answer: u64| {
            let whole = self
                .subtasks
                .iter()
                .filter(|group| group.tests.iter().all(|&it| answers[it] == answer));
            let single = self.tests.iter().zip(&answers).filter(|(_, own)| **own == answer);
            rounded(
                whole.map(|group| group.points).chain(single.map(|(test, _)| test.points)).sum(),
            )
        };
        Ok(answers.iter().map(|&it| earned(it)).zip(&self.tests).max_by(|a, b| a.0.total_cmp(&b.0)))
    }

    /// Whether Kilonova would score 0 where the checker means to accept the first test's answer.
    pub(crate) fn has_loose_checker(&self, arena: &Arena) -> bool {
        let ruling = || {
            let test = self.tests.first()?;
            let (input, answer) =
                (test.input.bytes(arena.problem).ok()?, test.answer.bytes(arena.problem).ok()?);
            arena.ask_checker(&input, &answer, &answer).ok()?
        };
        ruling().is_some_and(|it| it.is_loosely_worded)
    }

    pub(crate) fn refused(&self) -> usize {
        self.refusals.len()
    }

    fn of_only(problem: &Problem, tests: Vec<Test>) -> Self {
        Self {
            origin: Origin::Examples,
            tests,
            refusals: vec![],
            subtasks: vec![],
            free_points: problem.manifest.free_points.unwrap_or(0.0),
            assumed: vec![],
        }
    }

    fn starting_with(arena: &Arena, tests: Vec<Test>, oracle: Oracle) -> Result<Self, JudgeError> {
        let problem = arena.problem;
        let mut suite = Self::of_only(problem, tests);
        let fixed = problem.fixed_tests()?;
        if !fixed.is_empty() {
            suite.add_fixed(arena, &fixed)?;
        } else if arena.can_answer() && problem.has_format() {
            suite.add_generated(arena, &choosing::pinned(arena)?, oracle)?;
        }
        if suite.tests.is_empty() && suite.refusals.is_empty() {
            return Err(JudgeError::NoTests);
        }
        suite.share_points(problem);
        if arena.checker_protocol() == Some(Protocol::Oji) {
            for (place, test) in suite.tests.iter().filter(|test| !test.is_example).enumerate() {
                arena.learn_test(place, &test.name, test.points, &test.input.bytes(problem)?);
            }
        }
        Ok(suite)
    }

    /// What a right solution gets.
    pub(crate) fn total(&self) -> f64 {
        let of_tests = self.tests.iter().map(|test| test.points);
        let earned: f64 = self.subtasks.iter().map(|subtask| subtask.points).chain(of_tests).sum();
        rounded(self.free_points + earned)
    }

    fn add_fixed(&mut self, arena: &Arena, files: &[TestFile]) -> Result<(), JudgeError> {
        let problem = arena.problem;
        let first = self.tests.len();
        self.origin = Origin::Fixed;
        self.tests
            .extend(parallel::map(files, parallel::cores(), |file| stored(arena, file, false))?);
        for (at, subtask) in problem.manifest.subtasks.iter().enumerate() {
            // A subtask that names no tests has all those that keep its bounds.
            let by_bounds = subtask.tests.is_empty() && !subtask.constraints.is_empty();
            let format =
                by_bounds.then(|| problem.subtask_format(at)).transpose()?.map(|it| it.known());
            let mut tests = Vec::new();
            for (place, test) in self.tests.iter().enumerate().skip(first) {
                arena.cancel.check()?;
                let belongs = match &format {
                    Some(format) => format.validate(&test.input.bytes(problem)?, false).is_ok(),
                    None => subtask.tests.is_empty() || subtask.tests.contains(&test.name),
                };
                tests.extend(belongs.then_some(place));
            }
            if tests.is_empty() {
                return Err(JudgeError::EmptySubtask(at));
            }
            self.subtasks.push(Group { points: subtask.points, tests });
        }
        Ok(())
    }

    /// `plan` names the cases. One that `oracle` has no answer for is left out.
    fn add_generated(
        &mut self,
        arena: &Arena,
        plan: &Manifest,
        oracle: Oracle,
    ) -> Result<(), JudgeError> {
        let subtasks = &plan.subtasks;
        self.origin = Origin::Generated;
        let formats = arena.problem.formats_of_tests()?;
        let generators: Vec<_> = formats.iter().map(Generator::new).collect();
        let (planned, grounds) = (plan.generated_tests(), kept_tests::grounds(arena.problem)?);
        let made = parallel::map(&planned, parallel::cores(), |test| {
            let place = test.subtask.unwrap_or(0);
            let made =
                kept_tests::of_case(arena, &grounds, &generators[place], place, &test.recipe)?;
            let answer = match oracle(&made.text) {
                Err(
                    error @ JudgeError::Failed {
                        ending: Ending::Exited(_) | Ending::Crashed(_),
                        ..
                    },
                ) => Err(error),
                answer => Ok(answer?),
            };
            Ok::<_, JudgeError>((made.text, answer, made.assumed))
        })?;
        self.subtasks = subtasks
            .iter()
            .map(|subtask| Group { points: subtask.points, tests: vec![] })
            .collect();
        for (test, (input, answer, assumed)) in planned.into_iter().zip(made) {
            let Ok(Some(answer)) = answer.map_err(|refusal| self.refusals.push(refusal)) else {
                continue;
            };
            if let Some(subtask) = test.subtask {
                self.subtasks[subtask].tests.push(self.tests.len());
            }
            self.assumed.extend(assumed);
            let size = input.len();
            let input = Data::Made(input);
            let answer = Data::Made(answer);
            self.tests.push(Test {
                name: test.name,
                is_example: false,
                is_reply: false,
                points: 0.0,
                input,
                answer,
                size,
                recipe: Some(test.recipe),
            });
        }
        self.assumed.sort();
        self.assumed.dedup();
        if arena.can_answer() { self.add_extra(arena, &formats) } else { Ok(()) }
    }

    /// Each joins the subtasks whose `formats` it keeps.
    fn add_extra(&mut self, arena: &Arena, formats: &[Format]) -> Result<(), JudgeError> {
        for file in arena.problem.extra_tests()? {
            let test =
                Test { name: format!("extra-{}", file.name), ..stored(arena, &file, false)? };
            let input = test.input.bytes(arena.problem)?;
            for (subtask, format) in self.subtasks.iter_mut().zip(formats) {
                subtask
                    .tests
                    .extend(format.validate(&input, false).is_ok().then_some(self.tests.len()));
            }
            self.tests.push(test);
        }
        Ok(())
    }

    /// Without subtasks, the tests that `[points]` does not list share what is left of 100.
    fn share_points(&mut self, problem: &Problem) {
        let listed = &problem.manifest.points;
        let origin = self.origin;
        let is_scored =
            |test: &&mut Test| !test.is_example || origin == Origin::Examples && !test.is_reply;
        let scored: Vec<_> =
            self.tests.iter_mut().filter(is_scored).filter(|_| self.subtasks.is_empty()).collect();
        let unlisted = scored.iter().filter(|test| !listed.contains_key(&test.name)).count();
        let given = self.free_points + listed.values().sum::<f64>();
        let share = (FULL_SCORE - given).max(0.0) / unlisted as f64;
        scored
            .into_iter()
            .for_each(|test| test.points = listed.get(&test.name).copied().unwrap_or(share));
    }
}

/// To two decimals, so that thirty thirds of ten points make 100.
pub(crate) fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}
