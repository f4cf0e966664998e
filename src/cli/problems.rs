//! The commands that show, make, check and move whole problems.

use std::path::Path;

use super::arguments::{ExportArguments, ImportArguments};
use super::console::{Concluded, Console, Finding};
use super::input::Input;
use super::saving::save_missing_test;
use crate::report::show::Catalogue;
use crate::report::verify::Verified;
use crate::tasks::export::ExportRequest;
use crate::tasks::import::{ImportRequest, tell_apart};
use crate::{report, tasks};

pub(super) fn list(console: &Console) -> Concluded {
    let catalogue = Catalogue::new(console.locale);
    console.result(&catalogue, || catalogue.document(console.locale))?;
    Ok(Finding::Fine)
}

pub(super) fn show(problem: &str, is_editorial: bool, console: &Console) -> Concluded {
    let problem = tasks::problem::open(problem)?;
    let shown = tasks::show::show(&problem, is_editorial, console.locale.code())?;
    console.result(&shown, || report::show::document(console.locale, &shown))?;
    Ok(Finding::Fine)
}

pub(super) fn new(folder: &Path, console: &Console) -> Concluded {
    let made = tasks::new::new(folder, &report::new::templates(console.locale))?;
    console.result(&made, || report::new::document(console.locale, &made))?;
    Ok(Finding::Fine)
}

pub(super) fn verify(problem: &str, console: &Console) -> Concluded {
    let problem = &tasks::problem::open(problem)?;
    let report = &console.run(|job| tasks::verify::verify(problem, job))?;
    let save = |issue| save_missing_test(issue, problem, report.origin, console);
    let verified = Verified { problem, report, saved: report.issues.iter().map(save).collect() };
    console.result(&verified.json(console.locale), || verified.document(console.locale))?;
    Ok(Finding::fine_if(report.ok))
}

pub(super) fn pin(problem: &str, again: bool, console: &Console) -> Concluded {
    let problem = &tasks::problem::open(problem)?;
    let pinned = console.run(|job| tasks::pin::pin(problem, again, job))?;
    console.result(&pinned, || report::pin::document(console.locale, &pinned))?;
    Ok(Finding::fine_if(pinned.catches.iter().all(|catch| catch.case.is_some())))
}

pub(super) fn import(arguments: &ImportArguments, console: &Console) -> Concluded {
    let locale = console.locale;
    let (statement, package) = tell_apart(&arguments.sources, arguments.tests.as_deref())?;
    let input = statement.map(Input::named);
    let bytes = input.as_ref().map(|input| input.read(console)).transpose()?;
    let request = ImportRequest {
        statement: input.as_ref().map(Input::path).zip(bytes.as_deref()),
        package,
        out: &arguments.out,
        remarks: &|imported| report::import::remarks(locale, imported),
        reasons: &|reason| report::presumptions::reason(locale, reason),
    };
    let imported = console.run(|job| tasks::import::import(request, job))?;
    if let Some(warning) = report::import::misfits(locale, &imported) {
        console.remark(&warning);
    }
    console.result(&imported, || report::import::document(locale, &imported))?;
    Ok(Finding::Fine)
}

pub(super) fn export(arguments: &ExportArguments, console: &Console) -> Concluded {
    let problem = tasks::problem::open(&arguments.problem)?;
    let request = ExportRequest { problem: &problem, target: arguments.to, out: &arguments.out };
    let exported = console.run(|job| tasks::export::export(request, job))?;
    for warning in report::export::warnings(console.locale, &exported, &problem.manifest) {
        console.remark(&warning);
    }
    console.result(&exported, || report::export::document(console.locale, &exported))?;
    Ok(Finding::Fine)
}
