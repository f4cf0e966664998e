//! `ciur judge` for a whole class.

mod book;
mod page;
mod sheet;
pub(super) mod trouble;

use std::io::Write;
use std::path::Path;

use book::{Book, Row};
use serde_json::json;

use super::{Arguments, card, warn_of_guesses};
use crate::cli::failure::{Ending, Failure, Finding};
use crate::cli::language::tr;
use crate::cli::output::{self, Output, clipped, path_text};
use crate::cli::report::{self, progress::Progress};
use crate::cli::solution::warn_of_small_stack;
use crate::judge::Arena;
use crate::judge::class::{self, Step};
use crate::judge::suite::Suite;
use crate::problem::Problem;
use crate::run;
use crate::text::files;

pub(super) fn run(problem: &Problem, arguments: &Arguments, output: Output) -> Ending {
    let (name, given) = (&problem.manifest.name, path_text(&arguments.solutions[0]));
    let pupils = class::roster(&arguments.solutions, name)
        .map_err(|trouble| trouble::fatal(&given, trouble))?;
    if pupils.is_empty() {
        let message = tr!(
            "{given} holds no solutions. Put in it a source, a folder or a zip for each pupil.",
            "{given} nu conține soluții. Pune acolo câte o sursă, un folder sau un zip pentru fiecare elev."
        );
        return Err(Failure::new("no-solutions", message));
    }
    let (arena, progress, count) =
        (Arena::new(problem, None, crate::cli::cancel()), Progress::default(), pupils.len());
    let format = problem.has_format().then(|| problem.format()).transpose()?;
    progress.say(&tr!("Preparing the tests…", "Pregătesc testele…"));
    let suite = Suite::of(&arena)?;
    progress.clear();
    warn_of_guesses(problem, &suite)?;
    warn_of_small_stack(problem);
    let grades = class::grade(&arena, &suite, format.as_ref(), pupils, &|step| match step {
        Step::Compiling => progress.step(&tr!("Compiling", "Compilez"), Some(count)),
        Step::Scoring(place, pupil) => {
            progress.say(&format!("{}/{count} {}", place + 1, clipped(pupil, 40)));
        }
    })?;
    progress.clear();

    let book = Book { problem, suite: &suite, rows: grades.into_iter().map(Row::from).collect() };
    let csv = save(arguments.csv.as_deref(), name, "csv", &sheet::csv(&book));
    let html = save(arguments.html.as_deref(), name, "html", &page::html(&book));
    // Shown even if a file could not be saved, since grading may have taken minutes.
    if !output.json {
        output::print(&book.words())?;
    }
    let (csv, html, mut data) = (csv?, html?, book.data());
    (data["csv"], data["html"]) = (json!(csv), json!(html));
    data["confinement"] = json!(run::protections());
    output.result(&data, || {
        let (csv, html) = (clipped(&csv, 300), clipped(&html, 300));
        let saved = tr!(
            "The scores are in {csv}. Open {html} to see where each one goes wrong.",
            "Punctajele sunt în {csv}. Deschide {html} ca să vezi unde greșește fiecare."
        );
        format!("{saved}\n\n{}\n{}", card::class_origin(suite.origin), report::confinement())
    })?;
    Ok(if book.rows.iter().all(Row::passes) { Finding::Fine } else { Finding::Wrong })
}

/// Writes `text` where the user chose, or else under a free name, and returns the path.
fn save(chosen: Option<&Path>, problem: &str, kind: &str, text: &str) -> Result<String, Failure> {
    if let Some(path) = chosen {
        files::replace(path, |file| file.write_all(text.as_bytes()))
            .map_err(|error| Failure::writing(path, &error))?;
        return Ok(path.to_string_lossy().into_owned());
    }
    let name = |number: u32| match number {
        1 => format!("{problem}-grades.{kind}"),
        _ => format!("{problem}-grades-{number}.{kind}"),
    };
    files::save_as_new((1..).map(name), text.as_bytes())
        .map_err(|error| Failure::writing(Path::new(&name(1)), &error))
}
