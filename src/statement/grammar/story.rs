//! What the story promises of the input, which the restrictions seldom repeat.

use super::chains::chain;
use super::clauses::{Outcome, is_of_digits};
use super::predicates::{self, Predicate, Sense};
use super::remarks::is_guarantee;
use super::rules::Gatherer;
use super::sketch::Field;
use super::tokens::{
    COMPARISONS, Token, ends, find, has, has_any, sentences, starts, starts_any, until,
};

/// How a sentence that states what is given begins.
const GIVEN: &[&str] = &[
    "se da|dau|citesc|citeste",
    "se considera un|o|doua|doi|n|numerele",
    "fiind dat|date|data",
    "dat|date|data fiind",
    "dandu - se",
    "scrieti un program care citeste",
    "sa se scrie un program care citeste",
];
/// Where such a sentence turns to what is asked.
const ASKED: &[&str] = &["sa se", "determin*|afis*|calcul*|construi*|verific*|aflati", "si care"];
/// Where it turns from a list to another value.
const ANOTHER: &[&str] = &["si|, un|o|doua|apoi", "precum|apoi|iar"];

/// The part of `sentence` that states what is given, if it has one.
pub(super) fn given(sentence: &[Token]) -> Option<&[Token]> {
    let start = find(sentence, GIVEN).filter(|&start| !has(&sentence[..start], "daca|exemplu"))?;
    let lead = start + starts_any(&sentence[start..], GIVEN)?;
    Some(&sentence[start..lead + until(&sentence[lead..], ASKED).len()])
}

impl<'a> Gatherer<'a> {
    pub(super) fn read_story(&mut self) {
        for sentence in sentences(&self.story.tokens) {
            self.read_asides(sentence);
            if let Some(given) = given(sentence) {
                self.read_given_numbers(given);
                self.read_given_texts(given);
                self.read_given_kinds(given);
            }
        }
        for section in [self.story, self.input] {
            for promise in sentences(&section.tokens).filter(|words| is_guarantee(words)) {
                let quote = section.quote(promise);
                if self.read_item(promise, &[], &quote) != Outcome::Understood {
                    self.doubt(quote);
                }
            }
        }
    }

    /// Rules in passing: "în baza b (2 ≤ b ≤ 10)", "cu proprietatea a[i] ≤ a[i+1]".
    fn read_asides(&mut self, sentence: &[Token]) {
        let stated = until(sentence, &["daca|exemplu|determin*|sa"]);
        for at in 1..stated.len() {
            let (before, rest) = stated.split_at(at);
            let compares = rest.iter().take(4).any(Token::is_relation);
            if ends(before, "(") {
                self.read_bracket(until(rest, &[")"]));
            } else if compares && ends(before, "cu") && given(stated).is_some() {
                self.read_bracket(rest);
            } else if starts(&rest[1..], "numere").is_some() {
                self.read_counted(rest, stated);
            } else if let Some(length) =
                starts_any(rest, &["diferite coordonate|pozitii", "distincte|diferite"])
                && starts(rest, "diferite de").is_none()
            {
                self.read_distinct(&stated[..at + length], stated);
            } else if compares
                && ends(before, "cu proprietatea ca?")
                && self.introduces_list(before)
            {
                self.doubt(self.story.quote(stated));
            }
        }
    }

    /// Adds the bounds in brackets, if they are on values that the restrictions leave out.
    fn read_bracket(&mut self, words: &[Token]) {
        let is_plain = |word: &Token| {
            !word.is_long_word()
                && !word.is("i|j|=")
                && word.subscripts.iter().all(|index| index == "i")
        };
        let named = self.subjects.named_in(words);
        if !words.iter().all(is_plain) || named.iter().all(|field| self.subjects.is_bounded(field))
        {
            return;
        }
        let mut rest = words;
        while let Some(chain) = chain(rest, &self.subjects) {
            self.add(&chain.text, &self.story.quote(words).into());
            if chain.has_stranger {
                self.doubt(self.story.quote(words));
            }
            rest = rest.get(chain.length + 1..).unwrap_or_default();
        }
    }

    /// "N elevi de înălțimi distincte", where `before` ends with those words.
    fn read_distinct(&mut self, before: &[Token], sentence: &[Token]) {
        let near = &before[before.len().saturating_sub(7)..];
        let lists = self.subjects.select(|field| self.subjects.is_repeated(field));
        let count = lists.first().and_then(|list| self.count_of(list));
        let are_points = lists.len() == 2
            && has_any(near, &["puncte|pozitii distincte|diferite", "diferite coordonate|pozitii"]);
        let is_counted =
            count.is_some_and(|count| has(near, &count)) || are_points && has(near, "mai multe");
        if is_counted && (lists.len() == 1 || are_points) && !has(near, "nu|neaparat|la|din|dintre")
        {
            let distinct = Predicate::new(Sense::Distinct, "distinct(@)", 0);
            self.apply(&distinct, &lists, &self.story.quote(sentence).into());
        }
    }

    /// How the story would spell the count of `list`.
    fn count_of(&self, list: &Field) -> Option<String> {
        list.count.as_deref().or(self.subjects.rows(list)).map(str::to_lowercase)
    }

    fn introduces_list(&self, words: &[Token]) -> bool {
        let lists = self.subjects.select(|field| field.count.is_some());
        lists.iter().any(|list| self.start_of_list(words, list).is_some())
            && !has(words, "secvent*|subsir*|perech*")
    }

    /// Where `words` start to speak of `list`: at "n numere", or at "un șir".
    fn start_of_list(&self, words: &[Token], list: &Field) -> Option<usize> {
        let count = self.count_of(list)?;
        let counted = format!("{count} numere|elemente|valori|cifre|termeni");
        let called = "sir|sirul|siruri|vector|vectori|matrice|tablou|triunghi|permutare|multime";
        find(words, &[called, &counted])
            .or_else(|| find(words, &["numere"]).filter(|_| count.is_empty()))
    }

    /// "m numere distincte din mulțimea {1, ..., 49}", where m counts an array.
    fn read_counted(&mut self, words: &[Token], sentence: &[Token]) {
        let arrays = self.subjects.select(|field| field.count.as_ref() == Some(&words[0].text));
        let adjectives = until(&words[1..], &[",|;|si|care|ce|iar|pe|pentru|astfel"]);
        for predicate in predicates::all(adjectives, &self.subjects) {
            let is_set = matches!(predicate.sense, Sense::Distinct | Sense::Bound | Sense::Choice);
            let is_of_values = is_set && !is_of_digits(&predicate, adjectives);
            if arrays.len() == 1 && is_of_values && self.is_news(&predicate, &arrays) {
                self.apply(&predicate, &arrays, &self.story.quote(sentence).into());
            }
        }
    }

    fn read_given_numbers(&mut self, given: &[Token]) {
        let numbers = self.subjects.select(|field| field.is_number() && !field.is_task);
        let (lists, singles): (Vec<&Field>, Vec<&Field>) =
            numbers.into_iter().partition(|field| self.subjects.is_repeated(field));
        let arrays = self.subjects.select(|field| field.is_number() && field.count.is_some());
        let meant = match (&lists[..], &arrays[..]) {
            ([_], _) => lists.clone(),
            (_, [_]) => arrays,
            (_, [_, _]) if has(given, "doua|doi siruri|vectori|multimi") => arrays,
            _ => vec![],
        };
        if let Some(start) = meant.first().and_then(|list| self.start_of_list(given, list)) {
            self.say_given(until(&given[start..], ANOTHER), &meant, given);
        } else if lists.is_empty() && has(given, "numar|numere|numarul|numerele") {
            let first = until(given, ANOTHER);
            let named = self.subjects.named_in(first);
            let is_all = singles.len() == 1 || has(first, "doua|trei numere");
            match named[..] {
                [] if is_all => self.say_given(first, &singles, given),
                [_] => self.say_given(first, &named, given),
                _ => {}
            }
        }
    }

    /// "Un număr natural par n", wherever it stands among what is given.
    fn read_given_kinds(&mut self, given: &[Token]) {
        for predicate in predicates::all(given, &self.subjects) {
            let (before, after) = (&given[..predicate.span.start], &given[predicate.span.end..]);
            let is_kind =
                predicate.sense == Sense::Arithmetic && ends(before, "un numar natural? nenul?");
            let named = after.first().and_then(|name| self.subjects.field(name));
            if let Some(field) = named.filter(|_| is_kind) {
                self.apply(&predicate, &[field], &self.story.quote(given).into());
            }
        }
    }

    fn read_given_texts(&mut self, given: &[Token]) {
        let texts = self.subjects.select(|field| !field.is_number());
        let is_of_all = match texts.len() {
            1 => has(given, "sir|siruri|text|cuvant|cuvinte|propozitie"),
            _ => has(given, "doua siruri|cuvinte|texte"),
        };
        if !is_of_all {
            return;
        }
        let has_alphabet = texts.iter().any(|text| self.has_alphabet(text));
        for predicate in predicates::all(given, &self.subjects) {
            let is_known = predicate.sense == Sense::Alphabet && has_alphabet;
            if predicate.sense.is_of_text() && !is_known {
                self.apply(&predicate, &texts, &self.story.quote(given).into());
            }
        }
    }

    /// Says of `fields` what `words` do. What the examples break was about something else.
    fn say_given(&mut self, words: &[Token], fields: &[&'a Field], sentence: &[Token]) {
        let words = until(words, &["care|ce|unde|astfel|reprez*|:", COMPARISONS]);
        let quote = self.story.quote(sentence);
        for predicate in predicates::all(words, &self.subjects) {
            if is_of_digits(&predicate, words) && !has(self.subjects.topic(fields[0]), "cifre*") {
                self.doubt(quote.clone());
            } else if self.is_news(&predicate, fields) {
                self.apply(&predicate, fields, &quote.clone().into());
            }
        }
        if has_any(words, &["prime intre ele", "patrat|patrate perfect*"]) {
            self.doubt(quote);
        }
    }

    /// The restrictions have the last word on bounds, and on the sign of a single value.
    fn is_news(&self, predicate: &Predicate, fields: &[&Field]) -> bool {
        let is_bounded = |field: &&Field| self.subjects.is_bounded(field);
        match predicate.sense {
            Sense::Bound => {
                !fields.iter().all(is_bounded) || predicate.template.contains(char::is_alphabetic)
            }
            Sense::Count => self.uncounted_list() == fields,
            sense => !sense.is_of_text(),
        }
    }
}
