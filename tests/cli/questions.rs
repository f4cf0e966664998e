//! A failure that is not sure is a question, and a reply settles it.

use serde_json::Value;

use crate::programs::hint_codes;
use crate::scratch::{Ran, Scratch};

/// A C program that reads `n` and then does `body`.
pub(crate) fn reading_n(body: &str) -> String {
    format!("#include <stdio.h>\nint main() {{ int n; scanf(\"%d\", &n); {body} }}\n")
}

pub(crate) const DOUBLES: &str = "printf(\"%d\\n\", 2 * n);";

/// The problem `p` asks for twice `n`, with the example 4. `right.c` solves it.
fn doubling(manifest: &str, format: &str, body: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("p/problem.toml", format!("version = 1\nname = \"p\"\n{manifest}"))
        .write("p/input.format", format.replace('|', "\n") + "\n")
        .write("p/examples/1.in", "4\n")
        .write("p/examples/1.ok", "8\n")
        .write("right.c", reading_n(DOUBLES))
        .write("main.c", reading_n(body));
    scratch
}

fn hunted(scratch: &Scratch, flags: &str) -> Ran {
    scratch.run(&format!("hunt p main.c --seed 1 --runs 60 {flags}"))
}

fn id_of<'a>(report: &'a Value, kind: &str) -> &'a str {
    let questions = report["questions"].as_array().unwrap();
    let question = questions.iter().find(|question| question["kind"] == kind);
    question.unwrap_or_else(|| panic!("no {kind} in {report}"))["id"].as_str().unwrap()
}

#[test]
fn an_unread_rule_makes_a_question_and_a_yes_makes_it_sure() {
    let crashes_at_0 = format!("if (n == 0) return 1; {DOUBLES}");
    let scratch = doubling("", "n|where|0 <= n <= 9|#? n is lucky", &crashes_at_0);
    let said =
        hunted(&scratch, "").exits(1).prints(&["not sure", "n is lucky", "allow this input?"]);
    assert!(!said.stdout.contains("fails"), "{}", said.stdout);
    let report = hunted(&scratch, "--json").json();
    assert_eq!((&report["found"], &report["sure"]), (&true.into(), &false.into()));
    assert!(report["questions"][0]["message"].as_str().unwrap().contains("n is lucky"));

    let id = id_of(&report, "allowed");
    scratch.run(&format!("answer p {id} da")).exits(0);
    let report = hunted(&scratch, "--json").exits(1).json();
    assert_eq!((&report["sure"], &report["input"]), (&true.into(), &"0\n".into()));
    assert_eq!(report["questions"], Value::Array(vec![]));
    scratch.run("answer p").exits(0).prints(&[id, "yes"]);
}

#[test]
fn a_no_steers_towards_the_examples_and_can_be_taken_back() {
    let format = "n # mine\r|where\r|0 <= n <= 9\r|#? n is lucky\r";
    let scratch = doubling("", format, &format!("if (n == 0) return 1; {DOUBLES}"));
    let before = scratch.read("p/input.format");
    let report = hunted(&scratch, "--json").json();
    let id = id_of(&report, "allowed");
    scratch.run(&format!("answer p {id} no")).exits(0).prints(&["presumes 1 <= n"]);
    assert!(scratch.read("p/input.format").starts_with(&before));
    assert!(scratch.read("p/problem.toml").starts_with("version = 2\n"));
    hunted(&scratch, "").exits(0);

    scratch.run(&format!("answer p {id} --undo")).exits(0);
    assert_eq!(scratch.read("p/input.format").replace("presume\r\n", ""), before);
    assert_eq!(id_of(&hunted(&scratch, "--json").json(), "allowed"), id);
    scratch.run(&format!("answer p {id} --skip")).exits(0);
    assert_eq!(hunted(&scratch, "--json").exits(1).json()["questions"], Value::Array(vec![]));
}

#[test]
fn a_failure_past_the_known_values_asks_for_the_bound() {
    let scratch = doubling("", "n|where|1 <= n", &format!("if (n > 1000) return 1; {DOUBLES}"));
    let report = hunted(&scratch, "--json").exits(1).json();
    assert_eq!(report["sure"], false);
    let id = id_of(&report, "bound");
    for (reply, words) in
        [("many", "a number or a formula"), ("3", "breaks n <= 3"), ("--skp", "spelling")]
    {
        scratch.run(&format!("answer p {id} {reply}")).exits(2).remarks(&[words]);
    }
    assert_eq!(scratch.read("p/input.format"), "n\nwhere\n1 <= n\n");
    scratch.run(&format!("answer p {id} 10^3")).exits(0);
    hunted(&scratch, "").exits(0);
    scratch.feed(&format!("answer p {id} -"), "2000\r\n").exits(0);
    assert_eq!(hunted(&scratch, "--json").json()["sure"], true);
    scratch.run("answer p 123456 yes").exits(2).remarks(&["no question"]);
}

#[test]
fn a_sure_failure_is_preferred_and_is_not_shrunk_into_doubt() {
    let scratch =
        doubling("", "n|where|n <= 9", &format!("if (n == 0 || n >= 7) return 1; {DOUBLES}"));
    let report = hunted(&scratch, "--json").exits(1).json();
    assert_eq!((&report["sure"], &report["input"]), (&true.into(), &"7\n".into()));

    let scratch = doubling("", "n|where|1 <= n <= 9|#? n is lucky", "return n > 1;");
    let report = hunted(&scratch, "--json").exits(1).json();
    assert_eq!((&report["sure"], &report["input"]), (&true.into(), &"4\n".into()));
}

#[test]
fn an_input_that_crashes_the_reference_is_left_out() {
    let picky = reading_n(&format!("if (n != 4 && n != 9) return 3; {DOUBLES}"));
    let scratch = doubling("reference = \"r.c\"", "n|where|1 <= n <= 9", "");
    scratch.write("p/r.c", &picky).write("main.c", &picky);
    let report = hunted(&scratch, "--json").exits(0).remarks(&["most of them"]).json();
    assert!(report["refused"].as_u64() > Some(20), "{report}");
    scratch.run("judge p main.c").exits(0).remarks(&["left out"]);
    scratch.run("verify p").exits(1).prints(&["exit code 3"]);
}

#[test]
fn a_second_program_is_named_and_is_trusted_only_if_it_passes_the_examples() {
    let scratch = doubling("", "n|where|1 <= n <= 9", DOUBLES);
    scratch.write("brut.c", reading_n(&format!("if (n == 1) n = 0; {DOUBLES}")));
    let said = hunted(&scratch, "--against brut.c").exits(1);
    let said = said.prints(&["Your program printed: 2", "brut.c printed: 0", "One of the two"]);
    assert!(!said.stdout.contains("The answer is"));

    scratch.write("brut.c", reading_n("printf(\"%d\", n);"));
    let report =
        hunted(&scratch, "--against brut.c --json").remarks(&["does not pass example-1"]).json();
    assert_eq!(report["sure"], false);
    scratch.run(&format!("answer p {} 2", id_of(&report, "answer"))).exits(0);
    assert_eq!(hunted(&scratch, "--against brut.c --json").json()["input"], "2\n");

    scratch.write(
        "brut.c",
        reading_n(&format!("int a[5] = {{0}}; if (n > 5) n += 1 + !a[n]; {DOUBLES}")),
    );
    assert_eq!(hunted(&scratch, "--against brut.c --json").exits(1).json()["sure"], false);
}

#[test]
fn on_a_sites_problem_a_second_program_is_believed_only_with_a_cause() {
    let scratch = doubling("site = \"pbinfo\"", "n|where|1 <= n <= 9", DOUBLES);
    scratch.write("brut.c", reading_n(&format!("if (n == 7) n = 50; {DOUBLES}")));
    hunted(&scratch, "--against brut.c").exits(1).prints(&["cannot tell which of the two"]);
    let report = hunted(&scratch, "--against brut.c --json").json();
    assert_eq!((&report["sure"], &report["input"]), (&false.into(), &"7\n".into()));
    scratch.run(&format!("answer p {} 14", id_of(&report, "answer"))).exits(0);
    hunted(&scratch, "--against brut.c").exits(0);

    scratch.write("main.c", reading_n(&format!("if (n >= 9) n = 0; {DOUBLES}")));
    let report = hunted(&scratch, "--against right.c --json").exits(1).json();
    assert_eq!((&report["sure"], hint_codes(&report)), (&true.into(), vec!["suspect-line"]));
}

#[test]
fn a_negative_output_is_no_proof_against_a_second_programs() {
    let signed = format!("if (n == 7) n = -n; {DOUBLES}");
    let scratch = doubling("site = \"pbinfo\"", "n|where|1 <= n <= 9", &signed);
    scratch.write("brut.c", reading_n(&format!("if (n == 7) n = 50; {DOUBLES}")));
    assert_eq!(hunted(&scratch, "--against brut.c --json").exits(1).json()["sure"], false);
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
fn a_fault_that_both_programs_have_puts_the_input_in_doubt() {
    let scratch = doubling("site = \"pbinfo\"", "n|where|1 <= n <= 2 * 10^9", DOUBLES);
    scratch.write("wide.c", reading_n("printf(\"%lld\\n\", 2LL * n);"));
    assert_eq!(hunted(&scratch, "--against wide.c --json").exits(1).json()["sure"], true);
    let report = hunted(&scratch, "--against right.c --json").exits(1).json();
    assert_eq!(report["sure"], false);
    scratch.run(&format!("answer p {} yes", id_of(&report, "allowed"))).exits(0);
    assert_eq!(hunted(&scratch, "--against right.c --json").exits(1).json()["sure"], true);
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
fn an_overflow_that_leaves_the_output_right_is_not_sure() {
    let body = format!("volatile int unused = n * 500000000; {DOUBLES}");
    let scratch = doubling("site = \"pbinfo\"", "n|where|1 <= n <= 9", &body);
    hunted(&scratch, "--against right.c")
        .exits(1)
        .prints(&["The output matches the answer even so"]);
    assert_eq!(hunted(&scratch, "--against right.c --json").json()["sure"], false);

    // Nor once the input is allowed, where the second program overflows as well.
    scratch.write("same.c", reading_n(&body));
    let report = hunted(&scratch, "--against same.c --json").exits(1).json();
    scratch.run(&format!("answer p {} yes", id_of(&report, "allowed"))).exits(0);
    assert_eq!(hunted(&scratch, "--against same.c --json").json()["sure"], false);
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
fn an_examples_answer_is_right_whatever_the_second_program_prints() {
    let body = format!("volatile int unused = n * 600000000; {DOUBLES}");
    let scratch = doubling("site = \"pbinfo\"", "n|where|4 <= n <= 4", &body);
    scratch.write("wrong.c", reading_n("printf(\"%d\", 3 * n);"));
    let ran = hunted(&scratch, "--against wrong.c").exits(1);
    ran.prints(&["The output matches the answer even so"]);
}

#[test]
fn an_interval_the_wrong_way_round_is_a_question_if_no_example_has_one() {
    let body = "int x, y; while (n--) { scanf(\"%d%d\", &x, &y); if (x > y) return 3; }";
    let format = "n|repeat n { x y }|where|1 <= n, x, y <= 20";
    for (manifest, is_sure) in [("site = \"pbinfo\"", false), ("", true)] {
        let scratch = doubling(manifest, format, body);
        scratch.write("p/examples/1.in", "3\n1 2\n4 4\n2 9\n").write("p/examples/1.ok", "");
        assert_eq!(hunted(&scratch, "--json").exits(1).json()["sure"], is_sure);
    }
}

#[test]
fn one_of_several_answers_is_never_blamed() {
    let scratch =
        doubling("several_answers = true", "n|where|2 <= n <= 9", "printf(\"%d 1\", n - 1);");
    scratch.write("p/examples/1.ok", "1 3\n");
    let said =
        scratch.run("judge p main.c").exits(1).prints(&["may be right too", "\"any-order\""]);
    assert!(!said.stdout.contains("wrong answer"), "{}", said.stdout);
    let failure = &scratch.run("judge p main.c --json").json()["failure"];
    assert_eq!(failure["sure"], false);
    let id = id_of(failure, "also-right");
    scratch.run(&format!("answer p {id} no")).exits(0);
    assert_eq!(scratch.run("judge p main.c --json").json()["failure"]["sure"], true);
    scratch.run(&format!("answer p {id} yes")).exits(0);
    scratch.run("judge p main.c").exits(0);

    scratch.run(&format!("answer p {id} --undo")).exits(0);
    scratch.write("p/problem.toml", "version = 2\nname = \"p\"\ncompare = \"any-order\"");
    scratch.run("judge p main.c").exits(0);
}

#[test]
fn examples_alone_earn_no_score_in_words() {
    let scratch = doubling("", "n", "puts(\"8\");");
    let said =
        scratch.run("judge p main.c").exits(0).prints(&["passes the example", "do not show"]);
    assert!(!said.stdout.contains("100"), "{}", said.stdout);
    assert_eq!(scratch.run("judge p main.c --json").json()["score"], 100);
}

#[test]
#[cfg_attr(windows, ignore = "shrinking has seconds, and Wine starts too few programs in them")]
fn a_short_hunt_has_a_largest_input() {
    let body = format!(
        "for (int i = 0, x; i < n; i++) scanf(\"%d\", &x); if (n > 5000) return 1; {DOUBLES}"
    );
    let scratch = doubling("", "n|a[n]|where|1 <= n <= 9000|1 <= a[i] <= 9", &body);
    scratch.write("p/examples/1.in", "4\n1 2 3 4\n");
    scratch.run("hunt p main.c --runs 10").exits(1).prints(&["5001"]);
}

#[test]
fn a_forgotten_case_is_not_taken_for_the_wrong_file() {
    let body = "FILE *out = fopen(\"p.out\", \"w\"); puts(\"debug\"); if (n > 1) fprintf(out, \"%d\", 2 * n);";
    let scratch = doubling("output = \"p.out\"", "n|where|1 <= n <= 9", body);
    let report = hunted(&scratch, "--against right.c --json").exits(1).json();
    assert!(!hint_codes(&report).contains(&"wrong-file"), "{report}");
}
