//! `ciur gen` and `ciur validate`.

use super::arguments::{GenArguments, SizeArgument, ValidateArguments};
use super::console::{Concluded, Console, Finding};
use super::input::Input;
use crate::format::generate::Recipe;
use crate::report::inputs::{validity, validity_json, validity_summary};
use crate::tasks;
use crate::tasks::generate::{GenerateRequest, fresh_seed};
use crate::tasks::validate::files_of;

pub(super) fn generate(arguments: &GenArguments, console: &Console) -> Concluded {
    let problem = tasks::problem::open(&arguments.problem)?;
    let seeded = || Recipe::of_seed(arguments.seed.unwrap_or_else(fresh_seed));
    let recipe = arguments.case.unwrap_or_else(seeded);
    let recipe = match arguments.size {
        Some(SizeArgument::Max) => recipe.largest(),
        Some(SizeArgument::AtMost(cap)) => recipe.capped(cap),
        None => recipe,
    };
    let request = GenerateRequest { problem: &problem, recipe, subtask: arguments.subtask };
    let report = console.run(|job| tasks::generate::generate(request, job))?;
    console.raw_result(&report, &report.input)?;
    Ok(Finding::Fine)
}

pub(super) fn validate(arguments: &ValidateArguments, console: &Console) -> Concluded {
    let locale = console.locale;
    let format = tasks::problem::open(&arguments.problem)?.format()?;
    let format = if arguments.presumed { format } else { format.known() };
    let paths: Vec<_> =
        arguments.inputs.iter().map(|path| files_of(path)).collect::<Result<_, _>>()?;
    let mut all = Vec::new();
    for input in paths.iter().flatten().map(|path| Input::named(path)) {
        let bytes = input.read(console)?;
        let one = tasks::validate::validate(&format, input.path(), &bytes, arguments.strict)?;
        console.print(&validity(locale, &one))?;
        all.push(one);
    }
    console.result(&validity_json(locale, &all), || validity_summary(locale, &all))?;
    Ok(Finding::fine_if(all.iter().all(|one| one.invalid.is_none())))
}
