//! The grades as HTML pages that need no other file: the teacher's, and one for each pupil.

use std::collections::HashSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use super::columns::{origin, summary};
use super::findings::{self, name};
use super::sections::{hard_tests, lessons, scores, totals_table, work};
use crate::problem::portable;
use crate::report::html::render;
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{harmless, joined};
use crate::tasks::grade::ClassReport;

const STYLE: &str = include_str!("page.css");

pub(crate) fn html(locale: Locale, class: &ClassReport) -> String {
    let title = tr!(
        locale,
        "Grades for {}",
        "Punctaje la {}",
        joined(class.problems.iter().map(name), ", ")
    );
    let has_several = class.problems.len() > 1;
    let unused = render(&findings::unused(locale, class));
    let body = html! {
        @if has_several { (totals_table(locale, class, 0..class.pupils.len())) (unused) }
        @for (at, report) in class.problems.iter().enumerate() {
            @if has_several { h2 { (name(report)) } }
            p { (summary(locale, report)) " " (origin(locale, report.origin)) }
            (scores(locale, report, at))
            @if !report.hard_tests.is_empty() { (hard_tests(locale, report)) }
            (lessons(locale, report))
            h3 { (tr!(locale, "Each pupil's work", "Lucrarea fiecărui elev")) }
            @for (place, pupil) in class.pupils.iter().enumerate() { (work(locale, class, [at, place], &pupil.name)) }
        }
        @if !has_several { (unused) }
    };
    framed(locale, &title, &body)
}

/// Each under a file name of its own. None names another pupil.
pub(crate) fn pupils_pages(locale: Locale, class: &ClassReport) -> Vec<(String, String)> {
    let mut taken = HashSet::new();
    let page = |place: usize| {
        let pupil = &class.pupils[place];
        let body = html! {
            (totals_table(locale, class, place..place + 1))
            @for (at, report) in class.problems.iter().enumerate() {
                (work(locale, class, [at, place], &name(report)))
                p { small { (origin(locale, report.origin)) } }
            }
            @for file in pupil.unused() { p { (harmless(&file.file)) ": " (findings::usage(locale, class, file)) } }
        };
        let mut stem = portable(&pupil.name);
        while !taken.insert(stem.to_lowercase()) {
            stem.push('_');
        }
        (stem + ".html", framed(locale, &harmless(&pupil.name), &body))
    };
    (0..class.pupils.len()).map(page).collect()
}

fn framed(locale: Locale, title: &str, body: &Markup) -> String {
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
                (body)
                footer { "ciur " (env!("CARGO_PKG_VERSION")) }
            }
        }
    };
    page.into_string()
}
