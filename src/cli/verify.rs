//! `ciur verify`.

use std::path::Path;

use serde_json::{Value, json};

use super::failure::{Ending, Failure, Finding};
use super::language::{Noun, TESTS, tr};
use super::output::{self, BAD, CAUTION, GOOD, Output, clipped, joined, paint, path_text, table};
use super::report::progress::Progress;
use super::report::{block, verdicts};
use super::{flaws, problem};
use crate::judge::hints::Failing;
use crate::judge::suite::Origin;
use crate::judge::verify::{Issue, Report, Scored, Stage, verify};
use crate::problem::{EXTRA_TESTS_FOLDER, FORMAT_FILE, MANIFEST_FILE, Problem, Verdict};
use crate::text::files;

const ERRORS: Noun = Noun(["error", "errors"], ["eroare", "erori"]);
const WARNINGS: Noun = Noun(["warning", "warnings"], ["avertisment", "avertismente"]);

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = problem::help())]
    problem: String,
}

/// An issue's code, its words, and its own keys for `--json`.
type Described = (&'static str, String, Value);

pub(super) fn run(arguments: &Arguments, output: Output) -> Ending {
    let (problem, progress) = (problem::open(&arguments.problem)?, Progress::default());
    let Report { issues, origin, tests, results } =
        verify(&problem, &|stage| progress.say(&doing(stage)))?;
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

fn names(tests: &[String]) -> String {
    clipped(&tests.join(", "), 200)
}

fn describe(issue: Issue, problem: &Problem, origin: Option<Origin>) -> Described {
    let shown = |name: &str| clipped(name, 100);
    match issue {
        Issue::NoFormat => (
            "no-format",
            tr!(
                "without a format, the tests and their bounds were not checked. Describe the input in {}; for a model, run: ciur new model",
                "fără un format, testele și limitele lor nu au fost verificate. Descrie intrarea în {}; pentru un model, rulează: ciur new model",
                path_text(&problem.location(FORMAT_FILE))
            ),
            json!({}),
        ),
        Issue::PartialFormat(rules) => (
            "partial-format",
            tr!(
                "the format is partial. These rules were not checked; in {FORMAT_FILE}, replace each #? line by its constraint:\n{}",
                "formatul este parțial. Aceste reguli nu au fost verificate; în {FORMAT_FILE}, înlocuiește fiecare rând cu #? cu restricția lui:\n{}",
                block(joined(&rules, "\n").as_bytes())
            ),
            json!({ "rules": rules }),
        ),
        Issue::NoReference => (
            "no-reference",
            tr!(
                "without a reference, the answers and the time limit were not checked. Put a right solution in the folder, and add to {MANIFEST_FILE}: {}",
                "fără o soluție de referință, răspunsurile și limita de timp nu au fost verificate. Pune în folder o soluție corectă și adaugă în {MANIFEST_FILE}: {}",
                "reference = \"solutions/reference.cpp\""
            ),
            json!({}),
        ),
        Issue::OnlyExamples => (
            "only-examples",
            tr!(
                "the examples are the only tests. Put tests in {}, or add a format and a reference so that ciur generates them.",
                "exemplele sunt singurele teste. Pune teste în {} sau adaugă un format și o soluție de referință, ca să le genereze ciur.",
                path_text(&problem.location("tests"))
            ),
            json!({}),
        ),
        Issue::Broken(error) => {
            let failure = Failure::from(error);
            (failure.code(), failure.message().to_owned(), json!({}))
        }
        Issue::Invalid { test, subtask, invalid } => {
            let (words, subtask) =
                (flaws::words(Path::new(&test), &invalid), subtask.map(|at| at + 1));
            let data = json!({ "test": test, "subtask": subtask, "flaw": flaws::data(&invalid) });
            match subtask {
                None => ("invalid-test", tr!("test {words}", "testul {words}"), data),
                Some(number) => (
                    "outside-subtask",
                    tr!(
                        "subtask {number} has a test outside its bounds: {words}",
                        "subtaskul {number} are un test în afara limitelor lui: {words}"
                    ),
                    data,
                ),
            }
        }
        Issue::Filtered { test } => (
            "filtered-test",
            tr!(
                "the problem's filter rejects test {}. Correct the test or the filter.",
                "filtrul problemei respinge testul {}. Corectează testul sau filtrul.",
                shown(&test)
            ),
            json!({ "test": test }),
        ),
        Issue::InNoSubtask { tests } => (
            "unscored-tests",
            tr!(
                "these tests are in no subtask, so they give no points: {}. Add them to a subtask in {MANIFEST_FILE}.",
                "aceste teste nu sunt în niciun subtask, deci nu dau puncte: {}. Adaugă-le la un subtask în {MANIFEST_FILE}.",
                names(&tests)
            ),
            json!({ "tests": tests }),
        ),
        Issue::Total(total) => (
            "points-total",
            tr!(
                "the points add up to {total}, not 100. Change them in {MANIFEST_FILE}.",
                "suma punctelor este {total}, nu 100. Modifică-le în {MANIFEST_FILE}."
            ),
            json!({ "total": total }),
        ),
        Issue::Unreached { subtask, end } => {
            let subtask = subtask.map(|at| at + 1);
            let of = subtask.map(|number| tr!(" of subtask {number}", " din subtaskul {number}"));
            (
                "bound-not-reached",
                tr!(
                    "no test{} reaches {} in {}. Add one that does, or tighten the bound.",
                    "niciun test{} nu atinge {} în {}. Adaugă unul sau restrânge limita.",
                    of.unwrap_or_default(),
                    shown(&end.value),
                    flaws::cited(&end.constraint)
                ),
                json!({ "subtask": subtask, "constraint": end.constraint.text, "value": end.value }),
            )
        }
        Issue::CheckerAcceptsJunk => (
            "checker-accepts-junk",
            tr!(
                "the checker gives full points to a meaningless output, on every test. Check it, and that checker_protocol in {MANIFEST_FILE} is the one that it speaks.",
                "checkerul dă punctaj maxim unui răspuns fără sens, la toate testele. Verifică-l și vezi dacă în {MANIFEST_FILE}, la checker_protocol, este trecută convenția pe care o folosește."
            ),
            json!({}),
        ),
        Issue::AnswersRefused { tests } => (
            "answer-refused",
            tr!(
                "the checker does not accept the stored answers of these tests: {}. Correct them, unless they hold only what the checker needs.",
                "checkerul nu acceptă răspunsurile păstrate pentru aceste teste: {}. Corectează-le, dacă nu cumva conțin doar datele de care are nevoie checkerul.",
                names(&tests)
            ),
            json!({ "tests": tests }),
        ),
        Issue::ReferenceFails { tests, verdict: Verdict::WrongAnswer } => (
            "answer-mismatch",
            tr!(
                "the reference does not give the answer of these tests: {}. Correct the answers or the reference.",
                "soluția de referință nu dă răspunsul acestor teste: {}. Corectează răspunsurile sau soluția.",
                names(&tests)
            ),
            json!({ "tests": tests }),
        ),
        Issue::ReferenceFails { tests, verdict } => (
            "reference-fails",
            tr!(
                "the reference gets \"{}\" on these tests: {}. Run ciur judge on it to see why.",
                "soluția de referință primește „{}” la aceste teste: {}. Rulează ciur judge pe ea ca să vezi de ce.",
                verdicts::name(verdict),
                names(&tests)
            ),
            json!({ "tests": tests, "verdict": verdict }),
        ),
        Issue::ThinMargin { test, cpu, limit } => {
            let (cpu, limit) = (cpu.as_millis(), limit.as_millis());
            (
                "thin-margin",
                tr!(
                    "the reference takes {cpu} ms of {limit} on test {}, so a slower computer may fail it. Allow at least twice its time.",
                    "soluția de referință durează {cpu} ms din cele {limit} permise la testul {}, deci poate pica pe un calculator mai lent. Lasă cel puțin dublul timpului ei.",
                    shown(&test)
                ),
                json!({ "test": test, "cpu_ms": cpu, "limit_ms": limit }),
            )
        }
        Issue::DoesNotCompile { file, error } => (
            "compile-error",
            verdicts::does_not_compile(&shown(&file), &error),
            json!({ "file": file }),
        ),
        Issue::OtherVerdict { file, declared, verdict, test } => {
            let on = test.as_ref().map(|test| tr!(" on test {}", " la testul {}", shown(test)));
            (
                "other-verdict",
                tr!(
                    "{} gets \"{}\"{}, but {MANIFEST_FILE} declares \"{}\".",
                    "{} primește „{}”{}, dar în {MANIFEST_FILE} scrie „{}”.",
                    shown(&file),
                    verdicts::name(verdict),
                    on.unwrap_or_default(),
                    verdicts::name(declared)
                ),
                json!({ "file": file, "declared": declared, "verdict": verdict, "test": test }),
            )
        }
        Issue::OtherScore { file, declared, score } => (
            "other-score",
            tr!(
                "{} scores {score}, but {MANIFEST_FILE} declares {declared}.",
                "{} are punctajul {score}, dar în {MANIFEST_FILE} scrie {declared}.",
                shown(&file)
            ),
            json!({ "file": file, "declared": declared, "score": score }),
        ),
        Issue::Uncaught { file, declared, missing } => {
            let (advice, mut data) = match missing {
                Some(failing) => offer(&failing, problem, origin),
                None => (nothing_to_offer(problem), json!({})),
            };
            let message = tr!(
                "{} is declared \"{}\", but loses no points. {advice}",
                "{} ar trebui să primească „{}”, dar nu pierde niciun punct. {advice}",
                shown(&file),
                verdicts::name(declared)
            );
            (data["file"], data["declared"]) = (file.into(), json!(declared));
            ("missing-test", message, data)
        }
    }
}

fn nothing_to_offer(problem: &Problem) -> String {
    if problem.has_format() && problem.manifest.reference.is_some() {
        tr!(
            "A hunt found no input that it fails: write that test by hand, or declare it accepted.",
            "Căutarea nu a găsit date pe care să greșească: scrie tu testul sau declar-o corectă."
        )
    } else {
        tr!(
            "With a format and a reference, ciur can hunt for the missing test.",
            "Cu un format și o soluție de referință, ciur poate căuta testul care lipsește."
        )
    }
}

/// Saves the missing test in the current folder, and says where it belongs.
fn offer(failing: &Failing, problem: &Problem, origin: Option<Origin>) -> (String, Value) {
    let name = |number: u32| format!("{}-missing-{number}.in", problem.manifest.name);
    // The name must be free among the tests too, which is where the file is going.
    let folder = if origin == Some(Origin::Fixed) { "tests" } else { EXTRA_TESTS_FOLDER };
    let names = (1..).map(name).filter(|name| !problem.location(folder).join(name).exists());
    let saved = files::save_as_new(names, &failing.input)
        .inspect_err(|error| output::warn(Failure::writing(Path::new(&name(1)), error).message()))
        .ok();
    let mut words = tr!("It fails on:\n{}\n", "Greșește pe:\n{}\n", block(&failing.input));
    if let Some(saved) = &saved {
        words += &tr!("Saved as {}. ", "Am salvat datele în {}. ", clipped(saved, 100));
    }

    words += &match origin {
        Some(Origin::Fixed) => tr!(
            "Put it in {}, and give it points or a subtask in {MANIFEST_FILE} if that lists the tests.",
            "Pune-le în {} și dă-le puncte sau un subtask în {MANIFEST_FILE}, dacă testele sunt enumerate acolo.",
            path_text(&problem.location(folder))
        ),
        _ => tr!(
            "Put it in {}, where it is scored beside the generated tests.",
            "Pune-le în {}, unde sunt punctate pe lângă testele generate.",
            path_text(&problem.location(folder))
        ),
    };
    let answer = failing.answer.as_deref().map(String::from_utf8_lossy);
    let input = String::from_utf8_lossy(&failing.input);
    (words, json!({ "input": input, "expected": answer, "saved": saved }))
}
