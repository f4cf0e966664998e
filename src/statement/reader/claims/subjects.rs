//! What is said of a subject in words, which may mean a matrix's rows, a text's words or a place.

use super::Gathered;
use super::phrases::Wanted;
use super::spelling::{NOTHING, conjuncts, is_mild, wanted_by};
use crate::statement::reader::formula::Relation::*;
use crate::statement::reader::formula::{Formula, Measure, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Predicate, Quality};
use crate::statement::reader::token::{Token, any};

/// Whether `distinct` would miss what `words` mean: one element, as in "valoarea maximă", one value
/// of each row, as in "orele de început", or several lists together.
fn is_beyond_distinct(words: &[Token], resolved: &Term) -> bool {
    let is_one = words
        .iter()
        .any(|it| ["maxim", "minim"].iter().any(|end| it.key.starts_with(end)))
        || matches!(words, [one, which] if ["valoarea", "elementul"].contains(&&*one.key) && !which.key.ends_with("lor"));
    let is_trait = matches!(words, [head, of, _, ..] if of.key == "de" && head.is(Tag::Telling)
        && ![Tag::Point, Tag::Position, Tag::Interval].iter().any(|&tag| head.is(tag))
        && !head.key.starts_with("perech"));
    // The format cannot say that two lists have nothing in common.
    let are_of_lists = words.first().is_some_and(|it| it.key == "toate")
        && resolved
            .members()
            .iter()
            .all(|it| matches!(it, Term::Name { subscripts, .. } if !subscripts.is_empty()));
    is_one || (is_trait || are_of_lists) && resolved.members().len() > 1
}

/// As "nodurile unei întrebări" and "capetele fiecărei muchii" are.
fn are_of_one_row(words: &[Token]) -> bool {
    let [values, .., article, row] = words else { return false };
    values.is(Tag::Plural)
        && ["o", "un", "unei", "unui", "fiecarei", "fiecarui"].contains(&&*article.key)
        && [Tag::Operation, Tag::Edge, Tag::Interval].iter().any(|&tag| row.is(tag))
}

impl Gathered<'_> {
    pub(super) fn said_of(
        &mut self,
        predicate: &Predicate,
        subject: Option<&Term>,
        quote: &str,
    ) -> Option<Formula> {
        if let Predicate::Is(quality @ (Quality::Graph(_) | Quality::NoLoops)) = predicate {
            return self.of_graph(*quality);
        }
        // An undirected edge holds both ways.
        if (predicate, subject) == (&Predicate::Is(Quality::Symmetric), None)
            && self.edges().is_some_and(|edges| !edges.is_directed)
        {
            return Some(NOTHING);
        }
        if *predicate == Predicate::Is(Quality::Apart) {
            return self.on_cells_of_their_own();
        }
        if let (Predicate::Some { amount, kind }, None) = (predicate, subject)
            && let Predicate::Among(values) = &**kind
        {
            return self.of_operations(amount, values);
        }
        let unwritten = Term::Phrase { words: [].into(), measure: None };
        let sorts = [wanted_by(predicate), Wanted::Number, Wanted::Text];
        let spelt = sorts.into_iter().find_map(|wanted| {
            let resolved = self.fields.resolved(subject.unwrap_or(&unwritten), wanted)?;
            Some((self.said_of_values(predicate, subject, &resolved)?, resolved))
        });
        let Some((formula, subject)) = spelt else {
            // With no text in the input, the letters spoken of are the output's.
            let is_of_output = matches!(predicate, Predicate::Letters(_))
                && self
                    .fields
                    .all()
                    .iter()
                    .all(|it| it.is_number() && !self.fields.is_repeated(it));
            return (is_mild(predicate) || is_of_output).then_some(NOTHING);
        };
        let said = if let Predicate::EachWord(inner) = predicate {
            conjuncts(inner)
        } else {
            vec![predicate]
        };
        for quality in said
            .into_iter()
            .filter_map(|one| if let Predicate::Is(quality) = one { Some(quality) } else { None })
        {
            let whole = subject.members().iter().filter(|it| !self.fields.is_element(it));
            let names = whole.filter_map(Term::as_name);
            self.qualities.extend(names.map(|name| (name.to_owned(), *quality, quote.to_owned())));
        }
        Some(formula)
    }

    /// For "cel puțin o operație de tipul 2". With no `kinds`, it is said of each kind.
    fn of_operations(&self, amount: &Predicate, kinds: &[Term]) -> Option<Formula> {
        let tag = self.fields.tag().or_else(|| self.fields.opener())?;
        let kinds =
            Some(if kinds.is_empty() { &tag.tags } else { kinds }).filter(|it| !it.is_empty())?;
        let occurs = |kind: &Term| {
            self.spelled(amount, &Term::Count(Term::name(&tag.name).is(Equal, kind.clone()).into()))
        };
        kinds.iter().map(occurs).collect::<Option<_>>().map(Formula::All)
    }

    /// `predicate` said of `values`, which `subject` stands for.
    fn said_of_values(
        &self,
        predicate: &Predicate,
        subject: Option<&Term>,
        values: &Term,
    ) -> Option<Formula> {
        let field = self.fields.of_term(values);
        let is_distinct = *predicate == Predicate::Is(Quality::Distinct);
        if let Some(Term::Phrase { words, .. }) = subject {
            if self.fields.is_of_its_words(words, values) {
                return self.of_words(predicate, values);
            }
            // The colours of neighbouring houses may be the answer's.
            let may_be_of_answer = *predicate == Predicate::Is(Quality::Neighbours(Unequal))
                && !self.fields.are_announced(words);
            if may_be_of_answer || is_distinct && is_beyond_distinct(words, values) {
                return None;
            }
            // A text may take many lines.
            if let Predicate::Of(Measure::Characters | Measure::Length, limit) = predicate
                && field.is_some_and(|line| self.fields.rows(line) == Some(&Term::OPEN))
                && words.first().is_some_and(|it| it.is(Tag::Text))
            {
                let length = self.fields.measured(values, Measure::Length)?;
                return self.spelled(limit, &Term::Call("sum", vec![length]));
            }
        }
        match (field.filter(|it| self.fields.is_matrix(it)), subject) {
            (Some(matrix), _) if wanted_by(predicate) == Wanted::List => {
                self.said_of_matrix(predicate, matrix, subject)
            }
            (_, Some(subject)) if is_distinct => self.all_different(subject, values),
            _ => self.spelled(predicate, values),
        }
    }

    /// What must differ depends on what `subject` calls the values: a row's ends, two points, places.
    fn all_different(&self, subject: &Term, values: &Term) -> Option<Formula> {
        let distinct = |of: &Term| self.spelled(&Predicate::Is(Quality::Distinct), of);
        let Some(Term::Phrase { words, .. }) = subject.members().first() else {
            return distinct(values);
        };
        let is_one_phrase = matches!(subject, Term::Phrase { .. });
        let starts_with = |tag| is_one_phrase && words.first().is_some_and(|it| it.is(tag));
        match values.members() {
            // The two differ from each other, and not from those of the other rows.
            [x, y]
                if is_one_phrase
                    && are_of_one_row(words)
                    && self.fields.of_term(x).is_some_and(|it| it.count.is_none()) =>
            {
                Some(x.clone().is(Unequal, y.clone()))
            }
            [x, y, to_x, to_y]
                if (any(words, Tag::Position) || any(words, Tag::Point))
                    && self.fields.of_term(x).is_some_and(|it| !self.fields.is_repeated(it)) =>
            {
                Some(Formula::apart([x.clone(), y.clone()], [to_x.clone(), to_y.clone()]))
            }
            // A thing's place is the first two values of its row.
            [row, column, _] if starts_with(Tag::Position) => {
                distinct(&Term::Each(vec![row.clone(), column.clone()]))
            }
            row if starts_with(Tag::Place) => {
                distinct(self.fields.place_on_a_line(row).unwrap_or(values))
            }
            _ => distinct(values),
        }
    }

    /// For what is said of many cells together, which `subject` may limit to each row's.
    fn said_of_matrix(
        &self,
        predicate: &Predicate,
        matrix: &Field,
        subject: Option<&Term>,
    ) -> Option<Formula> {
        let phrases = subject.into_iter().flat_map(Term::members);
        let words = phrases
            .flat_map(|it| if let Term::Phrase { words, .. } = it { &words[..] } else { &[] });
        let words: &[Token] = &words.cloned().collect::<Vec<_>>();
        let cells = self.fields.cells_meant(matrix, words)?;
        match predicate {
            Predicate::Some { .. } => self.spelled(predicate, &cells),
            Predicate::Of(Measure::Elements, limit) => {
                self.spelled(limit, &self.fields.of_cells(matrix, Measure::Elements, words)?)
            }
            Predicate::Is(Quality::Distinct)
                if any(words, Tag::Line) && !words[0].is(Tag::Line) =>
            {
                Some(Formula::Property("distinct", vec![cells]))
            }
            Predicate::Is(Quality::Neighbours(Unequal)) if any(words, Tag::Line) => {
                let [cell, next] = ["", "+1"].map(|step| Term::Name {
                    name: matrix.name.clone(),
                    subscripts: vec![self.fields.index("i"), self.fields.index("j") + step],
                });
                Some(cell.is(Unequal, next))
            }
            _ => self.spelled(predicate, &self.fields.each(matrix)),
        }
    }
}
