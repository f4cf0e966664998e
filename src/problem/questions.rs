//! What ciur has asked about a problem, and what the user replied: a file each in `questions/`.

use serde::{Deserialize, Serialize};

use super::names::hashed;

pub(crate) const QUESTIONS_FOLDER: &str = "questions";
/// Of a question's file.
pub(super) const QUESTION_VERSION: u32 = 1;
const ID_BYTES: usize = 3;
const SKIP: &str = "--skip";
const NOT_ALLOWED: &str = "--not-allowed";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum QuestionKind {
    /// Does the statement allow the input?
    Allowed,
    /// What is the answer for it?
    Answer,
    /// Is `output` right for it too?
    AlsoRight,
    /// How large can `value` be?
    Bound,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Question {
    version: u32,
    /// Its file's name.
    #[serde(skip)]
    pub(crate) id: String,
    pub(crate) kind: QuestionKind,
    /// The rules in doubt, in the statement's words or the format's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) rules: Vec<String>,
    pub(crate) value: Option<String>,
    pub(crate) input: String,
    pub(crate) output: Option<String>,
    reply: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reply<'a> {
    Yes,
    No,
    Skipped,
    NotAllowed,
    /// An output, or a bound.
    Given(&'a str),
}

impl<'a> Reply<'a> {
    /// As it is given to `ciur answer`.
    pub(crate) fn spelt(self) -> &'a str {
        match self {
            Self::Yes => "yes",
            Self::No => "no",
            Self::Skipped => SKIP,
            Self::NotAllowed => NOT_ALLOWED,
            Self::Given(text) => text,
        }
    }
}

impl Question {
    pub(crate) fn allowed(input: &[u8], rules: Vec<String>) -> Self {
        Self { rules, ..Self::new(QuestionKind::Allowed, input, input) }
    }

    pub(crate) fn answer(input: &[u8], rules: Vec<String>) -> Self {
        Self { rules, ..Self::new(QuestionKind::Answer, input, input) }
    }

    pub(crate) fn also_right(input: &[u8], output: &[u8]) -> Self {
        let question = Self::new(QuestionKind::AlsoRight, input, &[input, b"\0", output].concat());
        Self { output: Some(String::from_utf8_lossy(output).into_owned()), ..question }
    }

    /// The input only shows why it is asked.
    pub(crate) fn bound(input: &[u8], value: &str) -> Self {
        Self {
            value: Some(value.to_owned()),
            ..Self::new(QuestionKind::Bound, input, value.as_bytes())
        }
    }

    /// The same question always gets the same id, so it is never asked twice.
    fn new(kind: QuestionKind, input: &[u8], subject: &[u8]) -> Self {
        Self {
            version: QUESTION_VERSION,
            id: hashed([&[kind as u8][..]].into_iter().chain(plain_lines(subject)), ID_BYTES),
            kind,
            rules: Vec::new(),
            value: None,
            input: String::from_utf8_lossy(input).into_owned(),
            output: None,
            reply: None,
        }
    }

    pub(crate) fn reply(&self) -> Option<Reply<'_>> {
        Some(match (self.reply.as_deref()?, self.kind) {
            (SKIP, _) => Reply::Skipped,
            (NOT_ALLOWED, _) => Reply::NotAllowed,
            ("yes", QuestionKind::Allowed | QuestionKind::AlsoRight) => Reply::Yes,
            ("no", QuestionKind::Allowed | QuestionKind::AlsoRight) => Reply::No,
            (text, _) => Reply::Given(text),
        })
    }

    pub(crate) fn replied(&self, reply: Option<Reply>) -> Self {
        Self { reply: reply.map(|reply| reply.spelt().to_owned()), ..self.clone() }
    }

    /// What its reply says of whether the statement allows its input.
    pub(crate) fn allows_input(&self) -> Option<bool> {
        match (self.kind, self.reply()?) {
            (QuestionKind::Allowed, Reply::Yes) | (QuestionKind::Answer, Reply::Given(_)) => {
                Some(true)
            }
            (QuestionKind::Allowed, Reply::No) | (_, Reply::NotAllowed) => Some(false),
            _ => None,
        }
    }

    pub(crate) fn given_answer(&self) -> Option<&str> {
        match (self.kind, self.reply()?) {
            (QuestionKind::Answer, Reply::Given(answer)) => Some(answer),
            _ => None,
        }
    }

    pub(crate) fn is_about(&self, input: &[u8]) -> bool {
        are_alike(self.input.as_bytes(), input)
    }

    pub(super) fn path(&self) -> String {
        format!("{QUESTIONS_FOLDER}/{}.toml", self.id)
    }
}

/// All the questions of one problem.
#[derive(Debug, Clone, Default)]
pub(crate) struct Questions(pub(crate) Vec<Question>);

impl Questions {
    pub(crate) fn find(&self, id: &str) -> Option<&Question> {
        self.0.iter().find(|question| question.id.eq_ignore_ascii_case(id))
    }

    /// What the user has said of whether the statement allows `input`. A no outweighs a yes.
    pub(crate) fn allow(&self, input: &[u8]) -> Option<bool> {
        self.0.iter().filter_map(|it| it.allows_input().filter(|_| it.is_about(input))).min()
    }

    /// The question to which the user gave the answer for `input`.
    pub(crate) fn answering(&self, input: &[u8]) -> Option<&Question> {
        self.0.iter().find(|it| it.given_answer().is_some() && it.is_about(input))
    }

    /// What the user has said of whether `output` is right for `input`.
    pub(crate) fn accept(&self, input: &[u8], output: &[u8]) -> Option<bool> {
        let is_about = |it: &&Question| {
            it.output.as_ref().is_some_and(|asked| are_alike(asked.as_bytes(), output))
                && it.is_about(input)
        };
        match self.0.iter().find(is_about)?.reply()? {
            Reply::Yes => Some(true),
            Reply::No => Some(false),
            _ => None,
        }
    }
}

/// Whether two texts differ only in the blanks at the ends of their lines.
pub(crate) fn are_alike(one: &[u8], other: &[u8]) -> bool {
    plain_lines(one).eq(plain_lines(other))
}

fn plain_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}
