//! What the rest of ciur asks of a format, besides checking and making inputs.

use std::borrow::Cow;

use super::expression::{AggregateKind, Expr, Function, LoopId, Property};
use super::layout::{Format, LayoutItem, Repetition};
use super::values::{Cell, Table};

impl Format {
    /// This format without its presumed constraints: what an input made by someone else must keep.
    pub(crate) fn known(&self) -> Self {
        let mut known = self.clone();
        known.clauses.retain(|clause| !self.constraints[clause.constraint].is_presumed);
        known
    }

    pub(crate) fn presumes(&self) -> bool {
        self.has_presume
    }

    /// Whether it uses anything that a problem folder of version 1 may not.
    pub(crate) fn needs_version_2(&self) -> bool {
        let tests = self.clauses.iter().flat_map(|it| it.guards.iter().chain([&it.test]));
        let all = tests.chain(self.steering(&self.items));
        self.has_presume || all.flat_map(Expr::descendants).any(|part| !self.is_in_version_1(part))
    }

    fn is_in_version_1(&self, expr: &Expr) -> bool {
        use {Function::*, Property::*};
        match expr {
            Expr::Call(function, _) => {
                matches!(function, Length | Decimals | Abs | Min | Max | Gcd | Prime)
            }
            Expr::Aggregate(over) => match over.kind {
                AggregateKind::Property(property) => {
                    matches!(
                        property,
                        Ordered(_) | Distinct | Permutation | Tree | Simple | Connected
                    )
                }
                _ => true,
            },
            _ => !self.is_digit_test(expr),
        }
    }

    /// Whether `expr` is `x in "1-9"` on a number.
    pub(super) fn is_digit_test(&self, expr: &Expr) -> bool {
        let Expr::InClass(tested, _) = expr else { return false };
        match &**tested {
            Expr::Ref(value) => !self[value.var].kind.is_text(),
            other => !matches!(other, Expr::Text(_)),
        }
    }

    /// The counts and conditions among `items`, at any depth.
    pub(super) fn steering<'a>(&'a self, items: &'a [LayoutItem]) -> Vec<&'a Expr> {
        let of_item = |item: &'a LayoutItem| match item {
            LayoutItem::Loop(id) => {
                let mut found = self.steering(&self[*id].body);
                found.extend(self.count_of(*id));
                found
            }
            LayoutItem::If { condition, then, otherwise } => {
                [vec![condition], self.steering(then), self.steering(otherwise)].concat()
            }
            LayoutItem::Value(_) | LayoutItem::EndLine => vec![],
        };
        items.iter().flat_map(of_item).collect()
    }

    pub(super) fn count_of(&self, repeat: LoopId) -> Option<&Expr> {
        if let Repetition::Count(count) = &self[repeat].extent { Some(count) } else { None }
    }

    /// Every value of `input` that was read under `name`. Those of one declaration are in the
    /// order of the file.
    pub(crate) fn values_of(&self, input: &Table, name: &str) -> Vec<String> {
        let spelt = self.cells_of(input, name).into_iter().map(|cell| {
            let mut text = String::new();
            cell.write_to(&mut text);
            text
        });
        spelt.collect()
    }

    pub(super) fn cells_of<'t>(&self, input: &'t Table, name: &str) -> Vec<Cow<'t, Cell>> {
        let mut cells = Vec::new();
        for var in self.vars.iter().filter(|var| var.name == name) {
            let tables = var.scope.iter().fold(vec![input], |tables, &repeat| {
                let slot = self[repeat].slot;
                let inner = tables.into_iter().flat_map(|table| {
                    (0..table.rows()).filter_map(move |row| table.inner(row, slot))
                });
                inner.collect()
            });
            for table in tables {
                let column = (0..table.rows()).map(|row| table.get(row, var.slot));
                cells.extend(column.filter(|cell| **cell != Cell::Absent));
            }
        }
        cells
    }

    /// Whether `text` fits the layout and keeps `rule`, whatever else it breaks.
    pub(crate) fn keeps(&self, rule: &str, text: &str) -> bool {
        self.layout().with_constraint(rule).is_ok_and(|format| format.accept(text).is_some())
    }

    /// This format without any constraint.
    pub(crate) fn layout(&self) -> Self {
        Self { clauses: Vec::new(), ..self.clone() }
    }
}
