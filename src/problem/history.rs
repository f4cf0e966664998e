//! The versions of a solution that were checked on one problem, and the inputs that they failed on.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Verdict;
use super::names::hashed;
use crate::run::Source;
use crate::text::files;

/// Of all the problems together. The files that were written longest ago go first.
const MOST_BYTES: u64 = 64 << 20;
const LARGEST_FILE: usize = 8 << 20;
const NAME_BYTES: usize = 8;
/// In the name of a version whose only known fault was to be too slow.
const SLOW_MARK: &str = ".slow.";

pub(crate) struct History {
    all: PathBuf,
    own: PathBuf,
}

#[derive(Debug, Clone, Deserialize, Serialize)]
pub(crate) struct PastFailure {
    pub(crate) verdict: Verdict,
    /// It was the checking build or a twin that showed it.
    pub(crate) is_proved: bool,
    pub(crate) is_mended: bool,
    pub(crate) input: String,
    /// Set if the input is one of the problem's own tests.
    pub(crate) vouched_answer: Option<String>,
}

pub(crate) struct Version {
    pub(crate) source: Source,
    pub(crate) is_slow: bool,
}

impl History {
    pub(super) fn new(all: PathBuf, problem: &str) -> Self {
        Self { own: all.join(problem), all }
    }

    /// The newest first, without `current`, whose headers they are given.
    pub(crate) fn versions(&self, current: &Source) -> impl Iterator<Item = Version> {
        newest_first(&self.own.join("sources")).into_iter().filter_map(|path| {
            let name = path.file_name()?.to_str()?;
            let source =
                Source::named(&format!("old.{}", name.rsplit('.').next()?), fs::read(&path).ok()?)
                    .ok()?;
            let source = Source { companions: current.companions.clone(), ..source };
            (source.bytes != current.bytes)
                .then(|| Version { source, is_slow: name.contains(SLOW_MARK) })
        })
    }

    pub(crate) fn keep_version(&self, source: &Source, is_slow: bool) -> io::Result<()> {
        let Some(extension) = source.language.extension() else { return Ok(()) };
        let name =
            |mark| format!("sources/{}{mark}{extension}", hashed([&source.bytes[..]], NAME_BYTES));
        _ = fs::remove_file(self.own.join(name(if is_slow { "." } else { SLOW_MARK })));
        self.keep(&name(if is_slow { SLOW_MARK } else { "." }), &source.bytes)
    }

    /// The newest first.
    pub(crate) fn failures(&self) -> impl Iterator<Item = PastFailure> {
        let read = |path: PathBuf| toml::from_str(&fs::read_to_string(path).ok()?).ok();
        newest_first(&self.own.join("failures")).into_iter().filter_map(read)
    }

    pub(crate) fn keep_failure(&self, failure: &PastFailure) -> io::Result<()> {
        let name = format!("failures/{}.toml", hashed([failure.input.as_bytes()], NAME_BYTES));
        self.keep(&name, toml::to_string_pretty(failure).map_err(io::Error::other)?.as_bytes())
    }

    fn keep(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() > LARGEST_FILE {
            return Ok(());
        }
        let path = self.own.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.own))?;
        files::replace(&path, |file| file.write_all(bytes))?;
        self.trim(MOST_BYTES);
        Ok(())
    }

    fn trim(&self, most_bytes: u64) {
        let folders = listed(&self.all)
            .flat_map(|problem| ["sources", "failures"].map(|kind| problem.join(kind)));
        let mut total = 0;
        for path in by_age(folders.flat_map(|folder| listed(&folder)).collect()) {
            total += fs::metadata(&path).map_or(0, |it| it.len().next_multiple_of(4096));
            if total > most_bytes {
                _ = fs::remove_file(path);
            }
        }
    }
}

fn listed(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn newest_first(folder: &Path) -> Vec<PathBuf> {
    by_age(listed(folder).collect())
}

fn by_age(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    paths.sort_by_cached_key(|path| Reverse(fs::metadata(path).and_then(|it| it.modified()).ok()));
    paths
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn the_oldest_versions_go_first() {
        let home = tempfile::tempdir().unwrap();
        let history = History::new(home.path().to_owned(), "p");
        let source = |text: &str| Source::named("main.c", text.into()).unwrap();
        for (hours, text) in [(3, "a"), (2, "b"), (1, "c")] {
            history.keep_version(&source(text), text == "b").unwrap();
            let newest = fs::File::options()
                .write(true)
                .open(&newest_first(&history.own.join("sources"))[0])
                .unwrap();
            newest.set_modified(SystemTime::now() - Duration::from_secs(3600 * hours)).unwrap();
        }
        history.trim(2 * 4096);
        let current = source("c");
        let kept: Vec<_> =
            history.versions(&current).map(|it| (it.source.bytes, it.is_slow)).collect();
        assert_eq!(kept, [(b"b".to_vec(), true)]);
    }
}
