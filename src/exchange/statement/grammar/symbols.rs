//! Tells a name, such as `n` or `dr`, from a Romanian word.

use super::tokens::{COMPARISONS, Class, Token};

pub(super) const NUMBERS: &str =
    "numar|numere|valoare|valori|intreg|intregi|element|elemente|cifra|cifre|nr|termeni|coordonate";
pub(super) const INTRODUCERS: &str = "numarul|numerele|valoarea|valorile|natural*|intreg*|nenul*|numar|numere|caracterul|cifra|cerinta|sirul|textul|cuvantul|lui";
/// Short words that are not names, however much they look it.
const PARTICLES: &str = "si|sau|de|pe|la|in|cu|se|un|va|vor|al|ai|ale|ce|din|iar|fi|ca|nu|sa|lui|are|au|cel|cea|dar|el|ei|lor|ori|tip|set|cat|doi|opt|fie|e|o|s";

/// The words that the constraints compare with something, and so are names.
pub(super) struct Symbols(Vec<String>);

impl Symbols {
    pub(super) fn of(sections: [&[Token]; 2]) -> Self {
        let mut found = Vec::new();
        for tokens in sections {
            for at in
                (0..tokens.len()).filter(|&at| tokens[at].is(COMPARISONS) || tokens[at].is("∈"))
            {
                let is_short = |token: &&Token| {
                    token.class == Class::Word
                        && token.key.len() <= 7
                        && (!token.is(PARTICLES) || token.is("ai|e|o|s"))
                };
                let before =
                    tokens[..at].iter().rev().take_while(|token| is_short(token) || token.is(","));
                let is_alone = |token: &Token| {
                    tokens.get(at + 2).is_none_or(|next| next.class != Class::Word)
                        && token.key.len() <= 4
                };
                let listed: Vec<_> = before.filter(is_short).collect();
                let is_between = at > listed.len()
                    && tokens[..at]
                        .iter()
                        .rev()
                        .find(|token| !is_short(token) && !token.is(","))
                        .is_some_and(|token| token.is(COMPARISONS));
                let is_phrase = at >= 2 && tokens[at - 2].class == Class::Word;
                let count = if is_phrase {
                    0
                } else if is_between {
                    listed.len()
                } else {
                    1
                };
                found.extend(
                    listed
                        .into_iter()
                        .take(count)
                        .chain(tokens.get(at + 1).filter(is_short).filter(|token| is_alone(token)))
                        .map(|token| token.text.clone()),
                );
            }
        }
        Self(found)
    }

    pub(super) fn is_constrained(&self, name: &str) -> bool {
        self.0.iter().any(|symbol| symbol.eq_ignore_ascii_case(name))
    }

    pub(super) fn is_name(&self, token: &Token) -> bool {
        let is_coded = token.key.len() <= 5
            && token
                .text
                .chars()
                .skip(1)
                .any(|letter| letter.is_ascii_digit() || letter.is_ascii_uppercase());
        let is_short = token.is("lin|col|val|poz|cer")
            || token.key.len() == 1 && token.text != "o"
            || token.key.len() == 2 && !token.is(PARTICLES) && !token.is("nr|ea|le|ii|il|am|as|or");
        token.class == Class::Word
            && token.text.is_ascii()
            && (is_short
                || is_coded
                || !token.subscripts.is_empty()
                || self.0.contains(&token.text) && !token.is(NUMBERS) && !token.is(INTRODUCERS))
            && !["if", "in", "or", "and", "not", "else"].contains(&token.text.as_str())
    }
}
