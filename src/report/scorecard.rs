//! A score card: one line a subtask, and the score.

use super::document::{Document, Text, Tone, paragraph, table};
use super::locale::{Locale, Noun, decimal, tr};
use super::verdicts;
use crate::problem::Verdict;
use crate::tasks::scorecard::{Scorecard, TestResult};

const POINTS: Noun = Noun(["point", "points"], ["punct", "puncte"]);
const MARKS_IN_A_LINE: usize = 40;

pub(crate) fn document(locale: Locale, card: &Scorecard) -> Document {
    let of_kind = |is_example| card.tests.iter().filter(move |test| test.is_example == is_example);
    let mut all =
        rows(locale, tr!(locale, "examples", "exemple"), of_kind(true).collect(), String::new());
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
    vec![table(None, all), paragraph(Text::from("  ") + score(locale, card))]
}

fn score(locale: Locale, card: &Scorecard) -> Text {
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
    let fault = fault.map(|test| verdicts::name(locale, test.verdict)).unwrap_or_default();
    if let Some(first) = rows.first_mut() {
        first[0] = label.into();
        first.extend(Some(earned).filter(|earned| !earned.is_empty()).map(Text::from));
        first.push(fault.into());
    }
    rows
}

fn mark(test: &TestResult) -> Text {
    match test.fraction.0 {
        1.0 => Tone::Good.of("✓"),
        0.0 => Tone::Bad.of("✗"),
        _ => Tone::Caution.of("~"),
    }
}
