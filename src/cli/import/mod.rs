//! `ciur import`: tells what kind of source it was given, and writes the folder made from it.

mod package;
mod statement;

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::failure::{Ending, Failure, Finding};
use super::input::Input;
use super::language::{decimal, tr};
use super::new::not_created;
use super::output::{Output, clipped, path_text, table};
use crate::problem::Draft;
use crate::problem::Manifest;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "SOURCE", required_unless_present = "tests", help = tr!(
        "A statement in Romanian (text, Markdown, a saved page, or - to paste it), a zip or folder of tests or a judge's package, or one of each",
        "Un enunț în română (text, Markdown, o pagină salvată sau - ca să îl lipești), un zip sau folder cu teste ori cu pachetul unui evaluator, sau amândouă"
    ))]
    sources: Vec<PathBuf>,

    #[arg(long, value_name = "ARCHIVE", help = tr!(
        "The zip or folder of tests that goes with the statement",
        "Zipul sau folderul cu testele care însoțesc enunțul"
    ))]
    tests: Option<PathBuf>,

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
    /// The paragraphs of the report, a summary first.
    parts: Vec<String>,
}

pub(super) fn run(arguments: &Arguments, output: Output) -> Ending {
    let folder = &arguments.out;
    let Imported { draft, mut data, parts } = import(arguments)?;
    draft.write(folder, crate::cli::cancel()).map_err(|error| not_created(folder, &error))?;
    let manifest = &draft.manifest;
    data["folder"] = folder.to_string_lossy().into();
    data["name"] = manifest.name.clone().into();
    data["input"] = manifest.input.clone().into();
    data["output"] = manifest.output.clone().into();
    data["seconds"] = manifest.seconds.into();
    data["memory_mb"] = manifest.memory_mb.into();
    data["stack_mb"] = manifest.stack_mb.into();
    data["tolerance"] = manifest.tolerance.into();
    output.result(&data, || parts.join("\n\n"))?;
    Ok(Finding::Fine)
}

fn import(arguments: &Arguments) -> Result<Imported, Failure> {
    let (sources, folder) = (&arguments.sources, &arguments.out);
    if sources.iter().any(|source| is_address(&source.to_string_lossy()) && !source.exists()) {
        return Err(address_given());
    }
    let (mut packages, statements): (Vec<_>, Vec<_>) =
        sources.iter().partition(|source| package::is_package(source));
    packages.extend(&arguments.tests);
    let of_statement = |source: &Path, complete: &mut dyn FnMut(&mut Draft)| {
        let input = Input::named(source);
        statement::import(&input.read()?, input.path(), folder, complete)
    };
    match (&statements[..], &packages[..]) {
        ([source], []) => of_statement(source, &mut |_| {}),
        ([], [archive]) => Ok(package::alone(package::read(archive, folder)?, folder)),
        ([source], [archive]) => {
            let mut package = package::read(archive, folder)?;
            let mut imported = of_statement(source, &mut |draft| package.merge_into(draft))?;
            package::describe(&package, &mut imported);
            Ok(imported)
        }
        _ => Err(Failure::new(
            "too-many-sources",
            tr!(
                "a problem is made from at most one statement and one zip or folder. Import each problem by itself.",
                "o problemă se face din cel mult un enunț și un zip sau folder. Importă fiecare problemă separat."
            ),
        )),
    }
}

/// The first paragraph of a report: the files and the limits, and then the `own` rows.
fn summary(manifest: &Manifest, folder: &Path, own: &[(String, String)]) -> String {
    let files = match (&manifest.input, &manifest.output) {
        (None, None) => tr!("none: keyboard and screen", "nu are: folosește tastatura și ecranul"),
        (input, output) => {
            let (input, output) = (input.as_deref(), output.as_deref());
            clipped(&format!("{}, {}", input.unwrap_or("stdin"), output.unwrap_or("stdout")), 300)
        }
    };
    let amount = |value: Option<f64>, unit: &str| value.map(|value| decimal(value) + unit);
    let rows = [
        (tr!("files", "fișiere"), Some(files)),
        (tr!("time", "timp"), amount(manifest.seconds, " s")),
        (tr!("memory", "memorie"), amount(manifest.memory_mb, " MB")),
        (tr!("stack", "stivă"), amount(manifest.stack_mb, " MB")),
        (tr!("tolerance", "toleranță"), amount(manifest.tolerance, "")),
    ];
    let given = rows.into_iter().filter_map(|(key, value)| Some((key, value?)));
    let rows: Vec<_> = given.chain(own.iter().cloned()).map(|(key, it)| vec![key, it]).collect();
    tr!(
        "Made the problem {} in the folder {}.\n\n{}",
        "Am creat problema {} în folderul {}.\n\n{}",
        clipped(&manifest.name, 300),
        path_text(folder),
        table(&rows)
    )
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
