//! A Polygon package with its tests generated, as `problem.xml` describes it.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};

use super::reading::bundle::{folder_of, name_of};
use super::reading::importer::Importer;
use super::reading::names::Pair;
use super::reading::{PackageError, Scoring};
use crate::judge::suite::{FULL_SCORE, Group};
use crate::problem::{Protocol, Verdict};

pub(super) const SETTINGS: &str = "problem.xml";
const MOST_ELEMENTS: usize = 20_000;

pub(super) fn read(importer: &mut Importer) -> Result<(), PackageError> {
    let malformed = || PackageError::Malformed(SETTINGS.into());
    let text =
        importer.bundle.take_text(SETTINGS).filter(|it| is_shallow(it)).ok_or_else(malformed)?;
    let document = Document::parse(&text).map_err(|_| malformed())?;
    let problem = document.root_element();
    if all(problem, "interactor").next().is_some() {
        return Err(PackageError::Interactive);
    }
    let judging = all(problem, "judging").next().ok_or_else(malformed)?;
    let set = all(judging, "testset")
        .min_by_key(|it| it.attribute("name") != Some("tests"))
        .ok_or_else(malformed)?;
    apply(importer, problem, judging, set);

    let tests: Vec<Node> = all(set, "test").collect();
    for number in 1..=tests.len() {
        let path = |key| numbered(text_of(set, key)?, number);
        let (input, answer) =
            path("input-path-pattern").zip(path("answer-path-pattern")).ok_or_else(malformed)?;
        if !importer.bundle.has(&input) || !importer.bundle.has(&answer) {
            return Err(PackageError::Ungenerated);
        }
        importer.tests.push(Pair {
            key: input.clone(),
            name: name_of(&input).to_owned(),
            input,
            answer,
        });
    }
    let is_sample = |(test, _): &(&Node, &Pair)| test.attribute("sample") == Some("true");
    let samples: Vec<Pair> =
        tests.iter().zip(&importer.tests).filter(is_sample).map(|(_, pair)| pair.clone()).collect();
    (importer.groups, importer.scoring) = (groups(set, &tests), Scoring::Package);
    importer.split_off_examples();
    copy_examples(importer, samples);
    keep_sources(importer, problem);
    for statement in
        all(problem, "statement").filter(|it| it.attribute("type") == Some("application/pdf"))
    {
        let language =
            statement.attribute("language").filter(|it| ["english", "romanian"].contains(it));
        if let Some((path, language)) = statement.attribute("path").zip(language) {
            importer.keep_statement(path, language);
        }
    }
    Ok(())
}

/// Deep XML would exhaust the parser's stack.
fn is_shallow(xml: &str) -> bool {
    let mut depth = 0_i32;
    let mut tags = xml.split('<').skip(1);
    let is_within = tags.by_ref().take(MOST_ELEMENTS).all(|tag| {
        let is_whole = tag.starts_with(['?', '!']) || tag.trim_end().ends_with("/>");
        depth += if tag.starts_with('/') { -1 } else { i32::from(!is_whole) };
        depth < 32
    });
    is_within && tags.next().is_none()
}

fn all<'a>(node: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(move |it| it.has_tag_name(name))
}

fn text_of<'a>(node: Node<'a, 'a>, name: &'a str) -> Option<&'a str> {
    all(node, name).next()?.text().map(str::trim)
}

/// `tests/%02d.a` for a test's number.
fn numbered(pattern: &str, number: usize) -> Option<String> {
    let (start, rest) = pattern.split_once('%')?;
    let (width, end) = rest.split_once('d')?;
    let width = usize::from(width.parse::<u8>().unwrap_or(0));
    Some(format!("{start}{number:0width$}{end}"))
}

fn apply(importer: &mut Importer, problem: Node, judging: Node, set: Node) {
    importer.set_name(problem.attribute("short-name").unwrap_or_default());
    let amount = |key| text_of(set, key)?.parse::<f64>().ok();
    importer.set("time-limit", |it| it.seconds = amount("time-limit").map(|it| it / 1000.0));
    importer.set("memory-limit", |it| {
        it.memory_mb = amount("memory-limit").map(|it| it / f64::from(1 << 20))
    });
    let file = |key| {
        judging.attribute(key).filter(|it| !["", "stdin", "stdout"].contains(it)).map(str::to_owned)
    };
    importer.set("input-file", |it| it.input = file("input-file"));
    importer.set("output-file", |it| it.output = file("output-file"));
}

/// Without points anywhere, all the tests must pass, as at the ICPC.
fn groups(set: Node, tests: &[Node]) -> Vec<Group> {
    let points = |node: Node| node.attribute("points").and_then(|it| it.parse::<f64>().ok());
    let named = |name: &str| all(set, "group").find(|group| group.attribute("name") == Some(name));
    let mut groups = Vec::new();
    let mut seen = BTreeSet::new();
    for (place, &test) in tests.iter().enumerate() {
        let name = test.attribute("group").unwrap_or_default();
        let mut needed = vec![name];
        for at in 0.. {
            let Some(&next) = needed.get(at) else { break };
            let more = named(next)
                .into_iter()
                .flat_map(|it| all(it, "dependency"))
                .filter_map(|it| it.attribute("group"));
            needed.extend(more.filter(|it| !needed.contains(it)).collect::<BTreeSet<_>>());
        }
        let members = |names: &[&str]| -> Vec<usize> {
            (0..tests.len())
                .filter(|&at| tests[at].attribute("group").is_some_and(|it| names.contains(&it)))
                .collect()
        };
        match named(name).filter(|it| it.attribute("points-policy") == Some("complete-group")) {
            Some(group) if seen.insert(name) => {
                let summed =
                    || members(&[name]).into_iter().filter_map(|at| points(tests[at])).sum();
                groups.push(Group {
                    points: points(group).unwrap_or_else(summed),
                    tests: members(&needed),
                });
            }
            Some(_) => {}
            None => groups.push(Group {
                points: points(test).unwrap_or(0.0),
                tests: [members(&needed[1..]), vec![place]].concat(),
            }),
        }
    }
    if groups.iter().all(|group| group.points == 0.0) {
        return vec![Group { points: FULL_SCORE, tests: (0..tests.len()).collect() }];
    }
    groups
}

/// A sample that is scored stays a test, and its copy is the example.
fn copy_examples(importer: &mut Importer, mut samples: Vec<Pair>) {
    samples.retain(|sample| importer.examples.iter().all(|known| known.input != sample.input));
    for mut sample in samples {
        for path in [&mut sample.input, &mut sample.answer] {
            let bytes = importer.bundle.bytes(path).unwrap_or_default().to_vec();
            path.push_str(".sample");
            importer.bundle.put(path, bytes);
        }
        importer.examples.push(sample);
    }
}

fn keep_sources(importer: &mut Importer, problem: Node) {
    let source = |node: Node| Some(all(node, "source").next()?.attribute("path")?.to_owned());
    if let Some(path) = all(problem, "checker").find_map(source) {
        let beside = importer.bundle.under(folder_of(&path));
        importer.keep_checker(&[path], &beside, Protocol::Testlib);
    }
    let mut solutions: Vec<Node> = all(problem, "solution").collect();
    solutions.sort_by_key(|it| it.attribute("tag") != Some("main"));
    for solution in solutions {
        let verdict = match solution.attribute("tag").unwrap_or_default() {
            "main" | "accepted" => Some(Verdict::Accepted),
            "wrong-answer" => Some(Verdict::WrongAnswer),
            "time-limit-exceeded" => Some(Verdict::TimeLimit),
            "memory-limit-exceeded" => Some(Verdict::MemoryLimit),
            _ => None,
        };
        source(solution).into_iter().for_each(|path| importer.keep_solution(&path, verdict));
    }
}
