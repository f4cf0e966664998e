//! The readings of words that announce no value, and leave the shape to their nouns and to the counts.

use super::Context;
use crate::format::Kind;
use crate::statement::reader::layout::drafts::GUESS;
use crate::statement::reader::layout::guesses;
use crate::statement::reader::layout::mentions::Content;
use crate::statement::reader::layout::reading::Reading;
use crate::statement::reader::layout::sketch::{Field, Part};
use crate::statement::reader::{
    formula::Term,
    lexicon::Tag,
    meaning::{Cue, Whereabouts},
    token::{Token, any},
};

impl Context<'_> {
    /// The one list or text that the words speak of, by its name in "șirul v" or `v[i]`.
    fn whole(&self) -> Field {
        let mut whole = self.blank.clone();
        let is_count = |name: &str| self.counts.iter().any(|count| count.mentions(name));
        let elements = self.words.iter().filter(|it| it.subscripts.iter().any(|at| at == "i"));
        let mut names = self.named_lists().into_iter().chain(elements.map(|it| &it.text));
        if let Some(name) = names.find(|name| !is_count(name)) {
            whole.call(name);
        }
        whole
    }

    fn array(&self, count: &Term) -> Vec<Field> {
        vec![Field { count: Some(count.clone()), ..self.whole() }]
    }

    /// The latest of the counts that the words name.
    fn named_count(&self) -> Option<&Term> {
        self.counts.iter().find(|count| self.words.iter().any(|it| count.mentions(&it.text)))
    }

    /// "Primul număr de pe linie arată câte urmează".
    pub(super) fn own_counted(&self) -> Option<Reading> {
        let rows = match self.place {
            Whereabouts::Rows(rows) => rows,
            Whereabouts::SomeRows if self.counts.len() == 1 => &self.counts[0],
            _ => self.named_count()?,
        };
        let row = guesses::own_counted(self.counts, &self.blank);
        self.has(&Cue::OwnCount).then(|| Reading::rows(2, rows, row))
    }

    /// For words such as "elementele matricei", which leave the shape to the counts before them.
    pub(super) fn without_mentions(&self) -> Vec<Reading> {
        if let Whereabouts::Rows(rows) = self.place {
            return self.bare_rows(rows);
        }
        let mut readings =
            vec![Reading::nothing(if *self.place == Whereabouts::Next { 0 } else { 2 })];
        if (self.has(&Cue::Unspaced) || any(self.words, Tag::List) && self.counts.is_empty())
            && any(self.words, Tag::Digit)
        {
            readings.push(Reading::line(1, vec![Field { kind: Kind::Word, ..self.whole() }]));
        } else if self.has(&Cue::GivenText) {
            let text = |kind| Reading::line(3, vec![Field { kind, ..self.whole() }]);
            readings.extend([Kind::Line, Kind::Word].map(text));
        } else if matches!(self.place, Whereabouts::Line(_))
            || self.has(&Cue::OneThing)
                && (self.counts.is_empty() || self.words[0].key.starts_with("urmat"))
        {
            let are_cells = any(self.words, Tag::Position) && self.story.has_grid;
            let are_points = (any(self.words, Tag::Point) || are_cells) && !self.counts.is_empty();
            let is_said =
                |width| width == 1 && self.has(&Cue::OneThing) || width % 2 == 0 && are_points;
            let cost = |width| if is_said(width) { 3 } else { GUESS };
            readings.extend((1..=4).map(|width| Reading::line(cost(width), self.blanks(width))));
        }
        readings.extend(self.bare_lists());
        if *self.place == Whereabouts::SomeRows {
            readings.extend(self.uncounted_rows());
        }
        if self.has(&Cue::RowByRow) {
            let told = self.story.grids(self.counts);
            readings.extend(
                told.iter().map(|[rows, columns]| Reading::rows(1, rows, self.array(columns))),
            );
            // The rows are mostly named right before the columns.
            for (at, rows) in self.counts.iter().enumerate() {
                let shape = |(place, columns): (usize, &Term)| {
                    Reading::rows(
                        1 + u32::from(place + 1 != at || !told.is_empty()),
                        rows,
                        self.array(columns),
                    )
                };
                readings.extend(self.counts[..=at].iter().enumerate().map(shape));
            }
            if self.words.array_windows().any(|[two, what]| {
                two.key == "doua" && what.is(Tag::Matrix) && what.is(Tag::Plural)
            }) {
                let twice = |one: &Reading| Reading {
                    cost: one.cost + 1,
                    parts: [one.parts.clone(), one.parts.clone()].concat(),
                };
                readings.extend(
                    readings.iter().filter(|it| it.cost <= 2).map(twice).collect::<Vec<_>>(),
                );
            }
        }
        readings
    }

    fn ended_list(&self) -> Option<Reading> {
        let end = Some(self.end_mark()?);
        Some(Reading::line(0, vec![Field { count: Some(Term::OPEN), end, ..self.whole() }]))
    }

    /// Rows that the words neither count nor describe.
    fn uncounted_rows(&self) -> Vec<Reading> {
        let mut shapes = Vec::from_iter(self.ended_list().map(|list| list.dearer(2)));
        // "Pe linia i + 1 sunt prețurile celor m produse".
        let columns = self.named_count().filter(|_| self.words.iter().any(|it| it.key == "celor"));
        shapes.extend(columns.map(|columns| Reading::line(3, self.array(columns))));
        shapes.extend((1..=4).map(|width| Reading::line(GUESS + 1, self.blanks(width))));
        let counts =
            self.counts.iter().filter(|rows| Some(*rows) != columns || self.counts.len() == 1);
        let mut readings: Vec<_> = counts
            .flat_map(|rows| shapes.iter().map(|shape| shape.clone().repeated(rows)))
            .collect();
        let rows = self.counts.first().filter(|_| self.has(&Cue::Triangle));
        readings.extend(rows.map(|rows| Reading::triangle(2, rows, &self.whole())));
        readings
    }

    fn bare_lists(&self) -> Vec<Reading> {
        let is_list = |word: &Token| {
            [Tag::Elements, Tag::List, Tag::Numbers, Tag::TheNumbers]
                .iter()
                .any(|&tag| word.is(tag))
                || word.is(Tag::Plural) && word.is(Tag::Telling) && word.key.ends_with("le")
                || word.key == "lista"
                || word.key == "ale" && self.words.iter().any(|it| it.key == "celor")
        };
        if !self.words.iter().any(is_list) {
            return vec![];
        }
        // "Vârstele celor n fete".
        let named = self.words.array_windows().find(|[of, count]| {
            ["celor", "a"].contains(&&*of.key) && of.is(Tag::Word) && count.is(Tag::Name)
        });
        let is_told = |count: &Term| match named {
            Some([_, name]) => count.mentions(&name.text),
            None => self.story.counts_these(count, self.words),
        };
        let for_other = u32::from(self.counts.iter().any(is_told));
        let list = |count: &Term| {
            Reading::line(if is_told(count) { 2 } else { 2 + for_other }, self.array(count))
        };
        let mut readings: Vec<_> = self.counts.iter().map(list).collect();
        for cue in &self.cues {
            if let (Cue::OffByOne(sign), Some(count)) = (cue, self.counts.first()) {
                readings.push(Reading::line(
                    1,
                    self.array(&count.clone().with(*sign, Term::number(1))),
                ));
            }
        }
        for cue in &self.cues {
            let Cue::Owners(count) = cue else { continue };
            // "Elementele celor două șiruri", after their one length.
            if let [length] = self.counts
                && any(self.words, Tag::List)
            {
                let list =
                    Part::Line(vec![Field { count: Some(length.clone()), ..self.blank.clone() }]);
                readings.push(Reading { cost: 1, parts: vec![list; *count] });
            }
            readings.push(Reading::line(1, self.blanks(*count)));
            readings
                .extend(self.has(&Cue::Width(2)).then(|| Reading::line(1, self.blanks(2 * count))));
        }
        readings.extend(self.ended_list());
        // A list to the end of the file fits any example, so it must not outbid one of the usual count.
        let is_usual = |count: &Term| ["n", "m", "N", "M"].iter().any(|name| count.mentions(name));
        let goes_on = self.words.array_windows().any(|[and, more]| {
            and.key == "si" && more.is(Tag::Telling) && more.is(Tag::Definite)
                || and.key == "din" && more.key == "enunt"
        });
        let cost = match self.counts {
            _ if self.has(&Cue::ToTheEnd)
                || self.has(&Cue::Limit) && !self.counts.iter().any(is_usual) =>
            {
                1
            }
            // "Coordonatele centrului și raza" are no list, nor are "numerele din enunț".
            [] if goes_on => 3 * GUESS,
            [] => 2,
            [count] if !is_usual(count) => 3,
            _ => 3 * GUESS,
        };
        readings.push(Reading::line(cost, self.array(&Term::OPEN)));
        readings
    }

    /// `count` things, as wide as their noun makes them, or as the story's "de forma x y".
    fn things(&self, count: &Term) -> Vec<Reading> {
        let mut widths: Vec<usize> = self
            .cues
            .iter()
            .filter_map(|cue| match cue {
                Cue::Width(width) => Some(*width),
                // "Numerele de ordine ale celor doi membri".
                Cue::Owners(width) if any(self.words, Tag::Position) => Some(*width),
                _ => None,
            })
            .collect();
        // "Câte o muchie" is one thing, of two values. So is a position, but only in a grid.
        if any(self.words, Tag::Position) && !self.story.has_grid {
            widths.push(1);
        } else if widths.iter().any(|&width| width > 1) {
            widths.retain(|&width| width > 1);
        }
        let row = |width: usize| if width == 1 { vec![self.whole()] } else { self.blanks(width) };
        // Operations are what the story writes out, so they also take its names.
        let told = self.story.rows.iter().flat_map(|names| {
            let mut named = self.blanks(names.len());
            named.iter_mut().zip(names).for_each(|(field, name)| field.call(&name.text));
            any(self.words, Tag::Operation).then_some(named).into_iter().chain([row(names.len())])
        });
        told.chain(widths.into_iter().map(row))
            .map(|fields| Reading::rows(3, count, fields))
            .collect()
    }

    /// "Apoi cele n intervale" and "lista muchiilor", with no word on their lines.
    pub(super) fn counted_things(&self, content: &Content) -> Vec<Reading> {
        let own = content.mentions.first().and_then(|it| it.field.count.as_ref());
        let count = own.or(self.named_count()).or(self.counts.first());
        let are_things = content
            .mentions
            .iter()
            .all(|it| !it.field.is_named && it.field.count.as_ref() == count)
            && !any(self.words, Tag::Numbers)
            && match self.place {
                Whereabouts::Rows(rows) => own == Some(rows),
                Whereabouts::Line(_) => false,
                Whereabouts::Next | Whereabouts::SomeRows => true,
            };
        let counts = own.or(self.named_count()).map_or(self.counts, std::slice::from_ref);
        counts.iter().filter(|_| are_things).flat_map(|count| self.things(count)).collect()
    }

    fn bare_rows(&self, rows: &Term) -> Vec<Reading> {
        // The segments after "pe următoarele 2T linii sunt descrise testele" say what they hold.
        let is_preamble = self.has(&Cue::Preamble)
            || matches!(rows, Term::Binary(each, '*', _) if each.is_constant());
        let mut readings = vec![Reading::nothing(if is_preamble { 2 } else { GUESS })];
        let are_lists = rows.is_constant() && any(self.words, Tag::List) && self.counts.len() == 1;
        let as_matrix = if self.has(&Cue::RowByRow) || are_lists { 1 } else { GUESS };
        // "Notele la cele m materii" and "tipurile celor m flori".
        let is_named = |count: &Term| {
            count != rows
                && self.words.array_windows().any(|[those, name]| {
                    ["cele", "celor"].contains(&&*those.key) && count.mentions(&name.text)
                })
        };
        let told = self.story.grids(self.counts).into_iter().find(|grid| grid[0] == rows);
        for count in self.counts {
            let cost = if is_named(count) { as_matrix.min(3) } else { as_matrix }
                + u32::from(told.map_or(count == rows, |grid| grid[1] != count));
            let word = Field { kind: Kind::Word, length: Some(count.clone()), ..self.whole() };
            readings.push(Reading::rows(cost, rows, self.array(count)));
            readings.push(Reading::rows(cost + 1, rows, vec![word]));
        }

        // "Cele două șiruri", each as long as one of the two numbers before.
        if let [second, first, ..] = self.counts
            && *rows == Term::number(2)
            && any(self.words, Tag::List)
        {
            let parts = [first, second].map(|count| {
                Part::Line(vec![Field { count: Some(count.clone()), ..self.blank.clone() }])
            });
            readings.push(Reading { cost: 3, parts: parts.into() });
        }
        readings.extend(self.things(rows));
        readings.extend(self.ended_list().map(|list| list.repeated(rows)));
        if any(self.words, Tag::WordNoun) {
            readings.push(Reading::rows(3, rows, vec![Field { kind: Kind::Word, ..self.whole() }]));
        }
        let guessed = guesses::row_shapes(rows, self.counts, &self.blank, self.story);
        readings.extend(guessed.into_iter().map(|reading| reading.dearer(GUESS)));
        let as_triangle = if self.has(&Cue::Triangle) { 2 } else { 2 * GUESS };
        readings.push(Reading::triangle(as_triangle, rows, &self.whole()));
        readings
    }
}
