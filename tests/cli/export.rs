//! `ciur export`.

use std::io::read_to_string;

use crate::scratch::{Ran, Scratch, assert_contains};

const FILES: &str = "input = 'p.in'\noutput = 'p.out'\nseconds = 0.5\nmemory_mb = 64\nstack_mb = 8";
const SUBTASKS: &str = "[[subtask]]\npoints = 30.5\nwhere = ['n <= 5']\n[[subtask]]\npoints = 69.5";

/// A problem `p` that doubles a number, with an example and three tests.
fn problem(keys: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("p/problem.toml", format!("version = 1\nname = 'p'\n{keys}"))
        .write("p/input.format", "n\nwhere\n1 <= n <= 100")
        .write("p/statement.en.md", "# Double\n\n## Input\n\n`p.in` holds n ≤ 10^2.");
    for (name, n) in [("examples/1", 1), ("tests/a", 2), ("tests/b", 50), ("tests/c", 5)] {
        scratch.write(&format!("p/{name}.in"), format!("{n}\r\n"));
        scratch.write(&format!("p/{name}.ok"), format!("{}", 2 * n));
    }
    scratch
}

fn caveats(ran: Ran) -> String {
    let data = ran.exits(0).json();
    let codes = data["caveats"].as_array().unwrap().iter();
    codes.map(|caveat| caveat["code"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

fn zipped(scratch: &Scratch, name: &str) -> String {
    let mut zip =
        zip::ZipArchive::new(std::fs::File::open(scratch.path("p.zip")).unwrap()).unwrap();
    read_to_string(zip.by_name(name).unwrap()).unwrap()
}

#[test]
fn kilonova_gets_groups_limits_and_a_statement_with_examples() {
    let scratch = problem(&format!("{FILES}\n{SUBTASKS}"));
    assert_eq!(
        caveats(scratch.run("export p --to kilonova --out p.zip --json")),
        "stack-limit files-left-out"
    );
    assert_eq!(
        zipped(&scratch, "grader.properties"),
        "problem_name=Double\ntest_name=p\nconsole_input=false\ntime=0.5\nmemory=64\n\
         score_precision=2\ngroups=0,1;3,1-3\nweights=0,30.5,69.5\n"
    );
    assert_eq!([zipped(&scratch, "2-p.in"), zipped(&scratch, "2-p.ok")], ["50\n", "100\n"]);
    let statement = zipped(&scratch, "attachments/statement-en.md");
    assert!(statement.starts_with("# Input") && statement.ends_with("`p.out`\n```\n2\n```\n"));
}

#[test]
fn thirds_are_rounded_so_that_they_still_make_100() {
    let scratch = problem("tolerance = 0.01");
    scratch.run("export p --to kilonova --out p.zip").exits(0).remarks(&["rounded"]);
    assert_eq!(zipped(&scratch, "tests.txt"), "0 0\n1 33.33\n2 33.34\n3 33.33\n");
    assert_contains(&zipped(&scratch, "attachments/checker.cpp.att_props"), &["\"exec\":true"]);
}

#[test]
fn cms_gets_overlapping_subtasks() {
    let scratch = problem(&format!("{FILES}\n{SUBTASKS}"));
    let ran = scratch.run("export p --to cms --out c --json");
    assert_eq!(
        caveats(ran),
        "stack-limit statement-needs-pdf needs-recent-cms comparison files-left-out"
    );
    let groups = "[0, \"000\"]\n  - [30.5, \"001|003\"]\n  - [69.5, \"001|002|003\"]";
    assert_contains(&scratch.read("c/task.yaml"), &["infile: \"p.in\"", "n_input: 4", groups]);
    assert_eq!(scratch.read("c/output/output3.txt"), "10\n");
}

#[test]
fn cms_gets_a_generator_list_where_the_points_allow_one() {
    let scratch = problem("[points]\na = 20\nb = 30\nc = 50");
    scratch.run("export p --to cms --out c").exits(0);
    let list = scratch.read("c/gen/GEN");
    assert!(
        list.starts_with("#ST: 0\n#COPY: input/input0.txt\n#ST: 20\n#COPY: input/input1.txt\n")
    );
    assert_contains(&scratch.read("c/task.yaml"), &["public_testcases: all"]);
}

#[test]
fn what_has_no_place_is_named_and_a_pdf_is_kept() {
    let scratch = problem("free_points = 10\ngenerators = ['tools/g.py']");
    scratch
        .write("p/statement.ro.pdf", "%PDF")
        .write("p/editorial.ro.md", "")
        .write("p/tools/g.py", "");
    let left_out = "these files: editorial.ro.md, input.format, tools/g.py.";
    scratch
        .run("export p --to kilonova --out p.zip")
        .exits(0)
        .remarks(&[left_out])
        .prints(&["score 100"]);
    assert_contains(&zipped(&scratch, "grader.properties"), &["default_score=10\n"]);
    scratch
        .run("export p --to cms --out c")
        .remarks(&[left_out, "no free points"])
        .prints(&["score 90"]);
    assert_eq!(caveats(scratch.run("export p --to folder --out f --json")), "");
    let in_zip = zipped(&scratch, "attachments/statement-ro.pdf");
    assert_eq!(
        [in_zip, scratch.read("c/statement/statement.pdf"), scratch.read("f/statement.ro.pdf")],
        ["%PDF"; 3]
    );
}

#[test]
fn kattis_gets_the_console_and_hears_of_what_is_left_out() {
    let listed = "[[solution]]\nfile = 'half.py'\nverdict = 'wrong-answer'\nscore = 30.5\n\
        [[solution]]\nfile = 'bad.py'\nverdict = 'wrong-answer'\n\
        [[solution]]\nfile = 'odd.py'\nverdict = 'accepted'";
    let scratch = problem(&format!("{FILES}\n{SUBTASKS}\n{listed}"));
    scratch
        .write("p/half.py", "open('p.in'), open(\"p.out\", 'w')")
        .write("p/odd.py", "open(name)");
    scratch.write("p/tests/b.in", "50 \n");
    scratch.write(
        "p/statement.ro.md",
        "Fișierul de intrare `p.in` are n. Pe linia fișierului p.out scrie 2n.",
    );
    assert_eq!(
        caveats(scratch.run("export p --to kattis --out k --json")),
        "stack-limit console-only comparison time-limit-derived tests-refused no-accepted-solution \
         solutions-without-score solutions-not-converted"
    );
    let converted = scratch.read("k/submissions/partially_accepted/half.py");
    assert_eq!(converted, "open('/dev/stdin'), open(\"/dev/stdout\", 'w')");
    assert_contains(&scratch.read("k/problem_statement/problem.en.tex"), &["standard input holds"]);
    let romanian = "Intrarea standard are n. Pe linia ieșirii standard scrie 2n.";
    assert_contains(&scratch.read("k/problem_statement/problem.ro.tex"), &[romanian]);
    assert_eq!(scratch.read("k/.timelimit"), "0.5\n");
    assert_eq!(scratch.read("k/data/secret/group1/4.in"), "5\n");

    #[cfg(unix)]
    for (subtask, code) in [("1", 43), ("2", 42)] {
        let mut python = std::process::Command::new("python3");
        python.arg(scratch.path("k/input_validators/validate.py")).args(["--subtask", subtask]);
        crate::scratch::finish(python, "6\n").exits(code);
    }
}

#[test]
fn a_folder_has_the_generated_tests_as_fixed_ones() {
    let scratch = Scratch::new();
    let manifest = format!("version = 1\nname = 'p'\nreference = 'solutions/r.c'\n{SUBTASKS}");
    let reference =
        "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }";
    scratch.write("p/problem.toml", manifest).write("p/solutions/r.c", reference);
    scratch.write("p/input.format", "n\nwhere\n1 <= n <= 100");
    let tests = scratch.run("export p --to folder --out f --json").exits(0).json()["tests"].clone();
    assert_eq!(tests, std::fs::read_dir(scratch.path("f/tests")).unwrap().count() / 2);
    for name in ["p", "f"] {
        scratch.run(&format!("export {name} --to cms --out {name}-cms")).exits(0);
    }
    let codes = |name: &str| scratch.read(&format!("{name}-cms/task.yaml")).matches('|').count();
    assert_eq!(codes("p"), codes("f"));
    assert_eq!(scratch.run("judge f f/solutions/r.c --json").exits(0).json()["score"], 100);
}

#[test]
fn nothing_is_overwritten() {
    let scratch = problem("");
    scratch.write("taken", "mine");
    for (target, path) in [("kilonova", "taken"), ("cms", "taken"), ("folder", "p")] {
        let ran = scratch.run(&format!("export p --to {target} --out {path}"));
        ran.exits(2).remarks(&["already exists"]);
    }
    assert_eq!(scratch.read("taken"), "mine");
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn exported_checkers_speak_the_protocol_of_the_judge() {
    use std::process::Command;

    use crate::scratch::finish;

    // Each accepts any output above the answer, so that swapped files show.
    let own = |protocol: &str| format!("checker = 'c.cpp'\nchecker_protocol = '{protocol}'");
    let cases = [
        ("tolerance = 0.2".to_owned(), "cms", ""),
        (own("testlib"), "cms", "return get(v[2]) > get(v[3]) ? 0 : 1;"),
        (own("kattis"), "cms", "return get(\"/dev/stdin\") > get(v[2]) ? 42 : 43;"),
        (own("kilonova-legacy"), "kattis", "puts(get(v[1]) > get(v[2]) ? \"100 a\" : \"0 b\");"),
    ];
    for (keys, target, body) in cases {
        let scratch = problem(&keys);
        let get =
            "int get(const char* f) { int n; fscanf(fopen(f, \"r\"), \"%d\", &n); return n; }";
        scratch.write(
            "p/c.cpp",
            format!("#include <stdio.h>\n{get}\nint main(int, char** v) {{ {body} }}"),
        );
        scratch.run(&format!("export p --to {target} --out x")).exits(0);
        let folder = if target == "cms" { "x/check" } else { "x/output_validators/checker" };
        let mut compiler = Command::new("g++");
        compiler.current_dir(scratch.path(folder)).args([
            "-static",
            "checker.cpp",
            "-o",
            "checker",
        ]);
        finish(compiler, "").exits(0);
        scratch.run("import x --out back").exits(0);
        scratch.write("above.py", "print(2 * int(input()) + 1)");
        let expected = if body.is_empty() { 33.33 } else { 100.0 };
        assert_eq!(
            scratch.run("judge back above.py --json").json()["score"]
                .as_f64()
                .map(|score| score >= expected),
            Some(true),
            "{keys}"
        );
        for (output, is_right) in [("11", true), ("7", false)] {
            scratch.write("input", "99").write("answer", "10").write("output", output);
            let mut checker = Command::new(scratch.path(folder).join("checker"));
            checker.current_dir(scratch.path("")).args(["input", "answer"]);
            checker.arg(if target == "cms" { "output" } else { "./" });
            let ran = finish(checker, if target == "cms" { "" } else { output });
            match target {
                "cms" => assert_eq!(ran.stdout.trim().parse(), Ok(f64::from(is_right)), "{keys}"),
                _ => assert_eq!(ran.code, if is_right { 42 } else { 43 }, "{keys}"),
            }
        }
    }
}
