//! Times whole processes side by side and prints Markdown tables.
//!
//! A child's `ru_maxrss` is never below the peak of the process that started it. A benchmark that
//! reports memory must therefore stream its inputs and outputs, and never hold one whole.

mod table;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

pub(crate) use table::{print_header, print_row};

/// How a program's standard input reaches it.
#[derive(Clone, Copy)]
pub(crate) enum Feed {
    /// As in `program < input`.
    File,
    /// As in `cat input | program`.
    Pipe,
}

/// A program to time, and the file that receives its standard output.
pub(crate) struct Contender {
    pub(crate) command: Command,
    pub(crate) output: PathBuf,
}

/// What a process cost. Memory is unknown outside Unix.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    wall: Duration,
    peak_bytes: Option<u64>,
}

impl Cost {
    pub(crate) fn time(self) -> String {
        format!("{:.2} ms", self.wall.as_secs_f64() * 1e3)
    }

    pub(crate) fn memory(self) -> String {
        match self.peak_bytes {
            Some(bytes) => format!("{:.1} MB", bytes as f64 / 1e6),
            None => "n/a".to_owned(),
        }
    }

    /// How many times faster than `other` this is.
    pub(crate) fn speed_against(self, other: Self) -> String {
        format!("{:.2}x", other.wall.div_duration_f64(self.wall))
    }
}

/// Gives each contender's median wall time and highest peak memory over `rounds`, an odd number.
///
/// The contenders take turns, and each round starts with a different one, so that a busy moment
/// or a warm cache favours none of them.
pub(crate) fn race<const N: usize>(
    contenders: &mut [Contender; N],
    input: &Path,
    feed: Feed,
    rounds: usize,
) -> io::Result<[Cost; N]> {
    let mut samples: [Vec<Cost>; N] = std::array::from_fn(|_| Vec::new());
    for round in 0..rounds {
        for turn in 0..N {
            let index = (round + turn) % N;
            samples[index].push(contenders[index].run(input, feed)?);
        }
    }
    Ok(samples.map(|mut costs| {
        costs.sort_by_key(|cost| cost.wall);
        Cost {
            wall: costs[costs.len() / 2].wall,
            peak_bytes: costs.iter().filter_map(|cost| cost.peak_bytes).max(),
        }
    }))
}

impl Contender {
    /// Runs the program once. Its standard error is shown only if it fails.
    pub(crate) fn run(&mut self, input: &Path, feed: Feed) -> io::Result<Cost> {
        let errors = self.output.with_extension("stderr");
        // ext4 flushes a truncated and rewritten file when it is closed, but not a new one.
        for stale in [&self.output, &errors] {
            if stale.exists() {
                fs::remove_file(stale)?;
            }
        }
        self.command.stdout(File::create(&self.output)?).stderr(File::create(&errors)?).stdin(
            match feed {
                Feed::File => File::open(input)?.into(),
                Feed::Pipe => Stdio::piped(),
            },
        );

        let start = Instant::now();
        let mut child = self.command.spawn()?;
        let fed = child.stdin.take().map_or(Ok(()), |pipe| pour(input, pipe));
        let (status, peak_bytes) = wait(child)?;
        let wall = start.elapsed();

        // The command holds its files open, which would keep them on disk once deleted.
        self.command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        if !status.success() {
            return Err(io::Error::other(format!(
                "{:?} failed ({status}): {}",
                self.command,
                String::from_utf8_lossy(&fs::read(errors)?).trim_end()
            )));
        }
        fed.map(|()| Cost { wall, peak_bytes })
    }
}

/// Copies with plain writes: `io::copy` may splice, which a program writing to a pipe seldom does.
fn pour(input: &Path, mut pipe: ChildStdin) -> io::Result<()> {
    let mut reader = BufReader::with_capacity(1 << 16, File::open(input)?);
    loop {
        let block = reader.fill_buf()?;
        let length = block.len();
        if length == 0 {
            return Ok(());
        }
        pipe.write_all(block)?;
        reader.consume(length);
    }
}

/// Waits for the child, and gives its peak resident memory in bytes.
#[cfg(unix)]
fn wait(child: Child) -> io::Result<(ExitStatus, Option<u64>)> {
    use std::os::unix::process::ExitStatusExt;

    let mut status = 0;
    // SAFETY: `rusage` holds only integers, for which zero is a valid value.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live locals, and we own the child, so nothing else reaps it.
    while unsafe { libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    // macOS counts bytes; the others count kibibytes.
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let peak_bytes = usage.ru_maxrss as u64 * unit;
    Ok((ExitStatus::from_raw(status), Some(peak_bytes)))
}

#[cfg(not(unix))]
fn wait(mut child: Child) -> io::Result<(ExitStatus, Option<u64>)> {
    Ok((child.wait()?, None))
}
