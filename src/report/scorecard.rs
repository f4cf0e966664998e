//! A score card: one line a subtask, and the score.

use super::document::{Document, Text, Tone, line, paragraph, sign, table};
use super::locale::{Locale, Noun, TESTS, decimal, tr};
use super::verdicts;
use crate::judge::suite::Origin;
use crate::problem::Verdict;
use crate::tasks::scorecard::{Scorecard, TestResult};

const POINTS: Noun = Noun(["point", "points"], ["punct", "puncte"]);
const MARKS_IN_A_LINE: usize = 40;

pub(crate) fn document(locale: Locale, card: &Scorecard) -> Document {
    let of_kind = |is_example| card.tests.iter().filter(move |test| test.is_example == is_example);
    let (replies, examples): (Vec<_>, Vec<_>) = of_kind(true).partition(|test| test.is_reply);
    let mut all = rows(locale, tr!(locale, "examples", "exemple"), examples, String::new());
    all.extend(rows(
        locale,
        tr!(locale, "your answers", "răspunsurile tale"),
        replies,
        String::new(),
    ));
    for (number, subtask) in (1..).zip(&card.subtasks) {
        let tests = card.tests.iter().filter(|test| subtask.tests.contains(&test.name));
        let earned =
            format!("{}/{}", decimal(locale, subtask.score.0), decimal(locale, subtask.points.0));
        all.extend(rows(
            locale,
            format!("subtask {number}"),
            tests.collect(),
            format!("{earned:>5}"),
        ));
    }
    if card.subtasks.is_empty() {
        all.extend(rows(
            locale,
            tr!(locale, "tests", "teste"),
            of_kind(false).collect(),
            String::new(),
        ));
    }
    let mut document = vec![table(None, all), paragraph(Text::from("  ") + score(locale, card))];
    let has_skipped = card.tests.iter().any(|test| test.is_skipped);
    if has_skipped && card.subtasks.is_empty() {
        document.push(line(tr!(
            locale,
            "  The tests marked - were skipped, since several smaller ones in a row ran out of time. They count as lost, so the real score may be higher.",
            "  Testele cu semnul - au fost sărite, pentru că mai multe teste mai mici au depășit timpul la rând. Sunt socotite pierdute, deci punctajul adevărat poate fi mai mare."
        )));
    } else if has_skipped {
        document.push(line(tr!(
            locale,
            "  The tests marked - were skipped, since their subtask was already lost to time.",
            "  Testele cu semnul - au fost sărite, pentru că subtaskul lor era deja pierdut din cauza timpului."
        )));
    }
    document
}

fn score(locale: Locale, card: &Scorecard) -> Text {
    let doubted = card.tests.iter().filter(|test| test.is_doubted).count();
    let unsure = match doubted {
        0 => String::new(),
        _ => tr!(
            locale,
            ". ciur is not sure of the {} marked ?, so the real score may be higher.",
            ". ciur nu este sigur de {} cu semnul ?, deci punctajul adevărat poate fi mai mare.",
            TESTS.count(locale, doubted)
        ),
    };
    if card.origin == Origin::Examples {
        of_examples(locale, card)
    } else {
        points(locale, card) + unsure
    }
}

/// Examples alone earn no points anywhere.
fn of_examples(locale: Locale, card: &Scorecard) -> Text {
    let examples = || card.tests.iter().filter(|test| !test.is_reply);
    let all = examples().count();
    let passed = examples().filter(|test| test.verdict == Verdict::Accepted).count();
    let is_sure = examples().any(|test| test.verdict != Verdict::Accepted && !test.is_doubted);
    match (all - passed, all) {
        (0, 1) => Tone::Good.of(tr!(locale, "It passes the example.", "Trece exemplul.")),
        (0, _) => Tone::Good.of(tr!(locale, "It passes the examples.", "Trece exemplele.")),
        _ if !is_sure => Tone::Caution.of(tr!(
            locale,
            "Its output is not the one in the statement, but it may be right too.",
            "Afișează altceva decât în enunț, dar poate fi corect și așa."
        )),
        (_, 1) => Tone::Bad.of(tr!(locale, "It does not pass the example.", "Nu trece exemplul.")),
        _ => Tone::Bad.of(tr!(
            locale,
            "Examples passed: {passed} of {all}.",
            "Exemple trecute: {passed} din {all}."
        )),
    }
}

fn points(locale: Locale, card: &Scorecard) -> Text {
    let points = match card.score.0 {
        whole if whole.fract() == 0.0 => POINTS.count(locale, whole as u64),
        score => tr!(locale, "{} points", "{} puncte", decimal(locale, score)),
    };
    let free = Some(card.free_points.0).filter(|&free| free > 0.0);
    let free =
        free.map(|free| tr!(locale, ", {free} of them free", ", dintre care {free} din oficiu"));
    Tone::good_if(card.passed() == card.tests.len()).of(points)
        + tr!(locale, " out of {}", " din {}", card.max_score.0)
        + free.unwrap_or_default()
}

/// More than one where there are many tests.
fn rows(locale: Locale, label: String, tests: Vec<&TestResult>, earned: String) -> Vec<Vec<Text>> {
    let marks =
        |tests: &[&TestResult]| tests.iter().fold(Text::default(), |all, test| all + mark(test));
    let mut rows: Vec<_> =
        tests.chunks(MARKS_IN_A_LINE).map(|tests| vec![Text::default(), marks(tests)]).collect();
    let fault = tests.iter().find(|test| test.verdict != Verdict::Accepted);
    let sure = tests
        .iter()
        .find(|test| test.verdict != Verdict::Accepted && !test.is_doubted && !test.is_skipped);
    let fault = match (sure, fault) {
        (Some(test), _) => verdicts::name(locale, test.verdict),
        (None, Some(_)) => tr!(locale, "not sure", "nesigur"),
        (None, None) => String::new(),
    };
    if let Some(first) = rows.first_mut() {
        first[0] = label.into();
        first.extend(Some(earned).filter(|earned| !earned.is_empty()).map(Text::from));
        first.push(fault.into());
    }
    rows
}

fn mark(test: &TestResult) -> Text {
    match test.fraction.0 {
        1.0 => sign(true),
        _ if test.is_skipped => "-".into(),
        _ if test.is_doubted => Tone::Caution.of("?"),
        0.0 => sign(false),
        _ => Tone::Caution.of("~"),
    }
}
