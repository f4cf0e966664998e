//! The term for a phrase, which may measure what it names: "lungimea textului", "suma elementelor".

use super::fields::Fields;
use super::phrases::Wanted;
use crate::format::Kind;
use crate::statement::reader::formula::{Measure, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::token::{Token, any};

/// "Lungimea totală" is that of all the rows, unless it is said of one or of each.
fn asks_for_total(words: &[Token]) -> bool {
    let is_of_each = |word: &Token| {
        word.is(Tag::NumberWord)
            || ["unui", "unei"].contains(&&*word.key)
            || ["fiecar", "oric"].iter().any(|each| word.key.starts_with(each))
    };
    words.iter().any(|it| it.key.starts_with("total")) && !words.iter().any(is_of_each)
}

impl<'a> Fields<'a> {
    pub(super) fn of_phrase(&self, phrase: &Term, wanted: Wanted) -> Option<Term> {
        use Measure::{Characters, Columns, Count, Length, Lines, Words};
        let Term::Phrase { words, measure } = phrase else { return None };
        let Some((measure, of)) = measure else {
            let signs = || {
                self.count_of_signs(
                    words.get(2).filter(|_| words[0].key == "numarul" && words.len() == 3)?,
                )
            };
            return self
                .count_to_the_end(words)
                .or_else(signs)
                .or_else(|| self.values_meant(words, wanted));
        };
        if *measure == Count {
            let things = words.last()?;
            return self
                .count_of(things)
                .map(|count| self.each(count))
                .or_else(|| self.count_of_signs(things));
        }
        if let Some(value) = self
            .count_described_as(words)
            .or_else(|| self.count_named_in(words))
            .or_else(|| self.money(words))
        {
            return Some(self.each(value));
        }
        // "Lungimea unei muchii" is a value of the input.
        let may_be_read = matches!(measure, Length | Characters | Words | Lines | Columns);
        self.worked_out(words, *measure, of.as_deref())
            .or_else(|| may_be_read.then(|| self.values_meant(words, wanted))?)
    }

    fn values_meant(&self, words: &[Token], wanted: Wanted) -> Option<Term> {
        let mut fields = self.meant(words, wanted);
        let all = fields.len();
        fields.retain(|field| !self.is_mismatch(words, wanted, field));
        // That two values of a row are not meant does not show that the third is, unless it is an edge's cost.
        if fields.len() < all && !any(words, Tag::Weight) && !any(words, Tag::Edge) {
            fields
                .retain(|field| words.first().is_some_and(|it| self.is_described_with(field, it)));
        }
        (!fields.is_empty())
            .then(|| Term::each(fields.iter().map(|field| self.each(field)).collect()))
    }

    /// `measure` of the values that `words` name as `of`, or of the only ones that have it.
    fn worked_out(&self, words: &[Token], measure: Measure, of: Option<&Term>) -> Option<Term> {
        let is_of_singles = matches!(measure, Measure::Sum | Measure::Product) && !self.has_lists();
        let sort = if is_of_singles { Wanted::Number } else { Wanted::for_measure(measure) };
        let of = match of {
            // Digits with no spaces between them are read as a word.
            Some(of) if measure == Measure::Digits => {
                self.resolved(of, sort).or_else(|| self.resolved(of, Wanted::Text))?
            }
            Some(of) => self.resolved(of, sort)?,
            None => {
                Term::each(self.meant(&[], sort).iter().map(|field| self.each(field)).collect())
            }
        };
        if measure == Measure::Step {
            return self.step(words, &of);
        }
        if is_of_singles
            && let Term::Each(singles) = &of
            && singles.iter().all(|it| self.of_term(it).is_some())
        {
            let sign = if measure == Measure::Sum { '+' } else { '*' };
            return singles.iter().cloned().reduce(|left, right| left.with(sign, right));
        }
        if let Some(matrix) = self.of_term(&of).filter(|it| self.is_matrix(it))
            && matches!(measure, Measure::Sum | Measure::Elements)
        {
            return self.of_cells(matrix, measure, words);
        }
        if sort == Wanted::Sized
            && measure != Measure::Words
            && self.is_of_its_words(&words[1..], &of)
        {
            return Some(Term::Call("longest", vec![of]));
        }
        // "Suma coordonatelor fiecărui punct" is no sum of a column.
        let is_of_a_row =
            measure == Measure::Sum && words.iter().any(|it| it.key.starts_with("fiecaru"));
        let is_of_things = measure == Measure::Length
            && !any(&words[1..], Tag::List)
            && !any(&words[1..], Tag::Name)
            && !self.has_text();
        if is_of_a_row || is_of_things || of.members().is_empty() {
            return None;
        }
        let is_in_all =
            matches!(measure, Measure::Elements | Measure::Length | Measure::Characters)
                && asks_for_total(words);
        let sizes = of.members().iter().map(|one| {
            let size = self.measured(one, measure)?;
            if is_in_all { self.measured(&size, Measure::Total) } else { Some(size) }
        });
        sizes.collect::<Option<_>>().map(Term::each)
    }

    /// For "distanța dintre două case vecine".
    fn step(&self, words: &[Token], list: &Term) -> Option<Term> {
        let topic = self.topic(self.of_term(list)?);
        // The list may hold "distanțele dintre" the things already.
        let steps = topic
            .array_windows()
            .position(|[steps, between]| steps.is_form_of(&words[0]) && between.key == "dintre");
        // Those between each thing "și" some place are no steps, unless that is the next thing.
        let has = |words: &[Token], test: fn(&Token) -> bool| words.iter().take(8).any(test);
        if steps.map(|at| &topic[at..]).is_some_and(|words| {
            !has(words, |it| it.key == "si")
                || has(words, |it| it.is(Tag::Index) || it.key.starts_with("urmator"))
        }) {
            return Some(list.clone());
        }
        // Poles are not as far apart as their heights are.
        let is_of_places =
            [Tag::Weight, Tag::Position, Tag::Point].iter().any(|&tag| any(topic, tag));
        (words[0].key == "diferenta" || is_of_places).then(|| self.measured(list, Measure::Step))?
    }

    /// In "numărul de cifre N", N is that number.
    fn count_named_in(&self, words: &[Token]) -> Option<&'a Field> {
        let [_, of, things, name] = words else { return None };
        let count = self.called(&name.text).filter(|_| of.key == "de");
        count.filter(|it| it.is_single_integer() && self.is_described_with(it, things))
    }

    /// "Suma unui copil" is a value where the input lists "sumele", and "suma de bani" where it has "suma S".
    fn money(&self, words: &[Token]) -> Option<&'a Field> {
        let rest = words.split_first().filter(|(noun, _)| noun.key == "suma")?.1;
        let is_of_one = rest
            .iter()
            .any(|it| ["unui", "unei", "fiecarui", "fiecarei"].contains(&&*it.key))
            || matches!(rest, [which] if which.is(Tag::Telling) && which.is(Tag::Definite) && which.key != "totala");
        let is_bare = rest.is_empty() || matches!(rest, [of, _] if of.key == "de");
        let is_meant = |field: &Field| {
            let topic = self.topic(field);
            let is_called_so = topic
                .array_windows()
                .any(|[noun, name]| noun.key == "suma" && name.text == field.name);
            is_of_one && field.is_number() && topic.iter().any(|word| word.key == "sumele")
                || is_bare && is_called_so && !self.is_repeated(field)
        };
        let mut meant = self.select(is_meant);
        meant.pop().filter(|_| meant.is_empty())
    }

    /// The sum or the count of a matrix's cells, or of each row's if `words` speak of rows.
    pub(super) fn of_cells(
        &self,
        matrix: &Field,
        measure: Measure,
        words: &[Token],
    ) -> Option<Term> {
        let cells = self.cells_meant(matrix, words)?;
        let columns = matrix.count.clone().filter(|count| *count != Term::OPEN);
        match (measure, cells == self.each(matrix)) {
            (Measure::Sum, true) => Some(Term::Call("sum", vec![Term::name(&matrix.name)])),
            (Measure::Sum, false) => Some(Term::Call("sum", vec![cells])),
            (_, true) => columns,
            (_, false) => Some(
                Term::name(self.rows(matrix)?.as_name()?)
                    .with('*', Term::name(columns?.as_name()?)),
            ),
        }
    }

    /// Each row by itself, if `words` say "fiecare", or else all the cells. Columns cannot be said.
    pub(super) fn cells_meant(&self, matrix: &Field, words: &[Token]) -> Option<Term> {
        let is_each = |word: &Token| ["fiecar", "oric"].iter().any(|it| word.key.starts_with(it));
        // "Un tablou cu n linii și m coloane" only gives its size.
        if any(words, Tag::Line)
            && any(words, Tag::Column)
            && any(words, Tag::Matrix)
            && !words.iter().any(is_each)
        {
            return Some(self.subscripted(matrix, &["i", "j"]));
        }
        let is_by_row = any(words, Tag::Line) || words.iter().any(is_each);
        let subscripts: &[_] = if is_by_row { &["i"] } else { &["i", "j"] };
        (!any(words, Tag::Column) && !any(words, Tag::Ordinal))
            .then(|| self.subscripted(matrix, subscripts))
    }

    /// Whether `words` are about each word of the line `text`, and not about all of it.
    pub(super) fn is_of_its_words(&self, words: &[Token], text: &Term) -> bool {
        let noun = words
            .iter()
            .find(|it| [Tag::WordNoun, Tag::Text, Tag::List].iter().any(|&tag| it.is(tag)));
        noun.is_some_and(|it| it.is(Tag::WordNoun))
            && self.of_term(text).is_some_and(|it| it.kind == Kind::Line && !self.is_repeated(it))
    }

    /// `measure` of a term in the format's names.
    pub(super) fn measured(&self, term: &Term, measure: Measure) -> Option<Term> {
        let call = |function| Some(Term::Call(function, vec![term.clone()]));
        let Some(field) = self.of_term(term) else {
            return match measure {
                Measure::Sum => call("sum"),
                Measure::Magnitude => call("abs"),
                Measure::Total
                    if term
                        .leaves()
                        .iter()
                        .filter_map(|it| self.of_term(it))
                        .any(|it| self.is_repeated(it)) =>
                {
                    call("sum")
                }
                Measure::Total => Some(term.clone()),
                _ => None,
            };
        };
        let whole = || vec![Term::name(&field.name)];
        match (measure, field.is_number()) {
            (Measure::Length | Measure::Characters | Measure::Digits, false)
                if field.kind != Kind::Char =>
            {
                call("len")
            }
            (Measure::Words, false) if field.kind == Kind::Line => call("words"),
            (Measure::Digits, true) => call("digits"),
            (Measure::Decimals, true) => call("decimals"),
            (Measure::Magnitude, true) => call("abs"),
            (Measure::Sum, true) if self.is_repeated(field) => Some(Term::Call("sum", whole())),
            (Measure::Step, true) if self.is_repeated(field) && !self.is_matrix(field) => {
                let step = self.following(field).with('-', self.subscripted(field, &["i"]));
                Some(Term::Call("abs", vec![step]))
            }
            (Measure::Total, true) if self.is_repeated(field) && self.is_count(field) => {
                call("sum")
            }
            (Measure::Total, true) => Some(term.clone()),
            (Measure::Sum, true) if self.is_count(field) => Some(term.clone()),
            (Measure::Lines, _) if self.is_matrix(field) => self.rows(field).cloned(),
            (Measure::Columns, _) if self.is_matrix(field) => field.count.clone(),
            (Measure::Length | Measure::Elements | Measure::Lines, _)
            | (Measure::Words | Measure::Characters, false) => match self.extent(field)? {
                count if *count != Term::OPEN => Some(count.clone()),
                _ if field.count.is_some() => Some(Term::Call("len", whole())),
                // Only its tag is on every operation's line.
                _ => Some(Term::Call("count", vec![Term::name(&self.tag().unwrap_or(field).name)])),
            },
            _ => None,
        }
    }
}
