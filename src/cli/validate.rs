//! `ciur validate`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::failure::{Ending, Failure, Finding};
use super::input::Input;
use super::language::tr;
use super::output::{self, BAD, GOOD, Output, paint, path_text};
use super::{flaws, problem};
use crate::problem::inputs_in;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = problem::help())]
    problem: String,

    #[arg(required = true, value_name = "INPUT", help = tr!(
        "A file, a folder of .in files, or - for standard input",
        "Un fișier, un folder cu fișiere .in sau - pentru intrarea standard"
    ))]
    inputs: Vec<PathBuf>,

    #[arg(long, help = tr!(
        "Also demand the exact spaces and line ends that a judge would publish",
        "Cere și spațiile și liniile exacte, ca în testele unui concurs"
    ))]
    strict: bool,
}

pub(super) fn run(arguments: &Arguments, output: Output) -> Ending {
    let format = problem::open(&arguments.problem)?.format()?;
    let paths =
        arguments.inputs.iter().map(|path| files_of(path)).collect::<Result<Vec<_>, _>>()?;
    let (mut reports, mut valid) = (Vec::new(), 0);
    for input in paths.iter().flatten().map(|path| Input::named(path)) {
        let path = input.path();
        let invalid = format.validate(&input.read()?, arguments.strict).err();
        let line = match &invalid {
            Some(invalid) if invalid.flaw.is_past_limit() => {
                return Err(flaws::failure(path, invalid));
            }
            Some(invalid) => format!("{} {}", paint(BAD, "✗"), flaws::words(path, invalid)),
            None => tr!("{} {} is valid.", "{} {} este valid.", paint(GOOD, "✓"), path_text(path)),
        };
        if !output.json {
            output::print(&line)?;
        }
        valid += usize::from(invalid.is_none());
        let (file, flaw) = (path.to_string_lossy(), invalid.as_ref().map(flaws::data));
        reports.push(json!({ "file": file, "valid": flaw.is_none(), "flaw": flaw }));
    }
    let all = reports.len();
    if output.json || all > 1 {
        let data = json!({ "valid": valid == all, "inputs": reports });
        output.result(&data, || tr!("Valid: {valid} of {all}.", "Valide: {valid} din {all}."))?;
    }
    Ok(if valid == all { Finding::Fine } else { Finding::Wrong })
}

/// A folder stands for its inputs, since no Windows shell expands `*.in`.
fn files_of(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let inputs = inputs_in(path)?;
    if inputs.is_empty() {
        let message = tr!(
            "the folder {} has no .in files. Name a file, or the folder that holds the tests.",
            "folderul {} nu are fișiere .in. Dă numele unui fișier sau al folderului cu teste.",
            path_text(path)
        );
        return Err(Failure::new("no-inputs", message));
    }
    Ok(inputs)
}
