//! `ciur import` of judges' packages and of official tests.

use std::io::Write;

use serde_json::json;

use crate::scratch::{Scratch, assert_contains};

const STATEMENT: &str = "Cerință\nAdunați două numere.\nDate de intrare\nFișierul de intrare suma.in \
    conține pe prima linie numărul n.\nDate de ieșire\nFișierul de ieșire suma.out va conține \
    rezultatul.\nRestricții și precizări\n1 ≤ n ≤ 50\nExemplu\nsuma.in\n3\nsuma.out\n6\n";

/// A folder `a` with `files`, and a test for each stem.
fn package(files: &[(&str, &str)], stems: &[&str], answer: &str) -> Scratch {
    let scratch = Scratch::new();
    for (path, text) in files {
        scratch.write(&format!("a/{path}"), text);
    }
    for (stem, number) in stems.iter().zip(1..) {
        scratch.write(&format!("a/{stem}.in"), format!("{number}\r\n"));
        scratch.write(&format!("a/{stem}.{answer}"), format!("{}\r\n", 2 * number));
    }
    scratch
}

fn zipped(scratch: &Scratch, files: &[(&str, &str)]) {
    let mut zip = zip::ZipWriter::new(std::fs::File::create(scratch.path("a.zip")).unwrap());
    for (path, text) in files {
        zip.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

/// Imports `a`, and gives the report and the manifest, which must open.
fn imported(scratch: &Scratch) -> (serde_json::Value, String) {
    let report = scratch.run("import a --out p --json").exits(0).json();
    scratch.run("show p").exits(0);
    (report, scratch.read("p/problem.toml"))
}

#[test]
fn a_score_file_wins_over_the_names() {
    let stems = ["x-subtask1-0", "x-subtask1-1", "x-subtask2-0"];
    let (report, manifest) = imported(&package(&[], &stems, "out"));
    assert_eq!(
        (&report["subtasks"], &report["points"]["from"]),
        (&json!([50.0, 50.0]), &json!("names"))
    );
    assert_contains(&manifest, &["name = \"x\"", "ciur's own"]);

    let scores = "Time limit 1.5 s\r\nMemory limit 4 MB\r\nGroupMin\r\n[[20, 1], [30, 1], [50, 1]]";
    let (_, manifest) = imported(&package(&[("x punctaje.txt", scores)], &stems, "out"));
    assert_contains(&manifest, &["seconds = 1.5", "memory_mb = 4.0", "x-subtask1-1 = 30.0"]);
}

#[test]
fn score_files_are_read_as_spreadsheets_and_people_write_them() {
    let per_test = "1 = 30.0\n2 = 20.5\n3 = 49.5";
    let grouped = "points = 50.5\ntests = [\"1\", \"2\"]";
    for (scores, expected) in [
        ("1 30\r2 20,5\r3 49.5", per_test),
        ("\"test\";\"puncte\"\n\"1\";\"30\"\n\"2\";\"20,5\"\n\"3\";\"49,5\"", per_test),
        ("puncte,test\n30,1.0\n20.5,2.0\n49.5,3.0", per_test),
        ("test,puncte,grupa\n1,30,1\n2,20.5,1\n3,49.5,2", grouped),
        ("Testele 1-2: 50,5 puncte\nTestul 3: 49,5 puncte", grouped),
        ("1..2 30\n3 40", "1 = 30.0\n2 = 30.0\n3 = 40.0"),
        (
            "Memorie: 64 MB din care 8 MB stiva\n1 30\n2 30\n3 30\n10 puncte din oficiu",
            "stack_mb = 8.0\nfree_points = 10.0",
        ),
    ] {
        let (report, manifest) =
            imported(&package(&[("punctaje.txt", scores)], &["1", "2", "3"], "ok"));
        assert_contains(&manifest, &[expected]);
        assert_eq!(report["skipped"], json!([]), "{scores}");
    }
    let unclear = package(&[("punctaje.txt", "1,30,1\n2,20,1\n3,50,2")], &["1", "2", "3"], "ok");
    assert_eq!(
        imported(&unclear).0["skipped"],
        json!([{"reason": "unfit-scores", "name": "punctaje.txt"}])
    );
}

#[test]
fn what_is_skipped_is_said() {
    let files =
        [("teste.txt", "2 70\r\n10 30\r\n"), ("readme.txt", "2 zile\nanul 2019"), ("3-x.in", "1")];
    let scratch = package(&files, &["t/2-x", "t/10-x"], "ok");
    let (report, manifest) = imported(&scratch);
    assert_contains(&manifest, &["2-x = 70.0", "10-x = 30.0"]);
    let skipped = json!([{"reason": "no-answer", "name": "3-x.in"}, {"reason": "unused", "name": "readme.txt"}]);
    assert_eq!((&report["skipped"], &report["tests"]), (&skipped, &json!(2)));
    assert_eq!(scratch.read("p/tests/10-x.ok"), "4\n");
}

#[test]
fn a_kilonova_archive_keeps_groups_checker_and_reference() {
    let settings = "time=0.2\nmemory=32\nsource_size=9console_input=false\ntest_name=x\n\
        groups=0,1-2,3\nweights=0,40,60\ndependencies=,,2";
    let files = [
        ("grader.properties", settings),
        ("attachments/checker_legacy.cpp17", ""),
        ("attachments/statement-ro.md", "# x"),
        ("submissions/7-40p.cpp", ""),
        ("submissions/8-100p.cpp", ""),
    ];
    let (report, manifest) = imported(&package(&files, &["0-x", "1-x", "2-x", "3-x"], "ok"));
    assert_eq!((&report["examples"], &report["input"]), (&json!(1), &json!("x.in")));
    let last = "points = 60.0\ntests = [\"1-x\", \"2-x\", \"3-x\"]";
    assert_contains(&manifest, &[last, "kilonova-legacy", "reference = \"solutions/8-100p.cpp\""]);
}

#[test]
fn a_cms_task_is_scored_by_its_generator_list() {
    let files = [
        ("task.yaml", "name: x\ntime_limit: 2\nmemlimit: 16\ninfile: ''"),
        ("gen/GEN", "# a comment\n#ST: 30\n#COPY: a\n5 5\n#ST: 70\n9 9"),
        ("check/checker", "built"),
    ];
    let scratch = package(&files, &[], "");
    for test in 0..3 {
        scratch.write(&format!("a/input/input{test}.txt"), "1");
        scratch.write(&format!("a/output/output{test}.txt"), "2");
    }
    let (report, manifest) = imported(&scratch);
    assert_eq!((&report["input"], &report["output"]), (&json!(null), &json!("output.txt")));
    assert_eq!(report["skipped"][0]["reason"], "checker");
    assert_contains(&manifest, &["points = 30.0\ntests = [\"0\", \"1\"]", "memory_mb = 16.0"]);
}

#[test]
fn both_kattis_formats_are_read() {
    let legacy = [
        ("problem.yaml", "type: scoring\nvalidator_flags: float_tolerance 1e-3"),
        (".timelimit", "3\n"),
        ("data/secret/g1/testdata.yaml", "accept_score: 25\ngrader_flags: min"),
        ("data/secret/g2/testdata.yaml", "accept_score: 75\ngrader_flags: min"),
    ];
    let new = [
        (
            "problem.yaml",
            "problem_format_version: 2025-09\ntype: [scoring]\nlimits: {time_limit: 3}",
        ),
        ("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, '1e-3']"),
        ("data/secret/g1/test_group.yaml", "max_score: 25"),
        ("data/secret/g2/test_group.yaml", "max_score: 75\nrequire_pass: secret/g1"),
    ];
    let stems = ["data/sample/1", "data/secret/g1/a", "data/secret/g1/b", "data/secret/g2/c"];
    for (files, last) in [(legacy, "[\"c\"]"), (new, "[\"a\", \"b\", \"c\"]")] {
        let (report, manifest) = imported(&package(&files, &stems, "ans"));
        assert_eq!((&report["subtasks"], &report["tests"]), (&json!([25.0, 75.0]), &json!(3)));
        assert_contains(&manifest, &["seconds = 3.0", "tolerance = 0.001", last]);
    }
}

#[test]
fn a_statement_and_an_archive_make_one_problem() {
    let scratch = Scratch::new();
    let files = [
        ("t/1.in", "7"),
        ("t/1.ok", "1"),
        ("t/2.in", "51"),
        ("t/2.ok", "1"),
        ("__MACOSX/t/._1.in", ""),
    ];
    zipped(scratch.write("s.txt", STATEMENT), &files);
    for (sources, out) in [("s.txt a.zip", 1), ("a.zip s.txt", 2), ("s.txt --tests a.zip", 3)] {
        let ran = scratch.run(&format!("import {sources} --out {out} --json"));
        let report = ran.exits(0).remarks(&["do not fit", "1 of 2"]).json();
        assert_eq!((&report["input"], &report["tests"]), (&json!("suma.in"), &json!(2)));
        assert_eq!((&report["misfits"], &report["skipped"]), (&json!(["tests/2.in"]), &json!([])));
    }
    scratch.run("import a.zip a.zip --out 4").exits(2);
}

#[test]
fn a_refused_archive_leaves_nothing() {
    let scratch = Scratch::new();
    for files in [
        [("../1.in", "1"), ("../1.ok", "1")],
        [("1.in", "1"), ("2.ok", "1")],
        [("task.yaml", "a: &a [1]\nb: [*a]"), ("1.in", "1")],
    ] {
        zipped(&scratch, &files);
        scratch.run("import a.zip --out p").exits(2);
        assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 1);
    }
}

#[test]
fn a_giant_archive_is_refused_unread() {
    let scratch = Scratch::new();
    zipped(&scratch, &[("1.in", "1"), ("1.ok", "1")]);
    let mut zip = std::fs::read(scratch.path("a.zip")).unwrap();
    let entry = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[entry + 24..][..4].copy_from_slice(&(3_u32 << 30).to_le_bytes());
    let ran = scratch.write("a.zip", zip).run("import a.zip --out p");
    ran.exits(2).remarks(&["2048 MB"]);

    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    (0..=100_000).for_each(|test| zip.start_file(format!("{test}.in"), stored).unwrap());
    let ran =
        scratch.write("a.zip", zip.finish().unwrap().into_inner()).run("import a.zip --out p");
    ran.exits(2).remarks(&["100000 files"]);
    assert!(!scratch.path("p").exists());
}

/// The limits, and the contents of the examples and of each group of tests with its points.
fn essence(scratch: &Scratch, folder: &str) -> String {
    let manifest: toml::Table = scratch.read(&format!("{folder}/problem.toml")).parse().unwrap();
    let contents = |stem: &str| ["in", "ok"].map(|end| scratch.read(&format!("{stem}.{end}")));
    let test = |name: &str| contents(&format!("{folder}/tests/{name}"));
    let mut lines = vec![format!("{} {}", manifest["seconds"], manifest["memory_mb"])];
    for entry in std::fs::read_dir(scratch.path(&format!("{folder}/examples"))).unwrap() {
        lines.push(std::fs::read_to_string(entry.unwrap().path()).unwrap());
    }
    for (name, points) in manifest.get("points").into_iter().flat_map(|it| it.as_table().unwrap()) {
        lines.push(format!("{points} {:?}", test(name)));
    }
    for subtask in manifest.get("subtask").into_iter().flat_map(|it| it.as_array().unwrap()) {
        let names = subtask["tests"].as_array().unwrap().iter();
        let mut tests: Vec<_> = names.map(|name| test(name.as_str().unwrap())).collect();
        tests.sort();
        lines.push(format!("{} {tests:?}", subtask["points"]));
    }
    lines.sort();
    lines.join("\n").replace("\\r", "").replace('\r', "")
}

#[test]
fn export_then_import_keeps_tests_points_and_limits() {
    let overlapping = "[[subtask]]\npoints = 30.5\ntests = ['a', 'c']\n\
        [[subtask]]\npoints = 69.5\ntests = ['a', 'b', 'c']";
    for points in [overlapping, "[points]\na = 20.0\nb = 30.0\nc = 50.0"] {
        let manifest =
            format!("version = 1\nname = 'x'\nseconds = 0.5\nmemory_mb = 64.0\n{points}");
        let stems = ["examples/1", "tests/a", "tests/b", "tests/c"];
        let scratch = package(&[("problem.toml", &manifest)], &stems, "ok");
        for (target, out) in [("kilonova", "k.zip"), ("cms", "c"), ("kattis", "t"), ("folder", "f")]
        {
            scratch.run(&format!("export a --to {target} --out {out}")).exits(0);
            let report =
                scratch.run(&format!("import {out} --out {target} --json")).exits(0).json();
            assert_eq!(report["tests"], 3, "{target}");
            assert_eq!(essence(&scratch, target), essence(&scratch, "a"), "{target}");
        }
    }
}
