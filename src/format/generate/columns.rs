//! Arranges the values of a column, and makes them distinct or ordered by construction.

use super::pools::Pool;
use super::random::Random;
use super::recipe::{Order, Values};
use super::values::Sampler;
use crate::format::analysis::domain::Sweep;

/// The orders that are not made of others.
const PLAIN_ORDERS: [Order; 5] =
    [Order::Random, Order::Equal, Order::Sorted, Order::Reversed, Order::Periodic];

#[derive(Clone, Copy)]
pub(super) struct ColumnShape {
    pub(super) values: Values,
    pub(super) order: Order,
}

/// Neighbouring places of a rising column that share a domain.
pub(super) struct Stretch<P> {
    pub(super) length: usize,
    pub(super) domain: P,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Repeats {
    Allowed,
    Forbidden,
}

impl ColumnShape {
    pub(super) fn any(random: &mut Random) -> Self {
        Self { values: random.pick(Values::ALL), order: Order::any(random) }
    }

    /// `count` values in this shape; `None` if `draw` has none to give.
    pub(super) fn column<T: Ord + Clone>(
        self,
        count: usize,
        random: &mut Random,
        draw: &impl Fn(&mut Sampler, &mut Random) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut sampler = Sampler::new(self.values, 1, random);
        let mut drawn = |count: usize, random: &mut Random| -> Option<Vec<T>> {
            filled(count, (0..count).map(|_| draw(&mut sampler, random)))
        };
        let mut column = match self.order {
            _ if count < 2 => drawn(count, random)?,
            Order::Random | Order::Sorted | Order::Reversed => drawn(count, random)?,
            Order::Equal => vec![drawn(1, random)?.remove(0); count],
            Order::Periodic => {
                let period = random.pick(&[2, 2, 3, 4, 7]);
                drawn(period, random)?.into_iter().cycle().take(count).collect()
            }
            Order::Nested => {
                // Going in, each value may come twice, so that triples nest as well as pairs.
                let copies = random.pick(&[1, 1, 2]);
                let layers = drawn(count.div_ceil(copies + 1), random)?;
                let inward = layers.iter().flat_map(|layer| std::iter::repeat_n(layer, copies));
                let outward = layers.iter().rev().skip(layers.len() * (copies + 1) - count);
                inward.chain(outward).take(count).cloned().collect()
            }
            Order::Halves => {
                let first = if random.chance(60) { count / 2 } else { 1 + random.below(count - 1) };
                let head = Self { order: random.pick(&PLAIN_ORDERS), ..self };
                let head = head.column(first, random, draw)?;
                let tail = Self { order: random.pick(&PLAIN_ORDERS), ..Self::any(random) };
                let tail = tail.column(count - first, random, draw)?;
                if random.chance(50) { [head, tail] } else { [tail, head] }.concat()
            }
            Order::OneOdd => {
                let order =
                    random.pick(&[Order::Equal, Order::Equal, Order::Random, Order::Sorted]);
                let mut column = Self { order, ..self }.column(count, random, draw)?;
                let mut other = Sampler::new(random.pick(Values::ALL), 1, random);
                column[odd_place(count, random)] = draw(&mut other, random)?;
                column
            }
        };
        self.sort(&mut column);
        Some(column)
    }

    fn sort<T: Ord>(self, column: &mut [T]) {
        match self.order {
            Order::Sorted => column.sort_unstable(),
            Order::Reversed => column.sort_unstable_by(|a, b| b.cmp(a)),
            _ => {}
        }
    }

    pub(super) fn unordered<P: Pool>(
        self,
        count: usize,
        domain: &P,
        repeats: Repeats,
        random: &mut Random,
    ) -> Option<Vec<P::Value>> {
        match repeats {
            Repeats::Allowed => {
                self.column(count, random, &|sampler, random| domain.drawn(sampler, random))
            }
            Repeats::Forbidden => self.distinct(count, domain, random),
        }
    }

    /// `count` different values, in this shape as far as that goes.
    fn distinct<P: Pool>(
        self,
        count: usize,
        domain: &P,
        random: &mut Random,
    ) -> Option<Vec<P::Value>> {
        let whole = Stretch { length: count, domain: domain.clone() };
        let mut column = self.ascending(&[whole], Repeats::Forbidden, random)?;
        match self.order {
            Order::Sorted | Order::Reversed => self.sort(&mut column),
            Order::Halves => column.rotate_left(random.below(count)),
            Order::OneOdd if count > 0 => {
                column.swap(odd_place(count, random), random.below(count))
            }
            Order::Nested => {
                let (rising, falling): (Vec<_>, Vec<_>) =
                    column.into_iter().enumerate().partition(|(at, _)| at % 2 == 0);
                column = rising
                    .into_iter()
                    .chain(falling.into_iter().rev())
                    .map(|(_, value)| value)
                    .collect();
            }
            _ => random.shuffle(&mut column),
        }
        Some(column)
    }

    /// Values in rising order, each from the domain of its stretch.
    pub(super) fn ascending<P: Pool>(
        self,
        stretches: &[Stretch<P>],
        repeats: Repeats,
        random: &mut Random,
    ) -> Option<Vec<P::Value>> {
        let is_strict = repeats == Repeats::Forbidden;
        let count = stretches.iter().map(|stretch| stretch.length).sum();
        let needed = if is_strict { stretches[0].length } else { 1 };
        let mut sampler = Sampler::new(self.values, needed, random);
        let mut column = match stretches {
            [Stretch { domain, .. }] if !is_strict => {
                self.unordered(count, domain, repeats, random)?
            }
            _ => {
                filled(count, domains(stretches).map(|domain| domain.drawn(&mut sampler, random)))?
            }
        };
        column.sort_unstable();
        // Equal values are moved apart in steps that keep a common factor or residue.
        let lattice = sampler.lattice.filter(|_| self.values != Values::Assorted);
        let on_lattice =
            |it: &Stretch<P>| Stretch { length: it.length, domain: it.domain.on_lattice(lattice) };
        let thinned: Vec<_> = stretches.iter().map(on_lattice).collect();
        // The least difference between neighbours.
        let gap = P::Value::from(is_strict);
        let on_it = lattice.and_then(|_| spaced(column.clone(), &thinned, &gap));
        let mut column = on_it.or_else(|| spaced(column, stretches, &gap))?;
        if self.order == Order::OneOdd && count > 0 {
            let at = odd_place(count, random);
            let mut between = domains(stretches).nth(at)?.clone();
            let (low, high) = between.ends_mut();
            if let Some(before) = column[..at].last() {
                *low = low.clone().max(before.clone() + gap.clone());
            }
            if let Some(after) = column.get(at + 1) {
                *high = high.clone().min(after.clone() - gap);
            }
            let mut other = Sampler::new(random.pick(Values::ALL), 1, random);
            column[at] = between.drawn(&mut other, random)?;
        }
        Some(column)
    }
}

/// Loops most often go wrong at their ends.
fn odd_place(count: usize, random: &mut Random) -> usize {
    let anywhere = random.below(count);
    random.pick(&[0, count - 1, count - 1, anywhere])
}

/// Collecting into an `Option` would not know the length, and copy the column as it grew.
fn filled<T>(count: usize, values: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    let mut column = Vec::with_capacity(count);
    for value in values {
        column.push(value?);
    }
    Some(column)
}

fn domains<P>(stretches: &[Stretch<P>]) -> impl DoubleEndedIterator<Item = &P> {
    stretches.iter().flat_map(|stretch| std::iter::repeat_n(&stretch.domain, stretch.length))
}

/// Pushes sorted values up until each is past the one before, then back down from the top.
fn spaced<P: Pool>(
    mut column: Vec<P::Value>,
    stretches: &[Stretch<P>],
    gap: &P::Value,
) -> Option<Vec<P::Value>> {
    let mut limit = None;
    for (value, domain) in column.iter_mut().zip(domains(stretches)) {
        let least = limit.take().into_iter().fold(value.clone(), Ord::max);
        *value = domain.nearest(&least, Sweep::Up).unwrap_or(least);
        limit = Some(value.clone() + gap.clone());
    }
    limit = None;
    for (value, domain) in column.iter_mut().rev().zip(domains(stretches).rev()) {
        let most = limit.take().into_iter().fold(value.clone(), Ord::min);
        *value = domain.nearest(&most, Sweep::Down)?;
        limit = Some(value.clone() - gap.clone());
    }
    Some(column)
}
