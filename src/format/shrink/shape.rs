//! How the parts of an input hang together: which values count what, and which point into what.

use super::places::Owner;
use crate::format::Format;
use crate::format::analysis::facts::{Atom, Structure};
use crate::format::analysis::patterns::sides;
use crate::format::analysis::rules::Rules;
use crate::format::expression::{Comparison, Expr, Function, LoopId, Property, VarId};
use crate::format::layout::Kind;
use crate::format::number::Operator;
use crate::format::values::{Cell, Table};

/// A loop, a word or a line: something from which rows or letters can be cut.
pub(super) struct Sequence {
    pub(super) owner: Owner,
    pub(super) length: Option<Expr>,
    /// The variables that its length is worked out from.
    pub(super) counts: Vec<VarId>,
}

/// A variable that names a position up to `count`: an end of a query, or a node.
#[derive(Clone, Copy)]
pub(super) struct Pointer {
    pub(super) var: VarId,
    pub(super) count: VarId,
    /// What the first position is called: 0 or 1.
    pub(super) first: usize,
}

pub(super) struct EdgeList {
    pub(super) edges: LoopId,
    pub(super) ends: [VarId; 2],
    pub(super) nodes: VarId,
    pub(super) property: Property,
}

pub(super) struct Anatomy {
    /// Outer loops before inner ones, and words last.
    pub(super) sequences: Vec<Sequence>,
    pub(super) labels: Vec<Pointer>,
    pub(super) graphs: Vec<EdgeList>,
    is_count: Vec<bool>,
    steers: Vec<bool>,
    /// What each cell of a row holds: for the outermost row, and then for each loop.
    owners: Vec<Vec<Owner>>,
}

impl Anatomy {
    pub(super) fn new(format: &Format, rules: &Rules) -> Self {
        let Rules { atoms, structures, .. } = rules;
        let sequences = sequences(format, atoms);
        let labels = labels(atoms, structures);
        let graphs = structures.iter().filter_map(|found| graph(format, found, &labels)).collect();
        let lengths = sequences.iter().filter_map(|sequence| sequence.length.as_ref());
        let is_count = named_in(format, lengths);
        let steers = named_in(format, format.steering(&format.items).into_iter());
        Self { sequences, labels, graphs, is_count, steers, owners: owners(format) }
    }

    /// Whether the length of a sequence depends on `var`.
    pub(super) fn is_count(&self, var: VarId) -> bool {
        self.is_count[var.0]
    }

    /// Whether the number of tokens depends on `var`.
    pub(super) fn steers(&self, var: VarId) -> bool {
        self.steers[var.0]
    }

    /// Shows every value of `input` with its variable.
    pub(super) fn visit(&self, input: &Table, see: &mut impl FnMut(VarId, &Cell)) {
        self.visit_rows(input, 0, see);
    }

    /// In the same order as [`Self::visit`].
    pub(super) fn edit(&self, input: &mut Table, change: &mut impl FnMut(&mut Cell)) {
        for row in 0..input.rows() {
            for slot in 0..input.width() {
                input.edit(row, slot, |cell| match cell {
                    Cell::Absent => {}
                    Cell::Table(inner) => self.edit(inner, change),
                    _ => change(cell),
                });
            }
        }
    }

    fn visit_rows(&self, table: &Table, row_kind: usize, see: &mut impl FnMut(VarId, &Cell)) {
        for row in 0..table.rows() {
            for (slot, owner) in self.owners[row_kind].iter().enumerate() {
                match (&*table.get(row, slot), owner) {
                    (Cell::Table(inner), Owner::Loop(id)) => self.visit_rows(inner, id.0 + 1, see),
                    (Cell::Absent, _) | (_, Owner::Loop(_)) => {}
                    (cell, Owner::Var(var)) => see(*var, cell),
                }
            }
        }
    }
}

fn var_of(expr: &Expr) -> Option<VarId> {
    Some(expr.as_ref()?.var)
}

fn named_in<'a>(format: &Format, exprs: impl Iterator<Item = &'a Expr>) -> Vec<bool> {
    let mut is_named = vec![false; format.vars.len()];
    exprs.flat_map(Expr::refs).for_each(|value| is_named[value.var.0] = true);
    is_named
}

fn owners(format: &Format) -> Vec<Vec<Owner>> {
    let mut all: Vec<_> =
        format.var_ids().map(Owner::Var).chain(format.loop_ids().map(Owner::Loop)).collect();
    all.sort_by_key(|owner| owner.slot(format));
    let mut owners = vec![Vec::new(); format.loops.len() + 1];
    for owner in all {
        owners[owner.scope(format).last().map_or(0, |repeat| repeat.0 + 1)].push(owner);
    }
    owners
}

fn sequences(format: &Format, atoms: &[Atom]) -> Vec<Sequence> {
    let length_of = |word: VarId| {
        atoms.iter().flat_map(|atom| sides(&atom.test)).find_map(|side| match side {
            (Expr::Call(Function::Length, text), Comparison::Equal, length) => {
                let is_earlier_number = |var: VarId| var < word && !format[var].kind.is_text();
                let is_derived = length.refs().all(|value| is_earlier_number(value.var));
                (var_of(&text[0]) == Some(word) && is_derived).then_some(length)
            }
            _ => None,
        })
    };
    let words = format.var_ids().filter(|&var| matches!(format[var].kind, Kind::Word | Kind::Line));
    let loops = format.loop_ids().map(|id| (Owner::Loop(id), format.count_of(id)));
    let sequence = |(owner, length): (Owner, Option<&Expr>)| {
        let plain = length.into_iter().flat_map(Expr::refs).filter(|at| at.subscripts.is_empty());
        Sequence { owner, length: length.cloned(), counts: plain.map(|at| at.var).collect() }
    };
    loops.chain(words.map(|word| (Owner::Var(word), length_of(word)))).map(sequence).collect()
}

/// The labels whose count bounds them directly.
fn direct_labels(atoms: &[Atom], structures: &[Structure]) -> Vec<Pointer> {
    let mut labels = Vec::new();
    for structure in structures {
        if let Some(count) = structure.nodes.as_ref().and_then(var_of) {
            let first = usize::from(structure.first_label == 1);
            labels.extend(structure.columns.iter().map(|&var| Pointer { var, count, first }));
        }
    }
    for (low, comparison, high) in atoms.iter().flat_map(|atom| sides(&atom.test)) {
        let less_one =
            |var: &&Expr| *high == (*var).clone().arithmetic(Operator::Subtract, Expr::integer(1));
        let lowered = high.parts().into_iter().find(less_one);
        if matches!(comparison, Comparison::Less | Comparison::AtMost)
            && let Some(var) = var_of(low)
            && let Some(count) = var_of(lowered.unwrap_or(high))
        {
            let stays_below = lowered.is_some() || comparison == Comparison::Less;
            labels.push(Pointer { var, count, first: usize::from(!stays_below) });
        }
    }
    labels
}

fn labels(atoms: &[Atom], structures: &[Structure]) -> Vec<Pointer> {
    let direct = direct_labels(atoms, structures);
    let mut labels: Vec<Pointer> = Vec::new();
    let mut pending: Vec<Pointer> = direct.iter().rev().copied().collect();
    while let Some(label) = pending.pop() {
        let is_known = labels.iter().any(|old| (old.var, old.count) == (label.var, label.count));
        if !is_known && label.var != label.count {
            // In `x <= y <= n`, x is a position because y is.
            let below = direct.iter().filter(|other| other.count == label.var);
            pending.extend(below.map(|other| Pointer { var: other.var, ..label }));
            labels.push(label);
        }
    }
    labels
}

fn graph(format: &Format, structure: &Structure, labels: &[Pointer]) -> Option<EdgeList> {
    let property = structure.property;
    let ends: [VarId; 2] = structure.columns[..].try_into().ok()?;
    let scope = &format[ends[0]].scope;
    let is_outside = |var: &VarId| format[*var].scope.len() < scope.len();
    let bounds = labels.iter().filter(|label| label.var == ends[0]).map(|label| label.count);
    let nodes = structure.nodes.iter().filter_map(var_of).chain(bounds).find(is_outside)?;
    let is_graph = property != Property::Distinct;
    (is_graph && *scope == format[ends[1]].scope).then_some(EdgeList {
        edges: *scope.last()?,
        ends,
        nodes,
        property,
    })
}
