//! Runs a program: prepares its folder, has the platform launch it, and reads what came of it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::cancel::Cancel;
use super::folder::{self, Capacity, read_part};
use super::launch::{Launch, ProcessKind, Streams};
use super::platform::{self, Launcher};
use super::scratch::{ScratchFolder, scratch_folder};
use super::{Crash, Ending, Execution, Language, Limits, Program, Request, watchdog};

/// How much is kept of each end of a long stderr.
const STDERR_END_BYTES: u64 = 32 << 10;

/// Runs programs one after another. It is slow to make and quick to reuse: keep one a thread.
pub(crate) struct Runner {
    // Dropped first, so that nothing runs in a folder that is being removed.
    launcher: Launcher,
    streams: Streams,
    scratch: ScratchFolder,
    cancel: Cancel,
}

impl Runner {
    pub(crate) fn new(cancel: &Cancel) -> io::Result<Self> {
        let fast = platform::fast_temporary_folder();
        let fast = fast.and_then(|parent| ScratchFolder::inside(&parent).ok());
        let scratch = fast.map_or_else(scratch_folder, Ok)?;
        let launcher = Launcher::new(scratch.path())?;
        let runner = Self {
            launcher,
            streams: Streams::inside(scratch.path()),
            scratch,
            cancel: cancel.clone(),
        };
        fs::create_dir(runner.folder())?;
        Ok(runner)
    }

    /// An error is ciur's own failure, or a cancellation. Whatever the program does is in the
    /// [`Execution`].
    pub(crate) fn run(&mut self, program: &Program, request: &Request) -> io::Result<Execution> {
        let &Request { arguments, stdin, files, limits } = request;
        self.cancel.check()?;
        let folder = self.folder();
        let arguments = arguments.iter().map(OsString::from);
        let launch = Launch {
            kind: if program.is_sanitized { ProcessKind::Sanitized } else { ProcessKind::Program },
            command: program.command.clone().into(),
            arguments: program.arguments.iter().cloned().chain(arguments).collect(),
            environment: program.environment.clone(),
            readable: program.readable.iter().map(OsString::from).collect(),
            folder: folder.clone().into(),
            room: Capacity::room(files.iter().map(|(_, bytes)| bytes.len() as u64), limits),
            limits,
            may_fork: program.may_fork,
        };
        folder::refill(&folder, files)?;
        let mut execution = self.execute(&launch, stdin, program.language)?;
        match folder::created(&folder, files, launch.room, limits) {
            Some(created) => execution.created = created,
            None => execution.ending = Ending::OutputLimit,
        }
        Ok(execution)
    }

    fn folder(&self) -> PathBuf {
        self.scratch.path().join("run")
    }

    fn execute(
        &mut self,
        launch: &Launch,
        stdin: &[u8],
        language: Language,
    ) -> io::Result<Execution> {
        let limits = launch.limits;
        fs::write(&self.streams.stdin, stdin)?;
        let exit = self.launcher.launch(launch, &self.cancel)?;
        let stdout_length = fs::metadata(&self.streams.stdout)?.len();
        let stderr_length = fs::metadata(&self.streams.stderr)?.len();
        let stdout = match stdout_length.min(limits.output_bytes) {
            0 => Vec::new(),
            length => read_part(&File::open(&self.streams.stdout)?, length)?,
        };
        let stderr = read_ends(&self.streams.stderr, stderr_length)?;
        // Python outlives the signal for a file that is too long, so only the length tells.
        let ending = if stdout_length.max(stderr_length) > limits.output_bytes {
            Ending::OutputLimit
        } else if let Ending::OutputLimit | Ending::Crashed(Crash::StackOverflow) = exit.ending {
            // A stack as large as the memory limit passes that limit just before it overflows.
            exit.ending
        } else {
            watchdog::exceeded(limits, exit.cpu, exit.memory_bytes)
                .unwrap_or_else(|| language.real_cause(exit.ending, &stderr))
        };
        let memory_kib = exit.memory_bytes / 1024;
        Ok(Execution { ending, cpu: exit.cpu, memory_kib, stdout, stderr, created: Vec::new() })
    }
}

/// Runs a compiler, confined like a program but free to start processes. It writes only in
/// `folder`, which is left as it is, and reads only the system's toolchain and `readable`.
pub(super) fn run_tool(
    command: &Path,
    arguments: &[OsString],
    environment: &[(OsString, OsString)],
    folder: &Path,
    readable: &[PathBuf],
    limits: Limits,
    cancel: &Cancel,
) -> io::Result<Execution> {
    cancel.check()?;
    let folder = std::path::absolute(folder)?;
    let temporary = ["TMPDIR", "TMP", "TEMP"];
    let mut environment = environment.to_vec();
    environment.retain(|(name, _)| !temporary.iter().any(|ours| name.eq_ignore_ascii_case(ours)));
    environment.extend(temporary.map(|name| (name.into(), folder.clone().into())));
    let launch = Launch {
        kind: ProcessKind::Tool,
        command: command.into(),
        arguments: arguments.to_vec(),
        environment,
        readable: readable.iter().map(OsString::from).collect(),
        room: Capacity::room(folder::list(&folder, usize::MAX).iter().map(|e| e.length()), limits),
        folder: folder.into(),
        limits,
        may_fork: false,
    };
    Runner::new(cancel)?.execute(&launch, &[], Language::Executable)
}

/// A compiler's first error is at the start, and a program's last words are at the end.
fn read_ends(path: &Path, length: u64) -> io::Result<Vec<u8>> {
    if length == 0 {
        return Ok(Vec::new());
    }
    let mut file = File::open(path)?;
    if length <= 2 * STDERR_END_BYTES {
        return read_part(&file, length);
    }
    let start = read_part(&file, STDERR_END_BYTES)?;
    file.seek(SeekFrom::Start(length - STDERR_END_BYTES))?;
    Ok([start, read_part(&file, STDERR_END_BYTES)?].join(&b"\n...\n"[..]))
}
