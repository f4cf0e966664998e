//! What the constraints say, in the pieces that building and repairing an input can use.

use super::Format;
use super::expression::{Aggregate, AggregateKind, Clause, Comparison, Expr, Property, Ref};
use super::layout::VarId;

/// A part of a clause with no `and` and no chain left in it.
#[derive(Debug, Clone)]
pub(super) struct Atom {
    pub(super) guards: Vec<Expr>,
    pub(super) test: Expr,
    /// Which of the format's constraints it comes from, if any.
    pub(super) constraint: Option<usize>,
}

/// A property that some columns must have.
#[derive(Debug, Clone)]
pub(super) struct Structure {
    pub(super) property: Property,
    pub(super) columns: Vec<VarId>,
    /// How many of their innermost loops it spans: 2 for a whole matrix.
    pub(super) depth: usize,
    /// The `n` of `tree(n, x, y)`.
    pub(super) nodes: Option<Expr>,
    pub(super) guards: Vec<Expr>,
    pub(super) constraint: Option<usize>,
}

impl Clause {
    /// Its test, split at every `and`.
    pub(super) fn parts(&self) -> Vec<&Expr> {
        let (mut parts, mut pending) = (Vec::new(), vec![&self.test]);
        while let Some(test) = pending.pop() {
            match test {
                Expr::All(inner) => pending.extend(inner.iter().rev()),
                _ => parts.push(test),
            }
        }
        parts
    }
}

impl Format {
    pub(super) fn atoms(&self) -> Vec<Atom> {
        let mut atoms = Vec::new();
        for clause in &self.clauses {
            atoms.extend(clause.parts().into_iter().map(|test| Atom {
                guards: clause.guards.clone(),
                test: test.clone(),
                constraint: Some(clause.constraint),
            }));
        }
        atoms
    }

    /// The named properties, and comparisons such as `a[i] < a[i+1]` that mean one.
    pub(super) fn structure(&self, atom: &Atom) -> Option<Structure> {
        let (property, columns, depth, nodes) = match &atom.test {
            Expr::Aggregate(over) => {
                let AggregateKind::Property(property) = over.kind else { return None };
                (property, plain_columns(over)?, over.binders.len(), over.nodes.clone())
            }
            Expr::Compare(comparison, pair) => {
                let (left, right) = (pair[0].as_ref()?, pair[1].as_ref()?);
                let order = neighbour_order(*comparison, left, right)?;
                (Property::Ordered(order), vec![left.var], 1, None)
            }
            _ => return None,
        };
        let (guards, constraint) = (atom.guards.clone(), atom.constraint);
        let are_repeated = columns.iter().all(|&var| self[var].scope.len() >= depth);
        are_repeated.then_some(Structure { property, columns, depth, nodes, guards, constraint })
    }
}

/// The variables of an aggregate whose arguments are whole columns.
fn plain_columns(over: &Aggregate) -> Option<Vec<VarId>> {
    let is_plain = |value: &&Ref| {
        value.character.is_none() && value.subscripts.iter().all(|at| matches!(at, Expr::Index(_)))
    };
    over.arguments.iter().map(|argument| Some(argument.as_ref().filter(is_plain)?.var)).collect()
}

/// How each element stands to the next, if `left` and `right` are neighbours in one column.
fn neighbour_order(comparison: Comparison, left: &Ref, right: &Ref) -> Option<Comparison> {
    let (left_last, left_rest) = left.subscripts.split_last()?;
    let (right_last, right_rest) = right.subscripts.split_last()?;
    let (i, from) = left_last.as_shifted_index()?;
    let (j, to) = right_last.as_shifted_index()?;
    let same_column = left.var == right.var && left_rest == right_rest && i == j;
    let is_order = !matches!(comparison, Comparison::Equal | Comparison::Unequal);
    if !same_column || !is_order || left.character.is_some() {
        return None;
    }
    match to - from {
        1 => Some(comparison),
        -1 => Some(comparison.mirrored()),
        _ => None,
    }
}
