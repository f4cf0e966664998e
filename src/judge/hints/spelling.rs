//! The right answer, written with other capitals, signs, blanks or zeros.

use super::{Failing, Hint};
use crate::judge::{excerpt, tokens};

pub(super) fn hint(failing: &Failing) -> Option<Hint> {
    failing.outcome.difference.as_ref()?;
    slip(failing.outcome.output.as_deref()?, failing.answer.as_deref()?)
}

fn slip(output: &[u8], answer: &[u8]) -> Option<Hint> {
    of_words(output, answer)
        .or_else(|| of_blanks(output, answer))
        .or_else(|| of_numbers(output, answer))
}

fn of_blanks(output: &[u8], answer: &[u8]) -> Option<Hint> {
    let lines = |text| {
        <[u8]>::split(text, |&byte| byte == b'\n')
            .map(<[u8]>::trim_ascii_end)
            .filter(|it| !it.is_empty())
    };
    let (got, wanted) = lines(output).zip(lines(answer)).find(|(own, right)| own != right)?;
    let are_alike =
        |(own, right): (&[u8], &[u8])| tokens(own).flatten().eq(tokens(right).flatten());
    // A drawing that is upside down has the same characters too, but on other lines.
    let is_spacing = match lines(output).count() == lines(answer).count() {
        true => lines(output).zip(lines(answer)).all(are_alike),
        false => are_alike((output, answer)),
    };
    is_spacing.then(|| Hint::Spacing { got: excerpt(got), wanted: excerpt(wanted) })
}

fn of_numbers(output: &[u8], answer: &[u8]) -> Option<Hint> {
    let is_numeral = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
    let pieces = |text| {
        let runs =
            tokens(text).flat_map(|word| word.chunk_by(|a, b| is_numeral(a) && is_numeral(b)));
        runs.map(String::from_utf8_lossy).collect::<Vec<_>>()
    };
    let (got, wanted) = (pieces(output), pieces(answer));
    let mut differing = got.iter().zip(&wanted).filter(|(own, right)| own != right).peekable();
    let &(own, right) = differing.peek()?;
    (got.len() == wanted.len() && differing.all(|(own, right)| is_same_number(own, right))).then(
        || Hint::NumberForm { got: excerpt(own.as_bytes()), wanted: excerpt(right.as_bytes()) },
    )
}

/// Or `own` has more decimals, and rounds to `right`.
fn is_same_number(own: &str, right: &str) -> bool {
    fn parts(number: &str) -> (&str, &str) {
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        (whole.trim_start_matches('0'), fraction.trim_end_matches('0'))
    }
    let (Ok(value), Ok(_)) = (own.parse::<f64>(), right.parse::<f64>()) else { return false };
    let decimals = right.split_once('.').map(|(_, it)| it.len()).filter(|it| (1..16).contains(it));
    !own.ends_with('.')
        && (parts(own) == parts(right)
            || decimals.is_some_and(|it| format!("{value:.it$}") == right))
}

fn of_words(output: &[u8], answer: &[u8]) -> Option<Hint> {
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
    fn a_slip_in_writing_is_told_from_another_answer() {
        let code = |output: &str, answer: &str| {
            slip(output.as_bytes(), answer.as_bytes()).map(|hint| hint.code())
        };
        assert_eq!(code("1 da", "1 DA\n"), Some("letter-case"));
        assert_eq!(code("Merry Christmas!", "Merry Christmas"), Some("other-sign"));
        for (output, answer) in [("*-*", "* - *"), ("1\n2", "1 2"), (" 1", "1")] {
            assert_eq!(code(output, answer), Some("spacing"), "{output}");
        }
        for (output, answer) in
            [(" 0: 1: 0", "00:01:00"), ("3.000000", "3.00"), ("2.66667", "2.67"), ("3", "3.00")]
        {
            assert_eq!(code(output, answer), Some("number-form"), "{output}");
        }
        assert_eq!(
            [
                code("2.00", "2.50"),
                code("2.7", "3"),
                code("10", "1"),
                code("01 2", "1 3"),
                code("**\n *", " *\n**")
            ],
            [None; 5]
        );
        assert_eq!(
            [code("nu", "DA"), code("da 1", "DA 2"), code("3.", "3"), code("DA", "DA")],
            [None; 4]
        );
    }
}
