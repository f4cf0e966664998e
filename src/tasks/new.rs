//! Makes a small working problem from templates.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::problem::name_for;
use super::{TaskError, serialize};
use crate::text::files;

/// Stands for the problem's name in a template.
const NAME: &str = "{name}";

#[derive(Debug, Serialize)]
pub(crate) struct NewReport {
    pub(crate) name: String,
    #[serde(serialize_with = "serialize::path")]
    pub(crate) folder: PathBuf,
    pub(crate) files: Vec<String>,
}

/// Each template is a path and its text.
pub(crate) fn new(folder: &Path, templates: &[(&str, &str)]) -> Result<NewReport, TaskError> {
    let name = name_for(folder);
    let fill = |draft: &Path| {
        templates.iter().try_for_each(|(path, text)| {
            let path = draft.join(path);
            fs::create_dir_all(path.parent().unwrap_or(draft))?;
            fs::write(path, text.replace(NAME, &name))
        })
    };
    files::create_folder(folder, fill).map_err(|error| TaskError::Writing(folder.into(), error))?;
    let files = templates.iter().map(|&(path, _)| path.to_owned()).collect();
    Ok(NewReport { name, folder: folder.into(), files })
}
