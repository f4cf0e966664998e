//! The three built-in problems: each one's answer, its steps as data, and a tuned path.

pub mod codsecret;
mod divisor;
mod limits;
pub mod personality;
pub mod posta;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

pub(crate) use limits::{Bounds, Breach};

use crate::text::Position;
use crate::text::list::{self, Fold, ListError, Supply};

/// Why a list of numbers has no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The list is empty.
    #[error("there are no values")]
    NoValues,
    /// A value is one that the problem's rule says nothing about.
    #[error("the value at index {index} is {value}, but must be at least {least}")]
    TooSmall {
        /// Where the value stands, counting from 0.
        index: usize,
        /// The value itself.
        value: u64,
        /// The least value that has a meaning.
        least: u64,
    },
    /// Every house is house 1, so any step works and none is the largest.
    #[error("every house is 1, so there is no largest step")]
    NoLargestStep,
}

fn require_at_least(least: u64, values: &[u64]) -> Result<(), Error> {
    match values.iter().position(|&value| value < least) {
        Some(index) => Err(Error::TooSmall { index, value: values[index], least }),
        None => Ok(()),
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SolveError {
    #[error(transparent)]
    Unreadable(#[from] ListError),
    #[error("{error}")]
    NoAnswer { error: Error, at: Position },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Solver {
    Personality,
    Posta,
    Codsecret,
}

pub(crate) enum Answer {
    Number(u64),
    Card(codsecret::tuned::Remaining),
    /// As another program printed it.
    Text(Vec<u8>),
}

impl Answer {
    pub(crate) fn write_to(&self, output: &mut (dyn Write + Send)) -> io::Result<()> {
        match self {
            Self::Number(number) => output.write_all(format!("{number}\n").as_bytes()),
            Self::Card(card) => card.write_to(output),
            Self::Text(text) => output.write_all(text),
        }
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write_to(&mut bytes).expect("writing to memory cannot fail");
        bytes
    }
}

/// How an answer is reached. Its size is bounded whatever the input's is.
#[derive(Debug, serde::Serialize)]
#[serde(tag = "problem", rename_all = "lowercase")]
pub(crate) enum Explanation {
    Personality(personality::steps::Steps),
    Posta(posta::steps::Steps),
    Codsecret(codsecret::steps::Steps),
}

/// A result, and the first of the statement's limits that its input broke.
pub(crate) type Solved<T> = Result<(T, Option<Breach>), SolveError>;

impl Solver {
    pub(crate) const ALL: [Self; 3] = [Self::Personality, Self::Posta, Self::Codsecret];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Personality => "personality",
            Self::Posta => "posta",
            Self::Codsecret => "codsecret",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|solver| solver.name() == name)
    }

    /// The input and output files, as in the problem's manifest, which is slow to parse.
    pub(crate) fn files(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Personality => None,
            Self::Posta => Some(("posta.in", "posta.out")),
            Self::Codsecret => Some(("codsecret.in", "codsecret.out")),
        }
    }

    pub(crate) fn limits(self) -> Bounds {
        match self {
            Self::Personality => personality::LIMITS,
            Self::Posta => posta::LIMITS,
            Self::Codsecret => codsecret::LIMITS,
        }
    }

    pub(crate) fn solve(self, source: Supply) -> Solved<Answer> {
        match self {
            Self::Personality => self.run(source, |scores: personality::tuned::Strongest| {
                scores.answer().map(Answer::Number)
            }),
            Self::Posta => {
                self.run(source, |houses: posta::tuned::Step| houses.answer().map(Answer::Number))
            }
            Self::Codsecret => self.run(source, |card| Ok(Answer::Card(card))),
        }
    }

    pub(crate) fn explain(self, source: Supply) -> Solved<Explanation> {
        match self {
            Self::Personality => self.run(source, |recorder: personality::steps::Recorder| {
                recorder.finish().map(Explanation::Personality)
            }),
            Self::Posta => self.run(source, |recorder: posta::steps::Recorder| {
                recorder.finish().map(Explanation::Posta)
            }),
            Self::Codsecret => self.run(source, |recorder: codsecret::steps::Recorder| {
                Ok(Explanation::Codsecret(recorder.finish()))
            }),
        }
    }

    fn run<F: Fold + Default, T>(
        self,
        source: Supply,
        finish: impl FnOnce(F) -> Result<T, Error>,
    ) -> Solved<T> {
        let limits = self.limits();
        let mut watched = limits::Watched::new(limits, F::default());
        let at = list::read(source, limits.least_value, &mut watched)?;
        let result = finish(watched.fold).map_err(|error| SolveError::NoAnswer { error, at })?;
        Ok((result, watched.breach))
    }
}
