//! What can be wrong with the text of a format.

use std::ops::Range;

/// A mistake in a format, and the bytes of the source that show it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a mistake at bytes {span:?} of the format: {kind:?}")]
pub(crate) struct Mistake {
    pub(crate) kind: MistakeKind,
    pub(crate) span: Range<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum MistakeKind {
    /// Past [`crate::format::MOST_FORMAT_BYTES`].
    TooLong,
    /// Past [`crate::format::MOST_NESTING`].
    TooDeep,
    /// Past [`crate::format::MOST_DIGITS`].
    NumberTooLarge,
    /// Hundreds of operators in a row, or of combinations once the commas are multiplied out.
    TooIntricate,
    NoLayout,
    StrayCharacter,
    UnclosedText,
    Expected(Expected),
    /// `1.000`, `1,000` or `1 000`; `plain` is it without the marks.
    ThousandsMarks {
        plain: String,
    },
    /// A comma that stands for "and": the constraint must be split in two lines.
    CommaForAnd,
    /// `- 2 <= n`: a list's bullet, or a minus sign.
    LeadingDash,
    /// A constraint among the layout.
    MissingWhere,
    UnknownName {
        suggestion: Option<String>,
    },
    UnknownFunction {
        suggestion: Option<String>,
    },
    UnknownType {
        suggestion: Option<String>,
    },
    /// Also when two separate `if`s declare it: they must be one `if … else if`.
    DeclaredTwice,
    /// Shows how the function is called.
    WrongArguments {
        usage: &'static str,
    },
    WrongType {
        expected: Type,
        found: Type,
    },
    TooManySubscripts {
        most: usize,
    },
    /// `sum(x)` or a property, where `x` is neither an array nor repeated.
    NotRepeated,
    /// A count or a condition of the layout names a whole array, or a value of another loop.
    NotOneValue,
    /// Something follows a loop that runs to the end of the file.
    AfterEndOfFile,
    /// A loop with nothing in it.
    EmptyRepeat,
    /// A division by zero, or a fraction for an exponent.
    Undefined,
    /// `"z-a"` or `""`.
    EmptyCharacterRange,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Expected {
    Symbol(&'static str),
    Name,
    /// A number, a name or a bracket.
    Value,
    LineEnd,
    /// `{…}` or `"…"` after `in`.
    Set,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Type {
    Number,
    Text,
    Truth,
}

impl MistakeKind {
    pub(super) fn at(self, span: Range<usize>) -> Mistake {
        Mistake { kind: self, span }
    }
}

/// The known word that `word` is most likely a misspelling of.
pub(crate) fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let distance = |other: &str| strsim::osa_distance(&word.to_lowercase(), &other.to_lowercase());
    let best = known.into_iter().min_by_key(|other| distance(other))?;
    (distance(best) <= (word.chars().count() + 1) / 3).then(|| best.to_owned())
}
