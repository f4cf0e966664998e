//! The tests that were pinned.

use super::document::{Document, line, paragraph};
use super::locale::{Locale, TESTS, tr};
use super::quoting::{clipped, path_text};
use crate::tasks::pin::PinReport;

pub(crate) fn document(locale: Locale, report: &PinReport) -> Document {
    let (file, cases) = (path_text(&report.file), TESTS.count(locale, report.cases));
    let mut document = vec![paragraph(match report.added {
        0 => tr!(
            locale,
            "{file} already pins {cases}. --again chooses afresh.",
            "În {file} sunt deja fixate {cases}. Cu --again se aleg din nou."
        ),
        added => tr!(
            locale,
            "{file} now pins {cases} ({added} new). They stay the same from now on.",
            "În {file} sunt acum fixate {cases} (noi: {added}). De acum ele nu se mai schimbă."
        ),
    })];
    for catch in &report.catches {
        let solution = clipped(&catch.file, 100);
        document.push(line(match catch.case.map(String::from) {
            Some(case) => tr!(locale, "Added {case}, which {solution} fails.", "Am adăugat {case}, pe care {solution} îl pică."),
            None => tr!(locale,
                "No input was found that {solution} fails. Write a test for it in extra-tests/.",
                "Nu am găsit date pe care {solution} să greșească. Scrie un test pentru ea în extra-tests/."),
        }));
    }
    document
}
