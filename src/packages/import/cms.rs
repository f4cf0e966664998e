//! A CMS task in the italy_yaml layout.

use serde_json::Value;

use super::builder::{Builder, Group};
use super::bundle::name_of;
use super::{PackageError, Scoring, Skip, scores, yaml};
use crate::problem::{Protocol, Verdict};

pub(super) const SETTINGS: &str = "task.yaml";
const GENERATOR_LIST: &str = "gen/GEN";

pub(super) fn read(builder: &mut Builder) -> Result<(), PackageError> {
    let task = yaml::take(&mut builder.bundle, SETTINGS)?;
    apply(builder, &task);
    let under = |builder: &Builder, folders: [&str; 2]| {
        folders.map(|folder| builder.bundle.under(folder)).concat()
    };
    builder.tests = builder.pair(&under(builder, ["input", "output"]));
    points(builder, &task);
    builder.split_off_examples();

    let beside = under(builder, ["check", "cor"]);
    let checkers = named(&beside, ["checker", "correttore"]);
    builder.keep_checker(&checkers, &beside, Protocol::Kilonova);
    for path in named(&builder.bundle.under("sol"), ["solution", "soluzione"]) {
        builder.keep_solution(&path, Verdict::Accepted);
    }
    for path in under(builder, ["statement", "testo"]) {
        let language = match name_of(&path).split('.').collect::<Vec<_>>()[..] {
            ["statement" | "testo", _] => task["primary_language"].as_str().unwrap_or_default(),
            [.., language, _] => language,
            _ => continue,
        };
        builder.keep_statement(&path, language);
    }
    Ok(())
}

fn named(paths: &[String], stems: [&str; 2]) -> Vec<String> {
    let has_stem = |path: &&String| stems.contains(&name_of(path).split('.').next().unwrap_or(""));
    paths.iter().filter(has_stem).cloned().collect()
}

fn apply(builder: &mut Builder, task: &Value) {
    let either = |key, italian| task.get(key).unwrap_or(&task[italian]);
    builder.set_name(either("name", "nome_breve").as_str().unwrap_or_default());
    builder.set("time_limit", |it| it.seconds = yaml::number(either("time_limit", "timeout")));
    builder
        .set("memory_limit", |it| it.memory_mb = yaml::number(either("memory_limit", "memlimit")));
    // A file that is not named has a default name, and an empty name means the console.
    let file = |key, usual| {
        let name = task.get(key).map_or(Some(usual), Value::as_str);
        name.filter(|name| !name.is_empty()).map(str::to_owned)
    };
    builder.set("infile", |it| it.input = file("infile", "input.txt"));
    builder.set("outfile", |it| it.output = file("outfile", "output.txt"));
    if task["output_only"] == true {
        builder.skip(Skip::Setting, "output_only");
    }
}

fn points(builder: &mut Builder, task: &Value) {
    let (count, list) = (builder.tests.len(), builder.bundle.take_text(GENERATOR_LIST));
    let (parameters, all) = (&task["score_type_parameters"], (0..count).collect());
    let (groups, source) = if parameters.is_array() {
        let codes: Vec<_> = builder.tests.iter().map(|test| format!("{:0>3}", test.name)).collect();
        (scores::cms_groups(parameters, &codes, task["score_type"] == "GroupSum"), SETTINGS)
    } else if let Some(list) = list.filter(|list| list.contains("ST:")) {
        (listed_groups(&list, count), GENERATOR_LIST)
    } else {
        let total = yaml::number(parameters).map(|each| each * count as f64);
        let Some(points) = total.or(yaml::number(&task["total_value"])) else { return };
        (Some(Group { points, tests: all }.split(true)), SETTINGS)
    };
    match groups {
        Some(groups) => (builder.groups, builder.scoring) = (groups, Scoring::Package),
        None => builder.skip(Skip::UnfitScores, source),
    }
}

/// In GEN, `#ST: points` opens a subtask, and a `#COPY:` or a plain line is the next test.
fn listed_groups(list: &str, count: usize) -> Option<Vec<Group>> {
    let (mut groups, mut next) = (Vec::<Group>::new(), 0);
    for line in list.lines() {
        let (arguments, comment) = line.split_once('#').unwrap_or((line, ""));
        if let Some(points) = comment.trim().strip_prefix("ST:") {
            groups.push(Group { points: points.trim().parse().ok()?, tests: Vec::new() });
        } else if !arguments.trim().is_empty() || comment.trim().starts_with("COPY:") {
            if groups.is_empty() {
                groups.push(Group { points: 0.0, tests: Vec::new() });
            }
            groups.last_mut()?.tests.push(next);
            next += 1;
        }
    }
    (next == count).then_some(groups)
}
