//! A child process: letting it start, waiting for it, and measuring it.

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrInvalid, HandleOrNull, OwnedHandle};
use std::process::Child;
use std::time::Duration;

use windows_sys::Win32::Foundation::{FILETIME, HANDLE};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetProcessTimes, GetThreadTimes, OpenThread, ResumeThread, THREAD_QUERY_INFORMATION,
    THREAD_SUSPEND_RESUME, WaitForSingleObject,
};
use windows_sys::core::BOOL;

use super::calls::{checked, from_ticks};

pub(super) struct Process {
    child: Child,
    main_thread: OwnedHandle,
}

impl Process {
    /// Lets a child that was started suspended run.
    pub(super) fn resume(child: Child) -> io::Result<Self> {
        let id = first_thread_of(&child)?;
        let access = THREAD_SUSPEND_RESUME | THREAD_QUERY_INFORMATION;
        // SAFETY: the handle is new, so nothing else owns it.
        let thread = unsafe { HandleOrNull::from_raw_handle(OpenThread(access, 0, id)) };
        let main_thread = OwnedHandle::try_from(thread).map_err(|_| io::Error::last_os_error())?;
        // SAFETY: the handle is open.
        if unsafe { ResumeThread(main_thread.as_raw_handle()) } == u32::MAX {
            return Err(io::Error::last_os_error());
        }
        Ok(Self { child, main_thread })
    }

    /// The exit code, if the process ends in time.
    pub(super) fn wait(&mut self, patience: Duration) -> io::Result<Option<i32>> {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.child.as_raw_handle(), patience.as_millis() as u32 + 1) };
        Ok(self.child.try_wait()?.and_then(|status| status.code()))
    }

    pub(super) fn cpu(&self) -> Duration {
        cpu_by(GetProcessTimes, &self.child)
    }

    pub(super) fn main_thread_cpu(&self) -> Duration {
        cpu_by(GetThreadTimes, &self.main_thread)
    }

    pub(super) fn peak_memory(&self) -> u64 {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let length = size_of_val(&counters) as u32;
        // SAFETY: the pointer and the length are those of `counters`.
        unsafe { K32GetProcessMemoryInfo(self.child.as_raw_handle(), &mut counters, length) };
        counters.PeakWorkingSetSize as u64
    }
}

type Time = *mut FILETIME;

fn cpu_by(
    get_times: unsafe extern "system" fn(HANDLE, Time, Time, Time, Time) -> BOOL,
    of: &impl AsRawHandle,
) -> Duration {
    let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: the handle is open, and each pointer is to one `FILETIME`.
    unsafe { get_times(of.as_raw_handle(), &mut start, &mut end, &mut kernel, &mut user) };
    let ticks =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    from_ticks(ticks(kernel) + ticks(user))
}

/// The standard library does not give out the handle that Windows returned for it.
fn first_thread_of(child: &Child) -> io::Result<u32> {
    // SAFETY: the handle is new, so nothing else owns it.
    let snapshot =
        unsafe { HandleOrInvalid::from_raw_handle(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) };
    let snapshot = OwnedHandle::try_from(snapshot).map_err(|_| io::Error::last_os_error())?;
    let mut entry =
        THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    // SAFETY: the snapshot is open, and `entry` states its own size.
    checked(unsafe { Thread32First(snapshot.as_raw_handle(), &mut entry) })?;
    while entry.th32OwnerProcessID != child.id() {
        // SAFETY: as above.
        checked(unsafe { Thread32Next(snapshot.as_raw_handle(), &mut entry) })?;
    }
    Ok(entry.th32ThreadID)
}
