//! Launching programs on Unix.
//!
//! ```text
//! ciur ── a socket ── helper ── program
//! ```
//!
//! The helper is ciur started again, once for many runs. It is small, because a child's peak memory
//! counts its parent's. It takes on whatever confinement can be inherited, so a run does not
//! pay for it. And when the socket closes, however ciur ended, it kills the program and tidies up.

mod helper;
mod interrupt;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod other;
mod resources;
mod status;
mod wire;

use std::fs::{File, Permissions};
use std::io;
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(not(target_os = "linux"))]
use other as system;

use super::cancel::Cancel;
use super::folder;
use super::launch::{Exit, Launch};
pub(crate) use helper::helper_main;
pub(super) use interrupt::{die_of, is_from_keyboard, listen_for_interrupts};
pub(crate) use resources::largest_stack;
pub(crate) use system::protections;
pub(super) use system::{can_run_from, fast_temporary_folder};
use wire::{Greeting, Profile, Reply, Wire};

/// How far a measured time may be over the true one.
pub(crate) const CLOCK_TICK: Duration = Duration::ZERO;

/// Only Windows makes a console for a program that is double-clicked.
pub(crate) fn is_alone_in_console() -> bool {
    false
}
/// How often a run that is under way looks whether it was cancelled.
const CANCEL_INTERVAL: Duration = Duration::from_millis(50);

pub(super) struct Launcher {
    scratch: PathBuf,
    /// Confinement cannot be taken off, so each kind has its own helper.
    helpers: Vec<Helper>,
}

impl Launcher {
    /// `scratch` holds the [`Streams`](super::launch::Streams).
    pub(super) fn new(scratch: &Path) -> io::Result<Self> {
        Ok(Self { scratch: scratch.to_owned(), helpers: Vec::new() })
    }

    pub(super) fn launch(&mut self, launch: &Launch, cancel: &Cancel) -> io::Result<Exit> {
        let profile = Profile::of(launch);
        let known = self.helpers.iter().position(|helper| helper.profile == profile);
        let helper = match known {
            Some(index) => &mut self.helpers[index],
            None => self.helpers.push_mut(Helper::start(profile, &self.scratch)?),
        };
        helper.wire.send(launch)?;
        while !helper.wire.is_readable_within(CANCEL_INTERVAL) {
            if let Err(cancelled) = cancel.check() {
                self.helpers.clear();
                return Err(cancelled.into());
            }
        }
        let reply: Reply = helper.wire.receive()?.ok_or(io::ErrorKind::UnexpectedEof)?;
        if profile.is_tool {
            mark_executables(launch);
        }
        reply.map_err(io::Error::from_raw_os_error)
    }
}

/// Does what the linker was refused: `chmod` cannot be allowed in one folder alone.
fn mark_executables(launch: &Launch) {
    let entries = folder::list(Path::new(&launch.folder), launch.room.entries);
    let files = entries.iter().filter(|entry| entry.file_length.is_some());
    for file in files.filter_map(|entry| File::open(&entry.path).ok()) {
        if folder::read_part(&file, 4).is_ok_and(|magic| magic == b"\x7fELF") {
            let _ = file.set_permissions(Permissions::from_mode(0o755));
        }
    }
}

struct Helper {
    profile: Profile,
    process: Child,
    socket: UnixStream,
    wire: Wire,
}

impl Helper {
    fn start(profile: Profile, scratch: &Path) -> io::Result<Self> {
        let (socket, theirs) = UnixStream::pair()?;
        let wire = Wire::new(socket.try_clone()?.into());
        let process = Command::new(system::own_executable()?)
            .arg0(helper::NAME)
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            // Out of reach of the terminal's Ctrl-C, so that it lives to kill the program.
            .process_group(0)
            .spawn()?;
        let mut helper = Self { profile, process, socket, wire };
        helper.wire.send(&Greeting { profile, scratch: scratch.into() })?;
        Ok(helper)
    }
}

impl Drop for Helper {
    /// Hangs up, and waits until the helper has killed its program and left.
    fn drop(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Write);
        let _ = self.process.wait();
    }
}

/// The result of a system call, which is -1 if it failed.
fn checked<T: PartialEq + From<i8>>(result: T) -> io::Result<T> {
    if result == T::from(-1) { Err(io::Error::last_os_error()) } else { Ok(result) }
}
