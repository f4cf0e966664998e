//! Positions and labels lie in their list.

use super::{Presumer, Reason};

use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Cue;
use crate::statement::reader::token::{Token, any};

/// Fewer values than this may be in range by chance.
pub(super) const FEWEST_LABELS: usize = 4;

impl Presumer<'_> {
    /// A value that names a place in a list, or counts some of its elements, is at most its length.
    pub(super) fn positions(&mut self) {
        let fields = &self.gathered.fields;
        let lists = fields.select(|it| {
            !fields.is_matrix(it)
                && (it.count.is_some() || !it.is_number() || fields.rows(it).is_some())
        });
        let Some(list) = lists.first().filter(|_| self.gathered.edges().is_none()) else { return };
        let has_length = !list.is_number() || list.count == Some(Term::OPEN);
        let Some(size) = fields
            .extent(list)
            .filter(|it| **it != Term::OPEN)
            .cloned()
            .or_else(|| has_length.then(|| Term::Call("len", vec![Term::name(&list.name)])))
        else {
            return;
        };
        for field in self
            .values_beside(&size)
            .into_iter()
            .filter(|it| it.topic != list.topic || !fields.is_repeated(it))
        {
            let is_size = size.clone().is(Relation::Equal, fields.each(field));
            if self.formulas().any(|it| *it == is_size) {
                continue;
            }
            let is_within = self.is_within(field, list) || self.counts_some_of(field, &size);
            let is_unbounded = self.ends(&fields.each(field)).1.is_infinite();
            let topic = fields.topic(field);
            let is_place = is_unbounded
                && (any(topic, Tag::Position)
                    || any(topic, Tag::Interval)
                    || field.name.to_lowercase().starts_with("poz"));
            // "Valorile sunt mici" may have been taken for it too, and says nothing of a position.
            let is_free = !self.gathered.restricted.contains(&field.name.to_lowercase());
            let fits =
                is_unbounded || is_free || self.ends(&fields.each(field)).1 <= self.ends(&size).1;
            if is_within && fits
                || is_place
                || self.is_end_of_interval(field) && (is_unbounded || is_free)
            {
                self.numbered(field, &size, Reason::Position);
            } else if is_unbounded
                && field.is_named
                && field.name.starts_with(['k', 'K'])
                && !self.has_cue(&Cue::Divisor(field.name.clone()))
            {
                // A name alone makes it only a guess, so the bound is still reported as missing.
                self.numbered(field, &size, Reason::UpToSingle);
            }
        }
    }

    fn is_within(&self, field: &Field, list: &Field) -> bool {
        let fields = &self.gathered.fields;
        // Beside a list of larger numbers, "k cifre" are those of one of them.
        let has_signs = !list.is_number() || self.numbers(list).iter().all(|&it| it <= 9.0);
        // Cells come in no order, so "de lungime L" measures nothing along their list.
        let is_of_cells = self.formulas().any(|it| {
            matches!(it, Formula::Property("distinct", pair) if pair.len() == 2 && pair[0].mentions(&list.name))
        });
        !is_of_cells
            && self.cues().any(|cue| match cue {
                Cue::Within(name) => fields.called(name) == Some(field),
                Cue::SomeSigns(name) => has_signs && fields.called(name) == Some(field),
                _ => false,
            })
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
            let is_single = |it: &&Field| {
                it.count.is_none()
                    && fields
                        .rows(it)
                        .and_then(|rows| fields.of_term(rows))
                        .is_none_or(|rows| fields.counts_tests(rows))
            };
            let Some(count) = fields.called(count).filter(is_single) else {
                continue;
            };
            let count = Term::name(&count.name);
            let is_one = |noun: &Token| {
                noun.is_form_of(things) && !noun.is(Tag::Plural)
                    || noun.key == things.key.clone() + "i"
            };
            let picked = self.cues().filter_map(|cue| match cue {
                Cue::OneOf(noun, name) if is_one(noun) => Some(name),
                _ => None,
            });
            let mut names: Vec<&String> = picked.collect();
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
                    && (self.ends(&fields.each(field)).1.is_infinite()
                        || !self.gathered.restricted.contains(&field.name.to_lowercase()))
                {
                    self.numbered(field, &count, Reason::Position);
                }
            }
        }
    }

    /// Where there are "n orașe", the list of "k orașe" names some of them, each once.
    pub(super) fn some_of_the_things(&mut self) {
        let fields = &self.gathered.fields;
        for list in
            fields.select(|it| it.count.is_some() && it.is_number() && fields.rows(it).is_none())
        {
            let Some(own) = list.count.as_ref().and_then(|count| fields.of_term(count)) else {
                continue;
            };
            let topic = fields.topic(list);
            // "Costurile celor k orașe" are something else.
            let noun = topic
                .iter()
                .find(|it| it.is(Tag::Telling) && !it.is(Tag::Ordinal) && !it.is(Tag::Position));
            let whole = self.cues().find_map(|cue| match cue {
                Cue::Counted(name, things) if noun.is_some_and(|it| it.is_form_of(things)) => {
                    fields.called(name).filter(|it| *it != own && !fields.is_repeated(it))
                }
                _ => None,
            });
            let Some(whole) = whole.map(|it| Term::name(&it.name)) else { continue };
            let is_open = self.ends(&fields.each(list)).1.is_infinite()
                || self.is_presumed(list, Reason::Position);
            if is_open
                && self.numbered(list, &whole, Reason::Position)
                && !any(topic, Tag::Operation)
            {
                self.presume_apart(&[list], Reason::EachOnce);
            }
        }
    }

    /// Where things are numbered from 1 to n, a list with no bound that stays in there names them.
    pub(super) fn labels(&mut self) {
        let fields = &self.gathered.fields;
        let ends: Vec<&String> = self
            .cues()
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
            let topic = fields.topic(it);
            let are_amounts = it.count.is_some()
                && (any(topic, Tag::Size) || fields.input.has(topic, &Cue::Amounts));
            self.ends(&fields.each(it)).1.is_infinite()
                && !any(topic, Tag::Weight)
                && !are_amounts
                && !is_grid
        });
        let fewest = if ends.is_empty() { FEWEST_LABELS } else { 2 };
        // The values of one line, or of one list of operations, bear one another out.
        for group in open.chunk_by(|a, b| a.topic == b.topic) {
            if group.iter().map(|it| self.values(it).len()).sum::<usize>() < fewest {
                continue;
            }
            for field in group {
                // A `p` is one of the P things.
                let is_own = |it: &&Term| it.to_string().eq_ignore_ascii_case(&field.name);
                if let Some(own) = counts.iter().find(is_own).filter(|_| field.is_named)
                    && self.numbered(field, own, Reason::Position)
                {
                    continue;
                }
                let Some(count) = counts.iter().find(|count| {
                    !count.mentions(&field.name) && self.numbered(field, count, Reason::Position)
                }) else {
                    continue;
                };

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
}
