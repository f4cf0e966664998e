//! A class's grades, ready to be shown as a table, a sheet, a page or JSON.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::trouble::Excuse;
use crate::cli::judge::card::{self, number};
use crate::cli::language::tr;
use crate::cli::output::{self, BAD, GOOD, clipped, paint};
use crate::cli::report::{hints, verdicts};
use crate::judge::class::{Grade, Judged, Trouble};
use crate::judge::suite::Suite;
use crate::problem::{Problem, Verdict};

const HARD_TESTS: usize = 10;

pub(super) struct Book<'a> {
    pub(super) problem: &'a Problem,
    pub(super) suite: &'a Suite,
    pub(super) rows: Vec<Row>,
}

pub(super) struct Row {
    pub(super) pupil: String,
    pub(super) path: Option<String>,
    /// `None` if there was nothing to score, which is for the teacher to weigh.
    pub(super) score: Option<f64>,
    pub(super) judged: Result<Judged, Excuse>,
}

pub(super) struct HardTest<'a> {
    pub(super) name: &'a str,
    /// From 1.
    pub(super) subtasks: Vec<usize>,
    pub(super) failed: usize,
    pub(super) commonest: Verdict,
}

impl From<Grade> for Row {
    fn from(Grade { pupil, path, judged }: Grade) -> Self {
        let score = match &judged {
            Ok(judged) => Some(judged.card.score),
            Err(trouble) => matches!(trouble, Trouble::Rejected(_)).then_some(0.0),
        };
        Self { pupil, path, score, judged: judged.map_err(Excuse::from) }
    }
}

impl Row {
    pub(super) fn passes(&self) -> bool {
        self.judged.as_ref().is_ok_and(|judged| judged.card.first_failure().is_none())
    }

    pub(super) fn result(&self) -> String {
        match &self.judged {
            Ok(judged) => verdicts::name(judged.card.verdict()),
            Err(excuse) => excuse.label.clone(),
        }
    }
}

impl Book<'_> {
    /// The headings of [`Self::figures`], and the most that each can be.
    pub(super) fn columns(&self) -> Vec<(String, f64)> {
        let mut columns = vec![(tr!("Score", "Punctaj"), self.suite.total())];
        let subtasks = (1..).zip(&self.suite.subtasks);
        columns.extend(subtasks.map(|(at, subtask)| (format!("Subtask {at}"), subtask.points)));
        columns.push((tr!("Tests passed", "Teste trecute"), self.suite.tests.len() as f64));
        columns
    }

    pub(super) fn figures(&self, row: &Row) -> Vec<Option<f64>> {
        let card = row.judged.as_ref().ok().map(|judged| &judged.card);
        let subtasks = (0..self.suite.subtasks.len()).map(|at| card.map(|card| card.subtasks[at]));
        let passed =
            card.map(|card| card.outcomes.iter().filter(|test| test.is_accepted()).count() as f64);
        [row.score].into_iter().chain(subtasks).chain([passed]).collect()
    }

    /// The pupils whose programs ran.
    pub(super) fn judged(&self) -> impl Iterator<Item = &Judged> {
        self.rows.iter().flat_map(|row| &row.judged)
    }

    /// The tests that the most pupils fail.
    pub(super) fn hard_tests(&self) -> Vec<HardTest<'_>> {
        let hard = |place: usize| {
            let all = self.judged().map(|judged| judged.card.outcomes[place].verdict);
            let faults: Vec<_> = all.filter(|&verdict| verdict != Verdict::Accepted).collect();
            let count = |verdict: &&Verdict| faults.iter().filter(|fault| fault == verdict).count();
            let subtasks = (1..).zip(&self.suite.subtasks);
            let subtasks = subtasks.filter(|(_, subtask)| subtask.tests.contains(&place));
            Some(HardTest {
                name: &self.suite.tests[place].name,
                subtasks: subtasks.map(|(at, _)| at).collect(),
                failed: faults.len(),
                commonest: *faults.iter().max_by_key(count)?,
            })
        };
        let mut tests: Vec<_> = (0..self.suite.tests.len()).filter_map(hard).collect();
        tests.sort_by_key(|test| Reverse(test.failed));
        tests.truncate(HARD_TESTS);
        tests
    }

    pub(super) fn summary(&self) -> String {
        let passing = self.rows.iter().filter(|row| row.passes()).count();
        let all = self.rows.len();
        tr!("Passing every test: {passing} of {all}.", "Trec toate testele: {passing} din {all}.")
    }

    pub(super) fn words(&self) -> String {
        let columns = self.columns();
        let mut heading = vec![tr!("Pupil", "Elev")];
        heading.extend(columns.iter().map(|(name, _)| name.clone()));
        heading.push(tr!("Result", "Rezultat"));
        let line = |row: &Row| {
            let figures = self.figures(row).into_iter().zip(&columns).map(|(figure, (_, most))| {
                figure.map_or_else(|| "-".to_owned(), |figure| format!("{figure}/{most}"))
            });
            let result = paint(if row.passes() { GOOD } else { BAD }, row.result());
            [clipped(&row.pupil, 40)].into_iter().chain(figures).chain([result]).collect()
        };
        let lines: Vec<_> = [heading].into_iter().chain(self.rows.iter().map(line)).collect();
        format!("{}\n\n{}", output::table(&lines), self.summary())
    }

    pub(super) fn data(&self) -> Value {
        let hard = |test: HardTest| json!({ "name": test.name, "failed": test.failed, "verdict": test.commonest });
        json!({
            "max_score": number(self.suite.total()),
            "origin": self.suite.origin,
            "pupils": self.rows.iter().map(|row| self.row_data(row)).collect::<Vec<_>>(),
            "hard_tests": self.hard_tests().into_iter().map(hard).collect::<Vec<_>>(),
        })
    }

    fn row_data(&self, row: &Row) -> Value {
        let mut data = match &row.judged {
            Ok(judged) => card::data(self.suite, &judged.card),
            Err(excuse) => json!({
                "verdict": row.score.map(|_| Verdict::CompileError),
                "score": row.score.map(number),
                "tests": [], "subtasks": [], "hints": [],
                "error": { "code": excuse.code, "message": excuse.message.trim_start() },
            }),
        };
        (data["name"], data["source"]) = (json!(row.pupil), json!(row.path));
        if let Ok(Judged { diagnosis: Some(found), .. }) = &row.judged {
            let text =
                |bytes: Option<&[u8]>| json!(String::from_utf8_lossy(bytes.unwrap_or_default()));
            data["hints"] = hints::data(self.problem, &found.hints).into();
            data["failure"] = json!({
                "verdict": found.failing.outcome.verdict,
                "input": text(Some(&found.failing.input)),
                "expected": text(found.failing.answer.as_deref()),
                "got": text(found.failing.outcome.output.as_deref()),
                "reduction": found.reduction,
            });
        }
        data
    }
}
