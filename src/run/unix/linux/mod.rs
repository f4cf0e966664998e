//! Confinement and measurement on Linux, with no need for root.
//!
//! Landlock decides which files a program reaches (`files`), and seccomp which system calls it
//! makes (`calls`). A kernel that lacks either goes without it, and [`protections`] says so.

mod calls;
mod fault;
mod files;
#[cfg(target_arch = "x86_64")]
mod fork_server;
mod process;
mod spawn;
mod usage;

use std::fs::File;
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};
use std::{io, mem};

use crate::run::Protections;
pub(super) use process::Process;
pub(super) use spawn::Spawner;

pub(crate) fn protections() -> Protections {
    // Landlock alone lets `chmod` through, and seccomp alone lets `/proc/PID/mem` be written.
    let network = calls::can_filter();
    let both = network && files::can_restrict();
    Protections { files: both, network, processes: both }
}

/// A folder in memory, unless it is as small as containers make it.
pub(in crate::run) fn fast_temporary_folder() -> Option<PathBuf> {
    let folder = c"/dev/shm";
    // SAFETY: all zeros is a valid `statvfs`, and it stays so if the call fails.
    let space = unsafe {
        let mut space: libc::statvfs = mem::zeroed();
        libc::statvfs(folder.as_ptr(), &mut space);
        space
    };
    let free_bytes = u128::from(space.f_bavail) * u128::from(space.f_frsize);
    (free_bytes >= 1 << 30).then_some(folder.to_str().ok()?.into())
}

/// Landlock checks the encrypted file behind one on eCryptfs too, and so denies a confined program itself.
pub(in crate::run) fn can_run_from(folder: &Path) -> bool {
    let Ok(folder) = File::open(folder) else { return false };
    // SAFETY: all zeros is a valid `statfs`, and it stays so if the call fails.
    let system = unsafe {
        let mut system: libc::statfs = mem::zeroed();
        libc::fstatfs(folder.as_raw_fd(), &mut system);
        system
    };
    i128::from(system.f_type) != i128::from(libc::ECRYPTFS_SUPER_MAGIC)
}

/// This name still works when an upgrade has replaced the file.
pub(super) fn own_executable() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}
