//! Passes for failures that come and go from one number to the next, so that bisecting is no use.

use dashu_base::UnsignedAbs;
use dashu_int::IBig;

use super::structure::chunk_sizes;
use super::values::each;
use crate::format::analysis::patterns::Quantity;
use crate::format::analysis::sieve::number_of;
use crate::format::shrink::search::Search;
use crate::format::shrink::slots::{Slot, SlotKind, Slots};
use crate::format::spelling::{digit_count, digits};

/// These passes try dozens of values for each number, so they leave alone more numbers than this.
const MOST_NUMBERS: usize = 4;
const MOST_DIGITS: usize = 12;
const COUNTED_VALUES: usize = 50;

fn few_numbers(slots: &Slots) -> Vec<usize> {
    let all = slots.select(|slot| slot.role == SlotKind::Number && slot.value != slot.origin);
    if all.len() <= MOST_NUMBERS { all } else { Vec::new() }
}

/// Where a digit must come an odd number of times, `10000000` can lose zeros only in pairs.
pub(super) fn delete_digits(search: &mut Search) {
    each(search, few_numbers, |search, slots, &at| {
        let value = &slots.all[at].value;
        let digits = value.unsigned_abs().to_string();
        if digits.len() > MOST_DIGITS {
            return;
        }
        let runs = [2, 1].into_iter().filter(|&length| length < digits.len());
        let cuts =
            runs.flat_map(|length| (0..=digits.len() - length).map(move |at| (at, at + length)));
        for (start, end) in cuts {
            let Ok(rest) = [&digits[..start], &digits[end..]].concat().parse::<IBig>() else {
                continue;
            };
            if search.try_values(slots, |values| values[at] = rest * value.signum()) {
                return;
            }
        }
    });
}

/// A number of 1000 digits that fails for one of them is cut as a word would be.
pub(super) fn delete_runs_of_digits(search: &mut Search) {
    let rules = &search.guide.rules;
    let is_spelt = |slot: &Slot| !rules.bounds(Quantity::Digits(slot.var)).is_empty();
    each(
        search,
        |slots| slots.select(is_spelt),
        |search, slots, &at| {
            for size in chunk_sizes(digit_count(&slots.all[at].value)) {
                let mut start = 0;
                while !search.gives_up() {
                    let best = search.slots();
                    let Some(Slot { value, .. }) = best.all.get(at) else { return };
                    let mut rest = digits(value);
                    if start >= rest.len() || size >= rest.len() {
                        break;
                    }
                    rest.drain(start..rest.len().min(start + size));
                    search
                        .try_values(&best, |values| values[at] = number_of(rest) * value.signum());
                    if !search.has_left(&best.input) {
                        start += size;
                    }
                }
            }
        },
    );
}

/// `3888` becomes `3000`, and then `1000`: equal digits stay equal.
pub(super) fn lower_equal_digits(search: &mut Search) {
    each(search, few_numbers, |search, slots, &at| {
        let value = &slots.all[at].value;
        let digits = value.unsigned_abs().to_string();
        let swaps = ('1'..='9').rev().flat_map(|old| [(old, "0"), (old, "1")]);
        for (old, new) in swaps.filter(|_| digits.len() <= MOST_DIGITS) {
            let Ok(lower) = digits.replace(old, new).parse::<IBig>() else { continue };
            search.try_values(slots, |values| values[at] = lower * value.signum());
            if search.has_left(&slots.input) {
                return;
            }
        }
    });
}

/// Beside 36, 116 may give way to 9 and to nothing near it.
pub(super) fn count_up(search: &mut Search) {
    each(search, few_numbers, |search, slots, &at| {
        let origin = &slots.all[at].origin;
        let value = &slots.all[at].value;
        let mut smaller = (0..COUNTED_VALUES).map(|step| origin + step).take_while(|it| it < value);
        smaller.any(|small| search.try_values(slots, |values| values[at] = small));
    });
}
