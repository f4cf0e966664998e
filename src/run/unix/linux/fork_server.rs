//! Starts a program again and again by copying a process that has done only the C library's set-up.
//!
//! Nothing is linked into the program. The original is traced and kept stopped before its first
//! constructor, and the helper has it call `clone` by setting its registers. So a copy is confined
//! as the original is, runs all of the program's own code afresh, and never sees the password.

use std::fs::File;
use std::io::{self, Seek};
use std::os::fd::AsRawFd;
use std::time::{Duration, Instant};
use std::{mem, ptr};

use libc::{c_int, c_long, c_uint, pid_t, user_regs_struct};

use super::super::checked;
use super::super::status::{Change, change_of};
use super::calls::Password;
use super::process::{Process, await_child};
use super::usage;
use crate::run::launch::Launch;

/// What static glibc calls before `mprotect`, which is the last thing it does before the constructors.
#[rustfmt::skip]
const SETTING_UP: &[c_long] = &[
    libc::SYS_brk, libc::SYS_arch_prctl, libc::SYS_set_tid_address, libc::SYS_set_robust_list,
    libc::SYS_rseq, libc::SYS_prlimit64, libc::SYS_readlink, libc::SYS_readlinkat, libc::SYS_getrandom,
    libc::SYS_uname, libc::SYS_rt_sigaction, libc::SYS_rt_sigprocmask, libc::SYS_clock_gettime,
];
const MOST_CALLS: usize = 40;
const PATIENCE: Duration = Duration::from_millis(500);
/// How a stop at a system call is reported.
const AT_CALL: c_int = libc::SIGTRAP | 0x80;
const CALL_INSTRUCTION_BYTES: u64 = 2;
/// Copying the page table of a larger mapping costs more than the faults that it is likely to save.
const MOST_MAPPED_BYTES: u64 = 8 << 20;

pub(super) struct ForkServer {
    pid: pid_t,
    password: Password,
    /// With which each copy goes on.
    registers: user_regs_struct,
    /// Where the C library keeps the thread's number.
    number_address: u64,
    /// The copies share these, and their positions.
    streams: [File; 3],
}

impl ForkServer {
    /// Takes over a traced process that has just been started. It fails, and kills the process,
    /// unless that sets itself up as a static C or C++ program does.
    pub(super) fn new(pid: pid_t, password: Password, streams: [File; 3]) -> io::Result<Self> {
        // SAFETY: the registers are plain integers.
        let registers = unsafe { mem::zeroed() };
        let mut server = Self { pid, password, registers, number_address: 0, streams };
        await_stop(pid, libc::SIGTRAP)?;
        let options = libc::PTRACE_O_TRACESYSGOOD | libc::PTRACE_O_EXITKILL;
        server.trace(libc::PTRACE_SETOPTIONS, pid, options.into())?;
        for _ in 0..MOST_CALLS {
            let entering = server.advance(libc::PTRACE_SYSCALL, AT_CALL)?;
            let call = entering.orig_rax as c_long;
            if call != libc::SYS_mprotect && !SETTING_UP.contains(&call) {
                break;
            }
            server.registers = server.advance(libc::PTRACE_SYSCALL, AT_CALL)?;
            if call == libc::SYS_set_tid_address {
                server.number_address = entering.rdi;
            } else if call == libc::SYS_mprotect {
                return server.map_pages().map(|()| server);
            }
        }
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Starts a copy, as a child of the helper. After a failure the server is of no more use.
    pub(super) fn copy<'a>(&mut self, launch: &'a Launch) -> io::Result<Process<'a>> {
        for (place, mut stream) in self.streams.iter().enumerate() {
            if place > 0 {
                stream.set_len(0)?;
            }
            stream.rewind()?;
            // SAFETY: takes no pointer.
            checked(unsafe { libc::fcntl(stream.as_raw_fd(), libc::F_SETFL, 0) })?;
        }
        let numbering = libc::CLONE_CHILD_SETTID | libc::CLONE_CHILD_CLEARTID;
        let flags = libc::CLONE_PARENT | libc::CLONE_PTRACE | numbering | libc::SIGCHLD;
        let pid = self.call(
            libc::SYS_clone,
            [flags as u64, 0, 0, self.number_address, self.password.0 as u64],
        )?;
        let pid = pid_t::try_from(pid).map_err(|_| io::ErrorKind::Unsupported)?;
        // SAFETY: takes no pointer.
        unsafe { self.password.call(libc::SYS_setpgid, [pid.into(), pid.into(), 0, 0]) }?;
        let process = Process::new(pid, launch, self.password).of_fork_server();
        await_stop(pid, libc::SIGSTOP)?;
        self.set_registers(pid, &self.registers)?;
        self.trace(libc::PTRACE_CONT, pid, 0)?;
        Ok(process)
    }

    /// Page faults are most of a short run. A copy inherits the pages of any mapping that has been
    /// written to, so the program's code and its untouched arrays are mapped here, once. Pages of
    /// zeros count as no memory, but all of the code now does.
    fn map_pages(&self) -> io::Result<()> {
        let maps = usage::read(self.pid, "maps").unwrap_or_default();
        for line in maps.lines().take_while(|line| !line.ends_with(']')) {
            let mut ends = line.split(['-', ' ']).map(|it| u64::from_str_radix(it, 16));
            let (Some(Ok(start)), Some(Ok(end))) = (ends.next(), ends.next()) else { continue };
            if end - start > MOST_MAPPED_BYTES {
                continue;
            }
            let mut word: c_long = 0;
            let (pid, address) = (self.pid.into(), start as c_long);
            // SAFETY: the first request writes one word to that address, and the second takes no pointer of ours.
            unsafe {
                self.password.call(
                    libc::SYS_ptrace,
                    [libc::PTRACE_PEEKTEXT as _, pid, address, &raw mut word as _],
                )?;
                self.password
                    .call(libc::SYS_ptrace, [libc::PTRACE_POKETEXT as _, pid, address, word])?;
            }
            self.call(
                libc::SYS_madvise,
                [start, end - start, libc::MADV_POPULATE_READ as u64, 0, 0],
            )?;
        }
        Ok(())
    }

    /// Has the original make a system call, by stepping once more over its last one.
    fn call(&self, number: c_long, [rdi, rsi, rdx, r10, r8]: [u64; 5]) -> io::Result<u64> {
        let (rip, rax) = (self.registers.rip - CALL_INSTRUCTION_BYTES, number as u64);
        self.set_registers(
            self.pid,
            &user_regs_struct { rip, rax, rdi, rsi, rdx, r10, r8, ..self.registers },
        )?;
        let after = self.advance(libc::PTRACE_SINGLESTEP, libc::SIGTRAP)?;
        (after.rip == self.registers.rip)
            .then_some(after.rax)
            .ok_or(io::ErrorKind::Unsupported.into())
    }

    /// Lets the original go on until it stops with `signal`, and gives its registers then.
    fn advance(&self, request: c_uint, signal: c_int) -> io::Result<user_regs_struct> {
        self.trace(request, self.pid, 0)?;
        await_stop(self.pid, signal)?;
        let mut registers = self.registers;
        let request = [libc::PTRACE_GETREGS as _, self.pid.into(), 0, &raw mut registers as _];
        // SAFETY: this request takes the address of a set of registers.
        unsafe { self.password.call(libc::SYS_ptrace, request) }.map(|()| registers)
    }

    fn set_registers(&self, pid: pid_t, registers: &user_regs_struct) -> io::Result<()> {
        let request = [libc::PTRACE_SETREGS as _, pid.into(), 0, ptr::from_ref(registers) as _];
        // SAFETY: this request reads a set of registers from that address.
        unsafe { self.password.call(libc::SYS_ptrace, request) }
    }

    fn trace(&self, request: c_uint, pid: pid_t, number: c_long) -> io::Result<()> {
        // SAFETY: none of the requests made here takes a pointer.
        unsafe { self.password.call(libc::SYS_ptrace, [request as _, pid.into(), 0, number]) }
    }
}

/// Anything else, such as a signal that a copy sent to the original, is an error.
fn await_stop(pid: pid_t, wanted: c_int) -> io::Result<()> {
    let started = Instant::now();
    loop {
        match change_of(pid)? {
            Some(Change::Stopped { signal, event: 0 }) if signal == wanted => return Ok(()),
            None if started.elapsed() < PATIENCE => await_child(PATIENCE),
            _ => return Err(io::ErrorKind::Unsupported.into()),
        }
    }
}

impl Drop for ForkServer {
    fn drop(&mut self) {
        // SAFETY: the status may be null. The group's number is taken for as long as it has a member.
        unsafe {
            while libc::waitpid(-self.pid, ptr::null_mut(), libc::WNOHANG) >= 0 {
                libc::killpg(self.pid, libc::SIGKILL);
                libc::waitpid(-self.pid, ptr::null_mut(), 0);
            }
        }
    }
}
