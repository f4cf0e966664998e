//! Builds lists of edges that are directed, acyclic, a forest or bipartite, or several of these.

use std::collections::BTreeSet;

use dashu_int::IBig;

use super::graphs::{self, Edge};
use super::random::Random;
use super::recipe::Order;
use crate::format::expression::{Comparison, Property};

/// Everything that is asked of one pair of columns.
pub(super) struct GraphNeeds {
    properties: Vec<Property>,
    /// How the first end must compare with the second.
    relation: Option<Comparison>,
    /// The count of edges may pass what different pairs of nodes allow, where that is valid.
    tolerates_repeats: bool,
}

impl GraphNeeds {
    /// `None` if it has none of the properties that are built here.
    pub(super) fn of(
        properties: Vec<Property>,
        relation: Option<Comparison>,
        tolerates_repeats: bool,
    ) -> Option<Self> {
        use Property::*;
        let relation = relation.filter(|&relation| relation != Comparison::Unequal);
        let needs = Self { properties, relation, tolerates_repeats };
        needs.has(&[Directed, Acyclic, Forest, Bipartite]).then_some(needs)
    }

    fn has(&self, any: &[Property]) -> bool {
        any.iter().any(|property| self.properties.contains(property))
    }

    fn is_forest(&self) -> bool {
        self.has(&[Property::Forest, Property::Tree])
    }

    /// Whether two nodes are joined once each way when pairs run short.
    fn goes_both_ways(&self) -> bool {
        use Property::*;
        self.has(&[Directed, Distinct])
            && !self.has(&[Simple, Acyclic, Forest, Tree])
            && self.relation.is_none()
    }

    /// How many pairs of `nodes` can be joined.
    fn pairs(&self, nodes: &IBig) -> IBig {
        match self.has(&[Property::Bipartite]) {
            _ if self.is_forest() => nodes - 1,
            true => nodes * nodes / 4,
            false => nodes * (nodes - 1) / 2,
        }
    }

    /// How many edges `nodes` have room for; `None` if any number.
    pub(super) fn capacity(&self, nodes: &IBig) -> Option<IBig> {
        use Property::*;
        let may_repeat = !self.has(&[Simple, Directed, Distinct, Forest, Tree]);
        let is_endless = self.tolerates_repeats && may_repeat && *nodes > IBig::ONE;
        (!is_endless).then(|| self.pairs(nodes) * (1 + u8::from(self.goes_both_ways())))
    }

    /// `count` edges among `nodes`.
    pub(super) fn edges(
        &self,
        nodes: usize,
        count: usize,
        order: Order,
        random: &mut Random,
    ) -> Option<Vec<Edge>> {
        if self.capacity(&nodes.into()).is_some_and(|most| most < count.into()) {
            return None;
        }
        let pairs = |nodes: usize| usize::try_from(self.pairs(&nodes.into())).unwrap_or(usize::MAX);
        let is_spanning = self.has(&[Property::Connected, Property::Tree]);
        let doubled = match self.goes_both_ways() {
            true => random.pick(&[0, 0, count / 8, count / 2]),
            false => 0,
        };
        let fewest_pairs = if is_spanning { nodes.saturating_sub(1) } else { 0 };
        let different = (count - doubled).max(fewest_pairs).min(pairs(nodes)).min(count);
        // Among far more nodes than edges, hardly two edges would meet.
        let used = match is_spanning {
            true => nodes,
            false => {
                let fewest = (2..nodes).find(|&used| pairs(used) >= different).unwrap_or(nodes);
                let wanted =
                    random.pick(&[different / 2, different + 1, different + 1, 2 * different]);
                let is_all = nodes <= 2 * different && random.chance(60);
                if is_all { nodes } else { wanted.clamp(fewest, nodes) }
            }
        };
        let mut edges = self.rising_edges(used, different, is_spanning, order, random);
        if edges.len() < different {
            return None;
        }
        let labels = chosen_labels(used, nodes, order, random);
        for edge in &mut edges {
            *edge = edge.map(|node| labels[node]);
            let is_backwards = match self.relation {
                Some(relation) => !relation.holds(edge[0].cmp(&edge[1])),
                None => {
                    !self.has(&[Property::Acyclic]) && order != Order::Sorted && random.chance(50)
                }
            };
            if is_backwards {
                edge.reverse();
            }
        }
        for nth in 0..count - different {
            let [from, to] = edges[nth];
            edges.push(if self.goes_both_ways() { [to, from] } else { [from, to] });
        }
        if order != Order::Sorted {
            random.shuffle(&mut edges);
        }
        Some(edges)
    }

    /// Different edges, each from a lesser node to a greater one, and so without a directed cycle.
    fn rising_edges(
        &self,
        nodes: usize,
        count: usize,
        is_spanning: bool,
        order: Order,
        random: &mut Random,
    ) -> Vec<Edge> {
        let is_bipartite = self.has(&[Property::Bipartite]);
        // Edges between any two nodes make every distance short. Turned either way, a band's make cycles.
        let is_deep = order == Order::Sorted
            || matches!(order, Order::Reversed | Order::OneOdd) && !self.has(&[Property::Acyclic]);
        if is_deep && !is_bipartite && !self.is_forest() {
            return graphs::band(nodes, count);
        }
        let mut edges = graphs::rooted(nodes, order, random);
        let mut sides = [Vec::from_iter(0..nodes), Vec::from_iter(0..nodes)];
        if is_bipartite {
            sides = sides_of(nodes, &edges);
            if sides[0].len() * sides[1].len() < count {
                // A path has sides that are as even as can be.
                edges = graphs::rooted(nodes, Order::Sorted, random);
                sides = sides_of(nodes, &edges);
            }
        }
        if !is_spanning {
            let is_unshaped = order == Order::Random && !self.is_forest();
            if order != Order::Sorted {
                random.shuffle(&mut edges);
            }
            edges.truncate(if is_unshaped { 0 } else { count });
        }
        graphs::fill_edges(&mut edges, count, [&sides[0], &sides[1]], |_| true, random);
        edges
    }
}

/// The nodes at an even depth of a rooted `tree`, and those at an odd one.
fn sides_of(nodes: usize, tree: &[Edge]) -> [Vec<usize>; 2] {
    let mut is_odd = vec![false; nodes];
    tree.iter().for_each(|&[parent, child]| is_odd[child] = !is_odd[parent]);
    [false, true].map(|side| (0..nodes).filter(|&node| is_odd[node] == side).collect())
}

/// `used` different labels below `nodes`, the first and the last among them.
fn chosen_labels(used: usize, nodes: usize, order: Order, random: &mut Random) -> Vec<usize> {
    let mut chosen = BTreeSet::from([0, nodes - 1]);
    // Floyd's sampling, of the labels between those two.
    for last in nodes - used + 1..nodes - 1 {
        if !chosen.insert(1 + random.below(last)) {
            chosen.insert(last);
        }
    }
    let chosen = Vec::from_iter(chosen);
    graphs::labels(used, order, random).into_iter().map(|place| chosen[place]).collect()
}
