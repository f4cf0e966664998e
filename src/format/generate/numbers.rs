//! Gives one number a value: the one planned for it if that is allowed, or else another.

use std::cmp::Ordering;

use dashu_int::IBig;

use super::build::Attempt;
use super::ranges::LookAhead;
use super::recipe::Values;
use super::state::{Stuck, WhichRow};
use super::values::Sampler;
use crate::format::analysis::domain::Domain;
use crate::format::analysis::facts::Structure;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::Quantity;
use crate::format::expression::VarId;
use crate::format::layout::Kind;
use crate::format::number::{Number, power_of_ten};
use crate::format::spelling::digit_count;
use crate::format::values::Cell;

/// How often a value is drawn again before its row fails.
pub(super) const REDRAWS: usize = 24;
/// After this many redraws the column's own shape is given up.
pub(super) const SHAPED_REDRAWS: usize = 3;
const MOST_DECIMALS: usize = 1000;
/// How many decimals a real may get when its range has no room for fewer.
const MOST_UNASKED_DECIMALS: usize = 18;

impl Attempt<'_, '_> {
    pub(super) fn number(&mut self, var: VarId) -> Result<(), Stuck> {
        let chosen = match self.planned(var) {
            Some(planned) if self.vars[var.0].plan.is_final => planned,
            Some(planned) if self.vars[var.0].plan.is_in_range && self.passes(var, &planned) => {
                planned
            }
            planned => match self.choose_plainly(var, planned.as_ref()) {
                Some(chosen) => chosen.into(),
                None => self.choose(var, planned)?,
            },
        };
        if !self.format[var].scope.is_empty() {
            self.note_seen(var, Number::decimal(chosen.clone(), self.vars[var.0].decimals));
        }
        self.put(var, chosen);
        Ok(())
    }

    pub(super) fn note_seen(&mut self, var: VarId, value: Number) {
        match &mut self.vars[var.0].seen {
            Some((least, _)) if value < *least => *least = value,
            Some((_, most)) if value > *most => *most = value,
            Some(_) => {}
            unseen => *unseen = Some((value.clone(), value)),
        }
    }

    pub(super) fn passes(&mut self, var: VarId, value: &IBig) -> bool {
        self.put(var, value.clone());
        self.broken_restriction(var).is_none()
    }

    /// What `var` may be in this row. The cap gives way if it leaves nothing, as 30 does to a
    /// multiple of 100.
    fn own_domain(&mut self, var: VarId) -> Result<Domain, Stuck> {
        let domain = self.domain(var, WhichRow::Here)?;
        if !self.is_under_cap(Quantity::Value(var)) || domain.least().is_some() {
            return Ok(domain);
        }
        let mut domain = self.uncapped(|this| this.domain(var, WhichRow::Here))?;
        domain.high = domain.least().unwrap_or(domain.high);
        Ok(domain)
    }

    fn domain(&mut self, var: VarId, place: WhichRow) -> Result<Domain, Stuck> {
        let (low, high) = self.ends(Quantity::Value(var), place, self.vars[var.0].decimals)?;
        Ok(self.thinned(var, Domain::new(low, high), place))
    }

    /// `planned` if it is allowed in this row, or else a value that is.
    fn choose(&mut self, var: VarId, planned: Option<IBig>) -> Result<IBig, Stuck> {
        let quantity = Quantity::Value(var);
        self.set(var, Cell::Absent);
        if planned.is_none() && self.vars[var.0].plan.values.get(0).is_none() {
            self.choose_decimals(var, WhichRow::Here)?;
        }
        let mut domain = self.own_domain(var)?;
        self.pace(var, &mut domain);
        let mut candidate = planned.filter(|planned| domain.contains(planned));
        if candidate.is_none() && self.vars[var.0].plan.is_structured {
            self.keep_order(var, &mut domain);
        }
        let mut culprit = None;
        for redraw in 0..REDRAWS {
            let value = candidate.take().or_else(|| self.draw_number(var, &domain, redraw));
            let Some(mut value) = value else { break };
            if self.rules.is_size(quantity) {
                value = self.fitted_count(var, value, &domain)?;
            }
            value = self.leaving_room(var, value, &domain);
            self.put(var, value.clone());
            match self.broken_restriction(var) {
                Some(broken) => culprit = Some(broken),
                None => return Ok(value),
            }
        }
        self.set(var, Cell::Absent);
        let restrictions =
            culprit.map_or(&self.rules.restrictions[var.0][..], std::slice::from_ref);
        let restrictions = restrictions.iter().map(|broken| broken.atom.constraint);
        Err(Stuck::on(self.tightest(quantity, WhichRow::Here).into_iter().chain(restrictions)))
    }

    fn draw_number(&mut self, var: VarId, domain: &Domain, redraw: usize) -> Option<IBig> {
        use Values::{Logarithmic, Small, Uniform};
        if redraw > SHAPED_REDRAWS {
            let shape = self.random.pick(&[Uniform, Uniform, Logarithmic, Small]);
            domain.draw(&mut Sampler::new(shape, 1, self.random), self.random)
        } else if self.recipe.has_one_case && self.blueprint.counts_cases(self.format, var) {
            domain.at_most_or_next(&domain.low.clone().max(IBig::ONE))
        } else if self.rules.is_size(Quantity::Value(var)) {
            domain.at_most_or_next(&self.draw_size(&domain.low, &domain.high))
        } else if !self.rules.bounds(Quantity::Digits(var)).is_empty() && domain.low >= IBig::ZERO {
            let [fewest, most] = [&domain.low, &domain.high].map(|end| digit_count(end).into());
            let digits = usize::try_from(self.draw_size(&fewest, &most)).ok()?;
            let mut sized = domain.clone();
            if digits > 1 {
                sized.low = sized.low.max(power_of_ten(digits - 1));
            }
            sized.high = sized.high.min(power_of_ten(digits) - 1);
            let sampler = &mut self.vars[var.0].sampler;
            sized.draw(sampler, self.random).or_else(|| domain.draw(sampler, self.random))
        } else if self.format[var].scope.is_empty() && self.random.chance(25) {
            if self.random.chance(50) { domain.least() } else { domain.greatest() }
        } else {
            domain.draw(&mut self.vars[var.0].sampler, self.random)
        }
    }

    /// Leaves a chained column no more of `domain` than its share with the rows still to come.
    fn pace(&mut self, var: VarId, domain: &mut Domain) {
        let Some(pace) = self.pace.filter(|_| self.blueprint.chained.contains(&var)) else {
            return;
        };
        let Some(&repeat) = self.format[var].scope.last() else { return };
        let left =
            self.evaluator().rows(repeat).unwrap_or(0).saturating_sub(self.cursor.rows[repeat.0]);
        let cells = (left * self.format[repeat].width).max(1);
        let fair = (&domain.high - &domain.low) / cells - IBig::ONE;
        let share = if pace.is_tight { IBig::ZERO } else { fair.max(IBig::ZERO) };
        match (pace.rises, domain.least(), domain.greatest()) {
            (true, Some(least), Some(greatest)) => domain.high = greatest.min(least + share),
            (false, Some(least), Some(greatest)) => domain.low = least.max(greatest - share),
            _ => {}
        }
    }

    fn fitted_count(&mut self, var: VarId, count: IBig, domain: &Domain) -> Result<IBig, Stuck> {
        let items = self.format[var]
            .scope
            .last()
            .map_or(&self.format.items, |&repeat| &self.format[repeat].body);
        let fitted = self.fitted(count, &domain.low, |this, count| {
            this.put(var, count.clone());
            this.least_bytes(items)
        })?;
        Ok(domain.at_most_or_next(&fitted).unwrap_or(fitted))
    }

    /// Narrows `domain` so that a value drawn in place of the planned one stays in order.
    fn keep_order(&mut self, var: VarId, domain: &mut Domain) {
        let order = self.structures(var, 1).into_iter().find_map(Structure::ordering);
        let (Some(order), Some((least, most))) = (order, self.vars[var.0].seen.clone()) else {
            return;
        };
        let last = if order.holds(Ordering::Less) { most } else { least };
        let mut range = Interval::compared(order.mirrored(), Interval::point(last), false);
        let end = |digits: &IBig| Some(Number::decimal(digits.clone(), self.vars[var.0].decimals));
        range.intersect(Interval { low: end(&domain.low), high: end(&domain.high) });
        (domain.low, domain.high) =
            range.scaled_ends(self.vars[var.0].decimals).unwrap_or((IBig::ONE, IBig::ZERO));
    }

    /// The least and the greatest that `quantity` can be, times 10^`decimals`.
    pub(super) fn ends(
        &mut self,
        quantity: Quantity,
        place: WhichRow,
        decimals: usize,
    ) -> Result<(IBig, IBig), Stuck> {
        let mut written = self.written_range(quantity, &mut LookAhead::new(place));
        if written.is_empty() && self.cap.is_some() {
            // The cap on a later count must give way to this value's minimum.
            written =
                self.uncapped(|this| this.written_range(quantity, &mut LookAhead::new(place)));
            written.high = written.low.clone().filter(|_| !written.is_empty()).or(written.high);
        }
        self.assume_omitted(quantity, place, &mut written);
        self.completed(quantity, written)
            .scaled_ends(decimals)
            .ok_or_else(|| Stuck::on(self.tightest(quantity, place)))
    }

    fn choose_decimals(&mut self, var: VarId, place: WhichRow) -> Result<(), Stuck> {
        if self.format[var].kind != Kind::Real {
            return Ok(());
        }
        let is_free = self.rules.bounds(Quantity::Decimals(var)).is_empty();
        let (least, most) = self.ends(Quantity::Decimals(var), place, 0)?;
        let least = usize::try_from(least).unwrap_or(0);
        let most = usize::try_from(most).unwrap_or(0).min(MOST_DECIMALS);
        let wanted = if self.random.chance(70) {
            most
        } else {
            least + self.random.below((most + 1).saturating_sub(least))
        };
        let mut choices = wanted..=if is_free { MOST_UNASKED_DECIMALS } else { most };
        self.vars[var.0].decimals = choices
            .find(|&decimals| self.ends(Quantity::Value(var), place, decimals).is_ok())
            .unwrap_or(wanted);
        Ok(())
    }

    /// What `var` may be in some row of the loop that is about to start.
    pub(super) fn column_domain(&mut self, var: VarId) -> Result<Domain, Stuck> {
        self.choose_decimals(var, WhichRow::Anywhere)?;
        self.domain(var, WhichRow::Anywhere)
    }
}
