//! The layout's fields, and which of them a name such as `n`, `a[i]` or the pasted `ai` stands for.

use super::sketch::{Field, Placed};
use super::tokens::{Token, has_any};
use super::vocabulary;

/// Names that statements give to counts and task numbers, and hardly ever to the values of a list.
const COUNT_NAMES: [&str; 7] = ["n", "m", "t", "q", "k", "c", "p"];
const SIZE_NAMES: [&str; 2] = ["n", "m"];

pub(super) struct Subjects<'a> {
    pub(super) placed: Vec<Placed<'a>>,
    /// The input section, which the fields' topics point into.
    input: &'a [Token],
    /// The names that the restrictions give to fields which the input section leaves without one.
    aliases: Vec<(String, &'a Field)>,
    /// A name for the length of a text, and that text.
    length_alias: Option<(String, &'a Field)>,
    /// The fields that a restriction bounds by name, and so a vague phrase does not mean.
    pub(super) bounded_by_name: Vec<&'a str>,
}

/// A field as one token names it.
struct Reference<'a> {
    field: &'a Field,
    subscripts: Vec<String>,
}

/// A name that the restrictions use and the input section does not.
#[derive(PartialEq)]
struct Stranger {
    name: String,
    has_subscript: bool,
}

impl Stranger {
    fn new(token: &Token) -> Self {
        let stem = token.text.trim_end_matches(['i', 'j', '_']);
        let is_flattened =
            token.subscripts.is_empty() && !stem.is_empty() && stem.len() < token.text.len();
        let name = if is_flattened { stem } else { &token.text };
        Self { name: name.to_owned(), has_subscript: is_flattened || !token.subscripts.is_empty() }
    }

    /// Each name once, in the order of `tokens`.
    fn all(tokens: &[&Token]) -> Vec<Self> {
        let mut strangers: Vec<Self> = Vec::new();
        for stranger in tokens.iter().map(|token| Self::new(token)) {
            if strangers.iter().all(|known| known.name != stranger.name) {
                strangers.push(stranger);
            }
        }
        strangers
    }

    fn looks_like_count(&self) -> bool {
        !self.has_subscript && COUNT_NAMES.contains(&self.name.to_lowercase().as_str())
    }
}

impl<'a> Subjects<'a> {
    pub(super) fn new(placed: Vec<Placed<'a>>, input: &'a [Token]) -> Self {
        Self { placed, input, aliases: vec![], length_alias: None, bounded_by_name: vec![] }
    }

    pub(super) fn fields(&self) -> impl Iterator<Item = &'a Field> {
        self.placed.iter().map(|placed| placed.field)
    }

    pub(super) fn select(&self, test: impl Fn(&Field) -> bool) -> Vec<&'a Field> {
        self.fields().filter(|field| test(field)).collect()
    }

    /// What the input section says of `field`, and of those announced with it.
    pub(super) fn topic(&self, field: &Field) -> &'a [Token] {
        &self.input[field.topic.clone()]
    }

    /// The fields, in runs that are announced together.
    pub(super) fn groups(&self) -> Vec<Vec<&'a Field>> {
        let runs = self.placed.chunk_by(|a, b| a.field.topic == b.field.topic);
        runs.map(|run| run.iter().map(|placed| placed.field).collect()).collect()
    }

    pub(super) fn rows(&self, field: &Field) -> Option<&'a str> {
        self.placed.iter().find(|placed| placed.field.name == field.name)?.rows
    }

    pub(super) fn is_repeated(&self, field: &Field) -> bool {
        field.count.is_some() || self.rows(field).is_some()
    }

    pub(super) fn is_bounded(&self, field: &Field) -> bool {
        self.bounded_by_name.contains(&field.name.as_str())
    }

    /// Whether an array, a loop or a word has `field` as its size.
    pub(super) fn is_count(&self, field: &Field) -> bool {
        let sizes = self.placed.iter().flat_map(|placed| {
            [placed.field.count.as_deref(), placed.field.length.as_deref(), placed.rows]
        });
        sizes.flatten().any(|size| size == field.name)
    }

    fn called(&self, name: &str) -> Option<&'a Field> {
        let named = || self.fields().filter(|field| field.is_named);
        let alias =
            || self.aliases.iter().find(|(alias, _)| alias == name).map(|(_, field)| *field);
        named()
            .find(|field| field.name == name)
            .or_else(alias)
            .or_else(|| named().find(|field| field.name.eq_ignore_ascii_case(name)))
    }

    pub(super) fn has_field_called(&self, name: &str) -> bool {
        self.called(name).is_some_and(|field| field.name == name)
    }

    fn reference(&self, token: &Token) -> Option<Reference<'a>> {
        if let Some(field) = self.called(&format!("{}{}", token.text, token.subscripts.concat())) {
            return Some(Reference { field, subscripts: vec![] });
        }
        if let Some(field) = self.called(&token.text) {
            return Some(Reference { field, subscripts: token.subscripts.clone() });
        }
        let name = token.text.trim_end_matches(['i', 'j', 'k', '_']);
        let field = self.called(name).filter(|field| self.is_repeated(field))?;
        let flattened = token.text[name.len()..].chars().filter(|&letter| letter != '_');
        (token.subscripts.is_empty() && token.text != "si")
            .then(|| Reference { field, subscripts: flattened.map(String::from).collect() })
    }

    pub(super) fn field(&self, token: &Token) -> Option<&'a Field> {
        self.reference(token).map(|reference| reference.field)
    }

    /// The list that `token` is one element of: `a[2]`, or as it is pasted, `a2` or `an`.
    pub(super) fn list_of(&self, token: &Token) -> Option<&'a Field> {
        let name = match token.subscripts[..] {
            [] => token.text.get(..token.text.len().checked_sub(1)?)?,
            _ => &token.text,
        };
        self.called(name).filter(|field| self.is_repeated(field))
    }

    /// How the format spells what `token` names.
    pub(super) fn spelling(&self, token: &Token) -> Option<String> {
        if let Some((_, text)) = self.length_alias.as_ref().filter(|(name, _)| *name == token.text)
        {
            return Some(format!("len({})", text.each()));
        }
        let Reference { field, subscripts } = self.reference(token)?;
        let is_free = |subscript: &String| {
            let is_letter = subscript.len() == 1 && subscript.starts_with(char::is_alphabetic);
            is_letter && !self.has_field_called(subscript)
        };
        match &subscripts[..] {
            [_, ..] if !self.is_repeated(field) => None,
            _ if subscripts.iter().all(is_free) => Some(field.each()),
            [subscript] => {
                let own = self.called(subscript).map_or(subscript, |count| &count.name);
                Some(format!("{}[{own}]", field.name))
            }
            _ => None,
        }
    }

    /// Lets the `unknown` names of one formula, as in `p[i] < q[i]`, stand for the one row of as many
    /// values without a name.
    pub(super) fn adopt_row(&mut self, unknown: &[&Token]) {
        let strangers = Stranger::all(unknown);
        let is_new_list = |one: &Stranger| one.has_subscript && self.called(&one.name).is_none();
        let is_column = |field: &&Field| {
            field.is_single_integer() && self.is_repeated(field) && self.is_nameless(field)
        };
        let mut rows = self.groups();
        rows.retain(|row| row.len() == strangers.len() && row.iter().all(is_column));
        if let [row] = &rows[..]
            && row.len() > 1
            && strangers.iter().all(is_new_list)
        {
            self.aliases.extend(strangers.into_iter().map(|one| one.name).zip(row.iter().copied()));
        }
    }

    fn is_nameless(&self, field: &Field) -> bool {
        !field.is_named && self.aliases.iter().all(|(_, taken)| taken.name != field.name)
    }

    /// Lets the `unknown` names stand for the fields without one, where they pair off exactly.
    pub(super) fn adopt(&mut self, unknown: &[&Token], prose: [&[Token]; 2]) {
        let strangers = Stranger::all(unknown);
        if let ([text], [stranger]) = (&self.select(|field| !field.is_number())[..], &strangers[..])
            && prose.iter().any(|words| names_a_length(words, &stranger.name))
        {
            self.length_alias = Some((stranger.name.clone(), text));
            return;
        }
        self.pair_off(&strangers, |stranger| stranger.has_subscript, true);
        self.pair_off(&strangers, |stranger| !stranger.has_subscript, false);
        self.adopt_sizes(&strangers, prose[0]);
        if !strangers.iter().any(|one| one.looks_like_count() && self.called(&one.name).is_none()) {
            self.pair_off(&strangers, |stranger| !stranger.has_subscript, true);
        }
    }

    /// Lets an unknown n or m stand for the sizes that `restrictions` never call by their own names.
    fn adopt_sizes(&mut self, strangers: &[Stranger], restrictions: &[Token]) {
        let is_size = |one: &&Stranger| {
            one.looks_like_count()
                && SIZE_NAMES.contains(&one.name.to_lowercase().as_str())
                && self.called(&one.name).is_none()
        };
        let names: Vec<String> =
            strangers.iter().filter(is_size).map(|one| one.name.clone()).collect();
        let is_mentioned =
            |field: &Field| restrictions.iter().any(|word| self.field(word) == Some(field));
        let sizes = self.select(|field| self.is_count(field) && !is_mentioned(field));
        if names.len() == sizes.len() {
            self.aliases.extend(names.into_iter().zip(sizes));
        }
    }

    /// Whether the input section has a form of `word`.
    pub(super) fn is_spoken_of(&self, word: &Token) -> bool {
        let stems = vocabulary::stems(self.input);
        stems.iter().any(|stem| vocabulary::is_form(word, stem))
    }

    fn pair_off(&mut self, strangers: &[Stranger], fits: fn(&Stranger) -> bool, repeated: bool) {
        let free = self.select(|field| {
            self.is_nameless(field) && field.is_number() && self.is_repeated(field) == repeated
        });
        let waiting = strangers.iter().filter(|one| fits(one) && self.called(&one.name).is_none());
        let names: Vec<String> = waiting.map(|stranger| stranger.name.clone()).collect();
        // Nothing says in which order lists that are announced apart are named.
        let are_together = !repeated || free.iter().all(|field| field.topic == free[0].topic);
        if names.len() == free.len() && are_together {
            self.aliases.extend(names.into_iter().zip(free));
        }
    }
}

fn names_a_length(words: &[Token], name: &str) -> bool {
    let name = name.to_lowercase();
    let defined = format!("{name} este|reprezinta|fiind lungimea");
    has_any(words, &[&defined, &format!("sir|text|cuvant de lungime {name}")])
}
