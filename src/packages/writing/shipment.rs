//! The files of an export, and saving them as a folder or a zip: whole or not at all.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Caveat;
use crate::judge::Arena;
use crate::judge::known::Data;
use crate::problem::{Problem, ProblemError};
use crate::run::{Cancel, Cancelled, Source};
use crate::text::files;

pub(crate) struct Shipment<'a> {
    pub(crate) caveats: Vec<Caveat>,
    pub(crate) max_score: f64,
    /// The problem's files whose contents are in the package, in some form.
    taken: BTreeSet<String>,
    problem: &'a Problem,
    cancel: &'a Cancel,
    path: &'a Path,
    is_zip: bool,
    /// By their paths, written with `/`.
    files: BTreeMap<String, Payload<'a>>,
}

enum Payload<'a> {
    Bytes(Vec<u8>),
    /// Read only when it is saved, since tests can be gigabytes together.
    Test(&'a Data),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("cannot read a test: {0:?}")]
    Reading(ProblemError),
    #[error(transparent)]
    Writing(io::Error),
    #[error("cancelled")]
    Cancelled,
}

impl<'a> Shipment<'a> {
    pub(crate) fn new(arena: &'a Arena, path: &'a Path, is_zip: bool) -> Self {
        Self {
            caveats: Vec::new(),
            max_score: 0.0,
            taken: BTreeSet::new(),
            problem: arena.problem,
            cancel: &arena.cancel,
            path,
            is_zip,
            files: BTreeMap::new(),
        }
    }

    pub(crate) fn add(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.files.insert(path.into(), Payload::Bytes(bytes.into()));
    }

    pub(crate) fn add_test(&mut self, path: String, data: &'a Data) {
        self.files.insert(path, Payload::Test(data));
    }

    /// Adds `source` and its headers under `prefix`.
    pub(crate) fn add_source(&mut self, prefix: &str, source: Source) {
        for (name, bytes) in source.companions.into_iter().chain([(source.name, source.bytes)]) {
            self.add(format!("{prefix}{name}"), bytes);
        }
    }

    /// Adds the problem's file `own` as it is.
    pub(crate) fn copy(&mut self, own: &str, path: impl Into<String>) -> Result<(), ProblemError> {
        self.add(path, self.problem.read(own)?);
        self.mark_taken(own);
        Ok(())
    }

    pub(crate) fn mark_taken(&mut self, own: &str) {
        self.taken.insert(own.trim_start_matches("./").to_owned());
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    pub(crate) fn has_taken(&self, own: &str) -> bool {
        self.taken.contains(own)
    }

    pub(crate) fn note(&mut self, caveat: Caveat) {
        if !self.caveats.contains(&caveat) {
            self.caveats.push(caveat);
        }
    }

    pub(crate) fn note_if(&mut self, applies: bool, caveat: Caveat) {
        if applies {
            self.note(caveat);
        }
    }

    /// Anything at its path, but an empty folder for a folder, is `AlreadyExists`.
    pub(crate) fn save(&self) -> Result<(), SaveError> {
        let mut unreadable = None;
        let mut contents = self.files.iter().map(|(path, content)| {
            self.cancel.check()?;
            let bytes = match content {
                Payload::Bytes(bytes) => Cow::from(bytes),
                Payload::Test(data) => {
                    data.bytes(self.problem).map(with_plain_lines).map_err(|error| {
                        unreadable = Some(error);
                        io::ErrorKind::Other
                    })?
                }
            };
            io::Result::Ok((path, bytes))
        });
        let saved = if self.is_zip {
            files::create_file(self.path, |file| write_zip(file, contents, self.cancel))
        } else {
            files::create_folder(self.path, |folder| {
                contents.try_for_each(|file| {
                    let (path, bytes) = file?;
                    let path = folder.join(path);
                    fs::create_dir_all(path.parent().unwrap_or(folder))?;
                    File::create_new(path)?.write_all(&bytes)
                })
            })
        };
        saved.map_err(|error| match unreadable {
            Some(unreadable) => SaveError::Reading(unreadable),
            None if Cancelled::caused(&error) => SaveError::Cancelled,
            None => SaveError::Writing(error),
        })
    }
}

fn write_zip<'a>(
    file: &mut File,
    contents: impl Iterator<Item = io::Result<(&'a String, Cow<'a, [u8]>)>>,
    cancel: &Cancel,
) -> io::Result<()> {
    let mut zip = ZipWriter::new(BufWriter::new(file));
    for file in contents {
        let (path, bytes) = file?;
        zip.start_file(path, SimpleFileOptions::default())?;
        // Compressing one large test takes seconds.
        for piece in bytes.chunks(1 << 20) {
            cancel.check()?;
            zip.write_all(piece)?;
        }
    }
    zip.finish()?.flush()
}

/// With LF after every line, as judges on Linux want it.
pub(crate) fn with_plain_lines(mut text: Cow<'_, [u8]>) -> Cow<'_, [u8]> {
    if text.contains(&b'\r') || text.last().is_some_and(|&last| last != b'\n') {
        let lines = text.split_inclusive(|&byte| byte == b'\n').flat_map(|line| {
            let line = line.strip_suffix(b"\n").unwrap_or(line);
            [line.strip_suffix(b"\r").unwrap_or(line), b"\n"]
        });
        text = lines.collect::<Vec<_>>().concat().into();
    }
    text
}
