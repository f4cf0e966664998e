//! Which words of a phrase tell one value from another, and how their forms are matched.

use super::tokens::Token;

/// Words that could be said of any value of any input.
pub(super) const GENERIC: &str = "numer*|numar*|valor*|valoare*|element*|termen*|cifrele|toate|toti|fiecare*|oricar*|orice|cele|celor|citit*|dat|data|date*|intrare|fisier*|sir*|vector*|matric*|tablou*|natural*|intreg*|list*|absolut*|modul*";
pub(super) const LISTS: &str = "sir*|vector*|matric*|tablou*|element*|termen*";
pub(super) const PARTICLES: &str = "din|dintre|dintr|intr|de|pe|ale|al|a|ai|la|in|si|sau|sunt|este|vor|va|fi|se|garanteaza|ca|au|are|avea|un|o|unui|unei|lui|care|ce|cu|pentru|nu|prin|cate|linie|linia|afla|contine|separat*|spati*|reprez*|doua|scris*|aflat*|initial*";
/// How many letters two words must share to be forms of one.
const STEM: usize = 5;
const ENDINGS: [&str; 5] = ["urilor", "urile", "ului", "uri", "ul"];

pub(super) fn is_telling(word: &Token) -> bool {
    word.is_long_word() && !word.is(GENERIC) && !word.is(PARTICLES)
}

fn stem(word: &Token) -> Option<&str> {
    let bare = ENDINGS.iter().find_map(|ending| word.key.strip_suffix(ending));
    let length = bare.map(str::len).filter(|&length| length >= 3);
    is_telling(word).then(|| word.key.get(..STEM.min(length.unwrap_or(word.key.len() - 1))))?
}

pub(super) fn stems(words: &[Token]) -> Vec<&str> {
    words.iter().filter_map(stem).collect()
}

/// Whether `word` is a form of the word that has `other` as its stem.
pub(super) fn is_form(word: &Token, other: &str) -> bool {
    stem(word).is_some_and(|own| own.starts_with(other) || other.starts_with(own))
}

/// "Costurile", "pomii": a plural with its article.
pub(super) fn is_plural(word: &Token) -> bool {
    word.key.ends_with("le") || word.key.ends_with("ii")
}

/// "Costul", "lungimea": a singular with its article.
pub(super) fn is_singular(word: &Token) -> bool {
    word.is_long_word() && (word.key.ends_with("ul") || word.key.ends_with('a'))
}
