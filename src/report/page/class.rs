//! The teacher's screen: a class's files in, a table for each problem out.

use maud::{Markup, html};

use super::{Worded, problem};
use crate::problem::Problem;
use crate::report::class::{failure, origin, result, summary};
use crate::report::html::render;
use crate::report::locale::{Locale, Noun, tr};
use crate::report::quoting::harmless;
use crate::report::verdicts;
use crate::tasks::grade::{Grade, GradeReport};

const FILES: Noun = Noun(["file", "files"], ["fișier", "fișiere"]);

#[derive(Default)]
pub(crate) struct ClassView {
    /// What was handed in, by relative path.
    pub(crate) files: Vec<(String, Vec<u8>)>,
    pub(crate) graded: Vec<Graded>,
}

pub(crate) struct Graded {
    pub(crate) problem: Problem,
    pub(crate) rows: Vec<Worded>,
    /// `None` until every pupil is done.
    pub(crate) report: Option<GradeReport>,
}

pub(super) fn shell(locale: Locale, problems: &[(String, Problem)]) -> Markup {
    html! {
        section {
            form data-action="grade" data-drop="class" {
                h2 { (tr!(locale, "1. The class's work", "1. Lucrările clasei")) }
                p { (tr!(locale, "Drop a zip or a folder here, with a source or a folder for each pupil.", "Trageți aici un zip sau un folder, cu o sursă sau un folder pentru fiecare elev.")) }
                div.row {
                    label.button { (tr!(locale, "Choose files…", "Alegeți fișiere…")) input type="file" multiple data-upload="class"; }
                    label.button { (tr!(locale, "Choose a folder…", "Alegeți un folder…")) input type="file" webkitdirectory data-upload="class"; }
                }
                div #handed aria-live="polite" {}
                fieldset {
                    legend { h2 { (tr!(locale, "2. The problems", "2. Problemele")) } }
                    @for (id, problem) in problems { label.choice { input type="checkbox" name="id" value=(id); (harmless(&problem.manifest.name)) } }
                }
                button.main { (tr!(locale, "Grade", "Evaluează")) }
            }
            details {
                summary { (tr!(locale, "Add a problem, from a statement or a zip of tests", "Adăugați o problemă, din enunț sau dintr-un zip cu teste")) }
                (problem::statement_form(locale))
            }
        }
        section #grades {}
    }
}

pub(super) fn handed(locale: Locale, class: &ClassView) -> Markup {
    html! {
        @match &class.files[..] {
            [] => {},
            [(name, _)] => p { b { (harmless(name)) } },
            files => p { b { (FILES.count(locale, files.len())) } },
        }
    }
}

pub(crate) fn row(locale: Locale, problem: &Problem, grade: &Grade) -> Markup {
    html! {
        tr {
            th scope="row" { (harmless(&grade.pupil)) }
            td.figure { (grade.score().map_or("–".to_owned(), |it| it.0.to_string())) }
            td { small { (harmless(grade.source.as_deref().unwrap_or_default())) } }
            td {
                @if grade.passes() { b.good { "✓ " (result(locale, grade)) } }
                @else { details { summary { b.bad { (result(locale, grade)) } } (render(&failure(locale, problem, grade))) } }
            }
        }
    }
}

pub(super) fn grades(locale: Locale, class: &ClassView) -> Markup {
    html! {
        @if class.graded.is_empty() { p.quiet { (tr!(locale, "Choose the work and at least one problem, and press Grade.", "Alegeți lucrările și cel puțin o problemă, apoi apăsați Evaluează.")) } }
        @for (place, graded) in class.graded.iter().enumerate() {
            @let name = harmless(&graded.problem.manifest.name);
            div.row.title {
                h2 { (name) }
                @if graded.report.is_some() {
                    a.button href={ "grades.csv?place=" (place) } download={ (name) "-grades.csv" } { (tr!(locale, "Save the CSV", "Salvați fișierul CSV")) }
                    a.button href={ "grades.html?place=" (place) } download={ (name) "-grades.html" } { (tr!(locale, "Save the report", "Salvați raportul")) }
                }
            }
            table.grades {
                thead { tr { th { (tr!(locale, "Pupil", "Elev")) } th.figure { (tr!(locale, "Points", "Puncte")) } th { (tr!(locale, "File", "Fișier")) } th { (tr!(locale, "Result", "Rezultat")) } } }
                tbody { @for row in &graded.rows { (row.get(locale)) } }
            }
            @if let Some(report) = &graded.report {
                p { (summary(locale, report)) " " (origin(locale, report.origin)) }
                p { small { (verdicts::confinement(locale, report.confinement)) } }
            }
        }
    }
}
