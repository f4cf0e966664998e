//! Works out sums, counts, extremes and properties over the elements of a column.

use super::{Evaluator, Gap, Remembered, Value};
use crate::format::cursor::Cursor;
use crate::format::expression::{Aggregate, AggregateKind, Binder, Expr, Property};
use crate::format::number::{Number, Operator};
use crate::format::properties::PropertyCheck;

impl<'a> Evaluator<'a> {
    /// Keeps `x <= sum(x)` linear.
    pub(super) fn remembered_aggregate(
        &mut self,
        aggregate: &'a Aggregate,
    ) -> Result<Value<'a>, Gap> {
        let outer =
            aggregate.outer.iter().map(|outer| self.value(outer)).collect::<Result<Vec<_>, _>>()?;
        self.remembered.resize(self.format.aggregate_count, None);
        if let Some(last) = &self.remembered[aggregate.id]
            && last.outer == outer
            && self.witnesses.is_none()
        {
            return Ok(last.value.clone());
        }
        let rows = self.cursor.rows.clone();
        let witnesses = self.witnesses.take();
        let result = self.aggregate(aggregate);
        self.witnesses = witnesses;
        if self.witnesses.is_some()
            && let Ok((_, Some(culprit))) = &result
        {
            self.cursor.clone_from(culprit);
            aggregate.arguments.iter().for_each(|argument| _ = self.value(argument));
        }
        self.cursor.rows = rows;
        let (value, _) = result?;
        self.remembered[aggregate.id] = Some(Remembered { outer, value: value.clone() });
        Ok(value)
    }

    /// An aggregate's value, and the element to point at: the one that breaks a property, or else
    /// the last.
    fn aggregate(&mut self, aggregate: &'a Aggregate) -> Result<(Value<'a>, Option<Cursor>), Gap> {
        let Aggregate { kind, arguments, nodes, binders, .. } = aggregate;
        let rows = self.length(&binders[0]).ok_or(Gap::Absent)?;
        let nodes = match kind {
            AggregateKind::Property(Property::AdjacencyMatrix) => Some(rows.into()),
            _ => nodes.as_ref().map(|nodes| self.number(nodes)).transpose()?,
        };
        let mut checker = match kind {
            AggregateKind::Property(property) => {
                let mut length = 0;
                self.for_each_block(binders, &mut |this, block| {
                    if this.columns(&arguments[..1], block).is_some() {
                        length += block.len();
                        this.pass(block);
                        return Ok(true);
                    }
                    this.for_each_in(block, &mut |this| {
                        length += usize::from(this.value(&arguments[0]).is_ok());
                        Ok(true)
                    })
                })?;
                Some(PropertyCheck::new(*property, length, nodes).map_err(|_| self.starved())?)
            }
            _ => None,
        };
        let mut total =
            matches!(kind, AggregateKind::Sum | AggregateKind::Count).then(|| Number::from(0i64));
        let mut element = Vec::new();
        let mut any = false;
        let unbroken = self.for_each_block(binders, &mut |this, block| {
            let (columns, mut row) = (this.columns(arguments, block), 0);
            let accepted = checker.as_mut().zip(columns.as_ref());
            let accepted = accepted.map_or(0, |(checker, columns)| checker.accept_edges(columns));
            this.for_each_in(block, &mut |this| {
                if row < accepted {
                    (any, row) = (true, row + 1);
                    return Ok(true);
                }
                element.clear();
                for (place, argument) in arguments.iter().enumerate() {
                    let known = columns.as_ref().map(|all| Value::Number(all[place][row].into()));
                    match known.map_or_else(|| this.value(argument), Ok) {
                        Err(Gap::Absent) => return Ok(true),
                        value => element.push(value?),
                    }
                }
                (any, row) = (true, row + 1);
                if let Some(checker) = &mut checker {
                    return checker.accepts(&element).map_err(|_| this.starved());
                }
                total = Some(accumulate(*kind, total.take(), element.remove(0))?);
                Ok(true)
            })
        })?;
        let value = match checker {
            Some(_) if !unbroken => Value::Truth(false),
            Some(checker) => {
                let culprit = checker.late_culprit().map_err(|_| self.starved())?;
                if let Some(culprit) = culprit {
                    self.go_to_element(binders, arguments, culprit)?;
                }
                Value::Truth(culprit.is_none() && checker.is_complete())
            }
            None => Value::Number(total.ok_or(Gap::Absent)?),
        };
        Ok((value, any.then(|| self.cursor.clone())))
    }

    /// Leaves the cursor at the element that has `before` others ahead of it.
    fn go_to_element(
        &mut self,
        binders: &'a [Binder],
        arguments: &'a [Expr],
        before: usize,
    ) -> Result<(), Gap> {
        let mut seen = 0;
        let visited = self.for_each(binders, &mut |this| {
            seen += usize::from(arguments.iter().all(|argument| this.value(argument).is_ok()));
            Ok(seen <= before)
        });
        visited.map(drop)
    }

    /// Gives up for want of memory.
    fn starved(&mut self) -> Gap {
        self.is_out_of_memory = true;
        self.fuel = 0;
        Gap::TooCostly
    }
}

fn accumulate(kind: AggregateKind, total: Option<Number>, element: Value) -> Result<Number, Gap> {
    let term = match (kind, element) {
        (AggregateKind::Count, element) => i64::from(element != Value::Truth(false)).into(),
        (_, Value::Number(number)) => number,
        _ => return Err(Gap::Absent),
    };
    match (kind, total) {
        (_, None) => Ok(term),
        (AggregateKind::Min, Some(total)) => Ok(total.min(term)),
        (AggregateKind::Max, Some(total)) => Ok(total.max(term)),
        (_, Some(total)) => total.apply(Operator::Add, &term).map_err(Gap::Arithmetic),
    }
}
