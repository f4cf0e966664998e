//! The block scanner for any processor: one byte at a time.

use super::MOST_DIGITS;

pub(super) fn scan(text: &[u8], least: u64, values: &mut Vec<u64>) -> Option<u64> {
    values.clear();
    let mut at = 0;
    let mut line_ends = 0;
    while let Some(&byte) = text.get(at) {
        if byte.is_ascii_digit() {
            let start = at;
            let mut value = 0u64;
            while let Some(&digit @ b'0'..=b'9') = text.get(at) {
                value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
                at += 1;
            }
            // Nineteen digits cannot wrap, so only longer numbers are checked.
            let fits = at - start <= 19
                || at - start <= MOST_DIGITS
                    && crate::text::number::natural(&text[start..at]).is_ok();
            if !fits || value < least {
                return None;
            }
            values.push(value);
            continue;
        }
        match byte {
            b' ' | b'\t' => {}
            b'\n' if at > 0 && text[at - 1] == b'\r' => {}
            b'\n' | b'\r' => line_ends += 1,
            _ => return None,
        }
        at += 1;
    }
    Some(line_ends)
}
