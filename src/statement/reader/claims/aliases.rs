//! Finds the fields for the names that only the restrictions use.

use super::columns::root;
use super::fields::Fields;
use super::naming::INDICES;
use super::phrases::Wanted;
use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::{Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::meaning::{Category, Claim, Predicate, Saying};
use crate::statement::reader::token::Token;

impl Fields<'_> {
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
