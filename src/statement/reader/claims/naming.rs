//! Which field a name in a formula stands for, where the input section did not give it.

use super::columns::root;
use super::fields::Fields;
use super::phrases::Wanted;
use super::ranges::Ranges;
use crate::format::Kind;
use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::{Formula, LAST, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::meaning::{Category, Claim, Cue, Predicate, Saying};
use crate::statement::reader::token::Token;

const INDICES: [&str; 4] = ["i", "j", "k", "p"];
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
                    (Ok(number), true) => (number + 1).to_string(),
                    (_, true) => own + "+1",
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
        self.input.tokens.iter().any(|it| it.text == list && it.subscripts == ["0"])
    }

    /// The statement's i, in terms of the format's.
    fn written_index(&self) -> Term {
        match self.all().iter().any(|it| self.starts_at_zero(&it.name)) {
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
    fn counts_in_story(&self, name: &str) -> bool {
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
                let subscripts = vec![self.index("i") + "+1"];
                return Term::Name { name: field.name.clone(), subscripts };
            }
            let each = |leaf: &Term| {
                if leaf == own { self.subscripted(field, &["i"]) } else { leaf.clone() }
            };
            side.mapped(&mut |leaf| Some(each(leaf))).unwrap_or_else(|| side.clone())
        };
        let links = links.iter().map(|(relation, side)| (*relation, restored(side)));
        Formula::Chain(restored(first), links.collect())
    }

    /// Reads the names in `sentences`, before any of their phrases.
    pub(super) fn learn_names(&mut self, sentences: &[Vec<Claim>]) {
        for claim in sentences.iter().flatten() {
            if let Saying::Means(name, term) = &claim.says
                && self
                    .called(name)
                    .is_none_or(|it| it.name != *name && it.name.eq_ignore_ascii_case(name))
                && let Some(term) =
                    self.resolved(term, Wanted::Number).filter(|term| term.members().len() == 1)
            {
                self.aliases.push((name.clone(), term));
            }
        }
        let mut strangers: Vec<Vec<Term>> = Vec::new();
        for claims in sentences {
            let leaves = claims.iter().flat_map(bounded_leaves);
            let (known, mut unknown): (Vec<Term>, Vec<Term>) =
                leaves.partition(|leaf| self.resolved(leaf, Wanted::Number).is_some());
            let known = known.iter().filter_map(|leaf| self.called(leaf.as_name()?));
            self.spoken_for.extend(known.map(|field| field.name.clone()).collect::<Vec<_>>());
            let has_subscripts = claims
                .iter()
                .flat_map(bounded_leaves)
                .any(|it| matches!(it, Term::Name { subscripts, .. } if !subscripts.is_empty()));
            unknown.retain(|leaf| {
                leaf.as_name().is_some_and(|name| {
                    let is_bare = *leaf == Term::name(name);
                    !(["i", "j"].contains(&name)
                        || has_subscripts && is_bare && INDICES.contains(&name))
                })
            });
            unknown.dedup();
            strangers.push(unknown);
        }
        for names in &strangers {
            self.adopt_row(names);
        }
        let mut left: Vec<Term> = Term::each(strangers.concat()).members().to_vec();
        left.retain(|name| self.resolved(name, Wanted::Number).is_none());
        self.adopt_by_nouns(&left);
        for (names, _) in Chart::new(&self.story.tokens).scan::<Vec<Token>>(Category::Row) {
            let names: Vec<Term> = names.iter().map(|name| Term::name(&name.text)).collect();
            if names.iter().all(|name| self.resolved(name, Wanted::Number).is_none()) {
                self.adopt_row(&names);
            }
        }
        for name in strangers.iter().flatten() {
            self.adopt(name);
        }
    }

    fn is_free(&self, field: &Field) -> bool {
        field.is_number()
            && !field.is_task
            && field.tags.is_empty()
            && !self.spoken_for.contains(&field.name)
    }

    fn alias(&mut self, name: &Term, field: &Field) {
        let name = name.as_name().unwrap_or_default();
        let bare = name.strip_suffix('i').filter(|bare| !bare.is_empty()).unwrap_or(name);
        self.aliases.extend([name, bare].map(|name| (name.to_owned(), self.each(field))));
        self.spoken_for.push(field.name.clone());
    }

    /// As many unknown names as a row has unnamed values are those values, in order.
    fn adopt_row(&mut self, names: &[Term]) {
        // The restrictions may say `n, m` of sizes that the input section calls otherwise.
        let are_sizes = names.iter().all(|name| name.as_name().is_some_and(is_usual_size));
        // Or `l, r` of a row `st dr`, in names that stand nowhere else.
        let words = || self.story.tokens.iter().chain(&self.input.tokens);
        let are_new = names.iter().all(|name| words().all(|it| name.as_name() != Some(&it.text)));
        let may_rename = |it: &Field| {
            are_sizes && self.is_count(it) || are_new && it.count.is_none() && self.is_repeated(it)
        };
        let is_its_row = |group: &Vec<&Field>| {
            names.len() > 1
                && group.len() == names.len()
                && group.iter().all(|it| (!it.is_named || may_rename(it)) && self.is_free(it))
        };
        if let Some(row) = self.groups().into_iter().find(is_its_row) {
            names.iter().zip(row).for_each(|(name, field)| self.alias(name, field));
        }
    }

    /// Unknown names from several items are a row's values by their nouns, or else in their order.
    fn adopt_by_nouns(&mut self, names: &[Term]) {
        let by_noun = |name: &Term| self.by_initial(name.as_name()?).filter(|it| self.is_free(it));
        match names.iter().map(by_noun).collect::<Option<Vec<_>>>() {
            Some(fields) => {
                names.iter().zip(fields).for_each(|(name, field)| self.alias(name, field))
            }
            None => self.adopt_row(names),
        }
    }

    /// An unknown name is the first value of its sort that nothing else bounds.
    fn adopt(&mut self, stranger: &Term) {
        let Term::Name { name, subscripts } = stranger else { return };
        if self.resolved(stranger, Wanted::Number).is_some() {
            return;
        }
        let is_size = is_usual_size(name) && subscripts.is_empty();
        let is_count = subscripts.is_empty() && self.counts_in_story(name);
        let is_list = !subscripts.is_empty() || name.len() > 1 && name.ends_with('i');
        let candidates = self.select(|field| {
            self.is_free(field)
                && if is_size {
                    !self.is_repeated(field)
                } else {
                    let is_its_sort = if self.is_repeated(field) {
                        !is_count || field.count.is_none()
                    } else {
                        !is_list
                    };
                    !field.is_named && is_its_sort
                }
        });
        // As `punctaj` is in "urmat de punctajul său".
        let is_its_noun =
            |it: &Field| self.topic(it).iter().any(|word| root(&word.key) == root(name));
        if let [field] =
            self.select(|it| name.len() > 3 && candidates.contains(&it) && is_its_noun(it))[..]
        {
            return self.alias(stranger, field);
        }
        // As in "n numere, reprezentând valorile lui H".
        let mention = self
            .input
            .tokens
            .windows(2)
            .position(|pair| pair[0].key == "lui" && pair[1].text == *name);
        let described = mention.and_then(|at| self.select(|field| field.topic.start < at).pop());
        if let Some(field) =
            described.filter(|it| !is_size && it.count.is_some() && candidates.contains(it))
        {
            return self.alias(stranger, field);
        }
        // `v[i]` is an array before it is a column, even one that was given another name.
        if let [array] = self.select(|it| self.is_free(it) && it.count.is_some())[..]
            && subscripts == &["i"]
            && (candidates.is_empty() || candidates.contains(&array))
        {
            return self.alias(stranger, array);
        }
        let texts = self.select(|field| !field.is_number() && field.count.is_none());
        match (&candidates[..], &texts[..]) {
            // It may as well be another name for a count.
            ([_], _)
                if !is_size
                    && !is_list
                    && !self.select(|it| self.is_count(it) && self.is_free(it)).is_empty() => {}
            ([field], _) => self.alias(stranger, field),
            ([field, ..], _) if is_list && candidates.iter().all(|it| it.count.is_some()) => {
                self.alias(stranger, field)
            }
            ([], [text]) if is_size && self.placed.len() == 1 => {
                self.aliases.push((name.clone(), Term::Call("len", vec![self.each(text)])));
            }
            ([], [])
                if is_size
                    && let [list] = self.select(|field| field.count == Some(Term::OPEN))[..] =>
            {
                self.aliases.push((name.clone(), Term::Call("len", vec![Term::name(&list.name)])));
            }
            _ => {}
        }
    }
}

fn is_usual_size(name: &str) -> bool {
    ["n", "m", "N", "M"].contains(&name)
}

/// The names that a claim puts an upper bound on, or may.
fn bounded_leaves(claim: &Claim) -> Vec<Term> {
    let terms: Vec<&Term> = match &claim.says {
        Saying::Formula(formula) => {
            let upper = formula
                .links()
                .into_iter()
                .filter(|(_, relation, _)| *relation != Relation::Unequal);
            upper
                .map(
                    |(left, relation, right)| {
                        if relation.rises() || relation == Relation::Equal { left } else { right }
                    },
                )
                .collect()
        }
        Saying::Of(_, Predicate::Some { .. }) | Saying::Means(..) => vec![],
        Saying::Of(subject, _) => subject.iter().collect(),
    };
    terms.into_iter().flat_map(Term::leaves).filter(|leaf| leaf.as_name().is_some()).collect()
}
