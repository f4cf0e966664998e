//! Temporary folders that are removed when dropped.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io, thread};

#[derive(Debug)]
pub(crate) struct ScratchFolder(PathBuf);

/// A new, empty folder among the system's temporary files.
pub(crate) fn scratch_folder() -> io::Result<ScratchFolder> {
    ScratchFolder::inside(&env::temp_dir())
}

impl ScratchFolder {
    pub(super) fn inside(parent: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let path = builder.prefix("ciur-").tempdir_in(parent)?.keep();
        Ok(Self(path))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        remove(&self.0);
    }
}

/// Tries more than once: another thread may still be writing there, and Windows or its antivirus
/// holds on to the files of a process that has just ended.
pub(super) fn remove(folder: &Path) {
    for _ in 0..if cfg!(windows) { 200 } else { 20 } {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
}
