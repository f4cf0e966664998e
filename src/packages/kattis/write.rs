//! The legacy problem package format, which is the one that Kattis installs.

use std::collections::HashSet;

use super::latex;
use crate::judge::JudgeError;
use crate::packages::writing::checker::CheckerSource;
use crate::packages::writing::statement::{self, Translation};
use crate::packages::writing::with_plain_lines;
use crate::packages::writing::{Caveat, Export, Shipment, yaml_string};
use crate::problem::{Compare, FORMAT_FILE, Protocol, Solution, Verdict};
use crate::run::Source;

/// The output limit of a package that names none.
const USUAL_OUTPUT_MB: usize = 8;

pub(in crate::packages) fn write<'a>(
    export: &Export<'a>,
    shipment: &mut Shipment<'a>,
) -> Result<(), JudgeError> {
    let manifest = export.manifest;
    let is_short_name =
        |name: &str| name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
    let folder = export.path.file_name().unwrap_or_default();
    shipment.note_if(!folder.to_str().is_some_and(is_short_name), Caveat::FolderName);
    shipment.note_if(manifest.input.is_some() || manifest.output.is_some(), Caveat::ConsoleOnly);

    let mut statements = Translation::all(export, shipment)?;
    shipment.note_if(statements.is_empty(), Caveat::NoStatement);
    for statement in &mut statements {
        statement.rename_files(export, [None, None]);
        let title = latex::inline(&statement.title);
        let body = latex::from_markdown(&statement.body);
        let path = format!("problem_statement/problem.{}.tex", statement.wording.code);
        shipment.add(path, format!("\\problemname{{{title}}}\n\n{body}"));
    }
    let mut output_mb = USUAL_OUTPUT_MB;
    for test in &export.suite.tests {
        export.arena.cancel.check()?;
        output_mb = output_mb.max((2 * test.answer.bytes(export.problem)?.len()).div_ceil(1 << 20));
    }
    let settings = format!(
        "name: {}\ntype: scoring\ngrading:\n  show_test_data_groups: true\n{}\
         limits:\n  memory: {}\n  output: {output_mb}\n",
        yaml_string(statement::title(export, &statements)),
        add_checker(export, shipment)?,
        export.whole_megabytes(shipment),
    );
    shipment.add("problem.yaml", settings);
    shipment.add(".timelimit", format!("{}\n", manifest.seconds()));
    shipment.note(Caveat::TimeLimitDerived);

    add_tests(export, shipment);
    add_validator(export, shipment)?;
    add_solutions(export, shipment)
}

/// Returns the lines of `problem.yaml` that say how outputs are judged.
fn add_checker(export: &Export, shipment: &mut Shipment) -> Result<String, JudgeError> {
    let manifest = export.manifest;
    if manifest.checker.is_some() || manifest.compare.is_some_and(Compare::allows_several) {
        match CheckerSource::of(export)?.and_then(|checker| checker.speaking(Protocol::Kattis)) {
            Some(source) => {
                shipment.add_source("output_validators/checker/", source);
                shipment.note(Caveat::CheckerAllOrNothing);
                return Ok("validation: custom\n".to_owned());
            }
            None => shipment.note(Caveat::CheckerLeftOut),
        }
    } else {
        let by_lines = manifest.tolerance.is_none() && manifest.compare != Some(Compare::Tokens);
        shipment.note_if(by_lines, Caveat::Comparison);
    }
    let case = (!manifest.ignore_case).then(|| " case_sensitive".to_owned());
    let tolerance = manifest.tolerance.map(|tolerance| format!(" float_tolerance {tolerance}"));
    let flags: String = case.into_iter().chain(tolerance).collect();
    Ok(if flags.is_empty() { flags } else { format!("validator_flags:{flags}\n") })
}

/// A folder inherits the settings of the one above, so each states all of its own.
fn group_settings(on_reject: &str, grading: &str, each: f64, most: f64) -> String {
    format!(
        "on_reject: {on_reject}\ngrader_flags: {grading}\naccept_score: {each}\nrange: 0 {most}\n"
    )
}

fn add_tests<'a>(export: &Export<'a>, shipment: &mut Shipment<'a>) {
    let suite = export.suite;
    let groups = export.groups();
    // Tests and groups run in the order of their names.
    let width = suite.tests.len().max(groups.len()).to_string().len();
    let mut add_folder = |folder: &str, settings: String, tests: &[usize]| {
        shipment.add(format!("{folder}/testdata.yaml"), settings);
        for &place in tests {
            let stem = format!("{folder}/{:0width$}", place + 1);
            let test = &suite.tests[place];
            shipment.add_test(format!("{stem}.in"), &test.input);
            shipment.add_test(format!("{stem}.ans"), &test.answer);
        }
    };
    let total = suite.total() - suite.free_points;
    let summed = "sum accept_if_any_accepted";
    add_folder("data", group_settings("continue", "ignore_sample", 0.0, total), &[]);
    let examples: Vec<_> =
        (0..suite.tests.len()).filter(|&at| suite.tests[at].is_example).collect();
    add_folder("data/sample", group_settings("continue", "sum", 0.0, 0.0), &examples);

    let each = groups.first().map_or(0.0, |first| first.points);
    if suite.subtasks.is_empty() && groups.iter().all(|group| group.points == each) {
        let tests: Vec<_> = groups.into_iter().flat_map(|group| group.tests).collect();
        return add_folder("data/secret", group_settings("continue", summed, each, total), &tests);
    }
    add_folder("data/secret", group_settings("continue", summed, 0.0, total), &[]);
    let mut spare = export.outside(&groups);
    spare.retain(|test| !examples.contains(test));
    if !spare.is_empty() {
        let settings = group_settings("continue", "sum", 0.0, 0.0);
        add_folder(&format!("data/secret/group{:0width$}", 0), settings, &spare);
    }
    for (number, group) in (1..).zip(&groups) {
        let mut settings = group_settings("break", "min", group.points, group.points);
        if !suite.subtasks.is_empty() {
            settings += &format!("input_validator_flags: --subtask {number}\n");
        }
        add_folder(&format!("data/secret/group{number:0width$}"), settings, &group.tests);
    }
}

fn add_validator(export: &Export, shipment: &mut Shipment) -> Result<(), JudgeError> {
    let Export { problem, suite, .. } = export;
    if !problem.has_format() {
        shipment.note(Caveat::NoValidator);
        return Ok(());
    }
    let format = problem.format()?.known();
    let subtasks =
        (0..suite.subtasks.len()).map(|at| problem.subtask_format(at).map(|it| it.known()));
    let subtasks = subtasks.collect::<Result<Vec<_>, _>>()?;
    shipment.add("input_validators/validate.py", format.validator(&subtasks));
    shipment.mark_taken(FORMAT_FILE);
    let is_partial = export.manifest.filter.is_some() || !problem.doubts()?.is_empty();
    shipment.note_if(is_partial, Caveat::PartialValidator);

    let mut tests = Vec::new();
    // A generated test keeps its format by construction.
    for (place, test) in suite.tests.iter().enumerate().filter(|(_, test)| test.recipe.is_none()) {
        export.arena.cancel.check()?;
        let input = with_plain_lines(test.input.bytes(problem)?);
        let own =
            subtasks.iter().zip(&suite.subtasks).filter(|(_, group)| group.tests.contains(&place));
        let mut formats = own.map(|(format, _)| format).chain([&format]);
        if formats.any(|format| format.validate(&input, true).is_err()) {
            tests.push(test.name.clone());
        }
    }
    shipment.note_if(!tests.is_empty(), Caveat::TestsRefused { tests });
    Ok(())
}

fn add_solutions(export: &Export, shipment: &mut Shipment) -> Result<(), JudgeError> {
    let reference = export.manifest.reference.clone();
    let reference =
        reference.map(|file| Solution { file, verdict: Some(Verdict::Accepted), score: None });
    let mut left_out = Vec::new();
    let mut unscored = Vec::new();
    let mut unconverted = Vec::new();
    let mut seen = HashSet::new();
    let mut names = HashSet::new();
    let mut has_accepted = false;
    for Solution { file, verdict, score } in reference.iter().chain(&export.manifest.solutions) {
        if !seen.insert(file) {
            continue;
        }
        // Whatever earns points is "accepted" to Kattis, so a verdict alone does not give the folder.
        let folder = match (verdict, score) {
            (Some(Verdict::Accepted), _) => Ok("accepted"),
            (None | Some(Verdict::CompileError), _) => Err(&mut left_out),
            (_, None) => Err(&mut unscored),
            (_, Some(score)) if *score > 0.0 => Ok("partially_accepted"),
            (Some(Verdict::WrongAnswer | Verdict::NoOutput), _) => Ok("wrong_answer"),
            (Some(Verdict::TimeLimit), _) => Ok("time_limit_exceeded"),
            (Some(Verdict::RuntimeError | Verdict::MemoryLimit), _) => Ok("run_time_error"),
            (Some(Verdict::OutputLimit), _) => Err(&mut left_out),
        };
        let Ok(folder) = folder.map_err(|list| list.push(file.clone())) else { continue };
        let Some(mut source) = on_console(export, export.arena.source(file)?) else {
            unconverted.push(file.clone());
            continue;
        };
        let stem = source.name.rsplit_once('.').map_or("", |(stem, _)| stem);
        let mut stem = stem.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        while !stem.starts_with(char::is_alphanumeric) || !names.insert(stem.clone()) {
            stem.insert(0, 's');
        }
        source.name = format!("{stem}.{}", source.language.extension().unwrap_or_default());
        let own_folder = if source.companions.is_empty() { String::new() } else { stem + "/" };
        shipment.add_source(&format!("submissions/{folder}/{own_folder}"), source);
        has_accepted |= folder == "accepted";
    }
    shipment.note_if(!has_accepted, Caveat::NoAcceptedSolution);
    shipment.note_if(!left_out.is_empty(), Caveat::SolutionsLeftOut { files: left_out });
    shipment.note_if(!unscored.is_empty(), Caveat::SolutionsWithoutScore { files: unscored });
    shipment.note_if(!unconverted.is_empty(), Caveat::SolutionsNotConverted { files: unconverted });
    Ok(())
}

/// `source` opening the console's devices in place of the problem's files, which works in any
/// language. `None` if it does not spell their names out.
fn on_console(export: &Export, mut source: Source) -> Option<Source> {
    source.language.extension()?;
    let files = [(&export.manifest.input, "/dev/stdin"), (&export.manifest.output, "/dev/stdout")];
    for (file, device) in files {
        let Some(file) = file else { continue };
        let text = String::from_utf8_lossy(&source.bytes);
        let changed = ['"', '\''].iter().fold(text.to_string(), |text, quote| {
            text.replace(&format!("{quote}{file}{quote}"), &format!("{quote}{device}{quote}"))
        });
        source.bytes = (changed != text).then_some(changed)?.into();
    }
    Some(source)
}
