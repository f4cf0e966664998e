//! `ciur grade`, and `ciur judge` for a class.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fs, io, slice};

use super::arguments::{ClassArguments, GradeArguments, JudgeArguments};
use super::console::{Concluded, Console, Finding};
use super::saving::{save_as_new, save_over};
use crate::problem::Problem;
use crate::report::Document;
use crate::report::class::{self, Saved, totals};
use crate::tasks::grade::{ClassReport, GradeRequest};
use crate::tasks::{self, Event, TaskError};
use crate::text::files;

pub(super) fn grade(arguments: &GradeArguments, console: &Console) -> Concluded {
    let locale = console.locale;
    let problems = arguments.problems.iter().map(|name| tasks::problem::open(name));
    let problems = &problems.collect::<Result<Vec<_>, _>>()?;
    let handed_in = slice::from_ref(&arguments.handed_in);
    let request = GradeRequest {
        problems,
        handed_in,
        overrules: &arguments.class.overrules,
        runs_all: false,
    };
    // The sheet is saved with the table, so that Ctrl-C during the search for causes loses no score.
    let sheet = OnceLock::new();
    let scores = |event: Event| {
        let Event::ClassScored(class) = event else { return Vec::new() };
        sheet.get_or_init(|| {
            save_file(&arguments.class.csv, "grades", "csv", &class::totals_csv(locale, class))
        });
        totals::scores(locale, class)
    };
    let graded = run(request, &arguments.class, console, &scores)?;
    let sheet = sheet.into_inner().expect("a class is scored before it is reported");
    let saved = save(&arguments.class, "grades", sheet, &graded, console);
    // Shown even if a file could not be saved, since grading may have taken minutes.
    console.print(&class::findings(locale, &graded))?;
    let saved = saved?;
    console.result(&totals::json(locale, &graded, &saved), || {
        class::conclusion(locale, &graded, &saved)
    })?;
    Ok(Finding::fine_if(graded.all_pass()))
}

pub(super) fn judge_class(
    problem: &Problem,
    arguments: &JudgeArguments,
    console: &Console,
) -> Concluded {
    let locale = console.locale;
    let here = [PathBuf::from(".")];
    let handed_in = if arguments.solutions.is_empty() { &here[..] } else { &arguments.solutions };
    let problems = slice::from_ref(problem);
    let request =
        GradeRequest { problems, handed_in, overrules: &arguments.class.overrules, runs_all: true };
    let graded = run(request, &arguments.class, console, &|_| Vec::new())?;
    let stem = format!("{}-grades", problem.manifest.name);
    let sheet =
        save_file(&arguments.class.csv, &stem, "csv", &class::csv(locale, &graded.problems[0]));
    let saved = save(&arguments.class, &stem, sheet, &graded, console);
    console.print(&class::document(locale, &graded))?;
    let saved = saved?;
    console.result(&class::json(locale, &graded, &saved), || {
        class::conclusion(locale, &graded, &saved)
    })?;
    Ok(Finding::fine_if(graded.all_pass()))
}

fn run(
    request: GradeRequest,
    arguments: &ClassArguments,
    console: &Console,
    shown: &(dyn Fn(Event) -> Document + Sync),
) -> Result<ClassReport, TaskError> {
    // Better said before the grading than after it.
    let is_taken = |folder: &&PathBuf| {
        folder.exists() && !fs::read_dir(folder).is_ok_and(|mut it| it.next().is_none())
    };
    if let Some(folder) = arguments.pages.as_ref().filter(is_taken) {
        return Err(TaskError::Writing(folder.clone(), io::ErrorKind::AlreadyExists.into()));
    }
    console.run_showing(shown, |job| tasks::grade::grade(request, job))
}

fn save_file(
    chosen: &Option<PathBuf>,
    stem: &str,
    extension: &str,
    text: &str,
) -> Result<String, TaskError> {
    match chosen {
        Some(path) => save_over(path, text.as_bytes()),
        None => save_as_new(stem, extension, text.as_bytes()),
    }
}

/// The report and the pupils' pages, even if the `sheet` could not be saved.
fn save(
    arguments: &ClassArguments,
    stem: &str,
    sheet: Result<String, TaskError>,
    graded: &ClassReport,
    console: &Console,
) -> Result<Saved, TaskError> {
    let save_pages = |folder: &Path| {
        let write = |draft: &Path| {
            class::pupils_pages(console.locale, graded)
                .into_iter()
                .try_for_each(|(name, page)| fs::write(draft.join(name), page))
        };
        files::create_folder(folder, write)
            .map_err(|error| TaskError::Writing(folder.into(), error))?;
        Ok::<_, TaskError>(folder.to_string_lossy().into_owned())
    };
    let html = save_file(&arguments.html, stem, "html", &class::html(console.locale, graded));
    let pages = arguments.pages.as_deref().map(save_pages).transpose();
    Ok(Saved { csv: sheet?, html: html?, pages: pages? })
}
