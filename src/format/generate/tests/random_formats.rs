//! The generator and the shrinker on formats that are themselves random.

use std::time::{Duration, Instant};

use super::{Recipe, checked, parsed};
use crate::format::shrink::{Reply, shrink};
use crate::testing::{Seeded, seeded};

const PROPERTIES: [&str; 6] =
    ["sorted", "increasing", "distinct", "decreasing", "prime", "0 <= sum"];

/// Lines of a random layout; the constraints on its names go to `rules`.
fn random_layout(
    random: &mut Seeded,
    depth: u32,
    mut counts: Vec<String>,
    rules: &mut Vec<String>,
) -> String {
    let mut layout = String::new();
    for _ in 0..=random.below(3) {
        let name = format!("v{}", rules.len());
        let most = random.pick(&["3", "9", "10^9", "10^30"]);
        let count = counts.get(random.below(4) as usize).cloned().unwrap_or("2".to_owned());
        let (line, rule) = match random.below(if depth < 2 { 9 } else { 6 }) {
            0 | 1 => {
                counts.push(name.clone());
                (name.clone(), format!("{} <= {name} <= 6", random.below(3)))
            }
            2 => {
                let property = random.pick(&PROPERTIES);
                let rule = format!("-{count} <= {name}[i] <= {most}|{property}({name})");
                (format!("{name}[{count}]"), rule)
            }
            3 => (
                format!("{name} {name}b"),
                format!("0 <= {name} {} {name}b <= {most}", random.pick(&["<", "<=", "!="])),
            ),
            4 => {
                let kind = random.pick(&["word", "line", "char"]);
                let rule = format!("{name} in \"a-c# \"|len({name}) <= {count} + 1");
                (format!("{name}: {kind}"), rule)
            }
            5 => {
                (format!("{name}: real"), format!("-1.5 <= {name} <= {most}|decimals({name}) <= 2"))
            }
            6 => {
                rules.push(String::new());
                let body = random_layout(random, depth + 1, counts.clone(), rules);
                (format!("repeat {count} {{|{body}}}"), String::new())
            }
            7 => {
                rules.push(format!("{name} in {{1, 2}}"));
                let [then, otherwise] =
                    [(); 2].map(|()| random_layout(random, depth + 1, counts.clone(), rules));
                (format!("{name} if {name} == 1 {{ {then}}} else {{ {otherwise}}}"), String::new())
            }
            _ => (
                format!("{name}|repeat {name} - 1 {{ {name}x {name}y }}"),
                format!("1 <= {name} <= 7|tree({name}, {name}x, {name}y)"),
            ),
        };
        rules.push(rule);
        layout += &(line + "|");
    }
    layout
}

pub(in crate::format) fn random_source(random: &mut Seeded) -> String {
    let mut rules = Vec::new();
    let layout = random_layout(random, 0, Vec::new(), &mut rules);
    format!("{layout}where|{}", rules.join("|"))
}

#[test]
fn random_formats_generate_and_shrink_to_valid_inputs() {
    let mut random = seeded(9);
    for seed in 0..400 {
        let source = random_source(&mut random);
        let format = parsed(&source);
        let made = checked(&format, &Recipe::of_seed(seed), &source)
            .unwrap_or_else(|why| panic!("{source}: {why:?}"));
        let mut best = made.text;
        let mut offers = 0;
        let deadline = Instant::now() + Duration::from_millis(20);
        shrink(&format, made.input, Some(deadline), &mut |candidate| {
            assert!(format.validate(candidate.as_bytes(), true).is_ok(), "{source}\n{candidate}");
            // The words of a line are one value, so only other formats can be told by their count.
            let tokens = |text: &str| text.split_whitespace().count();
            assert!(
                candidate != best
                    && (source.contains("line") || tokens(candidate) <= tokens(&best)),
                "{source}"
            );
            offers += 1;
            match random.below(3) {
                _ if offers > 8 => return Reply::Stop,
                0 => best = candidate.to_owned(),
                _ => return Reply::Passes,
            }
            Reply::Fails
        });
    }
}
