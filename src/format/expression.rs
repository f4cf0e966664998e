//! Expressions and constraints, with their names resolved.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::number::{Number, Operator};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct VarId(pub(super) usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct LoopId(pub(super) usize);

/// A free subscript, such as the `i` of `a[i] < a[i+1]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct IndexId(pub(super) usize);

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Expr {
    Number(Number),
    Text(Vec<char>),
    Ref(Ref),
    Index(IndexId),
    /// Which repetition of a loop this is, from 1.
    Row(LoopId),
    /// `-x` is `0 - x`.
    Arithmetic(Operator, Box<[Expr; 2]>),
    Call(Function, Vec<Expr>),
    Aggregate(Box<Aggregate>),
    Compare(Comparison, Box<[Expr; 2]>),
    Divides(Box<[Expr; 2]>),
    InSet(Box<Expr>, Vec<Expr>),
    /// Tests the characters of a text, or the digits of an integer.
    InClass(Box<Expr>, CharClass),
    Not(Box<Expr>),
    All(Vec<Expr>),
    Any(Vec<Expr>),
}

/// A value of the input. An array's own subscript is always there: a bare `a` gets a free one.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Ref {
    pub(super) var: VarId,
    /// For the innermost loops of its scope. The others stay at their current repetition.
    pub(super) subscripts: Vec<Expr>,
    /// Picks one character of a word.
    pub(super) character: Option<Box<Expr>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Function {
    Length,
    Decimals,
    Abs,
    Min,
    Max,
    Gcd,
    Prime,
    Digits,
    Square,
    Palindrome,
    Balanced,
    Spaced,
    Words,
    Longest,
    Shortest,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Comparison {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

impl Comparison {
    pub(super) fn holds(self, ordering: Ordering) -> bool {
        match self {
            Self::Less => ordering.is_lt(),
            Self::AtMost => ordering.is_le(),
            Self::Equal => ordering.is_eq(),
            Self::Unequal => ordering.is_ne(),
            Self::AtLeast => ordering.is_ge(),
            Self::Greater => ordering.is_gt(),
        }
    }

    /// The same statement with its sides swapped.
    pub(super) fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::AtLeast => Self::AtMost,
            Self::Greater => Self::Less,
            same => same,
        }
    }
}

/// Something worked out over all the elements of an array or the repetitions of a loop.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Aggregate {
    pub(super) id: usize,
    pub(super) kind: AggregateKind,
    /// Worked out for each element.
    pub(super) arguments: Vec<Expr>,
    /// The `n` of `tree(n, x, y)`.
    pub(super) nodes: Option<Expr>,
    /// What it ranges over.
    pub(super) binders: Vec<Binder>,
    /// The repetitions and subscripts outside it that its result depends on.
    pub(super) outer: Vec<Expr>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum AggregateKind {
    Sum,
    /// Of the elements where a condition holds, or of all those read.
    Count,
    Min,
    Max,
    Property(Property),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Property {
    /// Each element stands in this relation to the next.
    Ordered(Comparison),
    Distinct,
    Permutation,
    Tree,
    Simple,
    Connected,
    /// Each node's parent, with 0 for the root.
    Parents,
    /// The parents of the nodes from 2 on.
    ParentsFromSecond,
    /// Each node's left and right child in a binary tree, with 0 for none.
    Children,
    /// Of this and the next, an element is a value and the number of its row.
    AdjacencyMatrix,
    AdjacencyLists,
    Directed,
    Acyclic,
    Forest,
    Bipartite,
}

impl Property {
    /// Whether its first argument is the number of nodes.
    pub(super) fn has_nodes(self) -> bool {
        matches!(
            self,
            Self::Tree | Self::Connected | Self::ParentsFromSecond | Self::AdjacencyLists
        )
    }

    pub(super) fn is_adjacency(self) -> bool {
        matches!(self, Self::AdjacencyMatrix | Self::AdjacencyLists)
    }
}

/// One "for every" of a constraint or an aggregate.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Binder {
    Loop(LoopId),
    /// Every value of `index` that keeps subscript number `dimension` of `anchor` in range; past
    /// the loops of its scope, that is its character. `offset` is the c of a subscript `index + c`.
    Index {
        index: IndexId,
        anchor: Ref,
        dimension: usize,
        offset: Option<i64>,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct CharClass(pub(super) Vec<RangeInclusive<char>>);

impl CharClass {
    pub(super) fn contains(&self, character: char) -> bool {
        self.0.iter().any(|range| range.contains(&character))
    }

    /// The place of the first of `letters` that it lacks.
    pub(super) fn first_outsider(&self, letters: &[char]) -> Option<usize> {
        // Counting has no branch, so it runs on many letters at once. Ranges that overlap count twice.
        let inside = |range: &RangeInclusive<char>| {
            let (start, end) = (*range.start(), *range.end());
            letters.iter().map(|&it| u32::from((start <= it) & (it <= end))).sum::<u32>() as usize
        };
        let are_apart = || {
            self.0.iter().enumerate().all(|(at, a)| {
                self.0[..at].iter().all(|b| a.end() < b.start() || b.end() < a.start())
            })
        };
        let is_long = (64..1 << 31).contains(&letters.len()) && self.0.len() <= 16;
        if is_long && are_apart() && self.0.iter().map(inside).sum::<usize>() == letters.len() {
            return None;
        }
        letters.iter().position(|&letter| !self.contains(letter))
    }
}

/// A constraint as its author wrote it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Constraint {
    pub(crate) text: String,
    /// Its line in `input.format`; `None` for one that a subtask adds.
    pub(crate) line: Option<u64>,
    /// It stands under `presume`: likely, but the statement does not say it.
    pub(crate) is_presumed: bool,
}

/// For every choice of `binders` where all `guards` hold, `test` must.
#[derive(Debug, Clone)]
pub(super) struct Requirement {
    pub(super) binders: Vec<Binder>,
    pub(super) guards: Vec<Expr>,
    pub(super) test: Expr,
    /// Which of the format's constraints it comes from.
    pub(super) constraint: usize,
}

impl Ref {
    /// `var` in the current repetition of every loop around it.
    pub(super) fn current(var: VarId) -> Self {
        Self { var, subscripts: vec![], character: None }
    }

    /// Its subscripts, the character's last.
    pub(super) fn all_subscripts(&self) -> impl Iterator<Item = &Expr> {
        self.subscripts.iter().chain(self.character.as_deref())
    }
}

impl Expr {
    pub(super) fn integer(value: i64) -> Self {
        Self::Number(value.into())
    }

    pub(super) fn arithmetic(self, operator: Operator, right: Self) -> Self {
        Self::Arithmetic(operator, Box::new([self, right]))
    }

    pub(super) fn compared(self, comparison: Comparison, right: Self) -> Self {
        Self::Compare(comparison, Box::new([self, right]))
    }

    /// Its direct parts, subscripts and the arguments of an aggregate included.
    pub(super) fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Number(_) | Self::Text(_) | Self::Index(_) | Self::Row(_) => vec![],
            Self::Ref(reference) => reference.all_subscripts().collect(),
            Self::Arithmetic(_, pair) | Self::Compare(_, pair) | Self::Divides(pair) => {
                pair.iter().collect()
            }
            Self::Call(_, parts) | Self::All(parts) | Self::Any(parts) => parts.iter().collect(),
            Self::Aggregate(over) => over.nodes.iter().chain(&over.arguments).collect(),
            Self::InSet(value, members) => [&**value].into_iter().chain(members).collect(),
            Self::InClass(part, _) | Self::Not(part) => vec![part],
        }
    }

    /// Itself and everything inside it.
    pub(super) fn descendants(&self) -> Vec<&Self> {
        let mut found = vec![self];
        let mut next = 0;
        while let Some(expr) = found.get(next) {
            found.extend(expr.parts());
            next += 1;
        }
        found
    }

    pub(super) fn refs(&self) -> impl Iterator<Item = &Ref> {
        self.descendants().into_iter().filter_map(Self::as_ref)
    }

    pub(super) fn as_ref(&self) -> Option<&Ref> {
        if let Self::Ref(reference) = self { Some(reference) } else { None }
    }

    pub(super) fn as_number(&self) -> Option<&Number> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub(super) fn has_aggregate(&self) -> bool {
        self.descendants().iter().any(|part| matches!(part, Self::Aggregate(_)))
    }

    /// The index and the constant of `i`, `i + c` or `i - c`.
    pub(super) fn as_shifted_index(&self) -> Option<(IndexId, i64)> {
        let small = |number: &Number| number.to_i64().filter(|c| c.unsigned_abs() < 1 << 32);
        match self {
            Self::Index(index) => Some((*index, 0)),
            Self::Arithmetic(operator, pair) => match (operator, &**pair) {
                (Operator::Add, [Self::Index(index), Self::Number(c)])
                | (Operator::Add, [Self::Number(c), Self::Index(index)]) => {
                    Some((*index, small(c)?))
                }
                (Operator::Subtract, [Self::Index(index), Self::Number(c)]) => {
                    Some((*index, -small(c)?))
                }
                _ => None,
            },
            _ => None,
        }
    }
}
