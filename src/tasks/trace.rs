//! A program's steps and variables on one small input.

use serde::Serialize;

use super::building::{Refused, build_beside};
use super::{Job, TaskError};
use crate::judge::Arena;
use crate::problem::Problem;
use crate::run::{Ending, Purpose, Source};
use crate::source::tracing::Trace;
use crate::text::decode;

pub(crate) struct TraceRequest<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) solution: Source,
    pub(crate) input: &'a [u8],
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct TraceReport {
    #[serde(flatten)]
    pub(crate) trace: Trace,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) compile_error: Option<Refused>,
    /// Set unless the program ended well, or was stopped for its many steps.
    #[serde(skip)]
    pub(crate) bad_ending: Option<Ending>,
    #[serde(skip)]
    pub(crate) lines: Vec<String>,
}

pub(crate) fn trace(request: TraceRequest, job: Job) -> Result<TraceReport, TaskError> {
    let TraceRequest { problem, solution, input } = request;
    job.carry_out(|| {
        let name = solution.name.clone();
        let lines = decode::text(&solution.bytes)
            .iter()
            .flat_map(|text| text.lines())
            .map(str::to_owned)
            .collect();
        let submission = match build_beside(solution, problem, job, || Ok(()))?.0 {
            Ok(submission) => submission,
            Err(refused) => {
                return Ok(TraceReport { compile_error: Some(refused), ..TraceReport::default() });
            }
        };
        let arena = Arena::new(problem, None, job.cancel);
        let traced = arena.trace(&submission, Purpose::Judging, 0, &decode::plain(input.into()))?;
        let (trace, ending) = traced.ok_or(TaskError::Untraceable(name))?;
        Ok(TraceReport {
            trace,
            compile_error: None,
            bad_ending: Some(ending).filter(|it| *it != Ending::Exited(0)),
            lines,
        })
    })
}
