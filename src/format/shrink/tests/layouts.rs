//! One failure or more for each kind of layout.

use dashu_int::IBig;

use super::*;

const ARRAY: &str = "n\na[n]\nwhere\n1 <= n <= 1000\n-10^9 <= a[i] <= 10^9";

fn array(random: &mut Seeded) -> String {
    let largest = random.pick(&[20, 1000, 1_000_000_000]);
    counted(&several(random, 1, 60, |random| between(random, -largest, largest)))
}

/// A predicate on the numbers after the first `skipped`.
fn after(skipped: usize, fails: impl Fn(&[i64]) -> bool) -> impl Fn(&str) -> bool {
    move |text| fails(&numbers(text)[skipped..])
}

fn word(random: &mut Seeded, letters: &str, length: i64) -> String {
    let letters: Vec<char> = letters.chars().collect();
    (0..length).map(|_| random.pick(&letters)).collect()
}

#[test]
fn single_numbers() {
    let source = "a b\nwhere\n-10^9 <= a, b <= 10^9";
    let two = |random: &mut Seeded| {
        line([(); 2].map(|()| between(random, -1_000_000_000, 1_000_000_000)))
    };
    reaches(source, "0 -1000", two, after(0, |v| v[1] <= -1000));
    reaches(source, "46341 46341", two, after(0, |v| v[0] * v[1] > i32::MAX.into()));
    reaches(source, "1004 0", two, after(0, |v| v[0] > 1000 && v[0] % 7 == 3));
    reaches(source, "500 501", two, after(0, |v| v[0] + v[1] > 1000));

    let prime = |random: &mut Seeded| line([random.pick(&[7919, 104_729, 999_983, 1_000_003])]);
    reaches("p\nwhere\nprime(p)", "1009", prime, after(0, |v| v[0] > 1000));
    let multiple = |random: &mut Seeded| {
        let divisor = between(random, 1, 1000);
        line([divisor, divisor * between(random, 1, 1000)])
    };
    reaches(
        "x y\nwhere\n1 <= x, y\nx divides y",
        "10 30",
        multiple,
        after(0, |v| v[0] >= 10 && v[1] > 2 * v[0]),
    );
}

#[test]
fn big_integers_and_reals() {
    let big = |random: &mut Seeded| format!("1{}", word(random, "0123456789", 900));
    let past = |limit: IBig| move |text: &str| text.trim().parse::<IBig>().unwrap() > limit;
    reaches("x\nwhere\n0 <= x < 10^1000", "18446744073709551616", big, past(u64::MAX.into()));
    reaches(
        "x\nwhere\n0 <= x < 10^1000",
        &format!("1{:0>500}", 1),
        big,
        past(IBig::from(10).pow(500)),
    );

    let source = "x: real\nwhere\n-1000 <= x <= 1000\ndecimals(x) <= 4";
    let real =
        |random: &mut Seeded| format!("{}.{:04}", between(random, -9, 9), random.below(10_000));
    let within =
        |low: f64, high: f64| move |text: &str| (low..high).contains(&text.trim().parse().unwrap());
    reaches(source, "3", real, within(2.5, 1000.0));
    reaches(source, "-2.3", real, within(-2.75, -2.25));
}

#[test]
fn arrays() {
    reaches(ARRAY, "2 / 0 -1", array, after(1, |a| !a.is_sorted()));
    reaches(ARRAY, "1 / 1001", array, after(1, |a| a.iter().sum::<i64>() > 1000));
    reaches(
        ARRAY,
        "3 / 715827882 715827883 715827883",
        array,
        after(1, |a| a.iter().sum::<i64>() > i32::MAX.into()),
    );
    reaches(
        ARRAY,
        "2 / 100 100",
        array,
        after(1, |a| (0..a.len()).any(|i| a[i] >= 100 && a[..i].contains(&a[i]))),
    );
    reaches(
        ARRAY,
        "2 / 100 107",
        array,
        after(1, |a| a.iter().any(|&x| x >= 100 && a.contains(&(x + 7)))),
    );
    reaches(
        ARRAY,
        "5 / 0 1 -1 2 -2",
        array,
        after(1, |a| a.iter().collect::<HashSet<_>>().len() >= 5),
    );

    let ended =
        |random: &mut Seeded| line(several(random, 1, 40, |random| between(random, 1, 99))) + "0";
    reaches(
        "a[] until 0\nwhere\n1 <= a[i] <= 99",
        "2 1 0",
        ended,
        after(0, |a| !a[..a.len() - 1].is_sorted()),
    );
}

#[test]
fn counts_that_are_shared_or_worked_out() {
    let with_lengths = |lengths: fn(i64) -> [i64; 2]| {
        move |random: &mut Seeded| {
            let n = between(random, 1, 40);
            let rows = lengths(n).map(|length| line((0..length).map(|_| random.below(100))));
            line([n]) + &rows.concat()
        }
    };
    let both_large =
        after(0, |v| (1..=v[0] as usize).any(|i| v[i] > 80 && v[i + v[0] as usize] > 90));
    reaches("n\na[n]\nb[n]", "1 / 81 / 91", with_lengths(|n| [n, n]), both_large);
    let large = after(1, |v| v.iter().filter(|&&value| value > 90).count() >= 3);
    reaches("n\na[2*n]\nb[n-1]", "2 / 0 0 91 91 / 91", with_lengths(|n| [2 * n, n - 1]), large);
}

#[test]
fn properties() {
    let shuffled = |random: &mut Seeded| {
        let mut values: Vec<i64> = (1..=between(random, 1, 50)).collect();
        (1..values.len()).for_each(|at| values.swap(at, random.below(at as u64 + 1) as usize));
        counted(&values)
    };
    let falls_twice = || after(1, |a| a.windows(3).any(|w| w[0] > w[1] && w[1] > w[2]));
    reaches("n\na[n]\nwhere\npermutation(a)", "3 / 3 2 1", shuffled, falls_twice());
    reaches("n\na[n]\nwhere\ndistinct(a)\n1 <= a[i]", "3 / 3 2 1", shuffled, falls_twice());

    let hundred = |random: &mut Seeded| {
        let mut parts = several(random, 1, 9, |random| between(random, 1, 10));
        parts.push(100 - parts.iter().sum::<i64>());
        counted(&parts)
    };
    reaches(
        "n\na[n]\nwhere\n1 <= a[i]\nsum(a) == 100",
        "3 / 32 34 34",
        hundred,
        after(1, |a| a.len() >= 3),
    );
}

#[test]
fn queries() {
    let source = "n q\na[n]\nrepeat q {\n x y\n}\nwhere\n1 <= n, q <= 1000\n0 <= a[i] <= 1000\n1 <= x <= y <= n";
    let draw = |random: &mut Seeded| {
        let values = several(random, 1, 60, |random| random.below(1001));
        let n = values.len() as i64;
        let queries = several(random, 1, 30, |random| {
            let x = between(random, 1, n);
            line([x, between(random, x, n)])
        });
        line([values.len(), queries.len()]) + &line(values) + &queries.concat()
    };
    let any_range = |fails: fn(&[i64]) -> bool| {
        after(0, move |v| {
            let (a, queries) = v[2..].split_at(v[0] as usize);
            queries.chunks(2).any(|query| fails(&a[query[0] as usize - 1..query[1] as usize]))
        })
    };
    reaches(source, "1 1 / 990 / 1 1", draw, any_range(|range| range[0] >= 990));
    let peak_inside =
        |range: &[i64]| range.iter().any(|&x| x > range[0].max(range[range.len() - 1]));
    reaches(source, "3 1 / 0 1 0 / 1 3", draw, any_range(peak_inside));
}

#[test]
fn tagged_queries() {
    let source = "q\nrepeat q {\n t if t == 1 { x v } else if t == 2 { x }\n}\nwhere\nt in {1, 2, 3}\n1 <= x, v <= 50";
    let draw = |random: &mut Seeded| {
        let queries = several(random, 1, 60, |random| {
            let tag = between(random, 1, 3);
            line(
                [tag, between(random, 1, 50), between(random, 1, 50)]
                    .into_iter()
                    .take(4 - tag as usize),
            )
        });
        line([queries.len()]) + &queries.concat()
    };
    let reads_what_was_set = |text: &str| {
        let queries: Vec<_> = text.lines().skip(1).map(numbers).collect();
        (0..queries.len()).any(|at| {
            queries[at][0] == 2
                && queries[..at]
                    .iter()
                    .any(|old| old[0] == 1 && old[1] == queries[at][1] && old[2] > 9)
        })
    };
    reaches(source, "2 / 1 1 10 / 2 1", draw, reads_what_was_set);
    reaches(source, "3 / 3 / 3 / 3", draw, after(0, |v| v[0] >= 3));
}

#[test]
fn grids_and_matrices() {
    let source = "n m\nrepeat n {\n s: word\n}\nwhere\n1 <= n, m <= 50\nlen(s) == m\ns in \".#\"";
    let grid = |random: &mut Seeded| {
        let width = between(random, 1, 20);
        let rows = several(random, 1, 20, |random| word(random, "...#", width) + "\n");
        line([rows.len() as i64, width]) + &rows.concat()
    };
    let has_diagonal = |text: &str| {
        let rows: Vec<_> = text.lines().skip(1).map(str::as_bytes).collect();
        let crossed = |(up, down): (&[u8], &[u8])| up == b".#" && down == b"#.";
        rows.windows(2).any(|two| two[0].windows(2).zip(two[1].windows(2)).any(crossed))
    };
    reaches(source, "2 2 / .# / #.", grid, has_diagonal);

    let square = |random: &mut Seeded| {
        let n = between(random, 1, 12);
        line([n]) + &(0..n).map(|_| line((0..n).map(|_| random.below(100)))).collect::<String>()
    };
    let is_lopsided = after(0, |v| {
        let n = v[0] as usize;
        (0..n * n).any(|at| v[1 + at] > v[1 + at % n * n + at / n] + 80)
    });
    reaches("n\na[n][n]\nwhere\n0 <= a[i] < 100", "2 / 0 0 / 81 0", square, is_lopsided);
}

#[test]
fn words_and_lines() {
    let lowercase = "s: word\nwhere\ns in \"a-z\"";
    let draw = |random: &mut Seeded| word(random, "cdhkqxz", 80);
    let has_sandwich =
        |text: &str| text.as_bytes().windows(3).any(|w| w[0] == w[2] && w[0] != w[1]);
    reaches(lowercase, "aba", draw, has_sandwich);
    reaches(lowercase, "qz", draw, |text| text.contains("qz"));
    reaches("s: word", "aaaaaaaaaaa", draw, |text| text.trim().len() > 10);

    let sentence = |random: &mut Seeded| format!("x{}x", word(random, "Ană, ei! ", 60));
    reaches("s: line", "a  a", sentence, |text| text.trim().contains("  "));
}

/// Edges that join the nodes 1 to `nodes`, in no order.
fn tree(random: &mut Seeded, nodes: i64) -> Vec<[i64; 2]> {
    let turn = between(random, 0, nodes);
    let mut edges: Vec<_> = (1..nodes)
        .map(|node| [node, between(random, 0, node - 1)].map(|end| (end + turn) % nodes + 1))
        .collect();
    (1..edges.len()).for_each(|at| edges.swap(at, random.below(at as u64 + 1) as usize));
    edges
}

fn neighbours(ends: &[i64], node: i64) -> Vec<i64> {
    ends.chunks(2)
        .filter(|edge| edge.contains(&node))
        .map(|edge| edge[0] + edge[1] - node)
        .collect()
}

#[test]
fn trees() {
    let source = "n\nrepeat n-1 {\n x y\n}\nwhere\n1 <= n <= 1000\ntree(n, x, y)";
    let draw = |random: &mut Seeded| {
        let nodes = between(random, 2, 60);
        line([nodes]) + &tree(random, nodes).into_iter().map(line).collect::<String>()
    };
    let has_hub = after(1, |ends| ends.iter().any(|&node| neighbours(ends, node).len() >= 4));
    reaches(source, "5 / 1 2 / 1 3 / 1 4 / 1 5", draw, has_hub);
    fn height(ends: &[i64], node: i64, parent: i64) -> usize {
        let children = neighbours(ends, node).into_iter().filter(|&child| child != parent);
        children.map(|child| 1 + height(ends, child, node)).max().unwrap_or(0)
    }
    reaches(source, "5 / 1 2 / 2 3 / 3 4 / 4 5", draw, after(1, |ends| height(ends, 1, 0) >= 4));

    let coloured = |random: &mut Seeded| {
        let colours = several(random, 2, 40, |random| between(random, 0, 9));
        counted(&colours)
            + &tree(random, colours.len() as i64).into_iter().map(line).collect::<String>()
    };
    let joins_sevens = after(0, |v| {
        v[1 + v[0] as usize..].chunks(2).any(|edge| edge.iter().all(|&end| v[end as usize] == 7))
    });
    reaches(
        "n\nc[n]\nrepeat n-1 {\n x y\n}\nwhere\ntree(n, x, y)",
        "2 / 7 7 / 1 2",
        coloured,
        joins_sevens,
    );
}

#[test]
fn labels_from_zero() {
    let source = "n\nrepeat n-1 {\n x y\n}\nwhere\n1 <= n <= 1000\ntree(n, x + 1, y + 1)";
    let draw = |random: &mut Seeded| {
        let nodes = between(random, 2, 60);
        let edges = tree(random, nodes).into_iter().map(|edge| line(edge.map(|end| end - 1)));
        line([nodes]) + &edges.collect::<String>()
    };
    let has_hub = after(1, |ends| ends.iter().any(|&node| neighbours(ends, node).len() >= 4));
    reaches(source, "5 / 0 1 / 0 2 / 0 3 / 0 4", draw, has_hub);

    let turned = |random: &mut Seeded| {
        let mut labels: Vec<_> = (0..between(random, 8, 60)).collect();
        labels.rotate_left(between(random, 1, 7) as usize);
        counted(&labels)
    };
    let is_long_and_unsorted = after(1, |labels| labels.len() > 5 && !labels.is_sorted());
    reaches("n\np[n]\nwhere\npermutation(p + 1)", "6 / 0 1 2 3 5 4", turned, is_long_and_unsorted);
}

#[test]
fn remainders_are_kept() {
    let draw = |random: &mut Seeded| line([between(random, 0, 1_000_000) * 1009 + 7]);
    let source = "x\nwhere\n0 <= x\nx % 1009 == 7";
    reaches(source, "100907", draw, after(0, |x| x[0] > 100_000));
}

#[test]
fn graphs() {
    let simple = "n m\nrepeat m {\n x y\n}\nwhere\n1 <= n <= 1000\n1 <= x, y <= n\nsimple(x, y)";
    let draw = |random: &mut Seeded| {
        let nodes = between(random, 3, 30);
        let mut edges = tree(random, nodes);
        for [x, y] in tree(random, nodes) {
            if !edges.contains(&[x, y]) && !edges.contains(&[y, x]) {
                edges.push([x, y]);
            }
        }
        line([nodes, edges.len() as i64]) + &edges.into_iter().map(line).collect::<String>()
    };
    let has_triangle = after(2, |ends| {
        ends.chunks(2).any(|edge| {
            neighbours(ends, edge[0]).iter().any(|third| neighbours(ends, edge[1]).contains(third))
        })
    });
    for source in [simple.to_owned(), format!("{simple}\nconnected(n, x, y)")] {
        reaches(&source, "3 3 / 1 2 / 1 3 / 2 3", draw, &has_triangle);
    }
}

#[test]
fn several_tests_in_a_file() {
    let source = "t\nrepeat t {\n n\n a[n]\n}\nwhere\n1 <= t, n\n0 <= a[i] <= 100\nsum(n) <= 1000";
    let draw = |random: &mut Seeded| {
        let tests = several(random, 1, 20, |random| {
            counted(&several(random, 1, 20, |random| between(random, 0, 100)))
        });
        line([tests.len()]) + &tests.concat()
    };
    let arrays = |text: &str| text.lines().skip(2).step_by(2).map(numbers).collect::<Vec<_>>();
    reaches(source, "1 / 2 / 1 0", draw, |text| arrays(text).iter().any(|a| !a.is_sorted()));
    let keeps_old_maximum = |text: &str| !arrays(text).iter().map(|a| a.iter().max()).is_sorted();
    reaches(source, "2 / 1 / 1 / 1 / 0", draw, keeps_old_maximum);
}
