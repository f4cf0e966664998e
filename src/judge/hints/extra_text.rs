//! The right answer, with a prompt or a label around it.

use super::{Failing, Hint};

/// Prompts are short; this keeps the search quick on a flood of output.
const LONGEST_OUTPUT: usize = 1 << 20;

pub(super) fn hint(failing: &Failing) -> Option<Hint> {
    failing.outcome.difference.as_ref()?;
    let output =
        failing.outcome.output.as_deref().filter(|output| output.len() <= LONGEST_OUTPUT)?;
    extra(&String::from_utf8_lossy(output), &String::from_utf8_lossy(failing.answer.as_ref()?))
        .map(Hint::ExtraText)
}

/// Runs of digits, runs of letters and single marks, so that `n=4` is three pieces.
fn pieces(text: &str) -> Vec<&str> {
    let is_letter = |byte: u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let same =
        |a: &u8, b: &u8| a.is_ascii_digit() && b.is_ascii_digit() || is_letter(*a) && is_letter(*b);
    let runs = text.as_bytes().chunk_by(same).filter_map(|run| str::from_utf8(run).ok());
    runs.filter(|run| !run.trim().is_empty()).collect()
}

/// What `output` has besides `answer`, if that is words and not more results.
fn extra(output: &str, answer: &str) -> Option<String> {
    let (all, wanted) = (pieces(output), pieces(answer));
    let mut left = &wanted[..];
    let mut extra = Vec::new();
    // From the end, since prompts come first and may hold numbers, as `a[1]=` does.
    for (at, piece) in all.iter().enumerate().rev() {
        let is_label =
            matches!(all.get(at + 1), Some(&("]" | "=" | ":"))) && !wanted.contains(&all[at + 1]);
        match left.split_last() {
            Some((last, rest)) if last == piece && !is_label => left = rest,
            _ if (piece.starts_with(|c: char| c.is_ascii_digit()) && !is_label)
                || *piece == "-" && all.get(at + 1) == wanted.get(left.len()) =>
            {
                return None;
            }
            _ => extra.push(*piece),
        }
    }
    let is_prose = |piece: &&str| {
        ["=", ":"].contains(piece) || piece.contains(char::is_lowercase) && !wanted.contains(piece)
    };
    let first = extra
        .last()
        .filter(|_| !wanted.is_empty() && left.is_empty() && extra.iter().any(is_prose))?;
    let start = first.as_ptr().addr() - output.as_ptr().addr();
    Some(output[start..].lines().next()?.trim_end().to_owned())
}

#[cfg(test)]
mod tests {
    use super::extra;

    #[test]
    fn prompts_and_labels_are_extra_text() {
        for output in
            ["n=4", "Dati n: a[1]=a[4]=Raspunsul este 4.", "4\nPress any key", "Numarul 1: 4"]
        {
            assert!(extra(output, "4\n").is_some(), "{output}");
        }
        assert_eq!(extra("1 2\nsuma este 3", "1 2\n3").as_deref(), Some("suma este 3"));
    }

    #[test]
    fn a_wrong_answer_is_not() {
        for (output, answer) in [
            ("x=14", "4"),
            ("x=-4", "4"),
            ("a[4]=7", "4"),
            ("4 4", "4"),
            ("abc", "\n"),
            ("NU DA", "DA"),
            ("Merry Christmas!", "Merry Christmas"),
        ] {
            assert_eq!(extra(output, answer), None, "{output}");
        }
    }
}
