//! personality's steps in words: the factorisations side by side, and the rule that decided.

use crate::report::document::{Document, Text, Tone, cells, paragraph, table};
use crate::report::locale::{Locale, Noun, tr};
use crate::report::quoting::joined;
use crate::solvers::personality::steps::{Rule, Score, Steps};

const SCORES: Noun = Noun(["score", "scores"], ["scor", "scoruri"]);

pub(super) fn document(locale: Locale, steps: &Steps) -> Document {
    let mut opening = tr!(
        locale,
        "Write each score as a product of primes, and find its largest exponent.",
        "Descompunem fiecare scor în factori primi și îi căutăm cel mai mare exponent."
    );
    if steps.summarised {
        opening += &tr!(
            locale,
            "\nThere are {}, so only the strongest are shown.",
            "\nSunt {}, așa că le arătăm doar pe cele mai puternice.",
            SCORES.count(locale, steps.count)
        );
    }
    let head = cells([
        tr!(locale, "score", "scorul"),
        tr!(locale, "its factors", "factorii lui"),
        tr!(locale, "largest exponent", "exponentul maxim"),
        tr!(locale, "its prime", "factorul lui"),
    ]);
    let rows = steps.scores.iter().map(|score| row(score, score.strength == steps.winner));
    vec![
        paragraph(opening),
        table(Some(head), rows),
        paragraph(decision(locale, steps)),
        super::answer_line(locale, steps.answer),
    ]
}

fn row(Score { strength, factors }: &Score, wins: bool) -> Vec<Text> {
    let power = |&(prime, exponent): &(u64, u32)| match exponent {
        1 => prime.to_string(),
        _ => format!("{prime}^{exponent}"),
    };
    let mut row = cells([
        strength.score.to_string(),
        joined(factors.iter().map(power), " · "),
        strength.exponent.to_string(),
        strength.prime.to_string(),
    ]);
    row.extend(wins.then(|| Tone::Good.of("←")));
    row
}

fn decision(locale: Locale, steps: &Steps) -> String {
    let other = steps.runner_up.unwrap_or(steps.winner);
    let (winner, exponent, prime) = (steps.winner.score, steps.winner.exponent, steps.winner.prime);
    let rival = other.score;
    match steps.decided_by {
        Rule::OnlyScore => tr!(
            locale,
            "There is no score other than {winner}, so it wins.",
            "Nu există alt scor în afară de {winner}, deci el câștigă."
        ),
        Rule::Exponent => tr!(
            locale,
            "Rule 1 decides: the largest exponent wins.\n\
             {winner} has the exponent {exponent}, and no other score has more than {}.",
            "Decide regula 1: câștigă exponentul cel mai mare.\n\
             {winner} are exponentul {exponent}, iar niciun alt scor nu trece de {}.",
            other.exponent
        ),
        Rule::Prime => tr!(
            locale,
            "{winner} and {rival} tie on the largest exponent, {exponent}.\n\
             Rule 2 decides: the larger prime with that exponent wins, and {prime} beats {}.",
            "{winner} și {rival} au același exponent maxim, {exponent}.\n\
             Decide regula 2: câștigă factorul prim mai mare cu acest exponent, iar {prime} > {}.",
            other.prime
        ),
        Rule::Score => tr!(
            locale,
            "{winner} and {rival} tie on the largest exponent, {exponent}, and on its prime, \
             {prime}.\nRule 3 decides: the larger score wins, and {winner} beats {rival}.",
            "{winner} și {rival} au același exponent maxim, {exponent}, la același factor prim, \
             {prime}.\nDecide regula 3: câștigă scorul mai mare, iar {winner} > {rival}."
        ),
    }
}
