//! A test, and those that a problem comes with: its examples, its files and the user's replies.

use std::borrow::Cow;

use super::Arena;
use crate::format::generate::Recipe;
use crate::judge::JudgeError;
use crate::problem::{Problem, ProblemError, TestFile};
use crate::text::decode;

const MOST_SHORT_TESTS: usize = 30;

pub(crate) struct Test {
    pub(crate) name: String,
    pub(crate) is_example: bool,
    /// It is an example whose answer the user gave.
    pub(crate) is_reply: bool,
    /// What it is worth where there are no subtasks.
    pub(crate) points: f64,
    pub(crate) input: Data,
    pub(crate) answer: Data,
    /// Of its input, in bytes.
    pub(crate) size: usize,
    pub(crate) recipe: Option<Recipe>,
}

/// Official tests can be gigabytes together, so they stay on disk until they are needed.
pub(crate) enum Data {
    InFolder(String),
    Made(Vec<u8>),
}

impl Data {
    pub(crate) fn bytes(&self, problem: &Problem) -> Result<Cow<'_, [u8]>, ProblemError> {
        match self {
            Self::InFolder(path) => Ok(decode::plain(problem.read(path)?)),
            Self::Made(bytes) => Ok(bytes.into()),
        }
    }
}

/// The examples that have an answer or can get one.
pub(in crate::judge) fn examples(arena: &Arena) -> Result<Vec<Test>, JudgeError> {
    let files = arena.problem.examples()?;
    let usable = files.iter().filter(|file| file.answer.is_some() || arena.can_answer());
    usable.map(|file| stored(arena, file, true)).collect()
}

/// The examples that come with their answer.
pub(in crate::judge) fn stated_examples(arena: &Arena) -> Result<Vec<Test>, JudgeError> {
    let files = arena.problem.examples()?;
    files
        .iter()
        .filter(|file| file.answer.is_some())
        .map(|file| stored(arena, file, true))
        .collect()
}

/// The examples, and then the inputs whose answer the user has given.
pub(in crate::judge) fn known_tests(arena: &Arena) -> Result<Vec<Test>, JudgeError> {
    let replies = arena.problem.questions.0.iter().filter_map(|question| {
        Some(Test {
            name: format!("reply-{}", question.id),
            is_example: true,
            is_reply: true,
            points: 0.0,
            input: Data::Made(question.input.clone().into()),
            answer: Data::Made(question.given_answer()?.into()),
            size: question.input.len(),
            recipe: None,
        })
    });
    Ok(examples(arena)?.into_iter().chain(replies).collect())
}

pub(in crate::judge) fn stored(
    arena: &Arena,
    file: &TestFile,
    is_example: bool,
) -> Result<Test, JudgeError> {
    arena.cancel.check()?;
    let name = if is_example { format!("example-{}", file.name) } else { file.name.clone() };
    let input = Data::InFolder(file.input.clone());
    let bytes = input.bytes(arena.problem)?;
    let answer = match &file.answer {
        Some(path) => Data::InFolder(path.clone()),
        None => Data::Made(
            arena.answer(&bytes)?.ok_or_else(|| JudgeError::NoAnswer(file.input.clone()))?,
        ),
    };
    Ok(Test {
        name,
        is_example,
        is_reply: false,
        points: 0.0,
        size: bytes.len(),
        input,
        answer,
        recipe: None,
    })
}

/// An input and its answer.
type Solved = (Vec<u8>, Vec<u8>);

/// The known tests, and those of the first fixed ones whose input is not past `longest`.
pub(in crate::judge) fn short_tests(
    arena: &Arena,
    longest: usize,
) -> Result<Vec<Solved>, JudgeError> {
    let mut tests = known_tests(arena)?;
    for file in arena.problem.fixed_tests()?.iter().take(MOST_SHORT_TESTS) {
        tests.extend(Some(stored(arena, file, false)?).filter(|test| test.size <= longest));
    }
    let read = |data: &Data| data.bytes(arena.problem).map(Cow::into_owned);
    tests.iter().map(|test| Ok((read(&test.input)?, read(&test.answer)?))).collect()
}
