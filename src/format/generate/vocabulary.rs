//! Finds the letters, or the whole words, that the constraints allow a text.

use dashu_int::IBig;

use super::build::Attempt;
use super::ranges::LookAhead;
use super::state::WhichRow;
use crate::format::analysis::patterns::Quantity;
use crate::format::analysis::rules::Demand;
use crate::format::expression::{CharClass, Comparison, Expr, VarId};
use crate::format::layout::Kind;
use crate::format::spelling::BRACKETS;
use crate::text::words::blank_len;

/// How many characters of one range are used; `"a-ț"` need not mean hundreds of rare ones.
const MOST_OF_A_RANGE: usize = 128;
/// From this length on, there are more words than any input has room for.
const PLENTIFUL_LENGTH: usize = 40;

/// What the constraints allow a text to be.
pub(super) struct Vocabulary {
    pub(super) letters: Vec<char>,
    /// The whole words to choose from, if they are listed.
    pub(super) choices: Option<Vec<Vec<char>>>,
}

impl Attempt<'_, '_> {
    pub(super) fn vocabulary(&mut self, var: VarId, place: WhichRow) -> Vocabulary {
        let mut letters: Option<Vec<char>> = None;
        let mut choices = None;
        for restriction in &self.rules.restrictions[var.0] {
            if !self.applies(restriction, place) {
                continue;
            }
            let target = &restriction.target;
            let test = &restriction.atom.test;
            let is_every_letter =
                target.character.as_ref().map(|at| at.as_shifted_index().is_some());
            match (listed_texts(test), is_every_letter, test) {
                (Some(listed), None, _) => choices = Some(listed),
                (Some(listed), Some(true), _) => letters = Some(listed.concat()),
                (_, None | Some(true), Expr::InClass(_, class)) => {
                    let all = || first_letters(class, MOST_OF_A_RANGE);
                    letters.get_or_insert_with(all).retain(|&letter| class.contains(letter));
                }
                _ => {}
            }
        }
        let name = &self.format[var].name;
        let kind = self.format[var].kind;
        if letters.is_none() && self.demands(var, place, |it| matches!(it, Demand::Balanced)) {
            letters = Some(BRACKETS[0].to_vec());
        }
        let mut letters = letters.unwrap_or_else(|| {
            let space = if kind == Kind::Line { " " } else { "" };
            if choices.is_none() && place == WhichRow::Here {
                self.assumed.insert(Quantity::Value(var), format!("{name} in \"a-z{space}\""));
            }
            ('a'..='z').chain(space.chars()).collect()
        });
        let is_blank = |letter: char| {
            letter.is_control() || blank_len(letter.encode_utf8(&mut [0; 4]).as_bytes()) > 0
        };
        letters.retain(|&letter| !is_blank(letter) || letter == ' ' && kind == Kind::Line);
        Vocabulary { letters, choices }
    }

    /// Whether a constraint asks something of the whole of `var` that `is_sought`.
    pub(super) fn demands(
        &mut self,
        var: VarId,
        place: WhichRow,
        is_sought: fn(Demand) -> bool,
    ) -> bool {
        self.rules.restrictions[var.0].iter().any(|restriction| {
            restriction.target.character.is_none()
                && restriction.demand().is_some_and(is_sought)
                && self.applies(restriction, place)
        })
    }

    /// How many different values `var` can have, if that is few enough to matter.
    pub(super) fn different_words(&mut self, var: VarId, search: &mut LookAhead) -> Option<IBig> {
        let Vocabulary { letters, choices } = self.vocabulary(var, WhichRow::Anywhere);
        let (shortest, longest) = match self.format[var].kind {
            Kind::Char => (IBig::ONE, IBig::ONE),
            _ => self.possible(Quantity::Length(var), search).scaled_ends(0)?,
        };
        let shortest = usize::try_from(shortest).ok()?;
        let longest = usize::try_from(longest).ok().filter(|&length| length < PLENTIFUL_LENGTH)?;
        let all: IBig =
            (shortest..=longest).map(|length| IBig::from(letters.len()).pow(length)).sum();
        Some(choices.map_or(all, |choices| choices.len().into()))
    }
}

/// The texts of `s in {"a", "b"}` or `s == "a"`.
fn listed_texts(test: &Expr) -> Option<Vec<Vec<char>>> {
    let members = match test {
        Expr::InSet(_, members) => members,
        Expr::Compare(Comparison::Equal, pair) => &pair[1..],
        _ => return None,
    };
    members
        .iter()
        .map(|member| if let Expr::Text(text) = member { Some(text.clone()) } else { None })
        .collect()
}

/// The letters that `expr` spells out, with the start of each range.
pub(super) fn mentioned_letters(expr: &Expr) -> Vec<char> {
    let letters = |part: &Expr| match part {
        Expr::Text(text) => text.clone(),
        Expr::InClass(_, class) => first_letters(class, 26),
        _ => vec![],
    };
    expr.descendants().into_iter().flat_map(letters).collect()
}

/// The first `most` letters of each range of `class`.
fn first_letters(class: &CharClass, most: usize) -> Vec<char> {
    class.0.iter().flat_map(|range| range.clone().take(most)).collect()
}
