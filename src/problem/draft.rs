//! A problem folder in memory, as importing makes it.

use std::path::Path;
use std::{fs, io};

use super::{FORMAT_FILE, MANIFEST_FILE, Manifest};
use crate::format::{Format, Invalid};
use crate::run::Cancel;
use crate::text::{decode, files};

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

    /// Makes `folder`, whole or not at all, and never over anything. For a job that was
    /// cancelled, the error is one that `Cancelled::caused` knows.
    pub(crate) fn write(&self, folder: &Path, cancel: &Cancel) -> io::Result<()> {
        let format = self.file(FORMAT_FILE).and_then(decode::text);
        let manifest = self.manifest.versioned(format.as_deref());
        let mut manifest = toml::to_string(&manifest).map_err(io::Error::other)?;
        for remark in &self.remarks {
            manifest.push('\n');
            manifest.extend(remark.lines().flat_map(|line| ["# ", line, "\n"]));
        }
        files::create_folder(folder, |draft| {
            fs::write(draft.join(MANIFEST_FILE), manifest)?;
            self.files.iter().try_for_each(|(path, contents)| {
                cancel.check()?;
                let path = draft.join(path);
                fs::create_dir_all(path.parent().unwrap_or(draft))?;
                fs::write(path, contents)
            })
        })
    }

    pub(crate) fn file(&self, path: &str) -> Option<&[u8]> {
        self.files.iter().find(|(known, _)| known == path).map(|(_, bytes)| &bytes[..])
    }

    /// The paths and the contents of the inputs in `folder`.
    pub(crate) fn inputs(&self, folder: &str) -> impl Iterator<Item = &(String, Vec<u8>)> {
        let is_input = move |path: &str| {
            path.ends_with(".in") && path.rsplit_once('/').is_some_and(|(own, _)| own == folder)
        };
        self.files.iter().filter(move |(path, _)| is_input(path))
    }

    /// The tests that do not fit the format, if there is one.
    pub(crate) fn misfits(&self) -> Vec<(String, Invalid)> {
        let source = self.file(FORMAT_FILE).and_then(decode::text);
        let Some(format) = source.and_then(|source| Some(Format::parse(&source).ok()?.known()))
        else {
            return Vec::new();
        };
        let misfit = |(path, input): &(String, Vec<u8>)| {
            Some((path.clone(), format.validate(input, false).err()?))
        };
        self.inputs("tests").filter_map(misfit).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::Cancelled;

    #[test]
    fn a_cancelled_write_leaves_nothing() {
        let home = tempfile::tempdir().unwrap();
        let mut draft = Draft::new(Manifest::default());
        draft.add("tests/1.in", "1");
        let cancel = Cancel::default();
        cancel.cancel();
        let error = draft.write(&home.path().join("sum"), &cancel).unwrap_err();
        assert!(Cancelled::caused(&error));
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    }
}
