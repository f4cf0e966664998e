//! What a story's arithmetic needs in order to make sense.

use super::{Presumer, Reason};
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::meaning::{Cue, Quality};

impl Presumer<'_> {
    /// Nothing is divided by 0, and no base is under 2.
    pub(super) fn operands(&mut self) {
        let fields = &self.gathered.fields;
        for cue in self.cues() {
            let (name, least, reason) = match cue {
                Cue::Divisor(name) => (name, 1u8, Reason::DividedBy),
                Cue::Base(name) => (name, 2, Reason::Base),
                Cue::Positive(name) => (name, 1, Reason::Count),
                _ => continue,
            };
            let is_meant =
                |it: &&Field| it.is_named && it.is_single_integer() && self.lacks_least(it);
            if let Some(field) = fields.called(name).filter(is_meant) {
                self.presume(Term::number(least).is(Relation::AtMost, fields.each(field)), reason);
            }
        }
    }

    /// A number's digits are under its base, and the first is not 0.
    pub(super) fn digits(&mut self) {
        let fields = &self.gathered.fields;
        let base = self
            .cues()
            .find_map(|cue| if let Cue::Base(name) = cue { fields.called(name) } else { None });
        for list in fields
            .select(|it| it.count.is_some() && self.gathered.is_said(&it.name, Quality::Digit))
        {
            if let Some(base) = base {
                self.presume(
                    fields.each(list).is(Relation::Less, fields.each(base)),
                    Reason::Digits,
                );
            }
            if fields.topic(list).iter().any(|it| it.key == "numarului") {
                let first = Term::Name { name: list.name.clone(), subscripts: vec!["1".into()] };
                self.presume(first.is(Relation::Unequal, Term::number(0)), Reason::Digits);
            }
        }
    }

    /// With only two numbers, "primele k cifre" are the other's, and a subset's "k elemente" some of n.
    pub(super) fn part_of_a_number(&mut self) {
        let fields = &self.gathered.fields;
        let [whole, part] = fields.all()[..] else { return };
        let [number, each] = [whole, part].map(|it| fields.each(it));
        let is_of_set = fields.story.tokens.iter().any(|it| it.key.starts_with("submultim"));
        let most = self.cues().find_map(|cue| match cue {
            Cue::SomeDigits { count, are_cut } if *count == part.name => Some((
                if *are_cut { Relation::Less } else { Relation::AtMost },
                Term::Call("digits", vec![number.clone()]),
            )),
            Cue::Within(count) if *count == part.name && is_of_set => {
                Some((Relation::AtMost, number.clone()))
            }
            _ => None,
        });
        let are_plain = whole.is_single_integer() && !whole.is_task && !fields.has_lists();
        if let Some(most) = most.filter(|_| are_plain && !self.are_ordered(part, whole)) {
            self.presume(
                Formula::Chain(Term::number(1), vec![(Relation::AtMost, each), most]),
                Reason::Position,
            );
        }
    }

    /// Fractions that come as pairs have their denominators second.
    pub(super) fn denominators(&mut self) {
        let fields = &self.gathered.fields;
        for group in fields.groups().into_iter().filter(|group| group.len() % 2 == 0) {
            let are_fractions = fields.input.has(fields.topic(group[0]), &Cue::Fractions);
            for field in group.iter().skip(1).step_by(2) {
                if are_fractions && field.is_single_integer() && self.lacks_least(field) {
                    self.presume(
                        Term::number(1).is(Relation::AtMost, fields.each(field)),
                        Reason::DividedBy,
                    );
                }
            }
        }
    }

    /// Three numbers that are given as a triangle's sides make one.
    pub(super) fn triangle(&mut self) {
        let fields = &self.gathered.fields;
        let sides: Vec<Term> = fields.all().iter().map(|it| Term::name(&it.name)).collect();
        let are_singles = fields.all().iter().all(|it| it.is_number()) && !fields.has_lists();
        if sides.len() != 3 || !are_singles || !self.has_cue(&Cue::Sides) {
            return;
        }
        self.presume(Formula::triangle(&sides), Reason::Triangle);
    }
}
