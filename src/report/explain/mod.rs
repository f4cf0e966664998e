//! How a built-in problem's answer is reached.

mod codsecret;
mod personality;
mod posta;

use super::document::{Block, Document, Text, Tone, paragraph};
use super::locale::{Locale, tr};
use crate::solvers::Explanation;

pub(crate) fn document(locale: Locale, explanation: &Explanation) -> Document {
    match explanation {
        Explanation::Personality(steps) => personality::document(locale, steps),
        Explanation::Posta(steps) => posta::document(locale, steps),
        Explanation::Codsecret(steps) => codsecret::document(locale, steps),
    }
}

fn answer_line(locale: Locale, answer: impl ToString) -> Block {
    paragraph(Text::from(tr!(locale, "Answer: ", "Răspuns: ")) + Tone::Good.of(answer))
}
