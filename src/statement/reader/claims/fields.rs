//! The layout's fields, as the things that sentences are about.

use crate::statement::reader::formula::Term;
use crate::statement::reader::layout::sketch::{Field, Placed};
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Cue;
use crate::statement::reader::passage::Passage;
use crate::statement::reader::token::{Token, any, sentences};

/// More tasks or kinds of operation than this are not numbered one by one.
pub(in crate::statement::reader) const MOST_CHOICES: f64 = 9.0;

pub(in crate::statement::reader) struct Fields<'a> {
    pub(in crate::statement::reader) placed: Vec<Placed<'a>>,
    pub(in crate::statement::reader) story: &'a Passage,
    pub(in crate::statement::reader) input: &'a Passage,
    /// Names that only the restrictions use, with what they stand for.
    pub(super) aliases: Vec<(String, Term)>,
    /// Those that a formula bounds by their name, or that a phrase has been taken for.
    pub(super) spoken_for: Vec<String>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(placed: Vec<Placed<'a>>, story: &'a Passage, input: &'a Passage) -> Self {
        Self { placed, story, input, aliases: Vec::new(), spoken_for: Vec::new() }
    }

    pub(in crate::statement::reader) fn select(
        &self,
        test: impl Fn(&Field) -> bool,
    ) -> Vec<&'a Field> {
        let mut fields: Vec<&Field> = Vec::new();
        // The branches of a layout may each declare one name.
        for field in self.placed.iter().map(|placed| placed.field).filter(|field| test(field)) {
            if fields.iter().all(|other| other.name != field.name) {
                fields.push(field);
            }
        }
        fields
    }

    pub(in crate::statement::reader) fn all(&self) -> Vec<&'a Field> {
        self.select(|_| true)
    }

    /// By its name in the format.
    pub(in crate::statement::reader) fn of_term(&self, term: &Term) -> Option<&'a Field> {
        self.select(|field| term.as_name() == Some(&field.name)).pop()
    }

    /// By the statement's name for it, which may be in the other case or have an index run into it.
    pub(in crate::statement::reader) fn called(&self, name: &str) -> Option<&'a Field> {
        let by_name = |name: &str| {
            let alias = || self.of_term(&self.aliases.iter().find(|(alias, _)| alias == name)?.1);
            let in_any_case =
                || self.select(|it| it.is_named && it.name.eq_ignore_ascii_case(name)).pop();
            self.select(|field| field.is_named && field.name == name)
                .pop()
                .or_else(alias)
                .or_else(in_any_case)
                .or_else(|| self.of_term(&Term::name(name)))
        };
        let unindexed =
            ["i", "j", "k", "ij", "_i"].into_iter().filter_map(|index| name.strip_suffix(index));
        by_name(name)
            .or_else(|| unindexed.filter_map(by_name).find(|field| self.is_repeated(field)))
    }

    /// Whether the input section has a form of `word`.
    pub(super) fn is_announced(&self, word: &Token) -> bool {
        self.input.tokens.iter().any(|it| it.is_form_of(word))
    }

    /// Whether the words for `field` have a form of `word`.
    pub(super) fn is_described_with(&self, field: &Field, word: &Token) -> bool {
        self.topic(field).iter().any(|it| it.is_form_of(word))
    }

    /// Whether `name` is the statement's own for a value.
    pub(super) fn is_named(&self, name: &str) -> bool {
        self.called(name).is_some_and(|field| field.is_named)
    }

    /// Whether `name` is the statement's own for a value that is read once.
    pub(super) fn is_single(&self, name: &str) -> bool {
        self.called(name).is_some_and(|it| it.is_named && !self.is_repeated(it))
    }

    pub(super) fn has_one_called(&self, word: &Token) -> bool {
        word.is(Tag::Name) && self.called(&word.text).is_some()
    }

    pub(super) fn are_named_in(&self, words: &[Token]) -> bool {
        words.iter().any(|word| self.has_one_called(word))
    }

    pub(in crate::statement::reader) fn rows(&self, field: &Field) -> Option<&'a Term> {
        self.placed.iter().find(|placed| placed.field == field)?.rows
    }

    /// How many values it has.
    pub(in crate::statement::reader) fn extent(&self, field: &'a Field) -> Option<&'a Term> {
        field.count.as_ref().or(self.rows(field))
    }

    pub(in crate::statement::reader) fn is_repeated(&self, field: &Field) -> bool {
        field.count.is_some() || self.rows(field).is_some()
    }

    pub(in crate::statement::reader) fn has_lists(&self) -> bool {
        !self.select(|field| self.is_repeated(field)).is_empty()
    }

    pub(super) fn has_text(&self) -> bool {
        self.placed.iter().any(|it| !it.field.is_number())
    }

    pub(in crate::statement::reader) fn is_matrix(&self, field: &Field) -> bool {
        let is_own_count = |count: &Term| {
            self.of_term(count).is_some_and(|count| self.rows(count) == self.rows(field))
        };
        self.rows(field).is_some() && field.count.as_ref().is_some_and(|count| !is_own_count(count))
    }

    /// A matrix, or rows of letters that all have one length.
    pub(in crate::statement::reader) fn is_grid(&self, field: &Field) -> bool {
        self.is_matrix(field) || field.length.is_some() && self.is_repeated(field)
    }

    pub(in crate::statement::reader) fn is_count(&self, field: &Field) -> bool {
        self.placed.iter().any(|it| it.is_counted_by(&field.name))
    }

    /// Whether what it repeats has rows of its own.
    pub(in crate::statement::reader) fn counts_tests(&self, field: &Field) -> bool {
        let counts_rows = |inner: &Field| {
            self.placed.iter().any(|it| it.rows.is_some_and(|rows| rows.mentions(&inner.name)))
        };
        self.placed.iter().any(|it| {
            it.rows.is_some_and(|rows| rows.mentions(&field.name)) && counts_rows(it.field)
        })
    }

    pub(in crate::statement::reader) fn task(&self) -> Option<&'a Field> {
        self.select(|field| field.is_task).first().copied()
    }

    /// The value that says which operation its line is.
    pub(in crate::statement::reader) fn tag(&self) -> Option<&'a Field> {
        self.select(|field| !field.tags.is_empty()).pop()
    }

    /// The value that says which operation its row is, where all the rows have one shape.
    pub(in crate::statement::reader) fn opener(&self) -> Option<&'a Field> {
        let has_cases = |first: &Field| {
            self.is_repeated(first)
                && [1, 2].iter().all(|&it| self.input.has_cue(&Cue::Case(first.name.clone(), it)))
        };
        let opens = |first: &&Field| {
            let words = self.topic(first);
            first.is_single_integer()
                && first.tags.is_empty()
                && (any(words, Tag::Operation)
                    || has_cases(first)
                    || ["tip", "cod", "op"].contains(&&*first.name))
                && (words.iter().any(|it| it.key.starts_with("tip"))
                    || ["op", "t", "tip", "c", "cod"].contains(&&*first.name.to_lowercase()))
        };
        self.groups().into_iter().filter(|group| group.len() > 1).map(|group| group[0]).find(opens)
    }

    /// The fields that were announced together.
    pub(in crate::statement::reader) fn groups(&self) -> Vec<Vec<&'a Field>> {
        let fields: Vec<_> = self.placed.iter().map(|placed| placed.field).collect();
        fields.chunk_by(|a, b| a.topic == b.topic).map(<[_]>::to_vec).collect()
    }

    /// Whether a word with `tag` comes just before the field's name, as in "nodul x".
    pub(in crate::statement::reader) fn is_called(&self, field: &Field, tag: Tag) -> bool {
        let calls = |words: &[Token]| {
            words.windows(2).any(|pair| {
                pair[0].is(tag) && pair[1].text == field.name && pair[0].key != "numarul"
            })
        };
        field.is_named && (calls(self.topic(field)) || sentences(&self.story.tokens).any(calls))
    }

    /// The words of the input section that speak of it.
    pub(in crate::statement::reader) fn topic(&self, field: &Field) -> &'a [Token] {
        &self.input.tokens[field.topic.clone()]
    }

    pub(in crate::statement::reader) fn quote(&self, field: &Field) -> String {
        self.input.quote(self.topic(field))
    }

    /// Where the input has a value called i, `a[i]` is one element, so "each" needs another letter.
    pub(in crate::statement::reader) fn index(&self, letter: &str) -> String {
        letter.repeat(1 + self.select(|field| field.name == letter).len())
    }

    pub(in crate::statement::reader) fn subscripted(
        &self,
        field: &Field,
        letters: &[&str],
    ) -> Term {
        Term::Name {
            name: field.name.clone(),
            subscripts: letters.iter().map(|it| self.index(it)).collect(),
        }
    }

    /// The element after each: `a[i+1]`.
    pub(super) fn following(&self, list: &Field) -> Term {
        Term::Name { name: list.name.clone(), subscripts: vec![self.index("i") + "+1"] }
    }

    /// Whether `term` picks some of a list's values, as `a[1]` and `a[i][i]` do.
    pub(super) fn is_element(&self, term: &Term) -> bool {
        let Term::Name { subscripts, .. } = term else { return false };
        let each = [self.index("i"), self.index("j")];
        subscripts.iter().zip(&each).any(|(own, each)| own != each)
    }

    /// What a bound can be put on: each number, and the length of each text.
    pub(in crate::statement::reader) fn sizes(&self) -> Vec<Term> {
        let size = |field: &Field| {
            let each = self.each(field);
            if field.is_number() { each } else { Term::Call("len", vec![each]) }
        };
        self.all().into_iter().map(size).collect()
    }

    /// How a constraint speaks of each of its values.
    pub(in crate::statement::reader) fn each(&self, field: &Field) -> Term {
        self.subscripted(field, if field.count.is_some() { &["i"] } else { &[] })
    }
}
