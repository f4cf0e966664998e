//! Outputs that are suspect even with no answer to compare them with.

use super::tokens;
use crate::problem::Problem;

/// What is left in a variable that starts as "very large" and is never lowered.
const SENTINELS: [&str; 8] = [
    "2147483647",
    "2147483648",
    "4294967295",
    "1061109567",
    "2000000000",
    "9223372036854775807",
    "9223372036854775808",
    "18446744073709551615",
];
/// From so many digits on, 1000… and 999… are taken for such a start too.
const SENTINEL_DIGITS: usize = 7;

/// The most suspect first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Oddity {
    NotANumber,
    Sentinel,
    Negative,
    Nothing,
    /// Every example's answer has the same number of values, and this has another.
    Shape,
}

/// What the problem's answers are known to look like.
pub(crate) struct Usual {
    /// A value that the statement names, such as -1 for "no solution", is expected.
    statement: String,
    answers: Vec<String>,
}

impl Usual {
    pub(crate) fn of(problem: &Problem) -> Self {
        let text = |path: &str| problem.text(path).ok()?;
        let examples = problem.examples().into_iter().flatten();
        Self {
            statement: ["statement.ro.md", "statement.en.md"]
                .into_iter()
                .filter_map(text)
                .collect(),
            answers: examples.filter_map(|example| text(&example.answer?)).collect(),
        }
    }

    pub(super) fn mentions(&self, word: &str) -> bool {
        self.statement.contains(word)
    }

    pub(crate) fn oddity(&self, input: &[u8], output: &[u8]) -> Option<Oddity> {
        let output = String::from_utf8_lossy(output);
        let is_expected = |value: &str| {
            tokens(input).any(|given| given == value.as_bytes())
                || self.answers.iter().any(|answer| answer.split_whitespace().any(|it| it == value))
        };
        let has_minus = input.contains(&b'-') || self.answers.iter().any(|it| it.contains('-'));
        let of_value = |value: &str| {
            let digits = value.strip_prefix('-').unwrap_or(value);
            let is_round = digits.len() >= SENTINEL_DIGITS
                && (digits.trim_end_matches('0') == "1" || digits.bytes().all(|it| it == b'9'));
            let oddity = match digits {
                "nan" | "inf" => Some(Oddity::NotANumber),
                _ if is_round || SENTINELS.contains(&digits) => Some(Oddity::Sentinel),
                _ if has_minus || self.statement.contains(value) => None,
                _ => (value != digits && digits.parse::<f64>().is_ok()).then_some(Oddity::Negative),
            };
            // Asked last, since it reads the whole input.
            oddity.filter(|_| !is_expected(value))
        };
        let count = output.split_whitespace().count();
        let counts = || self.answers.iter().map(|answer| answer.split_whitespace().count());
        let is_short =
            counts().max() == counts().min() && counts().all(|usual| usual <= 2 && usual != count);
        let is_named =
            self.statement.contains(output.trim()) && output.contains(char::is_alphabetic);
        let of_whole = match count {
            _ if self.answers.is_empty() => None,
            0 => counts().all(|usual| usual > 0).then_some(Oddity::Nothing),
            _ => (is_short && !is_named).then_some(Oddity::Shape),
        };
        output
            .split(|it: char| it.is_whitespace() || it == '/')
            .take(100)
            .filter_map(of_value)
            .chain(of_whole)
            .min()
    }
}

#[cfg(test)]
mod tests {
    use super::{Oddity::*, *};

    #[test]
    fn only_what_neither_the_statement_nor_the_examples_show_is_odd() {
        let usual = Usual {
            statement: "Se afișează -1 sau NU EXISTA.".into(),
            answers: vec!["12\n".into()],
        };
        for (input, output, expected) in [
            ("5", "7", None),
            ("5", "-1", None),
            ("5", "NU EXISTA\n", None),
            ("5", "-2", Some(Negative)),
            ("-5", "-2", None),
            ("5", "-nan", Some(NotANumber)),
            ("5", "2147483647", Some(Sentinel)),
            ("5", "999999999", Some(Sentinel)),
            ("10000000", "10000000", None),
            ("5", " \n", Some(Nothing)),
            ("5", "1 2", Some(Shape)),
        ] {
            assert_eq!(usual.oddity(input.as_bytes(), output.as_bytes()), expected, "{output}");
        }
    }
}
