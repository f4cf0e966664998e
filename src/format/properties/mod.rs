//! Checks the named properties, one element at a time, so that the first at fault is known.

mod graphs;

use foldhash::{HashMap, HashSet};

pub(super) use graphs::Components;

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
    Parents {
        parts: Components,
        /// The node whose parent comes next.
        next: usize,
        has_root: bool,
    },
    Children {
        parts: Components,
        /// The node whose children come next.
        next: usize,
        has_parent: Vec<bool>,
    },
    AdjacencyMatrix {
        side: usize,
        cells: Vec<bool>,
    },
    AdjacencyLists {
        nodes: usize,
        arcs: Vec<[usize; 2]>,
        seen: HashSet<[usize; 2]>,
    },
    Directed(Tuples<'a>),
    Acyclic(NodeNames<'a>, Vec<[usize; 2]>),
    Forest(NodeNames<'a>, Components),
    /// Node k stands on one side as 2k, and on the other as 2k + 1.
    Bipartite(NodeNames<'a>, Components),
    /// The number of elements does not fit the nodes, which is known before any is read.
    Hopeless,
}

impl<'a> PropertyCheck<'a> {
    /// `length` is how many elements will come.
    pub(super) fn new(
        property: Property,
        length: usize,
        nodes: Option<Number>,
    ) -> Result<Self, OutOfMemory> {
        let nodes = nodes.and_then(|nodes| usize::try_from(nodes.floor()).ok());
        let no_arcs = || memory::collected(length, std::iter::empty());
        Ok(match property {
            Property::Ordered(comparison) => Self::Ordered(comparison, None),
            Property::Distinct => Self::Distinct(Tuples { expected: length, ..Tuples::default() }),
            Property::Permutation => {
                Self::Permutation(memory::collected(length, std::iter::repeat_n(false, length))?)
            }
            Property::Simple => Self::Simple(Tuples { expected: length, ..Tuples::default() }),
            Property::Tree | Property::Connected => {
                let allows_cycles = property == Property::Connected;
                let Some(count) = nodes.filter(|&nodes| nodes <= length + 1) else {
                    return Ok(Self::Hopeless);
                };
                Self::Connected { parts: Components::try_new(count)?, allows_cycles }
            }
            Property::Parents => {
                Self::Parents { parts: Components::try_new(length)?, next: 0, has_root: false }
            }
            Property::ParentsFromSecond if nodes == Some(length + 1) => {
                Self::Parents { parts: Components::try_new(length + 1)?, next: 1, has_root: true }
            }
            Property::ParentsFromSecond => Self::Hopeless,
            Property::Children => Self::Children {
                parts: Components::try_new(length)?,
                next: 0,
                has_parent: memory::collected(length, std::iter::repeat_n(false, length))?,
            },
            Property::AdjacencyMatrix => match nodes {
                Some(side) if side.checked_mul(side) == Some(length) => {
                    let cells = memory::collected(length, std::iter::empty())?;
                    Self::AdjacencyMatrix { side, cells }
                }
                _ => Self::Hopeless,
            },
            Property::AdjacencyLists => {
                let mut seen = HashSet::default();
                seen.try_reserve(length)?;
                Self::AdjacencyLists { nodes: nodes.unwrap_or(0), arcs: no_arcs()?, seen }
            }
            Property::Directed => Self::Directed(Tuples { expected: length, ..Tuples::default() }),
            Property::Acyclic => Self::Acyclic(NodeNames::default(), no_arcs()?),
            Property::Forest => {
                Self::Forest(NodeNames::default(), Components::try_new(2 * length)?)
            }
            Property::Bipartite => {
                Self::Bipartite(NodeNames::default(), Components::try_new(4 * length)?)
            }
        })
    }

    /// Accepts edges for as long as it can, and says how many. In so tight a loop, the processor
    /// waits for the memory of several at once.
    pub(super) fn accept_edges(&mut self, columns: &[Vec<i64>]) -> usize {
        let (Self::Connected { parts, allows_cycles }, [from, to]) = (self, columns) else {
            return 0;
        };
        let nodes = parts.nodes();
        let joins = |&(&from, &to): &(&i64, &i64)| {
            let ends = index_of(from, nodes).zip(index_of(to, nodes));
            ends.is_some_and(|(from, to)| parts.join(from, to) || *allows_cycles)
        };
        from.iter().zip(to).take_while(joins).count()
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
                let node = |end| label(end, parts.nodes());
                let ends = node(first).zip(node(&element[1]));
                ends.is_some_and(|(from, to)| parts.join(from, to) || *allows_cycles)
            }
            Self::Parents { parts, next, has_root } => {
                *next += 1;
                match label(first, parts.nodes()) {
                    Some(parent) => parts.join(*next - 1, parent),
                    None => integer(first) == Some(0) && !std::mem::replace(has_root, true),
                }
            }
            Self::Children { parts, next, has_parent } => {
                *next += 1;
                element.iter().all(|child| match label(child, parts.nodes()) {
                    Some(child) => {
                        !std::mem::replace(&mut has_parent[child], true)
                            && parts.join(*next - 1, child)
                    }
                    None => integer(child) == Some(0),
                })
            }
            Self::AdjacencyMatrix { side, cells } => {
                let (row, column) = (cells.len() / *side, cells.len() % *side);
                let is_edge = integer(first) == Some(1);
                let mirror = (column <= row).then(|| column < row && cells[column * *side + row]);
                cells.push(is_edge);
                (is_edge || integer(first) == Some(0))
                    && label(&element[1], *side) == Some(row)
                    && mirror.is_none_or(|mirror| mirror == is_edge)
            }
            Self::AdjacencyLists { nodes, arcs, seen } => {
                let arc = label(&element[1], *nodes).zip(label(first, *nodes)).map(<[_; 2]>::from);
                arcs.extend(arc);
                arc.is_some_and(|arc| arc[0] != arc[1] && seen.insert(arc))
            }
            Self::Directed(seen) => *first != element[1] && seen.insert(element)?,
            Self::Acyclic(names, arcs) => {
                arcs.push(names.ends(element)?);
                true
            }
            Self::Forest(names, parts) => {
                let [from, to] = names.ends(element)?;
                parts.join(from, to)
            }
            Self::Bipartite(names, sides) => {
                let [from, to] = names.ends(element)?.map(|node| 2 * node);
                sides.join(from, to + 1);
                sides.join(from + 1, to);
                sides.root(from) != sides.root(from + 1)
            }
            Self::Hopeless => true,
        })
    }

    /// The place of an element whose fault shows only once all have been accepted.
    pub(super) fn late_culprit(&self) -> Result<Option<usize>, OutOfMemory> {
        match self {
            Self::Acyclic(names, arcs) => graphs::closing_arc(names.0.len(), arcs),
            Self::AdjacencyLists { arcs, seen, .. } => {
                Ok(arcs.iter().position(|&[from, to]| !seen.contains(&[to, from])))
            }
            _ => Ok(None),
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        match self {
            Self::Connected { parts, .. } | Self::Children { parts, .. } => parts.are_one(),
            Self::Parents { has_root, .. } => *has_root,
            Self::Hopeless => false,
            _ => true,
        }
    }
}

/// Numbers the nodes of a graph as they first appear, whatever they are called.
#[derive(Default)]
pub(super) struct NodeNames<'a>(HashMap<Value<'a>, usize>);

impl<'a> NodeNames<'a> {
    fn ends(&mut self, edge: &[Value<'a>]) -> Result<[usize; 2], OutOfMemory> {
        self.0.try_reserve(2)?;
        Ok([0, 1].map(|end| {
            let next = self.0.len();
            *self.0.entry(edge[end].clone()).or_insert(next)
        }))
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

fn label(value: &Value, count: usize) -> Option<usize> {
    index_of(integer(value)?, count)
}

/// A number from 1 to `count`, as an index from 0.
fn index_of(number: i64, count: usize) -> Option<usize> {
    usize::try_from(number).ok()?.checked_sub(1).filter(|&index| index < count)
}
