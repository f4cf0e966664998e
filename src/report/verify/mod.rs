//! What verifying a problem found.

mod details;
mod findings;
mod missing;

use serde::Serialize;

pub(crate) use missing::folder_for_missing_test;

use super::code::Code;
use super::document::{Document, Tone, cells, paragraph, table};
use super::errors::Complaint;
use super::locale::{Locale, Noun, TESTS, tr};
use super::quoting::clipped;
use super::verdicts;
use crate::judge::verify::Issue;
use crate::problem::Problem;
use crate::tasks::verify::{SolutionResult, VerifyReport};
use details::Details;

const ERRORS: Noun = Noun(["error", "errors"], ["eroare", "erori"]);
const WARNINGS: Noun = Noun(["warning", "warnings"], ["avertisment", "avertismente"]);

/// A report, and for each of its issues the file that holds the test it offers, if any.
pub(crate) struct Verified<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) report: &'a VerifyReport,
    pub(crate) saved: Vec<Option<String>>,
}

impl Verified<'_> {
    fn issues(&self, locale: Locale) -> impl Iterator<Item = (&Issue, Complaint, Option<&str>)> {
        self.report.issues.iter().zip(&self.saved).map(move |(issue, saved)| {
            let saved = saved.as_deref();
            (
                issue,
                findings::describe(locale, issue, self.problem, self.report.origin, saved),
                saved,
            )
        })
    }

    pub(crate) fn document(&self, locale: Locale) -> Document {
        let report = self.report;
        let row = |SolutionResult { file, verdict, score, slowest }: &SolutionResult| {
            let time = format!("{} ms", slowest.as_millis());
            cells([clipped(file, 60), score.to_string(), time, verdicts::name(locale, *verdict)])
        };
        let head = cells([
            tr!(locale, "solution", "soluție"),
            tr!(locale, "score", "punctaj"),
            tr!(locale, "slowest", "timp maxim"),
            "verdict".to_owned(),
        ]);
        let mut document = Vec::new();
        if !report.solutions.is_empty() {
            document.push(table(Some(head), report.solutions.iter().map(row)));
        }
        document.extend(self.issues(locale).flat_map(|(issue, complaint, _)| {
            if issue.is_error() { complaint.as_error(locale) } else { complaint.as_warning(locale) }
        }));
        let ending = match report.ok {
            true => {
                Tone::Good.of(tr!(locale, "The problem passes.", "Problema trece verificarea."))
            }
            false => {
                Tone::Bad.of(tr!(locale, "The problem is not ready.", "Problema nu este gata."))
            }
        };
        let counts = [(TESTS, report.tests), (ERRORS, report.errors), (WARNINGS, report.warnings)];
        let counts = counts.map(|(noun, count)| noun.count(locale, count));
        document.push(paragraph(ending + format!(" {}.", counts.join(", "))));
        document
    }

    pub(crate) fn json(&self, locale: Locale) -> impl Serialize {
        #[derive(Serialize)]
        struct FindingJson<'a> {
            code: Code,
            severity: &'static str,
            message: String,
            #[serde(flatten)]
            details: Option<Details<'a>>,
        }
        #[derive(Serialize)]
        struct VerifyJson<'a> {
            #[serde(flatten)]
            report: &'a VerifyReport,
            findings: Vec<FindingJson<'a>>,
        }
        let findings = self.issues(locale).map(|(issue, complaint, saved)| FindingJson {
            code: complaint.code,
            severity: if issue.is_error() { "error" } else { "warning" },
            message: complaint.message(),
            details: Details::of(locale, issue, saved),
        });
        VerifyJson { report: self.report, findings: findings.collect() }
    }
}
