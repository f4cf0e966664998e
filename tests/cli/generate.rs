use crate::scratch::{Scratch, ciur};

fn problem(format: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("p/problem.toml", "version = 1\nname = \"p\"\n").write("p/input.format", format);
    scratch
}

#[test]
fn a_seed_repeats_and_a_size_caps() {
    let made = |flags: &str| ciur(&format!("gen posta {flags}"), "").exits(0).stdout;
    assert_eq!(made("--seed 5"), made("--seed 5"));
    assert!(made("--seed 5 --size 1").starts_with("2\n"));
    let largest = made("--size max");
    assert!(largest.starts_with("100000\n"));
    ciur("validate posta - --strict", largest).exits(0);
}

#[test]
fn a_misspelt_case_is_told_the_words_that_there_are() {
    ciur("gen posta --case max-prime-sorted-1", "")
        .exits(2)
        .remarks(&["single", "primes", "rare", "outlier"]);
}

#[test]
fn a_missing_bound_is_assumed_aloud() {
    let scratch = problem("n\na[n]\nwhere\nn <= 5");
    scratch.run("gen p").exits(0).remarks(&["1 <= n <= 5", "0 <= a[i] <= 10^9"]);
}

#[test]
fn what_cannot_be_made_is_named() {
    let crowded = problem("n\na[n]\nwhere\n5 <= n <= 9\n1 <= a[i] <= 3\ndistinct(a)");
    assert_eq!(
        crowded.run("gen p").exits(2).remarks(&["distinct(a) (input.format, line 6)"]).stdout,
        ""
    );
    problem("n\na[n]\nwhere\n1 <= n <= 10^12")
        .run("gen p --size max")
        .exits(2)
        .remarks(&["256 MB"]);
}

#[test]
fn the_largest_input_reaches_a_bound_that_passes_through_another_value() {
    let tied = problem("n\ns: word\nwhere\n1 <= n <= 10^5\nlen(s) == n\ns in \"a-z\"");
    let made = tied.run("gen p --size max").exits(0);
    assert_eq!((made.stdout.len(), made.stderr.as_str()), (100_008, ""));
    let multiples =
        "n k\na[n]\nwhere\n1 <= k <= n <= 100\n1 <= a[i] <= 10^6\nk divides a[i]\ndistinct(a)";
    assert!(problem(multiples).run("gen p --size max").exits(0).stdout.starts_with("100 "));
}
