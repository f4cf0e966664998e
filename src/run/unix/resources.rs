//! The system's own limits. The watchdog gives the verdicts, and these stand behind it.

use std::io;
use std::sync::LazyLock;

use libc::{c_int, rlim_t, rlimit};

use super::checked;
use super::wire::Profile;
use crate::run::launch::Launch;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Resources {
    cpu_seconds: u64,
    file_bytes: u64,
    pub(super) stack_bytes: u64,
    address_bytes: u64,
}

/// Read once, since every run needs them.
static HARD_LIMITS: LazyLock<Resources> = LazyLock::new(|| Resources {
    cpu_seconds: hard_limit(libc::RLIMIT_CPU as _),
    file_bytes: hard_limit(libc::RLIMIT_FSIZE as _),
    stack_bytes: hard_limit(libc::RLIMIT_STACK as _),
    address_bytes: hard_limit(libc::RLIMIT_AS as _),
});

impl Resources {
    pub(super) fn of(launch: &Launch) -> Self {
        let limits = launch.limits;
        let stack_bytes = limits.stack_bytes.min(HARD_LIMITS.stack_bytes);
        // Each thread reserves a whole stack.
        let usual = stack_bytes.saturating_mul(64).saturating_add(limits.memory_bytes);
        let largest = Profile::of(launch).largest_allocation.unwrap_or(u64::MAX);
        Self {
            cpu_seconds: limits.cpu.as_secs().saturating_add(2).min(HARD_LIMITS.cpu_seconds),
            // One byte more, to tell a file that is too long from one that just fits.
            file_bytes: limits.output_bytes.saturating_add(1).min(HARD_LIMITS.file_bytes),
            stack_bytes,
            address_bytes: usual.saturating_add(largest).min(HARD_LIMITS.address_bytes),
        }
    }

    /// Makes only system calls, so it may run between `fork` and `exec`.
    pub(super) fn impose(&self) -> io::Result<()> {
        set(libc::RLIMIT_CPU as _, self.cpu_seconds)?;
        set(libc::RLIMIT_FSIZE as _, self.file_bytes)?;
        set(libc::RLIMIT_STACK as _, self.stack_bytes)?;
        // macOS refuses most values.
        let _ = set(libc::RLIMIT_AS as _, self.address_bytes);
        Ok(())
    }
}

/// Sets the limits that are the same for every run.
pub(super) fn impose_common() -> io::Result<()> {
    // No core dump fits in one byte, and unlike 0, this also keeps Linux from calling a reporter.
    for (resource, value) in [(libc::RLIMIT_CORE, 1), (libc::RLIMIT_NOFILE, 256)] {
        set(resource as _, hard_limit(resource as _).min(value))?;
    }
    Ok(())
}

/// The most stack that the system lets a program have.
pub(crate) fn largest_stack() -> u64 {
    HARD_LIMITS.stack_bytes
}

fn hard_limit(resource: c_int) -> u64 {
    let mut limit = rlimit { rlim_cur: 0, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: the pointer is to one `rlimit`.
    unsafe { libc::getrlimit(resource as _, &mut limit) };
    limit.rlim_max as _
}

fn set(resource: c_int, value: u64) -> io::Result<()> {
    let limit = rlimit { rlim_cur: value as rlim_t, rlim_max: value as rlim_t };
    // SAFETY: the pointer is to one `rlimit`.
    checked(unsafe { libc::setrlimit(resource as _, &limit) }).map(drop)
}
