//! A score card: one line a subtask, and the score.

use serde_json::{Value, json};

use crate::cli::language::{Noun, decimal, tr};
use crate::cli::output::{BAD, GOOD, joined, paint};
use crate::cli::report::verdicts;
use crate::judge::score::Card;
use crate::judge::suite::{Origin, Suite};

const POINTS: Noun = Noun(["point", "points"], ["punct", "puncte"]);
const MARKS_IN_A_LINE: usize = 40;

pub(super) fn points(score: f64) -> String {
    if score.fract() == 0.0 {
        POINTS.count(score as u64)
    } else {
        tr!("{} points", "{} puncte", decimal(score))
    }
}

pub(super) fn origin(origin: Origin) -> Option<String> {
    match origin {
        Origin::Fixed => None,
        Origin::Generated => Some(tr!(
            "These are ciur's own tests, not the official ones, so a real judge may score it differently.",
            "Acestea sunt testele lui ciur, nu cele oficiale, deci un evaluator real poate da alt punctaj."
        )),
        Origin::Examples => Some(tr!(
            "This problem has only its examples, so only they were judged. With a brute force, `ciur hunt --against` tries many more inputs.",
            "Problema are doar exemplele, așa că doar ele au fost evaluate. Cu o soluție brută, `ciur hunt --against` încearcă mult mai multe date."
        )),
    }
}

/// The same for a teacher, who is told in every case.
pub(super) fn class_origin(origin: Origin) -> String {
    match origin {
        Origin::Fixed => tr!(
            "The tests are those in the problem's folder.",
            "Testele sunt cele din folderul problemei."
        ),
        Origin::Generated => tr!(
            "These are ciur's own tests, not the official ones, so a real judge may give other scores.",
            "Acestea sunt testele lui ciur, nu cele oficiale, deci un evaluator real poate da alte punctaje."
        ),
        Origin::Examples => tr!(
            "This problem has only its examples, so the scores say little. Add tests in its tests/ folder.",
            "Problema are doar exemplele, așa că punctajele spun puțin. Adaugă teste în folderul ei tests/."
        ),
    }
}

pub(super) fn words(suite: &Suite, card: &Card) -> String {
    let of_kind = |is_example: bool| {
        (0..suite.tests.len())
            .filter(|&test| suite.tests[test].is_example == is_example)
            .collect::<Vec<_>>()
    };
    let mut rows = vec![(tr!("examples", "exemple"), of_kind(true), String::new())];
    for (number, (subtask, earned)) in (1..).zip(suite.subtasks.iter().zip(&card.subtasks)) {
        rows.push((
            format!("subtask {number}"),
            subtask.tests.clone(),
            format!("{}/{}", decimal(*earned), decimal(subtask.points)),
        ));
    }
    if suite.subtasks.is_empty() {
        rows.push((tr!("tests", "teste"), of_kind(false), String::new()));
    }
    rows.retain(|(_, tests, _)| !tests.is_empty());
    let label_width = rows.iter().map(|(label, ..)| label.chars().count()).max().unwrap_or(0);
    let marks_width =
        rows.iter().map(|(_, tests, _)| tests.len().min(MARKS_IN_A_LINE)).max().unwrap_or(0);
    let line = |(label, tests, earned): &(String, Vec<usize>, String)| {
        let in_order: Vec<_> = card
            .order
            .iter()
            .filter(|test| tests.contains(test))
            .map(|&test| &card.outcomes[test])
            .collect();
        let marks = in_order.chunks(MARKS_IN_A_LINE).map(|outcomes| {
            joined(outcomes.iter().copied().map(verdicts::mark), "")
                + &" ".repeat(marks_width - outcomes.len())
        });
        let marks = joined(marks, &format!("\n  {:label_width$}  ", ""));
        let first_fault = in_order
            .iter()
            .find(|outcome| !outcome.is_accepted())
            .map(|outcome| verdicts::name(outcome.verdict));
        let earned =
            if suite.subtasks.is_empty() { String::new() } else { format!("  {earned:>5}") };
        format!("  {label:label_width$}  {marks}{earned}  {}", first_fault.unwrap_or_default())
            .trim_end()
            .to_owned()
    };
    let style = if card.first_failure().is_none() { GOOD } else { BAD };
    let score = tr!("{} out of {}", "{} din {}", paint(style, points(card.score)), suite.total());
    let free = (suite.free_points > 0.0)
        .then(|| tr!(", {} of them free", ", dintre care {} din oficiu", suite.free_points));
    format!("{}\n\n  {score}{}", joined(rows.iter().map(line), "\n"), free.unwrap_or_default())
}

pub(super) fn data(suite: &Suite, card: &Card) -> Value {
    let tests = card.order.iter().map(|&test| {
        let outcome = &card.outcomes[test];
        json!({
            "name": suite.tests[test].name,
            "verdict": outcome.verdict,
            "fraction": number(outcome.fraction),
            "cpu_ms": outcome.execution.cpu.as_millis() as u64,
            "memory_kib": outcome.execution.memory_kib,
        })
    });
    let subtasks = suite.subtasks.iter().zip(&card.subtasks).map(|(subtask, &score)| {
        let names: Vec<_> = subtask.tests.iter().map(|&test| &suite.tests[test].name).collect();
        json!({ "score": number(score), "points": number(subtask.points), "tests": names })
    });
    json!({
        "verdict": card.verdict(),
        "score": number(card.score),
        "max_score": number(suite.total()),
        "origin": suite.origin,
        "tests": tests.collect::<Vec<_>>(),
        "subtasks": subtasks.collect::<Vec<_>>(),
        "hints": [],
    })
}

/// `100`, not `100.0`.
pub(super) fn number(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as u64) } else { json!(value) }
}
