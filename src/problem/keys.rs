//! Reads TOML so that each mistake has a kind and a place in the source.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue, Deserializer};

use crate::format::generate::Recipe;
use crate::format::syntax::closest;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ManifestFault {
    Syntax,
    DuplicateKey,
    NewerVersion,
    /// Not a whole number from 1.
    BadVersion,
    MissingKey(String),
    UnknownKey {
        suggestion: Option<String>,
        known: Vec<String>,
    },
    /// A key of the whole problem, written below a `[[subtask]]` or `[points]` line.
    BelongsAtTop,
    WrongType(Shape),
    /// Not one of these words.
    UnknownChoice(Vec<String>),
    /// Flags for an extension that is not among these.
    UnknownLanguage(Vec<String>),
    /// Not the name of a generated test.
    BadCase,
    /// A checker without a `checker_protocol`.
    NoProtocol,
    NotAFileName,
    /// The input and the output have one name.
    SameFile,
    OutsideFolder,
    BadLimit {
        most: f64,
    },
    BadPoints {
        most: f64,
    },
    PointsBesideSubtasks,
    /// A tolerance, with a comparison that takes only exact values.
    ToleranceBesideOrder,
    /// Names a test that is not in `tests/`.
    UnknownTest {
        suggestion: Option<String>,
    },
}

/// What a value should have been.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Number,
    Text,
    Boolean,
    List,
    Table,
}

/// A fault and the bytes that show it.
pub(super) type Misplaced = (ManifestFault, Range<usize>);

#[derive(Debug, Clone, Copy)]
pub(super) enum KeyPart<'a> {
    Name(&'a str),
    Item(usize),
}

/// The way from the top of the file to a value.
pub(super) type Key<'a> = Vec<KeyPart<'a>>;

/// `newest` is the highest `version` that is understood.
pub(super) fn deserialize<T: DeserializeOwned>(source: &str, newest: u32) -> Result<T, Misplaced> {
    let (table, errors) = DeTable::parse_recoverable(source);
    // A newer file may have keys, and even syntax, that this ciur does not know.
    if let Some(version) = table.get_ref().get("version") {
        let number = version.get_ref().as_integer().map(|number| number.as_str().parse::<i128>());
        match number {
            Some(Ok(number)) if number > newest.into() => {
                return Err((ManifestFault::NewerVersion, version.span()));
            }
            Some(Ok(1..)) => {}
            _ if errors.is_empty() => return Err((ManifestFault::BadVersion, version.span())),
            _ => {}
        }
    }
    let span = |error: &toml::de::Error| error.span().unwrap_or(0..0);
    if let Some(error) = errors.iter().min_by_key(|error| span(error).start) {
        let is_duplicate = error.message().starts_with("duplicate key");
        let fault = if is_duplicate { ManifestFault::DuplicateKey } else { ManifestFault::Syntax };
        return Err((fault, span(error)));
    }
    serde::Deserialize::deserialize(Deserializer::from(table))
        .map_err(|error| (classified::<T>(error.message()), span(&error)))
}

/// Serde gives its errors only as English sentences; the end-to-end tests pin each one used here.
fn classified<T: DeserializeOwned>(message: &str) -> ManifestFault {
    let (found, expected) = message.rsplit_once(", expected ").unwrap_or((message, ""));
    let named = |prefix| found.strip_prefix(prefix).map(|key: &str| key.trim_matches('`'));
    let listed = || expected.split('`').skip(1).step_by(2);
    if let Some(key) = named("missing field ") {
        return ManifestFault::MissingKey(key.to_owned());
    }
    if let Some(key) = named("unknown field ") {
        if is_top_level::<T>(key) {
            return ManifestFault::BelongsAtTop;
        }
        let known: Vec<_> = listed().collect();
        let shares_a_word = |known: &&&str| known.split('_').next() == key.split('_').next();
        let suggestion = closest(key, known.iter().copied())
            .or_else(|| known.iter().find(shares_a_word).map(|known| known.to_string()));
        let known = known.into_iter().map(str::to_owned).collect();
        return ManifestFault::UnknownKey { suggestion, known };
    }
    if named("unknown variant ").is_some() {
        return ManifestFault::UnknownChoice(listed().map(str::to_owned).collect());
    }
    if message.starts_with(Recipe::SPELLING) {
        return ManifestFault::BadCase;
    }
    ManifestFault::WrongType(match expected {
        "a string" => Shape::Text,
        "a boolean" => Shape::Boolean,
        "a sequence" => Shape::List,
        _ if expected == "a map" || expected.starts_with("struct") => Shape::Table,
        _ => Shape::Number,
    })
}

fn is_top_level<T: DeserializeOwned>(key: &str) -> bool {
    let alone = toml::Table::from_iter([(key.to_owned(), toml::Value::Integer(1))]);
    !alone.try_into::<T>().is_err_and(|error| error.message().starts_with("unknown field"))
}

/// Where the value at `key` stands in `source`.
pub(super) fn span_of(source: &str, key: &[KeyPart]) -> Range<usize> {
    let root = DeTable::parse_recoverable(source).0;
    let root = toml::Spanned::new(0..0, DeValue::Table(root.into_inner()));
    let value = key.iter().try_fold(&root, |value, step| match *step {
        KeyPart::Name(name) => value.get_ref().get(name),
        KeyPart::Item(index) => value.get_ref().get(index),
    });
    value.map_or(0..0, toml::Spanned::span)
}
