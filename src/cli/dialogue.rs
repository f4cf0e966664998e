//! Asks a check's questions on a terminal, one at a time.

use std::io::{self, Write};

use super::console::Console;
use crate::problem::{Problem, Question, QuestionKind, Reply};
use crate::report::check as words;
use crate::tasks::TaskError;
use crate::tasks::answer::{AnswerRequest, answer};
use crate::tasks::check::{CheckReport, Sequel};

/// What the replies call for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    /// There was no question, or the user has had enough.
    Stop,
    /// Only the known tests need to be run again.
    NewAnswers,
    /// Other inputs are now allowed or ruled out.
    NewRules,
}

pub(super) fn converse(
    problem: &Problem,
    report: &CheckReport,
    console: &Console,
) -> Result<Turn, TaskError> {
    let mut turn = Turn::Stop;
    for question in report.questions() {
        let quiz = report.quizzes.iter().find(|quiz| quiz.question.id == question.id);
        console.print(&words::question(console.locale, question, quiz.is_none()))?;
        let Some(replied) = reply_to(&problem.reopened()?, question, console)? else {
            return Ok(Turn::Stop);
        };
        turn = Turn::NewAnswers;
        match report.after(&replied) {
            Sequel::Skipped => {}
            Sequel::Agrees => console.print(&words::agrees(console.locale))?,
            Sequel::NewAnswer => return Ok(Turn::NewAnswers),
            Sequel::NewRules => return Ok(Turn::NewRules),
        }
    }
    Ok(turn)
}

/// `None` if the user stops.
fn reply_to(
    problem: &Problem,
    question: &Question,
    console: &Console,
) -> Result<Option<Question>, TaskError> {
    let has_lines = question.kind == QuestionKind::Answer && problem.has_answers_of_several_lines();
    console.print(&words::how_to_reply(console.locale, question.kind, has_lines))?;
    loop {
        let typed = typed(has_lines).map_err(|error| TaskError::Reading("stdin".into(), error))?;
        let reply = match typed.trim() {
            "" => return Ok(None),
            "?" => Reply::Skipped,
            "!" => Reply::NotAllowed,
            _ => Reply::Given(&typed),
        };
        match answer(AnswerRequest { problem, id: &question.id, reply: Some(reply) }) {
            Err(error @ TaskError::Reply(_)) => console.warn(&error),
            kept => return Ok(Some(kept?.question)),
        }
    }
}

fn typed(has_lines: bool) -> io::Result<String> {
    let mut text = String::new();
    loop {
        write!(io::stdout(), "> ")?;
        io::stdout().flush()?;
        let mut line = String::new();
        io::stdin().read_line(&mut line)?;
        text += &line.replace('\r', "");
        if !has_lines || ["", "?", "!"].contains(&line.trim()) {
            return Ok(text.trim_end().to_owned());
        }
    }
}
