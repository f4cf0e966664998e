//! Each language from its source to a score, and finding and remembering compilers.

use std::fs;
use std::io::Write;

use crate::scratch::{Ran, Scratch, finish};

pub(crate) const DOUBLE_IN_C: &str =
    "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }\n";

/// The problem `p`, whose one test asks for twice 21.
pub(crate) fn doubling() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("p/problem.toml", "version = 1\nname = \"double\"\nseconds = 5\n");
    scratch.write("p/tests/1.in", "21\n").write("p/tests/1.ok", "42\n");
    scratch
}

fn judged(name: &str, text: &str) -> Ran {
    doubling().write(name, text).run(&format!("judge p {name} --json"))
}

#[track_caller]
fn assert_accepted(ran: Ran) {
    assert_eq!(ran.exits(0).json()["score"], 100);
}

fn judged_with(scratch: &Scratch, name: &str, variables: &[(&str, &str)]) -> Ran {
    let mut command = scratch.command(&["judge", "p", name, "--json"]);
    for (variable, path) in variables {
        command.env(variable, scratch.path(path));
    }
    finish(command, "")
}

#[test]
fn cpp_is_built_as_on_a_judge_with_its_own_header() {
    let scratch = doubling();
    scratch.write("twice.h", "#ifdef ONLINE_JUDGE\nint twice(int n) { return 2 * n; }\n#endif\n");
    let main =
        format!("\u{feff}#include \"twice.h\"\r\n{}", DOUBLE_IN_C.replace("2 * n", "twice(n)"));
    assert_accepted(scratch.write("MAIN.CPP", main).run("judge p MAIN.CPP --json"));
}

#[test]
fn c_is_not_taken_for_cpp() {
    assert_accepted(judged("main.c", &format!("int class;\n{DOUBLE_IN_C}")));
}

#[test]
fn rust_is_judged_and_its_errors_are_shown() {
    let main = "fn main() {\nlet n = std::io::read_to_string(std::io::stdin()).unwrap();\n\
                println!(\"{}\", 2 * n.trim().parse::<i32>().unwrap()) }";
    assert_accepted(judged("main.rs", main));
    let wrong = main.replace("n.trim", "m.trim");
    doubling().write("a.rs", wrong).run("judge p a.rs").exits(1).prints(&["a.rs:3: error"]);
}

#[test]
fn python_is_judged_and_its_syntax_is_checked() {
    assert_accepted(judged("main.py", "import collections, math\nprint(2 * int(input()))\nexit()"));
    let ran = judged("a.py", "n = 1\nprint n\n").exits(1).prints(&["a.py:2: error"]);
    assert_eq!(ran.json()["verdict"], "compile-error");
    let forgot_its_import = judged("b.py", "\nprint(2 * int(sys.stdin.read()))\n").exits(1).json();
    assert_eq!(forgot_its_import["verdict"], "runtime-error");
    assert_eq!(forgot_its_import["hints"][0]["line"], 2);
}

#[cfg(unix)]
#[test]
fn a_stack_that_the_system_cannot_give_is_mentioned() {
    let scratch = doubling();
    let ciur = scratch.write("main.c", DOUBLE_IN_C).command(&[]);
    let mut command = std::process::Command::new("sh");
    command.args(["-c", "ulimit -s 4096 && \"$0\" judge p main.c"]).arg(ciur.get_program());
    command
        .current_dir(scratch.path(""))
        .envs(ciur.get_envs().filter_map(|(name, value)| Some((name, value?))));
    finish(command, "").exits(0).remarks(&["this system gives only 4 MB"]);
}

#[test]
fn a_ready_executable_is_run_as_it_is() {
    let scratch = doubling();
    scratch.write("main.c", DOUBLE_IN_C);
    assert_accepted(judged_with(&scratch, "main.c", &[("CIUR_CACHE", "cache")]));
    let cached = fs::read_dir(scratch.path("cache")).unwrap().map(|entry| entry.unwrap().path());
    let built = cached.max_by_key(|path| path.metadata().unwrap().len()).unwrap();
    assert_accepted(scratch.write("ready", fs::read(built).unwrap()).run("judge p ready --json"));
}

#[test]
fn a_compile_error_leads_with_the_first_error() {
    let scratch = doubling();
    scratch.write("tema.cpp", "int main() {\n  int a = 1\n  return b;\n}\n");
    let ran = scratch.run("judge p tema.cpp").exits(1).prints(&["tema.cpp:3:3: error: expected"]);
    assert!(!ran.stdout.contains("program.cpp"), "{ran:?}");
}

#[test]
fn without_a_compiler_it_says_how_to_get_one() {
    let scratch = doubling();
    let mut command = scratch.write("main.cpp", DOUBLE_IN_C).command(&["judge", "p", "main.cpp"]);
    command.env("CIUR_CXX", "no-such-compiler");
    finish(command, "").exits(2).remarks(&["cannot find g++", "CIUR_CXX"]);
}

#[test]
fn a_cache_that_cannot_be_written_is_done_without() {
    let scratch = doubling();
    scratch.write("main.c", DOUBLE_IN_C).write("file", "");
    assert_accepted(judged_with(&scratch, "main.c", &[("CIUR_CACHE", "file/cache")]));
}

#[test]
fn several_ciurs_can_fill_one_cache() {
    let scratch = doubling();
    scratch.write("main.c", DOUBLE_IN_C);
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope
                .spawn(|| assert_accepted(judged_with(&scratch, "main.c", &[("CIUR_CACHE", "c")])));
        }
    });
}

/// The compiler is swapped for one that fails, with the same size and time.
#[cfg(unix)]
#[test]
fn a_cached_build_needs_no_compiler_until_the_source_changes() {
    let scratch = doubling();
    scratch.write("main.c", DOUBLE_IN_C);
    let install = |line: &str| {
        // By another process: a file that this one had open could be too busy to execute.
        let script = "printf '#!/bin/sh\\n%-20s\\n' \"$1\" >\"$0\"; chmod +x \"$0\"; \
                      touch -t 202001010000 \"$0\"";
        let mut shell = std::process::Command::new("sh");
        assert!(
            shell
                .args(["-c", script])
                .arg(scratch.path("my-cc"))
                .arg(line)
                .status()
                .unwrap()
                .success()
        );
    };
    let judge =
        || judged_with(&scratch, "main.c", &[("CIUR_CC", "my-cc"), ("CIUR_CACHE", "cache")]);
    install("exec gcc \"$@\"");
    assert_accepted(judge());
    install("exit 1");
    assert_accepted(judge());
    scratch.write("main.c", format!("{DOUBLE_IN_C}\n"));
    assert_eq!(judge().json()["verdict"], "compile-error");
}

#[test]
fn romanian_letters_and_spaces_may_be_in_every_path() {
    let scratch = doubling();
    let main = ["Școala mea", "Ștefan Ț.cpp"].join(std::path::MAIN_SEPARATOR_STR);
    let mut variables = ["TMP", "TEMP", "TMPDIR"].map(|name| (name, "Școala mea")).to_vec();
    variables.push(("CIUR_CACHE", "Păstrate și ele"));
    assert_accepted(judged_with(scratch.write(&main, DOUBLE_IN_C), &main, &variables));
    assert_eq!(fs::read_dir(scratch.path("Școala mea")).unwrap().count(), 1);
    scratch.write(&main, "int main() { return x; }");
    judged_with(&scratch, &main, &variables).exits(1).prints(&["Ștefan Ț.cpp:1:"]);
}

/// Without the compiler the test is skipped, unless `CIUR_TEST_ALL` forbids that.
fn has_pascal() -> bool {
    let command = std::env::var_os("CIUR_FPC").unwrap_or("fpc".into());
    if std::process::Command::new(command).arg("-iV").output().is_ok() {
        return true;
    }
    assert!(std::env::var_os("CIUR_TEST_ALL").is_none(), "fpc is missing");
    // Not `eprintln!`, which the harness hides when a test passes.
    let test = std::thread::current();
    _ = writeln!(std::io::stderr(), "SKIPPED {}: fpc is missing", test.name().unwrap());
    false
}

#[test]
fn pascal_is_judged_and_its_errors_are_shown() {
    if !has_pascal() {
        return;
    }
    let main =
        "program double;\nuses math;\nvar n: longint;\nbegin read(n); writeln(max(n, 2 * n)) end.";
    assert_accepted(judged("MAIN.PAS", main));
    let ran = judged("tema.pp", &main.replace("read(n)", "read(m)")).exits(1);
    assert_eq!(ran.prints(&["tema.pp:4:12: error: Identifier"]).json()["verdict"], "compile-error");
    judged("a.pas", "begin\nwriteln writeln end.").exits(1).prints(&["a.pas:2:9: error: Syntax"]);
}

#[test]
fn pascal_faults_have_their_cause_and_line() {
    if !has_pascal() {
        return;
    }
    let faults = [
        ("a[n] := 1", "out-of-bounds"),
        ("n := n + a[same(n)]", "out-of-bounds"),
        ("a[n - 20] := a[1] * n", "overflow"),
        ("small := a[n - 20]", "overflow"),
        ("large := large + n", "overflow"),
        ("n := n div (n - 21)", "division-by-zero"),
        ("n := deep(n)", "stack-overflow"),
        ("p^ := 1", "fault"),
    ];
    let cases = faults.iter().enumerate().map(|(at, (code, _))| format!("{at}: {code};\n"));
    let main = format!(
        "var a: array[1..10] of longint; which, n: longint; small: integer; large: int64; p: ^byte;
         function same(n: longint): longint; begin same := n end;
         function deep(n: longint): longint; begin deep := deep(n) + 1 end;
         begin read(which, n); a[1] := 2000000000; large := high(int64); case which of
         {}end; writeln(0) end.",
        String::from_iter(cases)
    );
    let scratch = doubling();
    for units in ["", "uses sysutils; "] {
        scratch.write("main.pas", format!("{units}{main}"));
        for (at, (code, expected)) in faults.iter().enumerate() {
            scratch.write("p/tests/1.in", format!("{at} 21\n"));
            let report = scratch.run("judge p main.pas --json").exits(1).json();
            let line = if *expected == "stack-overflow" { 3 } else { 5 + at };
            assert_eq!(report["hints"][0]["code"], *expected, "{units}{code}: {report:#}");
            assert_eq!(report["hints"][0]["line"], line, "{units}{code}: {report:#}");
        }
    }
}

#[test]
fn pascal_out_of_heap_is_over_the_memory_limit() {
    if has_pascal() {
        assert_eq!(judged("a.pas", "begin runerror(203) end.").json()["verdict"], "memory-limit");
    }
}

#[test]
fn pascal_may_wrap_on_purpose_but_not_write_astray() {
    if !has_pascal() {
        return;
    }
    let scratch = doubling();
    let hunted = |code: &str| {
        let main = format!(
            "var n: longint; hash: byte; a: array[1..3] of byte;
             begin read(n); writeln(2 * n); {code} end."
        );
        scratch.write("p/input.format", "n\nwhere\n1 <= n <= 21\n").write("main.pas", main);
        scratch.run("hunt p main.pas --runs 20 --seed 1 --json")
    };
    hunted("hash := 1000 * n").exits(0);
    let report = hunted("a[4 + n div 100] := 1").exits(1).json();
    assert_eq!(report["hints"][0]["code"], "out-of-bounds", "{report:#}");
}

#[cfg(target_os = "linux")]
#[test]
fn pascal_cannot_include_a_file_from_outside() {
    if !has_pascal() {
        return;
    }
    let scratch = doubling();
    assert_accepted(judged("main.pas", "begin writeln(42) end."));
    let main = format!("begin writeln({{$I {}}}) end.", scratch.path("p/tests/1.ok").display());
    scratch.write("main.pas", main);
    let report = scratch.run("judge p main.pas --json").json();
    let is_confined = judged("main.c", DOUBLE_IN_C).json()["confinement"]["files"] == true;
    assert_eq!(report["verdict"], if is_confined { "compile-error" } else { "accepted" });
}

#[test]
fn without_pascal_it_says_how_to_get_it() {
    let scratch = doubling();
    let mut command = scratch.write("main.pas", "begin end.").command(&["judge", "p", "main.pas"]);
    command.env("CIUR_FPC", "no-such-compiler");
    finish(command, "").exits(2).remarks(&["cannot find fpc", "CIUR_FPC"]);
}
