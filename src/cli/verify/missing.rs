//! Offers the test that a problem lacks.

use std::path::Path;

use serde_json::{Value, json};

use crate::cli::failure::Failure;
use crate::cli::language::tr;
use crate::cli::output::{self, clipped, path_text};
use crate::cli::report::block;
use crate::judge::hints::Failing;
use crate::judge::suite::Origin;
use crate::problem::{EXTRA_TESTS_FOLDER, MANIFEST_FILE, Problem};
use crate::text::files;

pub(super) fn nothing_to_offer(problem: &Problem) -> String {
    if problem.has_format() && problem.manifest.reference.is_some() {
        tr!(
            "A hunt found no input that it fails: write that test by hand, or declare it accepted.",
            "Căutarea nu a găsit date pe care să greșească: scrie tu testul sau declar-o corectă."
        )
    } else {
        tr!(
            "With a format and a reference, ciur can hunt for the missing test.",
            "Cu un format și o soluție de referință, ciur poate căuta testul care lipsește."
        )
    }
}

/// Saves the missing test in the current folder, and says where it belongs.
pub(super) fn offer(
    failing: &Failing,
    problem: &Problem,
    origin: Option<Origin>,
) -> (String, Value) {
    let name = |number: u32| format!("{}-missing-{number}.in", problem.manifest.name);
    // The name must be free among the tests too, which is where the file is going.
    let folder = if origin == Some(Origin::Fixed) { "tests" } else { EXTRA_TESTS_FOLDER };
    let names = (1..).map(name).filter(|name| !problem.location(folder).join(name).exists());
    let saved = files::save_as_new(names, &failing.input)
        .inspect_err(|error| output::warn(Failure::writing(Path::new(&name(1)), error).message()))
        .ok();
    let mut words = tr!("It fails on:\n{}\n", "Greșește pe:\n{}\n", block(&failing.input));
    if let Some(saved) = &saved {
        words += &tr!("Saved as {}. ", "Am salvat datele în {}. ", clipped(saved, 100));
    }

    words += &match origin {
        Some(Origin::Fixed) => tr!(
            "Put it in {}, and give it points or a subtask in {MANIFEST_FILE} if that lists the tests.",
            "Pune-le în {} și dă-le puncte sau un subtask în {MANIFEST_FILE}, dacă testele sunt enumerate acolo.",
            path_text(&problem.location(folder))
        ),
        _ => tr!(
            "Put it in {}, where it is scored beside the generated tests.",
            "Pune-le în {}, unde sunt punctate pe lângă testele generate.",
            path_text(&problem.location(folder))
        ),
    };
    let answer = failing.answer.as_deref().map(String::from_utf8_lossy);
    let input = String::from_utf8_lossy(&failing.input);
    (words, json!({ "input": input, "expected": answer, "saved": saved }))
}
