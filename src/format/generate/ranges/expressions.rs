//! The range of an expression in which some values are chosen and others are still to come.

use super::LookAhead;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::{self, Quantity};
use crate::format::expression::{Aggregate, Expr, Function, LoopId, Ref};
use crate::format::generate::build::Attempt;
use crate::format::generate::state::WhichRow;
use crate::format::number::{Number, Operator};

impl<'a> Attempt<'a, '_> {
    /// The values that `expr` can have; `None` if it names one that will not be there.
    pub(super) fn interval(&mut self, expr: &'a Expr, search: &mut LookAhead) -> Option<Interval> {
        if let Some((quantity, value)) = patterns::quantity(self.format, expr) {
            return self.known_or_possible(expr, quantity, value, search);
        }
        Some(match expr {
            Expr::Number(number) => Interval::point(number.clone()),
            Expr::Arithmetic(Operator::Multiply, pair) if pair[0] == pair[1] => self
                .interval(&pair[0], search)?
                .apply(Operator::Power, &Interval::point(2i64.into())),
            Expr::Arithmetic(operator, pair) => {
                self.interval(&pair[0], search)?.apply(*operator, &self.interval(&pair[1], search)?)
            }
            Expr::Call(Function::Abs, value) => self.interval(&value[0], search)?.abs(),
            Expr::Call(function @ (Function::Min | Function::Max), parts) => {
                let parts = parts
                    .iter()
                    .map(|part| self.interval(part, search))
                    .collect::<Option<Vec<_>>>()?;
                if *function == Function::Max {
                    Interval::largest(parts)
                } else {
                    Interval::smallest(parts)
                }
            }
            Expr::Aggregate(over) => {
                self.total(expr, over).map(Interval::point).unwrap_or_default()
            }
            _ if self.is_addressable(expr, search) => {
                self.evaluator().number(expr).map(Interval::point).unwrap_or_default()
            }
            Expr::Index(_) | Expr::Row(_) => Interval::at_least(1),
            _ => Interval::default(),
        })
    }

    fn known_or_possible(
        &mut self,
        expr: &'a Expr,
        quantity: Quantity,
        value: Option<&'a Ref>,
        search: &mut LookAhead,
    ) -> Option<Interval> {
        let Some(value) = value else {
            let Quantity::Rows(repeat) = quantity else { return None };
            return Some(match self.evaluator().rows(repeat) {
                Some(rows) => Interval::point(rows.into()),
                None => self.possible(quantity, search),
            });
        };
        let is_addressable = self.is_addressable(expr, search);
        if is_addressable && let Ok(known) = self.evaluator().number(expr) {
            return Some(Interval::point(known));
        }
        let is_neighbour = is_addressable
            && !value.subscripts.is_empty()
            && search.waiting.first() == Some(&quantity);
        if is_neighbour || self.holds(&self.format[value.var].guards, search) == Some(false) {
            return None;
        }
        let is_finished = self.format[value.var]
            .scope
            .last()
            .is_some_and(|repeat| self.loops[repeat.0].is_finished);
        match (quantity, &self.vars[value.var.0].seen) {
            // A bound by every element of a finished column is a bound by its tightest: the ends
            // swap.
            (Quantity::Value(_), Some((least, most)))
                if is_finished && !is_addressable && search.place == WhichRow::Here =>
            {
                Some(Interval { low: Some(most.clone()), high: Some(least.clone()) })
            }
            _ => Some(self.possible(quantity, search)),
        }
    }

    /// The value of an aggregate over loops that are finished.
    fn total(&mut self, expr: &'a Expr, over: &Aggregate) -> Option<Number> {
        let is_settled = |repeat: &LoopId| {
            self.loops[repeat.0].is_finished || over.outer.contains(&Expr::Row(*repeat))
        };
        let is_finished = |value: &Ref| self.format[value.var].scope.iter().all(is_settled);
        let is_fixed = over
            .outer
            .iter()
            .all(|outer| matches!(outer, Expr::Row(repeat) if self.loops[repeat.0].is_running));
        if !is_fixed || !expr.refs().all(is_finished) {
            return None;
        }
        let rows: Vec<_> = over
            .outer
            .iter()
            .map(|outer| match outer {
                Expr::Row(repeat) => (self.loops[repeat.0].entries, self.cursor.rows[repeat.0]),
                _ => (0, 0),
            })
            .collect();
        if self.totals.get(&over.id).is_none_or(|(known, _)| *known != rows) {
            let total = self.evaluator().number(expr).ok()?;
            self.totals.insert(over.id, (rows, total));
        }
        Some(self.totals[&over.id].1.clone())
    }
}
