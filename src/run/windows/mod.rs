//! Launching programs on Windows, which limits them but does not isolate them.
//!
//! A program starts suspended and joins a Job Object before its first instruction, so whatever it
//! starts is in the job too. The job dies with the run, or with ciur, however ciur ends.

mod calls;
mod interrupt;
mod job;
mod plain_paths;
mod process;

use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_DLL_NOT_FOUND, STATUS_ENTRYPOINT_NOT_FOUND,
    STATUS_ILLEGAL_INSTRUCTION, STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_INVALID_IMAGE_FORMAT,
    STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SEM_NOOPENFILEERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, CREATE_SUSPENDED};

use super::cancel::Cancel;
use super::launch::{Exit, Launch, ProcessKind, Streams};
use super::watchdog::{Usage, Watchdog};
use super::{Crash, Ending, Protections};
use crate::text::files::patiently;
pub(super) use interrupt::{die_of, is_from_keyboard, listen_for_interrupts};
use job::JobObject;
use plain_paths::{PlainTemporary, plain_command};
use process::Process;

/// Windows does not tell a sleeping program from one that waits for a core or for the antivirus,
/// so a program counts as asleep only after this long without computing.
const STILLNESS: Duration = Duration::from_secs(1);

/// Windows charges a whole tick to whichever thread is running when it comes, so a measured time
/// may be this much over the true one.
pub(crate) const CLOCK_TICK: Duration = Duration::from_micros(15_625);

/// True after a double click, when Windows has made a console just for this process.
pub(crate) fn is_alone_in_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the list has room for as many ids as the call is told.
    let count = unsafe {
        windows_sys::Win32::System::Console::GetConsoleProcessList(processes.as_mut_ptr(), 2)
    };
    count == 1 && std::io::IsTerminal::is_terminal(&std::io::stderr())
}

/// The whole stack is reserved at the start, and a 32-bit MinGW has 2 GB for everything.
pub(crate) fn largest_stack() -> u64 {
    512 << 20
}

pub(crate) fn protections() -> Protections {
    Protections::default()
}

/// Windows measures each process apart from its parent, so there is no helper.
pub(crate) fn helper_main() -> Option<ExitCode> {
    None
}

pub(super) fn can_run_from(_: &Path) -> bool {
    true
}

pub(super) fn fast_temporary_folder() -> Option<PathBuf> {
    None
}

pub(super) struct Launcher {
    streams: Streams,
}

impl Launcher {
    pub(super) fn new(scratch: &Path) -> io::Result<Self> {
        // SAFETY: the call takes no pointer. Children inherit the mode, and crash without a dialog.
        unsafe {
            SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX)
        };
        Ok(Self { streams: Streams::inside(scratch) })
    }

    pub(super) fn launch(&mut self, launch: &Launch, cancel: &Cancel) -> io::Result<Exit> {
        let mut command = self.command(launch)?;
        let is_tool = launch.kind == ProcessKind::Tool;
        let temporary = is_tool.then(|| PlainTemporary::near(Path::new(&launch.folder)));
        if let Some(temporary) = &temporary {
            command.envs(["TMP", "TEMP"].map(|name| (name, &temporary.path)));
        }
        let (job, child) = patiently(|| JobObject::around(&mut command, launch.limits))?;
        let mut process = Process::resume(child)?;

        let mut watchdog = Watchdog::start(launch, &self.streams);
        let mut usage = Usage::default();
        let mut last_computed = Instant::now();
        let ending = loop {
            let code = process.wait(watchdog.patience())?;
            // Wine keeps no account of a job, and gives ciur's own time for any process.
            let in_job = job.cpu();
            let cpu = if is_tool { in_job } else { in_job.min(process.cpu()) };
            let cpu = cpu.max(process.main_thread_cpu());
            if cpu > usage.cpu {
                (usage.cpu, last_computed) = (cpu, Instant::now());
            }
            let memory_bytes = if is_tool { job.peak_memory() } else { process.peak_memory() };
            usage.memory_bytes = usage.memory_bytes.max(memory_bytes);
            usage.is_runnable = last_computed.elapsed() < STILLNESS;
            if let Some(code) = code {
                break Ok(ending_of(code, fs::metadata(&self.streams.stderr)?.len() > 0));
            }
            if let Some(ending) = watchdog.check(usage) {
                break Ok(ending);
            }
            if let Err(cancelled) = cancel.check() {
                break Err(cancelled);
            }
        };
        job.kill();
        process.wait(Duration::from_secs(5))?;
        Ok(Exit { ending: ending?, cpu: usage.cpu, memory_bytes: usage.memory_bytes })
    }

    fn command(&self, launch: &Launch) -> io::Result<Command> {
        let [stdin, stdout, stderr] = self.streams.open()?;
        let mut command = match launch.kind {
            ProcessKind::Tool => Command::new(plain_command(Path::new(&launch.command))),
            _ => Command::new(&launch.command),
        };
        command.args(&launch.arguments).current_dir(&launch.folder).env_clear();
        // The system's own libraries do not start without it.
        command.envs(env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        command.envs(launch.environment.iter().cloned());
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        // With a hidden console of its own, it can neither draw on ours nor read the keyboard.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW);
        Ok(command)
    }
}

fn ending_of(code: i32, has_complained: bool) -> Ending {
    Ending::Crashed(match code {
        STATUS_ACCESS_VIOLATION => Crash::BadAccess,
        STATUS_STACK_OVERFLOW => Crash::StackOverflow,
        STATUS_INTEGER_DIVIDE_BY_ZERO => Crash::DivisionByZero,
        STATUS_ILLEGAL_INSTRUCTION => Crash::IllegalInstruction,
        STATUS_DLL_NOT_FOUND | STATUS_ENTRYPOINT_NOT_FOUND | STATUS_INVALID_IMAGE_FORMAT => {
            Crash::MissingLibrary
        }
        // Despite its name, this is how the newer C runtime and Rust abort.
        STATUS_STACK_BUFFER_OVERRUN => Crash::Abort,
        // The older one exits with 3, and only its message tells that from `return 3`.
        3 if has_complained => Crash::Abort,
        _ if matches!(code.cast_unsigned() >> 28, 0x8 | 0xC) => Crash::Other(code.cast_unsigned()),
        _ => return Ending::Exited(code),
    })
}
