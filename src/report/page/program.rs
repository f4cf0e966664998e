//! The pupil's program, with its suspect lines marked, and its trace.

use maud::{Markup, PreEscaped, html};
use serde::{Deserialize, Serialize};

use super::Opened;
use crate::report::document::line;
use crate::report::html::render;
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{harmless, sample};
use crate::report::{compiling, trace};
use crate::run::Language;
use crate::source::{Token, tokens};

/// A program as it is being written.
#[derive(Debug, Clone, PartialEq, Deserialize, Serialize)]
pub(crate) struct Draft {
    /// Its ending tells the language.
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Default for Draft {
    fn default() -> Self {
        Self { name: "main.cpp".to_owned(), text: String::new() }
    }
}

pub(super) fn shell(locale: Locale, opened: &Opened) -> Markup {
    let draft = &opened.draft;
    html! {
        form #program data-action="check" data-drop="file" {
            input type="hidden" name="problem" value=(opened.id);
            div.row.title {
                h2 { label for="text" { (tr!(locale, "Your program", "Programul tău")) } }
                select name="extension" aria-label=(tr!(locale, "Language", "Limbaj")) {
                    @for language in Language::WRITTEN {
                        option value=[language.extension()] selected[Language::of_file(&draft.name) == Some(language)] { (language.name()) }
                    }
                }
                button #pick type="button" { (tr!(locale, "Choose its file…", "Alege fișierul…")) }
                input #picked type="file" data-upload="file" hidden;
                button #edit type="button" hidden { (tr!(locale, "Edit", "Modifică")) }
                button.main { (tr!(locale, "Check", "Verifică")) }
            }
            p #watching hidden { small { (tr!(locale, "ciur checks this file again each time you save it.", "ciur verifică din nou fișierul de fiecare dată când îl salvezi.")) } }
            textarea #text name="text" spellcheck="false" wrap="off" required placeholder=(tr!(locale, "Paste your program here, or drop its file.", "Lipește aici programul sau trage aici fișierul lui.")) { "\n" (draft.text) }
        }
        div #source {}
        div #trace {}
    }
}

/// Nothing, unless it is this very text that was checked.
pub(super) fn source(locale: Locale, opened: &Opened) -> Markup {
    let Some(draft) = opened.progress.checked.as_ref().filter(|it| **it == opened.draft) else {
        return html! {};
    };
    let hunt = opened.progress.report.as_ref().map(|report| &report.hunt);
    let hints = hunt
        .iter()
        .flat_map(|it| &it.failure)
        .flat_map(|found| &found.hints)
        .filter_map(|hint| hint.line());
    let refused = hunt.iter().flat_map(|it| &it.compile_error).filter_map(|it| {
        compiling::explained(locale, &it.error).and_then(|(line, _)| line).or(it.error.line)
    });
    let marked: Vec<u32> = hints.chain(refused).collect();
    let is_coloured = Language::of_file(&draft.name).is_some_and(|it| it.habits().is_c_family);
    let mut lines = vec![String::new()];
    for (token, text) in if is_coloured {
        tokens(draft.text.trim_end())
    } else {
        vec![(Token::Plain, draft.text.trim_end())]
    } {
        let class = match token {
            Token::Plain => None,
            Token::Keyword => Some("keyword"),
            Token::Literal => Some("literal"),
            Token::Comment => Some("comment"),
        };
        for (nth, piece) in harmless(text).split('\n').enumerate() {
            lines.extend((nth > 0).then(String::new));
            lines
                .last_mut()
                .into_iter()
                .for_each(|line| *line += &html! { span class=[class] { (piece) } }.0);
        }
    }
    html! {
        ol.source tabindex="0" data-text=(draft.text) data-name=(draft.name) {
            @for (number, line) in (1..).zip(lines) {
                li.suspect[marked.contains(&number)] data-note=[marked.contains(&number).then(|| tr!(locale, "◀ look here", "◀ uită-te aici"))] { (PreEscaped(line)) }
            }
        }
    }
}

pub(super) fn trace(locale: Locale, opened: &Opened) -> Markup {
    let Some((input, report)) = &opened.trace else { return html! {} };
    let steps = &report.trace.steps;
    html! {
        @if let Some(refused) = &report.compile_error {
            (render(&compiling::does_not_compile(locale, &refused.file, &refused.error)))
        } @else {
            div.stepper {
                div.row {
                    button type="button" data-step="-1" { (tr!(locale, "◀ Back", "◀ Înapoi")) }
                    input #step type="range" min="1" max=(steps.len().max(1)) value="1" aria-label=(tr!(locale, "Step", "Pasul"));
                    button.main type="button" data-step="1" { (tr!(locale, "Next ▶", "Înainte ▶")) }
                }
                div #steps aria-live="polite" { @for (number, step) in (1..).zip(steps) {
                    div hidden data-line=(step.line) data-changed=(serde_json::json!(step.changed).to_string()) data-printed=(step.printed) {
                        small { (tr!(locale, "Step {number} of {}, line {}", "Pasul {number} din {}, linia {}", steps.len(), step.line)) }
                        (render(&[line(trace::happened(locale, step))]))
                        @if let Some(ending) = trace::ending(locale, report).filter(|_| number == steps.len()) { p.caution { (ending) } }
                    }
                } }
                dl #variables {}
                div.texts {
                    (render(&[sample(tr!(locale, "Input", "Date de intrare"), input.as_bytes())]))
                    figure { figcaption { (tr!(locale, "Printed so far", "Afișat până acum")) } pre #printed {} }
                }
            }
        }
    }
}
