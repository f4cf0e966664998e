//! Ctrl-C and its kin cancel the job. Once that has tidied up, ciur dies of the same signal.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use super::cancel::Cancel;
use super::platform;

/// A job that waits for the keyboard or for a full pipe never sees that it was cancelled.
const GRACE: Duration = Duration::from_secs(10);

/// Signals come to the whole process, so there is one of these.
struct Listener {
    is_listening: bool,
    job: Option<Cancel>,
    received: Option<i32>,
}

static LISTENER: Mutex<Listener> =
    Mutex::new(Listener { is_listening: false, job: None, received: None });

fn listener() -> MutexGuard<'static, Listener> {
    LISTENER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this lasts, an interrupt cancels the job. Afterwards it ends the process at once.
#[must_use]
pub(crate) struct Interrupts(());

/// For one job at a time. A second Ctrl-C does not wait for the job.
pub(crate) fn cancel_on_interrupt(cancel: &Cancel) -> io::Result<Interrupts> {
    let mut listener = listener();
    if !listener.is_listening {
        platform::listen_for_interrupts(on_interrupt)?;
        listener.is_listening = true;
    }
    listener.job = Some(cancel.clone());
    Ok(Interrupts(()))
}

fn on_interrupt(signal: i32) {
    let mut listener = listener();
    let Some(job) = &listener.job else { platform::die_of(signal) };
    if listener.received.is_some() {
        // A closing terminal and `timeout` send their signal twice, and mean it once.
        if platform::is_from_keyboard(signal) {
            platform::die_of(signal);
        }
        return;
    }
    job.cancel();
    listener.received = Some(signal);
    _ = thread::Builder::new().spawn(move || {
        thread::sleep(GRACE);
        platform::die_of(signal)
    });
}

impl Interrupts {
    /// Call it when everything that the job made has been dropped.
    pub(crate) fn die_if_received(self) {
        drop(self);
        if let Some(signal) = listener().received {
            platform::die_of(signal);
        }
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        listener().job = None;
    }
}
