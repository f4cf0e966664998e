//! Builds a solution again with 64-bit integers. No sanitizer objects when a value is cut down to
//! fit a variable, or when an unsigned one wraps round, but this shows both.

use super::boundary::largest_value;
use super::{Failing, Hint};
use crate::judge::{Arena, JudgeError, Submission, tokens};
use crate::run::Source;

/// With nothing past this, a wider build that passes more likely just moved some stray value.
const SHORT_MOST: usize = i16::MAX as usize;
const TYPE_WORDS: [&str; 5] = ["int", "short", "long", "unsigned", "signed"];

/// `failing` was shrunk from `original`, and the wider build must mend both.
pub(super) fn hint(
    arena: &Arena,
    submission: &Submission,
    failing: &Failing,
    original: &Failing,
) -> Result<Option<Hint>, JudgeError> {
    let is_c_family = submission.source.language.habits().is_c_family;
    let Some(answer) = failing.answer.as_ref().filter(|_| is_c_family) else { return Ok(None) };
    let is_large = |text: &[u8]| {
        text.len() > SHORT_MOST
            || tokens(text).any(|it| largest_value(it).is_some_and(|it| i16::try_from(it).is_err()))
    };
    if !is_large(&failing.input) && !is_large(answer) {
        return Ok(None);
    }
    let bytes = widened(&String::from_utf8_lossy(&submission.source.bytes)).into_bytes();
    let source = Source { bytes, ..submission.source.clone() };
    let Ok(mut wider) = Submission::build(source, &arena.problem.manifest, &arena.cancel) else {
        return Ok(None);
    };
    wider.limits.memory_bytes *= 4;
    wider.limits.stack_bytes *= 4;
    for Failing { input, answer, .. } in [failing, original] {
        if !arena.trial(&wider, input, answer.as_deref())?.is_accepted() {
            return Ok(None);
        }
    }
    Ok(Some(Hint::RightWhenWider))
}

/// `source` with `long long` for each integer type, and `printf`'s formats to match.
fn widened(source: &str) -> String {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let word_at = |text: &str| text.find(|letter| !is_word(letter)).unwrap_or(text.len());
    let mut rest = source;
    let mut wide = String::new();
    let mut is_quoted = false;
    while let Some(first) = rest.chars().next() {
        let mut after = rest;
        while !is_quoted && TYPE_WORDS.contains(&&after[..word_at(after)]) {
            after = after[word_at(after)..].trim_start_matches([' ', '\t']);
        }
        let name = &rest[..rest.len() - after.len()];
        let next = &after[..word_at(after)];
        if !name.is_empty() && !["main", "char", "double", "__int128"].contains(&next) {
            wide += if name.contains("unsigned") { "unsigned long long " } else { "long long " };
            rest = after;
            continue;
        }
        let formats = ["%d", "%i", "%u", "%hd", "%hu", "%ld", "%lu"];
        if let Some(format) = formats.into_iter().find(|it| is_quoted && rest.starts_with(it)) {
            wide += if format.ends_with('u') { "%llu" } else { "%lld" };
            rest = &rest[format.len()..];
            continue;
        }
        is_quoted = (is_quoted != (first == '"')) && first != '\n';
        let (kept, later) = rest.split_at(word_at(rest).max(first.len_utf8()));
        (wide, rest) = (wide + kept, later);
    }
    wide
}

#[cfg(test)]
mod tests {
    use super::widened;

    #[test]
    fn only_integer_types_and_their_formats_change() {
        assert_eq!(
            widened("int main() { unsigned short k; long long int p; printf(\"int %d\", k%d); }"),
            "int main() { unsigned long long k; long long p; printf(\"int %lld\", k%d); }"
        );
        let untouched = "long double point; unsigned char ș;";
        assert_eq!(widened(untouched), untouched);
    }
}
