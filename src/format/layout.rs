//! A format, and its layout: which values come in which order.

use std::ops::Index;

use super::expression::{Constraint, Expr, LoopId, Ref, Requirement, VarId};

/// A parsed format, with every name resolved.
#[derive(Debug, Clone, Default)]
pub(crate) struct Format {
    /// The layout outside any loop.
    pub(super) items: Vec<LayoutItem>,
    /// How many cells the outermost row has.
    pub(super) width: usize,
    pub(super) vars: Vec<Var>,
    pub(super) loops: Vec<Loop>,
    /// The constraints as they were written.
    pub(super) constraints: Vec<Constraint>,
    /// The constraints with their commas multiplied out.
    pub(super) clauses: Vec<Requirement>,
    /// How many free subscripts and how many aggregates all expressions have together.
    pub(super) index_count: usize,
    pub(super) aggregate_count: usize,
    /// It has a `presume` section, even an empty one.
    pub(super) has_presume: bool,
    /// Nothing is done in bulk. Tests compare the usual ways with this plain twin.
    pub(super) is_stepwise: bool,
}

/// Fewer rows than this are quicker to take one at a time.
const FEWEST_IN_BULK: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Integer,
    Real,
    Word,
    Char,
    Line,
}

impl Kind {
    pub(super) fn is_text(self) -> bool {
        matches!(self, Self::Word | Self::Char | Self::Line)
    }
}

#[derive(Debug, Clone)]
pub(super) enum LayoutItem {
    Value(VarId),
    Loop(LoopId),
    If {
        condition: Expr,
        then: Vec<LayoutItem>,
        otherwise: Vec<LayoutItem>,
    },
    /// Ends the line, unless it has ended already.
    EndLine,
}

/// A declared name. Declarations in alternative branches share one if their scope and kind agree.
#[derive(Debug, Clone)]
pub(super) struct Var {
    pub(super) name: String,
    pub(super) kind: Kind,
    /// The loops around it, outermost first. An array's own loop is the last.
    pub(super) scope: Vec<LoopId>,
    /// Its cell in a row of the innermost loop.
    pub(super) slot: usize,
    pub(super) is_array: bool,
    /// Conditions that hold wherever it is read.
    pub(super) guards: Vec<Expr>,
    /// A `line` whose length is allowed to be 0, so that a blank line is not skipped.
    pub(super) may_be_empty: bool,
}

/// A `repeat`, or an array: a loop whose body is one value.
#[derive(Debug, Clone)]
pub(super) struct Loop {
    /// The loops around it, outermost first, and then itself.
    pub(super) path: Vec<LoopId>,
    /// Its cell in a row of the loop around it.
    pub(super) slot: usize,
    /// How many cells one of its rows has.
    pub(super) width: usize,
    pub(super) extent: Repetition,
    pub(super) body: Vec<LayoutItem>,
    /// Its rows share a line, which exists even if there are none.
    pub(super) is_inline: bool,
    /// Conditions that hold wherever it is read.
    pub(super) guards: Vec<Expr>,
    /// As written: `a[n]` or `repeat q`.
    pub(super) text: String,
}

impl Loop {
    /// The loops around it, outermost first.
    pub(super) fn scope(&self) -> &[LoopId] {
        &self.path[..self.path.len() - 1]
    }
}

#[derive(Debug, Clone)]
pub(super) enum Repetition {
    Count(Expr),
    EndOfFile,
    /// Up to these words, which are not a row.
    Until(Vec<String>),
}

impl Index<VarId> for Format {
    type Output = Var;

    fn index(&self, id: VarId) -> &Var {
        &self.vars[id.0]
    }
}

impl Index<LoopId> for Format {
    type Output = Loop;

    fn index(&self, id: LoopId) -> &Loop {
        &self.loops[id.0]
    }
}

impl Format {
    pub(super) fn var_ids(&self) -> impl Iterator<Item = VarId> + use<> {
        (0..self.vars.len()).map(VarId)
    }

    pub(super) fn loop_ids(&self) -> impl Iterator<Item = LoopId> + use<> {
        (0..self.loops.len()).map(LoopId)
    }

    pub(super) fn is_worth_bulk(&self, rows: usize) -> bool {
        rows >= FEWEST_IN_BULK && !self.is_stepwise
    }

    /// The variables of `repeat` in the order of the file, if its rows hold only integers, and no branch.
    pub(super) fn integer_columns(&self, repeat: LoopId) -> Option<Vec<VarId>> {
        let values = self[repeat].body.iter().filter(|item| !matches!(item, LayoutItem::EndLine));
        let integer = |item: &LayoutItem| match item {
            LayoutItem::Value(var) if self[*var].kind == Kind::Integer => Some(*var),
            _ => None,
        };
        values.map(integer).collect::<Option<Vec<_>>>().filter(|columns| !columns.is_empty())
    }

    /// The variables read directly in the rows of `repeat`.
    pub(super) fn columns(&self, repeat: LoopId) -> impl Iterator<Item = VarId> {
        self.var_ids().filter(move |&var| self[var].scope.last() == Some(&repeat))
    }
}

impl Ref {
    /// The loops of its scope that have no subscript.
    pub(super) fn current_loops<'a>(&self, format: &'a Format) -> &'a [LoopId] {
        let scope = &format[self.var].scope;
        &scope[..scope.len() - self.subscripts.len()]
    }
}
