//! A Kattis (ICPC) package, in the legacy format or that of 2025-09.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde_json::Value;

use crate::judge::suite::{FULL_SCORE, Group};
use crate::packages::reading::bundle::{folder_of, is_under, name_of};
use crate::packages::reading::importer::Importer;
use crate::packages::reading::names::Pair;
use crate::packages::reading::{PackageError, Scoring, Skip, yaml};
use crate::problem::{Compare, Protocol, Verdict};

pub(in crate::packages) const SETTINGS: &str = "problem.yaml";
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

pub(in crate::packages) fn read(importer: &mut Importer) -> Result<(), PackageError> {
    let problem = yaml::take(&mut importer.bundle, SETTINGS)?;
    if [&problem["type"], &problem["validation"]]
        .into_iter()
        .flat_map(yaml::words)
        .any(|kind| kind == "interactive")
    {
        return Err(PackageError::Interactive);
    }
    let mut folders = BTreeMap::new();
    for path in importer.bundle.under("data") {
        if ["testdata.yaml", "test_group.yaml"].contains(&name_of(&path)) {
            folders.insert(
                folder_of(&path).to_owned(),
                with_final_keys(yaml::take(&mut importer.bundle, &path)?),
            );
        }
    }
    let folders = Folders(folders);
    apply(importer, &problem, &folders);
    importer.examples = importer.pair(&importer.bundle.under("data/sample"));
    let tests = importer.pair(&importer.bundle.under(SECRET));
    let is_scored = yaml::words(&problem["type"]).iter().any(|word| word == "scoring");
    let version = problem["problem_format_version"].as_str().unwrap_or("legacy");
    // Packages in a draft of the newer format kept the older keys.
    let has_legacy_keys = folders.0.values().any(|it| !it["accept_score"].is_null());
    importer.scoring = Scoring::Package;
    importer.groups = match (is_scored, has_legacy_keys || version.starts_with("legacy")) {
        (false, _) => vec![Group { points: FULL_SCORE, tests: (0..tests.len()).collect() }],
        (true, true) => legacy_groups(&tests, &folders),
        (true, false) => groups(&tests, &folders),
    };
    keep_once(importer, tests);

    let under = |importer: &Importer, folders: [&str; 2]| {
        folders.map(|folder| importer.bundle.under(folder)).concat()
    };
    let checker = under(importer, ["output_validator", "output_validators"]);
    importer.keep_checker(&checker, &checker, Protocol::Kattis);
    // The key would cost a folder of plain numbers its version, for nothing.
    let mut answers = importer
        .tests
        .iter()
        .chain(&importer.examples)
        .filter_map(|it| importer.bundle.bytes(&it.answer));
    let has_letters = answers.any(|answer| answer.iter().any(u8::is_ascii_alphabetic));
    importer.manifest.ignore_case &= has_letters && importer.manifest.checker.is_none();
    for (folder, verdict) in SUBMISSIONS {
        let paths = importer.bundle.under(folder);
        // One in a folder of its own has several sources.
        let single = paths.iter().filter(|path| folder_of(path) == folder);
        single.for_each(|path| importer.keep_solution(path, Some(verdict)));
    }
    for path in under(importer, ["statement", "problem_statement"]) {
        if let Some(language) = name_of(&path).strip_prefix("problem.") {
            importer.keep_statement(&path, language);
        }
    }
    Ok(())
}

/// A draft of the format had these under `scoring`.
fn with_final_keys(mut settings: Value) -> Value {
    for (draft, key) in [("score", "max_score"), ("aggregation", "score_aggregation")] {
        if let Some(value) = settings["scoring"].get(draft).cloned() {
            settings[key] = value;
        }
    }
    settings
}

fn apply(importer: &mut Importer, problem: &Value, folders: &Folders) {
    let titles = [&problem["name"], &problem["name"]["ro"], &problem["name"]["en"]];
    // The package has only a title, which serves as a name if it is one plain word.
    let is_word = |title: &&str| title.bytes().all(|byte| byte.is_ascii_alphanumeric());
    importer
        .set_name(titles.into_iter().find_map(Value::as_str).filter(is_word).unwrap_or_default());
    // The legacy format has no key for the time limit, so its tools keep it in a file.
    let in_file = importer.bundle.take_text(".timelimit").and_then(|text| text.trim().parse().ok());
    let limits = &problem["limits"];
    importer.set("time_limit", |it| it.seconds = yaml::number(&limits["time_limit"]).or(in_file));
    importer.set("memory", |it| it.memory_mb = yaml::number(&limits["memory"]));
    importer.manifest.compare = Some(Compare::Tokens);

    let of_tests = ["output_validator_flags", "output_validator_args"];
    let of_tests = of_tests.map(|key| folders.inherited(SECRET, key));
    let mut flags = of_tests.into_iter().chain([&problem["validator_flags"]]).flat_map(yaml::words);
    importer.manifest.ignore_case = true;
    while let Some(flag) = flags.next() {
        if flag.starts_with("float_") {
            let tolerance = flags.next().and_then(|value| value.parse().ok());
            importer.set(&flag, |manifest| manifest.tolerance = tolerance);
        } else if flag == "case_sensitive" {
            importer.manifest.ignore_case = false;
        } else if flag == "space_change_sensitive" {
            importer.manifest.compare = None;
        } else {
            importer.skip(Skip::Setting, flag);
        }
    }
    for kind in [&problem["type"], &problem["validation"]].into_iter().flat_map(yaml::words) {
        if ["multi-pass", "submit-answer"].contains(&kind.as_str()) {
            importer.skip(Skip::Setting, kind);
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
fn keep_once(importer: &mut Importer, tests: Vec<Pair>) {
    let mut first_of = HashMap::new();
    let mut places = Vec::new();
    let mut copies = Vec::new();
    let bundle = &importer.bundle;
    for test in &tests {
        let same = (name_of(&test.key), bundle.bytes(&test.input), bundle.bytes(&test.answer));
        let place = *first_of.entry(same).or_insert(importer.tests.len());
        places.push(place);
        if place == importer.tests.len() { &mut importer.tests } else { &mut copies }
            .push(test.clone());
    }
    for path in copies.iter().flat_map(|copy| [&copy.input, &copy.answer]) {
        importer.bundle.take(path);
    }
    let stems: BTreeSet<_> = importer.tests.iter().map(|test| name_of(&test.key)).collect();
    let are_distinct = stems.len() == importer.tests.len();
    for test in &mut importer.tests {
        let inside = test.key.strip_prefix(SECRET).unwrap_or(&test.key).trim_start_matches('/');
        test.name =
            if are_distinct { name_of(inside).to_owned() } else { inside.replace('/', "-") };
    }
    for group in &mut importer.groups {
        let distinct: BTreeSet<usize> = group.tests.iter().map(|&test| places[test]).collect();
        group.tests = distinct.into_iter().collect();
    }
}
