//! The ways in which one segment can be read.

use super::drafts::GUESS;
use super::guesses;
use super::mentions::{Content, Mention, Standing};
use super::reading::{MOST_COUNTS, Reading};
use super::segments::Segment;
use super::sketch::{Field, Part};
use crate::format::Kind;
use crate::statement::reader::{
    formula::Term,
    lexicon::Tag,
    meaning::{Cue, Whereabouts},
    passage::Passage,
    token::{Token, any},
};

const MOST_MENTIONS: usize = 20;
const MOST_CHOICES: usize = 8;

/// The fields that a segment's mentions may come to.
#[derive(Clone, Default)]
struct Selection {
    cost: u32,
    fields: Vec<Field>,
}

/// A segment's words, and what there is to count by.
struct Context<'a> {
    place: &'a Whereabouts,
    cues: Vec<&'a Cue>,
    words: &'a [Token],
    /// The single numbers before it, the latest first.
    counts: &'a [Term],
    /// How many values the rows have that the story writes out.
    told_widths: &'a [usize],
    blank: Field,
}

pub(super) fn of_segment(
    segment: &Segment,
    content: &Content,
    passage: &Passage,
    counts: &[Term],
    told_widths: &[usize],
) -> Vec<Reading> {
    let words = &passage.tokens[segment.span.clone()];
    let context = Context {
        place: &segment.place,
        words,
        cues: passage.cues_in(words).map(|(cue, _)| cue).collect(),
        counts: &counts[..counts.len().min(MOST_COUNTS)],
        told_widths,
        blank: Field::unnamed(Kind::Integer, segment.span.clone()),
    };
    let is_sure = |Mention { field, .. }: &Mention| field.is_named || field.count.is_some();
    let to_ignore_mentions = match &content.mentions[..] {
        [] => 0,
        mentions if mentions.iter().any(is_sure) => 2 * GUESS,
        _ => 2,
    };
    let choices = field_choices(content, context.has(&Cue::Unspaced)).into_iter();
    let mentioned = choices.flat_map(|choice| context.placed(choice, content));
    let others = context.without_mentions().into_iter();
    let others = others.map(|reading| reading.dearer(to_ignore_mentions));
    // In "numărul de linii și numărul de coloane", only the first was taken for a mention.
    let enumerated = context.cues.iter().filter_map(|cue| match cue {
        Cue::Enumerated(count)
            if content
                .mentions
                .iter()
                .all(|it| !is_sure(it) || it.standing == Standing::Heading)
                && *count > content.mentions.len() =>
        {
            Some(Selection { cost: 1, fields: context.blanks(*count) })
        }
        _ => None,
    });
    let enumerated = enumerated.flat_map(|it| context.placed(it, &Content::default()));
    mentioned
        .chain(others)
        .chain(enumerated)
        .chain(context.own_counted())
        .chain(context.counted_things(content))
        .collect()
}

/// The mentions with and without the doubtful ones, and with letters apart or run into a word.
fn field_choices(content: &Content, is_unspaced: bool) -> Vec<Selection> {
    let mut choices = vec![Selection::default()];
    for mention in content.mentions.iter().take(MOST_MENTIONS) {
        let options = options(mention, is_unspaced, content.group.is_some());
        let extended = |choice: Selection| {
            options.iter().map(move |option| Selection {
                cost: choice.cost + option.cost,
                fields: [&choice.fields[..], &option.fields].concat(),
            })
        };
        choices = choices.into_iter().flat_map(extended).collect();
        choices.sort_by_key(|choice| choice.cost);
        choices.truncate(MOST_CHOICES);
    }
    choices.retain(|choice| !choice.fields.is_empty());
    choices
}

fn options(
    Mention { field, standing }: &Mention,
    is_unspaced: bool,
    is_counted: bool,
) -> Vec<Selection> {
    let is_doubtful = *standing == Standing::Doubtful;
    let as_said = Selection { cost: u32::from(is_doubtful), fields: vec![field.clone()] };
    let as_text = |kind, cost| {
        let text = Field { kind, count: None, length: field.count.clone(), ..field.clone() };
        Selection { cost, fields: vec![text] }
    };
    let as_word = |cost| as_text(Kind::Word, cost);
    let cost = match (standing, field.is_named) {
        (Standing::Doubtful, _) => 0,
        (Standing::Bare, _) => 1,
        (Standing::Announced | Standing::Heading, true) => GUESS + 1,
        (Standing::Announced | Standing::Heading, false) => 3,
    };
    let left_out = Selection { cost, fields: vec![] };
    match (field.kind, &field.count) {
        (Kind::Char, Some(_)) => vec![as_word(0), as_said, as_text(Kind::Line, 2), left_out],
        // An example that lost its line breaks can only be cut into texts that are words.
        (Kind::Line, None) if is_counted => vec![as_said, as_word(3), left_out],
        (Kind::Integer, Some(_)) => {
            vec![as_said, as_word(if is_unspaced { 0 } else { 2 }), left_out]
        }
        _ => vec![as_said, left_out],
    }
}

impl Context<'_> {
    /// The ways in which `choice` can fill the segment's place.
    fn placed(&self, choice: Selection, content: &Content) -> Vec<Reading> {
        let counts_by = |test: &dyn Fn(&Term) -> bool| {
            content.group.is_some() || choice.fields.iter().flat_map(|field| &field.count).any(test)
        };
        let once = once(choice.clone(), content);
        let one_a_line = || {
            let parts = choice.fields.iter().map(|field| Part::Line(vec![field.clone()]));
            Reading { cost: choice.cost, parts: parts.collect() }
        };
        let end = self.end_mark().filter(|_| choice.fields.len() > 1);
        match self.place {
            // "Perechi de numere, până la două zerouri".
            _ if end.is_some()
                && choice.fields.iter().all(Field::is_single_integer)
                && self.words.iter().any(|it| it.key == "perechi") =>
            {
                let ended =
                    choice.fields.iter().map(|field| Field { end: end.clone(), ..field.clone() });
                vec![Reading::rows(choice.cost, &Term::OPEN, ended.collect())]
            }
            Whereabouts::Line(_) | Whereabouts::Next
                if self.has(&Cue::ManyLines)
                    && matches!(&choice.fields[..], [text] if !text.is_number() && text.count.is_none()) =>
            {
                vec![once.repeated(&Term::OPEN)]
            }
            // "Pe următoarele două linii, cele n, respectiv m numere".
            Whereabouts::Rows(rows)
                if *rows == Term::number(choice.fields.len())
                    && choice.fields.iter().all(|it| it.count.is_some() || it.is_named)
                    && choice.fields.len() > 1 =>
            {
                vec![one_a_line(), once.repeated(rows)]
            }
            Whereabouts::Rows(rows) => {
                // "Pe următoarele n linii, cele n numere" says n twice.
                let says_it_twice = counts_by(&|count| {
                    count == rows
                        && !(rows.is_constant() && self.words.iter().any(|it| it.key == "cate"))
                });
                let is_heading =
                    matches!(content.mentions[..], [Mention { standing: Standing::Heading, .. }]);
                vec![
                    once.clone().repeated(rows).dearer(if is_heading { 2 * GUESS } else { 0 }),
                    once.dearer(if says_it_twice { 1 } else { GUESS }),
                ]
            }
            Whereabouts::SomeRows => {
                // "Pentru fiecare elev" goes by their count.
                let is_counted = !any(self.words, Tag::Line);
                let to_the_end = if self.counts.is_empty() {
                    0
                } else if is_counted {
                    2 * GUESS
                } else {
                    3
                };
                let mut readings = vec![once.clone().repeated(&Term::OPEN).dearer(to_the_end)];
                readings
                    .extend(self.counts.iter().map(|count| once.clone().repeated(count).dearer(2)));
                readings.push(once.dearer(if counts_by(&|_| true) { 0 } else { GUESS }));
                readings
            }
            // A program may read a text to the end of its line, so the examples' lines are kept.
            Whereabouts::Next
                if content.group.is_none() && choice.fields.iter().any(|it| !it.is_number()) =>
            {
                vec![once, one_a_line()]
            }
            Whereabouts::Line(_) | Whereabouts::Next => vec![once],
        }
    }

    fn end_mark(&self) -> Option<String> {
        self.cues
            .iter()
            .find_map(|cue| if let Cue::EndsWith(end) = cue { Some(end.to_string()) } else { None })
    }

    /// "Primul număr de pe linie arată câte urmează".
    fn own_counted(&self) -> Option<Reading> {
        let Whereabouts::Rows(rows) = self.place else { return None };
        let row = guesses::own_counted(self.counts, &self.blank);
        self.has(&Cue::OwnCount).then(|| Reading::rows(2, rows, row))
    }

    fn blanks(&self, width: usize) -> Vec<Field> {
        vec![self.blank.clone(); width]
    }

    /// The one list or text that the words speak of, by its name in "șirul v".
    fn whole(&self) -> Field {
        let mut whole = self.blank.clone();
        let is_count = |name: &str| self.counts.iter().any(|count| count.mentions(name));
        if let Some(Cue::NamedList(name)) =
            self.cues.iter().find(|cue| matches!(cue, Cue::NamedList(name) if !is_count(name)))
        {
            whole.call(name);
        }
        whole
    }

    fn array(&self, count: &Term) -> Vec<Field> {
        vec![Field { count: Some(count.clone()), ..self.whole() }]
    }

    fn has(&self, cue: &Cue) -> bool {
        self.cues.contains(&cue)
    }

    /// For words such as "elementele matricei", which leave the shape to the counts before them.
    fn without_mentions(&self) -> Vec<Reading> {
        if let Whereabouts::Rows(rows) = self.place {
            return self.bare_rows(rows);
        }
        let mut readings =
            vec![Reading::nothing(if *self.place == Whereabouts::Next { 0 } else { 2 })];
        if self.has(&Cue::GivenText) {
            readings.push(Reading::line(3, vec![Field { kind: Kind::Line, ..self.whole() }]));
        } else if matches!(self.place, Whereabouts::Line(_))
            || self.has(&Cue::OneThing)
                && (self.counts.is_empty() || self.words[0].key.starts_with("urmat"))
        {
            let are_points = any(self.words, Tag::Point) && !self.counts.is_empty();
            let is_said =
                |width| width == 1 && self.has(&Cue::OneThing) || width % 2 == 0 && are_points;
            let cost = |width| if is_said(width) { 3 } else { GUESS };
            readings.extend((1..=4).map(|width| Reading::line(cost(width), self.blanks(width))));
        }
        readings.extend(self.bare_lists());
        if *self.place == Whereabouts::SomeRows && self.has(&Cue::Triangle) {
            readings
                .extend(self.counts.first().map(|rows| Reading::triangle(2, rows, &self.whole())));
        }
        if self.has(&Cue::RowByRow) {
            // The rows are named before the columns.
            for (at, rows) in self.counts.iter().enumerate() {
                let shape = |columns: &Term| {
                    Reading::rows(1 + u32::from(rows == columns), rows, self.array(columns))
                };
                readings.extend(self.counts[..=at].iter().map(shape));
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

    fn bare_lists(&self) -> Vec<Reading> {
        let is_list = |word: &Token| {
            [Tag::Elements, Tag::List, Tag::Numbers, Tag::TheNumbers]
                .iter()
                .any(|&tag| word.is(tag))
                || word.is(Tag::Plural) && word.is(Tag::Telling) && word.key.ends_with("le")
        };
        if !self.words.iter().any(is_list) {
            return vec![];
        }
        let mut readings: Vec<_> =
            self.counts.iter().map(|count| Reading::line(2, self.array(count))).collect();
        for cue in &self.cues {
            let Cue::Owners(count) = cue else { continue };
            readings.push(Reading::line(1, self.blanks(*count)));
            readings
                .extend(self.has(&Cue::Width(2)).then(|| Reading::line(1, self.blanks(2 * count))));
        }
        if let end @ Some(_) = self.end_mark() {
            let array = Field { count: Some(Term::OPEN), end, ..self.whole() };
            readings.push(Reading::line(0, vec![array]));
        }
        // A list to the end of the file fits any example, so it must not outbid one of the usual count.
        let is_usual = |count: &Term| ["n", "m", "N", "M"].iter().any(|name| count.mentions(name));
        let goes_on = self.words.array_windows().any(|[and, more]| {
            and.key == "si" && more.is(Tag::Telling) && more.is(Tag::Definite)
                || and.key == "din" && more.key == "enunt"
        });
        let cost = match self.counts {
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
            .filter_map(|cue| if let Cue::Width(width) = cue { Some(*width) } else { None })
            .collect();
        // "Câte o muchie" is one thing, of two values.
        if widths.iter().any(|&width| width > 1) {
            widths.retain(|&width| width > 1);
        }
        let row = |&width| if width == 1 { vec![self.whole()] } else { self.blanks(width) };
        widths
            .iter()
            .chain(self.told_widths)
            .map(|width| Reading::rows(3, count, row(width)))
            .collect()
    }

    /// "Apoi cele n intervale" and "lista muchiilor", with no word on their lines.
    fn counted_things(&self, content: &Content) -> Vec<Reading> {
        let is_named = |count: &&Term| self.words.iter().any(|it| count.mentions(&it.text));
        let count = self.counts.iter().find(is_named).or(self.counts.first());
        let are_things = content
            .mentions
            .iter()
            .all(|it| !it.field.is_named && it.field.count.as_ref() == count)
            && !any(self.words, Tag::Numbers)
            && matches!(self.place, Whereabouts::Next | Whereabouts::SomeRows);
        count.filter(|_| are_things).map(|count| self.things(count)).unwrap_or_default()
    }

    fn bare_rows(&self, rows: &Term) -> Vec<Reading> {
        // The segments after "pe următoarele 2T linii sunt descrise testele" say what they hold.
        let is_preamble = self.has(&Cue::Preamble);
        let mut readings = vec![Reading::nothing(if is_preamble { 2 } else { GUESS })];
        let are_lists = rows.is_constant() && any(self.words, Tag::List) && self.counts.len() == 1;
        let as_matrix = if self.has(&Cue::RowByRow) || are_lists { 1 } else { GUESS };
        for count in self.counts {
            let cost = as_matrix + u32::from(count == rows);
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
        if any(self.words, Tag::WordNoun) {
            readings.push(Reading::rows(3, rows, vec![Field { kind: Kind::Word, ..self.whole() }]));
        }
        let guessed = guesses::row_shapes(rows, self.counts, &self.blank);
        readings.extend(guessed.into_iter().map(|reading| reading.dearer(GUESS)));
        let as_triangle = if self.has(&Cue::Triangle) { 2 } else { 2 * GUESS };
        readings.push(Reading::triangle(as_triangle, rows, &self.whole()));
        readings
    }
}

/// `choice` on one line, with the fields of a group in rows after it.
fn once(Selection { cost, mut fields }: Selection, content: &Content) -> Reading {
    let group = content.group.as_ref().filter(|group| group.first < fields.len());
    let rows = group.map(|group| Reading::rows(0, &group.count, fields.split_off(group.first)));
    let line = (!fields.is_empty()).then_some(Part::Line(fields));
    Reading {
        cost,
        parts: line.into_iter().chain(rows.into_iter().flat_map(|rows| rows.parts)).collect(),
    }
}
