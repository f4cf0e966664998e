//! codsecret for long cards.
//!
//! Whether two neighbours of the input are related is known beforehand, on any core. So the stack
//! takes whole stretches at once, up to the next two links in a row, and divides only where a
//! deletion has made new neighbours.
//!
//! A run is also rehearsed ahead of its turn, on an empty stack. After a short warm-up the top of
//! that stack is usually the top of the real one, and then the rest of the rehearsal holds too.

use std::io::{self, Write};
use std::ops::Range;

use super::{EMPTY_CARD_MESSAGE, links::Links, related};
use crate::text::{list::Fold, system, write};

const WARM_UP: usize = 256;

#[derive(Default, Clone)]
pub(crate) struct Rehearsal {
    links: Links,
    /// The stack after the warm-up.
    warm: Vec<u32>,
    /// The stack at the end of the run.
    end: Vec<u32>,
    /// How many numbers at the bottom of `warm` were never looked at again. `None` if the run was
    /// not rehearsed, or if it would have looked below the bottom.
    untouched: Option<usize>,
}

/// What is left on the card, in four bytes a number for as long as they fit.
pub(crate) enum Remaining {
    Narrow(Vec<u32>),
    Wide(Vec<u64>),
}

impl Default for Remaining {
    fn default() -> Self {
        Self::Narrow(Vec::new())
    }
}

impl Remaining {
    pub(crate) fn write_to(&self, output: &mut (dyn Write + Send)) -> io::Result<()> {
        match self {
            Self::Narrow(left) if !left.is_empty() => write::line(left, output),
            Self::Wide(left) if !left.is_empty() => write::line(left, output),
            _ => output.write_all(format!("{EMPTY_CARD_MESSAGE}\n").as_bytes()),
        }
    }
}

impl Fold for Remaining {
    type Digest = Rehearsal;

    fn expect(&mut self, count: u64) {
        // Room that is never written costs nothing, and if it is refused the stack just grows.
        if let Self::Narrow(stack) = self
            && stack.try_reserve_exact(count as usize).is_ok()
        {
            system::prefer_huge_pages(stack);
        }
    }

    fn digest(Rehearsal { links, warm, end, untouched }: &mut Rehearsal, numbers: &[u64]) {
        links.compute(numbers);
        *untouched = None;
        if numbers.len() > 8 * WARM_UP && links.bound <= u32::MAX.into() {
            warm.clear();
            push_all(warm, links, numbers, 0..WARM_UP, narrow);
            // Where nothing gets deleted, the real run is only a copy, as the rehearsal would be.
            if warm.len() < WARM_UP {
                end.clone_from(warm);
                let lowest = push_all(end, links, numbers, WARM_UP..numbers.len(), narrow);
                *untouched = lowest.checked_sub(2);
            }
        }
    }

    fn absorb(&mut self, Rehearsal { links, warm, end, untouched }: &Rehearsal, numbers: &[u64]) {
        if let Self::Narrow(stack) = self
            && links.bound > u32::MAX.into()
        {
            *self = Self::Wide(stack.iter().map(|&number| number.into()).collect());
        }
        match (self, *untouched) {
            (Self::Narrow(stack), Some(untouched)) => {
                push_all(stack, links, numbers, 0..WARM_UP, narrow);
                if let Some(below) = stack.strip_suffix(&warm[untouched..]) {
                    stack.truncate(below.len());
                    stack.extend_from_slice(&end[untouched..]);
                } else {
                    push_all(stack, links, numbers, WARM_UP..numbers.len(), narrow);
                }
            }
            (Self::Narrow(stack), None) => {
                _ = push_all(stack, links, numbers, 0..numbers.len(), narrow)
            }
            (Self::Wide(stack), _) => {
                _ = push_all(stack, links, numbers, 0..numbers.len(), u64::from)
            }
        }
    }
}

fn narrow(number: u64) -> u32 {
    number as u32
}

/// Pushes the numbers in `range`, and returns the least height that the stack had.
fn push_all<Stored: Copy + Into<u64>>(
    stack: &mut Vec<Stored>,
    links: &Links,
    numbers: &[u64],
    range: Range<usize>,
    store: impl Fn(u64) -> Stored,
) -> usize {
    let numbers = &numbers[..range.end];
    let mut next = range.start;
    let mut lowest = stack.len();
    while let Some(&number) = numbers.get(next) {
        // Triples that start on the stack come first.
        if stack.last().is_some_and(|&top| related(top.into(), store(number).into())) {
            let from_stack = match stack[..] {
                [.., left, top] if related(left.into(), top.into()) => 2,
                _ => links.starting_at(next) as usize & usize::from(next + 1 < range.end),
            };
            if from_stack > 0 {
                stack.truncate(stack.len() - from_stack);
                lowest = lowest.min(stack.len());
                next += 3 - from_stack;
                continue;
            }
        }
        let triple = first_triple(links, next, range.end);
        // A short stretch is copied at a fixed length and then cut, which needs no guess at a loop.
        match numbers[next..].first_chunk::<8>() {
            Some(eight) if triple - next <= 8 => {
                let kept = stack.len() + triple - next;
                stack.extend_from_slice(&eight.map(&store));
                stack.truncate(kept);
            }
            _ => stack.extend(numbers[next..triple].iter().map(|&number| store(number))),
        }
        next = triple + 3;
    }
    lowest
}

/// Where the first three related numbers in a row start, from `start` on; `end` if nowhere.
#[inline]
fn first_triple(links: &Links, mut start: usize, end: usize) -> usize {
    while start < end {
        let window = links.starting_at(start);
        match window & window >> 1 {
            0 => start += 63,
            triples => {
                let triple = start + triples.trailing_zeros() as usize;
                return if triple + 3 <= end { triple } else { end };
            }
        }
    }
    end
}
