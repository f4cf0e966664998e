//! The grades as one HTML page that needs no other file.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use super::columns::{columns, figures, origin, result, summary};
use crate::judge::reduce::Reduction;
use crate::problem::Problem;
use crate::report::document::Document;
use crate::report::errors::excuse;
use crate::report::html::render;
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{harmless, joined, sample};
use crate::report::{failing, verdicts};
use crate::tasks::grade::{Grade, GradeReport};

const STYLE: &str = include_str!("page.css");

pub(crate) fn html(locale: Locale, problem: &Problem, report: &GradeReport) -> String {
    let title = tr!(locale, "Grades for {}", "Punctaje la {}", harmless(&problem.manifest.name));
    // A browser drops carriage returns before it checks the hash.
    let style = STYLE.replace('\r', "");
    let policy = format!(
        "default-src 'none'; style-src 'sha256-{}'; base-uri 'none'; form-action 'none'",
        BASE64_STANDARD.encode(Sha256::digest(&style))
    );
    let page = html! {
        (DOCTYPE)
        html lang=(locale.code()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(policy);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(&style)) }
            }
            body {
                h1 { (title) }
                p { (summary(locale, report)) " " (origin(locale, report.origin)) }
                (scores(locale, report))
                @if !report.hard_tests.is_empty() { (hard_tests(locale, report)) }
                @if !report.grades.iter().all(Grade::passes) { (failures(locale, problem, report)) }
                footer { "ciur " (env!("CARGO_PKG_VERSION")) }
            }
        }
    };
    page.into_string()
}

fn scores(locale: Locale, report: &GradeReport) -> Markup {
    let columns = columns(locale, report);
    html! {
        table #scores {
            thead { tr {
                th { (tr!(locale, "Pupil", "Elev")) }
                @for (name, most) in &columns {
                    th.figure { (name) small { (tr!(locale, "of {most}", "din {most}")) } }
                }
                th { (tr!(locale, "Result", "Rezultat")) }
            } }
            tbody { @for (place, grade) in report.grades.iter().enumerate() { tr {
                th { (harmless(&grade.pupil)) }
                @for (figure, (_, most)) in figures(report, grade).into_iter().zip(&columns) {
                    @match figure {
                        None => td.figure { "–" },
                        Some(figure) if figure >= *most => td.figure.full { (figure.to_string()) },
                        Some(0.0) => td.figure.zero { "0" },
                        Some(figure) => td.figure.part { (figure.to_string()) },
                    }
                }
                td {
                    @if grade.passes() { (result(locale, grade)) }
                    @else { a href={ "#pupil-" (place) } { (result(locale, grade)) } }
                }
            } } }
        }
    }
}

fn hard_tests(locale: Locale, report: &GradeReport) -> Markup {
    let ran = report.grades.iter().filter(|grade| grade.marking.is_ok()).count();
    html! {
        h2 { (tr!(locale, "The tests that most pupils fail", "Testele picate de cei mai mulți elevi")) }
        table #hard-tests {
            thead { tr {
                th { "Test" }
                th { (tr!(locale, "Programs that fail it", "Programe care îl pică")) }
                th { (tr!(locale, "Most often", "Cel mai des")) }
            } }
            tbody { @for test in &report.hard_tests { tr {
                th {
                    (harmless(&test.name))
                    @if !test.subtasks.is_empty() { " " small { "subtask " (joined(&test.subtasks, ", ")) } }
                }
                td {
                    progress value=(test.failed) max=(ran) {}
                    (tr!(locale, " {} of {ran}", " {} din {ran}", test.failed))
                }
                td { (verdicts::name(locale, test.verdict)) }
            } } }
        }
    }
}

fn failures(locale: Locale, problem: &Problem, report: &GradeReport) -> Markup {
    let failed = report.grades.iter().enumerate().filter(|(_, grade)| !grade.passes());
    html! {
        h2 { (tr!(locale, "Where each one goes wrong", "Unde greșește fiecare")) }
        @for (place, grade) in failed {
            @let about = joined(grade.source.iter().chain([&result(locale, grade)]), " · ");
            section id={ "pupil-" (place) } {
                h3 { (harmless(&grade.pupil)) " " small { (harmless(&about)) } }
                (render(&failure(locale, problem, grade)))
            }
        }
    }
}

pub(in crate::report) fn failure(locale: Locale, problem: &Problem, grade: &Grade) -> Document {
    let found = match &grade.marking {
        Ok(marking) => &marking.failure,
        Err(trouble) => return excuse(locale, trouble).complaint.document,
    };
    let Some(found) = found else { return Vec::new() };
    let label = match found.reduction {
        Reduction::Smallest => {
            tr!(locale, "The smallest failing input", "Cele mai mici date pe care greșește")
        }
        Reduction::Shrunk => {
            tr!(locale, "Failing input, made smaller", "Date de intrare, micșorate")
        }
        Reduction::Unchanged => tr!(locale, "Failing input", "Date de intrare"),
        Reduction::NotRepeated => {
            tr!(locale, "Input that failed only once", "Date pe care a greșit doar o dată")
        }
    };
    let input = vec![sample(label, &found.failing.input)];
    [input, failing::evidence_of(locale, problem, found), failing::causes(locale, problem, found)]
        .concat()
}
