//! `ciur import`: tells what kind of source it was given, and writes the folder made from it.

mod statement;

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::failure::{Ending, Failure, Finding};
use super::input::Input;
use super::language::tr;
use super::new::not_created;
use super::output::Output;
use crate::exchange::Draft;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "SOURCE", help = tr!(
        "A statement in Romanian: text, Markdown or a saved page; - to paste it",
        "Un enunț în română: text, Markdown sau o pagină salvată; - ca să îl lipești"
    ))]
    source: PathBuf,

    #[arg(long, value_name = "DIR", help = tr!(
        "The folder to make; it must be new or empty",
        "Folderul de creat; trebuie să fie nou sau gol"
    ))]
    out: PathBuf,
}

/// What any kind of source gives.
struct Imported {
    draft: Draft,
    /// The keys of `--json` that only this kind has.
    data: Value,
    report: String,
}

pub(super) fn run(arguments: &Arguments, output: Output) -> Ending {
    let folder = &arguments.out;
    let Imported { draft, mut data, report } = import(&arguments.source, folder)?;
    draft.write(folder).map_err(|error| not_created(folder, &error))?;
    let manifest = &draft.manifest;
    data["folder"] = folder.to_string_lossy().into();
    data["name"] = manifest.name.clone().into();
    data["input"] = manifest.input.clone().into();
    data["output"] = manifest.output.clone().into();
    data["seconds"] = manifest.seconds.into();
    data["memory_mb"] = manifest.memory_mb.into();
    data["stack_mb"] = manifest.stack_mb.into();
    data["tolerance"] = manifest.tolerance.into();
    output.result(&data, || report)?;
    Ok(Finding::Fine)
}

fn import(source: &Path, folder: &Path) -> Result<Imported, Failure> {
    if is_address(&source.to_string_lossy()) && !source.exists() {
        return Err(address_given());
    }
    let input = Input::named(source);
    statement::import(&input.read()?, input.path(), folder)
}

fn is_address(text: &str) -> bool {
    let text = text.trim().to_ascii_lowercase();
    let starts = ["http:", "https:", "www.", "pbinfo.ro/", "kilonova.ro/", "infoarena.ro/"];
    starts.iter().any(|start| text.starts_with(start)) && !text.contains(char::is_whitespace)
}

fn address_given() -> Failure {
    let message = tr!(
        "that is a web address, and ciur does not use the internet. Open it in a browser, save \
         the page (Ctrl-S) or copy the statement into a text file, and import that file.",
        "aceasta este o adresă web, iar ciur nu folosește internetul. Deschide-o în browser, \
         salvează pagina (Ctrl-S) sau copiază enunțul într-un fișier text, apoi importă fișierul."
    );
    Failure::new("web-address", message)
}
