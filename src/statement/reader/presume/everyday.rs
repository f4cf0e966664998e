//! The ranges that everyone knows, and so no statement gives: a clock's, a die's, a school mark's.

use std::collections::BTreeSet;

use super::{Presumer, Reason};
use crate::statement::reader::claims::columns::root;
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Cue;
use crate::statement::reader::passage::Passage;
use crate::statement::reader::token::{Token, sentences};

/// In tokens: how far a name may stand before the words that say what it is.
const NEAR: usize = 5;

/// That `month` has that `day` in every year.
fn is_a_date(day: &Field, month: &Field) -> Formula {
    let [day, month] = [day, month].map(|it| Term::name(&it.name));
    let up_to = |last: u8| day.clone().is(Relation::AtMost, Term::number(last));
    Formula::Any(vec![
        up_to(28),
        Formula::All(vec![up_to(30), month.clone().is(Relation::Unequal, Term::number(2))]),
        Formula::Among(month, [1, 3, 5, 7, 8, 10, 12].map(Term::number).into()),
    ])
}

impl<'a> Presumer<'a> {
    fn within(&mut self, field: &Field, least: u8, most: u8, reason: Reason) {
        let each = self.gathered.fields.each(field);
        if self.ends(&each).1.is_infinite() {
            self.presume(each.between(Term::number(least), Term::number(most)), reason);
        }
    }

    /// The values that `noun` stands for, in "ora și minutul", in "ora h" and in "h ore",
    /// and those with its `usual` names.
    fn called(&self, noun: &str, usual: &[&str]) -> Vec<&'a Field> {
        let fields = &self.gathered.fields;
        let pairs =
            [fields.input, fields.story].into_iter().flat_map(|it| it.tokens.array_windows());
        let names = pairs.filter_map(|[one, next]| match one.key == noun {
            true => Some(next),
            false => (next.key.ends_with('e') && root(&next.key) == root(noun)).then_some(one),
        });
        let is_of_time = fields.story.has_cue(&Cue::Time) || self.is_promised(Reason::Clock);
        let by_name = fields.select(|it| {
            let has_unit = |cue: &Cue| matches!(cue, Cue::Counted(name, _) if *name == it.name);
            is_of_time
                && !self.cues().any(has_unit)
                && it.is_named
                && usual.contains(
                    &it.name
                        .to_lowercase()
                        .trim_end_matches('i')
                        .trim_end_matches(char::is_numeric),
                )
        });
        let columns = fields.columns().into_iter().filter(|it| root(&it.noun.key) == root(noun));
        let found: Vec<_> = columns
            .map(|it| it.fields[0])
            .chain(names.filter_map(|name| fields.called(&name.text)))
            .chain(by_name)
            .collect();
        fields.select(|it| found.contains(&it))
    }

    /// The parts of a time or of a date.
    pub(super) fn clocks(&mut self) {
        type Part = (&'static str, &'static [&'static str], u8, u8);
        const CLOCK: [Part; 3] = [
            ("ora", &["h", "ora"], 0, 23),
            ("minutul", &["m", "min"], 0, 59),
            ("secunda", &["s", "sec"], 0, 59),
        ];
        const DATE: [Part; 2] = [("luna", &["l", "luna"], 1, 12), ("ziua", &["z"], 1, 31)];
        for parts in [&CLOCK[..], &DATE] {
            // A day or a minute alone may be any, counted from some start.
            if parts[..2].iter().any(|part| self.called(part.0, part.1).is_empty()) {
                continue;
            }
            for &(noun, usual, least, most) in parts {
                for field in self.called(noun, usual) {
                    self.within(field, least, most, Reason::Clock);
                }
            }
        }
        if let ([start, end], [from, to]) =
            (&self.called(CLOCK[0].0, CLOCK[0].1)[..], &self.called(CLOCK[1].0, CLOCK[1].1)[..])
            && self.has_cue(&Cue::Span)
        {
            let minutes = |hour: &Field, minute: &Field| {
                Term::number(60)
                    .with('*', Term::name(&hour.name))
                    .with('+', Term::name(&minute.name))
            };
            self.presume(
                minutes(start, from).is(Relation::AtMost, minutes(end, to)),
                Reason::Interval,
            );
        }
        let [months, days] = DATE.map(|part| self.called(part.0, part.1));
        for (at, day) in days.iter().enumerate() {
            let month = months.get(at).or(months.first());
            let most = |field: &Field| self.ends(&Term::name(&field.name)).1;
            // "Peste n zile" is no day of the month.
            if let Some(month) = month.filter(|it| most(it) == 12.0 && most(day) <= 31.0) {
                self.presume(is_a_date(day, month), Reason::Clock);
            }
        }
    }

    pub(super) fn usual_ranges(&mut self) {
        let fields = &self.gathered.fields;
        for passage in [fields.input, fields.story] {
            for (cue, at) in passage.cues_in(&passage.tokens) {
                let &Cue::Usual(least, most) = cue else { continue };
                for field in self.spoken_of(passage, at) {
                    self.within(field, least, most, Reason::Usual);
                }
            }
        }
    }

    /// Where one sentence names every value that a list has in the examples, as in "1 pentru nord,
    /// 2 pentru sud", the list has only such codes.
    pub(super) fn codes(&mut self) {
        let fields = &self.gathered.fields;
        let lists = fields.select(|it| {
            it.is_number() && fields.is_repeated(it) && !fields.is_grid(it) && it.tags.is_empty()
        });
        let [list] = lists[..] else { return };
        let seen = BTreeSet::from_iter(self.values(list));
        for words in sentences(fields.topic(list)).chain(sentences(&fields.story.tokens)) {
            let codes = words.iter().filter(|it| it.is_number()).map(|it| it.key.clone());
            let codes = BTreeSet::from_iter(codes);
            let are_codes =
                seen.len() > 1 && codes.iter().all(|code| code.len() == 1) && seen == codes;
            if are_codes && self.ends(&fields.each(list)).1.is_infinite() {
                self.presume(
                    Formula::Among(fields.each(list), codes.iter().map(Term::number).collect()),
                    Reason::Alphabet,
                );
            }
        }
    }

    /// The values that the word at `at` is about: by a name beside it, by its place in the input
    /// section, or since there is no other.
    fn spoken_of(&self, passage: &Passage, at: usize) -> Vec<&'a Field> {
        let fields = &self.gathered.fields;
        let word = &passage.tokens[at];
        let beside =
            passage.tokens.get(if ["%", "la"].contains(&&*word.key) { at - 1 } else { at + 1 });
        let column = fields.columns().into_iter().find(|it| std::ptr::eq(it.noun, word));
        let values = fields.select(|it| it.is_number() && !it.is_task && !fields.is_count(it));
        let is_in_topic = |it: &&Field| fields.topic(it).iter().any(|own| std::ptr::eq(own, word));
        let described: Vec<_> = values.iter().copied().filter(is_in_topic).collect();
        match (beside.and_then(|name| fields.called(&name.text)), column) {
            (Some(field), _) if values.contains(&field) => vec![field],
            (_, Some(column)) => column.fields,
            _ if values.len() == 1 && self.may_stand_for(values[0], passage, at) => values,
            _ => described,
        }
    }

    /// Whether the word at `at` can be about the only `value`. It is not if the story has other
    /// words for that, as in "un zar aruncat de k ori", or seeks it, as in "aflați procentul".
    fn may_stand_for(&self, value: &Field, passage: &Passage, at: usize) -> bool {
        let word = &passage.tokens[at];
        let is_name = |it: &Token| value.is_named && it.is(Tag::Name) && it.text == value.name;
        let lead = &passage.tokens[at.saturating_sub(NEAR)..at];
        let is_apposed = lead
            .array_windows()
            .any(|[name, next]| is_name(name) && (next.is(Tag::Seam) || next.is(Tag::Describes)));
        let is_sought = !word.is(Tag::Plural)
            && sentences(&passage.tokens[..=at])
                .last()
                .is_some_and(|words| passage.has(words, &Cue::Asked));
        is_apposed || !is_sought && !passage.tokens.iter().any(is_name)
    }
}
