//! A problem as a solver should see it.

use serde::Serialize;

use super::TaskError;
use crate::problem::{FORMAT_FILE, Problem, ProblemError};

#[derive(Debug, Serialize)]
pub(crate) struct ShowReport {
    pub(crate) name: String,
    pub(crate) input: Option<String>,
    pub(crate) output: Option<String>,
    pub(crate) seconds: f64,
    pub(crate) memory_mb: f64,
    #[serde(flatten)]
    pub(crate) reading: Writing,
    pub(crate) format: Option<String>,
    pub(crate) examples: Vec<ShownExample>,
}

/// Markdown.
#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Writing {
    Statement(Option<String>),
    Editorial(String),
}

#[derive(Debug, Serialize)]
pub(crate) struct ShownExample {
    pub(crate) input: String,
    pub(crate) answer: Option<String>,
}

/// The text is in the language with the code `preferred`, or else in the other.
pub(crate) fn show(
    problem: &Problem,
    is_editorial: bool,
    preferred: &str,
) -> Result<ShowReport, TaskError> {
    let kind = if is_editorial { "editorial" } else { "statement" };
    let file = |language: &str| format!("{kind}.{language}.md");
    let text = |language| problem.text(&file(language)).transpose();
    let reading = match [preferred, "ro", "en"].into_iter().find_map(text).transpose()? {
        text if !is_editorial => Writing::Statement(text),
        Some(text) => Writing::Editorial(text),
        None => return Err(TaskError::NoEditorial(problem.location(&file(preferred)))),
    };
    let manifest = &problem.manifest;
    Ok(ShowReport {
        name: manifest.name.clone(),
        input: manifest.input.clone(),
        output: manifest.output.clone(),
        seconds: manifest.seconds(),
        memory_mb: manifest.memory_mb(),
        reading,
        format: problem.text(FORMAT_FILE)?,
        examples: examples(problem)?,
    })
}

fn examples(problem: &Problem) -> Result<Vec<ShownExample>, ProblemError> {
    let examples = problem.examples()?.into_iter().map(|file| {
        let answer = file.answer.map_or(Ok(None), |answer| problem.text(&answer))?;
        Ok(ShownExample { input: problem.text(&file.input)?.unwrap_or_default(), answer })
    });
    examples.collect()
}
