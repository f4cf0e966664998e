//! Checks the named properties, one element at a time, so that the first at fault is known.

use std::collections::HashSet;

use super::evaluate::Value;
use super::expression::{Comparison, Property};
use super::memory::{self, OutOfMemory};
use super::number::Number;

pub(super) enum PropertyCheck<'a> {
    Ordered(Comparison, Option<Value<'a>>),
    Distinct(Tuples<'a>),
    Permutation(Vec<bool>),
    Simple(Tuples<'a>),
    Connected {
        parts: Components,
        allows_cycles: bool,
    },
    /// Too few edges for the nodes, which is known before any is read.
    Hopeless,
}

impl<'a> PropertyCheck<'a> {
    /// `length` is how many elements will come.
    pub(super) fn new(
        property: Property,
        length: usize,
        nodes: Option<Number>,
    ) -> Result<Self, OutOfMemory> {
        Ok(match property {
            Property::Ordered(comparison) => Self::Ordered(comparison, None),
            Property::Distinct => Self::Distinct(Tuples { expected: length, ..Tuples::default() }),
            Property::Permutation => {
                Self::Permutation(memory::collected(length, std::iter::repeat_n(false, length))?)
            }
            Property::Simple => Self::Simple(Tuples { expected: length, ..Tuples::default() }),
            Property::Tree | Property::Connected => {
                let nodes = nodes.and_then(|nodes| usize::try_from(nodes.floor()).ok());
                let allows_cycles = property == Property::Connected;
                let Some(count) = nodes.filter(|&nodes| nodes <= length + 1) else {
                    return Ok(Self::Hopeless);
                };
                let parts = Components { parent: memory::collected(count, 0..count)?, count };
                Self::Connected { parts, allows_cycles }
            }
        })
    }

    pub(super) fn accepts(&mut self, element: &[Value<'a>]) -> Result<bool, OutOfMemory> {
        let first = &element[0];
        Ok(match self {
            Self::Ordered(comparison, last) => {
                last.replace(first.clone()).is_none_or(|last| comparison.holds(last.cmp(first)))
            }
            Self::Distinct(seen) => seen.insert(element)?,
            Self::Permutation(seen) => label(first, seen.len())
                .is_some_and(|label| !std::mem::replace(&mut seen[label], true)),
            Self::Simple(seen) => {
                let (low, high) = (first.min(&element[1]), first.max(&element[1]));
                low != high && seen.insert(&[low.clone(), high.clone()])?
            }
            Self::Connected { parts, allows_cycles } => {
                let node = |end| label(end, parts.parent.len());
                let ends = node(first).zip(node(&element[1]));
                ends.is_some_and(|(from, to)| parts.join(from, to) || *allows_cycles)
            }
            Self::Hopeless => true,
        })
    }

    pub(super) fn is_complete(&self) -> bool {
        match self {
            Self::Connected { parts, .. } => parts.count <= 1,
            Self::Hopeless => false,
            _ => true,
        }
    }
}

/// A set of tuples that all have one length.
#[derive(Default)]
pub(super) struct Tuples<'a> {
    expected: usize,
    /// One integer of 64 bits, or two of 32: nearly every tuple, in a seventh of the memory.
    packed: HashSet<i64>,
    others: HashSet<(Value<'a>, Vec<Value<'a>>)>,
}

impl<'a> Tuples<'a> {
    /// False if it was there already.
    fn insert(&mut self, tuple: &[Value<'a>]) -> Result<bool, OutOfMemory> {
        let half = |value| i32::try_from(integer(value)?).ok();
        let packed = match tuple {
            [only] => integer(only),
            [a, b] => half(a).zip(half(b)).map(|(a, b)| (i64::from(a) << 32) ^ i64::from(b)),
            _ => None,
        };
        let more = std::mem::take(&mut self.expected).max(1);
        if let Some(packed) = packed {
            self.packed.try_reserve(more)?;
            return Ok(self.packed.insert(packed));
        }
        self.others.try_reserve(more)?;
        let rest = memory::collected(tuple.len() - 1, tuple[1..].iter().cloned())?;
        Ok(self.others.insert((tuple[0].clone(), rest)))
    }
}

fn integer(value: &Value) -> Option<i64> {
    if let Value::Number(number) = value { number.to_i64() } else { None }
}

/// A value from 1 to `count`, as an index from 0.
fn label(value: &Value, count: usize) -> Option<usize> {
    usize::try_from(integer(value)?).ok()?.checked_sub(1).filter(|&index| index < count)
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
