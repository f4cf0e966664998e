//! The signals that ask a process to end.

use std::{io, mem, process, ptr, thread};

use libc::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, c_int};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// `handler` runs on an ordinary thread, and must see to it that the process ends.
pub(in crate::run) fn listen_for_interrupts(handler: fn(c_int)) -> io::Result<()> {
    let fatal = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
    let mut signals = Signals::new(fatal.into_iter().filter(|&signal| !is_ignored(signal)))?;
    thread::Builder::new().spawn(move || signals.forever().for_each(handler)).map(drop)
}

pub(in crate::run) fn is_from_keyboard(signal: c_int) -> bool {
    matches!(signal, SIGINT | SIGQUIT)
}

pub(in crate::run) fn die_of(signal: c_int) -> ! {
    let _ = emulate_default_handler(signal);
    process::exit(128 + signal)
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
