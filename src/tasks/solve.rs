//! Answers an input with a folder's reference. The built-in problems need only their solver.

use std::path::Path;

use super::{Job, TaskError, Warning};
use crate::format::Flaw;
use crate::judge::Arena;
use crate::problem::Problem;
use crate::text::decode;

pub(crate) struct SolveRequest<'a> {
    pub(crate) problem: &'a Problem,
    /// How to name the input to the user.
    pub(crate) file: &'a Path,
    pub(crate) input: Vec<u8>,
}

pub(crate) fn solve(request: SolveRequest, job: Job) -> Result<Vec<u8>, TaskError> {
    let SolveRequest { problem, file, input } = request;
    job.carry_out(|| {
        let mut input = decode::plain(input.into()).into_owned();
        if let Some(format) = problem.format_if_any()? {
            // The reference gets the exact layout, whatever way the file was saved.
            match format.known().validate(&input, false) {
                Ok(values) => input = format.write(&values).into_bytes(),
                Err(invalid) if matches!(invalid.flaw, Flaw::Broken { .. }) => {
                    job.warn(Warning::BrokenConstraint { file, invalid: &invalid });
                }
                Err(invalid) => return Err(TaskError::InvalidInput(file.into(), invalid.into())),
            }
        }
        let answer = Arena::new(problem, None, job.cancel).answer(&input)?;
        Ok(decode::plain(answer.ok_or(TaskError::NoReference)?.into()).into_owned())
    })
}
