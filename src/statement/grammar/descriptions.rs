//! Shares out a description among values that are announced together.
//!
//! In "x y z, reprezentând capetele și costul unei muchii", the cost is z alone.

use super::sketch::Field;
use super::tokens::{Token, ends, find, sentences, starts, until};
use super::vocabulary::{is_form, is_singular};

/// Where an announcement turns to what the values mean.
pub(super) const MEANING: &str = "reprez*|semnific*|unde";
/// How many words may stand between a noun and the name that it is given.
const REACH: usize = 5;

/// The fields of `group` that `words` describe by the noun with `stem`; `None` if that is unclear.
pub(super) fn described_by<'a>(
    stem: &str,
    group: &[&'a Field],
    words: &[Token],
) -> Option<Vec<&'a Field>> {
    if group.len() == 1 {
        return Some(group.to_vec());
    }
    let places = (0..words.len()).filter(|&at| is_form(&words[at], stem));
    let beside: Vec<&Token> = places.flat_map(|at| names_beside(at, group, words)).collect();
    let is_beside = |field: &&Field| beside.iter().any(|name| name.text == field.name);
    let named: Vec<&Field> = group.iter().copied().filter(is_beside).collect();
    if named.is_empty() { by_order(stem, group, words) } else { Some(named) }
}

/// The names in "x și y reprezintă capetele", or else in "de cost z".
fn names_beside<'t>(noun: usize, group: &[&Field], words: &'t [Token]) -> Vec<&'t Token> {
    let is_name = |word: &&Token| group.iter().any(|field| field.name == word.text);
    let is_in_list = |word: &&Token| is_name(word) || word.is(",|si|(|)");
    if ends(&words[..noun], "reprezinta|este|sunt|fiind") {
        let names = words[..noun - 1].iter().rev().take_while(is_in_list).filter(is_name);
        let names: Vec<_> = names.collect();
        if !names.is_empty() {
            return names;
        }
    }
    let after = until(&words[noun + 1..], &["dintre|intre|la|lui|din|,|si|respectiv|."]);
    let Some(gap) = after.iter().take(REACH).position(|word| is_name(&word)) else {
        return vec![];
    };
    let names = words[noun + 1 + gap..].iter().take_while(is_in_list).filter(is_name);
    names.take(if is_singular(&words[noun]) { 1 } else { group.len() }).collect()
}

/// Matches the things that the description lists with the fields, from the first to the last.
fn by_order<'a>(stem: &str, group: &[&'a Field], words: &[Token]) -> Option<Vec<&'a Field>> {
    let start = find(words, &[MEANING]).map_or(0, |at| at + 1);
    let description = outside_brackets(sentences(&words[start..]).next()?);
    let is_thing = |part: &&[Token]| {
        part.iter().any(Token::is_long_word)
            && starts(part, "separat*|despartit*|in|cate").is_none()
    };
    let things: Vec<&[Token]> =
        description.split(|word| word.is(",|si|respectiv|iar")).filter(is_thing).collect();
    let mentions = |thing: &&[Token]| thing.iter().any(|word| is_form(word, stem));
    let is_one = |thing: &&[Token]| thing.first().is_some_and(is_singular);
    let are_coordinates = group.len() == 2 && stem == "coord";
    if things.iter().all(mentions) && !(things.len() == 1 && is_one(&things[0])) || are_coordinates
    {
        return Some(group.to_vec());
    }
    // One plural may stand for all the fields that the singulars leave.
    let spare = group.len().checked_sub(things.len())?;
    if spare > 0 && things.iter().filter(|thing| !is_one(thing)).count() != 1 {
        return None;
    }
    let width = |thing: &&[Token]| if is_one(thing) { 1 } else { 1 + spare };
    let owners = things.iter().flat_map(|thing| std::iter::repeat_n(thing, width(thing)));
    let described = group.iter().zip(owners).filter(|(_, thing)| mentions(thing));
    let described: Vec<&Field> = described.map(|(field, _)| *field).collect();
    (!described.is_empty()).then_some(described)
}

fn outside_brackets(words: &[Token]) -> Vec<Token> {
    let mut depth = 0usize;
    let is_outside = |word: &&Token| {
        depth += usize::from(word.is("("));
        let was_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(word.is(")")));
        was_outside
    };
    words.iter().filter(is_outside).cloned().collect()
}
