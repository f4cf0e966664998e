//! A class's grades: as a table, a sheet, a page or JSON.

mod columns;
mod page;
mod sheet;

use serde::Serialize;

pub(crate) use page::html;
pub(crate) use sheet::csv;

use super::document::{Document, Tone, cells, line, paragraph, table};
use super::errors::{ComplaintJson, excuse};
use super::hints::{self, HintJson};
use super::judge::{FailureJson, NotRunJson};
use super::locale::{Locale, tr};
use super::quoting::clipped;
use super::verdicts;
use crate::problem::{Problem, Verdict};
use crate::tasks::grade::{Grade, GradeReport};
use crate::tasks::{Marking, Points};
use columns::{columns, figures};
pub(super) use columns::{origin, result, summary};
pub(super) use page::failure;

/// Where the sheet and the page were saved.
#[derive(Serialize)]
pub(crate) struct Saved {
    pub(crate) csv: String,
    pub(crate) html: String,
}

pub(crate) fn document(locale: Locale, report: &GradeReport) -> Document {
    let columns = columns(locale, report);
    let names = columns.iter().map(|(name, _)| name.clone());
    let head = [tr!(locale, "Pupil", "Elev")].into_iter().chain(names);
    let row = |grade: &Grade| {
        let figures =
            figures(report, grade).into_iter().zip(&columns).map(|(figure, (_, most))| {
                figure.map_or_else(|| "-".to_owned(), |figure| format!("{figure}/{most}"))
            });
        let mut row = cells([clipped(&grade.pupil, 40)].into_iter().chain(figures));
        row.push(Tone::good_if(grade.passes()).of(result(locale, grade)));
        row
    };
    let head = cells(head.chain([tr!(locale, "Result", "Rezultat")]));
    vec![table(Some(head), report.grades.iter().map(row)), paragraph(summary(locale, report))]
}

pub(crate) fn conclusion(locale: Locale, report: &GradeReport, saved: &Saved) -> Document {
    let [csv, html] = [&saved.csv, &saved.html].map(|name| clipped(name, 300));
    vec![
        line(tr!(
            locale,
            "The scores are in {csv}. Open {html} to see where each one goes wrong.",
            "Punctajele sunt în {csv}. Deschide {html} ca să vezi unde greșește fiecare."
        )),
        paragraph(origin(locale, report.origin)),
        line(verdicts::confinement(locale, report.confinement)),
    ]
}

#[derive(Serialize)]
struct PupilJson<'a> {
    name: &'a str,
    source: &'a Option<String>,
    #[serde(flatten)]
    marking: Option<&'a Marking>,
    #[serde(flatten)]
    not_run: Option<NotRunJson<Option<Points>>>,
    hints: Vec<HintJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<FailureJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<ComplaintJson>,
}

pub(crate) fn json<'a>(
    locale: Locale,
    problem: &Problem,
    report: &'a GradeReport,
    saved: &'a Saved,
) -> impl Serialize {
    #[derive(Serialize)]
    struct ClassJson<'a> {
        #[serde(flatten)]
        report: &'a GradeReport,
        pupils: Vec<PupilJson<'a>>,
        #[serde(flatten)]
        saved: &'a Saved,
    }
    let pupils = report.grades.iter().map(|grade| {
        let marking = grade.marking.as_ref().ok();
        let found = marking.and_then(|marking| marking.failure.as_ref());
        let score = grade.score();
        let verdict = score.map(|_| Verdict::CompileError);
        PupilJson {
            name: &grade.pupil,
            source: &grade.source,
            marking,
            not_run: marking.is_none().then_some(NotRunJson {
                verdict,
                score,
                tests: [],
                subtasks: [],
            }),
            hints: hints::json(locale, problem, found),
            failure: found.map(|found| FailureJson::new(locale, found, None)),
            error: grade.marking.as_ref().err().map(|it| excuse(locale, it).complaint.json()),
        }
    });
    ClassJson { report, pupils: pupils.collect(), saved }
}
