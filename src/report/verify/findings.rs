//! What is wrong with a problem, in words.

use crate::report::compiling;
use std::path::Path;
use std::time::Duration;

use super::missing::{nothing_to_offer, offer};
use crate::format::{End, Invalid};
use crate::judge::suite::Origin;
use crate::judge::verify::Issue;
use crate::problem::{FORMAT_FILE, MANIFEST_FILE, Problem, Verdict};
use crate::report::code::Code;
use crate::report::errors::{Complaint, of_judging};
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{clipped, path_text, some_of};
use crate::report::{flaws, verdicts};

/// `saved` holds the test that `issue` offers.
pub(super) fn describe(
    locale: Locale,
    issue: &Issue,
    problem: &Problem,
    origin: Option<Origin>,
    saved: Option<&str>,
) -> Complaint {
    match issue {
        Issue::NoFormat => no_format(locale, problem),
        Issue::PartialFormat(rules) => partial_format(locale, rules),
        Issue::NoReference => no_reference(locale),
        Issue::OnlyExamples => only_examples(locale, problem),
        Issue::Broken(error) => of_judging(locale, error),
        Issue::Invalid { test, subtask, invalid } => invalid_test(locale, test, *subtask, invalid),
        Issue::Filtered { test } => filtered(locale, test),
        Issue::InNoSubtask { tests } => unscored(locale, tests),
        Issue::Total(total) => wrong_total(locale, *total),
        Issue::Unreached { subtask, end } => unreached(locale, *subtask, end),
        Issue::LooseInteger { test, answer } => loose_integer(locale, test, *answer),
        Issue::ConstantAnswer { test, answer, points } => {
            constant_answer(locale, test, answer, *points)
        }
        Issue::LooseChecker => {
            Complaint::new(Code::LooseChecker, crate::report::export::loose_checker(locale))
        }
        Issue::CheckerAcceptsJunk => accepts_junk(locale),
        Issue::AnswersRefused { tests } => answers_refused(locale, tests),
        Issue::ReferenceFails { tests, verdict: Verdict::WrongAnswer } => mismatch(locale, tests),
        Issue::ReferenceFails { tests, verdict } => reference_fails(locale, tests, *verdict),
        Issue::ThinMargin { test, cpu, limit } => thin_margin(locale, test, *cpu, *limit),
        Issue::DoesNotCompile { file, error } => {
            Complaint::of(Code::CompileError, compiling::does_not_compile(locale, file, error))
        }
        Issue::OtherVerdict { file, declared, verdict, test } => {
            other_verdict(locale, file, *declared, *verdict, test.as_deref())
        }
        Issue::OtherScore { file, declared, score } => other_score(locale, file, *declared, *score),
        Issue::Uncaught { file, declared, missing } => {
            uncaught(locale, file, *declared).and(match missing {
                Some(failing) => offer(locale, failing, problem, origin, saved),
                None => vec![nothing_to_offer(locale, problem)],
            })
        }
    }
}

fn constant_answer(locale: Locale, test: &str, answer: &str, points: f64) -> Complaint {
    let message = tr!(
        locale,
        "a program that always prints {}, the answer of the test {}, earns {points} points. Add tests with other answers, or group them in subtasks.",
        "un program care afișează mereu {}, răspunsul testului {}, ia {points} p. Adaugă teste cu alte răspunsuri sau grupează-le în subtaskuri.",
        clipped(answer, 40),
        shown(test)
    );
    Complaint::new(Code::ConstantAnswer, message)
}

fn loose_integer(locale: Locale, test: &str, answer: i64) -> Complaint {
    let message = tr!(
        locale,
        "the tolerance is relative too, so in the test {} a neighbouring whole number passes for {answer}. If that number must be exact, lower the tolerance or write a checker.",
        "toleranța este și relativă, așa că în testul {} un număr întreg vecin trece drept {answer}. Dacă numărul trebuie să fie exact, micșorează toleranța sau scrie un checker.",
        shown(test)
    );
    Complaint::new(Code::LooseTolerance, message)
}

fn shown(name: &str) -> String {
    clipped(name, 100)
}

fn names(tests: &[String]) -> String {
    clipped(&tests.join(", "), 200)
}

fn no_format(locale: Locale, problem: &Problem) -> Complaint {
    let message = tr!(
        locale,
        "without a format, the tests and their bounds were not checked. Describe the input in {}; for a model, run: ciur new model",
        "fără un format, testele și limitele lor nu au fost verificate. Descrie intrarea în {}; pentru un model, rulează: ciur new model",
        path_text(&problem.location(FORMAT_FILE))
    );
    Complaint::new(Code::NoFormat, message)
}

fn partial_format(locale: Locale, rules: &[String]) -> Complaint {
    let message = tr!(
        locale,
        "the format is partial. These rules were not checked; in {FORMAT_FILE}, replace each #? line by its constraint:",
        "formatul este parțial. Aceste reguli nu au fost verificate; în {FORMAT_FILE}, înlocuiește fiecare rând cu #? cu restricția lui:"
    );
    Complaint::new(Code::PartialFormat, message).and([some_of(locale, rules)])
}

fn no_reference(locale: Locale) -> Complaint {
    let message = tr!(
        locale,
        "without a reference, the answers and the time limit were not checked. Put a right solution in the folder, and add to {MANIFEST_FILE}: {}",
        "fără o soluție de referință, răspunsurile și limita de timp nu au fost verificate. Pune în folder o soluție corectă și adaugă în {MANIFEST_FILE}: {}",
        "reference = \"solutions/reference.cpp\""
    );
    Complaint::new(Code::NoReference, message)
}

fn only_examples(locale: Locale, problem: &Problem) -> Complaint {
    let message = tr!(
        locale,
        "the examples are the only tests. Put tests in {}, or add a format and a reference so that ciur generates them.",
        "exemplele sunt singurele teste. Pune teste în {} sau adaugă un format și o soluție de referință, ca să le genereze ciur.",
        path_text(&problem.location("tests"))
    );
    Complaint::new(Code::OnlyExamples, message)
}

fn invalid_test(
    locale: Locale,
    test: &str,
    subtask: Option<usize>,
    invalid: &Invalid,
) -> Complaint {
    let words = flaws::words(locale, Path::new(test), invalid);
    let Some(number) = subtask.map(|at| at + 1) else {
        return Complaint::new(Code::InvalidTest, tr!(locale, "test {words}", "testul {words}"));
    };
    let message = tr!(
        locale,
        "subtask {number} has a test outside its bounds: {words}",
        "subtaskul {number} are un test în afara limitelor lui: {words}"
    );
    Complaint::new(Code::OutsideSubtask, message)
}

fn filtered(locale: Locale, test: &str) -> Complaint {
    let message = tr!(
        locale,
        "the problem's filter rejects test {}. Correct the test or the filter.",
        "filtrul problemei respinge testul {}. Corectează testul sau filtrul.",
        shown(test)
    );
    Complaint::new(Code::FilteredTest, message)
}

fn unscored(locale: Locale, tests: &[String]) -> Complaint {
    let message = tr!(
        locale,
        "these tests are in no subtask, so they give no points: {}. Add them to a subtask in {MANIFEST_FILE}.",
        "aceste teste nu sunt în niciun subtask, deci nu dau puncte: {}. Adaugă-le la un subtask în {MANIFEST_FILE}.",
        names(tests)
    );
    Complaint::new(Code::UnscoredTests, message)
}

fn wrong_total(locale: Locale, total: f64) -> Complaint {
    let message = tr!(
        locale,
        "the points add up to {total}, not 100. Change them in {MANIFEST_FILE}.",
        "suma punctelor este {total}, nu 100. Modifică-le în {MANIFEST_FILE}."
    );
    Complaint::new(Code::PointsTotal, message)
}

fn unreached(locale: Locale, subtask: Option<usize>, end: &End) -> Complaint {
    let of = subtask.map(|at| tr!(locale, " of subtask {}", " din subtaskul {}", at + 1));
    let message = tr!(
        locale,
        "no test{} reaches {} in {}. Add one that does, or tighten the bound.",
        "niciun test{} nu atinge {} în {}. Adaugă unul sau restrânge limita.",
        of.unwrap_or_default(),
        shown(&end.value),
        flaws::cited(locale, &end.constraint)
    );
    Complaint::new(Code::BoundNotReached, message)
}

fn accepts_junk(locale: Locale) -> Complaint {
    let message = tr!(
        locale,
        "the checker gives full points to a meaningless output, on every test. Check it, and that checker_protocol in {MANIFEST_FILE} is the one that it speaks.",
        "checkerul dă punctaj maxim unui răspuns fără sens, la toate testele. Verifică-l și vezi dacă în {MANIFEST_FILE}, la checker_protocol, este trecută convenția pe care o folosește."
    );
    Complaint::new(Code::CheckerAcceptsJunk, message)
}

fn answers_refused(locale: Locale, tests: &[String]) -> Complaint {
    let message = tr!(
        locale,
        "the checker does not accept the stored answers of these tests: {}. Correct them, unless they hold only what the checker needs.",
        "checkerul nu acceptă răspunsurile păstrate pentru aceste teste: {}. Corectează-le, dacă nu cumva conțin doar datele de care are nevoie checkerul.",
        names(tests)
    );
    Complaint::new(Code::AnswerRefused, message)
}

fn mismatch(locale: Locale, tests: &[String]) -> Complaint {
    let message = tr!(
        locale,
        "the reference does not give the answer of these tests: {}. Correct the answers or the reference.",
        "soluția de referință nu dă răspunsul acestor teste: {}. Corectează răspunsurile sau soluția.",
        names(tests)
    );
    Complaint::new(Code::AnswerMismatch, message)
}

fn reference_fails(locale: Locale, tests: &[String], verdict: Verdict) -> Complaint {
    let message = tr!(
        locale,
        "the reference gets \"{}\" on these tests: {}. Run ciur judge on it to see why.",
        "soluția de referință primește „{}” la aceste teste: {}. Rulează ciur judge pe ea ca să vezi de ce.",
        verdicts::name(locale, verdict),
        names(tests)
    );
    Complaint::new(Code::ReferenceFails, message)
}

fn thin_margin(locale: Locale, test: &str, cpu: Duration, limit: Duration) -> Complaint {
    let [cpu, limit] = [cpu, limit].map(|time| time.as_millis());
    let message = tr!(
        locale,
        "the reference takes {cpu} ms of {limit} on test {}, so a slower computer may fail it. Allow at least twice its time.",
        "soluția de referință durează {cpu} ms din cele {limit} permise la testul {}, deci poate pica pe un calculator mai lent. Lasă cel puțin dublul timpului ei.",
        shown(test)
    );
    Complaint::new(Code::ThinMargin, message)
}

fn other_verdict(
    locale: Locale,
    file: &str,
    declared: Verdict,
    verdict: Verdict,
    test: Option<&str>,
) -> Complaint {
    let on = test.map(|test| tr!(locale, " on test {}", " la testul {}", shown(test)));
    let message = tr!(
        locale,
        "{} gets \"{}\"{}, but {MANIFEST_FILE} declares \"{}\".",
        "{} primește „{}”{}, dar în {MANIFEST_FILE} scrie „{}”.",
        shown(file),
        verdicts::name(locale, verdict),
        on.unwrap_or_default(),
        verdicts::name(locale, declared)
    );
    Complaint::new(Code::OtherVerdict, message)
}

fn other_score(locale: Locale, file: &str, declared: f64, score: f64) -> Complaint {
    let message = tr!(
        locale,
        "{} scores {score}, but {MANIFEST_FILE} declares {declared}.",
        "{} are punctajul {score}, dar în {MANIFEST_FILE} scrie {declared}.",
        shown(file)
    );
    Complaint::new(Code::OtherScore, message)
}

fn uncaught(locale: Locale, file: &str, declared: Verdict) -> Complaint {
    let message = tr!(
        locale,
        "{} is declared \"{}\", but loses no points.",
        "{} ar trebui să primească „{}”, dar nu pierde niciun punct.",
        shown(file),
        verdicts::name(locale, declared)
    );
    Complaint::new(Code::MissingTest, message)
}
