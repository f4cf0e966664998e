//! Properties against their plainest definitions, on every small input.

use super::format;
use crate::testing::all_lists;

fn joined(values: &[u64]) -> String {
    values.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
}

/// `source` accepts just those of `cases` that are marked true, and both kinds are there.
#[track_caller]
fn agrees(source: &str, cases: impl Iterator<Item = (String, bool)>) {
    let probe = format(&source.replace('|', "\n"));
    let mut seen = [false; 2];
    for (text, is_valid) in cases {
        assert_eq!(probe.0.validate(text.as_bytes(), false).is_ok(), is_valid, "{source}: {text}");
        seen[usize::from(is_valid)] = true;
    }
    assert_eq!(seen, [true; 2], "{source}");
}

/// Whether `arcs` lead from one node to the other in 1 to `steps` steps.
fn leads(arcs: &[(u64, u64)], from: u64, to: u64, steps: usize) -> bool {
    steps > 0 && arcs.iter().any(|&(x, y)| x == from && (y == to || leads(arcs, y, to, steps - 1)))
}

#[test]
fn lists_of_edges() {
    type Twin = fn(&[(u64, u64)]) -> bool;
    let twins: [(&str, Twin); 4] = [
        ("directed", |arcs| {
            arcs.iter().enumerate().all(|(at, arc)| arc.0 != arc.1 && !arcs[..at].contains(arc))
        }),
        ("acyclic", |arcs| (1..=3).all(|node| !leads(arcs, node, node, 3))),
        ("forest", |edges| {
            edges.iter().enumerate().all(|(at, &(x, y))| {
                let both_ways =
                    Vec::from_iter(edges[..at].iter().flat_map(|&(x, y)| [(x, y), (y, x)]));
                x != y && !leads(&both_ways, x, y, 3)
            })
        }),
        ("bipartite", |edges| {
            (0..16).any(|side| edges.iter().all(|(x, y)| (side >> x ^ side >> y) & 1 == 1))
        }),
    ];
    for (name, twin) in twins {
        let lists = all_lists(1..=3, 8).into_iter().filter(|list| list.len() % 2 == 0);
        let case = |list: Vec<u64>| {
            (joined(&list), twin(&Vec::from_iter(list.chunks(2).map(|it| (it[0], it[1])))))
        };
        agrees(&format!("repeat {{ x y }}|where|{name}(x, y)"), lists.map(case));
    }
}

#[test]
fn children() {
    let is_tree = |sides: &[u64]| {
        let nodes = sides.len() as u64 / 2;
        let arcs = (0..).zip(sides).map(|(at, &child)| (at / 2 + 1, child));
        let arcs = Vec::from_iter(arcs.filter(|arc| arc.1 != 0));
        let is_root = |root| (1..=nodes).all(|node| node == root || leads(&arcs, root, node, 3));
        arcs.len() as u64 + 1 == nodes && (1..=nodes).any(is_root)
    };
    let lists = all_lists(0..=4, 6).into_iter().filter(|it| it.len() % 2 == 0 && !it.is_empty());
    agrees("repeat { l r }|where|children(l, r)", lists.map(|it| (joined(&it), is_tree(&it))));
}

#[test]
fn parents() {
    let is_tree = |parents: &[u64]| {
        let arcs = Vec::from_iter((1..).zip(parents.iter().copied()));
        parents.iter().filter(|&&parent| parent == 0).count() == 1
            && arcs.iter().all(|&(node, _)| leads(&arcs, node, 0, arcs.len()))
    };
    let lists = all_lists(0..=5, 4);
    for source in ["p[]|where|parents(p)", "repeat { p }|where|parents(p)"] {
        agrees(source, lists.iter().map(|list| (joined(list), is_tree(list))));
    }
    let case = |list: &Vec<u64>| {
        let is_valid = list[0] == list.len() as u64 && is_tree(&[&[0], &list[1..]].concat());
        (joined(list), is_valid)
    };
    agrees("n p[]|where|parents(n, p)", lists.iter().map(case));
}

#[test]
fn adjacency() {
    let matrices = || all_lists(0..=2, 9).into_iter().filter(|cells| cells.len() == 9);
    let is_graph = |a: &[u64]| {
        (0..9).all(|at| a[at] <= u64::from(at % 4 != 0) && a[at] == a[at % 3 * 3 + at / 3])
    };
    for source in ["a[3][3]|where|adjacency(a)", "repeat 3 { a[3] }|where|adjacency(a)"] {
        agrees(source, matrices().map(|cells| (joined(&cells), is_graph(&cells))));
    }
    format("n m\na[n][m]\nwhere\nadjacency(a)").refuses("1 2 0 @0");

    let lists = [all_lists(1..=4, 2), vec![vec![]]].concat();
    let case = |code: usize| {
        let rows = [1, 21, 441].map(|unit| &lists[code / unit % 21]);
        let has = |x: u64, y| {
            rows.get(x as usize - 1).map(|row| row.iter().filter(|&&it| it == y).count())
        };
        let is_valid = (1..).zip(rows).all(|(x, row)| {
            row.iter().all(|&y| x != y && has(x, y) == Some(1) && has(y, x) == Some(1))
        });
        (rows.map(|row| format!("{} {}\n", row.len(), joined(row))).concat(), is_valid)
    };
    agrees("repeat 3 { k v[k] }|where|adjacent(3, v)", (0..9261).map(case));
}

#[test]
fn the_element_at_fault_is_named() {
    format("repeat { x y }\nwhere\nacyclic(x, y)").refuses("1 2\n2 3\n3 @1\n1 4\n");
    format("n\nrepeat n { k v[k] }\nwhere\nadjacent(n, v)").refuses("3\n2 @3 2\n1 1\n0\n");
    format("x\nwhere\nx in \"1-9\"").refuses("@105");
}

fn texts(letters: &str, longest: usize) -> impl Iterator<Item = String> {
    let letters = Vec::from_iter(letters.chars());
    let lists = all_lists(0..=letters.len() as u64 - 1, longest).into_iter();
    lists.map(move |list| list.iter().map(|&at| letters[at as usize]).collect())
}

#[test]
fn words_and_brackets() {
    type Twin = fn(&str) -> bool;
    let twins: [(&str, Twin); 5] = [
        ("spaced(s)", |line| !line.starts_with(' ') && !line.contains("  ")),
        ("words(s) == 2", |line| line.split_whitespace().count() == 2),
        ("longest(s) <= 2", |line| line.split_whitespace().all(|word| word.len() <= 2)),
        ("shortest(s) >= 2", |line| line.split_whitespace().all(|word| word.len() >= 2)),
        ("palindrome(s)", |line| line.chars().rev().collect::<String>() == line),
    ];
    for (test, twin) in twins {
        let lines = texts("ab ", 6).filter(|line| !line.ends_with(' '));
        agrees(&format!("s: line|where|{test}"), lines.map(|line| (line.clone(), twin(&line))));
    }
    let reduced = |text: &str| {
        (0..3).fold(text.replace('a', ""), |text, _| text.replace("()", "").replace("{}", ""))
    };
    agrees(
        "s: word|where|balanced(s)",
        texts("(){}a", 6).map(|it| (it.clone(), reduced(&it).is_empty())),
    );
}

#[test]
fn digits() {
    type Twin = fn(i32, &str) -> bool;
    let twins: [(&str, Twin); 5] = [
        ("digits(x) == 3", |_, spelt| spelt.len() == 3),
        ("digits(x) == 1", |_, spelt| spelt.len() == 1),
        ("x in \"1-8\"", |_, spelt| !spelt.contains(['0', '9'])),
        ("square(x)", |x, _| (0..40).any(|root| root * root == x)),
        ("palindrome(x)", |_, spelt| spelt.chars().rev().eq(spelt.chars())),
    ];
    for (test, twin) in twins {
        let cases = (-1200..1200).map(|x: i32| (x.to_string(), twin(x, &x.abs().to_string())));
        agrees(&format!("x|where|{test}"), cases);
    }
}
