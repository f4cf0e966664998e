//! The fields that a phrase picks by where they stand: "al doilea șir", "de pe a doua linie".

use super::fields::Fields;
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::token::{Token, any};

/// The 2 of "al doilea număr" or "a doua valoare citită", if the words say no more than that.
pub(super) fn place_of_number(words: &[Token]) -> Option<usize> {
    let (place, rest) = match words {
        [article, place, rest @ ..] if ["al", "a"].contains(&&*article.key) => (place, rest),
        [place, rest @ ..] if place.is(Tag::Ordinal) && !place.key.ends_with(['i', 'e']) => {
            (place, rest)
        }
        _ => return None,
    };
    let is_bare =
        rest.iter().all(|it| it.is(Tag::Generic) && !it.is(Tag::List) && !it.is(Tag::Matrix));
    place.count().filter(|&count| count > 0 && is_bare)
}

impl<'a> Fields<'a> {
    /// For "al doilea șir" and "capătul stâng", and for "abscisele", which come first in a point's row.
    pub(super) fn by_place(&self, words: &[Token]) -> Option<&'a Field> {
        let axis = ["abscis", "ordonat"]
            .iter()
            .position(|it| words.first().is_some_and(|word| word.key.starts_with(it)));
        if let Some(axis) = axis {
            let mut points = self.groups();
            let is_point = |row: &[&Field]| {
                any(self.topic(row[0]), Tag::Point)
                    || row[0].name.starts_with(['x', 'X']) && self.is_repeated(row[0])
            };
            points.retain(|row| row.len() == 2 && is_point(row));
            return (points.len() == 1).then(|| points[0][axis]);
        }
        let side = |end: &Token, side: &Token| {
            let sides = [["stang", "initial"], ["drept", "final"]];
            let is_end = ["capat", "extremitat"].iter().any(|it| end.key.starts_with(it));
            sides.iter().position(|stems| is_end && stems.iter().any(|it| side.key.starts_with(it)))
        };
        if let Some(side) = words.array_windows().find_map(|[end, which]| side(end, which)) {
            let mut pairs = self.groups();
            pairs.retain(|row| row.len() == 2 && self.is_repeated(row[0]));
            return (pairs.len() == 1).then(|| pairs[0][side]);
        }
        let [place, _] = words.array_windows().find(|[place, list]| {
            place.is(Tag::Ordinal) && (list.is(Tag::List) || list.is(Tag::WordNoun))
        })?;
        let lists = self.select(|field| {
            field.count.is_some() || !field.is_number() && !self.is_repeated(field)
        });
        lists.get(place.count()? - 1).copied().filter(|_| lists.len() == 2)
    }

    /// For "de pe a doua linie".
    pub(super) fn on_line(
        &self,
        words: &[Token],
        candidates: &[&'a Field],
    ) -> Option<Vec<&'a Field>> {
        let at = words.iter().position(|word| word.is(Tag::Line))?;
        let near = &words[at.saturating_sub(1)..words.len().min(at + 3)];
        if near[0].key == "ultima" {
            return self
                .groups()
                .pop()
                .filter(|last| last.iter().all(|it| self.rows(it).is_none()));
        }
        let line =
            near.iter().filter(|word| !["o", "un"].contains(&&*word.key)).find_map(Token::count)?;
        let on_it: Vec<_> =
            candidates.iter().copied().filter(|field| field.line == Some(line)).collect();
        // A statement may miscount its lines, but does not mean a value that it put on another.
        let is_elsewhere = |field: &Field| field.line.is_some() && !self.is_repeated(field);
        let others = candidates.iter().copied().filter(|it| !is_elsewhere(it)).collect();
        Some(if on_it.is_empty() {
            self.narrowed(others, |field| field.count.is_some())
        } else {
            on_it
        })
    }
}
