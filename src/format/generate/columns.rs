//! Arranges the values of a column, and makes them distinct or ordered by construction.

use dashu_int::IBig;

use super::random::Random;
use super::recipe::{Order, Values};
use super::values::Sampler;
use crate::format::analysis::domain::{Domain, Sweep};

/// The orders that are not made of others.
const PLAIN_ORDERS: [Order; 5] =
    [Order::Random, Order::Equal, Order::Sorted, Order::Reversed, Order::Periodic];

#[derive(Clone, Copy)]
pub(super) struct ColumnShape {
    pub(super) values: Values,
    pub(super) order: Order,
}

/// Neighbouring places of a rising column that share a domain.
pub(super) struct Stretch {
    pub(super) length: usize,
    pub(super) domain: Domain,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Repeats {
    Allowed,
    Forbidden,
}

impl Repeats {
    /// The least difference between neighbours.
    fn gap(self) -> IBig {
        IBig::from(self == Self::Forbidden)
    }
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
        draw: &dyn Fn(&mut Sampler, &mut Random) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut sampler = Sampler::new(self.values, 1, random);
        let mut drawn = |count: usize, random: &mut Random| -> Option<Vec<T>> {
            (0..count).map(|_| draw(&mut sampler, random)).collect()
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

    /// `count` different values, in this shape as far as that goes.
    pub(super) fn distinct(
        self,
        count: usize,
        domain: &Domain,
        random: &mut Random,
    ) -> Option<Vec<IBig>> {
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
    pub(super) fn ascending(
        self,
        stretches: &[Stretch],
        repeats: Repeats,
        random: &mut Random,
    ) -> Option<Vec<IBig>> {
        let is_strict = repeats == Repeats::Forbidden;
        let count = stretches.iter().map(|stretch| stretch.length).sum();
        let needed = if is_strict { stretches[0].length } else { 1 };
        let mut sampler = Sampler::new(self.values, needed, random);
        let mut column = match stretches {
            [Stretch { domain, .. }] if !is_strict => {
                self.column(count, random, &|sampler, random| domain.draw(sampler, random))?
            }
            _ => domains(stretches)
                .map(|domain| domain.draw(&mut sampler, random))
                .collect::<Option<_>>()?,
        };
        column.sort_unstable();
        // Equal values are moved apart in steps that keep a common factor or residue.
        let lattice = sampler.lattice.filter(|_| self.values != Values::Assorted);
        let on_lattice = |stretch: &Stretch| {
            let mut domain = stretch.domain.clone();
            domain.lattice =
                domain.lattice.or(lattice.map(|(modulus, rest)| (modulus.into(), rest.into())));
            Stretch { length: stretch.length, domain }
        };
        let thinned: Vec<_> = stretches.iter().map(on_lattice).collect();
        let gap = repeats.gap();
        let mut column =
            spaced(column.clone(), &thinned, &gap).or_else(|| spaced(column, stretches, &gap))?;
        if self.order == Order::OneOdd && count > 0 {
            let at = odd_place(count, random);
            let mut between = domains(stretches).nth(at)?.clone();
            if let Some(before) = column[..at].last() {
                between.low = between.low.max(before + &gap);
            }
            if let Some(after) = column.get(at + 1) {
                between.high = between.high.min(after - &gap);
            }
            let mut other = Sampler::new(random.pick(Values::ALL), 1, random);
            column[at] = between.draw(&mut other, random)?;
        }
        Some(column)
    }
}

/// Loops most often go wrong at their ends.
fn odd_place(count: usize, random: &mut Random) -> usize {
    let anywhere = random.below(count);
    random.pick(&[0, count - 1, count - 1, anywhere])
}

fn domains(stretches: &[Stretch]) -> impl DoubleEndedIterator<Item = &Domain> {
    stretches.iter().flat_map(|stretch| std::iter::repeat_n(&stretch.domain, stretch.length))
}

/// Pushes sorted values up until each is past the one before, then back down from the top.
fn spaced(mut column: Vec<IBig>, stretches: &[Stretch], gap: &IBig) -> Option<Vec<IBig>> {
    let mut limit = None;
    for (value, domain) in column.iter_mut().zip(domains(stretches)) {
        let least = limit.take().into_iter().fold(value.clone(), IBig::max);
        *value = domain.first_from(&least, Sweep::Up).unwrap_or(least);
        limit = Some(&*value + gap);
    }
    limit = None;
    for (value, domain) in column.iter_mut().rev().zip(domains(stretches).rev()) {
        let most = limit.take().into_iter().fold(value.clone(), IBig::min);
        *value = domain.first_from(&most, Sweep::Down)?;
        limit = Some(&*value - gap);
    }
    Some(column)
}
