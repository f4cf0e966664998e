//! The end of a hunt, after its failing input if it found one.

use super::compiling;
use serde::Serialize;

use super::document::{Document, Tone, line, paragraph};
use super::failing;
use super::hints::{self, HintJson};
use super::locale::{Locale, Noun, VALUES, tr};
use super::questions::{self, QuestionJson};
use crate::problem::{Problem, Question, Verdict};
use crate::tasks::hunt::HuntReport;

pub(super) const INPUTS: Noun = Noun(["input", "inputs"], ["set de date", "seturi de date"]);

pub(crate) fn conclusion(locale: Locale, problem: &Problem, report: &HuntReport) -> Document {
    if let Some(refused) = &report.compile_error {
        return compiling::does_not_compile(locale, &refused.file, &refused.error);
    }
    let Some(found) = &report.failure else { return nothing_found(locale, report) };
    let mut document = failing::causes(locale, problem, found);
    document.extend(questions::document(locale, problem, &found.questions));
    document.push(paragraph(tr!(
        locale,
        "Found after {}. Repeat this hunt with --seed {}.",
        "Am încercat {}. Repetă căutarea cu --seed {}.",
        INPUTS.count(locale, report.runs),
        report.seed
    )));
    document
}

fn nothing_found(locale: Locale, report: &HuntReport) -> Document {
    let mut tried = tr!(
        locale,
        "ciur tried {}, the longest with {} (--seed {})",
        "ciur a încercat {}; cel mai lung are {} (--seed {})",
        INPUTS.count(locale, report.runs),
        VALUES.count(locale, report.largest),
        report.seed
    );
    tried += &match report.checked {
        0 => ".".to_owned(),
        checked => tr!(
            locale,
            ", and on {checked} it watched for indices outside arrays and numbers too large for their type.",
            ", iar la {checked} a urmărit dacă vreun indice iese din vector sau vreun număr nu încape în tipul lui."
        ),
    };
    let title =
        tr!(locale, "No failing input was found.", "Nu s-au găsit date pe care să greșească.");
    let mut document = vec![paragraph(Tone::Good.of(title)), line(tried)];
    if let unanswered @ 1.. = report.unanswered {
        document.push(line(tr!(locale,
            "The reference is too slow for large inputs, or crashes on them, so for {unanswered} of the inputs the answer was not checked.",
            "Pe date mari, referința este prea lentă sau se oprește cu eroare, așa că la {unanswered} dintre seturi răspunsul nu a fost verificat."
        )));
    }
    if let refused @ 1.. = report.refused {
        document.push(line(tr!(locale,
            "The reference crashed on {refused} more, so the statement may not allow those. They were left out.",
            "Pe încă {refused}, referința s-a oprit cu eroare, deci poate că enunțul nu le permite. Au fost lăsate deoparte."
        )));
    }
    document.push(line(tr!(
        locale,
        "That is no proof that the program is right.",
        "Aceasta nu dovedește că programul este corect."
    )));
    document
}

pub(crate) fn json<'a>(
    locale: Locale,
    problem: &Problem,
    report: &'a HuntReport,
    saved_as: Option<&'a str>,
) -> impl Serialize {
    json_with(
        locale,
        problem,
        report,
        report.failure.iter().flat_map(|found| &found.questions),
        saved_as,
    )
}

pub(super) fn json_with<'a>(
    locale: Locale,
    problem: &Problem,
    report: &'a HuntReport,
    asked: impl Iterator<Item = &'a Question>,
    saved_as: Option<&'a str>,
) -> impl Serialize {
    /// A source that does not compile fails on no input in particular.
    #[derive(Serialize)]
    struct NoInput {
        verdict: Verdict,
        input: &'static str,
        expected: &'static str,
        got: &'static str,
    }
    #[derive(Serialize)]
    struct FoundJson<'a> {
        #[serde(flatten)]
        no_input: Option<NoInput>,
        hints: Vec<HintJson>,
        saved_as: Option<&'a str>,
    }
    #[derive(Serialize)]
    struct HuntJson<'a> {
        found: bool,
        sure: bool,
        questions: Vec<QuestionJson<'a>>,
        #[serde(flatten)]
        report: &'a HuntReport,
        #[serde(flatten)]
        details: Option<FoundJson<'a>>,
    }
    let no_input = NoInput { verdict: Verdict::CompileError, input: "", expected: "", got: "" };
    let details = report.has_found().then(|| FoundJson {
        no_input: report.compile_error.as_ref().map(|_| no_input),
        hints: match &report.compile_error {
            Some(refused) => hints::of_compile_error(locale, &refused.error),
            None => hints::json(locale, problem, report.failure.as_ref()),
        },
        saved_as,
    });
    let questions = questions::json(locale, asked);
    HuntJson { found: report.has_found(), sure: report.is_sure(), questions, report, details }
}
