//! The usual shapes of an input, for where the words give out and only the examples can tell.

use std::collections::BTreeMap;

use super::drafts::{Attempt, GUESS, KEPT, cheapest};
use super::reading::{MOST_COUNTS, Reading};
use super::sketch::{self, Case, Field, Part};
use super::{Chooser, Joining, Story, top_counts};
use crate::format::Kind;
use crate::statement::reader::formula::Term;

const WIDEST_ROW: usize = 10;
const MOST_GUESSES: usize = 5;

impl Chooser<'_> {
    /// Goes on from where the words gave out, by the examples alone.
    pub(super) fn guess(&self, mut drafts: Vec<Attempt>, finished: &mut Vec<Attempt>) {
        drafts.retain(|draft| !draft.takes_all() || draft.parts.is_empty());
        // Keeping what the words did say is worth something.
        let most_named = drafts.iter().map(named_fields).max().unwrap_or(0);
        drafts.iter_mut().for_each(|draft| draft.cost += 2 * (most_named - named_fields(draft)));
        drafts = cheapest(drafts);
        for _ in 0..MOST_GUESSES {
            let to_beat = finished.iter().map(Attempt::rank).min().unwrap_or(u32::MAX);
            let longer = drafts.iter().flat_map(|draft| self.with_one_guess(draft, to_beat));
            let (whole, open): (Vec<_>, Vec<_>) = longer.partition(Attempt::takes_all);
            drafts = cheapest(open);
            drafts.truncate(KEPT / 2);
            finished.extend(
                cheapest(whole).iter().chain(&drafts).flat_map(|draft| self.finished(draft)),
            );
        }
    }

    /// Trying a reading is costly, and a guess whose first line is not the example's never wins.
    pub(super) fn may_follow(&self, draft: &Attempt) -> impl Fn(&Reading) -> bool {
        let width = draft.next_width(&self.examples);
        let values = draft.values(&top_counts(&draft.parts), &self.examples).unwrap_or_default();
        let is_inside_line =
            width.is_none() && !draft.takes_all() && self.examples.iter().all(|it| it.shows_lines);
        let left = draft.left.first().map_or(f64::INFINITY, |&words| words as f64);
        move |reading| {
            let fits = |own: usize| {
                width.is_none_or(|next| own == next)
                    && reading.fewest_rows(&values) * own as f64 <= left
            };
            !(is_inside_line && reading.is_table()) && reading.width(&values).is_none_or(fits)
        }
    }

    fn with_one_guess(&self, draft: &Attempt, to_beat: u32) -> Vec<Attempt> {
        let counts = top_counts(&draft.parts);
        let lines = draft.lines_left(&self.examples);
        let tagged = counts.iter().filter_map(|rows| tagged(rows, &lines));
        let all = continuations(&counts, &self.story)
            .into_iter()
            .filter(self.may_follow(draft))
            .chain(tagged);
        let hopeful = all.filter(|reading| draft.best_rank_with(reading) <= to_beat);
        let longer =
            hopeful.filter_map(|reading| self.extended(draft, reading, None, Joining::After));
        longer.filter(|longer| draft.left.is_empty() || longer.left != draft.left).collect()
    }
}

fn named_fields(draft: &Attempt) -> u32 {
    sketch::fields(&draft.parts).iter().map(|placed| u32::from(placed.field.is_named)).sum()
}

/// A count, and so many values.
pub(super) fn own_counted(counts: &[Term], blank: &Field) -> Vec<Field> {
    let count = Field { name: format!("k{}", counts.len()), ..blank.clone() };
    let list = Field { count: Some(Term::name(&count.name)), ..blank.clone() };
    vec![count, list]
}

/// What each of `rows` rows may hold, if nothing is said of it.
pub(super) fn row_shapes(
    rows: &Term,
    counts: &[Term],
    blank: &Field,
    story: &Story,
) -> Vec<Reading> {
    let row = |cost, fields| Reading::rows(cost, rows, fields);
    let array = |count: &Term| Field { count: Some(count.clone()), ..blank.clone() };
    let mut shapes: Vec<_> =
        (1..=WIDEST_ROW).map(|width| row(1, vec![blank.clone(); width])).collect();
    for (at, count) in counts.iter().enumerate().take(MOST_COUNTS) {
        let word = Field { kind: Kind::Word, length: Some(count.clone()), ..blank.clone() };
        // A square example cannot tell, and the rows are mostly counted before the columns.
        let cost = u32::from(counts[..at].contains(rows));
        // Nor can it tell two rows of two values from a matrix, which the words would have named.
        shapes.extend([
            row(cost + if story.has_grid || count != rows { 0 } else { 2 }, vec![array(count)]),
            row(cost, vec![word]),
        ]);
    }
    shapes.push(row(0, own_counted(counts, blank)));
    shapes.push(row(3, [vec![blank.clone()], own_counted(counts, blank)].concat()));
    shapes.push(row(6, vec![Field { kind: Kind::Line, ..blank.clone() }]));
    shapes
}

/// Every usual way for an input to go on after the single numbers `counts`.
fn continuations(counts: &[Term], story: &Story) -> Vec<Reading> {
    let blank = Field::unnamed(Kind::Integer, 0..0);
    let blanks = |width| vec![blank.clone(); width];
    let array = |count: &Term| vec![Field { count: Some(count.clone()), ..blank.clone() }];
    let mut all: Vec<_> =
        (1..=WIDEST_ROW).map(|width| Reading::line(1 + width as u32, blanks(width))).collect();
    for count in counts.iter().take(MOST_COUNTS) {
        all.push(Reading::line(0, array(count)));
        all.extend([('-', 1), ('+', 1), ('*', 2)].map(|(sign, by)| {
            Reading::line(2, array(&count.clone().with(sign, Term::number(by))))
        }));
        all.extend(row_shapes(count, counts, &blank, story));
        all.extend([2, 3].map(|width| {
            Reading::rows(2, &count.clone().with('-', Term::number(1)), blanks(width))
        }));
        all.push(Reading::triangle(3, count, &blank));
    }
    all.push(Reading::line(9, vec![Field { kind: Kind::Line, ..blank.clone() }]));
    all.push(Reading::line(14, array(&Term::OPEN)));
    all.extend([2, 3].map(|width| Reading::rows(13, &Term::OPEN, blanks(width))));
    all.into_iter().map(|reading| reading.dearer(GUESS)).collect()
}

/// `rows` lines whose first value says how many more follow, as in the examples' `lines`.
pub(super) fn tagged(rows: &Term, lines: &[Vec<&str>]) -> Option<Reading> {
    let mut widths = BTreeMap::new();
    for line in lines {
        let (tag, values) = line.split_first()?;
        let is_plain = tag.chars().all(char::is_alphanumeric) && values.len() <= WIDEST_ROW;
        if !is_plain || *widths.entry(*tag).or_insert(values.len()) != values.len() {
            return None;
        }
    }
    let are_counts = widths.iter().all(|(tag, &width)| tag.parse() == Ok(width));
    let are_alike = widths.values().min() == widths.values().max();
    // Any lines can be told apart by their first values, if those all differ.
    let are_codes =
        widths.keys().filter_map(|tag| tag.parse().ok()).all(|tag: usize| tag <= widths.len());
    if widths.len() > WIDEST_ROW
        || !are_codes && widths.len() == lines.len()
        || are_alike
        || are_counts && widths.len() > 2
    {
        return None;
    }
    let is_number = widths.keys().all(|tag| tag.parse::<u8>().is_ok());
    let blank = Field::unnamed(Kind::Integer, 0..0);
    let cases = widths
        .into_iter()
        .filter(|&(_, width)| width > 0)
        .map(|(tag, width)| Case { value: Term::word(tag), fields: vec![blank.clone(); width] });
    let tag = Field { kind: if is_number { Kind::Integer } else { Kind::Word }, ..blank.clone() };
    Some(
        Reading { cost: GUESS + 1, parts: vec![Part::Tagged(tag, cases.collect())] }.repeated(rows),
    )
}
