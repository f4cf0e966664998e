//! `ciur solve`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::failure::{Ending, Failure, Finding};
use super::input::Input;
use super::language::tr;
use super::output::{self, Output, path_text};
use super::{flaws, list_errors, problem};
use crate::format::Flaw;
use crate::judge::Arena;
use crate::problem::{MANIFEST_FILE, Problem};
use crate::solvers::{Answer, Outcome, Solver};
use crate::text::{decode, files};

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

impl Arguments {
    /// Reads `solve PROBLEM [INPUT]` with no flag. Setting up the whole interface would take longer
    /// than answering a statement's largest input.
    pub(super) fn if_plain(words: &[OsString]) -> Option<Self> {
        let [_, command, problem, rest @ ..] = words else { return None };
        let problem = problem.to_str().filter(|name| Solver::named(name).is_some())?;
        let is_path = |word: &OsString| {
            word == "-" || word.as_encoded_bytes().first().is_some_and(|&first| first != b'-')
        };
        (command == "solve" && rest.len() <= 1 && rest.iter().all(is_path))
            .then(|| Self { problem: problem.to_owned(), input: rest.first().map(PathBuf::from) })
    }
}

pub(super) fn run(arguments: &Arguments, output: Output) -> Ending {
    if let Some(solver) = Solver::named(&arguments.problem) {
        let (input_file, output_file) = solver.files().unzip();
        let input = Input::choose(arguments.input.as_deref(), input_file);
        let answer = reported(solver.solve(input.open()?), solver, &input)?;
        return deliver(&answer, solver.name(), &input, output_file, output);
    }
    let problem = problem::open(&arguments.problem)?;
    let manifest = &problem.manifest;
    let input = Input::choose(arguments.input.as_deref(), manifest.input.as_deref());
    let answer = Answer::Text(decode::plain(by_reference(&problem, &input)?.into()).into_owned());
    deliver(&answer, &manifest.name, &input, manifest.output.as_deref(), output)
}

/// The answer goes to the problem's output file only if its input file was read.
fn deliver(
    answer: &Answer,
    name: &str,
    input: &Input,
    output_file: Option<&str>,
    output: Output,
) -> Ending {
    let file = output_file.filter(|_| matches!(input, Input::ProblemFile(_)));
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
        let data = serde_json::json!({ "problem": name, "answer": answer, "output": file });
        output.result(&data, String::new)?;
    } else if file.is_none() {
        answer.write_to(&mut output::bulk_stdout()).map_err(Failure::printing)?;
    }
    Ok(Finding::Fine)
}

/// What a folder's reference solution answers.
fn by_reference(problem: &Problem, input: &Input) -> Result<Vec<u8>, Failure> {
    let no_reference = || {
        let message = tr!(
            "this problem has no solution of its own. Add reference = \"solutions/reference.cpp\" to its {MANIFEST_FILE}.",
            "această problemă nu are o soluție a ei. Adaugă reference = \"solutions/reference.cpp\" în {MANIFEST_FILE}."
        );
        Failure::new("no-reference", message)
    };
    problem.manifest.reference.as_ref().ok_or_else(no_reference)?;
    let mut bytes = decode::plain(input.read()?.into()).into_owned();
    if problem.has_format() {
        // The reference gets the exact layout, whatever way the file was saved.
        let format = problem.format()?;
        match format.validate(&bytes, false) {
            Ok(values) => bytes = format.write(&values).into_bytes(),
            Err(invalid) if matches!(invalid.flaw, Flaw::Broken { .. }) => {
                output::warn(&flaws::words(input.path(), &invalid))
            }
            Err(invalid) => return Err(flaws::failure(input.path(), &invalid)),
        }
    }
    Arena::new(problem, None, crate::cli::cancel()).answer(&bytes)?.ok_or_else(no_reference)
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
