//! A Kilonova archive: numbered tests, `grader.properties`, attachments and submissions.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use super::reading::bundle::{is_under, name_of};
use super::reading::importer::Importer;
use super::reading::{PackageError, Scoring, Skip, names, scores};
use super::writing::checker::CheckerSource;
use super::writing::statement::{self, Translation};
use super::writing::{Caveat, Export, Shipment, joined};
use crate::judge::JudgeError;
use crate::judge::suite::{FULL_SCORE, Group};
use crate::problem::{Protocol, Verdict};
use crate::run::{self, BuildError, Dialect, Language, Purpose, Source};

pub(super) const SETTINGS: &str = "grader.properties";
/// The most that a site allows unless it is set up otherwise.
const USUAL_MEMORY_CAP: f64 = 640.0;
const FLAGS_END: &str = ".att_props";
/// ciur takes points over 1 as out of 100. Kilonova would take them as a fraction.
const SHARE_MACRO: &str = "inline double ciur_share(double points) { return points > 1 ? points / 100 : points; }\n\
#define quitp(points, ...) quitp(ciur_share(points), ##__VA_ARGS__)\n";
/// Without `exec`, Kilonova ignores a checker or a grader and says nothing.
const PROGRAM_FLAGS: &str = r#"{"visible":false,"private":true,"exec":true}"#;

type Settings<'a> = HashMap<&'a str, &'a str>;

pub(super) fn read(importer: &mut Importer) -> Result<(), PackageError> {
    // Kilonova's own export leaves out the line end before this key.
    let text = importer.bundle.take_text(SETTINGS).unwrap_or_default();
    let text = text.replace("console_input=", "\nconsole_input=");
    let pairs = text.lines().filter_map(|line| line.split_once('='));
    let mut settings: Settings = pairs.map(|(key, value)| (key.trim(), value.trim())).collect();
    settings.retain(|_, value| !value.is_empty());
    let has_manager = importer
        .bundle
        .under("attachments")
        .iter()
        .any(|path| name_of(path).starts_with("manager."));
    if has_manager || settings.get("task_type") == Some(&"communication") {
        return Err(PackageError::Interactive);
    }
    apply(importer, &settings);
    attachments(importer);
    for path in importer.bundle.under("submissions") {
        // Their names end in their score, and one that has none is taken on trust.
        let stem = name_of(&path).rsplit_once('.').unwrap_or_default().0;
        let score = stem.rsplit('-').next().and_then(|end| end.strip_suffix('p')?.parse().ok());
        if score.is_none_or(|score: f64| score == FULL_SCORE) {
            importer.keep_solution(&path, Some(Verdict::Accepted));
        }
    }
    let mut paths = importer.bundle.paths();
    paths.retain(|path| !is_under(path, "attachments") && !is_under(path, "submissions"));
    importer.tests = importer.pair(&paths);
    scores::apply_score_file(importer);
    if settings.contains_key("groups") {
        match groups(&importer.tests, &settings) {
            Some(groups) => (importer.groups, importer.scoring) = (groups, Scoring::Package),
            None => importer.skip(Skip::UnfitScores, SETTINGS),
        }
    }
    importer.split_off_examples();
    Ok(())
}

fn apply(importer: &mut Importer, settings: &Settings) {
    let number = |key| settings.get(key).map(|value| value.parse().unwrap_or(f64::NAN));
    importer.set("time", |manifest| manifest.seconds = number("time"));
    importer.set("memory", |manifest| manifest.memory_mb = number("memory"));
    if let Some(name) = settings.get("test_name").or(settings.get("problem_name")) {
        importer.set_name(name);
    }
    if settings.get("console_input") == Some(&"false") {
        let name = importer.manifest.name.clone();
        importer.manifest.input = Some(format!("{name}.in"));
        importer.manifest.output = Some(format!("{name}.out"));
    }
    let free_points = number("default_score").filter(|&points| points != 0.0);
    importer.set("default_score", |manifest| manifest.free_points = free_points);
    if let Some(kind) = settings.get("task_type").filter(|kind| **kind != "batch") {
        importer.skip(Skip::Setting, format!("task_type={kind}"));
    }
}

fn attachments(importer: &mut Importer) {
    let mut paths = importer.bundle.under("attachments");
    let mut grader = Vec::new();
    for path in paths.extract_if(.., |path| path.ends_with(FLAGS_END)) {
        let flags = importer
            .bundle
            .take_text(&path)
            .and_then(|text| serde_json::from_str::<Value>(&text).ok());
        let is_other = ["checker.", "checker_legacy.", "_"]
            .iter()
            .any(|start| name_of(&path).starts_with(start));
        if flags.is_some_and(|flags| flags["exec"] == true) && !is_other {
            grader.push(path.trim_end_matches(FLAGS_END).to_owned());
        }
    }
    importer.keep_grader(&grader);
    for (start, protocol) in
        [("checker.", Protocol::Kilonova), ("checker_legacy.", Protocol::KilonovaLegacy)]
    {
        let named = paths.iter().filter(|path| name_of(path).starts_with(start));
        importer.keep_checker(&named.cloned().collect::<Vec<_>>(), &paths, protocol);
    }
    // The shortest first, so that `statement-en.md` comes before `statement-en-llm.md`.
    paths.sort_by_key(String::len);
    for path in &paths {
        if let Some(language) = name_of(path).strip_prefix("statement-") {
            importer.keep_statement(path, language);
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
    let mut weights = list("weights");
    let mut dependencies = list("dependencies");
    let group = |tests: &BTreeSet<usize>| {
        let needed = members(dependencies.next().unwrap_or_default(), &group_numbers)?;
        let all: BTreeSet<_> = needed.iter().flat_map(|&at| &own[at]).chain(tests).collect();
        let points = weights.next()?.trim().parse().ok().filter(|_| !all.is_empty())?;
        Some(Group { points, tests: all.into_iter().copied().collect() })
    };
    own.iter().map(group).collect()
}

pub(super) fn write<'a>(
    export: &Export<'a>,
    shipment: &mut Shipment<'a>,
) -> Result<(), JudgeError> {
    let Export { manifest, suite, .. } = export;
    let is_console = manifest.input.is_none() && manifest.output.is_none();
    let own_stem = manifest.input.as_deref().and_then(|input| input.strip_suffix(".in"));
    let stem = own_stem.unwrap_or(&manifest.name);
    let names = ["in", "out"].map(|end| (!is_console).then(|| format!("{stem}.{end}")));
    let files = names.each_ref().map(Option::as_deref);
    let is_renamed = files != [manifest.input.as_deref(), manifest.output.as_deref()];
    shipment.note_if(is_renamed, Caveat::FilesRenamed { stem: stem.to_owned() });

    for (id, test) in suite.tests.iter().enumerate() {
        shipment.add_test(format!("{id}-{stem}.in"), &test.input);
        shipment.add_test(format!("{id}-{stem}.ok"), &test.answer);
    }
    let of_tests = hundredths(suite.tests.iter().map(|test| test.points), shipment);
    let lines = of_tests.iter().enumerate().map(|(id, points)| format!("{id} {points}\n"));
    shipment.add("tests.txt", String::from_iter(lines));

    let mut statements = Translation::all(export, shipment)?;
    let mut properties = format!(
        "problem_name={}\ntest_name={stem}\nconsole_input={is_console}\ntime={}\nmemory={}\n\
         score_precision=2\n",
        statement::title(export, &statements),
        manifest.seconds(),
        manifest.memory_mb()
    );
    if !suite.subtasks.is_empty() {
        let groups = export.groups_of_all_tests();
        let weights = hundredths(groups.iter().map(|group| group.points), shipment);
        let members = groups.iter().map(|group| ranges(&group.tests));
        properties +=
            &format!("groups={}\nweights={}\n", joined(members, ","), joined(weights, ","));
    }
    if suite.free_points > 0.0 {
        properties += &format!("default_score={}\n", suite.free_points);
    }
    shipment.add(SETTINGS, properties);
    let is_above_cap = manifest.memory_mb() > USUAL_MEMORY_CAP;
    shipment.note_if(is_above_cap, Caveat::MemoryAboveCap { megabytes: USUAL_MEMORY_CAP });

    for statement in &mut statements {
        statement.rename_files(export, files);
        // Kilonova shows each heading one level lower.
        let text = format!("\n{}", statement.with_examples(export, "#", files)?);
        let path = format!("attachments/statement-{}.md", statement.wording.code);
        shipment.add(path, text.replace("\n## ", "\n# ").trim_start());
    }
    let pdfs = Translation::pdfs(export)?;
    for (language, file) in &pdfs {
        shipment.copy(file, format!("attachments/statement-{language}.pdf"))?;
    }
    shipment.note_if(statements.is_empty() && pdfs.is_empty(), Caveat::NoStatement);
    if let Some(checker) = CheckerSource::of(export)? {
        add_checker(export, checker, shipment);
    }
    for path in &manifest.grader {
        shipment.copy(path, format!("attachments/{}", name_of(path)))?;
        shipment.add(format!("attachments/{}{FLAGS_END}", name_of(path)), PROGRAM_FLAGS);
    }
    export.add_reference_only("submissions/reference", shipment)
}

/// Kilonova compiles a checker alone, with a `testlib.h` of its own that speaks its protocol.
fn add_checker(
    export: &Export,
    CheckerSource { source, protocol }: CheckerSource,
    shipment: &mut Shipment,
) {
    let stem = match protocol {
        Protocol::Kilonova => Some("checker"),
        Protocol::KilonovaLegacy => Some("checker_legacy"),
        Protocol::Testlib => {
            let text = String::from_utf8_lossy(&source.bytes);
            (source.language == Language::Cpp && text.contains("testlib.h")).then_some("checker")
        }
        Protocol::Kattis | Protocol::Oji => None,
    };
    let stands_alone = source.companions.iter().all(|(name, _)| name == "testlib.h");
    match stem.zip(source.language.extension()).filter(|_| stands_alone) {
        Some((stem, extension)) => {
            let standard = if export.manifest.checker.is_some() && needs_cpp20(export, &source) {
                "20"
            } else {
                ""
            };
            let path = format!("attachments/{stem}.{extension}{standard}");
            shipment.add(format!("{path}{FLAGS_END}"), PROGRAM_FLAGS);
            shipment.add(path, with_shares(source.bytes));
            shipment.note_if(export.suite.has_loose_checker(export.arena), Caveat::LooseChecker);
        }
        None => shipment.note(Caveat::CheckerLeftOut),
    }
}

/// Kilonova builds a `.cpp` as C++17.
fn needs_cpp20(export: &Export, source: &Source) -> bool {
    let built = |standard: &str| {
        let dialect = Dialect { flags: vec![format!("-std=c++{standard}")], ..Dialect::default() };
        run::build(source, Purpose::Judging, 1 << 20, &dialect, &export.arena.cancel)
    };
    source.language == Language::Cpp
        && matches!(built("17"), Err(BuildError::Rejected(_)))
        && built("20").is_ok()
}

/// A testlib checker whose `quitp(40)` stays 40%.
fn with_shares(checker: Vec<u8>) -> Vec<u8> {
    let text = String::from_utf8_lossy(&checker);
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    let include = lines
        .iter()
        .position(|line| line.trim_start().starts_with('#') && line.contains("testlib.h"));
    let Some(at) = include.filter(|_| text.contains("quitp") && !text.contains(SHARE_MACRO)) else {
        return checker;
    };
    lines.insert(at + 1, SHARE_MACRO);
    lines.concat().into()
}

/// Kilonova rounds each term of a score. Rounding the running total here keeps the sum.
fn hundredths(points: impl Iterator<Item = f64>, shipment: &mut Shipment) -> Vec<f64> {
    let mut total = 0.0_f64;
    let mut given = 0.0;
    let shares = points.map(|points| {
        total += points * 100.0;
        let share = total.round() - given;
        given += share;
        shipment.note_if((share - points * 100.0).abs() > 1e-6, Caveat::PointsRounded);
        share / 100.0
    });
    shares.collect()
}

/// `1-3;7`.
fn ranges(tests: &[usize]) -> String {
    let runs = tests.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    joined(runs, ";")
}
