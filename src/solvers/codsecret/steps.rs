//! How codsecret's answer is reached, as data.

use serde::Serialize;

use crate::text::list::Fold;

/// Up to this many numbers, the whole card is shown at every deletion.
const SHOWN_NUMBERS: usize = 30;
const SUMMARY_DELETIONS: usize = 5;
/// How many numbers before a deletion a summary shows.
const SUMMARY_CONTEXT: usize = 3;

#[derive(Debug, Default, Serialize)]
pub(crate) struct Steps {
    pub(crate) count: u64,
    /// True if `deletions` has only the first few, each with a part of the card.
    pub(crate) summarised: bool,
    pub(crate) deletion_count: u64,
    pub(crate) deletions: Vec<Deletion>,
    pub(crate) left_count: usize,
    /// The start of what is left: all of it, unless it is long.
    pub(crate) left: Vec<u64>,
    /// `None` if too long to show.
    pub(crate) answer: Option<String>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Deletion {
    /// The place of the first deleted number on the card as it then was, from 1.
    pub(crate) place: usize,
    pub(crate) before: Vec<u64>,
    pub(crate) deleted: [u64; 3],
    pub(crate) after: Vec<u64>,
}

#[derive(Default)]
pub(crate) struct Recorder {
    steps: Steps,
    stack: Vec<u64>,
}

impl Recorder {
    pub(crate) fn finish(self) -> Steps {
        let Self { steps, stack } = self;
        let left: Vec<u64> = stack.iter().take(SHOWN_NUMBERS).copied().collect();
        let answer = match stack.len() {
            0 => Some(super::EMPTY_CARD_MESSAGE.to_owned()),
            1..=SHOWN_NUMBERS => {
                Some(left.iter().map(u64::to_string).collect::<Vec<_>>().join(" "))
            }
            _ => None,
        };
        Steps { left_count: stack.len(), left, answer, ..steps }
    }
}

impl Fold for Recorder {
    type Digest = ();

    fn expect(&mut self, count: u64) {
        self.steps.count = count;
        self.steps.summarised = count > SHOWN_NUMBERS as u64;
    }

    fn absorb(&mut self, (): &(), numbers: &[u64]) {
        let Self { steps, stack } = self;
        for &number in numbers {
            if !steps.summarised {
                steps.deletions.iter_mut().for_each(|earlier| earlier.after.push(number));
            }
            let Some(deleted) = super::push(stack, number) else { continue };
            steps.deletion_count += 1;
            if !steps.summarised || steps.deletions.len() < SUMMARY_DELETIONS {
                let shown = if steps.summarised { SUMMARY_CONTEXT } else { SHOWN_NUMBERS };
                let before = stack[stack.len().saturating_sub(shown)..].to_vec();
                let place = stack.len() + 1;
                steps.deletions.push(Deletion { place, before, deleted, after: vec![] });
            }
        }
    }
}
