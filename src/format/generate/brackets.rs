//! Builds texts whose brackets are well nested.

use super::build::Attempt;
use super::recipe::Order;
use super::state::{Stuck, WhichRow};
use crate::format::analysis::patterns::Quantity;
use crate::format::expression::VarId;
use crate::format::spelling::{BRACKETS, bracket_kind};

impl Attempt<'_, '_> {
    /// A balanced text of about `length` of the `letters`.
    pub(super) fn bracketed(
        &mut self,
        var: VarId,
        letters: &[char],
        length: usize,
    ) -> Result<Vec<char>, Stuck> {
        let has_both = |pair: &[char; 2]| pair.iter().all(|bracket| letters.contains(bracket));
        let kinds: Vec<[char; 2]> = BRACKETS.into_iter().filter(has_both).collect();
        let is_filler = |letter: &char| bracket_kind(*letter).is_none() && *letter != ' ';
        let fillers: Vec<char> = letters.iter().copied().filter(is_filler).collect();
        let (_, longest) = self.ends(Quantity::Length(var), WhichRow::Here, 0)?;
        let mut pairs = match (kinds.is_empty(), fillers.is_empty()) {
            (true, _) => 0,
            (_, true) if longest > length.into() => length.div_ceil(2),
            (_, true) => length / 2,
            _ => length * self.random.pick(&[2, 3, 4]) / 8,
        };
        let mut spare = if fillers.is_empty() { 0 } else { length - 2 * pairs };
        let order = self.vars[var.0].shape.order;
        let all = pairs;
        let random = &mut *self.random;
        let mut text = Vec::with_capacity(length + 1);
        let mut awaited = Vec::new();
        while pairs + awaited.len() + spare > 0 {
            if random.below(2 * pairs + awaited.len() + spare) < spare {
                text.push(random.pick(&fillers));
                spare -= 1;
                continue;
            }
            let wants_to_open = match order {
                Order::Sorted | Order::Nested => true,
                Order::Equal => false,
                Order::Periodic => awaited.len() < 2,
                Order::Halves => 2 * pairs > all,
                _ => random.below(2 * pairs + awaited.len()) < pairs,
            };
            if pairs > 0 && (wants_to_open || awaited.is_empty()) {
                let [opening, closing] = random.pick(&kinds);
                text.push(opening);
                awaited.push(closing);
                pairs -= 1;
            } else {
                text.extend(awaited.pop());
            }
        }
        if text.len() < length.min(1) {
            Err(Stuck::on(self.tightest(Quantity::Length(var), WhichRow::Here)))
        } else {
            Ok(text)
        }
    }
}
