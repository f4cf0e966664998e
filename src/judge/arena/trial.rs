//! Runs a solution on one input, and gives its verdict.

use std::panic::resume_unwind;
use std::thread;
use std::time::Duration;

use super::known::Test;
use super::{Arena, GENEROUS};
use crate::judge::compare::{Difference, compare, is_as_typed};
use crate::judge::{JudgeError, Role, Submission, file_names, tokens};
use crate::problem::{Verdict, is_plain_name};
use crate::run::{CLOCK_TICK, Crash, Ending, Execution, Limits, Program, Request, Source};

/// No program takes this much memory just to start.
const MOST_IDLE_BYTES: u64 = 32 << 20;
/// For a ready executable, whose language is not known.
const USUAL_IDLE_BYTES: u64 = 4 << 20;
/// The library code that a program uses is loaded in blocks, and is none of its data.
const LIBRARY_BYTES: u64 = 256 << 10;

/// How many tests stand in for the examples of a problem that has none.
const STAND_INS: usize = 3;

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

/// How right an output is.
pub(in crate::judge) struct Weight {
    pub(in crate::judge) fraction: f64,
    difference: Option<Difference>,
    checker_said: String,
}

impl Outcome {
    pub(crate) fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Over the time limit, but by so little that a quieter machine might not be.
    pub(in crate::judge) fn is_borderline(&self) -> bool {
        self.verdict == Verdict::TimeLimit
            && !matches!(self.execution.ending, Ending::TimeLimit { .. })
    }

    /// Over the time limit by too much for that.
    pub(in crate::judge) fn is_hopeless(&self) -> bool {
        self.verdict == Verdict::TimeLimit && !self.is_borderline()
    }

    pub(in crate::judge) fn is_idle(&self) -> bool {
        self.execution.ending == Ending::TimeLimit { is_idle: true }
    }
}

impl Arena<'_> {
    /// Runs `program` with `input` where the problem puts it.
    pub(in crate::judge) fn execute(
        &self,
        submission: &Submission,
        program: &Program,
        limits: Limits,
        input: &[u8],
    ) -> Result<Execution, JudgeError> {
        self.execute_beside(submission, program, limits, input, None)
    }

    /// With one more file in its folder.
    pub(super) fn execute_beside(
        &self,
        submission: &Submission,
        program: &Program,
        limits: Limits,
        input: &[u8],
        other: Option<(&str, &[u8])>,
    ) -> Result<Execution, JudgeError> {
        let name = self.problem.manifest.input.as_deref();
        // Windows would open `Posta.in` too; the judge will not.
        let is_hidden = cfg!(windows) && submission.misspells_input;
        let file = name.filter(|_| !is_hidden).map(|name| (name, input));
        let files: Vec<_> = file.into_iter().chain(other).collect();
        let stdin = if name.is_none() { input } else { &[] };
        self.run(program, &Request { arguments: &[], stdin, files: &files, limits })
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
        let cut = limit + limit.min(Duration::from_secs(1));
        self.trial_until(cut, submission, &submission.program, input, answer)
    }

    /// A trial of the submission's own `program`, forked or not, that is `cut` short at that time.
    pub(in crate::judge) fn trial_until(
        &self,
        cut: Duration,
        submission: &Submission,
        program: &Program,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<Outcome, JudgeError> {
        let limit = submission.limits.cpu;
        let limits = Limits {
            cpu: cut,
            memory_bytes: submission.limits.memory_bytes + MOST_IDLE_BYTES,
            output_bytes: submission
                .limits
                .output_bytes
                .max(2 * answer.map_or(0, <[u8]>::len) as u64),
            ..submission.limits
        };
        let mut execution = self.execute(submission, program, limits, input)?;
        let over = (execution.memory_kib * 1024).saturating_sub(submission.limits.memory_bytes);
        let is_told =
            matches!(execution.ending, Ending::OutputLimit | Ending::Crashed(Crash::StackOverflow));
        if over > 0 && !is_told && over > self.idle_bytes(submission) {
            execution.ending = Ending::MemoryLimit;
        }
        let output = self.take_output(&mut execution);
        let fault = match execution.ending {
            Ending::MemoryLimit => Some(Verdict::MemoryLimit),
            Ending::OutputLimit => Some(Verdict::OutputLimit),
            Ending::TimeLimit { .. } => Some(Verdict::TimeLimit),
            _ if execution.cpu > limit + CLOCK_TICK => Some(Verdict::TimeLimit),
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

    /// The memory that a program in the submission's language takes before it holds any data.
    fn idle_bytes(&self, submission: &Submission) -> u64 {
        let language = submission.source.language;
        let measure = || {
            let name = format!("idle.{}", language.extension()?);
            let source = Source::named(&name, language.compiler()?.idle_program.into()).ok()?;
            let program = self.build(Role::Solution, &source).ok()?;
            let request = Request { arguments: &[], stdin: b"1\n", files: &[], limits: GENEROUS };
            Some(self.run(&program, &request).ok()?.memory_kib * 1024 + LIBRARY_BYTES)
        };
        *submission.idle_bytes.get_or_init(|| measure().unwrap_or(USUAL_IDLE_BYTES))
    }

    /// A trial and the answer for it; `None` if the reference gives none. A reference
    /// that is a program runs at the same time as the solution.
    pub(in crate::judge) fn answered_trial(
        &self,
        submission: &Submission,
        input: &[u8],
    ) -> Result<Option<(Outcome, Vec<u8>)>, JudgeError> {
        let (outcome, answered) = thread::scope(|scope| {
            let answering =
                self.runs_reference().then(|| scope.spawn(|| self.answer_in_time(input)));
            let outcome = self.trial(submission, input, None);
            let joined = answering.map(|it| it.join().unwrap_or_else(|panic| resume_unwind(panic)));
            (outcome, joined.unwrap_or_else(|| self.answer_in_time(input)))
        });
        let mut outcome = outcome?;
        let Some(answer) = answered?.ok() else { return Ok(None) };
        if outcome.is_accepted() {
            self.mark(&mut outcome, input, &answer)?;
        }
        Ok(Some((outcome, answer)))
    }

    /// Whether `source` answers the examples, or else the shortest tests, through whatever files it names.
    pub(in crate::judge) fn solves_examples(
        &self,
        source: &Source,
        tests: &[Test],
    ) -> Result<bool, JudgeError> {
        let Ok(submission) = Submission::build(source.clone(), self.problem, &self.cancel) else {
            return Ok(self.cancel.check().map(|()| false)?);
        };
        let mut tests: Vec<_> = tests.iter().collect();
        tests.sort_by_key(|test| (!test.is_example, test.size));
        let examples = tests.iter().filter(|test| test.is_example).count();
        let mut names = file_names(source);
        names.retain(|name| is_plain_name(name) && !name.to_lowercase().contains("out"));
        for test in tests.into_iter().take(if examples > 0 { examples } else { STAND_INS }) {
            let (input, answer) =
                (test.input.bytes(self.problem)?, test.answer.bytes(self.problem)?);
            let files: Vec<_> = names.iter().map(|name| (name.as_str(), &input[..])).collect();
            let request = Request {
                arguments: &[],
                stdin: &input,
                files: &files,
                limits: Limits { memory_bytes: GENEROUS.memory_bytes, ..submission.limits },
            };
            let run = self.run(&submission.program, &request)?;
            let mut outputs = run.created.iter().map(|(_, bytes)| bytes).chain([&run.stdout]);
            if !outputs.any(|output| {
                self.weigh(&input, output, &answer).is_ok_and(|it| it.fraction == 1.0)
            }) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What a solution wrote where the answer belongs; `None` if it made no such file.
    pub(in crate::judge) fn take_output(&self, execution: &mut Execution) -> Option<Vec<u8>> {
        match &self.problem.manifest.output {
            Some(name) => execution.take_file(name),
            None => Some(std::mem::take(&mut execution.stdout)),
        }
    }

    fn mark(&self, outcome: &mut Outcome, input: &[u8], answer: &[u8]) -> Result<(), JudgeError> {
        let is_blank = |text: &[u8]| tokens(text).next().is_none();
        let Some(output) =
            outcome.output.as_deref().filter(|output| !is_blank(output) || is_blank(answer))
        else {
            (outcome.verdict, outcome.fraction) = (Verdict::NoOutput, 0.0);
            return Ok(());
        };
        let weight = self.weigh(input, output, answer)?;
        (outcome.fraction, outcome.difference, outcome.checker_said) =
            (weight.fraction, weight.difference, weight.checker_said);
        if outcome.fraction < 1.0 {
            outcome.verdict = Verdict::WrongAnswer;
        }
        Ok(())
    }

    pub(in crate::judge) fn weigh(
        &self,
        input: &[u8],
        output: &[u8],
        answer: &[u8],
    ) -> Result<Weight, JudgeError> {
        if let Some(ruling) = self.ask_checker(input, output, answer)? {
            return Ok(Weight {
                fraction: ruling.fraction,
                difference: None,
                checker_said: ruling.message,
            });
        }
        let questions = &self.problem.questions;
        let is_forgiven = || {
            questions.accept(input, output) == Some(true)
                || questions.answering(input).is_some() && is_as_typed(output, answer)
        };
        let mistake =
            compare(&self.problem.manifest, output, answer).err().filter(|_| !is_forgiven());
        Ok(Weight {
            fraction: f64::from(mistake.is_none()),
            difference: mistake.flatten(),
            checker_said: String::new(),
        })
    }
}
