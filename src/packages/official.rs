//! A problem as an olympiad's committee publishes it: tests, and perhaps a score file, solutions,
//! a checker and a statement.

use std::collections::BTreeMap;

use super::reading::bundle::{folder_of, name_of};
use super::reading::importer::{Importer, source_name};
use super::reading::{PackageError, Scoring, Skip, names, scores};
use crate::judge::file_names;
use crate::judge::suite::Group;
use crate::problem::Protocol;
use crate::run::{Cancel, Source};

const FULL_SCORE: usize = 100;
/// Words in the names of tests that are not the problem's name.
const FILLERS: [&str; 7] = ["test", "teste", "grader", "subtask", "group", "input", "case"];

const SOURCE_FOLDERS: [&str; 7] =
    ["surse", "sursa", "solutii", "soluții", "solutions", "sources", "sol"];
const CHECKER_STARTS: [&str; 5] = ["verif", "eval", "grader_eval", "check", "chk"];

pub(super) fn read(importer: &mut Importer, cancel: &Cancel) -> Result<(), PackageError> {
    // The files beside the solutions are what their authors tried them on.
    let outside_sources = |importer: &Importer| {
        Vec::from_iter(
            importer.bundle.paths().into_iter().filter(|path| !is_in(path, &SOURCE_FOLDERS)),
        )
    };
    let paths = outside_sources(importer);
    let zip =
        paths.iter().find(|path| path.ends_with(".zip") && path.to_lowercase().contains("test"));
    if let Some(zip) = zip.filter(|_| names::pair(&paths).0.is_empty()) {
        importer.bundle.unpack(zip, cancel)?;
    }
    importer.tests = importer.pair(&outside_sources(importer));
    if let Some(name) = shared_word(importer) {
        importer.set_name(&name);
    }
    keep_sources(importer)?;
    let statements = importer
        .bundle
        .paths()
        .into_iter()
        .filter(|path| path.ends_with(".pdf") && is_in(path, &["enunt", "enunț"]));
    if let Some(path) = statements.min_by_key(String::len) {
        importer.keep_statement(&path, "ro");
    }
    give_points(importer);
    Ok(())
}

fn is_in(path: &str, folders: &[&str]) -> bool {
    folder_of(path).to_lowercase().split('/').any(|folder| folders.contains(&folder))
}

fn keep_sources(importer: &mut Importer) -> Result<(), PackageError> {
    let paths = importer.bundle.paths();
    let starts = |path: &str, starts: &[&str]| {
        starts.iter().any(|start| name_of(path).to_lowercase().starts_with(start))
    };
    let source = |path: &String| {
        Source::named(&source_name(path)?, importer.bundle.bytes(path)?.to_vec()).ok()
    };
    let sources = paths.iter().filter_map(|path| Some((path, source(path)?)));
    let (checkers, mut solutions): (Vec<_>, Vec<_>) =
        sources.partition(|(path, _)| starts(path, &CHECKER_STARTS));
    if solutions.iter().any(|(path, _)| starts(path, &["interactor", "manager."])) {
        return Err(PackageError::Interactive);
    }
    let graders: Vec<_> =
        solutions.extract_if(.., |(path, _)| starts(path, &["grader."])).collect();
    solutions.retain(|(path, _)| is_in(path, &SOURCE_FOLDERS) && !starts(path, &["gen", "valid"]));

    let readers = if graders.is_empty() { &solutions } else { &graders };
    let opened: Vec<Vec<String>> = readers.iter().map(|(_, source)| file_names(source)).collect();
    if let Some((input, output)) = most_opened(&opened, ".in").zip(most_opened(&opened, ".out")) {
        importer.set_name(input.trim_end_matches(".in"));
        importer.set("input", |it| (it.input, it.output) = (Some(input), Some(output)));
    }
    let beside = |path: &str| {
        Vec::from_iter(paths.iter().filter(|it| folder_of(it) == folder_of(path)).cloned())
    };
    match checkers.iter().find_map(|(path, source)| Some((*path, protocol(source)?))) {
        Some((path, protocol)) => {
            importer.keep_checker(std::slice::from_ref(path), &beside(path), protocol)
        }
        None => checkers.iter().for_each(|(path, _)| importer.skip(Skip::Checker, *path)),
    }
    if let Some((path, _)) = graders.first() {
        let own = beside(path)
            .into_iter()
            .filter(|it| starts(it, &["grader."]) || source_name(it).is_none());
        importer.keep_grader(&own.collect::<Vec<_>>());
    }
    solutions.iter().for_each(|(path, _)| importer.keep_solution(path, None));
    Ok(())
}

/// The name with this `end` that at least half of the sources spell.
fn most_opened(opened: &[Vec<String>], end: &str) -> Option<String> {
    let count = |name: &&String| opened.iter().filter(|own| own.contains(name)).count();
    let name = opened.iter().flatten().filter(|name| name.ends_with(end)).max_by_key(count)?;
    (2 * count(&name) >= opened.len()).then(|| name.clone())
}

/// Committees have used their own evaluator, and then CMS.
fn protocol(checker: &Source) -> Option<Protocol> {
    let text = String::from_utf8_lossy(&checker.bytes);
    let opens_output = file_names(checker).iter().any(|name| name.ends_with(".out"));
    if text.contains("registerTestlibCmd") || text.contains("argv[3]") {
        return Some(Protocol::Kilonova);
    }
    opens_output.then_some(Protocol::Oji)
}

fn give_points(importer: &mut Importer) {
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
