//! What the machine offers for speed. Nothing here changes an answer.

use std::fs::File;
use std::io;

/// Whether the vector paths can run. Setting `CIUR_PORTABLE` turns them off.
#[cfg(target_arch = "x86_64")]
pub(crate) fn has_avx2() -> bool {
    static USABLE: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
            && std::env::var_os("CIUR_PORTABLE").is_none()
    });
    *USABLE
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
