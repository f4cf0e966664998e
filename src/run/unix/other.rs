//! Unix systems other than Linux: limits, and no confinement.
//!
//! A running program is not measured here. The system's limits and the wall clock stop it, and the
//! figures at its end give the verdict.

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{env, io, ptr, thread};

use libc::pid_t;

use super::resources::Resources;
use super::status::{Change, change_of};
use super::wire::Profile;
use crate::run::Protections;
use crate::run::launch::{Exit, Launch, Streams};
use crate::run::watchdog::Usage;

pub(crate) fn protections() -> Protections {
    Protections::default()
}

pub(in crate::run) fn can_run_from(_: &std::path::Path) -> bool {
    true
}

pub(in crate::run) fn fast_temporary_folder() -> Option<PathBuf> {
    None
}

pub(super) fn own_executable() -> io::Result<PathBuf> {
    env::current_exe()
}

pub(super) struct Spawner;

impl Spawner {
    pub(super) fn new(_: Profile) -> io::Result<Self> {
        Ok(Self)
    }

    pub(super) fn spawn(
        &mut self,
        launch: &Launch,
        resources: Resources,
        streams: &Streams,
    ) -> io::Result<Process> {
        let [stdin, stdout, stderr] = streams.open()?;
        let mut command = Command::new(&launch.command);
        command.args(&launch.arguments).env_clear().envs(launch.environment.iter().cloned());
        command.current_dir(&launch.folder).process_group(0);
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        // SAFETY: `impose` makes only system calls.
        unsafe { command.pre_exec(move || resources.impose()) };
        Ok(Process(command.spawn()?.id() as pid_t))
    }
}

/// Killed, with its group, when dropped.
pub(super) struct Process(pid_t);

impl Process {
    pub(super) fn wait(&mut self, patience: Duration) -> io::Result<Option<Exit>> {
        thread::sleep(patience.min(Duration::from_micros(200)));
        Ok(change_of(self.0)?.map(|Change::Ended(exit)| exit))
    }

    pub(super) fn usage(&self) -> Usage {
        Usage::default()
    }

    pub(super) fn kill(&self) {
        // SAFETY: takes no pointer.
        unsafe { libc::killpg(self.0, libc::SIGKILL) };
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        // SAFETY: the status may be null.
        unsafe { libc::waitpid(self.0, ptr::null_mut(), 0) };
    }
}
