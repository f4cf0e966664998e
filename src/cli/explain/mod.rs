//! `ciur explain`.

mod codsecret;
mod personality;
mod posta;

use super::failure::{Ending, Failure, Finding};
use super::input::Input;
use super::language::tr;
use super::output::{GOOD, Output, paint};
use super::{problem, solve};
use crate::solvers::Explanation;

pub(super) fn run(arguments: &solve::Arguments, output: Output) -> Ending {
    let problem = problem::open(&arguments.problem)?;
    let solver = problem.solver.ok_or_else(|| {
        let message = tr!(
            "only the built-in problems have explanations. `ciur list` names them.",
            "doar problemele incluse au explicații. Le vezi cu `ciur list`."
        );
        Failure::new("no-explanation", message)
    })?;
    let input = Input::choose(arguments.input.as_deref(), problem.manifest.input.as_deref());
    let explanation = solve::reported(solver.explain(input.open()?), solver, &input)?;
    output.result(&explanation, || words(&explanation))?;
    Ok(Finding::Fine)
}

pub(super) fn words(explanation: &Explanation) -> String {
    let paragraphs = match explanation {
        Explanation::Personality(steps) => personality::paragraphs(steps),
        Explanation::Posta(steps) => posta::paragraphs(steps),
        Explanation::Codsecret(steps) => codsecret::paragraphs(steps),
    };
    paragraphs.join("\n\n")
}

fn answer_line(answer: impl std::fmt::Display) -> String {
    tr!("Answer: {}", "Răspuns: {}", paint(GOOD, answer))
}
