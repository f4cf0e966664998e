//! Plans the graphs that are written node by node: parents, children, adjacency matrices and
//! lists.

use dashu_int::IBig;

use super::build::Attempt;
use super::graphs::{self, Edge};
use super::pools::Planned;
use super::random::Random;
use super::ranges::LookAhead;
use super::recipe::{Order, Values};
use super::state::{ColumnPlan, WhichRow};
use crate::format::analysis::facts::Structure;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::{self, Quantity};
use crate::format::expression::{LoopId, VarId};

/// Lists whose total length has no bound get at most so many edges, unless they need more.
const USUAL_EDGES: usize = 200_000;

fn final_plan(values: impl IntoIterator<Item = impl Into<IBig>>) -> ColumnPlan {
    let values = Planned::Any(values.into_iter().map(Into::into).collect());
    ColumnPlan { values, is_structured: true, is_final: true, ..ColumnPlan::default() }
}

impl Attempt<'_, '_> {
    /// `before` nodes have no row: the root, or none.
    pub(super) fn plan_parents(&mut self, parents: &Structure, before: usize, rows: usize) {
        let var = parents.columns[0];
        let nodes = before + rows;
        let order = self.vars[var.0].shape.order;
        let tree = graphs::rooted(nodes, order, self.random);
        let naming = if self.is_bound_by_place(var) { Order::Sorted } else { order };
        let mut labels = graphs::labels(nodes - before, naming, self.random);
        labels.iter_mut().for_each(|label| *label += before);
        labels.splice(..0, 0..before);
        let mut values = vec![parents.first_label - 1; nodes];
        for [parent, child] in tree {
            values[labels[child]] = labels[parent] as i64 + parents.first_label;
        }
        self.vars[var.0].plan = final_plan(values.split_off(before));
    }

    pub(super) fn plan_children(&mut self, tree: &Structure, nodes: usize) {
        let order = self.vars[tree.columns[0].0].shape.order;
        let labels = graphs::labels(nodes, order, self.random);
        let mut sides = [(); 2].map(|()| vec![tree.first_label - 1; nodes]);
        for (child, (parent, side)) in (1..).zip(graphs::binary(nodes, order, self.random)) {
            sides[side][labels[parent]] = labels[child] as i64 + tree.first_label;
        }
        for (column, values) in tree.columns.iter().zip(sides) {
            self.vars[column.0].plan = final_plan(values);
        }
    }

    /// Whether something like `p[i] < i` or `p[1] == 0` is written, which parents that come before
    /// their children keep.
    fn is_bound_by_place(&self, var: VarId) -> bool {
        self.rules.bounds(Quantity::Value(var)).iter().any(|bound| {
            let mut parts = bound.exprs().into_iter().flat_map(|expr| expr.descendants());
            !bound.target.as_ref().is_none_or(patterns::is_every_element)
                || parts.any(|part| part.as_shifted_index().is_some())
        })
    }

    pub(super) fn plan_adjacency_matrix(&mut self, var: VarId, nodes: usize) {
        let shape = self.vars[var.0].shape;
        let density = match (shape.values, shape.order) {
            (Values::Top, _) => 100,
            (_, Order::Random) => self.random.pick(&[0, 5, 20, 50, 50, 90]),
            _ => self.random.pick(&[0, 0, 10, 40]),
        };
        let mut cells = vec![false; nodes * nodes];
        let mut join = |[from, to]: Edge| {
            cells[from * nodes + to] = true;
            cells[to * nodes + from] = true;
        };
        if shape.order != Order::Random {
            // A tree that has lost an edge is a graph in two parts.
            let lost = usize::from(self.random.chance(30));
            graphs::tree(nodes, shape.order, self.random)
                .into_iter()
                .skip(lost)
                .for_each(&mut join);
        }
        let pairs = (0..nodes).flat_map(|from| (0..from).map(move |to| [from, to]));
        pairs.filter(|_| self.random.chance(density)).for_each(join);
        self.vars[var.0].plan = ColumnPlan { spans_matrix: true, ..final_plan(cells) };
    }

    /// Plans the neighbours in `var`, and the value that counts them in each row.
    pub(super) fn plan_adjacency_lists(&mut self, var: VarId, nodes: usize) -> Option<()> {
        let [.., outer, inner] = self.format[var].scope[..] else { return None };
        let counter = match self.format.count_of(inner) {
            Some(count) => Some(count.as_ref()?.var),
            None => None,
        };
        let degree = counter.map_or(Quantity::Rows(inner), Quantity::Value);
        let degrees =
            match counter.filter(|&counter| self.format[counter].scope.last() != Some(&outer)) {
                Some(_) => self.loosely(self.format.count_of(inner)?),
                None => self.written_range(degree, &mut LookAhead::new(WhichRow::Anywhere)),
            };
        let (fewest, most) = degrees.lengths();
        let degrees = [fewest, most.min(nodes.saturating_sub(1))];
        let count = self.edge_count(outer, degree, nodes, degrees)?;
        let order = self.vars[var.0].shape.order;
        let mut lists = vec![Vec::new(); nodes];
        for [from, to] in with_degrees(nodes, count, degrees, order, self.random) {
            lists[from].push(to + 1);
            lists[to].push(from + 1);
        }
        if self.random.chance(50) || !self.structures(var, 1).is_empty() {
            lists.iter_mut().for_each(|list| list.sort_unstable());
        }
        let lengths = || lists.iter().map(Vec::len);
        if let Some(counter) = counter.filter(|&it| self.format[it].scope.last() == Some(&outer)) {
            self.vars[counter.0].plan = final_plan(lengths());
        }
        let mut starts = vec![0];
        lengths().for_each(|length| starts.push(starts[starts.len() - 1] + length));
        self.vars[var.0].plan =
            ColumnPlan { spans_matrix: true, starts, ..final_plan(lists.concat()) };
        Some(())
    }

    /// How many edges to make, given the bounds on each `degree` and on their sum.
    fn edge_count(
        &mut self,
        outer: LoopId,
        degree: Quantity,
        nodes: usize,
        [fewest, most]: [usize; 2],
    ) -> Option<usize> {
        let mut total = Interval::default();
        for budget in self.rules.budgets.iter().filter(|budget| budget.repeat == outer) {
            if patterns::quantity(self.format, &budget.term).is_some_and(|(it, _)| it == degree) {
                total.intersect(Interval::compared(
                    budget.comparison,
                    self.loosely(&budget.total),
                    true,
                ));
            }
        }
        let (low, high) = total.lengths();
        let low = low.max(fewest.saturating_mul(nodes)).div_ceil(2);
        let high = if total.high.is_some() { high / 2 } else { USUAL_EDGES.max(low) };
        let high = Some(high.min(most * nodes / 2)).filter(|&high| low <= high)?;
        let count = self.draw_size(&low.into(), &high.into());
        let bytes = 2.0 * (f64::from(nodes.max(1).ilog10()) + 2.0);
        let fitted = self.fitted(count, &low.into(), |_, count| count.to_f64().value() * bytes);
        usize::try_from(fitted.ok()?).ok()
    }
}

/// `count` different edges, of which each node has from `fewest` to `most`.
fn with_degrees(
    nodes: usize,
    count: usize,
    [fewest, most]: [usize; 2],
    order: Order,
    random: &mut Random,
) -> Vec<Edge> {
    let has_room_for_tree = fewest <= 1 && most + 1 == nodes && count + 1 >= nodes;
    let mut edges = match has_room_for_tree && (fewest == 1 || order != Order::Random) {
        true => graphs::rooted(nodes, order, random),
        false => ring(nodes).take((fewest * nodes).div_ceil(2)).collect(),
    };
    let mut degrees = vec![0; nodes];
    edges.iter().flatten().for_each(|&node| degrees[node] += 1);
    let takes = |edge: Edge| {
        let has_room = edge.iter().all(|&node| degrees[node] < most);
        edge.iter().for_each(|&node| degrees[node] += usize::from(has_room));
        has_room
    };
    let all = Vec::from_iter(0..nodes);
    graphs::fill_edges(&mut edges, count, [&all, &all], takes, random);
    if edges.len() < count {
        edges = ring(nodes).take(count).collect();
    }
    let labels = graphs::labels(nodes, order, random);
    edges.into_iter().map(|edge| edge.map(|node| labels[node])).collect()
}

/// Every edge among nodes on a circle, the short ones first, so that degrees stay close.
fn ring(nodes: usize) -> impl Iterator<Item = Edge> {
    let chords = move |span: usize, parity: usize| {
        let starts = 0..if 2 * span == nodes { span } else { nodes };
        starts
            .filter(move |from| from / span % 2 == parity)
            .map(move |from| [from, (from + span) % nodes])
    };
    (1..=nodes / 2).flat_map(move |span| chords(span, 0).chain(chords(span, 1)))
}
