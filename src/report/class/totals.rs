//! A whole test: one row a pupil, a column a problem, and a total.

use std::collections::BTreeMap;

use serde::Serialize;

use super::columns::result;
use super::{Saved, findings};
use crate::judge::class::Basis;
use crate::problem::Verdict;
use crate::report::document::{Document, Text, Tone, cells, paragraph, table};
use crate::report::errors::{ComplaintJson, excuse};
use crate::report::hints::{self, HintJson};
use crate::report::locale::{Locale, decimal, tr};
use crate::report::quoting::clipped;
use crate::tasks::Points;
use crate::tasks::grade::{ClassReport, Grade, GradeReport, HandedFile};

pub(crate) fn scores(locale: Locale, class: &ClassReport) -> Document {
    let names = class.problems.iter().map(findings::name);
    let total = format!("Total ({})", decimal(locale, class.max_total().0));
    let head = cells([tr!(locale, "Pupil", "Elev")].into_iter().chain(names).chain([total]));
    let row = |place: usize| {
        let scores = class.problems.iter().map(|it| cell(locale, &it.grades[place]));
        let total = Tone::Strong.of(decimal(locale, class.total(place).0));
        [clipped(&class.pupils[place].name, 40).into()]
            .into_iter()
            .chain(scores)
            .chain([total])
            .collect()
    };
    let mut document = vec![table(Some(head), (0..class.pupils.len()).map(row))];
    if class.problems.iter().flat_map(|it| &it.grades).any(is_in_doubt) {
        document.push(paragraph(doubt(locale)));
    }
    document
}

pub(super) fn is_in_doubt(grade: &Grade) -> bool {
    grade
        .marking
        .as_ref()
        .is_ok_and(|marking| marking.card.tests.iter().any(|test| test.is_doubted))
}

pub(super) fn doubt(locale: Locale) -> String {
    tr!(
        locale,
        "A score marked ? may be too low: ciur is not sure that the statement allows every test, or that only one answer is right.",
        "Un punctaj cu semnul ? poate fi prea mic: ciur nu este sigur că enunțul permite toate testele sau că un singur răspuns este corect."
    )
}

fn cell(locale: Locale, grade: &Grade) -> Text {
    match grade.score().map(|score| decimal(locale, score.0)) {
        None => result(locale, grade).into(),
        Some(score) if grade.marking.is_err() => {
            Tone::Bad.of(format!("{score} ({})", result(locale, grade)))
        }
        Some(score) if is_in_doubt(grade) => Tone::Caution.of(score + "?"),
        Some(score) => Tone::good_if(grade.passes()).of(score),
    }
}

#[derive(Serialize)]
struct ScoreJson<'a> {
    score: Points,
    file: &'a str,
    matched_by: Basis,
    verdict: Verdict,
    sure: bool,
    hints: Vec<HintJson>,
}

#[derive(Serialize)]
struct PupilJson<'a> {
    name: &'a str,
    total: Points,
    problems: BTreeMap<&'a str, Option<ScoreJson<'a>>>,
    /// Why a source was not run, for each problem where none was.
    errors: BTreeMap<&'a str, ComplaintJson>,
    unused: Vec<&'a HandedFile>,
}

#[derive(Serialize)]
pub(super) struct SimilarJson<'a> {
    problem: &'a str,
    pupils: Vec<&'a str>,
}

pub(super) fn similar(class: &ClassReport) -> Vec<SimilarJson<'_>> {
    let groups = class
        .problems
        .iter()
        .flat_map(|report| report.similar.iter().map(move |group| (report, group)));
    let json = groups.map(|(report, group)| SimilarJson {
        problem: &report.problem.manifest.name,
        pupils: group.iter().map(|&place| &report.grades[place].pupil[..]).collect(),
    });
    json.collect()
}

fn score<'a>(locale: Locale, report: &GradeReport, grade: &'a Grade) -> Option<ScoreJson<'a>> {
    let (source, marking) = (grade.source.as_ref()?, grade.marking.as_ref().ok());
    Some(ScoreJson {
        score: grade.score()?,
        file: &source.path,
        matched_by: source.basis,
        verdict: marking.map_or(Verdict::CompileError, |it| it.verdict),
        sure: !is_in_doubt(grade),
        hints: hints::json(locale, &report.problem, marking.and_then(|it| it.failure.as_ref())),
    })
}

pub(crate) fn json<'a>(locale: Locale, class: &'a ClassReport, saved: &'a Saved) -> impl Serialize {
    #[derive(Serialize)]
    struct ProblemJson<'a> {
        name: &'a str,
        #[serde(flatten)]
        report: &'a GradeReport,
    }
    #[derive(Serialize)]
    struct TestJson<'a> {
        pupils: Vec<PupilJson<'a>>,
        similar: Vec<SimilarJson<'a>>,
        problems: Vec<ProblemJson<'a>>,
        max_total: Points,
        unused: &'a [String],
        #[serde(flatten)]
        saved: &'a Saved,
    }
    let named = || class.problems.iter().map(|report| (&report.problem.manifest.name[..], report));
    let pupils = class.pupils.iter().enumerate().map(|(place, pupil)| PupilJson {
        name: &pupil.name,
        total: class.total(place),
        problems: named().map(|(name, it)| (name, score(locale, it, &it.grades[place]))).collect(),
        errors: named()
            .filter_map(|(name, it)| {
                Some((
                    name,
                    excuse(locale, it.grades[place].marking.as_ref().err()?).complaint.json(),
                ))
            })
            .collect(),
        unused: pupil.unused().collect(),
    });
    TestJson {
        pupils: pupils.collect(),
        similar: similar(class),
        problems: named().map(|(name, report)| ProblemJson { name, report }).collect(),
        max_total: class.max_total(),
        unused: &class.bystanders,
        saved,
    }
}
