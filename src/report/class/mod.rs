//! A class's grades: as a table, a sheet, a page or JSON.

mod columns;
mod findings;
mod page;
mod sections;
mod sheet;
pub(crate) mod totals;

use serde::Serialize;

pub(crate) use page::{html, pupils_pages};
pub(crate) use sheet::{csv, totals_csv};

use super::document::{Document, Tone, cells, line, paragraph, table};
use super::errors::{ComplaintJson, excuse};
use super::hints::{self, HintJson};
use super::judge::{FailureJson, NotRunJson};
use super::locale::{Locale, tr};
use super::quoting::clipped;
use super::verdicts;
use crate::problem::Verdict;
use crate::tasks::grade::{ClassReport, Grade, GradeReport, HandedFile};
use crate::tasks::{Marking, Points};
use columns::{columns, figures};
pub(super) use columns::{origin, result, summary};
pub(crate) use findings::all as findings;
pub(super) use findings::{basis, usage};
pub(super) use sections::{anchor, failure, lessons, listing, totals_table};

/// Where the sheet and the page were saved.
#[derive(Serialize)]
pub(crate) struct Saved {
    pub(crate) csv: String,
    pub(crate) html: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) pages: Option<String>,
}

/// For a class on one problem.
pub(crate) fn document(locale: Locale, class: &ClassReport) -> Document {
    let report = &class.problems[0];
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
    let scores =
        vec![table(Some(head), report.grades.iter().map(row)), paragraph(summary(locale, report))];
    [scores, findings::all(locale, class)].concat()
}

pub(crate) fn conclusion(locale: Locale, class: &ClassReport, saved: &Saved) -> Document {
    let [csv, html] = [&saved.csv, &saved.html].map(|name| clipped(name, 300));
    let mut document = vec![paragraph(tr!(
        locale,
        "The scores are in {csv}. Open {html} to see where each one goes wrong.",
        "Punctajele sunt în {csv}. Deschide {html} ca să vezi unde greșește fiecare."
    ))];
    let pages = saved.pages.as_deref().map(|folder| clipped(folder, 300));
    document.extend(pages.map(|folder| {
        line(tr!(
            locale,
            "Each pupil's own page is in {folder}.",
            "Pagina fiecărui elev este în {folder}."
        ))
    }));
    let mut origins: Vec<_> = class.problems.iter().map(|it| it.origin).collect();
    origins.dedup();
    match origins[..] {
        [only] => document.push(paragraph(origin(locale, only))),
        _ => {
            document.extend(class.problems.iter().map(|it| {
                paragraph(format!("{}: {}", findings::name(it), origin(locale, it.origin)))
            }))
        }
    }
    document.push(line(verdicts::confinement(locale, class.problems[0].confinement)));
    document
}

#[derive(Serialize)]
struct PupilJson<'a> {
    name: &'a str,
    source: Option<&'a str>,
    unused: Vec<&'a HandedFile>,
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

pub(crate) fn json<'a>(locale: Locale, class: &'a ClassReport, saved: &'a Saved) -> impl Serialize {
    #[derive(Serialize)]
    struct ClassJson<'a> {
        #[serde(flatten)]
        report: &'a GradeReport,
        pupils: Vec<PupilJson<'a>>,
        similar: Vec<totals::SimilarJson<'a>>,
        #[serde(flatten)]
        saved: &'a Saved,
    }
    let report = &class.problems[0];
    let pupils = report.grades.iter().zip(&class.pupils).map(|(grade, files)| {
        let marking = grade.marking.as_ref().ok();
        let found = marking.and_then(|marking| marking.failure.as_ref());
        let score = grade.score();
        let verdict = score.map(|_| Verdict::CompileError);
        PupilJson {
            name: &grade.pupil,
            source: grade.path(),
            unused: files.unused().collect(),
            marking,
            not_run: marking.is_none().then_some(NotRunJson {
                verdict,
                score,
                tests: [],
                subtasks: [],
            }),
            hints: hints::json(locale, &report.problem, found),
            failure: found.map(|found| FailureJson::new(locale, found, None)),
            error: grade.marking.as_ref().err().map(|it| excuse(locale, it).complaint.json()),
        }
    });
    ClassJson { report, pupils: pupils.collect(), similar: totals::similar(class), saved }
}
