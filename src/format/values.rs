//! An input as a tree of values.
//!
//! Every loop that was read is a table with a row for each repetition, and the whole input is a
//! table of one row. A table has a column for each variable and each loop directly inside it.

use std::borrow::Cow;
use std::ops::Range;

use dashu_int::IBig;

use super::memory::{self, OutOfMemory};
use super::number::Number;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) enum Cell {
    /// Not read: in a branch that was not taken, or not reached yet.
    #[default]
    Absent,
    Integer(IBig),
    Real(Box<Decimal>),
    Text(Vec<char>),
    Table(Table),
}

/// A real as it was written: `1.50` has the digits 150 and two decimals.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Decimal {
    pub(super) digits: IBig,
    pub(super) decimals: usize,
}

#[derive(Debug, Clone)]
pub(crate) struct Table {
    rows: usize,
    /// Never empty.
    columns: Box<[Column]>,
}

/// Cells in the narrowest form that holds them all. Rows past its end are absent, and so is the
/// least number of an integer type.
#[derive(Debug, Clone)]
enum Column {
    Narrow(Vec<i32>),
    Wide(Vec<i64>),
    Cells(Vec<Cell>),
}

/// The way from the root to a cell: in each table, its place counted row after row. Paths sort in
/// the order of the file.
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

impl Column {
    #[inline]
    fn packed(&self, row: usize) -> Option<i64> {
        match self {
            Self::Narrow(all) => all.get(row).filter(|&&it| it != i32::MIN).map(|&it| it.into()),
            Self::Wide(all) => all.get(row).copied().filter(|&it| it != i64::MIN),
            Self::Cells(_) => None,
        }
    }

    #[inline]
    fn get(&self, row: usize) -> Cow<'_, Cell> {
        if let Self::Cells(all) = self {
            return Cow::Borrowed(all.get(row).unwrap_or(&Cell::Absent));
        }
        Cow::Owned(self.packed(row).map_or(Cell::Absent, |integer| Cell::Integer(integer.into())))
    }

    /// [`Self::set`], but quick for the next row of a column that has room for it.
    #[inline]
    fn set_integer(&mut self, row: usize, value: i64, expected: usize) -> Result<(), OutOfMemory> {
        match (&mut *self, i32::try_from(value)) {
            (Self::Narrow(all), Ok(value @ -0x7fff_ffff..))
                if row == all.len() && row < all.capacity() =>
            {
                all.push(value)
            }
            (Self::Wide(all), _)
                if value != i64::MIN && row == all.len() && row < all.capacity() =>
            {
                all.push(value)
            }
            _ => return self.set(row, Cell::Integer(value.into()), expected),
        }
        Ok(())
    }

    /// If the column must grow, it makes room for `expected` rows at once.
    fn set(&mut self, row: usize, cell: Cell, expected: usize) -> Result<(), OutOfMemory> {
        let wide = match &cell {
            Cell::Absent => Some(i64::MIN),
            Cell::Integer(whole) => i64::try_from(whole).ok().filter(|&it| it != i64::MIN),
            _ => None,
        };
        let narrow = wide.and_then(|wide| match wide {
            i64::MIN => Some(i32::MIN),
            _ => i32::try_from(wide).ok().filter(|&it| it != i32::MIN),
        });
        let widen = |&it: &i32| if it == i32::MIN { i64::MIN } else { it.into() };
        *self = match (&mut *self, narrow, wide) {
            (Self::Narrow(all), Some(value), _) => return put(all, row, value, i32::MIN, expected),
            (Self::Wide(all), _, Some(value)) => return put(all, row, value, i64::MIN, expected),
            (Self::Cells(all), ..) => return put(all, row, cell, Cell::Absent, expected),
            (Self::Narrow(all), None, Some(_)) => {
                Self::Wide(memory::collected(all.capacity(), all.iter().map(widen))?)
            }
            (_, _, None) => {
                let cells = (0..self.len()).map(|row| self.get(row).into_owned());
                Self::Cells(memory::collected(self.len(), cells)?)
            }
        };
        self.set(row, cell, expected)
    }

    fn len(&self) -> usize {
        match self {
            Self::Narrow(all) => all.len(),
            Self::Wide(all) => all.len(),
            Self::Cells(all) => all.len(),
        }
    }

    /// Its cells, unless it holds only packed integers.
    fn cells(&self) -> &[Cell] {
        if let Self::Cells(all) = self { all } else { &[] }
    }
}

fn put<T: Clone>(
    all: &mut Vec<T>,
    row: usize,
    value: T,
    absent: T,
    expected: usize,
) -> Result<(), OutOfMemory> {
    if let Some(old) = all.get_mut(row) {
        *old = value;
        return Ok(());
    }
    if row >= all.capacity() {
        // An eighth at a time, so that a list of unknown length wastes little.
        let rows = if row < expected { expected } else { row + row / 8 + 4 };
        all.try_reserve_exact(rows - all.len())?;
    }
    if row > all.len() {
        all.resize(row, absent);
    }
    all.push(value);
    Ok(())
}

fn select<T: Clone>(all: &mut Vec<T>, rows: &[usize], absent: T) {
    let mut take = |row| all.get_mut(row).map(|old| std::mem::replace(old, absent.clone()));
    *all = rows.iter().map(|&row| take(row).unwrap_or_else(|| absent.clone())).collect();
}

impl Table {
    pub(super) fn with_rows(width: usize, rows: usize) -> Self {
        Self { rows, columns: vec![Column::Narrow(Vec::new()); width].into() }
    }

    pub(super) fn rows(&self) -> usize {
        self.rows
    }

    pub(super) fn width(&self) -> usize {
        self.columns.len()
    }

    /// How many cells and characters it holds, at any depth.
    pub(super) fn size(&self) -> u64 {
        let inside = |cell: &Cell| match cell {
            Cell::Table(inner) => inner.size(),
            Cell::Text(letters) => letters.len() as u64,
            _ => 0,
        };
        let inside: u64 = self.columns.iter().flat_map(Column::cells).map(inside).sum();
        (self.rows * self.width()) as u64 + inside
    }

    pub(super) fn push_row(&mut self) {
        self.rows += 1;
    }

    /// Leaves only `rows`, in that order. None may be named twice.
    pub(super) fn select_rows(&mut self, rows: &[usize]) {
        self.rows = rows.len();
        for column in &mut self.columns {
            match column {
                Column::Narrow(all) => select(all, rows, i32::MIN),
                Column::Wide(all) => select(all, rows, i64::MIN),
                Column::Cells(all) => select(all, rows, Cell::Absent),
            }
        }
    }

    /// Absent, if there is no such row.
    #[inline]
    pub(super) fn get(&self, row: usize, slot: usize) -> Cow<'_, Cell> {
        self.columns[slot].get(row)
    }

    /// A cell that is stored as a machine integer, as nearly all integers are.
    #[inline]
    pub(super) fn packed(&self, row: usize, slot: usize) -> Option<i64> {
        self.columns[slot].packed(row)
    }

    /// The cells of a column in `rows`, if all are stored as machine integers.
    pub(super) fn packed_rows(&self, rows: Range<usize>, slot: usize) -> Option<Vec<i64>> {
        match &self.columns[slot] {
            _ if rows.end > self.rows => None,
            Column::Narrow(all) => {
                let cells = all.get(rows).filter(|cells| !cells.contains(&i32::MIN))?;
                Some(cells.iter().map(|&it| it.into()).collect())
            }
            Column::Wide(all) => all.get(rows).filter(|it| !it.contains(&i64::MIN)).map(Vec::from),
            Column::Cells(_) => None,
        }
    }

    #[inline]
    pub(super) fn try_set_integer(
        &mut self,
        row: usize,
        slot: usize,
        value: i64,
        expected: usize,
    ) -> Result<(), OutOfMemory> {
        self.columns[slot].set_integer(row, value, expected)
    }

    /// Replaces a whole column. No value may be the least `i64`.
    pub(super) fn set_column(&mut self, slot: usize, values: &[i64]) {
        let is_narrow = values.iter().all(|it| it.unsigned_abs() <= i32::MAX as u64);
        self.columns[slot] = match is_narrow {
            true => Column::Narrow(values.iter().map(|&it| it as i32).collect()),
            false => Column::Wide(values.to_vec()),
        };
    }

    pub(super) fn inner(&self, row: usize, slot: usize) -> Option<&Table> {
        self.columns[slot].cells().get(row)?.table()
    }

    /// A cell in place. Words, reals and tables always have one; an integer may not.
    pub(super) fn unpacked_mut(&mut self, row: usize, slot: usize) -> Option<&mut Cell> {
        if let Column::Cells(all) = &mut self.columns[slot] { all.get_mut(row) } else { None }
    }

    /// `expected` is how many rows the table is likely to end with.
    pub(super) fn try_set(
        &mut self,
        row: usize,
        slot: usize,
        cell: Cell,
        expected: usize,
    ) -> Result<(), OutOfMemory> {
        self.columns[slot].set(row, cell, expected)
    }

    /// For inputs that ciur makes, whose size it has chosen. Like any other allocation, it ends
    /// the process if memory runs out.
    pub(super) fn set(&mut self, row: usize, slot: usize, cell: Cell) {
        if self.try_set(row, slot, cell, self.rows).is_err() {
            std::alloc::handle_alloc_error(std::alloc::Layout::new::<Cell>());
        }
    }

    pub(super) fn edit<T>(
        &mut self,
        row: usize,
        slot: usize,
        change: impl FnOnce(&mut Cell) -> T,
    ) -> T {
        if let Some(cell) = self.unpacked_mut(row, slot) {
            return change(cell);
        }
        let old = self.get(row, slot);
        let mut cell = Cell::clone(&old);
        let result = change(&mut cell);
        if cell != *old {
            self.set(row, slot, cell);
        }
        result
    }

    /// The row and the slot of a step of a [`Path`].
    fn split(&self, step: usize) -> (usize, usize) {
        (step / self.width(), step % self.width())
    }

    pub(super) fn table_at(&self, path: &[usize]) -> Option<&Table> {
        path.iter().try_fold(self, |table, &step| {
            let (row, slot) = table.split(step);
            table.inner(row, slot)
        })
    }

    /// Absent, if there is no such cell.
    pub(super) fn at(&self, path: &[usize]) -> Cow<'_, Cell> {
        let found = path.split_last().and_then(|(&last, tables)| {
            let table = self.table_at(tables)?;
            let (row, slot) = table.split(last);
            Some(table.get(row, slot))
        });
        found.unwrap_or_default()
    }

    /// Does nothing if there is no such cell.
    pub(super) fn edit_at(&mut self, path: &[usize], change: impl FnOnce(&mut Cell)) {
        let Some((&step, rest)) = path.split_first() else { return };
        let (row, slot) = self.split(step);
        if rest.is_empty() && row < self.rows {
            self.edit(row, slot, change);
        } else if let Some(Cell::Table(inner)) = self.unpacked_mut(row, slot) {
            inner.edit_at(rest, change);
        }
    }

    /// The memory that its columns have asked for, at any depth, without that of words and reals.
    #[cfg(test)]
    pub(super) fn bytes(&self) -> usize {
        let own = |column: &Column| match column {
            Column::Narrow(all) => all.capacity() * size_of::<i32>(),
            Column::Wide(all) => all.capacity() * size_of::<i64>(),
            Column::Cells(all) => all.capacity() * size_of::<Cell>(),
        };
        let inner = self.columns.iter().flat_map(Column::cells).filter_map(Cell::table);
        let own = self.columns.iter().map(|column| size_of::<Column>() + own(column));
        own.chain(inner.map(Self::bytes)).sum()
    }
}

/// By the values, whatever form their columns have.
impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        let same = |pair: (&Column, &Column)| match pair {
            (Column::Narrow(a), Column::Narrow(b)) if a.len() == b.len() => a == b,
            (a, b) => (0..self.rows).all(|row| a.get(row) == b.get(row)),
        };
        (self.rows, self.width()) == (other.rows, other.width())
            && self.columns.iter().zip(&other.columns).all(same)
    }
}

impl Eq for Table {}
