//! The jobs that the page starts: each runs a task, and shows its events and its report.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::desk::{self, Desk, Worker};
use crate::judge::JudgeError;
use crate::problem::Problem;
use crate::report::page::{self, ClassFile, Draft, Progress, Worded};
use crate::report::{self, events};
use crate::run::Source;
use crate::tasks::check::CheckRequest;
use crate::tasks::grade::GradeRequest;
use crate::tasks::locate::Locator;
use crate::tasks::trace::TraceRequest;
use crate::tasks::{self, Event, TaskError};

pub(super) fn import(desk: &Arc<Desk>, name: &str, bytes: Vec<u8>) {
    let (name, locale) = (PathBuf::from(name), desk.look().view.locale);
    desk.start(move |worker| {
        let desk = worker.desk;
        let locator = Locator {
            home: &desk.home,
            remarks: &|imported| report::import::remarks(locale, imported),
            reasons: &|reason| report::presumptions::reason(locale, reason),
        };
        let problem = worker.run(|_| (), |job| locator.import(&name, &bytes, job))?;
        let problems = desk::problems(&desk.home);
        worker.change(|view| view.problems = problems);
        let opened = desk.open(&desk::id_of(&problem))?;
        worker.change(|view| view.opened = opened);
        desk.keeper.keep_settings(&desk.look().view, false)
    });
}

/// Does `work` on the open problem and its program.
fn start_on_program(
    desk: &Arc<Desk>,
    work: impl FnOnce(&Worker, &Problem, Source) -> Result<(), TaskError> + Send + 'static,
) {
    let opened = desk.look().view.opened.as_ref().map(|it| (it.problem.clone(), it.draft.clone()));
    let Some((problem, Draft { name, text })) = opened else { return };
    desk.start(move |worker| {
        let source = Source::named(&name, text.into())
            .map_err(|error| JudgeError::Unreadable(name.into(), error))?;
        work(worker, &problem.reopened()?, source)
    });
}

/// With `skips_hunt`, only answers have come since the last check.
pub(super) fn check(desk: &Arc<Desk>, skips_hunt: bool) {
    desk.stop();
    let is_same = desk.change(|view| {
        let opened = view.opened.as_mut()?;
        let fresh = Progress { checked: Some(opened.draft.clone()), ..Progress::default() };
        Some(std::mem::replace(&mut opened.progress, fresh).checked? == opened.draft)
    });
    start_on_program(desk, move |worker, problem, solution| {
        let note = |words| worker.change_opened(|opened| opened.progress.notes.push(words));
        let listener = |event: Event| match event {
            Event::Warning(warning) => {
                note(Worded::document(|locale| events::warned(locale, &warning)))
            }
            Event::Mended { input } => {
                note(Worded::document(|locale| report::check::mended(locale, input)))
            }
            Event::Unmended => note(Worded::document(report::check::unmended)),
            Event::Scored(card) => {
                note(Worded::document(|locale| report::scorecard::document(locale, card)))
            }
            Event::Failing(found) => {
                let early = Worded::of(|locale| page::failing_input(locale, problem, found));
                worker.change_opened(|opened| opened.progress.early = Some(early));
            }
            _ => {}
        };
        let (history, skips_hunt) =
            (&worker.desk.home.history(problem), skips_hunt && is_same == Some(true));
        let request = CheckRequest {
            problem,
            history,
            solution: solution.clone(),
            against: None,
            seed: None,
            runs: None,
            skips_hunt,
            runs_all: false,
        };
        let report = worker.run(listener, |job| tasks::check::check(request, job))?;
        worker.change_opened(|opened| opened.progress.report = Some(report));
        worker.run_unseen(|job| tasks::check::prepare_next(problem, &solution, job))
    });
}

pub(super) fn trace(desk: &Arc<Desk>, input: String) {
    start_on_program(desk, move |worker, problem, solution| {
        let request = TraceRequest { problem, solution, input: input.as_bytes() };
        let report = worker.run(|_| (), |job| tasks::trace::trace(request, job))?;
        worker.change_opened(|opened| {
            opened.trace = Some((input, report));
            if opened.progress.checked.as_ref() != Some(&opened.draft) {
                opened.progress =
                    Progress { checked: Some(opened.draft.clone()), ..Progress::default() };
            }
        });
        Ok(())
    });
}

pub(super) fn grade(desk: &Arc<Desk>) {
    let (files, ids, overrules) = desk.change(|view| {
        (view.class.files.clone(), view.class.problems.clone(), view.class.overrules.clone())
    });
    desk.start(move |worker| {
        worker.change(|view| (view.class.rows, view.class.report) = (Vec::new(), None));
        let problems = ids.iter().filter_map(|id| worker.desk.problem(id).transpose());
        let problems = &problems.collect::<Result<Vec<_>, _>>()?;
        if files.is_empty() || problems.is_empty() {
            return Ok(());
        }
        let folder = tempfile::tempdir().map_err(JudgeError::System)?;
        let handed_in = &[written(&files, folder.path())?];
        let listener = |event: Event| {
            if let Event::Graded { problem, grade } = event {
                let row = Worded::of(|locale| page::class_row(locale, problem, grade));
                worker.change(|view| view.class.rows.push(row));
            }
        };
        let request = GradeRequest { problems, handed_in, overrules: &overrules, runs_all: false };
        let report = worker.run(listener, |job| tasks::grade::grade(request, job))?;
        worker.change(|view| view.class.report = Some(report));
        Ok(())
    });
}

/// The one zip or folder that holds them all, or else `folder` itself.
fn written(files: &[ClassFile], folder: &Path) -> Result<PathBuf, TaskError> {
    for ClassFile { name, bytes, modified } in files {
        let path = folder.join(name);
        let made = fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, bytes))
            .and_then(|()| fs::File::options().write(true).open(&path)?.set_modified(*modified));
        made.map_err(|error| TaskError::Writing(name.into(), error))?;
    }
    let mut tops = files.iter().filter_map(|file| file.name.split('/').next());
    let only = tops.next().filter(|first| tops.all(|it| it == *first)).map(|top| folder.join(top));
    Ok(only
        .filter(|it| it.is_dir() || it.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")))
        .unwrap_or_else(|| folder.to_owned()))
}
