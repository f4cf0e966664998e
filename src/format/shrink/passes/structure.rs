//! Passes over whole rows and letters: tests, queries, elements, lines of a grid, edges.

use std::rc::Rc;

use dashu_int::IBig;

use super::FEW;
use crate::format::expression::Property;
use crate::format::shrink::cut::{Cutting, Method};
use crate::format::shrink::order::compare_rows;
use crate::format::shrink::places::Owner;
use crate::format::shrink::search::Search;
use crate::format::shrink::slots::{SlotKind, Slots};
use crate::format::shrink::thin;
use crate::format::values::{Cell, Table};

/// Runs `pass` on each sequence of the best, outermost first, in each way that it can be cut.
fn each_target<'a>(search: &mut Search<'a>, pass: impl Fn(&mut Search<'a>, &Cutting<'a>)) {
    let guide = search.guide;
    for sequence in &guide.shape.sequences {
        let graphs =
            || guide.shape.graphs.iter().filter(|graph| Owner::Loop(graph.edges) == sequence.owner);
        // A tree that loses an edge in any other way is no tree.
        let is_tree = graphs().any(|graph| graph.property == Property::Tree);
        let methods = graphs().next().map(Method::Contract).into_iter();
        for method in methods.chain((!is_tree).then_some(Method::Delete)) {
            let mut best = search.best();
            let mut places = sequence.owner.places(guide.format, &best);
            for nth in 0.. {
                if search.has_left(&best) {
                    best = search.best();
                    places = sequence.owner.places(guide.format, &best);
                }
                let Some(place) = places.get(nth).filter(|_| !search.gives_up()) else { break };
                pass(search, &Cutting { guide, sequence, place: place.clone(), method });
            }
        }
    }
}

/// Which end of a sequence stays.
#[derive(Clone, Copy)]
enum Keep {
    Start,
    End,
}

/// The shortest start, or end, of the sequence in `base` that fails.
fn keep_shortest(search: &mut Search, target: &Cutting, base: &Table, keep: Keep) {
    let length = target.place.length(base);
    search.descend(IBig::ZERO, length.into(), |search, kept| {
        let kept = usize::try_from(kept).unwrap_or(length);
        let range = match keep {
            Keep::Start => 0..kept,
            Keep::End => length - kept..length,
        };
        search.try_edit(base, |input| target.cut(input, |at| range.contains(&at)))
    });
}

/// Most failures of 10^5 values show in the first or last few, and "more than 1000 values" is
/// bisected to 1001.
pub(super) fn keep_an_end(search: &mut Search) {
    each_target(search, |search, target| {
        for keep in [Keep::Start, Keep::End] {
            keep_shortest(search, target, &search.best(), keep);
        }
    });
}

/// A sum that overflows after 43,000 random values does so after 21,475 of the greatest.
pub(super) fn keep_fewer_but_greatest(search: &mut Search) {
    each_target(search, |search, target| {
        let best = search.best();
        let length = target.place.length(&best);
        let without_last = |input: &mut Table| {
            raise(target, input);
            target.cut(input, |at| at + 1 < length);
        };
        if length > 1 && search.try_edit(&best, without_last) {
            let mut raised = Rc::unwrap_or_clone(best);
            raise(target, &mut raised);
            keep_shortest(search, target, &raised, Keep::Start);
        }
    });
}

/// A 70 by 70 square of random values overflows, and so does a 47 by 47 one of the greatest, but
/// no single row or column of it can go.
pub(super) fn thin_all_but_greatest(search: &mut Search) {
    let guide = search.guide;
    let slots = search.slots();
    let greatest: Vec<_> =
        guide.format.var_ids().map(|var| guide.widest(var).value.digits(0).1).collect();
    let raised = slots.edited(&guide.shape, |values| {
        for (slot, value) in slots.all.iter().zip(values) {
            let is_free = slot.role == SlotKind::Number && !guide.shape.steers(slot.var);
            let is_repeated = !guide.format[slot.var].scope.is_empty();
            if let Some(greatest) = greatest[slot.var.0].as_ref().filter(|_| is_free && is_repeated)
            {
                value.clone_from(greatest);
            }
        }
    });
    let attempt = |search: &mut Search, cap: &IBig| {
        let cap = usize::try_from(cap).unwrap_or(usize::MAX);
        search.try_edit(&raised, |input| thin::cut_to(guide, input, cap))
    };
    let shorter = IBig::from(thin::longest_under(guide, &raised).saturating_sub(1));
    if shorter > IBig::ONE && attempt(search, &shorter) {
        search.descend(IBig::ONE, shorter, attempt);
    }
}

/// Puts each integer of the target's rows at its upper bound, unless the layout depends on it.
fn raise(target: &Cutting, input: &mut Table) {
    let guide = target.guide;
    let Owner::Loop(repeat) = target.sequence.owner else { return };
    input.edit_at(&target.place.path, |cell| {
        let Cell::Table(table) = cell else { return };
        for var in guide.format.columns(repeat).filter(|&var| !guide.shape.steers(var)) {
            let (_, Some(greatest)) = guide.widest(var).value.digits(0) else { continue };
            let slot = guide.format[var].slot;
            for row in 0..table.rows() {
                if matches!(*table.get(row, slot), Cell::Integer(_)) {
                    table.set(row, slot, Cell::Integer(greatest.clone()));
                }
            }
        }
    });
}

/// Three large values need three rows while they stand in one array, and fewer if all arrays help.
pub(super) fn keep_fewer_but_level(search: &mut Search) {
    each_target(search, |search, target| {
        let slots = search.slots();
        let numbers = slots.select(|slot| slot.role == SlotKind::Number);
        let Some(largest) = numbers.iter().map(|&at| &slots.all[at].value).max() else { return };
        let level = slots.edited(&search.guide.shape, |values| {
            numbers.iter().for_each(|&at| values[at].clone_from(largest));
        });
        keep_shortest(search, target, &level, Keep::Start);
    });
}

/// The sizes of chunk to try in a list: halves, quarters and so on, and then 3, 2 and 1.
pub(super) fn chunk_sizes(length: usize) -> impl Iterator<Item = usize> {
    let halved = std::iter::successors(Some(length / 2), |size| Some(size / 2));
    halved.take_while(|&size| size > 3).chain([3, 2, 1])
}

/// Two values that clash may stand far apart, with 10^5 idle ones between them.
pub(super) fn delete_chunks(search: &mut Search) {
    each_target(search, |search, target| {
        for size in chunk_sizes(target.place.length(&search.best())) {
            let mut start = 0;
            loop {
                let best = search.best();
                let length = target.place.length(&best);
                let chunk = start..start + size;
                if start >= length || search.gives_up() {
                    break;
                }
                search.try_edit(&best, |input| target.cut(input, |at| !chunk.contains(&at)));
                if !search.has_left(&best) {
                    start += if length <= FEW && size <= 3 { 1 } else { size };
                }
            }
        }
    });
}

/// `(a)` stays balanced only if both brackets go at once.
pub(super) fn delete_two(search: &mut Search) {
    each_target(search, |search, target| {
        let best = search.best();
        let length = Some(target.place.length(&best)).filter(|&length| length <= FEW).unwrap_or(0);
        let apart = |first| (first + 2..length).map(move |second| (first, second));
        for (first, second) in (0..length).flat_map(apart) {
            if search.try_edit(&best, |input| target.cut(input, |at| at != first && at != second)) {
                return;
            }
        }
    });
}

/// Where the sum must be 100, `40 60` can lose a value only if the other takes it in. Likewise for
/// a product, and for a number elsewhere that has to follow the length.
pub(super) fn delete_and_make_up(search: &mut Search) {
    if search.size().weight() > FEW {
        return;
    }
    let guide = search.guide;
    each_target(search, |search, target| {
        let best = search.best();
        for gone in 0..target.place.length(&best) {
            let alone =
                Cutting { method: Method::DeleteAlone, place: target.place.clone(), ..*target };
            search.try_edit(&best, |input| alone.cut(input, |at| at != gone));
            let mut shorter = Table::clone(&best);
            target.cut(&mut shorter, |at| at != gone);
            let shorter = Slots::of(guide, Rc::new(shorter));
            for at in shorter.select(|slot| slot.role == SlotKind::Number) {
                let var = shorter.all[at].var;
                let value = &shorter.all[at].value;
                let is_column = guide.format[var].scope.last().map(|&id| Owner::Loop(id))
                    == Some(target.sequence.owner);
                let table = best.table_at(&target.place.path).filter(|_| is_column);
                let slot = guide.format[var].slot;
                let lost = table.map(|table| table.get(gone, slot));
                let replacements = match lost.as_deref() {
                    Some(Cell::Integer(lost)) => [value + lost, value * lost],
                    _ => [value - 1, value + 1],
                };
                for replacement in replacements {
                    search.try_values(&shorter, |values| values[at] = replacement);
                }
            }
            if search.has_left(&best) {
                return;
            }
        }
    });
}

/// `44521 4` comes after `4 44521`. Where only some of the order matters, neighbours change places.
pub(super) fn sort_rows(search: &mut Search) {
    each_target(search, |search, target| {
        let mut reorder = |change: &dyn Fn(&Table, &mut [usize])| {
            search.try_edit(&search.best(), |input| {
                input.edit_at(&target.place.path, |cell| {
                    let Cell::Table(table) = cell else { return };
                    let mut rows = Vec::from_iter(0..table.rows());
                    change(table, &mut rows);
                    table.select_rows(&rows);
                })
            })
        };
        if !reorder(&|table, rows| rows.sort_by(|&a, &b| compare_rows(table, a, b))) {
            reorder(&|_, rows| rows.reverse());
            for at in 1..FEW {
                reorder(&|_, rows| rows.get_mut(at - 1..=at).into_iter().for_each(<[_]>::reverse));
            }
        }
    });
}
