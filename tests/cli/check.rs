//! A pupil with a statement and one program.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::Value;

use crate::programs::{POSTA_IN, POSTA_OUT, hint_codes, posta};
use crate::scratch::Scratch;

pub(crate) const STATEMENT: &str = "# Maxim\n\n## Cerința\nSe dau n numere întregi. Afișați-l pe cel mai mare.\n\n\
    ## Date de intrare\nProgramul citește de la tastatură numărul n, iar apoi n numere întregi.\n\n\
    ## Date de ieșire\nProgramul va afișa pe ecran numărul cerut.\n\n\
    ## Restricții și precizări\n- 1 ≤ n ≤ 100\n- cele n numere sunt cuprinse între -1000 și 1000\n\n\
    ## Exemplu\nIntrare\n```\n3\n4 9 2\n```\nIeșire\n```\n9\n```\n";

/// `first` declares `most`, on line 4.
pub(crate) fn greatest(first: &str) -> String {
    format!(
        "#include <stdio.h>\nint main() {{\n  int n = 0, x = 0;\n  {first}\n  scanf(\"%d\", &n);\n  \
         for (int i = 0; i < n; i++) {{\n    scanf(\"%d\", &x);\n    if (x > most) most = x;\n  }}\n  \
         printf(\"%d\\n\", most);\n}}\n"
    )
}

fn beside_statement(name: &str, program: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("enunt.md", STATEMENT).write(name, program);
    scratch
}

fn checked(scratch: &Scratch) -> Value {
    scratch.run("check --runs 30 --json").json()
}

/// Answers every question rightly, and checks again, until there is a failure or no question.
fn conversed(scratch: &Scratch) -> (Value, usize) {
    let mut replies = 0;
    loop {
        let report = checked(scratch);
        let questions = report["questions"].as_array().unwrap();
        if report["found"] == true || questions.is_empty() {
            return (report, replies);
        }
        for question in questions {
            let values = question["input"].as_str().unwrap().split_whitespace().skip(1);
            let most = values.map(|value| value.parse::<i32>().unwrap()).max().unwrap();
            let (problem, id) =
                (report["problem"].as_str().unwrap(), question["id"].as_str().unwrap());
            scratch.feed(&format!("answer {problem} {id} -"), most.to_string()).exits(0);
            replies += 1;
        }
    }
}

#[test]
fn replies_show_a_logic_mistake_and_its_mending_is_noticed() {
    let scratch = beside_statement("main.c", &greatest("int most = 0;"));
    let (report, replies) = conversed(&scratch);
    assert_eq!(
        (&report["sure"], report["got"].as_str().unwrap().trim()),
        (&true.into(), "0"),
        "{report}"
    );
    assert!((1..=8).contains(&replies));
    scratch.run("check --runs 30").exits(1).prints(&["You said that the answer is", "Next:"]);
    scratch.write("main.c", greatest("int most = 1 - 1;"));
    scratch.run("check --runs 30").exits(1).prints(&["Not mended yet"]);
    scratch.write("main.c", greatest("int most = -1000;"));
    scratch.run("check --runs 30").exits(0).prints(&["Mended"]);
}

#[test]
fn a_right_program_is_never_blamed_and_the_questions_end() {
    let scratch = beside_statement("main.c", &greatest("int most = -1000;"));
    let (report, replies) = conversed(&scratch);
    assert_eq!(report["found"], false);
    assert!(replies <= 8);
    scratch.run("check --runs 30").exits(0).prints(&["no more questions"]);
}

#[test]
fn python_is_asked_about_too() {
    let scratch =
        beside_statement("main.py", "input()\nprint(max(0, *map(int, input().split())))\n");
    assert_eq!(conversed(&scratch).0["sure"], true);
}

#[test]
fn a_variable_that_is_read_before_it_is_set_is_named() {
    let report = checked(&beside_statement("main.c", &greatest("int most;")));
    assert_eq!(
        (hint_codes(&report), &report["hints"][0]["line"]),
        (vec!["uninitialised"], &4.into())
    );
}

#[test]
fn a_test_of_ones_own_is_run_and_can_be_taken_back() {
    let scratch = beside_statement("main.c", &greatest("int most = -1000;"));
    let problem = checked(&scratch)["problem"].as_str().unwrap().to_owned();
    scratch.write("mine.in", "2\n7 5\n");
    let added = scratch.run(&format!("answer {problem} new 5 --input mine.in --json")).json();
    assert_eq!(checked(&scratch)["input"], "2\n7 5\n");
    scratch.run(&format!("answer {problem} {} --undo", added["id"].as_str().unwrap())).exits(0);
    assert_eq!(checked(&scratch)["found"], false);
}

#[test]
fn the_problem_is_found_by_a_file_name_or_pasted_and_then_remembered() {
    let scratch = Scratch::new();
    scratch.write("post/main.cpp", posta("int", POSTA_IN, POSTA_OUT));
    scratch.write("post/Tema mea.cbp", "<Unit filename=\"main.cpp\" />");
    let mut command = scratch.command(&["check", "post/Tema mea.cbp"]);
    command.env("NO_COLOR", "1");
    crate::scratch::finish(command, "").exits(1).prints(&["opens posta.in", "long long"]);

    scratch.write("max/main.c", greatest("int most = -1000;"));
    scratch.run("check max").exits(2).remarks(&["enunt.txt"]);
    scratch.feed("check max --problem - --runs 30", STATEMENT).exits(0);
    scratch.run("check max --runs 30").exits(0).prints(&["as last time"]);
}

#[test]
fn a_home_from_a_later_release_is_refused_and_left_alone() {
    let scratch = beside_statement("main.c", &greatest("int most = 0;"));
    fs::write(scratch.home().join("version"), "99\n").unwrap();
    scratch.run("check").exits(2).remarks(&["CIUR_HOME"]);
    assert_eq!(fs::read_dir(scratch.home()).unwrap().count(), 1);
}

#[test]
fn watching_checks_again_after_a_save() {
    let scratch = beside_statement("main.c", "int main() { oops }");
    let mut command = scratch.command(&["check", "--watch", "--runs", "30", "--json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = reports.next();
    scratch.write("main.c", greatest("int most = -1000;"));
    let second = reports.next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(
        first.unwrap().contains("compile-error") && second.unwrap().contains("\"found\":false")
    );
}
