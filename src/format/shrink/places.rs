//! Finds the cells of a variable or a loop in an input.

use crate::format::Format;
use crate::format::cursor::Cursor;
use crate::format::expression::{LoopId, VarId};
use crate::format::values::{Cell, Path, Table};

/// What a cell holds. An input has one such cell in each repetition of the loops around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Var(VarId),
    Loop(LoopId),
}

impl Owner {
    pub(super) fn scope(self, format: &Format) -> &[LoopId] {
        match self {
            Self::Var(var) => &format[var].scope,
            Self::Loop(repeat) => format[repeat].scope(),
        }
    }

    pub(super) fn slot(self, format: &Format) -> usize {
        match self {
            Self::Var(var) => format[var].slot,
            Self::Loop(repeat) => format[repeat].slot,
        }
    }

    /// All its cells, in the order of the file.
    pub(super) fn places(self, format: &Format, input: &Table) -> Vec<Site> {
        self.places_in(format, input, &[])
    }

    /// Its cells in the same repetition as `other` of every loop that is around both.
    pub(super) fn places_near(self, format: &Format, input: &Table, other: &Site) -> Vec<Site> {
        let scopes = self.scope(format).iter().zip(other.owner.scope(format));
        let shared = scopes.take_while(|(own, other)| own == other).count();
        self.places_in(format, input, &other.rows(format)[..shared])
    }

    /// Its cells in the given rows of its outermost loops.
    fn places_in(self, format: &Format, input: &Table, rows: &[usize]) -> Vec<Site> {
        let mut reached = vec![(Path::new(), input, 0)];
        for (depth, &repeat) in self.scope(format).iter().enumerate() {
            let mut next = Vec::new();
            for (mut path, table, row) in reached {
                let Some(inner) = table.inner(row, format[repeat].slot) else { continue };
                path.push(row * table.width() + format[repeat].slot);
                let chosen = rows.get(depth).map_or(0..inner.rows(), |&row| row..row + 1);
                next.extend(chosen.map(|row| (path.clone(), inner, row)));
            }
            reached = next;
        }
        let place = |(mut path, table, row): (Path, &Table, usize)| {
            path.push(row * table.width() + self.slot(format));
            let cell = table.get(row, self.slot(format));
            (*cell != Cell::Absent).then_some(Site { owner: self, path })
        };
        reached.into_iter().filter_map(place).collect()
    }
}

/// One cell of an input.
#[derive(Debug, Clone)]
pub(super) struct Site {
    pub(super) owner: Owner,
    pub(super) path: Path,
}

impl Site {
    /// Its row in each loop around it.
    fn rows(&self, format: &Format) -> Vec<usize> {
        let steps = self.owner.scope(format).iter().zip(&self.path[1..]);
        steps.map(|(&repeat, at)| at / format[repeat].width).collect()
    }

    /// A cursor that stands at it.
    pub(super) fn cursor(&self, format: &Format) -> Cursor {
        let mut cursor = Cursor::new(format);
        for (repeat, row) in self.owner.scope(format).iter().zip(self.rows(format)) {
            cursor.rows[repeat.0] = row;
        }
        cursor
    }

    /// How many rows or letters it holds.
    pub(super) fn length(&self, input: &Table) -> usize {
        match &*input.at(&self.path) {
            Cell::Table(table) => table.rows(),
            Cell::Text(text) => text.len(),
            _ => 0,
        }
    }

    pub(super) fn set(&self, input: &mut Table, value: Cell) {
        input.edit_at(&self.path, |cell| *cell = value);
    }
}
