//! A package's YAML settings, as JSON values.

use serde_json::Value;
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::{Yaml, YamlLoader};

use super::PackageError;
use super::bundle::Bundle;

const MOST_DEPTH: usize = 16;

/// Takes the file at `path`; null if there is none.
pub(crate) fn take(bundle: &mut Bundle, path: &str) -> Result<Value, PackageError> {
    if !bundle.has(path) {
        return Ok(Value::Null);
    }
    let text = bundle.take_text(path).filter(|text| is_tame(text));
    let documents = text.and_then(|text| YamlLoader::load_from_str(&text).ok());
    let documents = documents.ok_or_else(|| PackageError::Malformed(path.to_owned()))?;
    Ok(documents.first().map_or(Value::Null, json))
}

/// Loading copies what an alias names, so a few lines of them could fill the memory.
fn is_tame(text: &str) -> bool {
    let mut parser = Parser::new_from_str(text);
    let mut depth = 0;
    while depth <= MOST_DEPTH {
        match parser.next_token().map(|(event, _)| event) {
            Ok(Event::StreamEnd) => return true,
            Ok(Event::SequenceStart(..) | Event::MappingStart(..)) => depth += 1,
            Ok(Event::SequenceEnd | Event::MappingEnd) => depth -= 1,
            Ok(Event::Alias(_)) | Err(_) => break,
            Ok(_) => {}
        }
    }
    false
}

fn json(yaml: &Yaml) -> Value {
    let entry = |(key, value): (&Yaml, _)| Some((key.as_str()?.to_owned(), json(value)));
    match yaml {
        Yaml::Real(_) => yaml.as_f64().into(),
        Yaml::Integer(whole) => (*whole).into(),
        Yaml::String(text) => text.as_str().into(),
        Yaml::Boolean(truth) => (*truth).into(),
        Yaml::Array(items) => items.iter().map(json).collect(),
        Yaml::Hash(entries) => Value::Object(entries.iter().filter_map(entry).collect()),
        _ => Value::Null,
    }
}

/// A number, even if it is written in quotes.
pub(crate) fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}

/// The words of a string, or of a list.
pub(crate) fn words(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => text.split_whitespace().map(str::to_owned).collect(),
        Value::Array(items) => items.iter().flat_map(words).collect(),
        Value::Number(number) => vec![number.to_string()],
        _ => Vec::new(),
    }
}
