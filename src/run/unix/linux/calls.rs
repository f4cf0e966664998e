//! Which system calls a program may make, as seccomp filters. Any other fails with `ENOSYS`.
//!
//! Installing a filter takes longer than a short run, so the helper installs it on itself, once,
//! and its children inherit it. The few calls that only the helper may make pass if they carry a
//! random [`Password`] in an argument that the kernel ignores. `exec` wipes the password from a child.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, Gt, MaskedEq};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule, TargetArch,
};

use super::super::checked;
use super::super::wire::Profile;

/// Calls that touch only the process itself, its open files, or paths that Landlock guards.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ppoll, SYS_pselect6, SYS_epoll_create1,
    SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_ftruncate, SYS_fsync, SYS_fdatasync,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask, SYS_unlinkat, SYS_renameat2,
    SYS_brk, SYS_mmap, SYS_mremap, SYS_munmap, SYS_mprotect, SYS_madvise, SYS_msync,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_restart_syscall, SYS_setitimer, SYS_getitimer,
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield,
    SYS_sched_getaffinity, SYS_getcpu, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_uname, SYS_sysinfo, SYS_getrandom,
    SYS_execve, SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group,
    SYS_landlock_create_ruleset, SYS_landlock_add_rule, SYS_landlock_restrict_self,
];

/// Older forms of the same.
#[rustfmt::skip]
const HARMLESS_HERE: &[c_long] = cfg_select! {
    target_arch = "x86_64" => &[
        SYS_arch_prctl, SYS_access, SYS_stat, SYS_lstat, SYS_readlink, SYS_unlink, SYS_rename,
        SYS_renameat, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait, SYS_time, SYS_alarm,
        SYS_pause, SYS_creat, SYS_getpgrp, SYS_getrlimit,
    ],
    // `renameat`, which the `libc` crate does not name for every C library.
    target_arch = "aarch64" => &[38],
    _ => &[],
};

const FOR_TOOLS: &[c_long] = cfg_select! {
    target_arch = "x86_64" => &[SYS_mkdirat, SYS_mkdir, SYS_rmdir, SYS_fork, SYS_vfork],
    _ => &[SYS_mkdirat],
};

/// The calls that open a file, and which argument holds the flags.
const OPENING: &[(c_long, u8)] = cfg_select! {
    target_arch = "x86_64" => &[(SYS_openat, 2), (SYS_open, 1)],
    _ => &[(SYS_openat, 2)],
};

const SIGNALLING: [c_long; 3] = [SYS_kill, SYS_tkill, SYS_tgkill];

const REFUSE: SeccompAction = SeccompAction::Errno(ENOSYS as u32);

#[derive(Clone, Copy)]
pub(super) struct Password(pub(super) usize);

impl Password {
    /// None of the helper's own calls has a use for it.
    const ARGUMENT: u8 = 4;

    pub(super) fn random() -> io::Result<Self> {
        let mut bytes = [0; size_of::<usize>()];
        File::open("/dev/urandom")?.read_exact(&mut bytes)?;
        Ok(Self(usize::from_ne_bytes(bytes)))
    }

    /// # Safety
    /// The arguments must be right for the call.
    pub(super) unsafe fn call(self, number: c_long, [a, b, c, d]: [c_long; 4]) -> io::Result<()> {
        // SAFETY: left to the caller.
        checked(unsafe { syscall(number, a, b, c, d, self.0) }).map(drop)
    }
}

fn architecture() -> Option<TargetArch> {
    std::env::consts::ARCH.try_into().ok()
}

pub(super) fn can_filter() -> bool {
    let action = SECCOMP_RET_KILL_PROCESS;
    // SAFETY: this operation only reads the action.
    let answer = unsafe { syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &raw const action) };
    answer == 0 && architecture().is_some()
}

/// The calls that a filter matches: always, or if any of their rules holds.
#[derive(Default)]
struct CallFilter(BTreeMap<i64, Vec<SeccompRule>>);

impl CallFilter {
    fn always(&mut self, calls: &[c_long]) {
        self.0.extend(calls.iter().map(|&call| (call as _, Vec::new())));
    }

    /// Matches `call` if all the comparisons hold for the arguments with these indices.
    fn when(
        &mut self,
        call: c_long,
        tests: &[(u8, SeccompCmpOp, u64)],
    ) -> Result<(), BackendError> {
        let conditions = tests.iter().cloned().map(|(index, comparison, value)| {
            // The upper half of an `int` argument is arbitrary.
            let is_wide = index == Password::ARGUMENT || comparison == Gt;
            let width = if is_wide { SeccompCmpArgLen::Qword } else { SeccompCmpArgLen::Dword };
            SeccompCondition::new(index, width, comparison, value)
        });
        let rule = SeccompRule::new(conditions.collect::<Result<_, _>>()?)?;
        self.0.entry(call as _).or_default().push(rule);
        Ok(())
    }

    fn compile(
        self,
        matched: SeccompAction,
        otherwise: SeccompAction,
    ) -> Result<BpfProgram, BackendError> {
        let architecture = std::env::consts::ARCH.try_into()?;
        SeccompFilter::new(self.0, otherwise, matched, architecture)?.try_into()
    }
}

/// Confines this process and all that it starts.
pub(super) fn install(profile: Profile, password: Password) -> io::Result<()> {
    let filters =
        [profile.largest_allocation.map(huge_allocations), Some(allowed(profile, password))];
    for filter in filters.into_iter().flatten() {
        apply(&filter.map_err(io::Error::other)?)?;
    }
    Ok(())
}

fn apply(filter: &BpfProgram) -> io::Result<()> {
    seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())
}

fn allowed(profile: Profile, password: Password) -> Result<BpfProgram, BackendError> {
    let mut rules = CallFilter::default();
    rules.always(HARMLESS);
    rules.always(HARMLESS_HERE);
    // Landlock or `OwnSignals` limits whom these reach.
    rules.always(&SIGNALLING);
    for call in [SYS_clone, SYS_setpgid, SYS_ptrace] {
        rules.when(call, &[(Password::ARGUMENT, Eq, password.0 as u64)])?;
    }
    if profile.is_tool {
        rules.always(FOR_TOOLS);
        let escapes = CLONE_NEWUSER | CLONE_PARENT;
        rules.when(SYS_clone, &[(0, MaskedEq(escapes as u64), 0)])?;
        // Rust's compiler learns through such a pair whether the linker started.
        rules.when(SYS_socketpair, &[(0, Eq, AF_UNIX as u64)])?;
        rules.always(&[SYS_recvfrom]);
    } else {
        let thread = CLONE_THREAD as u64;
        rules.when(SYS_clone, &[(0, MaskedEq(thread), thread)])?;
    }
    // Before Linux 6.2, Landlock lets a file be emptied by opening it not to write.
    for &(call, flags) in OPENING {
        rules.when(call, &[(flags, MaskedEq(O_TRUNC as u64), 0)])?;
        for mode in [O_WRONLY, O_RDWR] {
            rules.when(call, &[(flags, MaskedEq(0b11), mode as u64)])?;
        }
    }
    // Not `F_SETOWN`, which aims signals at another process, nor locks.
    for command in [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL] {
        rules.when(SYS_fcntl, &[(1, Eq, command as u64)])?;
    }
    for request in [TCGETS, TIOCGWINSZ, FIOCLEX, FIONCLEX, FIONBIO, FIONREAD] {
        rules.when(SYS_ioctl, &[(1, Eq, request as _)])?;
    }
    for option in [PR_SET_NAME, PR_GET_NAME, PR_SET_NO_NEW_PRIVS] {
        rules.when(SYS_prctl, &[(0, Eq, option as u64)])?;
    }
    rules.when(SYS_prctl, &[(0, Eq, PR_SET_PDEATHSIG as u64), (1, Eq, SIGKILL as u64)])?;
    rules.when(SYS_prlimit64, &[(0, Eq, 0)])?;
    // A further filter can only forbid more.
    rules.when(SYS_seccomp, &[(0, Eq, SECCOMP_SET_MODE_FILTER.into()), (1, Eq, 0)])?;
    rules.compile(SeccompAction::Allow, REFUSE)
}

/// Kills with `SIGSYS`. A refusal would end as a crash on the null pointer, far from its cause.
fn huge_allocations(largest: u64) -> Result<BpfProgram, BackendError> {
    let mut rules = CallFilter::default();
    let writable = PROT_WRITE as u64;
    rules.when(SYS_mmap, &[(1, Gt, largest), (2, MaskedEq(writable), writable)])?;
    rules.when(SYS_mremap, &[(2, Gt, largest)])?;
    rules.compile(SeccompAction::KillProcess, SeccompAction::Allow)
}

/// Lets a process signal only itself, where Landlock cannot. Each run installs it anew.
pub(super) struct OwnSignals {
    template: BpfProgram,
    filter: BpfProgram,
}

impl OwnSignals {
    /// Stands for the process's number, which is not known before it starts.
    const PID: u32 = 0x7654_3210;

    pub(super) fn new() -> io::Result<Self> {
        let mut rules = CallFilter::default();
        let template = SIGNALLING
            .into_iter()
            .try_for_each(|call| rules.when(call, &[(0, SeccompCmpOp::Ne, Self::PID.into())]))
            .and_then(|()| rules.compile(REFUSE, SeccompAction::Allow))
            .map_err(io::Error::other)?;
        Ok(Self { filter: template.clone(), template })
    }

    /// Does not allocate, so it may run between `clone` and `exec`.
    pub(super) fn install(&mut self) -> io::Result<()> {
        for (instruction, original) in self.filter.iter_mut().zip(&self.template) {
            if original.k == Self::PID {
                instruction.k = std::process::id();
            }
        }
        apply(&self.filter)
    }
}
