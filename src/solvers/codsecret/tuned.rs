//! codsecret for long cards.
//!
//! Whether two neighbours of the input are related is known beforehand, on any core. So the stack
//! takes whole stretches at once, up to the next two links in a row, and divides only where a
//! deletion has made new neighbours.

use std::io::{self, Write};

use super::{EMPTY_CARD_MESSAGE, links::Links, rehearsal::Rehearsal, related};
use crate::text::{list::Fold, system, write};

/// A run is either rehearsed, or has its links.
#[derive(Default, Clone)]
pub(crate) struct Prepared {
    is_rehearsed: bool,
    rehearsal: Rehearsal,
    links: Links,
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
    type Digest = Prepared;

    fn expect(&mut self, count: u64) {
        // Room that is never written costs nothing, and if it is refused the stack just grows.
        if let Self::Narrow(stack) = self
            && stack.try_reserve_exact(count as usize).is_ok()
        {
            system::prefer_huge_pages(stack);
        }
    }

    fn digest(run: &mut Prepared, numbers: &[u64]) {
        run.is_rehearsed = run.rehearsal.play(numbers);
        if !run.is_rehearsed {
            run.links.compute(numbers);
        }
    }

    fn absorb(&mut self, run: &Prepared, numbers: &[u64]) {
        let mut links = Links::default();
        match self {
            Self::Narrow(stack) if run.is_rehearsed => {
                run.rehearsal.replay(stack, numbers, |stack, numbers| {
                    push_all(stack, links.compute(numbers), numbers, narrow);
                });
            }
            Self::Wide(stack) if run.is_rehearsed => {
                push_all(stack, links.compute(numbers), numbers, u64::from);
            }
            Self::Narrow(stack) if run.links.bound > u32::MAX.into() => {
                *self = Self::Wide(stack.iter().map(|&number| number.into()).collect());
                self.absorb(run, numbers);
            }
            Self::Narrow(stack) => push_all(stack, &run.links, numbers, narrow),
            Self::Wide(stack) => push_all(stack, &run.links, numbers, u64::from),
        }
    }
}

fn narrow(number: u64) -> u32 {
    number as u32
}

fn push_all<Stored: Copy + Into<u64>>(
    stack: &mut Vec<Stored>,
    links: &Links,
    numbers: &[u64],
    store: impl Fn(u64) -> Stored,
) {
    let mut next = 0;
    while let Some(&number) = numbers.get(next) {
        // Triples that start on the stack come first.
        if stack.last().is_some_and(|&top| related(top.into(), store(number).into())) {
            let from_stack = match stack[..] {
                [.., left, top] if related(left.into(), top.into()) => 2,
                _ => links.starting_at(next) as usize & 1,
            };
            if from_stack > 0 {
                stack.truncate(stack.len() - from_stack);
                next += 3 - from_stack;
                continue;
            }
        }
        let triple = first_triple(links, next, numbers.len());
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
}

/// Where the first three related numbers in a row start, from `start` on; `end` if nowhere.
#[inline]
fn first_triple(links: &Links, mut start: usize, end: usize) -> usize {
    while start < end {
        let window = links.starting_at(start);
        match window & window >> 1 {
            0 => start += 63,
            triples => return start + triples.trailing_zeros() as usize,
        }
    }
    end
}
