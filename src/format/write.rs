//! Writes an input in the exact layout of its format.

use std::fmt::Write;

use dashu_base::UnsignedAbs;
use dashu_int::IBig;

use super::cursor::Cursor;
use super::evaluate::Evaluator;
use super::layout::{Format, LayoutItem, Repetition};
use super::values::{Cell, Decimal, Table};

impl Format {
    /// The text of `input`. Each loop gets the rows that its table has, whatever its count says.
    pub(crate) fn write(&self, input: &Table) -> String {
        self.append(String::new(), input)
    }

    /// `text`, and then that of `input`.
    pub(super) fn append(&self, text: String, input: &Table) -> String {
        let mut cursor = Cursor::new(self);
        let evaluator = Evaluator::new(self, input, &mut cursor);
        let mut writer = Writer { evaluator, text, line: LineState::Ended };
        writer.items(&self.items, input, 0);
        writer.text
    }
}

#[derive(PartialEq)]
enum LineState {
    Ended,
    /// Begun by an array that has had no element.
    Empty,
    HasValues,
}

struct Writer<'a> {
    evaluator: Evaluator<'a>,
    text: String,
    line: LineState,
}

impl<'a> Writer<'a> {
    fn items(&mut self, items: &'a [LayoutItem], table: &Table, row: usize) {
        let format = self.evaluator.format;
        for item in items {
            match item {
                LayoutItem::Value(var) => {
                    self.start_value();
                    let slot = format[*var].slot;
                    match table.packed(row, slot) {
                        Some(integer) => self.text += itoa::Buffer::new().format(integer),
                        None => table.get(row, slot).write_to(&mut self.text),
                    }
                }
                LayoutItem::Loop(id) => {
                    let repeat = &format[*id];
                    let Some(inner) = table.inner(row, repeat.slot) else { continue };
                    if repeat.is_inline && self.line == LineState::Ended {
                        self.line = LineState::Empty;
                    }
                    for index in 0..inner.rows() {
                        self.evaluator.cursor.rows[id.0] = index;
                        self.items(&repeat.body, inner, index);
                    }
                    if let Repetition::Until(end) = &repeat.extent {
                        self.start_value();
                        self.text += &end.join(" ");
                    }
                }
                LayoutItem::If { condition, then, otherwise } => {
                    let holds = self.evaluator.truth(condition) == Ok(true);
                    self.items(if holds { then } else { otherwise }, table, row);
                }
                LayoutItem::EndLine if self.line == LineState::Ended => {}
                LayoutItem::EndLine => {
                    self.text.push('\n');
                    self.line = LineState::Ended;
                }
            }
        }
    }

    fn start_value(&mut self) {
        if std::mem::replace(&mut self.line, LineState::HasValues) == LineState::HasValues {
            self.text.push(' ');
        }
    }
}

impl Cell {
    pub(super) fn write_to(&self, text: &mut String) {
        match self {
            Self::Integer(whole) => match i64::try_from(whole) {
                Ok(small) => *text += itoa::Buffer::new().format(small),
                Err(_) => _ = write!(text, "{whole}"),
            },
            Self::Real(real) => {
                let Decimal { digits, decimals } = &**real;
                let padded = digits.unsigned_abs().to_string();
                let padded = "0".repeat((decimals + 1).saturating_sub(padded.len())) + &padded;
                let (whole, fraction) = padded.split_at(padded.len() - decimals);
                let sign = if *digits < IBig::ZERO { "-" } else { "" };
                let point = if fraction.is_empty() { "" } else { "." };
                text.extend([sign, whole, point, fraction]);
            }
            Self::Text(letters) if letters.iter().fold(0, |all, &it| all | it as u32) < 0x80 => {
                let bytes: Vec<u8> = letters.iter().map(|&it| it as u8).collect();
                *text += str::from_utf8(&bytes).expect("ASCII is UTF-8");
            }
            Self::Text(letters) => text.extend(letters),
            Self::Absent | Self::Table(_) => {}
        }
    }
}
