//! What a caller relies on: few calls on large inputs, stopping when told, and an honest
//! "smallest".

use std::time::Instant;

use super::*;

const LIST: &str = "n\na[n]\nwhere\n1 <= n <= 10^5\n1 <= a[i] <= 10^7";

fn long_list(length: usize) -> Vec<i64> {
    let mut random = seeded(1);
    (0..length).map(|_| between(&mut random, 100, 10_000_000)).collect()
}

/// How many of the texts run on the way to `goal` were over 10 KB, and how many there were in all.
fn calls_to(goal: &[i64], start: &[i64], fails: impl Fn(&[i64]) -> bool) -> (usize, usize) {
    let goal = counted(goal);
    let (shrunk, lengths) =
        run(LIST, &counted(start), Some(&goal), &|text| fails(&numbers(text)[1..]));
    assert!(shrunk.text == goal, "ended at {:.200}", shrunk.text);
    (lengths.iter().filter(|&&length| length > 10_000).count(), lengths.len())
}

#[test]
fn a_common_failure_takes_no_large_call() {
    assert_eq!(calls_to(&[2, 1], &long_list(100_000), |a| !a.is_sorted()).0, 0);
}

#[test]
fn two_needles_are_found_by_halves() {
    let mut list = long_list(20_000);
    (list[3_333], list[17_777]) = (42, 77);
    let (large, _) = calls_to(&[42, 77], &list, |a| a.contains(&42) && a.contains(&77));
    assert!(large <= 60, "{large}");
}

#[test]
fn a_limit_on_the_count_is_found_exactly() {
    let (_, calls) = calls_to(&[1; 1235], &long_list(100_000), |a| a.len() > 1234);
    assert!(calls <= 40, "{calls}");
}

#[test]
fn a_sum_overflows_with_the_fewest_values() {
    let overflows = |text: &str| numbers(text)[1..].iter().sum::<i64>() > i32::MAX.into();
    let mut calls = 0..60;
    let format = Format::parse(LIST).unwrap();
    let start = format.accept(&counted(&long_list(1000))).unwrap();
    let mut best = String::new();
    shrink(&format, start, None, &mut |text| match calls.next() {
        None => Reply::Stop,
        Some(_) if overflows(text) => {
            text.clone_into(&mut best);
            Reply::Fails
        }
        Some(_) => Reply::Passes,
    });
    assert_eq!(numbers(&best)[0], 215);
}

#[test]
fn stops_when_told_and_at_the_deadline() {
    let format = Format::parse(LIST).unwrap();
    let start = counted(&long_list(50));
    for (deadline, expected_calls) in [(None, 1), (Some(Instant::now()), 0)] {
        let mut calls = 0;
        let is_smallest = shrink(&format, format.accept(&start).unwrap(), deadline, &mut |_| {
            calls += 1;
            Reply::Stop
        });
        assert_eq!((is_smallest, calls), (false, expected_calls));
    }
}

#[test]
fn smallest_is_said_only_with_proof() {
    let is_proved =
        |source, start, fails: fn(&str) -> bool| run(source, start, None, &fails).0.is_smallest;
    assert!(is_proved(LIST, "3 50 60 70", |text| numbers(text)[1] > 20));
    assert!(is_proved("x y\nwhere\n1 <= x < y", "50 90", |text| numbers(text)[0] > 5));
    assert!(is_proved("s: word\nwhere\ns in \"a-c\"", "abcabc", |text| text.contains("ca")));
    // Some single value among ten million might fail too.
    assert!(!is_proved(LIST, "3 50 60 70", |text| numbers(text)[0] > 1));
    assert!(!is_proved(LIST, "1 9999999", |text| numbers(text)[1] > 1_000_000));
    // Without `y` the whole constraint is skipped, so `x` may be 0.
    assert!(!is_proved("x if x > 0 { y }\nwhere\n1 <= x <= y <= 3", "2 3", |text| numbers(text)
        .len()
        == 2));
}

/// Failures with no pattern defeat every pass, so only a complete enumeration gets these right.
#[test]
fn a_proved_minimum_is_the_true_one() {
    let source = "n\na[n]\nwhere\n1 <= n <= 4\n1 <= a[i] <= 4";
    let lists = crate::testing::all_lists(1..=4, 4);
    let texts =
        lists.iter().map(|list| (list.len(), list.iter().max(), line([list.len()]) + &line(list)));
    for seed in 0..STARTS {
        let mut random = seeded(seed);
        let mut failing: Vec<_> = texts.clone().filter(|_| random.below(30) == 0).collect();
        failing.sort();
        let fails = |text: &str| failing.iter().any(|(.., known)| known == text);
        let (shrunk, _) = run(source, &failing[failing.len() - 1].2, None, &fails);
        assert_eq!((&shrunk.text, shrunk.is_smallest), (&failing[0].2, true));
    }
}
