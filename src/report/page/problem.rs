//! Choosing a problem, its statement, and what ciur understood of it.

use maud::{Markup, html};

use super::statement::{markdown, with_powers};
use super::{Opened, drawings};
use crate::format::Piece;
use crate::problem::{Problem, Rule};
use crate::report::explain;
use crate::report::html::render;
use crate::report::locale::{Locale, decimal, tr};
use crate::report::quoting::{harmless, sample};
use crate::tasks::show::Writing;

pub(super) fn start(locale: Locale, problems: &[(String, Problem)]) -> Markup {
    html! {
        section {
            h2 { (tr!(locale, "Why does my program lose points?", "De ce pierde puncte programul meu?")) }
            (statement_form(locale))
            h3 { (tr!(locale, "Or pick a problem", "Sau alege o problemă")) }
            form.choices data-action="problem" {
                @for (id, problem) in problems { button name="id" value=(id) { (harmless(&problem.manifest.name)) } }
            }
        }
    }
}

pub(super) fn statement_form(locale: Locale) -> Markup {
    html! {
        form #statement data-action="typed-statement" data-drop="statement" {
            label for="statement-text" {
                (tr!(
                    locale,
                    "Open the problem's page, press Ctrl-A and Ctrl-C there, and paste it here. You can also drop the saved page.",
                    "Deschide pagina problemei, apasă acolo Ctrl-A și Ctrl-C, apoi lipește aici. Poți să tragi aici și pagina salvată."
                ))
            }
            textarea #statement-text name="text" rows="7" required {}
            div.row {
                button.main { (tr!(locale, "Read the statement", "Citește enunțul")) }
                label.button { (tr!(locale, "Choose a file…", "Alege un fișier…")) input type="file" data-upload="statement"; }
            }
        }
    }
}

pub(super) fn shell(locale: Locale, opened: &Opened) -> Markup {
    let shown = &opened.shown[locale as usize];
    let label = |file: &Option<String>, console: String| file.clone().unwrap_or(console);
    html! {
        div.row.title {
            h2 { (harmless(&shown.name)) }
            form data-action="problem" { button { (tr!(locale, "Another problem", "Altă problemă")) } }
        }
        details open {
            summary { (tr!(locale, "Statement", "Enunțul")) " " small { (decimal(locale, shown.seconds)) " s, " (decimal(locale, shown.memory_mb)) " MB" } }
            div.statement {
                @if let Writing::Statement(Some(text)) = &shown.reading { (markdown(text)) }
                @for example in &shown.examples {
                    (render(&[
                        sample(label(&shown.input, tr!(locale, "input", "intrare")), example.input.as_bytes()),
                        sample(label(&shown.output, tr!(locale, "output", "ieșire")), example.answer.as_deref().unwrap_or_default().as_bytes()),
                    ]))
                }
            }
        }
        details open { summary { (tr!(locale, "What ciur understood", "Ce a înțeles ciur")) } div #understood {} }
        @if opened.problem.solver.is_some() {
            details #explaining {
                summary { (tr!(locale, "How is an answer reached?", "Cum se ajunge la răspuns?")) }
                form data-action="explain" {
                    label for="explained" { (tr!(locale, "Input", "Date de intrare")) }
                    textarea #explained name="input" rows="2" required { (shown.examples.first().map_or("", |it| it.input.trim())) }
                    button { (tr!(locale, "Explain", "Explică")) }
                }
                div #explanation {}
            }
        }
    }
}

pub(super) fn explanation(locale: Locale, opened: &Opened) -> Markup {
    html! { @if let Some(it) = &opened.explanation { (drawings::explanation(locale, it)) (render(&explain::document(locale, it))) } }
}

pub(super) fn understood(locale: Locale, opened: &Opened) -> Markup {
    let known = &opened.understanding;
    let rules =
        |is_presumed| known.rules.iter().filter(move |rule| rule.is_presumed == is_presumed);
    html! {
        @if known.layout.is_empty() {
            p { (tr!(locale, "Not what the input looks like, so it can run only the known tests.", "Nu a înțeles cum arată datele de intrare, așa că poate rula doar testele știute.")) }
        } @else {
            p { (tr!(locale, "The input has, in this order:", "Datele de intrare au, în această ordine:")) }
            (layout(locale, &known.layout))
        }
        @if rules(false).next().is_some() {
            p { (tr!(locale, "The statement says:", "Enunțul spune:")) }
            ul { @for it in rules(false) { li { (rule(it)) } } }
        }
        @if rules(true).next().is_some() {
            p { (tr!(locale, "ciur presumes:", "ciur presupune:")) }
            ul { @for it in rules(true) { li { form.row data-action="rule" {
                span { (rule(it)) }
                input type="hidden" name="rule" value=(it.text);
                button.small name="holds" value="yes" { (tr!(locale, "True", "Așa e")) }
                button.small name="holds" value="no" { (tr!(locale, "Remove", "Șterge")) }
            } } } }
        }
        @for value in &known.unbounded {
            form.row data-action="bound" {
                input type="hidden" name="value" value=(value);
                label { (tr!(locale, "How large can {} be? ", "Cât de mare poate fi {}? ", harmless(value))) input name="most" size="9" required; }
                button.small { (tr!(locale, "Keep", "Reține")) }
            }
        }
        @if !known.unread.is_empty() {
            p { (tr!(locale, "It did not understand this, so it will ask:", "Nu a înțeles asta, așa că te va întreba:")) }
            ul { @for text in &known.unread { li { (with_powers(text)) } } }
        }
        @if let Some(input) = &known.sample {
            (render(&[sample(tr!(locale, "An input that it made", "Niște date făcute de el"), input.as_bytes())]))
            (drawings::of_input(locale, &opened.problem, input.as_bytes()))
        }
    }
}

fn rule(rule: &Rule) -> Markup {
    let signs =
        rule.text.replace("<=", "≤").replace(">=", "≥").replace("!=", "≠").replace("==", "=");
    let says_more = !rule.reason.starts_with("ciur answer")
        && rule
            .reason
            .split(' ')
            .any(|word| word.len() > 3 && word.chars().all(char::is_alphabetic));
    html! { code { (with_powers(&signs)) } @if says_more { " " small { (with_powers(&rule.reason)) } } }
}

fn layout(locale: Locale, pieces: &[Piece]) -> Markup {
    html! {
        ul { @for piece in pieces { li {
            @match piece {
                Piece::Values(names) => code { (harmless(&names.join(", "))) },
                Piece::Array(name, lengths) => (harmless(&tr!(locale, "{} values, called {name}", "{} valori, numite {name}", lengths.join(" × ")))),
                Piece::Repeat(Some(count), body) => { (harmless(&tr!(locale, "{count} times:", "de {count} ori:"))) (layout(locale, body)) },
                Piece::Repeat(None, body) => { (tr!(locale, "again and again, up to the end:", "de mai multe ori, până la sfârșit:")) (layout(locale, body)) },
                Piece::Either([one, other]) => {
                    (tr!(locale, "in some cases:", "în unele cazuri:")) (layout(locale, one))
                    @if !other.is_empty() { (tr!(locale, "and otherwise:", "iar altfel:")) (layout(locale, other)) }
                },
            }
        } } }
    }
}
