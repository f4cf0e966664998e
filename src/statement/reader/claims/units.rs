//! A bound of "5 metri" is no bound of 5 on values that are given in centimetres.

use super::fields::Fields;
use crate::statement::reader::token::Token;

/// For each quantity, the spellings of each of its units.
const QUANTITIES: [&[&str]; 3] = [
    &["milimetri mm", "centimetri cm", "metri metru", "kilometri km"],
    &["grame", "kilograme kg", "tone tona"],
    &["secunde", "minute", "ore", "zile"],
];

/// Its quantity, and which unit of it.
fn unit(word: &Token) -> Option<(usize, usize)> {
    let is_spelt = |spellings: &&str| spellings.split(' ').any(|it| it == word.key);
    let mut quantities = QUANTITIES.iter().enumerate();
    quantities.find_map(|(quantity, units)| Some((quantity, units.iter().position(is_spelt)?)))
}

impl Fields<'_> {
    /// Whether `words` have an amount in one unit, where the statement gives values only in another.
    pub(super) fn is_in_another_unit(&self, words: &[Token]) -> bool {
        let pairs = [self.story, self.input].into_iter().flat_map(|it| it.tokens.array_windows());
        let declared =
            pairs.filter_map(|[before, word]| (before.key == "in").then(|| unit(word))?);
        let amounts = words.iter().skip_while(|it| it.count().is_none()).filter_map(unit);
        amounts.filter(|&own| !self.input.tokens.iter().any(|it| unit(it) == Some(own))).any(
            |own| {
                let mut others = declared.clone().filter(|other| other.0 == own.0).peekable();
                others.peek().is_some() && others.all(|other| other != own)
            },
        )
    }
}
