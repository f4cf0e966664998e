//! The files that commands write, and what the help and the completions name.

use serde_json::Value;

use crate::scratch::Scratch;

const COMMANDS: [(&str, &str); 13] = [
    ("solve", ""),
    ("explain", ""),
    ("list", ""),
    ("show", "--editorial"),
    ("validate", "--strict"),
    ("gen", "--seed --case --size --subtask"),
    ("new", ""),
    ("judge", "--csv --html"),
    ("hunt", "--against --seed --runs --max-size"),
    ("import", "--tests --out"),
    ("verify", ""),
    ("export", "--to --out"),
    ("completions", ""),
];

#[test]
fn the_help_names_every_command_and_flag() {
    let scratch = Scratch::new();
    let overview = scratch.run("--help", 0);
    for (command, flags) in COMMANDS {
        assert!(overview.contains(command), "{command}");
        for line in
            [format!("{command} --help"), format!("{command} -h"), format!("help {command}")]
        {
            let help = scratch.run(&line, 0);
            for flag in flags.split_whitespace().chain(["--json", "--lang"]) {
                assert!(help.contains(flag), "{line} lacks {flag}");
            }
        }
    }
}

#[test]
fn every_shell_has_completions() {
    let scratch = Scratch::new();
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(scratch.run(&format!("completions {shell}"), 0).contains("max-size"), "{shell}");
    }
}

#[test]
fn solve_replaces_the_problems_output_file() {
    let scratch = Scratch::new();
    std::fs::write(scratch.path("posta.in"), "2\n7 16\n").unwrap();
    std::fs::write(scratch.path("posta.out"), "an older answer\n").unwrap();
    let report: Value = serde_json::from_str(&scratch.run("solve posta --json", 0)).unwrap();
    assert_eq!(report["output"], "posta.out");
    assert_eq!(scratch.read("posta.out"), "3\n");
}

#[test]
fn a_failing_input_is_saved_under_the_problems_name() {
    let scratch = Scratch::new();
    let printed = scratch.run("hunt problems/sum class/Bogdan.c --seed 1 --json", 1);
    let report: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(report["saved_as"], "sum-failing.in");
    assert_eq!(report["input"], scratch.read("sum-failing.in").as_str());
}

#[test]
fn a_class_gets_a_sheet_and_a_page() {
    let scratch = Scratch::new();
    scratch.run("judge problems/sum class --csv grades.csv --html grades.html", 1);
    let sheet = scratch.read("grades.csv");
    let rows: Vec<&str> = sheet.strip_prefix('\u{feff}').unwrap().split("\r\n").collect();
    // The pupil, the total, each subtask, the tests passed, the result, the source and a note.
    assert!(rows[0].split(';').count() >= 8, "{sheet}");
    let row = rows.iter().find(|row| row.starts_with("\"Bogdan\";")).unwrap();
    let cells: Vec<&str> = row.split(';').collect();
    assert_eq!(cells[1..5], ["40", "40", "0", "3"]);
    assert_eq!(cells[6], "\"Bogdan.c\"");
    let page = scratch.read("grades.html");
    assert!(page.contains("<html") && page.contains("Bogdan"), "{page}");
}

#[test]
fn each_export_has_the_file_that_its_judge_knows_it_by() {
    let scratch = Scratch::new();
    for (target, out, file) in [
        ("kilonova", "sum.zip", "sum.zip"),
        ("cms", "cms", "cms/task.yaml"),
        ("kattis", "sum", "sum/problem.yaml"),
        ("folder", "copy", "copy/problem.toml"),
    ] {
        scratch.run(&format!("export problems/sum --to {target} --out {out}"), 0);
        assert!(scratch.path(file).is_file(), "{file}");
    }
}
