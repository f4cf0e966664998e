//! What ciur takes a problem's input to be, and the user's corrections to that.

use std::collections::HashSet;

use super::answer::{AnswerRequest, answer};
use super::{BadReply, TaskError};
use crate::format::Piece;
use crate::format::generate::{Generator, Recipe, Size};
use crate::problem::{Problem, Question, Reply, Rule};

const SAMPLE_SEEDS: u64 = 4;
const SAMPLE_SIZE: u64 = 5;
const SAMPLE_MAGNITUDE: u64 = 30;

#[derive(Debug, Default)]
pub(crate) struct Understanding {
    /// Empty if the problem has no format.
    pub(crate) layout: Vec<Piece>,
    pub(crate) rules: Vec<Rule>,
    /// The statement's rules that were not understood.
    pub(crate) unread: Vec<String>,
    /// The values whose upper bound is not known.
    pub(crate) unbounded: Vec<String>,
    pub(crate) sample: Option<String>,
}

pub(crate) fn understand(problem: &Problem) -> Result<Understanding, TaskError> {
    let Some(format) = problem.format_if_any()? else { return Ok(Understanding::default()) };
    let cautions = format.cautions(|| problem.allowed_inputs()).into_iter();
    let mut unbounded: Vec<_> = cautions.filter(|it| it.is_top).map(|it| it.value).collect();
    unbounded.dedup();
    let generator = Generator::new(&format);
    let samples = (0..SAMPLE_SEEDS).filter_map(|seed| {
        let mut recipe = Recipe::of_seed(seed).capped(SAMPLE_SIZE);
        (recipe.size, recipe.magnitude) = (Size::Greatest, Some(SAMPLE_MAGNITUDE));
        Some(generator.generate(&recipe, &|_| true).ok()?.text)
    });
    let variety =
        |text: &String| text.chars().filter(|it| *it != '0').collect::<HashSet<_>>().len();
    Ok(Understanding {
        layout: format.outline(),
        rules: problem.rules(),
        unread: problem.doubts()?,
        unbounded,
        sample: samples.max_by_key(variety),
    })
}

/// As a reply to a question, so that it can be taken back like one.
pub(crate) fn give_bound(problem: &Problem, value: &str, most: &str) -> Result<(), TaskError> {
    problem.solver.map_or(Ok(()), |_| Err(BadReply::BuiltIn))?;
    let question = Question::bound(b"", value);
    problem.keep_question(&question).map_err(|(path, error)| TaskError::Writing(path, error))?;
    answer(AnswerRequest {
        problem: &problem.reopened()?,
        id: &question.id,
        reply: Some(Reply::Given(most)),
    })
    .map(drop)
}

pub(crate) fn settle_rule(
    problem: &Problem,
    rule: &str,
    is_confirmed: bool,
) -> Result<(), TaskError> {
    problem.solver.map_or(Ok(()), |_| Err(BadReply::BuiltIn))?;
    problem.settle(rule, is_confirmed).map_err(|(path, error)| TaskError::Writing(path, error))
}
