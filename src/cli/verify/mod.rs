//! `ciur verify`.

mod findings;
mod missing;

use findings::describe;
use serde_json::json;

use super::failure::{Ending, Finding};
use super::language::{Noun, TESTS, tr};
use super::output::{BAD, CAUTION, GOOD, Output, clipped, paint, table};
use super::problem;
use super::report::progress::Progress;
use super::report::verdicts;
use crate::judge::verify::{Report, Scored, Stage, verify};

const ERRORS: Noun = Noun(["error", "errors"], ["eroare", "erori"]);
const WARNINGS: Noun = Noun(["warning", "warnings"], ["avertisment", "avertismente"]);

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = problem::help())]
    problem: String,
}

pub(super) fn run(arguments: &Arguments, output: Output) -> Ending {
    let (problem, progress) = (problem::open(&arguments.problem)?, Progress::default());
    let Report { issues, origin, tests, results } =
        verify(&problem, &|stage| progress.say(&doing(stage)), crate::cli::cancel())?;
    progress.clear();
    let errors = issues.iter().filter(|issue| issue.is_error()).count();
    let warnings = issues.len() - errors;
    let (mut findings, mut parts) = (Vec::new(), Vec::new());
    parts.extend((!results.is_empty()).then(|| scores(&results)));
    for issue in issues {
        let (severity, label) = match issue.is_error() {
            true => ("error", paint(BAD, tr!("error:", "eroare:"))),
            false => ("warning", paint(CAUTION, tr!("warning:", "atenție:"))),
        };
        let (code, message, mut data) = describe(issue, &problem, origin);
        parts.push(format!("{label} {message}"));
        data["code"] = code.into();
        data["severity"] = severity.into();
        data["message"] = anstream::adapter::strip_str(&message).to_string().into();
        findings.push(data);
    }
    let ending = match errors {
        0 => paint(GOOD, tr!("The problem passes.", "Problema trece verificarea.")),
        _ => paint(BAD, tr!("The problem is not ready.", "Problema nu este gata.")),
    };
    let counts = [TESTS.count(tests), ERRORS.count(errors), WARNINGS.count(warnings)];
    parts.push(format!("{ending} {}.", counts.join(", ")));
    let solutions = results.iter().map(|Scored { file, verdict, score, slowest }| {
        json!({ "file": file, "verdict": verdict, "score": score, "cpu_ms": slowest.as_millis() })
    });
    let data = json!({
        "ok": errors == 0, "errors": errors, "warnings": warnings, "tests": tests,
        "findings": findings, "solutions": solutions.collect::<Vec<_>>(),
    });
    output.result(&data, || parts.join("\n\n"))?;
    Ok(if errors == 0 { Finding::Fine } else { Finding::Wrong })
}

fn doing(stage: Stage) -> String {
    match stage {
        Stage::Testing => tr!("Checking the tests…", "Verific testele…"),
        Stage::Compiling(file) => tr!("Compiling {}…", "Compilez {}…", clipped(file, 50)),
        Stage::Scoring(file) => tr!("Judging {}…", "Evaluez {}…", clipped(file, 50)),
        Stage::Hunting(file) => {
            tr!("Hunting for a test against {}…", "Caut un test pentru {}…", clipped(file, 40))
        }
    }
}

fn scores(results: &[Scored]) -> String {
    let row = |Scored { file, verdict, score, slowest }: &Scored| {
        let time = format!("{} ms", slowest.as_millis());
        vec![clipped(file, 60), score.to_string(), time, verdicts::name(*verdict)]
    };
    let heading = [
        tr!("solution", "soluție"),
        tr!("score", "punctaj"),
        tr!("slowest", "timp maxim"),
        "verdict".to_owned(),
    ];
    table(&[heading.to_vec()].into_iter().chain(results.iter().map(row)).collect::<Vec<_>>())
}
