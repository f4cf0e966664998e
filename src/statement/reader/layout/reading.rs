//! One way to read a part of the input, with its cost: how far it strays from the words.

use super::sketch::{self, Field, Part};
use crate::format::Kind;
use crate::statement::reader::claims::ranges::Ranges;
use crate::statement::reader::formula::Term;

/// How many of the latest numbers are tried as a count.
pub(super) const MOST_COUNTS: usize = 4;
/// The number of a row, in a count such as that of "linia i conține n - i numere".
pub(super) const ROW: &str = "i";

#[derive(Clone)]
pub(super) struct Reading {
    pub(super) cost: u32,
    pub(super) parts: Vec<Part>,
}

impl Reading {
    pub(super) fn line(cost: u32, fields: Vec<Field>) -> Self {
        Self { cost, parts: vec![Part::Line(fields)] }
    }

    pub(super) fn rows(cost: u32, head: &Term, fields: Vec<Field>) -> Self {
        Self::line(cost, fields).repeated(head)
    }

    pub(super) fn repeated(self, head: &Term) -> Self {
        let fields = sketch::fields(&self.parts);
        let is_numbered = fields.iter().any(|it| it.is_counted_by(ROW))
            && fields.iter().all(|it| it.field.name != ROW);
        Self {
            parts: vec![Part::Repeat { head: head.clone(), is_numbered, body: self.parts }],
            ..self
        }
    }

    /// How many values its first line has, if `counts` settle that and the line is not empty.
    pub(super) fn width(&self, counts: &Ranges) -> Option<usize> {
        let first = match self.parts.first()? {
            Part::Repeat { body, .. } => body.first()?,
            line => line,
        };
        let Part::Line(fields) = first else { return None };
        let width = |field: &Field| {
            let (least, most) = field.count.as_ref().map_or((1.0, 1.0), |it| counts.of_term(it));
            (field.kind != Kind::Line && least == most && least > 0.0).then_some(least)
        };
        fields.iter().map(width).sum::<Option<f64>>().map(|width| width as usize)
    }

    /// How many times its first line comes at least, as far as `counts` tell.
    pub(super) fn fewest_rows(&self, counts: &Ranges) -> f64 {
        match self.parts.first() {
            Some(Part::Repeat { head, .. }) => counts.of_term(head).0.max(0.0),
            _ => 1.0,
        }
    }

    /// Whether it is rows that are all laid out alike.
    pub(super) fn is_table(&self) -> bool {
        matches!(&self.parts[..], [Part::Repeat { body, .. }] if matches!(body[..], [Part::Line(_)]))
    }

    pub(super) fn dearer(self, more: u32) -> Self {
        Self { cost: self.cost + more, ..self }
    }

    /// Rows of 1, 2, 3 values and so on.
    pub(super) fn triangle(cost: u32, rows: &Term, row: &Field) -> Self {
        Self::rows(cost, rows, vec![Field { count: Some(Term::name(ROW)), ..row.clone() }])
    }

    pub(super) fn nothing(cost: u32) -> Self {
        Self { cost, parts: vec![] }
    }
}
