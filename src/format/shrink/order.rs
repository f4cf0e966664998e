//! The order of inputs: fewer tokens, shorter words, a smaller largest magnitude, and then value by
//! value. It has no endless descent, which is why shrinking ends.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::ops::Range;

use dashu_base::AbsOrd;
use dashu_int::IBig;

use super::shape::Anatomy;
use crate::format::number::Number;
use crate::format::values::{Cell, Table};

const LOWERCASE: u32 = 26;

/// The first three steps of the order. [`compare_tables`] breaks its ties.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bulk {
    pub(super) tokens: usize,
    /// The characters of words and lines, and the decimals of reals.
    pub(super) letters: usize,
    /// Counts are left out, or the 6 before six values would hide whether they reach 3 or 5.
    pub(super) largest: Number,
}

impl Bulk {
    pub(super) fn of(shape: &Anatomy, input: &Table) -> Self {
        let mut size = Self { tokens: 0, letters: 0, largest: 0usize.into() };
        shape.visit(input, &mut |var, cell| {
            size.tokens += 1;
            match cell {
                Cell::Text(text) => size.letters += text.len(),
                Cell::Real(real) => size.letters += real.decimals,
                _ => {}
            }
            let magnitude = cell.number().filter(|_| !shape.is_count(var)).map(|value| value.abs());
            if let Some(magnitude) = magnitude.filter(|magnitude| *magnitude > size.largest) {
                size.largest = magnitude;
            }
        });
        size
    }

    /// Roughly what it costs to handle the input once.
    pub(super) fn weight(&self) -> usize {
        self.tokens + self.letters
    }
}

/// `a` to `z` come first, since they read best; then all others by code.
pub(super) fn rank(letter: char) -> u32 {
    match letter {
        'a'..='z' => letter as u32 - 'a' as u32,
        _ => letter as u32 + LOWERCASE,
    }
}

/// The letter with this [`rank`], or a stand-in where that could not be printed.
pub(super) fn ranked(rank: &IBig) -> char {
    let code = match u32::try_from(rank).unwrap_or(0) {
        rank @ ..LOWERCASE => rank + 'a' as u32,
        rank => rank - LOWERCASE,
    };
    char::from_u32(code).filter(|letter| !letter.is_control() || *letter == '\t').unwrap_or('z')
}

/// Value by value, through any tables among them.
pub(super) fn compare_tables(left: &Table, right: &Table) -> Ordering {
    compare_leaves(leaves(left, 0..left.rows()), leaves(right, 0..right.rows()))
}

pub(super) fn compare_rows(table: &Table, left: usize, right: usize) -> Ordering {
    compare_leaves(leaves(table, left..left + 1), leaves(table, right..right + 1))
}

fn compare_leaves<'a, I: Iterator<Item = Cow<'a, Cell>>>(mut left: I, mut right: I) -> Ordering {
    loop {
        match (left.next(), right.next()) {
            (Some(a), Some(b)) if a == b => {}
            (Some(a), Some(b)) => return compare_values(&a, &b),
            (a, b) => return a.is_some().cmp(&b.is_some()),
        }
    }
}

/// Numbers go 0, 1, -1, 2, …, and words by length and then by letter.
pub(super) fn compare_values(left: &Cell, right: &Cell) -> Ordering {
    let key = |cell: &Cell| match cell {
        Cell::Text(text) => (text.len(), text.iter().copied().map(rank).collect(), None),
        _ => {
            let decimals = if let Cell::Real(real) = cell { real.decimals + 1 } else { 0 };
            let number = cell.number().map(|value| (value.abs(), value != value.abs(), decimals));
            (0, Vec::new(), number)
        }
    };
    match (left, right) {
        (Cell::Integer(a), Cell::Integer(b)) => a.abs_cmp(b).then(b.cmp(a)),
        _ => key(left).cmp(&key(right)),
    }
}

/// The values in `rows`, in the order of the file.
fn leaves(table: &Table, rows: Range<usize>) -> impl Iterator<Item = Cow<'_, Cell>> {
    fn cells(table: &Table, rows: Range<usize>) -> impl Iterator<Item = Cow<'_, Cell>> {
        rows.flat_map(move |row| (0..table.width()).map(move |slot| table.get(row, slot)))
    }
    let mut open = vec![cells(table, rows)];
    std::iter::from_fn(move || {
        loop {
            match open.last_mut()?.next() {
                None => drop(open.pop()),
                Some(Cow::Borrowed(Cell::Table(inner))) => open.push(cells(inner, 0..inner.rows())),
                Some(cell) if *cell == Cell::Absent => {}
                value => return value,
            }
        }
    })
}
