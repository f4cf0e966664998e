//! A ciur problem folder in which every test is a fixed one.

use super::{Caveat, Export, Package};
use crate::judge::JudgeError;
use crate::problem::{FORMAT_FILE, MANIFEST_FILE};

pub(super) fn fill<'a>(export: &Export<'a>, package: &mut Package<'a>) -> Result<(), JudgeError> {
    let Export { problem, suite, .. } = export;
    for test in &suite.tests {
        let stem = match test.name.strip_prefix("example-").filter(|_| test.is_example) {
            Some(name) => format!("examples/{name}"),
            None => format!("tests/{}", test.name),
        };
        package.add_test(format!("{stem}.in"), &test.input);
        package.add_test(format!("{stem}.ok"), &test.answer);
    }

    let mut manifest = export.manifest.clone();
    manifest.cases.clear();
    for (subtask, group) in manifest.subtasks.iter_mut().zip(&suite.subtasks) {
        subtask.cases.clear();
        subtask.tests = group.tests.iter().map(|&test| suite.tests[test].name.clone()).collect();
    }
    package
        .add(MANIFEST_FILE, toml::to_string_pretty(&manifest).expect("a manifest is plain data"));

    let is_document = |name: &&String| {
        *name == FORMAT_FILE || ["statement.", "editorial."].iter().any(|it| name.starts_with(it))
    };
    for name in problem.loose_files()?.iter().filter(is_document) {
        package.copy(name, name)?;
        let has_images =
            name.ends_with(".md") && problem.text(name)?.is_some_and(|it| it.contains("!["));
        package.note_if(has_images, Caveat::ImagesLeftOut);
    }
    let programs = [&manifest.reference, &manifest.checker, &manifest.filter].into_iter().flatten();
    let solutions = manifest.solutions.iter().map(|solution| &solution.file);
    for path in programs.chain(&manifest.generators).chain(solutions) {
        let folder = path.trim_start_matches("./").trim_end_matches(|letter| letter != '/');
        package.add_source(folder, export.arena.source(path)?);
        package.mark_taken(path);
    }
    Ok(())
}
