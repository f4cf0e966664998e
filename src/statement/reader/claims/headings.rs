//! Restrictions that stand under a heading such as "Pentru cerința 2:".

use crate::statement::reader::engine::Chart;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Scope};
use crate::statement::reader::token::Token;

fn first_name(words: &[Token]) -> Option<&str> {
    words.iter().find(|word| word.is(Tag::Name)).map(|name| &*name.key)
}

/// Each of `items` without its heading, and the case that it is limited to.
///
/// Nothing shows where a heading's items end. So an item is limited only if another heading has
/// one about the same value, since a bound that is wrongly limited lets illegal inputs in.
pub(super) fn with_cases<'w>(items: &[&'w [Token]]) -> Vec<(&'w [Token], Option<Scope>)> {
    let mut heading = None;
    let headed: Vec<_> = items
        .iter()
        .map(|&item| {
            let own = Chart::new(item)
                .longest::<Scope>(Category::Scope, 0)
                .filter(|&(_, end)| item.get(end).is_some_and(|it| it.key == ":"));
            let start = own.as_ref().map_or(0, |(_, end)| end + 1);
            heading = own.map(|(scope, _)| scope).or(heading.take());
            (&item[start..], heading.clone(), start > 0)
        })
        .collect();
    let has_twin = |words: &[Token], case: &Option<Scope>| {
        let others = headed.iter().filter(|other| other.1.is_some() && other.1 != *case);
        others.filter_map(|other| first_name(other.0)).any(|name| first_name(words) == Some(name))
    };
    headed
        .iter()
        .map(|(words, case, is_own)| {
            (*words, case.clone().filter(|_| *is_own || has_twin(words, case)))
        })
        .collect()
}
