//! Builds lines of words, with one space between each two.

use std::ops::Range;

use super::build::Attempt;
use super::ranges::LookAhead;
use super::recipe::{Size, Values};
use super::state::{Stuck, WhichRow};
use crate::format::MOST_INPUT_BYTES;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::Quantity;
use crate::format::analysis::rules::Demand;
use crate::format::expression::VarId;

/// The mean lengths of a line's words, where the constraints leave the choice.
const TYPICAL_LENGTHS: [usize; 5] = [2, 3, 4, 5, 7];
/// How often in a hundred a word is one that came before.
const REPEATED: usize = 30;

/// How many words a line gets, and how many letters they have.
struct Wording {
    words: usize,
    letters: usize,
    /// The least and the greatest length of any word.
    each: [usize; 2],
    /// Some word is at least so long, and some word at most so long.
    long: usize,
    short: usize,
}

impl Attempt<'_, '_> {
    /// Whether the constraints speak of the words of `var`.
    pub(super) fn has_words(&mut self, var: VarId) -> bool {
        let about_words = [Quantity::Words(var), Quantity::Longest(var), Quantity::Shortest(var)];
        about_words.into_iter().any(|quantity| !self.rules.bounds(quantity).is_empty())
            || self.demands(var, WhichRow::Here, |it| matches!(it, Demand::Spaced))
    }

    pub(super) fn sentence(
        &mut self,
        var: VarId,
        alphabet: &[char],
        redraw: usize,
    ) -> Result<Vec<char>, Stuck> {
        let solid: Vec<char> = alphabet.iter().copied().filter(|&letter| letter != ' ').collect();
        let Wording { words, mut letters, each: [least, most], long, short } =
            self.wording(var, solid.len() < alphabet.len(), redraw)?;
        let is_shaped = self.vars[var.0].shape.values == Values::Top || self.random.chance(15);
        let mut pool = Vec::new();
        let mut spans: Vec<Range<usize>> = Vec::with_capacity(words);
        for later in (0..words).rev() {
            let mut low = least.max(letters.saturating_sub(later.saturating_mul(most)));
            let mut high = most.min(letters - later * least);
            match spans.len() {
                0 if long > least => low = long.max(low).min(high),
                0 | 1 => high = short.min(high).max(low),
                _ => {}
            }
            let earlier = spans.get(self.random.below(spans.len())).cloned();
            let span = match earlier.filter(|earlier| (low..=high).contains(&earlier.len())) {
                Some(earlier) if self.random.chance(REPEATED) => earlier,
                _ => {
                    let mean = letters / (later + 1);
                    let length =
                        (least + self.random.below(2 * (mean - least) + 2)).clamp(low, high);
                    match is_shaped {
                        true => pool.extend(self.shaped_word(var, &solid, length, redraw)),
                        false => pool.extend((0..length).map(|_| self.random.pick(&solid))),
                    }
                    pool.len() - length..pool.len()
                }
            };
            letters -= span.len();
            spans.push(span);
        }
        self.random.shuffle(&mut spans);
        Ok(spans.into_iter().map(|span| &pool[span]).collect::<Vec<_>>().join(&' '))
    }

    fn wording(&mut self, var: VarId, has_spaces: bool, redraw: usize) -> Result<Wording, Stuck> {
        let quantities = [
            Quantity::Length(var),
            Quantity::Words(var),
            Quantity::Longest(var),
            Quantity::Shortest(var),
        ];
        let [length, words, longest, shortest] = quantities.map(|quantity| {
            self.written_range(quantity, &mut LookAhead::new(WhichRow::Here)).lengths()
        });
        let each @ [least, most] = [shortest.0.max(1), longest.1.max(1)];
        let long = longest.0.max(least);
        // Counting a space after each word, the last too, a line takes its length and 1.
        let fewest =
            length.0.saturating_add(1).div_ceil(most.saturating_add(1)).max(words.0).max(1);
        let fitting =
            length.1.saturating_add(1).saturating_sub(long - least) / least.saturating_add(1);
        let fitting = fitting.min(words.1).min(if has_spaces { usize::MAX } else { 1 });
        if fewest > fitting || long > most {
            return Err(Stuck::on(
                quantities.into_iter().flat_map(|it| self.tightest(it, WhichRow::Here)),
            ));
        }
        let typical = self.random.pick(&TYPICAL_LENGTHS).clamp(least, most);
        let is_largest = self.recipe.size == Size::Greatest && self.cap.is_none();
        let (count, wanted) = if words.1 == usize::MAX {
            let wanted = self.word_length(var, redraw)?;
            if wanted == 0 && words.0 == 0 {
                return Ok(Wording { words: 0, letters: 0, each, long, short: shortest.1 });
            }
            let enough = (wanted + 1).div_ceil(most.saturating_add(1));
            (((wanted + 1) / (typical + 1)).max(enough).clamp(fewest, fitting), wanted)
        } else {
            let top = self.completed_top(Quantity::Words(var), fewest, fitting);
            let count = self.draw_size(&fewest.into(), &top.into());
            let bytes = typical as f64 + 1.0;
            let count = self.fitted(count, &fewest.into(), |_, it| it.to_f64().value() * bytes)?;
            let count = usize::try_from(count).map_err(|_| Stuck::TooLarge)?;
            match is_largest && length.1 < usize::MAX {
                true => (count, self.word_length(var, redraw)?),
                false => (count, count.saturating_mul(typical + 1) - 1),
            }
        };
        let spaces = count - 1;
        let short = shortest.1.clamp(least, most);
        let letters = (wanted.min(length.1).max(length.0).saturating_sub(spaces))
            .min(spaces.saturating_mul(most).saturating_add(short))
            .max(spaces.saturating_mul(least).saturating_add(long));
        if letters as u64 > MOST_INPUT_BYTES {
            return Err(Stuck::TooLarge);
        }
        Ok(Wording { words: count, letters, each, long, short })
    }

    /// `most`, or the recipe's cap if that is less and leaves `fewest`.
    fn completed_top(&self, quantity: Quantity, fewest: usize, most: usize) -> usize {
        let range = Interval { low: Some(fewest.into()), high: Some(most.into()) };
        self.completed(quantity, range).lengths().1
    }
}
