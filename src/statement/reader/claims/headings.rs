//! Restrictions that stand under a heading such as "Pentru cerința 2:".

use std::collections::BTreeSet;

use crate::statement::reader::engine::Chart;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Scope};
use crate::statement::reader::token::Token;

pub(super) struct Item<'w> {
    pub(super) whole: &'w [Token],
    /// Those after its heading, if it starts with one.
    pub(super) words: &'w [Token],
    pub(super) case: Option<Scope>,
}

impl Item<'_> {
    fn names(&self) -> BTreeSet<&str> {
        self.words.iter().filter(|word| word.is(Tag::Name)).map(|name| &*name.key).collect()
    }

    fn is_twin_of(&self, other: &Self) -> bool {
        other.case.is_some()
            && other.case != self.case
            && !self.names().is_empty()
            && other.names() == self.names()
    }
}

/// Nothing shows where a heading's items end. So an item is limited to its case only if another
/// heading has one about the same values, since a bound that is wrongly limited lets illegal inputs in.
pub(super) fn with_cases<'w>(items: &[&'w [Token]]) -> Vec<Item<'w>> {
    let mut case = None;
    let under_heading = |&whole: &&'w [Token]| {
        let scope = Chart::new(whole).longest::<Scope>(Category::Scope, 0);
        let heading = scope.filter(|&(_, end)| whole.get(end).is_some_and(|it| it.key == ":"));
        let words = &whole[heading.as_ref().map_or(0, |(_, end)| end + 1)..];
        case = heading.map(|(scope, _)| scope).or(case.take());
        Item { whole, words, case: case.clone() }
    };
    let all: Vec<Item> =
        items.iter().map(under_heading).filter(|it| !it.words.is_empty()).collect();
    let settled = |item: &Item<'w>| {
        let is_limited =
            item.words.len() < item.whole.len() || all.iter().any(|other| item.is_twin_of(other));
        Item { case: item.case.clone().filter(|_| is_limited), ..*item }
    };
    all.iter().map(settled).collect()
}
