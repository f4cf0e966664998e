//! A problem made ready for running: its own programs built, and runners to hand.

use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::compare::{Difference, Rule};
use super::{JudgeError, Role, Submission, checker, excerpt, tokens};
use crate::format::Format;
use crate::format::generate::{Generated, Generator, Recipe};
use crate::problem::{Compare, Problem, Verdict};
use crate::run::{
    self, Ending, Execution, Fault, FaultKind, Limits, Program, Purpose, Request, Runner, Source,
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
    /// Stands in for the problem's solver or reference.
    against: Option<Source>,
    reference: OnceLock<Program>,
    checker: OnceLock<Program>,
    filter: OnceLock<Program>,
    /// So that two threads do not build one program.
    building: Mutex<()>,
    idle_runners: Mutex<Vec<Runner>>,
}

/// How a solution did on one input.
#[derive(Debug, Clone)]
pub(crate) struct Outcome {
    pub(crate) verdict: Verdict,
    /// The share of the test's points that it earned.
    pub(crate) fraction: f64,
    pub(crate) execution: Execution,
    /// What it wrote where the answer belongs; `None` if it made no such file.
    pub(crate) output: Option<Vec<u8>>,
    pub(crate) difference: Option<Difference>,
    pub(crate) checker_said: String,
}

impl Outcome {
    pub(crate) fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Over the time limit, but by so little that a quieter machine might not be.
    pub(super) fn is_borderline(&self) -> bool {
        self.verdict == Verdict::TimeLimit
            && !matches!(self.execution.ending, Ending::TimeLimit { .. })
    }

    pub(super) fn is_idle(&self) -> bool {
        self.execution.ending == Ending::TimeLimit { is_idle: true }
    }
}

impl<'a> Arena<'a> {
    pub(crate) fn new(problem: &'a Problem, against: Option<Source>) -> Self {
        let (reference, checker, filter) = Default::default();
        Self {
            problem,
            against,
            reference,
            checker,
            filter,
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
        let mut runner = idle.map_or_else(Runner::new, Ok).map_err(JudgeError::System)?;
        let execution = runner.run(program, request).map_err(JudgeError::System)?;
        runners().push(runner);
        Ok(execution)
    }

    /// A source in the problem's folder, with the headers beside it.
    pub(crate) fn source(&self, path: &str) -> Result<Source, JudgeError> {
        let (location, bytes) = (self.problem.location(path), self.problem.read(path)?);
        let source = match self.problem.solver {
            Some(_) => Source::named(path.rsplit('/').next().unwrap_or(path), bytes.into_owned()),
            None => Source::read(&location),
        };
        source.map_err(|error| JudgeError::Unreadable(location, error))
    }

    pub(super) fn build(role: Role, source: &Source) -> Result<Program, JudgeError> {
        run::build(source, Purpose::Judging, GENEROUS.stack_bytes)
            .map_err(|error| JudgeError::Unbuildable(role, source.name.clone(), error))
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
                let _ = built.set(Self::build(role, &source)?);
            }
        }
        Ok(built.get())
    }

    /// Builds what judging will need, so that this can overlap with the solution's own build.
    pub(crate) fn prepare(&self) -> Result<(), JudgeError> {
        let needs_reference = self.against.is_some() || self.problem.solver.is_none();
        let roles = [Role::Checker, Role::Filter]
            .into_iter()
            .chain(needs_reference.then_some(Role::Reference));
        roles.into_iter().try_for_each(|role| self.program(role).map(drop))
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

    pub(super) fn answer_within(
        &self,
        input: &[u8],
        cpu: Duration,
    ) -> Result<Option<Vec<u8>>, JudgeError> {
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
        let is_valid =
            reply.ending == Ending::Exited(0) && format.validate(&reply.stdout, false).is_ok();
        if is_valid { Ok(reply.stdout) } else { Err(failed(Role::Generator, &reply, &[])) }
    }

    /// What the checking build finds on `input`. With `tight_stack` an overflow there is sought.
    pub(super) fn checked_run(
        &self,
        submission: &Submission,
        input: &[u8],
        tight_stack: bool,
    ) -> Result<Option<Fault>, JudgeError> {
        let Some(program) = submission.checking() else { return Ok(None) };
        let mut limits = submission.checking_limits();
        if tight_stack {
            // Unoptimised calls can be the smaller ones, where the optimiser inlines a recursion.
            limits.stack_bytes = submission.limits.stack_bytes / 2;
        }
        Ok(program.fault(&self.execute(submission, program, limits, input)?))
    }

    /// A fault that is the program's own even though its answer may be right.
    pub(super) fn proven_fault(
        &self,
        submission: &Submission,
        input: &[u8],
    ) -> Result<Option<Fault>, JudgeError> {
        let is_proof =
            |fault: &Fault| !matches!(fault.kind, FaultKind::StackOverflow | FaultKind::Other);
        Ok(self.checked_run(submission, input, false)?.filter(is_proof))
    }

    /// Runs `program` with `input` where the problem puts it.
    pub(super) fn execute(
        &self,
        submission: &Submission,
        program: &Program,
        limits: Limits,
        input: &[u8],
    ) -> Result<Execution, JudgeError> {
        let name = self.problem.manifest.input.as_deref();
        // Windows would open `Posta.in` too; the judge will not.
        let is_hidden = cfg!(windows) && submission.misspells_input;
        let file = name.filter(|_| !is_hidden).map(|name| (name, input));
        let stdin = if name.is_none() { input } else { &[] };
        self.run(program, &Request { arguments: &[], stdin, files: file.as_slice(), limits })
    }

    /// Runs a solution on `input`. Without an `answer`, any output is accepted.
    pub(crate) fn trial(
        &self,
        submission: &Submission,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<Outcome, JudgeError> {
        let limit = submission.limits.cpu;
        // Running on past the limit tells a borderline time from a hopeless one.
        let limits = Limits { cpu: limit + limit.min(Duration::from_secs(1)), ..submission.limits };
        let limits = Limits {
            output_bytes: limits.output_bytes.max(2 * answer.map_or(0, <[u8]>::len) as u64),
            ..limits
        };
        let mut execution = self.execute(submission, &submission.program, limits, input)?;
        let output = match &self.problem.manifest.output {
            Some(name) => take_file(&mut execution, name),
            None => Some(std::mem::take(&mut execution.stdout)),
        };
        let fault = match execution.ending {
            Ending::MemoryLimit => Some(Verdict::MemoryLimit),
            Ending::OutputLimit => Some(Verdict::OutputLimit),
            Ending::TimeLimit { .. } => Some(Verdict::TimeLimit),
            _ if execution.cpu > limit => Some(Verdict::TimeLimit),
            Ending::Exited(0) => None,
            Ending::Exited(_) | Ending::Crashed(_) => Some(Verdict::RuntimeError),
        };
        let (verdict, fraction) = fault.map_or((Verdict::Accepted, 1.0), |fault| (fault, 0.0));
        let mut outcome = Outcome {
            verdict,
            fraction,
            execution,
            output,
            difference: None,
            checker_said: String::new(),
        };
        if let (None, Some(answer)) = (fault, answer) {
            self.mark(&mut outcome, input, answer)?;
        }
        Ok(outcome)
    }

    fn mark(&self, outcome: &mut Outcome, input: &[u8], answer: &[u8]) -> Result<(), JudgeError> {
        let is_blank = |text: &[u8]| tokens(text).next().is_none();
        let Some(output) =
            outcome.output.as_deref().filter(|output| !is_blank(output) || is_blank(answer))
        else {
            (outcome.verdict, outcome.fraction) = (Verdict::NoOutput, 0.0);
            return Ok(());
        };
        if let Some(ruling) = self.ask_checker(input, output, answer)? {
            (outcome.fraction, outcome.checker_said) = (ruling.fraction, ruling.message);
        } else {
            outcome.difference = self.rule().first_difference(output, answer);
            outcome.fraction = f64::from(outcome.difference.is_none());
        }
        if outcome.fraction < 1.0 {
            outcome.verdict = Verdict::WrongAnswer;
        }
        Ok(())
    }

    pub(super) fn ask_checker(
        &self,
        input: &[u8],
        output: &[u8],
        answer: &[u8],
    ) -> Result<Option<checker::Ruling>, JudgeError> {
        let (Some(program), Some(protocol)) =
            (self.program(Role::Checker)?, self.problem.manifest.checker_protocol)
        else {
            return Ok(None);
        };
        let files = [
            (checker::INPUT, input),
            (checker::ANSWER, answer),
            (checker::OUTPUT, output),
            (checker::FEEDBACK, &[]),
        ];
        let request = Request {
            arguments: &checker::arguments(protocol),
            stdin: output,
            files: &files,
            limits: GENEROUS,
        };
        let reply = self.run(program, &request)?;
        checker::ruling(protocol, &reply)
            .map(Some)
            .ok_or_else(|| failed(Role::Checker, &reply, input))
    }

    pub(super) fn rule(&self) -> Rule {
        match (self.problem.manifest.tolerance, self.problem.manifest.compare) {
            (Some(tolerance), _) => Rule::Reals(tolerance),
            (None, Some(Compare::Tokens)) => Rule::Tokens,
            (None, Some(Compare::Lines) | None) => Rule::Lines,
        }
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
