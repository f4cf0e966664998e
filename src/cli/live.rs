//! Prints a score and a failing input as soon as a task has them.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::console::Console;
use super::saving::{save_as_new, save_over};
use crate::judge::reduce::Reduction;
use crate::problem::Problem;
use crate::report::{self, Document, failing};
use crate::tasks::counterexample::Counterexample;
use crate::tasks::{Event, Job, TaskError};

/// The failing input that the user has seen.
struct Shown {
    input: Vec<u8>,
    saved_as: Option<String>,
}

/// Runs a task and prints its early results. Also returns the file that holds its failing input.
pub(super) fn run_live<T>(
    problem: &Problem,
    console: &Console,
    task: impl FnOnce(Job) -> Result<T, TaskError>,
) -> Result<(T, Option<String>), TaskError> {
    let shown = Mutex::new(None);
    let words = |event: Event| match event {
        Event::Mended { input } => report::check::mended(console.locale, input),
        Event::Unmended => report::check::unmended(console.locale),
        Event::Scored(card) => report::scorecard::document(console.locale, card),
        Event::HuntedOn { found, sure } => report::judge::hunted_on(console.locale, found, sure),
        Event::Failing(found) => announce(
            found,
            &mut shown.lock().unwrap_or_else(PoisonError::into_inner),
            problem,
            console,
        ),
        Event::Progress(_) | Event::Warning(_) | Event::Graded { .. } | Event::ClassScored(_) => {
            Vec::new()
        }
    };
    let report = console.run_showing(&words, task)?;
    let shown = shown.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok((report, shown.and_then(|shown| shown.saved_as)))
}

/// Saves the input, and says what is new since the one that was `shown`.
fn announce(
    found: &Counterexample,
    shown: &mut Option<Shown>,
    problem: &Problem,
    console: &Console,
) -> Document {
    let locale = console.locale;
    let input = &found.failing.input;
    let (lead, saved) = match shown {
        Some(earlier) if earlier.input == *input => {
            let is_proved = found.reduction == Reduction::Smallest;
            return if is_proved { failing::proved_smallest(locale, found) } else { Vec::new() };
        }
        Some(earlier) => {
            let rewrite = |name: String| save_over(Path::new(&name), input);
            (failing::looked_further(locale), earlier.saved_as.take().map(rewrite))
        }
        None => (
            Vec::new(),
            Some(save_as_new(&format!("{}-failing", problem.manifest.name), "in", input)),
        ),
    };
    // The report is of use even if saving fails.
    let saved_as = saved.and_then(|saved| saved.map_err(|error| console.warn(&error)).ok());
    let words = failing::document(locale, problem, found, saved_as.as_deref());
    *shown = Some(Shown { input: input.clone(), saved_as });
    [lead, words].concat()
}
