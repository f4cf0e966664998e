//! What a rule is: a name, a pattern, what it produces, its cost, and sentences that it matches.

use super::lexicon::Tag;
use super::meaning::{Meaning, Variant};
use super::pattern::{self, Opening, Pattern};
use super::token::Token;

pub(super) struct Rule<T> {
    name: &'static str,
    pattern: &'static str,
    /// `None` turns the match down.
    make: fn(&Parts) -> Option<T>,
    /// Between readings of the same words, the one whose rules cost least wins.
    cost: u32,
    /// The rule must match the whole of each, or the part in «».
    examples: &'static [&'static str],
}

pub(super) const fn rule<T>(
    name: &'static str,
    pattern: &'static str,
    make: fn(&Parts) -> Option<T>,
    examples: &'static [&'static str],
) -> Rule<T> {
    Rule { name, pattern, make, cost: 0, examples }
}

type Production = dyn Fn(&Parts) -> Option<Meaning> + Send + Sync;

#[cfg_attr(not(test), expect(dead_code, reason = "only the tests read names and examples"))]
pub(super) struct Compiled {
    pub(super) name: &'static str,
    pub(super) pattern: Pattern,
    pub(super) opening: Opening,
    pub(super) make: Box<Production>,
    pub(super) cost: u32,
    pub(super) examples: &'static [&'static str],
}

impl<T: Into<Meaning> + 'static> Rule<T> {
    pub(super) const fn costing(self, cost: u32) -> Self {
        Self { cost, ..self }
    }

    pub(super) fn compiled(&self) -> Compiled {
        let &Self { name, pattern, make, cost, examples } = self;
        let make = Box::new(move |parts: &Parts| make(parts).map(Into::into));
        let pattern = pattern::compile(pattern);
        Compiled { name, opening: Opening::of(&pattern), pattern, make, cost, examples }
    }
}

/// What a rule's pattern matched.
pub(super) struct Parts<'a> {
    pub(super) tokens: &'a [Token],
    /// Of its categories and its kept tokens, in order.
    pub(super) meanings: Vec<&'a Meaning>,
}

impl Parts<'_> {
    pub(super) fn all<T: Variant>(&self) -> Vec<T> {
        self.meanings.iter().filter_map(|meaning| T::of(meaning).cloned()).collect()
    }

    /// The meaning at `place` among those of its type.
    pub(super) fn nth<T: Variant>(&self, place: usize) -> Option<T> {
        self.meanings.iter().filter_map(|meaning| T::of(meaning)).nth(place).cloned()
    }

    pub(super) fn get<T: Variant>(&self) -> Option<T> {
        self.nth(0)
    }

    /// The first kept token, in lower case.
    pub(super) fn word(&self) -> Option<&str> {
        self.meanings.iter().find_map(|meaning| Token::of(meaning)).map(|token| &token.key[..])
    }

    /// Whether any of the matched tokens has `tag`.
    pub(super) fn has(&self, tag: Tag) -> bool {
        self.tokens.iter().any(|token| token.is(tag))
    }
}
