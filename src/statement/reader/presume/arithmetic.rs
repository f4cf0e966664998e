//! What a story's arithmetic needs in order to make sense.

use super::{Presumer, Reason};
use crate::statement::reader::claims::columns::root;
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::meaning::Cue;

impl Presumer<'_> {
    /// Nothing is divided by 0, and no base is under 2.
    pub(super) fn operands(&mut self) {
        let fields = &self.gathered.fields;
        for cue in self.cues() {
            let (name, least, reason) = match cue {
                Cue::Divisor(name) => (name, 1u8, Reason::DividedBy),
                Cue::Base(name) => (name, 2, Reason::Base),
                _ => continue,
            };
            let is_meant =
                |it: &&Field| it.is_named && it.is_single_integer() && self.lacks_least(it);
            if let Some(field) = fields.called(name).filter(is_meant) {
                self.presume(Term::number(least).is(Relation::AtMost, fields.each(field)), reason);
            }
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

    /// The parts of a time or of a date. Every month has a 28th day.
    pub(super) fn clocks(&mut self) {
        const CLOCK: [(&str, u8, u8); 3] = [("ora", 0, 23), ("minutul", 0, 59), ("secunda", 0, 59)];
        const DATE: [(&str, u8, u8); 2] = [("luna", 1, 12), ("ziua", 1, 28)];
        let fields = &self.gathered.fields;
        let columns = fields.columns();
        let called =
            |noun: &'static str| columns.iter().filter(move |it| root(&it.noun.key) == root(noun));
        // A day or a minute alone may be any, counted from some start.
        for parts in [&CLOCK[..], &DATE]
            .into_iter()
            .filter(|it| it[..2].iter().all(|part| called(part.0).count() > 0))
        {
            for &(noun, least, most) in parts {
                for each in called(noun).map(|column| fields.each(column.fields[0])) {
                    if self.ends(&each).1.is_infinite() {
                        self.presume(
                            each.between(Term::number(least), Term::number(most)),
                            Reason::Clock,
                        );
                    }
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
        let is_short = |at: usize| {
            let others = sides[(at + 1) % 3].clone().with('+', sides[(at + 2) % 3].clone());
            sides[at].clone().is(Relation::Less, others)
        };
        self.presume(Formula::All((0..3).map(is_short).collect()), Reason::Triangle);
    }
}
