//! Finds the values that one segment of the input section announces.
//!
//! "două numere naturale n și k" announces two values and then names them; "n numere" is an array.
//! After "reprezentând" and its like, the words only describe what was announced.

use std::ops::Range;

use super::maths::{Spelled, expression, small_number};
use super::names::{self, Elements, NameList};
use super::sketch::Field;
use super::symbols::{INTRODUCERS, NUMBERS, Symbols};
use super::tokens::{COMPARISONS, Class, Token, ends, has, has_any, starts, starts_any};
use crate::format::Kind;

const DESCRIBES: &[&str] = &[
    "reprez*|semnific*|unde|adica|indicand|corespun*|descriind|insemnand|codificand|marcand|astfel|desemnand|exprimand|anume",
    "care|ce reprez*|descri*|indica|semnifica|trebuie|poate|pot|se|va|vor|au|are|codifica|corespund*",
    "cu|avand semnif*|proprietat*",
    "al i|j|k - lea",
];
/// Words that end as plurals do, and count no values.
const NOT_VALUES: &str = "separat*|despartit*|poate|este|dintre|catre|linii|coloane|pozitii|ori|teste|seturi|avand|reprez*|trebuie|contine";
const STRING: &str =
    "sir|sirul|siruri|sirurile|succesiune|secventa format*? de|din caractere|litere|paranteze";
/// More values than this are an array, and not so many fields.
const MOST_LISTED: usize = 8;

/// A field that a segment announces.
#[derive(Debug, Clone)]
pub(super) struct Mention {
    pub(super) field: Field,
    /// It stands among describing words, so it may not be in the input at all.
    pub(super) is_doubtful: bool,
}

/// "n perechi": the mentions from `first` on come `count` times.
#[derive(Debug)]
pub(super) struct Group {
    pub(super) first: usize,
    pub(super) count: String,
}

#[derive(Debug, Default)]
pub(super) struct Content {
    pub(super) mentions: Vec<Mention>,
    pub(super) group: Option<Group>,
}

/// The names that the segments so far have given.
#[derive(Default)]
pub(super) struct Scope {
    /// Those of single integers, which can be counts.
    pub(super) counts: Vec<String>,
    pub(super) taken: Vec<String>,
}

/// "trei numere": so many single values, announced by `length` tokens.
struct Several {
    count: usize,
    kind: Kind,
    length: usize,
}

struct Reader<'a> {
    tokens: &'a [Token],
    symbols: &'a Symbols,
    scope: &'a mut Scope,
    content: Content,
    is_describing: bool,
    /// Where the current phrase started.
    phrase: usize,
}

pub(super) fn read(
    tokens: &[Token],
    span: Range<usize>,
    symbols: &Symbols,
    scope: &mut Scope,
) -> Content {
    let mut reader = Reader {
        tokens: &tokens[..span.end],
        symbols,
        scope,
        content: Content::default(),
        is_describing: false,
        phrase: span.start,
    };
    let mut at = span.start;
    while at < span.end {
        at += reader.step(at).max(1);
    }
    share_out_topics(&mut reader.content.mentions, tokens, span);
    reader.content
}

/// A field's topic runs up to the next phrase, and the first from the start of the segment.
fn share_out_topics(mentions: &mut [Mention], tokens: &[Token], span: Range<usize>) {
    let phrases: Vec<usize> = mentions.iter().map(|mention| mention.field.topic.start).collect();
    for Mention { field, .. } in mentions {
        let own = field.topic.start;
        let end = phrases.iter().copied().find(|&start| start > own).unwrap_or(span.end);
        let is_alone = phrases.iter().filter(|&&start| start == own).count() == 1;
        let is_usual_name = ["c", "p", "cer"].contains(&field.name.to_lowercase().as_str());
        field.is_task = field.count.is_none()
            && (is_alone || is_usual_name)
            && speaks_of_tasks(&tokens[own.min(end)..end]);
        field.topic = if own == phrases[0] { span.start } else { own.min(end) }..end;
    }
}

fn speaks_of_tasks(topic: &[Token]) -> bool {
    has(topic, "cerint*|intrebarii") && !has(topic, "din cerint*")
        || has_any(topic, &["1 sau valoarea? 2", "2 sau 3"])
}

/// The kind of value that the noun at the start of `tokens` stands for.
fn noun(tokens: &[Token]) -> Option<Kind> {
    let word = tokens.first()?;
    if word.is(NUMBERS) || word.is("numarul|numerele|valoarea|valorile") {
        let is_real = tokens.iter().take(3).any(|token| token.is("real|reale|zecimale|rational*"));
        return Some(if is_real { Kind::Real } else { Kind::Integer });
    }
    // The values are parted by "câte un caracter spațiu".
    if starts(tokens, "caracter|caracterul spatiu").is_some() {
        return None;
    }
    let kinds = [
        ("caracter|caractere|caracterul|litera|litere|simboluri", Kind::Char),
        ("cuvant|cuvinte|cuvantul|cuvintele|nume", Kind::Word),
        ("text|textul|propozitie|propozitia|fraza|expresie|expresia", Kind::Line),
        (STRING, Kind::Line),
    ];
    kinds.into_iter().find(|(words, _)| starts(tokens, words).is_some()).map(|(_, kind)| kind)
}

/// Whether the name or the count of `field` may still follow.
fn is_blank(field: &Field) -> bool {
    !field.is_named && field.count.is_none()
}

impl Reader<'_> {
    /// Reads what starts at `at`, and returns how many tokens that takes.
    fn step(&mut self, at: usize) -> usize {
        let (before, rest) = self.tokens.split_at(at);
        let has_content = !self.content.mentions.is_empty();
        if rest[0].ends_sentence() || starts_any(rest, DESCRIBES).is_some() {
            self.is_describing |=
                has_content || !rest[0].ends_sentence() && !rest[0].is("care|ce|corespun*");
            return 1;
        }
        if rest[0].is("(") {
            return self.bracket(at);
        }
        // The words for what stands between values.
        if let Some(length) = starts(rest, "printr|intr -? un|o") {
            return length;
        }
        let is_joined = ends(before, "si|respectiv|precum") || ends(before, "urmat* de");
        // "Cel mult 100 de numere" is a limit, and counts nothing.
        let is_limit = ends(before, "mult|maxim|maximum|putin|^");
        let may_announce =
            !is_limit && (!self.is_describing || !has_content || is_joined && !self.awaits_names());
        let announced =
            may_announce.then(|| self.counted(at).or_else(|| self.enumerated(at))).flatten();
        announced.or_else(|| self.names(at)).unwrap_or(1)
    }

    /// Brackets are skipped, unless they hold names or say "(linia și coloana)".
    fn bracket(&mut self, at: usize) -> usize {
        let rest = &self.tokens[at..];
        let length =
            rest.iter().position(|token| token.is(")") || token.ends_sentence()).unwrap_or(0);
        let is_pair = starts(&rest[1..], "linia|abscisa si|, coloana|ordonata").is_some();
        if is_pair && self.content.mentions.is_empty() {
            self.push_blanks(2, Kind::Integer);
        }
        let list = NameList::at(self.tokens, at + 1, self.symbols);
        let is_counted = ends(&self.tokens[..at], "numarul de perechi|triplete");
        if !is_counted && list.is_some_and(|list| list.length + 1 == length) { 1 } else { length }
    }

    fn fields(&mut self) -> impl DoubleEndedIterator<Item = &mut Field> {
        self.content.mentions.iter_mut().map(|mention| &mut mention.field)
    }

    fn awaits_names(&self) -> bool {
        self.content.mentions.iter().filter(|mention| is_blank(&mention.field)).count() > 1
    }

    fn push(&mut self, field: Field) {
        let is_doubtful = self.is_describing && !self.content.mentions.is_empty();
        let field = Field { topic: self.phrase..self.phrase, ..field };
        self.content.mentions.push(Mention { field, is_doubtful });
    }

    fn push_blanks(&mut self, count: usize, kind: Kind) {
        (0..count).for_each(|_| self.push(Field::unnamed(kind, 0..0)));
    }

    fn known_count(&self, token: &Token) -> Option<String> {
        let mut counts = self.scope.counts.iter();
        let exact = counts.clone().find(|name| **name == token.text);
        let in_other_case =
            || counts.find(|name| name.eq_ignore_ascii_case(&token.text) && !token.is("a"));
        exact.or_else(in_other_case).cloned()
    }

    /// "Cele n m elemente", where a dot between the factors was taken for a bullet.
    fn lost_product(&self, before: &[Token], words: &[Token]) -> Option<Spelled> {
        let length = if words.get(1)?.class == Class::Break { 3 } else { 2 };
        let (rows, columns) = (&words[0], words.get(length - 1)?);
        let product = format!("{} * {}", self.known_count(rows)?, self.known_count(columns)?);
        ends(before, "cele").then(|| Spelled::new(product, length))
    }

    /// "n numere", "2n valori", "m perechi".
    fn counted(&mut self, at: usize) -> Option<usize> {
        let (before, words) = self.tokens.split_at(at);
        let count = self
            .lost_product(before, words)
            .or_else(|| expression(words, &|token| self.known_count(token)))?;
        let length = count.length + starts(&words[count.length..], "de?")?;
        let rest = &words[length..];
        if self.content.group.is_none()
            && let Some(taken) = self.group(at, &count.text, rest)
        {
            return Some(length + taken);
        }
        if count.text.parse().is_ok_and(|count: usize| count <= MOST_LISTED) {
            return None;
        }
        let word = rest.first()?;
        let is_plural =
            word.key.len() > 4 && word.key.ends_with(['e', 'i']) && !word.is(NOT_VALUES);
        let is_announced = ends(before, "cele|cei|apoi|afla|contine|gasesc|cate|urmeaza");
        let counts_things = is_plural && is_announced && !count.is_constant();
        let kind = noun(rest).or(counts_things.then_some(Kind::Integer))?;
        // "un șir de n litere" has been announced as one value already.
        self.content.mentions.pop_if(|Mention { field, .. }| {
            is_blank(field) && field.kind != Kind::Integer && at <= field.topic.start + 4
        });
        self.phrase = at;
        self.push(Field { count: Some(count.text), ..Field::unnamed(kind, 0..0) });
        Some(length + 1)
    }

    /// Starts a group if `words` say what there are `count` of, and returns how many that takes.
    fn group(&mut self, at: usize, count: &str, words: &[Token]) -> Option<usize> {
        let (blanks, kind) = match words.first()?.key.as_str() {
            "perechi" => (2, Kind::Integer),
            "triplete" => (3, Kind::Integer),
            _ if starts(words, "siruri de caractere").is_some() => (1, Kind::Line),
            // The array is announced next.
            _ if starts(words, "siruri|linii|randuri ,? cu|de cate").is_some() => {
                (0, Kind::Integer)
            }
            _ => return None,
        };
        self.phrase = at;
        let first = self.content.mentions.len();
        self.content.group = Some(Group { first, count: count.to_owned() });
        self.push_blanks(blanks, kind);
        Some(1)
    }

    /// "trei numere", "o pereche", "un cuvânt", "cerința".
    fn several(&self, words: &[Token]) -> Option<Several> {
        let tuples = [
            ("o? pereche|perechi|perechile|perechea de? numere|valori?", 2),
            ("un? triplet|triplete de? numere|valori?", 3),
        ];
        for (pattern, count) in tuples {
            if let Some(length) = starts(words, pattern) {
                return Some(Several { count, kind: Kind::Integer, length });
            }
        }
        let is_listed = |count: &usize| (1..=MOST_LISTED).contains(count) || !words[0].is_number();
        if let Some(count) = small_number(&words[0]).filter(is_listed) {
            let length = 1 + starts(&words[1..], "singur|singura?")?;
            return Some(Several { count, kind: noun(&words[length..])?, length: length + 1 });
        }
        let kind = noun(words).unwrap_or(Kind::Integer);
        let is_the_text = kind != Kind::Integer && words[0].key.ends_with(['l', 'a']);
        let is_the_one = is_the_text || words[0].is("cerinta|numarul|valoarea");
        (is_the_one && self.content.mentions.is_empty()).then_some(Several {
            count: 1,
            kind,
            length: 1,
        })
    }

    fn enumerated(&mut self, at: usize) -> Option<usize> {
        let Several { count, kind, length } = self.several(&self.tokens[at..])?;
        if !self.is_restatement(at, count) {
            self.phrase = at;
            self.push_blanks(count, kind);
        }
        Some(length)
    }

    /// "două valori: un număr n și un număr k" announces them twice.
    fn is_restatement(&self, at: usize, count: usize) -> bool {
        let Content { mentions, group } = &self.content;
        let Some(last) = mentions.last() else { return false };
        let is_joined = ends(&self.tokens[..at], "si|,|respectiv|de");
        let is_the_group =
            group.as_ref().is_some_and(|group| mentions.len() == group.first + count);
        let follows_its_names = mentions.len() == count
            && (!is_joined || count > 1)
            && mentions.iter().all(|mention| mention.field.is_named);
        is_the_group
            || follows_its_names
            || self.awaits_names()
            || is_blank(&last.field) && !is_joined
    }

    fn names(&mut self, at: usize) -> Option<usize> {
        let list = NameList::at(self.tokens, at, self.symbols)?;
        let (before, after) = (&self.tokens[..at], &self.tokens[at + list.length..]);
        let is_in_formula = ends(before, COMPARISONS)
            || starts(after, COMPARISONS).is_some() && !self.content.mentions.is_empty();
        let is_size_of_file = starts(after, "+|- # linii").is_some();
        let names_list = ends(before, "sirul|sirului|vector*|matric*|tablo*|permutar*|multim*")
            || ends(before, "fiecare notat* cu?")
            || self.is_describing && ends(before, "valorile lui");
        match (list.elements(), &list.names[..]) {
            _ if is_in_formula || is_size_of_file => {}
            (Some(elements), _) => self.name_elements(elements, at),
            (None, [name]) if names_list => self.name_list(name),
            (None, _) => self.name_each(&list, at),
        }
        Some(list.length)
    }

    /// "șirul v" names a list or a text, never a single number.
    fn name_list(&mut self, name: &Token) {
        if self.scope.taken.contains(&name.text) {
            return;
        }
        let is_list = |field: &&mut Field| field.count.is_some() || !field.is_number();
        let Some(list) = self.fields().filter(is_list).find(|field| !field.is_named) else {
            return;
        };
        list.call(&name.text);
        self.scope.taken.push(name.text.clone());
    }

    fn name_each(&mut self, list: &NameList, at: usize) {
        let introduction = &self.tokens[at.saturating_sub(3)..at];
        let is_explained = starts(&self.tokens[at + list.length..], ",|-|(|reprez*").is_some();
        let is_introduced =
            has(introduction, INTRODUCERS) || ends(introduction, "si") && is_explained;
        for (place, token) in list.names.iter().enumerate() {
            let name = names::declared(token);
            if self.scope.taken.contains(&name) {
                continue;
            }
            let is_alone = !self.is_describing && list.names.len() == 1;
            let follows_noun = ends(introduction, "numere|valori|elemente natural*|intregi?");
            let takes_name = |field: &&mut Field| {
                let fits_array = !token.subscripts.is_empty()
                    || is_alone && (follows_noun || !field.is_number());
                !field.is_named && (field.count.is_none() || fits_array)
            };
            let is_new_value = !self.is_describing
                || self.content.mentions.is_empty()
                || is_introduced && self.symbols.is_constrained(&name);
            if self.fields().find(takes_name).is_none() && is_new_value {
                self.announce_by_name(at, place == 0);
            }
            let Some(field) = self.fields().find(takes_name) else { continue };
            field.call(&name);
            if field.is_single_integer() {
                self.scope.counts.push(name.clone());
            }
            self.scope.taken.push(name);
        }
    }

    /// A value for a name at `at` that nothing announced, of the kind of the noun before it.
    fn announce_by_name(&mut self, at: usize, starts_phrase: bool) {
        let noun_at = |place: usize| noun(&self.tokens[place..]);
        let place = (at.saturating_sub(4)..at).rev().find(|&place| noun_at(place).is_some());
        let kind = place.and_then(noun_at).unwrap_or(Kind::Integer);
        if starts_phrase {
            self.phrase = place.unwrap_or(at).max(self.phrase + 1);
        }
        self.push_blanks(1, kind);
    }

    fn name_elements(&mut self, Elements { name, count }: Elements, at: usize) {
        if name.is_empty() || self.scope.taken.iter().any(|taken| taken == name) {
            return;
        }
        if self.fields().next_back().is_none_or(|last| last.is_named) {
            if count.is_none() {
                return;
            }
            let is_text = has(&self.tokens[self.phrase.min(at)..at], "caracter*|liter*");
            self.phrase = at;
            self.push_blanks(1, if is_text { Kind::Char } else { Kind::Integer });
        }
        if let Some(array) = self.fields().next_back() {
            array.call(name);
            array.count = array.count.take().or(count);
        }
        self.scope.taken.push(name.to_owned());
    }
}
