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

/// The integer of up to 18 digits that `text` starts with, and its length, if a space or a line end
/// follows it. It gives up near the end of `text`, since it reads eight bytes at a time.
#[inline]
pub(crate) fn leading_integer(text: &[u8]) -> Option<(i64, usize)> {
    const POWERS: [u64; 9] =
        [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let each = |byte: u8| u64::from_ne_bytes([byte; 8]);
    let sign = usize::from(*text.first()? == b'-');
    let (mut value, mut end) = (0u64, sign);
    loop {
        let bytes = u64::from_le_bytes(*text.get(end..)?.first_chunk()?) ^ each(b'0');
        // A digit is now below 10, and any other byte gets its top bit set.
        let others = (bytes.wrapping_add(each(0x76)) | bytes) & each(0x80);
        let count = (others.trailing_zeros() / 8) as usize;
        let digits = bytes.unbounded_shl(64 - 8 * count as u32);
        let pairs = (digits.wrapping_mul(10) + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs.wrapping_mul(100) + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
        let all = (fours.wrapping_mul(10_000) + (fours >> 32)) & 0xffff_ffff;
        value = value.wrapping_mul(POWERS[count]).wrapping_add(all);
        end += count;
        if count < 8 {
            break;
        }
    }
    let is_whole = (1..=18).contains(&(end - sign)) && text[end].is_ascii_whitespace();
    is_whole.then(|| (if sign == 1 { -(value as i64) } else { value as i64 }, end))
}

#[cfg(test)]
mod tests {
    use super::{NumberFault::*, *};

    #[test]
    fn a_leading_integer_is_what_parsing_gives() {
        for length in 0..=20 {
            for (sign, end) in
                [("", " "), ("-", "\r"), ("", ":"), ("", "/"), ("-", "é"), ("+", " ")]
            {
                let word = format!("{sign}{}", &"90817263549999999999"[..length]);
                let is_plain = length <= 18 && sign != "+" && end.trim().is_empty();
                let parsed = word.parse().ok().filter(|_| is_plain).map(|it| (it, word.len()));
                assert_eq!(leading_integer(format!("{word}{end}12345678").as_bytes()), parsed);
            }
        }
    }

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
