//! Reading a source and the headers beside it, and laying them out under plain names.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::run::{Language, Source};
use crate::text::{decode, files};

const LARGEST_SOURCE: u64 = 8 << 20;
const LARGEST_EXECUTABLE: u64 = 256 << 20;
const MOST_HEADERS: usize = 64;
const EXECUTABLE_MAGIC: &[u8] = if cfg!(windows) { b"MZ" } else { b"\x7fELF" };

#[derive(Debug, thiserror::Error)]
pub(crate) enum SourceError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("unknown language")]
    UnknownLanguage,
    #[error("too large")]
    TooLarge,
}

fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase()
}

fn is_header(name: &str) -> bool {
    matches!(extension(name).as_str(), "h" | "hpp")
}

impl Source {
    /// Reads the file, and the headers that it includes from its own folder or below.
    pub(crate) fn read(path: &Path) -> Result<Self, SourceError> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut source = Self::named(&name, read_plain_file(path, largest(&name))?)?;
        if source.language.habits().is_c_family {
            let folder = fs::canonicalize(std::path::absolute(path)?.with_file_name(""))?;
            source.gather_headers(&folder);
        }
        Ok(source)
    }

    pub(crate) fn named(name: &str, bytes: Vec<u8>) -> Result<Self, SourceError> {
        let name = name.rsplit('/').next().unwrap_or(name);
        let language = Language::of_file(name)
            .or(bytes.starts_with(EXECUTABLE_MAGIC).then_some(Language::Executable))
            .ok_or(SourceError::UnknownLanguage)?;
        if bytes.len() as u64 > largest(name) {
            return Err(SourceError::TooLarge);
        }
        Ok(Self { name: name.to_owned(), language, bytes, companions: Vec::new() })
    }

    /// A header that is missing or out of reach is left for the compiler to complain of.
    fn gather_headers(&mut self, folder: &Path) {
        let mut wanted = included("", &self.bytes);
        while let Some(name) = wanted.pop()
            && self.companions.len() < MOST_HEADERS
        {
            if self.companions.iter().any(|(known, _)| *known == name) {
                continue;
            }
            // A link named `x.h` must not bring in the answers.
            let bytes = fs::canonicalize(folder.join(&name))
                .ok()
                .filter(|real| real.starts_with(folder) && is_header(&real.to_string_lossy()))
                .and_then(|real| read_plain_file(&real, LARGEST_SOURCE).ok());
            if let Some(bytes) = bytes {
                wanted.extend(included(name.rsplit_once('/').map_or("", |(at, _)| at), &bytes));
                self.companions.push((name, bytes));
            }
        }
    }

    /// The companions that are sources, unless a compiler would take their names for options.
    pub(super) fn linked(&self) -> Vec<&str> {
        let is_linked = |name: &&str| {
            Language::of_file(name).is_some_and(|language| language.habits().is_c_family)
                && !name.starts_with(['-', '@'])
        };
        self.companions.iter().map(|(name, _)| name.as_str()).filter(is_linked).collect()
    }

    /// What goes in the compiler's folder, the main source last, without byte order marks or
    /// UTF-16. Other bytes are kept, since a string literal's are the program's output.
    pub(super) fn plain_files(&self) -> io::Result<Vec<(String, Vec<u8>)>> {
        let companions = self.companions.iter().map(|(name, bytes)| (name.as_str(), bytes));
        companions
            .chain([(self.language.plain_name(), &self.bytes)])
            .map(|(name, bytes)| {
                let mut decoded = Vec::new();
                decode::reader(bytes.as_slice())?.read_to_end(&mut decoded)?;
                Ok((below("", name).ok_or(io::ErrorKind::InvalidFilename)?, decoded))
            })
            .collect()
    }
}

fn largest(name: &str) -> u64 {
    if Language::of_file(name).is_some() { LARGEST_SOURCE } else { LARGEST_EXECUTABLE }
}

fn read_plain_file(path: &Path, most: u64) -> Result<Vec<u8>, SourceError> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
    }
    // Opening a named pipe would wait for ever.
    if !metadata.is_file() {
        return Err(SourceError::UnknownLanguage);
    }
    files::read_at_most(File::open(path)?, most).map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => SourceError::TooLarge,
        _ => error.into(),
    })
}

/// The headers that a file in the subfolder `at` includes in quotes.
fn included(at: &str, bytes: &[u8]) -> Vec<String> {
    let quoted = |line: &str| {
        let directive = line.trim_start().strip_prefix('#')?.trim_start();
        let rest = directive.strip_prefix("include")?.trim_start().strip_prefix('"')?;
        below(at, rest.split_once('"')?.0).filter(|name| is_header(name))
    };
    decode::text(bytes).unwrap_or_default().lines().filter_map(quoted).collect()
}

/// `name`, seen from the subfolder `at`, as a path from the top; `None` if it leads outside.
fn below(at: &str, name: &str) -> Option<String> {
    if name.starts_with(['/', '\\']) || name.contains(':') {
        return None;
    }
    let mut parts = Vec::new();
    for part in at.split('/').chain(name.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::super::write_below;
    use super::*;

    #[test]
    fn only_headers_at_or_below_the_folder_are_gathered() {
        let top = tempfile::tempdir().unwrap();
        let main = "#include \"lib/a.h\"\r\n#include \"../outside.h\"\n#include \"1.ok\"\n\
                    #include \"link.h\"\n#include \"missing.h\"";
        for (name, text) in [
            ("ana/MAIN.CPP", main),
            ("ana/lib/a.h", " # include \"../b.hpp\""),
            ("ana/b.hpp", "#include \"lib/a.h\""),
            ("ana/unused.h", ""),
            ("ana/1.ok", ""),
            ("outside.h", ""),
        ] {
            write_below(top.path(), name, text.as_bytes()).unwrap();
        }
        #[cfg(unix)]
        std::os::unix::fs::symlink("../outside.h", top.path().join("ana/link.h")).unwrap();
        let source = Source::read(&top.path().join("ana/MAIN.CPP")).unwrap();
        let names: Vec<_> = source.companions.iter().map(|(name, _)| name).collect();
        assert_eq!(names, ["lib/a.h", "b.hpp"]);
    }

    #[test]
    fn a_file_without_a_known_extension_must_be_an_executable() {
        let language = |bytes: &[u8]| Source::named("Main.java", bytes.into()).map(|s| s.language);
        assert!(matches!(language(EXECUTABLE_MAGIC), Ok(Language::Executable)));
        assert!(matches!(language(b"class Main {}"), Err(SourceError::UnknownLanguage)));
    }
}
