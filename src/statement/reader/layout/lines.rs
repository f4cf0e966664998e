//! Breaks a layout's lines where the examples do. A program that reads a line at a time is known to
//! work only on those.

use super::drafts::{Attempt, Sample, Share};
use super::sketch::{Field, Part};
use crate::statement::reader::formula::Term;

/// `draft` with the examples' line breaks, if moving them is all that it takes.
pub(super) fn as_in_examples(draft: &Attempt, examples: &[Sample]) -> Option<Attempt> {
    let with = |parts: Vec<Part>, share| {
        Attempt { parts, ..draft.clone() }.borne_out(examples, share).filter(|it| !it.is_skewed)
    };
    let mut pieces = &one_field_a_line(&draft.parts)[..];
    let mut done = Vec::new();
    while !pieces.is_empty() {
        let mut starts =
            (1..=pieces.len()).map_while(|length| Some((length, joined(&pieces[..length])?)));
        let (length, longer) = starts.find_map(|(length, ways)| {
            let mut longer = ways.into_iter().map(|way| [&done[..], &way].concat());
            Some((length, longer.find(|parts| with(parts.clone(), Share::Start).is_some())?))
        })?;
        (pieces, done) = (&pieces[length..], longer);
    }
    with(done, Share::Whole)
}

/// Each with the quotes that come before it.
fn one_field_a_line(parts: &[Part]) -> Vec<Vec<Part>> {
    let apart = parts.iter().flat_map(|part| match part {
        Part::Line(fields) => fields.iter().map(|field| Part::Line(vec![field.clone()])).collect(),
        other => vec![other.clone()],
    });
    let apart: Vec<Part> = apart.collect();
    apart.split_inclusive(|part| !matches!(part, Part::Quote(_))).map(<[_]>::to_vec).collect()
}

/// The ways to write `pieces` as one line, or as the rows of one array.
fn joined(pieces: &[Vec<Part>]) -> Option<Vec<Vec<Part>>> {
    let (quotes, parts): (Vec<_>, Vec<_>) =
        pieces.concat().into_iter().partition(|it| matches!(it, Part::Quote(_)));
    let fields: Vec<Field> = parts.iter().flat_map(Part::own_fields).cloned().collect();
    let ways = match (&parts[..], &fields[..]) {
        ([part], [array]) => [part.clone()].into_iter().chain(in_rows(array)).collect(),
        ([part], _) => [part.clone()].into_iter().chain(in_one_line(part)).collect(),
        _ if parts.len() == fields.len() => vec![Part::Line(fields)],
        _ => return None,
    };
    Some(ways.into_iter().map(|way| [&quotes[..], &[way]].concat()).collect())
}

/// Rows of one number each as an array.
fn in_one_line(rows: &Part) -> Option<Part> {
    let Part::Repeat { head, body, .. } = rows else { return None };
    let [Part::Line(row)] = &body[..] else { return None };
    let [value] = &row[..] else { return None };
    value
        .is_single_integer()
        .then(|| Part::Line(vec![Field { count: Some(head.clone()), ..value.clone() }]))
}

/// `a[n * m]` as a matrix, and `a[n]` with a value to a line.
fn in_rows(array: &Field) -> Option<Part> {
    let (head, count) = match array.count.clone().filter(|count| *count != Term::OPEN)? {
        Term::Binary(rows, '*', columns) if !rows.is_constant() => (*rows, Some(*columns)),
        Term::Binary(side, '^', two) if *two == Term::number(2) => ((*side).clone(), Some(*side)),
        rows => (rows, None),
    };
    let body = vec![Part::Line(vec![Field { count, ..array.clone() }])];
    Some(Part::Repeat { head, is_numbered: false, body })
}
