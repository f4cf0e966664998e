//! The usual shapes of an input, for where the words give out and only the examples can tell.

use std::collections::BTreeMap;

use super::Story;
use super::drafts::GUESS;
use super::reading::{MOST_COUNTS, Reading};
use super::sketch::{Case, Field, Part};
use crate::format::Kind;
use crate::statement::reader::formula::Term;

const WIDEST_ROW: usize = 10;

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
pub(super) fn continuations(counts: &[Term], story: &Story) -> Vec<Reading> {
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
