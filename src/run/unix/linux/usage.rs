//! What a running process has used, from `/proc`.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use libc::pid_t;

use crate::run::watchdog::Usage;

/// The unit of the times in `/proc`.
const TICK_MILLISECONDS: u64 = 10;

/// The usage of a process, and how many threads it has.
pub(super) fn of_process(pid: pid_t) -> (Usage, u64) {
    let folder = PathBuf::from(format!("/proc/{pid}"));
    let Some((mut usage, threads)) = read_stat(&folder) else { return Default::default() };
    // The first thread may be waiting for the others, or may have left and show no memory.
    if threads > 1 && !usage.is_runnable {
        let tasks = fs::read_dir(folder.join("task")).into_iter().flatten().flatten();
        for (thread, _) in tasks.take(threads as usize).filter_map(|task| read_stat(&task.path())) {
            usage.memory_bytes = usage.memory_bytes.max(thread.memory_bytes);
            if thread.is_runnable {
                usage.is_runnable = true;
                break;
            }
        }
    }
    usage.written_bytes = read(pid, "io").and_then(|io| counter(&io, "wchar:")).unwrap_or(0);
    (usage, threads)
}

/// The usage of all the processes in a group, together.
pub(super) fn of_group(group: pid_t) -> Usage {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        // SAFETY: takes no pointer.
        .filter(|&pid| unsafe { libc::getpgid(pid) } == group)
        .map(|pid| of_process(pid).0)
        .fold(Usage::default(), |total, usage| Usage {
            cpu: total.cpu + usage.cpu,
            memory_bytes: total.memory_bytes + usage.memory_bytes,
            written_bytes: total.written_bytes + usage.written_bytes,
            is_runnable: total.is_runnable || usage.is_runnable,
        })
}

fn read_stat(folder: &Path) -> Option<(Usage, u64)> {
    let stat = fs::read(folder.join("stat")).ok()?;
    // The second field is the process's name, in brackets, and may hold anything.
    let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
    let fields: Vec<&str> = after_name.split_whitespace().collect();
    // Numbered as in `man proc_pid_stat`.
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks: u64 = (14..=17).map(field).sum::<Option<_>>()?;
    // SAFETY: takes no pointer.
    let page_bytes = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64;
    let usage = Usage {
        cpu: Duration::from_millis(ticks * TICK_MILLISECONDS),
        memory_bytes: field(24)? * page_bytes,
        written_bytes: 0,
        // Waiting for a busy disk is no more its fault than waiting for a core.
        is_runnable: matches!(*fields.first()?, "R" | "D"),
    };
    Some((usage, field(20)?))
}

pub(super) fn stack_bytes(pid: pid_t) -> Option<u64> {
    counter(&read(pid, "status")?, "VmStk:").map(|kib| kib * 1024)
}

/// The most that a process has had resident, unless it has other threads, which may take more.
pub(super) fn peak_bytes(pid: pid_t) -> Option<u64> {
    let status = read(pid, "status")?;
    (counter(&status, "Threads:")? == 1).then_some(counter(&status, "VmHWM:")? * 1024)
}

/// One of a process's files in `/proc`.
pub(super) fn read(pid: pid_t, name: &str) -> Option<String> {
    // These files give no length, and guessing it bit by bit takes many calls.
    let mut bytes = Vec::with_capacity(4096);
    File::open(format!("/proc/{pid}/{name}")).ok()?.read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

fn counter(text: &str, label: &str) -> Option<u64> {
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}
