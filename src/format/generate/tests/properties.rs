//! Graphs, words and digits are built at every size, and shrink to the least that fails.

use std::collections::HashSet;

use super::{Recipe, checked, parsed};
use crate::format::shrink::{Reply, shrink};

/// Each format, and how its largest input starts.
#[rustfmt::skip]
const FORMATS: &[(&str, &str)] = &[
    ("n|p[n]|where|1 <= n <= 300|parents(p)", "300"),
    ("n|repeat n { p w }|where|1 <= n <= 300|parents(p + 1)|1 <= w <= 9", "300"),
    ("n|p[n]|where|1 <= n <= 300|parents(p)|p[i] < i", "300 0 1"),
    ("n|p[n - 1]|where|1 <= n <= 300|parents(n, p)", "300"),
    ("n|repeat n { x l r }|where|1 <= n <= 300|1 <= x <= 9|children(l, r)", "300"),
    ("t|repeat t {|n|repeat n { l r }|}|where|1 <= t <= 3|n <= 9|children(l + 1, r + 1)", "3 9"),
    ("n|a[n][n]|where|1 <= n <= 30|adjacency(a)", "30"),
    ("t|repeat t {|n|repeat n { a[n] }|}|where|1 <= t <= 3|1 <= n <= 9|adjacency(a)", "3 9"),
    ("n|repeat n { k v[k] }|where|1 <= n <= 30|adjacent(n, v)", "30 29"),
    ("n|repeat n { k v[k] }|where|2 <= n <= 99|1 <= k <= 4|adjacent(n, v)", "99 4"),
    ("n m|repeat n { k v[k] }|where|1 <= n <= 30|0 <= m <= 99|sum(k) == 2 * m|adjacent(n, v)", "30 99"),
    ("n|repeat n { v[] until 0 }|where|1 <= n <= 30|adjacent(n, v)", "30"),
    ("n m|repeat m { x y }|where|2 <= n <= 20|1 <= m <= 10^5|1 <= x, y <= n|directed(x, y)", "20 380"),
    ("n m|repeat m { x y }|where|1 <= n <= 20|1 <= x, y <= n|acyclic(x, y)", "20 190"),
    ("n m|repeat m { x y }|where|2 <= n <= 10^9|1 <= m <= 99|1 <= x, y <= n|acyclic(x, y)|directed(x, y)", "1000000000 99"),
    ("n m|repeat m { x y }|where|1 <= n <= 20|m <= 10^5|acyclic(x, y)|connected(n, x, y)", "20 190"),
    ("n m|repeat m { x y }|where|1 <= n <= 99|0 <= m <= 10^5|1 <= x, y <= n|forest(x, y)", "99 98"),
    ("n m|repeat m { x y }|where|2 <= n <= 21|m <= 10^5|bipartite(x, y)|simple(x, y)|connected(n, x, y)", "21 110"),
    ("n m|repeat m { x y }|where|2 <= n <= 20|1 <= m <= 10^5|1 <= x, y <= n|bipartite(x, y)|directed(x, y)", "20 200"),
    ("n m|repeat m { x y }|where|2 <= n <= 20|1 <= m <= 99|1 <= x < y <= n|forest(x, y)", "20 19"),
    ("s: line|where|spaced(s)|1 <= words(s) <= 25|longest(s) <= 10|s in \"a-z \"", ""),
    ("s: line|where|spaced(s)|len(s) <= 255|2 <= shortest(s)|longest(s) <= 9", ""),
    ("n|s: line|where|1 <= n <= 2000|words(s) == n|len(s) <= 3001", "1501"),
    ("k|s: line|where|1 <= k <= 9|longest(s) == k|words(s) <= 9", ""),
    ("n|x|where|1 <= n <= 2000|digits(x) == n", "2000"),
    ("n|a[n]|where|1 <= n <= 50|digits(a) == 40|a in \"1-9\"", "50"),
    ("x|where|digits(x) <= 1000|palindrome(x)", ""),
    ("n|a[n]|where|1 <= n <= 999|1 <= a[i] <= 10^4|square(a)|distinct(a)", "100"),
    ("n|a[n]|where|1 <= n <= 99|-10^9 <= a[i] <= 10^9|a in \"07\"|a % 3 == 0", "99"),
    ("n|s: word|where|1 <= n <= 301|len(s) == n|balanced(s)", "300"),
    ("s: word|where|len(s) <= 99|s in \"()[]{}\"|balanced(s)", ""),
    ("s: word|where|len(s) <= 99|s in \"()a-c\"|balanced(s)", ""),
    ("s: word|where|len(s) <= 99|palindrome(s)", ""),
    ("n|repeat n { x y }|where|1 <= n <= 300|1 <= x, y <= 10^9|gcd(x, y) == 1", "300"),
];

#[test]
fn each_is_built_at_every_size() {
    let mut struggles = Vec::new();
    for (source, largest) in FORMATS {
        let format = parsed(source);
        let mut rejected = 0;
        for recipe in (0..25).map(Recipe::of_seed) {
            let all =
                [recipe, recipe.capped(3), recipe.capped(8), recipe.largest()].map(|recipe| {
                    checked(&format, &recipe, source)
                        .unwrap_or_else(|why| panic!("{source}: {why:?}"))
                });
            rejected += all.iter().flat_map(|made| &made.rejected).map(|it| it.0).sum::<u32>();
            let words = all[3].text.replace('\n', " ");
            assert!(words.starts_with(largest), "{source}, {recipe:?}: {words:.40}");
        }
        struggles.extend((rejected > 25).then_some((source, rejected)));
    }
    assert!(struggles.is_empty(), "{struggles:#?}");
}

fn generated(source: &str) -> impl Iterator<Item = String> {
    let format = parsed(source);
    (0..20)
        .map(move |seed| checked(&format, &Recipe::of_seed(seed).largest(), source).unwrap().text)
}

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn inputs_vary_in_the_ways_that_matter() {
    let roots: HashSet<_> =
        generated(FORMATS[0].0).map(|it| numbers(&it).iter().position(|&it| it == 0)).collect();
    assert!(roots.len() > 4);
    let has_both_ways = |text: &String| {
        let ways: HashSet<_> = numbers(text)[2..].chunks(2).map(|arc| arc[0] < arc[1]).collect();
        ways.len() == 2
    };
    let acyclic = "n m|repeat m { x y }|where|n, m <= 50|1 <= x, y <= n|acyclic(x, y)";
    assert!(generated(acyclic).filter(has_both_ways).count() > 4);
    for line in generated("s: line|where|spaced(s)|len(s) <= 250") {
        let words: Vec<_> = line.split_whitespace().collect();
        assert!(line.len() == 251 && words.len() > 25, "{line}");
        assert!(HashSet::<&&str>::from_iter(&words).len() < words.len(), "{line}");
    }
    assert!(generated("x|where|digits(x) <= 1000").all(|number| number.len() == 1001));
}

/// Every large input that `fails` shrinks to `least`, whose lines are parted by `|`.
#[track_caller]
fn shrinks_to(source: &str, least: &str, fails: impl Fn(&str) -> bool) {
    let format = parsed(source);
    let starts: Vec<_> = generated(source).filter(|start| fails(start)).take(4).collect();
    assert!(!starts.is_empty(), "{source}");
    for mut best in starts {
        shrink(&format, format.accept(&best).unwrap(), None, &mut |candidate| {
            if !fails(candidate) {
                return Reply::Passes;
            }
            best = candidate.to_owned();
            Reply::Fails
        });
        assert_eq!(best.trim_end().replace('\n', "|"), least, "{source}");
    }
}

#[test]
fn graphs_shrink() {
    let has_three_children = |text: &str| {
        let parents = &numbers(text)[1..];
        parents.iter().any(|one| parents.iter().filter(|&other| one == other).count() >= 3)
    };
    shrinks_to("n|p[n]|where|1 <= n <= 300|parents(p)", "4|0 1 1 1", has_three_children);
    shrinks_to("n|p[n - 1]|where|1 <= n <= 300|parents(n, p)", "4|1 1 1", has_three_children);
    let matrix = "n|a[n][n]|where|1 <= n <= 30|adjacency(a)";
    let has_two_edges = |row: &str| row.matches('1').count() >= 2;
    shrinks_to(matrix, "3|0 0 1|0 0 1|1 1 0", |text| text.lines().skip(1).any(has_two_edges));
    let lists = "n|repeat n { k v[k] }|where|1 <= n <= 20|adjacent(n, v)";
    let has_triangle =
        |text: &str| text.lines().skip(1).filter(|row| numbers(row)[0] >= 2).count() >= 3;
    shrinks_to(lists, "3|2 2 3|2 1 3|2 1 2", has_triangle);
    for property in ["directed", "acyclic", "forest", "bipartite"] {
        let source = format!(
            "n m|repeat m {{ x y }}|where|1 <= n, m <= 60|1 <= x, y <= n|{property}(x, y)|simple(x, y)"
        );
        shrinks_to(&source, "3 2|1 2|2 3", |text| {
            let arcs = &numbers(text)[2..];
            arcs.chunks(2).any(|first| arcs.chunks(2).any(|second| first[1] == second[0]))
        });
    }
}

#[test]
fn words_and_digits_shrink() {
    let words = "n|s: line|where|1 <= n <= 99|spaced(s)|words(s) == n|longest(s) <= 9";
    shrinks_to(words, "2|a a", |text| {
        let words: Vec<_> = text.split_whitespace().collect();
        HashSet::<&&str>::from_iter(&words).len() < words.len()
    });
    let brackets = "n|s: word|where|1 <= n <= 300|len(s) == n|balanced(s)";
    shrinks_to(brackets, "6|((()))", |text| text.contains("((("));
    shrinks_to("s: word|where|len(s) <= 99|palindrome(s)", "z", |text| text.contains('z'));
    let has_77 = |text: &str| text.lines().last().unwrap().contains("77");
    shrinks_to("n|x|where|1 <= n <= 1000|digits(x) == n", "2|77", has_77);
    shrinks_to("x|where|digits(x) <= 1000|x in \"1-9\"", "77", has_77);
    shrinks_to("x|where|x <= 10^18|square(x)", "1024", |text| numbers(text)[0] > 1000);
    shrinks_to("x|where|x <= 10^18|palindrome(x)", "1001", |text| numbers(text)[0] > 1000);
    let evens = "n k|a[n]|where|1 <= n <= 99|k <= n|1 <= a <= 99|count(a[i] % 2 == 0) == k";
    shrinks_to(evens, "2 2|2 2", |text| numbers(text)[1] >= 2);
}
