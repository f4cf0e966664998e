//! What ciur and its helper say to each other: a [`Greeting`], then a [`Reply`] to each [`Launch`].

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::run::launch::{Exit, Launch, ProcessKind};

#[derive(Serialize, Deserialize)]
pub(super) struct Greeting {
    pub(super) profile: Profile,
    pub(super) scratch: OsString,
}

/// The part of a confinement that a helper takes on itself, for its children to inherit.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Profile {
    pub(super) is_tool: bool,
    /// Generous, because memory that is never touched is free.
    pub(super) largest_allocation: Option<u64>,
}

impl Profile {
    pub(super) fn of(launch: &Launch) -> Self {
        let largest = launch.limits.memory_bytes.saturating_mul(2).max(4 << 30);
        Self {
            is_tool: launch.kind == ProcessKind::Tool,
            largest_allocation: (launch.kind == ProcessKind::Program).then_some(largest),
        }
    }
}

/// A failure is an `errno`.
pub(super) type Reply = Result<Exit, i32>;

/// One end of the socket. A message is a line of JSON.
pub(super) struct Wire {
    socket: BufReader<File>,
    line: Vec<u8>,
}

impl Wire {
    pub(super) fn new(socket: OwnedFd) -> Self {
        Self { socket: BufReader::new(socket.into()), line: Vec::new() }
    }

    pub(super) fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        self.line.clear();
        serde_json::to_writer(&mut self.line, message)?;
        self.line.push(b'\n');
        self.socket.get_mut().write_all(&self.line)
    }

    /// `None` once the other end has hung up.
    pub(super) fn receive<T: DeserializeOwned>(&mut self) -> io::Result<Option<T>> {
        self.line.clear();
        if self.socket.read_until(b'\n', &mut self.line)? == 0 {
            return Ok(None);
        }
        Ok(Some(serde_json::from_slice(&self.line)?))
    }

    /// Nothing is sent during a run, so anything to read then is the end of the stream.
    pub(super) fn has_hung_up(&self) -> bool {
        self.is_readable_within(Duration::ZERO)
    }

    /// The two ends take turns, so no message waits in the buffer.
    pub(super) fn is_readable_within(&self, patience: Duration) -> bool {
        let fd = self.socket.get_ref().as_raw_fd();
        let mut watched = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
        // SAFETY: the pointer is to one `pollfd`.
        unsafe { libc::poll(&mut watched, 1, patience.as_millis() as _) > 0 }
    }
}
