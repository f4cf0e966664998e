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
    blank: Field,
}

pub(super) fn of_segment(
    segment: &Segment,
    content: &Content,
    passage: &Passage,
    counts: &[Term],
) -> Vec<Reading> {
    let words = &passage.tokens[segment.span.clone()];
    let context = Context {
        place: &segment.place,
        words,
        cues: passage.cues_in(words).map(|(cue, _)| cue).collect(),
        counts: &counts[..counts.len().min(MOST_COUNTS)],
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
            if !content.mentions.iter().any(is_sure) && *count > content.mentions.len() =>
        {
            Some(Selection { cost: 1, fields: context.blanks(*count) })
        }
        _ => None,
    });
    mentioned.chain(others).chain(enumerated.flat_map(|it| context.placed(it, content))).collect()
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
        match self.place {
            Whereabouts::Rows(rows) => {
                // "Pe următoarele n linii, cele n numere" says n twice.
                let says_it_twice = counts_by(&|count| count == rows);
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
                let parts =
                    choice.fields.into_iter().map(|field| Part::Line(vec![field])).collect();
                vec![once, Reading { cost: choice.cost, parts }]
            }
            Whereabouts::Line(_) | Whereabouts::Next => vec![once],
        }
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
        } else if let Whereabouts::Line(_) = self.place {
            let cost = |width| if width == 1 && self.has(&Cue::OneThing) { 3 } else { GUESS };
            readings.extend((1..=4).map(|width| Reading::line(cost(width), self.blanks(width))));
        }
        readings.extend(self.bare_lists());
        if self.has(&Cue::RowByRow) {
            // The rows are named before the columns.
            for (at, rows) in self.counts.iter().enumerate() {
                let shape = |columns: &Term| {
                    Reading::rows(1 + u32::from(rows == columns), rows, self.array(columns))
                };
                readings.extend(self.counts[..=at].iter().map(shape));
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
                .extend(self.has(&Cue::Pairs).then(|| Reading::line(1, self.blanks(2 * count))));
        }
        if let Some(Cue::EndsWith(end)) =
            self.cues.iter().find(|cue| matches!(cue, Cue::EndsWith(_)))
        {
            let array =
                Field { count: Some(Term::OPEN), end: Some(end.to_string()), ..self.whole() };
            readings.push(Reading::line(0, vec![array]));
        }
        // A list to the end of the file fits any example, so it must not outbid one of the usual count.
        let is_usual = |count: &Term| ["n", "m", "N", "M"].iter().any(|name| count.mentions(name));
        let cost = match self.counts {
            [] => 2,
            [count] if !is_usual(count) => 3,
            _ => 3 * GUESS,
        };
        readings.push(Reading::line(cost, self.array(&Term::OPEN)));
        readings
    }

    fn bare_rows(&self, rows: &Term) -> Vec<Reading> {
        // The segments after "pe următoarele 2T linii sunt descrise testele" say what they hold.
        let is_preamble = self.has(&Cue::Preamble);
        let mut readings = vec![Reading::nothing(if is_preamble { 2 } else { GUESS })];
        let as_matrix = if self.has(&Cue::RowByRow) { 1 } else { GUESS };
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
        // Edges, points and intervals are pairs, and "câte un…" is one value.
        if self.has(&Cue::Pairs) {
            readings.push(Reading::rows(3, rows, self.blanks(2)));
        } else if self.has(&Cue::OneEach) {
            readings.push(Reading::rows(3, rows, vec![self.whole()]));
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
