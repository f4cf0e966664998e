//! Problems as others keep them: statements, and the packages of real judges.

mod adapter;
pub(crate) mod export;
pub(crate) mod package;
pub(crate) mod statement;

use std::path::Path;
use std::{fs, io};

use crate::problem::{MANIFEST_FILE, Manifest};
use crate::text::files;

/// A problem folder that is not written yet.
#[derive(Debug)]
pub(crate) struct Draft {
    pub(crate) manifest: Manifest,
    /// Comments for the end of the manifest, without their `#`.
    pub(crate) remarks: Vec<String>,
    /// Each path is inside the folder, with `/` between its parts.
    pub(crate) files: Vec<(String, Vec<u8>)>,
}

impl Draft {
    pub(crate) fn new(manifest: Manifest) -> Self {
        Self { manifest, remarks: Vec::new(), files: Vec::new() }
    }

    pub(crate) fn add(&mut self, path: impl Into<String>, contents: impl Into<Vec<u8>>) {
        self.files.push((path.into(), contents.into()));
    }

    /// Makes `folder`, whole or not at all, and never over anything.
    pub(crate) fn write(&self, folder: &Path) -> io::Result<()> {
        let mut manifest = toml::to_string(&self.manifest).map_err(io::Error::other)?;
        for remark in &self.remarks {
            manifest.push('\n');
            manifest.extend(remark.lines().flat_map(|line| ["# ", line, "\n"]));
        }
        files::create_folder(folder, |draft| {
            fs::write(draft.join(MANIFEST_FILE), manifest)?;
            self.files.iter().try_for_each(|(path, contents)| {
                let path = draft.join(path);
                fs::create_dir_all(path.parent().unwrap_or(draft))?;
                fs::write(path, contents)
            })
        })
    }
}
