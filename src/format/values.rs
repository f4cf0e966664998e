//! An input as a tree of values.
//!
//! Every loop that was read is a table with a row for each repetition, and the whole input is a
//! table of one row. A row has a cell for each variable and each loop directly inside it.

use dashu_int::IBig;

use super::Format;
use super::layout::{LoopId, VarId};
use super::number::Number;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) enum Cell {
    /// Not read: in a branch that was not taken, or not reached yet.
    #[default]
    Absent,
    Integer(IBig),
    Real(Box<Decimal>),
    Text(Vec<char>),
    Table(Box<Table>),
}

/// A real as it was written: `1.50` has the digits 150 and two decimals.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Decimal {
    pub(super) digits: IBig,
    pub(super) decimals: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    /// Cells in a row; never 0.
    pub(super) width: usize,
    /// Row after row.
    pub(super) cells: Vec<Cell>,
}

/// The way from the root to a cell: its place in each table. Paths sort in the order of the file.
pub(super) type Path = Vec<usize>;

impl Cell {
    pub(super) fn number(&self) -> Option<Number> {
        match self {
            Self::Integer(whole) => Some(Number::Whole(whole.clone())),
            Self::Real(real) => Some(Number::decimal(real.digits.clone(), real.decimals)),
            _ => None,
        }
    }

    pub(super) fn table(&self) -> Option<&Table> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    pub(super) fn table_mut(&mut self) -> Option<&mut Table> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }
}

impl Table {
    pub(super) fn with_rows(width: usize, rows: usize) -> Self {
        Self { width, cells: vec![Cell::Absent; width * rows] }
    }

    pub(super) fn rows(&self) -> usize {
        self.cells.len() / self.width
    }

    /// How many cells and characters it holds, at any depth.
    pub(super) fn size(&self) -> u64 {
        let weight = |cell: &Cell| match cell {
            Cell::Table(inner) => 1 + inner.size(),
            Cell::Text(letters) => 1 + letters.len() as u64,
            _ => 1,
        };
        self.cells.iter().map(weight).sum()
    }

    pub(super) fn push_row(&mut self) {
        self.cells.resize(self.cells.len() + self.width, Cell::Absent);
    }

    pub(super) fn at(&self, path: &[usize]) -> Option<&Cell> {
        let (last, tables) = path.split_last()?;
        tables.iter().try_fold(self, |table, &at| table.cells.get(at)?.table())?.cells.get(*last)
    }

    pub(super) fn at_mut(&mut self, path: &[usize]) -> Option<&mut Cell> {
        let (last, tables) = path.split_last()?;
        let inner = tables.iter().try_fold(self, |table, &at| table.cells.get_mut(at)?.table_mut());
        inner?.cells.get_mut(*last)
    }
}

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

    /// The cell at `slot` in the current row of the innermost of `scope`.
    pub(super) fn cell_mut<'a>(
        &self,
        format: &Format,
        input: &'a mut Table,
        scope: &[LoopId],
        slot: usize,
    ) -> &'a mut Cell {
        let (mut table, mut start) = (input, 0);
        for &repeat in scope {
            let cell = &mut table.cells[start + format[repeat].slot];
            table = cell.table_mut().expect("a loop's table is made before its rows are filled");
            start = self.rows[repeat.0] * table.width;
        }
        &mut table.cells[start + slot]
    }

    pub(super) fn value_mut<'a>(
        &self,
        format: &Format,
        input: &'a mut Table,
        var: VarId,
    ) -> &'a mut Cell {
        self.cell_mut(format, input, &format[var].scope, format[var].slot)
    }

    /// The current table of `repeat`, which is made empty if it is not there yet.
    pub(super) fn table_mut<'a>(
        &self,
        format: &Format,
        input: &'a mut Table,
        repeat: LoopId,
    ) -> &'a mut Table {
        let repeat = &format[repeat];
        let cell = self.cell_mut(format, input, repeat.scope(), repeat.slot);
        if cell.table().is_none() {
            *cell = Cell::Table(Box::new(Table::with_rows(repeat.width, 0)));
        }
        cell.table_mut().expect("it was just made one")
    }
}
