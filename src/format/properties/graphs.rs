//! Finds parts and cycles in graphs whose nodes are numbered from 0.

use std::iter::repeat_n;

use crate::format::memory::{self, OutOfMemory};

/// Disjoint sets of nodes.
pub(in crate::format) struct Components {
    /// Narrow, since the time goes to missing the cache.
    parent: Vec<u32>,
    count: usize,
}

impl Components {
    pub(in crate::format) fn new(count: usize) -> Self {
        Self { parent: (0..count as u32).collect(), count }
    }

    pub(super) fn try_new(count: usize) -> Result<Self, OutOfMemory> {
        let nodes = 0..u32::try_from(count).map_err(|_| OutOfMemory)?;
        Ok(Self { parent: memory::collected(count, nodes)?, count })
    }

    pub(super) fn nodes(&self) -> usize {
        self.parent.len()
    }

    pub(super) fn are_one(&self) -> bool {
        self.count <= 1
    }

    pub(in crate::format) fn root(&mut self, mut node: usize) -> usize {
        while self.parent[node] as usize != node {
            self.parent[node] = self.parent[self.parent[node] as usize];
            node = self.parent[node] as usize;
        }
        node
    }

    /// False if they were joined already.
    pub(in crate::format) fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parent[a.max(b)] = a.min(b) as u32;
        self.count -= usize::from(a != b);
        a != b
    }
}

/// The first of `arcs` that closes a directed cycle with those before it.
pub(super) fn closing_arc(nodes: usize, arcs: &[[usize; 2]]) -> Result<Option<usize>, OutOfMemory> {
    if !has_cycle(nodes, arcs)? {
        return Ok(None);
    }
    let (mut acyclic, mut cyclic) = (0, arcs.len());
    while cyclic - acyclic > 1 {
        let middle = acyclic.midpoint(cyclic);
        if has_cycle(nodes, &arcs[..middle])? { cyclic = middle } else { acyclic = middle }
    }
    Ok(Some(acyclic))
}

/// Takes away nodes that no arc enters, for as long as there are any. A cycle's never go.
fn has_cycle(nodes: usize, arcs: &[[usize; 2]]) -> Result<bool, OutOfMemory> {
    let mut sorted = memory::collected(arcs.len(), arcs.iter().copied())?;
    sorted.sort_unstable();
    let mut entering = memory::collected(nodes, repeat_n(0usize, nodes))?;
    arcs.iter().for_each(|&[_, to]| entering[to] += 1);
    let mut free = memory::collected(nodes, (0..nodes).filter(|&node| entering[node] == 0))?;
    let mut left = nodes;
    while let Some(node) = free.pop() {
        left -= 1;
        let from_here = &sorted[sorted.partition_point(|arc| arc[0] < node)..];
        for &[_, to] in from_here.iter().take_while(|arc| arc[0] == node) {
            entering[to] -= 1;
            free.extend((entering[to] == 0).then_some(to));
        }
    }
    Ok(left > 0)
}
