//! A number as statements write it: `1.000.000`, `32,767`, `2,5`, `2e9`, `100k`.

const ORDER_SIGNS: [char; 5] = ['<', '>', '≤', '≥', '='];

/// The digits of the number at `start` in `text`, with a point before any decimals, and its length.
pub(super) fn read(text: &str, start: usize) -> (String, usize) {
    let (before, rest) = text.split_at(start);
    let (digits, length) = with_commas(before, rest).unwrap_or_else(|| with_marks(rest));
    let (zeros, suffix) = scale(text, &rest[length..], &digits).unwrap_or((0, 0));
    (shifted(&digits, zeros), length + suffix)
}

/// `digits` times ten to the power of `zeros`.
pub(super) fn shifted(digits: &str, zeros: usize) -> String {
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    if zeros == 0 {
        return digits.to_owned();
    }
    let (moved, left) = decimals.split_at(zeros.min(decimals.len()));
    let whole = format!("{whole}{moved:0<zeros$}");
    let whole = &whole[(whole.len() - whole.trim_start_matches('0').len()).min(whole.len() - 1)..];
    if left.is_empty() { whole.to_owned() } else { format!("{whole}.{left}") }
}

/// Whether `letter` stands by itself somewhere in `text`, in either case.
pub(super) fn has_name(text: &str, letter: &str) -> bool {
    text.split(|it: char| !it.is_alphanumeric()).any(|word| word.eq_ignore_ascii_case(letter))
}

fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

/// The zeros that `e9` or `k` adds to `digits`, and its length at the start of `after`.
fn scale(text: &str, after: &str, digits: &str) -> Option<(usize, usize)> {
    let (zeros, length) = match after.as_bytes() {
        [b'e' | b'E', next, ..] => {
            let sign = usize::from(*next == b'+');
            let exponent = leading_digits(&after[1 + sign..]);
            (exponent.parse().ok().filter(|&zeros| zeros <= 18)?, 1 + sign + exponent.len())
        }
        // `2k` is more often an even number.
        [b'k' | b'K', ..] if digits.len() > 1 && !has_name(text, "k") => (3, 1),
        [b'M', ..] if digits.len() > 1 && !has_name(text, "m") => (6, 1),
        _ => return None,
    };
    (digits.len() <= 4 && !after[length..].starts_with(char::is_alphanumeric))
        .then_some((zeros, length))
}

/// A bound, where a comma between digits cannot part two values: `n ≤ 32,767`, `0,5 ≤ x`.
fn with_commas(before: &str, text: &str) -> Option<(String, usize)> {
    let run = &text[..text.bytes().take_while(|it| it.is_ascii_digit() || *it == b',').count()];
    let run = run.trim_end_matches(',');
    let (before, after) = (before.trim_end_matches([' ', '-']), &text[run.len()..]);
    let closes =
        ["<", ">", "≤", "≥", "<=", ">=", " mult", " decât", " decat", " maxim", " maximum"]
            .iter()
            .any(|lead| before.ends_with(lead));
    let opens = after.trim_start_matches(' ').starts_with(ORDER_SIGNS);
    let is_whole_bound = match opens {
        true => before.is_empty() || before.ends_with('\n'),
        false => closes && !after.starts_with(|it: char| it.is_alphabetic() || "^%".contains(it)),
    };
    let (first, groups) = run.split_once(',').filter(|_| is_whole_bound)?;
    if first != "0" && first.len() <= 3 && groups.split(',').all(|group| group.len() == 3) {
        let digits = run.replace(',', "");
        // `3,141` is more likely a real, and `32,767` is not.
        let is_usual =
            |it: u64| it.is_multiple_of(100) || it.is_power_of_two() || (it + 1).is_power_of_two();
        if digits.len() > 5 || groups.starts_with('0') || digits.parse().is_ok_and(is_usual) {
            return Some((digits, run.len()));
        }
    }
    (!groups.contains(',') && (groups.len() <= 3 || first == "0"))
        .then(|| (run.replace(',', "."), run.len()))
}

/// With its thousands marked in any of the usual ways.
fn with_marks(text: &str) -> (String, usize) {
    let digits_at = |at: usize| text.get(at..).map_or(0, |rest| leading_digits(rest).len());
    let mut length = digits_at(0);
    let mut digits = text[..length].to_owned();
    // "1000 000" lacks only its first mark.
    let is_round =
        length <= 6 && text.get(length + 1..).is_some_and(|rest| rest.starts_with("000"));
    let is_groupable = (length <= 3 || is_round) && digits != "0";
    loop {
        let gap = text[length..].bytes().take_while(|&byte| byte == b' ').count();
        let mark = text.as_bytes().get(length);
        // LaTeX puts a space after the mark.
        let is_spaced = [". 000", ", 000"].iter().any(|it| text[length..].starts_with(it))
            && digits_at(length + 2) == 3;
        let next = length + gap.max(1 + usize::from(is_spaced && !digits.starts_with('0')));
        let group = text.get(next..next + 3).filter(|_| is_groupable && digits_at(next) >= 3);
        // `[1,100]` is a pair, and `1,000` is not. More digits are the next item, run into this one.
        let is_mark = |group: &&str| match mark {
            Some(b'.' | b'\'' | b'_') => true,
            Some(b',') => {
                group.starts_with('0') || digits.len() > 3 || text[next + 3..].starts_with(",0")
            }
            _ => gap > 0 && (digits_at(next) == 3 || group.starts_with('0')),
        };
        let Some(group) = group.filter(is_mark) else { break };
        (digits, length) = (digits + group, next + 3);
    }
    let has_decimals = text[length..].starts_with('.') && !text[length..].starts_with(".10^");
    if digits.len() == length && has_decimals && digits_at(length + 1) > 0 && length < 4 {
        length += 1 + digits_at(length + 1);
        digits = text[..length].to_owned();
    }
    (digits, length)
}

#[cfg(test)]
mod tests {
    use crate::statement::reader::passage::tests::keys;

    #[test]
    fn thousands_are_marked_with_dots_spaces_or_commas() {
        assert_eq!(
            keys("1.000.000 și 20 000, 3,000 [1,100] 0.125"),
            "1000000|si|20000|,|3000|[|1|,|100|]|0.125|"
        );
    }

    #[test]
    fn the_first_mark_of_a_round_number_may_be_missing() {
        assert_eq!(keys("1000.000 și 2000 000 000, 1500 200"), "1000000|si|2000000000|,|1500|200|");
    }

    #[test]
    fn a_comma_between_two_bounds_is_in_no_number() {
        assert_eq!(keys("n≤100,100≤m"), "n|<=|100|,|100|<=|m|");
        assert_eq!(keys("n≤9,2n≤m"), "n|<=|9|,|2|n|<=|m|");
        assert_eq!(keys("c=1,2 sau 3"), "c|=|1|,|2|sau|3|");
    }

    #[test]
    fn shifting_the_point_is_multiplying() {
        for hundredths in 0..1200u64 {
            let written = format!("{}.{:02}", hundredths / 100, hundredths % 100);
            assert_eq!(super::shifted(&written, 5), (hundredths * 1000).to_string());
        }
        assert_eq!(super::shifted("0.125", 1), "1.25");
    }
}
