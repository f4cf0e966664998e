//! `ciur solve` and `ciur explain`.

use std::path::Path;

use serde::Serialize;

use super::arguments::SolveArguments;
use super::console::{Concluded, Console, Finding, bulk_stdout, printing};
use super::input::Input;
use crate::report::{self, inputs};
use crate::solvers::{Answer, SolveError, Solved, Solver};
use crate::tasks::solve::SolveRequest;
use crate::tasks::{self, TaskError};
use crate::text::files;
use crate::text::list::{ListError, ListFault};

pub(super) fn solve(arguments: &SolveArguments, console: &Console) -> Concluded {
    if let Some(solver) = Solver::named(&arguments.problem) {
        let (input_file, output_file) = solver.files().unzip();
        let input = Input::choose(arguments.input.as_deref(), input_file);
        let answer = reported(solver.solve(input.open(console)?), solver, &input, console)?;
        return deliver(&answer, solver.name(), &input, output_file, console);
    }
    let problem = tasks::problem::open(&arguments.problem)?;
    let manifest = &problem.manifest;
    // Said before anyone types a whole input in vain.
    manifest.reference.as_ref().ok_or(TaskError::NoReference)?;
    let input = Input::choose(arguments.input.as_deref(), manifest.input.as_deref());
    let request =
        SolveRequest { problem: &problem, file: input.path(), input: input.read(console)? };
    let answer = Answer::Text(console.run(|job| tasks::solve::solve(request, job))?);
    deliver(&answer, &manifest.name, &input, manifest.output.as_deref(), console)
}

pub(super) fn explain(arguments: &SolveArguments, console: &Console) -> Concluded {
    let problem = tasks::problem::open(&arguments.problem)?;
    let solver = problem.solver.ok_or(TaskError::NoExplanation)?;
    let input = Input::choose(arguments.input.as_deref(), problem.manifest.input.as_deref());
    let explanation = reported(solver.explain(input.open(console)?), solver, &input, console)?;
    console.result(&explanation, || report::explain::document(console.locale, &explanation))?;
    Ok(Finding::Fine)
}

/// The answer goes to the problem's output file only if its input file was read.
fn deliver(
    answer: &Answer,
    problem: &str,
    input: &Input,
    output_file: Option<&str>,
    console: &Console,
) -> Concluded {
    #[derive(Serialize)]
    struct Delivered<'a> {
        problem: &'a str,
        answer: &'a str,
        output: Option<&'a str>,
    }
    let output = output_file.filter(|_| matches!(input, Input::ProblemFile(_)));
    if let Some(path) = output.map(Path::new) {
        files::replace(path, |file| answer.write_to(file))
            .map_err(|error| TaskError::Writing(path.into(), error))?;
        console.remark(&inputs::answer_written(console.locale, input.path(), path));
    }
    if console.is_json {
        let bytes = answer.to_bytes();
        let answer = &String::from_utf8_lossy(bytes.trim_ascii_end());
        console.result(&Delivered { problem, answer, output }, Vec::new)?;
    } else if output.is_none() {
        answer.write_to(&mut bulk_stdout()).map_err(printing)?;
    }
    Ok(Finding::Fine)
}

/// Prints a solver's warning, and returns its result.
fn reported<T>(
    solved: Solved<T>,
    solver: Solver,
    input: &Input,
    console: &Console,
) -> Result<T, TaskError> {
    if let Err(SolveError::Unreadable(ListError::Content { fault: ListFault::Empty, .. })) = solved
    {
        input.mention_missing_file(console);
    }
    let (result, breach) =
        solved.map_err(|error| TaskError::Unsolvable(input.path().into(), solver, error))?;
    if let Some(breach) = breach {
        console.remark(&inputs::breach(console.locale, breach, solver));
    }
    Ok(result)
}
