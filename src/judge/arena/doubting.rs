//! Whether a failure is surely the program's, and if not, what is in doubt.

use std::collections::HashSet;

use super::Arena;
use crate::format::{Caution, Flaw, Format};
use crate::judge::failing::Failing;
use crate::judge::oddity::{Oddity, Usual};
use crate::judge::{JudgeError, compare, tokens};
use crate::problem::{Compare, Problem, ProblemError, Site, Verdict, are_alike};
use crate::run::FaultKind;

/// About what C++ streams get through, as pupils use them.
const STREAM_BYTES_A_SECOND: f64 = 40e6;
/// In different lines.
const LONG_LISTING: usize = 1000;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Doubt {
    /// The input may break one of these rules of the statement, which the format does not hold.
    Unread(Vec<String>),
    /// It goes further than any known input, where the statement gives no bound.
    Unbounded(Caution),
    /// It breaks this presumed rule.
    Outside(String),
    /// The second program has a fault on it too, as both would on an input that is not allowed.
    BothAtFault,
    /// The output may be another right one. This comparison would take it.
    SeveralAnswers(Option<Compare>),
    /// Only its blanks differ, and it is not known how the site weighs those.
    Spacing,
    /// It differs from a second program's only in a last decimal, or in how many there are.
    Rounding,
    /// The answer is from a second program that is itself at fault.
    SecondProgram,
    /// It differs from a second program, and nothing shows that the mistake is its own.
    EitherProgram,
    /// A number overflows, and the output is right even so.
    HarmlessOverflow,
    /// The time is over by so little that the site's computer may be within it.
    CloseTime,
    /// Only reading and writing so much takes half the time limit, so the site's tests may be shorter.
    LongText,
}

impl Doubt {
    pub(crate) fn is_of_input(&self) -> bool {
        matches!(self, Self::Unread(_) | Self::Unbounded(_) | Self::Outside(_))
    }
}

/// What is known of which inputs the statement allows.
pub(in crate::judge) struct Certainty {
    unread: Vec<String>,
    /// Each input with its answer.
    examples: Vec<(String, String)>,
    usual: Usual,
    is_imported: bool,
    cautions: Vec<Caution>,
    /// The format with the cautions added, and with the known inputs' ties if it was imported.
    cautious: Option<Format>,
}

impl Certainty {
    fn of(problem: &Problem) -> Result<Self, ProblemError> {
        let format = problem.format_if_any()?;
        let cautions = format.iter().flat_map(|it| it.cautions(|| problem.allowed_inputs()));
        let cautions: Vec<Caution> = cautions.collect();
        let usual = Usual::of(problem);
        // A format that a person wrote is taken at its word.
        let is_imported =
            problem.manifest.site.is_some() || format.as_ref().is_some_and(Format::presumes);
        let narrowed = |format: Format| {
            let has_distinct = usual.mentions("distinct") && !usual.mentions("neapărat");
            let ties = is_imported.then(|| format.ties(&problem.allowed_inputs(), has_distinct));
            let mut rules = cautions.iter().map(|it| &it.rule).chain(ties.iter().flatten());
            rules.try_fold(format, |all, rule| all.with_constraint(rule).ok())
        };
        let text = |path: &String| problem.text(path).ok()?;
        let examples = problem.examples()?.into_iter();
        Ok(Self {
            unread: problem.doubts()?,
            examples: examples.filter_map(|it| text(&it.input).zip(text(&it.answer?))).collect(),
            cautious: format.and_then(narrowed),
            usual,
            is_imported,
            cautions,
        })
    }

    pub(super) fn example_answer(&self, input: &[u8]) -> Option<&str> {
        let example =
            self.examples.iter().find(|(example, _)| are_alike(example.as_bytes(), input));
        example.map(|(_, answer)| answer.as_str())
    }

    fn breach(&self, input: &[u8]) -> Option<Doubt> {
        let Flaw::Broken { constraint, .. } =
            self.cautious.as_ref()?.validate(input, false).err()?.flaw
        else {
            return None;
        };
        let caution = self.cautions.iter().find(|caution| caution.rule == constraint.text);
        Some(caution.map_or(Doubt::Outside(constraint.text), |it| Doubt::Unbounded(it.clone())))
    }
}

impl Arena<'_> {
    pub(super) fn certainty(&self) -> Result<&Certainty, JudgeError> {
        if let Some(certainty) = self.certainty.get() {
            return Ok(certainty);
        }
        let certainty = Certainty::of(self.problem)?;
        Ok(self.certainty.get_or_init(|| certainty))
    }

    /// The format of the inputs that are surely allowed; `None` if no new input can be.
    pub(crate) fn sure_format(&self) -> Result<Option<&Format>, JudgeError> {
        let certainty = self.certainty()?;
        Ok(certainty.cautious.as_ref().filter(|_| certainty.unread.is_empty()))
    }

    /// None for a sure failure.
    pub(crate) fn doubts(&self, failing: &Failing) -> Result<Vec<Doubt>, JudgeError> {
        let of_input =
            if failing.is_vouched { Vec::new() } else { self.doubts_of_input(&failing.input)? };
        Ok(of_input.into_iter().chain(self.doubt_of_verdict(failing)?).collect())
    }

    pub(crate) fn doubts_of_input(&self, input: &[u8]) -> Result<Vec<Doubt>, JudgeError> {
        let certainty = self.certainty()?;
        if self.is_known_allowed(input)? {
            return Ok(Vec::new());
        }
        let unread =
            (!certainty.unread.is_empty()).then(|| Doubt::Unread(certainty.unread.clone()));
        Ok(unread.into_iter().chain(certainty.breach(input)).collect())
    }

    fn is_known_allowed(&self, input: &[u8]) -> Result<bool, JudgeError> {
        Ok(self.problem.questions.allow(input) == Some(true)
            || self.certainty()?.example_answer(input).is_some())
    }

    fn doubt_of_verdict(&self, failing: &Failing) -> Result<Option<Doubt>, JudgeError> {
        let Failing { input, outcome, .. } = failing;
        let manifest = &self.problem.manifest;
        if manifest.site.is_some() && !failing.is_vouched {
            if outcome.is_borderline() {
                return Ok(Some(Doubt::CloseTime));
            } else if outcome.verdict == Verdict::TimeLimit && self.is_mostly_text(failing)?
                || self.is_cut_listing(failing)?
            {
                return Ok(Some(Doubt::LongText));
            }
        }
        if failing.fault.is_some() || outcome.verdict == Verdict::RuntimeError {
            return self.doubt_of_fault(failing);
        }
        let output = outcome.output.as_deref().unwrap_or_default();
        let is_by_answer = matches!(outcome.verdict, Verdict::WrongAnswer | Verdict::NoOutput);
        if !is_by_answer || self.problem.questions.accept(input, output) == Some(false) {
            return Ok(None);
        }
        if outcome.verdict == Verdict::WrongAnswer && manifest.lacks_checker() {
            let answer = failing.answer.as_deref().unwrap_or_default();
            return Ok(Some(Doubt::SeveralAnswers(compare::that_takes(output, answer))));
        }
        if manifest.site == Some(Site::Pbinfo)
            && outcome.difference.as_ref().is_some_and(|it| it.is_layout_only)
        {
            return Ok(Some(Doubt::Spacing));
        }
        let is_seconds = self.is_answered_by_second(input)?;
        let is_near = |answer: &[u8]| compare::differs_in_rounding(output, answer);
        if is_seconds
            && manifest.checker.is_none()
            && failing.answer.as_deref().is_some_and(is_near)
        {
            return Ok(Some(Doubt::Rounding));
        }
        let usual = &self.certainty()?.usual;
        let is_odder = || {
            let of_answer = failing.answer.as_deref().and_then(|it| usual.oddity(input, it));
            of_answer.is_some_and(|odd| {
                odd <= Oddity::Negative && usual.oddity(input, output).is_none_or(|own| odd < own)
            })
        };
        let has_failed = self.failed_example.get().is_some();
        Ok((is_seconds && (has_failed || is_odder() || self.has_second_fault(input)?))
            .then_some(Doubt::SecondProgram))
    }

    /// Whether only reading the input and writing its answer takes half the time limit.
    fn is_mostly_text(&self, failing: &Failing) -> Result<bool, JudgeError> {
        let Failing { input, outcome, answer, .. } = failing;
        let most = STREAM_BYTES_A_SECOND * self.problem.manifest.seconds() / 2.0;
        let is_long = |text: &[u8]| (input.len() + text.len()) as f64 > most;
        let printed = outcome.output.as_deref().unwrap_or_default();
        Ok(match answer {
            Some(answer) => is_long(answer),
            // An endless loop prints much too, but then the reference ends, and prints little.
            None if self.can_answer() && is_long(printed) => {
                self.answer_in_time(input)?.ok().is_none_or(|answer| is_long(&answer))
            }
            None => is_long(&[]),
        })
    }

    /// Whether a program was stopped while it listed, say, all the paths of a larger graph than any
    /// example's. A statement seldom bounds how many there are, and an endless loop repeats itself.
    fn is_cut_listing(&self, failing: &Failing) -> Result<bool, JudgeError> {
        let Failing { input, outcome, answer, .. } = failing;
        let is_cut = matches!(outcome.verdict, Verdict::TimeLimit | Verdict::OutputLimit);
        if !is_cut || answer.is_some() || !self.problem.has_answers_of_several_lines() {
            return Ok(false);
        }
        let values = tokens(input).count();
        let examples = &self.certainty()?.examples;
        let is_larger = examples.iter().all(|(own, _)| tokens(own.as_bytes()).count() < values);
        let lines = outcome.output.as_deref().unwrap_or_default().split(|&byte| byte == b'\n');
        let different: HashSet<&[u8]> = lines.take(2 * LONG_LISTING).collect();
        Ok(is_larger && different.len() >= LONG_LISTING.max(values))
    }

    fn doubt_of_fault(&self, failing: &Failing) -> Result<Option<Doubt>, JudgeError> {
        let Failing { input, outcome, answer, fault, .. } = failing;
        if !self.certainty()?.is_imported {
            return Ok(None);
        }
        let is_open = !failing.is_vouched && !self.is_known_allowed(input)?;
        if is_open && self.has_second_fault(input)? {
            return Ok(Some(Doubt::BothAtFault));
        }
        let is_right = outcome
            .output
            .as_ref()
            .zip(answer.as_ref())
            .is_some_and(|(output, answer)| are_alike(output, answer));
        let has_overflowed = fault.as_ref().is_some_and(|it| it.kind == FaultKind::Overflow);
        Ok((has_overflowed && is_right && !self.is_second_spoilt(input, answer.as_deref())?)
            .then_some(Doubt::HarmlessOverflow))
    }

    /// Whether only a second program says that the output is wrong, on an imported problem. That is
    /// often another pupil's, and as likely to be wrong, so a cause must be found in the solution.
    pub(crate) fn is_word_against_word(&self, failing: &Failing) -> Result<bool, JudgeError> {
        let (certainty, input) = (self.certainty()?, &failing.input);
        let output = failing.outcome.output.as_deref().unwrap_or_default();
        // A negative or an empty output is unusual, but can be the right one.
        let is_odd = |text: &[u8]| {
            certainty.usual.oddity(input, text).is_some_and(|it| it <= Oddity::Sentinel)
        };
        Ok(certainty.is_imported
            && failing.outcome.verdict == Verdict::WrongAnswer
            && !failing.is_vouched
            && self.is_answered_by_second(input)?
            && self.problem.questions.accept(input, output).is_none()
            && (!is_odd(output) || failing.answer.as_deref().is_some_and(is_odd)))
    }
}
