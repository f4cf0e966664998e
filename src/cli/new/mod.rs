//! `ciur new`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::json;

use super::failure::{Ending, Failure, Finding};
use super::language::{Language, tr};
use super::output::{Output, path_text, table};
use crate::problem::{FORMAT_FILE, MANIFEST_FILE, is_plain_name};
use crate::solvers::Solver;
use crate::text::files;

/// Stands for the problem's name in the templates.
const NAME: &str = "{name}";

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "DIR", help = tr!(
        "The folder to make; it must be new or empty",
        "Folderul de creat; trebuie să fie nou sau gol"
    ))]
    folder: PathBuf,
}

struct Template {
    path: String,
    text: &'static str,
    purpose: String,
}

fn templates() -> [Template; 6] {
    let language = Language::current();
    macro_rules! translated {
        ($file:literal) => {
            match language {
                Language::En => include_str!(concat!("en/", $file)),
                Language::Ro => include_str!(concat!("ro/", $file)),
            }
        };
    }
    let statement = format!("statement.{}.md", language.code());
    [
        (
            FORMAT_FILE,
            translated!("input.format"),
            tr!("what an input looks like", "cum arată datele de intrare"),
        ),
        (
            MANIFEST_FILE,
            translated!("problem.toml"),
            tr!("limits and subtasks", "limite și subtaskuri"),
        ),
        (&statement, translated!("statement.md"), tr!("the statement", "enunțul")),
        (
            "solutions/reference.cpp",
            include_str!("reference.cpp"),
            tr!("a right solution", "o soluție corectă"),
        ),
        ("examples/1.in", "4\n3 10 7 8\n", tr!("an example", "un exemplu")),
        ("examples/1.ok", "18\n", tr!("its answer", "răspunsul lui")),
    ]
    .map(|(path, text, purpose)| Template { path: path.to_owned(), text, purpose })
}

pub(super) fn run(arguments: &Arguments, output: Output) -> Ending {
    let (folder, templates) = (&arguments.folder, templates());
    let name = problem_name(folder);
    let fill = |draft: &Path| {
        templates.iter().try_for_each(|template| {
            let path = draft.join(&template.path);
            fs::create_dir_all(path.parent().unwrap_or(draft))?;
            fs::write(path, template.text.replace(NAME, &name))
        })
    };
    files::create_folder(folder, fill).map_err(|error| not_created(folder, &error))?;
    let paths = templates.each_ref().map(|template| &template.path);
    let data = json!({ "name": name, "folder": folder.to_string_lossy(), "files": paths });
    output.result(&data, || {
        let rows = templates.each_ref().map(|one| vec![one.path.clone(), one.purpose.clone()]);
        tr!(
            "Made a working problem in {}. Edit it into yours:\n\n{}\n\nRead it with: ciur show {2}\nCheck it with: ciur verify {2}",
            "Am creat în {} o problemă care funcționează. Transform-o în problema ta:\n\n{}\n\n\
             Citește-o cu: ciur show {2}\nVerific-o cu: ciur verify {2}",
            path_text(folder),
            table(&rows),
            as_argument(folder)
        )
    })?;
    Ok(Finding::Fine)
}

/// Words the error of [`files::create_folder`].
pub(super) fn not_created(folder: &Path, error: &io::Error) -> Failure {
    if error.kind() != io::ErrorKind::AlreadyExists {
        return Failure::writing(folder, error);
    }
    let message = tr!(
        "{} already exists, and ciur does not overwrite it. Choose another name.",
        "{} există deja, iar ciur nu scrie peste el. Alege alt nume.",
        path_text(folder)
    );
    Failure::new("already-exists", message)
}

/// A plain name needs no escaping in TOML.
pub(super) fn problem_name(folder: &Path) -> String {
    let folder = std::path::absolute(folder).unwrap_or_default();
    let name = folder.file_name().and_then(|name| name.to_str());
    name.filter(|name| is_plain_name(name)).unwrap_or("problem").to_owned()
}

/// How to type `folder` as a `PROBLEM`.
pub(super) fn as_argument(folder: &Path) -> String {
    match path_text(folder) {
        text if Solver::named(&text).is_some() => format!("./{text}"),
        text if text.contains(' ') => format!("\"{text}\""),
        text => text,
    }
}
