//! codsecret's steps in words: the card at each deletion, with the three numbers marked.

use crate::report::document::{Block, Document, Text, Tone, line, paragraph};
use crate::report::locale::{Locale, NUMBERS, Noun, tr};
use crate::report::quoting::joined;
use crate::solvers::codsecret::steps::{Deletion, Steps};

const DELETIONS: Noun = Noun(["deletion", "deletions"], ["ștergere", "ștergeri"]);

pub(super) fn document(locale: Locale, steps: &Steps) -> Document {
    let mut document = vec![paragraph(tr!(
        locale,
        "Find the leftmost number whose two neighbours each divide it or are a multiple of it.\n\
         Delete all three, and start again from the left.",
        "Căutăm primul număr din stânga ai cărui vecini îi sunt, amândoi, divizori sau multipli.\n\
         Le ștergem pe toate trei și o luăm de la capăt."
    ))];
    if steps.summarised {
        let numbers = NUMBERS.count(locale, steps.count);
        let deletions = DELETIONS.count(locale, steps.deletion_count);
        let mut summary = tr!(
            locale,
            "The card has {numbers}, and this makes {deletions}.",
            "Cartonașul are {numbers} și facem {deletions}."
        );
        if steps.deletion_count > steps.deletions.len() as u64 {
            summary +=
                &tr!(locale, " Only the first ones are shown.", " Le arătăm doar pe primele.");
        }
        document.push(paragraph(summary));
    }
    let numbered = (1..).zip(&steps.deletions);
    document
        .extend(numbered.map(|(number, step)| deletion(locale, number, step, steps.summarised)));
    document.push(paragraph(match steps.left_count {
        0 => tr!(locale, "The card is empty.", "Cartonașul a rămas gol."),
        1 | 2 => tr!(
            locale,
            "No number has two neighbours, so we stop.",
            "Niciun număr nu are doi vecini, așa că ne oprim."
        ),
        left => tr!(
            locale,
            "The card has {} and none has two such neighbours, so we stop.",
            "Pe cartonaș sunt {} și niciunul nu are doi astfel de vecini, așa că ne oprim.",
            NUMBERS.count(locale, left)
        ),
    }));
    match &steps.answer {
        Some(answer) => document.push(super::answer_line(locale, answer)),
        None => document.extend([
            super::answer_line(locale, joined(&steps.left, " ") + " …"),
            line(tr!(locale, "`ciur solve` prints all of it.", "`ciur solve` îl afișează pe tot.")),
        ]),
    }
    document
}

fn deletion(locale: Locale, number: u32, step: &Deletion, summarised: bool) -> Block {
    let [left, middle, right] = step.deleted;
    let hidden_start = if step.before.len() + 1 < step.place { "… " } else { "" };
    let before: String = step.before.iter().map(|number| format!("{number} ")).collect();
    let after: String = step.after.iter().map(|number| format!(" {number}")).collect();
    let first = relation(locale, left, middle);
    let second = relation(locale, right, middle);
    let reasons = match left == right {
        true => tr!(locale, "{first}, on both sides", "{first}, de ambele părți"),
        false => tr!(locale, "{first}, and {second}", "{first}, iar {second}"),
    };
    let mut text = Text::from(format!("  {:<3} {hidden_start}{before}", format!("{number}.")))
        + Tone::Bad.of(format!("[{left} {middle} {right}]"))
        + format!("{after}{}\n      {reasons}", if summarised { " …" } else { "" });
    if !summarised && step.before.len() + step.after.len() > 0 {
        let rest = joined(step.before.iter().chain(&step.after), " ");
        text = text + tr!(locale, "\n      left: {rest}", "\n      rămâne: {rest}");
    }
    paragraph(text)
}

fn relation(locale: Locale, neighbour: u64, number: u64) -> String {
    if neighbour <= number {
        tr!(locale, "{neighbour} divides {number}", "{neighbour} este divizor al lui {number}")
    } else {
        tr!(
            locale,
            "{neighbour} is a multiple of {number}",
            "{neighbour} este multiplu al lui {number}"
        )
    }
}
