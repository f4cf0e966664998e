//! The limits as rules, the same on every platform. The platform measures, and kills.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use super::launch::{Launch, ProcessKind, Streams};
use super::{Ending, Limits, folder};

/// What a running program has used so far.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Usage {
    pub(super) cpu: Duration,
    pub(super) memory_bytes: u64,
    /// In all, also to files that it has deleted since. Zero where the system does not tell.
    pub(super) written_bytes: u64,
    /// It is computing or waiting for a core, and not asleep.
    pub(super) is_runnable: bool,
}

pub(super) struct Watchdog<'a> {
    launch: &'a Launch,
    streams: &'a Streams,
    last_check: Instant,
    elapsed: Duration,
    asleep: Duration,
}

/// A longer gap between two checks means that the machine was suspended or stalled.
const LONGEST_GAP: Duration = Duration::from_millis(250);

impl<'a> Watchdog<'a> {
    pub(super) fn start(launch: &'a Launch, streams: &'a Streams) -> Self {
        let zero = Duration::ZERO;
        Self { launch, streams, last_check: Instant::now(), elapsed: zero, asleep: zero }
    }

    /// How long to wait for the program's end before the next [`check`](Self::check).
    pub(super) fn patience(&self) -> Duration {
        let interval = if self.launch.kind == ProcessKind::Tool { 50 } else { 10 };
        Duration::from_millis(interval).saturating_sub(self.last_check.elapsed())
    }

    /// The reason to kill the program, if there is one.
    pub(super) fn check(&mut self, usage: Usage) -> Option<Ending> {
        let gap = self.last_check.elapsed().min(LONGEST_GAP);
        self.last_check = Instant::now();
        self.elapsed += gap;
        if !usage.is_runnable {
            self.asleep += gap;
        }
        if self.wrote_too_much(usage) {
            return Some(Ending::OutputLimit);
        }
        let limits = self.launch.limits;
        // Waiting for a core is not the program's fault, so only a very distant deadline counts it.
        let wall = limits.cpu.saturating_mul(2).saturating_add(Duration::from_secs(1));
        let is_late = usage.cpu + self.asleep > wall || self.elapsed > wall.saturating_mul(30);
        exceeded(limits, usage.cpu, usage.memory_bytes)
            .or(is_late.then_some(Ending::TimeLimit { is_idle: true }))
    }

    fn wrote_too_much(&self, usage: Usage) -> bool {
        let Launch { limits, room, folder, .. } = self.launch;
        let is_too_long =
            |path| fs::metadata(path).is_ok_and(|file| file.len() > limits.output_bytes);
        is_too_long(&self.streams.stdout)
            || is_too_long(&self.streams.stderr)
            || usage.written_bytes / 2 > room.bytes
            || folder::outgrows(Path::new(folder), *room)
    }
}

/// The limit that these figures are over, if any.
pub(super) fn exceeded(limits: Limits, cpu: Duration, memory_bytes: u64) -> Option<Ending> {
    if memory_bytes > limits.memory_bytes {
        Some(Ending::MemoryLimit)
    } else {
        (cpu > limits.cpu).then_some(Ending::TimeLimit { is_idle: false })
    }
}
