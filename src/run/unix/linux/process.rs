//! A running program: waiting for it, killing it, and naming the cause of its death.

use std::path::Path;
use std::time::Duration;
use std::{io, mem, ptr};

use libc::{c_int, c_long, pid_t};

use super::super::resources::Resources;
use super::super::status::{Change, change_of};
use super::calls::Password;
use super::{fault, usage};
use crate::run::launch::{Exit, Launch, ProcessKind};
use crate::run::watchdog::Usage;
use crate::run::{Crash, Ending};

/// Each thread takes some of the kernel's memory, which the resident size does not show.
const MOST_THREADS: u64 = 512;

/// The leader of a process group that nothing can leave. Dropping it kills the whole group.
pub(in crate::run::unix) struct Process<'a> {
    pid: pid_t,
    launch: &'a Launch,
    password: Password,
    /// Read as it exits, if it is traced.
    peak_bytes: Option<u64>,
    /// It was started by a fork server, and so has never had the helper's memory.
    is_copy: bool,
    overflowed_stack: bool,
    has_too_many_threads: bool,
}

impl<'a> Process<'a> {
    pub(super) fn new(pid: pid_t, launch: &'a Launch, password: Password) -> Self {
        Self {
            pid,
            launch,
            password,
            peak_bytes: None,
            is_copy: false,
            overflowed_stack: false,
            has_too_many_threads: false,
        }
    }

    #[cfg(target_arch = "x86_64")]
    pub(super) fn of_fork_server(mut self) -> Self {
        self.is_copy = true;
        self
    }

    /// Returns as soon as something happens to the program, and at the latest after `patience`.
    pub(in crate::run::unix) fn wait(&mut self, patience: Duration) -> io::Result<Option<Exit>> {
        await_child(patience);
        match change_of(self.pid)? {
            Some(Change::Ended(exit)) => {
                let ending = self.real_cause(exit.ending);
                let memory_bytes = self.own_peak(exit.memory_bytes);
                return Ok(Some(Exit { ending, memory_bytes, ..exit }));
            }
            Some(Change::Stopped { signal, event }) => self.resume(signal, event),
            None => {}
        }
        Ok(None)
    }

    pub(in crate::run::unix) fn usage(&mut self) -> Usage {
        if self.launch.kind == ProcessKind::Tool {
            return usage::of_group(self.pid);
        }
        let (mut usage, threads) = usage::of_process(self.pid);
        if usage.memory_bytes > self.launch.limits.memory_bytes {
            // Endless recursion is left to overflow, which names it better. The final peak counts all.
            let stack_bytes = usage::stack_bytes(self.pid).unwrap_or(0);
            usage.memory_bytes = usage.memory_bytes.saturating_sub(stack_bytes);
        }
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

    /// Takes note of why the traced program has stopped, and lets it go on.
    fn resume(&mut self, signal: c_int, event: c_int) {
        let signal = match event {
            0 => self.inspect(signal),
            _ => {
                self.peak_bytes = usage::peak_bytes(self.pid);
                0
            }
        };
        self.trace(libc::PTRACE_CONT as _, signal.into());
    }

    /// Returns the signal to deliver, or 0 for none.
    fn inspect(&mut self, signal: c_int) -> c_int {
        // SAFETY: all zeros is a valid `siginfo_t`.
        let mut details: libc::siginfo_t = unsafe { mem::zeroed() };
        let request = [libc::PTRACE_GETSIGINFO as _, self.pid.into(), 0, &raw mut details as _];
        // SAFETY: this request takes the address of a `siginfo_t`.
        let _ = unsafe { self.password.call(libc::SYS_ptrace, request) };
        let is_fault = details.si_code > 0;
        if signal == libc::SIGTRAP && !is_fault {
            // `exec` has finished. Stop it once more as it exits, while its memory is still there.
            let options = libc::PTRACE_O_TRACEEXIT | libc::PTRACE_O_EXITKILL;
            self.trace(libc::PTRACE_SETOPTIONS as _, options.into());
            return 0;
        }
        if signal == libc::SIGSEGV && is_fault {
            // SAFETY: a fault has an address.
            let address = unsafe { details.si_addr() } as u64;
            self.overflowed_stack |=
                fault::is_stack_overflow(self.pid, address, Resources::of(self.launch).stack_bytes);
        }
        signal
    }

    /// Makes a request that takes a number. It fails only if the program has been killed.
    fn trace(&self, request: c_long, number: c_long) {
        // SAFETY: takes no pointer.
        let _ =
            unsafe { self.password.call(libc::SYS_ptrace, [request, self.pid.into(), 0, number]) };
    }

    /// `wait4` never reports less than the helper's peak, which a tight limit may be below.
    fn own_peak(&self, reported: u64) -> u64 {
        let of_copy = self.is_copy.then_some(reported);
        self.peak_bytes.or(of_copy).unwrap_or_else(|| {
            match usage::peak_bytes(std::process::id() as pid_t) {
                Some(helper) if reported <= helper => reported.min(self.launch.limits.memory_bytes),
                _ => reported,
            }
        })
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
        loop {
            // Even a killed program stops as it exits.
            self.trace(libc::PTRACE_CONT as _, 0);
            // SAFETY: the status may be null.
            if unsafe { libc::waitpid(-self.pid, ptr::null_mut(), 0) } < 0 {
                break;
            }
        }
    }
}

/// Returns once something has happened to any child, and at the latest after `patience`.
pub(super) fn await_child(patience: Duration) {
    let timeout =
        libc::timespec { tv_sec: patience.as_secs() as _, tv_nsec: patience.subsec_nanos() as _ };
    // SAFETY: the set and the timeout are valid, and the details may be null.
    unsafe { libc::sigtimedwait(&signal_set(&[libc::SIGCHLD]), ptr::null_mut(), &timeout) };
}

pub(super) fn signal_set(signals: &[c_int]) -> libc::sigset_t {
    // SAFETY: all zeros is the empty set.
    unsafe {
        let mut set = mem::zeroed();
        for &signal in signals {
            libc::sigaddset(&mut set, signal);
        }
        set
    }
}
