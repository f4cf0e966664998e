//! The task folder that CMS's `italy_yaml` loader reads.

use super::checker::Checker;
use super::statement::{self, Statement};
use super::{Caveat, Export, Package, joined, yaml_string};
use crate::judge::JudgeError;
use crate::judge::suite::{FULL_SCORE, Group};
use crate::problem::Protocol;

pub(super) fn fill<'a>(export: &Export<'a>, package: &mut Package<'a>) -> Result<(), JudgeError> {
    let Export { manifest, suite, .. } = export;
    for (index, test) in suite.tests.iter().enumerate() {
        package.add_test(format!("input/input{index}.txt"), &test.input);
        package.add_test(format!("output/output{index}.txt"), &test.answer);
    }

    let files = [manifest.input.as_deref(), manifest.output.as_deref()];
    let statements = Statement::all(export, package)?;
    for statement in &statements {
        let text = statement.with_examples(export, "##", files)?;
        let path = format!("statement/statement.{}.md", statement.wording.code);
        package.add(path, format!("# {}\n\n{text}", statement.title));
    }
    let pdf = Statement::pdfs(export)?.into_iter().next();
    match &pdf {
        Some((_, file)) => package.copy(file, "statement/statement.pdf")?,
        None if statements.is_empty() => package.note(Caveat::NoStatement),
        None => {}
    }
    package.note_if(pdf.is_none(), Caveat::StatementNeedsPdf);
    let language = pdf.map(|(language, _)| language);
    let language = language.or(statements.first().map(|first| first.wording.code));

    let groups = export.groups_of_all_tests();
    match generator_list(&groups) {
        Some(list) => package.add("gen/GEN", list),
        None => package.note(Caveat::NeedsRecentCms),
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
        export.whole_megabytes(package),
        suite.tests.len(),
        String::from_iter(groups),
    );
    package.add("task.yaml", task);

    match Checker::of(export)?.map(|checker| checker.speaking(Protocol::Kilonova)) {
        None => package.note(Caveat::Comparison),
        Some(None) => package.note(Caveat::CheckerLeftOut),
        Some(Some(source)) => {
            package.add_source("check/", source);
            package.note(Caveat::CheckerNeedsBuilding);
        }
    }
    export.add_reference_only("sol/solution", package)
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
