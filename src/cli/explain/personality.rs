//! personality's steps in words: the factorisations side by side, and the rule that decided.

use crate::cli::language::{Noun, tr};
use crate::cli::output::{GOOD, joined, paint, table};
use crate::solvers::personality::steps::{Rule, Score, Steps};

const SCORES: Noun = Noun(["score", "scores"], ["scor", "scoruri"]);

pub(super) fn paragraphs(steps: &Steps) -> Vec<String> {
    let mut opening = tr!(
        "Write each score as a product of primes, and find its largest exponent.",
        "Descompunem fiecare scor în factori primi și îi căutăm cel mai mare exponent."
    );
    if steps.summarised {
        opening += &tr!(
            "\nThere are {}, so only the strongest are shown.",
            "\nSunt {}, așa că le arătăm doar pe cele mai puternice.",
            SCORES.count(steps.count)
        );
    }
    let heading = vec![
        tr!("score", "scorul"),
        tr!("its factors", "factorii lui"),
        tr!("largest exponent", "exponentul maxim"),
        tr!("its prime", "factorul lui"),
    ];
    let rows = steps.scores.iter().map(|score| row(score, score.strength == steps.winner));
    let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
    vec![opening, table(&rows), decision(steps), super::answer_line(steps.answer)]
}

fn row(Score { strength, factors }: &Score, wins: bool) -> Vec<String> {
    let power = |&(prime, exponent): &(u64, u32)| match exponent {
        1 => prime.to_string(),
        _ => format!("{prime}^{exponent}"),
    };
    let mut cells = vec![
        strength.score.to_string(),
        joined(factors.iter().map(power), " · "),
        strength.exponent.to_string(),
        strength.prime.to_string(),
    ];
    cells.extend(wins.then(|| paint(GOOD, "←")));
    cells
}

fn decision(steps: &Steps) -> String {
    let (best, other) = (steps.winner, steps.runner_up.unwrap_or(steps.winner));
    let (winner, rival, exponent, prime) = (best.score, other.score, best.exponent, best.prime);
    match steps.decided_by {
        Rule::OnlyScore => tr!(
            "There is no score other than {winner}, so it wins.",
            "Nu există alt scor în afară de {winner}, deci el câștigă."
        ),
        Rule::Exponent => tr!(
            "Rule 1 decides: the largest exponent wins.\n\
             {winner} has the exponent {exponent}, and no other score has more than {}.",
            "Decide regula 1: câștigă exponentul cel mai mare.\n\
             {winner} are exponentul {exponent}, iar niciun alt scor nu trece de {}.",
            other.exponent
        ),
        Rule::Prime => tr!(
            "{winner} and {rival} tie on the largest exponent, {exponent}.\n\
             Rule 2 decides: the larger prime with that exponent wins, and {prime} beats {}.",
            "{winner} și {rival} au același exponent maxim, {exponent}.\n\
             Decide regula 2: câștigă factorul prim mai mare cu acest exponent, iar {prime} > {}.",
            other.prime
        ),
        Rule::Score => tr!(
            "{winner} and {rival} tie on the largest exponent, {exponent}, and on its prime, \
             {prime}.\nRule 3 decides: the larger score wins, and {winner} beats {rival}.",
            "{winner} și {rival} au același exponent maxim, {exponent}, la același factor prim, \
             {prime}.\nDecide regula 3: câștigă scorul mai mare, iar {winner} > {rival}."
        ),
    }
}
