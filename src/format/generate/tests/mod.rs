//! The generator on written formats of every kind.

mod echoes;
mod properties;
pub(in crate::format) mod random_formats;
mod sizes;
mod terrain;

use super::*;

/// Each must come out at its first or second attempt nearly always. `|` ends a line.
pub(in crate::format) const FORMATS: &[&str] = &[
    "n|a[n]|where|2 <= n <= 300|1 <= a[i] <= 10^18|increasing(a)",
    "n|a[n]|where|1 <= n <= 300|1 <= a[1]|a[n] <= 400|a[i] < a[i+1]",
    "n|a[n]|where|2 <= n <= 300|1 <= a[i] <= 10^18|increasing(a)|a[2] <= 1000",
    "n|a[n]|where|1 <= n <= 300|-5 <= a[i] <= 5|a[i] >= a[i+1]",
    "n q|a[n]|repeat q { x y }|where|1 <= n, q <= 300|-10^9 <= a[i] <= 10^9|1 <= x <= y <= n",
    "q n|repeat q { x y }|where|1 <= n, q <= 300|1 <= x < y <= n",
    "k n|a[2*n]|where|1 <= k <= n <= 200|0 <= a[i] < k",
    "n m|repeat n { a[m] }|where|1 <= n, m|n * m <= 900|a[i][j] in {0, 1}",
    "n m|a[n][m]|where|1 <= n, m <= 20|permutation(a[i][j])",
    "n m|repeat n { s: word }|where|2 <= n, m <= 30|len(s) == m|s in \".#SE\"|count(s[i][j] == \"S\") == 1|count(s[i][j] == \"E\") == 1",
    "t|repeat t {|n|a[n]|}|where|1 <= t <= 100|1 <= n <= 900|sum(n) <= 900|1 <= a[i] <= n",
    "t|repeat t { s: word }|where|1 <= t <= 100|sum(len(s)) <= 500|s in \"ab\"",
    "c n|if c == 1 { a[n] } else { repeat n { a b } }|where|c in {1, 2}|1 <= n <= 99|if c == 1 { n <= 9 }|0 <= a, b <= 7",
    "q|repeat q { t r if t == 2 { p } }|where|1 <= q <= 200|t in {1, 2}|1 <= r <= 9|1 <= p <= r",
    "a[]|where|1 <= len(a) <= 50|1 <= a[i] <= 60|distinct(a)",
    "a[] until 0|where|-2 <= a[i] <= 2|len(a) <= 40",
    "repeat { x y } until 0 0|where|0 <= x, y <= 3|count(x) <= 40",
    "n|s: line|t: line|where|1 <= n <= 9|1 <= len(s), len(t) <= 80|s, t in \"a-zA-Z ,.\"",
    "n|x[n]: real|where|1 <= n <= 99|0 < x[i] < 1|decimals(x) <= 2",
    "x y|where|0 <= x < 10^1000|-10^40 <= y <= 10^40",
    "n|repeat n - 1 { x y w }|where|1 <= n <= 300|tree(n, x, y)|1 <= w <= 9",
    "n m|repeat m { x y }|where|1 <= n <= 40|0 <= m <= 900|simple(x, y)|connected(n, x, y)",
    "n m|repeat m { x y }|where|2 <= n <= 40|1 <= m <= 900|1 <= x < y <= n|distinct(x, y)",
    "n m k|repeat k { x y }|where|1 <= n, m <= 20|1 <= k <= n * m|1 <= x <= n|1 <= y <= m|distinct(x, y)",
    "n m|repeat m { x y }|where|2 <= n <= 50|1 <= m <= 300|1 <= x, y <= n|x != y",
    "n|p[n]|where|1 <= n <= 300|permutation(p)",
    "n m|a[n]|where|1 <= n, m <= 300|1 <= a[i] <= m|distinct(a)",
    "n|p[n]|where|1 <= n <= 300|p[i] <= 1000|prime(p)|increasing(p)",
    "x y|where|1 <= x, y <= 10^12|x divides y",
    "y x|where|1 <= x, y <= 10^12|y % x == 0",
    "n|a[n]|where|2 <= n <= 300|n % 2 == 0|1 <= a[i] <= 10^6|a[i] % 10 == 7|sorted(a)",
    "n s|a[n]|where|1 <= n <= 99|1 <= s <= 500|1 <= a[i] <= 9|sum(a) == s",
    "n|a[n]|k|where|1 <= n <= 99|1 <= a[i] <= 99|max(a) <= k <= sum(a)",
    "n|a[n]|b[n]|where|1 <= n <= 99|1 <= a[i] < b[i] <= 50",
    "n|p[n - 1]|where|1 <= n <= 200|1 <= p[i] <= i",
    "n|repeat n as i { a[i] }|where|1 <= n <= 30|abs(a) <= 99",
    "n|repeat n { w: word }|where|1 <= n <= 50|1 <= len(w) <= 3|w in \"ab\"|increasing(w)",
    "n|s: word|where|1 <= n <= 200|len(s) == n|s in \"0-9\"|s[1] != \"0\"|s[i] != s[i+1]",
    "n|repeat n { c: char d: word }|where|1 <= n <= 50|c in \"NSEW\"|d in {\"left\", \"right\"}",
    "n|repeat n { x y }|where|1 <= n <= 99|x * x + y * y <= 100",
    "n|repeat n { x y }|where|1 <= n <= 99|1 <= x < y <= 500|increasing(y)",
    "n m|x[m]|y[m]|where|2 <= n <= 20|1 <= m <= 99|simple(x, y)|connected(n, x, y)",
    "t|repeat t {|n|repeat n - 1 { x y }|}|where|1 <= t <= 9|2 <= n|sum(n) <= 99|tree(n, x, y)",
    "n|repeat n - 1 { x y }|where|2 <= n <= 99|tree(n, x + 1, y + 1)",
    "n|p[n]|where|1 <= n <= 99|permutation(p + 1)",
    "t|repeat t { a: word b: word }|where|1 <= t <= 50|a, b in \"ab\"|sum(len(a) + len(b)) <= 200",
    "c n|a[n]|where|c in {1, 2}|1 <= n <= 99|1 <= a[i] <= 99|if c == 2 { distinct(a) }",
    "n|a[n]|where|1 <= n <= 99|1 <= a[i] <= 10^9|a[i] % 14 == 4|a[i] % 35 == 11|distinct(a)",
    "n|a[n]|where|1 <= n <= 99|a[i] == -1 or 1 <= a[i] <= n",
    "n|a[n]|where|1 <= a[i] <= 10^9|distinct(a)",
];

pub(in crate::format) fn parsed(source: &str) -> Format {
    Format::parse(&source.replace('|', "\n"))
        .unwrap_or_else(|mistake| panic!("{source}: {mistake:?}"))
}

/// Generates, and checks that the text validates strictly and reads back as what was written.
fn checked(format: &Format, recipe: &Recipe, source: &str) -> Result<Generated, Obstacle> {
    let made = Generator::new(format).generate(recipe, &|_| true)?;
    let read = format.validate(made.text.as_bytes(), true);
    assert!(
        read.as_ref() == Ok(&made.input),
        "{source}\n{recipe:?}: {:?}\n{}",
        read.err(),
        made.text
    );
    Ok(made)
}

fn numbers(source: &str, recipe: &Recipe) -> Vec<i128> {
    let made = checked(&parsed(source), recipe, source).unwrap();
    made.text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn every_construct_is_built_and_not_found_by_luck() {
    let mut struggles = Vec::new();
    for source in FORMATS {
        let format = parsed(source);
        let mut rejected = 0;
        for seed in 0..100 {
            match checked(&format, &Recipe::of_seed(seed), source) {
                Ok(made) if made.assumed.len() > 1 => panic!("{source}: {:?}", made.assumed),
                Ok(made) => rejected += made.rejected.map_or(0, |(attempts, _)| attempts),
                Err(obstacle) => panic!("{source}, seed {seed}: {obstacle:?}"),
            }
        }
        struggles.extend((rejected > 25).then_some((source, rejected)));
    }
    assert!(struggles.is_empty(), "{struggles:#?}");
}

#[test]
fn both_ends_of_every_bound_turn_up_in_a_hundred_seeds() {
    let source = "n k c x y|a[n]|where|1 <= n <= 500|-7 <= k <= 10^15|c in {1, 5, 9}|1 <= x < y <= 10^6|-10^9 <= a[i] <= 10^18";
    let inputs: Vec<_> = (1..=100).map(|seed| numbers(source, &Recipe::of_seed(seed))).collect();
    let ends = |place: std::ops::Range<usize>| {
        let values =
            || inputs.iter().flat_map(|input| &input[place.start..place.end.min(input.len())]);
        (*values().min().unwrap(), *values().max().unwrap())
    };
    let ten = |power| 10i128.pow(power);
    let expected =
        [(1, 500), (-7, ten(15)), (1, 9), (1, ten(6) - 1), (2, ten(6)), (-ten(9), ten(18))];
    assert_eq!([0..1, 1..2, 2..3, 3..4, 4..5, 5..999].map(ends), expected);
}

#[test]
fn the_largest_input_is_as_large_as_the_constraints_allow() {
    for (source, values) in [
        ("n|repeat n - 1 { x y }|where|1 <= n <= 5000|tree(n, x, y)", 9999),
        ("n|a[n]|where|1 <= n <= 5000|1 <= a[i] <= 5000|distinct(a)", 5001),
        ("n|a[n]|where|1 <= n <= 5000|1 <= a[i] <= 70|increasing(a)", 71),
        (
            "n m|repeat m { x y }|where|1 <= n <= 60|0 <= m <= 9999|simple(x, y)|connected(n, x, y)",
            3542,
        ),
        ("t|repeat t { n a[n] }|where|1 <= t <= 30|1 <= n <= 5000|sum(n) <= 5000|a[i] == 1", 5031),
    ] {
        for seed in 0..20 {
            assert_eq!(
                numbers(source, &Recipe::of_seed(seed).largest()).len(),
                values,
                "{source}, {seed}"
            );
        }
    }
}

#[test]
fn a_cap_holds_sizes_down_but_not_below_their_minimum() {
    for seed in 0..60 {
        let capped = |source| numbers(source, &Recipe { cap: Some(4), ..Recipe::of_seed(seed) });
        assert!(
            capped("n q|repeat q { x }|where|1 <= n, q <= 10^9|1 <= x <= n")
                .iter()
                .all(|&value| value <= 4)
        );
        assert_eq!(capped("k n|a[n]|where|6 <= k <= n <= 99")[..2], [6, 6]);
        assert!(capped("x y|where|-10^9 <= x, y <= 10^9").iter().all(|value| value.abs() <= 4));
    }
}

#[test]
fn a_cap_gives_way_where_it_leaves_no_value() {
    for seed in 0..20 {
        let capped = |source| numbers(source, &Recipe { cap: Some(4), ..Recipe::of_seed(seed) });
        assert_eq!(capped("n|where|1 <= n <= 999|100 divides n"), [100]);
        assert_eq!(capped("n|where|24 <= n <= 999|prime(n)"), [29]);
        assert_eq!(capped("a[9]|where|1 <= a[i] <= 9|increasing(a)"), Vec::from_iter(1..=9));
    }
}

#[test]
fn only_omitted_bounds_are_assumed_and_the_lines_fit_every_input() {
    for (source, lines) in [
        ("n k|a[n]|where|k <= n|a[i] == 0", &["1 <= n <= 1000", "0 <= k"][..]),
        ("n|a[n]|where|1 <= a[i] <= 10^9|distinct(a)", &["1 <= n <= 1000"]),
        ("n|a[n]|where|1 <= a[i] <= 9|sum(a) <= 10^9", &["1 <= n <= 1000"]),
        ("x|where|x <= 10^10", &["0 <= x <= 10000000000"]),
        ("x|where|x == -1 or 1 <= x <= 9", &[]),
        ("repeat 9 { a: word b: word }|where|a, b in \"ab\"|sum(len(a) + len(b)) <= 99", &[]),
    ] {
        for seed in 0..20 {
            let recipe = Recipe { cap: Some(30), ..Recipe::of_seed(seed) };
            let made = checked(&parsed(source), &recipe, source).unwrap();
            assert_eq!(made.assumed, lines, "{source}, {seed}");
        }
    }
    let graph = "n m|repeat m { x y }|where|simple(x, y)|connected(n, x, y)";
    assert_eq!(numbers(graph, &Recipe::of_seed(1).largest())[..2], [1001, 1000]);
}

#[test]
fn impossible_constraints_are_named() {
    for (source, culprit) in [
        ("n|where|n >= 9|n <= 3", "n <= 3"),
        ("n|where|24 <= n <= 28|prime(n)", "prime(n)"),
        ("n|a[n]|where|3 <= n <= 10^5|1 <= a[i] <= 9|sum(a) <= 2", "sum(a) <= 2"),
        ("a[9]|where|1 <= a[i] <= 99|a[i] % 2 == 0|a[i] % 4 == 1", "a[i] % 4 == 1"),
        ("x|where|10^999 <= x < 10^1000|prime(x)", "prime(x)"),
        ("x y|where|1 <= x, y <= 10^9|x * x == 2 * y * y", "x * x == 2 * y * y"),
    ] {
        let outcome = checked(&parsed(source), &Recipe::of_seed(1).largest(), source);
        let Err(Obstacle::Constraints(named)) = outcome else { panic!("{source}: {outcome:?}") };
        assert!(named.iter().any(|constraint| constraint.text == culprit), "{source}: {named:?}");
    }
}

/// Pinned tests and printed seeds rely on this, on every platform and in every release.
#[test]
fn a_seed_always_gives_the_same_bytes() {
    let mut hash = 0u64;
    for format in FORMATS.iter().map(|source| parsed(source)) {
        for seed in 0..12 {
            let made = Generator::new(&format).generate(&Recipe::of_seed(seed), &|_| true).unwrap();
            hash = crate::testing::hashed(hash, &made.text);
        }
    }
    assert_eq!(hash, 18_418_767_879_423_769_402);
}
