//! Small numbers are deleted often, and the processor cannot guess when. So a run of them is cut
//! into parts, and these are rehearsed side by side, each on an empty stack and with no branch.
//!
//! After a short warm-up the top of such a stack is usually the top of the real one, and then the
//! rest of the rehearsal holds too.

use std::array;
use std::ops::Range;

/// Enough to keep a core busy while each part waits for its last step.
const PARTS: usize = 4;
/// The stacks share one array, which any `u16` can index unchecked.
const ROOM: usize = 1 << u16::BITS;
const WARM_UP: usize = 128;
/// Marks a number that is related to the one below it. Small numbers are those under this.
const LINKED: u8 = 1 << 7;
const DELETED: u8 = 0;

/// What a number puts on the stack, by the entry on top. An entry of 0 is the floor.
static PUSHED: [[u8; 256]; LINKED as usize] = {
    let mut table = [[DELETED; 256]; LINKED as usize];
    let mut at = 256;
    while at < 256 * table.len() {
        let (number, top) = ((at / 256) as u8, at as u8);
        let below = top & !LINKED;
        if below == 0 || !number.is_multiple_of(below) && !below.is_multiple_of(number) {
            table[at / 256][at % 256] = number;
        } else if top == below {
            table[at / 256][at % 256] = number | LINKED;
        }
        at += 1;
    }
    table
};

#[derive(Default, Clone)]
pub(super) struct Rehearsal {
    stacks: Vec<u8>,
    parts: Vec<Part>,
}

#[derive(Clone)]
struct Part {
    /// Its place in the run, without the warm-up.
    numbers: Range<usize>,
    /// All that was ever looked at of the stack after the warm-up.
    top: Vec<u32>,
    /// Where `stacks` has what became of `top`.
    end: Range<usize>,
}

impl Rehearsal {
    /// Returns whether `numbers` were many and small enough, and some part may hold.
    pub(super) fn play(&mut self, numbers: &[u64]) -> bool {
        self.parts.clear();
        let length = (numbers.len() / PARTS).min(ROOM / PARTS - 1);
        let is_small = |some: &[u64]| some.iter().fold(0, |bits, n| bits | n) < LINKED.into();
        if length < 4 * WARM_UP || !numbers.chunks(1024).all(is_small) {
            return false;
        }
        self.stacks.resize(ROOM, 0);
        let stacks = self.stacks.first_chunk_mut().expect("it was just given that length");
        let of_each =
            |range: Range<usize>| array::from_fn(|n| &numbers[n * length..][range.clone()]);
        let floors = array::from_fn(|part| (part * ROOM / PARTS) as u16);
        let (warm, _) = push_side_by_side(stacks, floors, of_each(0..WARM_UP));
        let warm_stacks = floors.map(|floor| stacks[floor.into()..][..=WARM_UP].to_vec());
        let (ends, lowest) = push_side_by_side(stacks, warm, of_each(WARM_UP..length));
        for part in 0..PARTS {
            let [floor, warm, end, lowest] =
                [floors, warm, ends, lowest].map(|it| usize::from(it[part]));
            // Under the two that were looked at last, the real stack may differ.
            if lowest >= floor + 2 {
                self.parts.push(Part {
                    numbers: part * length + WARM_UP..(part + 1) * length,
                    top: unmarked(&warm_stacks[part][lowest - 1 - floor..=warm - floor]).collect(),
                    end: lowest - 1..end + 1,
                });
            }
        }
        !self.parts.is_empty()
    }

    /// Brings `stack` to the end of `numbers`. What the rehearsal does not cover goes to `push`.
    pub(super) fn replay(
        &self,
        stack: &mut Vec<u32>,
        numbers: &[u64],
        mut push: impl FnMut(&mut Vec<u32>, &[u64]),
    ) {
        let mut done = 0;
        for part in &self.parts {
            push(stack, &numbers[done..part.numbers.start]);
            done = part.numbers.start;
            if let Some(below) = stack.strip_suffix(&part.top[..]) {
                stack.truncate(below.len());
                stack.extend(unmarked(&self.stacks[part.end.clone()]));
                done = part.numbers.end;
            }
        }
        push(stack, &numbers[done..]);
    }
}

fn unmarked(entries: &[u8]) -> impl Iterator<Item = u32> {
    entries.iter().map(|entry| (entry & !LINKED).into())
}

/// Pushes parts of one length. Returns where each stack's top is, and the lowest that it has been.
fn push_side_by_side(
    stacks: &mut [u8; ROOM],
    mut tops: [u16; PARTS],
    parts: [&[u64]; PARTS],
) -> ([u16; PARTS], [u16; PARTS]) {
    let mut lowest = tops;
    let length = parts[0].len();
    let parts = parts.map(|part| &part[..length]);
    for step in 0..length {
        for ((top, lowest), part) in tops.iter_mut().zip(&mut lowest).zip(parts) {
            let pushed =
                PUSHED[part[step] as usize % PUSHED.len()][usize::from(stacks[usize::from(*top)])];
            *top += 1;
            stacks[usize::from(*top)] = pushed;
            // 3 if it is `DELETED`, else 0. The compiler would turn a comparison into a branch.
            *top -= (u16::from(pushed).wrapping_sub(1)) >> 14;
            *lowest = (*lowest).min(*top);
        }
    }
    (tops, lowest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solvers::codsecret::remaining;

    /// Checks the stack, and returns how many numbers the rehearsal covered.
    fn covered(numbers: &[u64]) -> usize {
        let mut rehearsal = Rehearsal::default();
        rehearsal.play(numbers);
        let (mut stack, mut pushed) = (Vec::new(), 0);
        rehearsal.replay(&mut stack, numbers, |stack, numbers| {
            pushed += numbers.len();
            let card: Vec<u64> = stack.iter().map(|&n| n.into()).chain(numbers.to_vec()).collect();
            *stack = remaining(&card).unwrap().into_iter().map(|n| n as u32).collect();
        });
        assert!(stack.into_iter().map(u64::from).eq(remaining(numbers).unwrap()));
        numbers.len() - pushed
    }

    #[test]
    fn most_of_a_run_of_small_numbers_is_covered_and_none_of_another() {
        let mut random = crate::testing::seeded(8);
        for (most, is_small) in [(8, true), (30, true), (127, true), (128, false)] {
            let numbers: Vec<u64> = (0..70_000).map(|_| 1 + random.below(most)).collect();
            assert_eq!(covered(&numbers) > 30_000, is_small, "up to {most}");
        }
        // Nothing is deleted, so every stack fills its room.
        assert!(covered(&[2, 3].repeat(40_000)) > 60_000);
    }
}
