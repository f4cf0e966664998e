//! Grids and graphs in which the way from one place to another is long, or hangs on a few marks.

use std::collections::VecDeque;

use super::*;

#[test]
fn a_counted_letter_comes_only_a_few_times_in_a_large_maze() {
    let source = "n m|repeat n { s: word }|where|1 <= n, m <= 80|len(s) == m|s in \".#P\"|count(s[i][j] == \"P\") >= 2";
    let format = parsed(source);
    for seed in 0..20 {
        let recipe = Recipe::new(Size::Greatest, Values::Rare, Order::Random, seed);
        let portals = checked(&format, &recipe, source).unwrap().text.matches('P').count();
        assert!((2..12).contains(&portals), "{portals} with seed {seed}");
    }
}

/// The longest of the shortest paths from `start`.
fn depth(edges: &[i128], start: i128) -> usize {
    let (mut seen, mut pending) = (vec![start], VecDeque::from([(start, 0)]));
    let mut deepest = 0;
    while let Some((node, steps)) = pending.pop_front() {
        deepest = steps;
        for edge in edges.chunks(2).filter(|edge| edge[0] == node) {
            if !seen.contains(&edge[1]) {
                seen.push(edge[1]);
                pending.push_back((edge[1], steps + 1));
            }
        }
    }
    deepest
}

#[test]
fn a_directed_graph_can_be_deep_with_many_edges_both_ways() {
    let source =
        "n m|repeat m { x y }|where|2 <= n <= 200|1 <= m <= 1200|1 <= x, y <= n|directed(x, y)";
    let deepest = |order| {
        let of_seed = |seed| {
            let made = numbers(source, &Recipe::new(Size::Greatest, Values::Uniform, order, seed));
            depth(&made[2..], made[2]).min(depth(&made[2..], made[3]))
        };
        (0..6).map(of_seed).max().unwrap()
    };
    assert!(deepest(Order::Random) < 10);
    assert!(deepest(Order::Reversed) > 20 && deepest(Order::OneOdd) > 20);
}
