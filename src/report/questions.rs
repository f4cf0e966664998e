//! Questions, how to reply to them, and what came of a reply.

use serde::Serialize;

use super::document::{Document, Tone, cells, code, line, paragraph, table};
use super::locale::{Locale, tr};
use super::quoting::{as_argument, clipped, joined};
use crate::problem::{FORMAT_FILE, Problem, Question, QuestionKind, Reply};
use crate::tasks::answer::AnswerReport;

#[derive(Serialize)]
pub(crate) struct QuestionJson<'a> {
    id: &'a str,
    kind: QuestionKind,
    message: String,
    input: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply: Option<&'a str>,
}

fn entry(locale: Locale, question: &Question) -> QuestionJson<'_> {
    let rules = joined(
        question.rules.iter().map(|rule| tr!(locale, "\"{}\"", "„{}”", clipped(rule, 300))),
        ", ",
    );
    let rules = Some(rules)
        .filter(|it| !it.is_empty())
        .map(|it| tr!(locale, " Check: {it}.", " Verifică: {it}."));
    QuestionJson {
        id: &question.id,
        kind: question.kind,
        message: sentence(locale, question) + &rules.unwrap_or_default(),
        input: &question.input,
        output: question.output.as_deref(),
        reply: question.reply().map(Reply::spelt),
    }
}

pub(crate) fn json<'a>(
    locale: Locale,
    questions: impl IntoIterator<Item = &'a Question>,
) -> Vec<QuestionJson<'a>> {
    questions.into_iter().map(|question| entry(locale, question)).collect()
}

pub(super) fn sentence(locale: Locale, question: &Question) -> String {
    match question.kind {
        QuestionKind::Allowed => {
            tr!(locale, "Does the statement allow this input?", "Enunțul permite aceste date?")
        }
        QuestionKind::Answer => tr!(
            locale,
            "Work this one out by hand. What is the answer?",
            "Rezolvă pe hârtie. Care este răspunsul?"
        ),
        QuestionKind::AlsoRight => tr!(
            locale,
            "Is your program's output right too?",
            "Este corect și ce a afișat programul tău?"
        ),
        QuestionKind::Bound => tr!(
            locale,
            "How large can {} be?",
            "Cât de mare poate fi {}?",
            clipped(question.value.as_deref().unwrap_or_default(), 100)
        ),
    }
}

/// The command that replies to `question`.
pub(super) fn command(locale: Locale, problem: &Problem, question: &Question) -> String {
    let reply = match question.kind {
        QuestionKind::Allowed | QuestionKind::AlsoRight => {
            tr!(locale, "yes      (or no)", "da      (sau nu)")
        }
        QuestionKind::Answer => tr!(locale, "\"ANSWER\"", "\"RĂSPUNS\""),
        QuestionKind::Bound => tr!(locale, "NUMBER", "NUMĂR"),
    };
    format!(
        "ciur answer {} {} {reply}",
        as_argument(&problem.argument()),
        clipped(&question.id, 40)
    )
}

/// For questions about an input that has just been shown.
pub(super) fn document(locale: Locale, problem: &Problem, questions: &[Question]) -> Document {
    let asked = |question| {
        [
            paragraph(Tone::Strong.of(sentence(locale, question))),
            code(command(locale, problem, question)),
        ]
    };
    questions.iter().flat_map(asked).collect()
}

/// All of a problem's questions, with their replies.
pub(crate) fn list(locale: Locale, problem: &Problem) -> Document {
    let all = &problem.questions.0;
    if all.is_empty() {
        return vec![paragraph(tr!(
            locale,
            "ciur has asked nothing about this problem.",
            "ciur nu a întrebat nimic despre această problemă."
        ))];
    }
    let flat = |text: &str| clipped(&joined(text.lines(), " / "), 30);
    let row = |question: &Question| {
        let reply = question.reply().map_or_else(|| "?".to_owned(), |reply| flat(reply.spelt()));
        cells([clipped(&question.id, 40), flat(&question.input), sentence(locale, question), reply])
    };
    let head = cells([
        "ID".to_owned(),
        tr!(locale, "Input", "Date"),
        tr!(locale, "Question", "Întrebare"),
        tr!(locale, "Reply", "Răspuns"),
    ]);
    vec![table(Some(head), all.iter().map(row))]
}

pub(crate) fn list_json(locale: Locale, problem: &Problem) -> impl Serialize {
    #[derive(Serialize)]
    struct ListJson<'a> {
        questions: Vec<QuestionJson<'a>>,
    }
    ListJson { questions: json(locale, &problem.questions.0) }
}

pub(crate) fn replied(locale: Locale, report: &AnswerReport) -> Document {
    let question = &report.question;
    let sentence = match (question.reply(), question.kind) {
        (None, _) => tr!(locale, "The reply is taken back.", "Am retras răspunsul."),
        (Some(Reply::Skipped), _) => {
            tr!(locale, "ciur will not ask that again.", "ciur nu va mai întreba asta.")
        }
        _ if question.allows_input() == Some(false) => {
            tr!(locale, "ciur will not use that input again.", "ciur nu va mai folosi aceste date.")
        }
        (_, QuestionKind::Answer | QuestionKind::Allowed) => tr!(
            locale,
            "From now on that input is tried first.",
            "De acum, aceste date vor fi încercate primele."
        ),
        _ => tr!(locale, "ciur will remember that.", "ciur va ține minte asta."),
    };
    let added = report.amendment.rule.iter().map(|rule| {
        let rule = clipped(rule, 200);
        line(match report.amendment.is_presumed {
            true => tr!(
                locale,
                "To stay nearer the examples, {FORMAT_FILE} now presumes {rule}.",
                "Ca să rămână aproape de exemple, {FORMAT_FILE} presupune acum că {rule}."
            ),
            false => {
                tr!(locale, "{FORMAT_FILE} now says {rule}.", "În {FORMAT_FILE} scrie acum {rule}.")
            }
        })
    });
    [paragraph(sentence)].into_iter().chain(added).collect()
}

pub(crate) fn replied_json(locale: Locale, report: &AnswerReport) -> impl Serialize {
    #[derive(Serialize)]
    struct RepliedJson<'a> {
        #[serde(flatten)]
        question: QuestionJson<'a>,
        #[serde(flatten)]
        report: &'a AnswerReport,
    }
    RepliedJson { question: entry(locale, &report.question), report }
}
