//! Reads a zip in memory. Its names are checked and its sizes are not believed.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::Path;

use zip::ZipArchive;
use zip::result::ZipError;

pub(crate) const MOST_FILES: usize = 100_000;
pub(crate) const MOST_BYTES: u64 = 2 << 30;

#[derive(Debug)]
pub(crate) enum ArchiveError {
    Unopenable(io::Error),
    Damaged,
    /// It has a password, or a compression other than deflate.
    Unsupported,
    /// This entry is a link, or its path leads out of the archive.
    Escapes(String),
    TooManyFiles,
    /// It unpacks to more than this many bytes.
    TooLarge(u64),
}

impl From<ZipError> for ArchiveError {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::UnsupportedArchive(_)
            | ZipError::CompressionMethodNotSupported(_)
            | ZipError::InvalidPassword => Self::Unsupported,
            _ => Self::Damaged,
        }
    }
}

pub(crate) struct Archive<R = BufReader<File>> {
    zip: ZipArchive<R>,
    places: BTreeMap<String, usize>,
    unpacked: u64,
}

impl Archive {
    pub(crate) fn open(path: &Path) -> Result<Self, ArchiveError> {
        // Opening a named pipe would wait for ever.
        if !path.metadata().map_err(ArchiveError::Unopenable)?.is_file() {
            return Err(ArchiveError::Damaged);
        }
        Self::new(BufReader::new(File::open(path).map_err(ArchiveError::Unopenable)?))
    }
}

impl<R: Read + Seek> Archive<R> {
    pub(crate) fn new(reader: R) -> Result<Self, ArchiveError> {
        let mut zip = ZipArchive::new(reader)?;
        let mut places = BTreeMap::new();
        if zip.len() > MOST_FILES {
            return Err(ArchiveError::TooManyFiles);
        }
        for place in 0..zip.len() {
            let entry = zip.by_index_raw(place)?;
            // Some tools write UTF-8 without saying so, and some on Windows write backslashes.
            let name = match str::from_utf8(entry.name_raw()) {
                Ok(name) => name.replace('\\', "/"),
                Err(_) => entry.name()?.replace('\\', "/"),
            };
            let Some(path) = inner_path(&name).filter(|_| !entry.is_symlink()) else {
                return Err(ArchiveError::Escapes(name));
            };
            if !name.ends_with('/') && !path.is_empty() {
                places.insert(path, place);
            }
        }
        Ok(Self { zip, places, unpacked: 0 })
    }

    /// The files' paths, sorted, with `/` between their parts.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &str> {
        self.places.keys().map(String::as_str)
    }

    /// What the entries say that they unpack to: enough to refuse an honest giant unread.
    pub(crate) fn declared_bytes(&mut self) -> Result<u64, ArchiveError> {
        let add = |sum: u64, &place| Ok(sum.saturating_add(self.zip.by_index_raw(place)?.size()));
        self.places.values().try_fold(0, add)
    }

    /// In seconds since 1970, by the clock of whoever made the zip.
    pub(crate) fn modified(&mut self, name: &str) -> Option<u64> {
        let time = self.zip.by_index_raw(*self.places.get(name)?).ok()?.last_modified()?;
        // Years that start in March have their leap day last.
        let month = (u64::from(time.month()) + 9) % 12;
        let year = u64::from(time.year()) - month / 10;
        let days = year * 365 + year / 4 - year / 100
            + year / 400
            + (153 * month + 2) / 5
            + u64::from(time.day());
        let minutes =
            ((days - 719_469) * 24 + u64::from(time.hour())) * 60 + u64::from(time.minute());
        Some(minutes * 60 + u64::from(time.second()))
    }

    /// One of the entries, if it has at most `most` bytes and all reads together [`MOST_BYTES`].
    pub(crate) fn read(&mut self, name: &str, most: u64) -> Result<Vec<u8>, ArchiveError> {
        let left = MOST_BYTES.saturating_sub(self.unpacked);
        let too_large = ArchiveError::TooLarge(if most < left { most } else { MOST_BYTES });
        let most = most.min(left);
        let entry = self.zip.by_index(*self.places.get(name).ok_or(ArchiveError::Damaged)?)?;
        if entry.size() > most {
            return Err(too_large);
        }
        let mut bytes = Vec::new();
        let read = entry.take(most + 1).read_to_end(&mut bytes);
        self.unpacked += bytes.len() as u64;
        if read.map_err(|_| ArchiveError::Damaged)? as u64 > most {
            return Err(too_large);
        }
        Ok(bytes)
    }
}

/// `name` without its empty and `.` parts; `None` if on some system it could lead outside.
fn inner_path(name: &str) -> Option<String> {
    let parts: Vec<&str> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    let escapes = |part: &&str| {
        let is_drive =
            matches!(part.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
        part.trim_end() == ".." || is_drive
    };
    (!name.starts_with('/') && !parts.iter().any(escapes)).then(|| parts.join("/"))
}

/// A zip of texts, each under its name.
pub(crate) fn zipped(files: &[(String, String)]) -> io::Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default())?;
        io::Write::write_all(&mut zip, text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;

    fn zipped(name: &str, bytes: &[u8]) -> Cursor<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
        zip.finish().unwrap()
    }

    #[test]
    fn paths_that_lead_outside_and_links_are_refused() {
        let mut link = ZipWriter::new(Cursor::new(Vec::new()));
        link.add_symlink("a", "b", SimpleFileOptions::default()).unwrap();
        let paths = ["../a", "a/../../b", "a\\..\\..\\b", "/a", "C:\\a"];
        for zip in paths.map(|name| zipped(name, b"")).into_iter().chain(link.finish()) {
            assert!(matches!(Archive::new(zip), Err(ArchiveError::Escapes(_))));
        }
    }

    #[test]
    fn an_entrys_time_is_in_seconds_since_1970() {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let time = zip::DateTime::from_date_and_time(2024, 2, 29, 13, 5, 8).unwrap();
        zip.start_file("a", SimpleFileOptions::default().last_modified_time(time)).unwrap();
        assert_eq!(Archive::new(zip.finish().unwrap()).unwrap().modified("a"), Some(1_709_211_908));
    }

    #[test]
    fn a_file_is_read_up_to_the_limit_whatever_size_it_declares() {
        let mut zip = zipped("./ș\\a", &[7; 1000]).into_inner();
        let mut archive = Archive::new(Cursor::new(zip.clone())).unwrap();
        assert_eq!(archive.entries().collect::<Vec<_>>(), ["ș/a"]);
        assert_eq!(archive.read("ș/a", 1000).unwrap(), [7; 1000]);
        assert!(matches!(archive.read("ș/a", 999), Err(ArchiveError::TooLarge(999))));

        let directory = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
        zip[directory + 24..][..4].copy_from_slice(&1_u32.to_le_bytes());
        assert!(Archive::new(Cursor::new(zip)).unwrap().read("ș/a", 999).is_err());
    }
}
