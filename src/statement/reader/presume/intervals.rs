//! An interval starts no later than it ends, and so does each side of a rectangle.

use super::{Presumer, Reason};
use crate::statement::reader::formula::{Formula, Relation};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Cue;
use crate::statement::reader::token::any;

impl<'a> Presumer<'a> {
    pub(super) fn are_ordered(&self, first: &Field, last: &Field) -> bool {
        let [first, last] = [first, last].map(|field| self.gathered.fields.each(field));
        let mut links = self.formulas().flat_map(Formula::links);
        links.any(|link| link.0.leaves().contains(&first) && link.2.leaves().contains(&last))
    }

    fn ordered(&mut self, first: &Field, last: &Field) {
        if !self.are_ordered(first, last) {
            let [first, last] = [first, last].map(|field| self.gathered.fields.each(field));
            self.presume_by_operation(first.is(Relation::AtMost, last), Reason::Interval);
        }
    }

    pub(super) fn is_end_of_interval(&self, field: &Field) -> bool {
        self.interval_ends().iter().any(|ends| ends.contains(&field))
    }

    /// The pairs that the statement puts in order, or gives the usual names of an interval's ends.
    fn interval_ends(&self) -> Vec<[&'a Field; 2]> {
        const USUAL: [[&str; 2]; 4] = [["l", "r"], ["st", "dr"], ["left", "right"], ["li", "ri"]];
        let fields = &self.gathered.fields;
        let has_list = !fields.select(|it| it.count.is_some() || !it.is_number()).is_empty();
        let told = self.cues().filter_map(|cue| match cue {
            Cue::Ordered(first, last)
                if has_list || !self.has_cue(&Cue::Combined(first.clone(), last.clone())) =>
            {
                Some([&first[..], last])
            }
            _ => None,
        });
        let pair = |[first, last]: [&str; 2]| Some([fields.called(first)?, fields.called(last)?]);
        let has_children = self.has_cue(&Cue::Children);
        let usual = USUAL.into_iter().filter_map(pair).filter(|[first, last]| {
            first.topic == last.topic && fields.rows(first).is_some() && !has_children
        });
        told.filter_map(pair).chain(usual).collect()
    }

    /// A rectangle's left corner is on the same side of its right one as in the examples.
    pub(super) fn corners(&mut self) {
        let fields = &self.gathered.fields;
        for group in fields
            .groups()
            .into_iter()
            .filter(|it| it.len() == 4 && it.iter().all(|it| it.is_number()))
        {
            if !fields.input.has(fields.topic(group[0]), &Cue::Corners) {
                continue;
            }
            for [first, last] in [[group[0], group[2]], [group[1], group[3]]] {
                let [low, high] = [first, last].map(|it| fields.each(it));
                _ = self.are_ordered(first, last)
                    || [Relation::Less, Relation::AtMost, Relation::Greater].into_iter().any(
                        |relation| {
                            self.presume(low.clone().is(relation, high.clone()), Reason::Interval)
                        },
                    );
            }
        }
    }

    /// An interval starts no later than it ends.
    pub(super) fn intervals(&mut self) {
        let fields = &self.gathered.fields;
        let is_edge = |field: &Field| {
            self.gathered.edges().is_some_and(|edges| edges.from.topic == field.topic)
        };
        for [first, last] in self.interval_ends() {
            if first != last
                && fields.rows(first) == fields.rows(last)
                && !is_edge(first)
                && self.gathered.node_count().is_none()
            {
                self.ordered(first, last);
            }
        }
        for record in
            self.gathered.records().into_iter().filter(|it| it.len() == 2 && !is_edge(it[0]))
        {
            let topic = fields.topic(record[0]);
            if any(topic, Tag::Interval) || fields.input.has(topic, &Cue::Span) {
                self.ordered(record[0], record[1]);
            }
        }
        for group in fields.groups() {
            if let [first, last, ..] = group[..]
                && [first, last]
                    .iter()
                    .all(|it| it.is_single_integer() && !it.is_task && !fields.is_count(it))
                && !is_edge(first)
                && fields.input.has(fields.topic(first), &Cue::BothEnds)
            {
                self.ordered(first, last);
            }
        }
        // So does each side of a rectangle with the corners `i1 j1` and `i2 j2`.
        let has_corners = fields.story.tokens.iter().any(|it| it.key.starts_with("colt"));
        for group in fields.groups().iter().filter(|_| any(&fields.story.tokens, Tag::Corner)) {
            let side = |&first: &&'a Field| {
                let last = fields.called(&format!("{}2", first.name.strip_suffix('1')?))?;
                let is_placed = has_corners && fields.is_repeated(first)
                    || self.is_presumed(first, Reason::Position);
                (first.is_single_integer() && is_placed && group.contains(&last))
                    .then_some([first, last])
            };
            self.rectangle(&group.iter().filter_map(side).collect::<Vec<_>>());
        }
    }

    /// Where an example has one side the other way round, the story's corners are not these, unless
    /// the input section speaks of corners too.
    pub(super) fn rectangle(&mut self, sides: &[[&Field; 2]]) {
        let rises = |[first, last]: &[&Field; 2]| {
            self.numbers(first).iter().zip(self.numbers(last)).all(|(&first, last)| first <= last)
        };
        let is_announced =
            |side: &[&Field; 2]| any(self.gathered.fields.topic(side[0]), Tag::Corner);
        if sides.iter().all(rises) || sides.iter().any(is_announced) {
            sides.iter().for_each(|[first, last]| self.ordered(first, last));
        }
    }
}
