//! From a claim to a formula over the layout's fields.

use super::Gathered;
use super::phrases::Wanted;
use crate::format::Kind;
use crate::statement::reader::formula::Relation::*;
use crate::statement::reader::formula::{Formula, Term};
use crate::statement::reader::meaning::{Claim, Predicate, Quality, Saying, Scope};

pub(super) const NOTHING: Formula = Formula::All(Vec::new());

pub(super) fn wanted_by(predicate: &Predicate) -> Wanted {
    match predicate {
        Predicate::Of(measure, _) | Predicate::Is(Quality::Same(measure)) => {
            Wanted::for_measure(*measure)
        }
        Predicate::Letters(_) | Predicate::At(..) | Predicate::EachWord(_) => Wanted::Text,
        Predicate::Is(Quality::Single("spaced" | "balanced") | Quality::LooselySpaced) => {
            Wanted::Text
        }
        Predicate::Some { kind, .. } if matches!(**kind, Predicate::Letters(_)) => Wanted::Text,
        Predicate::Is(
            Quality::Distinct
            | Quality::Unique
            | Quality::Listed(_)
            | Quality::Neighbours(_)
            | Quality::Varied
            | Quality::ThreeValues
            | Quality::OneExtreme(_)
            | Quality::HalfEven
            | Quality::Symmetric,
        )
        | Predicate::Some { .. } => Wanted::List,
        Predicate::Not(inner) => wanted_by(inner),
        Predicate::Any(all) | Predicate::All(all) => all.first().map_or(Wanted::Number, wanted_by),
        _ => Wanted::Number,
    }
}

pub(in crate::statement::reader) fn conjuncts(predicate: &Predicate) -> Vec<&Predicate> {
    if let Predicate::All(all) = predicate {
        all.iter().flat_map(conjuncts).collect()
    } else {
        vec![predicate]
    }
}

/// Whether it rules out nothing that a statement's other bounds allow.
pub(super) fn is_mild(predicate: &Predicate) -> bool {
    use Quality::{Integer, LooselySpaced, Natural, Single};
    conjuncts(predicate)
        .iter()
        .all(|it| matches!(it, Predicate::Is(Natural | Integer | LooselySpaced | Single("spaced"))))
}

impl Gathered<'_> {
    /// Adds what `claims` say, and returns whether all of it went in. `subject` stands for one
    /// that is not written, and is left as the last claim's.
    pub(super) fn add_claims(
        &mut self,
        claims: &[Claim],
        subject: &mut Option<Term>,
        quote: &str,
    ) -> bool {
        let failed = claims.iter().filter(|claim| {
            let (formula, is_whole) = self.spelled_claim(claim, subject, quote);
            !(self.add(formula, quote) && is_whole)
        });
        failed.count() == 0
    }

    /// As much of `claim` as can be said in the format, and whether that is all of it.
    pub(super) fn spelled_claim(
        &mut self,
        claim: &Claim,
        subject: &mut Option<Term>,
        quote: &str,
    ) -> (Formula, bool) {
        let noted = self.qualities.len();
        let parts: Vec<Option<Formula>> = match &claim.says {
            Saying::Means(..) => vec![],
            Saying::Formula(chain) if let Some(links) = self.fields.beside_index(chain) => {
                links.iter().flat_map(|link| self.spelled_chain(link, subject)).collect()
            }
            Saying::Of(Some(name), _)
                if name.as_name() == Some("i") && self.fields.called("i").is_none() =>
            {
                vec![]
            }
            Saying::Formula(chain) if let Some(digits) = self.as_digits(chain) => {
                vec![Some(digits)]
            }
            // `n = 2^k`, where k is not read.
            Saying::Formula(chain)
                if let [(value, Equal, Term::Binary(base, '^', exponent))] = chain.links()[..]
                    && **base == Term::number(2)
                    && exponent.as_name().is_some_and(|it| self.fields.called(it).is_none()) =>
            {
                vec![self.said_of(&Predicate::power_of_two(), Some(value), quote)]
            }
            Saying::Formula(formula) => self.spelled_chain(formula, subject),
            // In "numerele citite și cele obținute sunt mici", one half may be all that can be said.
            Saying::Of(Some(Term::Each(subjects)), bound)
                if conjuncts(bound).iter().any(|it| {
                    matches!(
                        it,
                        Predicate::Compare(..) | Predicate::Between(..) | Predicate::Not(_)
                    )
                }) && subjects
                    .iter()
                    .any(|it| self.fields.resolved(it, Wanted::Number).is_none()) =>
            {
                subjects.iter().map(|one| self.said_of(bound, Some(one), quote)).collect()
            }
            Saying::Of(own, predicate) => {
                *subject = own.clone().or(subject.take());
                conjuncts(predicate)
                    .into_iter()
                    .map(|one| self.said_of(one, subject.as_ref(), quote))
                    .collect()
            }
        };
        let is_whole = parts.iter().all(Option::is_some);
        let formula = Formula::All(parts.into_iter().flatten().collect());
        let Some(scope) = &claim.scope.clone().or(self.heading.clone()) else {
            let bounded = formula
                .clone()
                .parts()
                .into_iter()
                .filter(|it| it.links().iter().any(|link| link.1.rises()));
            self.fields.spoken_for.extend(bounded.flat_map(|it| it.names()));
            return (formula, is_whole);
        };
        self.qualities.truncate(noted);
        let Some(case) = self.case(scope) else { return (NOTHING, false) };
        let guarded =
            formula.parts().into_iter().map(|then| Formula::When(case.clone().into(), then.into()));
        (Formula::All(guarded.collect()), is_whole)
    }

    pub(super) fn case(&self, scope: &Scope) -> Option<Formula> {
        let (name, value) = match scope {
            Scope::Task(value) => (Term::name(&self.fields.task()?.name), value),
            Scope::Operation(value) => (Term::name(&self.fields.tag()?.name), value),
            Scope::Value(name, value) => (self.fields.resolved(name, Wanted::Number)?, value),
        };
        Some(name.among(value.clone()))
    }

    /// `0 ≤ b[i] ≤ 1`, of values that are written without spaces.
    fn as_digits(&self, chain: &Formula) -> Option<Formula> {
        let [
            (Term::Number(low), AtMost, Term::Name { name, subscripts }),
            (_, AtMost, Term::Number(high)),
        ] = chain.links()[..]
        else {
            return None;
        };
        let word =
            self.fields.called(name).filter(|it| it.length.is_some() && !subscripts.is_empty())?;
        (low.len() == 1 && high.len() == 1)
            .then(|| Formula::Letters(self.fields.each(word), format!("{low}-{high}")))
    }

    /// The whole chain, or else each link that can be said, and `None` for the rest.
    fn spelled_chain(&self, chain: &Formula, subject: &mut Option<Term>) -> Vec<Option<Formula>> {
        let Formula::Chain(first, links) = chain else {
            return vec![chain.mapped(&mut |leaf| self.fields.resolved(leaf, Wanted::Number))];
        };
        // In `1 ≤ n, T ≤ 9` with no T, n still has both bounds.
        let known = |side: &Term| {
            let members: Vec<_> = side
                .members()
                .iter()
                .filter_map(|it| self.fields.resolved(it, Wanted::Number))
                .collect();
            let is_whole = members.len() == side.members().len();
            let members: Vec<Term> = members.iter().flat_map(Term::members).cloned().collect();
            ((!members.is_empty()).then(|| Term::each(members)), is_whole)
        };
        let sides: Vec<_> =
            [first].into_iter().chain(links.iter().map(|(_, side)| side)).map(known).collect();
        *subject =
            sides.iter().filter_map(|(side, _)| side.clone()).find(|side| !side.is_constant());
        let mut parts = Vec::from_iter(sides.iter().any(|(_, is_whole)| !is_whole).then_some(None));
        // In `a < x < b` with no x, a is still below b.
        if links.iter().all(|(relation, _)| relation.rises()) {
            let known = sides.iter().enumerate().filter_map(|(at, it)| Some((at, it.0.clone()?)));
            for [(from, low), (to, high)] in known.collect::<Vec<_>>().array_windows() {
                let is_strict = links[*from..*to].iter().any(|link| link.0 == Less);
                if to - from > 1 && !low.is_constant() {
                    parts.push(Some(
                        low.clone().is(if is_strict { Less } else { AtMost }, high.clone()),
                    ));
                }
            }
        }
        let mut current: Option<Formula> = None;
        for (at, (relation, _)) in links.iter().enumerate() {
            let Some((left, right)) = sides[at].0.clone().zip(sides[at + 1].0.clone()) else {
                parts.extend(current.take().map(Some));
                continue;
            };
            match &mut current {
                // `1 ≤ u ≠ v ≤ n` bounds both.
                Some(Formula::Chain(_, links)) if *relation == Unequal && at + 2 < sides.len() => {
                    links.last_mut().into_iter().for_each(|(_, last)| {
                        *last = Term::Each(vec![left.clone(), right.clone()])
                    });
                    parts.push(Some(left.is(Unequal, right)));
                }
                Some(Formula::Chain(_, links)) => links.push((*relation, right)),
                _ => current = Some(left.is(*relation, right)),
            }
        }
        parts.extend(current.map(|chain| Some(self.fields.with_lost_subscripts(chain))));
        parts
    }

    /// `predicate` said of each member of `subject`, which is in the format's names.
    pub(in crate::statement::reader) fn spelled(
        &self,
        predicate: &Predicate,
        subject: &Term,
    ) -> Option<Formula> {
        let value = |term: &Term| {
            self.fields.resolved(term, Wanted::Number).filter(|it| it.members().len() == 1)
        };
        let each = |spell: &dyn Fn(&Term) -> Option<Formula>| {
            Some(Formula::All(subject.members().iter().map(spell).collect::<Option<_>>()?))
        };
        let all = |all: &[Predicate], of: &Term| {
            all.iter().map(|one| self.spelled(one, of)).collect::<Option<Vec<_>>>()
        };
        let text = subject
            .members()
            .iter()
            .find_map(|it| self.fields.of_term(it).filter(|field| !field.is_number()));
        match predicate {
            Predicate::All(parts) => Some(Formula::All(all(parts, subject)?)),
            Predicate::Any(parts) => each(&|one| {
                let choices =
                    all(parts, one)?.into_iter().map(|it| Formula::All(it.parts()).simplified());
                Some(Formula::Any(choices.collect())).filter(|_| !parts.iter().any(is_mild))
            }),
            Predicate::Not(inner) => match &**inner {
                Predicate::Compare(relation, to) => {
                    self.spelled(&Predicate::Compare(relation.denied(), to.clone()), subject)
                }
                Predicate::Of(measure, inner) => self.spelled(
                    &Predicate::Of(*measure, Predicate::Not(inner.clone()).into()),
                    subject,
                ),
                Predicate::Letters(_) if text.is_some() => {
                    let amount = Predicate::Compare(Equal, Term::number(0)).into();
                    self.spelled(&Predicate::Some { amount, kind: inner.clone() }, subject)
                }
                // Statements say this where they mean that values may repeat.
                Predicate::Is(Quality::Distinct) => Some(NOTHING),
                _ if wanted_by(inner) != Wanted::Number || is_mild(inner) => None,
                _ => each(&|one| Some(Formula::Not(self.spelled(inner, one)?.simplified().into()))),
            },
            Predicate::Of(measure, inner) => each(&|one| self.of_measure(*measure, inner, one)),
            Predicate::Some { amount, kind } if let Predicate::Letters(letters) = &**kind => {
                let Some(text) = text else {
                    return each(&|one| self.of_some_digits(amount, letters, one));
                };
                let is_grid = text.length.is_some() && self.fields.is_repeated(text);
                let letter =
                    self.fields.subscripted(text, if is_grid { &["i", "j"] } else { &["i"] });
                let is_one_text = subject.members().len() == 1
                    && (text.count.is_none() || text.kind == Kind::Char);
                self.spelled(amount, &Term::Count(Formula::Letters(letter, letters.clone()).into()))
                    .filter(|_| is_one_text)
            }
            Predicate::Some { amount, kind } => {
                let is_of_kind = |one: &Term| match **kind {
                    Predicate::Is(Quality::Nonzero) => {
                        Some(one.clone().is(Unequal, Term::number(0)))
                    }
                    _ => Some(self.spelled(kind, one)?.simplified()).filter(|it| *it != NOTHING),
                };
                let is_single =
                    |it: &Term| self.fields.of_term(it).is_none_or(|it| it.count.is_none());
                if subject.members().len() > 1 && subject.members().iter().all(is_single) {
                    let choices =
                        subject.members().iter().map(is_of_kind).collect::<Option<_>>()?;
                    return (**amount == Predicate::Compare(AtLeast, Term::number(1)))
                        .then_some(Formula::Any(choices));
                }
                each(&|one| {
                    self.fields.of_term(one).filter(|field| self.fields.is_repeated(field))?;
                    self.spelled(amount, &Term::Count(is_of_kind(one)?.into()))
                })
            }
            Predicate::Letters(letters) => each(&|one| self.of_letters(letters, one)),
            Predicate::At(place, inner) => each(&|one| self.of_character(place, inner, one)),
            Predicate::EachWord(inner) if text.is_some_and(|it| it.kind == Kind::Word) => {
                self.spelled(inner, subject)
            }
            Predicate::EachWord(inner) => each(&|one| self.of_words(inner, one)),
            Predicate::Is(quality) => self.of_quality(*quality, subject),
            // "0 sau 1", of values that are written without spaces.
            Predicate::Among(digits) if text.is_some() => each(&|one| {
                Some(Formula::Letters(one.clone(), digits.iter().map(Term::to_string).collect()))
            }),
            Predicate::Compare(Equal, Term::Number(digit))
                if text.is_some()
                    && digit.len() == 1
                    && subject.members().iter().all(|it| self.fields.is_element(it)) =>
            {
                Some(subject.clone().is(Equal, Term::Quoted(digit.clone())))
            }
            _ if text.is_some() => None,
            Predicate::Compare(relation, to) => Some(subject.clone().is(*relation, value(to)?)),
            Predicate::Between(low, above, below, high) => Some(Formula::Chain(
                value(low)?,
                vec![(*above, subject.clone()), (*below, value(high)?)],
            )),
            Predicate::Among(values) => Some(Formula::Among(
                subject.clone(),
                values.iter().map(value).collect::<Option<_>>()?,
            )),
            Predicate::MultipleOf(divisor) => {
                each(&|one| Some(one.leaves_remainder(value(divisor)?, 0)))
            }
            Predicate::DivisorOf(whole) => {
                each(&|one| Some(value(whole)?.leaves_remainder(one.clone(), 0)))
            }
        }
    }
}
