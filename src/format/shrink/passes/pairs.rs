//! Passes that change two values at once, for inputs that are already small.

use dashu_int::IBig;

use super::FEW;
use super::values::{each, each_family, shift};
use crate::format::shrink::search::Search;
use crate::format::shrink::slots::{SlotKind, Slots};

/// Two numbers or two letters, the earlier first.
fn pairs(slots: &Slots) -> Vec<[usize; 2]> {
    let few =
        Some(slots.select(|slot| slot.role != SlotKind::Count)).filter(|all| all.len() <= FEW);
    let few = few.unwrap_or_default();
    let all = few.iter().flat_map(|&first| few.iter().map(move |&second| [first, second]));
    all.filter(|&[first, second]| first < second && slots.all[first].role == slots.all[second].role)
        .collect()
}

/// The edge `2 1` becomes `1 2`, and the one wall of a grid moves to its corner.
pub(super) fn swap_values(search: &mut Search) {
    each(search, pairs, |search, slots, &[first, second]| {
        search.try_values(slots, |values| values.swap(first, second));
    });
}

/// The star `1 3, 2 3, 3 4` gets 1 for its centre, and `bab` becomes `aba`.
pub(super) fn swap_names(search: &mut Search) {
    each_family(search, |search, slots, family| {
        let classes =
            Some(slots.classes(family)).filter(|classes| classes.len() <= FEW).unwrap_or_default();
        for (nth, first) in classes.iter().enumerate() {
            for second in &classes[nth + 1..] {
                search.try_values(slots, |values| {
                    for (class, other) in [(first, second), (second, first)] {
                        class.iter().for_each(|&at| values[at] = slots.all[other[0]].value.clone());
                    }
                });
                if search.has_left(&slots.input) {
                    return;
                }
            }
        }
    });
}

/// In `1 5000 5007` the last two must stay 7 apart.
pub(super) fn lower_together(search: &mut Search) {
    each(search, pairs, |search, slots, pair| shift(search, slots, pair));
}

/// Where they must add up to 100, `3 97` becomes `50 50`; and `2 3 5` becomes `1 4 5`.
pub(super) fn transfer(search: &mut Search) {
    each(search, pairs, |search, slots, &[first, second]| {
        let (from, to) = (&slots.all[first], &slots.all[second]);
        let give = |search: &mut Search, amount: IBig| {
            search.try_values(slots, |values| {
                values[first] -= &amount;
                values[second] += amount;
            })
        };
        give(search, (&from.value - &to.value) / 2);
        if !search.has_left(&slots.input) {
            let room = &from.value - &from.origin;
            search.descend(IBig::ZERO, &room * room.signum(), |search, left| {
                give(search, &room - left * room.signum())
            });
        }
    });
}
