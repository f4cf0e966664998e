//! Finds sources that are alike but for their names, comments and layout.

use std::collections::{HashMap, HashSet};

use crate::run::Source;
use crate::source::{Phrase, phrases};
use crate::text::decode;

/// Two programs with fewer unusual phrases than this can be alike by nature.
const FEWEST_PHRASES: usize = 80;
/// So long a likeness is worth a look however many of the class share it.
const LONG: usize = 200;
/// Of the longer program's phrases.
const LEAST_SHARE: f64 = 0.8;
/// A phrase that more than a third of a class write, and more than this many, is what they were taught.
const MOST_SHARERS: usize = 4;

/// Groups of places in `sources`.
pub(crate) fn alike(sources: &[&Source]) -> Vec<Vec<usize>> {
    let of = |source: &&Source| match decode::text(&source.bytes) {
        Some(text) if source.language.compiler().is_some() => {
            phrases(&text, source.language.habits().comments)
        }
        _ => HashSet::new(),
    };
    let all: Vec<HashSet<Phrase>> = sources.iter().map(of).collect();
    let mut writers = HashMap::<Phrase, usize>::new();
    all.iter().flatten().for_each(|&phrase| *writers.entry(phrase).or_default() += 1);
    let most = MOST_SHARERS.max(sources.len() / 3);
    let are_alike = |a: usize, b: usize| {
        let shared: Vec<_> = all[a].intersection(&all[b]).collect();
        shared.len() as f64 >= LEAST_SHARE * all[a].len().max(all[b].len()) as f64
            && (shared.len() >= LONG
                || shared.iter().filter(|it| writers[it] <= most).count() >= FEWEST_PHRASES)
    };
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for place in 0..sources.len() {
        let linked =
            groups.extract_if(.., |group| group.iter().any(|&other| are_alike(place, other)));
        let mut group: Vec<usize> = linked.flatten().chain([place]).collect();
        group.sort_unstable();
        groups.push(group);
    }
    groups.retain(|group| group.len() > 1);
    groups.sort();
    groups
}
