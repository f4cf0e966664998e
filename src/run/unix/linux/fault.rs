//! What lies behind a segmentation fault: a full stack, or global arrays too large to load.

use std::fs::File;
use std::path::Path;
use std::ptr;

use libc::pid_t;

use super::super::wire::Profile;
use super::usage;
use crate::run::folder::read_part;
use crate::run::launch::Launch;

/// A function may write this far below the stack pointer before it moves it.
const BELOW_POINTER_BYTES: u64 = 4096;

/// Whether a stopped process faulted at `address` because its stack grew past `limit`.
pub(super) fn is_stack_overflow(pid: pid_t, address: u64, limit: u64) -> bool {
    stack_of(pid).is_some_and(|(pointer, top)| {
        let lowest_allowed = top.saturating_sub(limit) + BELOW_POINTER_BYTES;
        (pointer.saturating_sub(BELOW_POINTER_BYTES)..lowest_allowed).contains(&address)
    })
}

/// The stack pointer, and the top of the stack.
fn stack_of(pid: pid_t) -> Option<(u64, u64)> {
    let number = |text: &str| u64::from_str_radix(text.trim_start_matches("0x"), 16).ok();
    let pointer = number(usage::read(pid, "syscall")?.split_whitespace().nth_back(1)?)?;
    let maps = usage::read(pid, "maps")?;
    let stack = maps.lines().find(|line| line.ends_with("[stack]"))?;
    Some((pointer, number(stack.split(['-', ' ']).nth(1)?)?))
}

/// The size in memory of a 64-bit executable's largest segment, which holds its global arrays.
pub(super) fn image_bytes(executable: &Path) -> Option<u64> {
    let start = read_part(&File::open(executable).ok()?, 4096).ok()?;
    if !start.starts_with(b"\x7fELF\x02") {
        return None;
    }
    let word = |offset: usize| Some(u64::from_ne_bytes(*start.get(offset..)?.first_chunk()?));
    let segments = u16::from_ne_bytes(*start.get(56..)?.first_chunk()?);
    let table = usize::from(u16::try_from(word(32)?).ok()?);
    (0..usize::from(segments)).filter_map(|index| word(table + 56 * index + 40)).max()
}

/// Whether a program may reserve so much at once, and the system would grant it.
pub(super) fn can_map(bytes: u64, launch: &Launch) -> bool {
    if Profile::of(launch).largest_allocation.is_some_and(|largest| bytes > largest) {
        return false;
    }
    let protection = libc::PROT_READ | libc::PROT_WRITE;
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
    // SAFETY: the mapping is new, and is removed untouched.
    unsafe {
        let mapping = libc::mmap(ptr::null_mut(), bytes as usize, protection, flags, -1, 0);
        mapping != libc::MAP_FAILED && libc::munmap(mapping, bytes as usize) == 0
    }
}
