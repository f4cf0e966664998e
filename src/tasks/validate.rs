//! Checks inputs against a problem's format.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{TaskError, serialize};
use crate::format::{Format, Invalid};
use crate::problem::inputs_in;

#[derive(Debug, Serialize)]
pub(crate) struct Validity {
    #[serde(serialize_with = "serialize::path")]
    pub(crate) file: PathBuf,
    #[serde(skip)]
    pub(crate) invalid: Option<Invalid>,
}

/// It is an error if ciur gave up, since the input may then well be valid.
pub(crate) fn validate(
    format: &Format,
    file: &Path,
    input: &[u8],
    is_strict: bool,
) -> Result<Validity, TaskError> {
    match format.validate(input, is_strict).err() {
        Some(invalid) if invalid.flaw.is_past_limit() => {
            Err(TaskError::InvalidInput(file.into(), invalid.into()))
        }
        invalid => Ok(Validity { file: file.into(), invalid }),
    }
}

/// A folder stands for its inputs, since no Windows shell expands `*.in`.
pub(crate) fn files_of(path: &Path) -> Result<Vec<PathBuf>, TaskError> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let inputs = inputs_in(path)?;
    if inputs.is_empty() { Err(TaskError::NoInputs(path.into())) } else { Ok(inputs) }
}
