//! What the story says in passing: "dintr-un șir binar", "modulo numărul prim p".

use super::{Presumer, Reason};
use crate::statement::reader::claims::spelling::conjuncts;
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Cue, Predicate, Quality};
use crate::statement::reader::passage::Passage;
use crate::statement::reader::token::{Token, sentences, until};

impl<'a> Presumer<'a> {
    pub(super) fn described_things(&mut self) {
        let fields = &self.gathered.fields;
        // What comes after "dacă" is for the program to check.
        let unquestioned = |passage: &'a Passage| {
            sentences(&passage.tokens).flat_map(|words| passage.cues_in(until(words, Tag::If)))
        };
        let cues: Vec<_> =
            [fields.story, fields.input].into_iter().flat_map(unquestioned).collect();
        // "Mijlocul (n impar) sau cele două mijloace (n par)" goes through the cases.
        let is_one_case = |name: &Token, own: &Predicate| {
            name.is(Tag::Name) && cues.iter().any(|(cue, _)| matches!(cue, Cue::Described { word, said, .. } if word.text == name.text && said != own))
        };
        for (cue, _) in &cues {
            if let (Cue::EachHas(said), Some(list)) = (cue, self.only_list()) {
                self.presume_of_each(list, said);
            }
            if let Cue::Described { word, count, said } = cue
                && !is_one_case(word, said)
                && let Some(formula) = self.said_of(word, *count, said)
            {
                for part in formula.parts() {
                    self.presume(part, Reason::Described);
                }
            }
        }
    }

    /// The restrictions have the last word on how large the values are.
    fn presume_of_each(&mut self, list: &Field, said: &Predicate) {
        let each = self.gathered.fields.each(list);
        let is_bounded = self.ends(&each).1.is_finite();
        for one in conjuncts(said) {
            let formula = match one {
                Predicate::Is(Quality::Nonzero) if self.lacks_least(list) => {
                    Some(Term::number(1).is(Relation::AtMost, each.clone()))
                }
                _ => self
                    .gathered
                    .spelled(one, &each)
                    .filter(|it| !is_bounded || it.names().len() > 1),
            };
            for part in formula.into_iter().flat_map(Formula::parts) {
                self.presume(part, Reason::Described);
            }
        }
    }

    /// A noun stands for a part of the input only if that has just as many such things.
    fn said_of(&self, word: &Token, count: usize, said: &Predicate) -> Option<Formula> {
        let fields = &self.gathered.fields;
        if let (true, Predicate::Is(quality)) = (word.is(Tag::Graph), said) {
            return self.gathered.of_graph(*quality);
        }
        let is_meant = |field: &Field| match field.is_number() {
            _ if word.is(Tag::Name) => field.name == word.text && !fields.is_repeated(field),
            _ if word.is(Tag::Numbers) => true,
            true if word.is(Tag::Matrix) => fields.is_matrix(field),
            true => word.is(Tag::List) && field.count.is_some() && !fields.is_matrix(field),
            false => !word.is(Tag::Graph) && !word.is(Tag::Matrix),
        };
        let meant: Vec<Term> = fields.select(is_meant).iter().map(|it| fields.each(it)).collect();
        (meant.len() == count).then_some(())?;
        self.gathered.spelled(said, &Term::each(meant))
    }
}
