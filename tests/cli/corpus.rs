//! Imports each statement in `tests/statements`. Beside `NAME.txt`, `NAME.format` has the format
//! without its comments, and `NAME.inputs` has inputs that the statement allows or forbids.

use std::fs;
use std::path::{Path, PathBuf};

use crate::scratch::Scratch;

fn statements() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/statements");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().unwrap() == "txt").collect()
}

fn without_comments(format: &str) -> String {
    let lines = format.lines().filter_map(|line| match line.trim_start() {
        doubt if doubt.starts_with("#?") => Some(line),
        other if other.is_empty() || other.starts_with('#') => None,
        _ => Some(line.split(" # ").next()?.trim_end()),
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}

#[test]
fn each_statement_gives_its_format_and_tells_its_inputs_apart() {
    let statements = statements();
    assert!(statements.len() > 30);
    let mut mistakes = Vec::new();
    for statement in statements {
        let read = |ending| fs::read_to_string(statement.with_extension(ending)).unwrap();
        let name = statement.file_stem().unwrap().display();
        let scratch = Scratch::new();
        let report = scratch.feed("import - --out p --json", read("txt")).exits(0).json();
        let format = without_comments(&scratch.read("p/input.format"));
        if format != read("format").replace('\r', "") {
            mistakes.push(format!("{name} is read as\n{format}"));
        }
        for block in read("inputs").split("--- ").skip(1) {
            let (label, input) = block.split_once('\n').unwrap();
            scratch.write("input.txt", input);
            let is_valid =
                scratch.run("validate p input.txt --presumed --json").json()["valid"] == true;
            // A forbidden input may get through only where the import says that it missed a rule.
            let is_right = match label.trim() {
                "legal" => is_valid,
                _ => !is_valid || report["format"] == "partial",
            };
            mistakes.extend(
                (!is_right).then(|| format!("{name} misjudges this {label} input:\n{input}")),
            );
        }
    }
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
}
