//! Kilonova's archive.

use super::checker::Checker;
use super::statement::{self, Statement};
use super::{Caveat, Export, Package, joined};
use crate::judge::JudgeError;
use crate::problem::Protocol;
use crate::run::Language;

/// The most that a site allows unless it is set up otherwise.
const USUAL_MEMORY_CAP: f64 = 640.0;
/// Without `exec`, Kilonova ignores a checker and says nothing.
const CHECKER_FLAGS: &str = r#"{"visible":false,"private":true,"exec":true}"#;

pub(super) fn fill<'a>(export: &Export<'a>, package: &mut Package<'a>) -> Result<(), JudgeError> {
    let Export { manifest, suite, .. } = export;
    let is_console = manifest.input.is_none() && manifest.output.is_none();
    let own_stem = manifest.input.as_deref().and_then(|input| input.strip_suffix(".in"));
    let stem = own_stem.unwrap_or(&manifest.name);
    let names = ["in", "out"].map(|end| (!is_console).then(|| format!("{stem}.{end}")));
    let files = names.each_ref().map(Option::as_deref);
    let is_renamed = files != [manifest.input.as_deref(), manifest.output.as_deref()];
    package.note_if(is_renamed, Caveat::FilesRenamed { stem: stem.to_owned() });

    for (id, test) in suite.tests.iter().enumerate() {
        package.add_test(format!("{id}-{stem}.in"), &test.input);
        package.add_test(format!("{id}-{stem}.ok"), &test.answer);
    }
    let of_tests = hundredths(suite.tests.iter().map(|test| test.points), package);
    let lines = of_tests.iter().enumerate().map(|(id, points)| format!("{id} {points}\n"));
    package.add("tests.txt", String::from_iter(lines));

    let mut statements = Statement::all(export, package)?;
    let mut properties = format!(
        "problem_name={}\ntest_name={stem}\nconsole_input={is_console}\ntime={}\nmemory={}\n\
         score_precision=2\n",
        statement::title(export, &statements),
        manifest.seconds(),
        manifest.memory_mb()
    );
    if !suite.subtasks.is_empty() {
        let groups = export.groups_of_all_tests();
        let weights = hundredths(groups.iter().map(|group| group.points), package);
        let members = groups.iter().map(|group| ranges(&group.tests));
        properties +=
            &format!("groups={}\nweights={}\n", joined(members, ","), joined(weights, ","));
    }
    if suite.free_points > 0.0 {
        properties += &format!("default_score={}\n", suite.free_points);
    }
    package.add("grader.properties", properties);
    let is_above_cap = manifest.memory_mb() > USUAL_MEMORY_CAP;
    package.note_if(is_above_cap, Caveat::MemoryAboveCap { megabytes: USUAL_MEMORY_CAP });

    for statement in &mut statements {
        statement.rename_files(export, files);
        // Kilonova shows each heading one level lower.
        let text = format!("\n{}", statement.with_examples(export, "#", files)?);
        let path = format!("attachments/statement-{}.md", statement.wording.code);
        package.add(path, text.replace("\n## ", "\n# ").trim_start());
    }
    let pdfs = Statement::pdfs(export)?;
    for (language, file) in &pdfs {
        package.copy(file, format!("attachments/statement-{language}.pdf"))?;
    }
    package.note_if(statements.is_empty() && pdfs.is_empty(), Caveat::NoStatement);
    if let Some(checker) = Checker::of(export)? {
        add_checker(checker, package);
    }
    export.add_reference_only("submissions/reference", package)
}

/// Kilonova compiles a checker alone, with a `testlib.h` of its own that speaks its protocol.
fn add_checker(Checker { source, protocol }: Checker, package: &mut Package) {
    let stem = match protocol {
        Protocol::Kilonova => Some("checker"),
        Protocol::KilonovaLegacy => Some("checker_legacy"),
        Protocol::Testlib => {
            let text = String::from_utf8_lossy(&source.bytes);
            (source.language == Language::Cpp && text.contains("testlib.h")).then_some("checker")
        }
        Protocol::Kattis => None,
    };
    let stands_alone = source.companions.iter().all(|(name, _)| name == "testlib.h");
    match stem.zip(source.language.extension()).filter(|_| stands_alone) {
        Some((stem, extension)) => {
            package.add(format!("attachments/{stem}.{extension}"), source.bytes);
            package.add(format!("attachments/{stem}.{extension}.att_props"), CHECKER_FLAGS);
        }
        None => package.note(Caveat::CheckerLeftOut),
    }
}

/// Kilonova rounds each term of a score. Rounding the running total here keeps the sum.
fn hundredths(points: impl Iterator<Item = f64>, package: &mut Package) -> Vec<f64> {
    let (mut total, mut given) = (0.0_f64, 0.0);
    let shares = points.map(|points| {
        total += points * 100.0;
        let share = total.round() - given;
        given += share;
        package.note_if((share - points * 100.0).abs() > 1e-6, Caveat::PointsRounded);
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
