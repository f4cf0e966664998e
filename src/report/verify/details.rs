//! The keys that each finding has in JSON, beside its code and message. Subtasks count from 1.

use std::borrow::Cow;

use serde::Serialize;

use crate::judge::verify::Issue;
use crate::problem::Verdict;
use crate::report::flaws::{self, FlawJson};
use crate::report::locale::Locale;

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Details<'a> {
    Rules {
        rules: &'a [String],
    },
    Invalid {
        test: &'a str,
        subtask: Option<usize>,
        flaw: FlawJson<'a>,
    },
    Test {
        test: &'a str,
    },
    Tests {
        tests: &'a [String],
    },
    Failed {
        tests: &'a [String],
        verdict: Verdict,
    },
    Total {
        total: f64,
    },
    Unreached {
        subtask: Option<usize>,
        constraint: &'a str,
        value: &'a str,
    },
    Margin {
        test: &'a str,
        cpu_ms: u64,
        limit_ms: u64,
    },
    File {
        file: &'a str,
    },
    Verdict {
        file: &'a str,
        declared: Verdict,
        verdict: Verdict,
        test: &'a Option<String>,
    },
    Score {
        file: &'a str,
        declared: f64,
        score: f64,
    },
    Offer {
        file: &'a str,
        declared: Verdict,
        input: Cow<'a, str>,
        expected: Option<Cow<'a, str>>,
        saved: Option<&'a str>,
    },
    NoOffer {
        file: &'a str,
        declared: Verdict,
    },
    Constant {
        points: f64,
    },
}

impl<'a> Details<'a> {
    pub(super) fn of(locale: Locale, issue: &'a Issue, saved: Option<&'a str>) -> Option<Self> {
        let number = |subtask: &Option<usize>| subtask.map(|at| at + 1);
        Some(match *issue {
            Issue::NoFormat
            | Issue::NoReference
            | Issue::OnlyExamples
            | Issue::Broken(_)
            | Issue::LooseChecker
            | Issue::CheckerAcceptsJunk => return None,
            Issue::ConstantAnswer { points, .. } => Self::Constant { points },
            Issue::PartialFormat(ref rules) => Self::Rules { rules },
            Issue::Invalid { ref test, subtask, ref invalid } => Self::Invalid {
                test,
                subtask: number(&subtask),
                flaw: flaws::json(locale, invalid),
            },
            Issue::Filtered { ref test } | Issue::LooseInteger { ref test, .. } => {
                Self::Test { test }
            }
            Issue::InNoSubtask { ref tests } | Issue::AnswersRefused { ref tests } => {
                Self::Tests { tests }
            }
            Issue::ReferenceFails { ref tests, verdict } => Self::Failed { tests, verdict },
            Issue::Total(total) => Self::Total { total },
            Issue::Unreached { subtask, ref end } => Self::Unreached {
                subtask: number(&subtask),
                constraint: &end.constraint.text,
                value: &end.value,
            },
            Issue::ThinMargin { ref test, cpu, limit } => Self::Margin {
                test,
                cpu_ms: cpu.as_millis() as u64,
                limit_ms: limit.as_millis() as u64,
            },
            Issue::DoesNotCompile { ref file, .. } => Self::File { file },
            Issue::OtherVerdict { ref file, declared, verdict, ref test } => {
                Self::Verdict { file, declared, verdict, test }
            }
            Issue::OtherScore { ref file, declared, score } => {
                Self::Score { file, declared, score }
            }
            Issue::Uncaught { ref file, declared, missing: None } => {
                Self::NoOffer { file, declared }
            }
            Issue::Uncaught { ref file, declared, missing: Some(ref failing) } => Self::Offer {
                file,
                declared,
                input: String::from_utf8_lossy(&failing.input),
                expected: failing.answer.as_deref().map(String::from_utf8_lossy),
                saved,
            },
        })
    }
}
