//! What a story's arithmetic needs in order to make sense.

use super::{Presumer, Reason};
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::meaning::Cue;

impl Presumer<'_> {
    /// Nothing is divided by 0, and no base is under 2.
    pub(super) fn operands(&mut self) {
        let fields = &self.gathered.fields;
        for cue in self.cues() {
            let (name, least, reason) = match cue {
                Cue::Divisor(name) => (name, 1u8, Reason::Divisor),
                Cue::Base(name) => (name, 2, Reason::Base),
                _ => continue,
            };
            let is_meant = |it: &&Field| it.is_named && it.is_single_integer();
            let Some(value) = fields.called(name).filter(is_meant).map(|it| fields.each(it)) else {
                continue;
            };
            let own = self.ends(&value).0;
            if own.is_finite() && own < 0.0 {
                self.presume(value.is(Relation::Unequal, Term::number(0)), Reason::Divisor);
            } else if own < least.into() {
                self.presume(Term::number(least).is(Relation::AtMost, value), reason);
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
