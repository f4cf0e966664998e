//! Reads one word as a number, or says why it is not one.

/// Why a word is not a natural number of 64 bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NumberFault {
    NotANumber,
    Negative,
    /// `2.5`, `5.0` or `1e5`.
    NotWhole,
    /// `1.000` or `1,000`: one number or two?
    ThousandsMarks,
    TooLarge,
}

fn is_digits(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}

/// Whether `word` reads as a number with `mark` between its groups of three digits.
pub(crate) fn has_thousands_marks(word: &[u8], mark: u8) -> bool {
    let mut groups = word.strip_prefix(b"-").unwrap_or(word).split(|&byte| byte == mark);
    word.contains(&mark)
        && groups.next().is_some_and(|first| is_digits(first) && first.len() <= 3 && first != b"0")
        && groups.all(|group| is_digits(group) && group.len() == 3)
}

/// Splits a whole number of any length into whether it is negative and its digits.
pub(crate) fn sign_and_digits(word: &[u8]) -> Result<(bool, &[u8]), NumberFault> {
    let after_minus = word.strip_prefix(b"-").or(word.strip_prefix("−".as_bytes()));
    let digits = after_minus.or(word.strip_prefix(b"+")).unwrap_or(word);
    let is_real = || str::from_utf8(digits).is_ok_and(|text| text.parse::<f64>().is_ok());
    if is_digits(digits) {
        Ok((after_minus.is_some(), digits))
    } else if b".,'".iter().any(|&mark| has_thousands_marks(word, mark)) {
        Err(NumberFault::ThousandsMarks)
    } else if digits.iter().any(u8::is_ascii_digit) && is_real() {
        Err(NumberFault::NotWhole)
    } else {
        Err(NumberFault::NotANumber)
    }
}

pub(crate) fn natural(word: &[u8]) -> Result<u64, NumberFault> {
    match sign_and_digits(word)? {
        (true, _) => Err(NumberFault::Negative),
        (false, digits) => digits
            .iter()
            .try_fold(0u64, |value, digit| {
                value.checked_mul(10)?.checked_add((digit - b'0').into())
            })
            .ok_or(NumberFault::TooLarge),
    }
}

#[cfg(test)]
mod tests {
    use super::{NumberFault::*, *};

    #[test]
    fn each_word_gets_its_own_fault() {
        for (word, expected) in [
            ("0000000000000000000000007", Ok(7)),
            ("+7", Ok(7)),
            ("18446744073709551615", Ok(u64::MAX)),
            ("18446744073709551616", Err(TooLarge)),
            ("-3", Err(Negative)),
            ("1.000", Err(ThousandsMarks)),
            ("12,345,678", Err(ThousandsMarks)),
            ("0.125", Err(NotWhole)),
            ("1e5", Err(NotWhole)),
            ("inf", Err(NotANumber)),
            ("n=5", Err(NotANumber)),
        ] {
            assert_eq!(natural(word.as_bytes()), expected, "{word}");
        }
    }
}
