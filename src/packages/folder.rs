//! A problem folder of ciur's own. It may come zipped, and goes out with every test a fixed one.

use super::reading::bundle::Bundle;
use super::reading::{Package, PackageError, PackageKind, Scoring, Skip, Skipped};
use super::writing::{Caveat, Export, Shipment};
use crate::judge::JudgeError;
use crate::problem::{Draft, FORMAT_FILE, MANIFEST_FILE, Manifest, is_plain_name};

pub(super) fn read(mut bundle: Bundle) -> Result<Package, PackageError> {
    let manifest = bundle.take_text(MANIFEST_FILE).and_then(|text| toml::from_str(&text).ok());
    let manifest = manifest.filter(Manifest::is_valid);
    let mut draft = Draft::new(manifest.ok_or(PackageError::Malformed(MANIFEST_FILE.into()))?);
    let mut skipped = Vec::new();
    for path in bundle.paths() {
        match bundle.take(&path).filter(|_| path.split('/').all(is_plain_name)) {
            Some(bytes) => draft.add(path, bytes),
            None => skipped.push(Skipped { reason: Skip::Unused, name: path }),
        }
    }
    Ok(Package { kind: PackageKind::Ciur, draft, scoring: Scoring::Package, skipped })
}

pub(super) fn write<'a>(
    export: &Export<'a>,
    shipment: &mut Shipment<'a>,
) -> Result<(), JudgeError> {
    let Export { problem, suite, .. } = export;
    for test in &suite.tests {
        let stem = match test.name.strip_prefix("example-").filter(|_| test.is_example) {
            Some(name) => format!("examples/{name}"),
            None => format!("tests/{}", test.name),
        };
        shipment.add_test(format!("{stem}.in"), &test.input);
        shipment.add_test(format!("{stem}.ok"), &test.answer);
    }

    let mut manifest = export.manifest.versioned(problem.text(FORMAT_FILE)?.as_deref());
    manifest.cases.clear();
    for (subtask, group) in manifest.subtasks.iter_mut().zip(&suite.subtasks) {
        subtask.cases.clear();
        subtask.tests = group.tests.iter().map(|&test| suite.tests[test].name.clone()).collect();
    }
    shipment
        .add(MANIFEST_FILE, toml::to_string_pretty(&manifest).expect("a manifest is plain data"));

    let is_document = |name: &&String| {
        *name == FORMAT_FILE || ["statement.", "editorial."].iter().any(|it| name.starts_with(it))
    };
    for name in problem.loose_files()?.iter().filter(is_document) {
        shipment.copy(name, name)?;
        let has_images =
            name.ends_with(".md") && problem.text(name)?.is_some_and(|it| it.contains("!["));
        shipment.note_if(has_images, Caveat::ImagesLeftOut);
    }
    for path in &manifest.grader {
        shipment.copy(path, path.trim_start_matches("./"))?;
    }
    for path in manifest.programs() {
        let folder = path.trim_start_matches("./").trim_end_matches(|letter| letter != '/');
        shipment.add_source(folder, export.arena.source(path)?);
        shipment.mark_taken(path);
    }
    Ok(())
}
