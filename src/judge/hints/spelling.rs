//! The right words, with other capitals or other signs.

use super::{Failing, Hint};
use crate::judge::tokens;

pub(super) fn hint(failing: &Failing) -> Option<Hint> {
    failing.outcome.difference.as_ref()?;
    slip(failing.outcome.output.as_deref()?, failing.answer.as_deref()?)
}

fn slip(output: &[u8], answer: &[u8]) -> Option<Hint> {
    let words = |text| {
        tokens(text).map(|word| String::from_utf8_lossy(word).into_owned()).collect::<Vec<_>>()
    };
    let (got, wanted) = (words(output), words(answer));
    let (own, right) = got
        .iter()
        .zip(&wanted)
        .find(|(own, right)| own != right)
        .map(|(own, right)| (own.clone(), right.clone()))?;
    let are_alike = |plain: &dyn Fn(&str) -> String| {
        got.iter().map(|it| plain(it)).eq(wanted.iter().map(|it| plain(it)))
    };
    if are_alike(&str::to_lowercase) {
        return Some(Hint::LetterCase { got: own, wanted: right });
    }
    let has_word = right.contains(char::is_alphabetic);
    (has_word && are_alike(&|word| word.trim_end_matches(['.', '!', ',', '?', ':']).to_owned()))
        .then_some(Hint::OtherSign { got: own, wanted: right })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_and_final_signs_are_told_from_other_words() {
        let code = |output: &str, answer: &str| {
            slip(output.as_bytes(), answer.as_bytes()).map(|hint| hint.code())
        };
        assert_eq!(code("1 da", "1 DA\n"), Some("letter-case"));
        assert_eq!(code("Merry Christmas!", "Merry Christmas"), Some("other-sign"));
        assert_eq!(
            [code("nu", "DA"), code("da 1", "DA 2"), code("3.", "3"), code("DA", "DA")],
            [None; 4]
        );
    }
}
