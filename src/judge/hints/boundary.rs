//! Hints from the boundary that shrinking found: right up to some value, or up to some count.

use super::{Failing, Hint};
use crate::format::Format;
use crate::judge::{Arena, JudgeError, Submission, tokens};

/// A type that gives out past `most`, and the words that show it is used, where it may not be.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct NumberType {
    pub(crate) name: &'static str,
    pub(crate) most: i128,
    spellings: &'static [&'static str],
}

const TYPES: [NumberType; 7] = [
    NumberType { name: "short", most: i16::MAX as i128, spellings: &["short", "16_t", "i16"] },
    NumberType {
        name: "unsigned short",
        most: u16::MAX as i128,
        spellings: &["short", "16_t", "u16"],
    },
    NumberType { name: "float", most: 1 << 24, spellings: &["float", "f32"] },
    NumberType { name: "int", most: i32::MAX as i128, spellings: &[] },
    NumberType { name: "unsigned int", most: u32::MAX as i128, spellings: &[] },
    NumberType {
        name: "double",
        most: 1 << 53,
        spellings: &["double", "float", "f64", "pow", "sqrt", " / "],
    },
    NumberType { name: "long long", most: i64::MAX as i128, spellings: &[] },
];
/// A value may be used a few steps from where it is read, as in `a - 1`.
const NEAR: i128 = 4;
/// An array's neighbours in memory can hide the first few stray writes.
const SLACK: usize = 32;
/// A shorter array is more likely a table than a place for the input.
const LEAST_ARRAY: usize = 50;

fn value_of(token: &[u8]) -> Option<i128> {
    str::from_utf8(token).ok()?.parse().ok()
}

/// `input` with each integer changed by `change`.
pub(super) fn with_values(input: &[u8], change: impl Fn(i128) -> i128) -> Vec<u8> {
    let changed = |piece: &[u8]| match value_of(piece).map(|old| (old, change(old))) {
        Some((old, new)) if new != old => new.to_string().into_bytes(),
        _ => piece.to_vec(),
    };
    let pieces = input.chunk_by(|a, b| a.is_ascii_whitespace() == b.is_ascii_whitespace());
    pieces.flat_map(changed).collect()
}

pub(super) fn largest_value(input: &[u8]) -> Option<i128> {
    tokens(input).filter_map(value_of).max_by_key(|value| value.unsigned_abs())
}

/// The input's largest value is just past a type's limit, and with one just inside it all is well.
pub(super) fn of_value(
    arena: &Arena,
    submission: &Submission,
    format: &Format,
    failing: &Failing,
) -> Result<Option<Hint>, JudgeError> {
    let source = String::from_utf8_lossy(&submission.source.bytes);
    let is_used = |kind: &&NumberType| {
        if submission.source.language.habits().has_unbounded_integers {
            return kind.name == "double";
        }
        kind.spellings.is_empty() || kind.spellings.iter().any(|word| source.contains(word))
    };
    let Some(largest) = largest_value(&failing.input) else { return Ok(None) };
    let is_just_past =
        |kind: &&NumberType| (1..=NEAR).contains(&(largest.saturating_abs() - kind.most));
    let Some(&kind) = TYPES.iter().filter(is_used).find(is_just_past) else {
        return Ok(of_answer(failing, TYPES.iter().filter(is_used)));
    };
    for inside in (0..NEAR).map(|step| (kind.most - step) * largest.signum()) {
        let input = with_values(&failing.input, |old| if old == largest { inside } else { old });
        if format.validate(&input, false).is_ok()
            && let Some(answer) = arena.answer_in_time(&input)?.ok()
            && arena.trial(submission, &input, Some(&answer))?.is_accepted()
        {
            return Ok(Some(Hint::ValuePastType { kind, right_at: inside, wrong_at: largest }));
        }
    }
    Ok(of_answer(failing, TYPES.iter().filter(is_used)))
}

/// What it printed and what it should have, where they first differ, if both are integers.
pub(super) fn first_wrong_value(failing: &Failing) -> Option<(i128, i128)> {
    let mut pairs = tokens(failing.outcome.output.as_ref()?).zip(tokens(failing.answer.as_ref()?));
    let (got, answer) = pairs.find(|(got, answer)| got != answer)?;
    value_of(got).zip(value_of(answer))
}

/// What it printed is the answer as an `int` or a `long long` would wrap it.
fn of_answer<'a>(
    failing: &Failing,
    mut types: impl Iterator<Item = &'a NumberType>,
) -> Option<Hint> {
    let (got, answer) = first_wrong_value(failing)?;
    let kind = *types.find(|kind| match kind.name {
        "int" => i128::from(answer as i32) == got,
        "unsigned int" => i128::from(answer as u32) == got,
        "long long" => i128::from(answer as i64) == got,
        _ => false,
    })?;
    // Many wrong programs print 0, and many large answers wrap to it.
    (got != 0 || answer == kind.most + 1).then_some(Hint::AnswerPastType { kind, answer, got })
}

/// The shrunk input has just more values than a number in the source, which an array is sized by.
pub(super) fn of_count(submission: &Submission, failing: &Failing) -> Option<Hint> {
    let count =
        failing.input.split(|&byte| byte == b'\n').map(|line| tokens(line).count()).max()?;
    let fits = |_: &str, size| size >= LEAST_ARRAY && (size..=size + SLACK).contains(&count);
    array(submission, fits).map(|(line, size)| Hint::CountPastArray { size, count, line })
}

/// The shrunk input's longest line just fills a `char` array, which `getline` keeps to in silence.
pub(super) fn of_text(submission: &Submission, failing: &Failing) -> Option<Hint> {
    let lines = failing.input.split(|&byte| byte == b'\n');
    let text = lines.filter(|line| line.iter().any(u8::is_ascii_alphabetic));
    let length = text.map(<[u8]>::len).max()?;
    let fits = |text: &str, size| text.contains("char") && size >= LEAST_ARRAY && size == length;
    array(submission, fits).map(|(line, size)| Hint::TextPastArray { size, length, line })
}

/// The line and the size of the first array that `fits`, given that line's text.
fn array(submission: &Submission, fits: impl Fn(&str, usize) -> bool) -> Option<(u32, usize)> {
    let source = String::from_utf8_lossy(&submission.source.bytes);
    (1..).zip(source.lines()).find_map(|(line, text)| {
        let brackets = text.split('[').skip(1).filter_map(|rest| rest.split_once(']'));
        let mut sizes = brackets.filter_map(|(size, _)| size.trim().parse().ok());
        Some((line, sizes.find(|&size| fits(text, size))?))
    })
}
