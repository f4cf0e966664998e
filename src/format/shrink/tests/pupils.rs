//! The mistakes that pupils make on the built-in problems.

use num_integer::gcd;

use super::*;
use crate::{codsecret, personality, posta};

const PERSONALITY: &str = "n\na[n]\nwhere\n1 <= n <= 10^4\n2 <= a[i] <= 10^5";
const POSTA: &str = "n\na[n]\nwhere\n2 <= n <= 10^5\n1 <= a[i] <= 10^18\nincreasing(a)";
const CODSECRET: &str = "n\na[n]\nwhere\n1 <= n <= 10^5\n1 <= a[i] <= 10^7";

fn list<T: TryFrom<i64>>(text: &str) -> Vec<T> {
    numbers(text).into_iter().skip(1).filter_map(|value| value.try_into().ok()).collect()
}

/// The primes of `score` with their exponents, by trial division up to `last_divisor`; then what is
/// left.
fn factors(mut score: i64, last_divisor: i64) -> (Vec<(i64, i64)>, i64) {
    let mut found = Vec::new();
    for divisor in 2..=last_divisor {
        if divisor * divisor > score {
            break;
        }
        let mut exponent = 0;
        while score % divisor == 0 {
            (score, exponent) = (score / divisor, exponent + 1);
        }
        found.extend((exponent > 0).then_some((exponent, divisor)));
    }
    (found, score)
}

fn powers(score: i64, last_divisor: i64) -> impl Iterator<Item = (i64, i64)> {
    let (found, rest) = factors(score, last_divisor);
    found.into_iter().chain((rest > 1).then_some((1, rest)))
}

/// Whether taking the first score with the greatest `key` is wrong.
fn misranks<K: Ord>(key: impl Fn(i64) -> K) -> impl Fn(&str) -> bool {
    move |text| {
        let chosen = list::<i64>(text).into_iter().rev().max_by_key(|&score| key(score));
        chosen != personality::strongest(&list(text)).ok().map(|score| score as i64)
    }
}

fn scores(random: &mut Seeded) -> String {
    let kind = random.below(4);
    counted(&several(random, 2, 12, |random| match (kind, random.below(3)) {
        (0, _) => between(random, 2, 100_000),
        (1, _) => between(random, 2, 100),
        (_, 0) => random.pick(&[211, 223, 251, 281, 313]) * random.pick(&[211, 227, 251, 281, 313]),
        _ => between(random, 2, 300) * random.pick(&[1, 1, 2, 3, 64, 81]),
    }))
}

fn misses_large_squares() -> impl Fn(&str) -> bool {
    misranks(|score| (powers(score, 200).max(), score))
}

fn forgets_third_rule() -> impl Fn(&str) -> bool {
    misranks(|score| powers(score, 400).max())
}

#[test]
fn personality_mistakes() {
    let smallest_prime =
        |score| (powers(score, 400).max_by_key(|&(exponent, prime)| (exponent, -prime)), score);
    reaches(PERSONALITY, "2 / 3 6", scores, misranks(smallest_prime));
    reaches(PERSONALITY, "2 / 3 6", scores, forgets_third_rule());
    reaches(PERSONALITY, "2 / 4 44521", scores, misses_large_squares());
    let no_leftover = |score| (factors(score, 400).0.into_iter().max(), score);
    reaches(PERSONALITY, "2 / 5 6", scores, misranks(no_leftover));
    let short_sieve = |score| (powers(score, 400).max().filter(|_| score <= 50_000), score);
    reaches(PERSONALITY, "2 / 2 50001", scores, misranks(short_sieve));
}

#[test]
fn leaves_the_minima_of_deleting_and_bisecting() {
    let from = |start, fails: &dyn Fn(&str) -> bool| run(PERSONALITY, start, None, fails).0.text;
    assert_eq!(from("2 8 24", &forgets_third_rule()), "2\n3 6\n");
    assert_eq!(from("2 78961 4", &misses_large_squares()), "2\n4 44521\n");
    let smallest_prime =
        |score| (powers(score, 400).max_by_key(|&(exponent, prime)| (exponent, -prime)), score);
    let leftover_wins = |score| match factors(score, 400) {
        (found, rest) if rest > 1 && found.iter().all(|it| it.0 == 1) => (Some((1, rest)), score),
        _ => smallest_prime(score),
    };
    assert_eq!(from("2 216 232", &misranks(leftover_wins)), "2\n9 36\n");
    assert_eq!(from("2 227 47053", &misses_large_squares()), "2\n4 44521\n");
}

fn houses(random: &mut Seeded) -> String {
    let step = random.of_bits_up_to(30) as i64 + 1;
    let first = random.pick(&[1, 1, 2, 77]);
    let mut houses =
        several(random, 2, 30, |random| first + step * random.of_bits_up_to(29) as i64);
    houses.push(first + (step << 29));
    houses.sort();
    houses.dedup();
    counted(&houses)
}

fn missteps(step: impl Fn(&[i64]) -> i64) -> impl Fn(&str) -> bool {
    move |text| Ok(step(&list(text)) as u64) != posta::largest_step(&list(text))
}

/// The right method, on distances from house 1 that `distance` works out.
fn with_distances(distance: impl Fn(i64) -> i64) -> impl Fn(&str) -> bool {
    missteps(move |houses| houses.iter().map(|&house| distance(house)).fold(0, gcd))
}

#[test]
fn posta_mistakes() {
    reaches(
        POSTA,
        "2 / 1 2147483648",
        houses,
        with_distances(|house| house.min(i32::MAX.into()) - 1),
    );
    reaches(POSTA, "2 / 1 4294967296", houses, with_distances(|house| i64::from(house as u32) - 1));
    reaches(
        POSTA,
        "2 / 1 9007199254740993",
        houses,
        with_distances(|house| house as f64 as i64 - 1),
    );
    reaches(
        POSTA,
        "2 / 1 9007199254740994",
        houses,
        with_distances(|house| (house - 1) as f64 as i64),
    );
    reaches(
        POSTA,
        "2 / 2 4",
        houses,
        missteps(|all| all.windows(2).map(|two| two[1] - two[0]).fold(0, gcd)),
    );
    reaches(
        POSTA,
        "2 / 1 2",
        houses,
        missteps(|all| all[..all.len() - 1].iter().map(|house| house - 1).fold(0, gcd)),
    );
    reaches(POSTA, "2 / 1 2", houses, |_| true);
    let tries_steps_up_to_a_million =
        |text: &str| posta::largest_step(&list(text)).unwrap() > 1_000_000;
    reaches(POSTA, "2 / 1 1000002", houses, tries_steps_up_to_a_million);
    let subtracts_too_often = |text: &str| {
        let mut step = 0;
        let mut subtractions = 0;
        for mut distance in list::<i64>(text).into_iter().map(|house| house - 1) {
            while step > 0 && distance > 0 {
                subtractions += distance / step;
                (step, distance) = (distance % step, step);
            }
            step += distance;
        }
        subtractions >= 1_000_000
    };
    reaches(POSTA, "2 / 2 1000001", houses, subtracts_too_often);
}

fn card(random: &mut Seeded) -> String {
    let largest = random.pick(&[4, 12, 40]);
    let scale = random.pick(&[1, 1, 1009]);
    counted(&several(random, 3, 60, |random| between(random, 1, largest) * scale))
}

fn related(three: &[u64]) -> bool {
    three.windows(2).all(|two| two[0].is_multiple_of(two[1]) || two[1].is_multiple_of(two[0]))
}

/// Whether it is wrong to delete where `goes`, and then to step back by `back`.
fn misdeletes(back: usize, goes: impl Fn(&[u64]) -> bool) -> impl Fn(&str) -> bool {
    move |text| {
        let mut card = list::<u64>(text);
        let mut at = 0;
        while let Some(three) = card.get(at..at + 3) {
            if goes(three) {
                card.drain(at..at + 3);
                at = at.saturating_sub(back);
            } else {
                at += 1;
            }
        }
        Ok(card) != codsecret::remaining(&list(text))
    }
}

#[test]
fn codsecret_mistakes() {
    reaches(CODSECRET, "6 / 1 2 3 1 1 1", card, misdeletes(0, related));
    let same_kind = |three: &[u64]| {
        let ends = [three[0], three[2]];
        ends.iter().all(|end| end.is_multiple_of(three[1]))
            || ends.iter().all(|&end| three[1].is_multiple_of(end))
    };
    reaches(CODSECRET, "3 / 1 2 4", card, misdeletes(2, same_kind));
    reaches(
        CODSECRET,
        "3 / 1 1 1",
        card,
        misdeletes(2, |three| related(three) && three[0] != three[1]),
    );
    reaches(CODSECRET, "3 / 1 1 1", card, |text| codsecret::remaining(&list(text)) == Ok(vec![]));
}

#[test]
fn digits_go_in_pairs_and_a_square_shrinks_as_a_whole() {
    let has_odd_zeros = |text: &str| matches!(text.matches('0').count(), 3 | 5 | 7);
    let (shrunk, _) = run("x\nwhere\n1 <= x <= 10^9", "10000000", None, &has_odd_zeros);
    assert_eq!(shrunk.text, "1000\n");
    let has_a_triple =
        |text: &str| matches!(text.as_bytes(), [a, b, c, d, _] if a != b && b == c && c == d);
    assert_eq!(run("x\nwhere\n1 <= x <= 10^9", "3888", None, &has_a_triple).0.text, "1000\n");

    let square = "n m k\na[n][m]\nwhere\n1 <= n, m <= 50\n1 <= k <= min(n, m)\n0 <= a[i][j] <= 100";
    let corner_overflows = |text: &str| {
        let all = numbers(text);
        let width = all[1] as usize;
        let side = all[2] as usize;
        all[3..].chunks(width).take(side).flat_map(|row| &row[..side]).sum::<i64>() >= 2500
    };
    let (shrunk, _) =
        run(square, &format!("10 10 10{}", " 25".repeat(100)), None, &corner_overflows);
    assert!(shrunk.text.starts_with("5 5 5\n"), "{}", shrunk.text);
}
