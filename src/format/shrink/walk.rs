//! Goes through the layout as a reader would, and makes the input fit it: each loop gets the rows
//! that its count asks for, and each `if` the values of the branch it takes. A [`Filler`] says what
//! the values are.

use dashu_int::IBig;

use super::guide::{Allowance, Guide};
use crate::format::cursor::Cursor;
use crate::format::evaluate::{Evaluator, Gap};
use crate::format::expression::{LoopId, VarId};
use crate::format::layout::{LayoutItem, Repetition};
use crate::format::values::{Cell, Table};

/// Rows that hold no value cost no tokens, so they need an allowance of their own.
const SPARE_ROWS: usize = 1000;

/// Why a walk gave no input.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a walk gave no input: {self:?}")]
pub(super) enum DeadEnd {
    TooManyTokens,
    /// No valid input starts like this.
    Impossible,
    /// Some may, but they are not worth building.
    TooCostly,
}

pub(super) trait Filler {
    /// Sets `cell`, which is absent if it is new.
    fn fill(&mut self, var: VarId, cell: &mut Cell, allowance: &Allowance) -> Result<(), DeadEnd>;

    /// How many rows a loop without a count gets, given how many it has.
    fn rows(&mut self, present: usize) -> Result<usize, DeadEnd>;
}

pub(super) fn walk(
    guide: &Guide,
    input: &mut Table,
    most_tokens: usize,
    filler: &mut impl Filler,
) -> Result<(), DeadEnd> {
    let rows_left = (most_tokens + 1) * guide.format.loops.len() + SPARE_ROWS;
    let cursor = Cursor::new(guide.format);
    Walk { guide, input, cursor, tokens_left: most_tokens, rows_left, filler }
        .items(&guide.format.items)
}

struct Walk<'a, F> {
    guide: &'a Guide<'a>,
    input: &'a mut Table,
    cursor: Cursor,
    tokens_left: usize,
    rows_left: usize,
    filler: &'a mut F,
}

impl<F: Filler> Walk<'_, F> {
    fn items(&mut self, items: &[LayoutItem]) -> Result<(), DeadEnd> {
        let format = self.guide.format;
        for item in items {
            match item {
                LayoutItem::Value(var) => {
                    self.tokens_left =
                        self.tokens_left.checked_sub(1).ok_or(DeadEnd::TooManyTokens)?;
                    let allowance = self.guide.allowance(*var, self.input, &mut self.cursor);
                    let fill = |cell: &mut Cell| self.filler.fill(*var, cell, &allowance);
                    self.cursor.edit(format, self.input, *var, fill)?;
                }
                LayoutItem::Loop(id) => self.repeat(*id)?,
                LayoutItem::If { condition, then, otherwise } => {
                    let holds =
                        Evaluator::new(format, self.input, &mut self.cursor).truth(condition);
                    let (taken, other) =
                        if holds == Ok(true) { (then, otherwise) } else { (otherwise, then) };
                    self.clear(other, taken);
                    self.items(taken)?;
                }
                LayoutItem::EndLine => {}
            }
        }
        Ok(())
    }

    fn repeat(&mut self, id: LoopId) -> Result<(), DeadEnd> {
        let format = self.guide.format;
        let count = match &format[id].extent {
            Repetition::Count(count) => {
                match Evaluator::new(format, self.input, &mut self.cursor).number(count) {
                    Ok(count) if count.floor() >= IBig::ZERO => {
                        usize::try_from(count.floor()).unwrap_or(usize::MAX)
                    }
                    Err(Gap::Absent) => {
                        self.clear(&[LayoutItem::Loop(id)], &[]);
                        return Ok(());
                    }
                    _ => return Err(DeadEnd::Impossible),
                }
            }
            _ => self.filler.rows(self.cursor.table_mut(format, self.input, id).rows())?,
        };
        let table = self.cursor.table_mut(format, self.input, id);
        if count < table.rows() {
            table.select_rows(&Vec::from_iter(0..count));
        }
        let present = table.rows();
        for row in 0..count {
            self.rows_left = self.rows_left.checked_sub(1).ok_or(DeadEnd::TooCostly)?;
            if row >= present {
                self.cursor.table_mut(format, self.input, id).push_row();
            }
            self.cursor.rows[id.0] = row;
            self.items(&format[id].body)?;
        }
        Ok(())
    }

    /// Empties the cells of `items`, except those that `kept` declares too.
    fn clear(&mut self, items: &[LayoutItem], kept: &[LayoutItem]) {
        let format = self.guide.format;
        for item in items {
            match item {
                LayoutItem::Value(var) if !declares(kept, *var) => {
                    self.cursor.edit(format, self.input, *var, std::mem::take);
                }
                LayoutItem::Loop(id) => {
                    let repeat = &format[*id];
                    let (table, row) = self.cursor.row_mut(format, self.input, repeat.scope());
                    table.set(row, repeat.slot, Cell::Absent);
                }
                LayoutItem::If { then, otherwise, .. } => {
                    self.clear(then, kept);
                    self.clear(otherwise, kept);
                }
                LayoutItem::Value(_) | LayoutItem::EndLine => {}
            }
        }
    }
}

fn declares(items: &[LayoutItem], var: VarId) -> bool {
    items.iter().any(|item| match item {
        LayoutItem::Value(declared) => *declared == var,
        LayoutItem::If { then, otherwise, .. } => declares(then, var) || declares(otherwise, var),
        LayoutItem::Loop(_) | LayoutItem::EndLine => false,
    })
}
