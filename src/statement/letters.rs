//! One spelling for each letter, and a key for comparing words however they were typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, decompose_compatible};

/// `text` with commas below ș and ț, accents joined to their letters, mathematical italics
/// upright, and only ordinary spaces.
pub(super) fn standard(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for letter in text.nfc() {
        match letter {
            // The second of each pair is the first in code page 1250, read as Latin-1.
            'ş' | 'º' if letter == 'ş' || !out.ends_with(char::is_numeric) => out.push('ș'),
            'Ş' | 'ª' => out.push('Ș'),
            'ţ' | 'þ' => out.push('ț'),
            'Ţ' | 'Þ' => out.push('Ț'),
            // A word processor curls the mark in 100'000.
            '’' if out.ends_with(char::is_numeric) => out.push('\''),
            'ǎ' | 'ã' => out.push('ă'),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}' => {}
            '𝐀'..='𝚣' | 'ℎ' => decompose_compatible(letter, |upright| out.push(upright)),
            _ if letter.is_whitespace() => out.push(' '),
            _ => out.push(letter),
        }
    }
    out
}

/// A standard letter in lower case and without its diacritic.
pub(super) fn bare(letter: char) -> char {
    let mut base = None;
    // Not signs: `≠` is an `=` with a stroke.
    if letter.is_alphabetic() {
        decompose_canonical(letter, |part| base = base.or(Some(part)));
    }
    base.filter(char::is_ascii).unwrap_or(letter).to_ascii_lowercase()
}

pub(super) fn folded(text: &str) -> String {
    standard(text).chars().map(bare).collect()
}

/// What follows `phrase`, which is folded, at the start of the standard `text`.
pub(super) fn after<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    phrase.chars().all(|wanted| rest.next().map(bare) == Some(wanted)).then_some(rest.as_str())
}

pub(super) fn has_any(text: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| text.contains(part))
}

/// The runs of letters and digits.
pub(super) fn words(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

pub(super) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_becomes_the_same() {
        for spelling in ["Restricții și", "Restricţii\u{a0}şi", "Restrict\u{326}ii s\u{327}i"] {
            assert_eq!(standard(spelling), "Restricții și");
            assert_eq!(folded(spelling), "restrictii si");
        }
        assert_eq!(standard("𝑁 ≤ 𝑚"), "N ≤ m");
        assert_eq!(folded("É ≠ Â"), "e ≠ a");
    }
}
