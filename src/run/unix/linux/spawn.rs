//! Starts confined programs, at little more than the cost of `exec`.
//!
//! The child borrows the helper's memory until then, as with `vfork`, so no page table is copied.

use std::convert::Infallible;
use std::ffi::{CString, OsStr, c_char, c_int, c_ulong, c_void};
use std::fs::File;
use std::mem::{self, MaybeUninit};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::time::Duration;
use std::{io, iter, ptr, thread};

use libc::pid_t;

use super::super::checked;
use super::super::resources::Resources;
use super::super::wire::Profile;
use super::calls::{self, OwnSignals, Password};
use super::files::{self, Rulesets};
#[cfg(target_arch = "x86_64")]
use super::fork_server::ForkServer;
use super::process::{Process, signal_set};
use crate::run::launch::{Launch, ProcessKind, Streams};

const CHILD_STACK_BYTES: usize = 64 << 10;
/// Enough for a solution, a reference and their neighbours.
#[cfg(target_arch = "x86_64")]
const SERVERS_KEPT: usize = 4;

pub(in crate::run::unix) struct Spawner {
    password: Password,
    rulesets: Rulesets,
    own_signals: Option<OwnSignals>,
    /// For the latest programs that may be forked; `None` for one that cannot.
    #[cfg(target_arch = "x86_64")]
    servers: Vec<(Launch, Option<ForkServer>)>,
    /// Of `u128`, for its alignment.
    child_stack: Box<[MaybeUninit<u128>]>,
}

impl Spawner {
    /// Confines this process for good, as far as its children can inherit that.
    pub(in crate::run::unix) fn new(profile: Profile) -> io::Result<Self> {
        // SAFETY: all zeros is a valid `sigset_t`, and no handler is installed.
        unsafe {
            // `SIGCHLD` is waited for, and only the end of ciur should end the helper.
            let mut all = mem::zeroed();
            libc::sigfillset(&mut all);
            libc::sigprocmask(libc::SIG_SETMASK, &all, ptr::null_mut());
            libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        }
        set_option(libc::PR_SET_NO_NEW_PRIVS, 1)?;
        // The processes of a killed compiler come to the helper, which waits for their end.
        let _ = set_option(libc::PR_SET_CHILD_SUBREAPER, 1);
        // With huge pages, touching one byte of an array would be charged as two megabytes.
        let _ = set_option(libc::PR_SET_THP_DISABLE, 1);
        drop_capabilities()?;
        let password = Password::random()?;
        let mut own_signals = None;
        if calls::can_filter() {
            own_signals = (!files::can_restrict_signals()).then(OwnSignals::new).transpose()?;
            calls::install(profile, password)?;
        }
        let child_stack = Box::new_uninit_slice(CHILD_STACK_BYTES / size_of::<u128>());
        Ok(Self {
            password,
            rulesets: Rulesets::default(),
            own_signals,
            #[cfg(target_arch = "x86_64")]
            servers: Vec::new(),
            child_stack,
        })
    }

    pub(in crate::run::unix) fn spawn<'a>(
        &mut self,
        launch: &'a Launch,
        resources: Resources,
        streams: &Streams,
    ) -> io::Result<Process<'a>> {
        #[cfg(target_arch = "x86_64")]
        if let Some(copy) = self.copy(launch, resources, streams) {
            return Ok(copy);
        }
        // A new executable is busy while any process that is being started holds it open to write.
        for _ in 0..100 {
            match self.start(launch, resources, streams, &streams.open()?) {
                Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => {
                    thread::sleep(Duration::from_millis(10));
                }
                started => return Ok(Process::new(started?, launch, self.password)),
            }
        }
        Err(io::Error::from_raw_os_error(libc::ETXTBSY))
    }

    #[cfg(target_arch = "x86_64")]
    fn copy<'a>(
        &mut self,
        launch: &'a Launch,
        resources: Resources,
        streams: &Streams,
    ) -> Option<Process<'a>> {
        // The filter that stands in for Landlock's hold on signals is made for one process's number.
        if !launch.may_fork || launch.kind != ProcessKind::Program || self.own_signals.is_some() {
            return None;
        }
        // A program's path holds the hash of its bytes, and the rest of a launch follows from it.
        let is_same = |own: &Launch| {
            (&own.command, &own.arguments) == (&launch.command, &launch.arguments)
                && Resources::of(own) == resources
        };
        let place = self.servers.iter().position(|(own, _)| is_same(own)).unwrap_or_else(|| {
            let server = streams.open().and_then(|files| {
                ForkServer::new(
                    self.start(launch, resources, streams, &files)?,
                    self.password,
                    files,
                )
            });
            self.servers.truncate(SERVERS_KEPT - 1);
            self.servers.insert(0, (launch.clone(), server.ok()));
            0
        });
        let (_, server) = &mut self.servers[place];
        server.as_mut()?.copy(launch).inspect_err(|_| *server = None).ok()
    }

    /// `files` are the `streams`, opened.
    fn start(
        &mut self,
        launch: &Launch,
        resources: Resources,
        streams: &Streams,
        files: &[File; 3],
    ) -> io::Result<pid_t> {
        let variables = launch.environment.iter();
        let mut child = Child {
            arguments: Strings::new(iter::once(&launch.command).chain(&launch.arguments))?,
            environment: Strings::new(
                variables.map(|(name, value)| [&**name, value].join(OsStr::new("="))),
            )?,
            folder: CString::new(launch.folder.as_bytes())?,
            streams: files,
            ruleset: self.rulesets.get(launch, streams)?,
            own_signals: self.own_signals.as_mut(),
            is_traced: launch.kind != ProcessKind::Tool,
            resources,
            password: self.password,
            failure: None,
        };
        let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
        let stack_top = self.child_stack.as_mut_ptr_range().end.cast();
        let password = self.password.0;
        // SAFETY: this thread, the only one, sleeps until the child has left `child` and its stack.
        // The flags ask for none of the last three arguments, whose order varies by architecture.
        let pid = checked(unsafe {
            libc::clone(
                Child::main,
                stack_top,
                flags,
                (&raw mut child).cast(),
                password,
                password,
                password,
            )
        })?;
        let Some(failure) = child.failure else { return Ok(pid) };
        // SAFETY: the status may be null.
        unsafe { libc::waitpid(pid, ptr::null_mut(), 0) };
        Err(failure)
    }
}

/// All that the child needs, made beforehand because it must not allocate.
struct Child<'a> {
    arguments: Strings,
    environment: Strings,
    folder: CString,
    streams: &'a [File; 3],
    ruleset: Option<RawFd>,
    own_signals: Option<&'a mut OwnSignals>,
    is_traced: bool,
    resources: Resources,
    password: Password,
    failure: Option<io::Error>,
}

impl Child<'_> {
    extern "C" fn main(child: *mut c_void) -> c_int {
        // SAFETY: `start` passes a `Child`, and does not touch it meanwhile.
        let child = unsafe { &mut *child.cast::<Child>() };
        child.failure = child.become_program().err();
        1
    }

    fn become_program(&mut self) -> io::Result<Infallible> {
        set_option(libc::PR_SET_PDEATHSIG, libc::SIGKILL as c_ulong)?;
        self.resources.impose()?;
        // SAFETY: the only pointer is to a C string.
        unsafe {
            self.password.call(libc::SYS_setpgid, [0; 4])?;
            checked(libc::chdir(self.folder.as_ptr()))?;
            for (file, descriptor) in self.streams.iter().zip(0..) {
                checked(libc::dup2(file.as_raw_fd(), descriptor))?;
            }
            if self.is_traced {
                // To see its faults and its peak. Where tracing is forbidden, both are less exact.
                let _ = self.password.call(libc::SYS_ptrace, [libc::PTRACE_TRACEME as _, 0, 0, 0]);
            }
            if let Some(ruleset) = self.ruleset {
                checked(libc::syscall(libc::SYS_landlock_restrict_self, ruleset, 0))?;
            }
        }
        if let Some(own_signals) = &mut self.own_signals {
            own_signals.install()?;
        }
        let (arguments, environment) = (&self.arguments.pointers, &self.environment.pointers);
        // SAFETY: both lists are of C strings and end in null.
        unsafe {
            libc::sigprocmask(libc::SIG_SETMASK, &signal_set(&[]), ptr::null_mut());
            libc::execve(arguments[0], arguments.as_ptr(), environment.as_ptr());
        }
        Err(io::Error::last_os_error())
    }
}

/// A list of strings as `execve` takes it.
struct Strings {
    pointers: Vec<*const c_char>,
    _owned: Vec<CString>,
}

impl Strings {
    fn new(strings: impl Iterator<Item = impl AsRef<OsStr>>) -> io::Result<Self> {
        let owned = strings.map(|string| CString::new(string.as_ref().as_bytes()));
        let owned = owned.collect::<Result<Vec<_>, _>>()?;
        let pointers = owned.iter().map(|string| string.as_ptr()).chain([ptr::null()]).collect();
        Ok(Self { pointers, _owned: owned })
    }
}

fn set_option(option: c_int, value: c_ulong) -> io::Result<()> {
    let unused: c_ulong = 0;
    // SAFETY: none of the options used here takes a pointer.
    checked(unsafe { libc::prctl(option, value, unused, unused, unused) }).map(drop)
}

/// Root could otherwise raise its limits. It keeps only the right to pass through other users'
/// folders, where a compiler may be installed. Landlock still decides what it reads.
fn drop_capabilities() -> io::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    const DAC_READ_SEARCH: u32 = 1 << 2;
    let mut header = [VERSION_3, 0];
    // Effective, permitted and inheritable, for the first 32 capabilities and then the rest.
    let mut sets = [0_u32; 6];
    // SAFETY: the arrays have the layout that this version of the two calls expects.
    unsafe {
        checked(libc::syscall(libc::SYS_capget, header.as_mut_ptr(), sets.as_mut_ptr()))?;
        let kept = sets[0] & DAC_READ_SEARCH;
        sets = [kept, kept, 0, 0, 0, 0];
        checked(libc::syscall(libc::SYS_capset, header.as_mut_ptr(), sets.as_ptr())).map(drop)
    }
}
