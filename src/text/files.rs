//! Reading files up to a limit, and writing them so that a failure never leaves half of one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;

/// All of `file`, or `FileTooLarge`: at once if its size is known, which a pipe's is not.
pub(crate) fn read_at_most(file: File, most: u64) -> io::Result<Vec<u8>> {
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    if size <= most {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size as usize)?;
        if file.take(most + 1).read_to_end(&mut bytes)? as u64 <= most {
            return Ok(bytes);
        }
    }
    Err(io::ErrorKind::FileTooLarge.into())
}

/// Tries `step` again for a while where Windows says that a file is in use: an antivirus or the
/// search index opens each new file for a moment.
pub(crate) fn patiently<T>(mut step: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    /// Wine gives it now and then for a process that it could not start.
    const INTERNAL_ERROR: i32 = 1359;
    let is_busy = |error: &io::Error| {
        cfg!(windows)
            && matches!(
                error.raw_os_error(),
                Some(ACCESS_DENIED | SHARING_VIOLATION | INTERNAL_ERROR)
            )
    };
    for milliseconds in [5, 10, 25, 50, 100, 200, 400, 800] {
        match step() {
            Err(error) if is_busy(&error) => thread::sleep(Duration::from_millis(milliseconds)),
            result => return result,
        }
    }
    step()
}

/// Gives `draft` the name `path`, in place of any file there.
pub(crate) fn persist(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut draft = draft.into_temp_path();
    patiently(|| fs::rename(&draft, path))?;
    draft.disable_cleanup(true);
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// An empty file in the folder of `path`, from where a rename is atomic.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(".ciur-")
        .make_in(folder_of(path), |name| File::create_new(name))
}

/// Replaces the file at `path` with what `write` writes, whole or not at all.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    // Follow a link, so that the file it points to is the one replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return write(&mut File::options().write(true).open(path)?);
    }
    let mut draft = draft_beside(&path)?;
    write(draft.as_file_mut())?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    persist(draft, &path)
}

/// Writes `bytes` under the first of `names` that is free or holds just that, and returns it.
pub(crate) fn save_as_new(names: impl Iterator<Item = String>, bytes: &[u8]) -> io::Result<String> {
    for name in names {
        let path = Path::new(&name);
        if let Ok(old) = fs::symlink_metadata(path) {
            if old.is_file()
                && old.len() == bytes.len() as u64
                && fs::read(path).is_ok_and(|old| old == bytes)
            {
                return Ok(name);
            }
            continue;
        }
        let mut draft = draft_beside(path)?;
        draft.write_all(bytes)?;
        match draft.persist_noclobber(path) {
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {}
            saved => return Ok(saved.map(|_| name)?),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// Makes the file `path` with what `write` writes, whole or not at all. Anything at `path` is
/// `AlreadyExists`.
pub(crate) fn create_file(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    let mut draft = draft_beside(path)?;
    write(draft.as_file_mut())?;
    draft.persist_noclobber(path)?;
    Ok(())
}

/// Makes the folder `path` with what `fill` puts in the folder it is given, whole or not at all.
/// Anything at `path` but an empty folder is `AlreadyExists`.
pub(crate) fn create_folder(
    path: &Path,
    fill: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<()> {
    let exists = fs::symlink_metadata(path).is_ok();
    if exists && !fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    // An empty folder is kept and filled, since a shell may be standing in it.
    let home = if exists { path } else { folder_of(path) };
    fs::create_dir_all(home)?;
    let scratch = tempfile::Builder::new().prefix(".ciur-").tempdir_in(home)?;
    let draft = scratch.path().join("draft");
    fs::create_dir(&draft)?;
    fill(&draft)?;
    if !exists {
        return patiently(|| fs::rename(&draft, path));
    }
    let entries = fs::read_dir(draft)?.collect::<io::Result<Vec<_>>>()?;
    entries
        .iter()
        .try_for_each(|entry| patiently(|| fs::rename(entry.path(), path.join(entry.file_name()))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_that_cannot_be_filled_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let fail = |draft: &Path| fs::write(draft.join("a"), "").and(Err(io::Error::other("full")));
        for path in [folder.path(), &folder.path().join("new")] {
            assert!(create_folder(path, fail).is_err());
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
        }
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("posta.out");
        fs::write(&path, "old").unwrap();
        let fail =
            |file: &mut File| file.write_all(b"half").and(Err(io::Error::other("disk full")));
        assert!(replace(&path, fail).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
