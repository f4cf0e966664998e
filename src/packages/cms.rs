//! A CMS task, in the layout that its `italy_yaml` loader reads.

use serde_json::Value;

use super::reading::bundle::name_of;
use super::reading::importer::Importer;
use super::reading::{PackageError, Scoring, Skip, scores, yaml};
use super::writing::checker::CheckerSource;
use super::writing::statement::{self, Translation};
use super::writing::{Caveat, Export, Shipment, joined, yaml_string};
use crate::judge::JudgeError;
use crate::judge::suite::{FULL_SCORE, Group};
use crate::problem::{Protocol, Verdict};
use crate::run::Language;

pub(super) const SETTINGS: &str = "task.yaml";
const GENERATOR_LIST: &str = "gen/GEN";

pub(super) fn read(importer: &mut Importer) -> Result<(), PackageError> {
    let task = yaml::take(&mut importer.bundle, SETTINGS)?;
    let has = |folder, stem| !named(&importer.bundle.under(folder), [stem, stem]).is_empty();
    if has("check", "manager") || has("cor", "manager") || task["task_type"] == "Communication" {
        return Err(PackageError::Interactive);
    }
    apply(importer, &task);
    let under = |importer: &Importer, folders: [&str; 2]| {
        folders.map(|folder| importer.bundle.under(folder)).concat()
    };
    importer.tests = importer.pair(&under(importer, ["input", "output"]));
    points(importer, &task);
    importer.split_off_examples();

    let beside = under(importer, ["check", "cor"]);
    let checkers = named(&beside, ["checker", "correttore"]);
    importer.keep_checker(&checkers, &beside, Protocol::Kilonova);
    let mut grader = importer.bundle.under("sol");
    grader.retain(|path| name_of(path).starts_with("grader.") || path.ends_with(".h"));
    importer.keep_grader(&grader);
    for path in named(&importer.bundle.under("sol"), ["solution", "soluzione"]) {
        importer.keep_solution(&path, Some(Verdict::Accepted));
    }
    for path in under(importer, ["statement", "testo"]) {
        let language = match name_of(&path).split('.').collect::<Vec<_>>()[..] {
            ["statement" | "testo", _] => task["primary_language"].as_str().unwrap_or_default(),
            [.., language, _] => language,
            _ => continue,
        };
        importer.keep_statement(&path, language);
    }
    Ok(())
}

fn named(paths: &[String], stems: [&str; 2]) -> Vec<String> {
    let has_stem = |path: &&String| stems.contains(&name_of(path).split('.').next().unwrap_or(""));
    paths.iter().filter(has_stem).cloned().collect()
}

fn apply(importer: &mut Importer, task: &Value) {
    let either = |key, italian| task.get(key).unwrap_or(&task[italian]);
    importer.set_name(either("name", "nome_breve").as_str().unwrap_or_default());
    importer.set("time_limit", |it| it.seconds = yaml::number(either("time_limit", "timeout")));
    importer
        .set("memory_limit", |it| it.memory_mb = yaml::number(either("memory_limit", "memlimit")));
    // A file that is not named has a default name, and an empty name means the console.
    let file = |key, usual| {
        let name = task.get(key).map_or(Some(usual), Value::as_str);
        name.filter(|name| !name.is_empty()).map(str::to_owned)
    };
    importer.set("infile", |it| it.input = file("infile", "input.txt"));
    importer.set("outfile", |it| it.output = file("outfile", "output.txt"));
    if task["output_only"] == true {
        importer.skip(Skip::Setting, "output_only");
    }
}

fn points(importer: &mut Importer, task: &Value) {
    let count = importer.tests.len();
    let list = importer.bundle.take_text(GENERATOR_LIST);
    let parameters = &task["score_type_parameters"];
    let all = (0..count).collect();
    let (groups, source) = if parameters.is_array() {
        let codes: Vec<_> =
            importer.tests.iter().map(|test| format!("{:0>3}", test.name)).collect();
        (scores::cms_groups(parameters, &codes, task["score_type"] == "GroupSum"), SETTINGS)
    } else if let Some(list) = list.filter(|list| list.contains("ST:")) {
        (listed_groups(&list, count), GENERATOR_LIST)
    } else {
        let total = yaml::number(parameters).map(|each| each * count as f64);
        let Some(points) = total.or(yaml::number(&task["total_value"])) else { return };
        (Some(Group { points, tests: all }.split(true)), SETTINGS)
    };
    match groups {
        Some(groups) => (importer.groups, importer.scoring) = (groups, Scoring::Package),
        None => importer.skip(Skip::UnfitScores, source),
    }
}

/// In GEN, `#ST: points` opens a subtask, and a `#COPY:` or a plain line is the next test.
fn listed_groups(list: &str, count: usize) -> Option<Vec<Group>> {
    let mut groups = Vec::<Group>::new();
    let mut next = 0;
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

pub(super) fn write<'a>(
    export: &Export<'a>,
    shipment: &mut Shipment<'a>,
) -> Result<(), JudgeError> {
    let Export { manifest, suite, .. } = export;
    for (index, test) in suite.tests.iter().enumerate() {
        shipment.add_test(format!("input/input{index}.txt"), &test.input);
        shipment.add_test(format!("output/output{index}.txt"), &test.answer);
    }

    let files = [manifest.input.as_deref(), manifest.output.as_deref()];
    let statements = Translation::all(export, shipment)?;
    for statement in &statements {
        let text = statement.with_examples(export, "##", files)?;
        let path = format!("statement/statement.{}.md", statement.wording.code);
        shipment.add(path, format!("# {}\n\n{text}", statement.title));
    }
    let pdf = Translation::pdfs(export)?.into_iter().next();
    match &pdf {
        Some((_, file)) => shipment.copy(file, "statement/statement.pdf")?,
        None if statements.is_empty() => shipment.note(Caveat::NoStatement),
        None => {}
    }
    shipment.note_if(pdf.is_none(), Caveat::StatementNeedsPdf);
    let language = pdf.map(|(language, _)| language);
    let language = language.or(statements.first().map(|first| first.wording.code));

    let groups = export.groups_of_all_tests();
    match generator_list(&groups) {
        Some(list) => shipment.add(GENERATOR_LIST, list),
        None => shipment.note(Caveat::NeedsRecentCms),
    }

    // Unlike gen/GEN, these groups may overlap and have any points. Each is a pattern for the
    // start of a test's code, so `100` needs an end once there is a test 1000.
    let end = if suite.tests.len() > 1000 { "$" } else { "" };
    let groups = groups.iter().map(|group| {
        let codes = group.tests.iter().map(|test| format!("{test:03}{end}"));
        format!("  - [{}, \"{}\"]\n", group.points, joined(codes, "|"))
    });
    let [infile, outfile] = files.map(|file| yaml_string(file.unwrap_or_default()));
    // CMS shows a contestant the score of a group only if all its tests are public.
    let task = format!(
        "name: {}\ntitle: {}\nprimary_language: {}\ntime_limit: {}\nmemory_limit: {}\n\
         infile: {infile}\noutfile: {outfile}\nn_input: {}\npublic_testcases: all\n\
         token_mode: disabled\nscore_mode: max\nscore_precision: 2\nscore_type: GroupMin\n\
         score_type_parameters:\n{}",
        yaml_string(&manifest.name),
        yaml_string(statement::title(export, &statements)),
        language.unwrap_or("en"),
        manifest.seconds(),
        export.whole_megabytes(shipment),
        suite.tests.len(),
        String::from_iter(groups),
    );
    shipment.add(SETTINGS, task);

    match CheckerSource::of(export)?.map(|checker| checker.speaking(Protocol::Kilonova)) {
        None => shipment.note(Caveat::Comparison),
        Some(None) => shipment.note(Caveat::CheckerLeftOut),
        Some(Some(source)) => {
            shipment.add_source("check/", source);
            shipment.note(Caveat::CheckerNeedsBuilding);
        }
    }
    // CMS builds with a solution the one source of its language that has this name.
    for path in &manifest.grader {
        let extension = Language::of_file(path).and_then(Language::extension);
        let place = extension
            .map_or_else(|| format!("sol/{}", name_of(path)), |it| format!("sol/grader.{it}"));
        if !shipment.has(&place) {
            shipment.copy(path, place)?;
        }
    }
    export.add_reference_only("sol/solution", shipment)
}

/// `gen/GEN`, which is all that older loaders read. It holds only groups that follow one another,
/// with whole points that make 100.
fn generator_list(groups: &[Group]) -> Option<String> {
    let tests = groups.iter().flat_map(|group| &group.tests);
    let are_consecutive = tests.enumerate().all(|(place, &test)| place == test);
    let are_whole = groups.iter().all(|group| group.points.fract() == 0.0);
    let total: f64 = groups.iter().map(|group| group.points).sum();
    let lines = |group: &Group| {
        let copies = group.tests.iter().map(|test| format!("#COPY: input/input{test}.txt\n"));
        format!("#ST: {}\n{}", group.points, String::from_iter(copies))
    };
    (are_consecutive && are_whole && total == FULL_SCORE)
        .then(|| groups.iter().map(lines).collect())
}
