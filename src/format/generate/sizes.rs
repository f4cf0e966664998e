//! Chooses counts and lengths, and keeps the input inside its room.

use dashu_int::IBig;

use super::build::Attempt;
use super::ranges::LookAhead;
use super::recipe::Size;
use super::state::{Stuck, WhichRow};
use crate::format::MOST_INPUT_BYTES;
use crate::format::analysis::domain::Domain;
use crate::format::analysis::patterns::Quantity;
use crate::format::expression::VarId;
use crate::format::layout::{Kind, LayoutItem, Repetition};
use crate::format::number::Number;

/// How far above its least a tiny size goes.
const TINY: [i128; 4] = [2, 4, 7, 11];
/// What each count of a [`Size::Mixed`] input picks from.
const MIXED: [Size; 6] =
    [Size::Least, Size::Tiny, Size::Tiny, Size::Middling, Size::Middling, Size::Greatest];

impl<'a> Attempt<'a, '_> {
    /// A size from `low` to `high`, in the recipe's shape.
    pub(super) fn draw_size(&mut self, low: &IBig, high: &IBig) -> IBig {
        if !self.recipe.has_echo || self.recipe.size == Size::Greatest {
            return self.draw_new_size(low, high);
        }
        let twin = self.unpaired_size.take().filter(|it| (low..=high).contains(&it));
        twin.filter(|_| self.random.chance(70)).unwrap_or_else(|| {
            let size = self.draw_new_size(low, high);
            self.unpaired_size.insert(size).clone()
        })
    }

    fn draw_new_size(&mut self, low: &IBig, high: &IBig) -> IBig {
        let random = &mut *self.random;
        let width = i128::try_from(high - low).unwrap_or(i128::MAX).min(1 << 100);
        let slack = random.between(0, width.min(self.recipe.slack.into()));
        let size = match self.recipe.size {
            Size::Mixed => random.pick(&MIXED),
            size => size,
        };
        low + IBig::from(match size {
            Size::Least => slack,
            Size::Greatest => {
                self.is_short |= slack > 1;
                self.largest_size = self.largest_size.max(u64::try_from(high).unwrap_or(0));
                return high - IBig::from(slack / 2);
            }
            Size::Middling if random.chance(80) => random.logarithmic(0, width),
            Size::Middling => random.between(0, width),
            _ => {
                let most = random.pick(&TINY);
                random.between(0, width.min(most))
            }
        })
    }

    /// `value`, or in a largest input the end of `domain` that lets later counts go higher, as the
    /// n of `k <= n` must for `a[k]`.
    pub(super) fn leaving_room(&mut self, var: VarId, value: IBig, domain: &Domain) -> IBig {
        let is_largest = self.recipe.size == Size::Greatest && self.cap.is_none();
        let Some(counts) = self.blueprint.held_counts.get(&var).filter(|_| is_largest) else {
            return value;
        };
        let mut tops = |value: &IBig| -> Vec<Option<Number>> {
            self.put(var, value.clone());
            let top = |&count| self.possible(count, &mut LookAhead::new(WhichRow::Anywhere)).high;
            counts.iter().map(top).collect()
        };
        let drawn = tops(&value);
        let mut ends = domain.greatest().into_iter().chain(domain.least());
        let better = ends.find(|end| {
            let at_end = tops(end);
            at_end != drawn && at_end.iter().zip(&drawn).all(|(new, old)| new >= old)
        });
        // An end that some other constraint refuses would be offered at every redraw.
        better.filter(|end| self.passes(var, end)).unwrap_or(value)
    }

    /// Lowers `size` towards `low` until `bytes` of it fit the room.
    pub(super) fn fitted(
        &mut self,
        mut size: IBig,
        low: &IBig,
        mut bytes: impl FnMut(&mut Self, &IBig) -> f64,
    ) -> Result<IBig, Stuck> {
        loop {
            let needed = bytes(self, &size);
            if needed <= self.room {
                return Ok(size);
            }
            if self.recipe.insists_on_size || size == *low && needed > MOST_INPUT_BYTES as f64 {
                return Err(Stuck::TooLarge);
            }
            if size == *low {
                return Ok(size);
            }
            size = low + (size - low) * IBig::from(2) / IBig::from(3);
        }
    }

    /// About how many bytes `items` take at least, given the values chosen so far.
    pub(super) fn least_bytes(&mut self, items: &'a [LayoutItem]) -> f64 {
        let least =
            |end: Option<Number>| end.map_or(0.0, |end| end.floor().to_f64().value().max(0.0));
        let mut bytes = 0.0;
        for item in items {
            bytes += match item {
                LayoutItem::Value(var)
                    if matches!(self.format[*var].kind, Kind::Word | Kind::Line) =>
                {
                    let mut search = LookAhead::new(WhichRow::Anywhere);
                    1.0 + least(self.possible(Quantity::Length(*var), &mut search).low)
                }
                LayoutItem::Value(var) => self.blueprint.bytes[var.0],
                LayoutItem::Loop(repeat) => {
                    let rows = match &self.format[*repeat].extent {
                        Repetition::Count(count) => least(self.loosely(count).low),
                        _ => 1.0,
                    };
                    if rows == 0.0 {
                        0.0
                    } else {
                        rows * self.least_bytes(&self.format[*repeat].body).max(1.0)
                    }
                }
                LayoutItem::If { condition, then, otherwise } => {
                    let guards = std::slice::from_ref(condition);
                    match self.holds(guards, &LookAhead::new(WhichRow::Anywhere)) {
                        Some(holds) => self.least_bytes(if holds { then } else { otherwise }),
                        None => self.least_bytes(then).min(self.least_bytes(otherwise)),
                    }
                }
                LayoutItem::EndLine => 0.0,
            };
        }
        bytes
    }
}
