//! Faults that need no answer to be proved: what the checking build stops at, and what a twin shows.

use std::time::{Duration, Instant};

use super::Arena;
use crate::judge::{JudgeError, Submission, excerpt, parallel, tokens};
use crate::run::{Ending, Fault, FaultKind, Limits, Program, Purpose};
use crate::source::tracing::{self, Trace};
use crate::source::{CHOICE_FILE, Choice, Filling, Room};

/// The unoptimised twin is too slow for a longer input.
pub(in crate::judge) const LONGEST_UNOPTIMISED: usize = 20_000;
/// A neighbour that takes this much longer than the program itself is taken never to end.
const SLOWDOWN: u32 = 4;
const LEAST_TIME: Duration = Duration::from_millis(15);
const NEIGHBOUR_OUTPUT_BYTES: u64 = 1 << 16;

/// What came of a run, as far as two runs are compared.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::judge) enum Showing {
    Printed(Vec<u8>),
    Crashed,
    /// It ran out of time, memory or room for its output.
    Cut,
}

impl Arena<'_> {
    /// Builds side by side what [`Self::proven_fault`] needs. Returns whether there is anything.
    pub(in crate::judge) fn prepare_proofs(
        &self,
        submission: &Submission,
    ) -> Result<bool, JudgeError> {
        let twins = &submission.twins;
        let is_built = parallel::map(&[0, 1, 2], parallel::cores(), |nth| match nth {
            0 => submission.checking().map(|it| it.is_some()),
            1 => Ok(twins.switched().is_some()),
            _ => Ok(twins.roomier(Room::Both).is_some()),
        })?;
        self.cancel.check()?;
        Ok(is_built.contains(&true))
    }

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
        let kinds = [FaultKind::Other, FaultKind::Unset, FaultKind::ShortArray].into_iter();
        kinds
            .filter_map(|kind| self.fault_like(kind, submission, input).transpose())
            .next()
            .transpose()
    }

    /// Tries only the proof that can show a fault of `kind`.
    pub(in crate::judge) fn fault_like(
        &self,
        kind: FaultKind,
        submission: &Submission,
        input: &[u8],
    ) -> Result<Option<Fault>, JudgeError> {
        let is_proof = |fault: &Fault| match fault.kind {
            FaultKind::StackOverflow | FaultKind::Other => false,
            FaultKind::Overflow => !submission.source.language.habits().wraps_on_purpose,
            _ => true,
        };
        match kind {
            FaultKind::Unset => self.unset_variable(submission, input),
            FaultKind::NarrowType | FaultKind::ShortArray => self.lack_of_room(submission, input),
            _ => Ok(self.checked_run(submission, input, false)?.filter(is_proof)),
        }
    }

    /// Runs one of the programs made from `submission`.
    pub(in crate::judge) fn showing(
        &self,
        submission: &Submission,
        program: &Program,
        choice: Choice,
        limits: Limits,
        input: &[u8],
    ) -> Result<Showing, JudgeError> {
        // Neighbours run by the thousand, and no verdict rests on one.
        let forked = choice.neighbour.map(|_| program.forked());
        let choice = choice.spelt();
        let mut run = self.execute_beside(
            submission,
            forked.as_ref().unwrap_or(program),
            limits,
            input,
            Some((CHOICE_FILE, choice.as_bytes())),
        )?;
        Ok(match run.ending {
            Ending::Exited(0) => Showing::Printed(self.take_output(&mut run).unwrap_or_default()),
            Ending::Exited(_) | Ending::Crashed(_) => Showing::Crashed,
            Ending::TimeLimit { .. } | Ending::MemoryLimit | Ending::OutputLimit => Showing::Cut,
        })
    }

    /// What the switched `program` shows with no edit, and the limits for a neighbour on that input.
    pub(in crate::judge) fn unedited(
        &self,
        submission: &Submission,
        program: &Program,
        input: &[u8],
    ) -> Result<(Showing, Limits), JudgeError> {
        let limits =
            Limits { output_bytes: NEIGHBOUR_OUTPUT_BYTES, ..submission.checking_limits() };
        let started = Instant::now();
        let own = self.showing(submission, program, Choice::default(), limits, input)?;
        Ok((
            own,
            Limits {
                cpu: (started.elapsed() * SLOWDOWN).max(LEAST_TIME).min(limits.cpu),
                ..limits
            },
        ))
    }

    pub(in crate::judge) fn is_right(
        &self,
        shown: &Showing,
        input: &[u8],
        answer: &[u8],
    ) -> Result<bool, JudgeError> {
        let Showing::Printed(output) = shown else { return Ok(false) };
        Ok(self.weigh(input, output, answer)?.fraction == 1.0)
    }

    /// `None` if the program cannot be traced. A checking one stops at its first fault.
    pub(crate) fn trace(
        &self,
        submission: &Submission,
        purpose: Purpose,
        skipped: u64,
        input: &[u8],
    ) -> Result<Option<(Trace, Ending)>, JudgeError> {
        let program = submission.twins.traced(purpose);
        self.cancel.check()?;
        let Some(program) = program else { return Ok(None) };
        let order = tracing::order(skipped, self.problem.manifest.output.as_deref());
        let beside = Some((tracing::ORDER_FILE, order.as_bytes()));
        let mut run =
            self.execute_beside(submission, program, submission.checking_limits(), input, beside)?;
        let notes = run.take_file(tracing::NOTES_FILE).unwrap_or_default();
        Ok(Some((Trace::read(&notes, &self.take_output(&mut run).unwrap_or_default()), run.ending)))
    }

    fn unset_variable(
        &self,
        submission: &Submission,
        input: &[u8],
    ) -> Result<Option<Fault>, JudgeError> {
        let twin =
            (input.len() <= LONGEST_UNOPTIMISED).then(|| submission.twins.switched()).flatten();
        let Some((program, switched)) = twin.filter(|(_, it)| !it.variables.is_empty()) else {
            return Ok(None);
        };
        let run = |filling| {
            self.showing(
                submission,
                program,
                Choice { filling, neighbour: None },
                submission.checking_limits(),
                input,
            )
        };
        let zeroed = run(Filling::None)?;
        let differs = |filling| run(filling).map(|it| it != zeroed && it != Showing::Cut);
        if zeroed == Showing::Cut || !differs(Filling::All)? {
            return Ok(None);
        }
        for (place, variable) in switched.variables.iter().enumerate() {
            // A program that draws random numbers differs from itself.
            if differs(Filling::One(place))?
                && !differs(Filling::None)?
                && differs(Filling::One(place))?
            {
                return Ok(Some(Fault {
                    kind: FaultKind::Unset,
                    line: Some(variable.line),
                    evidence: variable.name.clone(),
                }));
            }
        }
        Ok(None)
    }

    fn lack_of_room(
        &self,
        submission: &Submission,
        input: &[u8],
    ) -> Result<Option<Fault>, JudgeError> {
        let run = |program| {
            self.showing(
                submission,
                program,
                Choice::default(),
                submission.checking_limits(),
                input,
            )
        };
        let Showing::Printed(own) = run(&submission.program)? else { return Ok(None) };
        let other = |room| {
            let twin = submission.twins.roomier(room).filter(|(_, it)| it.keeps_meaning);
            Ok::<_, JudgeError>(match twin.map(|(program, _)| run(program)).transpose()? {
                Some(Showing::Printed(output)) if output != own => Some(output),
                _ => None,
            })
        };
        // A program that draws random numbers differs from itself. Letters outside ASCII may have been recoded.
        let is_steady =
            || run(&submission.program).map(|again| again == Showing::Printed(own.clone()));
        if !own.is_ascii() || other(Room::Both)?.is_none() || !is_steady()? {
            return Ok(None);
        }
        if let Some(output) = other(Room::Arrays)? {
            let line = submission.twins.roomier(Room::Arrays).and_then(|(_, it)| it.array_line);
            return Ok(Some(Fault {
                kind: FaultKind::ShortArray,
                line,
                evidence: excerpt(&output),
            }));
        }
        // With no value past the narrowest type, the difference has some other cause.
        let has_short = submission.source.bytes.windows(5).any(|word| word == b"short");
        let most = if has_short { i16::MAX.into() } else { f64::from(i32::MAX) };
        let is_large = |text: &[u8]| {
            tokens(text)
                .filter_map(|it| str::from_utf8(it).ok()?.parse::<f64>().ok())
                .any(|it| it.abs() > most)
        };
        let wider = other(Room::Integers)?.filter(|output| is_large(output) || is_large(input));
        Ok(wider.map(|output| Fault {
            kind: FaultKind::NarrowType,
            line: None,
            evidence: excerpt(&output),
        }))
    }
}
