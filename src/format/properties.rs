//! Checks the named properties, one element at a time, so that the first at fault is known.

use std::collections::HashSet;

use super::evaluate::Value;
use super::expression::{Comparison, Property};
use super::number::Number;

pub(super) enum Checker<'a> {
    Ordered(Comparison, Option<Value<'a>>),
    Distinct(HashSet<(Value<'a>, Vec<Value<'a>>)>),
    Permutation(Vec<bool>),
    Simple(HashSet<[Value<'a>; 2]>),
    Connected {
        parts: Components,
        allows_cycles: bool,
    },
    /// Too few edges for the nodes, which is known before any is read.
    Hopeless,
}

impl<'a> Checker<'a> {
    /// `length` is how many elements will come.
    pub(super) fn new(property: Property, length: usize, nodes: Option<Number>) -> Self {
        match property {
            Property::Ordered(comparison) => Self::Ordered(comparison, None),
            Property::Distinct => Self::Distinct(HashSet::with_capacity(length)),
            Property::Permutation => Self::Permutation(vec![false; length]),
            Property::Simple => Self::Simple(HashSet::with_capacity(length)),
            Property::Tree | Property::Connected => {
                let nodes = nodes.and_then(|nodes| usize::try_from(nodes.floor()).ok());
                let allows_cycles = property == Property::Connected;
                nodes.filter(|&nodes| nodes <= length + 1).map_or(Self::Hopeless, |nodes| {
                    Self::Connected { parts: Components::new(nodes), allows_cycles }
                })
            }
        }
    }

    pub(super) fn accepts(&mut self, element: &[Value<'a>]) -> bool {
        let first = &element[0];
        match self {
            Self::Ordered(comparison, last) => {
                last.replace(first.clone()).is_none_or(|last| comparison.holds(last.cmp(first)))
            }
            Self::Distinct(seen) => seen.insert((first.clone(), element[1..].to_vec())),
            Self::Permutation(seen) => label(first, seen.len())
                .is_some_and(|label| !std::mem::replace(&mut seen[label], true)),
            Self::Simple(seen) => {
                let (low, high) = (first.min(&element[1]), first.max(&element[1]));
                low != high && seen.insert([low.clone(), high.clone()])
            }
            Self::Connected { parts, allows_cycles } => {
                let node = |end| label(end, parts.parent.len());
                let ends = node(first).zip(node(&element[1]));
                ends.is_some_and(|(from, to)| parts.join(from, to) || *allows_cycles)
            }
            Self::Hopeless => true,
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        match self {
            Self::Connected { parts, .. } => parts.count <= 1,
            Self::Hopeless => false,
            _ => true,
        }
    }
}

/// A value from 1 to `count`, as an index from 0.
fn label(value: &Value, count: usize) -> Option<usize> {
    let Value::Number(number) = value else { return None };
    usize::try_from(number.to_i64()?).ok()?.checked_sub(1).filter(|&index| index < count)
}

/// Disjoint sets of nodes.
pub(super) struct Components {
    parent: Vec<usize>,
    count: usize,
}

impl Components {
    pub(super) fn new(count: usize) -> Self {
        Self { parent: (0..count).collect(), count }
    }

    pub(super) fn root(&mut self, mut node: usize) -> usize {
        while self.parent[node] != node {
            self.parent[node] = self.parent[self.parent[node]];
            node = self.parent[node];
        }
        node
    }

    /// False if they were joined already.
    pub(super) fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parent[a.max(b)] = a.min(b);
        self.count -= usize::from(a != b);
        a != b
    }
}
