//! `ciur explain`.

mod codsecret;
mod personality;
mod posta;

use super::failure::{Ending, Finding};
use super::input::Input;
use super::language::tr;
use super::output::{GOOD, Output, paint};
use super::{problem, solve};
use crate::solvers::Explanation;

pub(super) fn run(arguments: &solve::Arguments, output: Output) -> Ending {
    let problem = problem::open(&arguments.problem)?;
    let input = Input::choose(arguments.input.as_deref(), &problem);
    let explanation =
        solve::reported(problem.solver.explain(input.open()?), problem.solver, &input)?;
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
