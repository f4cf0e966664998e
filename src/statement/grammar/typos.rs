//! Mends a slip of one letter in the words that the grammar leans on.

/// Each is long enough for no other word to be a letter away from it, its ending aside.
const KEY_WORDS: [&str; 14] = [
    "caractere",
    "contine",
    "distincte",
    "elementele",
    "garanteaza",
    "intervalul",
    "intotdeauna",
    "lungimea",
    "naturale",
    "numerele",
    "reprezentand",
    "semnificatia",
    "separate",
    "urmatoarele",
];
/// A difference in so many first letters is another word, or a name that is run into this one.
const START: usize = 2;
/// A difference in so many last letters is another form of the word.
const ENDING: usize = 2;

/// The key word that `word` is, but for one letter that is dropped, added, changed or moved.
pub(super) fn meant(word: &str) -> Option<&'static str> {
    KEY_WORDS.into_iter().find(|key| is_slip(word.as_bytes(), key.as_bytes()))
}

fn is_slip(word: &[u8], key: &[u8]) -> bool {
    let head = word.iter().zip(key).take_while(|(a, b)| a == b).count();
    let (word, key) = (&word[head..], &key[head..]);
    let tail = word.iter().rev().zip(key.iter().rev()).take_while(|(a, b)| a == b).count();
    let is_one_letter = match (&word[..word.len() - tail], &key[..key.len() - tail]) {
        ([] | [_], [] | [_]) => true,
        ([a, b], [c, d]) => a == d && b == c,
        _ => false,
    };
    is_one_letter && head >= START && tail >= ENDING
}
