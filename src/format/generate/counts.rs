//! Meets a bound such as `count(s[i] == "*") == 1` by changing just enough elements.

use dashu_int::IBig;

use super::build::Attempt;
use super::state::{Counted, WhichRow};
use super::values::Sampler;
use super::vocabulary::{Vocabulary, mentioned_letters};
use crate::format::analysis::domain::Domain;
use crate::format::analysis::facts::Atom;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns;
use crate::format::analysis::rules::Restriction;
use crate::format::evaluate::Evaluator;
use crate::format::expression::{Aggregate, AggregateKind, Binder, Expr, Ref, VarId};
use crate::format::layout::Kind;
use crate::format::values::Cell;

/// How many values are drawn in the search for one on the other side of the condition.
const DRAWS: usize = 12;

/// One of the elements that are counted.
struct CountedElement {
    /// Its row in each loop around it, and then its letter if it is one.
    place: Vec<usize>,
    /// The free subscripts that name it.
    indices: Vec<i64>,
    /// Whether it meets the count's condition.
    holds: bool,
}

impl<'a> Attempt<'a, '_> {
    /// Repairs the counts that range over what has just been `finished`.
    pub(super) fn repair_counts(&mut self, finished: Counted) {
        let bounds = self.rules.atoms.iter().filter_map(|atom| {
            Some((atom, patterns::as_aggregate_bound(&atom.test, AggregateKind::Count)?))
        });
        for (atom, (over, ..)) in bounds.clone() {
            let counted = match &over.binders[0] {
                Binder::Loop(repeat) => Counted::Rows(*repeat),
                Binder::Index { anchor, dimension, .. } => {
                    match self.format[anchor.var].scope.get(*dimension) {
                        Some(repeat) => Counted::Rows(*repeat),
                        None => Counted::Letters(anchor.var),
                    }
                }
            };
            if counted != finished
                || over.arguments[0].as_ref().is_some()
                || self.evaluator().decide(&atom.guards) != Some(true)
            {
                continue;
            }
            // A chain such as `1 <= count(…) <= 5` is two atoms about the same count.
            let mut allowed = Interval::at_least(0);
            let mut reserved = Vec::new();
            for (other, (counted, comparison, total)) in bounds.clone() {
                if other.constraint == atom.constraint {
                    allowed.intersect(Interval::compared(comparison, self.loosely(total), false));
                } else {
                    reserved.extend(mentioned_letters(&counted.arguments[0]));
                }
            }
            self.repair(over, allowed, &reserved);
        }
    }

    /// `reserved` are the letters that other counts are about.
    fn repair(
        &mut self,
        over: &'a Aggregate,
        mut allowed: Interval,
        reserved: &[char],
    ) -> Option<()> {
        let condition = &over.arguments[0];
        let target = condition.refs().next()?;
        let rows = self.cursor.rows.clone();
        let elements = self.elements(over, target);
        self.cursor.rows.clone_from(&rows);
        let mut elements = elements?;
        let holding = elements.iter().filter(|element| element.holds).count();
        allowed.intersect(Interval { low: None, high: Some(elements.len().into()) });
        let (least, most) = allowed.scaled_ends(0)?;
        let wanted = holding.clamp(usize::try_from(least).ok()?, usize::try_from(most).ok()?);
        let must_hold = wanted > holding;
        let mut changes = wanted.abs_diff(holding);
        let replacements =
            self.replacements(target, condition, reserved).filter(|_| changes > 0)?;
        elements.retain(|element| element.holds != must_hold);
        self.random.shuffle(&mut elements);
        for CountedElement { place, indices, .. } in elements {
            for (repeat, &row) in self.format[target.var].scope.iter().zip(&place) {
                self.cursor.rows[repeat.0] = row;
            }
            self.cursor.indices = indices;
            let letter = target.character.as_ref().and(place.last().copied());
            let start = self.random.below(replacements.len());
            let mut turned = replacements[start..].iter().chain(&replacements[..start]);
            let is_changed = turned.any(|value| {
                self.try_value(target.var, letter, value, (condition, must_hold), reserved)
            });
            changes -= usize::from(is_changed);
            // The rest of its row may hang on the value, as in `t if t == 2 { x }`.
            if let Some(&repeat) = self.format[target.var].scope.last()
                && is_changed
                && self.blueprint.is_careful
                && letter.is_none()
                && condition.refs().all(|value| value.var <= target.var)
                && self.remake_row(repeat, target.var).is_err()
            {
                break;
            }
            if changes == 0 {
                break;
            }
        }
        self.cursor.rows = rows;
        Some(())
    }

    /// Every `target` for which the condition of `over` can be worked out. Moves the cursor.
    fn elements(&mut self, over: &'a Aggregate, target: &'a Ref) -> Option<Vec<CountedElement>> {
        let current = target.current_loops(self.format);
        let mut elements = Vec::new();
        let visited = self.evaluator().for_each(&over.binders, &mut |evaluator| {
            if let Ok(holds) = evaluator.truth(&over.arguments[0]) {
                let mut place: Vec<usize> =
                    current.iter().map(|repeat| evaluator.cursor.rows[repeat.0]).collect();
                for subscript in target.all_subscripts() {
                    place.push(evaluator.subscript(subscript)?);
                }
                elements.push(CountedElement {
                    place,
                    indices: evaluator.cursor.indices.clone(),
                    holds,
                });
            }
            Ok(true)
        });
        visited.ok().map(|_| elements)
    }

    /// Values for `target` that may give `condition` the other truth.
    fn replacements(
        &mut self,
        target: &Ref,
        condition: &Expr,
        reserved: &[char],
    ) -> Option<Vec<Cell>> {
        if self.format[target.var].kind.is_text() {
            let Vocabulary { mut letters, choices } =
                self.vocabulary(target.var, WhichRow::Anywhere);
            letters.extend(mentioned_letters(condition));
            letters.retain(|letter| !reserved.contains(letter) && *letter != ' ');
            let is_letter =
                target.character.is_some() || self.format[target.var].kind == Kind::Char;
            if !is_letter && self.blueprint.is_careful {
                let named = condition.descendants().into_iter().filter_map(|part| match part {
                    Expr::Text(text) => Some(text.clone()),
                    _ => None,
                });
                let words = choices
                    .unwrap_or_else(|| named.chain(letters.iter().map(|&it| vec![it])).collect());
                return Some(words.into_iter().map(Cell::Text).collect());
            }
            return is_letter
                .then(|| letters.into_iter().map(|letter| Cell::Text(vec![letter])).collect());
        }
        let domain = self
            .column_domain(target.var)
            .ok()
            .filter(|_| self.format[target.var].kind == Kind::Integer)?;
        let mut values: Vec<_> =
            (0..DRAWS).filter_map(|_| domain.draw(&mut Sampler::uniform(), self.random)).collect();
        for part in condition.descendants() {
            if let Expr::Number(number) = part {
                values.extend([-1, 0, 1].map(|step| number.floor() + IBig::from(step)));
            }
        }
        if self.blueprint.is_careful {
            values.extend(self.built_for(target, condition, &domain));
        }
        Some(values.into_iter().filter(|value| domain.contains(value)).map(Cell::Integer).collect())
    }

    /// Values that meet `condition` by construction, and those around what it compares with.
    fn built_for(&mut self, target: &Ref, condition: &Expr, domain: &Domain) -> Vec<IBig> {
        let mut values = Vec::from_iter(domain.least().into_iter().chain(domain.greatest()));
        let mut meeting = domain.clone();
        for part in condition.descendants() {
            let atom = Atom { guards: vec![], test: part.clone(), constraint: None };
            let restriction = Restriction { target: target.clone(), atom };
            let mut known = |expr: &Expr| {
                let is_other = expr.refs().all(|value| value.var != target.var);
                let mut evaluator = Evaluator::new(self.format, &self.input, &mut self.cursor);
                evaluator.number(expr).ok().filter(|_| is_other).map(|number| number.floor())
            };
            if let Some(demand) = restriction.demand() {
                meeting.keep(demand, &mut known);
            }
            values.extend(known(part).into_iter().flat_map(|near| [&near - 1, &near + 1, near]));
        }
        values
            .extend((0..DRAWS).filter_map(|_| meeting.draw(&mut Sampler::uniform(), self.random)));
        values
    }

    /// Puts `value` in place if that gives the condition the truth it needs.
    fn try_value(
        &mut self,
        var: VarId,
        letter: Option<usize>,
        value: &Cell,
        (condition, needed): (&'a Expr, bool),
        reserved: &[char],
    ) -> bool {
        let mut held = value.clone();
        let mut swap = |this: &mut Self| {
            this.edit(var, |cell| match (cell, &mut held, letter) {
                (Cell::Text(word), Cell::Text(other), Some(at)) => {
                    std::mem::swap(&mut word[at], &mut other[0])
                }
                (cell, other, _) => std::mem::swap(cell, other),
            });
            !matches!(&held, Cell::Text(taken) if taken.len() == 1 && reserved.contains(&taken[0]))
        };
        let is_right = swap(self) && self.evaluator().truth(condition) == Ok(needed);
        if !is_right {
            swap(self);
        }
        is_right
    }
}
