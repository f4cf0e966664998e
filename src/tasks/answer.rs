//! Keeps a user's reply to a question, with what follows from it for the format.

use std::path::Path;

use serde::Serialize;

use super::{BadReply, TaskError};
use crate::format::Format;
use crate::format::generate::{Generator, Recipe};
use crate::problem::{Amendment, Problem, Question, QuestionKind, Reply};
use crate::text::decode;

/// A rule that is learnt must leave room for an input at each of so many seeds.
const TRIAL_SEEDS: u64 = 6;
const TRIAL_SIZE: u64 = 12;

pub(crate) struct AnswerRequest<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) id: &'a str,
    /// `Reply::Given` is whatever the user typed. `None` takes an earlier reply back.
    pub(crate) reply: Option<Reply<'a>>,
}

#[derive(Debug, Serialize)]
pub(crate) struct AnswerReport {
    #[serde(skip)]
    pub(crate) question: Question,
    #[serde(flatten)]
    pub(crate) amendment: Amendment,
}

pub(crate) fn answer(request: AnswerRequest) -> Result<AnswerReport, TaskError> {
    let AnswerRequest { problem, id, reply } = request;
    let asked =
        problem.questions.find(id).ok_or_else(|| BadReply::UnknownQuestion(id.to_owned()))?;
    let question = asked.replied(reply.map(|reply| understood(reply, asked.kind)).transpose()?);
    // A mistake in the format is reported here, before anything is changed.
    problem.format_if_any()?;
    let format = problem.format_before(&question.id).and_then(|source| Format::parse(&source).ok());
    let mut witnesses = problem.allowed_inputs();
    witnesses.retain(|input| {
        !question.is_about(input.as_bytes()) || question.kind == QuestionKind::Bound
    });
    let amendment = match (format, &question.value, question.reply()) {
        (Some(format), Some(value), Some(Reply::Given(most))) => {
            bounded(&format, value, most, &witnesses)?
        }
        (Some(format), ..) if question.allows_input() == Some(false) => {
            steered(&format, &question.input, &witnesses)
        }
        _ => Amendment::default(),
    };
    problem
        .keep_reply(&question, &amendment)
        .map_err(|(path, error)| TaskError::Writing(path, error))?;
    Ok(AnswerReport { question, amendment })
}

/// Keeps `input` as a question of the user's own, and gives its id.
pub(crate) fn own_question(
    problem: &Problem,
    file: &Path,
    input: &[u8],
) -> Result<String, TaskError> {
    let input = decode::plain(input.into());
    if let Some(format) = problem.format_if_any()? {
        format
            .known()
            .validate(&input, false)
            .map_err(|invalid| TaskError::InvalidInput(file.into(), invalid.into()))?;
    }
    let question = Question::answer(&input, Vec::new());
    problem.solver.map_or(Ok(()), |_| Err(BadReply::BuiltIn))?;
    problem.keep_question(&question).map_err(|(path, error)| TaskError::Writing(path, error))?;
    Ok(question.id)
}

fn understood(reply: Reply, kind: QuestionKind) -> Result<Reply, BadReply> {
    let Reply::Given(text) = reply else { return Ok(reply) };
    match (kind, &*text.trim().to_lowercase()) {
        (QuestionKind::Answer | QuestionKind::Bound, "") => Err(BadReply::Empty),
        (_, flag)
            if flag
                .strip_prefix("--")
                .is_some_and(|name| name.starts_with(char::is_alphabetic)) =>
        {
            Err(BadReply::UnknownFlag(flag.to_owned()))
        }
        (QuestionKind::Answer, _) => Ok(reply),
        (QuestionKind::Bound, _) => Ok(Reply::Given(text.trim())),
        (_, "yes" | "y" | "da" | "d") => Ok(Reply::Yes),
        (_, "no" | "n" | "nu") => Ok(Reply::No),
        _ => Err(BadReply::NotYesOrNo),
    }
}

fn bounded(
    format: &Format,
    value: &str,
    most: &str,
    witnesses: &[String],
) -> Result<Amendment, BadReply> {
    let rule = format!("{value} <= {most}");
    if most.contains(['\n', '\r', '#', ',']) || format.clone().with_constraint(&rule).is_err() {
        return Err(BadReply::NotABound);
    }
    if witnesses
        .iter()
        .any(|input| format.layout().accept(input).is_some() && !format.keeps(&rule, input))
    {
        return Err(BadReply::AgainstExample(rule));
    }
    Ok(Amendment { rule: Some(rule), is_presumed: false, overruled: format.guesses_at(value) })
}

/// Presumes the likeliest rule that tells `refused` from the inputs that are allowed.
fn steered(format: &Format, refused: &str, witnesses: &[String]) -> Amendment {
    let leaves_room = |rule: &String| {
        format.clone().with_constraint(rule).is_ok_and(|narrower| {
            let generator = Generator::new(&narrower);
            (0..TRIAL_SEEDS).all(|seed| {
                generator.generate(&Recipe::of_seed(seed).capped(TRIAL_SIZE), &|_| true).is_ok()
            })
        })
    };
    // One that the format shuts out already needs no further rule.
    let rules = format.accept(refused).map(|_| format.differences(witnesses, refused));
    Amendment {
        rule: rules.into_iter().flatten().find(leaves_room),
        is_presumed: true,
        overruled: Vec::new(),
    }
}
