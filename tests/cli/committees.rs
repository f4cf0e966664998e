//! Importing what committees publish: their folders, checkers and graders, and Polygon's packages.

use serde_json::json;

use crate::scratch::{Scratch, assert_contains};

fn with_tests(folder: &str, [input, answer]: [&str; 2]) -> Scratch {
    let scratch = Scratch::new();
    for (number, numbers, sum) in [("1", "2 3\n", "5\n"), ("2", "40 12\n", "52\n")] {
        scratch.write(&format!("{folder}/{}", input.replace('#', number)), numbers);
        scratch.write(&format!("{folder}/{}", answer.replace('#', number)), sum);
    }
    scratch
}

fn adding(expression: &str, start: &str) -> String {
    format!(
        "#include <stdio.h>\nint main() {{ {start} int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", {expression}); }}"
    )
}

#[test]
fn a_folder_brings_its_solutions_its_files_and_its_checker() {
    let scratch = with_tests("t/teste", ["#-s.in", "#-s.ok"]);
    let files = "freopen(\"s.in\", \"r\", stdin); freopen(\"s.out\", \"w\", stdout);";
    let checker = "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char **v) { int got = 0, wanted;
        fscanf(fopen(\"s.out\", \"r\"), \"%d\", &got); fscanf(fopen(\"s.ok\", \"r\"), \"%d\", &wanted);
        printf(\"%d\", got == wanted ? atoi(v[2]) : got == -wanted ? atoi(v[2]) / 2 : 0); }";
    scratch
        .write("t/teste/teste.txt", "1 30 (a<=10)\n2,70,\"a=40, b=12\"\n")
        .write("t/teste/verif.c", checker);
    scratch
        .write("t/surse/a.c", adding("a < 9 ? 5 : -a - b", files))
        .write("t/surse/b.c", adding("a + b", files))
        .write("t/surse/s.in", "1 1");
    scratch.run("import t --out p").exits(0);
    assert_contains(
        &scratch.read("p/problem.toml"),
        &["input = \"s.in\"", "checker_protocol = \"oji\"", "reference = \"solutions/b.c\""],
    );
    assert_eq!(scratch.run("judge p p/solutions/a.c --json").exits(1).json()["score"], 65);
    scratch.run("verify p").exits(0);
    scratch.run("export p --to kilonova --out p.zip --json").exits(0).prints(&["checker-left-out"]);
}

#[test]
fn a_readme_may_hold_the_groups() {
    let scratch = with_tests("t", ["input.0#-x", "output.0#-x"]);
    scratch.write("t/README.md", "See [this](x).\n```\n[[30, 1], [70, 1]]\n```\n[Back](y)");
    scratch.run("import t --out p").exits(0);
    scratch.write("main.c", adding("5", ""));
    assert_eq!(scratch.run("judge p main.c --json").json()["score"], 30);
}

#[test]
fn a_grader_is_built_with_the_solution_and_survives_each_export() {
    let scratch = with_tests("t", ["input/input#.txt", "output/output#.txt"]);
    scratch
        .write("t/task.yaml", "name: s\ninfile: ''\noutfile: ''\n")
        .write("t/sol/s.h", "int add(int, int);");
    scratch.write("t/sol/grader.c", format!("#include \"s.h\"\n{}", adding("add(a, b)", "")));
    scratch.write("main.c", "#include \"s.h\"\nint add(int a, int b) { return a + b; }");
    scratch.run("import t --out p").exits(0);
    for (target, out) in [("cms", "c"), ("kilonova", "k.zip"), ("folder", "f")] {
        scratch.run(&format!("export p --to {target} --out {out}")).exits(0);
        scratch.run(&format!("import {out} --out {target}")).exits(0);
        assert_eq!(
            scratch.run(&format!("judge {target} main.c --json")).exits(0).json()["score"],
            100
        );
    }
}

#[test]
fn an_interactive_task_is_refused_by_name() {
    for files in [
        &[("task.yaml", "name: s"), ("check/manager.cpp", "")][..],
        &[("grader.properties", "task_type=communication")],
        &[("problem.yaml", "validation: custom interactive")],
        &[("problem.xml", "<problem><assets><interactor/></assets></problem>")],
    ] {
        let scratch = with_tests("t", ["#.in", "#.ok"]);
        files.iter().for_each(|(name, text)| _ = scratch.write(&format!("t/{name}"), text));
        assert_eq!(
            scratch.run("import t --out p --json").exits(2).json()["error"]["code"],
            "interactive"
        );
    }
    let statement = "Cerința\nAceasta este o problemă interactivă. Ghiciți numărul.\nDate de intrare\nSe citește n.\n";
    assert_eq!(
        Scratch::new().feed("import - --out p --json", statement).exits(2).json()["error"]["code"],
        "interactive"
    );
}

#[test]
fn a_polygon_package_keeps_its_groups_and_limits() {
    let scratch = with_tests("t", ["tests/0#", "tests/0#.a"]);
    let settings = r#"<?xml version="1.0"?><problem short-name="sum"><judging input-file="" output-file=""><testset name="tests">
        <time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
        <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
        <tests><test sample="true" group="a" points="30"/><test group="b"/></tests>
        <groups><group name="a" points-policy="each-test"/>
        <group name="b" points="70" points-policy="complete-group"><dependencies><dependency group="a"/></dependencies></group></groups>
        </testset></judging><assets><solutions><solution tag="main"><source path="solutions/m.c"/></solution></solutions></assets></problem>"#;
    scratch
        .write("t/problem.xml", settings)
        .write("t/solutions/m.c", adding("a + b", ""))
        .write("main.c", adding("52", ""));
    let report = scratch.run("import t --out p --json").exits(0).json();
    let facts = ["name", "seconds", "memory_mb", "examples", "subtasks"].map(|key| &report[key]);
    assert_eq!(json!(facts), json!(["sum", 1.5, 64.0, 1, [30.0, 70.0]]));
    assert_eq!(scratch.run("judge p main.c --json").json()["score"], 0);
    scratch.run("verify p").exits(0);
    std::fs::remove_file(scratch.path("t/tests/02.a")).unwrap();
    scratch.run("import t --out q").exits(2).remarks(&["full package"]);
}

#[test]
fn kattis_ignores_case_and_a_drafts_groups_are_read() {
    let scratch = Scratch::new();
    scratch.write("t/problem.yaml", "problem_format_version: 2023-07-draft\ntype: scoring\n");
    for (group, points) in [("a", 40), ("b", 60)] {
        scratch.write(
            &format!("t/data/secret/{group}/testdata.yaml"),
            format!("accept_score: {points}\ngrader_flags: min\n"),
        );
        for test in ["1", "2"] {
            scratch
                .write(&format!("t/data/secret/{group}/{group}{test}.in"), "1 1")
                .write(&format!("t/data/secret/{group}/{group}{test}.ans"), "Yes");
        }
    }
    assert_eq!(
        scratch.run("import t --out p --json").exits(0).json()["subtasks"],
        json!([40.0, 60.0])
    );
    scratch
        .write("main.c", "#include <stdio.h>\nint main() { puts(\"YES\"); }")
        .run("judge p main.c")
        .exits(0);
}

#[test]
fn kilonova_gets_checkers_that_it_reads_as_ciur_does() {
    let scratch = with_tests("p/tests", ["#.in", "#.ok"]);
    let exported = |protocol: &str, checker: &str, out: &str| {
        scratch
            .write(
                "p/problem.toml",
                format!(
                    "version = 1\nname = 's'\nchecker = 'c.cpp'\nchecker_protocol = '{protocol}'"
                ),
            )
            .write("p/c.cpp", checker);
        let ran = scratch.run(&format!("export p --to kilonova --out {out} --json")).exits(0);
        (ran, zip::ZipArchive::new(std::fs::File::open(scratch.path(out)).unwrap()).unwrap())
    };
    let (ran, _) =
        exported("kilonova", "#include <cstdio>\nint main() { puts(\"1 Corect\"); }", "a.zip");
    ran.prints(&["loose-checker"]);

    // This stand-in prints the points, as Kilonova's header does.
    let header = "#include <cstdio>\nvoid quitp(double points, const char* = \"\") { printf(\"%g\", points); }";
    scratch.write("p/testlib.h", header);
    let (_, mut zip) =
        exported("testlib", "#include \"testlib.h\"\nint main() { quitp(40, \"part\"); }", "b.zip");
    scratch.write(
        "p/c.cpp",
        std::io::read_to_string(zip.by_name("attachments/checker.cpp").unwrap()).unwrap(),
    );
    scratch
        .write("p/problem.toml", scratch.read("p/problem.toml").replace("testlib", "kilonova"))
        .write("main.c", adding("a + b", ""));
    assert_eq!(scratch.run("judge p main.c --json").json()["score"], 40);

    // The compiler that is tested on Windows is older than C++20.
    if cfg!(unix) {
        let (_, mut zip) = exported(
            "kilonova",
            "#include <bit>\n#include <cstdio>\nint main() { printf(\"%d\", std::popcount(1u)); }",
            "c.zip",
        );
        assert!(zip.by_name("attachments/checker.cpp20.att_props").is_ok());
    }
}

#[test]
fn a_submissions_score_may_have_a_point() {
    let scratch = with_tests("t", ["#.in", "#.ok"]);
    scratch
        .write("t/grader.properties", "time=1")
        .write("t/submissions/1-62.5p.cpp17", "")
        .write("t/submissions/2-100p.cpp17", "");
    scratch.run("import t --out p").exits(0);
    assert_contains(&scratch.read("p/problem.toml"), &["reference = \"solutions/2-100p.cpp\""]);
}
