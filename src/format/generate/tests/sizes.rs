//! The largest input is the largest, and a small cap still gives an input.

use super::{Recipe, checked, parsed};
use crate::testing::seeded;

/// Each format, and how its largest input starts.
#[rustfmt::skip]
const FORMATS: &[(&str, &str)] = &[
    ("n|s: word|where|1 <= n <= 5000|len(s) == n", "5000 "),
    ("n m|repeat n { s: word }|where|1 <= n <= 2|1 <= m <= 3000|len(s) == m", "2 3000 "),
    ("n|a[]|where|1 <= n <= 3000|len(a) == n", "3000 "),
    ("n m|repeat m { x y }|where|1 <= n <= 1500|connected(n, x, y)", "1500 "),
    ("n k|a[k]|where|1 <= k <= n <= 500|1 <= a[i] <= 9", "500 500 "),
    ("s n k|a[k]|where|1 <= k <= n <= s <= 500", "500 500 500 "),
    ("n|repeat n { x y }|where|1 <= n <= 500|1 <= x < y <= 10^9|y[i] < x[i+1]", "500 "),
    ("n|repeat n { x y }|where|1 <= n <= 500|1 <= x < y <= 100|y[i] < x[i+1]", "50 "),
    ("n|a[n]|where|1 <= n <= 500|1 <= a[i] <= 10^6|a[i] - a[i+1] >= 7", "500 "),
    ("n k|a[n]|where|1 <= k <= n <= 100|1 <= a[i] <= 10^6|k divides a[i]|distinct(a)", "100 "),
    ("n k|a[n]|where|1 <= n <= 100|1 <= k, a[i] <= 10^6|k divides a[i]|distinct(a)", "100 "),
    ("n m k|a[n][m]|where|2 <= k <= n, m <= 30", "30 30 "),
    ("n k|a[n]|where|n <= 100|1 <= k <= n / 2", "100 "),
    ("n m k|a[n*m]|where|1 <= n, m <= 20|2 <= k <= n*m - 1", "20 20 "),
    ("n m k|a[n][m]|where|1 <= n, m <= 20|90 <= k <= n*m - 1", "20 20 "),
    ("k|s: word|where|1 <= k < len(s) <= 10^4", "9999 "),
    ("n p1 p2 p3|a[n]|where|n <= 100|2 <= p1 < p2 < p3 <= n", "100 "),
    ("n q|a[n]|repeat q { i j }|where|1 <= n, q <= 100|1 <= i, j <= n|5 <= a[i] <= 9", "100 100 "),
    ("n m k|repeat k { x y }|where|1 <= n, m <= 20|1 <= k <= 10^5|1 <= x <= n|1 <= y <= m|distinct(x, y)", "20 20 400 "),
    ("n m|repeat m { x y }|where|n <= 20|50 <= m <= 99|1 <= x, y <= n|simple(x, y)", "20 99 "),
    ("n m|repeat m { x y }|where|2 <= n <= 3|m == 9|1 <= x, y <= n|acyclic(x, y)", "3 9 "),
    ("n|a[n]|where|1 <= n <= 300|10^17 <= a[i] <= 10^18|count(prime(a[i])) >= 1", "300 "),
    ("n k|a[n]|where|1 <= n <= 300|0 <= k <= 10^5|count(a[i] % 2 == 0) == k", "300 300 "),
    ("n k|a[n]|where|1 <= n <= 300|1 <= k <= 10^9|count(a[i] == k) == 1", "300 "),
    ("q|repeat q { t x if t == 2 { y } }|where|1 <= q <= 300|t in {1, 2}|count(t == 2) >= 1", "300 "),
    ("q|repeat q { t: word if t == \"ask\" { y } }|where|3 <= q <= 300|t in {\"add\", \"ask\"}|count(t == \"ask\") == 3", "300 "),
    ("n m|repeat n { s: word }|where|1 <= n, m <= 20|len(s) == m|s in \".#S\"|count(s[i][j] == \"S\") == 1", "20 20 "),
];

#[test]
fn each_is_built_small_and_at_its_largest() {
    for (source, largest) in FORMATS {
        let format = parsed(source);
        for recipe in (0..12).map(Recipe::of_seed) {
            let all =
                [recipe, recipe.capped(3), recipe.capped(8), recipe.largest()].map(|recipe| {
                    checked(&format, &recipe, source)
                        .unwrap_or_else(|why| panic!("{source}: {why:?}"))
                });
            let words = all[3].text.replace('\n', " ");
            assert!(words.starts_with(largest), "{source}, {recipe:?}: {words:.40}");
        }
    }
}

/// What may follow the count `n`, after a value `k`. Each allows any n up to k.
#[rustfmt::skip]
const BODIES: &[(&str, &str)] = &[
    ("s#: word", "len(s#) == n"),
    ("s#: line", "words(s#) == n"),
    ("x#", "digits(x#) == n"),
    ("a#[n]", "1 <= a#[i] <= 10^9|k divides a#[i]|distinct(a#)"),
    ("a#[n]", "1 <= a#[i] <= 10^9|a#[i] % k == 0|increasing(a#)"),
    ("a#[n]", "1 <= a#[i] <= k|distinct(a#)"),
    ("a#[n]", "1 <= a#[i] <= 10^9|count(prime(a#[i])) >= 1"),
    ("a#[n]", "parents(a#)"),
    ("a#[n]", "0 <= a#[i] <= 10^9|a#[i] + 2 <= a#[i+1]"),
    ("repeat n - 1 { x# y# }", "1 <= x#, y# <= n|forest(x#, y#)"),
    ("m# b#[m#]", "1 <= m# <= n"),
];

#[test]
fn the_largest_input_of_a_random_format_reaches_the_bound_of_its_count() {
    let mut random = seeded(3);
    for seed in 0..60 {
        let bound = random.pick(&["7", "60", "1100"]);
        let mut layout = random.pick(&["k n", "n k"]).to_owned();
        let place = usize::from(layout == "k n");
        let mut rules = format!("1 <= n <= k <= {bound}");
        for nth in 0..=random.below(3) {
            let (line, rule) = random.pick(BODIES);
            layout += &format!("|{}", line.replace('#', &nth.to_string()));
            rules += &format!("|{}", rule.replace('#', &nth.to_string()));
        }
        let source = format!("{layout}|where|{rules}");
        let made = checked(&parsed(&source), &Recipe::of_seed(seed).largest(), &source);
        let text = made.unwrap_or_else(|why| panic!("{source}: {why:?}")).text;
        assert_eq!(text.split_whitespace().nth(place), Some(bound), "{source}, {seed}");
    }
}

/// Bounds that lean on each other in a circle once sent the search for a range round for ever.
#[test]
fn no_tangle_of_constraints_overflows_the_stack() {
    let links = ["@ divides $", "$ % @ == 1", "@ <= $", "$ <= @", "@ in {$, 2}", "@ * 2 <= $ + 9"];
    let mut random = seeded(4);
    for seed in 0..60 {
        let mut source =
            "n k m|a[n]|b[m]|where|1 <= n, k, m <= 6|1 <= a, b <= 60|distinct(a)|increasing(b)"
                .to_owned();
        for _ in 0..=random.below(4) {
            let link = random.pick(&links).replace('@', random.pick(&["n", "k", "m"]));
            source += &format!("|{}", link.replace('$', random.pick(&["a[i]", "b[i]", "n", "k"])));
        }
        // Some have no input at all; those that have one must give a valid one.
        _ = checked(&parsed(&source), &Recipe::of_seed(seed), &source);
    }
}

#[test]
fn a_single_case_gets_all_that_many_would_share() {
    let start = |source: &str, case: &str| {
        let recipe = Recipe::try_from(case.to_owned()).unwrap();
        assert_eq!(String::from(recipe), case);
        let text = checked(&parsed(source), &recipe, source).unwrap().text;
        text.split_whitespace().take(2).collect::<Vec<_>>().join(" ")
    };
    let cases = "t|repeat t {|n|a[n]|}|where|1 <= t <= 50|1 <= n <= 1000|sum(n) <= 1000";
    assert_eq!(start(cases, "max-uniform-random-1"), "50 20");
    assert_eq!(start(cases, "single-uniform-random-1"), "1 1000");
    let weights = "n|a[n]|where|1 <= n <= 50|a[i] == 2|sum(a) <= 1000";
    assert_eq!(start(weights, "single-uniform-random-1"), "50 2");
    let lists = "n|repeat n { k v[k] }|where|1 <= n <= 50|1 <= k <= 100|sum(k) <= 100";
    assert_eq!(start(lists, "single-uniform-random-1"), "50 2");
}
