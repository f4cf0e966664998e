//! The layout half of a format: which values come in which order.

use std::ops::Index;

use super::Format;
use super::expression::Expr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct VarId(pub(super) usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct LoopId(pub(super) usize);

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
pub(super) enum Item {
    Value(VarId),
    Loop(LoopId),
    If {
        condition: Expr,
        then: Vec<Item>,
        otherwise: Vec<Item>,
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
    pub(super) extent: Extent,
    pub(super) body: Vec<Item>,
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
pub(super) enum Extent {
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

    /// The variables read directly in the rows of `repeat`.
    pub(super) fn columns(&self, repeat: LoopId) -> impl Iterator<Item = VarId> {
        self.var_ids().filter(move |&var| self[var].scope.last() == Some(&repeat))
    }
}
