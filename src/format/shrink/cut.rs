//! Takes rows or letters out of a sequence, with all that hangs on them: its count, the same
//! positions of the sequences that share the count, and the labels that point at later positions.

use std::collections::HashSet;

use super::guide::Guide;
use super::nodes;
use super::places::{Owner, Site};
use super::shape::{EdgeList, Pointer, Sequence};
use crate::format::evaluate::Evaluator;
use crate::format::expression::{Property, VarId};
use crate::format::properties::Components;
use crate::format::values::{Cell, Table};

/// How positions go.
#[derive(Clone, Copy)]
pub(super) enum Method<'a> {
    /// Labels follow the positions that they name.
    Delete,
    /// Labels stay as they are, for a `k <= n` that is an amount and not a position.
    DeleteAlone,
    /// The two ends of each edge become one node.
    Contract(&'a EdgeList),
}

/// One sequence of one input.
pub(super) struct Cutting<'a> {
    pub(super) guide: &'a Guide<'a>,
    pub(super) sequence: &'a Sequence,
    pub(super) place: Site,
    pub(super) method: Method<'a>,
}

impl Cutting<'_> {
    /// Leaves the positions where `keeps` holds.
    pub(super) fn cut(&self, input: &mut Table, keeps: impl Fn(usize) -> bool) {
        let kept: Vec<bool> = (0..self.place.length(input)).map(keeps).collect();
        match self.method {
            Method::Contract(graph) => _ = self.contract(input, graph, &kept),
            _ => self.delete(input, &kept),
        }
    }

    fn delete(&self, input: &mut Table, kept: &[bool]) {
        self.rename_nodes(input, kept);
        let left = kept.iter().filter(|&&is_kept| is_kept).count();
        let Some((count, old)) = recount(self.guide, input, self.sequence, &self.place, left)
        else {
            return retain(input, &self.place, kept);
        };
        cut_all_counted(self.guide, input, &count, kept, Some(self.sequence.owner));
        if matches!(self.method, Method::Delete) && old == kept.len() {
            // A label of a deleted position goes to the one before.
            let renamed = kept.iter().scan(0, |so_far: &mut usize, &is_kept| {
                *so_far += usize::from(is_kept);
                Some(so_far.saturating_sub(1))
            });
            relabel(self.guide, input, &count, &renamed.collect::<Vec<_>>());
        }
    }

    /// For the graphs that have a row for each of the positions.
    fn rename_nodes(&self, input: &mut Table, kept: &[bool]) {
        let Guide { format, rules, shape, .. } = self.guide;
        for structure in &rules.structures {
            let Some(repeat) = nodes::loop_of_nodes(format, structure) else { continue };
            let own = &shape.sequences[repeat.0];
            let shares_count = own.counts.iter().any(|it| self.sequence.counts.contains(it));
            if own.owner == self.sequence.owner || shares_count {
                for place in own.owner.places_near(format, input, &self.place) {
                    if place.length(input).abs_diff(kept.len()) <= 1 {
                        nodes::rename(format, structure, input, &place, kept);
                    }
                }
            }
        }
    }

    fn contract(&self, input: &mut Table, graph: &EdgeList, kept: &[bool]) -> Option<()> {
        let guide = self.guide;
        let count = Owner::Var(graph.nodes).places_near(guide.format, input, &self.place).pop()?;
        // With more nodes than ends, the labels have to be brought together first.
        let nodes = small(&input.at(&count.path)).filter(|&nodes| nodes <= 2 * kept.len() + 1)?;
        let mut parts = Components::new(nodes);
        for (edge, is_kept) in edges(guide, input, graph, &self.place).into_iter().zip(kept) {
            if !is_kept
                && let Some([from, to]) = edge
                && from.max(to) < nodes
            {
                parts.join(from, to);
            }
        }
        let survives: Vec<bool> = (0..nodes).map(|node| parts.root(node) == node).collect();
        let survivors: Vec<usize> = (0..nodes).filter(|&node| survives[node]).collect();
        let renamed =
            (0..nodes).map(|node| survivors.binary_search(&parts.root(node)).unwrap_or(0));
        count.set(input, Cell::Integer(survivors.len().into()));
        cut_all_counted(guide, input, &count, &survives, None);
        relabel(guide, input, &count, &renamed.collect::<Vec<_>>());
        Some(())
    }
}

fn small(cell: &Cell) -> Option<usize> {
    if let Cell::Integer(value) = cell { value.try_into().ok() } else { None }
}

fn retain(input: &mut Table, place: &Site, kept: &[bool]) {
    let left = |length| (0..length).filter(|&at| kept.get(at) != Some(&false));
    input.edit_at(&place.path, |cell| match cell {
        Cell::Table(table) => table.select_rows(&left(table.rows()).collect::<Vec<_>>()),
        Cell::Text(text) => *text = left(text.len()).map(|at| text[at]).collect(),
        _ => {}
    });
}

/// Lowers a count until the sequence at `place` is due at most `length` positions, whether it is
/// written `n`, `n - 1` or `2 * n`. Returns the count and what it was.
fn recount(
    guide: &Guide,
    input: &mut Table,
    sequence: &Sequence,
    place: &Site,
    length: usize,
) -> Option<(Site, usize)> {
    let format = guide.format;
    let due = sequence.length.as_ref()?;
    let counts = sequence.counts.iter().filter_map(|&var| {
        let count = Owner::Var(var).places_near(format, input, place).pop()?;
        small(&input.at(&count.path)).map(|old| (count, old))
    });
    let (count, old) = counts.max_by_key(|&(_, old)| old)?;
    let mut cursor = place.cursor(format);
    let (mut fitting, mut too_large) = (0, old.saturating_add(1));
    while too_large - fitting > 1 {
        let middle = fitting.midpoint(too_large);
        count.set(input, Cell::Integer(middle.into()));
        let due = Evaluator::new(format, input, &mut cursor).number(due);
        let fits = due.is_ok_and(|due| due.floor() <= length.into());
        if fits {
            fitting = middle;
        } else {
            too_large = middle;
        }
    }
    count.set(input, Cell::Integer(fitting.into()));
    Some((count, old))
}

/// Cuts the same positions from every sequence of about that length whose count is `count`. Edges
/// follow their nodes instead, unless they are the `target`.
fn cut_all_counted(
    guide: &Guide,
    input: &mut Table,
    count: &Site,
    kept: &[bool],
    target: Option<Owner>,
) {
    for sequence in &guide.shape.sequences {
        let is_edges = |graph: &EdgeList| {
            (Owner::Loop(graph.edges), Owner::Var(graph.nodes)) == (sequence.owner, count.owner)
        };
        let follows = target != Some(sequence.owner) && guide.shape.graphs.iter().any(is_edges);
        if !follows && sequence.counts.iter().any(|&var| Owner::Var(var) == count.owner) {
            for place in sequence.owner.places_near(guide.format, input, count) {
                if place.length(input).abs_diff(kept.len()) <= 1 {
                    retain(input, &place, kept);
                }
            }
        }
    }
}

/// Gives each label under `count` the new name of its position, and drops the edges that this
/// spoils.
fn relabel(guide: &Guide, input: &mut Table, count: &Site, renamed: &[usize]) {
    let format = guide.format;
    let shape = &guide.shape;
    let is_under = |var: VarId| Owner::Var(var) == count.owner;
    let is_renamed = |var: VarId| {
        let mut own = guide.rules.structures.iter().filter(|it| it.columns == [var]);
        own.any(|structure| nodes::loop_of_nodes(format, structure).is_some())
    };
    let follows = |label: &&Pointer| {
        is_under(label.count) && !shape.is_count(label.var) && !is_renamed(label.var)
    };
    for label in shape.labels.iter().filter(follows) {
        for place in Owner::Var(label.var).places_near(format, input, count) {
            let position =
                small(&input.at(&place.path)).and_then(|old| old.checked_sub(label.first));
            if let Some(new) = position.and_then(|position| renamed.get(position)) {
                place.set(input, Cell::Integer((new + label.first).into()));
            }
        }
    }
    for graph in shape.graphs.iter().filter(|graph| is_under(graph.nodes)) {
        let sequence = &shape.sequences[graph.edges.0];
        for place in sequence.owner.places_near(format, input, count) {
            let kept = sound_edges(graph, edges(guide, input, graph, &place), renamed.len());
            retain(input, &place, &kept);
            if !sequence.counts.contains(&graph.nodes) {
                let left = place.length(input);
                recount(guide, input, sequence, &place, left);
            }
        }
    }
}

/// The ends of each edge, from 0.
fn edges(guide: &Guide, input: &Table, graph: &EdgeList, place: &Site) -> Vec<Option<[usize; 2]>> {
    let Some(table) = input.table_at(&place.path) else { return vec![] };
    let is_end = |label: &&Pointer| (label.var, label.count) == (graph.ends[0], graph.nodes);
    let first = guide.shape.labels.iter().find(is_end).map_or(1, |label| label.first);
    let ends = |row| {
        let [from, to] = graph
            .ends
            .map(|end| small(&table.get(row, guide.format[end].slot))?.checked_sub(first));
        Some([from?, to?])
    };
    (0..table.rows()).map(ends).collect()
}

/// Which edges are no loop, and neither close a cycle in a tree nor repeat in a simple graph.
fn sound_edges(graph: &EdgeList, edges: Vec<Option<[usize; 2]>>, nodes: usize) -> Vec<bool> {
    let mut parts = Components::new(nodes);
    let mut seen = HashSet::new();
    let is_sound = |edge: Option<[usize; 2]>| match edge {
        Some([from, to]) if from.max(to) < nodes => match graph.property {
            Property::Directed => from != to && seen.insert((from, to)),
            Property::Tree | Property::Forest => parts.join(from, to),
            Property::Simple => from != to && seen.insert((from.min(to), from.max(to))),
            _ => from != to,
        },
        _ => true,
    };
    edges.into_iter().map(is_sound).collect()
}
