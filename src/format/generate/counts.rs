//! Meets a bound such as `count(s[i] == "*") == 1` by changing just enough elements.

use dashu_int::IBig;

use super::build::Builder;
use super::interval::Interval;
use super::patterns;
use super::ranges::{self, Place};
use super::values::Sampler;
use super::words::mentioned_letters;
use crate::format::expression::{Aggregate, AggregateKind, Binder, Expr, Ref};
use crate::format::layout::{Kind, LoopId, VarId};
use crate::format::values::Cell;

/// How many values are drawn in the search for one on the other side of the condition.
const DRAWS: usize = 12;

impl<'a> Builder<'a, '_> {
    /// Repairs the counts that range over `repeat` or the letters of `word`, just finished.
    pub(super) fn repair_counts(&mut self, repeat: Option<LoopId>, word: Option<VarId>) {
        let bounds = self.rules.atoms.iter().filter_map(|atom| {
            Some((atom, patterns::as_aggregate_bound(&atom.test, AggregateKind::Count)?))
        });
        for (atom, (over, ..)) in bounds.clone() {
            let is_finished = match &over.binders[0] {
                Binder::Loop(counted) => Some(*counted) == repeat,
                Binder::Index { anchor, dimension, .. } => {
                    match self.format[anchor.var].scope.get(*dimension) {
                        Some(counted) => Some(*counted) == repeat,
                        None => Some(anchor.var) == word,
                    }
                }
            };
            if !is_finished
                || over.arguments[0].as_ref().is_some()
                || self.evaluator().decide(&atom.guards) != Some(true)
            {
                continue;
            }
            // A chain such as `1 <= count(…) <= 5` is two atoms about the same count.
            let (mut allowed, mut reserved) = (Interval::at_least(0), Vec::new());
            for (other, (counted, comparison, total)) in bounds.clone() {
                match other.constraint == atom.constraint {
                    true => {
                        allowed.intersect(ranges::compared(comparison, self.loosely(total), false))
                    }
                    false => reserved.extend(mentioned_letters(&counted.arguments[0])),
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
        let (rows, mut places) = (self.cursor.rows.clone(), [Vec::new(), Vec::new()]);
        let collected = self.evaluator().for_each(&over.binders, &mut |evaluator| {
            if let Ok(holds) = evaluator.truth(condition) {
                let fixed = target
                    .current_loops(evaluator.format)
                    .iter()
                    .map(|repeat| Ok(evaluator.cursor.rows[repeat.0]));
                let mut place = fixed.collect::<Result<Vec<_>, _>>()?;
                for subscript in target.all_subscripts() {
                    place.push(evaluator.subscript(subscript)?);
                }

                places[usize::from(holds)].push((place, evaluator.cursor.indices.clone()));
            }
            Ok(true)
        });
        self.cursor.rows.clone_from(&rows);
        collected.ok()?;
        let (failing, holding) = (places[0].len(), places[1].len());
        allowed.intersect(Interval { low: None, high: Some((failing + holding).into()) });
        let (least, most) = ranges::scaled_ends(&allowed, 0)?;
        let wanted = holding.clamp(usize::try_from(least).ok()?, usize::try_from(most).ok()?);
        let (must_hold, mut changes) = (wanted > holding, wanted.abs_diff(holding));
        let replacements =
            self.replacements(target, condition, reserved).filter(|_| changes > 0)?;
        let mut places = std::mem::take(&mut places[usize::from(!must_hold)]);
        self.random.shuffle(&mut places);
        for (place, indices) in places {
            self.format[target.var]
                .scope
                .iter()
                .zip(&place)
                .for_each(|(repeat, &row)| self.cursor.rows[repeat.0] = row);
            self.cursor.indices = indices;
            let letter = target.character.as_ref().and(place.last().copied());
            let start = self.random.below(replacements.len());
            let mut turned = replacements[start..].iter().chain(&replacements[..start]);
            changes -= usize::from(turned.any(|value| {
                self.try_value(target.var, letter, value, (condition, must_hold), reserved)
            }));
            if changes == 0 {
                break;
            }
        }
        self.cursor.rows = rows;
        Some(())
    }

    fn replacements(
        &mut self,
        target: &Ref,
        condition: &Expr,
        reserved: &[char],
    ) -> Option<Vec<Cell>> {
        if self.format[target.var].kind.is_text() {
            let mut letters = self.vocabulary(target.var, Place::Anywhere).letters;
            letters.extend(mentioned_letters(condition));
            letters.retain(|letter| !reserved.contains(letter) && *letter != ' ');
            let is_letter =
                target.character.is_some() || self.format[target.var].kind == Kind::Char;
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
        Some(values.into_iter().filter(|value| domain.contains(value)).map(Cell::Integer).collect())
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
            match (this.cell_mut(var), &mut held, letter) {
                (Cell::Text(word), Cell::Text(other), Some(at)) => {
                    std::mem::swap(&mut word[at], &mut other[0])
                }
                (cell, other, _) => std::mem::swap(cell, other),
            }
            !matches!(&held, Cell::Text(taken) if taken.len() == 1 && reserved.contains(&taken[0]))
        };
        let is_right = swap(self) && self.evaluator().truth(condition) == Ok(needed);
        if !is_right {
            swap(self);
        }
        is_right
    }
}
