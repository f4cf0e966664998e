//! `ciur judge`.

mod card;
mod class;

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

use super::failure::{Ending, Failure, Finding};
use super::language::tr;
use super::output::{self, Output, clipped, path_text};
use super::report::diagnosis::Case;
use super::report::progress::Progress;
use super::report::{self, verdicts};
use super::{generate, hunt, problem, solution};
use crate::judge::class::{is_one_solution, solution as project};
use crate::judge::hints::Failing;
use crate::judge::hunt::{Extent, Hunt, Plan};
use crate::judge::suite::{Origin, Suite};
use crate::judge::{Arena, score};
use crate::problem::{Problem, Verdict};
use crate::run::{self, Language};

const SHRINK_TIME: Duration = Duration::from_secs(2);
/// After a full score on tests that are only ciur's own. Its seed is fixed, as the tests are.
const LAST_HUNT: Plan = Plan { seed: 1, extent: Extent::Time(Duration::from_secs(1)), cap: None };

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = problem::help())]
    problem: String,

    #[arg(required = true, value_name = "SOLUTION", help = tr!(
        "{}. For a class: several, or a folder or a zip of them",
        "{}. Pentru o clasă: mai multe, ori un folder sau un zip cu ele",
        solution::help()
    ))]
    solutions: Vec<PathBuf>,

    #[arg(long, value_name = "PATH", help = tr!(
        "Where to save a class's scores, for Excel",
        "Unde se salvează punctajele clasei, pentru Excel"
    ))]
    csv: Option<PathBuf>,

    #[arg(long, value_name = "PATH", help = tr!(
        "Where to save a class's report, for a browser",
        "Unde se salvează raportul clasei, pentru browser"
    ))]
    html: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, output: Output) -> Ending {
    let problem = problem::open(&arguments.problem)?;
    let wants_report = arguments.csv.is_some() || arguments.html.is_some();
    match &arguments.solutions[..] {
        [path] if !wants_report && is_one_solution(path) => judge_one(&problem, path, output),
        _ => class::run(&problem, arguments, output),
    }
}

pub(super) fn warn_of_guesses(problem: &Problem, suite: &Suite) -> Result<(), Failure> {
    if suite.origin == Origin::Generated {
        hunt::warn_of_doubts(problem)?;
        generate::warn_of_assumptions(&suite.assumed);
    }
    Ok(())
}

fn judge_one(problem: &Problem, path: &Path, output: Output) -> Ending {
    let source = if path.is_dir() {
        let work = project(path, &problem.manifest.name);
        work.map_err(|trouble| class::trouble::fatal(&path_text(path), trouble))?.source
    } else {
        solution::read(path)?
    };
    let (arena, progress) = (Arena::new(problem, None, crate::cli::cancel()), Progress::default());
    let format = problem.has_format().then(|| problem.format()).transpose()?;
    let name = clipped(&source.name, 60);
    let (built, suite) = solution::build_beside(source, problem, &progress, || Suite::of(&arena))?;
    warn_of_guesses(problem, &suite)?;
    let submission = match built {
        Ok(submission) => submission,
        Err(error) => {
            let data = json!({
                "verdict": Verdict::CompileError, "score": 0, "max_score": card::number(suite.total()),
                "tests": [], "hints": [], "compile_error": verdicts::compile_error_data(&error),
            });
            output.result(&data, || verdicts::does_not_compile(&name, &error))?;
            return Ok(Finding::Wrong);
        }
    };
    let label = tr!("Test", "Testul");
    let card = score::score(&arena, &suite, &submission, &|| {
        progress.step(&label, Some(suite.tests.len()))
    })?;
    progress.clear();
    let say = |text: &str| if output.json { Ok(()) } else { output::print(text) };
    say(&card::words(&suite, &card))?;

    let case = Case {
        arena: &arena,
        submission: &submission,
        format: format.as_ref(),
        progress: &progress,
        output,
    };
    let failing = match card.first_failure() {
        Some(test) => Some(Failing::of_test(&arena, &suite, &card, test)?),
        None if suite.origin == Origin::Generated => hunt_on(&case, say)?,
        None => None,
    };
    let mut data = card::data(&suite, &card);
    data["confinement"] = json!(run::protections());
    if let Some(failing) = &failing {
        say("")?;
        let mut failure = case.report(failing, SHRINK_TIME)?;
        (data["verdict"], data["hints"]) =
            (json!(failing.outcome.verdict), failure["hints"].take());
        failure.as_object_mut().map(|failure| failure.remove("hints"));
        data["failure"] = failure;
    }
    output.result(&data, || {
        let python = (submission.source.language == Language::Python).then(|| {
            tr!(
                "Python gets wider limits here ({}) than a real judge may give it.",
                "Python primește aici limite mai largi ({}) decât i-ar putea da un evaluator real.",
                verdicts::limits(submission.limits)
            )
        });
        let notes = [card::origin(suite.origin), python, Some(report::confinement())];
        format!("\n{}", output::joined(notes.into_iter().flatten(), "\n"))
    })?;
    Ok(if failing.is_some() { Finding::Wrong } else { Finding::Fine })
}

/// Forty tests can miss a mistake that a thousand inputs show.
fn hunt_on(
    case: &Case,
    say: impl Fn(&str) -> Result<(), Failure>,
) -> Result<Option<Failing>, Failure> {
    let Some(format) = case.format else { return Ok(None) };
    let hunt = Hunt::new(case.arena, case.submission, format, LAST_HUNT)?.without_pinned_tests();
    let found = hunt::search(&hunt, case.progress)?;
    say(&match found {
        Some(_) => tr!(
            "\nIt passed every test, but a short hunt then broke it.",
            "\nA trecut toate testele, dar o scurtă căutare a găsit apoi o greșeală."
        ),
        None => tr!(
            "\nA short hunt found no mistake either. `ciur hunt` looks for longer.",
            "\nNici după o căutare scurtă nu au apărut greșeli. `ciur hunt` caută mai mult."
        ),
    })?;
    Ok(found)
}
