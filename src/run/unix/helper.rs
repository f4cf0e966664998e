//! The helper process: starts each program, watches it, and reports how it ended.

use std::os::fd::{AsFd, RawFd};
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

use super::resources::{self, Resources};
use super::system::{Process, Spawner};
use super::wire::{Greeting, Reply, Wire};
use crate::run::launch::{Exit, Launch, Streams};
use crate::run::scratch;
use crate::run::watchdog::{Usage, Watchdog};

/// The name under which ciur starts itself as a helper.
pub(super) const NAME: &str = "ciur-run-helper";

/// Does the helper's work if this process was started as one.
pub(crate) fn helper_main() -> Option<ExitCode> {
    (env::args_os().next()? == NAME).then(|| match serve() {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    })
}

/// The unit tests' binary has another `main`, so it turns into a helper before that starts.
#[cfg(test)]
#[used]
#[cfg_attr(target_vendor = "apple", unsafe(link_section = "__DATA,__mod_init_func"))]
#[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = ".init_array"))]
static BEFORE_TESTS: extern "C" fn() = {
    extern "C" fn divert() {
        if helper_main().is_some() {
            std::process::exit(0);
        }
    }
    divert
};

fn serve() -> io::Result<()> {
    close_inherited_files();
    let mut wire = Wire::new(io::stdin().as_fd().try_clone_to_owned()?);
    let Some(Greeting { profile, scratch }) = wire.receive()? else { return Ok(()) };
    let streams = Streams::inside(Path::new(&scratch));
    // SAFETY: no handler is installed. Were the signal ignored, children would vanish unmeasured.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
    let mut spawner = resources::impose_common().and_then(|()| Spawner::new(profile));
    let errno = |error: &io::Error| error.raw_os_error().unwrap_or(libc::EINVAL);
    while let Ok(Some(launch)) = wire.receive() {
        let reply: Reply = spawner.as_mut().map_err(|error| errno(error)).and_then(|spawner| {
            run(spawner, &launch, &streams, &wire).map_err(|error| errno(&error))
        });
        if wire.send(&reply).is_err() {
            break;
        }
    }
    // If ciur was killed, nobody else will.
    scratch::remove(Path::new(&scratch));
    Ok(())
}

/// Whatever ciur's own parent left open would otherwise be open in every program.
fn close_inherited_files() {
    let entries = fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let open: Vec<RawFd> =
        entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    for descriptor in open.into_iter().filter(|&descriptor| descriptor > 2) {
        // SAFETY: nothing in this process owns a file yet.
        unsafe { libc::close(descriptor) };
    }
}

fn run(spawner: &mut Spawner, launch: &Launch, streams: &Streams, wire: &Wire) -> io::Result<Exit> {
    let mut process: Process = spawner.spawn(launch, Resources::of(launch), streams)?;
    let mut watchdog = Watchdog::start(launch, streams);
    let mut peak = Usage::default();
    let mut breach = None;
    let exit = loop {
        if let Some(exit) = process.wait(watchdog.patience())? {
            break exit;
        }
        if !watchdog.patience().is_zero() {
            continue;
        }
        if wire.has_hung_up() {
            return Err(io::Error::from_raw_os_error(libc::EINTR));
        }
        let usage = process.usage();
        peak.cpu = peak.cpu.max(usage.cpu);
        peak.memory_bytes = peak.memory_bytes.max(usage.memory_bytes);
        breach = breach.or(watchdog.check(usage));
        if breach.is_some() {
            process.kill();
        }
    };
    Ok(Exit {
        ending: breach.unwrap_or(exit.ending),
        cpu: exit.cpu.max(peak.cpu),
        memory_bytes: exit.memory_bytes.max(peak.memory_bytes),
    })
}
