//! Job Objects, which hold a program and all that it starts.

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, ptr, thread};

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION as Account,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION as Bounds, JOBOBJECTINFOCLASS,
    JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};

use super::calls::{checked, from_ticks};
use crate::run::Limits;

/// A job's limit also counts arrays that are never touched, so it stands well behind the
/// watchdog's.
const SPARE_MEMORY: u64 = 2 << 30;

pub(super) struct JobObject(OwnedHandle);

impl JobObject {
    /// Spawns `command`, which must start suspended, in a new job.
    pub(super) fn around(command: &mut Command, limits: Limits) -> io::Result<(Self, Child)> {
        let job = Self::new(limits)?;
        let mut child = command.spawn()?;
        // SAFETY: both handles are open.
        checked(unsafe { AssignProcessToJobObject(job.0.as_raw_handle(), child.as_raw_handle()) })
            .inspect_err(|_| _ = child.kill())?;
        Ok((job, child))
    }

    fn new(limits: Limits) -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the handle is new, so nothing else owns it.
        let handle =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = Self(handle.try_into().map_err(|_| io::Error::last_os_error())?);
        let memory = limits.memory_bytes.saturating_add(SPARE_MEMORY);
        let mut bounds =
            Bounds { JobMemoryLimit: memory.try_into().unwrap_or(usize::MAX), ..Bounds::default() };
        bounds.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_JOB_MEMORY;
        // SAFETY: the pointer and the length are those of the structure that the class names.
        checked(unsafe {
            SetInformationJobObject(
                job.0.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const bounds).cast(),
                size_of::<Bounds>() as u32,
            )
        })?;
        Ok(job)
    }

    /// `T` is the plain structure that `class` names. It is all zeros if the query fails.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        let into = (&raw mut answer).cast();
        let length = size_of::<T>() as u32;
        // SAFETY: at most `length` bytes are written, to a structure of integers.
        unsafe {
            QueryInformationJobObject(self.0.as_raw_handle(), class, into, length, ptr::null_mut())
        };
        answer
    }

    fn account(&self) -> Account {
        self.query(JobObjectBasicAccountingInformation)
    }

    pub(super) fn cpu(&self) -> Duration {
        let account = self.account();
        from_ticks((account.TotalUserTime + account.TotalKernelTime).unsigned_abs())
    }

    pub(super) fn peak_memory(&self) -> u64 {
        self.query::<Bounds>(JobObjectExtendedLimitInformation).PeakJobMemoryUsed as u64
    }

    /// Waits a little for the processes to go, since they hold their folder until then.
    pub(super) fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
        for _ in 0..1000 {
            if self.account().ActiveProcesses == 0 {
                return;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}
