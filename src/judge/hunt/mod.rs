//! Searches for an input that breaks a solution.
//!
//! The examples and the inputs that the user was asked about go first, and then those that
//! `schedule` names.

mod reach;
mod schedule;
mod tally;
mod watching;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::{Duration, Instant};

use reach::ReferenceReach;
pub(crate) use tally::Tally;

use super::arena::Answered;
use super::failing::Failing;
use super::{Arena, JudgeError, Role, Submission, known, parallel};
use crate::format::Format;
use crate::format::generate::{Generator, Obstacle, Recipe, Size};
use crate::problem::{QuestionKind, Reply};
use crate::run::Program;

/// Where the largest input is longer, such inputs come less often, to leave time for small ones.
const CHEAP_BYTES: usize = 1 << 20;
/// A longer input takes more time to make and to read than a process takes to start.
const LONGEST_GLANCED: usize = 16 << 10;
/// Forked runs all have the same addresses, so a failure that depends on those needs some usual ones.
const INPUTS_A_USUAL_RUN: usize = 17;
/// After so many inputs, usual runs are this many times rarer.
const EARLY_INPUTS: usize = 1000;
const RARER: usize = 7;
/// Once more than this share of the inputs need a second look, the first is a waste.
const INPUTS_A_SECOND_LOOK: usize = 8;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Plan {
    pub(crate) seed: u64,
    pub(crate) extent: Extent,
    /// The most that any count may be.
    pub(crate) cap: Option<u64>,
}

impl Plan {
    /// With half the time, or the same number of runs.
    pub(crate) fn halved(self) -> Self {
        match self.extent {
            Extent::Time(time) => Self { extent: Extent::Time(time / 2), ..self },
            Extent::Runs(_) => self,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Extent {
    Runs(usize),
    Time(Duration),
}

pub(crate) struct Hunt<'a> {
    arena: &'a Arena<'a>,
    submission: &'a Submission,
    format: &'a Format,
    generator: Generator<'a>,
    own_generators: Vec<Program>,
    pub(crate) plan: Plan,
    reach: Mutex<ReferenceReach>,
    spacing: OnceLock<usize>,
    /// How many inputs did not pass at a glance.
    second_looks: AtomicUsize,
    /// Tests that the problem pins for what they catch, each with its subtask.
    pinned: Vec<(Option<usize>, Recipe)>,
    /// A failure that is in doubt does not end the search.
    wants_sure: bool,
    has_given: bool,
    tally: Mutex<Tally>,
}

/// An input that comes with the problem, and its answer if that does too.
type Given = (Vec<u8>, Option<Vec<u8>>);

impl<'a> Hunt<'a> {
    pub(crate) fn new(
        arena: &'a Arena,
        submission: &'a Submission,
        format: &'a Format,
        plan: Plan,
    ) -> Result<Self, JudgeError> {
        let build = |path: &String| arena.build(Role::Generator, &arena.source(path)?);
        // They take no size, so a capped hunt does without them.
        let own = arena.problem.manifest.generators.iter().filter(|_| plan.cap.is_none());
        let own_generators = own.map(build).collect::<Result<_, _>>()?;
        let generator = Generator::new(format);
        let manifest = &arena.problem.manifest;
        let of_subtasks = manifest.subtasks.iter().enumerate();
        let pinned = of_subtasks
            .flat_map(|(at, subtask)| subtask.cases.iter().map(move |&case| (Some(at), case)))
            .chain(manifest.cases.iter().map(|&case| (None, case)));
        Ok(Self {
            spacing: OnceLock::new(),
            second_looks: AtomicUsize::new(0),
            pinned: pinned.filter(|_| plan.cap.is_none()).collect(),
            arena,
            submission,
            format,
            generator,
            own_generators,
            plan,
            reach: Mutex::default(),
            wants_sure: false,
            has_given: true,
            tally: Mutex::default(),
        })
    }

    /// For a solution that has just passed them.
    pub(crate) fn without_pinned_tests(self) -> Self {
        Self { pinned: Vec::new(), ..self }
    }

    /// For a format that is only a part of the problem's.
    pub(crate) fn of_generated_inputs(self) -> Self {
        Self { has_given: false, own_generators: Vec::new(), ..self.without_pinned_tests() }
    }

    pub(crate) fn for_sure_failures(self) -> Self {
        Self { wants_sure: true, ..self }
    }

    fn given(&self) -> Result<Vec<Given>, JudgeError> {
        let problem = self.arena.problem;
        let mut given = Vec::new();
        for test in known::known_tests(self.arena)? {
            given.push((
                test.input.bytes(problem)?.into_owned(),
                Some(test.answer.bytes(problem)?.into_owned()),
            ));
        }
        let settled = problem.questions.0.iter().filter(|it| {
            matches!(
                (it.kind, it.reply()),
                (QuestionKind::Allowed, Some(Reply::Yes))
                    | (QuestionKind::AlsoRight, Some(Reply::No))
            )
        });
        given.extend(settled.map(|question| (question.input.clone().into(), None)));
        Ok(given)
    }

    /// The first input, in the seed's order, on which the solution fails.
    pub(crate) fn search(
        &self,
        progress: &(dyn Fn() + Sync),
    ) -> Result<Option<Failing>, JudgeError> {
        let given = if self.has_given { self.given()? } else { Vec::new() };
        let started = Instant::now();
        let (runs, time) = match self.plan.extent {
            Extent::Runs(runs) => (runs, Duration::MAX),
            Extent::Time(time) => (usize::MAX, time),
        };
        // A failure on the early large input waits for the small ones, which are easier to follow.
        let early_run = given.len().max(schedule::early_largest(runs));
        let held = OnceLock::new();
        let tried_largest = AtomicUsize::new(0);
        let try_largest = |tally: &mut Tally| {
            let nth = tried_largest.fetch_add(1, Relaxed);
            self.early_largest(nth, tally)?.into_iter().for_each(|failing| _ = held.set(failing));
            Ok(None)
        };
        // A slow reference or checker would use up the time before the large inputs had their turn.
        let is_behind = |run: usize| started.elapsed() > time / 2 && run < schedule::largest_run(0);
        let attempt = |run: usize, tally: &mut Tally| match given.get(run) {
            Some((input, answer)) => self.of_given(input, answer, tally),
            None if run == early_run => try_largest(tally),
            None if run.is_multiple_of(2) && is_behind(run) && held.get().is_none() => {
                try_largest(tally)
            }
            None => match run - given.len() - usize::from(run > early_run) {
                run if run >= schedule::largest_run(0) && held.get().is_some() => {
                    Ok(held.get().cloned())
                }
                run => self.generated(run, tally),
            },
        };
        let is_building = AtomicBool::new(!self.submission.source.language.habits().is_unchecked);
        let found =
            tally::first(&self.tally, runs, parallel::workers_for_short_runs(), |run, tally| {
                // By now the checking build will most likely be wanted, and it takes seconds to make.
                if started.elapsed() > time / 2 && !is_building.swap(true, Relaxed) {
                    _ = self.arena.prepare_proofs(self.submission);
                }
                if started.elapsed() > time {
                    return Some((run, Ok(None)));
                }
                progress();
                Some((run, attempt(run, tally))).filter(|(_, result)| !matches!(result, Ok(None)))
            });
        self.arena.cancel.check()?;
        let mut tally = self.tally();
        match found {
            Some((run, Ok(Some(failing)))) => {
                tally.runs = run + 1;
                Ok(Some(failing))
            }
            Some((_, Err(error))) => Err(error),
            // A reference that answers nothing at all is at fault itself.
            _ if tally.runs == 0 => tally.refusal.take().map_or(Ok(None), Err),
            _ => Ok(held.into_inner()),
        }
    }

    pub(crate) fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().expect("nothing panics with the lock")
    }

    fn of_given(
        &self,
        input: &[u8],
        answer: &Option<Vec<u8>>,
        tally: &mut Tally,
    ) -> Result<Option<Failing>, JudgeError> {
        let known =
            if answer.is_some() { answer.clone() } else { self.arena.answer_in_time(input)?.ok() };
        tally.count(input);
        self.tried(input.to_vec(), known, None, answer.is_some())
    }

    /// It leaves the reference's reach as it is, so that the small inputs beside it do not depend on timing.
    fn early_largest(&self, nth: usize, tally: &mut Tally) -> Result<Option<Failing>, JudgeError> {
        let recipe = self.recipe(schedule::largest_run(nth), || 1);
        let input = match self.input(&self.generator, &recipe, tally) {
            Err(JudgeError::Generating(_)) => return Ok(None),
            input => input?,
        };
        match self.arena.answer_in_time(&input)? {
            Answered::Refused(error) => {
                tally.refuse(error);
                Ok(None)
            }
            answered => {
                tally.count(&input);
                self.tried(input, answered.ok(), Some(recipe), false)
            }
        }
    }

    fn recipe(&self, run: usize, spacing: impl FnOnce() -> usize) -> Recipe {
        let mut recipe = schedule::recipe(self.plan.seed, run, spacing);
        recipe.cap = recipe.cap.into_iter().chain(self.plan.cap).min();
        recipe
    }

    /// How many rounds share one large input.
    fn spacing(&self) -> usize {
        *self.spacing.get_or_init(|| {
            let recipe = self.recipe(schedule::largest_run(0), || 1);
            let largest = self.arena.generate(&self.generator, &recipe);
            1 + largest.map_or(0, |made| made.text.len() / CHEAP_BYTES)
        })
    }

    fn generated(&self, run: usize, tally: &mut Tally) -> Result<Option<Failing>, JudgeError> {
        let pinned = schedule::pinned_test(run).and_then(|test| self.pinned.get(test).copied());
        let (subtask, mut recipe) =
            pinned.unwrap_or_else(|| (None, self.recipe(run, || self.spacing())));
        let narrower = subtask.map(|at| self.arena.problem.subtask_format(at)).transpose()?;
        let narrower = narrower.as_ref().map(Generator::new);
        let reach = *self.reach.lock().expect("nothing panics with the lock");
        // Past the reference's reach, the largest inputs can still show a crash or a time-out.
        let is_unanswered = reach != ReferenceReach::default()
            && recipe.size == Size::Greatest
            && recipe.cap == self.plan.cap;
        if !is_unanswered {
            (recipe.cap, recipe.magnitude) =
                (recipe.cap.into_iter().chain(reach.cap).min(), reach.magnitude);
        }
        let own = (run % 8 == 7)
            .then(|| self.own_generators.get(run / 8 % self.own_generators.len().max(1)))
            .flatten();
        let input = match own {
            Some(generator) => {
                self.arena.own_input(generator, recipe.seed % (1 << 31), self.format)?
            }
            None => {
                match self.input(narrower.as_ref().unwrap_or(&self.generator), &recipe, tally) {
                    // The first runs show whether the format can be met at all.
                    Err(JudgeError::Generating(obstacle))
                        if run > 0
                            || obstacle == Obstacle::TooLarge && recipe.size > Size::Least =>
                    {
                        return Ok(None);
                    }
                    input => input?,
                }
            }
        };
        if !is_unanswered && self.passes_at_a_glance(&input, run)? {
            tally.count(&input);
            return Ok(None);
        }
        let answer =
            match (!is_unanswered).then(|| self.arena.answer_in_time(&input)).transpose()? {
                Some(Answered::Answer(answer)) => answer,
                Some(Answered::TooSlow) => {
                    self.reach.lock().expect("nothing panics with the lock").pull_back(&input);
                    None
                }
                Some(Answered::Refused(error)) => {
                    tally.refuse(error);
                    return Ok(None);
                }
                None => None,
            };
        tally.count(&input);
        tally.unanswered += usize::from(answer.is_none() && self.arena.can_answer());
        let found = self.tried(input, answer, own.is_none().then_some(recipe), own.is_some())?;
        // The reference was spared this input, and may yet refuse it.
        match found
            .as_ref()
            .filter(|_| is_unanswered)
            .map(|it| self.arena.answer_in_time(&it.input))
            .transpose()?
        {
            Some(Answered::Refused(error)) => {
                tally.refuse(error);
                Ok(None)
            }
            _ => Ok(found),
        }
    }

    fn passes_at_a_glance(&self, input: &[u8], run: usize) -> Result<bool, JudgeError> {
        let spacing = INPUTS_A_USUAL_RUN * if run < EARLY_INPUTS { 1 } else { RARER };
        if input.len() > LONGEST_GLANCED
            || run.is_multiple_of(spacing)
            || self.second_looks.load(Relaxed) > run / INPUTS_A_SECOND_LOOK
        {
            return Ok(false);
        }
        let passes = self.arena.passes_at_a_glance(self.submission, input)?;
        self.second_looks.fetch_add(usize::from(!passes), Relaxed);
        Ok(passes)
    }

    fn input(
        &self,
        generator: &Generator,
        recipe: &Recipe,
        tally: &mut Tally,
    ) -> Result<Vec<u8>, JudgeError> {
        let made = self.arena.generate(generator, recipe)?;
        tally.assume(made.assumed);
        Ok(made.text.into_bytes())
    }

    fn tried(
        &self,
        input: Vec<u8>,
        answer: Option<Vec<u8>>,
        recipe: Option<Recipe>,
        is_vouched: bool,
    ) -> Result<Option<Failing>, JudgeError> {
        let mut outcome = self.arena.trial(self.submission, &input, answer.as_deref())?;
        // Beside another run, a time near the limit proves nothing.
        for _ in 0..2 {
            if outcome.is_borderline() {
                outcome = self.arena.trial(self.submission, &input, answer.as_deref())?;
            }
        }
        if outcome.is_accepted() {
            return Ok(None);
        }
        self.wanted(Failing { input, is_vouched, answer, outcome, recipe, fault: None })
    }

    fn wanted(&self, failing: Failing) -> Result<Option<Failing>, JudgeError> {
        Ok((!self.wants_sure || self.arena.doubts(&failing)?.is_empty()).then_some(failing))
    }
}
