//! Smaller likenesses of an input, with all its sequences cut at once.

use super::cut::{Cutting, Method};
use super::guide::Guide;
use super::order::Bulk;
use super::places::Owner;
use super::repair::repair;
use crate::format::{Format, Table};

/// A long sequence keeps the start of each quarter, so that "one shape, then another" survives.
const PARTS: usize = 4;
const SHORTEST_PARTED: usize = 100;

/// The length of the longest array, block or word of `input`.
pub(crate) fn longest(format: &Format, input: &Table) -> usize {
    longest_under(&Guide::new(format), input)
}

pub(super) fn longest_under(guide: &Guide, input: &Table) -> usize {
    let places = guide.shape.sequences.iter().flat_map(|it| it.owner.places(guide.format, input));
    places.map(|place| place.length(input)).max().unwrap_or(0)
}

/// `input` with no sequence longer than about `cap`, if that can be made valid.
pub(crate) fn thinned(format: &Format, input: &Table, cap: usize) -> Option<String> {
    let guide = &Guide::new(format);
    let mut thin = input.clone();
    cut_to(guide, &mut thin, cap);
    repair(guide, &mut thin, &Bulk::of(&guide.shape, input)).ok()?;
    Some(format.write(&thin)).filter(|text| format.accept(text).is_some())
}

pub(super) fn cut_to(guide: &Guide, input: &mut Table, cap: usize) {
    let parts = if cap < SHORTEST_PARTED { 1 } else { PARTS };
    for sequence in &guide.shape.sequences {
        let graph = guide.shape.graphs.iter().find(|it| Owner::Loop(it.edges) == sequence.owner);
        let method = graph.map_or(Method::Delete, Method::Contract);
        for place in sequence.owner.places(guide.format, input) {
            let length = place.length(input);
            if length > cap {
                let target = Cutting { guide, sequence, place, method };
                target.cut(input, |at| at % length.div_ceil(parts) < cap / parts);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn thin(source: &str, text: &str, cap: usize) -> String {
        let format = Format::parse(source).unwrap();
        thinned(&format, &format.accept(text).unwrap(), cap).unwrap()
    }

    #[test]
    fn both_halves_survive() {
        let halves = |each: usize| {
            format!("{}\n{}\n", 2 * each, [vec!["1"; each], vec!["7"; each]].concat().join(" "))
        };
        assert_eq!(thin("n\na[n]", &halves(1000), 200), halves(100));
    }

    #[test]
    fn grids_and_trees_stay_valid() {
        let grid = "n m\nrepeat n { s: word }\nwhere\nlen(s) == m";
        assert_eq!(thin(grid, "3 3\nabc\ndef\nghi\n", 2), "2 2\nab\nde\n");
        let tree = "n\nrepeat n - 1 { x y }\nwhere\ntree(n, x, y)";
        assert_eq!(thin(tree, "5\n1 2\n2 3\n3 4\n4 5\n", 2), "3\n1 2\n2 3\n");
    }
}
