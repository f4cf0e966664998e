//! What each form and upload of the page does. One that takes long starts a job.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use super::desk::Desk;
use super::work;
use crate::judge::JudgeError;
use crate::problem::{Problem, Reply};
use crate::report::Locale;
use crate::report::page::{ClassFile, ClassView, Draft};
use crate::run::{Language, SourceError};
use crate::tasks::TaskError;
use crate::tasks::answer::{AnswerRequest, answer, own_question};
use crate::tasks::check::Sequel;
use crate::tasks::understand::{give_bound, settle_rule, understand};
use crate::text::decode;

const MOST_FORM_MB: usize = 2;
const MOST_UPLOAD_MB: usize = 100;
const MOST_CLASS_FILES: usize = 5000;

pub(super) enum Refusal {
    Unknown,
    TooLarge { most_mb: usize },
}

pub(super) struct Fields(Vec<(String, String)>);

impl Fields {
    pub(super) fn of(encoded: &[u8]) -> Self {
        Self(
            form_urlencoded::parse(encoded)
                .map(|(name, value)| (name.into(), value.replace("\r\n", "\n")))
                .collect(),
        )
    }

    /// Empty if there is none.
    pub(super) fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(own, _)| own == name).map_or("", |(_, value)| value)
    }
}

pub(super) fn most_mb(action: &str) -> usize {
    if ["statement", "class"].contains(&action) { MOST_UPLOAD_MB } else { MOST_FORM_MB }
}

pub(super) fn act(
    desk: &Arc<Desk>,
    action: &str,
    query: &Fields,
    body: &[u8],
) -> Result<(), Refusal> {
    let form = || Fields::of(body);
    let opened = desk.change(|view| {
        view.error = None;
        view.opened.as_ref().map(|it| (it.id.clone(), it.problem.clone()))
    });
    let mut done = Ok(());
    match (action, opened) {
        ("stop", _) => desk.stop(),
        ("language", _) => {
            done = desk.change(|view| {
                view.locale = Locale::of_tag(form().get("code")).unwrap_or(view.locale);
                desk.keeper.keep_settings(view, true)
            })
        }
        ("problem", _) => done = open(desk, form().get("id")),
        ("statement", _) => work::import(desk, query.get("name"), body.to_vec()),
        ("typed-statement", _) => work::import(desk, "enunt.txt", form().get("text").into()),
        ("new-class", _) => {
            desk.stop();
            desk.change(|view| view.class = ClassView::default());
        }
        ("class", _) => return hand_in(desk, query, body),
        ("grade", _) => {
            let ids = form().0.into_iter().map(|(_, id)| id).collect();
            desk.change(|view| {
                if view.class.problems != ids {
                    (view.class.problems, view.class.overrules) = (ids, Vec::new());
                }
            });
            work::grade(desk);
        }
        ("match", _) => {
            let form = form();
            desk.change(|view| {
                view.class.overrules.push(format!("{}={}", form.get("file"), form.get("problem")))
            });
            work::grade(desk);
        }
        ("draft" | "check", _) => {
            let form = form();
            let draft = Draft {
                name: format!("main.{}", form.get("extension")),
                text: form.get("text").to_owned(),
            };
            done = keep_draft(desk, form.get("problem"), draft, action == "check");
        }
        ("file", Some((id, _))) => {
            done = draft_of(query.get("name"), body)
                .and_then(|draft| keep_draft(desk, &id, draft, true))
        }
        ("trace", Some(_)) => work::trace(desk, form().get("input").to_owned()),
        ("explain", Some((_, problem))) => done = explain(desk, &problem, form().get("input")),
        ("reply" | "undo" | "own" | "bound" | "rule", Some((_, problem))) => {
            done = amend(desk, &problem, action, &form())
        }
        _ => return Err(Refusal::Unknown),
    }
    if let Err(error) = done {
        desk.change(|view| view.error = Some(error));
    }
    Ok(())
}

fn open(desk: &Desk, id: &str) -> Result<(), TaskError> {
    desk.stop();
    let opened = desk.open(id)?;
    desk.change(|view| {
        view.opened = opened;
        desk.keeper.keep_settings(view, false)
    })
}

fn draft_of(name: &str, bytes: &[u8]) -> Result<Draft, TaskError> {
    let text = decode::text(bytes)
        .filter(|_| Language::of_file(name).is_some_and(|it| it.compiler().is_some()));
    let text =
        text.ok_or_else(|| JudgeError::Unreadable(name.into(), SourceError::UnknownLanguage))?;
    Ok(Draft { name: name.to_owned(), text: text.replace("\r\n", "\n") })
}

/// A draft from a tab that still shows another problem is kept for that one.
fn keep_draft(desk: &Arc<Desk>, id: &str, draft: Draft, is_checked: bool) -> Result<(), TaskError> {
    if desk.problem(id)?.is_some() {
        desk.keeper.keep_draft(id, &draft)?;
    }
    let is_open = desk.change(|view| {
        let opened = view.opened.as_mut().filter(|it| it.id == id)?;
        opened.trace.take_if(|_| opened.draft != draft);
        opened.draft = draft;
        Some(())
    });
    if is_checked && is_open.is_some() {
        work::check(desk, false);
    }
    Ok(())
}

fn explain(desk: &Desk, problem: &Problem, input: &str) -> Result<(), TaskError> {
    let solver = problem.solver.ok_or(TaskError::NoExplanation)?;
    let (explanation, _) = solver
        .explain(input.as_bytes().into())
        .map_err(|error| TaskError::Unsolvable("input".into(), solver, error))?;
    desk.change(|view| {
        view.opened
            .iter_mut()
            .zip([explanation])
            .for_each(|(opened, it)| opened.explanation = Some(it))
    });
    Ok(())
}

/// Keeps what the user has said of the problem, and checks again if that calls for it.
fn amend(
    desk: &Arc<Desk>,
    problem: &Problem,
    action: &str,
    form: &Fields,
) -> Result<(), TaskError> {
    let replied = |id: &str, reply| {
        answer(AnswerRequest { problem: &problem.reopened()?, id, reply }).map(|it| it.question)
    };
    let given = Reply::Given(form.get("text"));
    let question = match (action, form.get("reply")) {
        ("reply", "skip") => Some(replied(form.get("id"), Some(Reply::Skipped))?),
        ("reply", "not-allowed") => Some(replied(form.get("id"), Some(Reply::NotAllowed))?),
        ("reply", "") => Some(replied(form.get("id"), Some(given))?),
        ("reply", word) => Some(replied(form.get("id"), Some(Reply::Given(word)))?),
        ("undo", _) => replied(form.get("id"), None).map(|_| None)?,
        ("own", _) => replied(
            &own_question(problem, Path::new("input"), form.get("input").as_bytes())?,
            Some(given),
        )
        .map(|_| None)?,
        ("bound", _) => give_bound(problem, form.get("value"), form.get("most")).map(|()| None)?,
        _ => settle_rule(problem, form.get("rule"), form.get("holds") == "yes").map(|()| None)?,
    };
    let problem = problem.reopened()?;
    let understanding = understand(&problem)?;
    let sequel = desk.change(|view| {
        let opened = view.opened.as_mut()?;
        (opened.problem, opened.understanding) = (problem, understanding);
        opened.progress.checked.as_ref()?;
        let Some((report, question)) = opened.progress.report.as_ref().zip(question) else {
            return Some(Sequel::NewRules);
        };
        let sequel = report.after(&question);
        opened.progress.agrees = sequel == Sequel::Agrees;
        let is_open = |id| opened.problem.questions.find(id).is_none_or(|it| it.reply().is_none());
        let has_more = report.questions().any(|it| is_open(&it.id));
        Some(sequel).filter(|it| !has_more || matches!(it, Sequel::NewAnswer | Sequel::NewRules))
    });
    if let Some(sequel) = sequel {
        work::check(desk, sequel != Sequel::NewRules);
    }
    Ok(())
}

fn hand_in(desk: &Desk, query: &Fields, bytes: &[u8]) -> Result<(), Refusal> {
    let name = query.get("name");
    let milliseconds = query.get("modified").parse::<u64>().unwrap_or(0);
    let modified = UNIX_EPOCH + Duration::from_secs((milliseconds / 1000).min(u32::MAX.into()));
    // On Windows a colon names a drive or a stream, and a final dot or space is dropped.
    let is_plain = |part: &str| {
        !part.trim_end_matches(['.', ' ']).is_empty() && !part.contains(['\\', ':', '\0'])
    };
    if !name.split('/').all(is_plain) {
        return Err(Refusal::Unknown);
    }
    desk.change(|view| {
        let files = &mut view.class.files;
        let size = files.iter().map(|file| file.bytes.len()).sum::<usize>() + bytes.len();
        if size > MOST_UPLOAD_MB << 20 || files.len() == MOST_CLASS_FILES {
            files.clear();
            return Err(Refusal::TooLarge { most_mb: MOST_UPLOAD_MB });
        }
        files.push(ClassFile { name: name.to_owned(), bytes: bytes.to_vec(), modified });
        Ok(())
    })
}
