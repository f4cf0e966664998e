//! A Kilonova archive: numbered tests, `grader.properties`, attachments and submissions.

use std::collections::{BTreeSet, HashMap};

use super::builder::{Builder, Group};
use super::bundle::{is_under, name_of};
use super::{Scoring, Skip, names, scores};
use crate::problem::{Protocol, Verdict};

pub(super) const SETTINGS: &str = "grader.properties";

type Settings<'a> = HashMap<&'a str, &'a str>;

pub(super) fn read(builder: &mut Builder) {
    // Kilonova's own export leaves out the line end before this key.
    let text = builder.bundle.take_text(SETTINGS).unwrap_or_default();
    let text = text.replace("console_input=", "\nconsole_input=");
    let pairs = text.lines().filter_map(|line| line.split_once('='));
    let mut settings: Settings = pairs.map(|(key, value)| (key.trim(), value.trim())).collect();
    settings.retain(|_, value| !value.is_empty());
    apply(builder, &settings);
    attachments(builder);
    for path in builder.bundle.under("submissions") {
        // Their names end in their score, and one that has none is taken on trust.
        let stem = name_of(&path).split('.').next().unwrap_or_default();
        let score = stem.rsplit('-').next().and_then(|end| end.strip_suffix('p')?.parse().ok());
        if score.is_none_or(|score: u32| score == 100) {
            builder.keep_solution(&path, Verdict::Accepted);
        }
    }
    let mut paths = builder.bundle.paths();
    paths.retain(|path| !is_under(path, "attachments") && !is_under(path, "submissions"));
    builder.tests = builder.pair(&paths);
    scores::apply_score_file(builder);
    if settings.contains_key("groups") {
        match groups(&builder.tests, &settings) {
            Some(groups) => (builder.groups, builder.scoring) = (groups, Scoring::Package),
            None => builder.skip(Skip::UnfitScores, SETTINGS),
        }
    }
    builder.split_off_examples();
}

fn apply(builder: &mut Builder, settings: &Settings) {
    let number = |key| settings.get(key).map(|value| value.parse().unwrap_or(f64::NAN));
    builder.set("time", |manifest| manifest.seconds = number("time"));
    builder.set("memory", |manifest| manifest.memory_mb = number("memory"));
    if let Some(name) = settings.get("test_name").or(settings.get("problem_name")) {
        builder.set_name(name);
    }
    if settings.get("console_input") == Some(&"false") {
        let name = builder.manifest.name.clone();
        builder.manifest.input = Some(format!("{name}.in"));
        builder.manifest.output = Some(format!("{name}.out"));
    }
    let free_points = number("default_score").filter(|&points| points != 0.0);
    builder.set("default_score", |manifest| manifest.free_points = free_points);
    if let Some(kind) = settings.get("task_type").filter(|kind| **kind != "batch") {
        builder.skip(Skip::Setting, format!("task_type={kind}"));
    }
}

fn attachments(builder: &mut Builder) {
    let mut paths = builder.bundle.under("attachments");
    for flags in paths.extract_if(.., |path| path.ends_with(".att_props")) {
        builder.bundle.take(&flags);
    }
    for (start, protocol) in
        [("checker.", Protocol::Kilonova), ("checker_legacy.", Protocol::KilonovaLegacy)]
    {
        let named = paths.iter().filter(|path| name_of(path).starts_with(start));
        builder.keep_checker(&named.cloned().collect::<Vec<_>>(), &paths, protocol);
    }
    // The shortest first, so that `statement-en.md` comes before `statement-en-llm.md`.
    paths.sort_by_key(String::len);
    for path in &paths {
        if let Some(language) = name_of(path).strip_prefix("statement-") {
            builder.keep_statement(path, language);
        }
    }
}

/// `groups=1-3;7,4-6` with `weights` and `dependencies`, which are not transitive.
fn groups(tests: &[names::Pair], settings: &Settings) -> Option<Vec<Group>> {
    let numbers = names::test_numbers(tests).unwrap_or_else(|| (0..tests.len() as u64).collect());
    let list = |key| settings.get(key).copied().unwrap_or_default().split(',');
    let members = |items: &str, numbers: &[u64]| {
        let mut places = BTreeSet::new();
        for item in items.split(';').filter(|item| !item.trim().is_empty()) {
            let (first, last) = item.split_once('-').unwrap_or((item, item));
            let range = first.trim().parse::<u64>().ok()?..=last.trim().parse().ok()?;
            places.extend((0..numbers.len()).filter(|&place| range.contains(&numbers[place])));
        }
        Some(places)
    };
    let own: Vec<_> =
        list("groups").map(|items| members(items, &numbers)).collect::<Option<_>>()?;
    let group_numbers: Vec<u64> = (1..=own.len() as u64).collect();
    let (mut weights, mut dependencies) = (list("weights"), list("dependencies"));
    let group = |tests: &BTreeSet<usize>| {
        let needed = members(dependencies.next().unwrap_or_default(), &group_numbers)?;
        let all: BTreeSet<_> = needed.iter().flat_map(|&at| &own[at]).chain(tests).collect();
        let points = weights.next()?.trim().parse().ok().filter(|_| !all.is_empty())?;
        Some(Group { points, tests: all.into_iter().copied().collect() })
    };
    own.iter().map(group).collect()
}
