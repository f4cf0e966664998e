//! What the system's calls return, as Rust values.

use std::io;
use std::time::Duration;

use windows_sys::core::BOOL;

/// The result of a system call, which is zero if it failed.
pub(super) fn checked(result: BOOL) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Windows counts time in units of 100 nanoseconds.
pub(super) fn from_ticks(ticks: u64) -> Duration {
    Duration::from_nanos(ticks.saturating_mul(100))
}
