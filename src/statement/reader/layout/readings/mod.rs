//! The ways in which one segment can be read.

mod implied;

use std::ops::Range;

use super::Story;
use super::drafts::GUESS;
use super::mentions::{Content, Mention, Standing};
use super::reading::{MOST_COUNTS, Reading};
use super::segments::Segment;
use super::sketch::{Field, Part};
use super::story::end_mark;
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

impl Selection {
    /// If the mention at `topic` is left out, its words still speak of the values before it.
    fn followed_by(&self, next: &Self, topic: &Range<usize>) -> Self {
        let mut fields = [&self.fields[..], &next.fields].concat();
        if next.fields.is_empty() {
            for field in fields.iter_mut().filter(|it| it.topic.end == topic.start) {
                field.topic.end = topic.end;
            }
        }
        Self { cost: self.cost + next.cost, fields }
    }
}

/// A segment's words, and what there is to count by.
struct Context<'a> {
    place: &'a Whereabouts,
    cues: Vec<&'a Cue>,
    words: &'a [Token],
    /// The single numbers before it, the latest first.
    counts: &'a [Term],
    story: &'a Story,
    blank: Field,
}

pub(super) fn of_segment(
    segment: &Segment,
    content: &Content,
    passage: &Passage,
    counts: &[Term],
    story: &Story,
) -> Vec<Reading> {
    let words = &passage.tokens[segment.span.clone()];
    let context = Context {
        place: &segment.place,
        words,
        cues: passage.cues_in(words).map(|(cue, _)| cue).collect(),
        counts: &counts[..counts.len().min(MOST_COUNTS)],
        story,
        blank: Field::unnamed(Kind::Integer, segment.span.clone()),
    };
    let is_sure = |Mention { field, .. }: &Mention| field.is_named || field.count.is_some();
    let to_ignore_mentions = match &content.mentions[..] {
        [] => 0,
        // In "2n linii descriu cei n elevi, câte două pentru fiecare", later words tell the values.
        [only]
            if !only.field.is_named
                && context.has(&Cue::Preamble)
                && context.has(&Cue::ManyTests) =>
        {
            0
        }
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
        .chain(segment.is_heading.then(|| Reading::nothing(0)))
        .chain(context.own_counted())
        .chain(context.counted_things(content))
        .collect()
}

/// The mentions with and without the doubtful ones, and with letters apart or run into a word.
fn field_choices(content: &Content, is_unspaced: bool) -> Vec<Selection> {
    let mut choices = vec![Selection::default()];
    for mention in content.mentions.iter().take(MOST_MENTIONS) {
        let options = options(mention, is_unspaced, content);
        let extended = |choice: Selection| {
            options.iter().map(move |option| choice.followed_by(option, &mention.field.topic))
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
    content: &Content,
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
        (Kind::Line, None) if content.group.is_some() => vec![as_said, as_word(3), left_out],
        // So are texts that share a line.
        (Kind::Line, None)
            if content.mentions.iter().filter(|it| it.field.kind == Kind::Line).count() > 1 =>
        {
            vec![as_said, as_word(1), left_out]
        }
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
        // "Apoi numele și media fiecărui elev".
        let for_each_thing = || {
            let is_meant =
                |count: &&Term| !counts_by(&|_| true) && self.story.counts_these(count, self.words);
            let counts = self.counts.iter().filter(is_meant);
            counts.map(|count| Reading::rows(choice.cost, count, choice.fields.clone())).collect()
        };
        let end = self.end_mark().filter(|_| choice.fields.len() > 1);
        match self.place {
            // "Perechi de numere, până la două zerouri".
            _ if end.is_some()
                && choice.fields.iter().all(Field::is_single_integer)
                && (*self.place == Whereabouts::SomeRows || self.has(&Cue::Pairs)) =>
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
            // "Pe două linii câte n numere: șirul a, respectiv șirul b".
            Whereabouts::Rows(rows)
                if *rows == Term::number(2)
                    && let ([list], [first, second]) =
                        (&choice.fields[..], &self.named_lists()[..])
                    && first != second =>
            {
                let line = |name: &str| {
                    let mut list = list.clone();
                    list.call(name);
                    Part::Line(vec![list])
                };
                vec![
                    Reading { cost: choice.cost, parts: vec![line(first), line(second)] },
                    once.repeated(rows).dearer(1),
                ]
            }
            // "Pe două linii câte un text, de lungime n, respectiv m".
            Whereabouts::Rows(rows)
                if *rows == Term::number(2)
                    && let ([text], [second, first]) = (&choice.fields[..], self.counts)
                    && !text.is_number()
                    && !text.is_named
                    && self.has(&Cue::InTurn) =>
            {
                let line = |length: &Term| {
                    Part::Line(vec![Field { length: Some(length.clone()), ..text.clone() }])
                };
                vec![
                    Reading { cost: choice.cost, parts: vec![line(first), line(second)] },
                    once.repeated(rows).dearer(1),
                ]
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
                let is_counted =
                    !any(self.words, Tag::Line) || self.words.iter().any(|it| it.key == "urmeaza");
                let to_the_end = if self.counts.is_empty() {
                    0
                } else if is_counted {
                    2 * GUESS
                } else {
                    3
                };
                let mut readings = vec![once.clone().repeated(&Term::OPEN).dearer(to_the_end)];
                readings.extend(self.counts.iter().map(|count| {
                    let is_by_chance = self.has(&Cue::ToTheEnd)
                        || self.story.counts_nodes_instead(count, self.words);
                    once.clone().repeated(count).dearer(if is_by_chance { GUESS } else { 2 })
                }));
                readings.push(once.dearer(if counts_by(&|_| true) { 0 } else { GUESS }));
                readings
            }
            // A program may read a text to the end of its line, so the examples' lines are kept.
            Whereabouts::Next
                if content.group.is_none() && choice.fields.iter().any(|it| !it.is_number()) =>
            {
                [vec![once, one_a_line()], for_each_thing()].concat()
            }
            Whereabouts::Next => {
                [vec![once], for_each_thing(), self.one_for_each(&choice)].concat()
            }
            Whereabouts::Line(_) => [vec![once], self.one_for_each(&choice)].concat(),
        }
    }

    /// "Numărul de pietre din fiecare grămadă" is a list.
    fn one_for_each(&self, choice: &Selection) -> Vec<Reading> {
        let [value] = &choice.fields[..] else { return vec![] };
        let is_of_each =
            |[each, thing]: &[Token; 2]| each.key.starts_with("fiecar") && !thing.is(Tag::Line);
        let counts = self.counts.iter().filter(|_| {
            !value.is_named
                && value.is_single_integer()
                && self.words.array_windows().any(is_of_each)
        });
        let list = |count: &Term| {
            let cost = choice.cost + 2 + u32::from(!self.story.counts_these(count, self.words));
            Reading::line(cost, vec![Field { count: Some(count.clone()), ..value.clone() }])
        };
        counts.map(list).collect()
    }

    fn end_mark(&self) -> Option<String> {
        let own = self.cues.iter().copied().find_map(end_mark);
        own.or_else(|| {
            self.story.end_mark.clone().filter(|_| {
                self.counts.is_empty() && self.words.iter().any(|it| it.is(Tag::Plural))
            })
        })
    }

    fn named_lists(&self) -> Vec<&String> {
        self.cues
            .iter()
            .filter_map(|cue| if let Cue::NamedList(name) = cue { Some(name) } else { None })
            .collect()
    }

    fn blanks(&self, width: usize) -> Vec<Field> {
        vec![self.blank.clone(); width]
    }

    fn has(&self, cue: &Cue) -> bool {
        self.cues.contains(&cue)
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
