//! Which field, or which of its elements, a name in a formula stands for.

use super::fields::Fields;
use super::phrases::Wanted;
use super::ranges::Ranges;
use crate::format::Kind;
use crate::statement::reader::formula::{Formula, LAST, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::meaning::Cue;

pub(super) const INDICES: [&str; 4] = ["i", "j", "k", "p"];
const LARGE_BOUND: f64 = 1000.0;

impl Fields<'_> {
    /// `term` in the format's own names; `None` if a part of it stands for no field.
    pub(in crate::statement::reader) fn resolved(
        &self,
        term: &Term,
        wanted: Wanted,
    ) -> Option<Term> {
        let resolved = term.mapped(&mut |leaf| match leaf {
            Term::Name { name, subscripts } => self.of_name(name, subscripts),
            Term::Phrase { .. } => self.of_phrase(leaf, wanted),
            Term::Element(subscripts) => self.of_element(subscripts, wanted),
            _ => Some(leaf.clone()),
        })?;
        Some(match resolved {
            // Bars around a text are its length.
            Term::Call("abs", inner)
                if self.of_term(&inner[0]).is_some_and(|it| !it.is_number()) =>
            {
                Term::Call("len", inner)
            }
            Term::Each(terms) => {
                Term::each(terms.iter().flat_map(Term::members).cloned().collect())
            }
            resolved => resolved,
        })
    }

    fn of_element(&self, subscripts: &[String], wanted: Wanted) -> Option<Term> {
        let holders = self.select(|field| match subscripts {
            [_] if wanted == Wanted::Text => {
                matches!(field.kind, Kind::Word | Kind::Line) && !self.is_repeated(field)
            }
            [_] => field.count.is_some() && self.rows(field).is_none(),
            _ => self.is_grid(field),
        });
        let [holder] = holders[..] else { return None };
        let spelt = |subscript: &String| match &subscript[..] {
            LAST if holder.count.as_ref().is_none_or(|it| *it == Term::OPEN) => {
                Some(format!("len({})", holder.name))
            }
            LAST => holder.count.as_ref().map(Term::to_string),
            "i" => Some(self.index("i")),
            "0" => None,
            number if number.parse::<u8>().is_ok() => Some(number.to_owned()),
            name => self.called(name).map(|field| field.name.clone()),
        };
        let subscripts = subscripts.iter().map(spelt).collect::<Option<_>>()?;
        Some(Term::Name { name: holder.name.clone(), subscripts })
    }

    fn of_name(&self, name: &str, subscripts: &[String]) -> Option<Term> {
        // `x[1]` may be declared as `x1`, and `x[i]` as `xi`.
        if let [index] = subscripts
            && let Some(field) = self.of_term(&Term::name(&format!("{name}{index}")))
        {
            return Some(self.each(field));
        }
        // The matrix `M[i][j]` is not the count `m`.
        let may_be = |it: &&Field| {
            subscripts.is_empty() || it.name == name || !it.is_number() || self.is_repeated(it)
        };
        let Some(field) = self.called(name).filter(may_be) else {
            if let Some((rows, columns)) = name.split_once(['x', 'X'])
                && let Some((rows, columns)) = self.called(rows).zip(self.called(columns))
            {
                return Some(self.each(rows).with('*', self.each(columns)));
            }
            // `a[n]` is pasted as `an`.
            let is_last = |it: &Field| {
                it.count
                    .as_ref()
                    .and_then(Term::as_name)
                    .is_some_and(|count| name == it.name.clone() + count)
            };
            if let [list] = self.select(is_last)[..] {
                return Some(Term::Name {
                    name: list.name.clone(),
                    subscripts: vec![list.count.as_ref()?.to_string()],
                });
            }
            // `d[i]` stands for `d2` and `d3`, or for the `d1` of each row.
            let is_numbered = |it: &Field| {
                it.name.strip_prefix(name).is_some_and(|number| number.parse::<u8>().is_ok())
            };
            let family = self.select(|it| it.is_named && is_numbered(it));
            let is_family = family.len() > 1 || family.iter().any(|it| self.is_repeated(it));
            if subscripts == ["i"] && is_family {
                return Some(Term::each(family.iter().map(|it| self.each(it)).collect()));
            }
            // `n^2` is pasted as `n2`.
            if let Some(side) = name.strip_suffix('2').and_then(|name| self.called(name))
                && side.is_single_integer()
                && !self.is_repeated(side)
                && self.input.tokens.iter().all(|it| it.text != name)
            {
                return Some(self.each(side).with('^', Term::number(2)));
            }
            return self
                .aliases
                .iter()
                .find(|(alias, _)| alias.eq_ignore_ascii_case(name))
                .map(|(_, term)| term.clone())
                .or_else(|| (name == "i" && subscripts.is_empty()).then(|| self.written_index()));
        };
        let is_index = |letter: &str| {
            INDICES.contains(&letter)
                || letter == self.index("i")
                || letter == "K" && self.called(letter).is_none()
        };
        let is_each = subscripts.len() < 2 && subscripts.iter().all(|it| is_index(it));
        if is_each || !self.is_repeated(field) {
            return Some(self.each(field));
        }
        let spelt = |subscript: &String| match subscript.split_at(subscript.ceil_char_boundary(1)) {
            (letter, rest) if is_index(letter) && !rest.starts_with(char::is_alphabetic) => {
                self.index(letter) + rest
            }
            _ => {
                let own = self
                    .called(subscript)
                    .map_or_else(|| subscript.clone(), |field| field.name.clone());
                match (own.parse::<u32>(), self.starts_at_zero(&field.name)) {
                    (Ok(number), true) => (u64::from(number) + 1).to_string(),
                    (_, true) => {
                        own.strip_suffix("-1").map_or_else(|| format!("{own}+1"), str::to_owned)
                    }
                    (_, false) => own,
                }
            }
        };
        // A matrix that is read as one run of values has one subscript.
        let is_flat = subscripts.len() > 1 && !self.is_matrix(field) && field.is_number();
        Some(match is_flat && subscripts[0] != subscripts[1] {
            true => self.each(field),
            false => Term::Name {
                name: field.name.clone(),
                subscripts: subscripts.iter().map(spelt).collect(),
            },
        })
    }

    /// Whether the input section writes `list` out from `list[0]`. A format counts from 1.
    fn starts_at_zero(&self, list: &str) -> bool {
        let first =
            self.input.tokens.iter().find(|it| it.text == list && !it.subscripts.is_empty());
        first.is_some_and(|it| it.subscripts == ["0"])
    }

    /// The statement's i, in terms of the format's.
    fn written_index(&self) -> Term {
        let lists = self.select(|it| it.count.is_some());
        match !lists.is_empty() && lists.iter().all(|it| self.starts_at_zero(&it.name)) {
            true => Term::Bracketed(Term::name("i").with('-', Term::number(1)).into()),
            false => Term::name("i"),
        }
    }

    /// Where `chain` says how far an index goes, as `1 ≤ i ≤ n ≤ 9` does, its links that say more.
    pub(super) fn beside_index(&self, chain: &Formula) -> Option<Vec<Formula>> {
        let has_index = |link: &Formula| {
            link.names().iter().any(|name| {
                (INDICES.contains(&&**name) || name == "K" && chain.names().len() > 1)
                    && self.is_index(name)
            })
        };
        // An index runs up to a count, and only a value has so large a bound of its own.
        let is_large = |term: &Term| {
            term.is_constant() && Ranges::of([].into_iter()).of_term(term).0 >= LARGE_BOUND
        };
        let links = chain
            .links()
            .into_iter()
            .map(|(low, relation, high)| (low.clone().is(relation, high.clone()), is_large(high)));
        // `n = 2k + 1` says what n is like.
        if matches!(chain.links()[..], [(value, Relation::Equal, _)] if value.as_name().is_some_and(|it| self.called(it).is_some()))
        {
            return None;
        }
        let is_element = |name: &String| self.called(name).is_some_and(|it| it.count.is_some());
        let others = links.filter(|(link, is_large)| {
            *is_large || !has_index(link) || link.names().iter().any(is_element)
        });
        has_index(chain).then(|| others.map(|(link, _)| link).collect())
    }

    /// As in "k jetoane", whether or not the input gives it.
    pub(super) fn counts_in_story(&self, name: &str) -> bool {
        self.story.cues().any(|cue| matches!(cue, Cue::Counted(count, _) if count == name))
    }

    fn is_index(&self, name: &str) -> bool {
        self.called(name)
            .is_none_or(|field| field.name != name && field.is_named && self.rows(field).is_none())
            && (self.called(name).is_none() && !self.counts_in_story(name)
                || ["i", "j"].contains(&name))
    }

    /// `t[i] < t[i+1]` is pasted as `ti < ti+1`.
    pub(super) fn with_lost_subscripts(&self, formula: Formula) -> Formula {
        let Formula::Chain(first, links) = &formula else { return formula };
        let mut sides: Vec<Term> = links.iter().map(|(_, side)| side.clone()).collect();
        sides.insert(0, first.clone());
        let one = Term::number(1);
        let lost =
            sides.array_windows().find(|[own, next]| *next == own.clone().with('+', one.clone()));
        let Some([own, next]) = lost else { return formula };
        let Some(field) = self.of_term(own) else { return formula };
        let restored = |side: &Term| {
            if side == next {
                return self.following(field);
            }
            let each = |leaf: &Term| {
                if leaf == own { self.subscripted(field, &["i"]) } else { leaf.clone() }
            };
            side.mapped(&mut |leaf| Some(each(leaf))).unwrap_or_else(|| side.clone())
        };
        let links = links.iter().map(|(relation, side)| (*relation, restored(side)));
        Formula::Chain(restored(first), links.collect())
    }
}
