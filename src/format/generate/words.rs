//! Builds words, characters and lines.

use std::cmp::Ordering;

use dashu_int::IBig;

use super::Stuck;
use super::build::Builder;
use super::columns::Shape;
use super::numbers::REDRAWS;
use super::plans;
use super::ranges::{self, Place, Search};
use super::rules::{Quantity, Restriction};
use crate::format::expression::{Comparison, Expr};
use crate::format::layout::{Kind, LoopId, VarId};
use crate::format::values::Cell;
use crate::text::words::blank_len;

/// How many characters of one range are used; `"a-ț"` need not mean hundreds of rare ones.
const MOST_OF_A_RANGE: usize = 128;

/// What the constraints allow a text to be.
pub(super) struct Vocabulary {
    pub(super) letters: Vec<char>,
    /// The whole words to choose from, if they are listed.
    choices: Option<Vec<Vec<char>>>,
}

impl<'a> Builder<'a, '_> {
    pub(super) fn vocabulary(&mut self, var: VarId, place: Place) -> Vocabulary {
        let (mut letters, mut choices): (Option<Vec<char>>, _) = (None, None);
        for restriction in self.rules.restrictions[var.0]
            .iter()
            .filter(|restriction| self.applies(restriction, place))
        {
            let (target, test) = (&restriction.target, &restriction.atom.test);
            let is_every_letter =
                target.character.as_ref().map(|at| at.as_shifted_index().is_some());
            match (listed_texts(test), is_every_letter, test) {
                (Some(listed), None, _) => choices = Some(listed),
                (Some(listed), Some(true), _) => letters = Some(listed.concat()),
                (_, None | Some(true), Expr::InClass(_, class)) => {
                    let all = || {
                        class
                            .0
                            .iter()
                            .flat_map(|range| range.clone().take(MOST_OF_A_RANGE))
                            .collect()
                    };
                    letters.get_or_insert_with(all).retain(|&letter| class.contains(letter));
                }
                _ => {}
            }
        }
        let (name, kind) = (&self.format[var].name, self.format[var].kind);
        let mut letters = letters.unwrap_or_else(|| {
            let space = if kind == Kind::Line { " " } else { "" };
            if choices.is_none() && place == Place::Here {
                self.assumed.insert(Quantity::Value(var), format!("{name} in \"a-z{space}\""));
            }
            ('a'..='z').chain(space.chars()).collect()
        });
        let is_blank = |letter: char| {
            letter.is_control() || blank_len(letter.encode_utf8(&mut [0; 4]).as_bytes()) > 0
        };
        letters.retain(|&letter| !is_blank(letter) || letter == ' ' && kind == Kind::Line);
        Vocabulary { letters, choices }
    }

    /// How many different values `var` can have, if that is few enough to matter.
    pub(super) fn different_words(&mut self, var: VarId, search: &mut Search) -> Option<IBig> {
        let Vocabulary { letters, choices } = self.vocabulary(var, Place::Anywhere);
        let lengths = match self.format[var].kind {
            Kind::Char => (IBig::ONE, IBig::ONE),
            _ => ranges::scaled_ends(&self.possible(Quantity::Length(var), search), 0)?,
        };
        let (shortest, longest) = (
            usize::try_from(lengths.0).ok()?,
            usize::try_from(lengths.1).ok().filter(|&length| length < 40)?,
        );
        let all: IBig =
            (shortest..=longest).map(|length| IBig::from(letters.len()).pow(length)).sum();
        Some(choices.map_or(all, |choices| choices.len().into()))
    }

    /// Gives `var` a value, and returns its length.
    pub(super) fn text(&mut self, var: VarId) -> Result<usize, Stuck> {
        let vocabulary = self.vocabulary(var, Place::Here);
        let structures = self.structures(var, 1);
        let may_repeat = |order| matches!(order, Comparison::AtMost | Comparison::AtLeast);
        let distinct = structures
            .into_iter()
            .find(|own| own.columns.len() == 1 && !plans::ordering(own).is_some_and(may_repeat));
        let mut culprit = None;
        // The last of a few different words takes many draws to find.
        for redraw in
            0..REDRAWS + if distinct.is_some() { 20 * self.words_seen[var.0].len() } else { 0 }
        {
            let word = match &vocabulary.choices {
                Some(choices) if redraw > 0 => choices[self.random.below(choices.len())].clone(),
                Some(choices) => {
                    choices[self.samplers[var.0].index(choices.len(), self.random)].clone()
                }
                None => self.word(var, &vocabulary.letters, redraw)?,
            };
            let length = word.len();
            self.values_made += 1;
            *self.cell_mut(var) = Cell::Text(word.clone());
            culprit = match self.broken_restriction(var) {
                Some(broken) => broken.atom.constraint,
                None if distinct.is_some() && !self.words_seen[var.0].insert(word) => {
                    distinct.and_then(|own| own.constraint)
                }
                None => {
                    self.repair_counts(None, Some(var));
                    return Ok(length);
                }
            };
            if self.values_made > 1 << 26 || redraw > 3 && length > 1000 {
                break;
            }
        }
        Err(Stuck::on([culprit]))
    }

    fn word(&mut self, var: VarId, letters: &[char], redraw: usize) -> Result<Vec<char>, Stuck> {
        *self.cell_mut(var) = Cell::Absent;
        let classes = || {
            Stuck::on(
                self.rules.restrictions[var.0]
                    .iter()
                    .map(|restriction| restriction.atom.constraint),
            )
        };
        let solid = letters.iter().copied().find(|&letter| letter != ' ').ok_or_else(classes)?;
        let length = match self.format[var].kind {
            Kind::Char => IBig::ONE,
            _ => {
                let (low, high) = self.ends(Quantity::Length(var), Place::Here, 0)?;
                let mut length = self.draw_size(&low, &high);
                if redraw > 0 {
                    // Other lengths have other words, and the other parity.
                    let step = IBig::from(self.random.below(2 + redraw.min(40)));
                    length = if &length + &step <= high {
                        length + step
                    } else {
                        (length - step).max(low.clone())
                    };
                }
                self.fitted(length, &low, |_, length| length.to_f64().value())?
            }
        };
        let length = usize::try_from(length).map_err(|_| Stuck::TooLarge)?;
        let shape = if redraw == 0 && !self.random.chance(15) {
            self.shapes[var.0]
        } else {
            Shape::any(self.random)
        };
        let common = self.samplers[var.0].common_letter(self.shapes[var.0].order, letters.len());
        let mut word: Vec<char> = match length {
            _ if redraw > 3 => (0..length).map(|_| self.random.pick(letters)).collect(),
            // Single letters take their shape from their column, not from themselves.
            1 => vec![letters[self.samplers[var.0].index(letters.len(), self.random)]],
            _ if let (Some((common, share)), 0) = (common, redraw) => (0..length)
                .map(|_| match self.random.chance(share) {
                    true => letters[common],
                    false => self.random.pick(letters),
                })
                .collect(),
            _ => {
                let places = shape.column(length, self.random, &|sampler, random| {
                    Some(sampler.index(letters.len(), random))
                });
                places.into_iter().flatten().map(|place| letters[place]).collect()
            }
        };
        if letters.contains(&' ') {
            let gaps = self.random.pick(&[0, 15, 30]);
            word.iter_mut().filter(|_| self.random.chance(gaps)).for_each(|letter| *letter = ' ');
            // A line does not keep the spaces at its ends.
            let last = length.saturating_sub(1);
            word.iter_mut()
                .enumerate()
                .filter(|(at, letter)| [0, last].contains(at) && **letter == ' ')
                .for_each(|(_, end)| *end = solid);
        }
        Ok(self.spelt_out(var, word, letters))
    }

    /// Lays `word` down a letter at a time, swapping each that a constraint on letters refuses.
    fn spelt_out(&mut self, var: VarId, word: Vec<char>, letters: &[char]) -> Vec<char> {
        let on_letters = self.rules.restrictions[var.0]
            .iter()
            .filter(|restriction| restriction.target.character.is_some());
        let on_letters: Vec<&Restriction> = on_letters.collect();
        if on_letters.is_empty() {
            return word;
        }
        let mut spares: Vec<char> = on_letters
            .iter()
            .flat_map(|restriction| mentioned_letters(&restriction.atom.test))
            .collect();
        spares.splice(..0, letters.iter().copied());
        *self.cell_mut(var) = Cell::Text(Vec::new());
        for (at, wanted) in word.into_iter().enumerate() {
            let start = self.random.below(letters.len());
            for letter in
                [wanted].into_iter().chain(spares[start..].iter().chain(&spares[..start]).copied())
            {
                if let Cell::Text(so_far) = self.cell_mut(var) {
                    so_far.truncate(at);
                    so_far.push(letter);
                }
                if !on_letters.iter().any(|restriction| self.letter_breaks(restriction, at)) {
                    break;
                }
            }
        }
        if let Cell::Text(word) = std::mem::take(self.cell_mut(var)) { word } else { Vec::new() }
    }

    fn letter_breaks(&mut self, restriction: &'a Restriction, at: usize) -> bool {
        let Some(place) = restriction.target.character.as_deref() else { return false };
        if let Some((index, offset)) = place.as_shifted_index() {
            self.cursor.indices[index.0] = at as i64 + 1 - offset;
        }
        self.evaluator().subscript(place) == Ok(at) && self.breaks(restriction)
    }

    /// Puts the text columns of a finished loop in the order that they must have.
    pub(super) fn sort_words(&mut self, repeat: LoopId) {
        for var in self.format.columns(repeat).filter(|&var| self.format[var].kind.is_text()) {
            let Some(order) = self.structures(var, 1).into_iter().find_map(plans::ordering) else {
                continue;
            };
            let (slot, table) = (
                self.format[var].slot,
                self.cursor.table_mut(self.format, &mut self.input, repeat),
            );
            let cells = table.cells.iter_mut().skip(slot).step_by(table.width);
            let mut places: Vec<_> = cells
                .filter_map(|cell| if let Cell::Text(word) = cell { Some(word) } else { None })
                .collect();
            let mut words: Vec<Vec<char>> =
                places.iter_mut().map(|word| std::mem::take(*word)).collect();
            words.sort_unstable_by(
                |a, b| {
                    if order.holds(Ordering::Less) { a.cmp(b) } else { b.cmp(a) }
                },
            );
            places.into_iter().zip(words).for_each(|(place, word)| *place = word);
        }
    }
}

/// The texts of `s in {"a", "b"}` or `s == "a"`.
fn listed_texts(test: &Expr) -> Option<Vec<Vec<char>>> {
    let members = match test {
        Expr::InSet(_, members) => members,
        Expr::Compare(Comparison::Equal, pair) => &pair[1..],
        _ => return None,
    };
    members
        .iter()
        .map(|member| if let Expr::Text(text) = member { Some(text.clone()) } else { None })
        .collect()
}

/// The letters that `expr` spells out, with the start of each range.
pub(super) fn mentioned_letters(expr: &Expr) -> Vec<char> {
    let letters = |part: &Expr| match part {
        Expr::Text(text) => text.clone(),
        Expr::InClass(_, class) => {
            class.0.iter().flat_map(|range| range.clone().take(26)).collect()
        }
        _ => vec![],
    };
    expr.descendants().into_iter().flat_map(letters).collect()
}
