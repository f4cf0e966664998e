//! Works out what a phrase such as "cele n numere citite" or "lungimea textului" is about.
//!
//! A bound on the wrong field is worse than one that is not understood, so where a phrase could
//! mean several things it means nothing.

use super::descriptions;
use super::sketch::Field;
use super::subjects::Subjects;
use super::tokens::{Class, Token, has, has_any, starts, until};
use super::vocabulary::{self, GENERIC, LISTS, PARTICLES};
use crate::format::Kind;

/// Words for something computed from the values, and not for the values.
const DERIVED: &str = "suma|sumei|total*|produs*|diferenta|media|rezultat*|calculat*|obtinut*";
const TEXTS: &str =
    "sir*|text*|propozit*|fraz*|expresi*|mesaj*|caracter*|liter*|lungim*|linii*|string*|input*";
const EACH: &str = "fiecar*|oricar*|orice|unui|unei";
const ORDINALS: [&str; 4] = ["prima", "doua", "treia", "patra"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sort {
    Numbers,
    Text,
}

impl Sort {
    fn admits(self, field: &Field) -> bool {
        field.is_number() == (self == Self::Numbers)
    }
}

impl<'a> Subjects<'a> {
    /// What `phrase` measures, as the format spells it: values, lengths or a sum.
    pub(super) fn quantities(&self, phrase: &[Token]) -> Vec<String> {
        if is_about_length(phrase) {
            let texts = self.of_phrase(phrase, Sort::Text);
            if !texts.is_empty() {
                return texts.iter().map(|text| format!("len({})", text.each())).collect();
            }
        }
        if let Some(list) = self.summed(phrase) {
            return vec![format!("sum({})", list.name)];
        }
        self.of_phrase(phrase, Sort::Numbers).iter().map(|field| field.each()).collect()
    }

    /// The list in "suma elementelor șirului".
    pub(super) fn summed(&self, phrase: &[Token]) -> Option<&'a Field> {
        let terms = &phrase[starts(phrase, "suma tuturor?")?..];
        // "Din toate testele" is what `sum` means anyway.
        let over_tests = until(terms, &["din|pentru|peste"]);
        let terms = if has(terms, "test*|seturi*") { over_tests } else { terms };
        let is_plain = vocabulary::stems(terms).is_empty() && !has(terms, "cifr*|oricar*|fiecar*");
        match self.of_phrase(terms, Sort::Numbers)[..] {
            [list] if is_plain && list.count.is_some() != self.rows(list).is_some() => Some(list),
            _ => None,
        }
    }

    /// The fields that `phrase` speaks of; none if there is no telling.
    pub(super) fn of_phrase(&self, phrase: &[Token], sort: Sort) -> Vec<&'a Field> {
        for at in (1..phrase.len()).filter(|&at| phrase[at].is("si")) {
            let is_added = phrase[at - 1].is("precum|cat|dar");
            let left = self.of_simple_phrase(&phrase[..at - usize::from(is_added)], sort);
            let right = self.of_simple_phrase(&phrase[at + 1..], sort);
            if !left.is_empty() && !right.is_empty() {
                let is_among = |field: &Field| left.contains(&field) || right.contains(&field);
                return self.select(is_among);
            }
            if is_added {
                return vec![];
            }
        }
        self.of_simple_phrase(phrase, sort)
    }

    fn of_simple_phrase(&self, phrase: &[Token], sort: Sort) -> Vec<&'a Field> {
        if has(phrase, DERIVED) && !self.describes_a_field(phrase) {
            return vec![];
        }
        let found = self
            .by_name(phrase, sort)
            .or_else(|| self.by_position(phrase, sort))
            .or_else(|| self.by_description(phrase, sort))
            .or_else(|| self.by_count(phrase, sort))
            .unwrap_or_else(|| match sort {
                Sort::Numbers => self.by_elimination(phrase),
                Sort::Text => self.any_text(phrase),
            });
        // "Cifrele lui n" are not n, unless the input section calls the values digits.
        let are_digits = |field: &&Field| has(self.topic(field), "cifr*");
        let means_digits = sort == Sort::Numbers && has(phrase, "cifra|cifre*");
        if means_digits && !found.iter().all(are_digits) { vec![] } else { found }
    }

    /// Whether the input section, too, calls a field a sum or a total.
    fn describes_a_field(&self, phrase: &[Token]) -> bool {
        phrase.first().is_some_and(|head| {
            head.is(DERIVED) && self.fields().any(|field| has(self.topic(field), &head.key))
        })
    }

    /// The fields whose names stand in `phrase`, other than as a count or as the word "a".
    pub(super) fn named_in(&self, phrase: &[Token]) -> Vec<&'a Field> {
        let is_article = |at: usize| {
            let precedes_noun = phrase.get(at + 1).is_some_and(|next| {
                next.class == Class::Word
                    && !next.is("si|este|are|va|sunt|poate")
                    && self.field(next).is_none()
            });
            phrase[at].text == "a" && phrase[at].subscripts.is_empty() && precedes_noun
        };
        let places = (0..phrase.len()).filter(|&at| !is_counting(phrase, at) && !is_article(at));
        let mut named: Vec<_> = places.filter_map(|at| self.field(&phrase[at])).collect();
        named.dedup();
        named
    }

    fn by_name(&self, phrase: &[Token], sort: Sort) -> Option<Vec<&'a Field>> {
        let mut named = self.named_in(phrase);
        named.retain(|field| sort.admits(field));
        let are_lists = named.iter().all(|field| self.is_repeated(field));
        let is_plain = vocabulary::stems(phrase).len() <= 1 || are_lists || sort == Sort::Text;
        // "Numărul de divizori ai lui n" is not n.
        let is_derived = sort == Sort::Numbers
            && has(phrase, "al|a|ai|ale lui")
            && !vocabulary::stems(phrase).is_empty();
        (!named.is_empty() && is_plain).then(|| if is_derived { vec![] } else { named })
    }

    /// "Prima valoare citită", "numerele de pe a doua linie".
    fn by_position(&self, phrase: &[Token], sort: Sort) -> Option<Vec<&'a Field>> {
        if starts(phrase, "prima|primul valoare|numar citit*").is_some() {
            return Some(self.fields().take(1).filter(|field| field.count.is_none()).collect());
        }
        let line = 1 + ORDINALS.iter().position(|word| {
            has_any(phrase, &[&format!("{word} linie"), &format!("linia a {word}")])
        })?;
        if sort == Sort::Numbers && starts(phrase, "numarul de").is_some() {
            return Some(vec![]);
        }
        let on_line = self.select(|field| sort.admits(field) && field.line == Some(line));
        Some(if on_line.is_empty() && line == 2 { self.only_list(phrase) } else { on_line })
    }

    /// The fields that the input section describes with the phrase's first noun.
    fn by_description(&self, phrase: &[Token], sort: Sort) -> Option<Vec<&'a Field>> {
        let stems = vocabulary::stems(phrase);
        let is_measure =
            |stem: &&&str| sort == Sort::Text && ["lungi", "maxim", "minim"].contains(stem);
        let head = stems.iter().find(|stem| !is_measure(stem))?;
        let has_open_list = self.fields().any(|field| self.is_open_list(field));
        let may_be_single = sort == Sort::Text || is_about_one(phrase) || !has_open_list;
        // "Numărul de mere" may be a count, or each value of a list, but is not both.
        let mut found = Vec::new();
        for group in self.groups() {
            let words = self.topic(group[0]);
            let fits = |field: &&Field| {
                sort.admits(field)
                    && (sort == Sort::Text || self.is_unclaimed(field))
                    && (may_be_single || self.is_repeated(field))
            };
            if !group.iter().any(fits) || !words.iter().any(|word| vocabulary::is_form(word, head))
            {
                continue;
            }
            let Some(described) = descriptions::described_by(head, &group, words) else {
                return Some(vec![]);
            };
            found.extend(described.into_iter().filter(fits));
        }
        let repeated = found.iter().filter(|field| self.is_repeated(field)).count();
        let is_of_every_text = sort == Sort::Text && has(phrase, EACH);
        let is_mixed = repeated > 0 && repeated < found.len() && !is_of_every_text;
        (!found.is_empty()).then(|| if is_mixed { vec![] } else { found })
    }

    /// "Cele n numere".
    fn by_count(&self, phrase: &[Token], sort: Sort) -> Option<Vec<&'a Field>> {
        let mut counting = (0..phrase.len()).filter(|&at| is_counting(phrase, at));
        let count = counting.find_map(|at| self.field(&phrase[at]))?;
        let counted = self.placed.iter().filter(|placed| placed.extent() == Some(&count.name));
        let fields = counted.map(|placed| placed.field).filter(|field| sort.admits(field));
        let open: Vec<_> = fields.filter(|field| self.is_unclaimed(field)).collect();
        let is_specific = starts(phrase, "cele|cei").is_none() && !is_generic(phrase);
        let is_ambiguous = is_specific && open.len() > 1 + usize::from(is_plural(phrase));
        (!open.is_empty()).then(|| if is_ambiguous { vec![] } else { open })
    }

    /// The numbers that nothing else has bounded, for a phrase that names none in particular.
    fn by_elimination(&self, phrase: &[Token]) -> Vec<&'a Field> {
        if !is_generic(phrase) {
            // "Masa maximă a unei lăzi" is said of each, and "suma maximă" of none.
            let is_extreme = has(phrase, "maxim*|minim*") && !has(phrase, "maxima a unui|unei");
            let is_many = has(phrase, EACH) || is_plural(phrase);
            return if is_many && !is_extreme { self.only_list(phrase) } else { vec![] };
        }
        let open = self.select(|field| field.is_number() && self.is_unclaimed(field));
        let is_of_list = has(phrase, LISTS);
        let is_of_all = has(phrase, "intrare|citit*|fisier*") || starts(phrase, "toate").is_some();
        if is_of_all && !is_of_list {
            return open;
        }
        if !has(phrase, GENERIC) || is_about_one(phrase) {
            return vec![];
        }
        let lists = self.select(|field| self.is_open_list(field));
        match lists[..] {
            [] if is_of_list => self.only_list(phrase),
            [] => open,
            [_, _, ..] if is_of_list => self.lists_called(phrase, lists),
            _ => lists,
        }
    }

    /// Of several lists, those that "elementele șirului" can mean: not the rows of queries.
    fn lists_called(&self, phrase: &[Token], mut lists: Vec<&'a Field>) -> Vec<&'a Field> {
        let stands_alone =
            |field: &Field| self.fields().filter(|other| other.topic == field.topic).count() == 1;
        lists.retain(|field| field.count.is_some() || stands_alone(field));
        let is_matrix = |field: &&Field| field.count.is_some() && self.rows(field).is_some();
        if has(phrase, "matric*") && lists.iter().any(is_matrix) {
            lists.retain(is_matrix);
        }
        if lists.len() > 1 && has(phrase, "sir|sirul|sirului|vector|vectorul*|matrice|matricei") {
            lists.retain(|field| has(self.topic(field), LISTS));
        }
        lists
    }

    /// The rows of digits without spaces that "elementele matricei" means, if no numbers can be.
    pub(super) fn digit_rows(&self, phrase: &[Token]) -> Vec<&'a Field> {
        let is_matrix = |field: &Field| field.count.is_some() && self.rows(field).is_some();
        let is_meant = has(phrase, "matric*|tablou*") && !self.fields().any(is_matrix);
        self.select(|field| is_meant && field.length.is_some() && self.is_repeated(field))
    }

    fn any_text(&self, phrase: &[Token]) -> Vec<&'a Field> {
        let texts = self.select(|field| !field.is_number());
        let are_words = texts.iter().all(|text| text.kind == Kind::Word);
        let is_vague = |word: &Token| {
            !vocabulary::is_telling(word)
                || word.is(TEXTS)
                || word.is("maxim*|minim*")
                || are_words && word.is("cuv*")
        };
        let covers_all = texts.len() == 1 || has(phrase, EACH) || is_plural(phrase);
        if covers_all && phrase.iter().all(is_vague) { texts } else { vec![] }
    }

    fn is_unclaimed(&self, field: &Field) -> bool {
        !field.is_task && !self.is_bounded(field)
    }

    fn is_open_list(&self, field: &Field) -> bool {
        field.is_number() && self.is_repeated(field) && self.is_unclaimed(field)
    }

    /// The one list of numbers that there is to speak of. A plural may also mean rows of pairs.
    fn only_list(&self, phrase: &[Token]) -> Vec<&'a Field> {
        let mut lists = self.select(|field| self.is_open_list(field));
        if lists.is_empty() && is_generic(phrase) {
            lists = self.select(|field| field.is_number() && self.is_repeated(field));
        }
        match lists[..] {
            [_] => lists,
            [x, y] if x.topic == y.topic && is_plural(phrase) => lists,
            _ => vec![],
        }
    }
}

pub(super) fn is_about_length(phrase: &[Token]) -> bool {
    has_any(phrase, &["lungim*", "numarul maxim? de caractere|litere"])
}

/// Whether the name at `at` says how many there are, as in "cele n numere".
fn is_counting(phrase: &[Token], at: usize) -> bool {
    at > 0 && phrase[at - 1].is("cele|celor|cei")
        || starts(&phrase[at + 1..], "numere|valori|elemente|linii").is_some()
}

fn is_generic(phrase: &[Token]) -> bool {
    vocabulary::stems(phrase).is_empty()
}

fn is_about_one(phrase: &[Token]) -> bool {
    starts(phrase, "numarul|lungimea").is_some()
        && !has_any(phrase, &["fiecar*|oricar*", "numarul de pe"])
}

fn is_plural(phrase: &[Token]) -> bool {
    let head = phrase.iter().find(|word| !word.is(PARTICLES));
    head.is_some_and(vocabulary::is_plural) || has(phrase, "celor|cele|sirurilor")
}
