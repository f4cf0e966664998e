//! The fields that a phrase stands for because the statement describes them in the same words.

use std::ops::Range;

use super::fields::Fields;
use super::phrases::Wanted;
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::token::{Token, any, sentences, until};

impl<'a> Fields<'a> {
    pub(super) fn described_by(
        &self,
        words: &[Token],
        candidates: &[&'a Field],
        wanted: Wanted,
    ) -> Vec<&'a Field> {
        let is_free = |field: &Field| !self.spoken_for.contains(&field.name);
        let best = self.by_description(words, candidates);
        // A value that has its bound already gives way to one that all the words describe too.
        if wanted == Wanted::Number && !best.iter().any(|it| is_free(it)) {
            let mut others = candidates.to_vec();
            others.retain(|it| best.iter().all(|taken| taken.topic != it.topic));
            others.retain(|it| is_free(it) && self.is_described_wholly(it, words));
            if others.len() == 1 {
                return others;
            }
        }
        self.narrowed(best, is_free)
    }

    /// Those whose own words share the most with `words`. The first word counts the most.
    fn by_description(&self, words: &[Token], candidates: &[&'a Field]) -> Vec<&'a Field> {
        let telling: Vec<&Token> = words.iter().filter(|word| word.is(Tag::Telling)).collect();
        let counts_things = matches!(words, [number, of, ..] if number.key == "numarul" && of.key == "de")
            || matches!(words, [things] if ["noduri", "varfuri", "muchii", "arce"].contains(&&*things.key));
        let score = |field: &Field| -> usize {
            let weights = telling.iter().zip([4, 1, 1, 1]);
            // "Ale străzilor" tells the row, and not which of its values is meant.
            let most = |word: &Token, weight| if weight == 1 && word.is(Tag::Edge) { 2 } else { 3 };
            let shared = weights
                .map(|(word, weight)| weight * self.closeness(field, word).min(most(word, weight)))
                .sum();
            // "Numărul de elevi" is said of n, but "înălțimea elevilor" is not.
            if self.is_count(field) && !counts_things { 0 } else { shared }
        };
        let best = candidates.iter().map(|field| score(field)).max().filter(|&best| best > 0);
        // "Toate coordonatele" are also those of any corners or other points that are given.
        let is_corner = |field: &Field| {
            best.is_some()
                && telling[0].is(Tag::Point)
                && words[0].key == "toate"
                && (any(self.topic(field), Tag::Corner)
                    || self.is_described_with(field, telling[0]))
                && self.groups().iter().any(|row| row.len() % 2 == 0 && row.contains(&field))
        };
        // "Vitezele" are surely the list that is called so, whatever else they may be.
        let is_called_so = |field: &Field| {
            matches!(words, [noun] if noun.is(Tag::Telling) && noun.key.ends_with("le")
                && field.count.is_some() && self.topic(field).iter().any(|it| it.key == noun.key))
        };
        let mut found: Vec<_> = candidates
            .iter()
            .copied()
            .filter(|field| Some(score(field)) == best || is_corner(field) || is_called_so(field))
            .collect();
        // "Numărul de pachete" is their count, and nothing that each of them has.
        if counts_things && telling.len() == 1 && found.iter().any(|it| self.is_count(it)) {
            found = self.narrowed(found, |it| !self.is_repeated(it));
        }
        // Nor are "valorile monedelor" the list of how many coins there are.
        if !counts_things {
            let counts_them = |[how, of, things]: &[Token; 3]| {
                (how.key == "numarul" && of.key == "de" || of.key == "cate")
                    && telling.first().is_some_and(|it| it.is_form_of(things))
            };
            found = self.narrowed(found, |it| {
                it.count.is_none() || !self.topic(it).array_windows().any(counts_them)
            });
        }
        if let Some(word) =
            telling.first().filter(|_| found.len() > 1 && self.groups().contains(&found))
        {
            found = found[self.share_of(word, &found)].to_vec();
        }
        found
    }

    fn is_described_wholly(&self, field: &Field, words: &[Token]) -> bool {
        let telling: Vec<&Token> = words.iter().filter(|word| word.is(Tag::Telling)).collect();
        telling.len() > 1
            && !self.is_count(field)
            && telling.iter().all(|word| self.is_described_with(field, word))
    }

    /// Which of a row's values `word` is for, as "taxa" is for the last in "capetele și taxa".
    fn share_of(&self, word: &Token, row: &[&Field]) -> Range<usize> {
        let topic = self.topic(row[0]);
        let meaning = &topic[until(topic, Tag::Describes).len()..];
        let mut parts: Vec<&[Token]> = until(meaning, Tag::Stop)
            .split(|it| [",", "si"].contains(&&*it.key))
            .filter(|it| any(it, Tag::Telling))
            .collect();
        // "Respectiv" comes before the last, and what follows that only adds to it.
        let last = parts.iter().rposition(|part| part[0].key == "respectiv");
        parts.truncate(last.map_or(parts.len(), |last| last + 1));
        let is_its = |part: &&[Token]| {
            let is_same =
                |it: &Token| it.is_form_of(word) || it.is(Tag::Position) && word.is(Tag::Position);
            part.iter().find(|it| it.is(Tag::Telling)).is_some_and(is_same)
        };
        let is_of_ends = [Tag::Node, Tag::Point, Tag::Position, Tag::Edge, Tag::Interval]
            .iter()
            .any(|&tag| word.is(tag))
            && !word.is(Tag::Weight);
        match parts.iter().position(is_its) {
            // Coordinates come in pairs, and a row may have several.
            _ if word.is(Tag::Point)
                && (row.len() == 2
                    || row.len() == 4 && any(topic, Tag::Corner)
                    || parts.iter().copied().filter(|it| is_its(it)).count() > 1) =>
            {
                0..row.len()
            }
            // The first part takes the values that the others leave.
            Some(place) if (2..=row.len()).contains(&parts.len()) => {
                let end = row.len() - (parts.len() - 1 - place);
                if place == 0 { 0..end } else { end - 1..end }
            }
            _ if row.len() == 3 && is_of_ends => 0..2,
            // What an edge has, besides its ends.
            _ if row.len() == 3 && (word.is(Tag::Weight) || any(topic, Tag::Edge)) => 2..3,
            _ => 0..row.len(),
        }
    }

    /// 3 if `word` stands beside the field's name, 2 if in its topic, 1 if only in a like word.
    fn closeness(&self, field: &Field, word: &Token) -> usize {
        let is_beside = |words: &[Token]| {
            let names = words
                .iter()
                .enumerate()
                .filter(|(_, it)| it.is(Tag::Name) && it.text == field.name);
            names.into_iter().any(|(at, _)| {
                // In "j are costul c" the word is for c.
                let is_free = |&at: &usize| {
                    !words[at].is(Tag::Definite)
                        || words.get(at + 1).is_none_or(|it| !it.is(Tag::Name))
                };
                let mut after = (at + 1..words.len())
                    .take(3)
                    .take_while(is_free)
                    .map(|at| &words[at])
                    .take_while(|it| !it.is(Tag::Name) && it.key != "si");
                let explains = words.get(at + 1).is_some_and(|it| {
                    it.is(Tag::Describes) || it.is(Tag::Verb) || "-(".contains(&it.key)
                });
                // In "punctele x și y" the word is beside both.
                let joins = |at: usize| {
                    [",", "si"].contains(&&*words[at].key)
                        && words[..at].last().is_some_and(|it| it.is(Tag::Name))
                };
                let before = (0..at)
                    .rfind(|&at| !words[at].is(Tag::Name) && !joins(at))
                    .map(|at| &words[at]);
                before.is_some_and(|it| it.is_form_of(word))
                    || explains && after.any(|it| it.is_form_of(word))
            })
        };
        let topic = self.topic(field);
        if field.is_named && (is_beside(topic) || sentences(&self.story.tokens).any(is_beside)) {
            return 3;
        }
        let is_alike = |other: &Token| {
            [Tag::Weight, Tag::Point, Tag::Node, Tag::Position]
                .iter()
                .any(|&tag| word.is(tag) && other.is(tag))
                || word.is(Tag::Node) && other.is(Tag::Edge)
        };
        if topic.iter().any(|it| it.is_form_of(word)) {
            2
        } else {
            usize::from(topic.iter().any(is_alike))
        }
    }
}
