//! Adds a test for each of the problem's wrong solutions that the chosen ones let through.

use serde::Serialize;

use super::candidates::recipe;
use crate::format::generate::{Generator, Recipe, Size};
use crate::judge::score::{Patience, score};
use crate::judge::suite::Suite;
use crate::judge::{Arena, JudgeError, Role, Submission, parallel};
use crate::problem::{Manifest, Problem, Verdict};

/// How many inputs of each size are tried on one solution, in this order.
const TRIES: [(Size, usize); 5] = [
    (Size::Least, 60),
    (Size::Tiny, 900),
    (Size::Middling, 300),
    (Size::Greatest, 60),
    (Size::Mixed, 20),
];

/// A solution that is declared wrong, and lost no points.
#[derive(Debug, Serialize)]
pub(crate) struct Catch {
    pub(crate) file: String,
    /// `None` if no input was found that it fails on.
    pub(crate) case: Option<Recipe>,
}

/// Each new case joins the last subtask, which usually has the widest bounds.
pub(crate) fn add_catchers(
    arena: &Arena,
    manifest: &mut Manifest,
    progress: &dyn Fn(&str),
) -> Result<Vec<Catch>, JudgeError> {
    let formats = arena.problem.formats_of_tests()?;
    let last = formats.len() - 1;
    let generator = Generator::new(&formats[last]);
    let recipes: Vec<Recipe> = TRIES
        .iter()
        .flat_map(|&(size, count)| (0..count).map(move |nth| recipe(size, nth, last)))
        .collect();
    let mut catches = Vec::new();
    for solution in &arena.problem.manifest.solutions {
        if matches!(solution.verdict, None | Some(Verdict::Accepted | Verdict::CompileError)) {
            continue;
        }
        progress(&solution.file);
        let mut problem: Problem = arena.problem.clone();
        problem.manifest = manifest.clone();
        let arena = &Arena::new(&problem, None, &arena.cancel);
        let submission = Submission::build(arena.source(&solution.file)?, &problem, &arena.cancel)
            .map_err(|error| JudgeError::building(Role::Solution, &solution.file, error))?;
        let suite = Suite::for_judging(arena)?;
        if score(arena, &suite, &submission, Patience::ExactScore, &|| ())?.score < suite.total() {
            continue;
        }
        let fails = |recipe: &Recipe| {
            let input = arena.generate(&generator, recipe)?.text.into_bytes();
            let tried = arena.answered_trial(&submission, &input)?;
            Ok::<_, JudgeError>(
                tried
                    .is_some_and(|(outcome, _)| !outcome.is_accepted() && !outcome.is_borderline()),
            )
        };
        let found = parallel::first(recipes.len(), parallel::cores(), |at| {
            fails(&recipes[at]).map(|it| it.then_some(recipes[at])).transpose()
        });
        let case = found.transpose()?;
        manifest.cases_mut(last).extend(case);
        catches.push(Catch { file: solution.file.clone(), case });
    }
    Ok(catches)
}
