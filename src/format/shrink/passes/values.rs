//! Passes that bring values towards zero: many at once first, and one by one last.

use std::ops::Range;

use dashu_base::{Abs, Signed};
use dashu_int::IBig;

use super::structure::chunk_sizes;
use crate::format::number::power_of_ten;
use crate::format::shrink::search::Search;
use crate::format::shrink::shape::Anatomy;
use crate::format::shrink::slots::{SlotKind, Slots};
use crate::format::values::{Cell, Table};

/// How many of its simplest values a lone value tries, since bisecting skips most of them.
pub(super) const SMALL_VALUES: usize = 6;

/// Runs `pass` on each of the things that `list` finds in the best, which may change meanwhile.
pub(super) fn each<T>(
    search: &mut Search,
    list: impl Fn(&Slots) -> Vec<T>,
    pass: impl Fn(&mut Search, &Slots, &T),
) {
    let mut slots = search.slots();
    let mut things = list(&slots);
    for nth in 0.. {
        if search.has_left(&slots.input) {
            slots = search.slots();
            things = list(&slots);
        }
        let Some(thing) = things.get(nth).filter(|_| !search.gives_up()) else { break };
        pass(search, &slots, thing);
    }
}

pub(super) fn each_family(search: &mut Search, pass: impl Fn(&mut Search, &Slots, &[usize])) {
    let guide = search.guide;
    each(
        search,
        |slots| slots.families(guide),
        |search, slots, family| pass(search, slots, family),
    );
}

/// Gives all of `group` one value, as near to zero as will fail, starting from that of `leader`.
fn lower(search: &mut Search, slots: &Slots, group: &[usize], leader: usize) {
    let set = |search: &mut Search, value: IBig| {
        search.try_values(slots, |values| group.iter().for_each(|&at| values[at] = value.clone()))
    };
    let value = &slots.all[leader].value;
    let origin = &slots.all[leader].origin;
    if value.is_negative() && origin.is_zero() && set(search, -value) {
        return;
    }
    let (least, current) = (origin.abs(), value.abs());
    let small = (0..SMALL_VALUES).map(|step| &least + step).take_while(|small| *small < current);
    // Repair moves a value of the wrong sign back to the origin, which has been tried.
    let mut either_sign = small.flat_map(|size| [size.clone(), -size]);
    if !either_sign.any(|small| set(search, small)) {
        search.descend(least, current, |search, size| set(search, size * value.signum()));
    }
}

fn simplify(search: &mut Search, slots: &Slots, group: &[usize]) {
    if group.iter().any(|&at| slots.all[at].value != slots.all[at].origin) {
        search.try_values(slots, |values| {
            group.iter().for_each(|&at| values[at] = slots.all[at].origin.clone());
        });
    }
}

/// When only their number matters, 1001 values become the simplest in one call.
pub(super) fn simplify_families(search: &mut Search) {
    each_family(search, simplify);
}

/// When it is their number and one of them that matter, the rest go by halves.
pub(super) fn simplify_chunks(search: &mut Search) {
    let values = |slots: &Slots| slots.select(|slot| slot.role != SlotKind::Count);
    for size in chunk_sizes(values(&search.slots()).len()).filter(|&size| size > 3) {
        let chunks = |slots: &Slots| values(slots).chunks(size).map(<[_]>::to_vec).collect();
        each(search, chunks, |search, slots, chunk: &Vec<usize>| simplify(search, slots, chunk));
    }
}

/// `2.71828` becomes `3`, or else `2.8`.
pub(super) fn drop_decimals(search: &mut Search) {
    let shape = &search.guide.shape;
    let reals = |slots: &Slots| {
        let mut decimals = Vec::new();
        shape.visit(&slots.input, &mut |_, cell| {
            decimals.extend(if let Cell::Real(real) = cell { Some(real.decimals) } else { None });
        });
        let all = decimals.iter().max().map(|&most| (0..decimals.len(), most));
        all.into_iter()
            .chain(decimals.iter().enumerate().map(|(at, &own)| (at..at + 1, own)))
            .collect()
    };
    each(search, reals, |search, slots, (chosen, decimals): &(Range<usize>, usize)| {
        search.descend(IBig::ZERO, (*decimals).into(), |search, kept| {
            let kept = usize::try_from(kept).unwrap_or(*decimals);
            [0, 1].into_iter().any(|outwards| {
                search.try_edit(&slots.input, |input| {
                    round_reals(shape, input, chosen, kept, outwards)
                })
            })
        });
    });
}

/// Cuts the `chosen` reals of `input` to `kept` decimals, and moves their last digit `outwards`.
fn round_reals(
    shape: &Anatomy,
    input: &mut Table,
    chosen: &Range<usize>,
    kept: usize,
    outwards: i32,
) {
    let mut seen = 0..;
    shape.edit(input, &mut |cell| {
        if let Cell::Real(real) = cell
            && seen.next().is_some_and(|at| chosen.contains(&at))
            && real.decimals > kept
        {
            let cut = &real.digits / power_of_ten(real.decimals - kept);
            real.digits = cut + real.digits.signum() * outwards;
            real.decimals = kept;
        }
    });
}

/// Where only comparisons matter, `907 12 5000` becomes `2 1 3`; so do the labels of a few edges.
pub(super) fn compress_ranks(search: &mut Search) {
    each_family(search, |search, slots, family| {
        let first = family.iter().map(|&at| &slots.all[at].origin).max();
        search.try_values(slots, |values| {
            for (rank, class) in slots.classes(family).into_iter().enumerate() {
                class
                    .into_iter()
                    .for_each(|at| values[at] = first.cloned().unwrap_or_default() + rank);
            }
        });
    });
}

/// A product overflows at `21475 100000`, where neither can fall, but also at `46341 46341`.
pub(super) fn level_families(search: &mut Search) {
    each_family(search, |search, slots, family| {
        if let Some(&largest) = family.iter().max_by_key(|&&at| (&slots.all[at].value).abs()) {
            lower(search, slots, family, largest);
        }
    });
}

/// Moves all of `group` towards zero by the same amount.
pub(super) fn shift(search: &mut Search, slots: &Slots, group: &[usize]) {
    let room = |at: &usize| &slots.all[*at].value - &slots.all[*at].origin;
    let Some(room) = group.iter().map(room).min_by_key(|room| room.abs()) else { return };
    search.descend(IBig::ZERO, (&room).abs(), |search, left| {
        let amount = &room - left * room.signum();
        search.try_values(slots, |values| group.iter().for_each(|&at| values[at] -= &amount))
    });
}

/// Neighbours such as `5000 5001 5002` can only fall together.
pub(super) fn subtract_offset(search: &mut Search) {
    each_family(search, shift);
}

/// `731 731` fails because they are equal.
pub(super) fn lower_equal_values(search: &mut Search) {
    let guide = search.guide;
    let repeated = |slots: &Slots| {
        let classes = slots.families(guide).into_iter().flat_map(|family| slots.classes(&family));
        classes.filter(|class| class.len() > 1).collect()
    };
    each(search, repeated, |search, slots, class: &Vec<usize>| {
        lower(search, slots, class, class[0])
    });
}

/// `1 999999999999` becomes `1 2147483648`.
pub(super) fn lower_each(search: &mut Search) {
    each(
        search,
        |slots| slots.select(|_| true),
        |search, slots, &at| lower(search, slots, &[at], at),
    );
}
