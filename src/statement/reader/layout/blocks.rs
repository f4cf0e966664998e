//! Layouts whose lines come again for each test, or for each of some things.

use super::drafts::{Attempt, GUESS, Share};
use super::reading::MOST_COUNTS;
use super::sketch::{self, Part};
use super::{Chooser, top_counts};
use crate::statement::reader::formula::Term;

impl Chooser<'_> {
    /// The ways in which `draft` takes the examples whole: as it is, or as one of several blocks.
    pub(super) fn finished(&self, draft: &Attempt) -> Vec<Attempt> {
        let nested = self.as_one_block(draft);
        let is_whole = draft.takes_all() && !sketch::fields(&draft.parts).is_empty();
        let penalty = if nested.is_some() && self.is_about_tests { 3 } else { 0 };
        let mut plain = is_whole.then(|| Attempt { cost: draft.cost + penalty, ..draft.clone() });
        if let Some(plain) = plain.as_mut().filter(|it| self.ends_in_anything(it)) {
            plain.cost += 2 * GUESS;
            plain.doubts.push(self.whole_quote.clone());
        }
        plain.into_iter().chain(nested).chain(self.as_fixed_tests(draft)).collect()
    }

    /// Values to the end of the file fit any example, so only its lines or the words bear them out.
    fn ends_in_anything(&self, draft: &Attempt) -> bool {
        let [.., last] = sketch::fields(&draft.parts)[..] else { return false };
        draft.is_skewed && last.is_open() && last.field.end.is_none() && !self.may_run_on
    }

    /// All of `draft`, as many times as the words say: "fișierul conține trei teste".
    fn as_fixed_tests(&self, draft: &Attempt) -> Option<Attempt> {
        let head = Term::number(self.fixed_tests?);
        let parts = vec![Part::Repeat { head, is_numbered: false, body: draft.parts.clone() }];
        Attempt { parts, ..draft.clone() }.borne_out(&self.examples, Share::Whole)
    }

    /// `draft` with all but its start repeated, as many times as that start says.
    fn as_one_block(&self, draft: &Attempt) -> Option<Attempt> {
        let announced = draft.test_start.filter(|_| self.is_about_tests);
        let first_line = draft.parts.iter().position(|part| matches!(part, Part::Line(_)));
        let starts = announced.into_iter().chain(first_line.map(|at| at + 1));
        let blocks = starts.filter(|&start| start < draft.parts.len()).filter_map(|start| {
            let mut counts = top_counts(&draft.parts[..start]);
            counts.sort_by_key(|count| !self.story.counts_tests(count));
            // Where no words speak of blocks, only the latest number is worth a try.
            counts.truncate(if self.is_about_tests { MOST_COUNTS } else { 1 });
            counts.into_iter().find_map(|head| self.repeated_from(draft, start, head))
        });
        blocks.min_by_key(|block| block.is_skewed)
    }

    fn repeated_from(&self, draft: &Attempt, start: usize, head: Term) -> Option<Attempt> {
        let mut nested = draft.clone();
        let body = nested.parts.split_off(start);
        if sketch::fields(&body)
            .iter()
            .flat_map(|placed| [placed.field.count.as_ref(), placed.rows])
            .flatten()
            .any(|count| count.leaves().contains(&head))
        {
            return None;
        }
        nested.parts.push(Part::Repeat { head, is_numbered: false, body });
        if self.is_about_tests {
            nested.cost += u32::from(draft.test_start != Some(start));
        } else {
            nested.cost += 2 * GUESS;
            nested.doubts.push(self.whole_quote.clone());
        }
        nested.borne_out(&self.examples, Share::Whole)
    }
}
