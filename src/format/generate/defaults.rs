//! What stands in for a bound that the format omits, and the cap that `--size` puts on top.

use super::build::Attempt;
use super::ranges::{self, LookAhead};
use super::state::WhichRow;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::Quantity;
use crate::format::expression::VarId;
use crate::format::layout::Kind;
use crate::format::number::{Number, Operator};

const DEFAULT_VALUES: (i64, i64) = (0, 1_000_000_000);
const DEFAULT_SIZES: (i64, i64) = (1, 1000);
const DEFAULT_DECIMALS: (i64, i64) = (0, 3);

impl Attempt<'_, '_> {
    /// `written` with a default for each end that it lacks, and cut to the recipe's cap.
    pub(super) fn completed(&self, quantity: Quantity, written: Interval) -> Interval {
        let (mut low, mut high) = self.with_defaults(quantity, written);
        let is_plain_value =
            matches!(quantity, Quantity::Value(_)) && !self.rules.is_count(quantity);
        let caps = [
            self.cap.filter(|_| self.blueprint.is_capped(quantity)),
            self.recipe.magnitude.filter(|_| is_plain_value),
        ];
        if let Some(cap) = caps.into_iter().flatten().min() {
            let cap = i64::try_from(cap).unwrap_or(i64::MAX);
            high = high.min(low.clone().max(cap.into()));
            low = low.max(high.clone().min((-cap).into()));
        }
        Interval { low: Some(low), high: Some(high) }
    }

    pub(super) fn is_under_cap(&self, quantity: Quantity) -> bool {
        self.cap.is_some() && self.blueprint.is_capped(quantity)
    }

    pub(super) fn uncapped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let cap = self.cap.take();
        let result = work(self);
        self.cap = cap;
        result
    }

    /// The least that `quantity` can be by its nature.
    pub(super) fn floor(&self, quantity: Quantity) -> Option<Number> {
        match quantity {
            Quantity::Length(var) => {
                let may_be_empty =
                    self.format[var].may_be_empty && self.format[var].kind == Kind::Line;
                Some(i64::from(!may_be_empty).into())
            }
            Quantity::Value(_) => None,
            Quantity::Decimals(_) | Quantity::Rows(_) => Some(0i64.into()),
            Quantity::Words(var) => self.floor(Quantity::Length(var)),
            Quantity::Digits(_) | Quantity::Longest(_) | Quantity::Shortest(_) => Some(1i64.into()),
        }
    }

    fn with_defaults(&self, quantity: Quantity, written: Interval) -> (Number, Number) {
        let (least, most) = match quantity {
            Quantity::Decimals(_) => DEFAULT_DECIMALS,
            _ if self.rules.is_count(quantity) => DEFAULT_SIZES,
            _ => DEFAULT_VALUES,
        };
        let shifted = |end: &Number, by: i64| {
            end.apply(Operator::Add, &by.into()).unwrap_or_else(|_| end.clone())
        };
        let low = match (written.low, &written.high) {
            (Some(low), _) => low,
            (None, Some(high)) if *high < 0i64.into() => shifted(high, -most),
            (None, high) => high.iter().cloned().fold(least.into(), Number::min),
        };
        let low = self.floor(quantity).into_iter().fold(low, Number::max);
        let high = written
            .high
            .unwrap_or_else(|| if low > most.into() { shifted(&low, most) } else { most.into() });
        (low, high)
    }

    /// That there are 10^9 different values for `distinct(a)` is no reason to make so many.
    pub(super) fn drop_unwritten_ends(&self, quantity: Quantity, range: &mut Interval) {
        if let Some(written) = self.blueprint.written_counts.get(&quantity) {
            if written.low.is_none() {
                range.low.take_if(|low| *low < DEFAULT_SIZES.0.into());
            }
            if written.high.is_none() {
                let (_, most) =
                    self.with_defaults(quantity, Interval { high: None, ..range.clone() });
                range.high.take_if(|high| *high > most);
            }
        }
    }

    /// Leaves in `range` only the ends that are to be used, and records the defaults for the rest.
    pub(super) fn assume_omitted(
        &mut self,
        quantity: Quantity,
        place: WhichRow,
        range: &mut Interval,
    ) {
        self.drop_unwritten_ends(quantity, range);
        if range.low.is_some() && range.high.is_some() {
            return;
        }
        if place == WhichRow::Here && !self.rules.is_count(quantity) {
            // Other rows may show a better end than the default, as `a[n] <= 9` does when sorted.
            let general = self.written_range(quantity, &mut LookAhead::new(WhichRow::Anywhere));
            range.low = range.low.take().or(general.low);
            range.high = range.high.take().or(general.high);
        }
        if !self.assumed.contains_key(&quantity)
            && let Some(line) = self.line_to_add(quantity, place, range)
        {
            self.assumed.insert(quantity, line);
        }
    }

    /// It leaves out an end that holds for this input alone, such as the `n` of `k <= n`.
    fn line_to_add(&self, quantity: Quantity, place: WhichRow, range: &Interval) -> Option<String> {
        let name = |var: VarId| {
            let subscript = if self.format[var].is_array { "[i]" } else { "" };
            format!("{}{subscript}", self.format[var].name)
        };
        let name = match quantity {
            _ if range.low.is_some() && range.high.is_some() => return None,
            Quantity::Value(var) if place == WhichRow::Anywhere && self.varies_by_row(var) => {
                return None;
            }
            Quantity::Value(var) => name(var),
            _ if range.high.is_some() => return None,
            Quantity::Length(var) => format!("len({})", name(var)),
            Quantity::Rows(repeat) => {
                format!("count({})", self.format[self.format.columns(repeat).next()?].name)
            }
            Quantity::Words(var) => format!("words({})", name(var)),
            Quantity::Decimals(_)
            | Quantity::Digits(_)
            | Quantity::Longest(_)
            | Quantity::Shortest(_) => return None,
        };
        let (low, high) = self.with_defaults(quantity, range.clone());
        let high =
            if high == DEFAULT_VALUES.1.into() { "10^9".to_owned() } else { high.to_string() };
        let always = ranges::of_format(self.format, self.blueprint, quantity);
        match (range.low.is_none(), range.high.is_none()) {
            (true, false) if range.high != always.high => Some(format!("{low} <= {name}")),
            (false, true) if range.low != always.low => Some(format!("{name} <= {high}")),
            _ => Some(format!("{low} <= {name} <= {high}")),
        }
    }
}
