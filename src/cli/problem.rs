//! The `PROBLEM` argument.

use super::failure::Failure;
use super::language::tr;
use super::output::{joined, quoted};
use crate::problem::Problem;
use crate::solvers::Solver;

pub(super) fn open(name: &str) -> Result<Problem, Failure> {
    Solver::named(name).map(Problem::built_in).ok_or_else(|| {
        let (name, known) = (quoted(name), joined(Solver::ALL.map(Solver::name), ", "));
        let message = tr!(
            "there is no problem {name}. The built-in ones are {known}.",
            "nu există problema {name}. Cele incluse sunt {known}."
        );
        Failure::new("unknown-problem", message)
    })
}
