//! Builds trees, graphs and lists of distinct tuples. Nodes are numbered from 0 here.

use foldhash::HashSet;
use smallvec::SmallVec;

use super::random::Random;
use super::recipe::Order;

pub(super) type Edge = [usize; 2];
pub(super) type Tuple = SmallVec<Edge>;

/// Each node after the first with its parent, which comes before it in number and in the edge.
pub(super) fn rooted(nodes: usize, order: Order, random: &mut Random) -> Vec<Edge> {
    let mut parent = |node: usize| match order {
        Order::Random => random.below(node),
        Order::Sorted | Order::Reversed => node - 1,
        Order::Equal => 0,
        // A caterpillar, a binary tree, a broom, and a tree that is deep but for short twigs.
        Order::Periodic => (node - 1) / 2 * 2,
        Order::Nested => (node - 1) / 2,
        Order::Halves => (node - 1).min(nodes / 2),
        Order::OneOdd => node - 1 - random.below(node.min(3)),
    };
    (1..nodes).map(|node| [parent(node), node]).collect()
}

/// For each node after the first, its parent and the side that it hangs on: 0 for the left.
pub(super) fn binary(nodes: usize, order: Order, random: &mut Random) -> Vec<(usize, usize)> {
    let mut free = Vec::new();
    let place = |last: usize| match order {
        Order::Sorted => (last, 0),
        Order::Reversed => (last, 1),
        Order::Periodic => (last, last % 2),
        Order::Nested | Order::Equal => (last / 2, last % 2),
        Order::Random | Order::Halves | Order::OneOdd => {
            free.extend([(last, 0), (last, 1)]);
            free.swap_remove(random.below(free.len()))
        }
    };
    (0..nodes.saturating_sub(1)).map(place).collect()
}

/// A new number for each node.
pub(super) fn labels(nodes: usize, order: Order, random: &mut Random) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..nodes).collect();
    match order {
        Order::Sorted => {}
        Order::Reversed => labels.reverse(),
        _ if random.chance(60) => random.shuffle(&mut labels),
        _ => {}
    }
    labels
}

pub(super) fn tree(nodes: usize, order: Order, random: &mut Random) -> Vec<Edge> {
    let mut edges = rooted(nodes, order, random);
    if order == Order::Sorted {
        return edges;
    }
    let labels = labels(nodes, order, random);
    edges.iter_mut().for_each(|edge| *edge = edge.map(|node| labels[node]));
    scramble(&mut edges, random);
    edges
}

/// A path from the first node to the last, and then edges that skip as few nodes as possible, so
/// that distances stay long. With too few edges for all nodes, the path jumps to the last one.
pub(super) fn band(nodes: usize, count: usize) -> Vec<Edge> {
    let used = nodes.min(count + 1);
    let label = |node: usize| if node + 1 == used { nodes - 1 } else { node };
    let of_span = |span: usize| (span..used).map(move |node| [label(node - span), label(node)]);
    (1..used).flat_map(of_span).take(count).collect()
}

fn scramble(edges: &mut [Edge], random: &mut Random) {
    random.shuffle(edges);
    edges.iter_mut().for_each(|edge| random.shuffle(edge));
}

/// Adds edges between the two `sides`, which may be the same nodes, until there are `count` or no
/// more are found. Each is new, has its lesser end first, and is one that `takes` agrees to.
pub(super) fn fill_edges(
    edges: &mut Vec<Edge>,
    count: usize,
    [left, right]: [&[usize]; 2],
    mut takes: impl FnMut(Edge) -> bool,
    random: &mut Random,
) {
    let rising = |[from, to]: Edge| [from.min(to), from.max(to)];
    let mut seen: HashSet<Edge> = edges.iter().copied().map(rising).collect();
    let mut offer = |edge: Edge| {
        let edge = rising(edge);
        if edges.len() < count && edge[0] != edge[1] && seen.insert(edge) && takes(edge) {
            edges.push(edge);
        }
        edges.len() >= count
    };
    let all = left.len().saturating_mul(right.len());
    if all <= 8 * count {
        // Too dense to find the last ones by chance.
        let mut codes: Vec<usize> = (0..all).collect();
        random.shuffle(&mut codes);
        codes.into_iter().any(|code| offer([left[code % left.len()], right[code / left.len()]]));
    } else {
        (0..40 * count).any(|_| offer([random.pick(left), random.pick(right)]));
    }
}

/// Adds tuples to `tuples` until there are `count` or no more are found, each with a key that no
/// other has.
///
/// Place k of a tuple is below `sizes[k]`. `key` gives `None` for a tuple that is not allowed.
pub(super) fn fill_distinct(
    tuples: &mut Vec<Tuple>,
    count: usize,
    sizes: &[usize],
    key: impl Fn(&[usize]) -> Option<Tuple>,
    random: &mut Random,
) {
    let mut seen: HashSet<Tuple> = tuples.iter().filter_map(|tuple| key(tuple)).collect();
    seen.reserve(count.saturating_sub(seen.len()));
    let mut offer = |tuple: Tuple| {
        if tuples.len() < count && key(&tuple).is_some_and(|key| seen.insert(key)) {
            tuples.push(tuple);
        }
        tuples.len() >= count
    };
    let all = sizes.iter().fold(1usize, |product, &size| product.saturating_mul(size));
    if all <= 8 * count {
        // Too dense to find the last ones by chance.
        let mut codes: Vec<usize> = (0..all).collect();
        random.shuffle(&mut codes);
        let decode = |code| {
            sizes
                .iter()
                .scan(code, |rest, size| Some(std::mem::replace(rest, *rest / size) % size))
                .collect()
        };
        codes.into_iter().any(|code| offer(decode(code)));
    } else {
        (0..40 * count + 40).any(|_| offer(sizes.iter().map(|&size| random.below(size)).collect()));
    }
}
