//! Where right answers come from: a built-in solver, a reference, a second program, or the user.

use std::time::Duration;

use super::{Arena, GENEROUS, failed, known};
use crate::judge::twins::Twins;
use crate::judge::{JudgeError, Role, tokens};
use crate::run::{self, Ending, Execution, FaultKind, Limits, Program, Purpose, Request};
use crate::source::Room;

const LEAST_REFERENCE_TIME: Duration = Duration::from_millis(500);
/// A brute force's small arrays give out on more values than this, just as its time does.
const FEW_VALUES: usize = 50;

pub(in crate::judge) enum Answered {
    /// `None` if the problem has no reference.
    Answer(Option<Vec<u8>>),
    TooSlow,
    /// The reference failed in this way, which is evidence against the input.
    Refused(JudgeError),
}

impl Answered {
    pub(in crate::judge) fn ok(self) -> Option<Vec<u8>> {
        if let Self::Answer(answer) = self { answer } else { None }
    }
}

/// Whose word an answer is, if not the problem's own.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Answerer {
    /// The name of the program given with `--against`.
    Second(String),
    /// The id of the question that the user answered.
    User(String),
}

impl Arena<'_> {
    /// Whether answers come from a program, and not from the native solver.
    pub(in crate::judge) fn runs_reference(&self) -> bool {
        self.against.is_some() || self.problem.solver.is_none()
    }

    pub(in crate::judge) fn runs_own_reference(&self) -> bool {
        self.against.is_none() && self.problem.solver.is_none()
    }

    pub(crate) fn can_answer(&self) -> bool {
        self.against.is_some()
            || self.problem.solver.is_some()
            || self.problem.manifest.reference.is_some()
    }

    /// The right answer for `input`; `None` if nothing can give one.
    pub(crate) fn answer(&self, input: &[u8]) -> Result<Option<Vec<u8>>, JudgeError> {
        self.answer_within(input, GENEROUS.cpu, Program::clone)
    }

    /// The answer for `input`, unless the reference needs much more than a solution may take.
    pub(in crate::judge) fn answer_in_time(&self, input: &[u8]) -> Result<Answered, JudgeError> {
        match self.known_answer(input)? {
            Some(answer) => Ok(Answered::Answer(Some(answer.into()))),
            None => self.ask_reference(input),
        }
    }

    /// The answer of an example, or the user's.
    pub(super) fn known_answer(&self, input: &[u8]) -> Result<Option<&str>, JudgeError> {
        let given = || self.problem.questions.answering(input)?.given_answer();
        Ok(self.certainty()?.example_answer(input).or_else(given))
    }

    fn ask_reference(&self, input: &[u8]) -> Result<Answered, JudgeError> {
        match self.answer_within(input, self.reference_time(), Program::clone) {
            Ok(answer) => Ok(Answered::Answer(answer)),
            Err(JudgeError::Failed { ending, .. })
                if matches!(ending, Ending::TimeLimit { .. } | Ending::MemoryLimit)
                    || matches!(ending, Ending::Crashed(_))
                        && tokens(input).nth(FEW_VALUES).is_some() =>
            {
                Ok(Answered::TooSlow)
            }
            Err(error @ JudgeError::Failed { .. }) => Ok(Answered::Refused(error)),
            Err(error) => Err(error),
        }
    }

    pub(crate) fn answerer(&self, input: &[u8]) -> Result<Option<Answerer>, JudgeError> {
        if self.certainty()?.example_answer(input).is_some() {
            return Ok(None);
        }
        let user = self.problem.questions.answering(input).map(|it| Answerer::User(it.id.clone()));
        Ok(user.or_else(|| Some(Answerer::Second(self.against.as_ref()?.name.clone()))))
    }

    pub(super) fn is_answered_by_second(&self, input: &[u8]) -> Result<bool, JudgeError> {
        Ok(matches!(self.answerer(input)?, Some(Answerer::Second(_))))
    }

    /// The second program's name, and the first example that it gets wrong. It is an error if it
    /// can answer none of them.
    pub(crate) fn try_second_on_examples(&self) -> Result<Option<(&str, &str)>, JudgeError> {
        let Some(second) = &self.against else { return Ok(None) };
        let examples = known::stated_examples(self)?;
        let mut refusals = Vec::new();
        for example in &examples {
            let (input, answer) =
                (example.input.bytes(self.problem)?, example.answer.bytes(self.problem)?);
            let is_right = match self.ask_reference(&input)? {
                Answered::Answer(Some(output)) => {
                    self.problem.manifest.lacks_checker()
                        || self.weigh(&input, &output, &answer)?.fraction == 1.0
                }
                Answered::Refused(error) => {
                    refusals.push(error);
                    false
                }
                Answered::Answer(None) | Answered::TooSlow => true,
            };
            if !is_right {
                _ = self.failed_example.set(example.name.clone());
            }
        }
        if refusals.len() == examples.len() && !refusals.is_empty() {
            return Err(refusals.swap_remove(0));
        }
        Ok(self.failed_example.get().map(|example| (&second.name[..], &example[..])))
    }

    /// Whether the second program gives the answer to every one of the problem's tests, in time.
    pub(crate) fn is_second_right(&self) -> Result<bool, JudgeError> {
        for file in self.problem.fixed_tests()? {
            let test = known::stored(self, &file, false)?;
            let (input, answer) =
                (test.input.bytes(self.problem)?, test.answer.bytes(self.problem)?);
            let Some(output) = self.ask_reference(&input)?.ok() else { return Ok(false) };
            if self.weigh(&input, &output, &answer)?.fraction < 1.0 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the second program does on `input` what its language forbids.
    pub(super) fn has_second_fault(&self, input: &[u8]) -> Result<bool, JudgeError> {
        let second = self.against.as_ref().filter(|it| it.language.habits().is_unchecked);
        let Some(second) = second else { return Ok(false) };
        let build = || {
            let dialect = self.problem.manifest.dialect(second.language);
            run::build(second, Purpose::Checking, GENEROUS.stack_bytes, &dialect, &self.cancel).ok()
        };
        let Some(program) = self.checked_second.get_or_init(build) else { return Ok(false) };
        let fault = program.fault(&self.run_either_way(program, input, self.reference_time())?);
        Ok(fault.is_some_and(|it| !matches!(it.kind, FaultKind::StackOverflow | FaultKind::Other)))
    }

    /// Whether `answer` is the second program's only because its integers are too narrow.
    pub(super) fn is_second_spoilt(
        &self,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<bool, JudgeError> {
        let is_seconds = self.is_answered_by_second(input)?;
        let Some((second, answer)) = self.against.as_ref().zip(answer).filter(|_| is_seconds)
        else {
            return Ok(false);
        };
        let twins = self.second_twins.get_or_init(|| {
            let dialect = self.problem.manifest.dialect(second.language);
            Twins::of(second, &dialect, GENEROUS.stack_bytes, &self.cancel)
        });
        let Some((program, _)) = twins.roomier(Room::Integers).filter(|it| it.1.keeps_meaning)
        else {
            return Ok(false);
        };
        let mut run = self.run_either_way(program, input, self.reference_time())?;
        let has_ended = run.ending == Ending::Exited(0);
        let wider = self.take_output(&mut run).unwrap_or(run.stdout);
        Ok(has_ended && !tokens(&wider).eq(tokens(answer)))
    }

    fn reference_time(&self) -> Duration {
        Duration::from_secs_f64(self.problem.manifest.seconds()).max(LEAST_REFERENCE_TIME)
    }

    pub(super) fn answer_within(
        &self,
        input: &[u8],
        cpu: Duration,
        started: fn(&Program) -> Program,
    ) -> Result<Option<Vec<u8>>, JudgeError> {
        self.cancel.check()?;
        if let Some(solver) = self.problem.solver.filter(|_| self.against.is_none()) {
            return Ok(solver.solve(input.into()).ok().map(|(answer, _)| answer.to_bytes()));
        }
        let Some(reference) = self.program(Role::Reference)? else { return Ok(None) };
        let manifest = &self.problem.manifest;
        let mut reply = self.run_either_way(&started(reference), input, cpu)?;
        let made_files = !reply.created.is_empty();
        let in_file = manifest.output.as_ref().and_then(|name| reply.take_file(name));
        let has_answered = in_file.is_some()
            || !reply.stdout.is_empty()
            || manifest.output.is_none() && !made_files;
        if reply.ending != Ending::Exited(0) || !has_answered {
            return Err(failed(Role::Reference, &reply, input));
        }
        Ok(Some(in_file.unwrap_or(reply.stdout)))
    }

    /// A brute force is often written for the console, so it may read and write either way.
    pub(in crate::judge) fn run_either_way(
        &self,
        program: &Program,
        input: &[u8],
        cpu: Duration,
    ) -> Result<Execution, JudgeError> {
        let file = self.problem.manifest.input.as_deref().map(|name| (name, input));
        let limits = Limits { cpu, ..GENEROUS };
        self.run(program, &Request { arguments: &[], stdin: input, files: file.as_slice(), limits })
    }
}
