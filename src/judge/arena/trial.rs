//! Runs a solution on one input, and gives its verdict.

use std::panic::resume_unwind;
use std::thread;
use std::time::Duration;

use super::{Arena, GENEROUS, failed, take_file};
use crate::judge::compare::{Difference, Yardstick};
use crate::judge::{JudgeError, Role, Submission, checker, tokens};
use crate::problem::{Compare, Verdict};
use crate::run::{Ending, Execution, Fault, FaultKind, Limits, Program, Request};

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
    pub(in crate::judge) fn is_borderline(&self) -> bool {
        self.verdict == Verdict::TimeLimit
            && !matches!(self.execution.ending, Ending::TimeLimit { .. })
    }

    pub(in crate::judge) fn is_idle(&self) -> bool {
        self.execution.ending == Ending::TimeLimit { is_idle: true }
    }
}

impl Arena<'_> {
    /// What the checking build finds on `input`. With `tight_stack` an overflow there is sought.
    pub(in crate::judge) fn checked_run(
        &self,
        submission: &Submission,
        input: &[u8],
        tight_stack: bool,
    ) -> Result<Option<Fault>, JudgeError> {
        let Some(program) = submission.checking()? else { return Ok(None) };
        let mut limits = submission.checking_limits();
        if tight_stack {
            // Unoptimised calls can be the smaller ones, where the optimiser inlines a recursion.
            limits.stack_bytes = submission.limits.stack_bytes / 2;
        }
        Ok(program.fault(&self.execute(submission, program, limits, input)?))
    }

    /// A fault that is the program's own even though its answer may be right.
    pub(in crate::judge) fn proven_fault(
        &self,
        submission: &Submission,
        input: &[u8],
    ) -> Result<Option<Fault>, JudgeError> {
        let is_proof = |fault: &Fault| match fault.kind {
            FaultKind::StackOverflow | FaultKind::Other => false,
            FaultKind::Overflow => !submission.source.language.habits().wraps_on_purpose,
            _ => true,
        };
        Ok(self.checked_run(submission, input, false)?.filter(is_proof))
    }

    /// Runs `program` with `input` where the problem puts it.
    pub(in crate::judge) fn execute(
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
        let output = self.take_output(&mut execution);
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

    /// A trial and the answer for it; `None` if the reference is too slow to give one. A reference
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

    /// What a solution wrote where the answer belongs; `None` if it made no such file.
    pub(in crate::judge) fn take_output(&self, execution: &mut Execution) -> Option<Vec<u8>> {
        match &self.problem.manifest.output {
            Some(name) => take_file(execution, name),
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

    pub(in crate::judge) fn ask_checker(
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

    fn rule(&self) -> Yardstick {
        match (self.problem.manifest.tolerance, self.problem.manifest.compare) {
            (Some(tolerance), _) => Yardstick::Reals(tolerance),
            (None, Some(Compare::Tokens)) => Yardstick::Tokens,
            (None, Some(Compare::Lines) | None) => Yardstick::Lines,
        }
    }
}
