//! Words that fit no field stand for those that are left: of their shape, and with no bound yet.

use super::fields::Fields;
use super::phrases::Wanted;
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Cue;
use crate::statement::reader::token::{Token, any};

const OF_SEVERAL: [&str; 8] =
    ["toate", "doua", "ambele", "numere", "numerele", "numerelor", "valori", "valorile"];

fn are_one_thing(fields: &[&Field]) -> bool {
    fields.array_windows().all(|[one, next]| one.topic == next.topic)
}

impl<'a> Fields<'a> {
    pub(super) fn by_elimination(
        &self,
        words: &[Token],
        wanted: Wanted,
        mut candidates: Vec<&'a Field>,
    ) -> Option<Vec<&'a Field>> {
        let is_of_many = [Tag::Elements, Tag::List, Tag::Matrix].iter().any(|&tag| any(words, tag))
            && wanted != Wanted::Text;
        let may_be_text = wanted == Wanted::Number && self.has_text();
        if is_of_many {
            // Beside single numbers, "șirul" is the text.
            if may_be_text && any(words, Tag::List) && !self.has_lists() {
                return None;
            }
            candidates = self.narrowed(candidates, |field| field.count.is_some());
            candidates = self.narrowed(candidates, |field| self.is_repeated(field));
        }
        if any(words, Tag::Matrix) {
            // A matrix of digits with no spaces is rows of text.
            if may_be_text
                && candidates.iter().all(|field| !self.is_matrix(field))
                && self.all().iter().any(|it| it.length.is_some())
            {
                return None;
            }
            candidates = self.narrowed(candidates, |field| self.is_matrix(field));
        }
        let is_vague = any(words, Tag::Telling) && !is_of_many && !any(words, Tag::Character);
        match wanted {
            Wanted::Number if is_vague => self.for_unknown_noun(words, self.free(&candidates)),
            Wanted::Number => Some(self.for_general_noun(words, candidates, is_of_many)),
            _ if is_vague && !are_one_thing(&candidates) => None,
            Wanted::List => Some(self.narrowed(candidates, |field| field.count.is_some())),
            _ => Some(candidates),
        }
    }

    /// Those of `fields` that nothing else is said of.
    fn free(&self, fields: &[&'a Field]) -> Vec<&'a Field> {
        fields.iter().copied().filter(|it| !self.spoken_for.contains(&it.name)).collect()
    }

    /// For "înălțimile", where the input section has no such word.
    fn for_unknown_noun(&self, words: &[Token], free: Vec<&'a Field>) -> Option<Vec<&'a Field>> {
        let free = self.narrowed(free, |field| !self.is_count(field));
        // Beside a matrix, rows of four values are the corners of its parts.
        let has_matrix = free.iter().any(|it| self.is_matrix(it));
        let is_corner =
            |field: &Field| self.groups().iter().any(|row| row.len() == 4 && row.contains(&field));
        let free = self.narrowed(free, |field| !(has_matrix && is_corner(field)));
        let are_meant = are_one_thing(&free) || self.are_of_counted_things(words, &free);
        // "Numărul de mutări" is one value, and not two with names of their own.
        let is_one = words[0].key == "numarul"
            && free.len() > 1
            && free.iter().all(|it| it.is_named && !self.is_repeated(it));
        (are_meant && !is_one && !any(words, Tag::Output)).then_some(free)
    }

    /// For "numerele" and "elementele șirului".
    fn for_general_noun(
        &self,
        words: &[Token],
        candidates: Vec<&'a Field>,
        is_of_many: bool,
    ) -> Vec<&'a Field> {
        let free = self.free(&candidates);
        // "Cele două numere" are both, though one has a bound of its own.
        let is_of_all =
            free.len() < 2 || words.len() < 3 && words.iter().take(1).any(|it| it.key == "toate");
        if is_of_all && !self.has_lists() && words.iter().any(|it| OF_SEVERAL.contains(&&*it.key)) {
            return candidates;
        }
        // "Numerele sunt de tip int" is not said of the count alone.
        let are_only_counts = words.iter().any(|it| it.key == "numerele")
            && self.has_lists()
            && free.iter().all(|it| self.is_count(it));
        if free.is_empty() || are_only_counts {
            return self.narrowed(candidates, |field| self.is_repeated(field));
        }
        let takes_counts = !is_of_many
            && self.select(|it| it.is_number() && self.is_repeated(it)).is_empty()
            && (!self.has_lists() || any(words, Tag::TheNumbers));
        self.narrowed(free, |field| takes_counts || !self.is_count(field))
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
}
