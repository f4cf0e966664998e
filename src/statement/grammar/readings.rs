//! The ways in which one segment can be read, each with a cost: how far it strays from the words.

use super::guesses;
use super::maths::small_number;
use super::mentions::{Content, Mention};
use super::places::Place;
use super::segments::Segment;
use super::sketch::{Field, Part};
use super::tokens::{Token, find, has, has_any};
use super::vocabulary::{self, is_singular};
use crate::format::Kind;

/// From this cost on, a reading rests on the examples and not on the words.
pub(super) const GUESS: u32 = 4;
/// How many of the latest numbers are tried as a count.
pub(super) const MOST_COUNTS: usize = 4;
const MOST_MENTIONS: usize = 20;
const MOST_CHOICES: usize = 8;

#[derive(Clone)]
pub(super) struct Reading {
    pub(super) cost: u32,
    pub(super) parts: Vec<Part>,
}

impl Reading {
    pub(super) fn line(cost: u32, fields: Vec<Field>) -> Self {
        Self { cost, parts: vec![Part::Line(fields)] }
    }

    pub(super) fn rows(cost: u32, head: &str, fields: Vec<Field>) -> Self {
        Self::line(cost, fields).repeated(head)
    }

    pub(super) fn repeated(self, head: &str) -> Self {
        Self { parts: vec![Part::Repeat { head: head.to_owned(), body: self.parts }], ..self }
    }

    pub(super) fn dearer(self, more: u32) -> Self {
        Self { cost: self.cost + more, ..self }
    }

    fn nothing(cost: u32) -> Self {
        Self { cost, parts: vec![] }
    }
}

/// The fields that a segment's mentions may come to.
#[derive(Clone, Default)]
struct Choice {
    cost: u32,
    fields: Vec<Field>,
}

/// A segment's words, and what there is to count by.
struct Context<'a> {
    place: &'a Place,
    words: &'a [Token],
    /// The single numbers before it, the latest first.
    counts: &'a [String],
    blank: Field,
}

pub(super) fn of_segment(
    segment: &Segment,
    content: &Content,
    tokens: &[Token],
    counts: &[String],
) -> Vec<Reading> {
    let context = Context {
        place: &segment.place,
        words: &tokens[segment.span.clone()],
        counts: &counts[..counts.len().min(MOST_COUNTS)],
        blank: Field::unnamed(Kind::Integer, segment.span.clone()),
    };
    let is_sure = |Mention { field, .. }: &Mention| field.is_named || field.count.is_some();
    let to_ignore_mentions = match &content.mentions[..] {
        [] => 0,
        mentions if mentions.iter().any(is_sure) => 2 * GUESS,
        _ => 2,
    };
    let choices = field_choices(content, context.words).into_iter();
    let mentioned = choices.flat_map(|choice| context.placed(choice, content));
    let others = context.without_mentions().into_iter();
    mentioned.chain(others.map(|reading| reading.dearer(to_ignore_mentions))).collect()
}

/// The mentions with and without the doubtful ones, and with letters apart or run into a word.
fn field_choices(content: &Content, words: &[Token]) -> Vec<Choice> {
    let is_unspaced = has_any(words, &["nesepar*|nedespart*", "fara spati*", "nu sunt? separate"]);
    let mut choices = vec![Choice::default()];
    for mention in content.mentions.iter().take(MOST_MENTIONS) {
        let options = options(mention, is_unspaced, content.group.is_some());
        let extended = |choice: Choice| {
            options.iter().map(move |option| Choice {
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
    Mention { field, is_doubtful }: &Mention,
    is_unspaced: bool,
    is_counted: bool,
) -> Vec<Choice> {
    let as_said = Choice { cost: u32::from(*is_doubtful), fields: vec![field.clone()] };
    let as_word = |cost| {
        let word =
            Field { kind: Kind::Word, count: None, length: field.count.clone(), ..field.clone() };
        Choice { cost, fields: vec![word] }
    };
    let cost = match (is_doubtful, field.is_named) {
        (true, _) => 0,
        (false, true) => GUESS + 1,
        (false, false) => 3,
    };
    let left_out = Choice { cost, fields: vec![] };
    match (field.kind, &field.count) {
        (Kind::Char, Some(_)) => vec![as_word(0), as_said, left_out],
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
    fn placed(&self, choice: Choice, content: &Content) -> Vec<Reading> {
        let counts_by = |test: &dyn Fn(&String) -> bool| {
            content.group.is_some() || choice.fields.iter().flat_map(|field| &field.count).any(test)
        };
        let once = once(choice.clone(), content);
        match self.place {
            Place::Rows(rows) => {
                // "Pe următoarele n linii, cele n numere" says n twice.
                let says_it_twice = counts_by(&|count| count == rows);
                vec![
                    once.clone().repeated(rows),
                    once.dearer(if says_it_twice { 1 } else { GUESS }),
                ]
            }
            Place::SomeRows => {
                let to_the_end = if self.counts.is_empty() { 0 } else { 3 };
                let mut readings = vec![once.clone().repeated("").dearer(to_the_end)];
                readings
                    .extend(self.counts.iter().map(|count| once.clone().repeated(count).dearer(2)));
                readings.push(once.dearer(if counts_by(&|_| true) { 0 } else { GUESS }));
                readings
            }
            Place::Line(_) | Place::Next => vec![once],
        }
    }

    fn blanks(&self, width: usize) -> Vec<Field> {
        vec![self.blank.clone(); width]
    }

    /// The one list or text that the words speak of, by its name in "șirul v".
    fn whole(&self) -> Field {
        let mut whole = self.blank.clone();
        let name = self.words.windows(2).find(|pair| {
            let is_letter = pair[1].key.len() == 1 && pair[1].text.starts_with(char::is_alphabetic);
            pair[0].is("sirul|sirului|vectorul*|matricea|matricei")
                && is_letter
                && pair[1].text != "a"
        });
        if let Some([_, name]) = name.filter(|pair| !self.counts.contains(&pair[1].text)) {
            whole.call(&name.text);
        }
        whole
    }

    fn array(&self, count: &str) -> Vec<Field> {
        vec![Field { count: Some(count.to_owned()), ..self.whole() }]
    }

    fn is_matrix(&self) -> bool {
        has(self.words, "matric*|tablou*|caroiaj*|hart*|tabl*") || has(self.words, "linie cu linie")
    }

    fn is_list(&self) -> bool {
        has(self.words, "element*|numer*|valori*|termeni*|sir*|vector*|permutar*")
    }

    /// For words such as "elementele matricei", which leave the shape to the counts before them.
    fn without_mentions(&self) -> Vec<Reading> {
        if let Place::Rows(rows) = self.place {
            return self.bare_rows(rows);
        }
        let mut readings = vec![Reading::nothing(if *self.place == Place::Next { 0 } else { 2 })];
        let may_be_text = has_any(self.words, &["sirul dat", "primul|doilea sir"])
            || has(self.words, "sirul") && self.whole().is_named;
        if may_be_text {
            readings.push(Reading::line(3, vec![Field { kind: Kind::Line, ..self.whole() }]));
        } else if let Place::Line(_) = self.place {
            let cost = |width| if width == 1 && self.is_one_thing() { 3 } else { GUESS };
            readings.extend((1..=4).map(|width| Reading::line(cost(width), self.blanks(width))));
        }
        readings.extend(self.bare_lists());
        if self.is_matrix() {
            // The rows are named before the columns.
            for (at, rows) in self.counts.iter().enumerate() {
                let shape = |columns: &String| {
                    Reading::rows(1 + u32::from(rows == columns), rows, self.array(columns))
                };
                readings.extend(self.counts[..=at].iter().map(shape));
            }
        }
        readings
    }

    /// "Se află codul virusului".
    fn is_one_thing(&self) -> bool {
        let after_verb =
            find(self.words, &["afla|gaseste|contine"]).and_then(|at| self.words.get(at + 1));
        after_verb.is_some_and(|noun| {
            vocabulary::is_telling(noun) && is_singular(noun) && !noun.is("descri*")
        })
    }

    fn bare_lists(&self) -> Vec<Reading> {
        let is_plural = |word: &Token| {
            word.key.len() > 6 && word.key.ends_with("le") && !word.is("urmatoarele")
        };
        if !self.is_list() && !self.words.iter().take(12).any(is_plural) {
            return vec![];
        }
        let mut readings: Vec<_> =
            self.counts.iter().map(|count| Reading::line(2, self.array(count))).collect();
        readings.extend(self.owners().map(|count| Reading::line(1, self.blanks(count))));
        if let Some(end) = self.closing_value() {
            let array =
                Field { count: Some(String::new()), end: Some(end.to_owned()), ..self.whole() };
            readings.push(Reading::line(0, vec![array]));
        }
        readings.push(Reading::line(
            if self.counts.is_empty() { 2 } else { 3 * GUESS },
            self.array(""),
        ));
        readings
    }

    /// The 3 of "masele celor 3 lăzi".
    fn owners(&self) -> Option<usize> {
        let count = self.words.get(find(self.words, &["celor"])? + 1)?;
        small_number(count).filter(|&count| count <= MOST_COUNTS)
    }

    /// The 0 of "șirul se termină cu 0".
    fn closing_value(&self) -> Option<&'static str> {
        let at = find(self.words, &["incheie|termina|opreste|pana|urmate|terminat*"])?;
        let value = self.words[at..].iter().take(9).find(|word| word.is("0|zero|1"))?;
        Some(if value.is("1") { "-1" } else { "0" })
    }

    fn bare_rows(&self, rows: &str) -> Vec<Reading> {
        // The segments after "pe următoarele 2T linii sunt descrise testele" say what they hold.
        let is_preamble = has(self.words, "test*|seturi*|set|astfel");
        let mut readings = vec![Reading::nothing(if is_preamble { 2 } else { GUESS })];
        let as_matrix = if self.is_matrix() { 1 } else { GUESS };
        readings.extend(self.counts.iter().map(|count| {
            Reading::rows(as_matrix + u32::from(count == rows), rows, self.array(count))
        }));
        // Edges, points and intervals are pairs, and "câte un…" is one value.
        if has(self.words, "muchi*|coordonat*|pozit*|interval*|arce*") {
            readings.push(Reading::rows(3, rows, self.blanks(2)));
        } else if has_any(
            self.words,
            &["cate un|o|unul|una", "elementele|termenii sirului|vectorului"],
        ) {
            readings.push(Reading::rows(3, rows, vec![self.whole()]));
        }
        let guessed = guesses::row_shapes(rows, self.counts, &self.blank);
        readings.extend(guessed.into_iter().map(|reading| reading.dearer(GUESS)));
        let as_triangle = if has(self.words, "triunghi*") { 2 } else { 2 * GUESS };
        readings.push(Reading::rows(as_triangle, &format!("{rows} as i"), self.array("i")));
        readings
    }
}

/// `choice` on one line, with the fields of a group in rows after it.
fn once(Choice { cost, mut fields }: Choice, content: &Content) -> Reading {
    let group = content.group.as_ref().filter(|group| group.first < fields.len());
    let rows = group.map(|group| Reading::rows(0, &group.count, fields.split_off(group.first)));
    let line = (!fields.is_empty()).then_some(Part::Line(fields));
    Reading {
        cost,
        parts: line.into_iter().chain(rows.into_iter().flat_map(|rows| rows.parts)).collect(),
    }
}
