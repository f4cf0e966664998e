//! `ciur gen`.

use std::hash::BuildHasher;
use std::io::Write;

use serde_json::json;

use super::failure::{Ending, Failure, Finding};
use super::language::tr;
use super::output::{self, Output, indented, joined};
use super::{flaws, problem};
use crate::format::MOST_INPUT_BYTES;
use crate::format::generate::{Generator, Obstacle, Recipe};
use crate::judge::Arena;
use crate::problem::FORMAT_FILE;

/// After this many failed attempts, the user should know why generating is slow and lopsided.
const MANY_REJECTED: u32 = 30;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = problem::help())]
    problem: String,

    #[arg(long, value_name = "S", help = tr!(
        "The same seed gives the same input; by default a new one",
        "Aceeași sămânță dă aceleași date; implicit, una nouă"
    ))]
    seed: Option<u64>,

    #[arg(long, value_name = "N|max", value_parser = size, help = tr!(
        "The most that any count may be, or max for the largest input",
        "Cât de mare poate fi orice număr de elemente, sau max pentru cele mai mari date"
    ))]
    size: Option<Size>,

    #[arg(long, value_name = "NAME", conflicts_with = "seed", value_parser = case, help = tr!(
        "Choose the shapes and the seed, as in max-primes-sorted-17",
        "Alege formele și sămânța, ca în max-primes-sorted-17"
    ))]
    case: Option<Recipe>,

    #[arg(long, value_name = "K", help = tr!("Keep the bounds of this subtask too", "Respectă și limitele acestui subtask"))]
    subtask: Option<usize>,
}

#[derive(Clone, Copy)]
enum Size {
    AtMost(u64),
    Max,
}

fn size(word: &str) -> Result<Size, std::num::ParseIntError> {
    if word.eq_ignore_ascii_case("max") { Ok(Size::Max) } else { word.parse().map(Size::AtMost) }
}

fn case(word: &str) -> Result<Recipe, &'static str> {
    word.to_owned().try_into()
}

/// A seed short enough to type again.
pub(super) fn fresh_seed() -> u64 {
    std::hash::RandomState::new().hash_one(0) % 1_000_000
}

pub(super) fn run(arguments: &Arguments, output: Output) -> Ending {
    let problem = problem::open(&arguments.problem)?;
    let subtasks = problem.manifest.subtasks.len();
    let format = match arguments.subtask {
        None => problem.format()?,
        Some(number) if (1..=subtasks).contains(&number) => problem.subtask_format(number - 1)?,
        Some(number) => {
            let message = tr!(
                "there is no subtask {number}: the problem has {subtasks}.",
                "nu există subtaskul {number}: problema are {subtasks}."
            );
            return Err(Failure::new("usage", message));
        }
    };
    let mut recipe = arguments
        .case
        .unwrap_or_else(|| Recipe::of_seed(arguments.seed.unwrap_or_else(fresh_seed)));
    match arguments.size {
        Some(Size::Max) => recipe = recipe.largest(),
        Some(Size::AtMost(cap)) => recipe = recipe.capped(cap),
        None => {}
    }
    let made = Arena::new(&problem, None, crate::cli::cancel())
        .generate(&Generator::new(&format), &recipe)?;
    warn_of_assumptions(&made.assumed);
    if let Some((attempts, obstacle)) =
        made.rejected.filter(|(attempts, _)| *attempts >= MANY_REJECTED)
    {
        output::warn(&tr!(
            "nearly all inputs are rejected ({attempts} before this one), so those that pass are few and small. {}",
            "aproape toate datele sunt respinse ({attempts} înaintea acestora), așa că cele acceptate sunt puține și mici. {}",
            in_the_way(&obstacle)
        ));
    }
    if output.json {
        output.result(
            &json!({ "seed": recipe.seed, "input": made.text, "assumed": made.assumed }),
            String::new,
        )?;
    } else {
        output::bulk_stdout().write_all(made.text.as_bytes()).map_err(Failure::printing)?;
    }
    Ok(Finding::Fine)
}

pub(super) fn warn_of_assumptions(assumed: &[String]) {
    if !assumed.is_empty() {
        output::warn(&tr!(
            "the format leaves some bounds out, so ciur assumed these. Add them to {FORMAT_FILE}, with the right numbers:\n{}",
            "formatul nu dă toate limitele, așa că ciur le-a presupus pe acestea. Adaugă-le în {FORMAT_FILE}, cu valorile corecte:\n{}",
            indented(&output::harmless(&assumed.join("\n")), 2)
        ));
    }
}

fn in_the_way(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::Constraints(constraints) if constraints.is_empty() => tr!(
            "The input comes out empty, or a count cannot be worked out. Check the layout in {FORMAT_FILE}.",
            "Datele ies goale sau un număr de elemente nu se poate calcula. Verifică structura din {FORMAT_FILE}."
        ),
        Obstacle::Constraints(constraints) => {
            let lines =
                constraints.iter().map(|constraint| format!("  {}", flaws::cited(constraint)));
            tr!(
                "Check these constraints, which ciur cannot meet by construction:\n{}",
                "Verifică aceste restricții, pe care ciur nu le poate îndeplini prin construcție:\n{}",
                joined(lines, "\n")
            )
        }
        Obstacle::Filter => tr!(
            "The filter program rejects them. Say more of its rule in {FORMAT_FILE}.",
            "Programul de filtrare le respinge. Scrie mai mult din regula lui în {FORMAT_FILE}."
        ),
        Obstacle::TooLarge => tr!(
            "The input would pass ciur's limit of {} MB. Give a smaller --size, or bound the total, as in `sum(n) <= 10^6`.",
            "Datele ar depăși limita de {} MB a lui ciur. Dă un --size mai mic sau limitează totalul, ca în `sum(n) <= 10^6`.",
            MOST_INPUT_BYTES >> 20
        ),
    }
}

impl From<Obstacle> for Failure {
    fn from(obstacle: Obstacle) -> Self {
        let message = tr!(
            "cannot make a valid input. {}",
            "nu pot genera date valide. {}",
            in_the_way(&obstacle)
        );
        Self::new(
            if obstacle == Obstacle::TooLarge { "input-too-large" } else { "cannot-generate" },
            message,
        )
    }
}
