//! A Kattis (ICPC) package, in the legacy format or that of 2025-09.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde_json::Value;

use super::builder::{Builder, Group};
use super::bundle::{folder_of, is_under, name_of};
use super::names::Pair;
use super::{PackageError, Scoring, Skip, yaml};
use crate::judge::suite::FULL_SCORE;
use crate::problem::{Compare, Protocol, Verdict};

pub(super) const SETTINGS: &str = "problem.yaml";
const SECRET: &str = "data/secret";
const SUBMISSIONS: [(&str, Verdict); 4] = [
    ("submissions/accepted", Verdict::Accepted),
    ("submissions/wrong_answer", Verdict::WrongAnswer),
    ("submissions/time_limit_exceeded", Verdict::TimeLimit),
    ("submissions/run_time_error", Verdict::RuntimeError),
];

/// The settings of each folder of tests that has any.
struct Folders(BTreeMap<String, Value>);

impl Folders {
    /// The setting of `folder`, or of the nearest folder above it.
    fn inherited(&self, mut folder: &str, key: &str) -> &Value {
        while !folder.is_empty() && self.own(folder, key).is_null() {
            folder = folder_of(folder);
        }
        self.own(folder, key)
    }

    fn own(&self, folder: &str, key: &str) -> &Value {
        self.0.get(folder).map_or(&Value::Null, |settings| &settings[key])
    }
}

pub(super) fn read(builder: &mut Builder) -> Result<(), PackageError> {
    let (problem, mut folders) = (yaml::take(&mut builder.bundle, SETTINGS)?, BTreeMap::new());
    for path in builder.bundle.under("data") {
        if ["testdata.yaml", "test_group.yaml"].contains(&name_of(&path)) {
            folders.insert(folder_of(&path).to_owned(), yaml::take(&mut builder.bundle, &path)?);
        }
    }
    let folders = Folders(folders);
    apply(builder, &problem, &folders);
    builder.examples = builder.pair(&builder.bundle.under("data/sample"));
    let tests = builder.pair(&builder.bundle.under(SECRET));
    let is_scored = yaml::words(&problem["type"]).iter().any(|word| word == "scoring");
    let version = problem["problem_format_version"].as_str().unwrap_or("legacy");
    builder.scoring = Scoring::Package;
    builder.groups = match (is_scored, version.starts_with("legacy")) {
        (false, _) => vec![Group { points: FULL_SCORE, tests: (0..tests.len()).collect() }],
        (true, true) => legacy_groups(&tests, &folders),
        (true, false) => groups(&tests, &folders),
    };
    keep_once(builder, tests);

    let under = |builder: &Builder, folders: [&str; 2]| {
        folders.map(|folder| builder.bundle.under(folder)).concat()
    };
    let checker = under(builder, ["output_validator", "output_validators"]);
    builder.keep_checker(&checker, &checker, Protocol::Kattis);
    for (folder, verdict) in SUBMISSIONS {
        let paths = builder.bundle.under(folder);
        // One in a folder of its own has several sources.
        let single = paths.iter().filter(|path| folder_of(path) == folder);
        single.for_each(|path| builder.keep_solution(path, verdict));
    }
    for path in under(builder, ["statement", "problem_statement"]) {
        if let Some(language) = name_of(&path).strip_prefix("problem.") {
            builder.keep_statement(&path, language);
        }
    }
    Ok(())
}

fn apply(builder: &mut Builder, problem: &Value, folders: &Folders) {
    let titles = [&problem["name"], &problem["name"]["ro"], &problem["name"]["en"]];
    // The package has only a title, which serves as a name if it is one plain word.
    let is_word = |title: &&str| title.bytes().all(|byte| byte.is_ascii_alphanumeric());
    builder
        .set_name(titles.into_iter().find_map(Value::as_str).filter(is_word).unwrap_or_default());
    // The legacy format has no key for the time limit, so its tools keep it in a file.
    let in_file = builder.bundle.take_text(".timelimit").and_then(|text| text.trim().parse().ok());
    let limits = &problem["limits"];
    builder.set("time_limit", |it| it.seconds = yaml::number(&limits["time_limit"]).or(in_file));
    builder.set("memory", |it| it.memory_mb = yaml::number(&limits["memory"]));
    builder.manifest.compare = Some(Compare::Tokens);

    let of_tests = ["output_validator_flags", "output_validator_args"];
    let of_tests = of_tests.map(|key| folders.inherited(SECRET, key));
    let flags = of_tests.into_iter().chain([&problem["validator_flags"]]).flat_map(yaml::words);
    let mut flags = flags.filter(|flag| flag != "case_sensitive");
    while let Some(flag) = flags.next() {
        if flag.starts_with("float_") {
            let tolerance = flags.next().and_then(|value| value.parse().ok());
            builder.set(&flag, |manifest| manifest.tolerance = tolerance);
        } else if flag == "space_change_sensitive" {
            builder.manifest.compare = None;
        } else {
            builder.skip(Skip::Setting, flag);
        }
    }
    for kind in [&problem["type"], &problem["validation"]].into_iter().flat_map(yaml::words) {
        if ["interactive", "multi-pass", "submit-answer"].contains(&kind.as_str()) {
            builder.skip(Skip::Setting, kind);
        }
    }
}

/// The places of the tests, by the folder that `owner` gives to the folder of each.
fn gathered<'a>(
    tests: &'a [Pair],
    owner: impl Fn(&'a str) -> &'a str,
) -> Vec<(&'a str, Vec<usize>)> {
    let mut members: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (place, test) in tests.iter().enumerate() {
        members.entry(owner(folder_of(&test.input))).or_default().push(place);
    }
    let mut members: Vec<_> = members.into_iter().collect();
    members.sort_by_key(|(_, places)| places[0]);
    members
}

/// Each test earns `accept_score`, and a folder takes their sum, their mean or their least.
fn legacy_groups(tests: &[Pair], folders: &Folders) -> Vec<Group> {
    let group = |(folder, tests): (&str, Vec<usize>)| {
        let flags = yaml::words(folders.inherited(folder, "grader_flags"));
        let has = |flag| flags.iter().any(|known| known == flag);
        let each = yaml::number(folders.inherited(folder, "accept_score")).unwrap_or(1.0);
        let points = if has("min") || has("avg") { each } else { each * tests.len() as f64 };
        Group { points, tests }.split(!has("min"))
    };
    gathered(tests, |folder| folder).into_iter().flat_map(group).collect()
}

/// A group is worth its `max_score`, and may require others to pass.
fn groups(tests: &[Pair], folders: &Folders) -> Vec<Group> {
    let members = gathered(tests, |mut folder| {
        while folder != SECRET && folders.own(folder, "max_score").is_null() {
            folder = folder_of(folder);
        }
        folder
    });
    let group = |(folder, own): (&str, Vec<usize>)| {
        let points = yaml::number(folders.own(folder, "max_score")).unwrap_or(FULL_SCORE);
        let usual = if folder == SECRET { "sum" } else { "pass-fail" };
        let is_summed = folders.own(folder, "score_aggregation").as_str().unwrap_or(usual) == "sum";
        let needed = yaml::words(folders.own(folder, "require_pass"));
        let is_needed = |place: &usize| {
            needed.iter().any(|name| is_under(&tests[*place].input, &format!("data/{name}")))
        };
        let needed: Vec<usize> = (0..tests.len()).filter(is_needed).collect();
        let mut parts = Group { points, tests: own }.split(is_summed);
        parts.iter_mut().for_each(|part| part.tests.extend(&needed));
        parts
    };
    members.into_iter().flat_map(group).collect()
}

/// A test that several groups share is a copy in each, under one name. It is kept once.
fn keep_once(builder: &mut Builder, tests: Vec<Pair>) {
    let (mut first_of, mut places, mut copies) = (HashMap::new(), Vec::new(), Vec::new());
    let bundle = &builder.bundle;
    for test in &tests {
        let same = (name_of(&test.key), bundle.bytes(&test.input), bundle.bytes(&test.answer));
        let place = *first_of.entry(same).or_insert(builder.tests.len());
        places.push(place);
        if place == builder.tests.len() { &mut builder.tests } else { &mut copies }
            .push(test.clone());
    }
    for path in copies.iter().flat_map(|copy| [&copy.input, &copy.answer]) {
        builder.bundle.take(path);
    }
    let stems: BTreeSet<_> = builder.tests.iter().map(|test| name_of(&test.key)).collect();
    let are_distinct = stems.len() == builder.tests.len();
    for test in &mut builder.tests {
        let inside = test.key.strip_prefix(SECRET).unwrap_or(&test.key).trim_start_matches('/');
        test.name =
            if are_distinct { name_of(inside).to_owned() } else { inside.replace('/', "-") };
    }
    for group in &mut builder.groups {
        let distinct: BTreeSet<usize> = group.tests.iter().map(|&test| places[test]).collect();
        group.tests = distinct.into_iter().collect();
    }
}
