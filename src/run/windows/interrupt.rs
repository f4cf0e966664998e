//! Ctrl-C, Ctrl-Break and a console that is closed.

use std::sync::OnceLock;
use std::{io, process, thread};

use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::core::BOOL;

use super::calls::checked;

static HANDLER: OnceLock<fn(i32)> = OnceLock::new();

/// `handler` must see to it that the process ends.
pub(in crate::run) fn listen_for_interrupts(handler: fn(i32)) -> io::Result<()> {
    /// Windows calls it on a new thread for each event.
    extern "system" fn on_event(event: u32) -> BOOL {
        let Some(handler) = HANDLER.get() else { return 0 };
        handler(event.cast_signed());
        // When the console is closing, Windows ends the process as soon as this returns.
        loop {
            thread::park();
        }
    }
    HANDLER.get_or_init(|| handler);
    // SAFETY: the handler is a function, which lasts as long as the process.
    checked(unsafe { SetConsoleCtrlHandler(Some(on_event), 1) })
}

pub(in crate::run) fn is_from_keyboard(event: i32) -> bool {
    matches!(event.cast_unsigned(), CTRL_C_EVENT | CTRL_BREAK_EVENT)
}

pub(in crate::run) fn die_of(_event: i32) -> ! {
    process::exit(STATUS_CONTROL_C_EXIT)
}
