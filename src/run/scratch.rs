//! Temporary folders that are removed when dropped, and when ciur is interrupted.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, fs, io, mem, thread};

use super::platform;

struct Registry {
    folders: Vec<PathBuf>,
    hears_interrupts: bool,
}

static REGISTRY: Mutex<Registry> =
    Mutex::new(Registry { folders: Vec::new(), hears_interrupts: false });

fn registry() -> MutexGuard<'static, Registry> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Debug)]
pub(crate) struct ScratchFolder(PathBuf);

/// A new, empty folder among the system's temporary files.
pub(crate) fn scratch_folder() -> io::Result<ScratchFolder> {
    ScratchFolder::inside(&env::temp_dir())
}

impl ScratchFolder {
    pub(super) fn inside(parent: &Path) -> io::Result<Self> {
        let mut registry = registry();
        if !registry.hears_interrupts {
            platform::clean_up_on_interrupt()?;
            registry.hears_interrupts = true;
        }
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let path = builder.prefix("ciur-").tempdir_in(parent)?.keep();
        registry.folders.push(path.clone());
        Ok(Self(path))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        remove(&self.0);
        registry().folders.retain(|folder| *folder != self.0);
    }
}

/// Tries more than once: another thread may still be writing there, and Windows holds on to the
/// files of a process that has just ended.
pub(super) fn remove(folder: &Path) {
    for _ in 0..20 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
}

/// Stops the programs and removes every folder. The caller must then end the process, because
/// other threads wait for ever as soon as they need a folder or finish a run.
pub(super) fn abandon_all(stop_programs: impl FnOnce()) {
    let registry = registry();
    stop_programs();
    registry.folders.iter().for_each(|folder| remove(folder));
    mem::forget(registry);
}

/// Never returns after an interrupt, so that a run which it cut short is not reported.
pub(super) fn halt_if_interrupted() {
    drop(registry());
}
