//! What the constraints say, in the pieces that building and repairing an input can use.

use crate::format::Format;
use crate::format::expression::{
    Aggregate, AggregateKind, Comparison, Expr, Property, Ref, Requirement, VarId,
};
use crate::format::number::Operator;

/// A part of a clause with no `and` and no chain left in it.
#[derive(Debug, Clone)]
pub(in crate::format) struct Atom {
    pub(in crate::format) guards: Vec<Expr>,
    pub(in crate::format) test: Expr,
    /// Which of the format's constraints it comes from, if any.
    pub(in crate::format) constraint: Option<usize>,
}

/// A property that some columns must have.
#[derive(Debug, Clone)]
pub(in crate::format) struct Structure {
    pub(in crate::format) property: Property,
    pub(in crate::format) columns: Vec<VarId>,
    /// How many of their innermost loops it spans: 2 for a whole matrix.
    pub(in crate::format) depth: usize,
    /// What its labels start from: 0 or 1.
    pub(in crate::format) first_label: i64,
    /// The `n` of `tree(n, x, y)`.
    pub(in crate::format) nodes: Option<Expr>,
    pub(in crate::format) guards: Vec<Expr>,
    pub(in crate::format) constraint: Option<usize>,
}

impl Structure {
    pub(in crate::format) fn ordering(&self) -> Option<Comparison> {
        if let Property::Ordered(order) = self.property { Some(order) } else { None }
    }

    pub(in crate::format) fn forbids_repeats(&self) -> bool {
        use Property::*;
        !matches!(
            self.property,
            Ordered(Comparison::AtMost | Comparison::AtLeast)
                | Parents
                | ParentsFromSecond
                | Children
                | AdjacencyMatrix
                | AdjacencyLists
        )
    }

    /// For a column of parents, how many nodes come before that of its first row.
    pub(in crate::format) fn nodes_before_parents(&self) -> Option<usize> {
        match self.property {
            Property::Parents => Some(0),
            Property::ParentsFromSecond => Some(1),
            _ => None,
        }
    }
}

impl Requirement {
    /// Its test, split at every `and`.
    pub(in crate::format) fn parts(&self) -> Vec<&Expr> {
        let mut parts = Vec::new();
        let mut pending = vec![&self.test];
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
    pub(in crate::format) fn atoms(&self) -> Vec<Atom> {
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
    pub(in crate::format) fn structure(&self, atom: &Atom) -> Option<Structure> {
        let (test, first_label) = unshifted(&atom.test);
        let (property, columns, depth, nodes) = match &test {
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
        let guards = atom.guards.clone();
        let constraint = atom.constraint;
        let are_repeated = columns.iter().all(|&var| self[var].scope.len() >= depth);
        are_repeated.then_some(Structure {
            property,
            columns,
            depth,
            first_label,
            nodes,
            guards,
            constraint,
        })
    }
}

/// The variables of an aggregate whose arguments are whole columns.
fn plain_columns(over: &Aggregate) -> Option<Vec<VarId>> {
    let is_plain = |value: &&Ref| {
        value.character.is_none() && value.subscripts.iter().all(|at| matches!(at, Expr::Index(_)))
    };
    let has_row = matches!(over.kind, AggregateKind::Property(it) if it.is_adjacency());
    let columns = &over.arguments[..over.arguments.len() - usize::from(has_row)];
    columns.iter().map(|argument| Some(argument.as_ref().filter(is_plain)?.var)).collect()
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

/// `tree(n, x + 1, y + 1)` is `tree(n, x, y)` with labels from 0. Any other test has them from 1.
fn unshifted(test: &Expr) -> (Expr, i64) {
    let less_one = |argument: &Expr| match argument {
        Expr::Arithmetic(Operator::Add, pair) if pair[1] == Expr::integer(1) => {
            Some(pair[0].clone())
        }
        _ => None,
    };
    if let Expr::Aggregate(over) = test
        && let Some(arguments) = over.arguments.iter().map(less_one).collect()
    {
        return (Expr::Aggregate(Box::new(Aggregate { arguments, ..(**over).clone() })), 0);
    }
    (test.clone(), 1)
}
