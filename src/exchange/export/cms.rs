//! The task folder that CMS's `italy_yaml` loader reads.

use super::checker::Checker;
use super::statement::{self, Statement};
use super::{Caveat, Export, Package, joined, yaml_string};
use crate::judge::JudgeError;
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
    package.note(Caveat::StatementNeedsPdf);

    // Unlike gen/GEN, these groups may overlap and have any points. Each is a pattern for the
    // start of a test's code, so `100` needs an end once there is a test 1000.
    let end = if suite.tests.len() > 1000 { "$" } else { "" };
    let groups = export.groups_of_all_tests().into_iter().map(|group| {
        let codes = group.tests.iter().map(|test| format!("{test:03}{end}"));
        format!("  - [{}, \"{}\"]\n", group.points, joined(codes, "|"))
    });
    let examples = (0..suite.tests.len()).filter(|&test| suite.tests[test].is_example);
    let [infile, outfile] = files.map(|file| yaml_string(file.unwrap_or_default()));
    let task = format!(
        "name: {}\ntitle: {}\nprimary_language: {}\ntime_limit: {}\nmemory_limit: {}\n\
         infile: {infile}\noutfile: {outfile}\nn_input: {}\npublic_testcases: \"{}\"\n\
         token_mode: disabled\nscore_mode: max\nscore_precision: 2\nscore_type: GroupMin\n\
         score_type_parameters:\n{}",
        yaml_string(&manifest.name),
        yaml_string(statement::title(export, &statements)),
        statements.first().map_or("en", |first| first.wording.code),
        manifest.seconds(),
        export.whole_megabytes(package),
        suite.tests.len(),
        joined(examples, ","),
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
