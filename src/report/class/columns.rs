//! What the table, the sheet and the page all say of a class.

use crate::judge::suite::Origin;
use crate::report::errors::excuse;
use crate::report::locale::{Locale, tr};
use crate::report::verdicts;
use crate::tasks::grade::{Grade, GradeReport};

/// The headings of [`figures`], and the most that each can be.
pub(super) fn columns(locale: Locale, report: &GradeReport) -> Vec<(String, f64)> {
    let mut columns = vec![(tr!(locale, "Score", "Punctaj"), report.max_score.0)];
    let subtasks = (1..).zip(&report.subtask_points);
    columns.extend(subtasks.map(|(number, points)| (format!("Subtask {number}"), points.0)));
    columns.push((tr!(locale, "Tests passed", "Teste trecute"), report.test_count as f64));
    columns
}

pub(super) fn figures(report: &GradeReport, grade: &Grade) -> Vec<Option<f64>> {
    let card = grade.marking.as_ref().ok().map(|marking| &marking.card);
    let subtasks =
        (0..report.subtask_points.len()).map(|at| card.map(|card| card.subtasks[at].score.0));
    let passed = card.map(|card| card.passed() as f64);
    [grade.score().map(|score| score.0)].into_iter().chain(subtasks).chain([passed]).collect()
}

pub(in crate::report) fn result(locale: Locale, grade: &Grade) -> String {
    match &grade.marking {
        Ok(marking) if marking.failure.as_ref().is_some_and(|found| !found.is_sure()) => {
            tr!(locale, "{}? (not sure)", "{}? (nesigur)", verdicts::name(locale, marking.verdict))
        }
        Ok(marking) => verdicts::name(locale, marking.verdict),
        Err(trouble) => excuse(locale, trouble).label,
    }
}

pub(in crate::report) fn summary(locale: Locale, report: &GradeReport) -> String {
    let passing = report.grades.iter().filter(|grade| grade.passes()).count();
    let all = report.grades.len();
    tr!(
        locale,
        "Passing every test: {passing} of {all}.",
        "Trec toate testele: {passing} din {all}."
    )
}

pub(in crate::report) fn origin(locale: Locale, origin: Origin) -> String {
    match origin {
        Origin::Fixed => tr!(
            locale,
            "The tests are those in the problem's folder.",
            "Testele sunt cele din folderul problemei."
        ),
        Origin::Generated => tr!(
            locale,
            "These are ciur's own tests, not the official ones, so a real judge may give other scores.",
            "Acestea sunt testele lui ciur, nu cele oficiale, deci un evaluator real poate da alte punctaje."
        ),
        Origin::Class => tr!(
            locale,
            "The problem has no reference, so these are ciur's own tests with the answers on which nearly all who pass the examples agree. A mistake that the whole class makes goes unseen.",
            "Problema nu are o soluție de referință, deci acestea sunt testele lui ciur, cu răspunsurile date de aproape toți cei care trec exemplele. O greșeală făcută de toată clasa nu se vede."
        ),
        Origin::Examples => tr!(
            locale,
            "This problem has only its examples, so the scores say little. Add tests in its tests/ folder.",
            "Problema are doar exemplele, așa că punctajele spun puțin. Adaugă teste în folderul ei tests/."
        ),
    }
}
