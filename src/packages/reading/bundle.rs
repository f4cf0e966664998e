//! The files of a zip or of a folder, by their paths inside it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use super::PackageError;
use crate::format::MOST_INPUT_BYTES;
use crate::problem::natural_order;
use crate::run::Cancel;
use crate::text::archive::{Archive, ArchiveError, MOST_BYTES, MOST_FILES};
use crate::text::{decode, files};

/// What archivers and file managers leave behind.
const LITTER: [&str; 5] = ["__MACOSX", ".DS_Store", ".git", "Thumbs.db", "desktop.ini"];
/// Settings and score files are far smaller.
const MOST_TEXT_BYTES: usize = 4 << 20;

pub(crate) struct Bundle(BTreeMap<String, Vec<u8>>);

impl Bundle {
    pub(crate) fn open(path: &Path, cancel: &Cancel) -> Result<Self, PackageError> {
        let mut files = if path.is_dir() {
            of_folder(path, cancel)?
        } else {
            of_zip(Archive::open(path)?, cancel)?
        };
        // Zipping a folder puts everything one level down.
        while let Some(root) = only_folder(&files) {
            let moved = |(path, bytes): (String, _)| (path[root..].to_owned(), bytes);
            files = files.into_iter().map(moved).collect();
        }
        Ok(Self(files))
    }

    /// Puts in place of the zip at `path` what it holds.
    pub(crate) fn unpack(&mut self, path: &str, cancel: &Cancel) -> Result<(), PackageError> {
        let zip = Archive::new(Cursor::new(self.take(path).unwrap_or_default()))?;
        for (name, bytes) in of_zip(zip, cancel)? {
            self.0
                .entry(format!("{}/{name}", folder_of(path)).trim_start_matches('/').to_owned())
                .or_insert(bytes);
        }
        Ok(())
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    /// In natural order.
    pub(crate) fn paths(&self) -> Vec<String> {
        let mut paths: Vec<_> = self.0.keys().cloned().collect();
        paths.sort_by(|a, b| natural_order(a, b));
        paths
    }

    /// The paths anywhere below `folder`.
    pub(crate) fn under(&self, folder: &str) -> Vec<String> {
        let mut paths = self.paths();
        paths.retain(|path| is_under(path, folder));
        paths
    }

    pub(crate) fn bytes(&self, path: &str) -> Option<&[u8]> {
        self.0.get(path).map(Vec::as_slice)
    }

    pub(crate) fn take(&mut self, path: &str) -> Option<Vec<u8>> {
        self.0.remove(path)
    }

    pub(crate) fn put(&mut self, path: &str, bytes: Vec<u8>) {
        self.0.insert(path.to_owned(), bytes);
    }

    pub(crate) fn text(&self, path: &str) -> Option<String> {
        let bytes = self.bytes(path).filter(|bytes| bytes.len() <= MOST_TEXT_BYTES)?;
        decode::text(bytes).map(|text| text.replace("\r\n", "\n").replace('\r', "\n"))
    }

    pub(crate) fn take_text(&mut self, path: &str) -> Option<String> {
        self.text(path).inspect(|_| _ = self.take(path))
    }
}

pub(crate) fn is_under(path: &str, folder: &str) -> bool {
    path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'))
}

pub(crate) fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub(crate) fn name_of(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The length of the first folder, with its `/`, if all the files are in it.
fn only_folder(files: &BTreeMap<String, Vec<u8>>) -> Option<usize> {
    let (folder, _) = files.keys().next()?.split_once('/')?;
    files.keys().all(|path| is_under(path, folder)).then_some(folder.len() + 1)
}

fn is_litter(name: &str) -> bool {
    LITTER.contains(&name) || name.starts_with("._")
}

fn of_zip(
    mut archive: Archive<impl Read + Seek>,
    cancel: &Cancel,
) -> Result<BTreeMap<String, Vec<u8>>, PackageError> {
    if archive.declared_bytes()? > MOST_BYTES {
        return Err(ArchiveError::TooLarge(MOST_BYTES).into());
    }
    let wanted = archive.entries().filter(|path| !path.split('/').any(is_litter));
    let paths: Vec<String> = wanted.map(str::to_owned).collect();
    let read = |path: String| {
        cancel.check()?;
        Ok((path.clone(), archive.read(&path, MOST_INPUT_BYTES)?))
    };
    paths.into_iter().map(read).collect()
}

/// Everything is measured before anything is read.
fn of_folder(root: &Path, cancel: &Cancel) -> Result<BTreeMap<String, Vec<u8>>, PackageError> {
    let at = |path: &Path| {
        let path = path.to_owned();
        move |error| PackageError::Unreadable(path, error)
    };
    let home = root.canonicalize().map_err(at(root))?;
    let mut found = Vec::<(String, PathBuf)>::new();
    let mut bytes = 0;
    let mut pending = vec![(String::new(), root.to_owned())];
    while let Some((prefix, folder)) = pending.pop() {
        cancel.check()?;
        for entry in fs::read_dir(&folder).map_err(at(&folder))? {
            let entry = entry.map_err(at(&folder))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let path = entry.path();
            if is_litter(&name) {
                continue;
            }
            let name = format!("{prefix}{name}");
            let kind = entry.file_type().map_err(at(&path))?;
            // Kattis shares a test between groups by a link, so links that stay inside are read.
            if kind.is_symlink() && !path.canonicalize().is_ok_and(|real| real.starts_with(&home)) {
                return Err(ArchiveError::Escapes(name).into());
            }
            let about = fs::metadata(&path).map_err(at(&path))?;
            if kind.is_dir() {
                pending.push((name + "/", path));
            } else if about.is_file() {
                bytes += about.len();
                found.push((name, path));
            }
            if found.len() > MOST_FILES {
                return Err(ArchiveError::TooManyFiles.into());
            } else if bytes > MOST_BYTES {
                return Err(ArchiveError::TooLarge(MOST_BYTES).into());
            }
        }
    }
    let read = |(name, path): (String, PathBuf)| {
        cancel.check()?;
        let bytes = File::open(&path).and_then(|file| files::read_at_most(file, MOST_INPUT_BYTES));
        Ok((name, bytes.map_err(at(&path))?))
    };
    found.into_iter().map(read).collect()
}
