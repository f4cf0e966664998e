//! Keeps the graphs that are written node by node whole, while nodes and edges are taken away.

use std::collections::{BTreeMap, BTreeSet};

use super::places::{Owner, Site};
use crate::format::Format;
use crate::format::analysis::facts::Structure;
use crate::format::expression::{LoopId, Property};
use crate::format::properties::Components;
use crate::format::values::{Cell, Table};

/// The loop that has a row for each node of `structure`, if it is written node by node.
pub(super) fn loop_of_nodes(format: &Format, structure: &Structure) -> Option<LoopId> {
    let scope = &format[structure.columns[0]].scope;
    let is_by_node = structure.nodes_before_parents().is_some()
        || structure.property == Property::Children
        || structure.property.is_adjacency();
    is_by_node.then(|| scope[scope.len() - structure.depth])
}

/// Renames the nodes in the graph at `place`, whose rows are about to go unless `kept`. An orphan
/// goes to its nearest ancestor that stays.
pub(super) fn rename(
    format: &Format,
    structure: &Structure,
    input: &mut Table,
    place: &Site,
    kept: &[bool],
) {
    let before = structure.nodes_before_parents().unwrap_or(0);
    let stays = |node: usize| node < before || kept.get(node - before) != Some(&false);
    let nodes = before + place.length(input);
    let survivors: Vec<usize> = (0..nodes).filter(|&node| stays(node)).collect();
    let mut renamed: Vec<Option<usize>> =
        (0..nodes).map(|node| survivors.binary_search(&node).ok()).collect();
    let cells_of = |&column| Owner::Var(column).places_near(format, input, place);
    let cells: Vec<_> = structure.columns.iter().flat_map(cells_of).collect();
    let named: Vec<_> =
        cells.iter().map(|it| node(structure, &input.at(&it.path), nodes)).collect();
    if structure.nodes_before_parents().is_some() && before + named.len() == nodes {
        let mut heirs = Components::new(nodes);
        for (child, parent) in (before..).zip(&named) {
            if let Some(parent) = parent.filter(|_| !stays(child)) {
                heirs.join(child, parent);
            }
        }
        // Each part has at most one node that stays: its topmost.
        let mut tops = vec![None; nodes];
        survivors.iter().for_each(|&node| tops[heirs.root(node)] = renamed[node]);
        renamed = (0..nodes).map(|node| tops[heirs.root(node)]).collect();
    }
    if structure.property != Property::AdjacencyMatrix {
        for (cell, node) in cells.iter().zip(named) {
            cell.set(input, label(structure, node.and_then(|node| renamed[node])));
        }
    }
}

/// Gives the graph at `place` its property back.
pub(super) fn mend(format: &Format, structure: &Structure, input: &mut Table, place: &Site) {
    let column = &format[structure.columns[0]];
    let inner = column.scope[column.scope.len() - 1];
    input.edit_at(&place.path, |cell| {
        let Cell::Table(table) = cell else { return };
        match structure.nodes_before_parents() {
            Some(before) => mend_parents(structure, table, column.slot, before),
            None if structure.property == Property::Children => {
                mend_children(format, structure, table)
            }
            None => mend_adjacency(format, structure, table, inner),
        }
    });
}

/// The first node without a sound parent is the root, and the others become its children.
fn mend_parents(structure: &Structure, table: &mut Table, slot: usize, before: usize) {
    let nodes = before + table.rows();
    let mut parts = Components::new(nodes);
    let mut root = (before > 0).then_some(0);
    for row in 0..table.rows() {
        let parent = node(structure, &table.get(row, slot), nodes);
        if !parent.is_some_and(|parent| parts.join(before + row, parent)) {
            table.set(row, slot, label(structure, root));
            parts.join(before + row, *root.get_or_insert(before + row));
        }
    }
}

/// Unsound links go, and then each tree that is left hangs from a free place in the one before.
fn mend_children(format: &Format, structure: &Structure, table: &mut Table) {
    let nodes = table.rows();
    let mut parts = Components::new(nodes);
    let mut has_parent = vec![false; nodes];
    let mut free = Vec::new();
    for row in 0..nodes {
        for slot in structure.columns.iter().map(|&column| format[column].slot) {
            let child = node(structure, &table.get(row, slot), nodes);
            match child.filter(|&child| !has_parent[child] && parts.join(row, child)) {
                Some(child) => has_parent[child] = true,
                None => {
                    table.set(row, slot, label(structure, None));
                    free.push((row, slot));
                }
            }
        }
    }
    let places: BTreeMap<_, _> = free.into_iter().map(|it| (parts.root(it.0), it)).collect();
    let roots: Vec<usize> = (0..nodes).filter(|&node| !has_parent[node]).collect();
    for pair in roots.windows(2) {
        let (row, slot) = places[&parts.root(pair[0])];
        table.set(row, slot, label(structure, Some(pair[1])));
    }
}

/// An edge stays only if both of its ends have it.
fn mend_adjacency(format: &Format, structure: &Structure, table: &mut Table, inner: LoopId) {
    let slot = format[structure.columns[0]].slot;
    let nodes = table.rows();
    let is_matrix = structure.property == Property::AdjacencyMatrix;
    let neighbour = |list: &Table, at: usize| match is_matrix {
        true => (*list.get(at, slot) == Cell::Integer(1.into())).then_some(at),
        false => node(structure, &list.get(at, slot), nodes),
    };
    let mut arcs = BTreeSet::new();
    for from in 0..nodes {
        let Some(list) = table.inner(from, format[inner].slot) else { continue };
        arcs.extend((0..list.rows()).filter_map(|at| Some([from, neighbour(list, at)?])));
    }
    let counter = format.count_of(inner).and_then(|count| count.as_ref()).map(|it| &format[it.var]);
    for from in 0..nodes {
        let Some(Cell::Table(list)) = table.unpacked_mut(from, format[inner].slot) else {
            continue;
        };
        let mut seen = BTreeSet::new();
        let mut is_sound = |to: usize| to != from && arcs.contains(&[to, from]) && seen.insert(to);
        let (sound, unsound): (Vec<_>, Vec<_>) =
            (0..list.rows()).partition(|&at| neighbour(list, at).is_some_and(&mut is_sound));
        if is_matrix {
            unsound.into_iter().for_each(|at| list.set(at, slot, Cell::Integer(0.into())));
            continue;
        }
        list.select_rows(&sound);
        if let Some(counter) = counter.filter(|counter| counter.scope == format[inner].scope()) {
            table.set(from, counter.slot, Cell::Integer(sound.len().into()));
        }
    }
}

/// The node that `cell` names, from 0.
fn node(structure: &Structure, cell: &Cell, nodes: usize) -> Option<usize> {
    let Cell::Integer(label) = cell else { return None };
    usize::try_from(label - structure.first_label).ok().filter(|&node| node < nodes)
}

/// For no node, the mark that stands for none.
fn label(structure: &Structure, node: Option<usize>) -> Cell {
    Cell::Integer((node.map_or(-1, |node| node as i64) + structure.first_label).into())
}
