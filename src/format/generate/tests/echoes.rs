//! Inputs in which one part repeats another.

use std::collections::HashSet;

use super::*;

fn echoing(size: &str, seed: u64) -> Recipe {
    let name = format!("{size}-uniform-echo-{seed}");
    let recipe = Recipe::try_from(name.clone()).unwrap();
    assert_eq!(String::from(recipe), name);
    recipe
}

/// In how many of 40 inputs the lines are `related`, with an echo and without.
fn counts(source: &str, size: &str, related: impl Fn(&[&str]) -> bool) -> (usize, usize) {
    let format = parsed(source);
    let count = |has_echo| {
        let made = |seed| checked(&format, &Recipe { has_echo, ..echoing(size, seed) }, source);
        (0..40)
            .filter(|&seed| related(&made(seed).unwrap().text.lines().collect::<Vec<_>>()))
            .count()
    };
    (count(true), count(false))
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items
}

#[test]
fn an_echo_keeps_every_format() {
    for source in FORMATS {
        let format = parsed(source);
        for (seed, size) in (0..).zip(["tiny", "tiny", "middling", "mixed", "max"]) {
            checked(&format, &echoing(size, seed), source).unwrap();
        }
    }
}

#[test]
fn what_is_looked_for_is_found() {
    let bounds = "where|1 <= n <= 200|1 <= a[i], x <= 10^9";
    let is_found = |list: &str, sought: &[&str]| {
        let list: HashSet<_> = list.split(' ').collect();
        sought.iter().any(|it| list.contains(it))
    };
    let queries = format!("n q|a[n]|repeat q {{ x }}|{bounds}|1 <= q <= 200|increasing(a)");
    let (with, without) = counts(&queries, "max", |lines| is_found(lines[1], &lines[2..]));
    assert!(with == 40 && without < 20, "{with} {without}");
    let sought_first = format!("x|n|a[n]|{bounds}");
    let (with, without) = counts(&sought_first, "max", |lines| is_found(lines[2], &lines[..1]));
    assert!(with > 20 && without < 12, "{with} {without}");
}

#[test]
fn two_sorted_sets_share_elements() {
    let source =
        "n|a[n]|m|b[m]|where|1 <= n, m <= 200|1 <= a[i], b[i] <= 10^9|increasing(a)|increasing(b)";
    let (with, without) = counts(source, "max", |lines| lines[1] == lines[3]);
    assert!((15..35).contains(&with) && without == 0, "{with} {without}");
}

#[test]
fn words_are_anagrams_and_pieces_of_each_other() {
    let source = "s: word|t: word|where|20 <= len(s), len(t) <= 500";
    let is_anagram = |it: &[&str]| it[0] != it[1] && sorted(it[0].chars()) == sorted(it[1].chars());
    let (with, without) = counts(source, "middling", is_anagram);
    assert!(with >= 8 && without == 0, "{with} {without}");
    let source = "s: word|t: word|where|len(s) == 500|len(t) == 30";
    let (with, without) = counts(source, "max", |lines| lines[0].contains(lines[1]));
    assert!(with >= without + 5, "{with} {without}");
}

#[test]
fn a_word_comes_from_its_sentence() {
    let source = "s: line|w: word|where|len(s) <= 200|s in \"a-z \"|spaced(s)|len(w) <= 200";
    let (with, without) = counts(source, "max", |it| it[0].split(' ').any(|word| word == it[1]));
    assert!(with >= without + 20, "{with} {without}");
}

#[test]
fn counts_edges_and_other_ranges_have_no_echo() {
    for source in [
        "n m|repeat m { x y }|where|2 <= n, m <= 40|1 <= x, y <= n",
        "n k|a[n]|where|1 <= n <= 99|1 <= k <= 9|1 <= a[i] <= 99",
    ] {
        assert!(!Generator::new(&parsed(source)).has_echoes(), "{source}");
    }
}
