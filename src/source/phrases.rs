//! A source as the set of its short runs of words, which renaming and laying out do not change.
//!
//! It needs only to tell words, strings and comments apart, so it serves every language.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

pub(crate) type Phrase = u64;

const PHRASE_WORDS: usize = 9;
/// Any other word counts only by where it was last seen.
const STEERING: [&str; 9] =
    ["for", "while", "do", "if", "else", "return", "break", "continue", "repeat"];
/// Pupils add and drop these freely.
const FILLERS: [&str; 10] =
    ["{", "}", "std", ":", "using", "namespace", "begin", "end", "long", "unsigned"];

/// Each of `comments` is what opens one and what closes it.
pub(crate) fn phrases(text: &str, comments: &[(&str, &str)]) -> HashSet<Phrase> {
    let mut words = words(text, comments);
    words.retain(|word| !FILLERS.contains(word) && *word != "int");
    let phrase = |run: &[&str]| {
        let mut hasher = DefaultHasher::new();
        for (at, word) in run.iter().enumerate() {
            let is_name = word.starts_with(|it: char| it.is_alphabetic() || it == '_')
                && !STEERING.contains(word);
            match is_name {
                true => run[..at].iter().rposition(|earlier| earlier == word).hash(&mut hasher),
                false => word.hash(&mut hasher),
            }
        }
        hasher.finish()
    };
    words.windows(PHRASE_WORDS).map(phrase).collect()
}

fn words<'a>(mut text: &'a str, comments: &[(&str, &str)]) -> Vec<&'a str> {
    let mut words = Vec::new();
    let is_wordy = |letter: char| letter.is_alphanumeric() || letter == '_';
    while let Some(first) = text.chars().next() {
        let after = |open: &str, close: &str| {
            text[open.len()..].split_once(close).map_or("", |(_, rest)| rest)
        };
        let mut skipped = comments.iter().chain(&[("#include", "\n")]);
        if let Some((open, close)) = skipped.find(|(open, _)| text.starts_with(open)) {
            text = after(open, close);
        } else if first == '"' || first == '\'' {
            words.push("\"");
            text = after(&text[..1], &text[..1]);
        } else {
            let end = if is_wordy(first) {
                text.find(|it| !is_wordy(it)).unwrap_or(text.len())
            } else {
                first.len_utf8()
            };
            words.extend((!first.is_whitespace()).then_some(&text[..end]));
            text = &text[end..];
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_comments_and_layout_change_no_phrase_and_logic_does() {
        let of = |text| phrases(text, &[("//", "\n"), ("/*", "*/")]);
        let own = of(
            "#include <a>\nint n, s; int main() { for (int i = 0; i < n; i++) s += i * n; puts(\"a\"); }",
        );
        let disguised = "int nr,sum; // mine\nint main()\n{\n for(int k=0;k<nr;k++) { /* add */ sum+=k*nr; }\n puts(\"b // c\");\n}";
        assert_eq!(own, of(disguised));
        assert_ne!(own, of(&disguised.replace("k*nr", "k*k")));
    }
}
