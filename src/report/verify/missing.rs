//! Offers the test that a problem lacks.

use std::path::PathBuf;

use crate::judge::failing::Failing;
use crate::judge::suite::Origin;
use crate::problem::{EXTRA_TESTS_FOLDER, MANIFEST_FILE, Problem};
use crate::report::document::{Block, Document, line};
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{clipped, path_text, shown};

pub(crate) fn folder_for_missing_test(problem: &Problem, origin: Option<Origin>) -> PathBuf {
    problem.location(if origin == Some(Origin::Fixed) { "tests" } else { EXTRA_TESTS_FOLDER })
}

pub(super) fn nothing_to_offer(locale: Locale, problem: &Problem) -> Block {
    line(if problem.has_format() && problem.manifest.reference.is_some() {
        tr!(
            locale,
            "A hunt found no input that it fails: write that test by hand, or declare it accepted.",
            "Căutarea nu a găsit date pe care să greșească: scrie tu testul sau declar-o corectă."
        )
    } else {
        tr!(
            locale,
            "With a format and a reference, ciur can hunt for the missing test.",
            "Cu un format și o soluție de referință, ciur poate căuta testul care lipsește."
        )
    })
}

pub(super) fn offer(
    locale: Locale,
    failing: &Failing,
    problem: &Problem,
    origin: Option<Origin>,
    saved: Option<&str>,
) -> Document {
    let saved = saved
        .map(|name| tr!(locale, "Saved as {}. ", "Am salvat datele în {}. ", clipped(name, 100)));
    let folder = path_text(&folder_for_missing_test(problem, origin));
    let advice = match origin {
        Some(Origin::Fixed) => tr!(
            locale,
            "Put it in {folder}, and give it points or a subtask in {MANIFEST_FILE} if that lists the tests.",
            "Pune-le în {folder} și dă-le puncte sau un subtask în {MANIFEST_FILE}, dacă testele sunt enumerate acolo."
        ),
        _ => tr!(
            locale,
            "Put it in {folder}, where it is scored beside the generated tests.",
            "Pune-le în {folder}, unde sunt punctate pe lângă testele generate."
        ),
    };
    vec![
        line(tr!(locale, "It fails on:", "Greșește pe:")),
        shown(&failing.input),
        line(saved.unwrap_or_default() + &advice),
    ]
}
