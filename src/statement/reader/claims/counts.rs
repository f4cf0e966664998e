//! The phrases that stand for a count of the input: "numărul cărților", "dimensiunile terenului".

use super::columns::root;
use super::fields::Fields;
use crate::statement::reader::formula::{Measure, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Cue;
use crate::statement::reader::token::Token;

/// The "cărți" of "numărul de cărți", "numărul cărților" or "numărul (n) al cărților".
pub(super) fn counted_in<'t>(mut words: impl Iterator<Item = &'t Token>) -> Option<&'t Token> {
    let (number, next) = (words.next()?, words.next()?);
    let things = if ["de", "al"].contains(&&*next.key) { words.next()? } else { next };
    (number.key == "numarul" && (next.key == "de" || things.key.ends_with("lor"))).then_some(things)
}

impl<'a> Fields<'a> {
    /// For "numărul cărților" and "cel mult 50 de cărți".
    pub(super) fn number_of(&self, words: &[Token]) -> Option<&'a Field> {
        // "Culorile" are the values, and not how many they are. "Bile" only looks like it.
        let has_article = |things: &Token| {
            ["le", "lor"].iter().any(|it| things.key.ends_with(it))
                && !self
                    .input
                    .tokens
                    .array_windows()
                    .any(|[of, it]| of.key == "de" && it.key == things.key)
        };
        // "Din școală" leaves them all, and "dintr-o clasă" or "care au promovat" does not.
        let are_all = |rest: &[Token]| match rest {
            [link, place] => ["din", "ale", "de"].contains(&&*link.key) && place.is(Tag::Word),
            _ => rest.is_empty(),
        };
        let counted = |things| self.announced_count(things).or_else(|| self.own_count_of(things));
        match words {
            [number, of, things, rest @ ..]
                if number.key == "numarul" && of.key == "de" && are_all(rest) =>
            {
                self.count_of(things)
            }
            [number, things, rest @ ..]
                if number.key == "numarul" && things.key.ends_with("lor") && are_all(rest) =>
            {
                self.count_of(things)
            }
            [number, of, things, ..] if number.key == "numarul" && of.key == "de" => {
                self.own_count_of(things)
            }
            [.., amount, things] if amount.is_number() => counted(things),
            [.., amount, of, things] if amount.is_number() && of.key == "de" => counted(things),
            [things] if things.is(Tag::Plural) && !has_article(things) => {
                let is_announced =
                    |it: &Field| self.announced_count(things) == Some(it) && !self.is_repeated(it);
                self.count_of(things)
                    .filter(|it| self.is_count(it) || things.is(Tag::Node) || is_announced(it))
            }
            _ => None,
        }
    }

    /// The value that says how many `things` there are.
    pub(super) fn count_of(&self, things: &Token) -> Option<&'a Field> {
        let told = self.story.cues().find_map(|cue| match cue {
            Cue::Counted(name, counted) if counted.is_form_of(things) => self.called(name),
            Cue::Nodes(count) if ["nod", "varf"].iter().any(|it| things.key.starts_with(it)) => {
                self.called(count.as_name()?)
            }
            _ => None,
        });
        let told = told
            .filter(|it| it.is_single_integer() && (!self.is_repeated(it) || self.is_count(it)));
        told.or_else(|| self.announced_count(things))
            .or_else(|| self.own_count_of(things))
            .or_else(|| self.count_of_owners(things))
    }

    /// After "numărul N de cărți".
    fn announced_count(&self, things: &Token) -> Option<&'a Field> {
        let in_group = |group: Vec<&'a Field>| {
            let words = self
                .topic(group[0])
                .iter()
                .filter(|word| !word.is(Tag::Name) && !word.is(Tag::Harmless));
            let words: Vec<&Token> = words.collect();
            let counted = (0..words.len()).filter_map(|at| counted_in(words[at..].iter().copied()));
            let are_they: Vec<bool> =
                counted.map(|it| it.key == things.key || it.is_form_of(things)).collect();
            let place = are_they.iter().position(|&it| it)?;
            // In "n și m, numărul de piețe și numărul de străzi", each has its own.
            let counts: Vec<_> = group.iter().copied().filter(|it| self.is_count(it)).collect();
            match (are_they.len(), &counts[..]) {
                (several @ 2.., _) if several == group.len() => Some(group[place]),
                (1, []) if group.len() == 1 && group[0].count.is_none() => Some(group[0]),
                (1, [count]) => Some(*count),
                _ => None,
            }
        };
        let mut counts: Vec<_> = self.groups().into_iter().filter_map(in_group).collect();
        counts.dedup_by_key(|count| &count.name);
        counts.pop().filter(|_| counts.is_empty())
    }

    /// The k of rows that are "k, urmat de k numere, notele unui elev".
    fn own_count_of(&self, things: &Token) -> Option<&'a Field> {
        let lists = self.select(|it| {
            self.topic(it).iter().any(|word| {
                word.is_form_of(things) && ["le", "lor"].iter().any(|end| word.key.ends_with(end))
            })
        });
        let mut counts = lists.into_iter().filter_map(|list| self.of_term(list.count.as_ref()?));
        counts.find(|count| self.is_repeated(count))
    }

    /// There are as many "turnuri" as "înălțimile turnurilor", and as many "elevi" as rows of "numele unui elev".
    fn count_of_owners(&self, things: &Token) -> Option<&'a Field> {
        let is_owner = |[before, owner]: &[Token; 2]| {
            (owner.is_form_of(things) || root(&owner.key) == root(&things.key))
                && (owner.key.ends_with("lor")
                    || ["unui", "unei", "fiecare"].contains(&&*before.key)
                    || before.key == "o" && owner.is(Tag::Edge))
        };
        let is_theirs = |field: &Field| {
            self.topic(field).array_windows().any(is_owner)
                || things.is(Tag::Operation) && !field.tags.is_empty()
        };
        let mut counts: Vec<&Term> = self
            .select(is_theirs)
            .into_iter()
            .filter_map(|it| self.rows(it).or(it.count.as_ref()))
            .collect();
        counts.dedup();
        let [count] = counts[..] else { return None };
        self.of_term(count)
    }

    /// For "dimensiunile terenului", where the input has one matrix.
    pub(super) fn sides(&self, words: &[Token]) -> Option<Vec<&'a Field>> {
        let [grid] = self.select(|it| self.is_grid(it))[..] else { return None };
        let is_of_the_whole =
            words.get(1).is_some_and(|it| it.is(Tag::Matrix) || it.key == "terenului");
        let size = words.first().filter(|it| {
            it.key.starts_with("dimensiun") || it.key.starts_with("latur") && is_of_the_whole
        })?;
        let is_listed = |it: &Field| self.is_repeated(it) && self.is_described_with(it, size);
        let is_side = |side: &Field| {
            self.placed.iter().any(|it| it.field == grid && it.is_counted_by(&side.name))
        };
        self.select(is_listed).is_empty().then(|| self.select(is_side))
    }

    /// "Numărul de comenzi", where the only list is a text of them.
    pub(super) fn count_of_signs(&self, things: &Token) -> Option<Term> {
        let [text] = self.select(|it| !it.is_number())[..] else { return None };
        let is_its =
            self.topic(text).iter().any(|it| it.is_form_of(things) && it.key.ends_with("le"))
                && !things.is(Tag::WordNoun);
        (is_its && !self.has_lists()).then(|| self.measured(&self.each(text), Measure::Length))?
    }

    /// "Numărul de legături", where the only rows go on to the end of the file and nothing counts them.
    pub(super) fn count_to_the_end(&self, words: &[Token]) -> Option<Term> {
        let [number, of, things, ..] = words else { return None };
        let rows = self.select(|it| self.is_repeated(it));
        let is_of_rows = number.key == "numarul"
            && of.key == "de"
            && things.is(Tag::Plural)
            && !self.input.tokens.array_windows().any(|[own, _, counted]| {
                own.key.starts_with("numar") && counted.is_form_of(things)
            })
            && (things.is(Tag::Edge)
                || things.is(Tag::Operation)
                || words.iter().any(|it| it.key.starts_with("fisier")))
            && rows.len() > 1
            && rows.iter().all(|it| self.rows(it) == Some(&Term::OPEN) && it.count.is_none());
        is_of_rows.then(|| self.measured(&self.each(rows[0]), Measure::Lines))?
    }

    /// The count that the input section describes in these very words, as "numărul de cifre alese".
    pub(super) fn count_described_as(&self, words: &[Token]) -> Option<&'a Field> {
        let repeats = |part: &[Token]| part.iter().zip(words).all(|(a, b)| a.key == b.key);
        let is_described = |field: &Field| self.topic(field).windows(words.len()).any(repeats);
        match self.select(|field| words.len() > 3 && is_described(field))[..] {
            [field] if self.is_count(field) => Some(field),
            _ => None,
        }
    }
}
