//! What a check has found so far, and its questions, one at a time.

use maud::{Markup, html};

use super::{Draft, Opened, Worded, drawings};
use crate::judge::Answerer;
use crate::problem::{Problem, Question, QuestionKind, Reply};
use crate::report::document::Block;
use crate::report::html::render;
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{clipped, harmless, joined};
use crate::report::{check, doubts, failing, hints};
use crate::tasks::check::CheckReport;
use crate::tasks::counterexample::Counterexample;

#[derive(Default)]
pub(crate) struct Progress {
    pub(crate) checked: Option<Draft>,
    /// Warnings, mended inputs and the score card, as they came.
    pub(crate) notes: Vec<Worded>,
    /// The failing input, before its hints.
    pub(crate) early: Option<Worded>,
    pub(crate) report: Option<CheckReport>,
    /// The last reply was what the program prints.
    pub(crate) agrees: bool,
}

pub(super) fn shell(locale: Locale, opened: &Opened) -> Markup {
    html! {
        h2 { (tr!(locale, "What ciur found", "Ce a găsit ciur")) }
        div #result aria-live="polite" {}
        details #own {
            summary { (tr!(locale, "An input of your own", "Date alese de tine")) }
            form data-action="own" {
                label for="own-input" { (tr!(locale, "Input", "Date de intrare")) }
                textarea #own-input name="input" rows="2" required {}
                button data-action="trace" { (tr!(locale, "Watch it run", "Vezi cum rulează")) }
                @if opened.problem.solver.is_none() {
                    label for="own-answer" { (tr!(locale, "Its answer, by hand", "Răspunsul lor, socotit de tine")) }
                    textarea #own-answer name="text" rows="1" {}
                    button { (tr!(locale, "Keep it as a test", "Păstrează ca test")) }
                }
            }
        }
        div #replies {}
    }
}

pub(super) fn region(locale: Locale, opened: &Opened, is_busy: bool) -> Markup {
    let Opened { problem, progress, .. } = opened;
    html! {
        @for note in &progress.notes { (note.get(locale)) }
        @match (&progress.report, &progress.early) {
            (Some(report), _) => (concluded(locale, problem, report, progress.agrees)),
            (None, Some(early)) => (early.get(locale)),
            (None, None) if is_busy || !progress.notes.is_empty() => {},
            (None, None) => p.quiet { (tr!(locale, "Paste your program, and press Check.", "Lipește programul și apasă Verifică.")) },
        }
    }
}

fn concluded(locale: Locale, problem: &Problem, report: &CheckReport, agrees: bool) -> Markup {
    let is_open =
        |it: &&Question| problem.questions.find(&it.id).is_none_or(|kept| kept.reply().is_none());
    let found = report.hunt.failure.as_ref();
    html! {
        @if let Some(found) = found {
            (failure(locale, problem, found))
            (causes(locale, problem, found))
        } @else {
            (render(&check::findings(locale, problem, report)))
        }
        @if agrees { (render(&check::agrees(locale))) }
        @if let Some(asked) = report.questions().find(is_open) {
            (question(locale, problem, asked, found.is_some_and(|it| it.questions.contains(asked))))
        } @else {
            div.next { (render(&[check::advice(locale, report, None)])) }
        }
    }
}

/// The input, and both outputs with what differs marked.
pub(crate) fn failure(locale: Locale, problem: &Problem, found: &Counterexample) -> Markup {
    let mut document = failing::document(locale, problem, found, None);
    // The explanation, from its heading on, is long and would push the cause off the screen.
    let why = document.split_off(
        document.iter().position(|it| matches!(it, Block::Heading(_))).unwrap_or(document.len()),
    );
    let is_sample = |block: &Block| matches!(block, Block::Sample { .. });
    html! {
        @for (place, run) in document.chunk_by(|a, b| is_sample(a) && is_sample(b)).enumerate() {
            @match run {
                [Block::Sample { label: own_label, text: own }, Block::Sample { label, text }] if found.failing.outcome.difference.is_some() => {
                    div.texts { (compared(own_label, own, text)) (compared(label, text, own)) }
                },
                _ => (render(run)),
            }
            @if place == 1 { (drawings::of_input(locale, problem, &found.failing.input)) }
        }
        @if let Some((explanation, why)) = found.explanation.as_ref().zip(why.get(1..)) {
            details {
                summary { (tr!(locale, "Why is that the answer?", "De ce acesta este răspunsul?")) }
                (drawings::explanation(locale, explanation)) (render(why))
            }
        }
    }
}

fn compared(label: &str, text: &str, other: &str) -> Markup {
    let (text, mut others) = (harmless(text), other.split_whitespace());
    html! {
        figure {
            figcaption { (harmless(label.trim_end_matches(':'))) }
            pre { "\n" @for piece in text.split_inclusive(char::is_whitespace) {
                @let word = piece.trim_end();
                @if word.is_empty() || others.next() == Some(word) { (piece) } @else { mark { (word) } (piece[word.len()..]) }
            } }
        }
    }
}

fn causes(locale: Locale, problem: &Problem, found: &Counterexample) -> Markup {
    let edits = hints::edits(locale, found);
    html! {
        (render(&doubts::reasons(locale, found)))
        @if !found.hints.is_empty() { div.cause { (render(&hints::document(locale, problem, found))) } }
        @for hint in &found.hints { (drawings::timings(locale, hint, found.limits.cpu)) }
        div.row {
            @if found.is_worth_tracing() {
                form data-action="trace" {
                    button name="input" value=(String::from_utf8_lossy(&found.failing.input)) { (tr!(locale, "Watch it run, step by step", "Vezi cum rulează, pas cu pas")) }
                }
            }
            @if let Some(Answerer::User(id)) = &found.answerer {
                form data-action="undo" { button name="id" value=(id) { (tr!(locale, "My answer was wrong", "Am greșit eu răspunsul")) } }
            }
        }
        @if !edits.is_empty() { details #edits { summary { (tr!(locale, "I am stuck: show the change", "Nu mă descurc: arată schimbarea")) } (render(&edits)) } }
    }
}

fn question(locale: Locale, problem: &Problem, question: &Question, is_shown: bool) -> Markup {
    let choice = |reply: &str, label: String| html! { button name="reply" value=(reply) formnovalidate { (label) } };
    let label = tr!(locale, "Your answer", "Răspunsul tău");
    html! {
        form.question data-action="reply" {
            (render(&check::question(locale, question, is_shown)))
            @if !is_shown { (drawings::of_input(locale, problem, question.input.as_bytes())) }
            input type="hidden" name="id" value=(question.id);
            @match question.kind {
                QuestionKind::Answer if problem.has_answers_of_several_lines() => textarea name="text" rows="3" required aria-label=(label) {},
                QuestionKind::Answer | QuestionKind::Bound => input name="text" required autocomplete="off" aria-label=(label);,
                QuestionKind::Allowed | QuestionKind::AlsoRight => {},
            }
            div.row {
                @if matches!(question.kind, QuestionKind::Answer | QuestionKind::Bound) {
                    button.main { (tr!(locale, "Answer", "Răspunde")) }
                } @else {
                    (choice("yes", tr!(locale, "Yes", "Da"))) (choice("no", tr!(locale, "No", "Nu")))
                }
                @if question.kind == QuestionKind::Answer { (choice("not-allowed", tr!(locale, "The statement does not allow it", "Enunțul nu permite aceste date"))) }
                (choice("skip", tr!(locale, "Skip", "Sari peste")))
            }
        }
    }
}

pub(super) fn replies(locale: Locale, opened: &Opened) -> Markup {
    let replied: Vec<_> =
        opened.problem.questions.0.iter().filter_map(|it| Some((it, it.reply()?))).collect();
    let flat = |text: &str| clipped(&joined(text.lines(), " / "), 40);
    let said = |reply| match reply {
        Reply::Yes => tr!(locale, "yes", "da"),
        Reply::No => tr!(locale, "no", "nu"),
        Reply::Skipped => tr!(locale, "skipped", "sărit"),
        Reply::NotAllowed => tr!(locale, "not allowed", "nepermis"),
        Reply::Given(text) => flat(text),
    };
    html! {
        @if !replied.is_empty() {
            details #replied {
                summary { (tr!(locale, "Your answers ({})", "Răspunsurile tale ({})", replied.len())) }
                table { @for (question, reply) in replied { tr {
                    td { code { (flat(question.value.as_ref().unwrap_or(&question.input))) } }
                    td { code { (said(reply)) } }
                    td { form data-action="undo" { button.small name="id" value=(question.id) { (tr!(locale, "Take back", "Retrage")) } } }
                } } }
            }
        }
    }
}
