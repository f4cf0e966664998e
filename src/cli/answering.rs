//! `ciur answer`.

use std::path::Path;

use super::arguments::AnswerArguments;
use super::console::{Concluded, Console, Finding};
use super::input::Input;
use crate::problem::Reply;
use crate::report::questions;
use crate::tasks::answer::AnswerRequest;
use crate::tasks::{self, TaskError};
use crate::text::decode;

pub(super) fn answer(arguments: &AnswerArguments, console: &Console) -> Concluded {
    let locale = console.locale;
    let problem = &tasks::problem::open(&arguments.problem)?;
    let Some(id) = &arguments.id else {
        console
            .result(&questions::list_json(locale, problem), || questions::list(locale, problem))?;
        return Ok(Finding::Fine);
    };
    let own = arguments.input.as_deref().map(|path| {
        let input = Input::named(path);
        let id = tasks::answer::own_question(problem, input.path(), &input.read(console)?)?;
        Ok::<_, TaskError>((tasks::problem::open(&arguments.problem)?, id))
    });
    let own = own.transpose()?;
    let (problem, id) = own.as_ref().map_or((problem, id), |(problem, id)| (problem, id));
    let typed = match arguments.reply.as_deref() {
        Some("-") => decode::text(&Input::named(Path::new("-")).read(console)?)
            .unwrap_or_default()
            .into_owned(),
        text => text.unwrap_or_default().to_owned(),
    };
    let reply = match arguments {
        AnswerArguments { undo: true, .. } => None,
        AnswerArguments { skip: true, .. } => Some(Reply::Skipped),
        AnswerArguments { not_allowed: true, .. } => Some(Reply::NotAllowed),
        _ => Some(Reply::Given(&typed)),
    };
    let report = tasks::answer::answer(AnswerRequest { problem, id, reply })?;
    console.result(&questions::replied_json(locale, &report), || {
        questions::replied(locale, &report)
    })?;
    Ok(Finding::Fine)
}
