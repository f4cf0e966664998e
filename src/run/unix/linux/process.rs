//! A running program: waiting for it, killing it, and naming the cause of its death.

use std::path::Path;
use std::time::Duration;
use std::{io, mem, ptr};

use libc::{c_int, c_long, pid_t};

use super::super::resources::Resources;
use super::super::status::{Change, change_of};
use super::calls::Key;
use super::{fault, usage};
use crate::run::launch::{Launch, Outcome, Role};
use crate::run::watchdog::Usage;
use crate::run::{Crash, Ending};

/// Each thread takes some of the kernel's memory, which the resident size does not show.
const MOST_THREADS: u64 = 512;

/// The leader of a process group that nothing can leave. Dropping it kills the whole group.
pub(in crate::run::unix) struct Process<'a> {
    pid: pid_t,
    launch: &'a Launch,
    resources: Resources,
    key: Key,
    overflowed_stack: bool,
    has_too_many_threads: bool,
}

impl<'a> Process<'a> {
    pub(super) fn new(pid: pid_t, launch: &'a Launch, resources: Resources, key: Key) -> Self {
        Self { pid, launch, resources, key, overflowed_stack: false, has_too_many_threads: false }
    }

    /// Returns as soon as something happens to the program, and at the latest after `patience`.
    pub(in crate::run::unix) fn wait(&mut self, patience: Duration) -> io::Result<Option<Outcome>> {
        let timeout = libc::timespec {
            tv_sec: patience.as_secs() as _,
            tv_nsec: patience.subsec_nanos() as _,
        };
        // SAFETY: the set and the timeout are valid, and the details may be null.
        unsafe { libc::sigtimedwait(&signal_set(libc::SIGCHLD), ptr::null_mut(), &timeout) };
        match change_of(self.pid)? {
            Some(Change::Ended(outcome)) => {
                return Ok(Some(Outcome { ending: self.real_cause(outcome.ending), ..outcome }));
            }
            Some(Change::Stopped(signal)) => self.pass_on(signal),
            None => {}
        }
        Ok(None)
    }

    pub(in crate::run::unix) fn usage(&mut self) -> Usage {
        if self.launch.role == Role::Tool {
            return usage::of_group(self.pid);
        }
        let (usage, threads) = usage::of_process(self.pid);
        if threads > MOST_THREADS {
            self.has_too_many_threads = true;
            self.kill();
        }
        usage
    }

    pub(in crate::run::unix) fn kill(&self) {
        // SAFETY: takes no pointer.
        unsafe { libc::killpg(self.pid, libc::SIGKILL) };
    }

    /// Looks at a signal that has stopped the traced program, then lets it through.
    fn pass_on(&mut self, mut signal: c_int) {
        let trace = |request: c_long, data: c_long| {
            // SAFETY: of the two requests, one takes a number and one the address of a `siginfo_t`.
            unsafe { self.key.call(libc::SYS_ptrace, [request, self.pid.into(), 0, data]) }
        };
        // SAFETY: all zeros is a valid `siginfo_t`.
        let mut details: libc::siginfo_t = unsafe { mem::zeroed() };
        let _ = trace(libc::PTRACE_GETSIGINFO as _, &raw mut details as c_long);
        let is_fault = details.si_code > 0;
        if signal == libc::SIGSEGV && is_fault {
            // SAFETY: a fault has an address.
            let address = unsafe { details.si_addr() } as u64;
            self.overflowed_stack |=
                fault::is_stack_overflow(self.pid, address, self.resources.stack_bytes);
        } else if signal == libc::SIGTRAP && details.si_code == libc::SI_USER {
            // Left over from `exec`, and meant for the tracer.
            signal = 0;
        }
        let _ = trace(libc::PTRACE_CONT as _, signal.into());
    }

    fn real_cause(&self, ending: Ending) -> Ending {
        let Ending::Crashed(crash) = ending else { return ending };
        let image_bytes = || fault::image_bytes(Path::new(&self.launch.command));
        let wanted_too_much = match crash {
            // The filter also kills a 32-bit program, whose image is not understood.
            Crash::Other(signal) if signal == libc::SIGSYS as u32 => image_bytes().is_some(),
            Crash::BadAccess => {
                image_bytes().is_some_and(|bytes| !fault::can_map(bytes, self.launch))
            }
            _ => self.has_too_many_threads,
        };
        if wanted_too_much {
            Ending::MemoryLimit
        } else if self.overflowed_stack {
            Ending::Crashed(Crash::StackOverflow)
        } else {
            ending
        }
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.kill();
        // SAFETY: the status may be null.
        while unsafe { libc::waitpid(-self.pid, ptr::null_mut(), 0) } > 0 {}
    }
}

pub(super) fn signal_set(signal: c_int) -> libc::sigset_t {
    // SAFETY: all zeros is the empty set.
    unsafe {
        let mut set = mem::zeroed();
        libc::sigaddset(&mut set, signal);
        set
    }
}
