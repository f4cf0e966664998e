//! The teacher's screen: a class's files in, the totals and a table for each problem out.

use std::time::SystemTime;

use maud::{Markup, html};

use super::{Worded, problem};
use crate::problem::Problem;
use crate::report::class::{
    anchor, basis, failure, lessons, listing, origin, result, summary, totals_table, usage,
};
use crate::report::html::render;
use crate::report::locale::{Locale, Noun, decimal, tr};
use crate::report::quoting::harmless;
use crate::report::verdicts;
use crate::tasks::grade::{ClassReport, Grade, NO_PROBLEM, Usage};

const FILES: Noun = Noun(["file", "files"], ["fișier", "fișiere"]);

#[derive(Default)]
pub(crate) struct ClassView {
    pub(crate) files: Vec<ClassFile>,
    /// The ids of the problems that were last graded, and the teacher's own matches.
    pub(crate) problems: Vec<String>,
    pub(crate) overrules: Vec<String>,
    /// Those that are done, until all are.
    pub(crate) rows: Vec<Worded>,
    pub(crate) report: Option<ClassReport>,
}

#[derive(Clone)]
pub(crate) struct ClassFile {
    /// A relative path.
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
    pub(crate) modified: SystemTime,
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
            [only] => p { b { (harmless(&only.name)) } },
            files => p { b { (FILES.count(locale, files.len())) } },
        }
    }
}

/// While the rest are being graded.
pub(crate) fn row(locale: Locale, problem: &Problem, grade: &Grade) -> Markup {
    html! { tr { th scope="row" { (harmless(&grade.pupil)) } td { (harmless(&problem.manifest.name)) } (points(locale, grade)) td { (result(locale, grade)) } } }
}

fn points(locale: Locale, grade: &Grade) -> Markup {
    html! { td.figure { (grade.score().map_or("–".to_owned(), |it| decimal(locale, it.0))) } }
}

pub(super) fn grades(locale: Locale, class: &ClassView) -> Markup {
    html! {
        @match &class.report {
            Some(report) => (graded(locale, report)),
            None if class.rows.is_empty() => p.quiet { (tr!(locale, "Choose the work and at least one problem, and press Grade.", "Alegeți lucrările și cel puțin o problemă, apoi apăsați Evaluează.")) },
            None => table.grades { tbody { @for row in &class.rows { (row.get(locale)) } } },
        }
    }
}

fn graded(locale: Locale, class: &ClassReport) -> Markup {
    html! {
        div.row.title {
            h2 { (tr!(locale, "Scores", "Punctaje")) }
            a.button href="grades.csv" download { (tr!(locale, "Save the CSV", "Salvați fișierul CSV")) }
            a.button href="grades.html" download { (tr!(locale, "Save the report", "Salvați raportul")) }
            a.button href="pupils.zip" download { (tr!(locale, "Save a page for each pupil", "Salvați câte o pagină pentru fiecare elev")) }
        }
        (totals_table(locale, class, 0..class.pupils.len()))
        (files(locale, class))
        @for (at, report) in class.problems.iter().enumerate() {
            h2 { (harmless(&report.problem.manifest.name)) }
            p { (summary(locale, report)) " " (origin(locale, report.origin)) }
            table.grades {
                thead { tr { th { (tr!(locale, "Pupil", "Elev")) } th.figure { (tr!(locale, "Points", "Puncte")) } th { (tr!(locale, "Result", "Rezultat")) } } }
                tbody { @for (place, grade) in report.grades.iter().enumerate() { tr id=(anchor(at, place)) {
                    th scope="row" { (harmless(&grade.pupil)) }
                    (points(locale, grade))
                    td { details {
                        summary { @if grade.passes() { b.good { "✓ " (result(locale, grade)) } } @else { b.bad { (result(locale, grade)) } } }
                        (render(&failure(locale, &report.problem, grade)))
                        @if let Some(source) = &grade.source {
                            p { (harmless(&source.path)) " " small { (basis(locale, source.basis)) } }
                            (listing(grade))
                        }
                    } }
                } } }
            }
            (lessons(locale, report))
        }
        p { small { (verdicts::confinement(locale, class.problems[0].confinement)) } }
    }
}

/// What became of each file, and a way to overrule it.
fn files(locale: Locale, class: &ClassReport) -> Markup {
    let unused = class.pupils.iter().flat_map(|it| it.unused()).count() + class.bystanders.len();
    html! {
        details #files {
            summary { (tr!(locale, "Which file was taken for which problem (not used: {unused})", "Ce fișier a fost luat pentru fiecare problemă (nefolosite: {unused})")) }
            table { tbody {
                @for pupil in &class.pupils { @for file in &pupil.files { tr {
                    th scope="row" { (harmless(&pupil.id_of(file))) }
                    td { @if file.usage == Usage::Graded { (usage(locale, class, file)) } @else { b.caution { (usage(locale, class, file)) } } }
                    td { @if file.usage != Usage::NotASource { form.row data-action="match" {
                        input type="hidden" name="file" value=(pupil.id_of(file));
                        select name="problem" aria-label=(tr!(locale, "Problem", "Problema")) {
                            option value=(NO_PROBLEM) { (tr!(locale, "none", "niciuna")) }
                            @for (at, report) in class.problems.iter().enumerate() {
                                @let name = &report.problem.manifest.name;
                                option value=(name) selected[file.problem == Some(at)] { (harmless(name)) }
                            }
                        }
                        button { (tr!(locale, "Grade so", "Notează așa")) }
                    } } }
                } } }
                @for file in &class.bystanders { tr { th scope="row" { (harmless(file)) } td { (tr!(locale, "nobody's", "al nimănui")) } td {} } }
            } }
        }
    }
}
