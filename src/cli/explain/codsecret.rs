//! codsecret's steps in words: the card at each deletion, with the three numbers marked.

use crate::cli::language::{NUMBERS, Noun, tr};
use crate::cli::output::{BAD, joined, paint};
use crate::solvers::codsecret::steps::{Deletion, Steps};

const DELETIONS: Noun = Noun(["deletion", "deletions"], ["ștergere", "ștergeri"]);

pub(super) fn paragraphs(steps: &Steps) -> Vec<String> {
    let mut paragraphs = vec![tr!(
        "Find the leftmost number whose two neighbours each divide it or are a multiple of it.\n\
         Delete all three, and start again from the left.",
        "Căutăm primul număr din stânga ai cărui vecini îi sunt, amândoi, divizori sau multipli.\n\
         Le ștergem pe toate trei și o luăm de la capăt."
    )];
    if steps.summarised {
        let (numbers, deletions) =
            (NUMBERS.count(steps.count), DELETIONS.count(steps.deletion_count));
        let mut summary = tr!(
            "The card has {numbers}, and this makes {deletions}.",
            "Cartonașul are {numbers} și facem {deletions}."
        );
        if steps.deletion_count > steps.deletions.len() as u64 {
            summary += &tr!(" Only the first ones are shown.", " Le arătăm doar pe primele.");
        }
        paragraphs.push(summary);
    }
    let numbered = (1..).zip(&steps.deletions);
    paragraphs.extend(numbered.map(|(number, step)| deletion(number, step, steps.summarised)));
    paragraphs.push(match steps.left_count {
        0 => tr!("The card is empty.", "Cartonașul a rămas gol."),
        1 | 2 => tr!(
            "No number has two neighbours, so we stop.",
            "Niciun număr nu are doi vecini, așa că ne oprim."
        ),
        left => tr!(
            "The card has {} and none has two such neighbours, so we stop.",
            "Pe cartonaș sunt {} și niciunul nu are doi astfel de vecini, așa că ne oprim.",
            NUMBERS.count(left)
        ),
    });
    paragraphs.push(match &steps.answer {
        Some(answer) => super::answer_line(answer),
        None => {
            let start = super::answer_line(joined(&steps.left, " ") + " …");
            start + &tr!("\n`ciur solve` prints all of it.", "\n`ciur solve` îl afișează pe tot.")
        }
    });
    paragraphs
}

fn deletion(number: u32, step: &Deletion, summarised: bool) -> String {
    let [left, middle, right] = step.deleted;
    let card = |marked: Option<String>| {
        let hidden_start = (step.before.len() + 1 < step.place).then(|| "…".to_owned());
        let words = |numbers: &[u64]| numbers.iter().map(u64::to_string).collect::<Vec<_>>();
        let all = hidden_start.into_iter().chain(words(&step.before)).chain(marked);
        joined(all.chain(words(&step.after)).chain(summarised.then(|| "…".to_owned())), " ")
    };
    let marked = card(Some(paint(BAD, format!("[{left} {middle} {right}]"))));
    let (first, second) = (relation(left, middle), relation(right, middle));
    let reasons = match left == right {
        true => tr!("{first}, on both sides", "{first}, de ambele părți"),
        false => tr!("{first}, and {second}", "{first}, iar {second}"),
    };
    let mut text = format!("  {:<3} {marked}\n      {reasons}", format!("{number}."));
    if !summarised && step.before.len() + step.after.len() > 0 {
        text += &tr!("\n      left: {}", "\n      rămâne: {}", card(None));
    }
    text
}

fn relation(neighbour: u64, number: u64) -> String {
    if neighbour <= number {
        tr!("{neighbour} divides {number}", "{neighbour} este divizor al lui {number}")
    } else {
        tr!("{neighbour} is a multiple of {number}", "{neighbour} este multiplu al lui {number}")
    }
}
