//! Reads an input by its layout, forgivingly. The constraints are checked elsewhere.

use std::ops::Range;

use dashu_int::IBig;

use super::MOST_DIGITS;
use super::cursor::Cursor;
use super::evaluate::{Evaluator, Gap};
use super::expression::{Expr, LoopId, VarId};
use super::flaw::Flaw;
use super::layout::{Format, Kind, LayoutItem, Repetition};
use super::memory::{self, OutOfMemory};
use super::values::{Cell, Decimal, Table};
use crate::text::number::{NumberFault, leading_integer, sign_and_digits};
use crate::text::words::{self, blank_len, is_list_mark};

/// Rows that any input may have, however short its text.
const SPARE_ROWS: u64 = 2_000_000;

/// Each time it has read so many bytes, the reader makes sure of [`HEADROOM`].
const BYTES_BETWEEN_CHECKS: usize = 8 << 10;
/// Enough for the small allocations of that much text: its reals and its inner tables.
const HEADROOM: usize = 4 << 20;

/// A flaw and the bytes that show it.
pub(super) type Located = (Flaw, Range<usize>);

/// Reads as much of `text` as fits the layout, and says what stopped it.
pub(super) fn read(format: &Format, text: &str) -> (Table, Option<Located>) {
    let mut reader = InputReader::new(format, text, None);
    let ending = reader.items(&format.items).and_then(|()| match reader.next_word() {
        Some(word) => Err((Flaw::Surplus, word)),
        None => Ok(()),
    });
    (reader.input, ending.err())
}

/// Where the value at `path` stands in `text`.
pub(super) fn locate(format: &Format, text: &str, path: &[usize]) -> Range<usize> {
    let stopped = InputReader::new(format, text, Some(path)).items(&format.items);
    stopped.err().map_or(0..0, |(_, bytes)| bytes)
}

struct InputReader<'a> {
    format: &'a Format,
    text: &'a str,
    at: usize,
    /// The layout has begun a line, with a value or an array, and not ended it.
    in_line: bool,
    /// How many lines the layout has ended since the last value.
    line_ends: usize,
    input: Table,
    cursor: Cursor,
    /// Rows that may still be made. Rows without values cost no text, so they need a limit.
    rows_left: u64,
    /// How many rows the innermost table should end with; 0 if that is not known.
    expected_rows: usize,
    /// Where in the text to make sure of [`HEADROOM`] next.
    next_check: usize,
    /// Stop at the value with this path.
    sought: Option<&'a [usize]>,
}

impl<'a> InputReader<'a> {
    fn new(format: &'a Format, text: &'a str, sought: Option<&'a [usize]>) -> Self {
        Self {
            format,
            text,
            at: 0,
            in_line: false,
            line_ends: 0,
            input: Table::with_rows(format.width, 1),
            cursor: Cursor::new(format),
            rows_left: SPARE_ROWS + (text.len() * format.loops.len()) as u64,
            expected_rows: 1,
            next_check: BYTES_BETWEEN_CHECKS,
            sought,
        }
    }

    fn next_word(&self) -> Option<Range<usize>> {
        words::next_word(self.text.as_bytes(), self.at)
    }

    fn here(&self) -> Range<usize> {
        self.at..self.at
    }

    fn items(&mut self, items: &'a [LayoutItem]) -> Result<(), Located> {
        for item in items {
            match item {
                LayoutItem::Value(var) => self.value(*var)?,
                LayoutItem::Loop(repeat) => self.repeat(*repeat)?,
                LayoutItem::If { condition, then, otherwise } => {
                    let holds =
                        Evaluator::new(self.format, &self.input, &mut self.cursor).truth(condition);
                    self.items(if holds == Ok(true) { then } else { otherwise })?;
                }
                LayoutItem::EndLine => {
                    self.line_ends += usize::from(std::mem::take(&mut self.in_line))
                }
            }
        }
        Ok(())
    }

    /// How many rows `id` has; `None` if its count was in a branch not taken.
    fn count(&mut self, id: LoopId, count: &Expr) -> Result<Option<usize>, Located> {
        match Evaluator::new(self.format, &self.input, &mut self.cursor).number(count) {
            Err(Gap::Absent) => Ok(None),
            Ok(count) if count.floor() >= IBig::ZERO => {
                Ok(Some(usize::try_from(count.floor()).unwrap_or(usize::MAX)))
            }
            count => {
                let layout = self.format[id].text.clone();
                let count = count.ok().map(|count| count.to_string());
                Err((Flaw::BadCount { layout, count }, self.here()))
            }
        }
    }

    fn repeat(&mut self, id: LoopId) -> Result<(), Located> {
        let repeat = &self.format[id];
        let count = match &repeat.extent {
            Repetition::Count(count) => self.count(id, count)?,
            Repetition::EndOfFile | Repetition::Until(_) => Some(usize::MAX),
        };
        let Some(count) = count else { return Ok(()) };
        self.store(repeat.scope(), repeat.slot, Cell::Table(Table::with_rows(repeat.width, 0)))?;
        // A count that the rest of the text cannot honour is no reason to ask for memory.
        let expected = if count <= (self.text.len() - self.at) / 2 + 1 { count } else { 0 };
        let expected_outside = std::mem::replace(&mut self.expected_rows, expected);
        self.in_line |= repeat.is_inline;
        let is_bulk = self.sought.is_none()
            && self.format.is_worth_bulk(count)
            && !matches!(repeat.extent, Repetition::Until(_));
        let columns = is_bulk.then(|| self.format.integer_columns(id)).flatten();
        let mut row = 0;
        loop {
            if let Some(columns) = &columns {
                row = self.plain_rows(id, columns, row..count)?;
            }
            match &repeat.extent {
                _ if row == count => break,
                Repetition::EndOfFile if self.next_word().is_none() => break,
                Repetition::Until(end) if self.skip_words(end) => break,
                Repetition::Until(end) if self.next_word().is_none() => {
                    return Err((Flaw::MissingEnd { end: end.join(" ") }, self.here()));
                }
                _ => {}
            }
            let too_many = || (Flaw::TooManyRows { layout: repeat.text.clone() }, self.here());
            self.rows_left = self.rows_left.checked_sub(1).ok_or_else(too_many)?;
            self.cursor.rows[id.0] = row;
            self.cursor.table_mut(self.format, &mut self.input, id).push_row();
            self.items(&repeat.body)?;
            row += 1;
        }
        self.expected_rows = expected_outside;
        Ok(())
    }

    /// Reads `rows` for as long as they hold only short integers between plain blanks, and gives
    /// the first that it left.
    fn plain_rows(
        &mut self,
        id: LoopId,
        columns: &[VarId],
        rows: Range<usize>,
    ) -> Result<usize, Located> {
        let (format, bytes) = (self.format, self.text.as_bytes());
        let mut cells: Vec<(usize, i64)> =
            columns.iter().map(|&var| (format[var].slot, 0)).collect();
        let table = self.cursor.table_mut(format, &mut self.input, id);
        let (mut row, mut passed) = (rows.start, self.at);
        'rows: while row < rows.end {
            let mut at = passed;
            for (_, value) in &mut cells {
                while bytes.get(at).is_some_and(u8::is_ascii_whitespace) {
                    at += 1;
                }
                let Some((integer, length)) = leading_integer(&bytes[at..]) else { break 'rows };
                (*value, at) = (integer, at + length);
            }
            table.push_row();
            for &(slot, value) in &cells {
                table.try_set_integer(row, slot, value, self.expected_rows).map_err(refused)?;
            }
            (row, passed) = (row + 1, at);
        }
        if row > rows.start {
            self.rows_left = self.rows_left.saturating_sub((row - rows.start) as u64);
            self.cursor.rows[id.0] = row - 1;
            self.pass_value(passed);
            if let Some(end @ LayoutItem::EndLine) = format[id].body.last() {
                self.items(std::slice::from_ref(end))?;
            }
        }
        Ok(row)
    }

    fn store(&mut self, scope: &[LoopId], slot: usize, cell: Cell) -> Result<(), Located> {
        if self.at >= self.next_check {
            self.next_check = self.at + BYTES_BETWEEN_CHECKS;
            memory::check_room(HEADROOM).map_err(refused)?;
        }
        let (table, row) = self.cursor.row_mut(self.format, &mut self.input, scope);
        table.try_set(row, slot, cell, self.expected_rows).map_err(refused)
    }

    /// Skips `expected` if they are the next words.
    fn skip_words(&mut self, expected: &[String]) -> bool {
        let end = expected.iter().try_fold(self.at, |at, expected| {
            let word = words::next_word(self.text.as_bytes(), at)?;
            let found = &self.text[word.clone()];
            let same_number = || integer(found).is_ok() && integer(found) == integer(expected);
            (found == expected || same_number()).then_some(word.end)
        });
        end.inspect(|&end| self.pass_value(end)).is_some()
    }

    fn pass_value(&mut self, end: usize) {
        (self.at, self.in_line, self.line_ends) = (end, true, 0);
    }

    fn value(&mut self, id: VarId) -> Result<(), Located> {
        let var = &self.format[id];
        let bytes = self.text.as_bytes();
        let span = match var.kind {
            Kind::Integer | Kind::Real => words::next_number(bytes, self.at),
            Kind::Word | Kind::Char => self.next_word(),
            Kind::Line => self.next_line(var.may_be_empty),
        };
        let span = span.ok_or_else(|| (Flaw::Missing { name: self.label(id) }, self.here()))?;
        let word = &self.text[span.clone()];
        let cell = match var.kind {
            Kind::Integer => integer(word).map(Cell::Integer),
            Kind::Real => real(word).map(|real| Cell::Real(Box::new(real))),
            Kind::Char if word.chars().nth(1).is_some() => Err(NumberFault::NotANumber),
            _ if word.is_ascii() => Ok(Cell::Text(
                memory::collected(word.len(), word.bytes().map(char::from)).map_err(refused)?,
            )),
            _ => Ok(Cell::Text(
                memory::collected(word.chars().count(), word.chars()).map_err(refused)?,
            )),
        };
        let wrong =
            |fault| (Flaw::WrongKind { name: self.label(id), kind: var.kind, fault }, span.clone());
        let cell = cell.map_err(wrong)?;
        self.store(&var.scope, var.slot, cell)?;
        if self.sought.is_some_and(|path| *self.input.at(path) != Cell::Absent) {
            // Any flaw would do: `locate` wants only the span.
            return Err((Flaw::Surplus, span));
        }
        let list_mark = !var.kind.is_text() && bytes.get(span.end).is_some_and(is_list_mark);
        self.pass_value(span.end + usize::from(list_mark));
        Ok(())
    }

    /// The rest of this line, or the next one if the layout has ended this one; without the
    /// blanks at its end.
    fn next_line(&self, may_be_empty: bool) -> Option<Range<usize>> {
        let bytes = self.text.as_bytes();
        let line_end =
            |from: usize| from + self.text[from..].find(['\r', '\n']).unwrap_or(bytes.len() - from);
        let mut start = self.at;
        if may_be_empty {
            for _ in 0..self.line_ends {
                let end = line_end(start);
                if words::next_word(&bytes[..end], start).is_some() {
                    break;
                }
                start = end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
                if start >= bytes.len() {
                    return None;
                }
            }
            if start == self.at && start > 0 {
                start += blank_len(&bytes[start..line_end(start)]);
            }
        } else {
            let word = self.next_word()?.start;
            let line_start = self.text[start..word].rfind(['\r', '\n']).map(|end| start + end + 1);
            start = line_start.unwrap_or(if start == 0 { 0 } else { word });
        }
        let line = self.text[start..line_end(start)]
            .trim_end_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
        Some(start..start + line.len())
    }

    fn label(&self, id: VarId) -> String {
        let var = &self.format[id];
        match var.scope.last().filter(|_| var.is_array) {
            Some(array) => format!("{}[{}]", var.name, self.cursor.rows[array.0] + 1),
            None => var.name.clone(),
        }
    }
}

fn refused(_: OutOfMemory) -> Located {
    (Flaw::OutOfMemory, 0..0)
}

pub(super) fn integer(word: &str) -> Result<IBig, NumberFault> {
    if let Ok(small) = word.parse::<i64>() {
        return Ok(small.into());
    }
    let (is_negative, digits) = sign_and_digits(word.as_bytes())?;
    if digits.len() > MOST_DIGITS {
        return Err(NumberFault::TooLarge);
    }
    let size: IBig =
        word[word.len() - digits.len()..].parse().map_err(|_| NumberFault::NotANumber)?;
    Ok(if is_negative { -size } else { size })
}

pub(super) fn real(word: &str) -> Result<Decimal, NumberFault> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(NumberFault::NotANumber);
    }
    Ok(Decimal { digits: integer(&format!("{whole}{fraction}"))?, decimals: fraction.len() })
}
