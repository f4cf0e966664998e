//! What `wait4` says of a child.

use std::time::Duration;
use std::{io, mem};

use libc::{c_int, pid_t};

use super::checked;
use crate::run::launch::Exit;
use crate::run::{Crash, Ending};

pub(super) enum Change {
    /// It is traced, and `signal` is about to reach it, or else `event` is not 0.
    #[cfg(target_os = "linux")]
    Stopped {
        signal: c_int,
        event: c_int,
    },
    Ended(Exit),
}

/// Asks after a child, without waiting.
pub(super) fn change_of(pid: pid_t) -> io::Result<Option<Change>> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`.
    let mut usage: libc::rusage = unsafe { mem::zeroed() };
    // SAFETY: both pointers are to values of the right type.
    if checked(unsafe { libc::wait4(pid, &mut status, libc::WNOHANG, &mut usage) })? == 0 {
        return Ok(None);
    }
    #[cfg(target_os = "linux")]
    if libc::WIFSTOPPED(status) {
        return Ok(Some(Change::Stopped { signal: libc::WSTOPSIG(status), event: status >> 16 }));
    }
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Ok(Some(Change::Ended(Exit {
        ending: ending_of(status),
        cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
        memory_bytes: usage.ru_maxrss as u64 * unit,
    })))
}

fn ending_of(status: c_int) -> Ending {
    if libc::WIFEXITED(status) {
        return Ending::Exited(libc::WEXITSTATUS(status));
    }
    Ending::Crashed(match libc::WTERMSIG(status) {
        libc::SIGXFSZ => return Ending::OutputLimit,
        libc::SIGXCPU => return Ending::TimeLimit { is_idle: false },
        libc::SIGSEGV | libc::SIGBUS => Crash::BadAccess,
        libc::SIGFPE => Crash::DivisionByZero,
        libc::SIGABRT => Crash::Abort,
        libc::SIGILL | libc::SIGTRAP => Crash::IllegalInstruction,
        signal => Crash::Other(signal.unsigned_abs()),
    })
}
