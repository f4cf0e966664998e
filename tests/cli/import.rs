//! `ciur import` on statements, written here in the manner of each site.

use serde_json::{Value, json};

use crate::scratch::{Scratch, assert_contains};

const PASTED: &str = include_str!("statements/pasted.txt");
const KILONOVA: &str = include_str!("statements/kilonova.md");

fn imported(text: impl AsRef<[u8]>) -> (Scratch, Value) {
    let scratch = Scratch::new();
    let report = scratch.feed("import - --out p --json", text).exits(0).json();
    scratch.run("show p").exits(0);
    (scratch, report)
}

#[track_caller]
fn assert_reports(report: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&report[key], value, "{key}");
    }
}

/// An example's input and answer, with single spaces between their words.
fn example(scratch: &Scratch, number: u32) -> [String; 2] {
    ["in", "ok"].map(|ending| {
        let text = scratch.read(&format!("p/examples/{number}.{ending}"));
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    })
}

#[test]
fn pasted_text_is_read_however_it_was_saved() {
    let bare = PASTED.replace('ş', "s").replace('ţ', "t").replace(['ă', 'â'], "a");
    let utf16 = format!("\u{feff}{PASTED}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spellings: [Vec<u8>; 7] = [
        PASTED.into(),
        PASTED.replace('ş', "ș").replace('ţ', "ț").replace('\n', "\r\n\r\n").into(),
        PASTED.replace("Date de intrare", "**2. DATE DE INTRARE:**").into(),
        PASTED.replace('\n', " ").into(),
        PASTED.replace("\nDate de ieşire\n", "Date de ieşire").into(),
        bare.into(),
        utf16,
    ];
    for text in spellings {
        let (scratch, report) = imported(&text);
        assert_reports(
            &report,
            json!({ "name": "mere", "input": "mere.in", "output": "mere.out" }),
        );
        assert_reports(&report, json!({ "examples": 2, "seconds": null, "needs_checker": false }));
        assert_eq!(example(&scratch, 1), ["3 4 9 2", "15 9"]);
        assert_eq!(example(&scratch, 2), ["1 7", "7 7"]);
        assert!(scratch.read("p/problem.toml").starts_with("version = 1\n"), "{report}");
        assert_contains(&scratch.read("p/statement.ro.md"), &["## Date de ieșire\n\nFi"]);
    }
}

#[test]
fn markdown_keeps_its_formulas_limits_and_need_for_a_checker() {
    let (scratch, report) = imported(KILONOVA);
    assert_reports(&report, json!({ "name": "doua-turnuri", "input": null, "output": null }));
    assert_reports(&report, json!({ "seconds": 0.25, "memory_mb": 32.0, "needs_checker": true }));
    assert_eq!(scratch.read("p/examples/1.in"), "3\n5 8 5\n");
    assert_contains(
        &scratch.read("p/statement.ro.md"),
        &["Alegeți două cuburi", "- 1 ≤ a[i] ≤ 10^9\n", "subtask: 40 puncte: |a[i] - a[i+1]| ≤ 1"],
    );
    let keys = ["version = 2", "site = \"kilonova\"", "several_answers = true", "needs a checker"];
    assert_contains(&scratch.read("p/problem.toml"), &keys);
}

#[test]
fn an_authors_own_headings_hide_nothing() {
    let text = KILONOVA.replace("# Restricții și precizări", "# Restricții generale")
        + "\n## Alt test\n\nstdin\n```\n2\n4 4\n```\nstdout\n```\n1 2\n```\n";
    let (scratch, _) = imported(text);
    assert_eq!(example(&scratch, 2), ["2 4 4", "1 2"]);
    assert_contains(&scratch.read("p/statement.ro.md"), &["precizări\n\n- 2 ≤ N"]);
}

#[test]
fn a_saved_page_loses_its_menus_and_keeps_each_formula_once() {
    let (scratch, report) = imported(include_str!("statements/pbinfo.html"));
    assert_reports(&report, json!({ "name": "medie", "input": null, "tolerance": 0.01 }));
    assert_reports(&report, json!({ "seconds": 0.2, "memory_mb": 64.0, "stack_mb": 8.0 }));
    assert_eq!(scratch.read("p/examples/1.in"), "2\n9 10\n");
    let statement = scratch.read("p/statement.ro.md");
    assert_contains(&statement, &["- 1 ≤ n ≤ 10^3\n- x[i] ≤ 10\n- 1 ≤ x[i]\n- n<2^10\n"]);
    assert!(statement.starts_with("# Medie\n\nAflați") && statement.ends_with("Suma este 19.\n"));
}

#[test]
fn a_page_copied_whole_loses_its_menus_and_footer() {
    let top = "pbInfo.ro\nProbleme\nLimită timp\tLimită memorie\n0.3 secunde\t64 MB / 8 MB\n\
               #12 Salut\nEnunț\nVezi soluții 7\n";
    let body = "Ana salută.\nDate de intrare\nSe citește n.\nDate de ieșire\nUn cuvânt.\n\
                Exemplu:\nIntrare\n\n4\nIeșire\n\n";
    for answer in ["8", "Contact", "Bună ziua"] {
        for footer in ["Du-te sus!\nContact", " Contact\n Reîncarcă\n192.0.2.1\nTemă Dark"] {
            let (scratch, report) = imported(format!("{top}{body}{answer}\n{footer}\n"));
            assert_reports(&report, json!({ "name": "salut", "site": "pbinfo", "seconds": 0.3 }));
            assert_eq!(example(&scratch, 1), ["4", answer]);
            assert!(!scratch.read("p/problem.toml").contains("compare"));
            assert!(scratch.read("p/statement.ro.md").starts_with("# Salut\n\nAna salută.\n"));
        }
    }
}

#[test]
fn a_pasted_table_of_subtasks_joins_the_restrictions() {
    let table = "#\tPunctaj\tRestricții\n1\t30\tn ≤ 10\n2\t70\tn ≤ 1000\n";
    for heading in ["Restric", "Exemplu"] {
        let (scratch, _) = imported(PASTED.replacen(heading, &format!("{table}{heading}"), 1));
        let rows = "- subtask: 30 puncte: n ≤ 10\n- subtask: 70 puncte: n ≤ 1000\n";
        assert_contains(&scratch.read("p/statement.ro.md"), &[rows]);
    }
}

#[test]
fn a_task_that_asks_for_a_function_is_told_what_to_do() {
    let scratch = Scratch::new();
    let task = "Cerința\nScrieți o funcție C++ care returnează dublul parametrului.\n";
    scratch.write("enunt.txt", format!("{task}Exemplu\ndublu(4) = 8\n"));
    let refused = |flags: &str| scratch.run(&format!("import enunt.txt --out p {flags}")).exits(2);
    assert_eq!(refused("--json").json()["error"]["code"], "function-only");
    refused("--lang en").remarks(&["asks for a function", "add a main", "ciur new"]);
    refused("--lang ro").remarks(&["cere o funcție", "adaugă un main", "ciur new"]);
    assert!(!scratch.path("p").exists());
    imported(format!("{task}{PASTED}"));
}

#[test]
fn a_package_says_version_2_only_for_what_version_1_lacks() {
    for (solution, version) in [("a.cpp", "version = 1\n"), ("a.pas", "version = 2\n")] {
        let scratch = Scratch::new();
        scratch.write("t/problem.yaml", "name: sum\n");
        scratch.write("t/data/secret/1.in", "1\n").write("t/data/secret/1.ans", "1\n");
        scratch.write(&format!("t/submissions/accepted/{solution}"), "\n");
        scratch.run("import t --out p").exits(0);
        assert_contains(&scratch.read("p/problem.toml"), &[version, solution]);
    }
}

#[test]
fn the_site_and_several_answers_outlast_a_package_and_an_export() {
    let scratch = Scratch::new();
    scratch.write("enunt.md", KILONOVA).write("t/1.in", "2\n4 4\n").write("t/1.ok", "1 2\n");
    scratch.run("import enunt.md t --out p").exits(0);
    scratch.run("export p --to folder --out q").exits(0);
    let keys = ["version = 2", "site = \"kilonova\"", "several_answers = true"];
    assert_contains(&scratch.read("q/problem.toml"), &keys);
    scratch.write("q/problem.toml", "version = 2\nname = 'q'\nseveral_answers = 'yes'");
    scratch.run("show q").exits(2).remarks(&["true or false"]);
}

#[test]
fn each_row_of_a_table_is_an_example() {
    let page = include_str!("statements/infoarena.html");
    let (scratch, report) = imported(page);
    assert_reports(&report, json!({ "input": "gard.in", "seconds": 0.05, "memory_mb": 20.0 }));
    assert_eq!([example(&scratch, 1), example(&scratch, 2)], [["3 #.#", "2"], ["1 .", "0"]]);
    // A browser does not show these spaces, and a program that reads lines would be blamed for them.
    let (indented, _) = imported(page.replace("<br/>", "<br/>\n  "));
    assert_eq!(indented.read("p/examples/1.in"), "3\n#.#\n");

    let start =
        "Date de intrare\nUn gard.\nDate de iesire\nUn numar.\nExemplu\ngard.in\tgard.out\n";
    let (scratch, _) = imported(format!("{start}3\n#.#\t2\n1\n.\t0\n"));
    assert_eq!([example(&scratch, 1), example(&scratch, 2)], [["3 #.#", "2"], ["1 .", "0"]]);

    let without_tabs = Scratch::new().feed("import - --out p", format!("{start}3 #.# 2\n"));
    without_tabs.exits(0).prints(&["Examples not read: 1", "1.ok"]);
}

#[test]
fn the_report_says_what_is_missing_and_what_comes_next() {
    let run = |language: &str, text| {
        Scratch::new().feed(&format!("import - --out posta --lang {language}"), text).exits(0)
    };
    run("en", PASTED).prints(&["mere.in, mere.out", "no time or memory limit", "judge ./posta"]);
    run("ro", PASTED).prints(&["Am creat problema mere", "seconds = 1"]);
    run("en", KILONOVA).prints(&["0.25 s", "needs a checker", "se poate afișa oricare"]);
}

#[test]
fn what_is_no_statement_is_refused_and_leaves_nothing() {
    let scratch = Scratch::new();
    let too_long = PASTED.to_owned() + &" ".repeat(5 << 20);
    for (contents, code) in [
        (&b""[..], "not-a-statement"),
        (b"int main() { return 0; }", "not-a-statement"),
        (b"%PDF-1.7\nDate de intrare\nDate de iesire", "pdf"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not-text"),
        (b"https://example.invalid/problems/1\n", "web-address"),
        (too_long.as_bytes(), "input-too-large"),
    ] {
        let ran = scratch.write("source", contents).run("import source --out a/p --json").exits(2);
        assert_eq!(ran.json()["error"]["code"], code);
    }
    scratch.run("import https://example.invalid/1 --out a/p").exits(2).remarks(&["save the page"]);
    assert!(!scratch.path("a").exists());
}

#[test]
fn a_folder_is_never_overwritten() {
    let scratch = Scratch::new();
    scratch.write("p/problem.toml", "mine");
    scratch.feed("import - --out p", PASTED).exits(2).remarks(&["already exists"]);
    assert_eq!(scratch.read("p/problem.toml"), "mine");
    assert!(!scratch.path("p/examples").exists());
}

#[test]
fn a_complete_import_restores_its_examples_and_can_generate() {
    let (scratch, report) = imported(PASTED);
    assert_reports(&report, json!({ "format": "complete", "not_understood": [] }));
    assert_eq!(scratch.read("p/examples/1.in"), "3\n4 9 2\n");
    assert_contains(&scratch.read("p/input.format"), &["0 <= a[i] <= 500", "# 0 ≤ a[i] ≤ 500"]);
    scratch.feed("validate p - --strict", scratch.run("gen p").exits(0).stdout).exits(0);
}

#[test]
fn a_partial_import_says_what_it_repaired_missed_and_lacks() {
    let promise = "Se garantează că totalul este un cub perfect";
    let text = PASTED.replace("1000", "105").replace("0 ≤ a[i] ≤ 500", promise);
    let scratch = Scratch::new();
    let parts = ["partial", promise, "10^5", "0 <= a[i] <= 10^9"];
    scratch.feed("import - --out p", text).exits(0).prints(&parts);
    assert_contains(&scratch.read("p/input.format"), &[&format!("#? {promise}")]);
}

#[test]
fn examples_past_the_first_hundred_are_only_counted() {
    let start = "Date de intrare\nSe citește n.\nDate de ieșire\nSe scrie n.\n";
    let examples = "Exemplu\nIntrare\n1\nIeșire\n1\n".repeat(5000);
    let (scratch, report) = imported(format!("{start}{examples}Restricții\n1 ≤ n ≤ 9\n"));
    assert_reports(&report, json!({ "examples": 100, "unread_examples": 4900 }));
    assert_contains(&scratch.read("p/input.format"), &["1 <= n <= 9"]);
}
