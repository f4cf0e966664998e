//! Likely causes of a failure. Each rests on evidence and carries it; without any, there is none.

mod boundary;
mod extra_text;
mod files;
mod growth;
mod remainder;
mod repaired;
mod room;
mod spelling;

pub(crate) use boundary::NumberType;
pub(crate) use growth::{Measure, Timing};

use super::failing::Failing;
use super::suspects::{Evidence, Suspect};
use super::{Arena, JudgeError, Submission};
use crate::format::Format;
use crate::problem::Verdict;
use crate::run::{Crash, Ending, Fault, FaultKind};
use crate::source::{Repair, Trap};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Hint {
    /// It reads `used`, or with `None` the keyboard, and the input is not there.
    ReadsElsewhere {
        used: Option<String>,
    },
    /// It writes to `used`, or with `None` the screen, and the answer does not belong there.
    WritesElsewhere {
        used: Option<String>,
    },
    /// The right answer is there, with this around it.
    ExtraText(String),
    /// The words are right but for their capitals, and this is the first that differs.
    LetterCase {
        got: String,
        wanted: String,
    },
    /// The same, but for a sign such as `!` at a word's end.
    OtherSign {
        got: String,
        wanted: String,
    },
    /// The right characters, but for the blanks, and this is the first line that differs.
    Spacing {
        got: String,
        wanted: String,
    },
    /// The right numbers, with other zeros or decimals, and this is the first that differs.
    NumberForm {
        got: String,
        wanted: String,
    },
    Fault(Fault),
    /// The checking build stops there, but nothing shows that the wrong output comes of it.
    Also(Fault),
    /// It passes with this repair, whose first change is on `line`.
    Repaired {
        repair: Repair,
        line: u32,
    },
    Suspect(Suspect),
    Trap {
        trap: Trap,
        line: u32,
    },
    ValuePastType {
        kind: NumberType,
        right_at: i128,
        wrong_at: i128,
    },
    AnswerPastType {
        kind: NumberType,
        answer: i128,
        got: i128,
    },
    /// With 64 bits for every integer, it passes.
    RightWhenWider,
    /// It needs `count` values in a line to fail, and `line` has an array of `size`.
    CountPastArray {
        size: usize,
        count: usize,
        line: u32,
    },
    /// It needs a text of `length` to fail, and `line` has a `char` array of `size`.
    TextPastArray {
        size: usize,
        length: usize,
        line: u32,
    },
    /// It printed `got`, which is the answer less this modulus from its source.
    NegativeRemainder {
        got: i128,
        modulus: i128,
    },
    TooSlow {
        measure: Measure,
        timings: Vec<Timing>,
    },
    /// It runs out of time on a few small values.
    EndlessLoop {
        line: Option<u32>,
    },
}

impl Hint {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::ReadsElsewhere { .. } | Self::WritesElsewhere { .. } => "wrong-file",
            Self::ExtraText(_) => "extra-text",
            Self::ValuePastType { .. } | Self::AnswerPastType { .. } | Self::RightWhenWider => {
                "overflow"
            }
            Self::CountPastArray { .. } | Self::TextPastArray { .. } => "out-of-bounds",
            Self::NegativeRemainder { .. } => "negative-remainder",
            Self::TooSlow { .. } => "too-slow",
            Self::EndlessLoop { .. } => "endless-loop",
            Self::LetterCase { .. } => "letter-case",
            Self::OtherSign { .. } => "other-sign",
            Self::Spacing { .. } => "spacing",
            Self::NumberForm { .. } => "number-form",
            Self::Suspect(_) => "suspect-line",
            Self::Trap { .. } => "likely-typo",
            Self::Repaired { repair, .. } => match repair {
                Repair::QuickStreams => "slow-streams",
                Repair::SyncedStreams => "mixed-streams",
                Repair::StandardFormats => "windows-only",
                Repair::WideBytes => "overflow",
            },
            Self::Fault(fault) | Self::Also(fault) => match fault.kind {
                FaultKind::Overflow | FaultKind::NarrowType => "overflow",
                FaultKind::Unset => "uninitialised",
                FaultKind::OutOfBounds | FaultKind::ShortArray => "out-of-bounds",
                FaultKind::DivisionByZero => "division-by-zero",
                FaultKind::StackOverflow => "stack-overflow",
                FaultKind::MissingReturn => "missing-return",
                FaultKind::Other => "fault",
            },
        }
    }

    pub(crate) fn line(&self) -> Option<u32> {
        match self {
            Self::Fault(fault) | Self::Also(fault) => fault.line,
            Self::CountPastArray { line, .. }
            | Self::TextPastArray { line, .. }
            | Self::Repaired { line, .. }
            | Self::Trap { line, .. }
            | Self::Suspect(Suspect { line, .. }) => Some(*line),
            Self::EndlessLoop { line } => *line,
            _ => None,
        }
    }

    /// False for what is only worth knowing too.
    pub(crate) fn is_cause(&self) -> bool {
        !matches!(self, Self::Also(_) | Self::Trap { .. })
    }

    /// Whether it shows a mistake in this program, and not only where it parts from another.
    pub(crate) fn is_proof(&self) -> bool {
        match self {
            Self::Suspect(Suspect { evidence, .. }) => {
                // A far-fetched edit may only copy the other program's mistake.
                matches!(evidence, Evidence::Mends { slip, right, all, .. } if right == all && slip.is_common())
            }
            _ => self.is_cause(),
        }
    }
}

/// The hints for `failing`, which was shrunk from `original`.
pub(crate) fn gather(
    arena: &Arena,
    submission: &Submission,
    format: Option<&Format>,
    failing: &Failing,
    original: &Failing,
) -> Result<Vec<Hint>, JudgeError> {
    if let Some(fault) = &failing.fault {
        return Ok(vec![Hint::Fault(fault.clone())]);
    }
    let mut hints = files::hints(arena, submission, failing)?;
    hints.extend(spelling::hint(failing).or_else(|| extra_text::hint(failing)));
    // A program that never got its input goes wrong in ways that say nothing more.
    if !hints.is_empty() || failing.outcome.is_idle() {
        return Ok(hints);
    }
    if let Some(repaired) = repaired::hint(arena, submission, failing, original)? {
        return Ok(vec![repaired]);
    }
    let mut growth = None;
    if failing.outcome.verdict == Verdict::TimeLimit {
        growth = growth::hint(arena, submission, format, failing)?;
    }
    if let Some(slow @ Hint::TooSlow { .. }) = growth {
        return Ok(vec![slow]);
    }
    let boundary = format.map(|format| boundary::of_value(arena, submission, format, failing));
    let boundary = boundary.transpose()?.flatten();
    // One cause is named. A fault has a line, but may only follow from a value that did not fit.
    let mut fault = fault(arena, submission, failing)?;
    let is_proved =
        fault.as_ref().map(|it| room::proves(arena, submission, failing, it)).transpose()?;
    let also = fault.take_if(|_| is_proved == Some(false));
    let also = also.filter(|_| failing.outcome.verdict != Verdict::TimeLimit);
    let mut hint = match (fault, boundary) {
        (Some(fault), Some(boundary)) if fault.kind != FaultKind::Overflow => Some(boundary),
        (fault, boundary) => fault.map(Hint::Fault).or(boundary).or(growth),
    };
    if hint.is_none()
        && submission.source.language.habits().is_unchecked
        && submission.checking()?.is_none_or(|program| !program.sees_stray_writes())
    {
        hint = boundary::of_count(submission, failing);
    }
    if hint.is_none() && failing.outcome.verdict == Verdict::WrongAnswer {
        hint =
            remainder::hint(submission, failing).or_else(|| boundary::of_text(submission, failing));
    }
    if hint.is_none() && failing.outcome.verdict != Verdict::MemoryLimit {
        hint = arena.fault_like(FaultKind::Unset, submission, &failing.input)?.map(Hint::Fault);
    }
    if hint.is_none() && failing.outcome.verdict != Verdict::MemoryLimit {
        hint = room::hint(arena, submission, failing, original)?;
    }
    // A hint that lacks its evidence is left out, also when that is because of a cancellation.
    arena.cancel.check()?;
    // An overflow is no news once the value that does not fit has been named.
    let also =
        also.map(Hint::Also).filter(|also| hint.as_ref().is_none_or(|it| it.code() != also.code()));
    Ok(hint.into_iter().chain(also).collect())
}

/// What the checking build says of the input, or failing that the way the program crashed.
fn fault(
    arena: &Arena,
    submission: &Submission,
    failing: &Failing,
) -> Result<Option<Fault>, JudgeError> {
    let execution = &failing.outcome.execution;
    // Only Linux tells a full stack from any other bad access.
    let may_have_overflowed = match execution.ending {
        Ending::Crashed(Crash::StackOverflow) | Ending::MemoryLimit => true,
        Ending::Crashed(Crash::BadAccess) => !cfg!(target_os = "linux"),
        _ => false,
    };
    let has_overflowed = execution.ending == Ending::Crashed(Crash::StackOverflow);
    // The checks make each call larger, so their stack can overflow where the real one does not.
    let checked = arena.checked_run(submission, &failing.input, has_overflowed)?;
    let checked =
        checked.filter(|fault| fault.kind != FaultKind::StackOverflow || may_have_overflowed);
    Ok(checked
        .or_else(|| submission.program.fault(execution))
        .filter(|fault| fault.kind != FaultKind::Other || fault.line.is_some()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Slip;

    #[test]
    fn only_a_common_slip_that_mends_every_input_is_a_proof() {
        let is_proof = |slip, right| {
            let evidence = Evidence::Mends { slip, right, all: 9, edit: (1, String::new()) };
            Hint::Suspect(Suspect { line: 1, evidence }).is_proof()
        };
        assert!(is_proof(Slip::Strictness, 9));
        assert!(!is_proof(Slip::Strictness, 8));
        assert!(!is_proof(Slip::Operator, 9));
    }
}
