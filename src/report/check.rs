//! What `check` says: the problem that it found, what it tried, its questions, and what to do next.

use super::compiling;
use std::path::Path;

use serde::Serialize;

use super::document::{Block, Document, Text, Tone, cells, code, line, paragraph, sign, table};
use super::hunt::{self, INPUTS};
use super::locale::{Locale, Noun, decimal, tr};
use super::quoting::{as_argument, clipped, path_text, shown, some_of};
use super::{failing, hints, questions, verdicts};
use crate::problem::{Problem, Question, QuestionKind, Verdict};
use crate::tasks::check::{CheckReport, Part};
use crate::tasks::counterexample::Counterexample;
use crate::tasks::locate::Clue;

const ANSWERS: Noun =
    Noun(["known answer", "known answers"], ["răspuns știut", "răspunsuri știute"]);

pub(crate) fn located(locale: Locale, problem: &Problem, clue: &Clue) -> Document {
    let name = Tone::Strong.of(clipped(&problem.manifest.name, 100));
    let how = match clue {
        Clue::Named => String::new(),
        Clue::FileName(file) => tr!(
            locale,
            " (your program opens {})",
            " (programul tău deschide {})",
            clipped(file, 100)
        ),
        Clue::Beside(path) => tr!(locale, " (from {})", " (din {})", path_text(path)),
        Clue::Remembered => tr!(
            locale,
            " (as last time; to paste another statement, add --problem -)",
            " (ca data trecută; ca să lipești alt enunț, adaugă --problem -)"
        ),
    };
    vec![paragraph(Text::from(tr!(locale, "Problem: ", "Problema: ")) + name + how)]
}

pub(crate) fn asks_for_statement(locale: Locale) -> Document {
    vec![paragraph(tr!(
        locale,
        "Which problem is it? Open its page, press Ctrl-A and Ctrl-C there, and paste it here.",
        "Ce problemă rezolvi? Deschide pagina ei, apasă acolo Ctrl-A și Ctrl-C, apoi lipește aici."
    ))]
}

pub(crate) fn mended(locale: Locale, input: &str) -> Document {
    let said = tr!(
        locale,
        "Mended: it now passes this input, which it failed before.",
        "Reparat: acum trece aceste date, pe care înainte greșea."
    );
    vec![paragraph(Tone::Good.of(said)), failing::input(locale, input.as_bytes())]
}

pub(crate) fn unmended(locale: Locale) -> Document {
    let said = tr!(
        locale,
        "Not mended yet: it fails on an input that it failed on before.",
        "Încă nu e reparat: greșește pe niște date pe care a mai greșit."
    );
    vec![paragraph(Tone::Caution.of(said))]
}

pub(crate) fn watching(locale: Locale) -> Document {
    vec![paragraph(tr!(
        locale,
        "ciur checks again each time you save. Ctrl-C stops it.",
        "ciur verifică din nou de fiecare dată când salvezi. Îl oprești cu Ctrl-C."
    ))]
}

/// What was found, or else what was tried.
pub(crate) fn findings(locale: Locale, problem: &Problem, report: &CheckReport) -> Document {
    let hunt = &report.hunt;
    if let Some(refused) = &hunt.compile_error {
        return compiling::does_not_compile(locale, &refused.file, &refused.error);
    }
    let inputs = INPUTS.count(locale, hunt.runs);
    let mut document = match &hunt.failure {
        Some(found) => failing::causes(locale, problem, found),
        None if !problem.has_format() => vec![paragraph(tr!(
            locale,
            "ciur did not understand what the input looks like, so it could run only the known tests.",
            "ciur nu a înțeles cum arată datele de intrare, așa că a putut rula doar testele știute."
        ))],
        None if hunt.runs == 0 => Vec::new(),
        None if report.has_reference => vec![paragraph(tr!(
            locale,
            "No mistake in {inputs} more.",
            "Nicio greșeală pe încă {inputs}."
        ))],
        None => vec![paragraph(tr!(
            locale,
            "No crash, overflow or time-out in {inputs}.",
            "Pe {inputs} nu s-a oprit cu eroare, nu a depășit timpul și nu a avut numere prea mari."
        ))],
    };
    document.extend(
        (!report.parts.is_empty())
            .then(|| table(None, report.parts.iter().map(|it| part(locale, it)))),
    );
    document
}

fn part(locale: Locale, part: &Part) -> Vec<Text> {
    let name = match &part.constraints[..] {
        [] => tr!(locale, "the rest", "restul"),
        constraints => clipped(&constraints.join(", "), 50),
    };
    let points =
        part.points.map(|points| format!("{} p", decimal(locale, points.0))).unwrap_or_default();
    let result = match part.verdict {
        Some(verdict) => sign(false) + " " + verdicts::name(locale, verdict),
        None => tr!(
            locale,
            "no fault in {}; {}",
            "nicio eroare pe {}; {}",
            INPUTS.count(locale, part.runs),
            ANSWERS.count(locale, part.answered)
        )
        .into(),
    };
    [cells([name, points]), vec![result]].concat()
}

/// With its input, unless that has just been shown.
pub(crate) fn question(locale: Locale, question: &Question, is_shown: bool) -> Document {
    let mut document = vec![paragraph(Tone::Strong.of(questions::sentence(locale, question)))];
    if !is_shown {
        document.push(shown(question.input.as_bytes()));
        if !question.rules.is_empty() {
            document.push(line(tr!(
                locale,
                "First see that the input keeps this:",
                "Vezi mai întâi dacă datele respectă asta:"
            )));
            document.push(some_of(locale, &question.rules));
        }
    }
    document
}

/// How to type a reply. An answer of several lines ends with an empty one.
pub(crate) fn how_to_reply(locale: Locale, kind: QuestionKind, has_lines: bool) -> Document {
    let how = match kind {
        QuestionKind::Allowed | QuestionKind::AlsoRight => tr!(locale, "yes or no", "da sau nu"),
        QuestionKind::Bound => tr!(locale, "a number", "un număr"),
        QuestionKind::Answer if has_lines => tr!(
            locale,
            "the answer and then an empty line, or ! if the statement does not allow the input",
            "răspunsul și apoi un rând gol, sau ! dacă enunțul nu permite aceste date"
        ),
        QuestionKind::Answer => tr!(
            locale,
            "the answer, or ! if the statement does not allow the input",
            "răspunsul, sau ! dacă enunțul nu permite aceste date"
        ),
    };
    vec![line(tr!(
        locale,
        "(Type {how}. ? skips it, and Enter alone stops.)",
        "(Scrie {how}. Cu ? sari peste, iar doar cu Enter te oprești.)"
    ))]
}

pub(crate) fn agrees(locale: Locale) -> Document {
    vec![line(
        sign(true)
            + tr!(locale, " Your program prints the same.", " La fel afișează și programul tău."),
    )]
}

/// The commands that help with a sure failure: its trace, and the edit that a hint rests on.
pub(crate) fn offers(
    locale: Locale,
    problem: &Problem,
    found: &Counterexample,
    solution: &Path,
    saved_as: Option<&str>,
) -> Document {
    let mut document = Vec::new();
    if let Some(input) = saved_as.filter(|_| found.is_worth_tracing()) {
        let [problem, solution, input] =
            [&problem.argument(), solution, Path::new(input)].map(as_argument);
        document.push(paragraph(tr!(
            locale,
            "To watch it run on this input, step by step:",
            "Ca să-l vezi rulând pas cu pas pe aceste date:"
        )));
        document.push(code(format!("ciur trace {problem} {solution} {input}")));
    }
    if !hints::edits(locale, found).is_empty() {
        document.push(line(tr!(
            locale,
            "If you are stuck, add --show-edit to see the change.",
            "Dacă nu te descurci, adaugă --show-edit ca să vezi schimbarea."
        )));
    }
    document
}

fn lead(locale: Locale, text: String) -> Block {
    paragraph(Tone::Strong.of(tr!(locale, "Next:", "Ce urmează:")) + " " + text)
}

/// The one thing to do next, with its command.
pub(crate) fn next(
    locale: Locale,
    problem: &Problem,
    report: &CheckReport,
    saved_as: Option<&str>,
) -> Document {
    if let Some(first) = report.questions().next() {
        let is_shown =
            report.hunt.failure.as_ref().is_some_and(|found| !found.questions.is_empty());
        let reply = [
            lead(
                locale,
                tr!(
                    locale,
                    "reply with this command, then check again.",
                    "răspunde cu această comandă, apoi verifică din nou."
                ),
            ),
            code(questions::command(locale, problem, first)),
        ];
        return [question(locale, first, is_shown), reply.into()].concat();
    }
    let own_test = code(tr!(
        locale,
        "ciur answer {} new \"ANSWER\" --input my-test.in",
        "ciur answer {} new \"RĂSPUNS\" --input testul-meu.in",
        as_argument(&problem.argument())
    ));
    let is_offered = !report.hunt.is_sure() && !report.has_reference;
    [advice(locale, report, saved_as)].into_iter().chain(is_offered.then_some(own_test)).collect()
}

/// The one thing to do next, when no question is left.
pub(super) fn advice(locale: Locale, report: &CheckReport, saved_as: Option<&str>) -> Block {
    let again = tr!(locale, "then check again.", "apoi verifică din nou.");
    let sure = report.hunt.failure.as_ref().filter(|found| found.is_sure());
    lead(
        locale,
        match (&report.hunt.compile_error, sure) {
            (Some(_), _) => {
                tr!(locale, "mend that error, {again}", "repară această eroare, {again}")
            }
            (_, Some(found)) => format!("{}, {again}", to_mend(locale, found, saved_as)),
            _ if report.has_reference => tr!(
                locale,
                "send it to the judge. ciur found no sure mistake.",
                "trimite-l la evaluare. ciur nu a găsit nicio greșeală sigură."
            ),
            _ => tr!(
                locale,
                "send it to the judge. ciur found no sure mistake, and has no more questions. If it still loses points, add a test of your own:",
                "trimite-l la evaluare. ciur nu a găsit nicio greșeală sigură și nu mai are întrebări. Dacă tot pierde puncte, adaugă un test al tău:"
            ),
        },
    )
}

fn to_mend(locale: Locale, found: &Counterexample, saved_as: Option<&str>) -> String {
    let file = saved_as
        .map_or_else(|| tr!(locale, "that input", "aceste date"), |name| clipped(name, 100));
    match found.hints.iter().filter(|hint| hint.is_cause()).find_map(|hint| hint.line()) {
        Some(line) => tr!(locale, "look at line {line}", "uită-te la linia {line}"),
        None if found.failing.outcome.verdict == Verdict::TimeLimit => {
            tr!(locale, "make it end sooner on {file}", "fă-l să se termine mai repede pe {file}")
        }
        None if found.hints.iter().any(|hint| hint.is_cause()) => {
            tr!(locale, "mend that cause", "repară această cauză")
        }
        None => tr!(
            locale,
            "follow your program by hand on {file} until it goes wrong",
            "urmărește programul pas cu pas pe {file} până vezi unde greșește"
        ),
    }
}

pub(crate) fn json<'a>(
    locale: Locale,
    problem: &'a Problem,
    report: &'a CheckReport,
    saved_as: Option<&'a str>,
) -> impl Serialize {
    #[derive(Serialize)]
    struct CheckJson<'a, Hunt> {
        problem: String,
        #[serde(flatten)]
        hunt: Hunt,
        #[serde(flatten)]
        report: &'a CheckReport,
    }
    let hunt = hunt::json_with(locale, problem, &report.hunt, report.questions(), saved_as);
    CheckJson { problem: problem.argument().to_string_lossy().into_owned(), hunt, report }
}
