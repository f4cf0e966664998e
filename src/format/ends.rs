//! The constant ends of a format's bounds, and whether an input has a value at them.

use super::cursor::Cursor;
use super::evaluate::{Evaluator, fuel_for};
use super::expression::{Comparison, Constraint, Expr};
use super::layout::Format;
use super::number::{Number, Operator};
use super::values::Table;

/// The `1` or the `10^5` of `1 <= n <= 10^5`.
#[derive(Debug, Clone)]
pub(crate) struct End {
    pub(crate) constraint: Constraint,
    /// The last value that the bound allows.
    pub(crate) value: String,
    clause: usize,
    /// Holds for a value at this end.
    touch: Expr,
}

impl Format {
    pub(crate) fn ends(&self) -> Vec<End> {
        let mut ends = Vec::new();
        for (at, clause) in self.clauses.iter().enumerate() {
            ends.extend(clause.parts().into_iter().filter_map(end_of).map(|(touch, value)| End {
                constraint: self.constraints[clause.constraint].clone(),
                value: value.to_string(),
                clause: at,
                touch,
            }));
        }
        ends
    }

    /// Whether `input` has a value at `end`, which is one of this format's.
    pub(crate) fn reaches(&self, input: &Table, end: &End) -> bool {
        let clause = &self.clauses[end.clause];
        let mut cursor = Cursor::new(self);
        let mut evaluator = Evaluator::new(self, input, &mut cursor);
        evaluator.fuel = fuel_for(input);
        let never = evaluator.for_each(&clause.binders, &mut |evaluator| {
            let applies = evaluator.decide(&clause.guards) == Some(true);
            Ok(!applies || evaluator.truth(&end.touch) != Ok(true))
        });
        never == Ok(false)
    }
}

/// If `test` compares something with a constant: what holds at that end, and the value there.
fn end_of(test: &Expr) -> Option<(Expr, Number)> {
    let Expr::Compare(comparison, pair) = test else { return None };
    let (comparison, subject, bound) = match (constant(&pair[0]), constant(&pair[1])) {
        (None, Some(bound)) => (*comparison, &pair[0], bound),
        (Some(bound), None) => (comparison.mirrored(), &pair[1], bound),
        _ => return None,
    };
    let (touching, inward): (_, i64) = match comparison {
        Comparison::Less => (Comparison::AtLeast, -1),
        Comparison::AtMost => (Comparison::AtLeast, 0),
        Comparison::AtLeast => (Comparison::AtMost, 0),
        Comparison::Greater => (Comparison::AtMost, 1),
        Comparison::Equal | Comparison::Unequal => return None,
    };
    let last = bound.apply(Operator::Add, &inward.into()).ok()?;
    Some((subject.clone().compared(touching, Expr::Number(last.clone())), last))
}

fn constant(expr: &Expr) -> Option<Number> {
    match expr {
        Expr::Number(number) => Some(number.clone()),
        Expr::Arithmetic(operator, pair) => {
            constant(&pair[0])?.apply(*operator, &constant(&pair[1])?).ok()
        }
        _ => None,
    }
}
