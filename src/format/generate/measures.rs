//! Ties together the measures of one value: its size and its digits, its length and its words.

use super::blueprint::Blueprint;
use super::ranges;
use crate::format::Format;
use crate::format::analysis::facts::Atom;
use crate::format::analysis::patterns::{Quantity, quantity, sides};
use crate::format::analysis::rules::{Demand, Restriction};
use crate::format::expression::{Comparison, Expr, Function, Ref, VarId};
use crate::format::number::{Number, Operator};
use crate::format::spelling::{bracket_kind, digit_count};

impl Blueprint {
    pub(super) fn add_what_spelling_implies(&mut self, format: &Format) {
        for var in format.var_ids() {
            self.add_digit_counts(format, var);
            self.add_word_counts(format, var);
            self.add_even_length(format, var);
        }
    }

    fn add_limit(
        &mut self,
        format: &Format,
        (function, var): (Function, VarId),
        comparison: Comparison,
        limit: usize,
    ) {
        let origin = Atom { guards: vec![], test: Expr::All(vec![]), constraint: None };
        let measure = Expr::Call(function, vec![Expr::Ref(Ref::current(var))]);
        self.rules.add_comparison(
            format,
            &origin,
            &measure,
            comparison,
            &Expr::Number(limit.into()),
        );
    }

    /// The ends of `quantity` that follow from the format; `usize::MAX` is no upper end.
    fn written_ends(&self, format: &Format, quantity: Quantity) -> (usize, usize) {
        let (least, most) = ranges::of_format(format, self, quantity).lengths();
        (least.max(1), if ranges::has_top(format, self, quantity) { most } else { usize::MAX })
    }

    /// With `digits(x) == n`, the bounds of x are bounds of n.
    fn add_digit_counts(&mut self, format: &Format, var: VarId) {
        // They are set aside, or the range of x would be worked out from them.
        let Some(written) = self.rules.bounds.remove(&Quantity::Digits(var)) else { return };
        let mut range = ranges::of_format(format, self, Quantity::Value(var));
        range.low = range.low.or_else(|| range.high.clone().map(|high| high.min(0i64.into())));
        self.rules.bounds.insert(Quantity::Digits(var), written);
        let sizes = range.abs();
        let digits = |end: Option<Number>| end.map(|end| digit_count(&end.floor()));
        for (comparison, end) in
            [(Comparison::AtLeast, sizes.low), (Comparison::AtMost, sizes.high)]
        {
            if let Some(digits) = digits(end) {
                self.add_limit(format, (Function::Digits, var), comparison, digits);
            }
        }
    }

    /// A word and its space take from `shortest` + 1 to `longest` + 1 characters.
    fn add_word_counts(&mut self, format: &Format, var: VarId) {
        use Comparison::{AtLeast, AtMost};
        let measures = [Quantity::Words(var), Quantity::Longest(var), Quantity::Shortest(var)];
        if measures.iter().all(|&measure| self.rules.bounds(measure).is_empty()) {
            return;
        }
        let [words, longest, shortest] = measures.map(|it| self.written_ends(format, it));
        let length = self.written_ends(format, Quantity::Length(var));
        let least = words.0.saturating_mul(shortest.0.saturating_add(1)) - 1;
        if least.max(longest.0) > 1 {
            self.add_limit(format, (Function::Length, var), AtLeast, least.max(longest.0));
        }
        if let Some(most) = longest.1.checked_add(1).and_then(|each| each.checked_mul(words.1)) {
            self.add_limit(format, (Function::Length, var), AtMost, most.saturating_sub(1));
        }
        if length.1 == usize::MAX {
            return;
        }
        if !self.rules.bounds(measures[0]).is_empty() {
            let most = (length.1 + 1) / shortest.0.saturating_add(1);
            self.add_limit(format, (Function::Words, var), AtMost, most);
        }
        self.add_limit(format, (Function::Longest, var), AtMost, length.1);
        self.add_limit(format, (Function::Shortest, var), AtMost, length.1);
    }

    /// A balanced text of brackets alone has an even length, and so has what that is equal to.
    fn add_even_length(&mut self, format: &Format, var: VarId) {
        let restrictions = &self.rules.restrictions[var.0];
        let has_others = restrictions.iter().filter_map(Restriction::demand).any(|demand| {
            let Demand::Letters(class) = demand else { return false };
            class.0.iter().cloned().flatten().any(|it| bracket_kind(it).is_none() && it != ' ')
        });
        let balanced = restrictions.iter().find(|it| matches!(it.demand(), Some(Demand::Balanced)));
        let Some(origin) = balanced.filter(|_| !has_others).map(|it| it.atom.clone()) else {
            return;
        };
        let length = Expr::Call(Function::Length, vec![Expr::Ref(Ref::current(var))]);
        if !format[var].may_be_empty {
            self.rules.add_comparison(
                format,
                &origin,
                &length,
                Comparison::AtLeast,
                &Expr::integer(2),
            );
        }
        for atom in self.rules.atoms.clone() {
            for (side, comparison, other) in sides(&atom.test) {
                let is_length =
                    quantity(format, side).is_some_and(|it| it.0 == Quantity::Length(var));
                if is_length && comparison == Comparison::Equal {
                    let rest = other.clone().arithmetic(Operator::Remainder, Expr::integer(2));
                    let test = rest.compared(Comparison::Equal, Expr::integer(0));
                    let guards = [&origin.guards[..], &atom.guards].concat();
                    self.rules.add(format, Atom { test, guards, constraint: origin.constraint });
                }
            }
        }
    }
}
