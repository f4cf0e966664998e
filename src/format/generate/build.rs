//! One attempt: walks the layout and gives every value one that the constraints allow.

use std::collections::{BTreeMap, HashMap, HashSet};

use dashu_int::IBig;

use super::Stuck;
use super::columns::Shape;
use super::domain::Domain;
use super::interval::Interval;
use super::plans::{self, Plan};
use super::random::Random;
use super::ranges::{self, Place, Search};
use super::recipe::{Recipe, Size, Values};
use super::rules::{self, Quantity, Restriction, Rules};
use super::values::Sampler;
use crate::format::evaluate::Evaluator;
use crate::format::expression::{Expr, Function};
use crate::format::layout::{Extent, Item, Kind, LoopId, VarId};
use crate::format::number::{Number, modulo};
use crate::format::values::{Cell, Cursor, Decimal, Table};
use crate::format::{Format, MOST_INPUT_BYTES};

/// How often a value, and then a whole row, is drawn again before the attempt fails.
pub(super) const REDRAWS: usize = 24;
const ROW_REDRAWS: usize = 12;
/// How many decimals a real may get when its range has no room for fewer.
const MOST_UNASKED_DECIMALS: usize = 18;

pub(super) struct Builder<'a, 'r> {
    pub(super) format: &'a Format,
    pub(super) rules: &'a Rules,
    pub(super) recipe: Recipe,
    pub(super) random: &'r mut Random,
    pub(super) input: Table,
    pub(super) cursor: Cursor,
    pub(super) values_made: u64,
    pub(super) assumed: BTreeMap<Quantity, String>,
    pub(super) cap: Option<u64>,
    /// Bytes that the current row may take.
    pub(super) room: f64,
    bytes_made: f64,
    /// Early rows may take all of a sum or of the room, in place of an even share.
    pub(super) is_greedy: bool,
    /// The current row has failed once, so its plans are set aside.
    is_redrawing: bool,

    // One for each loop.
    pub(super) running: Vec<bool>,
    pub(super) finished: Vec<bool>,
    /// How often it has been started.
    pub(super) entries: Vec<u64>,

    // One for each variable.
    pub(super) shapes: Vec<Shape>,
    pub(super) plans: Vec<Plan>,
    pub(super) decimals: Vec<usize>,
    /// The least and the greatest value in its latest column.
    pub(super) seen: Vec<Option<(Number, Number)>>,
    pub(super) words_seen: Vec<HashSet<Vec<char>>>,
    pub(super) samplers: Vec<Sampler>,

    /// One for each budget: what the current row may add to it.
    pub(super) shares: Vec<Interval>,
    /// Finished aggregates, with the repetition that each was worked out for.
    pub(super) totals: HashMap<usize, (Vec<(u64, usize)>, Number)>,
}

impl<'a, 'r> Builder<'a, 'r> {
    pub(super) fn new(
        format: &'a Format,
        rules: &'a Rules,
        recipe: Recipe,
        random: &'r mut Random,
    ) -> Self {
        let (vars, loops) = (format.vars.len(), format.loops.len());
        // The first column has the recipe's shape, and the others often do.
        let first_column = format
            .var_ids()
            .find(|&var| !format[var].scope.is_empty() && !rules.is_size(Quantity::Value(var)));
        let asked = Shape { values: recipe.values, order: recipe.order };
        let shape = |var| match () {
            () if Some(var) == first_column || random.chance(55) => asked,
            () if random.chance(20) => Shape { values: Values::Bounds, ..asked },
            () => Shape::any(random),
        };
        let shapes: Vec<Shape> = format.var_ids().map(shape).collect();
        Self {
            format,
            rules,
            recipe,
            input: Table::with_rows(format.width, 1),
            cursor: Cursor::new(format),
            values_made: 0,
            assumed: BTreeMap::new(),
            cap: recipe.cap,
            room: recipe.room as f64,
            bytes_made: 0.0,
            is_greedy: !recipe.insists_on_size
                && recipe.size != Size::Greatest
                && random.chance(60),
            is_redrawing: false,
            running: vec![false; loops],
            finished: vec![false; loops],
            entries: vec![0; loops],
            samplers: shapes.iter().map(|shape| Sampler::new(shape.values, 1, random)).collect(),
            shapes,
            plans: format.var_ids().map(|_| Plan::default()).collect(),
            decimals: vec![0; vars],
            seen: vec![None; vars],
            words_seen: vec![HashSet::new(); vars],
            shares: vec![Interval::default(); rules.budgets.len()],
            totals: HashMap::new(),
            random,
        }
    }

    pub(super) fn build(&mut self) -> Result<(), Stuck> {
        self.items(&self.format.items)
    }

    pub(super) fn evaluator(&mut self) -> Evaluator<'_> {
        Evaluator::new(self.format, &self.input, &mut self.cursor)
    }

    pub(super) fn cell_mut(&mut self, var: VarId) -> &mut Cell {
        self.cursor.value_mut(self.format, &mut self.input, var)
    }

    fn items(&mut self, items: &'a [Item]) -> Result<(), Stuck> {
        for item in items {
            match item {
                Item::Value(var) if self.format[*var].kind.is_text() => {
                    let length = self.text(*var)?;
                    self.values_made += 1 + length as u64 / 4;
                    self.bytes_made += length as f64 + 1.0;
                }
                Item::Value(var) => {
                    self.values_made += 1;
                    self.bytes_made += self.rules.bytes[var.0];
                    self.number(*var)?;
                }
                Item::Loop(repeat) => self.repeat(*repeat)?,
                Item::If { condition, then, otherwise } => {
                    let holds = self.evaluator().truth(condition) == Ok(true);
                    self.items(if holds { then } else { otherwise })?;
                }
                Item::EndLine => {}
            }
        }
        Ok(())
    }

    /// How many rows `id` gets; `None` if its count was not read.
    fn rows(&mut self, id: LoopId) -> Result<Option<usize>, Stuck> {
        let repeat = &self.format[id];
        let row_bytes = |this: &mut Self| this.least_bytes(&repeat.body).max(1.0);
        let rows = match &repeat.extent {
            Extent::Count(count) => match self.evaluator().number(count) {
                Ok(count) => count.floor(),
                Err(crate::format::evaluate::Gap::Absent) => return Ok(None),
                Err(_) => return Err(Stuck::on([])),
            },
            _ => {
                let (low, high) = self.ends(Quantity::Rows(id), Place::Here, 0)?;
                let (rows, bytes) = (self.draw_size(&low, &high), row_bytes(self));
                self.fitted(rows, &low, |_, rows| rows.to_f64().value() * bytes)?
            }
        };
        let is_many = rows > IBig::from(1000);
        if is_many
            && self.bytes_made + rows.to_f64().value() * row_bytes(self)
                > 1.2 * MOST_INPUT_BYTES as f64
        {
            return Err(Stuck::TooLarge);
        }
        usize::try_from(rows).map(Some).map_err(|_| Stuck::on([]))
    }

    fn repeat(&mut self, id: LoopId) -> Result<(), Stuck> {
        let Some(rows) = self.rows(id)? else { return Ok(()) };
        if self.bytes_made > 1.2 * MOST_INPUT_BYTES as f64 {
            return Err(Stuck::TooLarge);
        }
        *self.cursor.table_mut(self.format, &mut self.input, id) =
            Table::with_rows(self.format[id].width, rows);
        self.entries[id.0] += 1;
        self.finished[id.0] = false;
        self.bytes_made += 1.0;
        self.format.columns(id).for_each(|var| self.words_seen[var.0].clear());
        self.plan_columns(id, rows)?;
        let mut accounts = self.open_accounts(id);
        let structured: Vec<VarId> =
            self.format.columns(id).filter(|var| self.plans[var.0].is_structured).collect();
        let inner: Vec<LoopId> =
            self.format.loop_ids().filter(|&other| self.format[other].path.contains(&id)).collect();
        let (room, start, was_redrawing) = (self.room, self.bytes_made, self.is_redrawing);
        self.running[id.0] = true;
        let outcome = (0..rows).try_for_each(|row| {
            self.cursor.rows[id.0] = row;
            let left = room - (self.bytes_made - start);
            self.room = if self.is_greedy { left } else { left / (rows - row) as f64 };
            self.share_out(&accounts, rows - row - 1);
            self.row(id, &structured, &inner)?;
            self.charge(&mut accounts, row);
            Ok(())
        });
        (self.running[id.0], self.room, self.is_redrawing) = (false, room, was_redrawing);
        outcome?;
        self.finished[id.0] = true;
        self.sort_words(id);
        self.repair_counts(Some(id), None);
        Ok(())
    }

    fn row(&mut self, id: LoopId, structured: &[VarId], inner: &[LoopId]) -> Result<(), Stuck> {
        let mut outcome = Ok(());
        for redraw in 0..ROW_REDRAWS {
            self.is_redrawing = redraw > 0;
            inner.iter().for_each(|inner| self.finished[inner.0] = false);
            // Put in first, so that the row's other values fit around them.
            for &var in structured
                .iter()
                .filter(|&&var| self.format[var].guards.is_empty() && self.format[id].width > 1)
            {
                if let Some(planned) = self.planned(var) {
                    self.put(var, planned);
                }
            }
            let made_before = self.values_made;
            outcome = self.items(&self.format[id].body);
            let is_worth_redrawing =
                self.format[id].width > 1 && self.values_made - made_before < 1000;
            if !matches!(outcome, Err(Stuck::Constraints(_))) || !is_worth_redrawing {
                break;
            }
            let row = self.cursor.rows[id.0];
            let table = self.cursor.table_mut(self.format, &mut self.input, id);
            table.cells[row * table.width..][..table.width].fill(Cell::Absent);
        }
        outcome
    }

    fn planned(&mut self, var: VarId) -> Option<IBig> {
        let (scope, plan) = (&self.format[var].scope, &self.plans[var.0]);
        let (&inner, outer) =
            scope.split_last().filter(|_| plan.is_structured || !self.is_redrawing)?;
        let rows_before =
            outer.last().filter(|_| plan.spans_matrix).map_or(0, |outer| self.cursor.rows[outer.0]);
        let skipped =
            if rows_before > 0 { rows_before * self.evaluator().rows(inner)? } else { 0 };
        self.plans[var.0].values.get(skipped + self.cursor.rows[inner.0]).cloned()
    }

    pub(super) fn put(&mut self, var: VarId, digits: IBig) {
        *self.cell_mut(var) = match self.format[var].kind {
            Kind::Real => Cell::Real(Box::new(Decimal { digits, decimals: self.decimals[var.0] })),
            _ => Cell::Integer(digits),
        };
    }

    fn number(&mut self, var: VarId) -> Result<(), Stuck> {
        let chosen = match self.planned(var) {
            Some(planned) if self.plans[var.0].is_final => planned,
            planned => self.choose(var, planned)?,
        };
        if !self.format[var].scope.is_empty() {
            let value = Number::decimal(chosen.clone(), self.decimals[var.0]);
            self.seen[var.0] = Some(match self.seen[var.0].take() {
                Some((least, most)) => (least.min(value.clone()), most.max(value)),
                None => (value.clone(), value),
            });
        }
        self.put(var, chosen);
        Ok(())
    }

    /// `planned` if it is allowed in this row, or else a value that is.
    fn choose(&mut self, var: VarId, planned: Option<IBig>) -> Result<IBig, Stuck> {
        let quantity = Quantity::Value(var);
        *self.cell_mut(var) = Cell::Absent;
        if planned.is_none() && self.plans[var.0].values.is_empty() {
            self.choose_decimals(var, Place::Here)?;
        }
        let (low, high) = self.ends(quantity, Place::Here, self.decimals[var.0])?;
        let mut domain = self.thinned(var, Domain::new(low, high), Place::Here);
        let mut candidate = planned.filter(|planned| domain.contains(planned));
        if candidate.is_none() && self.plans[var.0].is_structured {
            self.keep_order(var, &mut domain);
        }
        let mut culprit = None;
        for redraw in 0..REDRAWS {
            let value = match candidate.take() {
                Some(planned) => Some(planned),
                None if redraw > 3 => {
                    let shape = self.random.pick(&[
                        Values::Uniform,
                        Values::Uniform,
                        Values::Logarithmic,
                        Values::Small,
                    ]);
                    domain.draw(&mut Sampler::new(shape, 1, self.random), self.random)
                }
                None if self.rules.is_size(quantity) => {
                    let size = self.draw_size(&domain.low, &domain.high);
                    domain.first_from(&size, false).or_else(|| domain.first_from(&size, true))
                }
                None if self.format[var].scope.is_empty() && self.random.chance(25) => {
                    let upward = self.random.chance(50);
                    domain.first_from(if upward { &domain.low } else { &domain.high }, upward)
                }
                None => domain.draw(&mut self.samplers[var.0], self.random),
            };
            let Some(mut value) = value else { break };
            if self.rules.is_size(quantity) {
                value = self.fitted_count(var, value, &domain)?;
            }
            self.put(var, value.clone());
            match self.broken_restriction(var) {
                Some(broken) => culprit = Some(broken),
                None => return Ok(value),
            }
        }
        *self.cell_mut(var) = Cell::Absent;
        let restrictions =
            culprit.map_or(&self.rules.restrictions[var.0][..], std::slice::from_ref);
        Err(Stuck::on(
            self.tightest(quantity, Place::Here)
                .into_iter()
                .chain(restrictions.iter().map(|broken| broken.atom.constraint)),
        ))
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
        Ok(domain
            .first_from(&fitted, false)
            .or_else(|| domain.first_from(&fitted, true))
            .unwrap_or(fitted))
    }

    /// Narrows `domain` so that a value drawn in place of the planned one stays in order.
    fn keep_order(&mut self, var: VarId, domain: &mut Domain) {
        let order = self.structures(var, 1).into_iter().find_map(plans::ordering);
        let (Some(order), Some((least, most))) = (order, self.seen[var.0].clone()) else { return };
        let last = if order.holds(std::cmp::Ordering::Less) { most } else { least };
        let mut range = ranges::compared(order.mirrored(), Interval::point(last), false);
        let end = |digits: &IBig| Some(Number::decimal(digits.clone(), self.decimals[var.0]));
        range.intersect(Interval { low: end(&domain.low), high: end(&domain.high) });
        (domain.low, domain.high) =
            ranges::scaled_ends(&range, self.decimals[var.0]).unwrap_or((IBig::ONE, IBig::ZERO));
    }

    /// A restriction on the current value of `var` that can be judged already, and fails.
    pub(super) fn broken_restriction(&mut self, var: VarId) -> Option<&'a Restriction> {
        self.rules.restrictions[var.0]
            .iter()
            .find(|restriction| restriction.target.character.is_none() && self.breaks(restriction))
    }

    pub(super) fn breaks(&mut self, restriction: &'a Restriction) -> bool {
        self.points_here(&restriction.target, &mut Vec::new()) && {
            let mut evaluator = self.evaluator();
            evaluator.decide(&restriction.atom.guards) == Some(true)
                && matches!(
                    evaluator.truth(&restriction.atom.test),
                    Ok(false) | Err(crate::format::evaluate::Gap::Arithmetic(_))
                )
        }
    }

    /// The least and the greatest that `quantity` can be, times 10^`decimals`.
    pub(super) fn ends(
        &mut self,
        quantity: Quantity,
        place: Place,
        decimals: usize,
    ) -> Result<(IBig, IBig), Stuck> {
        let mut written = self.written_range(quantity, &mut Search::new(place));
        if written.is_empty()
            && let cap @ Some(_) = self.cap.take()
        {
            // The cap on a later count must give way to this value's minimum.
            written = self.written_range(quantity, &mut Search::new(place));
            written.high = written.low.clone().filter(|_| !written.is_empty()).or(written.high);
            self.cap = cap;
        }
        if written.low.is_none() || written.high.is_none() {
            self.note_assumption(quantity, place, &mut written);
        }
        ranges::scaled_ends(&self.completed(quantity, written), decimals)
            .ok_or_else(|| Stuck::on(self.tightest(quantity, place)))
    }

    /// Records the defaults that `written` is about to get, unless other rows show better ones.
    fn note_assumption(&mut self, quantity: Quantity, place: Place, written: &mut Interval) {
        if place == Place::Here {
            let general = self.written_range(quantity, &mut Search::new(Place::Anywhere));
            (written.low, written.high) =
                (written.low.take().or(general.low), written.high.take().or(general.high));
        }
        let name = |var: VarId| {
            format!(
                "{}{}",
                self.format[var].name,
                if self.format[var].is_array { "[i]" } else { "" }
            )
        };
        let (name, is_noted) = match quantity {
            Quantity::Value(var) => {
                let is_elsewhere = place == Place::Anywhere && self.varies_by_row(var);
                (name(var), !is_elsewhere && (written.low.is_none() || written.high.is_none()))
            }
            Quantity::Length(var) => (format!("len({})", name(var)), written.high.is_none()),
            Quantity::Rows(repeat) => {
                let column =
                    self.format.columns(repeat).next().map_or("", |var| &self.format[var].name);
                (format!("count({column})"), written.high.is_none())
            }
            Quantity::Decimals(_) => return,
        };
        if is_noted && !self.assumed.contains_key(&quantity) {
            let cap = self.cap.take();
            if let Interval { low: Some(low), high: Some(high) } =
                self.completed(quantity, written.clone())
            {
                let high = high.to_string().replace("1000000000", "10^9");
                self.assumed.insert(quantity, format!("{low} <= {name} <= {high}"));
            }
            self.cap = cap;
        }
    }

    fn choose_decimals(&mut self, var: VarId, place: Place) -> Result<(), Stuck> {
        if self.format[var].kind == Kind::Real {
            let is_free = self.rules.bounds(Quantity::Decimals(var)).is_empty();
            let (least, most) = self.ends(Quantity::Decimals(var), place, 0)?;
            let (least, most) =
                (usize::try_from(least).unwrap_or(0), usize::try_from(most).unwrap_or(0).min(1000));
            let wanted = if self.random.chance(70) {
                most
            } else {
                least + self.random.below((most + 1).saturating_sub(least))
            };
            let mut choices = wanted..=if is_free { MOST_UNASKED_DECIMALS } else { most };
            self.decimals[var.0] = choices
                .find(|&decimals| self.ends(Quantity::Value(var), place, decimals).is_ok())
                .unwrap_or(wanted);
        }
        Ok(())
    }

    /// What `var` may be in some row of the loop that is about to start.
    pub(super) fn column_domain(&mut self, var: VarId) -> Result<Domain, Stuck> {
        self.choose_decimals(var, Place::Anywhere)?;
        let (low, high) = self.ends(Quantity::Value(var), Place::Anywhere, self.decimals[var.0])?;
        Ok(self.thinned(var, Domain::new(low, high), Place::Anywhere))
    }

    /// Whether `restriction` is known to apply to the value wanted.
    pub(super) fn applies(&mut self, restriction: &'a Restriction, place: Place) -> bool {
        match place {
            Place::Here => {
                self.points_here(&restriction.target, &mut Vec::new())
                    && self.evaluator().decide(&restriction.atom.guards) == Some(true)
            }
            Place::Anywhere => {
                rules::is_every_element(&restriction.target)
                    && self.holds(&restriction.atom.guards, &Search::new(place)) == Some(true)
            }
        }
    }

    /// `domain`, less what sets, remainders, divisors and `prime` rule out.
    pub(super) fn thinned(&mut self, var: VarId, mut domain: Domain, place: Place) -> Domain {
        for restriction in &self.rules.restrictions[var.0] {
            if !self.applies(restriction, place) {
                continue;
            }
            let (test, is_target) =
                (&restriction.atom.test, |expr: &Expr| expr.as_ref() == Some(&restriction.target));
            let scale = Interval::point(Number::Whole(crate::format::number::power_of_ten(
                self.decimals[var.0],
            )));
            let mut known = |expr: &'a Expr| {
                let range = match place {
                    Place::Here => Interval::point(self.evaluator().number(expr).ok()?),
                    Place::Anywhere => self.loosely(expr),
                };
                let range = range.apply(crate::format::expression::Operator::Multiply, &scale);
                range.low.filter(|low| Some(low) == range.high.as_ref())?.as_whole().cloned()
            };
            let congruence = match (rules::as_congruence(test), rules::as_division(test)) {
                (Some((value, modulus, rest)), _) if is_target(value) => {
                    known(modulus).zip(known(rest))
                }
                (_, Some((divisor, multiple))) if is_target(multiple) => {
                    known(divisor).zip(Some(IBig::ZERO))
                }
                (_, Some((divisor, multiple))) if is_target(divisor) => {
                    known(multiple).inspect(|multiple| domain.keep_divisors_of(multiple)).and(None)
                }
                _ => None,
            };
            if let Some((modulus, rest)) = congruence.filter(|(modulus, _)| *modulus > IBig::ZERO) {
                domain.lattice = Some((modulus.clone(), modulo(&rest, &modulus)));
            }
            match test {
                Expr::Call(Function::Prime, value) if is_target(&value[0]) => {
                    domain.is_prime = true
                }
                Expr::InSet(value, members) if is_target(value) => {
                    members
                        .iter()
                        .map(known)
                        .collect::<Option<_>>()
                        .into_iter()
                        .for_each(|members| domain.keep_only(members));
                }
                _ => {}
            }
        }
        domain
    }
}
