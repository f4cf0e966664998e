//! The end of judging one solution, after its score card and its failing input.

use super::compiling;
use serde::Serialize;

use super::document::{Document, line, paragraph};
use super::hints::{self, HintJson};
use super::locale::{Locale, tr};
use super::questions::{self, QuestionJson};
use super::{failing, verdicts};
use crate::judge::suite::Origin;
use crate::problem::{Problem, Verdict};
use crate::tasks::counterexample::Counterexample;
use crate::tasks::judge::JudgeReport;

pub(crate) fn hunted_on(locale: Locale, has_found: bool, is_sure: bool) -> Document {
    vec![paragraph(match has_found {
        true if !is_sure => tr!(
            locale,
            "It passed every test. A short hunt then raised a question.",
            "A trecut toate testele. După o scurtă căutare, ciur are o întrebare."
        ),
        true => tr!(
            locale,
            "It passed every test, but a short hunt then broke it.",
            "A trecut toate testele, dar o scurtă căutare a găsit apoi o greșeală."
        ),
        false => tr!(
            locale,
            "A short hunt found no mistake either. `ciur hunt` looks for longer.",
            "Nici după o căutare scurtă nu au apărut greșeli. `ciur hunt` caută mai mult."
        ),
    })]
}

pub(crate) fn conclusion(locale: Locale, problem: &Problem, report: &JudgeReport) -> Document {
    let judged = match report {
        JudgeReport::Ran(judged) => judged,
        JudgeReport::Refused { compile_error, .. } => {
            return compiling::does_not_compile(locale, &compile_error.file, &compile_error.error);
        }
    };
    let failure = judged.marking.failure.iter();
    let mut document: Document = failure
        .flat_map(|found| {
            [
                failing::causes(locale, problem, found),
                questions::document(locale, problem, &found.questions),
            ]
        })
        .flatten()
        .collect();
    let widened = judged.widened.map(|(language, limits)| {
        tr!(
            locale,
            "{} gets wider limits here ({}) than a real judge may give it.",
            "{} primește aici limite mai largi ({}) decât i-ar putea da un evaluator real.",
            language.name(),
            verdicts::limits(locale, limits)
        )
    });
    let mut notes = origin(locale, judged.marking.card.origin).into_iter().chain(widened);
    document.extend(notes.next().map(paragraph));
    document.extend(notes.map(line));
    document
}

fn origin(locale: Locale, origin: Origin) -> Option<String> {
    match origin {
        Origin::Fixed => None,
        Origin::Generated | Origin::Class => Some(tr!(
            locale,
            "These are ciur's own tests, not the official ones, so a real judge may score it differently.",
            "Acestea sunt testele lui ciur, nu cele oficiale, deci un evaluator real poate da alt punctaj."
        )),
        Origin::Examples => Some(tr!(
            locale,
            "This problem has only its examples, and they do not show how the program does on other cases, on large inputs, or how many points it gets. `ciur hunt` tries many more inputs.",
            "Problema are doar exemplele, iar ele nu arată cum se descurcă programul în alte cazuri sau pe date mari și nici câte puncte ia. `ciur hunt` încearcă mult mai multe date."
        )),
    }
}

#[derive(Serialize)]
pub(super) struct FailureJson<'a> {
    #[serde(flatten)]
    found: &'a Counterexample,
    sure: bool,
    questions: Vec<QuestionJson<'a>>,
    saved_as: Option<&'a str>,
}

impl<'a> FailureJson<'a> {
    pub(super) fn new(
        locale: Locale,
        found: &'a Counterexample,
        saved_as: Option<&'a str>,
    ) -> Self {
        Self {
            found,
            sure: found.is_sure(),
            questions: questions::json(locale, &found.questions),
            saved_as,
        }
    }
}

/// The keys of a score card, for a solution that never ran.
#[derive(Serialize)]
pub(super) struct NotRunJson<Score> {
    pub(super) verdict: Option<Verdict>,
    pub(super) score: Score,
    pub(super) tests: [(); 0],
    pub(super) subtasks: [(); 0],
}

pub(crate) fn json<'a>(
    locale: Locale,
    problem: &Problem,
    report: &'a JudgeReport,
    saved_as: Option<&'a str>,
) -> impl Serialize {
    #[derive(Serialize)]
    struct JudgeJson<'a> {
        #[serde(flatten)]
        report: &'a JudgeReport,
        #[serde(flatten)]
        not_run: Option<NotRunJson<u8>>,
        hints: Vec<HintJson>,
        #[serde(skip_serializing_if = "Option::is_none")]
        failure: Option<FailureJson<'a>>,
    }
    let (found, not_run) = match report {
        JudgeReport::Ran(judged) => (judged.marking.failure.as_ref(), None),
        JudgeReport::Refused { .. } => (
            None,
            Some(NotRunJson {
                verdict: Some(Verdict::CompileError),
                score: 0,
                tests: [],
                subtasks: [],
            }),
        ),
    };
    JudgeJson {
        report,
        not_run,
        hints: match report {
            JudgeReport::Refused { compile_error, .. } => {
                hints::of_compile_error(locale, &compile_error.error)
            }
            JudgeReport::Ran(_) => hints::json(locale, problem, found),
        },
        failure: found.map(|found| FailureJson::new(locale, found, saved_as)),
    }
}
