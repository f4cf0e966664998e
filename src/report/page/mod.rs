//! The page of `ciur ui`, as HTML. The templates escape every text.
//!
//! A page is a shell, and regions that its script replaces as they change. A form's `data-action`
//! names what it is sent to.

mod class;
mod drawings;
mod problem;
mod program;
mod result;
mod statement;

use maud::{DOCTYPE, Markup, html};

pub(crate) use class::{ClassFile, ClassView, row as class_row};
pub(crate) use program::Draft;
pub(crate) use result::{Progress, failure as failing_input};

use super::document::{Document, line, paragraph};
use super::errors;
use super::html::render;
use super::locale::{Locale, tr};
use super::quoting::harmless;
use crate::problem::Problem;
use crate::solvers::Explanation;
use crate::tasks::TaskError;
use crate::tasks::show::ShowReport;
use crate::tasks::trace::TraceReport;
use crate::tasks::understand::Understanding;

pub(crate) const STYLE: &str = include_str!("page.css");
pub(crate) const SCRIPT: &str = include_str!("page.js");

/// Something that cannot be kept as data, in both languages, since the user may switch.
#[derive(Debug, Clone, Default)]
pub(crate) struct Worded([Markup; 2]);

impl Worded {
    pub(crate) fn of(words: impl Fn(Locale) -> Markup) -> Self {
        Self([Locale::Ro, Locale::En].map(words))
    }

    pub(crate) fn document(words: impl Fn(Locale) -> Document) -> Self {
        Self::of(|locale| render(&words(locale)))
    }

    pub(crate) fn text(words: impl Fn(Locale) -> String) -> Self {
        Self::of(|locale| html! { (words(locale)) })
    }

    fn get(&self, locale: Locale) -> &Markup {
        &self.0[locale as usize]
    }
}

/// A problem that is open, and what has been done on it.
pub(crate) struct Opened {
    /// The word that names it in a request.
    pub(crate) id: String,
    pub(crate) problem: Problem,
    /// In Romanian and in English.
    pub(crate) shown: [ShowReport; 2],
    pub(crate) understanding: Understanding,
    pub(crate) draft: Draft,
    pub(crate) progress: Progress,
    /// With its input.
    pub(crate) trace: Option<(String, TraceReport)>,
    pub(crate) explanation: Option<Explanation>,
}

/// All that the page shows.
pub(crate) struct View {
    pub(crate) locale: Locale,
    /// The problems to pick from, each under the word that names it in a request.
    pub(crate) problems: Vec<(String, Problem)>,
    pub(crate) opened: Option<Opened>,
    pub(crate) class: ClassView,
    /// What the running job is doing.
    pub(crate) activity: Option<Worded>,
    pub(crate) error: Option<TaskError>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Screen {
    Pupil,
    Teacher,
}

impl View {
    /// When this changes, the shell has to be loaded again.
    pub(crate) fn shell_id(&self) -> String {
        format!(
            "{} {} {}",
            self.locale.code(),
            self.problems.len(),
            self.opened.as_ref().map_or("", |it| &it.id)
        )
    }

    /// Each under the id of the element that holds it.
    pub(crate) fn regions(&self, screen: Screen) -> Vec<(&'static str, String)> {
        let locale = self.locale;
        let mut regions = vec![("status", self.status()), ("error", self.complaint())];
        match (screen, &self.opened) {
            (Screen::Teacher, _) => regions.extend([
                ("handed", class::handed(locale, &self.class)),
                ("grades", class::grades(locale, &self.class)),
            ]),
            (Screen::Pupil, Some(opened)) => regions.extend([
                ("understood", problem::understood(locale, opened)),
                ("explanation", problem::explanation(locale, opened)),
                ("source", program::source(locale, opened)),
                ("trace", program::trace(locale, opened)),
                ("result", result::region(locale, opened, self.activity.is_some())),
                ("replies", result::replies(locale, opened)),
            ]),
            (Screen::Pupil, None) => {}
        }
        regions.into_iter().map(|(id, markup)| (id, markup.into_string())).collect()
    }

    fn status(&self) -> Markup {
        html! { @if let Some(activity) = &self.activity { span.spinner {} (activity.get(self.locale)) } }
    }

    fn complaint(&self) -> Markup {
        html! { @if let Some(error) = &self.error { (render(&errors::complaint(self.locale, error).as_error(self.locale))) } }
    }

    pub(crate) fn shell(&self, screen: Screen) -> String {
        let locale = self.locale;
        let current = |own| (screen == own).then_some("page");
        let page = html! {
            (DOCTYPE)
            html lang=(locale.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "ciur" @if let Some(opened) = &self.opened { " · " (harmless(&opened.problem.manifest.name)) } }
                    link rel="icon" href="data:,";
                    link rel="stylesheet" href="page.css";
                    script type="module" src="page.js" {}
                }
                body data-shell=(self.shell_id()) data-view=(if screen == Screen::Pupil { "view" } else { "class-view" }) {
                    header {
                        h1 { "ciur" }
                        nav {
                            a href="./" aria-current=[current(Screen::Pupil)] { (tr!(locale, "My program", "Programul meu")) }
                            a href="class" aria-current=[current(Screen::Teacher)] { (tr!(locale, "A class", "O clasă")) }
                        }
                        div #status role="status" {}
                        form #stop data-action="stop" hidden { button { (tr!(locale, "Stop", "Oprește")) } }
                        form data-action="language" {
                            button name="code" value=(tr!(locale, "ro", "en")) lang=(tr!(locale, "ro", "en")) { (tr!(locale, "Română", "English")) }
                        }
                        button #theme type="button" { (tr!(locale, "Light / dark", "Luminos / întunecat")) }
                    }
                    div #closed.alert role="alert" hidden {
                        (tr!(
                            locale,
                            "ciur has been closed. Start it again, and it opens a new page with your problem and your program.",
                            "ciur a fost închis. Pornește-l din nou și va deschide o pagină nouă, cu problema și programul tău."
                        ))
                    }
                    div #refused.alert role="alert" {}
                    div #error.alert role="alert" {}
                    @match (screen, &self.opened) {
                        (Screen::Teacher, _) => main.teacher { (class::shell(locale, &self.problems)) },
                        (Screen::Pupil, None) => main.start { (problem::start(locale, &self.problems)) },
                        (Screen::Pupil, Some(opened)) => main.pupil {
                            section { (problem::shell(locale, opened)) }
                            section { (program::shell(locale, opened)) }
                            section { (result::shell(locale, opened)) }
                        },
                    }
                }
            }
        };
        page.into_string()
    }
}

/// For the terminal, after the address.
pub(crate) fn serving(locale: Locale) -> Document {
    vec![
        paragraph(tr!(
            locale,
            "ciur's page is at that address. If no browser opened, copy the address into one.",
            "Pagina lui ciur este la această adresă. Dacă nu s-a deschis un browser, copiază adresa într-unul."
        )),
        line(tr!(
            locale,
            "Keep this window open while you work. Ctrl-C closes ciur.",
            "Lasă fereastra aceasta deschisă cât lucrezi. Ctrl-C închide ciur."
        )),
    ]
}

pub(crate) fn too_large(locale: Locale, most_mb: usize) -> String {
    tr!(
        locale,
        "That is too much: ciur takes at most {most_mb} MB here. Leave out what is not a statement, a source or a test, such as the bin and obj folders.",
        "Este prea mult: aici ciur primește cel mult {most_mb} MB. Lasă deoparte ce nu este enunț, sursă sau test, cum ar fi folderele bin și obj."
    )
}

pub(crate) const NO_KEY: &str = "Open the whole address that ciur printed, or start ciur again.\nDeschide toată adresa afișată de ciur sau pornește ciur din nou.\n";
