//! The folder that a program runs in: filling it, measuring it, and reading what was left there.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Limits;
use crate::text::files::patiently;

/// How many files a program may add.
const NEW_ENTRIES: usize = 256;
/// How many files of the greatest length it may add.
const FULL_FILES: u64 = 4;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Capacity {
    pub(super) entries: usize,
    pub(super) bytes: u64,
}

impl Capacity {
    /// The most that a folder which starts with files of these lengths may come to hold.
    pub(super) fn room(lengths: impl ExactSizeIterator<Item = u64>, limits: Limits) -> Self {
        let entries = lengths.len() + NEW_ENTRIES;
        let new_bytes = limits.output_bytes.saturating_mul(FULL_FILES);
        Self { entries, bytes: new_bytes.saturating_add(lengths.sum()) }
    }

    fn holds(self, entries: &[Listed]) -> bool {
        let bytes = entries.iter().map(Listed::length).fold(0, u64::saturating_add);
        entries.len() <= self.entries && bytes <= self.bytes
    }
}

pub(super) struct Listed {
    pub(super) path: PathBuf,
    /// From the top of the folder, with `/` between the parts.
    name: String,
    /// `None` for anything but a plain file.
    pub(super) file_length: Option<u64>,
}

impl Listed {
    pub(super) fn length(&self) -> u64 {
        self.file_length.unwrap_or(0)
    }
}

/// What is under `folder`, without following links, up to one entry more than `most`.
/// Whatever vanishes meanwhile or cannot be read is left out.
pub(super) fn list(folder: &Path, most: usize) -> Vec<Listed> {
    let mut entries = Vec::new();
    let mut pending = vec![(folder.to_owned(), String::new())];
    while let Some((folder, prefix)) = pending.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entries.len() > most {
                return entries;
            }
            let Ok(metadata) = entry.metadata() else { continue };
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            if metadata.is_dir() {
                pending.push((entry.path(), format!("{name}/")));
            }
            let file_length = metadata.is_file().then_some(metadata.len());
            entries.push(Listed { path: entry.path(), name, file_length });
        }
    }
    entries
}

pub(super) fn outgrows(folder: &Path, room: Capacity) -> bool {
    !room.holds(&list(folder, room.entries))
}

/// Leaves `folder` with `files` and nothing else.
pub(super) fn refill(folder: &Path, files: &[(&str, &[u8])]) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            patiently(|| fs::remove_dir_all(entry.path()))?;
        } else {
            patiently(|| fs::remove_file(entry.path()))?;
        }
    }
    for &(name, bytes) in files {
        let plain = name.strip_suffix('/').unwrap_or(name);
        if Path::new(plain).file_name() != Some(plain.as_ref()) {
            return Err(io::ErrorKind::InvalidFilename.into());
        }
        if name.ends_with('/') {
            fs::create_dir(folder.join(plain))?;
        } else {
            fs::write(folder.join(plain), bytes)?;
        }
    }
    Ok(())
}

/// The plain files other than `given`, by name, or `None` if they are too many or too long.
pub(super) fn created(
    folder: &Path,
    given: &[(&str, &[u8])],
    room: Capacity,
    limits: Limits,
) -> Option<Vec<(String, Vec<u8>)>> {
    let entries = list(folder, room.entries);
    if !room.holds(&entries) {
        return None;
    }
    let mut files = Vec::new();
    for entry in entries {
        let Some(length) = entry.file_length else { continue };
        if given.iter().any(|&(name, _)| name == entry.name) {
            continue;
        }
        if length > limits.output_bytes {
            return None;
        }
        // A program can make a file that nobody may read, which is as good as none.
        if let Ok(bytes) = File::open(&entry.path).and_then(|file| read_part(&file, length)) {
            files.push((entry.name, bytes));
        }
    }
    files.sort();
    Some(files)
}

/// The next `length` bytes, or as many as there are.
pub(super) fn read_part(file: &File, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(usize::try_from(length).unwrap_or(0));
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}
