//! Compares an output with the answer, and finds where they first differ.

use super::tokens;
use crate::problem::{Compare, Manifest, Site};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Yardstick {
    /// As `diff -bB` does on Kilonova and infoarena: line by line, ignoring blank lines, blanks at
    /// a line's end and the width of a gap. A gap at a line's start counts.
    Lines,
    /// As CMS does: line by line, where a blank line counts, and no gap does.
    Rows,
    Tokens,
    /// Tokens, where numbers may be off by this much, absolutely or relatively.
    Reals(f64),
}

/// The first place where an output is wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Difference {
    /// In the output, from 1.
    pub(crate) line: usize,
    /// Which token of that line, from 1.
    pub(crate) token: usize,
    /// The two lines around that token; `None` where there is no line left.
    pub(crate) got: Option<String>,
    pub(crate) expected: Option<String>,
    /// Every token is right, and only the blanks between them are not.
    pub(crate) is_layout_only: bool,
}

pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// A token, and where it stands.
struct PlacedToken<'a> {
    text: &'a [u8],
    whole_line: &'a [u8],
    line: usize,
    place: usize,
}

fn placed(text: &[u8]) -> impl Iterator<Item = PlacedToken<'_>> {
    (1..).zip(text.split(|&byte| byte == b'\n')).flat_map(|(line, whole_line)| {
        (1..).zip(tokens(whole_line)).map(move |(place, text)| PlacedToken {
            text,
            whole_line,
            line,
            place,
        })
    })
}

impl PlacedToken<'_> {
    /// Whether it starts its line, and whether that line is indented.
    fn layout(&self) -> Option<bool> {
        (self.place == 1).then(|| is_space(self.whole_line[0]))
    }

    /// Its line, cut down to where it starts to differ from `other`.
    fn in_context(&self, other: Option<&PlacedToken>) -> String {
        const BEFORE: usize = 24;
        const AFTER: usize = 40;
        let line = self.whole_line.strip_suffix(b"\r").unwrap_or(self.whole_line);
        let other = other.map_or(&[][..], |other| other.text);
        let shared = self.text.iter().zip(other).take_while(|(own, other)| own == other).count();
        let at = self.text.as_ptr().addr() - line.as_ptr().addr() + shared;
        let start = line[..at.saturating_sub(BEFORE)].iter().rposition(|&byte| is_space(byte));
        let start = start.map_or(0, |space| space + 1).max(at.saturating_sub(2 * BEFORE));
        let end = line.len().min(at + AFTER);
        let mark = |is_cut: bool| if is_cut { "…" } else { "" };
        format!(
            "{}{}{}",
            mark(start > 0),
            String::from_utf8_lossy(&line[start..end]),
            mark(end < line.len())
        )
    }
}

impl Yardstick {
    fn matches(self, got: &[u8], expected: &[u8]) -> bool {
        let real =
            |token| str::from_utf8(token).ok()?.parse::<f64>().ok().filter(|real| real.is_finite());
        got == expected
            || matches!((self, real(got), real(expected)), (Self::Reals(tolerance), Some(got), Some(expected))
                // The factor forgives the rounding of a difference that is exactly the tolerance.
                if (got - expected).abs() <= tolerance * expected.abs().max(1.0) * (1.0 + 1e-9))
    }

    fn first_difference(self, output: &[u8], answer: &[u8]) -> Option<Difference> {
        if output.trim_ascii_end() == answer.trim_ascii_end() {
            return None;
        }
        let mut outputs = placed(output);
        let mut answers = placed(answer);
        let mut last = None;
        let is_by_lines = matches!(self, Self::Lines | Self::Rows);
        loop {
            let (got, expected) = match (outputs.next(), answers.next()) {
                (None, None) => return None,
                (Some(got), Some(expected))
                    if self.matches(got.text, expected.text)
                        && (self != Self::Lines || got.layout() == expected.layout())
                        && (self != Self::Rows || got.line == expected.line) =>
                {
                    last = Some((got, expected));
                    continue;
                }
                pair => pair,
            };
            // Where only one side goes on in the same line, show that line of both.
            let goes_on =
                |token: &Option<PlacedToken>| token.as_ref().is_some_and(|token| token.place > 1);
            let (last_got, last_expected) = last.unzip();
            let (got, expected, past_end) = match (goes_on(&got), goes_on(&expected)) {
                (false, true) if is_by_lines || got.is_none() => (last_got, expected, 1),
                (true, false) if is_by_lines || expected.is_none() => (got, last_expected, 0),
                _ => (got, expected, 0),
            };
            let after_last_line = || placed(output).last().map_or(1, |token| token.line + 1);
            return Some(Difference {
                line: got.as_ref().map_or_else(after_last_line, |token| token.line),
                token: got.as_ref().map_or(1, |token| token.place + past_end),
                got: got.as_ref().map(|token| token.in_context(expected.as_ref())),
                expected: expected.as_ref().map(|token| token.in_context(got.as_ref())),
                is_layout_only: tokens(output).eq(tokens(answer)),
            });
        }
    }
}

/// `Err` if `output` is not right by the problem's comparison, with the place where that shows, if
/// there is one place.
pub(super) fn compare(
    manifest: &Manifest,
    output: &[u8],
    answer: &[u8],
) -> Result<(), Option<Difference>> {
    let as_it_is = compare_exactly(manifest, output, answer);
    if manifest.ignore_case && as_it_is.is_err() {
        return compare_exactly(
            manifest,
            &output.to_ascii_lowercase(),
            &answer.to_ascii_lowercase(),
        );
    }
    as_it_is
}

fn compare_exactly(
    manifest: &Manifest,
    output: &[u8],
    answer: &[u8],
) -> Result<(), Option<Difference>> {
    let yardstick = match (manifest.tolerance, manifest.compare, manifest.site) {
        (Some(tolerance), ..) => Yardstick::Reals(tolerance),
        (None, None, Some(Site::Cms)) => Yardstick::Rows,
        (None, None | Some(Compare::Lines), _) => Yardstick::Lines,
        (None, Some(_), _) => Yardstick::Tokens,
    };
    let differs = |output, answer| {
        yardstick.first_difference(output, answer).map_or(Ok(()), |it| Err(Some(it)))
    };
    match manifest.compare {
        Some(Compare::AnyOrder) => is_reordering(output, answer).then_some(()).ok_or(None),
        Some(Compare::LinesAnyOrder) => has_same_lines(output, answer).then_some(()).ok_or(None),
        Some(Compare::FirstLine) => differs(first_line(output), first_line(answer)),
        Some(Compare::Lines | Compare::Tokens) | None => differs(output, answer),
    }
}

/// Whether `output` is what a person meant by typing `answer`, who takes no care of lines, capital
/// letters, or the last decimals of a real.
pub(crate) fn is_as_typed(output: &[u8], answer: &[u8]) -> bool {
    let matches = |(got, typed): (&[u8], &[u8])| {
        let real =
            |token: &[u8]| String::from_utf8_lossy(token).replace(',', ".").parse::<f64>().ok();
        let decimals = typed.iter().rev().position(|byte| b".,".contains(byte)).unwrap_or(9);
        let is_near = real(got)
            .zip(real(typed))
            .is_some_and(|(got, typed)| (got - typed).abs() < 0.1f64.powi(decimals as i32));
        got.eq_ignore_ascii_case(typed) || got.contains(&b'.') && is_near
    };
    tokens(output).count() == tokens(answer).count()
        && tokens(output).zip(tokens(answer)).all(matches)
}

/// The comparison that would take `output`, the strictest first.
pub(super) fn that_takes(output: &[u8], answer: &[u8]) -> Option<Compare> {
    let has_more = |text: &[u8]| first_line(text).len() < text.trim_ascii().len();
    let starts_alike =
        has_more(answer) && tokens(first_line(output)).eq(tokens(first_line(answer)));
    let fits = [
        (Compare::LinesAnyOrder, has_same_lines(output, answer)),
        (Compare::AnyOrder, is_reordering(output, answer)),
        (Compare::FirstLine, starts_alike),
    ];
    fits.into_iter().find_map(|(compare, fits)| fits.then_some(compare))
}

/// Whether `output` has more blanks than pbinfo's help pages say that it forgives.
pub(crate) fn has_spare_blanks(output: &[u8], answer: &[u8]) -> bool {
    let has_run = |text: &[u8]| text.windows(2).any(|pair| pair == b"  ");
    let end = &output[output.trim_ascii_end().len()..];
    has_run(output) && !has_run(answer) || end.iter().filter(|&&byte| byte == b'\n').count() > 2
}

fn first_line(text: &[u8]) -> &[u8] {
    text.trim_ascii_start().split(|&byte| byte == b'\n').next().unwrap_or_default()
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items
}

fn is_reordering(output: &[u8], answer: &[u8]) -> bool {
    sorted(tokens(output)) == sorted(tokens(answer))
}

fn has_same_lines(output: &[u8], answer: &[u8]) -> bool {
    fn lines(text: &[u8]) -> Vec<Vec<&[u8]>> {
        let all = text.split(|&byte| byte == b'\n').map(|line| tokens(line).collect::<Vec<_>>());
        sorted(all.filter(|line| !line.is_empty()))
    }
    lines(output) == lines(answer)
}

/// Whether the two differ only in reals, each by about one in its last decimal at most.
pub(super) fn differs_in_rounding(output: &[u8], answer: &[u8]) -> bool {
    let are_near = |(own, other): (&[u8], &[u8])| {
        let real = |word| str::from_utf8(word).ok()?.parse::<f64>().ok();
        let decimals = |word: &[u8]| word.iter().rev().position(|&byte| byte == b'.');
        let fewest = decimals(own).into_iter().chain(decimals(other)).min().filter(|&it| it > 0)?;
        Some((real(own)? - real(other)?).abs() < 1.5 * 0.1_f64.powi(fewest as i32))
    };
    let mut differing =
        tokens(output).zip(tokens(answer)).filter(|(own, other)| own != other).peekable();
    tokens(output).count() == tokens(answer).count()
        && differing.peek().is_some()
        && differing.all(|pair| are_near(pair) == Some(true))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_last_decimal_is_told_from_another_number() {
        let pairs = [
            ("2.001480", "2.001479"),
            ("0 1", "0.000 1"),
            ("4.472", "4.47214"),
            ("2", "2.50"),
            ("3", "4"),
            ("1.5 2", "1.5"),
        ];
        let near = pairs.map(|(own, other)| differs_in_rounding(own.as_bytes(), other.as_bytes()));
        assert_eq!(near, [true, true, true, false, false, false]);
    }

    fn accepts(rule: Yardstick, output: &str, answer: &str) -> bool {
        rule.first_difference(output.as_bytes(), answer.as_bytes()).is_none()
    }

    #[test]
    fn lines_agree_with_a_plain_model_of_diff() {
        let model = |text: &str| -> Vec<String> {
            let lines = text.split('\n').filter(|line| !line.trim().is_empty());
            let gap = |line: &str| if line.starts_with(char::is_whitespace) { " " } else { "" };
            lines
                .map(|line| {
                    gap(line).to_owned() + &line.split_whitespace().collect::<Vec<_>>().join(" ")
                })
                .collect()
        };
        let mut random = crate::testing::seeded(1);
        for _ in 0..50_000 {
            let mut text = || {
                (0..random.below(6))
                    .map(|_| random.pick(&["1", "1", "2", " ", "\t", "\n", "\r\n"]))
                    .collect::<String>()
            };
            let (output, answer) = (text(), text());
            assert_eq!(
                accepts(Yardstick::Lines, &output, &answer),
                model(&output) == model(&answer),
                "{output:?} {answer:?}"
            );
        }
    }

    #[test]
    fn rows_agree_with_a_plain_model_of_cms() {
        let model = |text: &str| -> Vec<Vec<String>> {
            text.trim_end()
                .lines()
                .map(|line| line.split_whitespace().map(str::to_owned).collect())
                .collect()
        };
        let mut random = crate::testing::seeded(2);
        for _ in 0..20_000 {
            let mut text = || {
                (0..random.below(6))
                    .map(|_| random.pick(&["1", "1", "2", " ", "\n", "\r\n"]))
                    .collect::<String>()
            };
            let (output, answer) = (text(), text());
            assert_eq!(
                accepts(Yardstick::Rows, &output, &answer),
                model(&output) == model(&answer),
                "{output:?} {answer:?}"
            );
        }
    }

    #[test]
    fn the_strictest_comparison_that_takes_an_output_is_found() {
        for (output, expected) in [
            ("3 4\r\n1  2", Some(Compare::LinesAnyOrder)),
            ("2 1\n3 4", Some(Compare::AnyOrder)),
            ("1 2\n5 6", Some(Compare::FirstLine)),
            ("1 1\n3 4", None),
        ] {
            assert_eq!(that_takes(output.as_bytes(), b"1 2\n3 4\n"), expected, "{output:?}");
            let manifest = Manifest { compare: expected, ..Manifest::default() };
            assert_eq!(
                compare(&manifest, output.as_bytes(), b"1 2\n3 4\n").is_ok(),
                expected.is_some()
            );
        }
    }

    #[test]
    fn a_typed_answer_is_read_kindly() {
        for (output, typed, is_same) in [
            ("1\nDA", "1 da", true),
            ("0.3333", "0,33", true),
            ("2.00", "2", true),
            ("2.5", "2", false),
            ("12", "1 2", false),
            ("3", "2", false),
        ] {
            assert_eq!(
                is_as_typed(output.as_bytes(), typed.as_bytes()),
                is_same,
                "{output} {typed}"
            );
        }
    }

    #[test]
    fn tokens_ignore_layout_and_reals_allow_their_tolerance() {
        assert!(
            accepts(Yardstick::Tokens, " 1\n2", "1 2\n") && !accepts(Yardstick::Tokens, "da", "DA")
        );
        for (output, is_right) in
            [("0.501 1000.9", true), ("0.502 1000", false), ("nan 1000", false), ("0.5", false)]
        {
            assert_eq!(accepts(Yardstick::Reals(0.001), output, "0.5 1000"), is_right, "{output}");
        }
    }

    #[test]
    fn a_long_word_is_shown_where_it_differs() {
        let word = "a".repeat(300);
        let found =
            Yardstick::Lines.first_difference(word.as_bytes(), format!("{word}b").as_bytes());
        let end = format!("…{}", &word[..48]);
        assert_eq!(
            found.map(|it| (it.got, it.expected)),
            Some((Some(end.clone()), Some(end + "b")))
        );
    }

    #[test]
    fn a_short_line_is_shown_beside_the_long_one() {
        let found = Yardstick::Lines.first_difference(b"7\n1 2\n3\n", b"7\n1 2 3\n").unwrap();
        let (got, expected) = (Some("1 2".to_owned()), Some("1 2 3".to_owned()));
        assert_eq!(found, Difference { line: 2, token: 3, got, expected, is_layout_only: true });
    }
}
