//! From a failing input to its cause, and to its line.

use serde_json::Value;

use crate::programs::hint_codes;
use crate::scratch::Scratch;

/// `body` starts on line 5, with `n` values in `v[1..=n]`, and leaves the answer in `best`.
fn program(body: &str) -> String {
    format!(
        "#include <stdio.h>\nint v[40], n, best;\nint main() {{ scanf(\"%d\", &n);\n\
         for (int k = 1; k <= n; k++) scanf(\"%d\", &v[k]);\n{body}\nprintf(\"%d\\n\", best); }}\n"
    )
}

fn problem(right: &str, wrong: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("p/problem.toml", "version = 1\nname = \"p\"\nseconds = 0.3");
    scratch.write("p/input.format", "n\nv[n]\nwhere\n1 <= n <= 30\n0 <= v[i] <= 99");
    scratch.write("right.c", program(right)).write("main.c", program(wrong));
    scratch
}

fn hunted(scratch: &Scratch) -> Value {
    scratch.run("hunt p main.c --against right.c --seed 1 --runs 1000 --json").exits(1).json()
}

const LONGEST_RUN: &str = "int run = 1;\nfor (int i = 2; i <= n; i++)\nif (v[i] == v[i - 1]) run++;\n\
    else { if (run > best) best = run; run = 1; }\nif (run > best) best = run;";
const DIGIT_SUMS: &str = "int s = 0;\nfor (int i = 1; i <= n; i++) {\nint x = v[i]; s = 0;\n\
    while (x > 0) { s += x % 10; x /= 10; }\nif (s > best) best = s;\n}";

#[test]
#[cfg_attr(windows, ignore = "Wine starts too few programs in the seconds that the search has")]
fn the_usual_slips_are_traced_to_their_line() {
    for (right, was, now, line) in [
        (LONGEST_RUN, "i <= n", "i < n", 6),
        (LONGEST_RUN, "int run = 1", "int run = 0", 5),
        (LONGEST_RUN, "}\nif (run > best) best = run;", "}", 8),
        (LONGEST_RUN, " run = 1; }", " }", 8),
        (DIGIT_SUMS, "while", "if", 8),
        (DIGIT_SUMS, " s = 0;\nwhile", "\nwhile", 8),
        (DIGIT_SUMS, "best = s", "best = i", 9),
    ] {
        let report = hunted(&problem(right, &right.replace(was, now)));
        let hints = report["hints"].as_array().unwrap();
        assert!(
            hints.len() <= 2
                && hints.iter().any(|it| it["code"] == "suspect-line" && it["line"] == line),
            "{now}: {report}"
        );
    }
}

#[test]
fn the_edit_is_shown_only_on_request() {
    let scratch = problem("best = n <= 1;", "best = n < 1;");
    let hunt =
        |flag| scratch.run(&format!("hunt p main.c --against right.c --seed 1 {flag}")).exits(1);
    assert!(!hunt("").prints(&["5 | best = n < 1;", "are equal?"]).stdout.contains("<="));
    hunt("--show-edit").prints(&["5 | best = n <= 1;"]);
}

#[test]
#[cfg_attr(windows, ignore = "Wine starts too few programs in the seconds that the search has")]
fn where_no_edit_fits_the_line_that_only_failing_runs_reach_is_named() {
    let report =
        hunted(&problem("best = n == 2 ? v[1] * v[2] % 7 + 200 : 0;", "if (n == 2)\nbest = 100;"));
    assert_eq!(report["hints"][0]["line"], 6);
    assert!(report["hints"][0]["message"].as_str().unwrap().contains("gets there"));
}

#[test]
fn an_endless_loop_has_its_line() {
    let wrong = "for (int i = 1; i <= n; i++) {\nvolatile int x = v[i];\nwhile (x != 0) {\nfor (int j = 0; j < 2; j++) best++;\nx = x / 2 + x % 2;\n}}";
    let report = hunted(&problem("", &format!("{wrong} best = 0;")));
    assert_eq!(
        (hint_codes(&report), &report["hints"][0]["line"]),
        (vec!["endless-loop"], &7.into())
    );
}

#[test]
fn a_stray_read_that_changes_nothing_is_not_called_the_cause() {
    let report = hunted(&problem("best = n;", "volatile int spare = v[-n];\nbest = n + 1;"));
    let hints = report["hints"].as_array().unwrap();
    let of = |code| {
        hints
            .iter()
            .find(|it| it["code"] == code)
            .map(|it| (it["line"].clone(), it["cause"].clone()))
    };
    assert_eq!(
        [of("suspect-line"), of("out-of-bounds")],
        [Some((6.into(), true.into())), Some((5.into(), false.into()))]
    );
}

#[test]
fn a_fault_comes_with_the_values_at_that_moment() {
    let report = hunted(&problem(
        "",
        "int last = v[n] - 3;\nbest = n / last; best = 0;\nvolatile int kept = n / last;",
    ));
    assert!(report["hints"][0]["message"].as_str().unwrap().contains("last = 0"), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_crash_is_shrunk_by_its_fault() {
    let scratch = problem(
        "",
        "static volatile int wide[2][9000];\nfor (int i = 0; i < n; i++) best += wide[1 - i][0] * 0;",
    );
    assert!(hunted(&scratch)["input"].as_str().unwrap().starts_with("3\n"));
}

#[test]
fn a_repair_that_mends_the_output_names_the_cause() {
    let counted =
        |kind| format!("{kind} s = 0;\nfor (int i = 1; i <= n; i++) s += v[i];\nbest = s;");
    assert_eq!(hint_codes(&hunted(&problem(&counted("int"), &counted("char")))), ["overflow"]);

    let scratch = problem("printf(\"1 2 \");", "");
    let mixed = "#include <cstdio>\n#include <iostream>\nint main() { std::ios::sync_with_stdio(false);\n\
        printf(\"1 \"); std::cout << \"2 \"; printf(\"0\\n\"); }";
    let hunt = |text| {
        scratch.write("main.cpp", text).run("hunt p main.cpp --against right.c --json").json()
    };
    assert_eq!(hint_codes(&hunt(mixed)), ["mixed-streams"]);
    if cfg!(target_os = "linux") {
        assert_eq!(
            hint_codes(&hunt(
                "#include <cstdio>\nint main() { long long n = -1; scanf(\"%I64d\", &n); printf(\"1 2 %d\", n < 0); }"
            )),
            ["windows-only"]
        );
    }
}

#[test]
fn a_typo_that_compiles_and_one_that_does_not_are_explained() {
    let report =
        hunted(&problem("best = n == 2 ? v[1] + v[2] : 0;", "if (n = 2) best = v[1] + v[2];"));
    assert!(hint_codes(&report).contains(&"likely-typo"), "{report}");
    let scratch = problem("", "best = 1\nbest++;");
    scratch.run("hunt p main.c --lang ro").exits(1).prints(&["Lipsește un ;", "error: expected"]);
}

#[test]
fn an_error_in_a_python_thread_is_shown() {
    let scratch = problem("", "");
    scratch.write(
        "main.py",
        "import threading\nthreading.Thread(target=lambda: print(1 // 0)).start()\n",
    );
    let report = scratch.run("hunt p main.py --against right.c --json").json();
    assert_eq!(
        (hint_codes(&report), &report["hints"][0]["line"]),
        (vec!["division-by-zero"], &2.into())
    );
}

#[test]
fn a_subtask_that_is_lost_to_time_is_not_waited_out_on_the_screen() {
    let scratch = problem("", "for (volatile int k = 0; n > 1;) k = 1;");
    let tests: Vec<_> = (1..=12).map(|n| n.to_string()).collect();
    let subtask = format!("[[subtask]]\npoints = 100\ntests = {tests:?}");
    scratch.write("p/problem.toml", format!("version = 1\nname = \"p\"\nseconds = 0.1\n{subtask}"));
    std::fs::remove_file(scratch.path("p/input.format")).unwrap();
    for n in 1..=12 {
        scratch
            .write(&format!("p/tests/{n}.in"), format!("{n}\n{}", "1 ".repeat(n)))
            .write(&format!("p/tests/{n}.ok"), "0");
    }
    scratch.run("judge p main.c").exits(1).prints(&["--", "were skipped"]);
    let report = scratch.run("judge p main.c --json").json();
    assert!(
        report["tests"].as_array().unwrap()[1..]
            .iter()
            .all(|it| it["cpu_ms"].as_u64() >= Some(100)),
        "{report}"
    );
}

#[test]
fn where_each_test_pays_the_screen_gives_up_only_after_a_run_of_time_outs() {
    let judged = |slow_when: &str, flags: &str| {
        let scratch = problem("", &format!("for (volatile int k = 0; {slow_when};) k = 1;"));
        scratch.write("p/problem.toml", "version = 1\nname = \"p\"\nseconds = 0.1");
        std::fs::remove_file(scratch.path("p/input.format")).unwrap();
        for n in 1..=20 {
            scratch
                .write(&format!("p/tests/{n:02}.in"), format!("{n}\n{}", "1 ".repeat(n)))
                .write(&format!("p/tests/{n:02}.ok"), "0");
        }
        scratch.run(&format!("judge p main.c{flags}")).exits(1)
    };
    judged("n > 1", "").prints(&["5 points", "the real score may be higher"]);
    judged("n > 1 && n < 20", "").prints(&["10 points"]);
    let report = judged("n > 1", " --json").json();
    let tests = report["tests"].as_array().unwrap();
    assert!(tests[1..].iter().all(|it| it["cpu_ms"].as_u64() >= Some(100)), "{report}");
}

#[test]
fn a_long_generated_test_follows_an_edit_of_the_format() {
    let scratch = Scratch::new();
    let reader = |first: &str| {
        format!(
            "#include <stdio.h>\nint main() {{ int n, v; scanf(\"%d %d\", &n, &v); printf(\"%d\", {first}); }}"
        )
    };
    scratch.write("p/right.c", reader("v")).write("main.c", reader("7"));
    let subtask = "[[subtask]]\npoints = 100\ncases = [\"max-uniform-random-1\"]";
    scratch.write(
        "p/problem.toml",
        format!("version = 1\nname = \"p\"\nreference = \"right.c\"\n{subtask}"),
    );
    for (value, score) in [(7, 100), (7, 100), (8, 0)] {
        scratch.write("p/input.format", format!("n\nv[n]\nwhere\nn == 50000\nv[i] == {value}"));
        assert_eq!(scratch.run("judge p main.c --json").json()["score"], score);
    }
}
