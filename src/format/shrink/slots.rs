//! An input as a flat list of integers, so that one pass serves for numbers, reals and letters.

use std::collections::BTreeMap;
use std::rc::Rc;

use dashu_int::IBig;

use super::guide::Guide;
use super::order::{rank, ranked};
use super::shape::Anatomy;
use crate::format::expression::VarId;
use crate::format::values::{Cell, Table};

/// An integer, the digits of a real, or the rank of a letter.
pub(super) struct Slot {
    pub(super) var: VarId,
    pub(super) value: IBig,
    /// The simplest value of its variable.
    pub(super) origin: IBig,
    pub(super) role: SlotKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SlotKind {
    Number,
    Letter,
    /// Changing it changes the lengths of things, so it stays out of moves on several values.
    Count,
}

pub(super) struct Slots {
    pub(super) input: Rc<Table>,
    pub(super) all: Vec<Slot>,
}

impl Slots {
    pub(super) fn of(guide: &Guide, input: Rc<Table>) -> Self {
        let allowances: Vec<_> = guide.format.var_ids().map(|var| guide.widest(var)).collect();
        let mut all = Vec::new();
        guide.shape.visit(&input, &mut |var, cell| {
            let allowance = &allowances[var.0];
            let role = if guide.shape.is_count(var) { SlotKind::Count } else { SlotKind::Number };
            let number = |value: &IBig, decimals| Slot {
                var,
                value: value.clone(),
                origin: allowance.value.clamp(IBig::ZERO, decimals),
                role,
            };
            match cell {
                Cell::Integer(value) => all.push(number(value, 0)),
                Cell::Real(real) => all.push(number(&real.digits, real.decimals)),
                Cell::Text(text) => {
                    let origin = allowance.letters.map_or(0, |letters| rank(letters[0]));
                    all.extend(text.iter().map(|&letter| Slot {
                        var,
                        value: rank(letter).into(),
                        origin: origin.into(),
                        role: SlotKind::Letter,
                    }));
                }
                Cell::Absent | Cell::Table(_) => {}
            }
        });
        Self { input, all }
    }

    /// The input after `edit` has changed its list of values.
    pub(super) fn edited(&self, shape: &Anatomy, edit: impl FnOnce(&mut [IBig])) -> Table {
        let mut values: Vec<IBig> = self.all.iter().map(|slot| slot.value.clone()).collect();
        edit(&mut values);
        let mut input = Table::clone(&self.input);
        let mut values = values.into_iter();
        shape.edit(&mut input, &mut |cell| match cell {
            Cell::Integer(value) => *value = values.next().unwrap_or_default(),
            Cell::Real(real) => real.digits = values.next().unwrap_or_default(),
            Cell::Text(text) => {
                text.iter_mut().zip(&mut values).for_each(|(letter, rank)| *letter = ranked(&rank));
            }
            Cell::Absent | Cell::Table(_) => {}
        });
        input
    }

    pub(super) fn select(&self, is_wanted: impl Fn(&Slot) -> bool) -> Vec<usize> {
        (0..self.all.len()).filter(|&at| is_wanted(&self.all[at])).collect()
    }

    /// Slots that may stand for the same kind of thing: all numbers, all letters, the labels under
    /// one count, and each variable's own.
    pub(super) fn families(&self, guide: &Guide) -> Vec<Vec<usize>> {
        let labels = &guide.shape.labels;
        let vars = || guide.format.var_ids();
        let by_role =
            [SlotKind::Number, SlotKind::Letter].map(|role| self.select(|slot| slot.role == role));
        let counts = vars().filter(|&var| labels.iter().any(|label| label.count == var));
        let by_count = counts.map(|count| {
            self.select(|slot| {
                slot.role == SlotKind::Number
                    && labels.iter().any(|label| (label.var, label.count) == (slot.var, count))
            })
        });
        let by_var =
            vars().map(|var| self.select(|slot| slot.var == var && slot.role != SlotKind::Count));
        let mut families = Vec::new();
        for family in by_role.into_iter().chain(by_count).chain(by_var) {
            if family.len() > 1 && !families.contains(&family) {
                families.push(family);
            }
        }
        families
    }

    /// The members of `family` that share each value, by rising value.
    pub(super) fn classes(&self, family: &[usize]) -> Vec<Vec<usize>> {
        let mut classes: BTreeMap<&IBig, Vec<usize>> = BTreeMap::new();
        family.iter().for_each(|&at| classes.entry(&self.all[at].value).or_default().push(at));
        classes.into_values().collect()
    }
}
