//! Passes for failures that hang on divisibility, where the next smaller number is no use.

use dashu_base::{Abs, Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};
use num_prime::nt_funcs::factorize64;

use super::FEW;
use super::values::{SMALL_VALUES, each, each_family};
use crate::format::shrink::search::Search;
use crate::format::shrink::slots::{SlotKind, Slots};

const LONGEST_STRIDE: usize = 16;

/// Its distinct primes, largest first; none past 64 bits, where factorising could take long.
fn primes_of(value: &IBig) -> Vec<IBig> {
    let small = u64::try_from(value.unsigned_abs()).ok().filter(|&small| small > 1);
    small
        .into_iter()
        .flat_map(|small| factorize64(small).into_keys().rev())
        .map(IBig::from)
        .collect()
}

/// `value` with every factor `old` turned into `new`.
fn with_prime_swapped(value: &IBig, old: &IBig, new: &IBig) -> IBig {
    let mut rest = value.clone();
    let mut swapped = IBig::ONE;
    while !rest.is_zero() && (&rest % old).is_zero() {
        rest /= old;
        swapped *= new;
    }
    rest * swapped
}

fn numbers(slots: &Slots) -> Vec<usize> {
    slots.select(|slot| slot.role == SlotKind::Number)
}

/// `1000 3000 7000` becomes `1 3 7`, and the steps of `1 1001 3001` shrink likewise. Halving keeps
/// rough proportions.
pub(super) fn divide_families(search: &mut Search) {
    each_family(search, |search, slots, family| {
        let values = || family.iter().map(|&at| &slots.all[at].value);
        let least = values().min().cloned().unwrap_or_default();
        for centre in [IBig::ZERO, slots.all[family[0]].origin.clone(), least] {
            let steps = values().map(|value| (value - &centre).unsigned_abs());
            let common = steps.filter(|step| !step.is_zero()).reduce(|a, b| a.gcd(b));
            let common = IBig::from(common.unwrap_or(UBig::ONE));
            let divisors = [common.clone()].into_iter().chain(primes_of(&common)).chain([2.into()]);
            for divisor in divisors {
                search.try_values(slots, |values| {
                    family
                        .iter()
                        .for_each(|&at| values[at] = (&values[at] - &centre) / &divisor + &centre);
                });
            }
        }
    });
}

/// Drops a prime, lowers its exponent or swaps it for a smaller one, in all numbers or in one:
/// 78961 is 281², and the next square of a prime that still fails is far below it.
pub(super) fn lower_factors(search: &mut Search) {
    let factors = |slots: &Slots| {
        let numbers = numbers(slots);
        let mut found = Vec::new();
        let can_fall = |at: &&usize| slots.all[**at].value != slots.all[**at].origin;
        for &at in numbers.iter().filter(can_fall).take(FEW) {
            for prime in primes_of(&slots.all[at].value) {
                found.extend([(numbers.clone(), prime.clone()), (vec![at], prime)]);
            }
        }
        found
    };
    each(search, factors, |search, slots, (group, prime): &(Vec<usize>, IBig)| {
        let change = |search: &mut Search, new: &dyn Fn(&IBig) -> IBig| {
            search.try_values(slots, |values| {
                group.iter().for_each(|&at| values[at] = new(&values[at]))
            })
        };
        let divided =
            |value: &IBig| if (value % prime).is_zero() { value / prime } else { value.clone() };
        let below = prime_up_to(&(prime - 1)).unwrap_or(IBig::ONE);
        search.descend(IBig::ONE, below + 1, |search, limit| {
            let new = prime_up_to(limit).unwrap_or(IBig::ONE);
            change(search, &|value| with_prime_swapped(value, prime, &new))
        });
        if !search.has_left(&slots.input) {
            change(search, &divided);
        }
    });
}

/// `216 232` is 2³·3³ and 2³·29, whose exponents tie only if they fall together: `36 116`.
pub(super) fn lower_top_exponents(search: &mut Search) {
    let lowered = |value: &IBig| {
        let factors = factorize64(u64::try_from(value).ok().filter(|&small| small > 1)?);
        let top = *factors.values().max().filter(|&&top| top > 1)?;
        let primes = factors.iter().filter(|(_, exponent)| **exponent == top);
        Some(value / primes.map(|(prime, _)| prime).product::<u64>())
    };
    let slots = search.slots();
    let few = Some(numbers(&slots)).filter(|all| all.len() <= FEW).unwrap_or_default();
    search.try_values(&slots, |values| {
        for at in few {
            values[at] = lowered(&values[at]).unwrap_or_else(|| values[at].clone());
        }
    });
}

/// Past 2^53 a `double` loses only the odd numbers, so the bisection has to keep to those.
pub(super) fn lower_by_stride(search: &mut Search) {
    each(search, numbers, |search, slots, &at| {
        let (size, sign) = ((&slots.all[at].value).abs(), slots.all[at].value.signum());
        let set = |search: &mut Search, size: IBig| {
            search.try_values(slots, |values| values[at] = size * &sign)
        };
        let mut strides = (2..=LONGEST_STRIDE).map(IBig::from).take_while(|stride| *stride <= size);
        if let Some(stride) = strides.find(|stride| set(search, &size - stride)) {
            let rest = &size % &stride;
            search.descend(IBig::ZERO, &size / &stride - 1, |search, steps| {
                set(search, steps * &stride + &rest)
            });
        }
    });
}

/// `227 47053` becomes `4 44521`: 211·223 can turn into 211² only if the other value changes too.
pub(super) fn lower_largest_and_reset_others(search: &mut Search) {
    let slots = search.slots();
    let numbers = numbers(&slots);
    let largest = numbers.iter().max_by_key(|&&at| (&slots.all[at].value).abs());
    let Some(&largest) = largest.filter(|_| numbers.len() <= SMALL_VALUES) else { return };
    let value = &slots.all[largest].value;
    let mut lower = vec![value - value.signum()];
    for prime in primes_of(value) {
        let before = prime_up_to(&(&prime - 1)).unwrap_or(IBig::ONE);
        lower.extend([with_prime_swapped(value, &prime, &before), value / &prime]);
    }
    for new in lower {
        for &other in numbers.iter().filter(|&&other| other != largest) {
            let small = (0..SMALL_VALUES).map(|step| &slots.all[other].origin + step);
            for reset in small.chain([&new - 1, new.clone()]) {
                search.try_values(&slots, |values| {
                    (values[largest], values[other]) = (new.clone(), reset)
                });
                if search.has_left(&slots.input) {
                    return;
                }
            }
        }
    }
}

/// The largest prime up to `limit`.
fn prime_up_to(limit: &IBig) -> Option<IBig> {
    (2..=u64::try_from(limit).ok()?)
        .rev()
        .find(|&number| num_prime::nt_funcs::is_prime64(number))
        .map(IBig::from)
}
