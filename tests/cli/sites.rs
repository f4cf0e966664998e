//! A solution is built, limited and compared as its problem's site does it.

use std::fs;

use crate::languages::{DOUBLE_IN_C, doubling};
use crate::questions::{DOUBLES, reading_n};
use crate::scratch::{Scratch, finish};

fn with(keys: &str) -> Scratch {
    let scratch = doubling();
    scratch.write("p/problem.toml", format!("version = 2\nname = \"double\"\nseconds = 5\n{keys}"));
    scratch
}

#[test]
fn each_site_defines_its_own_macros() {
    let names = ["ONLINE_JUDGE", "KNOVA", "INFOARENA", "EVAL", "MINE"];
    let body: String =
        names.map(|name| format!("\n#ifdef {name}\nprintf(\"{name} \");\n#endif\n")).concat();
    for (keys, defined) in [
        ("", "ONLINE_JUDGE"),
        ("site = \"pbinfo\"", ""),
        ("site = \"kilonova\"", "ONLINE_JUDGE KNOVA"),
        ("site = \"infoarena\"", "INFOARENA"),
        ("site = \"cms\"\nflags.c = [\"-DMINE\"]", "EVAL MINE"),
    ] {
        let scratch = with(keys);
        scratch.write("main.c", reading_n(&format!("{body} printf(\"%d\", (char)200);")));
        scratch
            .write("p/tests/1.ok", format!("{defined} -56").trim())
            .run("judge p main.c")
            .exits(0);
    }
    with("flags.java = []").run("show p").exits(2).remarks(&["flags.cpp"]);
}

#[test]
#[cfg_attr(windows, ignore = "the MinGW of the Windows tests is older than C++17")]
fn another_standard_than_the_sites_is_mentioned() {
    let old = "#include <cstdio>\nint main() { register int n = 42; void f() throw(int); std::printf(\"%d\", n); }";
    for _ in 0..2 {
        with("")
            .write("main.cpp", old)
            .run("judge p main.cpp")
            .exits(0)
            .remarks(&["built it as C++14"]);
    }
    let quiet =
        with("site = \"infoarena\"").write("main.cpp", old).run("judge p main.cpp").exits(0);
    assert_eq!(quiet.stderr, "");
    let new = "#include <cstdio>\n#include <memory>\nusing namespace std;\nint main() { printf(\"%d\", *make_unique<int>(42)); }";
    with("site = \"pbinfo\"")
        .write("main.cpp", new)
        .run("judge p main.cpp")
        .exits(0)
        .remarks(&["not compile as C++11"]);
}

#[test]
fn blanks_count_as_the_site_counts_them() {
    let judged = |site: &str, text: &str| {
        let scratch = with(&format!("site = \"{site}\""));
        scratch
            .write("main.c", reading_n(&format!("printf(\"{text}\");")))
            .run("judge p main.c --json")
            .json()
    };
    assert_eq!(judged("cms", " 42")["score"], 100);
    assert_eq!(judged("cms", "\\n42")["score"], 0);
    assert_eq!(judged("kilonova", "\\n42")["score"], 100);
    assert_eq!(judged("kilonova", " 42")["failure"]["sure"], true);
    assert_eq!(judged("pbinfo", " 42")["failure"]["sure"], false);
}

#[test]
fn memory_is_counted_above_what_an_idle_program_takes() {
    let scratch = with("memory_mb = 0.1");
    let small = "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }";
    scratch.write("main.cpp", small).run("judge p main.cpp").exits(0);
    let hungry = format!(
        "static volatile char a[3 << 20]; for (int k = 0; k < 200; k++) for (int i = 0; i < 3 << 20; i++) a[i] = 1; {DOUBLES}"
    );
    let report = scratch.write("main.c", reading_n(&hungry)).run("judge p main.c --json").json();
    assert_eq!(report["verdict"], "memory-limit");
}

#[test]
fn a_damaged_build_is_made_again() {
    let scratch = doubling();
    scratch.write("main.c", DOUBLE_IN_C);
    let judge = || {
        let mut command = scratch.command(&["judge", "p", "main.c"]);
        command.env("CIUR_CACHE", scratch.path("cache"));
        finish(command, "").exits(0);
    };
    judge();
    for keep in [2, 1000] {
        for path in fs::read_dir(scratch.path("cache")).unwrap().map(|entry| entry.unwrap().path())
        {
            let bytes = fs::read(&path).unwrap();
            fs::write(&path, &bytes[..keep.min(bytes.len())]).unwrap();
        }
        judge();
    }
}

#[test]
fn verify_warns_where_a_tolerance_loosens_a_whole_number() {
    with("tolerance = 0.1").run("verify p").prints(&["passes for 42"]);
    assert!(!with("tolerance = 0.001").run("verify p").stdout.contains("passes for"));
}

#[test]
fn an_exported_checker_takes_the_same_orders() {
    for (compare, right, wrong) in [
        ("any-order", "4 1\\n2 3", "1 2 3"),
        ("lines-any-order", "3 4\\n1 2", "2 1\\n3 4"),
        ("first-line", "1 2\\n9", "1\\n2"),
    ] {
        let scratch = with(&format!("compare = \"{compare}\""));
        scratch.write("p/tests/1.ok", "1 2\n3 4\n").write("p/statement.ro.md", "Text");
        scratch.run("export p --to kilonova --out p.zip").exits(0);
        scratch.run("import p.zip --out q").exits(0);
        for (text, code) in [(right, 0), (wrong, 1)] {
            scratch.write("main.c", reading_n(&format!("printf(\"{text}\");")));
            scratch.run("judge p main.c").exits(code);
            scratch.run("judge q main.c").exits(code);
        }
    }
}

#[test]
fn an_edited_reference_answers_afresh() {
    let slowly = |factor| {
        reading_n(&format!(
            "for (volatile int k = 0; k < 30000000; k = k + 1); printf(\"%d\", {factor} * n);"
        ))
    };
    let scratch = Scratch::new();
    let manifest =
        "version = 1\nname = \"p\"\nreference = \"right.c\"\ncases = [\"least-uniform-random-1\"]";
    scratch.write("p/problem.toml", manifest).write("p/input.format", "n\nwhere\n1 <= n <= 9\n");
    scratch.write("main.c", reading_n(DOUBLES));
    for (factor, score) in [(2, 100), (2, 100), (3, 0)] {
        scratch.write("p/right.c", slowly(factor));
        assert_eq!(scratch.run("judge p main.c --json").json()["score"], score);
    }
}

#[test]
fn a_time_out_on_more_text_than_streams_get_through_is_not_sure() {
    let scratch = Scratch::new();
    scratch.write("p/problem.toml", "version = 2\nname = \"p\"\nseconds = 0.1\nsite = \"pbinfo\"");
    scratch.write("p/input.format", "n\na[n]\nwhere\nn == 400000\n10^8 <= a[i] <= 10^9\n");
    scratch.write("main.c", reading_n("for (volatile int k = 0; k < n;);"));
    let said = scratch.run("hunt p main.c --seed 1 --runs 2").exits(1);
    said.prints(&["ciur is not sure", "the site's tests may be shorter"]);
}

#[test]
#[cfg_attr(windows, ignore = "Wine counts a program's time too roughly")]
fn a_listing_that_is_cut_short_is_not_sure_but_an_endless_loop_is() {
    let scratch = Scratch::new();
    scratch
        .write("p/problem.toml", "version = 2\nname = \"p\"\nseconds = 0.1\nsite = \"pbinfo\"")
        .write("p/input.format", "n\na[n]\nwhere\nn in {1, 40}\na[i] == 1\n")
        .write("p/examples/1.in", "1\n1")
        .write("p/examples/1.ok", "0\n1");
    for (line, is_sure) in [("k", false), ("k % 2", true)] {
        let subsets =
            format!("for (long long k = 0; k < 1LL << n; k++) printf(\"%lld\\n\", {line});");
        scratch.write("main.c", reading_n(&subsets));
        let found = scratch.run("hunt p main.c --seed 1 --runs 30 --json").exits(1).json();
        assert_eq!(found["sure"], is_sure, "{line}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "Wine counts a program's time too roughly")]
fn endless_printing_is_sure_only_if_the_second_program_ends() {
    let scratch = Scratch::new();
    scratch.write("p/problem.toml", "version = 2\nname = \"p\"\nseconds = 0.1\nsite = \"pbinfo\"");
    scratch.write("p/input.format", "n\nwhere\nn == 7\n");
    let prints = "for (int k = 0; k < 40000; k++) printf(\"%99d\\n\", n); fflush(stdout);";
    scratch.write("main.c", reading_n(&format!("{prints} for (volatile int k = 0; k < n;);")));
    scratch.write("quick.c", reading_n("puts(\"1\");"));
    for (second, is_sure) in [("quick.c", true), ("main.c", false)] {
        let hunt = format!("hunt p main.c --against {second} --seed 1 --runs 2 --json");
        assert_eq!(scratch.run(&hunt).exits(1).json()["sure"], is_sure, "{second}");
    }
}
