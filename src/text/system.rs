//! What the machine offers for speed. Nothing here changes an answer.

use std::fs::File;
use std::sync::LazyLock;
use std::{env, io};

/// The vector instructions that the fast paths may use. Each set includes those before it.
///
/// Only [`Vectors::usable`] makes one, so holding it proves that the processor has them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Vectors(Instructions);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    /// With the byte permutations of Ice Lake and Zen 4.
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Vectors {
    /// Every set that this processor has, from the portable one to the best.
    pub(crate) fn usable() -> Vec<Self> {
        #[cfg(target_arch = "x86_64")]
        let further = {
            use std::arch::is_x86_feature_detected as has;
            let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
            let avx512 = avx2 && has!("avx512dq") && has!("avx512vbmi") && has!("avx512vbmi2");
            [avx2.then_some(Instructions::Avx2), avx512.then_some(Instructions::Avx512)]
        };
        #[cfg(not(target_arch = "x86_64"))]
        let further = [None];
        [Instructions::Portable]
            .into_iter()
            .chain(further.into_iter().flatten())
            .map(Self)
            .collect()
    }

    /// Setting `CIUR_PORTABLE` turns the vector paths off.
    pub(crate) fn best() -> Self {
        static BEST: LazyLock<Vectors> = LazyLock::new(|| {
            let best = Vectors::usable().pop().filter(|_| env::var_os("CIUR_PORTABLE").is_none());
            best.unwrap_or(Vectors(Instructions::Portable))
        });
        *BEST
    }

    pub(crate) fn instructions(self) -> Instructions {
        self.0
    }
}

/// Asks for huge pages behind the spare room of `list`: filling ordinary pages costs more
/// than parsing what goes in them.
#[cfg(target_os = "linux")]
pub(crate) fn prefer_huge_pages<T>(list: &mut Vec<T>) {
    const HUGE_PAGE: usize = 2 << 20;
    let spare = list.spare_capacity_mut();
    let start = spare.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(spare).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies inside the vector's allocation, and the advice keeps its contents.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn prefer_huge_pages<T>(_list: &mut Vec<T>) {}

/// The core that this thread is on.
pub(super) fn current_core() -> Option<usize> {
    #[cfg(target_os = "linux")]
    // SAFETY: the call takes no argument.
    return unsafe { libc::sched_getcpu() }.try_into().ok();
    #[cfg(not(target_os = "linux"))]
    None
}

/// Moves this thread off `core`, once. Linux may leave a new thread beside its maker for many
/// milliseconds while another core is idle, and that is as long as the whole work takes.
#[cfg(target_os = "linux")]
pub(super) fn leave_core(core: usize) {
    // SAFETY: zeros are the empty set, the calls get its true size, and `core` is checked to be in it.
    unsafe {
        let mut allowed: libc::cpu_set_t = std::mem::zeroed();
        let size = size_of_val(&allowed);
        if core < 8 * size && libc::sched_getaffinity(0, size, &mut allowed) == 0 {
            let mut others = allowed;
            libc::CPU_CLR(core, &mut others);
            libc::sched_setaffinity(0, size, &others);
            libc::sched_setaffinity(0, size, &allowed);
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn leave_core(_core: usize) {}

/// Lets a pipe on standard input hold several blocks, so that its writer is seldom stopped.
pub(crate) fn widen_stdin_pipe() {
    #[cfg(target_os = "linux")]
    // SAFETY: the call takes no pointer, and fails harmlessly on anything but a pipe.
    unsafe {
        libc::fcntl(libc::STDIN_FILENO, libc::F_SETPIPE_SZ, 1 << 20);
    }
}

/// Standard input as a file of its own, which can be read at any offset if it is one on disk.
pub(crate) fn stdin_file() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

#[cfg(unix)]
pub(super) fn read_exact_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, buffer, offset)
}

#[cfg(windows)]
pub(super) fn read_exact_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    // A file on disk gives fewer bytes than asked only at its end.
    let read = std::os::windows::fs::FileExt::seek_read(file, buffer, offset)?;
    if read == buffer.len() { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}
