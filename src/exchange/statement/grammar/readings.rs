//! The ways in which one segment can be read, each with a cost: how far it strays from the words.

use super::mentions::Content;
use super::segments::{Place, Segment};
use super::sketch::{Field, Part};
use super::tokens::{Token, find, has};
use crate::format::Kind;

/// From this cost on, a reading rests on the examples and not on the words.
pub(super) const GUESS: u32 = 4;
const MOST_COUNTS: usize = 4;
const WIDEST_ROW: usize = 10;

pub(super) type Reading = (u32, Vec<Part>);

fn repeated(head: &str, fields: Vec<Field>) -> Vec<Part> {
    vec![Part::Repeat { head: head.to_owned(), body: vec![Part::Line(fields)] }]
}

/// `counts` are the single numbers before it, the latest first.
pub(super) fn of_segment(
    segment: &Segment,
    content: &Content,
    tokens: &[Token],
    counts: &[String],
) -> Vec<Reading> {
    let words = &tokens[segment.span.clone()];
    let blank = Field::unnamed(Kind::Integer, segment.span.clone());
    if content.mentions.is_empty() {
        return without_mentions(segment, words, counts, &blank);
    }
    let mut readings = Vec::new();
    for (cost, fields) in field_choices(content, words) {
        let whole =
            |fields: Vec<Field>| if fields.is_empty() { vec![] } else { vec![Part::Line(fields)] };
        let (mut own, mut rows) = (fields.clone(), None);
        if let Some((first, count)) =
            content.group.as_ref().filter(|(first, _)| *first < fields.len())
        {
            rows = Some(repeated(count, own.split_off(*first)));
        }
        let once: Vec<Part> = whole(own).into_iter().chain(rows.into_iter().flatten()).collect();
        match &segment.place {
            Place::Rows(count) if !count.is_empty() => {
                readings
                    .push((cost, vec![Part::Repeat { head: count.clone(), body: once.clone() }]));
                // "Pe următoarele n linii, cele n numere" says n twice.
                let says_it_twice = content.group.is_some()
                    || fields.iter().any(|field| field.count.as_ref() == Some(count));
                readings.push((cost + if says_it_twice { 1 } else { GUESS }, once));
            }
            Place::Rows(_) => {
                let says_how_many =
                    content.group.is_some() || fields.iter().any(|field| field.count.is_some());
                let to_the_end = if counts.is_empty() { 0 } else { 3 };
                readings.push((
                    cost + to_the_end,
                    vec![Part::Repeat { head: String::new(), body: once.clone() }],
                ));
                readings.extend(counts.iter().take(MOST_COUNTS).map(|count| {
                    (cost + 2, vec![Part::Repeat { head: count.clone(), body: once.clone() }])
                }));
                readings.push((cost + if says_how_many { 0 } else { GUESS }, once));
            }
            _ => readings.push((cost, once)),
        }
    }
    let is_sure = content
        .mentions
        .iter()
        .any(|mention| mention.field.is_named || mention.field.count.is_some());
    let others = without_mentions(segment, words, counts, &blank).into_iter();
    readings
        .extend(others.map(|(cost, parts)| (cost + if is_sure { 2 * GUESS } else { 2 }, parts)));
    readings
}

/// The mentions with and without the doubtful ones, and with letters apart or run into a word.
fn field_choices(content: &Content, words: &[Token]) -> Vec<(u32, Vec<Field>)> {
    let mut choices = vec![(0, Vec::new())];
    let is_unspaced = has(words, "nesepar*|nedespart*")
        || has(words, "fara spati*")
        || has(words, "nu sunt? separate");
    for mention in content.mentions.iter().take(2 * WIDEST_ROW) {
        let field = &mention.field;
        let as_word =
            Field { kind: Kind::Word, count: None, length: field.count.clone(), ..field.clone() };
        let mut options = vec![(u32::from(mention.is_doubtful), Some(field.clone()))];
        match field.kind {
            Kind::Char if field.count.is_some() => options.insert(0, (0, Some(as_word))),
            Kind::Integer if field.count.is_some() => {
                options.push((if is_unspaced { 0 } else { 2 }, Some(as_word)))
            }
            _ => {}
        }
        options.push((
            if mention.is_doubtful {
                0
            } else if field.is_named {
                GUESS + 1
            } else {
                3
            },
            None,
        ));
        let extended = |(cost, fields): &(u32, Vec<Field>)| {
            let with = |(more, field): &(u32, Option<Field>)| {
                (cost + more, fields.iter().chain(field).cloned().collect())
            };
            options.iter().map(with).collect::<Vec<_>>()
        };
        choices = choices.iter().flat_map(extended).collect();
        choices.sort_by_key(|(cost, _)| *cost);
        choices.truncate(8);
    }
    choices.retain(|(_, fields)| !fields.is_empty());
    choices
}

/// For words such as "elementele matricei", which leave the shape to the counts before them.
fn without_mentions(
    segment: &Segment,
    words: &[Token],
    counts: &[String],
    blank: &Field,
) -> Vec<Reading> {
    let (is_matrix, is_list) = (
        has(words, "matric*|tablou*|caroiaj*|hart*|tabl*"),
        has(words, "element*|numer*|valori*|termeni*|sir*|vector*"),
    );
    let is_plural = is_list
        || words
            .iter()
            .take(12)
            .any(|word| word.key.len() > 6 && word.key.ends_with("le") && !word.is("urmatoarele"));
    let array = |count: &str| vec![Field { count: Some(count.to_owned()), ..blank.clone() }];
    let mut readings = vec![(if segment.place == Place::Next { 0 } else { 2 }, vec![])];
    let recent = &counts[..counts.len().min(MOST_COUNTS)];
    match &segment.place {
        Place::Rows(rows) if !rows.is_empty() => {
            readings[0].0 = GUESS;
            let supported = if is_matrix { 1 } else { GUESS };
            readings.extend(
                recent.iter().map(|count| {
                    (supported + u32::from(count == rows), repeated(rows, array(count)))
                }),
            );
            // Edges, points and intervals are pairs, and "câte un…" is one value.
            let width = if has(words, "muchi*|coordonat*|pozit*|interval*|arce*") {
                Some(2)
            } else {
                has(words, "cate un|o|unul|una").then_some(1)
            };
            readings.extend(width.map(|width| (3, repeated(rows, vec![blank.clone(); width]))));
            readings.extend(
                row_shapes(rows, counts, blank)
                    .into_iter()
                    .map(|(cost, parts)| (GUESS + cost, parts)),
            );
            readings.push((
                if has(words, "triunghi*") { 2 } else { 2 * GUESS },
                repeated(&format!("{rows} as i"), array("i")),
            ));
            return readings;
        }
        _ if has(words, "sirul dat") || has(words, "primul|doilea sir") => {
            readings.push((3, vec![Part::Line(vec![Field { kind: Kind::Line, ..blank.clone() }])]))
        }
        Place::Line(_) => readings
            .extend((1..=4).map(|width| (GUESS, vec![Part::Line(vec![blank.clone(); width])]))),
        _ => {}
    }
    if is_plural {
        readings.extend(recent.iter().map(|count| (2, vec![Part::Line(array(count))])));
        let ends_at = find(words, &["incheie|termina|opreste|pana|urmate|terminat*"]);
        let end =
            ends_at.and_then(|at| words[at..].iter().take(9).find(|word| word.is("0|zero|1")));
        let until = |end: &Token| Field {
            end: Some(if end.is("1") { "-1" } else { "0" }.to_owned()),
            ..array("").remove(0)
        };
        readings.extend(end.map(|end| (0, vec![Part::Line(vec![until(end)])])));
        readings.push((if counts.is_empty() { 2 } else { 3 * GUESS }, vec![Part::Line(array(""))]));
    }
    if is_matrix {
        // The rows are named before the columns.
        let shapes =
            (0..recent.len()).flat_map(|rows| (0..=rows).map(move |columns| (rows, columns)));
        readings.extend(shapes.map(|(rows, columns)| {
            (1 + u32::from(rows == columns), repeated(&recent[rows], array(&recent[columns])))
        }));
    }
    readings
}

/// What each of `rows` rows may hold, if nothing is said of it.
fn row_shapes(rows: &str, counts: &[String], blank: &Field) -> Vec<Reading> {
    let mut shapes: Vec<Reading> =
        (1..=WIDEST_ROW).map(|width| (1, repeated(rows, vec![blank.clone(); width]))).collect();
    for count in counts.iter().take(MOST_COUNTS) {
        shapes
            .push((0, repeated(rows, vec![Field { count: Some(count.clone()), ..blank.clone() }])));
        shapes.push((
            0,
            repeated(
                rows,
                vec![Field { kind: Kind::Word, length: Some(count.clone()), ..blank.clone() }],
            ),
        ));
    }
    let own_count = format!("k{}", counts.len());
    let list = [
        Field { name: own_count.clone(), ..blank.clone() },
        Field { count: Some(own_count), ..blank.clone() },
    ];
    shapes.push((0, repeated(rows, list.to_vec())));
    shapes.push((3, repeated(rows, [blank.clone()].into_iter().chain(list).collect())));
    shapes.push((6, repeated(rows, vec![Field { kind: Kind::Line, ..blank.clone() }])));
    shapes
}

/// Every usual way for an input to go on, for where the words give out.
pub(super) fn guesses(counts: &[String]) -> Vec<Reading> {
    let blank = Field::unnamed(Kind::Integer, 0..0);
    let array =
        |count: String| vec![Part::Line(vec![Field { count: Some(count), ..blank.clone() }])];
    let mut all: Vec<Reading> = (1..=WIDEST_ROW)
        .map(|width| (1 + width as u32, vec![Part::Line(vec![blank.clone(); width])]))
        .collect();
    for count in counts.iter().take(MOST_COUNTS) {
        all.push((0, array(count.clone())));
        all.extend([" - 1", " + 1", " * 2"].map(|change| (2, array(format!("{count}{change}")))));
        all.extend(row_shapes(count, counts, &blank));
        all.extend(
            (2..=3).map(|width| (2, repeated(&format!("{count} - 1"), vec![blank.clone(); width]))),
        );
        all.push((
            3,
            repeated(
                &format!("{count} as i"),
                vec![Field { count: Some("i".to_owned()), ..blank.clone() }],
            ),
        ));
    }
    all.push((9, vec![Part::Line(vec![Field { kind: Kind::Line, ..blank.clone() }])]));
    all.push((14, array(String::new())));
    all.extend((2..=3).map(|width| (13, repeated("", vec![blank.clone(); width]))));
    all.into_iter().map(|(cost, parts)| (cost + GUESS, parts)).collect()
}

/// `rows` lines whose first value says how many more follow, as in the examples' `lines`.
pub(super) fn tagged(rows: &str, lines: &[Vec<&str>]) -> Option<Reading> {
    let mut widths: Vec<(&str, usize)> =
        lines.iter().map(|line| (line[0], line.len() - 1)).collect();
    widths.sort_unstable();
    widths.dedup();
    let is_consistent = widths.windows(2).all(|pair| pair[0].0 != pair[1].0)
        && widths.iter().any(|(_, width)| *width != widths[0].1);
    let is_plain = widths.len() <= WIDEST_ROW
        && widths
            .iter()
            .all(|(tag, width)| tag.chars().all(char::is_alphanumeric) && *width <= WIDEST_ROW);
    let is_number = widths.iter().all(|(tag, _)| tag.parse::<u8>().is_ok());
    let blank = Field::unnamed(Kind::Integer, 0..0);
    let case = |&(tag, width): &(&str, usize)| {
        (if is_number { tag.to_owned() } else { format!("\"{tag}\"") }, vec![blank.clone(); width])
    };
    let tag = Field { kind: if is_number { Kind::Integer } else { Kind::Word }, ..blank.clone() };
    let body =
        vec![Part::Tagged(tag, widths.iter().filter(|(_, width)| *width > 0).map(case).collect())];
    (is_consistent && is_plain)
        .then(|| (GUESS + 1, vec![Part::Repeat { head: rows.to_owned(), body }]))
}
