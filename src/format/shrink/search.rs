//! The current best, and the one gate through which a candidate can replace it.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;
use std::time::Instant;

use dashu_int::{IBig, UBig};

use super::guide::Guide;
use super::order::{Bulk, compare_tables};
use super::repair::repair;
use super::slots::Slots;
use crate::format::values::Table;

/// A pass gives way to the next once its misses in a row add up to this weight, so that a large
/// input which cannot lose anything does not have each of its values tried by each pass.
const PATIENCE: usize = 200_000;
const FEWEST_MISSES: usize = 40;
/// What a miss weighs besides its input.
const MISS_WEIGHT: usize = 100;

/// What the caller says of a candidate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reply {
    Fails,
    Passes,
    /// The caller is out of time, and wants the best so far.
    Stop,
}

pub(super) struct Search<'a> {
    pub(super) guide: &'a Guide<'a>,
    fails: &'a mut dyn FnMut(&str) -> Reply,
    deadline: Option<Instant>,
    was_told_to_stop: bool,
    best: Rc<Table>,
    size: Bulk,
    /// Made when first asked for.
    slots: Option<Rc<Slots>>,
    /// The hashes of the texts that were invalid or were run.
    tried: HashSet<u64>,
    calls: usize,
    improvements: usize,
    misses: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        guide: &'a Guide<'a>,
        input: Table,
        deadline: Option<Instant>,
        fails: &'a mut dyn FnMut(&str) -> Reply,
    ) -> Self {
        Self {
            guide,
            fails,
            deadline,
            was_told_to_stop: false,
            size: Bulk::of(&guide.shape, &input),
            best: Rc::new(input),
            slots: None,
            tried: HashSet::new(),
            calls: 0,
            improvements: 0,
            misses: 0,
        }
    }

    pub(super) fn best(&self) -> Rc<Table> {
        self.best.clone()
    }

    pub(super) fn size(&self) -> &Bulk {
        &self.size
    }

    pub(super) fn slots(&mut self) -> Rc<Slots> {
        self.slots.get_or_insert_with(|| Rc::new(Slots::of(self.guide, self.best.clone()))).clone()
    }

    /// How often the caller has been asked.
    pub(super) fn calls(&self) -> usize {
        self.calls
    }

    /// Whether `input`, from [`Self::best`], has since been beaten.
    pub(super) fn has_left(&self, input: &Rc<Table>) -> bool {
        !Rc::ptr_eq(&self.best, input)
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.was_told_to_stop || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Whether the current pass should end.
    pub(super) fn gives_up(&self) -> bool {
        let most_misses = PATIENCE / (self.size.weight() + MISS_WEIGHT);
        self.misses > most_misses.max(FEWEST_MISSES) || self.is_stopped()
    }

    /// Runs a pass, and says whether it found something smaller.
    pub(super) fn improves(&mut self, pass: impl FnOnce(&mut Self)) -> bool {
        let before = self.improvements;
        self.misses = 0;
        if !self.is_stopped() {
            pass(self);
        }
        self.improvements > before
    }

    /// Offers `base` as `edit` leaves it, repaired. True if that is now the best, or was already.
    pub(super) fn try_edit(&mut self, base: &Table, edit: impl FnOnce(&mut Table)) -> bool {
        self.try_built(|| {
            let mut candidate = base.clone();
            edit(&mut candidate);
            candidate
        })
    }

    /// Like [`Self::try_edit`], for an edit of the values alone.
    pub(super) fn try_values(&mut self, base: &Slots, edit: impl FnOnce(&mut [IBig])) -> bool {
        let shape = &self.guide.shape;
        self.try_built(|| base.edited(shape, edit))
    }

    fn try_built(&mut self, build: impl FnOnce() -> Table) -> bool {
        if self.gives_up() {
            return false;
        }
        self.misses += 1;
        let mut candidate = build();
        repair(self.guide, &mut candidate, &self.size).is_ok() && self.offer(candidate)
    }

    /// How `candidate`, whose size is `size`, stands to the best.
    pub(super) fn compare(&self, candidate: &Table, size: &Bulk) -> Ordering {
        size.cmp(&self.size).then_with(|| compare_tables(candidate, &self.best))
    }

    /// Runs `candidate` if it is smaller, new and valid. True if it is now the best, or was
    /// already.
    pub(super) fn offer(&mut self, candidate: Table) -> bool {
        let format = self.guide.format;
        let size = Bulk::of(&self.guide.shape, &candidate);
        match self.compare(&candidate, &size) {
            Ordering::Less => {}
            ordering => return ordering.is_eq(),
        }
        let text = format.write(&candidate);
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        // Reading must give the same values back, or the text is not the exact layout of them.
        let is_valid = || format.accept(&text).is_some_and(|read| read == candidate);
        if !self.tried.insert(hasher.finish()) || !is_valid() || self.is_stopped() {
            return false;
        }
        self.calls += 1;
        let answer = (self.fails)(&text);
        self.was_told_to_stop = answer == Reply::Stop;
        if answer == Reply::Fails {
            self.best = Rc::new(candidate);
            self.size = size;
            self.slots = None;
            self.improvements += 1;
            self.misses = 0;
        }
        answer == Reply::Fails
    }

    /// Looks for the least number from `least`, which is not negative, and below `current` at which
    /// `attempt` succeeds, as if it succeeded at all above that.
    ///
    /// Small numbers go first, as they are both likely and cheap. Then come powers of two and of
    /// ten and their neighbours, where most limits lie, so 2^31 is found from 10^18 in a dozen
    /// tries.
    pub(super) fn descend(
        &mut self,
        least: IBig,
        current: IBig,
        mut attempt: impl FnMut(&mut Self, &IBig) -> bool,
    ) {
        let (mut low, mut high) = (&least + 2, current);
        let mut smallest = (0..3).map(|step| &least + step).take_while(|small| *small < high);
        if smallest.any(|small| attempt(self, &small)) || high <= low {
            return;
        }
        let mut probe = |search: &mut Self, at: IBig, low: &mut IBig, high: &mut IBig| {
            if attempt(search, &at) { *high = at } else { *low = at }
        };
        for base in [2u8, 10].map(UBig::from) {
            while !self.gives_up() {
                let (below, above) = (low.ilog(&base), (&high - IBig::ONE).ilog(&base) + 1);
                if above - below < 2 {
                    break;
                }
                probe(self, base.pow(below.midpoint(above)).into(), &mut low, &mut high);
            }
        }
        for step in 0.. {
            let at = match step {
                _ if &high - &low < IBig::from(2) || self.gives_up() => break,
                0 => &high - 1,
                1 => &low + 1,
                _ => (&low + &high) / 2,
            };
            probe(self, at, &mut low, &mut high);
        }
    }
}
