//! What holds of a list as a whole, where the story hints at it or the examples hardly keep it by chance.

use std::collections::BTreeSet;

use super::{Presumer, Reason};
use crate::statement::reader::claims::ranges::Ranges;
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Cue;
use crate::statement::reader::token::{Token, any, sentences};

/// So many different values are seldom a permutation, or mirrored in a matrix, by chance.
const TELLING_VALUES: usize = 4;

impl<'a> Presumer<'a> {
    /// The cues of the story's sentences that neither ask, define nor permit.
    fn stated_cues(&self) -> impl Iterator<Item = &'a Cue> + use<'a> {
        let story = self.gathered.fields.story;
        let is_stated = |words: &&[Token]| {
            let is_aside = |(cue, at): (&Cue, usize)| {
                *cue == Cue::Asked || *cue == Cue::Remark && !words[at].key.starts_with("punctaj")
            };
            !story.cues_in(words).any(is_aside) && !any(words, Tag::May)
        };
        sentences(&story.tokens)
            .filter(is_stated)
            .flat_map(|words| story.cues_in(words))
            .map(|(cue, _)| cue)
    }

    pub(super) fn only_list(&self) -> Option<&'a Field> {
        let fields = &self.gathered.fields;
        let [list] = fields.select(|it| fields.is_repeated(it))[..] else { return None };
        Some(list).filter(|it| it.is_number() && !fields.is_matrix(it))
    }

    fn presume_of(&mut self, list: &Field, property: &'static str, reason: Reason) -> bool {
        self.presume(Formula::Property(property, vec![Term::name(&list.name)]), reason)
    }

    fn has_property(&self, list: &Field) -> bool {
        let name = Term::name(&list.name);
        self.formulas().any(|it| matches!(it, Formula::Property(_, terms) if terms.contains(&name)))
    }

    /// The story says that no two things are alike, in the word that the input section has for a list.
    pub(super) fn different_things(&mut self) {
        let fields = &self.gathered.fields;
        for cue in self.stated_cues() {
            let Cue::Different(word) = cue else { continue };
            let is_its_word =
                |own: &Token| own.is_form_of(word) || word.is(Tag::Position) && own.is(Tag::Point);
            let is_meant = |it: &Field| {
                it.count.is_some()
                    && fields.rows(it).is_none()
                    && fields.topic(it).iter().any(is_its_word)
            };
            if let [list] = fields.select(is_meant)[..] {
                self.presume_of(list, "distinct", Reason::Different);
            }
            let mut rows = fields.groups();
            rows.retain(|row| fields.is_repeated(row[0]) && any(fields.topic(row[0]), Tag::Point));
            if let [row] = &rows[..]
                && word.is(Tag::Point)
                && row.len() == 2
            {
                self.presume_apart(row, Reason::Different);
            }
        }
        let is_needed = self.has_cue(&Cue::Needs("distinct"));
        if let Some(list) = self.only_list().filter(|_| is_needed) {
            self.presume_of(list, "distinct", Reason::Different);
        }
    }

    /// The order of numbered things has each of them once, and "indicii liniilor" none twice.
    pub(super) fn numbered_orders(&mut self) {
        let fields = &self.gathered.fields;
        for list in fields.select(|it| it.count.is_some() && self.is_presumed(it, Reason::Position))
        {
            let topic = fields.topic(list);
            let picks_things = |[which, things]: &[Token; 2]| {
                which.is(Tag::Position) && things.key.ends_with("lor")
            };
            if topic.iter().any(|it| it.key == "ordinea") {
                self.presume_of(list, "permutation", Reason::Order);
            } else if topic.array_windows().any(picks_things) && !any(topic, Tag::Operation) {
                self.presume_of(list, "distinct", Reason::EachOnce);
            }
        }
    }

    /// A list with a middle has an odd length, and one with two halves an even one.
    pub(super) fn parity(&mut self) {
        let fields = &self.gathered.fields;
        let Some(count) =
            self.only_list().and_then(|it| fields.extent(it)).filter(|it| it.as_name().is_some())
        else {
            return;
        };
        let says_what_else =
            fields.story.tokens.iter().any(|it| ["par", "impar"].contains(&&*it.key));
        if let Some(Cue::Parity(rest)) =
            self.cues().find(|cue| matches!(cue, Cue::Parity(_))).filter(|_| !says_what_else)
        {
            self.presume(count.leaves_remainder(Term::number(2), *rest), Reason::Needed);
        }
    }

    /// A list with no bound that is a permutation in every example is one, a tree's only list is
    /// of parents, and a table of distances is the same both ways.
    pub(super) fn shapes(&mut self) {
        let fields = &self.gathered.fields;
        let is_of_tree = any(&fields.story.tokens, Tag::Tree);
        if let Some(list) = self.only_list().filter(|it| is_of_tree && !self.has_property(it)) {
            self.presume_of(list, "parents", Reason::Shape);
        }
        for list in fields.select(|it| it.is_number() && it.count.is_some()) {
            if BTreeSet::from_iter(self.values(list)).len() < TELLING_VALUES {
                continue;
            }
            if fields.is_matrix(list) {
                let at = |place: &[&str]| fields.subscripted(list, place);
                let words = || fields.story.tokens.iter().chain(fields.topic(list));
                let is_of_pairs = words().any(|it| it.is(Tag::Weight))
                    && !words().any(|it| it.key.starts_with("simetri"));
                if is_of_pairs
                    && fields.rows(list) == list.count.as_ref()
                    && self.presume(
                        at(&["i", "i"]).is(Relation::Equal, Term::number(0)),
                        Reason::Shape,
                    )
                {
                    self.presume(
                        at(&["i", "j"]).is(Relation::Equal, at(&["j", "i"])),
                        Reason::Shape,
                    );
                }
            } else if Ranges::of(self.gathered.formulas())
                .of_term(&fields.each(list))
                .1
                .is_infinite()
                && !self.numbers(list).is_sorted()
                && !self.presume_of(list, "permutation", Reason::Shape)
            {
                self.shuffle_from_zero(list);
            }
        }
    }

    fn shuffle_from_zero(&mut self, list: &Field) {
        let Some(count) = list.count.clone().filter(|it| *it != Term::OPEN) else { return };
        let each = self.gathered.fields.each(list);
        let range = Formula::Chain(
            Term::number(0),
            vec![(Relation::AtMost, each), (Relation::Less, count)],
        );
        if self.gathered.is_kept_by(&range, &self.witnesses)
            && self.presume_of(list, "distinct", Reason::Shape)
        {
            self.presume(range, Reason::Shape);
        }
    }

    /// One example that happens to be sorted proves nothing, but a word in the story does, and so
    /// do all the official tests.
    pub(super) fn orders(&mut self) {
        let fields = &self.gathered.fields;
        let needed = self.cues().filter(|cue| **cue == Cue::Needs("sorted")).map(|_| "sorted");
        let told = self
            .stated_cues()
            .filter_map(|cue| if let Cue::Rising(order) = cue { Some(*order) } else { None });
        if let Some((list, order)) =
            self.only_list().filter(|it| !self.has_property(it)).zip(told.chain(needed).next())
        {
            self.presume_of(list, order, Reason::Rising);
        }
        for list in fields.select(|it| {
            it.is_number() && it.count.is_some() && self.has_tests && !fields.is_matrix(it)
        }) {
            if self.values(list).len() >= 20 * self.witnesses.len() && !self.has_property(list) {
                let mut properties = ["permutation", "increasing", "sorted"].into_iter();
                properties.any(|property| self.presume_of(list, property, Reason::Tests));
            }
        }
    }
}
