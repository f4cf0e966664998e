//! `ciur judge` for a class.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::programs::sum_problem;
use crate::scratch::{Ran, Scratch, assert_contains, finish};

const RIGHT: &str = "#include <cstdio>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); }";
const PROJECT: [(&str, &str); 5] = [
    ("tema.cbp", r#"<Unit filename="main.cpp" /><Unit filename="src\add.cpp" />"#),
    (
        "main.cpp",
        "#include <cstdio>\n#include \"add.h\"\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", add(a, b)); }",
    ),
    ("src/add.cpp", "#include \"add.h\"\nint add(int a, int b) { return a + b; }"),
    ("include/add.h", "int add(int, int);"),
    ("old.cpp", "int main() {}"),
];

fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each pupil's name, with the score or else the code of what kept it from being run.
fn results(ran: &Ran) -> Value {
    let result = |pupil: &Value| {
        json!([pupil["name"], pupil["error"].get("code").unwrap_or(&pupil["score"])])
    };
    ran.json()["pupils"].as_array().unwrap().iter().map(result).collect()
}

fn problem() -> Scratch {
    sum_problem("", &[9, 20, 21, 22, 23, 24, 25, 26])
}

#[test]
fn every_kind_of_hand_in_gets_a_row_on_disk_and_in_a_zip() {
    let (scratch, project) = (problem(), zipped(&PROJECT));
    let escaping = zipped(&[("../main.cpp", RIGHT)]);
    let files: [(&str, &[u8]); 15] = [
        ("9A/Ștefan.cpp", RIGHT.as_bytes()),
        ("9A/Ștefan.exe", b"MZ"),
        ("9A/Tudor.cpp.txt", RIGHT.as_bytes()),
        ("9A/ana/sum.cpp", RIGHT.as_bytes()),
        ("9A/ana/main.cpp", b"another problem"),
        ("9A/ana/obj/sum.cpp", b"litter"),
        ("9A/bob.zip", &project),
        ("9A/cip.zip", b"cut short"),
        ("9A/dan.cpp", b"int main() { oops }"),
        ("9A/eva.docx", b""),
        ("9A/fane/a.py", b"1"),
        ("9A/fane/b.py", b"2"),
        ("9A/gigi.zip", &escaping),
        ("9A/sum.in", b""),
        ("__MACOSX/9A/._dan.cpp", b""),
    ];
    files.iter().for_each(|(name, bytes)| _ = scratch.write(name, bytes));
    scratch.write("all.zip", zipped(&files));
    let expected = json!([
        ["ana", 100],
        ["bob", 100],
        ["cip", "bad-zip"],
        ["dan", "compile-error"],
        ["eva", "no-source"],
        ["fane", "several-sources"],
        ["gigi", "bad-zip"],
        ["Ștefan", 100],
        ["Tudor", 100]
    ]);
    for class in ["9A", "all.zip"] {
        assert_eq!(results(&scratch.run(&format!("judge p {class} --json")).exits(1)), expected);
    }
}

#[test]
fn the_sheet_and_the_page_are_saved_without_overwriting() {
    let scratch = problem();
    scratch.write("=1+1.cpp", RIGHT).write("ion/main.cpp", scratch.read("main.cpp"));
    scratch.write("sum-grades.csv", "mine");
    let ran = scratch.run("judge p =1+1.cpp ion/main.cpp --lang ro").exits(1);
    ran.prints(&["87.5/100", "1 din 2", "sum-grades-2.csv", "sum-grades.html"]);
    assert_eq!(scratch.read("sum-grades.csv"), "mine");
    let rows = ["\u{feff}\"Elev\";", "\r\n\"'=1+1\";100;8;\"corect\";", "\r\n\"ion\";87,5;7;"];
    assert_contains(&scratch.read("sum-grades-2.csv"), &rows);
    let parts = ["lang=\"ro\"", "9 100</pre>", "The sum is 109</pre>", "Cauza probabilă"];
    assert_contains(&scratch.read("sum-grades.html"), &parts);
    assert!(!scratch.path("sum-failing.in").exists());
}

#[test]
fn a_project_is_one_solution_unless_a_report_is_asked_for() {
    let scratch = problem();
    PROJECT.iter().for_each(|(name, text)| _ = scratch.write(&format!("ana/{name}"), text));
    assert_eq!(scratch.run("judge p ana --json").exits(0).json()["score"], 100);
    assert!(!scratch.path("sum-grades.csv").exists());
    let ran = scratch.run("judge p ana --json --csv a.csv --html a.html").exits(0);
    assert_eq!(results(&ran), json!([["ana", 100]]));
    assert!(scratch.path("a.csv").exists() && scratch.path("a.html").exists());
}

#[test]
fn a_missing_compiler_costs_only_its_own_row() {
    let scratch = problem();
    scratch.write("9A/ana.cpp", RIGHT).write("9A/ana.rs", "fn main() {}");
    let mut command = scratch.command(&["judge", "p", "9A", "--json"]);
    command.env("CIUR_RUSTC", scratch.path("no-rustc"));
    let expected = json!([["ana.cpp", 100], ["ana.rs", "no-compiler"]]);
    assert_eq!(results(&finish(command, "").exits(1)), expected);
}

#[test]
fn what_is_no_pupils_fault_stops_the_grading() {
    let scratch = sum_problem("checker = \"check.cpp\"\nchecker_protocol = \"testlib\"", &[20]);
    scratch.write("p/check.cpp", "int main() { __builtin_trap(); }").write("9A/ana.cpp", RIGHT);
    scratch.write("bad.zip", "cut short").write("empty/.keep", "");
    for (given, code) in [
        ("9A", "checker-failed"),
        ("bad.zip", "bad-zip"),
        ("empty", "no-solutions"),
        ("main.cpp missing.cpp", "cannot-read"),
    ] {
        let ran = scratch.run(&format!("judge p {given} --json")).exits(2);
        assert_eq!(ran.json()["error"]["code"], code);
    }
    assert!(!scratch.path("sum-grades.csv").exists());
}
