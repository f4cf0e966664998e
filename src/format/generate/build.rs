//! One attempt: walks the layout and gives every value one that the constraints allow.

use std::collections::{BTreeMap, HashMap};

use dashu_int::IBig;

use super::blueprint::Blueprint;
use super::columns::ColumnShape;
use super::random::Random;
use super::recipe::{Recipe, Size, Values};
use super::state::{Built, Counted, LoopState, Pace, Stuck, VarState, WhichRow};
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::Quantity;
use crate::format::analysis::rules::Rules;
use crate::format::cursor::Cursor;
use crate::format::evaluate::{Evaluator, Gap};
use crate::format::expression::{LoopId, VarId};
use crate::format::layout::{Kind, LayoutItem, Repetition};
use crate::format::number::Number;
use crate::format::values::{Cell, Decimal, Table};
use crate::format::{Format, MOST_INPUT_BYTES};

/// How often a row is drawn again before the attempt fails.
const ROW_REDRAWS: usize = 12;
/// A row that fails after making this many values is too costly to draw again.
const COSTLY_ROW: u64 = 1000;
/// A loop with more rows is weighed before they are laid out.
const MANY_ROWS: usize = 1000;
/// Sizes in bytes are estimates, so they may run a little past the limit.
const MOST_ESTIMATED_BYTES: f64 = 1.2 * MOST_INPUT_BYTES as f64;

pub(super) struct Attempt<'a, 'r> {
    pub(super) format: &'a Format,
    pub(super) blueprint: &'a Blueprint,
    pub(super) rules: &'a Rules,
    pub(super) recipe: Recipe,
    pub(super) random: &'r mut Random,
    pub(super) input: Table,
    pub(super) cursor: Cursor,
    pub(super) values_made: u64,
    /// Rows that were laid out and planned, and then left empty by a failure.
    pub(super) rows_unfilled: u64,
    pub(super) assumed: BTreeMap<Quantity, String>,
    pub(super) cap: Option<u64>,
    /// Bytes that the current row may take.
    pub(super) room: f64,
    pub(super) bytes_made: f64,
    /// Early rows may take all of a sum or of the room, in place of an even share.
    pub(super) is_greedy: bool,
    /// The current row has failed once, so its plans are set aside.
    is_redrawing: bool,
    pub(super) pace: Option<Pace>,
    /// A value that stays while the rest of its row is made again.
    kept: Option<VarId>,
    /// The columns whose domains are being worked out.
    pub(super) thinning: Vec<VarId>,
    /// A size that was to be the greatest is less.
    pub(super) is_short: bool,
    pub(super) largest_size: u64,
    /// The last size, which the next may repeat under [`Recipe::has_echo`].
    pub(super) unpaired_size: Option<IBig>,

    pub(super) loops: Vec<LoopState>,
    pub(super) vars: Vec<VarState>,

    /// One for each budget: what the current row may add to it.
    pub(super) shares: Vec<Interval>,
    /// Finished aggregates, with the repetition that each was worked out for.
    pub(super) totals: HashMap<usize, (Vec<(u64, usize)>, Number)>,
}

/// A shape for each variable. The first column has the recipe's, and the others often do.
fn shapes(
    format: &Format,
    rules: &Rules,
    recipe: &Recipe,
    random: &mut Random,
) -> Vec<ColumnShape> {
    let first_column = format
        .var_ids()
        .find(|&var| !format[var].scope.is_empty() && !rules.is_size(Quantity::Value(var)));
    let asked = ColumnShape { values: recipe.values, order: recipe.order };
    let shape = |var: VarId| {
        let is_topped = recipe.values == Values::Top && !format[var].scope.is_empty();
        if Some(var) == first_column || is_topped || random.chance(55) {
            asked
        } else if random.chance(20) {
            ColumnShape { values: Values::Bounds, ..asked }
        } else {
            ColumnShape::any(random)
        }
    };
    format.var_ids().map(shape).collect()
}

impl<'a, 'r> Attempt<'a, 'r> {
    pub(super) fn new(
        format: &'a Format,
        blueprint: &'a Blueprint,
        recipe: Recipe,
        random: &'r mut Random,
    ) -> Self {
        let rules = &blueprint.rules;
        let shapes = shapes(format, rules, &recipe, random);
        let is_greedy =
            !recipe.insists_on_size && recipe.size != Size::Greatest && random.chance(60);
        Self {
            format,
            blueprint,
            rules,
            recipe,
            input: Table::with_rows(format.width, 1),
            cursor: Cursor::new(format),
            values_made: 0,
            rows_unfilled: 0,
            assumed: BTreeMap::new(),
            cap: recipe.cap,
            room: recipe.room as f64,
            bytes_made: 0.0,
            is_greedy,
            is_redrawing: false,
            pace: None,
            kept: None,
            thinning: Vec::new(),
            is_short: false,
            largest_size: 0,
            unpaired_size: None,
            loops: vec![LoopState::default(); format.loops.len()],
            vars: shapes.into_iter().map(|shape| VarState::new(shape, random)).collect(),
            shares: vec![Interval::default(); rules.budgets.len()],
            totals: HashMap::new(),
            random,
        }
    }

    pub(super) fn build(&mut self) -> Result<(), Stuck> {
        self.items(&self.format.items)
    }

    /// The text of what was built, if it is valid and passes `filter`.
    pub(super) fn checked(&self, filter: &dyn Fn(&str) -> bool) -> Result<String, Stuck> {
        if let Some(breach) = self.format.first_breach(&self.input, true) {
            return Err(Stuck::on([Some(breach.constraint)]));
        }
        let text = self.format.write(&self.input);
        if text.len() as u64 > MOST_INPUT_BYTES {
            return Err(Stuck::TooLarge);
        }
        let is_misread = || {
            self.blueprint.must_read_back && self.format.accept(&text).as_ref() != Some(&self.input)
        };
        if text.trim_ascii().is_empty() || is_misread() {
            return Err(Stuck::on([]));
        }
        if filter(&text) { Ok(text) } else { Err(Stuck::Filter) }
    }

    pub(super) fn finished(self, text: String) -> Built {
        Built { text, input: self.input, assumed: self.assumed.into_values().collect() }
    }

    pub(super) fn evaluator(&mut self) -> Evaluator<'_> {
        Evaluator::new(self.format, &self.input, &mut self.cursor)
    }

    pub(super) fn edit<T>(&mut self, var: VarId, change: impl FnOnce(&mut Cell) -> T) -> T {
        self.cursor.edit(self.format, &mut self.input, var, change)
    }

    pub(super) fn set(&mut self, var: VarId, cell: Cell) {
        let (table, row) =
            self.cursor.row_mut(self.format, &mut self.input, &self.format[var].scope);
        table.set(row, self.format[var].slot, cell);
    }

    fn items(&mut self, items: &'a [LayoutItem]) -> Result<(), Stuck> {
        for item in items {
            match item {
                LayoutItem::Value(var) if self.kept == Some(*var) => {}
                LayoutItem::Value(var) if self.format[*var].kind.is_text() => {
                    let length = self.text(*var)?;
                    self.values_made += 1 + length as u64 / 4;
                    self.bytes_made += length as f64 + 1.0;
                }
                LayoutItem::Value(var) => {
                    self.values_made += 1;
                    self.bytes_made += self.blueprint.bytes[var.0];
                    self.number(*var)?;
                }
                LayoutItem::Loop(repeat) => self.repeat(*repeat)?,
                LayoutItem::If { condition, then, otherwise } => {
                    let holds = self.evaluator().truth(condition) == Ok(true);
                    self.items(if holds { then } else { otherwise })?;
                }
                LayoutItem::EndLine => {}
            }
        }
        Ok(())
    }

    /// How many rows `id` gets; `None` if its count was not read.
    fn rows(&mut self, id: LoopId) -> Result<Option<usize>, Stuck> {
        let repeat = &self.format[id];
        let row_bytes = |this: &mut Self| this.least_bytes(&repeat.body).max(1.0);
        let rows = match &repeat.extent {
            Repetition::Count(count) => match self.evaluator().number(count) {
                Ok(count) => count.floor(),
                Err(Gap::Absent) => return Ok(None),
                Err(_) => return Err(Stuck::on([])),
            },
            _ if let Some(rows) = self.planned_rows(id) => rows.into(),
            _ => {
                let (low, high) = self.ends(Quantity::Rows(id), WhichRow::Here, 0)?;
                let rows = self.draw_size(&low, &high);
                let bytes = row_bytes(self);
                self.fitted(rows, &low, |_, rows| rows.to_f64().value() * bytes)?
            }
        };
        if rows > MANY_ROWS.into()
            && self.bytes_made + rows.to_f64().value() * row_bytes(self) > MOST_ESTIMATED_BYTES
        {
            return Err(Stuck::TooLarge);
        }
        usize::try_from(rows).map(Some).map_err(|_| Stuck::on([]))
    }

    fn repeat(&mut self, id: LoopId) -> Result<(), Stuck> {
        let Some(rows) = self.rows(id)? else { return Ok(()) };
        if self.bytes_made > MOST_ESTIMATED_BYTES {
            return Err(Stuck::TooLarge);
        }
        *self.cursor.table_mut(self.format, &mut self.input, id) =
            Table::with_rows(self.format[id].width, rows);
        self.rows_unfilled += rows as u64;
        self.loops[id.0].entries += 1;
        self.loops[id.0].is_finished = false;
        self.bytes_made += 1.0;
        self.format.columns(id).for_each(|var| self.vars[var.0].words_seen.clear());
        self.plan_columns(id, rows)?;
        let mut accounts = self.open_accounts(id);
        let structured: Vec<VarId> =
            self.format.columns(id).filter(|var| self.vars[var.0].plan.is_structured).collect();
        let inner: Vec<LoopId> =
            self.format.loop_ids().filter(|&other| self.format[other].path.contains(&id)).collect();
        let room = self.room;
        let start = self.bytes_made;
        let was_redrawing = self.is_redrawing;
        self.loops[id.0].is_running = true;
        let is_plain = accounts.is_empty() && self.kept.is_none() && self.pace.is_none();
        let is_filled = is_plain && self.fill_in_bulk(id, rows);
        let outcome = (0..if is_filled { 0 } else { rows }).try_for_each(|row| {
            self.cursor.rows[id.0] = row;
            let left = room - (self.bytes_made - start);
            self.room = if self.is_greedy { left } else { left / (rows - row) as f64 };
            self.share_out(&accounts, rows - row - 1);
            self.row(id, &structured, &inner)?;
            self.charge(&mut accounts, row);
            self.rows_unfilled -= 1;
            Ok(())
        });
        self.loops[id.0].is_running = false;
        self.format.columns(id).for_each(|var| self.vars[var.0].row_range = None);
        self.room = room;
        self.is_redrawing = was_redrawing;
        outcome?;
        self.loops[id.0].is_finished = true;
        self.sort_words(id);
        self.repair_counts(Counted::Rows(id));
        Ok(())
    }

    fn row(&mut self, id: LoopId, structured: &[VarId], inner: &[LoopId]) -> Result<(), Stuck> {
        let has_several_cells = self.format[id].width > 1;
        let mut outcome = Ok(());
        for redraw in 0..ROW_REDRAWS {
            self.is_redrawing = redraw > 0;
            inner.iter().for_each(|inner| self.loops[inner.0].is_finished = false);
            // Put in first, so that the row's other values fit around them.
            for &var in structured {
                if has_several_cells
                    && self.format[var].guards.is_empty()
                    && let Some(planned) = self.planned(var)
                {
                    self.put(var, planned);
                }
            }
            let made_before = self.values_made;
            outcome = self.items(&self.format[id].body);
            let is_worth_redrawing =
                has_several_cells && self.values_made - made_before < COSTLY_ROW;
            if !matches!(outcome, Err(Stuck::Constraints(_))) || !is_worth_redrawing {
                break;
            }
            let row = self.cursor.rows[id.0];
            let table = self.cursor.table_mut(self.format, &mut self.input, id);
            (0..table.width()).for_each(|slot| table.set(row, slot, Cell::Absent));
        }
        outcome
    }

    /// Makes the current row of a finished loop again, around the value of `var` in it.
    pub(super) fn remake_row(&mut self, id: LoopId, var: VarId) -> Result<(), Stuck> {
        let row = self.cursor.rows[id.0];
        let table = self.cursor.table_mut(self.format, &mut self.input, id);
        let others = (0..table.width()).filter(|&slot| slot != self.format[var].slot);
        others.for_each(|slot| table.set(row, slot, Cell::Absent));
        let running = LoopState { is_running: true, is_finished: false, ..self.loops[id.0] };
        let finished = std::mem::replace(&mut self.loops[id.0], running);
        let outer = self.kept.replace(var);
        let outcome = self.items(&self.format[id].body);
        self.kept = outer;
        self.loops[id.0] = finished;
        outcome
    }

    /// How long the current list of a planned matrix is.
    fn planned_rows(&self, id: LoopId) -> Option<usize> {
        let row = self.cursor.rows[self.format[id].scope().last()?.0];
        let starts = &self.vars[self.format.columns(id).next()?.0].plan.starts;
        Some(starts.get(row + 1)? - starts[row])
    }

    pub(super) fn planned(&mut self, var: VarId) -> Option<IBig> {
        let scope = &self.format[var].scope;
        let plan = &self.vars[var.0].plan;
        let (&inner, outer) =
            scope.split_last().filter(|_| plan.is_structured || !self.is_redrawing)?;
        let rows_before =
            outer.last().filter(|_| plan.spans_matrix).map_or(0, |outer| self.cursor.rows[outer.0]);
        let skipped = match plan.starts.get(rows_before) {
            Some(&start) => start,
            None if rows_before > 0 => rows_before * self.evaluator().rows(inner)?,
            None => 0,
        };
        self.vars[var.0].plan.values.get(skipped + self.cursor.rows[inner.0])
    }

    pub(super) fn put(&mut self, var: VarId, digits: IBig) {
        let cell = match self.format[var].kind {
            Kind::Real => {
                Cell::Real(Box::new(Decimal { digits, decimals: self.vars[var.0].decimals }))
            }
            _ => Cell::Integer(digits),
        };
        self.set(var, cell);
    }
}
