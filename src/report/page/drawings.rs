//! Pictures: a graph or a grid, a slow program's times, and the built-in problems' explanations.

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::time::Duration;

use maud::{Markup, html};

use crate::format::Figure;
use crate::judge::hints::Hint;
use crate::problem::Problem;
use crate::report::locale::{Locale, tr};
use crate::report::quoting::clipped;
use crate::solvers::Explanation;

const WIDTH: f64 = 360.0;
const NODE_RADIUS: f64 = 13.0;
const MOST_STOPS: u64 = 60;

fn picture(label: String, height: f64, inner: Markup) -> Markup {
    html! { svg role="img" aria-label=(label) viewBox={ "0 0 " (WIDTH) " " (height) } { (inner) } }
}

pub(super) fn of_input(locale: Locale, problem: &Problem, input: &[u8]) -> Markup {
    let format = problem.format_if_any().ok().flatten().filter(|_| input.len() < 4000);
    match format.and_then(|format| format.figure(input)) {
        Some(Figure::Graph { nodes, edges, is_directed }) => {
            graph(locale, &nodes, &edges, is_directed)
        }
        Some(Figure::Grid(rows)) => html! {
            table.grid { @for row in rows { tr { @for cell in row { td.empty[["0", "."].contains(&cell.as_str())] { (clipped(&cell, 10)) } } } } }
        },
        None => html! {},
    }
}

/// A tree's nodes level by level from the first, or `None` if it is no tree.
fn levels(nodes: &[u32], edges: &[[u32; 2]]) -> Option<Vec<Vec<u32>>> {
    let mut levels = vec![vec![*nodes.first().filter(|_| edges.len() + 1 == nodes.len())?]];
    while levels.concat().len() < nodes.len() {
        let (seen, mut next) = (levels.concat(), Vec::new());
        for &parent in levels.last()? {
            for &[from, to] in edges {
                let child = [(from, to), (to, from)].into_iter().find(|(own, other)| {
                    *own == parent && !seen.contains(other) && !next.contains(other)
                });
                next.extend(child.map(|(_, child)| child));
            }
        }
        levels.push(Some(next).filter(|it| !it.is_empty())?);
    }
    Some(levels)
}

fn graph(locale: Locale, nodes: &[u32], edges: &[[u32; 2]], is_directed: bool) -> Markup {
    let mut places = BTreeMap::new();
    let height = match levels(nodes, edges) {
        Some(levels) => {
            for (depth, level) in levels.iter().enumerate() {
                let step = WIDTH / level.len() as f64;
                places.extend(level.iter().enumerate().map(|(nth, &node)| {
                    (node, [step * (nth as f64 + 0.5), 20.0 + 42.0 * depth as f64])
                }));
            }
            42.0 * levels.len() as f64
        }
        None => {
            let radius = (30.0 + 6.0 * nodes.len() as f64).min(150.0);
            let angle = |nth: usize| TAU * nth as f64 / nodes.len() as f64;
            places.extend(nodes.iter().enumerate().map(|(nth, &node)| {
                (
                    node,
                    [
                        WIDTH / 2.0 + radius * angle(nth).sin(),
                        radius + 24.0 - radius * angle(nth).cos(),
                    ],
                )
            }));
            2.0 * radius + 48.0
        }
    };
    let drawn = html! {
        marker #arrow viewBox="0 0 8 8" refX=(8.0 + NODE_RADIUS * 0.8) refY="4" markerWidth="10" markerHeight="10" markerUnits="userSpaceOnUse" orient="auto" { path.solid d="M0 0 8 4 0 8z" {} }
        @for [from, to] in edges {
            @let ([x1, y1], [x2, y2]) = (places[from], places[to]);
            @if from == to { circle cx=(x1 + 12.0) cy=(y1 - 10.0) r="9" {} }
            @else { line x1=(x1) y1=(y1) x2=(x2) y2=(y2) marker-end=[is_directed.then_some("url(#arrow)")] {} }
        }
        @for (node, [x, y]) in &places { circle cx=(x) cy=(y) r=(NODE_RADIUS) {} text x=(x) y=(y + 4.0) { (node) } }
    };
    picture(tr!(locale, "The input, drawn as a graph", "Datele, desenate ca graf"), height, drawn)
}

/// Nothing unless `hint` has times.
pub(super) fn timings(locale: Locale, hint: &Hint, limit: Duration) -> Markup {
    let Hint::TooSlow { timings, .. } = hint else { return html! {} };
    let (floor, ceiling, step) = (140.0, 40.0, WIDTH / timings.len() as f64);
    let drawn = html! {
        @for (nth, (size, time)) in timings.iter().enumerate() {
            @let x = step * (nth as f64 + 0.5);
            @let height = (floor - ceiling) * time.map_or(1.2, |it| it.div_duration_f64(limit).min(1.2)) + 1.0;
            rect.solid.over[time.is_none()] x=(x - 18.0) y=(floor - height) width="36" height=(height) {}
            text x=(x) y=(floor - height - 5.0) { (time.map_or_else(|| tr!(locale, "too slow", "prea lent"), |it| format!("{} ms", it.as_millis()))) }
            text x=(x) y=(floor + 16.0) { (size) }
        }
        line.dashed x1="0" y1=(ceiling) x2=(WIDTH) y2=(ceiling) {}
        text x="50" y=(ceiling - 5.0) { (tr!(locale, "limit: {} ms", "limita: {} ms", limit.as_millis())) }
    };
    picture(
        tr!(
            locale,
            "Its time at each size, against the limit",
            "Timpul la fiecare mărime, față de limită"
        ),
        164.0,
        drawn,
    )
}

pub(super) fn explanation(locale: Locale, explanation: &Explanation) -> Markup {
    match explanation {
        Explanation::Posta(steps) => street(
            locale,
            &steps.houses.iter().map(|it| it.house).collect::<Vec<_>>(),
            steps.answer,
        ),
        Explanation::Codsecret(steps) => html! {
            @for deletion in &steps.deletions {
                p.card {
                    @for value in &deletion.before { span { (value) } }
                    @for value in &deletion.deleted { del { (value) } }
                    @for value in &deletion.after { span { (value) } }
                }
            }
            p.card { @for value in &steps.left { span { (value) } } }
        },
        Explanation::Personality(steps) => html! {
            @for score in &steps.scores {
                p.card {
                    b { (score.strength.score) " =" }
                    @for &(prime, exponent) in &score.factors {
                        span.strongest[(exponent, prime) == (score.strength.exponent, score.strength.prime)] { (prime) sup { (exponent) } }
                    }
                    @if score.strength == steps.winner { b { "★" } }
                }
            }
        },
    }
}

fn street(locale: Locale, houses: &[u64], step: u64) -> Markup {
    let length = houses.iter().max().map_or(1, |last| last.saturating_sub(1)).max(1);
    let place = |house: u64| 30.0 + (WIDTH - 60.0) * house.saturating_sub(1) as f64 / length as f64;
    let hops = length.checked_div(step).filter(|hops| *hops <= MOST_STOPS).unwrap_or(0);
    let drawn = html! {
        line x1="10" y1="46" x2=(WIDTH - 10.0) y2="46" {}
        @for hop in 0..hops {
            @let (from, to) = (place(1 + hop * step), place(1 + (hop + 1) * step));
            path.dashed d={ "M" (from) " 46 Q" ((from + to) / 2.0) " 0 " (to) " 46" } {}
        }
        text x=(place(1)) y="16" { "+" (clipped(&step.to_string(), 8)) }
        @for (nth, &house) in houses.iter().enumerate() {
            path.solid d={ "M" (place(house)) " 46 l8 8 v9 h-16 v-9z" } {}
            text x=(place(house)) y=(78 + nth % 2 * 14) { (clipped(&house.to_string(), 10)) }
        }
    };
    picture(
        tr!(locale, "The street, and the postman's stops", "Strada și opririle poștașului"),
        98.0,
        drawn,
    )
}
