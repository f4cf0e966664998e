//! `ciur validate`, and the mistakes in a problem's folder.

use crate::scratch::{Ran, Scratch, ciur};

const MANIFEST: &str = "version = 1\nname = \"sum\"\n";
const FORMAT: &str = "n\na[n]\nwhere\n1 <= a[i] <= 9\n";

fn folder(manifest: impl AsRef<[u8]>, format: impl AsRef<[u8]>) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("sum/problem.toml", manifest).write("sum/input.format", format);
    scratch
}

fn validate(scratch: &Scratch) -> Ran {
    scratch.feed("validate sum -", "2\n1 9\n")
}

#[test]
fn names_the_place_and_the_constraint() {
    ciur("validate posta -", "2\n5 9\n").exits(0).prints(&["stdin is valid"]);
    ciur("validate posta -", "3\n5 9 9\n").exits(1).prints(&[
        "stdin, line 2, column 5",
        "increasing(a) (input.format, line 7)",
        "a[3] = 9",
    ]);
    ciur("validate posta - --lang ro", "3\n5 9").exits(1).prints(&["linia 2", "să urmeze a[3]"]);
    ciur("validate posta -", "").exits(1).prints(&["empty"]);
    ciur("validate posta -", "2 5 \u{1b}[2J").exits(1).prints(&["\\u{1b}[2J"]);
}

#[test]
fn strict_demands_the_exact_layout() {
    ciur("validate posta -", "2\r\n5 9").exits(0);
    ciur("validate posta - --strict", "2\r\n5 9").exits(1).prints(&["CRLF"]);
}

#[test]
fn reports_every_input_of_a_folder() {
    let scratch = Scratch::new();
    scratch.write("t/10.in", "2 5 9").write("t/2.in", "1 5").write("t/2.ok", "4");
    scratch.run("validate posta t").exits(1).prints(&["Valid: 1 of 2"]);
    let data = scratch.run("validate posta t --json").exits(1).json();
    assert_eq!((&data["valid"], &data["inputs"][1]["valid"]), (&false.into(), &true.into()));
    let flaw = &data["inputs"][0]["flaw"];
    assert_eq!(flaw["code"], "broken-constraint");
    assert_eq!(flaw["constraint"], "2 <= n <= 10^5");
    scratch.run("validate posta .").exits(2).remarks(&["no .in files"]);
    scratch.run("validate posta 3.in").exits(2).remarks(&["no file 3.in"]);
}

#[test]
fn its_own_limits_are_not_the_inputs_fault() {
    let scratch = folder(MANIFEST, "x");
    std::fs::File::create(scratch.path("big.in")).unwrap().set_len((256 << 20) + 1).unwrap();
    scratch.run("validate sum big.in").exits(2).remarks(&["256 MB"]);
    scratch.feed("validate sum -", "1".repeat(100_001)).exits(2).remarks(&["100000 digits"]);
    validate(&folder(MANIFEST, "n\n".repeat(40_000))).exits(2).remarks(&["64 KB"]);
}

#[test]
fn a_built_in_name_wins_over_a_folder() {
    let scratch = folder(MANIFEST, FORMAT);
    scratch.write("posta/problem.toml", MANIFEST).write("posta/input.format", "x");
    scratch.feed("validate ./posta -", "7").exits(0);
    scratch.feed("validate posta -", "7").exits(1);
    scratch.run("show psota").exits(2).remarks(&["Did you mean \"posta\"?"]);
    scratch.run("show sun").exits(2).remarks(&["Did you mean \"sum\"?"]);
    scratch.run("explain sum").exits(2).remarks(&["only the built-in"]);
}

#[test]
fn files_from_notepad_work() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |text| windows(text).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    validate(&folder(windows(MANIFEST), windows(FORMAT))).exits(0);
    validate(&folder(utf16(MANIFEST), utf16(FORMAT))).exits(0);
    let scratch = Scratch::new();
    validate(scratch.write("sum/problem.toml.txt", MANIFEST)).exits(2).remarks(&["Rename it"]);
    validate(scratch.write("sum/problem.toml", MANIFEST)).exits(2).remarks(&["Add the file"]);
    validate(scratch.write("sum/input.format.txt", FORMAT)).exits(2).remarks(&["Rename it"]);
}

#[test]
fn a_mistake_in_the_format_is_shown_in_its_line() {
    let scratch = folder(MANIFEST, format!("{FORMAT}incresing(a)\n"));
    validate(&scratch).exits(2).remarks(&[
        "input.format, line 5, column 1",
        "Did you mean \"increasing\"?",
        "5 | incresing(a)\n  | ^^^^^^^^^",
    ]);
    let error = &scratch.run("validate sum - --json --lang ro").json()["error"];
    assert_eq!((&error["code"], &error["line"]), (&"bad-format".into(), &5.into()));
}

#[test]
fn a_mistake_in_the_manifest_is_shown_in_its_line() {
    for (line, advice) in [
        ("secods = 1", "Did you mean \"seconds\"?"),
        ("memory = 64", "Did you mean \"memory_mb\"?"),
        ("colour = 1", "The keys here are version, name"),
        ("seconds = \"1\"", "a number belongs here"),
        ("seconds = 0,5", "numbers with a point"),
        ("seconds = nan", "more than 0"),
        ("memory_mb = 0", "more than 0"),
        ("seconds\u{a0}= 1", "no-break space"),
        ("input = 5", "text belongs here"),
        ("input = „sum.in”", "curly"),
        ("input = \"../sum.in\"", "cannot be a file's name"),
        ("reference = \"../a.cpp\"", "not a path inside"),
        ("reference = \"/a.cpp\"", "not a path inside"),
        ("reference = 'C:\\a.cpp'", "not a path inside"),
        ("name = \"again\"", "given twice"),
        ("cases = \"a\"", "a list belongs here"),
        ("points = 100", "this is a section"),
        ("[subtask]", "double brackets"),
        ("[[subtask]]", "points is missing"),
    ] {
        let scratch = folder(format!("{MANIFEST}{line}\n"), FORMAT);
        validate(&scratch).exits(2).remarks(&["problem.toml, line 3", advice, line]);
    }
    let late = format!("{MANIFEST}[[subtask]]\npoints = 5\nseconds = 1");
    validate(&folder(late, FORMAT)).exits(2).remarks(&["line 5", "Move its line above"]);
    validate(&folder("future = 1\nversion = 3", FORMAT)).exits(2).remarks(&["newer ciur"]);
    validate(&folder("", FORMAT)).exits(2).remarks(&["version = 1"]);
}

#[test]
fn show_falls_back_to_the_other_language_and_then_the_format() {
    let scratch = folder(MANIFEST, FORMAT);
    scratch.run("show sum").exits(0).prints(&["1 <= a[i] <= 9", "Time: 1 s. Memory: 256 MB."]);
    scratch.run("show sum --editorial").exits(2).remarks(&["editorial.en.md"]);
    scratch.write("sum/statement.ro.md", "Adună-le.").write("sum/examples/a.in", "1 7");
    scratch.run("show sum").exits(0).prints(&["Adună-le.", "1 7"]);
}

#[test]
fn presumed_constraints_bind_gen_and_validate_only_when_asked() {
    let scratch = folder(MANIFEST, format!("{FORMAT}presume\nn == 3\na[i] <= 1\n"));
    validate(&scratch).exits(0);
    scratch.feed("validate sum -", "1\n10\n").exits(1);
    scratch.feed("validate sum - --presumed", "2\n1 1\n").exits(1).prints(&["n == 3", "line 6"]);
    scratch.run("gen sum --seed 5").exits(0).prints(&["3\n1 1 1\n"]);
}
