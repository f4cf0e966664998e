//! Ctrl-C and its kin: ciur stops its programs and removes their folders, then dies of the signal.

use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;
use std::{io, mem, process, ptr, thread};

use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, c_int};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::run::scratch;

/// The sockets that lead to helpers.
static HELPERS: Mutex<Vec<Weak<UnixStream>>> = Mutex::new(Vec::new());

fn helpers() -> MutexGuard<'static, Vec<Weak<UnixStream>>> {
    HELPERS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(in crate::run) fn clean_up_on_interrupt() -> io::Result<()> {
    let fatal = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
    let mut signals = Signals::new(fatal.into_iter().filter(|&signal| !is_ignored(signal)))?;
    thread::Builder::new().spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        // Held to the end, so that no new helper starts.
        let helpers = helpers();
        scratch::abandon_all(|| {
            helpers.iter().filter_map(Weak::upgrade).for_each(|socket| dismiss(&socket));
        });
        let _ = emulate_default_handler(signal);
        process::exit(128 + signal);
    })?;
    Ok(())
}

/// As `nohup` arranges.
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and without a new action the call only reads.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

pub(super) fn remember(socket: &Arc<UnixStream>) {
    let mut helpers = helpers();
    helpers.retain(|helper| helper.strong_count() > 0);
    helpers.push(Arc::downgrade(socket));
}

/// Hangs up on a helper, and waits until it has killed its program and left.
pub(super) fn dismiss(mut socket: &UnixStream) {
    let _ = socket.shutdown(Shutdown::Write);
    let _ = socket.set_read_timeout(Some(Duration::from_secs(5)));
    let _ = io::copy(&mut socket, &mut io::sink());
}
