//! Which fields a phrase stands for: "cele n numere", "costul unei muchii".

use super::columns::root;
use super::fields::Fields;
use super::places::place_of_number;
use crate::format::Kind;
use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::Measure;
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Cue};
use crate::statement::reader::token::{Token, any};

/// What sort of thing the rest of the sentence can be said of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::statement::reader) enum Wanted {
    Number,
    Text,
    /// Many values, whether or not they have bounds of their own.
    List,
    /// A text if there is one, or else a list.
    Sized,
}

impl<'a> Fields<'a> {
    /// The fields that `words` stand for, by the first kind of evidence that there is.
    pub(super) fn meant(&self, words: &[Token], wanted: Wanted) -> Vec<&'a Field> {
        let has_text = !self.select(|field| !field.is_number()).is_empty();
        let candidates = self.select(|field| match wanted {
            Wanted::Number => field.is_number() && !field.is_task && field.tags.is_empty(),
            Wanted::Text => !field.is_number() && field.tags.is_empty(),
            Wanted::Sized if has_text => !field.is_number(),
            Wanted::List | Wanted::Sized => {
                self.is_repeated(field) && field.tags.is_empty() && !self.is_count(field)
            }
        });
        // Neither a text nor its words are a single character.
        let is_of_text = [Tag::Text, Tag::WordNoun, Tag::List].iter().any(|&tag| any(words, tag));
        let candidates = self
            .narrowed(candidates, |it| !is_of_text || it.kind != Kind::Char || it.count.is_some());
        if self.is_worked_out(words)
            || wanted == Wanted::List && self.is_of_singles(words, &candidates)
        {
            return vec![];
        }
        let is_of_all = |word: &Token| {
            word.key == "ambele" && candidates.len() == 2
                || word.key == "aceeasi" && any(words, Tag::Line)
        };
        if wanted != Wanted::Number && words.iter().any(is_of_all) {
            return candidates;
        }
        if let Some(place) = place_of_number(words) {
            return Vec::from_iter(
                self.all().get(place - 1).copied().filter(|_| !self.has_lists()),
            );
        }
        if let Some(field) = self.by_place(words).or_else(|| self.number_of(words)) {
            return vec![field];
        }
        if let Some(fields) = self.sides(words).or_else(|| self.of_fractions(words)) {
            return fields;
        }
        if words.first().is_some_and(|it| it.is(Tag::Task)) && words.len() == 1 {
            return Vec::from_iter(self.task());
        }
        let named = self.by_name(words, wanted);
        if let Some(column) =
            self.by_noun(words).filter(|_| named.iter().all(|it| self.is_count(it)))
        {
            // "Înălțimea unui raft" is not that of a box.
            let owner = words
                .iter()
                .skip(1)
                .rfind(|it| it.is(Tag::Telling))
                .filter(|_| !words[0].is(Tag::Point));
            let is_owned =
                |field: &Field| owner.is_some_and(|owner| self.is_described_with(field, owner));
            return self.narrowed(column, is_owned);
        }
        // "Numărul de divizori ai lui m" is worked out from m, and is not m.
        let owned =
            words.iter().position(|word| word.key == "lui").map_or(&[][..], |at| &words[..at]);
        if any(owned, Tag::Telling)
            && named.iter().any(|field| field.is_number() && !self.is_repeated(field))
        {
            return vec![];
        }
        if !named.is_empty() && named.iter().all(|field| !self.is_counted_by(field, words)) {
            return named;
        }
        // A matrix's first line is not the file's.
        let on_line = self.on_line(words, &candidates).filter(|_| !any(words, Tag::Matrix));
        // "Primul termen" is one value, and not each of them. "Exceptând ultimul" leaves out a list's end mark.
        let is_all_but_mark = words.iter().any(|it| it.key.starts_with("except"))
            && candidates.iter().all(|it| it.end.is_some());
        if on_line.is_none()
            && any(words, Tag::Ordinal)
            && !any(words, Tag::List)
            && !is_all_but_mark
        {
            return vec![];
        }
        let mut candidates = on_line.unwrap_or(candidates);
        if !named.is_empty() {
            candidates = named;
        }
        // "Numărul scris pe o carte" counts nothing.
        if matches!(words, [number, how, ..] if number.key == "numarul" && ["scris", "inscris", "aflat"].contains(&&*how.key))
            && words.iter().any(|it| ["o", "un", "fiecare"].contains(&&*it.key))
        {
            candidates = self.narrowed(candidates, |field| self.is_repeated(field));
        }
        let described = self.described_by(words, &candidates, wanted);
        if !described.is_empty() {
            return described;
        }
        if let Some(weight) = self.weight(words).filter(|it| candidates.contains(it)) {
            return vec![weight];
        }
        let is_of_many = [Tag::Elements, Tag::List, Tag::Matrix].iter().any(|&tag| any(words, tag))
            && wanted != Wanted::Text;
        if is_of_many {
            candidates = self.narrowed(candidates, |field| field.count.is_some());
            candidates = self.narrowed(candidates, |field| self.is_repeated(field));
            // Beside single numbers, "șirul" is the text.
            if has_text && any(words, Tag::List) && !self.has_lists() && wanted == Wanted::Number {
                return vec![];
            }
        }
        if any(words, Tag::Matrix) {
            // A matrix of digits with no spaces is rows of text.
            if wanted == Wanted::Number
                && has_text
                && candidates.iter().all(|field| !self.is_matrix(field))
                && self.all().iter().any(|it| it.length.is_some())
            {
                return vec![];
            }
            candidates = self.narrowed(candidates, |field| self.is_matrix(field));
        }
        let free: Vec<_> =
            candidates.iter().copied().filter(|it| !self.spoken_for.contains(&it.name)).collect();
        let is_vague = any(words, Tag::Telling) && !is_of_many && !any(words, Tag::Character);
        let are_one_thing =
            |fields: &[&Field]| fields.windows(2).all(|pair| pair[0].topic == pair[1].topic);
        match wanted {
            // Words that fit no field stand for the only ones that nothing else is said of.
            Wanted::Number if is_vague => {
                let free = self.narrowed(free, |field| !self.is_count(field));
                // Beside a matrix, rows of four values are the corners of its parts.
                let has_matrix = free.iter().any(|it| self.is_matrix(it));
                let is_corner = |field: &Field| {
                    self.groups().iter().any(|row| row.len() == 4 && row.contains(&field))
                };
                let free = self.narrowed(free, |field| !(has_matrix && is_corner(field)));
                let are_meant = are_one_thing(&free) || self.are_of_counted_things(words, &free);
                // "Numărul de mutări" is one value, and not two with names of their own.
                let is_one = words[0].key == "numarul"
                    && free.len() > 1
                    && free.iter().all(|it| it.is_named && !self.is_repeated(it));
                if are_meant && !is_one && !any(words, Tag::Output) { free } else { vec![] }
            }
            // "Numerele sunt de tip int" is not said of the count alone.
            Wanted::Number
                if words.iter().any(|it| it.key == "numerele")
                    && self.has_lists()
                    && free.iter().all(|it| self.is_count(it)) =>
            {
                self.narrowed(candidates, |field| self.is_repeated(field))
            }
            // "Cele două numere" are both, though one has a bound of its own.
            Wanted::Number
                if !self.has_lists()
                    && (free.len() < 2
                        || words.first().is_some_and(|it| it.key == "toate")
                            && words.len() < 3)
                    && words.iter().any(|it| {
                        [
                            "toate",
                            "doua",
                            "ambele",
                            "numere",
                            "numerele",
                            "numerelor",
                            "valori",
                            "valorile",
                        ]
                        .contains(&&*it.key)
                    }) =>
            {
                candidates
            }
            Wanted::Number if !free.is_empty() => self.narrowed(free, |field| {
                !self.is_count(field)
                    || !is_of_many
                        && self.select(|it| it.is_number() && self.is_repeated(it)).is_empty()
                        && (!self.has_lists() || any(words, Tag::TheNumbers))
            }),
            Wanted::Number => self.narrowed(candidates, |field| self.is_repeated(field)),
            _ if is_vague && !are_one_thing(&candidates) => vec![],
            Wanted::List => self.narrowed(candidates, |field| field.count.is_some()),
            _ => candidates,
        }
    }

    /// Whether `words` are for something that is not read, as "gradul unui nod" is, and "n elemente"
    /// where the input has no list.
    fn is_worked_out(&self, words: &[Token]) -> bool {
        let derived = Chart::new(words).scan::<Token>(Category::Derived);
        let counts_elements =
            |[count, things]: &[Token; 2]| count.is(Tag::Name) && things.key == "elemente";
        any(words, Tag::Relative) && !self.is_announced(&words[0])
            || derived
                .iter()
                .any(|(word, _)| !self.is_announced(word) && self.count_of(word).is_none())
            || words.array_windows().any(counts_elements) && !self.has_lists()
    }

    /// "Pozițiile porților" are not those of the trees, though only the trees make `lists`.
    fn is_of_singles(&self, words: &[Token], lists: &[&'a Field]) -> bool {
        let singles = self.select(|it| !self.is_count(it) && !it.is_task);
        words.iter().filter(|word| !word.key.ends_with("le")).any(|word| {
            let describes = |field: &&Field| self.is_described_with(field, word);
            !lists.iter().any(describes) && singles.iter().any(describes)
        })
    }

    /// As two lists of n are in "numerele de pe cartonașe", where the story has "n cartonașe".
    fn are_of_counted_things(&self, words: &[Token], lists: &[&'a Field]) -> bool {
        let are_theirs = |cue: &Cue| {
            let Cue::Counted(count, things) = cue else { return false };
            words.iter().any(|word| word.is_form_of(things))
                && lists.iter().all(|list| self.extent(list).is_some_and(|it| it.mentions(count)))
        };
        words[0].is(Tag::TheNumbers) && self.story.cues().any(are_theirs)
    }

    pub(in crate::statement::reader) fn has_lists(&self) -> bool {
        !self.select(|field| self.is_repeated(field)).is_empty()
    }

    /// Those that pass `test`, unless none does.
    pub(super) fn narrowed(
        &self,
        fields: Vec<&'a Field>,
        test: impl Fn(&Field) -> bool,
    ) -> Vec<&'a Field> {
        let passing: Vec<_> = fields.iter().copied().filter(|field| test(field)).collect();
        if passing.is_empty() { fields } else { passing }
    }

    fn is_counted_by(&self, field: &'a Field, words: &[Token]) -> bool {
        let counts = |word: &Token| {
            self.called(&word.text)
                .is_some_and(|it| self.extent(field).is_some_and(|count| count.mentions(&it.name)))
        };
        words.iter().any(|word| word.is(Tag::Name) && counts(word))
            && !words
                .iter()
                .any(|word| word.is(Tag::Name) && self.called(&word.text) == Some(field))
    }

    /// The fields that `words` name, or that a name in them counts, as in "cele n numere".
    fn by_name(&self, words: &[Token], wanted: Wanted) -> Vec<&'a Field> {
        let mut named = Vec::new();
        let mut counted = Vec::new();
        for (at, word) in words.iter().enumerate().filter(|(_, word)| word.is(Tag::Name)) {
            let Some(field) = self.called(&word.text) else { continue };
            let things = words[at + 1..].iter().find(|next| next.is(Tag::Word) && next.key != "de");
            let article = words[..at].iter().rfind(|it| it.is(Tag::Word));
            let is_after_article = article.is_some_and(|it| it.key.starts_with("cel"));
            if self.is_count(field)
                && (is_after_article || things.is_some_and(|it| it.is(Tag::Plural)))
            {
                let counts = |of: &Field| {
                    [of.count.as_ref(), self.rows(of)]
                        .iter()
                        .flatten()
                        .any(|count| count.mentions(&field.name))
                };
                counted.extend(
                    self.select(|of| counts(of) && (wanted != Wanted::Number || of.is_number())),
                );
            } else {
                named.push(field);
            }
        }
        // "Codurile" are each `cod`.
        named.extend(self.select(|it| {
            it.is_named
                && it.name.len() > 2
                && words
                    .first()
                    .is_some_and(|noun| noun.is(Tag::Word) && root(&noun.key) == root(&it.name))
        }));
        counted.dedup();
        if wanted == Wanted::List {
            named = self.narrowed(named, |field| self.is_repeated(field));
        }
        if named.is_empty() { counted } else { named }
    }

    /// For "costul", in a graph whose edges are three values with no word on what they are.
    fn weight(&self, words: &[Token]) -> Option<&'a Field> {
        let mut rows = self.groups();
        rows.retain(|row| row.len() == 3 && self.rows(row[0]).is_some());
        // "Costul unui drum" is that of many edges.
        let is_of_edges = |word: &Token| {
            !word.is(Tag::Telling) || ["muchi", "arc"].iter().any(|it| word.key.starts_with(it))
        };
        let is_weight = matches!(words, [head, rest @ ..] if head.is(Tag::Weight) && rest.iter().all(is_of_edges))
            && any(&self.story.tokens, Tag::Graph);
        rows.pop().filter(|_| is_weight && rows.is_empty()).map(|row| row[2])
    }
}

impl Wanted {
    pub(super) fn for_measure(measure: Measure) -> Self {
        match measure {
            Measure::Length | Measure::Words | Measure::Characters => Self::Sized,
            Measure::Elements
            | Measure::Lines
            | Measure::Columns
            | Measure::Sum
            | Measure::Step
            | Measure::Product => Self::List,
            Measure::Digits
            | Measure::Decimals
            | Measure::Magnitude
            | Measure::Total
            | Measure::Count => Self::Number,
        }
    }
}
