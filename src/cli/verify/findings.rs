//! What is wrong with a problem, in words and as JSON.

use std::path::Path;

use serde_json::{Value, json};

use super::missing::{nothing_to_offer, offer};
use crate::cli::failure::Failure;
use crate::cli::flaws;
use crate::cli::language::tr;
use crate::cli::output::{clipped, joined, path_text};
use crate::cli::report::{block, verdicts};
use crate::judge::suite::Origin;
use crate::judge::verify::Issue;
use crate::problem::{FORMAT_FILE, MANIFEST_FILE, Problem, Verdict};

/// An issue's code, its words, and its own keys for `--json`.
type Described = (&'static str, String, Value);

fn names(tests: &[String]) -> String {
    clipped(&tests.join(", "), 200)
}

pub(super) fn describe(issue: Issue, problem: &Problem, origin: Option<Origin>) -> Described {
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
