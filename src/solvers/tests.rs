//! Every path to an answer against a naive twin that follows the statement word for word.

use super::*;
use crate::testing::{all_lists, seeded};

fn naive_personality(scores: &[u64]) -> u64 {
    let largest_exponent_and_its_prime = |whole: u64| {
        let mut score = whole;
        let mut best = (0, 0);
        for divisor in 2..=whole {
            let mut exponent = 0;
            while score.is_multiple_of(divisor) {
                (score, exponent) = (score / divisor, exponent + 1);
            }
            if exponent > 0 && exponent >= best.0 {
                best = (exponent, divisor);
            }
        }
        best
    };
    let is_stronger = |a: u64, b: u64| {
        let (of_a, of_b) = (largest_exponent_and_its_prime(a), largest_exponent_and_its_prime(b));
        if of_a.0 != of_b.0 {
            of_a.0 > of_b.0
        } else if of_a.1 != of_b.1 {
            of_a.1 > of_b.1
        } else {
            a > b
        }
    };
    scores
        .iter()
        .fold(scores[0], |best, &score| if is_stronger(score, best) { score } else { best })
}

fn naive_posta(houses: &[u64]) -> Option<u64> {
    let last = *houses.iter().max()?;
    let visits =
        |step: u64, house: u64| (1..=last).step_by(step as usize).any(|stop| stop == house);
    (1..last).rev().find(|&step| houses.iter().all(|&house| visits(step, house)))
}

fn naive_codsecret(card: &[u64]) -> Vec<u64> {
    let mut card = card.to_vec();
    let fits = |neighbour: u64, number: u64| {
        number.is_multiple_of(neighbour) || neighbour.is_multiple_of(number)
    };
    while let Some(start) = card.windows(3).position(|w| fits(w[0], w[1]) && fits(w[2], w[1])) {
        card.drain(start..start + 3);
    }
    card
}

fn joined(values: &[u64]) -> String {
    values.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
}

fn plain_answer(solver: Solver, values: &[u64]) -> Option<String> {
    match solver {
        Solver::Personality => personality::strongest(values).ok().map(|best| best.to_string()),
        Solver::Posta => posta::largest_step(values).ok().map(|step| step.to_string()),
        Solver::Codsecret => codsecret::remaining(values).ok().map(|left| card_text(&left)),
    }
}

fn card_text(left: &[u64]) -> String {
    if left.is_empty() { "Merry Christmas".to_owned() } else { joined(left) }
}

/// Checks the public function, the tuned path and the explanation.
fn assert_answer(solver: Solver, values: &[u64], expected: Option<String>) {
    let text = format!("{}\n{}\n", values.len(), joined(values));
    let shown = &text[..text.len().min(300)];
    assert!(plain_answer(solver, values) == expected, "plain: {shown}");
    let tuned = solver.solve(text.as_bytes().into()).ok().map(|(answer, _)| answer.to_bytes());
    assert!(tuned == expected.clone().map(|line| (line + "\n").into()), "tuned: {shown}");
    let explained = match solver.explain(text.as_bytes().into()).ok().map(|(steps, _)| steps) {
        Some(Explanation::Personality(steps)) => Some(steps.answer.to_string()),
        Some(Explanation::Posta(steps)) => Some(steps.answer.to_string()),
        Some(Explanation::Codsecret(steps)) if steps.answer.is_none() => {
            assert_eq!(steps.left_count, expected.unwrap().split(' ').count());
            return;
        }
        Some(Explanation::Codsecret(steps)) => steps.answer,
        None => None,
    };
    assert_eq!(explained, expected, "explained: {shown}");
}

#[test]
fn personality_on_all_small_inputs() {
    for scores in all_lists(2..=110, 2).into_iter().chain(all_lists(2..=18, 3)) {
        assert_answer(Solver::Personality, &scores, Some(naive_personality(&scores).to_string()));
    }
}

#[test]
fn posta_on_all_small_inputs() {
    for houses in all_lists(1..=22, 3) {
        assert_answer(Solver::Posta, &houses, naive_posta(&houses).map(|step| step.to_string()));
    }
}

#[test]
fn codsecret_on_all_small_inputs() {
    for card in all_lists(1..=6, 5).into_iter().chain(all_lists(1..=3, 9)) {
        assert_answer(Solver::Codsecret, &card, Some(card_text(&naive_codsecret(&card))));
    }
}

#[test]
fn random_inputs_match_the_naive_twins() {
    let mut random = seeded(4);
    for _ in 0..150 {
        let count = 1 + random.below(40);
        let step = 1 + random.below(9);
        let most = 2 + random.below(30);
        let scores: Vec<u64> = (0..count).map(|_| 2 + random.of_bits_up_to(14)).collect();
        assert_answer(Solver::Personality, &scores, Some(naive_personality(&scores).to_string()));
        let houses: Vec<u64> = (0..count).map(|_| 1 + step * random.below(most)).collect();
        assert_answer(Solver::Posta, &houses, naive_posta(&houses).map(|step| step.to_string()));
        let card: Vec<u64> = (0..count * 20).map(|_| 1 + random.below(most)).collect();
        assert_answer(Solver::Codsecret, &card, Some(card_text(&naive_codsecret(&card))));
    }
}

#[test]
fn a_rehearsal_is_used_only_where_it_holds() {
    let mut random = seeded(7);
    for round in 0..600 {
        let mut card = codsecret::tuned::Remaining::default();
        let mut rehearsal = Default::default();
        let numbers: Vec<u64> = (0..9000).map(|_| 1 + random.below(3 + round % 4)).collect();
        for run in numbers.chunks(2100 + round as usize) {
            codsecret::tuned::Remaining::digest(&mut rehearsal, run);
            card.absorb(&rehearsal, run);
        }
        let expected = plain_answer(Solver::Codsecret, &numbers).unwrap() + "\n";
        assert!(Answer::Card(card).to_bytes() == expected.into_bytes(), "round {round}");
    }
}

#[test]
fn skipping_never_loses_a_large_score() {
    let mut random = seeded(5);
    for round in 0..400 {
        let exponent = 1 + round % 9;
        let mut score = || {
            let power = (2 + random.of_bits_up_to(60 / exponent)).saturating_pow(exponent as u32);
            power.checked_mul(1 + random.of_bits_up_to(10)).unwrap_or(power)
        };
        let scores: Vec<u64> = (0..12 + round % 5).map(|_| score()).collect();
        assert_answer(Solver::Personality, &scores, plain_answer(Solver::Personality, &scores));
    }
}

#[test]
fn squares_of_the_largest_primes() {
    let scores = [4_294_967_279u64.pow(2), 4_294_967_291u64.pow(2), u64::MAX, u64::MAX - 58];
    assert_answer(Solver::Personality, &scores, Some(scores[1].to_string()));
}

#[test]
fn inputs_of_many_blocks_match_the_plain_solvers() {
    let mut random = seeded(6);
    let mut list = |value: &mut dyn FnMut(u64) -> u64| -> Vec<u64> {
        (0..400_000).map(|_| value(random.below(1 << 40))).collect()
    };
    let nested = (0..150_000).flat_map(|i| [2 + i % 2; 2]).chain((0..150_000).map(|i| 3 - i % 2));
    for (solver, values) in [
        (Solver::Personality, list(&mut |bits| 2 + bits % 99_999)),
        (Solver::Posta, list(&mut |bits| 1 + bits * 720_720)),
        (Solver::Posta, [list(&mut |bits| 1 + bits * 720_720), vec![1 + 77 * 17]].concat()),
        (Solver::Codsecret, list(&mut |bits| 1 + bits % 3)),
        (Solver::Codsecret, list(&mut |bits| 1 + bits % 6)),
        (Solver::Codsecret, list(&mut |bits| 1 + bits % 10_000_000)),
        (
            Solver::Codsecret,
            [list(&mut |bits| 2 + bits % 9), list(&mut |b| 3 << (b % 50))].concat(),
        ),
        (Solver::Codsecret, [vec![1 << 40], list(&mut |bits| 1 + bits % 8)].concat()),
        (Solver::Codsecret, nested.collect()),
    ] {
        assert_answer(solver, &values, plain_answer(solver, &values));
    }
}

#[test]
fn the_api_names_what_has_no_answer() {
    let too_small = |index, value, least| Error::TooSmall { index, value, least };
    assert_eq!(personality::strongest(&[]), Err(Error::NoValues));
    assert_eq!(personality::strongest(&[4, 1]), Err(too_small(1, 1, 2)));
    assert_eq!(posta::largest_step(&[]), Err(Error::NoValues));
    assert_eq!(posta::largest_step(&[0]), Err(too_small(0, 0, 1)));
    assert_eq!(codsecret::remaining(&[3, 0]), Err(too_small(1, 0, 1)));
}
