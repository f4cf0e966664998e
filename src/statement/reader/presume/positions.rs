//! Positions and labels lie in their list, and an interval starts no later than it ends.

use super::{Presumer, Reason};
use crate::statement::reader::claims::Known;
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Cue;
use crate::statement::reader::token::any;

/// Fewer values than this may be in range by chance.
pub(super) const FEWEST_LABELS: usize = 4;

impl<'a> Presumer<'a> {
    /// A value that names a place in a list, or counts some of its elements, is at most its length.
    pub(super) fn positions(&mut self) {
        let fields = &self.gathered.fields;
        let lists = fields.select(|it| {
            !fields.is_matrix(it)
                && (it.count.is_some() || !it.is_number() || fields.rows(it).is_some())
        });
        let Some(list) = lists.first().filter(|_| self.gathered.edges().is_none()) else { return };
        let Some(size) =
            fields.extent(list).filter(|it| **it != Term::OPEN).cloned().or_else(|| {
                (!list.is_number()).then(|| Term::Call("len", vec![Term::name(&list.name)]))
            })
        else {
            return;
        };
        for field in self
            .values_beside(&size)
            .into_iter()
            .filter(|it| it.topic != list.topic || !fields.is_repeated(it))
        {
            let is_within = self.is_within(field) || self.counts_some_of(field, &size);
            let is_unbounded = self.ends(&fields.each(field)).1.is_infinite();
            let topic = fields.topic(field);
            let is_place = is_unbounded
                && (any(topic, Tag::Position)
                    || any(topic, Tag::Interval)
                    || field.is_named && field.name.starts_with(['k', 'K']));
            // "Valorile sunt mici" may have been taken for it too, and says nothing of a position.
            let is_its_own = |known: &Known| {
                known
                    .quote
                    .split(|it: char| !it.is_alphanumeric())
                    .any(|word| word.eq_ignore_ascii_case(&field.name))
            };
            let is_free = !self
                .gathered
                .known
                .iter()
                .filter(|it| {
                    it.formula.names().contains(&field.name)
                        && it.formula.links().iter().any(|link| link.0.mentions(&field.name))
                })
                .any(is_its_own);
            let fits =
                is_unbounded || is_free || self.ends(&fields.each(field)).1 <= self.ends(&size).1;
            if is_within && fits
                || is_place
                || self.is_end_of_interval(field) && (is_unbounded || is_free)
            {
                self.numbered(field, &size, Reason::Position);
            }
        }
    }

    fn is_within(&self, field: &Field) -> bool {
        let fields = &self.gathered.fields;
        self.cues()
            .any(|cue| matches!(cue, Cue::Within(name) if fields.called(name) == Some(field)))
    }

    /// As `k` does in "n elevi… o echipă de k elevi".
    fn counts_some_of(&self, field: &Field, size: &Term) -> bool {
        let counts = || {
            self.cues().filter_map(|cue| {
                if let Cue::Counted(name, things) = cue { Some((name, &things.key)) } else { None }
            })
        };
        let mut own = counts().filter(|(name, _)| **name == field.name);
        own.any(|(_, own)| {
            counts().any(|(name, things)| size.as_name() == Some(name) && things == own)
        })
    }

    /// Where there are "N stupi", "stupul p" is one of them.
    pub(super) fn counted_things(&mut self) {
        let fields = &self.gathered.fields;
        for cue in self.cues() {
            let Cue::Counted(count, things) = cue else { continue };
            let Some(count) = fields.called(count).filter(|it| !fields.is_repeated(it)) else {
                continue;
            };
            let count = Term::name(&count.name);
            let pairs = fields.story.tokens.windows(2).chain(fields.input.tokens.windows(2));
            let called = pairs.filter(|pair| {
                pair[0].is_form_of(things) && pair[0].is(Tag::Definite)
                    || pair[0].key == things.key.clone() + "i"
            });
            let mut names: Vec<&String> =
                called.filter(|pair| pair[1].is(Tag::Name)).map(|pair| &pair[1].text).collect();
            let ends = self.cues().filter_map(|cue| {
                if let Cue::Ordered(first, last) = cue {
                    names.contains(&first).then_some(last)
                } else {
                    None
                }
            });
            names.extend(ends.collect::<Vec<_>>());
            for field in self.values_beside(&count) {
                if field.is_named
                    && names.contains(&&field.name)
                    && self.ends(&fields.each(field)).1.is_infinite()
                {
                    self.numbered(field, &count, Reason::Position);
                }
            }
        }
    }

    /// Where things are numbered from 1 to n, a list with no bound that stays in there names them.
    pub(super) fn labels(&mut self) {
        let fields = &self.gathered.fields;
        let cues = self.cues().chain(&self.gathered.restriction_cues);
        let ends: Vec<&String> = cues
            .filter_map(|cue| if let Cue::Numbered(end) = cue { Some(end) } else { None })
            .collect();
        // So are "m candidați", where the input has no list of m.
        let unlisted = self.cues().filter_map(|cue| match cue {
            Cue::Counted(name, _)
                if ends.is_empty() && ["n", "m"].contains(&&*name.to_lowercase()) =>
            {
                fields.called(name)
            }
            _ => None,
        });
        let unlisted = unlisted.filter(|it| !fields.is_count(it) && !fields.is_repeated(it));
        let counts: Vec<Term> = ends
            .iter()
            .filter_map(|end| fields.called(end))
            .chain(unlisted)
            .map(|it| Term::name(&it.name))
            .collect();
        let Some(first) = counts.first() else { return };
        let mut open = self.values_beside(first);
        open.retain(|it| {
            // Numbered rows say nothing of what a matrix holds.
            let is_grid = fields.is_matrix(it)
                && fields.rows(it).is_some_and(|rows| counts.contains(rows))
                && it.count.as_ref().is_some_and(|it| counts.contains(it));
            self.ends(&fields.each(it)).1.is_infinite()
                && !any(fields.topic(it), Tag::Weight)
                && !is_grid
        });
        // The values of one line, or of one list of operations, bear one another out.
        for group in open.chunk_by(|a, b| a.topic == b.topic) {
            if group.iter().map(|it| self.values(it).len()).sum::<usize>() < FEWEST_LABELS {
                continue;
            }
            for field in group {
                let Some(count) = counts.iter().find(|count| {
                    !count.mentions(&field.name) && self.numbered(field, count, Reason::Position)
                }) else {
                    continue;
                };
                let is_order = fields.topic(field).iter().any(|it| it.key == "ordinea");
                if is_order && field.count.as_ref() == Some(count) {
                    self.presume(
                        Formula::Property("permutation", vec![Term::name(&field.name)]),
                        Reason::Order,
                    );
                }
                // Of several kinds of things, it may name any that the examples allow.
                let fixed = ends
                    .iter()
                    .filter(|end| group.len() > 1 && end.parse::<u32>().is_ok())
                    .map(Term::number);
                for other in counts.iter().cloned().chain(fixed).filter(|it| it != count) {
                    self.presume(fields.each(field).is(Relation::AtMost, other), Reason::Position);
                }
            }
        }
    }

    fn is_end_of_interval(&self, field: &Field) -> bool {
        self.interval_ends().iter().any(|ends| ends.contains(&field))
    }

    /// The pairs that the statement puts in order, or gives the usual names of an interval's ends.
    fn interval_ends(&self) -> Vec<[&'a Field; 2]> {
        const USUAL: [[&str; 2]; 4] = [["l", "r"], ["st", "dr"], ["left", "right"], ["li", "ri"]];
        let fields = &self.gathered.fields;
        let told = self.cues().filter_map(|cue| {
            if let Cue::Ordered(first, last) = cue { Some([&first[..], last]) } else { None }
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
        // So does each side of a rectangle with the corners `i1 j1` and `i2 j2`.
        for first in
            fields.select(|it| it.is_single_integer() && any(&fields.story.tokens, Tag::Corner))
        {
            let last =
                first.name.strip_suffix('1').and_then(|stem| fields.called(&format!("{stem}2")));
            let is_placed = fields.story.tokens.iter().any(|it| it.key.starts_with("colt"))
                && fields.is_repeated(first)
                || self.is_presumed(first, Reason::Position);
            if let Some(last) = last.filter(|it| is_placed && it.topic == first.topic) {
                self.ordered(first, last);
            }
        }
    }
}
