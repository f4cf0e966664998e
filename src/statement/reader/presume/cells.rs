//! Cells lie in their grid, and not on an obstacle.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Presumer, Reason};
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Cue;
use crate::statement::reader::token::{Token, any, sentences};

/// A grid with so many different signs is a map with marks on it. One with more holds words or amounts.
const SIGNS_OF_A_MAP: RangeInclusive<usize> = 3..=7;
/// In tokens: how far a sign may stand from the word for its place.
const NEAR: usize = 7;

impl<'a> Presumer<'a> {
    /// The rows and the columns of the grid that the input is about.
    fn grid(&self) -> Option<(Term, Term)> {
        let fields = &self.gathered.fields;
        let size = |term: &Term| match term.as_name() {
            Some(name) => fields.called(name).map(|field| Term::name(&field.name)),
            None => Some(term.clone()).filter(Term::is_constant),
        };
        let told = self.cues().filter_map(|cue| {
            if let Cue::Grid(rows, columns) = cue { size(rows).zip(size(columns)) } else { None }
        });
        let read = fields.all().into_iter().find_map(|it| {
            let columns =
                it.count.as_ref().filter(|_| fields.is_matrix(it)).or(it.length.as_ref())?;
            Some((fields.rows(it)?.clone(), columns.clone()))
        });
        // A chessboard has 8 rows only if the input does not say.
        let usual =
            size(&Term::name("n")).zip(size(&Term::name("m"))).filter(|_| self.has_cue(&Cue::Cell));
        read.or(told.chain(usual).min_by_key(|(rows, _)| rows.is_constant()))
    }

    pub(super) fn cells(&mut self) {
        let Some((rows, columns)) = self.grid() else { return };
        let fields = &self.gathered.fields;
        let mut others = self.values_beside(&rows.clone().with('*', columns.clone()));
        self.free_named_cells();
        for cue in self.cues() {
            let Cue::Coordinates { names, axes } = cue else { continue };
            let is_named =
                |it: &Field| it.is_named && it.count.is_none() && names.contains(&it.name);
            for field in others.iter().filter(|it| is_named(it)) {
                self.along_axes(field, *axes, [&rows, &columns]);
            }
            // "Liniile p și q" are no cell.
            others.retain(|it| names.len() == 1 || !is_named(it));
        }
        if self.has_cue(&Cue::Obstacles) && fields.story.has_cue(&Cue::Corners) && others.len() == 1
        {
            self.free_cell("1", "1");
            self.free_cell(&rows.to_string(), &columns.to_string());
        }
        let mut cells = Vec::new();
        for group in fields.groups() {
            let topic = fields.topic(group[0]);
            let places: Vec<_> =
                group.into_iter().filter(|it| others.contains(it) && it.count.is_none()).collect();
            let is_cell = fields.input.has(topic, &Cue::Cell)
                || [Tag::Position, Tag::Point, Tag::Corner].iter().any(|&tag| any(topic, tag));
            let is_unbounded = |field: &&Field| self.ends(&Term::name(&field.name)).1.is_infinite();
            if places.len() < 2 || !is_cell && !places.iter().all(is_unbounded) {
                continue;
            }
            let pairs: Vec<&[&Field]> =
                places.chunks_exact(2).take(if places.len() == 3 { 1 } else { 4 }).collect();
            for pair in &pairs {
                let is_in_grid = self.numbered(pair[0], &rows, Reason::Cell)
                    & self.numbered(pair[1], &columns, Reason::Cell);
                let are_things =
                    pairs.len() == 1 && fields.is_repeated(pair[0]) && !any(topic, Tag::Operation);
                if is_in_grid && are_things {
                    self.presume_apart(pair, Reason::DistinctCells);
                }
            }
            let is_rectangle = any(topic, Tag::Corner) || any(&fields.story.tokens, Tag::Corner);
            if let ([first, last], true) = (&pairs[..], is_rectangle) {
                self.rectangle(&[0, 1].map(|at| [first[at], last[at]]));
            }
            if !any(topic, Tag::Corner) && !any(topic, Tag::Operation) {
                for pair in &pairs {
                    if self.has_cue(&Cue::Obstacles) || !fields.is_repeated(pair[0]) {
                        self.free_cell(&pair[0].name, &pair[1].name);
                    }
                    cells.push([pair[0], pair[1]]);
                }
            }
        }
        if self.has_cue(&Cue::Obstacles) {
            self.keep_apart(&cells);
        }
    }

    /// Among obstacles, a start is neither the finish nor one of the cells in a list.
    fn keep_apart(&mut self, cells: &[[&Field; 2]]) {
        for (at, one) in cells.iter().enumerate() {
            for other in &cells[at + 1..] {
                let reason = match [one, other].map(|it| self.gathered.fields.is_repeated(it[0])) {
                    [true, true] => continue,
                    [false, false] => Reason::DistinctCells,
                    _ => Reason::FreeCell,
                };
                let [one, other] = [one, other].map(|cell| cell.map(|it| Term::name(&it.name)));
                self.presume(Formula::apart(one, other), reason);
            }
        }
    }

    /// Things that each stand at two numbered places, such as a row and a seat, stand apart.
    pub(super) fn placed_things(&mut self) {
        let fields = &self.gathered.fields;
        for row in fields.groups().into_iter().filter(|row| row.len() == 2) {
            let topic = fields.topic(row[0]);
            let is_numbered = |it: &&Field| {
                it.count.is_none()
                    && fields.is_repeated(it)
                    && self.is_presumed(it, Reason::Position)
            };
            let is_place = fields.input.has(topic, &Cue::Landmark)
                || any(topic, Tag::Point) && any(topic, Tag::Place);
            let is_of_things = !any(topic, Tag::Operation) && !any(topic, Tag::Interval);
            if row.iter().all(is_numbered) && is_place && is_of_things {
                self.presume_apart(&row, Reason::DistinctCells);
            }
        }
    }

    /// A row and then a column, each with words of its own: "x – linia, y – coloana".
    fn free_named_cells(&mut self) {
        if !self.has_cue(&Cue::Obstacles) {
            return;
        }
        let fields = &self.gathered.fields;
        let is_along = |field: &Field, axes: [bool; 2]| {
            !fields.is_repeated(field)
                && self.has_cue(&Cue::Coordinates { names: vec![field.name.clone()], axes })
        };
        let all = fields.all();
        let cells = all.array_windows().filter(|[row, column]| {
            is_along(row, [true, false]) && is_along(column, [false, true])
        });
        for [row, column] in cells.collect::<Vec<_>>() {
            self.free_cell(&row.name, &column.name);
        }
    }

    /// A row or a column is in its grid, and a square's side fits in it both ways.
    fn along_axes(&mut self, field: &Field, axes: [bool; 2], [rows, columns]: [&Term; 2]) {
        let fields = &self.gathered.fields;
        match axes {
            [true, false] => _ = self.numbered(field, rows, Reason::Cell),
            [false, true] => _ = self.numbered(field, columns, Reason::Cell),
            [true, true] if !fields.is_repeated(field) => {
                for size in [rows, columns] {
                    self.presume(
                        fields.each(field).between(Term::number(1), size.clone()),
                        Reason::Cell,
                    );
                }
            }
            _ => {}
        }
    }

    /// The input's only grid, and the different signs that the examples have in it.
    fn map(&self) -> Option<(&'a Field, Vec<Term>)> {
        let fields = &self.gathered.fields;
        let maps = fields.select(|it| fields.is_grid(it));
        let [map] = maps[..] else { return None };
        let values = self.values(map);
        let signs = match map.is_number() {
            true => BTreeSet::from_iter(values).into_iter().map(Term::Number).collect(),
            false => BTreeSet::from_iter(values.concat().chars())
                .into_iter()
                .map(|it| Term::Quoted(it.into()))
                .collect(),
        };
        Some((map, signs))
    }

    /// Where the statement explains each sign of a map, there are no others. One that every
    /// example has just once marks a single place, such as the start.
    pub(super) fn marks(&mut self) {
        let fields = &self.gathered.fields;
        let Some((map, signs)) = self.map() else { return };
        let told = |words: &[Token], sign: &Term| {
            words.iter().any(|word| {
                *sign == Term::number(&word.text) || *sign == Term::Quoted(word.text.clone())
            })
        };
        let explains = |words: &[Token]| signs.iter().all(|sign| told(words, sign));
        let is_of_walls = |words: &&[Token]| {
            fields.story.has(words, &Cue::Obstacles)
                || words
                    .iter()
                    .any(|it| ["codific", "inseamn"].iter().any(|stem| it.key.starts_with(stem)))
        };
        let is_explained = signs.len() > 1
            && (explains(fields.topic(map))
                || sentences(&fields.story.tokens).filter(is_of_walls).any(explains));
        if map.is_number() && !is_explained {
            return;
        }
        if map.is_number() && self.ends(&fields.each(map)).1.is_infinite() {
            self.presume(Formula::Among(fields.each(map), signs.clone()), Reason::Alphabet);
        }
        if !SIGNS_OF_A_MAP.contains(&signs.len()) {
            return;
        }
        let is_mark = |sign: &Term| {
            [fields.input, fields.story].iter().any(|passage| {
                let mut places =
                    passage.cues_in(&passage.tokens).filter(|(cue, _)| **cue == Cue::Landmark);
                places.any(|(_, at)| {
                    told(
                        &passage.tokens
                            [at.saturating_sub(NEAR)..passage.tokens.len().min(at + NEAR)],
                        sign,
                    )
                })
            })
        };
        for sign in signs.into_iter().filter(is_mark) {
            let count =
                Term::Count(fields.subscripted(map, &["i", "j"]).is(Relation::Equal, sign).into());
            self.presume(count.is(Relation::Equal, Term::number(1)), Reason::Mark);
        }
    }

    /// On a map of two signs, one is mostly a wall. So a start, or anything among obstacles, is on
    /// the sign that it has in the examples.
    fn free_cell(&mut self, row: &str, column: &str) {
        let Some((map, signs)) = self.map() else { return };
        if signs.len() == 2 && !self.has_cue(&Cue::FromZero) {
            let cell =
                Term::Name { name: map.name.clone(), subscripts: vec![row.into(), column.into()] };
            _ = signs
                .into_iter()
                .any(|sign| self.presume(cell.clone().is(Relation::Equal, sign), Reason::FreeCell));
        }
    }
}
