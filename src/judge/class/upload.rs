//! A file or a folder, seen alike whether it is on the disk or in a zip.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::Trouble;
use crate::text::archive::{Archive, ArchiveError};
use crate::text::{decode, files};

const LARGEST_INNER_ZIP: u64 = 64 << 20;

/// Gives an entry's bytes, if they are at most so many, and its time.
type Unpack = Rc<dyn Fn(&str, u64) -> Result<Contents, ArchiveError>>;

pub(super) struct Contents {
    pub(super) bytes: Vec<u8>,
    /// In seconds since 1970, and 0 if that is not known.
    pub(super) modified: u64,
}

pub(super) struct Upload {
    pub(super) name: String,
    storage: Storage,
}

enum Storage {
    File(PathBuf),
    Folder(PathBuf),
    /// A link, which could lead to another's work, or a pipe, which could never end.
    Special,
    ZippedFile(Unpack, String),
    /// The paths of the files below it, which share their first `prefix` bytes.
    ZippedFolder {
        unpack: Unpack,
        paths: Vec<String>,
        prefix: usize,
    },
}

impl Upload {
    /// A path that the user gave, which is followed even if it is a link.
    pub(super) fn at(path: &Path) -> io::Result<Self> {
        Ok(Self::on_disk(std::path::absolute(path)?, fs::metadata(path)?.file_type()))
    }

    fn on_disk(path: PathBuf, kind: fs::FileType) -> Self {
        // Unzipped on Linux, a name from Windows may still be in its code page.
        let name = path.file_name().unwrap_or(path.as_os_str()).as_encoded_bytes();
        let name = decode::text(name).unwrap_or_default().into_owned();
        let storage = match (kind.is_dir(), kind.is_file()) {
            (true, _) => Storage::Folder(path),
            (_, true) => Storage::File(path),
            _ => Storage::Special,
        };
        Self { name, storage }
    }

    pub(super) fn disk_path(&self) -> Option<&Path> {
        match &self.storage {
            Storage::File(path) | Storage::Folder(path) => Some(path),
            _ => None,
        }
    }

    pub(super) fn is_folder(&self) -> bool {
        matches!(self.storage, Storage::Folder(_) | Storage::ZippedFolder { .. })
    }

    pub(super) fn is_zip(&self) -> bool {
        !self.is_folder() && split(&self.name).1 == "zip"
    }

    pub(super) fn holds_files(&self) -> bool {
        self.is_folder() || self.is_zip()
    }

    /// Left by a file manager or an IDE, and not written by anyone.
    fn is_litter(&self) -> bool {
        let folders = ["bin", "obj", "__MACOSX", "__pycache__", "cmake-build-debug"];
        let is_note = ["layout", "depend"].contains(&split(&self.name).1.as_str())
            || ["Thumbs.db", "desktop.ini"].contains(&self.name.as_str());
        is_note
            || self.name.starts_with('.')
            || self.is_folder() && folders.contains(&self.name.as_str())
    }

    pub(super) fn read(&self, most: u64) -> Result<Contents, Trouble> {
        match &self.storage {
            Storage::File(path) => File::open(path)
                .and_then(|file| files::read_at_most(file, most))
                .map(|bytes| Contents { bytes, modified: modified(path).unwrap_or(0) })
                .map_err(|error| Trouble::reading(path, error)),
            Storage::ZippedFile(unpack, path) => Ok(unpack(path, most)?),
            _ => Err(Trouble::NotAFile),
        }
    }

    /// What a folder or a zip holds, by name, without the litter.
    pub(super) fn children(&self) -> Result<Vec<Self>, Trouble> {
        let mut children = match &self.storage {
            Storage::Folder(path) => listed(path).map_err(|error| Trouble::reading(path, error))?,
            Storage::ZippedFolder { unpack, paths, prefix } => grouped(unpack, paths, *prefix),
            Storage::File(path) => top_of(Archive::open(path)?),
            _ => top_of(Archive::new(Cursor::new(self.read(LARGEST_INNER_ZIP)?.bytes))?),
        };
        children.retain(|child| !child.is_litter());
        children.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(children)
    }
}

/// A name's stem, and its extension in lower case.
pub(super) fn split(name: &str) -> (&str, String) {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    (stem, extension.to_ascii_lowercase())
}

fn modified(path: &Path) -> Option<u64> {
    let time = fs::metadata(path).ok()?.modified().ok()?;
    Some(time.duration_since(std::time::UNIX_EPOCH).ok()?.as_secs())
}

fn listed(folder: &Path) -> io::Result<Vec<Upload>> {
    let upload = |entry: fs::DirEntry| Ok(Upload::on_disk(entry.path(), entry.file_type()?));
    fs::read_dir(folder)?.map(|entry| upload(entry?)).collect()
}

fn top_of(archive: Archive<impl Read + Seek + 'static>) -> Vec<Upload> {
    let paths: Vec<String> = archive.entries().map(str::to_owned).collect();
    let archive = RefCell::new(archive);
    let unpack: Unpack = Rc::new(move |path, most| {
        let mut archive = archive.borrow_mut();
        Ok(Contents {
            bytes: archive.read(path, most)?,
            modified: archive.modified(path).unwrap_or(0),
        })
    });
    grouped(&unpack, &paths, 0)
}

fn grouped(unpack: &Unpack, paths: &[String], prefix: usize) -> Vec<Upload> {
    let mut uploads = Vec::new();
    let mut folders = BTreeMap::<&str, Vec<String>>::new();
    for path in paths {
        match path[prefix..].split_once('/') {
            Some((folder, _)) => folders.entry(folder).or_default().push(path.clone()),
            None => uploads.push(Upload {
                name: path[prefix..].to_owned(),
                storage: Storage::ZippedFile(unpack.clone(), path.clone()),
            }),
        }
    }
    uploads.extend(folders.into_iter().map(|(name, paths)| {
        let unpack = unpack.clone();
        let prefix = prefix + name.len() + 1;
        Upload { name: name.to_owned(), storage: Storage::ZippedFolder { unpack, paths, prefix } }
    }));
    uploads
}
