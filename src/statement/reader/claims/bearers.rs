//! Which of the values that are announced together a property is said of.

use super::Gathered;
use super::spelling::{conjuncts, is_mild};
use crate::statement::reader::formula::{Measure, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Claim, Predicate, Quality, Saying};
use crate::statement::reader::token::{Token, any};

/// The words `before` a property, and the "fiind un număr" or the like that ties it to them.
fn split_off_links(before: &[Token]) -> (&[Token], &[Token]) {
    let links = before
        .iter()
        .rev()
        .take_while(|word| {
            word.is(Tag::Link) && word.key != "si"
                || word.is(Tag::Introducer) && !word.is(Tag::Definite)
                || word.key == "-"
        })
        .count();
    before.split_at(before.len() - links)
}

/// Whether `predicate` can only be said of a whole list or text, wherever it stands.
fn is_of_whole(predicate: &Predicate) -> bool {
    matches!(
        predicate,
        Predicate::Is(
            Quality::Distinct
                | Quality::Listed(_)
                | Quality::Neighbours(_)
                | Quality::Symmetric
                | Quality::Single("spaced" | "balanced")
                | Quality::LooselySpaced
        ) | Predicate::Letters(_)
            | Predicate::EachWord(_)
            | Predicate::Of(Measure::Characters, _)
    )
}

/// "De la 1 la n" and "1 sau 2" are as often about positions and cases as about values.
fn may_be_aside(predicate: &Predicate) -> bool {
    use Predicate::{Among, Between, Compare, Letters, Of};
    is_mild(predicate)
        || matches!(
            predicate,
            Among(_) | Letters(_) | Between(..) | Of(..) | Compare(Relation::Equal, _)
        )
}

impl<'a> Gathered<'a> {
    /// The one value of `group` that `rest` ends by naming, and whether it does so in brackets.
    fn singled_out(
        &self,
        predicate: &Predicate,
        rest: &[Token],
        linking: &[Token],
        group: &[&'a Field],
    ) -> (Option<&'a Field>, bool) {
        // In "unde p este un număr prim", "p (1 sau 2)" and "(p având…)", it is said of p alone.
        let is_bracketed = matches!(rest, [.., open, _] | [.., open, _, _] if open.key == "(")
            && linking.iter().all(|it| it.key != ")")
            && !rest[rest.len() - 2].is(Tag::Name);
        let named = rest.last().filter(|it| {
            it.is(Tag::Name)
                && (is_bracketed
                    || matches!(rest, [.., noun, _] if noun.is(Tag::Telling) && noun.is(Tag::Definite))
                    || any(linking, Tag::Verb)
                    || matches!(predicate, Predicate::DivisorOf(_))
                    || linking.iter().any(|it| it.key == "(" || it.key == "fiind"))
        });
        let named =
            named.and_then(|name| self.fields.called(&name.text)).filter(|it| group.contains(it));
        // "x și y, primul fiind par".
        let by_place = rest.last().filter(|it| it.is(Tag::Ordinal) && group.len() > 1);
        let by_place = by_place.filter(|it| it.is(Tag::Definite) && !linking.is_empty());
        let named =
            named.or_else(|| group.get(by_place?.count().unwrap_or(group.len()) - 1).copied());
        (named, is_bracketed)
    }

    /// The list that `words` end by speaking of, as "n, numărul de valori" does if n values follow.
    fn list_counted_in(&self, words: &[Token], group: &[&Field]) -> Option<&'a Field> {
        let [count] = group else { return None };
        let mut earlier = words.iter().rev().skip_while(|it| it.is(Tag::Harmless));
        let (values, of) = earlier.next().zip(earlier.next())?;
        let is_counted =
            |it: &Field| it.count.as_ref().and_then(Term::as_name) == Some(&count.name);
        let [list] = self.fields.select(is_counted)[..] else { return None };
        (values.is(Tag::Numbers) && of.key == "de").then_some(list)
    }

    /// Returns false if `predicate` is surely a rule, and could not be added.
    pub(super) fn say_announced(
        &mut self,
        predicate: &Predicate,
        before: &[Token],
        is_naming: bool,
        group: &[&'a Field],
        quote: &str,
    ) -> bool {
        let (rest, linking) = split_off_links(before);
        let (named, is_bracketed) = self.singled_out(predicate, rest, linking, group);
        let task = group.iter().find(|field| field.is_task || !field.tags.is_empty()).copied();
        let is_apposition = group.len() == 1
            && (linking.iter().any(|word| ",(".contains(&word.key))
                || rest.last().is_some_and(|it| it.is(Tag::Describes))
                    && linking.first().is_some_and(|it| it.key == "un"));
        let is_of_whole = is_of_whole(predicate);
        if let Some(list) = self.list_counted_in(before, group).filter(|_| named.is_none()) {
            let says = Saying::Of(Some(self.fields.each(list)), predicate.clone());
            return self.add_claims(&[Claim { says, scope: None }], &mut None, quote)
                || is_mild(predicate);
        }
        // "Numărul de culori distincte" says what is counted.
        let counts_kinds = *predicate == Predicate::Is(Quality::Distinct)
            && (!is_naming || matches!(before, [.., of, _] if of.key == "de"))
            && group.iter().all(|it| !self.fields.is_repeated(it))
            && before.iter().rev().take(4).any(|it| it.key == "numarul");
        if counts_kinds {
            return true;
        }
        let fields = match (
            predicate,
            named.or(task.filter(|_| matches!(predicate, Predicate::Among(_)))),
        ) {
            // "Și ambele șiruri sunt ordonate" is said after the second.
            _ if is_of_whole && before.iter().rev().take(3).any(|it| it.key == "ambele") => {
                self.fields.select(|it| it.count.is_some())
            }
            (_, Some(field)) if !is_of_whole || is_bracketed => vec![field],
            (Predicate::Of(Measure::Elements | Measure::Lines | Measure::Columns, limit), _) => {
                let is_uncounted = self.fields.extent(group[0]) == Some(&Term::OPEN);
                if !is_uncounted || matches!(**limit, Predicate::Compare(Relation::Equal, _)) {
                    return true;
                }
                vec![group[0]]
            }
            (Predicate::Letters(_) | Predicate::Of(Measure::Characters, _), _)
                if !is_naming && group.iter().all(|it| it.is_number()) =>
            {
                return true;
            }
            _ if is_naming
                || is_apposition
                || is_of_whole
                || matches!(predicate, Predicate::Among(_)) =>
            {
                group.to_vec()
            }
            _ => return true,
        };
        let mut subject = Some(self.subject(&fields));
        let says = match &fields[..] {
            // "O pereche de numere distincte" differ from each other.
            [x, y]
                if *predicate == Predicate::Is(Quality::Distinct)
                    && x.count.is_none()
                    && is_naming
                    && before.iter().rev().take(2).any(|it| it.is(Tag::Numbers)) =>
            {
                Saying::Formula(Term::name(&x.name).is(Relation::Unequal, Term::name(&y.name)))
            }
            _ => Saying::Of(None, predicate.clone()),
        };
        self.add_claims(&[Claim { says, scope: None }], &mut subject, quote)
            || !is_naming
            || conjuncts(predicate).into_iter().all(may_be_aside)
    }
}
