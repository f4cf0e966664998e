//! What a hunt has tried so far.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::judge::{JudgeError, tokens};

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) runs: AtomicUsize,
    /// Inputs whose answer the reference was too slow to give.
    pub(crate) unanswered: AtomicUsize,
    /// Inputs that were left out because the reference failed on them, and how it did on the first.
    pub(crate) refused: AtomicUsize,
    pub(super) refusal: Mutex<Option<JudgeError>>,
    pub(crate) checked: AtomicUsize,
    /// The most values in one input.
    pub(crate) largest: AtomicUsize,
    pub(super) assumed: Mutex<Vec<String>>,
}

impl Tally {
    pub(super) fn count(&self, input: &[u8]) {
        self.runs.fetch_add(1, Relaxed);
        self.largest.fetch_max(tokens(input).count(), Relaxed);
    }

    /// The bounds that generating had to assume.
    pub(crate) fn assumed(&self) -> Vec<String> {
        self.assumed.lock().expect("nothing panics with the lock").clone()
    }
}
