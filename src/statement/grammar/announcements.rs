//! Constraints that the input section gives as it announces a value: "n numere naturale distincte".

use super::alphabets;
use super::chains::{chain, quantifier};
use super::clauses::{Outcome, is_of_digits};
use super::descriptions::MEANING;
use super::predicates::{self, Predicate, Sense};
use super::remarks::is_guarantee;
use super::rules::{Gatherer, Origin};
use super::sketch::Field;
use super::tokens::{Token, ends, has, has_any, sentences, starts, until};

/// Things that an announcement can say of its values, and the format cannot.
const UNSAYABLE: &[&str] = &[
    "ordine|ordinea|sens|sensul (? lexicografic*|trigonometric*|cronologic*",
    "prime intre ele",
    "patrat|patrate perfect*",
    "putere|puteri a|ale lui",
];
/// How a later sentence starts if it may say more of the values.
const VALUES: &str = "toate|numerele|valorile|elementele|acestea|suma|sirul|cuvintele|textul";

/// Guarantees are read with the story's.
fn is_about_values(sentence: &[Token]) -> bool {
    let is_of_layout = has(sentence, "separat*|despartit*|spatiu|spatii|reprez*|semnific*");
    sentence[0].is(VALUES) && !is_of_layout && !has(sentence, "daca") && !is_guarantee(sentence)
}

impl<'a> Gatherer<'a> {
    /// What the input section says of each field as it announces it.
    pub(super) fn read_input(&mut self) {
        for fields in self.subjects.groups() {
            let topic = self.subjects.topic(fields[0]);
            let words = self.without_formulas(topic);
            // The topic may start with the end of the sentence before.
            let end = words.iter().skip(2).position(Token::ends_sentence).map(|end| end + 2);
            let (announcement, later) = words.split_at(end.unwrap_or(words.len()));
            self.read_announcement(announcement, &fields);
            for sentence in sentences(later) {
                self.read_addition(sentence, &fields);
            }
            self.read_characters(&words, &fields);
        }
    }

    /// Adds the formulas in `topic`, and returns its other words.
    fn without_formulas(&mut self, topic: &[Token]) -> Vec<Token> {
        let (mut at, mut words) = (0, Vec::new());
        while at < topic.len() {
            let (before, rest) = topic.split_at(at);
            let taken =
                quantifier(rest, &self.subjects).or_else(|| self.read_formula(before, rest));
            words.extend(taken.is_none().then(|| rest[0].clone()));
            at += taken.unwrap_or(1).max(1);
        }
        words
    }

    /// Reads the formula that `rest` starts with, if any, and returns its length.
    fn read_formula(&mut self, before: &[Token], rest: &[Token]) -> Option<usize> {
        let may_open = starts(rest, "-? #").is_some() || self.subjects.field(&rest[0]).is_some();
        let chain = may_open.then(|| chain(rest, &self.subjects))??;
        let words = &rest[..chain.length];
        let mut sentence = before.iter().rev().take_while(|word| !word.ends_sentence());
        let is_conditional = sentence.any(|word| word.is("daca|cazul|pentru"));
        let is_definition = has(words, "=") && !has(words, "sau|,");
        let quote = self.input.quote(words);
        if !is_conditional && !is_definition {
            if chain.has_stranger {
                self.doubt(quote.clone());
            }
            self.add_or_doubt(&chain.text, quote);
        }
        Some(chain.length)
    }

    fn read_announcement(&mut self, words: &[Token], fields: &[&'a Field]) {
        let naming = until(words, &[MEANING]);
        let are_digits = has(naming, "cifra|cifre|cifrele") && !has(naming, "numar*|numer*");
        for predicate in predicates::all(words, &self.subjects) {
            let quote = self
                .input
                .quote(&words[predicate.span.start.saturating_sub(2)..predicate.span.end]);
            if is_of_digits(&predicate, words) && !are_digits {
                self.doubt(quote);
                continue;
            }
            let Some(subjects) = self.announced_subjects(&predicate, words, fields) else {
                continue;
            };
            let is_applied = self.apply_announced(&predicate, &subjects, &quote.clone().into());
            // "De la 1 la n" and "1 sau 2" are as often about positions and cases as about values.
            let is_surely_rule = match predicate.sense {
                Sense::Bound => {
                    predicate.span.start < naming.len() && !words[predicate.span.start].is("de")
                }
                Sense::Arithmetic | Sense::Order => true,
                _ => false,
            };
            if is_surely_rule && !is_applied {
                self.doubt(quote);
            }
        }
        if are_digits {
            let origin = self.input.quote(naming).into();
            self.apply(&Predicate::new(Sense::Bound, "0 <= @ <= 9", 0), fields, &origin);
            self.apply(&Predicate::new(Sense::Alphabet, "@ in \"0-9\"", 0), fields, &origin);
        }
        if has_any(words, UNSAYABLE) {
            self.doubt(self.input.quote(words));
        }
    }

    /// Which of `fields` the predicate is said of; `None` if it only belongs to their meaning, as
    /// in "reprezentând numărul de valori pare".
    fn announced_subjects(
        &self,
        predicate: &Predicate,
        words: &[Token],
        fields: &[&'a Field],
    ) -> Option<Vec<&'a Field>> {
        let before = &words[..predicate.span.start];
        if let Some(named) =
            self.named_before(before, fields).filter(|_| !predicate.sense.is_of_list())
        {
            return Some(named);
        }
        let is_naming = !has(before, MEANING) && !ends(before, "numarul de numere|valori|elemente");
        let is_apposition = ends(before, ",|(|reprezentand un? numar|numere? natural*? nenul*?");
        match predicate.sense {
            Sense::Count => Some(self.uncounted_list()).filter(|list| list[..] == fields[..1]),
            // Of "c și n", the choice "(1 sau 2)" is about whichever has the task's number.
            Sense::Choice => match fields.iter().find(|field| field.is_task) {
                Some(task) => Some(vec![task]),
                None => Some(fields.to_vec()),
            },
            Sense::Order if !self.subjects.is_repeated(fields[0]) => None,
            sense if sense.is_of_list() || sense.is_of_text() => Some(fields.to_vec()),
            _ => (is_naming || is_apposition && fields.len() == 1).then(|| fields.to_vec()),
        }
    }

    /// The field in "unde p este un număr" or "p (număr", if `words` end like that.
    fn named_before(&self, words: &[Token], fields: &[&'a Field]) -> Option<Vec<&'a Field>> {
        let is_link = |word: &&Token| {
            word.is("este|fiind|(|un|numar|natural|nenul|poate|fi|avea|lua|doar|numai|fie|valoarea|valorile")
        };
        let (rest, links) =
            words.split_at(words.len() - words.iter().rev().take_while(is_link).count());
        let field = self.subjects.field(rest.last()?).filter(|field| fields.contains(field))?;
        has(links, "este|fiind|poate").then(|| vec![field])
    }

    fn apply_announced(
        &mut self,
        predicate: &Predicate,
        fields: &[&'a Field],
        origin: &Origin,
    ) -> bool {
        match fields {
            // "O pereche de numere distincte" are distinct from each other.
            [x, y] if predicate.sense == Sense::Distinct && self.are_one_pair(x, y) => {
                self.add(&format!("{} != {}", x.name, y.name), origin)
            }
            _ => self.apply(predicate, fields, origin),
        }
    }

    fn are_one_pair(&self, x: &Field, y: &Field) -> bool {
        x.count.is_none()
            && y.count.is_none()
            && has(self.subjects.topic(x), "numere|valori natural*? distinct*|diferite")
    }

    /// A later sentence about `fields`, such as "Toate valorile sunt pare".
    fn read_addition(&mut self, sentence: &[Token], fields: &[&'a Field]) {
        let quote = self.input.quote(sentence);
        let found = predicates::all(sentence, &self.subjects);
        if !is_about_values(sentence) {
            let origin = quote.into();
            return found.iter().for_each(|one| self.read_passing(one, sentence, fields, &origin));
        }
        let is_understood = match found[..] {
            [] => !sentence[0].is("suma"),
            _ => self.read_item(sentence, fields, &quote) != Outcome::Failed,
        };
        if !is_understood {
            self.doubt(quote);
        }
    }

    /// In a sentence about something else, only "c poate fi 1 sau 2" and its like are rules.
    fn read_passing(
        &mut self,
        predicate: &Predicate,
        sentence: &[Token],
        fields: &[&'a Field],
        origin: &Origin,
    ) {
        let subjects = match predicate.sense {
            Sense::Choice => self.announced_subjects(predicate, sentence, fields),
            _ if has(sentence, "daca") => None,
            _ => self.named_before(&sentence[..predicate.span.start], fields),
        };
        self.apply_announced(predicate, &subjects.unwrap_or_default(), origin);
    }

    /// The characters of a text, which may be listed anywhere in its topic.
    fn read_characters(&mut self, words: &[Token], fields: &[&'a Field]) {
        let Some(text) = fields.iter().find(|field| !field.is_number()) else { return };
        let quote = self.input.quote(words);
        if let Some(alphabet) = alphabets::of(words).filter(|_| !self.has_alphabet(text)) {
            self.apply(&alphabet, fields, &quote.clone().into());
        }
        if alphabets::is_limited(words) && !self.has_alphabet(text) {
            self.doubt(quote);
        }
    }

    pub(super) fn has_alphabet(&self, text: &Field) -> bool {
        let start = format!("{} in ", text.each());
        self.findings.rules.iter().any(|rule| rule.text.starts_with(&start))
    }
}
