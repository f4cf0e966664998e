//! A problem made ready for running: its own programs built, and runners to hand.

mod trial;

use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

pub(crate) use trial::Outcome;

use super::{JudgeError, Role, excerpt, tokens};
use crate::format::Format;
use crate::format::generate::{Generated, Generator, Recipe};
use crate::problem::Problem;
use crate::run::{
    self, Cancel, Ending, Execution, Limits, Program, Purpose, Request, Runner, Source,
};

const LEAST_REFERENCE_TIME: Duration = Duration::from_millis(500);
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
    checker: OnceLock<Program>,
    filter: OnceLock<Program>,
    /// So that two threads do not build one program.
    building: Mutex<()>,
    idle_runners: Mutex<Vec<Runner>>,
}

pub(super) enum Answered {
    /// `None` if the problem has no reference.
    Answer(Option<Vec<u8>>),
    TooSlow,
}

impl Answered {
    pub(super) fn ok(self) -> Option<Vec<u8>> {
        if let Self::Answer(answer) = self { answer } else { None }
    }
}

impl<'a> Arena<'a> {
    pub(crate) fn new(problem: &'a Problem, against: Option<Source>, cancel: &Cancel) -> Self {
        Self {
            problem,
            against,
            cancel: cancel.clone(),
            reference: OnceLock::new(),
            checker: OnceLock::new(),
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
        run::build(source, Purpose::Judging, GENEROUS.stack_bytes, &self.cancel)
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
            let source = stand_in
                .clone()
                .map_or_else(|| self.source(path.as_deref().unwrap_or_default()), Ok)?;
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

    /// Whether answers come from a program, and not from the native solver.
    pub(super) fn runs_reference(&self) -> bool {
        self.against.is_some() || self.problem.solver.is_none()
    }

    pub(crate) fn can_answer(&self) -> bool {
        self.against.is_some()
            || self.problem.solver.is_some()
            || self.problem.manifest.reference.is_some()
    }

    /// The right answer for `input`; `None` if nothing can give one.
    pub(crate) fn answer(&self, input: &[u8]) -> Result<Option<Vec<u8>>, JudgeError> {
        self.answer_within(input, GENEROUS.cpu)
    }

    /// The answer for `input`, unless the reference needs much more than a solution may take.
    pub(super) fn answer_in_time(&self, input: &[u8]) -> Result<Answered, JudgeError> {
        let time =
            Duration::from_secs_f64(self.problem.manifest.seconds()).max(LEAST_REFERENCE_TIME);
        match self.answer_within(input, time) {
            Ok(answer) => Ok(Answered::Answer(answer)),
            // A brute force's small arrays give out on large inputs, just as its time does.
            Err(JudgeError::Failed { ending, .. })
                if matches!(ending, Ending::TimeLimit { .. } | Ending::MemoryLimit)
                    || matches!(ending, Ending::Crashed(_)) && tokens(input).nth(50).is_some() =>
            {
                Ok(Answered::TooSlow)
            }
            Err(error) => Err(error),
        }
    }

    fn answer_within(&self, input: &[u8], cpu: Duration) -> Result<Option<Vec<u8>>, JudgeError> {
        self.cancel.check()?;
        if let Some(solver) = self.problem.solver.filter(|_| self.against.is_none()) {
            return Ok(solver.solve(input.into()).ok().map(|(answer, _)| answer.to_bytes()));
        }
        let Some(reference) = self.program(Role::Reference)? else { return Ok(None) };
        // A brute force is often written for the console, so it may read and write either way.
        let manifest = &self.problem.manifest;
        let file = manifest.input.as_deref().map(|name| (name, input));
        let request = Request {
            arguments: &[],
            stdin: input,
            files: file.as_slice(),
            limits: Limits { cpu, ..GENEROUS },
        };
        let mut reply = self.run(reference, &request)?;
        let made_files = !reply.created.is_empty();
        let in_file = manifest.output.as_ref().and_then(|name| take_file(&mut reply, name));
        let has_answered = in_file.is_some()
            || !reply.stdout.is_empty()
            || manifest.output.is_none() && !made_files;
        if reply.ending != Ending::Exited(0) || !has_answered {
            return Err(failed(Role::Reference, &reply, input));
        }
        Ok(Some(in_file.unwrap_or(reply.stdout)))
    }

    /// Whether the problem's filter program, if there is one, lets `input` through.
    pub(crate) fn admits(&self, input: &[u8]) -> Result<bool, JudgeError> {
        self.cancel.check()?;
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

fn take_file(execution: &mut Execution, name: &str) -> Option<Vec<u8>> {
    let at = execution.created.iter().position(|(made, _)| made == name)?;
    Some(execution.created.remove(at).1)
}

fn failed(role: Role, reply: &Execution, input: &[u8]) -> JudgeError {
    let said = excerpt(if reply.stderr.is_empty() { &reply.stdout } else { &reply.stderr });
    JudgeError::Failed { role, ending: reply.ending, said, input: excerpt(input) }
}
