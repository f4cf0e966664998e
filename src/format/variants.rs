//! Formats that are a part of another, or lie just beyond it.

use super::analysis::patterns::Quantity;
use super::expression::{Comparison, Expr};
use super::generate::Generator;
use super::layout::{Format, Kind};
use super::number::Operator;

/// A first value with more choices than this is no task's number.
const MOST_TASKS: i64 = 4;

impl Format {
    /// A constraint such as `c == 1` for each task, if the input starts with a task's number.
    pub(crate) fn tasks(&self) -> Vec<String> {
        let first = self.var_ids().next().filter(|&var| {
            self.vars.len() > 1 && self[var].scope.is_empty() && self[var].kind == Kind::Integer
        });
        let Some(first) = first else { return Vec::new() };
        let (range, is_count) = Generator::new(self).range(Quantity::Value(first));
        match [range.low, range.high].map(|end| end?.to_i64()) {
            [Some(1), Some(last @ 2..=MOST_TASKS)] if !is_count => {
                (1..=last).map(|task| format!("{} == {task}", self[first].name)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// For each presumed rule, its text and the format in which that rule gives way by one step.
    pub(crate) fn just_beyond(&self) -> Vec<(String, Self)> {
        let presumed =
            self.constraints.iter().enumerate().filter(|(_, constraint)| constraint.is_presumed);
        let loosened = presumed.map(|(at, constraint)| {
            let mut format = self.clone();
            for clause in format.clauses.iter_mut().filter(|clause| clause.constraint == at) {
                clause.test = Expr::All(clause.parts().into_iter().filter_map(loosened).collect());
            }
            (constraint.text.clone(), format)
        });
        loosened.collect()
    }
}

/// A bound moved out by one. Any other rule is dropped.
fn loosened(test: &Expr) -> Option<Expr> {
    let Expr::Compare(comparison @ (Comparison::Less | Comparison::AtMost), pair) = test else {
        return None;
    };
    let [low, high] = (**pair).clone();
    Some(match low {
        Expr::Number(_) => {
            low.arithmetic(Operator::Subtract, Expr::integer(1)).compared(*comparison, high)
        }
        _ => low.compared(*comparison, high.arithmetic(Operator::Add, Expr::integer(1))),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_presumed_rule_gives_way_by_one_step() {
        let format = Format::parse(
            "c n\na[n]\nwhere\nc in {1, 2}\nn <= 5\npresume\n1 <= a[i] <= n\ndistinct(a)",
        )
        .unwrap();
        assert_eq!(format.tasks(), ["c == 1", "c == 2"]);
        let [(_, bounds), (_, repeats)] = &format.just_beyond()[..] else { panic!() };
        let taken = |format: &Format| {
            ["1 2 0 3", "1 2 -1 2", "1 2 1 4", "1 2 1 1"]
                .map(|input| format.accept(input).is_some())
        };
        assert_eq!(taken(bounds), [true, false, false, false]);
        assert_eq!(taken(repeats), [false, false, false, true]);
    }
}
