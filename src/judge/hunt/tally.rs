//! What a hunt has tried. Runs end in any order, and some begin after the one that fails, so they
//! are added up in their own order: the same seed then gives the same figures on any machine.

use std::collections::BTreeMap;
use std::sync::Mutex;

use crate::judge::{JudgeError, parallel, tokens};

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) runs: usize,
    /// Inputs whose answer the reference was too slow to give.
    pub(crate) unanswered: usize,
    /// Inputs that were left out because the reference failed on them, and how it did on the first.
    pub(crate) refused: usize,
    pub(super) refusal: Option<JudgeError>,
    pub(crate) checked: usize,
    /// The most values in one input.
    pub(crate) largest: usize,
    /// The bounds that generating had to assume.
    pub(crate) assumed: Vec<String>,
}

impl Tally {
    pub(super) fn count(&mut self, input: &[u8]) {
        self.runs += 1;
        self.largest = self.largest.max(tokens(input).count());
    }

    pub(super) fn refuse(&mut self, error: JudgeError) {
        self.refused += 1;
        self.refusal.get_or_insert(error);
    }

    pub(super) fn assume(&mut self, bounds: Vec<String>) {
        if bounds.len() > self.assumed.len() {
            self.assumed = bounds;
        }
    }

    fn add(&mut self, later: Self) {
        self.runs += later.runs;
        self.unanswered += later.unanswered;
        self.refused += later.refused;
        self.refusal = self.refusal.take().or(later.refusal);
        self.checked += later.checked;
        self.largest = self.largest.max(later.largest);
        self.assume(later.assumed);
    }
}

/// As [`parallel::first`]. What the runs up to the one that returns have tried is added to `sum`.
pub(super) fn first<T: Send>(
    sum: &Mutex<Tally>,
    count: usize,
    workers: usize,
    attempt: impl Fn(usize, &mut Tally) -> Option<T> + Sync,
) -> Option<T> {
    let queue = Mutex::new((0, BTreeMap::new()));
    parallel::first(count, workers, |run| {
        let mut tally = Tally::default();
        let found = attempt(run, &mut tally);
        let (due, waiting) = &mut *queue.lock().expect("nothing panics with the lock");
        waiting.insert(run, (tally, found.is_none()));
        while let Some((tally, goes_on)) = waiting.remove(due) {
            sum.lock().expect("nothing panics with the lock").add(tally);
            *due += usize::from(goes_on);
        }
        found
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn runs_that_overtake_the_failing_one_are_not_counted() {
        let (sum, meeting) = (Mutex::default(), Barrier::new(2));
        let found = first(&sum, 9, 2, |run, tally| {
            tally.count("7 ".repeat(run + 1).as_bytes());
            if run == 3 || run == 8 {
                meeting.wait();
            }
            (run == 3).then_some(run)
        });
        let Tally { runs, largest, .. } = sum.into_inner().unwrap();
        assert_eq!((found, runs, largest), (Some(3), 4, 4));
    }
}
