//! Tests as an olympiad's committee publishes them, perhaps with a score file.

use std::collections::BTreeMap;

use super::reading::importer::Importer;
use super::reading::{Scoring, names, scores};
use crate::judge::suite::Group;

const FULL_SCORE: usize = 100;
/// Words in the names of tests that are not the problem's name.
const FILLERS: [&str; 7] = ["test", "teste", "grader", "subtask", "group", "input", "case"];

pub(super) fn read(importer: &mut Importer) {
    importer.tests = importer.pair(&importer.bundle.paths());
    if let Some(name) = shared_word(importer) {
        importer.set_name(&name);
    }
    scores::apply_score_file(importer);
    if !importer.groups.is_empty() {
        return;
    }
    let is_example = |test: &mut names::Pair| {
        let key = test.key.to_lowercase();
        ["exempl", "example", "sample"].iter().any(|word| key.contains(word))
    };
    if !importer.tests.iter_mut().all(is_example) {
        importer.examples = importer.tests.extract_if(.., is_example).collect();
    }
    let mut members: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
    for (place, subtask) in names::subtasks(&importer.tests).into_iter().flatten().enumerate() {
        members.entry(subtask).or_default().push(place);
    }
    // Whole points, with the larger shares last, where the harder subtasks are.
    let count = members.len();
    for (at, tests) in members.into_values().enumerate() {
        importer.groups.push(Group { points: ((FULL_SCORE + at) / count) as f64, tests });
        importer.scoring = Scoring::Names;
    }
}

/// The word that starts the letters of every test's name.
fn shared_word(importer: &Importer) -> Option<String> {
    let mut words = importer.tests.iter().map(|test| {
        test.name.split(|letter: char| !letter.is_alphabetic()).find(|word| !word.is_empty())
    });
    let first = words.next()??;
    let is_name = !FILLERS.contains(&first.to_lowercase().as_str());
    (is_name && words.all(|word| word == Some(first))).then(|| first.to_owned())
}
