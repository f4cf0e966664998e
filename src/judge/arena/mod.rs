//! A problem made ready for running: its own programs built, and runners to hand.

mod answering;
mod checking;
mod doubting;
pub(crate) mod known;
mod proving;
mod screening;
mod trial;

use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

pub(super) use answering::Answered;
pub(crate) use answering::Answerer;
use doubting::Certainty;
pub(crate) use doubting::Doubt;
pub(super) use proving::{LONGEST_UNOPTIMISED, Showing};
pub(crate) use trial::Outcome;

use super::twins::Twins;
use super::{JudgeError, Role, excerpt};
use crate::format::Format;
use crate::format::generate::{Generated, Generator, Recipe};
use crate::problem::Problem;
use crate::run::{
    self, Cancel, Dialect, Ending, Execution, Limits, Program, Purpose, Request, Runner, Source,
};

/// For the problem's own programs, which are trusted to be reasonable but may still be wrong.
const GENEROUS: Limits = Limits {
    cpu: Duration::from_secs(20),
    memory_bytes: 2 << 30,
    stack_bytes: 512 << 20,
    output_bytes: 256 << 20,
};

pub(crate) struct Arena<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) cancel: Cancel,
    /// Stands in for the problem's solver or reference.
    against: Option<Source>,
    reference: OnceLock<Program>,
    /// The checking build of `against`, its twins, and an example that it fails.
    checked_second: OnceLock<Option<Program>>,
    second_twins: OnceLock<Twins>,
    failed_example: OnceLock<String>,
    certainty: OnceLock<Certainty>,
    checker: OnceLock<Program>,
    checkers_files: OnceLock<Vec<String>>,
    test_labels: Mutex<checking::TestLabels>,
    filter: OnceLock<Program>,
    /// So that two threads do not build one program.
    building: Mutex<()>,
    idle_runners: Mutex<Vec<Runner>>,
}

impl<'a> Arena<'a> {
    pub(crate) fn new(problem: &'a Problem, against: Option<Source>, cancel: &Cancel) -> Self {
        Self {
            problem,
            against: against.map(|source| problem.with_grader(source)),
            cancel: cancel.clone(),
            reference: OnceLock::new(),
            checked_second: OnceLock::new(),
            second_twins: OnceLock::new(),
            failed_example: OnceLock::new(),
            certainty: OnceLock::new(),
            checker: OnceLock::new(),
            checkers_files: OnceLock::new(),
            test_labels: Mutex::default(),
            filter: OnceLock::new(),
            building: Mutex::new(()),
            idle_runners: Mutex::default(),
        }
    }

    pub(super) fn run(
        &self,
        program: &Program,
        request: &Request,
    ) -> Result<Execution, JudgeError> {
        let runners = || self.idle_runners.lock().unwrap_or_else(PoisonError::into_inner);
        let idle = runners().pop();
        let mut runner = idle.map_or_else(|| Runner::new(&self.cancel), Ok)?;
        let execution = runner.run(program, request)?;
        runners().push(runner);
        Ok(execution)
    }

    /// A source in the problem's folder, with the headers beside it.
    pub(crate) fn source(&self, path: &str) -> Result<Source, JudgeError> {
        let location = self.problem.location(path);
        let bytes = self.problem.read(path)?;
        let source = match self.problem.solver {
            Some(_) => Source::named(path.rsplit('/').next().unwrap_or(path), bytes.into_owned()),
            None => Source::read(&location),
        };
        source.map_err(|error| JudgeError::Unreadable(location, error))
    }

    pub(super) fn build(&self, role: Role, source: &Source) -> Result<Program, JudgeError> {
        let dialect = match role {
            Role::Solution | Role::Reference => self.problem.manifest.dialect(source.language),
            Role::Checker | Role::Filter | Role::Generator => Dialect::default(),
        };
        run::build(source, Purpose::Judging, GENEROUS.stack_bytes, &dialect, &self.cancel)
            .map_err(|error| JudgeError::building(role, &source.name, error))
    }

    /// The problem's program in `role`, built when first asked for; `None` if it has none.
    fn program(&self, role: Role) -> Result<Option<&Program>, JudgeError> {
        let manifest = &self.problem.manifest;
        let (built, path, stand_in) = match role {
            Role::Checker => (&self.checker, &manifest.checker, &None),
            Role::Filter => (&self.filter, &manifest.filter, &None),
            _ => (&self.reference, &manifest.reference, &self.against),
        };
        if built.get().is_none() && (path.is_some() || stand_in.is_some()) {
            let _one_at_a_time = self.building.lock();
            let source = match stand_in {
                Some(source) => source.clone(),
                None if role == Role::Reference => {
                    self.problem.with_grader(self.source(path.as_deref().unwrap_or_default())?)
                }
                None => self.source(path.as_deref().unwrap_or_default())?,
            };
            if built.get().is_none() {
                let _ = built.set(self.build(role, &source)?);
            }
        }
        Ok(built.get())
    }

    /// Builds what judging will need, so that this can overlap with the solution's own build.
    pub(crate) fn prepare(&self) -> Result<(), JudgeError> {
        let roles = [Role::Checker, Role::Filter]
            .into_iter()
            .chain(self.runs_reference().then_some(Role::Reference));
        roles.into_iter().try_for_each(|role| self.program(role).map(drop))
    }

    /// Whether neither the user nor the problem's filter program, if there is one, refuses `input`.
    pub(crate) fn admits(&self, input: &[u8]) -> Result<bool, JudgeError> {
        self.cancel.check()?;
        if self.problem.questions.allow(input) == Some(false) {
            return Ok(false);
        }
        let Some(filter) = self.program(Role::Filter)? else { return Ok(true) };
        let reply = self
            .run(filter, &Request { arguments: &[], stdin: input, files: &[], limits: GENEROUS })?;
        match reply.ending {
            Ending::Exited(code) => Ok(code == 0),
            _ => Err(failed(Role::Filter, &reply, input)),
        }
    }

    /// An input from `recipe` that the problem's filter admits.
    pub(crate) fn generate(
        &self,
        generator: &Generator,
        recipe: &Recipe,
    ) -> Result<Generated, JudgeError> {
        self.cancel.check()?;
        let error = OnceLock::new();
        // An error lets the input through, which ends the search at once.
        let admits = |text: &str| {
            self.admits(text.as_bytes()).unwrap_or_else(|failure| error.set(failure).is_ok())
        };
        let made = generator.generate(recipe, &admits);
        error.into_inner().map_or_else(|| Ok(made?), Err)
    }

    /// What one of the problem's own generators prints for `seed`, which must fit `format`.
    pub(super) fn own_input(
        &self,
        generator: &Program,
        seed: u64,
        format: &Format,
    ) -> Result<Vec<u8>, JudgeError> {
        let reply = self.run(
            generator,
            &Request { arguments: &[&seed.to_string()], stdin: &[], files: &[], limits: GENEROUS },
        )?;
        let is_valid = reply.ending == Ending::Exited(0)
            && format.known().validate(&reply.stdout, false).is_ok();
        if is_valid { Ok(reply.stdout) } else { Err(failed(Role::Generator, &reply, &[])) }
    }
}

fn failed(role: Role, reply: &Execution, input: &[u8]) -> JudgeError {
    let said = excerpt(if reply.stderr.is_empty() { &reply.stdout } else { &reply.stderr });
    JudgeError::Failed { role, ending: reply.ending, said, input: excerpt(input) }
}
