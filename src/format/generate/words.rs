//! Builds words, characters and lines.

use std::cmp::Ordering;

use dashu_int::IBig;

use super::build::Attempt;
use super::columns::ColumnShape;
use super::numbers::{REDRAWS, SHAPED_REDRAWS};
use super::recipe::Values;
use super::state::{Counted, Stuck, WhichRow};
use super::vocabulary::mentioned_letters;
use crate::format::analysis::facts::Structure;
use crate::format::analysis::patterns::{self, Quantity};
use crate::format::analysis::rules::{Demand, Restriction};
use crate::format::expression::{AggregateKind, LoopId, VarId};
use crate::format::layout::Kind;
use crate::format::spelling;
use crate::format::values::Cell;

/// A word that fails once the attempt has made this many values is not drawn again.
const MOST_VALUES: u64 = 1 << 26;
/// A longer word is too costly to draw more than a few times.
const LONG_WORD: usize = 1000;
/// On average, in a square grid.
const MARKS_OF_A_KIND: usize = 3;

impl<'a> Attempt<'a, '_> {
    /// Gives `var` a value, and returns its length.
    pub(super) fn text(&mut self, var: VarId) -> Result<usize, Stuck> {
        let vocabulary = self.vocabulary(var, WhichRow::Here);
        let structures = self.structures(var, 1);
        let distinct =
            structures.into_iter().find(|own| own.columns.len() == 1 && own.forbids_repeats());
        let mut culprit = None;
        // The last of a few different words takes many draws to find.
        let extra = if distinct.is_some() { 20 * self.vars[var.0].words_seen.len() } else { 0 };
        for redraw in 0..REDRAWS + extra {
            let word = match &vocabulary.choices {
                Some(choices) if redraw > 0 => choices[self.random.below(choices.len())].clone(),
                Some(choices) => {
                    choices[self.vars[var.0].sampler.index(choices.len(), self.random)].clone()
                }
                None => self.word(var, &vocabulary.letters, redraw)?,
            };
            let length = word.len();
            self.values_made += 1;
            self.set(var, Cell::Text(word.clone()));
            culprit = match self.broken_restriction(var) {
                Some(broken) => broken.atom.constraint,
                None if distinct.is_some() && !self.vars[var.0].words_seen.insert(word) => {
                    distinct.and_then(|own| own.constraint)
                }
                None => {
                    self.repair_counts(Counted::Letters(var));
                    return Ok(length);
                }
            };
            if self.values_made > MOST_VALUES || redraw > SHAPED_REDRAWS && length > LONG_WORD {
                break;
            }
        }
        Err(Stuck::on([culprit]))
    }

    fn word(&mut self, var: VarId, letters: &[char], redraw: usize) -> Result<Vec<char>, Stuck> {
        self.set(var, Cell::Absent);
        let Some(&solid) = letters.iter().find(|&&letter| letter != ' ') else {
            let restrictions = self.rules.restrictions[var.0].iter();
            return Err(Stuck::on(restrictions.map(|restriction| restriction.atom.constraint)));
        };
        let is_palindrome =
            self.demands(var, WhichRow::Here, |it| matches!(it, Demand::Palindrome));
        if self.has_words(var) {
            let mut line = self.sentence(var, letters, redraw)?;
            if is_palindrome {
                spelling::mirror(&mut line);
            }
            return Ok(line);
        }
        let length = self.word_length(var, redraw)?;
        if self.demands(var, WhichRow::Here, |it| matches!(it, Demand::Balanced)) {
            return self.bracketed(var, letters, length);
        }
        let mut word = self.shaped_word(var, letters, length, redraw);
        if letters.contains(&' ') {
            let gaps = self.random.pick(&[0, 15, 30]);
            for (at, letter) in word.iter_mut().enumerate() {
                if self.random.chance(gaps) {
                    *letter = ' ';
                }
                // A line does not keep the spaces at its ends.
                if *letter == ' ' && (at == 0 || at + 1 == length) {
                    *letter = solid;
                }
            }
        }
        let mut word = self.spelt_out(var, word, letters);
        if is_palindrome {
            spelling::mirror(&mut word);
        }
        Ok(word)
    }

    pub(super) fn word_length(&mut self, var: VarId, redraw: usize) -> Result<usize, Stuck> {
        if self.format[var].kind == Kind::Char {
            return Ok(1);
        }
        let (low, high) = self.ends(Quantity::Length(var), WhichRow::Here, 0)?;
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
        let length = self.fitted(length, &low, |_, length| length.to_f64().value())?;
        usize::try_from(length).map_err(|_| Stuck::TooLarge)
    }

    pub(super) fn shaped_word(
        &mut self,
        var: VarId,
        letters: &[char],
        length: usize,
        redraw: usize,
    ) -> Vec<char> {
        if redraw == 0 && self.vars[var.0].shape.values == Values::Rare {
            return self.mostly_one_letter(var, letters, length);
        }
        let own = &mut self.vars[var.0];
        let random = &mut *self.random;
        let shape =
            if redraw == 0 && !random.chance(15) { own.shape } else { ColumnShape::any(random) };
        if redraw > SHAPED_REDRAWS {
            return (0..length).map(|_| random.pick(letters)).collect();
        }
        if length == 1 {
            // Single letters take their shape from their column, not from themselves.
            return vec![letters[own.sampler.index(letters.len(), random)]];
        }
        if redraw == 0
            && let Some((common, share)) = own.sampler.common_letter(own.shape.order, letters.len())
        {
            let letter =
                |_| if random.chance(share) { letters[common] } else { random.pick(letters) };
            return (0..length).map(letter).collect();
        }
        let places = shape
            .column(length, random, &|sampler, random| Some(sampler.index(letters.len(), random)));
        places.into_iter().flatten().map(|place| letters[place]).collect()
    }

    /// A letter that the format counts marks special places, such as a maze's exits, and so comes
    /// only a few times however large the grid is.
    fn mostly_one_letter(&mut self, var: VarId, letters: &[char], length: usize) -> Vec<char> {
        let counts = self
            .rules
            .atoms
            .iter()
            .filter_map(|atom| patterns::as_aggregate_bound(&atom.test, AggregateKind::Count));
        let counted: Vec<char> =
            counts.flat_map(|(over, ..)| mentioned_letters(&over.arguments[0])).collect();
        let (mut marks, mut ground): (Vec<char>, Vec<char>) =
            letters.iter().partition(|letter| counted.contains(letter));
        if ground.is_empty() {
            ground = std::mem::take(&mut marks);
        }
        let rows = if self.format[var].scope.is_empty() { 1 } else { length };
        let room_of_a_mark = (rows * length / MARKS_OF_A_KIND).max(4 * marks.len());
        let sampler = &self.vars[var.0].sampler;
        let letter = |_| match marks.get(self.random.below(room_of_a_mark.max(1))) {
            Some(&mark) => mark,
            None => ground[sampler.rare_index(ground.len(), self.random)],
        };
        (0..length).map(letter).collect()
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
        self.set(var, Cell::Text(Vec::new()));
        for (at, wanted) in word.into_iter().enumerate() {
            let start = self.random.below(letters.len());
            let turned = spares[start..].iter().chain(&spares[..start]);
            for letter in [wanted].into_iter().chain(turned.copied()) {
                self.edit(var, |cell| {
                    if let Cell::Text(so_far) = cell {
                        so_far.truncate(at);
                        so_far.push(letter);
                    }
                });
                if !on_letters.iter().any(|restriction| self.letter_breaks(restriction, at)) {
                    break;
                }
            }
        }
        if let Cell::Text(word) = self.edit(var, std::mem::take) { word } else { Vec::new() }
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
            let Some(order) = self.structures(var, 1).into_iter().find_map(Structure::ordering)
            else {
                continue;
            };
            let slot = self.format[var].slot;
            let table = self.cursor.table_mut(self.format, &mut self.input, repeat);
            let (rows, mut words): (Vec<_>, Vec<_>) = (0..table.rows())
                .filter_map(|row| match table.unpacked_mut(row, slot)? {
                    Cell::Text(word) => Some((row, std::mem::take(word))),
                    _ => None,
                })
                .unzip();
            words.sort_unstable();
            if !order.holds(Ordering::Less) {
                words.reverse();
            }
            rows.into_iter()
                .zip(words)
                .for_each(|(row, word)| table.set(row, slot, Cell::Text(word)));
        }
    }
}
