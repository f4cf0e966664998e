//! A position in an input.

use super::expression::{LoopId, VarId};
use super::layout::Format;
use super::values::{Cell, Table};

/// The current repetition of every loop, from 0, and the value of every free subscript.
#[derive(Debug, Clone)]
pub(super) struct Cursor {
    pub(super) rows: Vec<usize>,
    pub(super) indices: Vec<i64>,
}

impl Cursor {
    pub(super) fn new(format: &Format) -> Self {
        Self { rows: vec![0; format.loops.len()], indices: vec![0; format.index_count] }
    }

    /// The current table of the innermost of `scope`, and its current row.
    pub(super) fn row_mut<'a>(
        &self,
        format: &Format,
        input: &'a mut Table,
        scope: &[LoopId],
    ) -> (&'a mut Table, usize) {
        scope.iter().fold((input, 0), |(table, row), &repeat| {
            let inner = table.unpacked_mut(row, format[repeat].slot).and_then(Cell::table_mut);
            (inner.expect("a loop's table is made before its rows are filled"), self.rows[repeat.0])
        })
    }

    /// Changes the current value of `var`.
    pub(super) fn edit<T>(
        &self,
        format: &Format,
        input: &mut Table,
        var: VarId,
        change: impl FnOnce(&mut Cell) -> T,
    ) -> T {
        let (table, row) = self.row_mut(format, input, &format[var].scope);
        table.edit(row, format[var].slot, change)
    }

    /// The current table of `repeat`, which is made empty if it is not there yet.
    pub(super) fn table_mut<'a>(
        &self,
        format: &Format,
        input: &'a mut Table,
        repeat: LoopId,
    ) -> &'a mut Table {
        let repeat = &format[repeat];
        let (outer, row) = self.row_mut(format, input, repeat.scope());
        if outer.inner(row, repeat.slot).is_none() {
            outer.set(row, repeat.slot, Cell::Table(Table::with_rows(repeat.width, 0)));
        }
        outer.unpacked_mut(row, repeat.slot).and_then(Cell::table_mut).expect("it was just made")
    }
}
