//! Makes one part of a finished input repeat another.
//!
//! Two large parts that were drawn apart have nothing in common, so every search fails, no words
//! are anagrams, and a program that always says "no" is right.

use super::random::Random;
use super::{Generated, Generator};
use crate::format::analysis::patterns::Quantity;
use crate::format::expression::{LoopId, VarId};
use crate::format::layout::Kind;
use crate::format::number::Number;
use crate::format::values::Cell;
use crate::format::{Format, Table};

#[derive(Clone, Copy)]
struct Echo {
    source: VarId,
    target: VarId,
    /// How many loops are around both.
    depth: usize,
}

impl Generator<'_> {
    /// Whether [`super::Recipe::has_echo`] can change anything.
    pub(crate) fn has_echoes(&self) -> bool {
        self.echoes().next().is_some()
    }

    /// An echo that would make the input invalid is left out.
    pub(super) fn echoed(
        &self,
        mut made: Generated,
        seed: u64,
        filter: &dyn Fn(&str) -> bool,
    ) -> Generated {
        let format = self.format;
        let mut random = Random::new(seed.rotate_left(32));
        for echo in self.echoes() {
            let mut input = made.input.clone();
            echo.apply(format, &mut input, &mut random);
            let text = format.write(&input);
            if format.first_breach(&input, true).is_none()
                && format.accept(&text).as_ref() == Some(&input)
                && filter(&text)
            {
                (made.input, made.text) = (input, text);
            }
        }
        made
    }

    /// For each variable, the first that it can repeat.
    fn echoes(&self) -> impl Iterator<Item = Echo> {
        let first = |target| self.format.var_ids().find_map(|source| self.echo(source, target));
        self.format.var_ids().filter_map(first)
    }

    fn echo(&self, source: VarId, target: VarId) -> Option<Echo> {
        let (from, to) = (&self.format[source], &self.format[target]);
        let depth = from.scope.iter().zip(&to.scope).take_while(|(a, b)| a == b).count();
        let is_list = from.scope.len() > depth;
        // The value to look for may come before its list.
        let is_in_order = source < target || is_list && to.scope.len() == depth;
        let range = |var| {
            let quantity = Quantity::Value(var);
            (!self.blueprint.rules.is_size(quantity)).then(|| self.range(quantity).0)
        };
        let is_alike = || match (from.kind, to.kind) {
            (Kind::Integer, Kind::Integer) => {
                is_list && range(source).is_some_and(|own| Some(own) == range(target))
            }
            (Kind::Word | Kind::Line, Kind::Word | Kind::Line) => true,
            _ => false,
        };
        (is_in_order && is_alike()).then_some(Echo { source, target, depth })
    }
}

impl Echo {
    fn apply(self, format: &Format, input: &mut Table, random: &mut Random) {
        let around = &format[self.source].scope[..self.depth];
        let is_list = format[self.source].scope.len() > self.depth;
        each_row(format, around, input, 0, &mut |table, row| {
            let from = self.cells(format, self.source, table, row);
            let mut own = self.cells(format, self.target, table, row);
            match &from[..] {
                [] => {}
                [Cell::Text(letters)] if !is_list => {
                    let is_word = format[self.target].kind == Kind::Word;
                    own.iter_mut().for_each(|cell| respell(cell, letters, is_word, random));
                }
                _ => {
                    let was_sorted = own.is_sorted_by_key(rank);
                    repeat(&from, &mut own, random);
                    if was_sorted {
                        own.sort_by_cached_key(rank);
                    }
                }
            }
            let (target, mut own) = (&format[self.target], own.into_iter());
            each_row(format, &target.scope[self.depth..], table, row, &mut |table, row| {
                if *table.get(row, target.slot) != Cell::Absent {
                    table.set(row, target.slot, own.next().unwrap_or_default());
                }
            });
        });
    }

    /// The values that `var` has inside one row of the loops around both.
    fn cells(self, format: &Format, var: VarId, table: &mut Table, row: usize) -> Vec<Cell> {
        let mut cells = Vec::new();
        each_row(format, &format[var].scope[self.depth..], table, row, &mut |table, row| {
            cells.push(table.get(row, format[var].slot).into_owned());
        });
        cells.retain(|cell| *cell != Cell::Absent);
        cells
    }
}

fn each_row(
    format: &Format,
    loops: &[LoopId],
    table: &mut Table,
    row: usize,
    visit: &mut dyn FnMut(&mut Table, usize),
) {
    let Some((&first, rest)) = loops.split_first() else { return visit(table, row) };
    if let Some(Cell::Table(inner)) = table.unpacked_mut(row, format[first].slot) {
        (0..inner.rows()).for_each(|row| each_row(format, rest, inner, row, visit));
    }
}

fn rank(cell: &Cell) -> (Option<Number>, Vec<char>) {
    (cell.number(), if let Cell::Text(letters) = cell { letters.clone() } else { Vec::new() })
}

fn respell(cell: &mut Cell, from: &[char], is_word: bool, random: &mut Random) {
    let Cell::Text(letters) = cell else { return };
    if is_word && from.contains(&' ') {
        // One of a sentence's words: the one around a random place.
        let (before, after) = from.split_at(random.below(from.len()));
        let start = before.iter().rposition(|&it| it == ' ').map_or(0, |at| at + 1);
        let length = after.iter().position(|&it| it == ' ').unwrap_or(after.len());
        if start < before.len() + length {
            *letters = from[start..before.len() + length].to_vec();
        }
    } else if !from.is_empty() {
        repeat(from, letters, random);
    }
}

/// Turns `own` into a stretch of `from`, shuffled or not, or takes half of its elements from there.
/// Now and then one element stays, which makes a near miss. `from` is not empty.
fn repeat<T: Clone>(from: &[T], own: &mut [T], random: &mut Random) {
    let start = match from.len().saturating_sub(own.len()) {
        0 if random.chance(50) => random.below(from.len()),
        spare => random.below(spare + 1),
    };
    let mut stretch: Vec<&T> =
        (start..start + own.len()).map(|at| &from[at % from.len()]).collect();
    if random.chance(60) {
        random.shuffle(&mut stretch);
    }
    let share = random.pick(&[50, 100, 100, 100]);
    let spared = random.chance(20).then(|| random.below(own.len()));
    for (at, (element, repeated)) in own.iter_mut().zip(stretch).enumerate() {
        if spared != Some(at) && random.chance(share) {
            element.clone_from(repeated);
        }
    }
}
