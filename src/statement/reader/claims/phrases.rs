//! Which fields a phrase stands for: "cele n numere", "costul unei muchii".

use super::columns::root;
use super::fields::Fields;
use super::places::place_of_number;
use crate::format::Kind;
use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::{Measure, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Category;
use crate::statement::reader::token::{Token, any};

/// What sort of thing the rest of the sentence can be said of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::statement::reader) enum Wanted {
    Number,
    Text,
    /// Many values, whether or not they have bounds of their own.
    List,
    /// A text if there is one, or else a list.
    Sized,
}

impl<'a> Fields<'a> {
    /// The fields that `words` stand for, by the first kind of evidence that there is.
    pub(super) fn meant(&self, words: &[Token], wanted: Wanted) -> Vec<&'a Field> {
        let candidates = self.of_sort(words, wanted);
        if self.is_worked_out(words)
            || wanted == Wanted::List && self.is_of_singles(words, &candidates)
        {
            return vec![];
        }
        let is_of_all = |word: &Token| {
            word.key == "ambele" && candidates.len() == 2
                || word.key == "aceeasi" && any(words, Tag::Line)
        };
        if wanted != Wanted::Number && words.iter().any(is_of_all) {
            return candidates;
        }
        let named = self.by_name(words, wanted);
        let found = self.by_role(words).or_else(|| self.by_own_words(words, &named));
        found.or_else(|| self.best_fitting(words, wanted, candidates, named)).unwrap_or_default()
    }

    /// The fields of the sort that is `wanted`.
    fn of_sort(&self, words: &[Token], wanted: Wanted) -> Vec<&'a Field> {
        let fields = self.select(|field| match wanted {
            Wanted::Number => field.is_number() && !field.is_task && field.tags.is_empty(),
            Wanted::Text => !field.is_number() && field.tags.is_empty(),
            Wanted::Sized if self.has_text() => !field.is_number(),
            Wanted::List | Wanted::Sized => {
                self.is_repeated(field) && field.tags.is_empty() && !self.is_count(field)
            }
        });
        // No statement bounds the length of a row that always has five letters.
        let has_own_size = |it: &Field| !it.length.as_ref().is_some_and(Term::is_constant);
        let fields = self.narrowed(fields, |it| wanted != Wanted::Sized || has_own_size(it));
        // Neither a text nor its words are a single character.
        let is_of_text = [Tag::Text, Tag::WordNoun, Tag::List].iter().any(|&tag| any(words, tag));
        self.narrowed(fields, |it| !is_of_text || it.kind != Kind::Char || it.count.is_some())
    }

    /// For "al doilea număr", "laturile", "numitorii" and "cerința".
    fn by_role(&self, words: &[Token]) -> Option<Vec<&'a Field>> {
        if let Some(place) = place_of_number(words) {
            let field = self.all().get(place - 1).copied();
            return Some(Vec::from_iter(field.filter(|_| !self.has_lists())));
        }
        if let Some(field) = self.by_place(words).or_else(|| self.number_of(words)) {
            return Some(vec![field]);
        }
        let is_task = matches!(words, [word] if word.is(Tag::Task));
        let parts = self.sides(words).or_else(|| self.of_fractions(words));
        parts.or_else(|| is_task.then(|| Vec::from_iter(self.task())))
    }

    /// For a column's own noun, or else for the fields that are `named` in `words`.
    fn by_own_words(&self, words: &[Token], named: &[&'a Field]) -> Option<Vec<&'a Field>> {
        if let Some(column) =
            self.by_noun(words).filter(|_| named.iter().all(|it| self.is_count(it)))
        {
            // "Înălțimea unui raft" is not that of a box.
            let owner = words
                .iter()
                .skip(1)
                .rfind(|it| it.is(Tag::Telling))
                .filter(|_| !words[0].is(Tag::Point));
            let is_owned =
                |field: &Field| owner.is_some_and(|owner| self.is_described_with(field, owner));
            return Some(self.narrowed(column, is_owned));
        }
        // "Numărul de divizori ai lui m" is worked out from m, and is not m.
        let owned =
            words.iter().position(|word| word.key == "lui").map_or(&[][..], |at| &words[..at]);
        if any(owned, Tag::Telling)
            && named.iter().any(|field| field.is_number() && !self.is_repeated(field))
        {
            return Some(vec![]);
        }
        let are_meant = named.iter().all(|field| !self.is_counted_by(field, words));
        (are_meant && !named.is_empty()).then(|| named.to_vec())
    }

    /// Those of `candidates`, or of what a name in `words` has `counted`, that the words fit best.
    fn best_fitting(
        &self,
        words: &[Token],
        wanted: Wanted,
        candidates: Vec<&'a Field>,
        counted: Vec<&'a Field>,
    ) -> Option<Vec<&'a Field>> {
        // A matrix's first line is not the file's.
        let on_line = self.on_line(words, &candidates).filter(|_| !any(words, Tag::Matrix));
        // "Primul termen" is one value, and not each of them. "Exceptând ultimul" leaves out a list's end mark.
        let is_all_but_mark = words.iter().any(|it| it.key.starts_with("except"))
            && candidates.iter().all(|it| it.end.is_some());
        let is_one_element = any(words, Tag::Ordinal) && !any(words, Tag::List) && !is_all_but_mark;
        if on_line.is_none() && is_one_element {
            return None;
        }
        let mut candidates =
            if counted.is_empty() { on_line.unwrap_or(candidates) } else { counted };
        // "Numărul scris pe o carte" counts nothing.
        if matches!(words, [number, how, ..] if number.key == "numarul" && ["scris", "inscris", "aflat"].contains(&&*how.key))
            && words.iter().any(|it| ["o", "un", "fiecare"].contains(&&*it.key))
        {
            candidates = self.narrowed(candidates, |field| self.is_repeated(field));
        }
        let described = self.described_by(words, &candidates, wanted);
        if !described.is_empty() {
            return Some(described);
        }
        match self.weight(words).filter(|it| candidates.contains(it)) {
            Some(weight) => Some(vec![weight]),
            None => self.by_elimination(words, wanted, candidates),
        }
    }

    /// Whether `words` are for something that is not read, as "gradul unui nod" is, and "n elemente"
    /// where the input has no list.
    fn is_worked_out(&self, words: &[Token]) -> bool {
        let derived = Chart::new(words).scan::<Token>(Category::Derived);
        let counts_elements =
            |[count, things]: &[Token; 2]| count.is(Tag::Name) && things.key == "elemente";
        any(words, Tag::Relative) && !self.is_announced(&words[0])
            || derived
                .iter()
                .any(|(word, _)| !self.is_announced(word) && self.count_of(word).is_none())
            || words.array_windows().any(counts_elements) && !self.has_lists()
    }

    /// "Pozițiile porților" are not those of the trees, though only the trees make `lists`.
    fn is_of_singles(&self, words: &[Token], lists: &[&'a Field]) -> bool {
        let singles = self.select(|it| !self.is_count(it) && !it.is_task);
        words.iter().filter(|word| !word.key.ends_with("le")).any(|word| {
            let describes = |field: &&Field| self.is_described_with(field, word);
            !lists.iter().any(describes) && singles.iter().any(describes)
        })
    }

    /// Those that pass `test`, unless none does.
    pub(super) fn narrowed(
        &self,
        fields: Vec<&'a Field>,
        test: impl Fn(&Field) -> bool,
    ) -> Vec<&'a Field> {
        let passing: Vec<_> = fields.iter().copied().filter(|field| test(field)).collect();
        if passing.is_empty() { fields } else { passing }
    }

    fn is_counted_by(&self, field: &'a Field, words: &[Token]) -> bool {
        let counts = |word: &Token| {
            self.called(&word.text)
                .is_some_and(|it| self.extent(field).is_some_and(|count| count.mentions(&it.name)))
        };
        words.iter().any(|word| word.is(Tag::Name) && counts(word))
            && !words
                .iter()
                .any(|word| word.is(Tag::Name) && self.called(&word.text) == Some(field))
    }

    /// The fields that `words` name, or that a name in them counts, as in "cele n numere".
    fn by_name(&self, words: &[Token], wanted: Wanted) -> Vec<&'a Field> {
        let mut named = Vec::new();
        let mut counted = Vec::new();
        for (at, word) in words.iter().enumerate().filter(|(_, word)| word.is(Tag::Name)) {
            let Some(field) = self.called(&word.text) else { continue };
            let things = words[at + 1..].iter().find(|next| next.is(Tag::Word) && next.key != "de");
            let article = words[..at].iter().rfind(|it| it.is(Tag::Word));
            let is_after_article = article.is_some_and(|it| it.key.starts_with("cel"));
            if self.is_count(field)
                && (is_after_article || things.is_some_and(|it| it.is(Tag::Plural)))
            {
                let counts = |of: &Field| {
                    [of.count.as_ref(), self.rows(of)]
                        .iter()
                        .flatten()
                        .any(|count| count.mentions(&field.name))
                };
                counted.extend(
                    self.select(|of| counts(of) && (wanted != Wanted::Number || of.is_number())),
                );
            } else {
                named.push(field);
            }
        }
        // "Codurile" are each `cod`.
        named.extend(self.select(|it| {
            it.is_named
                && it.name.len() > 2
                && words
                    .first()
                    .is_some_and(|noun| noun.is(Tag::Word) && root(&noun.key) == root(&it.name))
        }));
        counted.dedup();
        if wanted == Wanted::List {
            named = self.narrowed(named, |field| self.is_repeated(field));
        }
        if named.is_empty() { counted } else { named }
    }

    /// For "costul", in a graph whose edges are three values with no word on what they are.
    fn weight(&self, words: &[Token]) -> Option<&'a Field> {
        let mut rows = self.groups();
        rows.retain(|row| row.len() == 3 && self.rows(row[0]).is_some());
        // "Costul unui drum" is that of many edges.
        let is_of_edges = |word: &Token| {
            !word.is(Tag::Telling) || ["muchi", "arc"].iter().any(|it| word.key.starts_with(it))
        };
        let is_weight = matches!(words, [head, rest @ ..] if head.is(Tag::Weight) && rest.iter().all(is_of_edges))
            && any(&self.story.tokens, Tag::Graph);
        rows.pop().filter(|_| is_weight && rows.is_empty()).map(|row| row[2])
    }
}

impl Wanted {
    pub(super) fn for_measure(measure: Measure) -> Self {
        match measure {
            Measure::Length | Measure::Words | Measure::Characters => Self::Sized,
            Measure::Elements
            | Measure::Lines
            | Measure::Columns
            | Measure::Sum
            | Measure::Step
            | Measure::Product => Self::List,
            Measure::Digits
            | Measure::Decimals
            | Measure::Magnitude
            | Measure::Total
            | Measure::Count => Self::Number,
        }
    }
}
