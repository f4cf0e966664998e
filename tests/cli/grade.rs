//! `ciur grade` and `ciur pin`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::scratch::{Ran, Scratch, assert_contains};

/// Reads two numbers and prints `expression`, through the console or through `files`.
fn program(expression: &str, files: Option<&str>) -> String {
    let opened = files.map(|it| {
        format!("freopen(\"{it}.in\", \"r\", stdin); freopen(\"{it}.out\", \"w\", stdout);")
    });
    format!(
        "#include <stdio.h>\nint main() {{ {} long long a, b; scanf(\"%lld %lld\", &a, &b); printf(\"%lld\\n\", {expression}); }}",
        opened.unwrap_or_default()
    )
}

/// `suma` and `rest` use the console, and `produs` uses files.
fn three_problems() -> Scratch {
    let scratch = Scratch::new();
    for (name, keys, answers) in [
        ("suma", "", [10, 52]),
        ("produs", "input = 'produs.in'\noutput = 'produs.out'", [21, 480]),
        ("rest", "", [1, 4]),
    ] {
        scratch.write(
            &format!("{name}/problem.toml"),
            format!("version = 1\nname = '{name}'\n{keys}"),
        );
        for (path, input, answer) in [
            ("examples/1", "7 3", answers[0]),
            ("tests/1", "7 3", answers[0]),
            ("tests/2", "40 12", answers[1]),
        ] {
            scratch
                .write(&format!("{name}/{path}.in"), input)
                .write(&format!("{name}/{path}.ok"), answer.to_string());
        }
    }
    scratch
}

fn scores(ran: &Ran) -> Value {
    let row = |it: &Value| {
        let scores = ["suma", "produs", "rest"].map(|name| &it["problems"][name]["score"]);
        json!([it["name"], scores, it["total"]])
    };
    ran.json()["pupils"].as_array().unwrap().iter().map(row).collect()
}

fn moodle_class() -> Scratch {
    let scratch = three_problems();
    let file = |pupil: &str, name: &str| format!("9A/{pupil}_assignsubmission_file_/{name}");
    scratch
        .write(&file("Ana Pop_1", "suma.c"), program("a + b", None))
        .write(&file("Ana Pop_1", "main.c"), program("a * b", Some("produs")))
        .write(&file("Ana Pop_1", "altceva.c"), program("a % b", None))
        .write(&file("Ana Pop_1", "poza.png"), "")
        .write(&file("Ion Mic_2", "suma_b.c"), program("10LL", None))
        .write(&file("Ion Mic_2", "suma_a.c"), program("a + b", None))
        .write(&file("Ion Mic_2", "ciorna.c"), program("a > 9 ? 4LL : 0", None))
        .write(
            "9A/Eva Dan_3_assignsubmission_onlinetext_/onlinetext.html",
            format!(
                "<p>{}</p>",
                program("10LL", None)
                    .replace('&', "&amp;")
                    .replace('<', "&lt;")
                    .replace('\n', "</p><p>")
            ),
        );
    let older =
        std::fs::File::options().write(true).open(scratch.path(&file("Ion Mic_2", "suma_a.c")));
    older.unwrap().set_modified(SystemTime::now() - Duration::from_secs(600)).unwrap();
    scratch
}

#[test]
fn each_file_goes_to_its_problem_and_the_rest_are_named() {
    let scratch = moodle_class();
    let ran = scratch.run("grade 9A suma produs rest --json --pages own").exits(1);
    let expected = json!([
        ["Ana Pop", [100, 100, 100], 300],
        ["Eva Dan", [50, null, null], 50],
        ["Ion Mic", [50, null, null], 50]
    ]);
    assert_eq!(scores(&ran), expected);
    let report = ran.json();
    let bases =
        ["suma", "produs", "rest"].map(|name| &report["pupils"][0]["problems"][name]["matched_by"]);
    assert_eq!(json!(bases), json!(["name", "files", "examples"]));
    assert_eq!(
        report["pupils"][2]["unused"],
        json!([{"file": "ciorna.c", "why": "unmatched"}, {"file": "suma_a.c", "why": "other-version"}])
    );
    assert_eq!(
        report["problems"][0]["shared_failures"][0]["pupils"],
        json!(["Eva Dan", "Ion Mic"])
    );
    assert_contains(
        &scratch.read("grades.csv"),
        &["\"Total (300)\"", "\"Ana Pop\";100;100;100;300;", "\"Ion Mic\";50;;;50;"],
    );
    assert_contains(&scratch.read("grades.html"), &["Ana Pop/poza.png", "a % b"]);
    let own = scratch.read("own/Ion Mic.html");
    assert!(own.contains("10LL") && !own.contains("Ana") && !own.contains("Eva"));
    assert_eq!(
        scratch.run("grade 9A suma --pages own --json").exits(2).json()["error"]["code"],
        "already-exists"
    );
}

#[test]
fn the_table_is_printed_once_and_before_the_findings() {
    let ran = moodle_class().run("grade 9A suma produs rest");
    let printed = &ran.exits(1).stdout;
    let (table, findings) = printed.split_once("Ana Pop/poza.png").unwrap();
    assert_contains(table, &["Total (300)", "Ion Mic"]);
    assert!(!findings.contains("Total (300)"));
}

#[test]
fn the_sheet_is_there_when_the_table_is() {
    let scratch = moodle_class();
    let mut command = scratch.command(&["grade", "9A", "suma", "produs", "rest"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("Total (300)")));
    let sheet = scratch.read("grades.csv");
    lines.for_each(drop);
    child.wait().unwrap();
    assert_contains(&sheet, &["Total (300)", "Ion Mic"]);
}

#[test]
fn the_teacher_overrules_a_match() {
    let scratch = moodle_class();
    let ran = scratch.run("grade 9A suma produs rest --json --match suma_a.c=suma --match ciorna.c=rest --match altceva.c=none");
    let rows = scores(&ran);
    assert_eq!(
        [&rows[0], &rows[2]],
        [&json!(["Ana Pop", [100, 100, null], 200]), &json!(["Ion Mic", [100, null, 50], 150])]
    );
    for (line, code) in [
        ("suma --match x.c=suma", "bad-match"),
        ("suma --match main.c=x", "bad-match"),
        ("suma ./suma", "same-name"),
    ] {
        assert_eq!(
            scratch.run(&format!("grade 9A {line} --json")).exits(2).json()["error"]["code"],
            code
        );
    }
}

#[test]
fn judge_never_grades_another_problems_source() {
    let scratch = three_problems();
    scratch
        .write("9A/Ana - produs.c", program("a * b", Some("produs")))
        .write("9A/Ion - suma.c", program("a + b", None));
    let pupils = &scratch.run("judge suma 9A --json").exits(1).json()["pupils"];
    assert_eq!(
        [&pupils[0]["error"]["code"], &pupils[1]["score"]],
        [&json!("not-handed-in"), &json!(100)]
    );
}

#[test]
fn only_a_long_likeness_is_pointed_out() {
    let scratch = three_problems();
    let long = "#include <stdio.h>\nint digits[40], count;\nint main() { long long a, b, total = 0; scanf(\"%lld %lld\", &a, &b);
        while (a > 0 || b > 0) { digits[count] += a % 10 + b % 10; if (digits[count] >= 10) { digits[count] -= 10; digits[count + 1]++; } count++; a /= 10; b /= 10; }
        if (digits[count] != 0) count++;
        for (int at = count - 1; at >= 0; at--) total = total * 10 + digits[at];
        printf(\"%lld\\n\", total); return 0; }";
    let disguised =
        long.replace("digits", "v").replace("count", "k").replace("; ", "; /* pas */\n");
    scratch
        .write("9A/Ana.c", long)
        .write("9A/Bob.c", program("a + b", None))
        .write("9A/Cip.c", disguised)
        .write("9A/Dan.c", program("a + b", None));
    let ran = scratch.run("grade 9A suma --json").exits(0);
    assert_eq!(ran.json()["similar"], json!([{"problem": "suma", "pupils": ["Ana", "Cip"]}]));
}

fn with_format(keys: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("p/problem.toml", format!("version = 1\nname = 'p' # mine\n{keys}"))
        .write("p/input.format", "a b\nwhere\n1 <= a, b <= 1000\n");
    scratch.write("p/examples/1.in", "7 3\n").write("p/examples/1.ok", "1\n");
    scratch
}

#[test]
fn without_a_reference_the_class_is_one() {
    let scratch = with_format("");
    for pupil in ["Ana", "Bob", "Cip"] {
        scratch.write(&format!("9A/{pupil}.c"), program("a % b", None));
    }
    scratch.write("9A/Dan.c", program("a % b + (b > 99)", None));
    let report = scratch.run("grade 9A p --json").exits(1).json();
    let totals: Vec<f64> =
        (0..4).map(|at| report["pupils"][at]["total"].as_f64().unwrap()).collect();
    assert!(totals[..3] == [100.0; 3] && totals[3] < 100.0, "{totals:?}");
    assert_eq!(report["problems"][0]["origin"], "class");

    scratch.write("9A/Eva.c", program("a % b + (b > 99)", None));
    let report = scratch.run("grade 9A p --json").exits(0).json();
    assert_eq!(report["problems"][0]["splits"][0]["camps"][1]["pupils"], json!(["Dan", "Eva"]));
}

#[test]
fn chosen_tests_starve_a_constant_and_pinning_keeps_them() {
    let scratch = with_format(
        "reference = 'right.c'\n[[solution]]\nfile = 'rare.c'\nverdict = 'wrong-answer'\n",
    );
    scratch
        .write("p/right.c", program("a > b + 3 ? a % b : -1", None))
        .write("constant.c", program("-1LL", None));
    scratch.write("p/rare.c", program("a > b + 3 ? a % b : -1 - (a == b + 3)", None));
    let judged = || scratch.run("judge p constant.c --json").exits(1).json();
    let names = |report: &Value| {
        Vec::from_iter(
            report["tests"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["name"].as_str().unwrap()[3..].to_owned()),
        )
    };
    let before = judged();
    assert!(before["score"].as_f64().unwrap() <= 20.0, "{}", before["score"]);

    scratch.run("pin p").exits(0).prints(&["now pins"]);
    let (pinned, after) = (scratch.read("p/problem.toml"), names(&judged()));
    assert_contains(&pinned, &["# mine", "cases = ["]);
    assert!(names(&before).iter().all(|name| after.contains(name)));
    scratch.run("judge p p/rare.c").exits(1);
    scratch.run("pin p").exits(0).prints(&["already pins"]);
    assert_eq!(scratch.read("p/problem.toml"), pinned);
    assert_eq!(scratch.run("pin posta --json").exits(2).json()["error"]["code"], "nothing-to-pin");
}

#[test]
fn a_search_that_never_finds_earns_little() {
    let scratch = Scratch::new();
    let searching = |found: &str| {
        format!(
            "#include <stdio.h>\nint main() {{ int n, x, a, at = 0; scanf(\"%d %d\", &n, &x);\n\
             for (int i = 1; i <= n; i++) {{ scanf(\"%d\", &a); if ({found}) at = i; }}\n\
             printf(\"%d\\n\", at); }}"
        )
    };
    scratch
        .write("p/problem.toml", "version = 1\nname = 'p'\nreference = 'right.c'")
        .write("p/input.format", "n x\na[n]\nwhere\n1 <= n <= 2000\n1 <= a[i], x <= 10^9")
        .write("p/right.c", searching("a == x"))
        .write("never.c", searching("0"));
    let judged = scratch.run("judge p never.c --json").exits(1).json();
    assert!(judged["score"].as_f64().unwrap() <= 15.0, "{}", judged["score"]);
    assert_contains(&judged["tests"].to_string(), &["-echo"]);
}

#[test]
fn verify_says_what_a_constant_earns() {
    let scratch = with_format("reference = 'right.c'\n");
    scratch.write("p/right.c", program("1LL", None));
    scratch.run("verify p --json").prints(&["\"constant-answer\"", "\"points\":100"]);
}
