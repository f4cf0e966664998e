//! The templates of a new problem, and what is said once it is made.

use super::document::{Document, cells, line, paragraph, table};
use super::locale::{Locale, tr};
use super::quoting::{as_argument, path_text};
use crate::problem::{FORMAT_FILE, MANIFEST_FILE};
use crate::tasks::new::NewReport;

/// Each one's path and text.
pub(crate) fn templates(locale: Locale) -> [(&'static str, &'static str); 6] {
    described(locale).map(|(path, text, _)| (path, text))
}

fn described(locale: Locale) -> [(&'static str, &'static str, String); 6] {
    macro_rules! translated {
        ($file:literal) => {
            match locale {
                Locale::En => include_str!(concat!("en/", $file)),
                Locale::Ro => include_str!(concat!("ro/", $file)),
            }
        };
    }
    let statement = match locale {
        Locale::En => "statement.en.md",
        Locale::Ro => "statement.ro.md",
    };
    [
        (
            FORMAT_FILE,
            translated!("input.format"),
            tr!(locale, "what an input looks like", "cum arată datele de intrare"),
        ),
        (
            MANIFEST_FILE,
            translated!("problem.toml"),
            tr!(locale, "limits and subtasks", "limite și subtaskuri"),
        ),
        (statement, translated!("statement.md"), tr!(locale, "the statement", "enunțul")),
        (
            "solutions/reference.cpp",
            include_str!("reference.cpp"),
            tr!(locale, "a right solution", "o soluție corectă"),
        ),
        ("examples/1.in", "4\n3 10 7 8\n", tr!(locale, "an example", "un exemplu")),
        ("examples/1.ok", "18\n", tr!(locale, "its answer", "răspunsul lui")),
    ]
}

pub(crate) fn document(locale: Locale, report: &NewReport) -> Document {
    let problem = as_argument(&report.folder);
    vec![
        paragraph(tr!(
            locale,
            "Made a working problem in {}. Edit it into yours:",
            "Am creat în {} o problemă care funcționează. Transform-o în problema ta:",
            path_text(&report.folder)
        )),
        table(None, described(locale).map(|(path, _, purpose)| cells([path, &purpose]))),
        paragraph(tr!(
            locale,
            "Read it with: ciur show {problem}",
            "Citește-o cu: ciur show {problem}"
        )),
        line(tr!(
            locale,
            "Check it with: ciur verify {problem}",
            "Verific-o cu: ciur verify {problem}"
        )),
    ]
}
