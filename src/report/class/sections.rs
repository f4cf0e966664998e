//! The parts of a class's report, as HTML.

use maud::{Markup, html};

use super::columns::{columns, figures, result};
use super::{findings, totals};
use crate::judge::reduce::Reduction;
use crate::problem::Problem;
use crate::report::document::Document;
use crate::report::errors::excuse;
use crate::report::html::render;
use crate::report::locale::{Locale, decimal, tr};
use crate::report::quoting::{harmless, joined, sample};
use crate::report::{failing, verdicts};
use crate::tasks::grade::{ClassReport, Grade, GradeReport};

/// No solution is this long, and a page of such files would not open.
const MOST_SHOWN_LINES: usize = 2000;

/// The id of a pupil's work on a problem.
pub(in crate::report) fn anchor(problem: usize, pupil: usize) -> String {
    format!("work-{problem}-{pupil}")
}

fn shade(figure: Option<f64>, most: f64) -> &'static str {
    match figure {
        None => "none",
        Some(figure) if figure >= most => "full",
        Some(0.0) => "zero",
        Some(_) => "part",
    }
}

fn shown(locale: Locale, figure: Option<f64>) -> String {
    figure.map_or("–".to_owned(), |figure| decimal(locale, figure))
}

/// Of the pupils at `places`. Each score links to its work.
pub(in crate::report) fn totals_table(
    locale: Locale,
    class: &ClassReport,
    places: std::ops::Range<usize>,
) -> Markup {
    let of = |most: f64| html! { small { (tr!(locale, "of {most}", "din {most}")) } };
    let has_doubts =
        class.problems.iter().flat_map(|it| &it.grades[places.clone()]).any(totals::is_in_doubt);
    html! {
        table.totals {
            thead { tr {
                th { (tr!(locale, "Pupil", "Elev")) }
                @for report in &class.problems { th.figure { (findings::name(report)) (of(report.max_score.0)) } }
                th.figure { "Total" (of(class.max_total().0)) }
            } }
            tbody { @for place in places { tr {
                th { (harmless(&class.pupils[place].name)) }
                @for (at, report) in class.problems.iter().enumerate() {
                    @let grade = &report.grades[place];
                    @let score = grade.score().map(|it| it.0);
                    td.figure.(shade(score, report.max_score.0)) { a href={ "#" (anchor(at, place)) } {
                        @if score.is_some() { (shown(locale, score)) } @else { small { (result(locale, grade)) } }
                        @if totals::is_in_doubt(grade) { "?" }
                    } }
                }
                td.figure { b { (decimal(locale, class.total(place).0)) } }
            } } }
        }
        @if has_doubts { p { small { (totals::doubt(locale)) } } }
    }
}

pub(super) fn scores(locale: Locale, report: &GradeReport, problem: usize) -> Markup {
    let columns = columns(locale, report);
    html! {
        table {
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
                    td.figure.(shade(figure, *most)) { (shown(locale, figure)) }
                }
                td {
                    @if grade.passes() { (result(locale, grade)) }
                    @else { a href={ "#" (anchor(problem, place)) } { (result(locale, grade)) } }
                }
            } } }
        }
    }
}

pub(super) fn hard_tests(locale: Locale, report: &GradeReport) -> Markup {
    let ran = report.grades.iter().filter(|grade| grade.marking.is_ok()).count();
    html! {
        h3 { (tr!(locale, "The tests that most pupils fail", "Testele picate de cei mai mulți elevi")) }
        table {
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

/// What the class has in common on one problem.
pub(in crate::report) fn lessons(locale: Locale, report: &GradeReport) -> Markup {
    html! {
        @if !report.shared_failures.is_empty() {
            h3 { (findings::shared_title(locale)) }
            table { tbody { @for shared in &report.shared_failures { tr {
                th { (findings::failure(locale, &shared.likeness)) }
                td.figure { (shared.pupils.len()) }
                td { (findings::names(&shared.pupils)) }
            } } } }
        }
        @if !report.similar.is_empty() {
            h3 { (findings::similar_title(locale)) }
            p { (findings::similar_caution(locale)) }
            @for group in &report.similar {
                @let grades = || group.iter().map(|&place| &report.grades[place]);
                details {
                    summary { (findings::names(grades().map(|it| &it.pupil))) }
                    div.texts.beside { @for grade in grades() { figure { figcaption { (harmless(&grade.pupil)) } (listing(grade)) } } }
                }
            }
        }
        @if !report.splits.is_empty() {
            h3 { (findings::splits_title(locale)) }
            (render(&findings::splits(locale, report)))
        }
    }
}

/// The source, with its lines numbered.
pub(in crate::report) fn listing(grade: &Grade) -> Markup {
    let text =
        grade.source.as_ref().and_then(|it| it.text.as_deref()).map(harmless).unwrap_or_default();
    html! {
        ol.listing {
            @for line in text.lines().take(MOST_SHOWN_LINES) { li { (line) } }
            @if text.lines().nth(MOST_SHOWN_LINES).is_some() { li { "…" } }
        }
    }
}

/// One pupil's work on one problem, under `title`.
pub(super) fn work(
    locale: Locale,
    class: &ClassReport,
    [problem, pupil]: [usize; 2],
    title: &str,
) -> Markup {
    let report = &class.problems[problem];
    let grade = &report.grades[pupil];
    let score = grade
        .score()
        .map(|it| format!("{}/{}", decimal(locale, it.0), decimal(locale, report.max_score.0)));
    html! {
        section id=(anchor(problem, pupil)) {
            h4 { (harmless(title)) " " small { (joined(score.into_iter().chain([result(locale, grade)]), " · ")) } }
            (render(&failure(locale, &report.problem, grade)))
            @if let Some(source) = &grade.source {
                details {
                    summary { (harmless(&source.path)) " " small { (findings::basis(locale, source.basis)) } }
                    (listing(grade))
                }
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
