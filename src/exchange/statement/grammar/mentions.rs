//! Finds the values that one segment of the input section announces.
//!
//! "două numere naturale n și k" announces two values and then names them; "n numere" is an array.
//! After "reprezentând" and its like, the words only describe what was announced.

use std::ops::Range;

use super::maths::{expression, small_number};
use super::sketch::Field;
use super::symbols::{INTRODUCERS, NUMBERS, Symbols};
use super::tokens::{COMPARISONS, Class, Token, has, starts, starts_any};
use crate::format::Kind;

const DESCRIBES: &[&str] = &[
    "reprez*|semnific*|unde|adica|indicand|corespun*|descriind|insemnand|codificand|marcand|astfel|desemnand|exprimand|anume",
    "care|ce reprez*|descri*|indica|semnifica|trebuie|poate|pot|se|va|vor|au|are|codifica|corespund*",
    "cu|avand semnif*|proprietat*",
];
const MOST_LISTED: usize = 8;

/// A field that a segment announces.
#[derive(Debug, Clone)]
pub(super) struct Mention {
    pub(super) field: Field,
    /// It stands among describing words, so it may not be in the input at all.
    pub(super) is_doubtful: bool,
}

#[derive(Debug, Default)]
pub(super) struct Content {
    pub(super) mentions: Vec<Mention>,
    /// "n perechi": the mentions from this one on come so many times.
    pub(super) group: Option<(usize, String)>,
}

struct Reader<'a> {
    tokens: &'a [Token],
    symbols: &'a Symbols,
    /// The single numbers read so far, which can be counts.
    known: &'a mut Vec<String>,
    /// Every name given so far.
    taken: &'a mut Vec<String>,
    content: Content,
    is_describing: bool,
    /// Where the current phrase started.
    phrase: usize,
}

pub(super) fn read(
    tokens: &[Token],
    span: Range<usize>,
    symbols: &Symbols,
    known: &mut Vec<String>,
    taken: &mut Vec<String>,
) -> Content {
    let mut reader = Reader {
        tokens: &tokens[..span.end],
        symbols,
        known,
        taken,
        content: Content::default(),
        is_describing: false,
        phrase: span.start,
    };
    let mut at = span.start;
    while at < span.end {
        at += reader.step(at).max(1);
    }
    // A field's topic runs up to the next phrase.
    let mut content = reader.content;
    let starts: Vec<usize> =
        content.mentions.iter().map(|mention| mention.field.topic.start).collect();
    for field in content.mentions.iter_mut().map(|mention| &mut mention.field) {
        field.topic.end =
            starts.iter().copied().find(|&start| start > field.topic.start).unwrap_or(span.end);
        let topic = &tokens[field.topic.clone()];
        let is_alone = starts.iter().filter(|&&start| start == field.topic.start).count() == 1;
        let names_tasks = has(topic, "cerint*|intrebarii") && !has(topic, "din cerint*")
            || has(topic, "1 sau valoarea? 2")
            || has(topic, "2 sau 3");
        field.is_task = names_tasks
            && field.count.is_none()
            && (is_alone || ["c", "p", "cer"].contains(&field.name.to_lowercase().as_str()));
    }
    if let Some(first) = starts.first() {
        content
            .mentions
            .iter_mut()
            .filter(|mention| mention.field.topic.start == *first)
            .for_each(|mention| mention.field.topic.start = span.start);
    }
    content
}

/// The kind of value that the noun at the start of `tokens` stands for.
fn noun(tokens: &[Token]) -> Option<Kind> {
    let is_real = || tokens.iter().take(3).any(|token| token.is("real|reale|zecimale|rational*"));
    match tokens.first()? {
        word if word.is(NUMBERS) || word.is("numarul|numerele|valoarea|valorile") => Some(if is_real() { Kind::Real } else { Kind::Integer }),
        word if word.is("caracter|caractere|caracterul|litera|litere|simboluri") => Some(Kind::Char),
        word if word.is("cuvant|cuvinte|cuvantul|cuvintele|nume") => Some(Kind::Word),
        word if word.is("text|textul|propozitie|propozitia|fraza|expresie|expresia") => Some(Kind::Line),
        _ => starts(tokens, "sir|sirul|siruri|sirurile|succesiune|secventa format*? de|din caractere|litere|paranteze").map(|_| Kind::Line),
    }
}

impl Reader<'_> {
    /// Reads what starts at `at`, and returns how many tokens that takes.
    fn step(&mut self, at: usize) -> usize {
        let rest = &self.tokens[at..];
        let has_content = !self.content.mentions.is_empty();
        if rest[0].ends_sentence() || starts_any(rest, DESCRIBES).is_some() {
            self.is_describing |=
                has_content || !rest[0].ends_sentence() && !rest[0].is("care|ce|corespun*");
            return 1;
        }
        if rest[0].is("(") {
            let length =
                rest.iter().position(|token| token.is(")") || token.ends_sentence()).unwrap_or(0);
            let is_list = self.name_list(at + 1).is_some_and(|(_, listed)| listed + 1 == length);
            let is_pair =
                !has_content && starts(&rest[1..], "linia|abscisa si|, coloana|ordonata").is_some();
            (0..2 * usize::from(is_pair))
                .for_each(|_| self.push(Field::unnamed(Kind::Integer, 0..0)));
            return if is_list { 1 } else { length };
        }
        // The words for what stands between values.
        if let Some(length) = starts(rest, "printr|intr -? un|o") {
            return length;
        }
        let is_joined = at > 0
            && self.tokens[at - 1].is("si|respectiv|precum|de")
            && self.tokens[at - 2.min(at)].is("urmat*") | !self.tokens[at - 1].is("de");
        let may_announce = !self.is_describing || !has_content || is_joined && !self.awaits_names();
        let announced =
            may_announce.then(|| self.counted(at).or_else(|| self.enumerated(at))).flatten();
        announced.or_else(|| self.names(at)).unwrap_or(1)
    }

    fn awaits_names(&self) -> bool {
        let unnamed = self
            .content
            .mentions
            .iter()
            .filter(|mention| !mention.field.is_named && mention.field.count.is_none());
        unnamed.count() > 1
    }

    fn push(&mut self, field: Field) {
        let is_doubtful = self.is_describing && !self.content.mentions.is_empty();
        self.content.mentions.push(Mention {
            field: Field { topic: self.phrase..self.phrase, ..field },
            is_doubtful,
        });
    }

    /// "n numere", "2n valori", "m perechi".
    fn counted(&mut self, at: usize) -> Option<usize> {
        (at == 0 || !self.tokens[at - 1].is("mult|maxim|maximum|putin|^")).then_some(())?;
        let known = |token: &Token| {
            self.known
                .iter()
                .find(|name| **name == token.text)
                .or(self
                    .known
                    .iter()
                    .find(|name| name.eq_ignore_ascii_case(&token.text) && !token.is("a")))
                .cloned()
        };
        let (count, length) = expression(&self.tokens[at..], &known)?;
        let length = length + starts(&self.tokens[at + length..], "de?")?;
        let rest = &self.tokens[at + length..];
        let is_constant = count.parse::<usize>().map(|count| count <= MOST_LISTED);
        let width = ["perechi", "triplete"].iter().position(|word| starts(rest, word).is_some());
        let is_plural = rest.first()?.key.len() > 4 && rest[0].key.ends_with(['e', 'i']) && !rest[0].is("separat*|despartit*|poate|este|dintre|catre|linii|coloane|pozitii|ori|teste|seturi|avand|reprez*|trebuie|contine");
        if let Some(width) = width.filter(|_| self.content.group.is_none()) {
            self.phrase = at;
            self.content.group = Some((self.content.mentions.len(), count));
            (0..width + 2).for_each(|_| self.push(Field::unnamed(Kind::Integer, 0..0)));
            return Some(length + 1);
        }
        let kind = noun(rest).or((is_plural
            && is_constant.is_err()
            && at > 0
            && self.tokens[at - 1].is("cele|cei|apoi|afla|contine|gasesc|cate|urmeaza"))
        .then_some(Kind::Integer))?;
        if is_constant == Ok(true) {
            return None;
        }
        // "un șir de n litere" has been announced as one value already.
        self.content.mentions.pop_if(|last| {
            !last.field.is_named
                && last.field.count.is_none()
                && at - last.field.topic.start <= 4
                && last.field.kind != Kind::Integer
        });
        self.phrase = at;
        self.push(Field { count: Some(count), ..Field::unnamed(kind, 0..0) });
        Some(length + 1)
    }

    /// "trei numere", "o pereche", "un cuvânt", "cerința".
    fn enumerated(&mut self, at: usize) -> Option<usize> {
        let rest = &self.tokens[at..];
        let is_first = self.content.mentions.is_empty();
        let (count, kind, length) = if let Some(length) =
            starts(rest, "o? pereche|perechi|perechile|perechea de? numere|valori?")
        {
            (2, Kind::Integer, length)
        } else if let Some(length) = starts(rest, "un? triplet|triplete de? numere|valori?") {
            (3, Kind::Integer, length)
        } else if let Some(count) =
            small_number(&rest[0]).filter(|count| (1..=MOST_LISTED).contains(count))
        {
            let length = 1 + starts(&rest[1..], "singur|singura?")?;
            (count, noun(&rest[length..])?, length + 1)
        } else if is_first
            && (rest[0].is("cerinta|numarul|valoarea")
                || noun(rest)
                    .is_some_and(|kind| kind != Kind::Integer && rest[0].key.ends_with(['l', 'a'])))
        {
            (1, noun(rest).unwrap_or(Kind::Integer), 1)
        } else {
            return None;
        };
        let is_restated = self
            .content
            .group
            .as_ref()
            .is_some_and(|(first, _)| self.content.mentions.len() == first + count);
        // "două valori: un număr n și un număr k" announces them twice.
        if !(is_restated || self.awaits_names() || !is_first && self.is_restatement(at, count)) {
            self.phrase = at;
            (0..count).for_each(|_| self.push(Field::unnamed(kind, 0..0)));
        }
        Some(length)
    }

    fn is_restatement(&self, at: usize, count: usize) -> bool {
        let (mentions, is_joined) =
            (&self.content.mentions, self.tokens[at - 1].is("si|,|respectiv|de"));
        let follows_its_names = mentions.len() == count
            && (!is_joined || count > 1)
            && mentions.iter().all(|mention| mention.field.is_named);
        let last = mentions.last().map(|last| &last.field);
        follows_its_names
            || last.is_some_and(|last| !last.is_named && last.count.is_none() && !is_joined)
    }

    /// Names with commas or "și" between them, and how many tokens they take.
    fn name_list(&self, start: usize) -> Option<(Vec<&Token>, usize)> {
        let (mut names, mut at, mut end) = (Vec::new(), start, start);
        while let Some(token) = self.tokens.get(at) {
            let next = self.tokens.get(at + 1);
            let stands_free = next.is_none_or(|next| {
                next.class != Class::Word
                    || self.symbols.is_name(next)
                    || next.is("si|separat*|despartit*|reprez*|cu|respectiv|unde|care|ce|avand|iar")
            });
            let is_article = token.subscripts.is_empty()
                && (token.text == "a" && (!stands_free || next.is_some_and(|next| next.is("i|-")))
                    || token.is("i|j")
                        && names.is_empty()
                        && !next.is_some_and(|next| next.is(",|si") || self.symbols.is_name(next)));
            let is_hyphenated = at > 0
                && self.tokens[at - 1].is("-")
                && self.tokens[at - 1].span.end == token.span.start
                && names
                    .last()
                    .is_none_or(|last: &&Token| last.span.end != self.tokens[at - 1].span.start);
            let is_prose = is_article || is_hyphenated;
            let is_dots = token.is("...") && !names.is_empty();
            if is_dots || self.symbols.is_name(token) && !is_prose {
                names.push(token);
                end = at + 1;
            } else if names.is_empty() || !token.is(",|si|respectiv|;") || at > end + 1 {
                break;
            }
            at += 1;
        }
        (!names.is_empty()).then_some((names, end - start))
    }

    fn names(&mut self, at: usize) -> Option<usize> {
        let (list, length) = self.name_list(at)?;
        let list: Vec<Token> = list.into_iter().cloned().collect();
        if self.tokens.get(at + length).is_some_and(|next| next.is(COMPARISONS))
            && !self.content.mentions.is_empty()
            || at > 0 && self.tokens[at - 1].is(COMPARISONS)
        {
            return Some(length);
        }
        if let Some(dots) = list.iter().position(|token| token.is("...")) {
            self.elements(&list[0], list[dots..].last().filter(|last| !last.is("...")), at);
            return Some(length);
        }
        // "șirul v" names a list, never a single number.
        if let ([name], true) = (
            &list[..],
            at > 0
                && self.tokens[at - 1].is("sirul|sirului|vector*|matric*|tablo*|permutar*|multim*"),
        ) {
            let list = self
                .content
                .mentions
                .iter_mut()
                .map(|mention| &mut mention.field)
                .find(|field| !field.is_named && (field.count.is_some() || !field.is_number()));
            if let Some(list) = list.filter(|_| !self.taken.contains(&name.text)) {
                (list.name, list.is_named) = (name.text.clone(), true);
                self.taken.push(name.text.clone());
            }
            return Some(length);
        }
        let is_introduced =
            self.tokens[at.saturating_sub(3)..at].iter().any(|token| token.is(INTRODUCERS));

        for token in &list {
            let name = match &token.subscripts[..] {
                [digit] if digit.parse::<u8>().is_ok() => format!("{}{digit}", token.text),
                _ => token.text.clone(),
            };
            if self.taken.contains(&name) {
                continue;
            }
            let (is_describing, is_first) = (self.is_describing, self.content.mentions.is_empty());
            let takes_name = |field: &&mut Field| {
                let fits_array = !token.subscripts.is_empty()
                    || !is_describing && list.len() == 1 && !field.is_number();
                !field.is_named && (field.count.is_none() || fits_array)
            };
            let waiting =
                self.content.mentions.iter_mut().map(|mention| &mut mention.field).find(takes_name);
            let is_single = match waiting {
                Some(field) => {
                    (field.name, field.is_named) = (name.clone(), true);
                    field.count.is_none() && field.kind == Kind::Integer
                }
                None if is_describing
                    && !is_first
                    && !(is_introduced && self.symbols.is_constrained(&name)) =>
                {
                    continue;
                }
                None => {
                    let intro = (at.saturating_sub(4)..at)
                        .rev()
                        .find(|&before| noun(&self.tokens[before..]).is_some());
                    if std::ptr::eq(token, &list[0]) {
                        self.phrase = intro.unwrap_or(at).max(self.phrase + 1);
                    }
                    let kind = intro
                        .and_then(|intro| noun(&self.tokens[intro..]))
                        .unwrap_or(Kind::Integer);
                    self.push(Field {
                        name: name.clone(),
                        is_named: true,
                        ..Field::unnamed(kind, 0..0)
                    });
                    kind == Kind::Integer
                }
            };
            self.known.extend(is_single.then(|| name.clone()));
            self.taken.push(name);
        }
        Some(length)
    }

    /// "a[1], a[2], ..., a[n]", or the same as it is pasted: "a1, a2, ..., an".
    fn elements(&mut self, first: &Token, last: Option<&Token>, at: usize) {
        let name = if first.subscripts.is_empty() {
            first.text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_')
        } else {
            &first.text
        };
        let from = first.subscripts.last().map_or(&first.text[name.len()..], String::as_str);
        let to = last.and_then(|last| {
            last.subscripts.last().map(String::as_str).or(last.text.strip_prefix(name))
        });
        let count = to.filter(|to| !to.is_empty()).map(|to| match (from, to.strip_suffix("-1")) {
            ("0", Some(count)) => count.to_owned(),
            ("0", None) => format!("{to} + 1"),
            _ => to.trim_start_matches('_').to_owned(),
        });
        if self.taken.iter().any(|taken| taken == name) || name.is_empty() {
            return;
        }
        let is_text = has(&self.tokens[self.phrase.min(at)..at], "caracter*|liter*");
        match self
            .content
            .mentions
            .last_mut()
            .map(|last| &mut last.field)
            .filter(|last| !last.is_named)
        {
            Some(field) => {
                (field.name, field.is_named, field.count) =
                    (name.to_owned(), true, field.count.take().or(count))
            }
            None if count.is_some() => {
                self.phrase = at;
                self.push(Field {
                    name: name.to_owned(),
                    is_named: true,
                    count,
                    ..Field::unnamed(if is_text { Kind::Char } else { Kind::Integer }, 0..0)
                });
            }
            None => return,
        }
        self.taken.push(name.to_owned());
    }
}
