//! Each language from its source to a score, and finding and remembering compilers.

use std::fs;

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
