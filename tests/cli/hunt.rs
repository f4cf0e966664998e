use crate::programs::{POSTA_IN, POSTA_OUT, hint_codes, posta};
use crate::scratch::Scratch;

/// A problem `p` that sums `n` values, with `body` as the loop's body in `main.cpp`.
fn summing(bounds: &str, body: &str) -> Scratch {
    let program = |body: &str| {
        format!(
            "#include <cstdio>\nint kept[60];\nint main() {{ long long n, x, sum = 0; scanf(\"%lld\", &n);\n\
             for (int i = 0; i < n; i++) {{ scanf(\"%lld\", &x);\n{body}\n}} printf(\"%lld\\n\", sum); }}"
        )
    };
    let scratch = Scratch::new();
    scratch.write("p/problem.toml", "version = 1\nname = \"sum\"\nseconds = 0.2");
    scratch.write("p/input.format", format!("n\na[n]\nwhere\n{bounds}"));
    scratch.write("main.cpp", program(body)).write("right.cpp", program("sum += x;"));
    scratch.write("slow.cpp", program("for (volatile long long k = 0; k < x; k = k + 1) sum++;"));
    scratch
}

const SMALL: &str = "1 <= n <= 62\n0 <= a[i] <= 1000";
const LARGE_VALUES: &str = "1 <= n <= 5\n0 <= a[i] <= 10^15";

#[test]
fn a_failure_is_shrunk_saved_explained_and_repeated_by_its_seed() {
    let scratch = Scratch::new();
    scratch.write("main.cpp", posta("int", POSTA_IN, POSTA_OUT)).write("posta-failing.in", "mine");
    let first = scratch.run("hunt posta main.cpp --json").exits(1).json();
    assert_eq!(first["input"].as_str().unwrap().lines().next(), Some("2"));
    assert_eq!(scratch.read("posta-failing.in"), "mine");
    assert_eq!(scratch.read("posta-failing-2.in"), first["input"]);
    assert_eq!(
        scratch.run(&format!("hunt posta main.cpp --json --seed {}", first["seed"])).json(),
        first
    );
    scratch
        .run("hunt posta main.cpp --lang ro")
        .prints(&["distanța de la 1", "Folosește long long"]);
}

#[test]
#[cfg_attr(windows, ignore = "shrinking has seconds, and Wine starts too few programs in them")]
fn a_smaller_input_that_is_found_late_replaces_the_one_shown() {
    let faults = "(n == 4 && x == 1000) || (n == 1 && x == 90)";
    let scratch = summing(SMALL, &format!("sum += x + ({faults});"));
    let ran = scratch.run("hunt p main.cpp --against right.cpp --seed 1 --runs 3000").exits(1);
    let (first, later) = ran.stdout.split_once("looked further").unwrap();
    assert!(first.contains("0 0 0 1000") && later.contains("    90\n"), "{ran:?}");
    assert_eq!(scratch.read("sum-failing.in"), "1\n90\n");
    assert!(!scratch.path("sum-failing-2.in").exists());
}

#[test]
fn finding_nothing_is_said_to_be_no_proof() {
    let scratch = summing(SMALL, "");
    scratch
        .run("hunt p right.cpp --against right.cpp --runs 70")
        .exits(0)
        .prints(&["70 inputs", "no proof"]);
}

#[test]
#[cfg_attr(windows, ignore = "shrinking has seconds, and Wine starts too few programs in them")]
fn a_slow_reference_is_given_smaller_inputs() {
    let scratch = summing(
        "1 <= n <= 5\n0 <= a[i] <= 10^15\na[1] >= 0",
        "sum += x + (n == 4 && i == 3 && x == 5);",
    );
    let report = scratch
        .run("hunt p main.cpp --against slow.cpp --seed 1 --runs 3000 --json")
        .exits(1)
        .json();
    assert_eq!(
        (&report["input"], &report["expected"], &report["got"]),
        (&"4\n0 0 0 5\n".into(), &"5\n".into(), &"6\n".into())
    );
    assert!(report["unanswered"].as_u64() > Some(0));
}

#[test]
fn without_a_reference_a_crash_is_still_found() {
    let scratch = summing(SMALL, "sum += 100 / (x - 1);");
    let report = scratch.run("hunt p main.cpp --json").exits(1).remarks(&["only crashes"]).json();
    assert_eq!(
        (&report["input"], hint_codes(&report)),
        (&"1\n1\n".into(), vec!["division-by-zero"])
    );
}

#[test]
fn a_time_out_comes_with_timings() {
    let report =
        summing(LARGE_VALUES, "").run("hunt p slow.cpp --against right.cpp --json").exits(1).json();
    assert_eq!(report["verdict"], "time-limit");
    // Under Wine, starting a program can take long enough to hide the growth.
    let hints = hint_codes(&report);
    assert!(hints == ["too-slow"] || cfg!(windows) && hints.is_empty(), "{hints:?}");
}

#[test]
#[cfg_attr(windows, ignore = "Wine's times are too uneven to show growth")]
fn a_slow_method_is_told_from_a_counter_that_wraps() {
    let hints = |body| {
        let scratch = summing("1 <= n <= 70000\n0 <= a[i] <= 9", body);
        let report = scratch.run("hunt p main.cpp --against right.cpp --seed 1 --json").json();
        assert_eq!(report["verdict"], "time-limit");
        hint_codes(&report).join(" ")
    };
    assert_eq!(hints("sum += x; for (volatile int k = 0; k < 4 * i; k = k + 1);"), "too-slow");
    assert_eq!(
        hints("sum += x; if (!i) for (volatile short k = 0; k < n; k = k + 1);"),
        "overflow"
    );
}

#[test]
fn a_negative_remainder_and_an_unset_variable_are_named() {
    let scratch = summing(SMALL, "sum = (sum - x) % 666013;");
    scratch.write("right.cpp", scratch.read("main.cpp").replace("sum - x", "sum - x + 666013"));
    let report = scratch.run("hunt p main.cpp --against right.cpp --json").exits(1).json();
    assert_eq!(hint_codes(&report), ["negative-remainder"]);

    let unset = "#include <cstdio>\nint main() { long long n, x;\nlong long most;\nscanf(\"%lld\", &n);\n\
        while (n--) { scanf(\"%lld\", &x); if (x > most) most = x; }\n\
        printf(\"%lld\\n\", most); }";
    let report = scratch.write("main.cpp", unset).run("hunt p main.cpp --runs 50 --json").json();
    assert_eq!(
        (hint_codes(&report), &report["hints"][0]["line"]),
        (vec!["uninitialised"], &3.into())
    );
}

#[test]
fn a_text_that_getline_cuts_short_is_named() {
    let program = |size: u32| {
        format!(
            "#include <iostream>\nchar s[{size}];\nint main() {{ std::cin.getline(s, {size}); std::cout << s; }}"
        )
    };
    let scratch = summing("", "");
    scratch.write("p/input.format", "s: line\nwhere\n1 <= len(s) <= 300\ns in \"a-z \"");
    scratch.write("main.cpp", program(100)).write("right.cpp", program(301));
    let ran = scratch.run("hunt p main.cpp --against right.cpp --seed 1").exits(1);
    ran.prints(&["a text of 100 characters", "char[100] on line 2"]);
}

#[test]
fn a_wrong_formula_gets_no_hint() {
    let report =
        summing(SMALL, "sum += x % 7;").run("hunt p main.cpp --against right.cpp --json").json();
    assert_eq!(
        (&report["input"], &report["reduction"], hint_codes(&report)),
        (&"1\n7\n".into(), &"smallest".into(), vec![])
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_stray_write_is_found_even_if_the_answer_is_right() {
    let scratch = summing(SMALL, "kept[i] = x; sum += x;");
    let report =
        scratch.run("hunt p main.cpp --against right.cpp --runs 20 --json").exits(1).json();
    assert_eq!(
        (&report["verdict"], hint_codes(&report)),
        (&"runtime-error".into(), vec!["out-of-bounds"])
    );
    assert!(
        report["input"].as_str().unwrap().starts_with("61\n") && report["hints"][0]["line"] == 5,
        "{report}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_failure_that_does_not_repeat_is_reported_as_such() {
    let scratch = summing(
        SMALL,
        "sum += x + (!i && (unsigned long)&x / 16 % 127 == 0); // The address differs from run to run.",
    );
    let once = |_| {
        scratch.run("hunt p main.cpp --against right.cpp --runs 9000 --max-size 3 --json").json()["reduction"].clone()
    };
    assert!((0..4).map(once).any(|reduction| reduction == "not-repeated"));
}

#[test]
fn a_filter_and_a_partial_format_are_heeded() {
    let scratch = summing(&format!("{SMALL}\n#? the sum is lucky"), "sum += x % 7;");
    scratch.write("p/problem.toml", "version = 1\nname = \"sum\"\nfilter = \"filter.cpp\"");
    scratch.write(
        "p/filter.cpp",
        "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); return n < 2; }",
    );
    let ran = scratch
        .run("hunt p main.cpp --against right.cpp --json")
        .remarks(&["partial", "the sum is lucky"]);
    assert_eq!(ran.json()["input"], "2\n0 7\n");
}
