//! The characters that a text may hold: "litere mici și spații", "caracterele . și #".

use super::predicates::{Predicate, Sense};
use super::tokens::{Class, Token, ends, find, has, has_any, starts};

/// Kinds of characters that statements do not list in full.
const VAGUE: &str = "semn|semne*|special*|ascii|punctuatie|simbol*|cratima|virgul*|parantez*";
const QUOTES: &str = "'|\"|‘|’|“|”|„|`";
/// Words after which single characters are spelled out.
const LISTING: &[&str] = &["caracterele|caractere|literele|caracterul", "pot|poate fi"];

pub(super) fn of(words: &[Token]) -> Option<Predicate> {
    let (start, class) = named_classes(words).or_else(|| spelled_out(words))?;
    let template = format!("@ in \"{class}\"");
    Some(Predicate { sense: Sense::Alphabet, template, span: start..start + 1 })
}

/// Whether `words` limit the characters, in a way that [`of`] may not be able to read.
pub(super) fn is_limited(words: &[Token]) -> bool {
    has_any(words, &["doar|numai din? caracter*|liter*|cifre*", "caractere ,? care|ce pot fi"])
}

/// Where the letters are first spoken of, and their class.
fn named_classes(words: &[Token]) -> Option<(usize, String)> {
    let start = find(words, &["liter*|majuscul*|minuscul*", "caractere mici|mari"])?;
    let rest = &words[start..];
    let (small, large) = (has(rest, "mici|mica|minuscul*"), has(rest, "mari|mare|majuscul*"));
    let names_others = has(words, VAGUE) || has(rest, "caracterul|caracterele");
    if names_others || !(small || large || has(rest, "alfabet*")) {
        return None;
    }
    let classes = [
        (small || !large, "a-z"),
        (large || !small, "A-Z"),
        (has(words, "cifre*"), "0-9"),
        (has_any(words, &["si|sau|, spatii|spatiu", "cuvinte* sunt? separate"]), " "),
    ];
    Some((start, classes.iter().filter(|(is_in, _)| *is_in).map(|(_, class)| *class).collect()))
}

/// Where a list of single characters, or of ranges such as `'a'..'z'`, starts, and its class.
fn spelled_out(words: &[Token]) -> Option<(usize, String)> {
    let start = find(words, LISTING).filter(|_| !has(words, VAGUE))?;
    let bare: Vec<Token> = words[start..].iter().filter(|word| !word.is(QUOTES)).cloned().collect();
    let (mut class, mut members, mut has_dash) = (String::new(), 0, false);
    for (at, token) in bare.iter().enumerate() {
        let opens_member = ends(&bare[..at], "caracter*|literele|fi|:|,|si|sau|respectiv|...|{");
        let closes_member = starts(&bare[at + 1..], ",|si|sau|...|.|;|(|}|-|pentru|reprez*|daca")
            .is_some()
            || bare.get(at + 1).is_none_or(|next| next.class == Class::Break);
        let is_character = token.text.len() == 1 && !token.is(",|:|{|\\");
        if token.is("...") && members > 0 {
            class.push('-');
        } else if is_character && opens_member && closes_member {
            members += 1;
            has_dash |= token.is("-");
            class.extend(token.text.chars().filter(|&character| character != '-'));
        }
    }
    // Anywhere but last, a dash would make a range.
    class.extend(has_dash.then_some('-'));
    (members > 1).then_some((start, class))
}
