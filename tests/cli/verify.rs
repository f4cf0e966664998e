//! `ciur verify`.

use serde_json::Value;

use crate::programs::MOODY;
use crate::scratch::Scratch;

const RIGHT: &str = r#"#include <cstdio>
int main() { int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b); }"#;
const FORMAT: &str = "a b\nwhere\n11 <= a <= 20\n0 <= b < 10^2\n";

/// A sum problem. `moody.cpp` is wrong where `a` is 11.
fn problem(manifest: &str, tests: &[(u32, u32)]) -> Scratch {
    let scratch = Scratch::new();
    let head = "version = 1\nname = \"sum\"\nseconds = 5\nreference = \"right.cpp\"";
    scratch.write("p/problem.toml", format!("{head}\n{manifest}")).write("p/input.format", FORMAT);
    scratch.write("p/right.cpp", RIGHT).write("p/moody.cpp", MOODY);
    for (a, b) in tests {
        scratch.write(&format!("p/tests/{a}.in"), format!("{a} {b}\n"));
        scratch.write(&format!("p/tests/{a}.ok"), format!("{}\n", a + b));
    }
    scratch
}

fn moody(verdict: &str) -> String {
    format!("[[solution]]\nfile = \"moody.cpp\"\nverdict = \"{verdict}\"\n")
}

fn codes(report: &Value) -> Vec<&str> {
    report["findings"].as_array().unwrap().iter().map(|one| one["code"].as_str().unwrap()).collect()
}

#[test]
fn a_sound_problem_has_no_findings() {
    let scratch = problem(&(moody("wrong-answer") + "score = 50"), &[(11, 0), (20, 99)]);
    scratch.run("verify p").exits(0).prints(&["passes", "2 tests, 0 errors, 0 warnings"]);
}

#[test]
fn faults_of_tests_and_points_are_errors() {
    let subtask = "[[subtask]]\npoints = 90\nwhere = [\"b <= 0\"]\ntests = [\"11\", \"20\"]";
    let scratch = problem(subtask, &[(11, 0), (20, 99), (21, 5)]);
    scratch.write("p/tests/11.ok", "12\n");
    let report = scratch.run("verify p --json").exits(1).json();
    assert_eq!(
        codes(&report),
        ["points-total", "unscored-tests", "invalid-test", "outside-subtask", "answer-mismatch"]
    );
    assert_eq!(report["findings"][3]["test"], "20");
}

#[test]
fn solutions_must_do_as_declared() {
    for (declared, code) in [
        (moody("time-limit"), "other-verdict"),
        (moody("wrong-answer") + "score = 0", "other-score"),
    ] {
        let scratch = problem(&declared, &[(11, 0), (20, 99)]);
        assert_eq!(codes(&scratch.run("verify p --json").exits(1).json()), [code]);
    }
}

#[test]
fn the_missing_test_is_offered_and_mends_the_problem() {
    let scratch = problem(&moody("wrong-answer"), &[(12, 0), (20, 99)]);
    scratch.write("sum-missing-1.in", "mine");
    let report = scratch.run("verify p --json").exits(1).json();
    assert_eq!(codes(&report), ["bound-not-reached", "missing-test"]);
    assert_eq!(report["findings"][0]["value"], "11");
    assert_eq!(scratch.read("sum-missing-1.in"), "mine");
    assert_eq!(scratch.read("sum-missing-2.in"), "11 0\n");
    scratch.write("p/tests/new.in", scratch.read("sum-missing-2.in")).run("verify p").exits(0);
}

#[test]
fn beside_generated_tests_the_missing_one_must_cost_points() {
    let manifest =
        format!("free_points = 10\ncases = ['max-uniform-random-1']\n{}", moody("wrong-answer"));
    let scratch = problem(&manifest, &[]);
    scratch.write("p/input.format", "a b\nwhere\n11 <= a <= 1000\n0 <= b <= 0");
    scratch.write("p/moody.cpp", RIGHT.replace("a + b)", "a + b + (a == 500))"));
    scratch
        .write("p/examples/1.in", "500 0\n")
        .run("verify p")
        .exits(1)
        .prints(&["loses no points", "extra-tests"]);
    scratch.write("p/extra-tests/1.in", scratch.read("sum-missing-1.in"));
    assert_eq!(scratch.run("verify p --json").exits(0).json()["solutions"][1]["score"], 55.0);
}

#[test]
fn a_checker_is_tried_on_junk_and_on_the_stored_answers() {
    let scratch = problem("checker = 'c.py'\nchecker_protocol = 'kilonova'", &[(11, 0), (20, 99)]);
    scratch.write("p/c.py", "print(1)");
    assert_eq!(codes(&scratch.run("verify p --json").exits(1).json()), ["checker-accepts-junk"]);
    let checker = "import sys\nread = lambda at: open(sys.argv[at]).read().split()\n\
        print(int(read(3) == [str(sum(map(int, read(1))))]))";
    let report = scratch
        .write("p/c.py", checker)
        .write("p/tests/20.ok", "7")
        .run("verify p --json")
        .exits(0)
        .json();
    assert_eq!(
        (codes(&report), &report["findings"][0]["tests"][0]),
        (vec!["answer-refused"], &"20".into())
    );
}

#[test]
#[cfg_attr(windows, ignore = "Wine counts a program's time too roughly")]
fn a_reference_near_the_time_limit_is_a_warning() {
    let scratch = problem("", &[(11, 0), (20, 99)]);
    let spending =
        RIGHT.replace("printf", "while (a == 20 && clock() < CLOCKS_PER_SEC * 6 / 10);\nprintf");
    scratch.write("p/right.cpp", format!("#include <ctime>\n{spending}"));
    scratch.write(
        "p/problem.toml",
        scratch.read("p/problem.toml").replace("seconds = 5", "seconds = 1"),
    );
    let report = scratch.run("verify p --json").exits(0).json();
    assert_eq!(
        (codes(&report), &report["findings"][0]["test"]),
        (vec!["thin-margin"], &"20".into())
    );
}

#[test]
fn what_a_problem_lacks_is_a_warning() {
    let scratch = crate::programs::sum_problem("", &[20]);
    assert_eq!(
        codes(&scratch.run("verify p --json").exits(0).json()),
        ["no-format", "no-reference"]
    );
    scratch.write("p/input.format", "a b\n#? b is round\n");
    scratch.run("verify p").exits(0).prints(&["partial", "b is round", "reference = "]);
}
