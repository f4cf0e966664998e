//! Reads "n, vârstele copiilor și numărul k" a thing at a time. A comma as often starts a gloss as
//! another value, so this is only for where the usual cuts read badly.

use super::reading::Reading;
use super::segments::{self, Grain, Segment};
use super::{Chooser, Chosen, sketch};
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::token::{Token, any};

/// A plural is no gloss on the value before it, and no count is known for the parts of one thing,
/// such as "laturile triunghiului".
pub(super) fn fits(reading: &Reading, words: &[Token]) -> bool {
    let Some((_, rest)) = words.split_first().filter(|(noun, _)| noun.key.ends_with("le")) else {
        return true;
    };
    let is_one_thing = |owner: &Token| {
        ["lui", "ei", "sale"].iter().any(|end| owner.key.ends_with(end))
            && [Tag::List, Tag::Matrix, Tag::Graph, Tag::Tree, Tag::Ordinal, Tag::Particle]
                .iter()
                .all(|&tag| !owner.is(tag))
    };
    let is_counted = sketch::fields(&reading.parts)
        .iter()
        .any(|it| it.field.count.is_some() || it.rows.is_some());
    !(reading.parts.is_empty() || is_counted && rest.first().is_some_and(is_one_thing))
}

impl Chooser<'_> {
    /// A layout with no doubt, if it does better than the `usual` one of `segments`.
    pub(super) fn by_items(
        &mut self,
        segments: &[Segment],
        usual: Option<&Chosen>,
    ) -> Option<Chosen> {
        let faults = usual.map_or(usize::MAX, |it| self.faults(it));
        // With cases or tests, too many readings would fit the examples by chance.
        if faults == 0 || self.is_about_tests || segments.iter().any(|it| it.condition.is_some()) {
            return None;
        }
        let items = segments::split(self.section, Grain::Items);
        let chosen = (items.len() > segments.len()).then(|| self.choose(&items))??;
        let lists =
            sketch::fields(&chosen.parts).iter().filter(|it| it.field.count.is_some()).count();
        let is_borne_out = !chosen.is_skewed
            && (lists < 2
                || any(&self.section.tokens, Tag::List)
                || self.examples.iter().any(|it| it.tells_lists_from_pairs()));
        (is_borne_out && chosen.doubts.is_empty() && self.faults(&chosen) < faults)
            .then_some(chosen)
    }

    /// Its doubts, and the values that the section names and it has not.
    fn faults(&self, chosen: &Chosen) -> usize {
        let fields = sketch::fields(&chosen.parts);
        let is_missed = |name: &&Token| {
            name.is(Tag::Name)
                && !name.is(Tag::Index)
                && fields.iter().all(|it| !name.text.starts_with(&it.field.name))
        };
        chosen.doubts.len() + self.section.tokens.iter().filter(is_missed).count()
    }
}
