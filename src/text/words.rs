//! Splits text into values, forgiving whatever editors and web pages put between them.

use std::ops::Range;

/// The length of the blank character that `text` starts with, or 0.
///
/// Besides Unicode's white space these are blank: Ctrl-Z, zero-width marks, and the no-break
/// space of the Windows code pages.
pub(crate) fn blank_len(text: &[u8]) -> usize {
    match text {
        [b' ' | b'\t'..=b'\r' | 0x1a | 0xa0, ..] => 1,
        [0xc2, 0x85 | 0xa0, ..] => 2,
        [0xe2, 0x80, 0x80..=0x8f | 0xa8 | 0xa9 | 0xaf, ..]
        | [0xe2, 0x81, 0x9f | 0xa0, ..]
        | [0xe3, 0x80, 0x80, ..]
        | [0xef, 0xbb, 0xbf, ..] => 3,
        _ => 0,
    }
}

/// The next run of characters that are not blank, at `from` or after it.
pub(crate) fn next_word(text: &[u8], from: usize) -> Option<Range<usize>> {
    let mut start = from;
    while let blank @ 1.. = blank_len(&text[start..]) {
        start += blank;
    }
    let mut end = start;
    let is_printable =
        |bytes: &&[u8; 16]| bytes.iter().fold(true, |all, it| all & it.is_ascii_graphic());
    end += 16 * text[start..].as_chunks().0.iter().take_while(is_printable).count();
    while end < text.len() && blank_len(&text[end..]) == 0 {
        // Whole characters, since the second byte of `à` is that of a no-break space.
        let is_lead = text[end] >= 0xc2;
        end += 1;
        while is_lead && text.get(end).is_some_and(|byte| byte & 0xc0 == 0x80) {
            end += 1;
        }
    }
    (start < end).then_some(start..end)
}

pub(crate) fn is_list_mark(byte: &u8) -> bool {
    matches!(byte, b',' | b';')
}

/// The next thing written where a number belongs, at `from` or after it.
///
/// Commas and semicolons separate numbers too, except in a word such as `1,000`, which is
/// returned whole because it has two readings.
pub(crate) fn next_number(text: &[u8], mut from: usize) -> Option<Range<usize>> {
    // No word this long is a number with its thousands marked; the cap keeps `1,2,3,…` linear.
    const WINDOW: usize = 64;
    loop {
        let blank = blank_len(&text[from..]);
        match text.get(from)? {
            _ if blank > 0 => from += blank,
            byte if is_list_mark(byte) => from += 1,
            _ => break,
        }
    }
    let digits = text[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    if text.get(from + digits).is_none_or(u8::is_ascii_whitespace) {
        return Some(from..from + digits);
    }
    if from == 0 || !is_list_mark(&text[from - 1]) {
        let word = &text[next_word(&text[..text.len().min(from + WINDOW)], from)?];
        let word = word.strip_suffix(b",").or(word.strip_suffix(b";")).unwrap_or(word);
        if super::number::has_thousands_marks(word, b',') {
            return Some(from..from + word.len());
        }
    }
    let ends_piece = |byte: &u8| is_list_mark(byte) || byte.is_ascii_whitespace();
    let mut end = from + digits;
    if blank_len(&text[end..]) == 0 {
        end += text[end..].iter().take_while(|byte| !ends_piece(byte)).count();
    }
    next_word(&text[..end], from)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(text: &str) -> Vec<&str> {
        let first = next_number(text.as_bytes(), 0);
        std::iter::successors(first, |last| next_number(text.as_bytes(), last.end))
            .map(|range| &text[range])
            .collect()
    }

    #[test]
    fn commas_separate_unless_they_could_mark_thousands() {
        assert_eq!(numbers("5, 9,17;3"), ["5", "9", "17", "3"]);
        assert_eq!(numbers("5,9,29,101"), ["5", "9", "29", "101"]);
        assert_eq!(numbers("1,000, 2,500,000"), ["1,000", "2,500,000"]);
    }

    #[test]
    fn a_letter_is_never_cut_in_two() {
        assert_eq!(numbers("1\u{a0}là\u{202f}2\u{1a}"), ["1", "là", "2"]);
    }
}
