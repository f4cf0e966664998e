//! `ciur solve`.

use std::path::{Path, PathBuf};

use super::failure::{Ending, Failure, Finding};
use super::input::Input;
use super::language::tr;
use super::output::{self, Output, path_text};
use super::{list_errors, problem};
use crate::solvers::{Outcome, Solver};
use crate::text::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = problem::help())]
    pub(super) problem: String,

    #[arg(help = tr!(
        "A file, or - for standard input; by default the problem's own file if it is here",
        "Un fișier sau - pentru intrarea standard; implicit, fișierul problemei, dacă există aici"
    ))]
    pub(super) input: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, output: Output) -> Ending {
    let problem = problem::open(&arguments.problem)?;
    let solver = problem.solver.ok_or_else(|| {
        let message = tr!(
            "only the built-in problems can be solved. `ciur list` names them.",
            "doar problemele incluse pot fi rezolvate. Le vezi cu `ciur list`."
        );
        Failure::new("no-solver", message)
    })?;
    let input = Input::choose(arguments.input.as_deref(), &problem);
    let answer = reported(solver.solve(input.open()?), solver, &input)?;
    let file = problem.manifest.output.as_ref().filter(|_| matches!(input, Input::ProblemFile(_)));
    if let Some(path) = file.map(Path::new) {
        files::replace(path, |file| answer.write_to(file))
            .map_err(|error| Failure::writing(path, &error))?;
        let (from, to) = (path_text(input.path()), path_text(path));
        output::remark(&tr!(
            "Read {from} and wrote the answer to {to}.",
            "Am citit {from} și am scris răspunsul în {to}."
        ));
    }
    if output.json {
        let bytes = answer.to_bytes();
        let answer = String::from_utf8_lossy(bytes.trim_ascii_end());
        let name = &problem.manifest.name;
        let data = serde_json::json!({ "problem": name, "answer": answer, "output": file });
        output.result(&data, String::new)?;
    } else if file.is_none() {
        answer.write_to(&mut output::bulk_stdout()).map_err(Failure::printing)?;
    }
    Ok(Finding::Fine)
}

/// Words a solver's error, or prints its warning and returns its result.
pub(super) fn reported<T>(
    outcome: Outcome<T>,
    solver: Solver,
    input: &Input,
) -> Result<T, Failure> {
    let (result, breach) = outcome.map_err(|error| list_errors::failure(error, solver, input))?;
    if let Some(breach) = breach {
        output::warn(&list_errors::breach(breach, solver));
    }
    Ok(result)
}
