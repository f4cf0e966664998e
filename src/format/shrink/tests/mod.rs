//! The quality of shrinking: failures with a known minimum must reach it from many random starts.

mod agreement;
mod contract;
mod layouts;
mod pupils;

use std::collections::HashSet;

use super::guide::Guide;
use super::order::{Bulk, compare_tables};
use super::{Reply, shrink};
use crate::format::Format;
use crate::testing::{Seeded, seeded};

const STARTS: u8 = 20;

struct Shrunk {
    text: String,
    is_smallest: bool,
}

/// Shrinks `start`, checking what is promised of every candidate. Stops early at `goal`, if there
/// is one. Returns the length of each text that was run, too.
fn run(
    source: &str,
    start: &str,
    goal: Option<&str>,
    fails: &dyn Fn(&str) -> bool,
) -> (Shrunk, Vec<usize>) {
    let format = Format::parse(source).unwrap();
    let guide = Guide::new(&format);
    let input = format.accept(start).unwrap_or_else(|| panic!("invalid start {start}"));
    let mut best = input.clone();
    let mut best_text = format.write(&input);
    let mut seen = HashSet::new();
    let mut lengths = Vec::new();
    let is_smallest = shrink(&format, input, None, &mut |text| {
        if goal == Some(&best_text) {
            return Reply::Stop;
        }
        let candidate =
            format.validate(text.as_bytes(), true).unwrap_or_else(|why| panic!("{text}: {why:?}"));
        let by_size = Bulk::of(&guide.shape, &candidate).cmp(&Bulk::of(&guide.shape, &best));
        assert!(
            by_size.then(compare_tables(&candidate, &best)).is_lt(),
            "{text} after {best_text}"
        );
        assert!(seen.insert(text.to_owned()), "{text} twice");
        lengths.push(text.len());
        if !fails(text) {
            return Reply::Passes;
        }
        (best, best_text) = (candidate, text.to_owned());
        Reply::Fails
    });
    (Shrunk { text: best_text, is_smallest }, lengths)
}

/// From each of many failing inputs that `draw` gives, shrinking ends at `minimum`, whose lines are
/// parted by ` / `. The first run goes on past it, to show that nothing smaller is found.
#[track_caller]
fn reaches(
    source: &str,
    minimum: &str,
    draw: impl Fn(&mut Seeded) -> String,
    fails: impl Fn(&str) -> bool,
) {
    let minimum = minimum.replace(" / ", "\n") + "\n";
    for seed in 0..STARTS {
        let mut random = seeded(seed);
        let start = (0..100_000)
            .map(|_| draw(&mut random))
            .find(|start| fails(start))
            .expect("a failing start");
        let (shrunk, _) = run(source, &start, (seed > 0).then_some(&minimum), &fails);
        assert_eq!(shrunk.text, minimum, "from {start}");
    }
}

/// The integers among the words of `text`.
fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

fn between(random: &mut Seeded, low: i64, high: i64) -> i64 {
    low + random.below((high - low + 1) as u64) as i64
}

fn line(values: impl IntoIterator<Item = impl ToString>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}

/// `values` after their count.
fn counted(values: &[i64]) -> String {
    line([values.len()]) + &line(values)
}

/// From `shortest` to `longest` things that `draw` gives.
fn several<T>(
    random: &mut Seeded,
    shortest: i64,
    longest: i64,
    mut draw: impl FnMut(&mut Seeded) -> T,
) -> Vec<T> {
    (0..between(random, shortest, longest)).map(|_| draw(random)).collect()
}
