//! Works out an expression on an input.

mod aggregates;
mod blocks;

use std::borrow::Cow;
use std::ops::Range;

use dashu_base::{Gcd, UnsignedAbs};

use super::Format;
use super::cursor::Cursor;
use super::expression::{Binder, Expr, Function, LoopId, Ref};
use super::number::{self, ArithmeticError, Number};
use super::spelling;
use super::values::{Cell, Path, Table};

/// Steps that an evaluation may always take, whatever the size of its input.
pub(super) const BASE_FUEL: u64 = 20_000_000;
/// Further steps for each cell and character of the input.
const FUEL_PER_CELL: u64 = 10;
/// Enough for 10^1000. Testing a prime takes time cubic in its length.
const MOST_PRIME_BITS: usize = 4096;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Value<'a> {
    Truth(bool),
    Number(Number),
    Text(&'a [char]),
}

/// Why an expression has no value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(super) enum Gap {
    /// It names a value that was not read, or a subscript is out of range.
    #[error("a value is absent")]
    Absent,
    #[error(transparent)]
    Arithmetic(ArithmeticError),
    /// It compares so many combinations of values that the fuel ran out.
    #[error("too many steps")]
    TooCostly,
}

/// A value that a failing constraint looked at.
pub(super) struct Witness {
    pub(super) label: String,
    pub(super) path: Path,
    /// Which character of a word, from 0.
    pub(super) character: Option<usize>,
}

pub(super) struct Evaluator<'a> {
    pub(super) format: &'a Format,
    input: &'a Table,
    pub(super) cursor: &'a mut Cursor,
    pub(super) fuel: u64,
    /// The fuel was taken away because memory ran out.
    pub(super) is_out_of_memory: bool,
    /// When set, collects every value that is looked at.
    pub(super) witnesses: Option<Vec<Witness>>,
    /// One for each aggregate.
    remembered: Vec<Option<Remembered<'a>>>,
}

/// An aggregate's last result.
#[derive(Clone)]
struct Remembered<'a> {
    /// The outer repetition that it was for.
    outer: Vec<Value<'a>>,
    value: Value<'a>,
}

/// Says whether to go on to the next choice.
type Visit<'v, 'a> = &'v mut dyn FnMut(&mut Evaluator<'a>) -> Result<bool, Gap>;

impl<'a> Evaluator<'a> {
    pub(super) fn new(format: &'a Format, input: &'a Table, cursor: &'a mut Cursor) -> Self {
        Self {
            format,
            input,
            cursor,
            fuel: u64::MAX,
            is_out_of_memory: false,
            witnesses: None,
            remembered: Vec::new(),
        }
    }

    pub(super) fn truth(&mut self, expr: &'a Expr) -> Result<bool, Gap> {
        Ok(match expr {
            Expr::Compare(comparison, pair) => {
                comparison.holds(self.value(&pair[0])?.cmp(&self.value(&pair[1])?))
            }
            Expr::Divides(pair) => self.number(&pair[0])?.divides(&self.number(&pair[1])?),
            Expr::InSet(value, members) => {
                let value = self.value(value)?;
                members
                    .iter()
                    .try_fold(false, |found, member| Ok(found || self.value(member)? == value))?
            }
            Expr::InClass(text, class) => {
                let letters = self.spelt(text)?;
                let outsider = class.first_outsider(&letters);
                if let Some(witness) = self.witnesses.as_mut().and_then(|all| all.last_mut())
                    && !self.format.is_digit_test(expr)
                {
                    witness.character = witness.character.or(outsider);
                }
                outsider.is_none()
            }
            Expr::Not(inner) => !self.truth(inner)?,
            Expr::All(parts) => self.all(parts)?,
            Expr::Any(parts) => {
                parts.iter().try_fold(false, |found, part| Ok(found || self.truth(part)?))?
            }
            _ => self.value(expr)? == Value::Truth(true),
        })
    }

    /// Looks past a false part, since a later one may be absent; `y != 0 and x % y == 0` is safe.
    fn all(&mut self, parts: &'a [Expr]) -> Result<bool, Gap> {
        parts.iter().try_fold(true, |so_far, part| match self.truth(part) {
            Err(Gap::Arithmetic(_)) if !so_far => Ok(false),
            truth => Ok(truth? && so_far),
        })
    }

    /// Whether every guard holds; `None` if that depends on a value that is not there.
    pub(super) fn decide(&mut self, guards: &'a [Expr]) -> Option<bool> {
        let mut decided = Some(true);
        for guard in guards {
            match self.truth(guard) {
                Ok(true) => {}
                Ok(false) => return Some(false),
                Err(_) => decided = None,
            }
        }
        decided
    }

    pub(super) fn number(&mut self, expr: &'a Expr) -> Result<Number, Gap> {
        match self.value(expr)? {
            Value::Number(number) => Ok(number),
            _ => Err(Gap::Absent),
        }
    }

    fn text(&mut self, expr: &'a Expr) -> Result<&'a [char], Gap> {
        match self.value(expr)? {
            Value::Text(text) => Ok(text),
            _ => Err(Gap::Absent),
        }
    }

    /// The characters of a text, or the digits of a number's whole part.
    fn spelt(&mut self, expr: &'a Expr) -> Result<Cow<'a, [char]>, Gap> {
        match self.value(expr)? {
            Value::Text(text) => Ok(text.into()),
            Value::Number(number) => Ok(spelling::digits(&number.abs().floor()).into()),
            Value::Truth(_) => Err(Gap::Absent),
        }
    }

    pub(super) fn value(&mut self, expr: &'a Expr) -> Result<Value<'a>, Gap> {
        Ok(Value::Number(match expr {
            Expr::Number(number) => number.clone(),
            Expr::Text(text) => return Ok(Value::Text(text)),
            Expr::Ref(reference) => return self.look_up(reference),
            Expr::Index(index) => self.cursor.indices[index.0].into(),
            Expr::Row(repeat) => (self.cursor.rows[repeat.0] + 1).into(),
            Expr::Arithmetic(operator, pair) => {
                let (left, right) = (self.number(&pair[0])?, self.number(&pair[1])?);
                left.apply(*operator, &right).map_err(Gap::Arithmetic)?
            }
            Expr::Call(function, arguments) => return self.call(*function, arguments),
            Expr::Aggregate(aggregate) => return self.remembered_aggregate(aggregate),
            _ => return self.truth(expr).map(Value::Truth),
        }))
    }

    fn call(&mut self, function: Function, arguments: &'a [Expr]) -> Result<Value<'a>, Gap> {
        let first = &arguments[0];
        let rest = &arguments[1..];
        let mut fold = |combine: fn(Number, Number) -> Number| {
            let start = self.number(first)?;
            rest.iter().try_fold(start, |so_far, next| Ok(combine(so_far, self.number(next)?)))
        };
        Ok(Value::Number(match function {
            Function::Min => fold(Number::min)?,
            Function::Max => fold(Number::max)?,
            Function::Gcd => fold(gcd)?,
            Function::Abs => self.number(first)?.abs(),
            Function::Length => self.text(first)?.len().into(),
            Function::Decimals => {
                match first.as_ref().map(|value| self.cell(value)).transpose()?.as_deref() {
                    Some(Cell::Real(real)) => real.decimals.into(),
                    _ => 0usize.into(),
                }
            }
            Function::Prime => {
                let number = self.number(first)?;
                if number.bits() > MOST_PRIME_BITS {
                    return Err(Gap::Arithmetic(ArithmeticError::TooLarge));
                }
                return Ok(Value::Truth(number.as_whole().is_some_and(number::is_prime)));
            }
            Function::Digits => spelling::digit_count(&self.number(first)?.abs().floor()).into(),
            Function::Words => spelling::words(self.text(first)?).count().into(),
            Function::Longest | Function::Shortest => {
                let lengths = spelling::words(self.text(first)?).map(<[char]>::len);
                let end = if function == Function::Longest { lengths.max() } else { lengths.min() };
                end.ok_or(Gap::Absent)?.into()
            }
            Function::Square => {
                let number = self.number(first)?;
                return Ok(Value::Truth(number.as_whole().is_some_and(spelling::is_square)));
            }
            Function::Palindrome => {
                return Ok(Value::Truth(spelling::is_palindrome(&self.spelt(first)?)));
            }
            Function::Balanced => {
                return Ok(Value::Truth(spelling::is_balanced(self.text(first)?)));
            }
            Function::Spaced => return Ok(Value::Truth(spelling::is_spaced(self.text(first)?))),
        }))
    }

    fn look_up(&mut self, reference: &'a Ref) -> Result<Value<'a>, Gap> {
        let character = reference.character.as_ref().map(|at| self.subscript(at)).transpose()?;
        match (self.cell(reference)?, character) {
            (Cow::Owned(Cell::Integer(whole)), _) => Ok(Value::Number(Number::Whole(whole))),
            (Cow::Borrowed(Cell::Text(text)), None) => Ok(Value::Text(text)),
            (Cow::Borrowed(Cell::Text(text)), Some(at)) => {
                if let Some(witness) = self.witnesses.as_mut().and_then(|all| all.last_mut()) {
                    witness.character = Some(at);
                }
                text.get(at..=at).map(Value::Text).ok_or(Gap::Absent)
            }
            (cell, _) => cell.number().map(Value::Number).ok_or(Gap::Absent),
        }
    }

    /// A subscript's place, from 0.
    pub(super) fn subscript(&mut self, expr: &'a Expr) -> Result<usize, Gap> {
        let from_one = match expr {
            Expr::Index(index) => usize::try_from(self.cursor.indices[index.0]).ok(),
            _ => usize::try_from(self.number(expr)?.floor()).ok(),
        };
        from_one.and_then(|place| place.checked_sub(1)).ok_or(Gap::Absent)
    }

    /// The cell that `reference` names, whichever character it picks.
    fn cell(&mut self, reference: &'a Ref) -> Result<Cow<'a, Cell>, Gap> {
        let var = &self.format[reference.var];
        let mut path = self.witnesses.is_some().then(Path::new);
        let (table, row) = self.descend(&var.scope, reference, path.as_mut())?;
        let cell = table.get(row, var.slot);
        if matches!(*cell, Cell::Absent) {
            return Err(Gap::Absent);
        }
        if let (Some(witnesses), Some(mut path)) = (&mut self.witnesses, path) {
            path.push(row * table.width() + var.slot);
            let label =
                if var.is_array { format!("{}[{}]", var.name, row + 1) } else { var.name.clone() };
            witnesses.push(Witness { label, path, character: None });
        }
        Ok(cell)
    }

    /// Enters `loops`, the start of the scope of `reference`: the table reached, and its chosen row.
    fn descend(
        &mut self,
        loops: &[LoopId],
        reference: &'a Ref,
        mut path: Option<&mut Path>,
    ) -> Result<(&'a Table, usize), Gap> {
        let unsubscripted = reference.current_loops(self.format).len();
        let mut table = self.input;
        let mut row = 0;
        for (depth, &repeat) in loops.iter().enumerate() {
            let slot = self.format[repeat].slot;
            path.iter_mut().for_each(|path| path.push(row * table.width() + slot));
            table = table.inner(row, slot).ok_or(Gap::Absent)?;
            row = match depth.checked_sub(unsubscripted) {
                Some(subscript) => self.subscript(&reference.subscripts[subscript])?,
                None => self.cursor.rows[repeat.0],
            };
            if row >= table.rows() {
                return Err(Gap::Absent);
            }
        }
        Ok((table, row))
    }

    /// How many rows `repeat` has in the current repetition of the loops around it.
    pub(super) fn rows(&self, repeat: LoopId) -> Option<usize> {
        let mut table = self.input;
        let mut row = 0;
        for &step in &self.format[repeat].path {
            table = table.inner(row, self.format[step].slot)?;
            row = self.cursor.rows[step.0];
        }
        Some(table.rows())
    }

    /// How many values subscript number `dimension` of `anchor` can take.
    fn extent(&mut self, anchor: &'a Ref, dimension: usize) -> Option<usize> {
        let var = &self.format[anchor.var];
        let (table, row) = self.descend(&var.scope[..dimension], anchor, None).ok()?;
        let slot = var.scope.get(dimension).map_or(var.slot, |&repeat| self.format[repeat].slot);
        match &*table.get(row, slot) {
            Cell::Table(inner) => Some(inner.rows()),
            Cell::Text(text) => Some(text.len()),
            _ => None,
        }
    }

    /// Visits every choice of `binders`. If `visit` stops early, returns false and leaves the
    /// cursor at that choice.
    pub(super) fn for_each(
        &mut self,
        binders: &'a [Binder],
        visit: Visit<'_, 'a>,
    ) -> Result<bool, Gap> {
        // Charged at every level, since an empty innermost loop visits nothing.
        self.fuel = self.fuel.checked_sub(1).ok_or(Gap::TooCostly)?;
        let Some((binder, rest)) = binders.split_first() else { return visit(self) };
        for choice in self.choices(binder) {
            self.choose(binder, choice);
            if !self.for_each(rest, visit)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn choices(&mut self, binder: &'a Binder) -> Range<i64> {
        let length = self.length(binder).unwrap_or(0) as i64;
        match binder {
            Binder::Loop(_) => 0..length,
            Binder::Index { offset: Some(offset), .. } => 1 - offset..length + 1 - offset,
            // Wide enough for `a[n + 1 - i]`, `a[i + k]` and `a[i / 2]`.
            Binder::Index { offset: None, .. } => -length..2 * length + 2,
        }
    }

    /// How many rows or letters `binder` runs over; `None` if they were not read.
    fn length(&mut self, binder: &'a Binder) -> Option<usize> {
        match binder {
            Binder::Loop(repeat) => self.rows(*repeat),
            Binder::Index { anchor, dimension, .. } => self.extent(anchor, *dimension),
        }
    }

    fn choose(&mut self, binder: &Binder, choice: i64) {
        match binder {
            Binder::Loop(repeat) => self.cursor.rows[repeat.0] = choice as usize,
            Binder::Index { index, .. } => self.cursor.indices[index.0] = choice,
        }
    }
}

/// The steps that one clause may take on `input`.
pub(super) fn fuel_for(input: &Table) -> u64 {
    BASE_FUEL + FUEL_PER_CELL * input.size()
}

fn gcd(a: Number, b: Number) -> Number {
    let (a, b) = (a.floor().unsigned_abs(), b.floor().unsigned_abs());
    // `Gcd::gcd` panics on two zeros.
    Number::Whole(if a.is_zero() { b } else { a.gcd(b) }.into())
}
