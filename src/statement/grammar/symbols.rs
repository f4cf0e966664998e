//! Tells a name, such as `n` or `dr`, from a Romanian word.

use super::tokens::{COMPARISONS, Class, Token};

pub(super) const NUMBERS: &str =
    "numar|numere|valoare|valori|intreg|intregi|element|elemente|cifra|cifre|nr|termeni|coordonate";
pub(super) const INTRODUCERS: &str = "numarul|numerele|valoarea|valorile|natural*|intreg*|nenul*|numar|numere|caracterul|cifra|cerinta|sirul|textul|cuvantul|lui";
/// Short words that are not names, however much they look it.
const PARTICLES: &str = "si|sau|de|pe|la|in|cu|se|un|va|vor|al|ai|ale|ce|din|iar|fi|ca|nu|sa|lui|are|au|cel|cea|dar|el|ei|lor|ori|tip|set|cat|doi|opt|fie|e|o|s";
const KEYWORDS: [&str; 6] = ["if", "in", "or", "and", "not", "else"];

/// The words that the constraints compare with something, and so are names.
pub(super) struct Symbols(Vec<String>);

impl Symbols {
    pub(super) fn of(sections: [&[Token]; 2]) -> Self {
        let mut found = Vec::new();
        for tokens in sections {
            for at in (0..tokens.len()).filter(|&at| tokens[at].is_relation()) {
                let names = left_of(&tokens[..at]).into_iter().chain(right_of(&tokens[at + 1..]));
                found.extend(names.map(|token| token.text.clone()));
            }
        }
        Self(found)
    }

    pub(super) fn is_constrained(&self, name: &str) -> bool {
        self.0.iter().any(|symbol| symbol.eq_ignore_ascii_case(name))
    }

    pub(super) fn is_name(&self, token: &Token) -> bool {
        let is_compared =
            self.0.contains(&token.text) && !token.is(NUMBERS) && !token.is(INTRODUCERS);
        let can_be_declared = token.class == Class::Word
            && token.text.is_ascii()
            && !KEYWORDS.contains(&token.text.as_str());
        can_be_declared && (looks_like_name(token) || is_compared)
    }
}

fn looks_like_name(token: &Token) -> bool {
    let is_mark = |letter: char| letter.is_ascii_digit() || letter.is_ascii_uppercase();
    let is_coded = token.key.len() <= 5 && token.text.chars().skip(1).any(is_mark);
    let is_short = match token.key.len() {
        1 => token.text != "o",
        2 => !token.is(PARTICLES) && !token.is("nr|ea|le|ii|il|am|as|or"),
        _ => token.is("lin|col|val|poz|cer"),
    };
    is_short || is_coded || !token.subscripts.is_empty()
}

fn could_be_name(token: &Token) -> bool {
    let is_particle = token.is(PARTICLES) && !token.is("ai|e|o|s");
    token.class == Class::Word && token.key.len() <= 7 && !is_particle
}

/// The names that `tokens` end with: one, or a whole list if a comparison opens it.
fn left_of(tokens: &[Token]) -> Vec<&Token> {
    if matches!(tokens, [.., word, _] if word.class == Class::Word) {
        return vec![];
    }
    let list = tokens.iter().rev().take_while(|token| could_be_name(token) || token.is(","));
    let length = list.clone().count();
    let is_between = tokens.iter().rev().nth(length).is_some_and(|token| token.is(COMPARISONS));
    list.filter(|token| could_be_name(token)).take(if is_between { length } else { 1 }).collect()
}

/// The name that `tokens` start with, unless it is the first word of a phrase.
fn right_of(tokens: &[Token]) -> Option<&Token> {
    let is_alone = tokens.get(1).is_none_or(|next| next.class != Class::Word);
    tokens.first().filter(|token| could_be_name(token) && token.key.len() <= 4 && is_alone)
}
