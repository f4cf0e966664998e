use crate::programs::{POSTA_IN, POSTA_OUT, hint_codes, posta, sum_problem};
use crate::scratch::Scratch;

#[test]
fn a_right_solution_gets_100_on_tests_said_to_be_ciurs_own() {
    let scratch = Scratch::new();
    scratch.write("main.cpp", posta("long long", POSTA_IN, POSTA_OUT));
    scratch.run("judge posta main.cpp").exits(0).prints(&[
        "65/65",
        "100 points",
        "not the official",
    ]);
}

#[test]
fn a_lost_subtask_comes_with_its_shrunk_input_and_cause() {
    let scratch = Scratch::new();
    scratch.write("main.cpp", posta("int", POSTA_IN, POSTA_OUT));
    let report = scratch.run("judge posta main.cpp --json").exits(1).json();
    assert_eq!(
        (&report["verdict"], &report["subtasks"][0]["score"]),
        (&"wrong-answer".into(), &65.into())
    );
    assert_eq!(hint_codes(&report), ["overflow"]);
    assert_eq!(scratch.read("posta-failing.in"), report["failure"]["input"]);
}

#[test]
fn each_verdict_is_named_for_its_real_cause() {
    let scratch = sum_problem("seconds = 0.4\nmemory_mb = 32", &[0, 1, 2, 3, 4, 6, 7, 11]);
    let report = scratch.run("judge p main.cpp --json").exits(1).json();
    let verdicts: Vec<_> = report["tests"]
        .as_array()
        .unwrap()
        .iter()
        .map(|test| test["verdict"].as_str().unwrap())
        .collect();
    let expected = "accepted no-output time-limit time-limit memory-limit runtime-error runtime-error wrong-answer";
    assert_eq!((verdicts.join(" ").as_str(), &report["score"]), (expected, &12.5.into()));
    assert_eq!(
        sum_problem("seconds = 20", &[5]).run("judge p main.cpp --json").json()["verdict"],
        "output-limit"
    );
}

#[test]
fn the_report_puts_a_failure_in_words() {
    for (first, words) in [
        (6, "divided by zero"),
        (7, "exit code 5"),
        (8, "\\u{1b}[2J108"),
        (9, "\"The sum is 109\""),
        (10, "·110"),
    ] {
        let ran = sum_problem("", &[first]).run("judge p main.cpp").exits(1).prints(&[words]);
        assert!(!ran.stdout.contains('\u{1b}'));
    }
}

#[test]
fn the_wrong_file_gets_its_hint() {
    for (input, output, words) in [
        ("fopen(\"Posta.in\", \"r\")", POSTA_OUT, "capital letters"),
        ("stdin", POSTA_OUT, "reads from the keyboard"),
        (POSTA_IN, "stdout", "prints to the screen"),
        (POSTA_IN, "fopen(\"date.out\", \"w\")", "writes to \"date.out\""),
    ] {
        let scratch = Scratch::new();
        scratch.write("main.cpp", posta("long long", input, output));
        let report = scratch.run("hunt posta main.cpp --json").exits(1).json();
        assert_eq!(hint_codes(&report), ["wrong-file"]);
        assert!(report["hints"][0]["message"].as_str().unwrap().contains(words), "{report}");
    }
}

#[test]
fn points_come_from_subtasks_or_from_tests() {
    let score = |manifest| {
        sum_problem(manifest, &[0, 10, 11, 20]).run("judge p main.cpp --json").json()["score"]
            .clone()
    };
    assert_eq!(score(""), 50);
    assert_eq!(score("compare = \"tokens\""), 75);
    assert_eq!(score("tolerance = 0.01"), 100);
    assert_eq!(score("[points]\n0 = 70"), 80);
    assert_eq!(
        score("[[subtask]]\npoints = 30\ntests = [\"0\", \"20\"]\n[[subtask]]\npoints = 70"),
        30
    );
}

#[test]
fn a_checker_gives_partial_points_and_its_failure_is_not_the_pupils() {
    let checker = r#"#include <cstdio>
        int main(int, char** files) {
            int answer, output;
            fscanf(fopen(files[2], "r"), "%d", &answer);
            if (fscanf(fopen(files[3], "r"), "%d", &output) != 1) return 3;
            puts(output == answer ? "1" : "0.5");
            fprintf(stderr, "off by %d", output - answer);
        }"#;
    let judged = |firsts| {
        let scratch =
            sum_problem("checker = \"check.cpp\"\nchecker_protocol = \"kilonova\"", firsts);
        scratch.write("p/check.cpp", checker).run("judge p main.cpp")
    };
    judged(&[0, 11]).exits(1).prints(&["75 points", "off by 1"]);
    judged(&[9]).exits(2).remarks(&["checker", "not the fault of the solution"]);
}

#[test]
fn with_examples_alone_it_judges_those_and_says_so() {
    let scratch = sum_problem("", &[]);
    scratch.run("judge p main.cpp").exits(2).remarks(&["nothing to judge on"]);
    scratch.write("p/examples/1.in", "\u{feff}20 3\r\n").write("p/examples/1.ok", "23");
    scratch.run("judge p main.cpp").exits(0).prints(&["only its examples"]);
}

#[test]
fn a_new_problem_is_solved_and_judged_by_its_reference() {
    let scratch = Scratch::new();
    scratch.run("new p").exits(0);
    assert_eq!(
        scratch.run("solve p p/examples/1.in").exits(0).stdout,
        scratch.read("p/examples/1.ok")
    );
    scratch.run("judge p p/solutions/reference.cpp").exits(0).prints(&["100 points"]);
}
