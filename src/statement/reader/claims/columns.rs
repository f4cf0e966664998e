//! What each value of a row is, where the input section spells it out: "ora, minutul și secunda".

use super::fields::Fields;
use crate::statement::reader::formula::Term;
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Cue;
use crate::statement::reader::token::{Token, until};

/// One value of a row, or the two of a point or an edge, and the noun for it.
pub(in crate::statement::reader) struct Column<'a> {
    pub(in crate::statement::reader) noun: &'a Token,
    words: &'a [Token],
    pub(in crate::statement::reader) fields: Vec<&'a Field>,
}

/// The same for every form of a noun: "or" for "ora" and "orele".
pub(in crate::statement::reader) fn root(noun: &str) -> String {
    let bare =
        ["urilor", "urile", "lor", "le", "ul"].iter().find_map(|ending| noun.strip_suffix(ending));
    bare.unwrap_or(noun).replace("oa", "o").trim_end_matches(['a', 'e', 'i', 'u']).to_owned()
}

/// The first word of `words` that means anything by itself.
fn head(words: &[Token]) -> Option<&Token> {
    let leads = |word: &&Token| {
        word.is(Tag::Particle) && word.key != "linia" || ["ordine", "anume"].contains(&&*word.key)
    };
    words.iter().find(|word| !leads(word))
}

/// How many values `noun` stands for, if it has an article in `words`.
fn width(noun: &Token, words: &[Token]) -> Option<usize> {
    if matches!(words, [article, _] if ["un", "o"].contains(&&*article.key)) {
        return Some(1);
    }
    let is_pair = [Tag::Point, Tag::Node, Tag::Interval].iter().any(|&tag| noun.is(tag));
    let is_single = noun.is(Tag::Definite) || ["ora", "numele", "prenumele"].contains(&&*noun.key);
    is_single
        .then_some(1)
        .or((is_pair && (noun.key.ends_with("le") || words.iter().any(|it| it.key == "doua")))
            .then_some(2))
}

impl<'a> Fields<'a> {
    /// Of the groups whose nouns add up to their values.
    pub(in crate::statement::reader) fn columns(&self) -> Vec<Column<'a>> {
        let groups = self.groups().into_iter().filter(|group| group.len() > 1);
        groups.filter_map(|group| self.columns_of(&group)).flatten().collect()
    }

    fn columns_of(&self, group: &[&'a Field]) -> Option<Vec<Column<'a>>> {
        let topic = self.topic(group[0]);
        let start = topic
            .iter()
            .position(|word| word.is(Tag::Numbers) || word.is(Tag::Describes))
            .or_else(|| {
                topic.iter().rposition(|word| {
                    ["citesc", "afla", "gasesc", "contine", "sunt", "tastatura", "linii"]
                        .contains(&&*word.key)
                })
            });
        let last_name = topic.iter().position(|word| word.text == group[group.len() - 1].name);
        start.into_iter().chain(last_name).find_map(|at| Self::columns_in(&topic[at + 1..], group))
    }

    fn columns_in(words: &'a [Token], group: &[&'a Field]) -> Option<Vec<Column<'a>>> {
        let parts = until(words, Tag::Stop)
            .split(|word| word.is(Tag::Seam) || word.is(Tag::Describes) || word.key == "respectiv");
        let mut rest = group;
        let mut columns = Vec::new();
        for words in parts {
            let Some((noun, width)) = head(words).and_then(|it| Some((it, width(it, words)?)))
            else {
                continue;
            };
            columns.push(Column { noun, words, fields: rest.split_off(..width)?.to_vec() });
        }
        (rest.is_empty() && columns.len() > 1).then_some(columns)
    }

    /// The columns whose noun `words` start with, and any other values that it describes.
    pub(super) fn by_noun(&self, words: &[Token]) -> Option<Vec<&'a Field>> {
        let noun = head(words)?;
        // "Valorile din fișier" are all of them, though one column is "valoarea".
        let is_of_all =
            |word: &Token| ["fisier", "citit", "intrare"].iter().any(|it| word.key.starts_with(it));
        let mut columns = self.columns();
        columns.retain(|it| {
            root(&it.noun.key) == root(&noun.key)
                || noun.key.starts_with("cantar") && it.noun.is_form_of(noun)
        });
        // "Numărul" tells nothing without what it is the number of.
        if noun.key.starts_with("numar") {
            let things = |words: &[Token]| {
                words.iter().find(|it| it.is(Tag::Telling)).map(|it| root(&it.key))
            };
            columns
                .retain(|column| things(words).is_some() && things(column.words) == things(words));
        }
        // "Momentul sosirii" and "momentul plecării" differ in the words after the noun.
        let shared = |column: &Column| {
            column.words.iter().filter(|own| words.iter().any(|it| it.is_form_of(own))).count()
        };
        let most = columns.iter().map(shared).max()?;
        let best = columns.iter().filter(|column| shared(column) == most);
        let is_elsewhere = |other: &Field| {
            columns.iter().all(|column| column.fields[0].topic != other.topic)
                && self.is_described_with(other, noun)
        };
        let others = self.select(|it| is_elsewhere(it) && !self.is_count(it));
        let is_sure = !(noun.is(Tag::Generic) && words.iter().any(is_of_all));
        is_sure.then(|| {
            others.into_iter().chain(best.flat_map(|column| column.fields.clone())).collect()
        })
    }

    /// The one of `values` that says where a thing is, as in "poziția și înălțimea unui copac".
    pub(super) fn place_on_a_line<'t>(&self, values: &'t [Term]) -> Option<&'t Term> {
        let columns = self.columns();
        let is_place = |value: &&Term| {
            let column = columns
                .iter()
                .find(|it| it.fields.iter().any(|&it| Some(it) == self.of_term(value)));
            column.is_some_and(|Column { noun, .. }| {
                noun.is(Tag::Position)
                    || noun.is(Tag::Point)
                    || ["distanta", "kilometrul", "ordonata"].contains(&&*noun.key)
            })
        };
        let mut places = values.iter().filter(is_place);
        places.next().filter(|_| places.next().is_none())
    }

    /// The numerators or the denominators, which take turns where fractions are announced.
    pub(super) fn of_fractions(&self, words: &[Token]) -> Option<Vec<&'a Field>> {
        let place = ["numarator", "numitor"]
            .iter()
            .position(|it| head(words).is_some_and(|noun| noun.key.starts_with(it)))?;
        let mut rows = self.groups();
        rows.retain(|row| {
            row.len() % 2 == 0
                && row[0].count.is_none()
                && self.input.has(self.topic(row[0]), &Cue::Fractions)
        });
        (!rows.is_empty()).then(|| rows.concat().into_iter().skip(place).step_by(2).collect())
    }

    /// The one unnamed value whose noun starts with `name`, as "greutatea" does with `g`.
    pub(super) fn by_initial(&self, name: &str) -> Option<&'a Field> {
        let name = name.to_lowercase();
        let mut columns = self.columns();
        columns.retain(|it| it.noun.key.starts_with(&name) || root(&it.noun.key) == root(&name));
        match &columns[..] {
            [Column { fields, .. }]
                if fields.len() == 1 && (!fields[0].is_named || name.len() > 2) =>
            {
                Some(fields[0])
            }
            _ => None,
        }
    }
}
