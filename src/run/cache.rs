//! The user's cache of builds. A program is named by the hash of its own bytes, which shows any
//! damage, and is found through a note that is named by the hash of all that went into it.
//!
//! A file appears by a rename and never changes, so several ciurs need no lock.

use std::fs::{self, File};
use std::hash::{Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, SystemTime};
use std::{env, fmt};

use sha2::{Digest, Sha256};

use super::platform;
use super::scratch::{ScratchFolder, scratch_folder};
use crate::text::files;

const PREFIX: &str = "ciur-";
const DIGITS: usize = 32;
/// A precompiled `bits/stdc++.h` takes over 100 MB, for each set of flags.
const MOST_BYTES: u64 = 1 << 30;
/// A file used this recently may be in use by another ciur, and is kept even over the bound.
const IN_USE: Duration = Duration::from_secs(30 * 60);

/// The name of a file in the cache.
pub(super) struct CacheKey(String);

impl CacheKey {
    /// The key takes the extension of `like`.
    pub(super) fn of(inputs: &impl Hash, like: &str) -> Self {
        let mut hasher = Strong(Sha256::new());
        (env!("CARGO_PKG_VERSION"), inputs).hash(&mut hasher);
        let digits = hasher.0.finalize().into_iter().take(DIGITS / 2);
        let digits: String = digits.map(|byte| format!("{byte:02x}")).collect();
        Self(format!("{PREFIX}{digits}{}", &like[like.rfind('.').unwrap_or(like.len())..]))
    }
}

/// Feeds `Hash`, whose encoding is prefix-free, to a hash whose collisions nobody can arrange.
struct Strong(Sha256);

impl Hasher for Strong {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.clone().finalize().iter().fold(0, |value, &byte| value << 8 | u64::from(byte))
    }
}

pub(super) enum Cache {
    Lasting(PathBuf),
    /// Where nothing else can be written or run. It goes with the last program built in it.
    Passing(ScratchFolder),
}

impl fmt::Debug for Cache {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.folder().fmt(formatter)
    }
}

impl Cache {
    pub(super) fn shared() -> io::Result<Arc<Self>> {
        static OPEN: Mutex<Weak<Cache>> = Mutex::new(Weak::new());
        let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(cache) = open.upgrade() {
            return Ok(cache);
        }
        let cache = Arc::new(
            match users_folder()
                .filter(|folder| is_writable(folder) && platform::can_run_from(folder))
            {
                Some(folder) => Self::Lasting(folder),
                None => Self::Passing(scratch_folder()?),
            },
        );
        *open = Arc::downgrade(&cache);
        Ok(cache)
    }

    pub(super) fn is_lasting(&self) -> bool {
        matches!(self, Self::Lasting(_))
    }

    fn folder(&self) -> &Path {
        match self {
            Self::Lasting(folder) => folder,
            Self::Passing(scratch) => scratch.path(),
        }
    }

    pub(super) fn find(&self, key: &CacheKey) -> Option<PathBuf> {
        let path = self.folder().join(&key.0);
        // A power cut can leave an empty file.
        fs::metadata(&path).ok().filter(|metadata| metadata.len() > 0)?;
        _ = mark_used(&path);
        Some(path)
    }

    pub(super) fn read(&self, key: &CacheKey) -> Option<Vec<u8>> {
        fs::read(self.find(key)?).ok()
    }

    pub(super) fn forget(&self, key: &CacheKey) {
        _ = files::patiently(|| fs::remove_file(self.folder().join(&key.0)));
    }

    /// The program noted under `key`, unless it is damaged, and the number noted with it.
    pub(super) fn find_built(&self, key: &CacheKey) -> Option<(PathBuf, usize)> {
        self.noted(key).map(|(path, _, number)| (path, number))
    }

    /// The same, with its bytes.
    fn noted(&self, key: &CacheKey) -> Option<(PathBuf, Vec<u8>, usize)> {
        let note = String::from_utf8(self.read(key)?).ok()?;
        let (name, number) = note.split_once(' ').filter(|(name, _)| is_ours(name))?;
        let path = self.find(&CacheKey(name.to_owned()))?;
        let bytes = fs::read(&path).ok()?;
        let is_whole = CacheKey::of(&&bytes[..], name).0 == name;
        is_whole.then_some((path, bytes, number.parse().ok()?))
    }

    pub(super) fn keep_built(
        &self,
        key: &CacheKey,
        bytes: &[u8],
        like: &str,
        number: usize,
    ) -> io::Result<PathBuf> {
        let (name, path) = self.store(bytes, like)?;
        self.forget(key);
        self.write(key, format!("{} {number}", name.0).as_bytes())?;
        Ok(path)
    }

    /// A file that holds `bytes`, with the extension of `like`.
    pub(super) fn store(&self, bytes: &[u8], like: &str) -> io::Result<(CacheKey, PathBuf)> {
        let key = CacheKey::of(&bytes, like);
        match self.find(&key) {
            Some(path) if fs::read(&path).is_ok_and(|kept| kept == bytes) => {
                return Ok((key, path));
            }
            Some(_) => self.forget(&key),
            None => {}
        }
        let path = self.write(&key, bytes)?;
        Ok((key, path))
    }

    pub(super) fn write(&self, key: &CacheKey, bytes: &[u8]) -> io::Result<PathBuf> {
        let path = self.folder().join(&key.0);
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let mut draft = builder.prefix(&key.0).tempfile_in(self.folder())?;
        draft.write_all(bytes)?;
        // Another ciur may have got there first, and Windows does not replace a running program.
        if self.find(key).is_none()
            && let Err(error) = files::persist(draft, &path)
        {
            self.find(key).ok_or(error)?;
        }
        _ = self.trim(MOST_BYTES);
        Ok(path)
    }

    /// Deletes the least recently used files, and only ours: `CIUR_CACHE` can name any folder.
    fn trim(&self, most_bytes: u64) -> io::Result<()> {
        let mut files: Vec<_> = fs::read_dir(self.folder())?
            .flatten()
            .filter(|entry| entry.file_name().to_str().is_some_and(is_ours))
            .filter_map(|entry| {
                let metadata = entry.metadata().ok()?;
                Some((metadata.modified().ok()?.elapsed().ok()?, metadata.len(), entry.path()))
            })
            .collect();
        files.sort();
        let mut total = 0;
        for (age, bytes, path) in files {
            total += bytes.next_multiple_of(4096);
            if total > most_bytes && age > IN_USE {
                _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}

/// Keeps a result that is slow to work out from `grounds`, if the cache has room.
pub(crate) fn memorise(grounds: &impl Hash, result: &[u8]) {
    if let Ok(cache) = Cache::shared() {
        _ = cache.keep_built(&CacheKey::of(grounds, ".note"), result, ".kept", 0);
    }
}

pub(crate) fn recall(grounds: &impl Hash) -> Option<Vec<u8>> {
    Some(Cache::shared().ok()?.noted(&CacheKey::of(grounds, ".note"))?.1)
}

fn is_ours(name: &str) -> bool {
    let digits = name.strip_prefix(PREFIX).and_then(|rest| rest.get(..DIGITS));
    digits.is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

fn users_folder() -> Option<PathBuf> {
    let named = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let usual = || {
        // The unit tests keep their builds beside their own executable.
        if cfg!(test) {
            return Some(env::current_exe().ok()?.with_file_name("cache"));
        }
        let caches = named(if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" });
        Some(caches.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("ciur"))
    };
    std::path::absolute(named("CIUR_CACHE").or_else(usual)?).ok()
}

fn is_writable(folder: &Path) -> bool {
    fs::create_dir_all(folder).is_ok() && tempfile::tempfile_in(folder).is_ok()
}

/// Sets the time without opening the file for writing, which a running program forbids.
fn mark_used(path: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::access_mode(
        &mut options,
        windows_sys::Win32::Storage::FileSystem::FILE_WRITE_ATTRIBUTES,
    );
    options.read(true).open(path)?.set_modified(SystemTime::now())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trimming_takes_the_least_recently_used_and_nothing_foreign() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::Lasting(folder.path().to_owned());
        let mut paths: Vec<_> =
            (0..4).map(|index| cache.write(&CacheKey::of(&index, ""), b"built").unwrap()).collect();
        paths.push(folder.path().join("ciur-notes.txt"));
        fs::write(&paths[4], "mine").unwrap();
        for (index, path) in (2..).zip(&paths) {
            let file = File::options().write(true).open(path).unwrap();
            file.set_modified(SystemTime::now() - IN_USE * index).unwrap();
        }
        cache.find(&CacheKey::of(&3, "")).unwrap();
        cache.trim(2 * 4096).unwrap();
        let kept: Vec<_> = paths.iter().map(|path| path.exists()).collect();
        assert_eq!(kept, [true, false, false, true, true]);
    }
}
