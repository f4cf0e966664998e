//! A program's steps and variables.

use serde_json::{Value, json};

use crate::scratch::Scratch;

fn with(manifest: &str, name: &str, program: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("p/problem.toml", format!("version = 1\nname = \"p\"\n{manifest}"))
        .write(name, program);
    scratch
}

fn steps(scratch: &Scratch, name: &str, input: &str) -> Vec<Value> {
    let report = scratch.feed(&format!("trace p {name} - --json"), input).json();
    assert_eq!(report["cut"], false, "{report}");
    report["steps"].as_array().unwrap().clone()
}

fn all(steps: &[Value], key: &str) -> String {
    steps.iter().map(|step| step[key].as_str().unwrap()).collect()
}

fn values<'a>(steps: &'a [Value], name: &str) -> Vec<&'a str> {
    steps.iter().filter_map(|step| step["changed"][name].as_str()).collect()
}

const DIGITS_IN_C: &str = "#include <stdio.h>\nint seen[10];\nint main() {\nint n, s = 0;\nscanf(\"%d\", &n);\n\
    while (n > 0) {\ns += n % 10;\nseen[n % 10]++;\nn /= 10;\n}\nprintf(\"%d\\n\", s);\nreturn 0;\n}\n";

#[test]
fn each_step_has_its_line_its_changes_and_what_it_read_and_printed() {
    let steps = steps(&with("", "main.c", DIGITS_IN_C), "main.c", "35\n");
    let lines: Vec<_> = steps.iter().map(|step| step["line"].as_u64().unwrap()).collect();
    assert_eq!(lines, [4, 5, 6, 7, 8, 9, 6, 7, 8, 9, 6, 11, 12]);
    assert_eq!(
        (values(&steps, "s"), values(&steps, "n")),
        (vec!["0", "5", "8"], vec!["35", "3", "0"])
    );
    assert_eq!(steps[4]["changed"], json!({"seen[5]": "1"}));
    assert_eq!([&steps[1]["read"], &steps[11]["printed"]], ["35", "8\n"]);
}

#[test]
fn files_strings_containers_and_calls_are_followed_in_cpp() {
    let program = "#include <fstream>\n#include <queue>\n#include <string>\nusing namespace std;\n\
        ifstream fin(\"p.in\");\nofstream fout(\"p.out\");\nstruct Point { int x; } point;\n\
        long long twice(long long k) { return 2 * k; }\nint main() {\nstring word;\nchar text[9];\nint n;\n\
        fin >> word >> text >> n;\nint v[n];\nqueue<pair<int, double> > q;\nfor (int i = 0; i < n; i++) v[i] = -7;\n\
        for (char c : word) q.push(make_pair(c, 0.5));\npoint.x = twice(v[0]);\nfout << point.x << ' ';\nfout << text;\n}";
    let steps = steps(
        &with("input = \"p.in\"\noutput = \"p.out\"", "main.cpp", program),
        "main.cpp",
        "ab xy 2",
    );
    assert_eq!([all(&steps, "read"), all(&steps, "printed")], ["\"ab\" \"xy\" 2", "-14 xy"]);
    assert_eq!(
        [values(&steps, "v[1]"), values(&steps, "k"), values(&steps, "c")],
        [vec!["-7"], vec!["-7"], vec!["'a'", "'b'"]]
    );
    assert_eq!(values(&steps, "q"), ["[(97, 0.5)]", "[(97, 0.5), (98, 0.5)]"]);
}

#[test]
fn python_is_followed_too() {
    let program = "def last(k):\n    return k % 10\nn = int(input())\nseen = []\nwhile n:\n    seen.append(last(n))\n    n //= 10\nprint(*seen)\n";
    let steps = steps(&with("", "main.py", program), "main.py", "35\n");
    assert_eq!(
        [values(&steps, "seen"), values(&steps, "k")],
        [vec!["[]", "[5]", "[5, 3]"], vec!["35", "3"]]
    );
    assert_eq!([all(&steps, "read"), all(&steps, "printed")], ["35", "5 3\n"]);
}

#[test]
fn a_long_loop_is_folded_an_endless_one_is_cut_and_a_crash_is_placed() {
    let program = "#include <stdio.h>\nint main() {\nint n, s = 0;\nscanf(\"%d\", &n);\nfor (int i = 0; i != n; i++)\ns++;\nprintf(\"%d\", 7 / s);\n}";
    let scratch = with("", "main.c", program);
    let folded =
        scratch.feed("trace p main.c -", "100").exits(0).prints(&["94 more turns", "s = 100"]);
    assert!(folded.stdout.lines().count() < 25);
    assert_eq!(scratch.feed("trace p main.c - --json", "-1").json()["cut"], true);
    let crashed = scratch.feed("trace p main.c -", "0").exits(1).prints(&["divided by zero"]);
    assert!(crashed.stdout.contains("7 / s"));
}
