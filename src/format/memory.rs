//! Asks for memory in ways that can be refused, since a failed allocation ends the process.

use std::collections::TryReserveError;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("out of memory")]
pub(super) struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

/// Whether `bytes` more could be had, for allocations such as `Box::new` that cannot be refused.
pub(super) fn check_room(bytes: usize) -> Result<(), OutOfMemory> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(bytes)?;
    // Or else the compiler may leave the allocation out.
    std::hint::black_box(trial);
    Ok(())
}

/// `items` in a vector with room for `capacity`.
pub(super) fn collected<T>(
    capacity: usize,
    items: impl Iterator<Item = T>,
) -> Result<Vec<T>, OutOfMemory> {
    let mut all = Vec::new();
    all.try_reserve_exact(capacity)?;
    all.extend(items);
    Ok(all)
}
